"""Mark kneels at Ivy's grave, under a tree that is losing its leaves."""

import numpy as np
from mathutils import Vector

from kit import mesh, paint, surfaces
from kit.still import figures, props
from kit.still.land import Land
from kit.still.sky import Sky
from kit.still.stage import Mist, Stage, put

rng = np.random.default_rng(12)


def branch(start: Vector, heading: Vector, length: float, radius: float,
           twigs: list[Vector]) -> list[mesh.Object]:
    """A crooked limb and all that forks from it, leaning with the wind. Notes where twigs end."""
    path = [start]
    for _ in range(4):
        heading = (heading + Vector(rng.normal((0.05, 0, 0.01), 0.16))).normalized()
        path.append(path[-1] + heading * length / 4)
    limbs = [mesh.tube(path, np.linspace(radius, radius * 0.72, 5), 7 if radius > 0.03 else 3)]
    if radius > 0.03:
        limbs.append(mesh.ellipsoid((radius * 0.74,) * 3, path[-1]))
    if radius < 0.008:
        twigs += path[2:]
        return limbs
    swerve = heading.cross(Vector(rng.normal((0, 1.5, 0), 0.7))).normalized()
    for turn, shorter, thinner in ((0.3, 0.8, 0.72), (-0.75, 0.72, 0.56)):
        fork = (heading + swerve * turn * (1 if len(twigs) % 2 else -1)).normalized()
        limbs += branch(path[-1], fork, length * shorter, radius * thinner, twigs)
    return limbs


def tree(at: Vector) -> None:
    twigs: list[Vector] = []
    fork = at + Vector((0.3, 0, 1.5))
    limbs = [mesh.tube([at + Vector(offset) for offset in (
        (-0.05, 0, -0.3), (0, 0, 0.1), (0.08, 0, 0.45), (0.14, 0, 1), (0.3, 0, 1.6))],
        [0.6, 0.37, 0.27, 0.24, 0.24], 12)]
    for heading, length, radius in (((0.9, 0, 0.75), 1.35, 0.16), ((0.1, 0.2, 1), 1.1, 0.19),
                                    ((-0.9, -0.1, 0.8), 1.0, 0.13)):
        limbs += branch(fork, Vector(heading).normalized(), length, radius, twigs)
    paint.coat(mesh.join(limbs), (0.035, 0.03, 0.026), paint.material("bark"))
    clinging = np.repeat(twigs, 2, axis=0) + rng.normal(0, 0.05, (2 * len(twigs), 3))
    blown = rng.normal(at + Vector((4.6, 0, 2.1)), (1.6, 0.8, 0.6), (60, 3))
    centres = np.vstack([clinging, blown])
    along, across = rng.normal(0, 0.026, centres.shape), rng.normal(0, 0.013, centres.shape)
    corners = np.stack([centres - along, centres - across, centres + along, centres + across], 1)
    leaves = mesh.from_arrays(corners.reshape(-1, 3), np.arange(len(centres) * 4).reshape(-1, 4))
    paint.coat(leaves, (0.14, 0.06, 0.025), paint.material("leaves"))


def headstone(at: Vector) -> None:
    """Round-topped, and cut with her name."""
    arch = [(0.29 * np.cos(a), 0.68 + 0.26 * np.sin(a)) for a in np.linspace(0, np.pi, 12)]
    slab = mesh.loft([[(x, y, z) for x, z in [(0.3, -0.2), *arch, (-0.3, -0.2)]]
                      for y in (0.06, -0.06)])
    stone = mesh.join([slab, mesh.block((0.76, 0.28, 0.26), bevel=0.03)])
    paint.project_uvs(paint.coat(stone, (0.3, 0.3, 0.3), surfaces.granite(512)), 1.2)
    strokes = ((-17, 70, -17, 55), (-10, 70, -4, 55), (-4, 55, 2, 70), (7, 70, 12.5, 62),
               (18, 70, 12.5, 62), (12.5, 62, 12.5, 55))
    name = mesh.join([mesh.tube(np.array([(x, -6, z), (to_x, -6, to_z)]) / 100, 0.009)
                      for x, z, to_x, to_z in strokes])
    put(mesh.join([stone, paint.coat(name, (0.01, 0.01, 0.01), paint.material("cut"))]), at, 38)


stage = Stage(Sky(bright=(0.56, 0.44), horizon=0.68, seed=9),
              Mist(start=11, density=0.02), lens=1.1)
land = Land(stage, [(0.43, 9.6, 5, 3, 1.15), (0.95, 70, 26, 16, 4), (0.1, 95, 40, 20, 7)], seed=2)
tree(land.at(0.24, 10.2))
headstone(land.at(0.46, 9.3))
put(figures.mark(figures.KNEELING, armed=False), land.at(0.568, 9.15, 0.03), yaw=86)
props.lantern(stage, land.at(0.47, 8.55), 12)

land.forest(40, (0.8, 1.1), (55, 90), 0.75)
land.forest(40, (-0.05, 0.3), (75, 110), 0.75)
land.stones(9, (0, 1), (4.5, 7), 0.3)
land.grass(5000, (3.5, 11), tall=0.2)
stage.sun((0.15, 1, 0.35), 2)
stage.render("ivy", samples=32)

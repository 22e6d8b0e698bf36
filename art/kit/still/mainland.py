"""What stands far from the island: a broadleaf tree and a cottage."""

import numpy as np
from mathutils import Vector

from kit import mesh, paint
from kit.still.sky import WARM
from kit.still.stage import put


def _branch(rng: np.random.Generator, start: Vector, heading: Vector, length: float,
            radius: float, twigs: list[Vector]) -> list[mesh.Object]:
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
        limbs += _branch(rng, path[-1], fork, length * shorter, radius * thinner, twigs)
    return limbs


def tree(at: Vector, seed: int, colour: paint.Colour, fullness: int = 2,
         spread: float = 0.05) -> None:
    """A broadleaf, with `fullness` leaves about each twig and others blowing away."""
    rng = np.random.default_rng(seed)
    twigs: list[Vector] = []
    fork = at + Vector((0.3, 0, 1.5))
    limbs = [mesh.tube([at + Vector(offset) for offset in (
        (-0.05, 0, -0.3), (0, 0, 0.1), (0.08, 0, 0.45), (0.14, 0, 1), (0.3, 0, 1.6))],
        [0.6, 0.37, 0.27, 0.24, 0.24], 12)]
    for heading, length, radius in (((0.9, 0, 0.75), 1.35, 0.16), ((0.1, 0.2, 1), 1.1, 0.19),
                                    ((-0.9, -0.1, 0.8), 1.0, 0.13)):
        limbs += _branch(rng, fork, Vector(heading).normalized(), length, radius, twigs)
    paint.coat(mesh.join(limbs), (0.035, 0.03, 0.026), paint.material("bark"))
    clinging = np.repeat(twigs, fullness, axis=0)
    clinging += rng.normal(0, spread, clinging.shape)
    blown = rng.normal(at + Vector((4.6, 0, 2.1)), (1.6, 0.8, 0.6), (60, 3))
    centres = np.vstack([clinging, blown])
    along, across = rng.normal(0, 0.026, centres.shape), rng.normal(0, 0.013, centres.shape)
    corners = np.stack([centres - along, centres - across, centres + along, centres + across], 1)
    leaves = mesh.from_arrays(corners.reshape(-1, 3), np.arange(len(centres) * 4).reshape(-1, 4))
    paint.coat(leaves, colour, paint.material("leaves"))


def cottage(at: Vector) -> None:
    gable = [(-2, -1), (2, -1), (2, 2.1), (2.45, 2), (0, 4.2), (-2.45, 2), (-2, 2.1)]
    house = mesh.join([mesh.loft([[(x, y, z) for x, z in gable] for y in (2.5, -2.5)]),
                       mesh.block((0.6, 0.7, 2), (0.9, -1, 3.7))])
    panes = mesh.join([mesh.block((0.3, 0.1, 0.4), (centre + x, -2.5, z))
                       for centre in (-0.9, 0.9) for x in (-0.18, 0.18) for z in (1.1, 1.56)])
    put(mesh.join([paint.coat(house, (0.06, 0.055, 0.05), paint.material("cottage")),
                   paint.coat(panes, (0, 0, 0), paint.material("window", emissive=WARM * 4))]),
        at, -35)

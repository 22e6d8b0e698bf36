"""What grows in the Overgrown wing. `briar` fills a doorway 3 m by 3.6 m; `vines` hangs from
z = 0; `creeper` covers a wall at y = 0; `great_leaf` has its floor at z = 0 and a radius of 1."""

import math

import numpy as np
from mathutils import Vector

from kit import export, mesh, paint, rig
from kit.carving import spline
from kit.furniture.finish import top_lit
from kit.mesh import Object, Point

BARK, PALE_BARK = (0.16, 0.1, 0.055), (0.46, 0.35, 0.22)
SHADE, GREEN, LIME = (0.03, 0.1, 0.03), (0.13, 0.36, 0.07), (0.45, 0.62, 0.14)
THORN, WINE = (0.75, 0.62, 0.38), (0.4, 0.04, 0.1)
random = np.random.default_rng(8)


def coated(part: Object, colour: paint.Colour) -> Object:
    return paint.coat(part, colour, paint.material("plant", double_sided=True))


def course(points: mesh.Points, joints: int) -> np.ndarray:
    curve = spline(points)
    return curve[np.linspace(0, len(curve) - 1, joints).astype(int)]


def stem(path: mesh.Points, radii: mesh.Points, sides: int = 3) -> Object:
    wood = mesh.smooth(mesh.tube(path, radii, sides, caps=False))
    return coated(wood, lambda points, _: paint.mix(
        BARK, PALE_BARK, 0.45 + paint.mottle(points, (0.2, 0.2, 0.9))))


def leaf(at: Point, size: float, turn: Point) -> Object:
    """A heart of two folded halves, which points down."""
    blade = mesh.from_arrays([(0, 0, 0), (-0.45, -0.14, -0.2), (0, -0.1, -1), (0.45, -0.14, -0.2)],
                             [(0, 1, 2), (0, 2, 3)])
    green = paint.mix(SHADE, GREEN, random.uniform(0, 1.1))
    return coated(mesh.place(blade, at, turn, size),
                  np.array([paint.mix(green, LIME, 0.35), 0.6 * green, green, 0.6 * green]))


def briar() -> Object:
    parts = []
    for index in range(11):
        start, end = -1.5 + 0.3 * index, random.uniform(-1.5, 1.5)
        path = course([(np.interp(z, (0, 3.6), (start, end)) + random.normal(0, 0.3),
                        random.uniform(-0.2, 0.2), z) for z in np.linspace(-0.1, 3.7, 6)], 11)
        parts.append(stem(path, np.linspace(0.12, 0.045, 11)))
        for joint in path[1:-1]:
            tip = joint + 0.3 * np.array(Vector(random.normal(size=3)).normalized())
            parts.append(coated(mesh.weld(mesh.tube((joint, tip), (0.05, 0), 3, caps=False)),
                                lambda points, _: paint.mix(
                                    WINE, THORN, np.linalg.norm(points - joint, axis=1) * 4)))
        parts += [leaf(joint, 0.3, random.uniform(-70, 70, 3)) for joint in path[2::3]]
    return top_lit(mesh.join(parts), shadow=0.55)


def vines() -> Object:
    parts = []
    for _ in range(6):
        x, y, length = *random.uniform(-1.2, 1.2, 2), random.uniform(0.7, 1.7)
        path = [np.array((x, y, -length * down)) + random.normal(0, 0.04, 3)
                for down in (-0.05, 0.5, 1)]
        parts.append(stem(path, (0.025, 0.018, 0.004)))
        parts += [leaf((x, y, -length * down), 0.36 - 0.16 * down, (-25, 0, random.uniform(0, 360)))
                  for down in np.linspace(0, 0.95, 7)]
    return mesh.join(parts)


def creeper() -> Object:
    parts = []
    for x, lean in ((-0.9, 0.5), (0.1, -0.7), (0.8, 0.4)):
        path = course([(x + lean * z / 3.6 + random.normal(0, 0.2), -0.05 - 0.3 * (z == 0), z)
                       for z in (0, 0.4, 1.4, 2.5, 3.6)], 7)
        parts.append(stem(path, np.linspace(0.1, 0.02, 7)))
    for _ in range(110):
        height = 3.7 - 3.3 * random.uniform() ** 1.8
        parts.append(leaf((random.uniform(-1.45, 1.45), random.uniform(-0.2, -0.06), height),
                          random.uniform(0.15, 0.3), (random.uniform(-40, 0),
                                                      random.uniform(-40, 40), 0)))
    return mesh.join(parts)


def fig() -> Object:
    """A strangler fig, 6 m tall: roots that twist up into one, and spread again under the roof."""
    parts = [coated(mesh.tube(((0, 0, 0), (0, 0, 6)), 0.5, 6, caps=False), BARK)]
    for index in range(8):
        twist = 2.2 if index % 3 else -1.6
        reach = random.uniform(0.85, 1.25)
        path = course([(out * math.cos(index * math.tau / 8 + twist * z / 6),
                        out * math.sin(index * math.tau / 8 + twist * z / 6), z)
                       for out, z in ((2 * reach, -0.1), (1.1, 0.12), (0.66, 0.8), (0.5, 2.4),
                                      (0.55, 4), (1.1, 5.3), (3 * reach, 6))], 11)
        parts.append(stem(path, np.interp(range(11), (0, 3, 7, 10), (0.06, 0.26, 0.2, 0.07)), 4))
        parts += [leaf(path[random.integers(8, 11)] + random.normal(0, 0.35, 3), 0.75,
                       (random.uniform(-60, -10), 0, random.uniform(0, 360))) for _ in range(9)]
    return top_lit(paint.bake_occlusion(mesh.join(parts), 0.5, 0.7, rays=16), shadow=0.5)


def great_leaf() -> Object:
    """A lily pad with ribs and an upturned rim. Drawn narrow and tall, it is its own bud."""
    ribs = np.tile((1, 0), 12)
    rings = [[rig.rotation((0, 0, 15 * spoke)) @ Vector((out, 0, up + ridge * rib))
              for spoke, rib in enumerate(ribs)]
             for out, up, ridge in ((0.02, -0.22, 0), (0.95, -0.06, -0.04), (1.05, 0.09, 0.06),
                                    (0.93, 0, 0), (0.5, 0, 0.015), (0.01, -0.02, 0))]
    colours = np.vstack([paint.mix(low, high, ribs) for low, high in (
        (GREEN, GREEN), (GREEN, LIME), (WINE, (0.9, 0.2, 0.3)), (SHADE, GREEN), (GREEN, LIME),
        (LIME, LIME))])
    return coated(mesh.smooth(mesh.loft(rings, caps=False), 60), colours)


def leaf_stalk() -> Object:
    """One metre, hanging from z = 0."""
    path = [(0.09 * math.sin(7 * z), 0.09 * math.sin(5 * z), z) for z in np.linspace(-1, 0, 7)]
    return coated(mesh.tube(path, np.linspace(0.14, 0.06, 7), 5, caps=False),
                  lambda points, _: paint.mix(SHADE, GREEN, 1 + points[:, 2]))


for build, budget in ((briar, 1050), (vines, 160), (creeper, 330), (fig, 820), (great_leaf, 240),
                      (leaf_stalk, 60)):
    mesh.empty_scene()
    build()
    export.glb(build.__name__, budget)

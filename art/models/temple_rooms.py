"""The fire bowl, and what tells the temple's rooms apart. All but the bowl stand against a wall
at y = 0 and reach less than half a metre from it, toward -Y, since nothing bumps into them."""

import math

import numpy as np

from kit import export, masonry, mesh, paint
from kit.mesh import Object

PALE = (0.66, 0.63, 0.55)
BRASS = (0.7, 0.48, 0.16)
BONE = (0.78, 0.72, 0.56)
SOOT = (0.025, 0.02, 0.018)


def plain(part: Object, colour: paint.Colour) -> Object:
    return paint.coat(part, colour, paint.material("plain"))


def beacon() -> Object:
    foot = masonry.column([(0.48, -0.4), (0.48, 0.14), (0.36, 0.22), (0.22, 0.34), (0.19, 0.68),
                           (0.3, 0.8)], 8)
    bowl = mesh.lathe([(0.2, 0.78), (0.47, 0.9), (0.58, 1.12), (0.63, 1.15), (0.54, 1.15),
                       (0.45, 1.04)], 12, caps=False)
    parts = [plain(foot, PALE), plain(mesh.smooth(bowl, 50), BRASS),
             plain(mesh.lathe([(0.47, 1.04), (0, 1.1)], 12, caps=False), SOOT)]
    for index in range(5):
        stick = mesh.tube([(0.4, 0, 1.06), (0.02, 0.06, 1.45)], 0.05, 4)
        parts.append(plain(mesh.place(stick, turn=(0, 0, 72 * index)), (0.2, 0.12, 0.07)))
    return paint.bake_occlusion(mesh.join(parts), 0.3, 0.6)


def banner() -> Object:
    rows = [[(x, -0.12 - 0.05 * math.cos(x * 11.4), z + (0.35 - abs(x) * 0.7 if z < 1 else 0))
             for x in np.linspace(-0.55, 0.55, 5)] for z in (0.7, 1.45, 3.2)]
    cloth = plain(mesh.smooth(mesh.loft(rows, caps=False, closed=False)), (0.6, 0.07, 0.05))
    sun = mesh.place(mesh.lathe([(0.3, 0), (0, 0.04)], 8, False), (0, -0.18, 2.3), (90, 0, 0))
    rod = mesh.tube([(-0.7, -0.13, 3.22), (0.7, -0.13, 3.22)], 0.04, 4)
    return mesh.join([cloth, plain(sun, BRASS), plain(rod, BRASS)])


def urns() -> Object:
    parts = []
    for x, size in ((-0.35, 1.45), (0.3, 1.0)):
        urn = mesh.lathe([(0.09, 0), (0.2, 0.45), (0.2, 0.62), (0.08, 0.85), (0.13, 0.97),
                          (0, 0.9)], 7, caps=False)
        paint.coat(mesh.smooth(urn), lambda points, _: paint.mix(
            (0.62, 0.3, 0.14), SOOT, np.abs(points[:, 2] - 0.62) < 0.05), paint.material("plain"))
        parts.append(mesh.place(urn, (x, -0.2 * size, 0), scale=size))
    return mesh.join(parts)


def skull_rack() -> Object:
    parts = [plain(mesh.block((1.9, 0.04, 1.2), (0, -0.02, 1.85)), SOOT)]
    for z in (1.25, 1.85):
        parts.append(plain(mesh.block((2.1, 0.36, 0.08), (0, -0.18, z)), PALE))
        for x in (-0.6, 0, 0.6):
            across = x + 0.2 * (z - 1.55)
            skull = mesh.lathe([(0.1, 0), (0.18, 0.17), (0.15, 0.31), (0, 0.37)], 5, caps=False)
            parts.append(plain(mesh.smooth(mesh.place(skull, (across, -0.17, z + 0.04),
                                                      (0, 0, 18))), BONE))
            for side in (-1, 1):
                socket = [(across + side * 0.07 + dx, -0.335, z + 0.2 + dz)
                          for dx, dz in ((-0.045, 0.04), (0, -0.055), (0.045, 0.04))]
                parts.append(plain(mesh.from_arrays(socket, [(0, 1, 2)]), SOOT))
    return mesh.join(parts)


def cogs() -> Object:
    parts = []
    for x, z, radius, teeth, depth in ((-0.35, 1.75, 0.8, 10, 0.14), (0.72, 2.45, 0.5, 6, 0.2)):
        rim = [(reach * math.cos(angle), reach * math.sin(angle))
               for index in range(teeth)
               for share, reach in ((0, radius - 0.16), (0.15, radius), (0.45, radius),
                                    (0.6, radius - 0.16))
               for angle in [math.tau * (index + share) / teeth]]
        wheel = mesh.from_arrays([(0, 0, depth - 0.08), *((u, v, depth) for u, v in rim)],
                                 [(0, 1 + i, 1 + (i + 1) % len(rim)) for i in range(len(rim))])
        hub = mesh.lathe([(0.3 * radius, 0), (0.22 * radius, depth + 0.1), (0, depth + 0.1)], 6,
                         caps=False)
        for part, colour in ((wheel, BRASS), (hub, (0.2, 0.12, 0.06))):
            parts.append(plain(mesh.place(part, (x, 0, z), (90, 0, 0)), colour))
    return mesh.join(parts)


def roots() -> Object:
    random = np.random.default_rng(3)
    parts = []
    for x, end in ((-0.9, 1.2), (-0.35, 0), (0.25, 0.7), (0.85, 0)):
        path = [(x + random.uniform(-0.22, 0.22), -random.uniform(0.06, 0.2), z)
                for z in np.linspace(3.65, end, 6)]
        parts.append(plain(mesh.tube(path, np.linspace(0.17, 0.03, 6), 3, False), (0.3, 0.22, 0.1)))
    return mesh.join(parts)


def idol() -> Object:
    """A bull-headed watchman."""
    body = mesh.lathe([(0.42, 0), (0.42, 0.3), (0.26, 0.34), (0.3, 1.4), (0.52, 2.1), (0.16, 2.3)],
                      6, caps=False)
    parts = [plain(mesh.place(body, (0, -0.16, 0), scale=(1, 0.55, 1)), PALE),
             plain(mesh.ellipsoid((0.24, 0.22, 0.26), (0, -0.2, 2.5), 1), PALE),
             plain(mesh.block((0.22, 0.24, 0.2), (0, -0.38, 2.38)), (0.45, 0.42, 0.36))]
    for side in (-1, 1):
        horn = [(side * 0.18, -0.2, 2.62), (side * 0.48, -0.24, 2.72), (side * 0.5, -0.3, 3.1)]
        arm = [(side * 0.48, -0.16, 2.05), (side * 0.46, -0.26, 1.5), (0, -0.38, 1.65)]
        parts += [plain(mesh.tube(horn, (0.08, 0.06, 0), 3, False), BRASS),
                  plain(mesh.tube(arm, (0.12, 0.1, 0.08), 3, False), PALE)]
    return paint.bake_occlusion(mesh.join(parts), 0.25, 0.6)


for build, budget in ((beacon, 320), (banner, 50), (urns, 150), (skull_rack, 240), (cogs, 120),
                      (roots, 130), (idol, 160)):
    mesh.empty_scene()
    build()
    export.glb(build.__name__, budget)

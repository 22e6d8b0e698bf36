"""A herm: a bull-headed watchman from the waist up, resting his fists on a double axe."""

import numpy as np

from kit import masonry, mesh, paint, relief
from kit.carving import spline
from kit.furniture.finish import baked, plain
from kit.mesh import Object
from kit.sculpt import Clay

STONE, MANE, HOLLOW = (0.52, 0.49, 0.42), (0.4, 0.38, 0.32), (0.03, 0.028, 0.025)
GILT, HORN = (0.75, 0.46, 0.13), (0.85, 0.76, 0.55)
MOSS = (0.72, 0.79, 0.64)
FRONT = 0.31  # of the shaft, from the wall
NECKLACE = np.array([(0.03, -0.345, 2.09), (0.15, -0.335, 2.14), (0.25, -0.22, 2.25)])
HORN_PATH = np.array([(0.13, -0.22, 2.66), (0.38, -0.24, 2.7), (0.52, -0.3, 2.87),
                      (0.42, -0.36, 3.1)])


def _torso(clay: Clay) -> None:
    clay.use(STONE, blend=0.05)
    clay.limb((0.06, -0.13, 1.42), (0.14, -0.13, 2.0), 0.15, 0.2)
    clay.limb((0.3, -0.11, 2.14), (0, -0.12, 2.36), 0.11, 0.17)
    clay.ball((0.26, -0.07, 1.8), (0.22, 0.13, 0.25))
    clay.use(blend=0.018)
    clay.ball((0.145, -0.27, 2.02), (0.16, 0.1, 0.125), (0, -12, 0))
    for z in (1.84, 1.74):
        clay.ball((0.06, -0.28, z), (0.065, 0.045, 0.055))
    clay.ball((0.41, -0.14, 2.1), (0.15, 0.15, 0.16))
    clay.limb((0.43, -0.12, 2.05), (0.46, -0.13, 1.7), 0.115, 0.09)
    clay.muscle((0.42, -0.19, 2.06), (0.45, -0.19, 1.68), 0.095)
    clay.limb((0.45, -0.16, 1.68), (0.13, -0.32, 1.57), 0.105, 0.07)
    clay.ball((0.07, -0.34, 1.56), (0.08, 0.075, 0.09))


def _head(clay: Clay) -> None:
    clay.use(STONE, blend=0.04)
    clay.ball((0, -0.24, 2.58), (0.2, 0.18, 0.19))
    clay.limb((0.02, -0.3, 2.54), (0.01, -0.42, 2.36), 0.125, 0.09)
    clay.use(blend=0.02)
    clay.ball((0, -0.44, 2.32), (0.13, 0.09, 0.09))
    clay.limb((0.06, -0.405, 2.57), (0.17, -0.335, 2.64), 0.03, 0.04)


def _carve(clay: Clay) -> None:
    """What is too small to show in the outline."""
    clay.use(MANE, blend=0.006)
    for x, y, z in ((0, -0.385, 2.67), (0.06, -0.36, 2.7), (0, -0.335, 2.74), (0.1, -0.3, 2.73)):
        clay.ball((x, y, z), 0.038)
    clay.use(STONE)
    for z in (1.505, 1.545, 1.585, 1.62):
        clay.limb((0.025, -0.395, z), (0.1, -0.395, z), 0.02, 0.021)
    clay.use(HOLLOW, blend=0.008)
    clay.ball((0.125, -0.385, 2.555), (0.055, 0.045, 0.026), (0, -25, 30), carve=True)
    clay.ball((0.062, -0.52, 2.335), (0.027, 0.04, 0.034), (0, 30, 0), carve=True)
    clay.limb((0, -0.5, 2.262), (0.115, -0.43, 2.275), 0.012, 0.012, carve=True)
    clay.use(GILT, blend=0.003)
    clay.ball((0.118, -0.362, 2.553), 0.019)
    clay.limb((0.21, -0.29, 1.598), (0.17, -0.31, 1.584), 0.086, 0.082)
    for bead in spline(NECKLACE)[::6]:
        clay.ball(bead, 0.03)


def _horns(steps: int, sides: int) -> list[Object]:
    """One has lost its tip."""
    curve = spline(HORN_PATH)
    parts = []
    for side, length in ((-1, 1), (1, 0.76)):
        along = np.linspace(0, length, steps + 1)
        path = curve[(along * (len(curve) - 1)).astype(int)] * (side, 1, 1)
        horn = mesh.weld(mesh.tube(path, 0.085 * (1 - along ** 1.8), sides, caps=length < 1))
        ear = mesh.tube(np.array([(0.15, -0.2, 2.56), (0.29, -0.22, 2.53), (0.42, -0.22, 2.47)])
                        * (side, 1, 1), (0.03, 0.065, 0), 3, caps=False)
        parts += [plain(mesh.smooth(horn), lambda points, _: paint.mix(
            GILT, HORN, (np.abs(points[:, 0]) - 0.27) * 40)), plain(mesh.weld(ear), STONE)]
    return parts


def _pillar() -> Object:
    rings = [[(half, 0, z), (-half, 0, z), (-half, -reach, z), (half, -reach, z)]
             for half, reach, z in ((0.38, 0.44, 0), (0.38, 0.44, 0.22), (0.19, FRONT, 0.36),
                                    (0.28, FRONT, 1.44), (0.1, 0.15, 1.5))]
    return mesh.loft(rings, caps=False)


def _ornament() -> list[Object]:
    blade = np.array([(0.02, -0.03), (0.09, -0.05), (0.16, -0.14), (0.195, -0.06), (0.2, 0),
                      (0.195, 0.06), (0.16, 0.14), (0.09, 0.05), (0.02, 0.03)])
    haft = [(-0.022, -0.22), (0.022, -0.22), (0.022, 0.6), (-0.022, 0.6)]
    parts = [plain(masonry.on_face(relief.raised(outline, 0.03, 0.012), FRONT, 0.9, 0), GILT)
             for outline in (blade, -blade, haft)]
    for z, half in ((1.4, 0.285), (1.27, 0.275), (0.58, 0.215), (0.4, 0.2)):
        parts.append(plain(mesh.block((2 * half, 0.33, 0.04), (0, -0.165, z), 0.012), STONE))
    for count, half, reach, z, size in ((7, 0.225, FRONT, 1.335, 0.07), (3, 0.11, FRONT, 0.49, 0.1),
                                        (5, 0.28, 0.44, 0.115, 0.13)):
        for index, x in enumerate(np.linspace(-half, half, count), start=count):
            letter = masonry.on_face(masonry.letter(index, size), reach + 0.002, z, 0, x)
            parts.append(plain(letter, np.multiply(MANE, 0.25)))
    return parts


def _hull(levels: dict[float, list[tuple[float, float]]], closed: bool) -> Object:
    """Skins the left half's (x, reach from the wall) at each height, listed back to front."""
    rings = [[(-x, -reach, z) for x, reach in half] + [(x, -reach, z) for x, reach in half[::-1]]
             for z, half in levels.items()]
    return mesh.smooth(mesh.loft(rings, closed=closed))


def build() -> Object:
    torso = _hull({1.42: [(0.22, 0), (0.23, 0.15), (0.18, 0.24), (0.08, 0.29)],
                   1.51: [(0.23, 0), (0.27, 0.2), (0.22, 0.36), (0.08, 0.41)],
                   1.63: [(0.44, 0), (0.55, 0.16), (0.42, 0.29), (0.1, 0.4)],
                   1.76: [(0.46, 0), (0.56, 0.14), (0.44, 0.27), (0.1, 0.33)],
                   2.08: [(0.46, 0), (0.57, 0.14), (0.45, 0.29), (0.15, 0.37)],
                   2.24: [(0.38, 0), (0.47, 0.13), (0.38, 0.22), (0.12, 0.28)],
                   2.5: [(0.09, 0), (0.14, 0.1), (0.14, 0.2), (0.06, 0.27)]}, closed=False)
    head = _hull({2.23: [(0.07, 0.38), (0.09, 0.45), (0.05, 0.49)],
                  2.33: [(0.06, 0.28), (0.135, 0.44), (0.07, 0.53)],
                  2.45: [(0.14, 0.16), (0.14, 0.34), (0.06, 0.48)],
                  2.63: [(0.14, 0.09), (0.215, 0.29), (0.08, 0.42)],
                  2.76: [(0.07, 0.15), (0.11, 0.26), (0.05, 0.35)]}, closed=True)
    clay = Clay(mirrored=True)
    _torso(clay)
    _head(clay)
    _carve(clay)
    fine = clay.to_object("carving", cell=0.011, triangles=40000, floor=1.4)
    plain(fine, clay.colours_at(mesh.positions(fine), 0.003))
    return baked([torso, head, _pillar(), *_horns(4, 4)],
                 [fine, masonry.stone(_pillar(), STONE), *_horns(20, 12), *_ornament()], 448, MOSS)

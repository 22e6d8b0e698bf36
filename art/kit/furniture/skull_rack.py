"""Two stone shelves of skulls, before a stack of long bones that is only a picture."""

import numpy as np

from kit import mesh, relief
from kit.furniture.finish import baked, plain
from kit.mesh import Object
from kit.sculpt import Clay

BONE, HOLLOW, STONE = (0.78, 0.71, 0.55), (0.02, 0.015, 0.012), (0.28, 0.265, 0.24)
GRAVE_DIRT = (0.84, 0.77, 0.66)
SHELVES = (1.29, 1.87)  # the heights of their tops
# Each skull is (x, shelf, degrees that it is turned, degrees that it leans, size).
SKULLS = ((-0.68, 0, 16, 0, 1.0), (-0.25, 0, -6, 4, 1.1), (0.62, 0, -20, -5, 1.05),
          (-0.52, 1, 10, -6, 1.05), (0.1, 1, 0, 0, 1.15), (0.56, 1, -14, 9, 0.95))


def _fine_skull() -> Object:
    clay = Clay(mirrored=True)
    clay.use(BONE, blend=0.025)
    clay.ball((0, 0.01, 0.225), (0.14, 0.15, 0.13))
    clay.limb((0.025, -0.07, 0.17), (0.015, -0.075, 0.08), 0.07, 0.055)
    clay.use(blend=0.012)
    clay.limb((0.07, -0.1, 0.135), (0.11, -0.03, 0.15), 0.028, 0.022)
    clay.limb((0.025, -0.12, 0.232), (0.085, -0.095, 0.235), 0.022, 0.022)
    clay.limb((0.015, -0.11, 0.022), (0.08, -0.01, 0.04), 0.026, 0.03)
    clay.use(HOLLOW, blend=0.006)
    clay.ball((0.056, -0.125, 0.187), (0.04, 0.06, 0.037), (0, -15, 0), carve=True)
    clay.limb((0, -0.14, 0.15), (0.01, -0.135, 0.12), 0.011, 0.018, carve=True)
    clay.ball((0, -0.11, 0.06), (0.09, 0.065, 0.018), carve=True)
    clay.use(BONE, blend=0.001)
    for x, y in ((0.012, -0.128), (0.036, -0.118), (0.056, -0.098)):
        clay.limb((x, y, 0.085), (x, y, 0.063), 0.01, 0.01)
    skull = clay.to_object("skull", cell=0.006, triangles=7000)
    return plain(skull, clay.colours_at(mesh.positions(skull), 0.002))


def _coarse_skull() -> Object:
    """Open behind."""
    rows = [[(-0.8 * half, 0.11, z), (-half, -0.02, z), (-0.5 * half, -front, z),
             (0.5 * half, -front, z), (half, -0.02, z), (0.8 * half, 0.11, z)]
            for half, front, z in ((0.075, 0.13, 0), (0.13, 0.14, 0.14), (0.14, 0.135, 0.25),
                                   (0.095, 0.085, 0.33))]
    return mesh.smooth(mesh.weld(mesh.loft([*rows, [(0, 0.01, 0.36)] * 6], closed=False)))


def _shelved(skull: Object) -> list[Object]:
    parts = [mesh.place(mesh.copy(skull), (x, -0.2, SHELVES[shelf]), (0, lean, turn), size)
             for x, shelf, turn, lean, size in SKULLS]
    mesh.remove(skull)
    return parts


def _frame(bevel: float) -> list[Object]:
    parts = [mesh.block((2.1, 0.36, 0.09), (0, -0.18, z - 0.045), bevel) for z in SHELVES]
    parts += [mesh.block((0.12, 0.2, 1.4), (x, -0.1, 1.72), bevel) for x in (-0.96, 0.96)]
    gable = [(-1.08, 2.4), (1.08, 2.4), (1.08, 2.48), (0, 2.66), (-1.08, 2.48)]
    parts.append(mesh.place(relief.raised(gable, 0.24, bevel), turn=relief.FACE_FRONT))
    return [plain(part, STONE) for part in parts]


def _back(colour: tuple[float, float, float], reach: float) -> Object:
    outline = [(-0.9, SHELVES[0]), (0.9, SHELVES[0]), (0.9, 2.4), (-0.9, 2.4)]
    return plain(mesh.place(relief.sheet(outline, reach), turn=relief.FACE_FRONT), colour)


def _stacked_bones() -> list[Object]:
    """Their knuckle ends, laid in courses."""
    random = np.random.default_rng(4)
    parts = []
    for course, z in enumerate(np.arange(1.33, 2.4, 0.085)):
        for x in np.arange(-0.86 + course % 2 * 0.07, 0.9, 0.14):
            knuckle = mesh.join([mesh.ellipsoid((0.036, 0.03, 0.037), (side, 0, 0))
                                 for side in (-0.026, 0.026)])
            mesh.place(knuckle, (x, -0.04, z), (0, random.uniform(-35, 35), 0))
            parts.append(plain(knuckle, np.multiply(BONE, random.uniform(0.25, 0.6))))
    return parts


def build() -> Object:
    studs = [plain(mesh.ellipsoid((0.03, 0.015, 0.025), (x, -0.24, 2.45)), BONE)
             for x in np.linspace(-0.9, 0.9, 15)]
    return baked([*_frame(0), _back(HOLLOW, 0.05), *_shelved(_coarse_skull())],
                 [*_frame(0.018), _back(HOLLOW, 0.02), *_shelved(_fine_skull()), *_stacked_bones(),
                  *studs], 448, GRAVE_DIRT, gap=0.035)

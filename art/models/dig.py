"""The prologue's set, its palms and Ivy's spool; and the lamp that Mark carries there.

The painted wall stands along y = 6. src/games/tale/rules/ground/dig.c has the solids to match.
"""

import math

import numpy as np

from kit import export, mesh, paint
from kit.gun import finish, hands
from kit.mesh import Object, Point
from kit.surfaces import blotches, grained

SANDSTONE = (0.62, 0.45, 0.27)
TIMBER = (0.3, 0.18, 0.09)
CANVAS = (0.8, 0.68, 0.48)
CLAY = (0.5, 0.2, 0.09)
LAPIS = (0.06, 0.14, 0.33)
ROPE = (0.45, 0.36, 0.22)
IRON = (0.035, 0.035, 0.04)
BRASS = (0.62, 0.39, 0.12)
TENT = np.array([5.2, -4.2, 0])
FIRE = np.array([1.2, -3.6, 0])

random = np.random.default_rng(3)


def stone(part: Object, colour: paint.Colour = SANDSTONE) -> Object:
    beds = 0.85 + 0.045 * blotches(26, 1.5, 3) + 0.04 * blotches(1, 1, 4)
    paint.coat(part, np.array(colour) * random.uniform(0.82, 1.1), grained("sandstone", beds))
    return paint.project_uvs(part, 1.7)


def plain(part: Object, colour: paint.Colour) -> Object:
    return paint.coat(part, colour, paint.material("plain"))


def ashlar(size: Point, at: Point, colour: paint.Colour = SANDSTONE) -> Object:
    """A block that has settled a little out of true."""
    block = mesh.place(mesh.block(np.array(size) - 0.025), at, random.normal(0, 0.7, 3))
    return stone(block, colour)


def pole(start: Point, end: Point, radius: float, colour: paint.Colour = TIMBER) -> Object:
    return plain(mesh.tube([start, end], radius, 5, caps=False), colour)


def column(x: float, y: float, height: float) -> list[Object]:
    """A bundle of reeds in stone; one that is whole opens into a lotus."""
    shaft = [(0.52, 0), (0.52, 0.25), (0.38, 0.3), (0.44, 0.9), (0.43, 1.6), (0.39, height)]
    parts = [stone(mesh.lathe(shaft, 10))]
    if height > 4:
        lotus = [(0.43, -0.3), (0.43, 0), (0.46, 0.4), (0.74, 0.85), (0.5, 0.9)]
        parts += [stone(mesh.place(mesh.lathe(lotus, 10), (0, 0, height))),
                  stone(mesh.lathe([(0.445, height - 0.75), (0.44, height - 0.45)], 10, False),
                        LAPIS)]
    return [mesh.place(part, (x, y, 0)) for part in parts]


def facade() -> list[Object]:
    """The blocks round the painted wall, which the game draws itself, and the tomb's mouth."""
    parts = [ashlar((12.4, 1.2, 3.3), (-1, 6.72, 1.6))]
    for course, (first, last) in enumerate(((-7.6, 5.2), (-7, -1), (-6.2, -3.4))):
        edges = np.linspace(first, last, round((last - first) / 1.5) + 1)
        parts += [ashlar((right - left, 1.6 - 0.3 * course, 0.55),
                         ((left + right) / 2, 6.6, 3.45 + 0.55 * course))
                  for left, right in zip(edges, edges[1:])]
    for course in range(6):
        z, inset = 0.35 + 0.7 * course, 0.05 * course
        parts += [ashlar((1.1 - inset, 1.9 - inset, 0.7), (x, 6.5, z)) for x in (5.55, 8.45)]
        parts += [ashlar((1, 1.6, 0.7), (-7.5, 6.55, z))] if course < 5 else []
        parts += [ashlar((2.4 - 0.5 * course, 1.2, 0.7), (10.2 - 0.25 * course, 6.7, z))
                  ] if course < 4 else []
    parts += [ashlar((2.4, 1.7, 1.3), (7, 6.55, 3.55)), ashlar((4.3, 2.2, 0.35), (7, 6.5, 4.37)),
              ashlar((4.7, 2.5, 0.25), (7, 6.5, 4.66)),
              plain(mesh.block((2.2, 0.2, 3), (7, 7.3, 1.5)), (0, 0, 0))]
    disc = mesh.place(mesh.lathe([(0.3, 0), (0.24, 0.06), (0, 0.09)], 12), turn=(90, 0, 0))
    parts += [plain(mesh.place(disc, (7, 5.68, 3.55)), (0.8, 0.45, 0.08))]
    for side in (-1, 1):
        parts += [plain(mesh.block((0.6 - 0.14 * row, 0.04, 0.1),
                                   (7 + side * (0.62 - 0.07 * row), 5.68, 3.7 - 0.14 * row)), LAPIS)
                  for row in range(3)]
    for x, y, height in ((-8.3, 3.4, 4.6), (-8.3, -0.4, 4.6), (-8.3, -4.2, 2.1), (9.4, 1.4, 1.7)):
        parts += column(x, y, height)
    parts += [ashlar((0.9, 5.2, 0.7), (-8.3, 1.5, 5.85))]
    drum = mesh.place(mesh.lathe([(0.41, -0.5), (0.41, 0.5)], 10), (-6.6, -2.4, 0.33), (90, 0, 50))
    return [*parts, stone(drum)]


def tent() -> list[Object]:
    """Its normals face the lantern inside, so that the canvas glows."""
    along = np.linspace(-1.6, 1.6, 7)
    across = ((-1.45, 0), (-1.35, 0.85), (-0.9, 1.25), (-0.45, 1.7), (0, 2.25))
    section = [*across, *((-x, z) for x, z in across[-2::-1])]
    rows = [[(x, y, z - 0.1 * math.cos(y) * (z > 0)) for x, z in section] for y in along]
    sheets = [mesh.loft(rows, closed=False)]
    for y, gap in ((1.6, 0), (-1.6, 0.55)):
        for side in (-1, 1):
            edge = [(side * x, y, z) for x, z in across]
            hem = [(-side * gap * (1 - z / 2.25) ** 0.6, y, z) for _, z in across]
            sheets += [mesh.loft([edge, hem], closed=False)]
    cloth = mesh.join([paint.coat(sheet, CANVAS, paint.material("canvas", double_sided=True))
                       for sheet in sheets])
    seams = 0.8 + 0.2 * np.cos(mesh.positions(cloth)[:, 1] * np.pi / 0.533)
    paint.coat(cloth, np.outer(seams, CANVAS))
    parts = [mesh.set_normals(cloth, (0, 0, 0.9) - mesh.positions(cloth))]
    for y in (-1.63, 1.63):
        parts += [pole((0, y, 0), (0, y, 2.5), 0.03),
                  pole((0, y, 2.4), (0, 1.8 * y, 0), 0.008, ROPE)]
        parts += [pole((x, y, 0.85), (1.5 * x, 1.1 * y, 0), 0.008, ROPE) for x in (-1.35, 1.35)]
    return [mesh.place(part, TENT, (0, 0, -90)) for part in parts]


def crate(at: Point, size: float, yaw: float) -> list[Object]:
    parts = [plain(mesh.block((size,) * 3), np.array(TIMBER) * 1.3)]
    parts += [plain(mesh.block((size + 0.03, size + 0.03, 0.09), (0, 0, z * (size / 2 - 0.04))),
                    np.array(TIMBER) * 0.7) for z in (-1, 1)]
    return [mesh.place(part, np.add(at, (0, 0, size / 2)), (0, 0, yaw)) for part in parts]


def jar(at: Point, size: float, tilt: float = 0) -> Object:
    shape = [(0.1, 0), (0.26, 0.3), (0.3, 0.55), (0.2, 0.76), (0.11, 0.84), (0.16, 0.96),
             (0.08, 0.9)]
    pot = mesh.lathe(shape, 9)
    plain(pot, lambda points, _: paint.mix(CLAY, IRON, abs(points[:, 2] - 0.76) < 0.02))
    return mesh.place(pot, at, (tilt, 0, 40), size)


def camp() -> list[Object]:
    parts = [*crate((8.15, 4.55, 0), 0.7, 12), *crate((4.2, -1.9, 0), 0.75, 8),
             *crate((5.1, -1.95, 0), 0.6, -14), *crate((4.25, -1.9, 0.75), 0.5, 35),
             *crate(FIRE + (-1.3, 0.5, 0), 0.45, 20), *crate(FIRE + (-0.6, 1.25, 0), 0.45, 50),
             jar((-7.1, 5.2, 0), 1), jar((-6.5, 5.45, 0), 0.65), jar((-7.3, 4.5, 0.15), 0.7, 75),
             jar((9.3, 5.1, 0), 0.9), pole((6.15, 5.2, 0), (6.18, 5.22, 0.62), 0.03)]
    for mug in ((-1.3, 0.5, 0.455), (-0.6, 1.25, 0.455)):
        parts += [plain(mesh.place(mesh.lathe([(0.04, 0), (0.045, 0.09)], 7), FIRE + mug), CANVAS)]
    for turn in np.linspace(0, math.tau, 9, endpoint=False):
        way = np.array([math.cos(turn), math.sin(turn), 0])
        cobble = mesh.ellipsoid((0.15, 0.14, 0.11), FIRE + 0.45 * way, 1)
        parts += [stone(cobble, (0.2, 0.16, 0.13))]
    for turn in (0.3, 2.4, 4.5):
        way = np.array([math.cos(turn), math.sin(turn), 0])
        parts += [pole(FIRE + 0.6 * way, FIRE + (0, 0, 1.2) - 0.07 * way, 0.014, IRON),
                  pole(FIRE - 0.35 * way, FIRE + (0, 0, 0.16) + 0.1 * way, 0.045, IRON)]
    kettle = mesh.lathe([(0.1, 0), (0.14, 0.06), (0.1, 0.17), (0.02, 0.21), (0.005, 0.65)], 8)
    parts += [plain(mesh.place(kettle, FIRE + (0, 0, 0.5)), IRON),
              pole(FIRE + (0.1, 0, 0.58), FIRE + (0.24, 0, 0.7), 0.016, IRON)]
    for side in (0, 0.45):
        parts += [pole((4.3 + side, 5.3, 0), (4.3 + side, 5.82, 4), 0.03)]
    parts += [pole((4.3, 5.3 + 0.13 * z, z), (4.75, 5.3 + 0.13 * z, z), 0.02)
              for z in np.arange(0.4, 4, 0.4)]
    for _ in range(9):  # what has fallen from the third picture
        chip = mesh.block(random.uniform((0.1, 0.1, 0.03), (0.35, 0.3, 0.07)))
        at = random.uniform((1.6, 5.4, 0.02), (4, 5.9, 0.06))
        parts += [stone(mesh.place(chip, at, random.normal(0, (12, 12, 90))), (0.8, 0.65, 0.42))]
    return parts


def fence() -> list[Object]:
    """A rope on stakes, where the digging ends."""
    corners = np.array([(-9.2, 5.9), (-9.2, -9.2), (10.2, -9.2), (10.2, 5.9)])
    stakes = [start + (end - start) * step / 5 for start, end in zip(corners, corners[1:])
              for step in range(5)] + [corners[-1]]
    parts = [pole((*stake, 0), (*(stake + random.normal(0, 0.04, 2)), 1.05), 0.03)
             for stake in stakes]
    for start, end in zip(stakes, stakes[1:]):
        path = [(*(start + (end - start) * share), 0.95 - 1.0 * share * (1 - share))
                for share in np.linspace(0, 1, 5)]
        parts += [plain(mesh.tube(path, 0.012, 3, caps=False), ROPE)]
    return parts


def palm() -> list[Object]:
    crown = np.array([1.1, 0, 8])
    path = [(1.1 * share ** 2, 0, 8.5 * share - 0.5) for share in np.linspace(0, 1, 6)]
    parts = [plain(mesh.tube(path, np.linspace(0.24, 0.14, 6), 6, caps=False), (0.1, 0.07, 0.04))]
    leaf = paint.material("leaf", double_sided=True)
    for index in range(15):
        rise = 1.5 - 0.14 * index
        spine = [np.array([2.9 * share, 0, 2.2 * rise * share - 1.7 * share ** 2])
                 for share in np.linspace(0.05, 1, 10)]
        points = list(spine)
        faces = []
        for step in range(9):
            for side in (-1, 1):
                reach = 0.55 * math.sin(math.pi * (step + 1.5) / 11)
                points += [spine[step + 1] + (0.1, side * reach, -0.8 * reach)]
                faces += [(step, step + 1, len(points) - 1)]
        frond = mesh.smooth(paint.coat(mesh.from_arrays(points, faces), (0.02, 0.04, 0.02), leaf))
        parts += [mesh.place(frond, crown, (0, 0, 137.5 * index))]
    return parts


def spool() -> list[Object]:
    wound = mesh.lathe([(0.04, 0.015), (0.047, 0.06), (0.04, 0.105)], 10, caps=False)
    ends = [plain(mesh.lathe([(0.058, z), (0.058, z + 0.015)], 10), TIMBER) for z in (0, 0.105)]
    gold = paint.material("thread", emissive=(0.5, 0.26, 0.03))
    return [paint.coat(wound, (0.9, 0.55, 0.1), gold), *ends]


def lamp() -> list[Object]:
    """A storm lantern that hangs from its origin."""
    def metal(part: Object, colour: paint.Colour = BRASS) -> Object:
        return paint.coat(part, colour, paint.material("brass", 0.4, 0.6))

    tank = [(0.06, -0.3), (0.063, -0.292), (0.06, -0.265), (0.03, -0.25), (0.026, -0.238),
            (0.036, -0.235), (0.008, -0.232), (0.006, -0.218)]
    cap = [(0.04, -0.15), (0.027, -0.135), (0.024, -0.112), (0.036, -0.108), (0.012, -0.094),
           (0, -0.092)]
    parts = [metal(mesh.lathe(tank, 14)), metal(mesh.lathe(cap, 12)),
             plain(mesh.tube([(-0.04, 0, 0), (0.04, 0, 0)], 0.011, 6), TIMBER)]
    for side in (-1, 1):
        pipe = [(0.052, -0.27), (0.066, -0.24), (0.066, -0.15), (0.055, -0.128), (0.02, -0.122)]
        bail = [(0.066, -0.15), (0.074, -0.07), (0.06, -0.015), (0.04, 0)]
        parts += [metal(mesh.tube([(side * x, 0, z) for x, z in pipe], 0.0065, 6, caps=False)),
                  metal(mesh.tube([(side * x, 0, z) for x, z in bail], 0.002, 4, caps=False), IRON)]
        guard = [(0.048 * math.cos(turn), 0.048 * math.sin(turn),
                  -0.195 + side * 0.03 * math.cos(turn))
                 for turn in np.linspace(0, math.tau, 13)]
        parts += [metal(mesh.tube(guard, 0.0012, 3, caps=False), IRON)]
    return parts


def fist() -> list[Object]:
    """Mark's right hand, closed round the lamp's handle at the origin."""
    curl = ((0.012, 0.03), (-0.026, 0.016), (-0.024, -0.016), (0, -0.022))
    hand = hands.Hand(
        "R", wrist=np.array((-0.022, 0.088, 0.022)), elbow=np.array((-0.2, 0.3, -0.1)),
        back=np.array((0, 0.1, 1)),
        thumb=np.array([(0.004, 0.07, 0.008), (0.04, 0.042, 0.004), (0.053, 0.012, -0.002),
                        (0.05, -0.014, -0.008)]),
        fingers=np.array([[(x, y, z) for y, z in curl] for x in (0.031, 0.01, -0.011, -0.03)]),
        glove_triangles=360)
    parts = hands.parts(hand, finish.worn())
    for part in parts:
        paint.coat(part, paint.colours(part), paint.material("plain")).vertex_groups.clear()
    return parts


for name, build, budget in (("dig", lambda: facade() + tent() + camp() + fence(), 5000),
                            ("palm", palm, 400), ("dig_spool", spool, 150), ("lamp", lamp, 800),
                            ("lamp_hand", fist, 1600)):
    mesh.empty_scene()
    mesh.join(build(), name)
    export.glb(name, budget)

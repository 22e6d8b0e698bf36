"""What the Ossuary is built of. `bone_wall` covers a wall at y = 0, 3 m by 3.6 m; `bone_bars` fills
a doorway of that size, and `rib_arch` spans one."""

import numpy as np

from kit import export, mesh, paint, picture
from kit.carving import Stencil, emboss
from kit.furniture.finish import mapped, pictured, plain, top_lit
from kit.mesh import Object, Point
from kit.noise import Noise, blur

BONE, STAINED, WAX = (0.74, 0.68, 0.53), (0.3, 0.23, 0.15), (0.8, 0.72, 0.5)
PIXELS = (400, 336)
SKULL_COURSES = (52, 172, 206, 326)  # rows of the picture
random = np.random.default_rng(6)


def long_bone(start: Point, end: Point, girth: float) -> Object:
    along = np.array((0, 0.06, 0.2, 0.8, 0.94, 1))
    path = np.add(start, np.outer(along, np.subtract(end, start)))
    shaft = mesh.smooth(mesh.tube(path, girth * np.array((1.2, 2, 0.95, 0.9, 1.9, 1.2)), 4, False))
    return plain(shaft, np.repeat(paint.mix(BONE, STAINED, np.array((1, 0.2, 0, 0, 0.2, 1))), 4, 0))


def bone_bars() -> Object:
    parts = []
    for x in np.linspace(-1.2, 1.2, 5):
        joints = [(x + random.normal(0, 0.035), 0, z)
                  for z in (0, random.uniform(0.8, 1.1), random.uniform(2.4, 2.7), 3.6)]
        parts += [long_bone(low, high, 0.021) for low, high in zip(joints, joints[1:])]
    for z in (0.6, 2.9):
        parts += [long_bone((x, 0.05, z + random.normal(0, 0.04)), (x + 1.5, 0.05, z), 0.026)
                  for x in (-1.5, 0)]
    return top_lit(mesh.join(parts), shadow=0.55)


def rib_arch() -> Object:
    parts = [long_bone((0, -1.5, 3.45), (0, 0, 3.4), 0.09),
             long_bone((0, 0, 3.4), (0, 1.5, 3.45), 0.09)]
    for side in (1, -1):
        path = [(side * x, 0, z) for x, z in ((1.36, 0), (1.44, 0.9), (1.4, 1.9), (1.15, 2.7),
                                              (0.65, 3.2), (0.05, 3.4))]
        parts.append(plain(mesh.tube(path, (0.04, 0.1, 0.13, 0.13, 0.1, 0.13), 4, caps=False),
                           lambda points, _: paint.mix(STAINED, BONE, points[:, 2] / 1.5)))
    return top_lit(mesh.join(parts), shadow=0.6)


def _stacked_dead() -> np.ndarray:
    """Courses of skulls between the knuckle ends of long bones."""
    rows, columns = PIXELS
    knuckles, skulls, hollows = (Stencil(PIXELS) for _ in range(3))
    for course, y in enumerate(np.arange(6, rows, 12.5)):
        for x in np.arange(course % 2 * 10.5, columns + 10, 21):
            knuckles.place((x + random.normal(0, 1), y), 1, random.normal(0, 0.06))
            for side in (-4, 4):
                knuckles.line([(side, -0.5), (side, 0.5)], random.uniform(7.5, 10.5))
    for y in SKULL_COURSES:
        knuckles.place((0, 0), 1).polygon([(0, y - 18), (columns, y - 18), (columns, y + 18),
                                           (0, y + 18)], ink=0)
        for x in np.arange(14, columns, 28):
            frame = ((x, y + random.normal(0, 1)), random.uniform(0.9, 1.05),
                     random.normal(0, 0.025))
            if random.uniform() < 0.08:
                continue
            skulls.place(*frame).line([(0, -4), (0, -3)], 25)
            skulls.line([(0, 4), (0, 9)], 15)
            hollows.place(*frame).polygon([(0, 3), (2.4, 8.5), (-2.4, 8.5)])
            for side in (-1, 1):
                hollows.line([(side * 5, 0.5), (side * 6, -0.5)], 7.5)
            for tooth in (-4, -1.3, 1.3, 4):
                hollows.line([(tooth, 12), (tooth, 16)], 0.9)
    noise = Noise(columns, rows, seed=9)
    solid = np.maximum(0.75 * knuckles.mask(), skulls.mask()) * (1 - hollows.mask())
    height = 4 * emboss(knuckles.mask(), 4) + 10 * emboss(skulls.mask(), 11)
    height -= 6 * blur(hollows.mask(), 1)
    colour = picture.mix((0.92, 0.87, 0.74), (0.6, 0.5, 0.36), 0.4 + 0.3 * noise.fractal(70, 1.0))
    return picture.shade(picture.mix((0.05, 0.04, 0.04), colour, solid), height, (0, -0.6, 0.8))


def bone_wall() -> Object:
    """Finely enough divided for a lamp to light part of it."""
    grid = [(across, down) for down in np.linspace(1, 0, 5) for across in np.linspace(0, 1, 4)]
    points = [(3 * across - 1.5, -0.04, 3.6 * (1 - down)) for across, down in grid]
    sheet = mesh.loft([points[row:row + 4] for row in range(0, 20, 4)], closed=False)
    return pictured(plain(mapped(sheet, grid)), _stacked_dead())


def candles() -> Object:
    """The game draws their flames, at the heights given here."""
    return mesh.join([plain(mesh.place(mesh.lathe(
        [(0.09, 0), (0.04, 0.03), (0.035, height), (0, height - 0.01)], 5, False), (x, y, 0)), WAX)
        for x, y, height in ((0, 0, 0.34), (0.16, 0.06, 0.2), (-0.12, 0.1, 0.13))])


for build, budget in ((bone_bars, 900), (rib_arch, 160), (bone_wall, 24), (candles, 80)):
    mesh.empty_scene()
    build()
    export.glb(build.__name__, budget)

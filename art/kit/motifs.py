"""The temple's emblems and ornaments. Emblems fill about -1..1 of the stencil's frame."""

from typing import Callable

import numpy as np

from kit.carving import Point, Stencil, emboss, on_dial, scroll, star

# An emblem is drawn on three stencils: the far layer, the near layer, and lines cut into both.
Emblem = Callable[[Stencil, Stencil, Stencil], None]


def carve(emblem: Emblem, shape: tuple[int, ...], centre: Point, size: float) -> np.ndarray:
    """The emblem's bas-relief, in pixels, on a field of the given shape."""
    far, near, cut = (Stencil(shape).place(centre, size) for _ in range(3))
    emblem(far, near, cut)
    rounding = 4 + size / 22
    behind, before = far.mask(), near.mask()
    height = 0.6 * emboss(behind, rounding * 0.6) + 0.3 * emboss(behind, rounding * 2.4)
    height = np.maximum(height, 0.75 * height + 0.7 * emboss(before, rounding * 0.8))
    return rounding * (height - 0.35 * emboss(cut.mask(), 2.5))


def left_and_right(*points: Point) -> list[np.ndarray]:
    return [np.array(points) * (side, 1) for side in (-1, 1)]


def symmetric(*right_half: Point) -> np.ndarray:
    """A whole outline from its right half, which starts and ends on the axis."""
    left, right = left_and_right(*right_half)
    return np.vstack([right, left[-2:0:-1]])


def bull_head(far: Stencil, near: Stencil, cut: Stencil) -> None:
    for horn in left_and_right((0.22, -0.32), (0.62, -0.4), (0.86, -0.66), (0.7, -1.05)):
        far.curve(horn, 0.27, 0.22, 0.14, 0.02)
    for ear in left_and_right((0.3, -0.1), (0.52, -0.08), (0.72, -0.13)):
        far.curve(ear, 0.12, 0.2, 0.03)
    far.ring((0, 0.78), 0.17, 0.07)
    near.blob(symmetric((0, -0.46), (0.28, -0.4), (0.39, -0.1), (0.32, 0.18), (0.22, 0.38),
                        (0.26, 0.58), (0.15, 0.71), (0, 0.73)))
    for eye in left_and_right((0.12, 0.03), (0.21, -0.02), (0.3, -0.1)):
        cut.curve(eye, 0.03, 0.11, 0.03)
    for brow in left_and_right((0.3, -0.21), (0.1, -0.1), (0.06, 0.1), (0.1, 0.38)):
        cut.curve(brow, 0.02, 0.04, 0.02)
    for nostril in left_and_right((0.08, 0.57), (0.15, 0.5)):
        cut.line(nostril, 0.07, 0.09)


def guardian(far: Stencil, near: Stencil, cut: Stencil) -> None:
    """A horned giant with his arms raised, from the neck down; `bull_head` goes on top."""
    far.blob(symmetric((0, -0.62), (0.2, -0.57), (0.37, -0.46), (0.3, -0.2), (0.19, 0.05),
                       (0.2, 0.2), (0, 0.26)))
    for side in (-1, 1):
        flip = np.array([side, 1])
        far.curve(flip * [(0.36, -0.43), (0.52, -0.33), (0.67, -0.28)], 0.24, 0.22, 0.13)
        far.curve(flip * [(0.67, -0.28), (0.74, -0.42), (0.78, -0.62)], 0.13, 0.17, 0.09)
        far.curve(flip * [(0.12, 0.17), (0.25, 0.36), (0.33, 0.53)], 0.22, 0.26, 0.14)
        far.curve(flip * [(0.33, 0.53), (0.3, 0.68), (0.3, 0.87)], 0.14, 0.16, 0.09)
        near.polygon(flip * [(0.24, 0.84), (0.37, 0.84), (0.43, 1), (0.21, 1)])
        near.disc(flip * (0.78, -0.69), 0.075)
        near.line(flip * [(0.72, -0.55), (0.82, -0.56)], 0.06)
        near.disc(flip * (0.38, -0.44), 0.11)
        near.blob(flip * [(0.02, -0.42), (0.2, -0.46), (0.27, -0.32), (0.16, -0.23), (0.03, -0.25)])
        for rib in (-0.16, -0.085, -0.01):
            near.line(flip * [(0.045, rib), (0.09, rib - 0.008)], 0.06)
        cut.line(flip * [(0.32, 0.92), (0.33, 1)], 0.02)
        for pleat in (0.04, 0.12, 0.19):
            cut.line(flip * [(pleat * 0.8, 0.17), (pleat * 1.35, 0.42)], 0.012, 0.02)
    near.line([(-0.2, 0.1), (0.2, 0.1)], 0.08)
    near.polygon(symmetric((0, 0.12), (0.21, 0.12), (0.36, 0.41), (0.2, 0.46), (0, 0.48)))
    cut.ring((0, 0.1), 0.05, 0.018)


def rooster(far: Stencil, near: Stencil, cut: Stencil) -> None:
    """The clockwork rooster, crowing to the right, with a cog for a shoulder."""
    far.blob([(0.45, -0.78), (0.62, -0.68), (0.6, -0.4), (0.68, -0.05), (0.5, 0.32), (0.1, 0.48),
              (-0.25, 0.3), (-0.42, -0.05), (-0.1, -0.05), (0.17, -0.2), (0.28, -0.58)])
    far.polygon([(0.58, -0.74), (0.86, -0.74), (0.66, -0.64), (0.82, -0.56), (0.56, -0.54)])
    for crest, tip in (((-0.5, -0.75), (-0.9, -0.72)), ((-0.62, -0.48), (-1, -0.34)),
                       ((-0.68, -0.22), (-0.98, 0.06)), ((-0.64, 0.02), (-0.84, 0.4)),
                       ((-0.52, 0.2), (-0.6, 0.56))):
        near.curve([(-0.3, 0.05), crest, tip], 0.05, 0.11, 0.18, 0.12, 0.02)
    for tip in ((0.22, -0.86), (0.33, -0.98), (0.48, -1.02), (0.61, -0.93)):
        near.line([(0.2 + tip[0] / 2, -0.77), tip], 0.15, 0.1)
    near.line([(0.62, -0.52), (0.66, -0.38)], 0.06, 0.12)
    for hip, heel in (((0.05, 0.4), (-0.02, 0.93)), ((0.28, 0.36), (0.36, 0.93))):
        far.line([hip, (heel[0] - 0.03, 0.66), heel], 0.22, 0.07, 0.06)
        far.line(np.array([(-0.12, 0.05), (0, 0), (0.22, 0.05)]) + heel, 0.04, 0.07, 0.04)
    near.blob([(0.45, 0), (0.32, 0.27), (0, 0.32), (-0.24, 0.16), (0, 0.02), (0.25, -0.13)])
    for feather in (0.0, 0.08):
        cut.curve([(0.12, 0.12 + feather), (0, 0.17 + feather), (-0.12, 0.15 + feather)], 0.028)
    for hackle in (0.32, 0.42, 0.52):
        cut.line([(hackle + 0.04, -0.48), (hackle, -0.22)], 0.02, 0.035)
    cut.polygon(star(9, 0.13, 0.085) + (0.27, 0.07))
    cut.disc((0.5, -0.66), 0.04)


def falling_star(far: Stencil, near: Stencil, cut: Stencil) -> None:
    """The Balm, coming down to the left."""
    centre = (-0.38, 0.45)
    for bend, tip in (((-0.25, -0.3), (0.15, -0.9)), ((-0.02, -0.25), (0.62, -1)),
                      ((0.2, -0.15), (0.95, -0.75)), ((0.3, 0.1), (0.95, -0.28))):
        far.curve([centre, bend, tip], 0.1, 0.17, 0.12, 0.02)
    near.polygon(star(8, 0.6, 0.27) + centre)
    cut.ring(centre, 0.16, 0.04)
    for spark in ((0.55, 0.55), (-0.7, -0.5)):
        near.polygon(star(4, 0.22, 0.08) + spark)


def clock_ring(far: Stencil, near: Stencil, cut: Stencil) -> None:
    far.ring((0, 0), 0.87, 0.22)
    for hour in range(12):
        near.disc(on_dial(hour / 12, 0.87), 0.05)
        cut.line(on_dial((hour + 0.5) / 12, np.array([0.79, 0.95])), 0.014)


def write_glyph(stencil: Stencil, random: np.random.Generator) -> None:
    """One sign of an invented script: a main figure, and a mark above or below it."""
    width, side = 0.2, random.choice([-1, 1])
    figures = [
        on_dial(np.linspace(0, 1, 25), 0.55),
        scroll(0.62, 1.6),
        on_dial(np.linspace(0.2, 0.8, 16), 0.62) - (0, 0.15),
        [(-0.5, -0.55), (0.5, -0.55), (-0.5, 0.55), (0.5, 0.55), (-0.5, -0.55)],
        [(-0.6, 0.5), (0, -0.55), (0.6, 0.5), (-0.6, 0.5)],
        [(-0.65, 0.4), (-0.33, -0.4), (0, 0.4), (0.33, -0.4), (0.65, 0.4)],
        [(-0.55, -0.5), (-0.55, 0), (0, 0), (0, -0.55), (0, 0.6), (0, 0), (0.55, 0), (0.55, -0.5)],
        [(-0.5, 0.55), (-0.5, -0.55), (0.5, -0.55), (0.5, 0.2), (0, 0.2)],
        [(0, -0.6), (0.55, 0), (0, 0.6), (-0.55, 0), (0, -0.6)],
    ]
    stencil.line(np.array(figures[random.integers(len(figures))]) + (0, 0.25 * side), width)
    marks = [[(-0.5, 0), (0.5, 0)], [(-0.4, -0.1), (0, 0.12), (0.4, -0.1)], [(0, -0.1), (0, 0.2)]]
    stencil.line(np.array(marks[random.integers(len(marks))]) - (0, 0.8 * side), width)


def write_glyphs(stencil: Stencil, random: np.random.Generator, start: Point, end: Point,
                 count: int, size: float) -> None:
    for centre in np.linspace(start, end, count):
        write_glyph(stencil.place(centre, size), random)


def key_pattern(stencil: Stencil, start: Point, period: float, count: int,
                turns: float = 0.0) -> None:
    """A running meander whose band is four fifths of its period tall."""
    path = np.array([(0, 4), (0, 0), (3.75, 0), (3.75, 2.67), (2.5, 2.67), (2.5, 1.33),
                     (1.25, 1.33), (1.25, 4), (5, 4)])
    stencil.place(start, period / 5, turns)
    for repeat in range(count):
        corners = path + (5 * repeat, 0)
        for first, second in zip(corners, corners[1:]):
            stencil.box(*(np.minimum(first, second) - 0.34), *(np.maximum(first, second) + 0.34))

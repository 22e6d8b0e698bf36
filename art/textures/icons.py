"""Dungeon Revival's atlas of sixteen icons, drawn at twice their size in a frame from -1 to 1."""

from typing import Callable

import numpy as np
from scipy import ndimage

from kit.carving import Points, Stencil, emboss, on_dial, star
from kit.noise import blur, smoothstep
from kit.picture import atlas, mix, normals, save_png, shrink
from kit.toybox.colour import rgb

SIDE = 256
Y, X = (np.indices((SIDE, SIDE)) + 0.5) / (SIDE / 2) - 1
OUTLINE_PIXELS = 13
INK = 0x2E2040
WHITE = 0xFFFFFF
GOLD = (0xFFE45A, 0xF5A018)
AMBER = (0xE08810, 0xF2A820)
RED = (0xFF6070, 0xDC1840)
EMPTY = (0x585070, 0x746C8E)

# A coat is a mask, and the colours at the icon's top and bottom.
Coat = tuple[np.ndarray, tuple[int, int]]


def drawn(draw: Callable[[Stencil], None]) -> np.ndarray:
    stencil = Stencil((SIDE, SIDE)).place((SIDE / 2, SIDE / 2), SIDE / 2)
    draw(stencil)
    return stencil.mask()


def disc(x: float, y: float, radius: float) -> np.ndarray:
    return drawn(lambda stencil: stencil.disc((x, y), radius))


def line(points: Points, *widths: float) -> np.ndarray:
    return drawn(lambda stencil: stencil.line(points, *widths))


def polygon(points: Points, rounding: float = 0.0) -> np.ndarray:
    """A filled outline, grown by `rounding` all round."""
    filled = drawn(lambda stencil: stencil.polygon(points))
    return union(filled, line([*points, points[0]], 2 * rounding)) if rounding else filled


def box(left: float, top: float, right: float, bottom: float, rounding: float) -> np.ndarray:
    return polygon([(left, top), (right, top), (right, bottom), (left, bottom)], rounding)


def union(*masks: np.ndarray) -> np.ndarray:
    return np.max(masks, axis=0)


def icon(*coats: Coat) -> np.ndarray:
    """Lays the coats one over another, rounds the whole off in the light and outlines it."""
    body = union(*(mask for mask, _ in coats))
    colour = np.broadcast_to(rgb(INK), (SIDE, SIDE, 3))
    for mask, (top, bottom) in coats:
        colour = mix(colour, mix(rgb(top), rgb(bottom), 0.5 + Y / 1.4), mask)
    facing = normals(9 * blur(emboss(body, 16), 1.5)) @ (-0.5, -0.85, 0) * body
    colour = mix(mix(colour, rgb(WHITE), 0.8 * facing), colour ** 2 * 0.75, -0.9 * facing)
    away = ndimage.distance_transform_edt(body < 0.5)
    return shrink(np.dstack([colour, smoothstep(OUTLINE_PIXELS + 1, OUTLINE_PIXELS - 1, away)]))


def white(mask: np.ndarray) -> np.ndarray:
    return shrink(np.dstack([np.ones((SIDE, SIDE, 3)), mask]))


def coin() -> np.ndarray:
    lozenge = polygon([(0, -0.38), (0.25, 0), (0, 0.38), (-0.25, 0)], 0.03)
    return icon((disc(0, 0, 0.8), GOLD), (disc(0, 0, 0.56), AMBER), (lozenge, (0xFFF8C0, 0xFFE060)))


def gem() -> np.ndarray:
    tip, girdle, table = (0, 0.78), -0.2, -0.64
    whole = polygon([(-0.46, table), (0.46, table), (0.82, girdle), tip, (-0.82, girdle)])
    return icon((whole, (0x20E0D0, 0x0890C0)), (whole * (Y < girdle), (0x80FFE8, 0x30D8D0)),
                (polygon([(-0.36, girdle), (0.36, girdle), tip]), (0x50FFE0, 0x20D0D0)),
                (polygon([(-0.36, girdle), (0, table), (0.36, girdle)]), (WHITE, 0x80FFE8)))


def heart(full: bool) -> np.ndarray:
    shape = union(disc(-0.37, -0.28, 0.44), disc(0.37, -0.28, 0.44),
                  polygon([(-0.63, 0), (0, -0.3), (0.63, 0), (0, 0.68)], 0.07))
    if not full:
        return icon((shape, EMPTY))
    return icon((shape, RED), (line([(-0.56, -0.3), (-0.42, -0.47)], 0.15), (WHITE, 0xFFC0C8)))


def key() -> np.ndarray:
    shape = union(disc(-0.36, -0.36, 0.44), line([(-0.2, -0.2), (0.66, 0.66)], 0.23),
                  line([(0.52, 0.52), (0.3, 0.74)], 0.18), line([(0.25, 0.25), (0.03, 0.47)], 0.18))
    return icon((shape * (1 - disc(-0.38, -0.38, 0.18)), GOLD))


def rating(colours: tuple[int, int]) -> np.ndarray:
    return icon((polygon(star(5, 0.78, 0.38) + (0, 0.06), 0.07), colours))


def padlock() -> np.ndarray:
    arch = on_dial(np.linspace(-0.25, 0.25, 20), 0.38) + (0, -0.33)
    hole = union(disc(0, 0.24, 0.15), polygon([(0, 0.15), (0.12, 0.58), (-0.12, 0.58)]))
    return icon((line([(-0.38, 0), *arch, (0.38, 0)], 0.2), (0xE8F0FA, 0x606C90)),
                (box(-0.52, 0.02, 0.52, 0.66, 0.14), GOLD), (hole, (INK, INK)))


def clock() -> np.ndarray:
    marks = union(*(disc(x, y, 0.05) for x, y in on_dial(np.arange(4) / 4, 0.49)))
    return icon((disc(0, 0, 0.8), (0x58B0FF, 0x2868D8)), (disc(0, 0, 0.61), (WHITE, 0xDCE8F8)),
                (marks, (0x58B0FF, 0x2868D8)),
                (line([(0, -0.36), (0, 0), (0.26, 0.15)], 0.11), (INK, INK)))


def horn() -> np.ndarray:
    along = np.linspace(0, 1, 40)
    path = on_dial(0.69 - 0.42 * along, 0.6) + (-0.16, -0.2)
    widths = 0.13 + 0.5 * along ** 2
    body = line(path, *widths) * (Y > -0.14 - 0.6 * (X < 0))
    mouth = smoothstep(1.03, 0.97, np.hypot((X - 0.42) / 0.41, (Y + 0.2) / 0.24))
    throat = smoothstep(1.05, 0.95, np.hypot((X - 0.42) / 0.29, (Y + 0.2) / 0.13))
    blasts = union(*(line([(0.42 + 0.24 * x, -0.6), (0.42 + 0.36 * x, -0.78)], 0.09)
                     for x in (-1, 0, 1)))
    return icon((body, GOLD), (body * (abs(X + 0.16) < 0.09), RED),
                (union(mouth, disc(-0.7, 0, 0.12)), (0xFFF8C0, 0xFFC830)),
                (throat, (0x804010, 0x804010)), (blasts, (WHITE, WHITE)))


def exclamation() -> np.ndarray:
    return icon((union(line([(0, -0.57), (0, 0.12)], 0.48, 0.26), disc(0, 0.62, 0.19)),
                 (0xFF8040, 0xE82030)))


def cloud() -> np.ndarray:
    lobes = ((-0.6, 0.18, 0.3), (-0.28, -0.08, 0.36), (0.16, -0.14, 0.42), (0.58, 0.14, 0.33),
             (0.22, 0.22, 0.32), (-0.2, 0.24, 0.3))
    shape = blur(union(*(disc(*lobe) for lobe in lobes)), 1.5)
    underside = (1 - blur(np.roll(shape, -26, axis=0), 9)) * smoothstep(-0.1, 0.3, Y)
    return shrink(np.dstack([mix(rgb(WHITE), rgb(0xD8E6F8), underside), shape]))


def main() -> None:
    sheet = atlas([
        coin(), gem(), heart(True), heart(False), key(), rating(GOLD), rating(EMPTY), padlock(),
        clock(), horn(), exclamation(), cloud(),
        white(polygon([(0, -0.84), (0.7, 0.8), (-0.7, 0.8)], 0.06)),
        white(polygon(on_dial(np.arange(4) / 4, 0.86), 0.04)), white(disc(0, 0, 0.9)),
        white(box(-0.62, -0.62, 0.62, 0.62, 0.28))], 4)
    save_png("icons", sheet[..., :3], sheet[..., 3])


if __name__ == "__main__":
    main()

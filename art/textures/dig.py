"""The prologue's rippled sand, and the painted wall that Ivy reads: a baker, her husband, the sun.

The wall is laid out in metres, from its top left corner.
"""

import numpy as np

from kit import motifs
from kit.carving import Point, Stencil, emboss, on_dial, spline
from kit.noise import Noise, blur, smoothstep
from kit.picture import Colour, mix, save_jpeg, shade, shrink
from kit.stonework import Stonework, blockwork, plain_stone

METRE = 240  # pixels; the picture is saved at two thirds of this
SHAPE = (round(3.2 * METRE), 12 * METRE)
GROUND_LINE = 2.42
PANELS = (2.1, 6, 9.9)

PLASTER = (0.86, 0.76, 0.58)
OCHRE = (0.66, 0.3, 0.16)
TAWNY = (0.83, 0.58, 0.3)
LINEN = (0.97, 0.94, 0.85)
SOOT = (0.12, 0.1, 0.11)
LAPIS = (0.16, 0.33, 0.56)
MALACHITE = (0.24, 0.47, 0.33)
GILT = (0.98, 0.72, 0.16)
UMBER = (0.38, 0.22, 0.13)


class Mural:
    """Coats of paint, each laid over the last, raised a little and outlined."""

    def __init__(self, noise: Noise) -> None:
        self.wall = plain_stone(noise, PLASTER)
        self.coats: list[tuple[Colour, Stencil]] = []

    def brush(self, colour: Colour, at: Point = (0, 0), size: float = 1,
              mirrored: bool = False) -> Stencil:
        if not self.coats or self.coats[-1][0] != colour:
            self.coats.append((colour, Stencil(SHAPE)))
        return self.coats[-1][1].place(np.array(at) * METRE, size * METRE, mirrored=mirrored)

    def finish(self) -> Stonework:
        for colour, stencil in self.coats:
            mask = stencil.mask()
            self.wall.stain(UMBER, 0.8 * smoothstep(0.05, 0.4, blur(mask, 1.6)))
            self.wall.stain(colour, mask)
            self.wall.height = np.maximum(self.wall.height, 3 * emboss(mask, 5))
        return self.wall


def person(mural: Mural, x: float, is_woman: bool, arms: list[list[Point]], lean: float = 0,
           faces_left: bool = False) -> None:
    """In profile, 1.25 m tall. Arms run from shoulder to hand; `lean` moves the head backward."""
    def brush(colour: Colour) -> Stencil:
        return mural.brush(colour, (x, GROUND_LINE), 1.25, faces_left)

    def bent(*points: Point) -> np.ndarray:
        return np.array([(across + lean * up, up) for across, up in points])

    skin = brush(TAWNY if is_woman else OCHRE)
    for foot in (-0.1, 0.07) if is_woman else (-0.17 - lean / 2, 0.15):
        skin.curve([bent((foot / 5, -0.5))[0], (foot * 0.8 - lean / 5, -0.27), (foot, -0.04)],
                   0.09, 0.062, 0.036)
        skin.line([(foot - 0.01, -0.022), (foot + 0.11, -0.012)], 0.044, 0.022)
    wide = 0.09 if is_woman else 0.12
    skin.polygon(bent((-wide, -0.8), (wide, -0.8), (0.05, -0.56), (-0.05, -0.56)))
    skin.line(bent((0, -0.78), (0.005, -0.88)), 0.048)
    skin.blob(bent((0, -0.99), (0.06, -0.96), (0.064, -0.89), (0.04, -0.85), (-0.04, -0.88)))
    skin.polygon(bent((0.06, -0.945), (0.088, -0.9), (0.05, -0.89)))
    for side, arm in zip((-1, 1), arms):
        skin.line([bent((side * (wide - 0.015), -0.78))[0], *arm], 0.052, 0.04, 0.028)
        skin.disc(arm[-1], 0.022)
    cloth = brush(LINEN)
    if is_woman:
        cloth.polygon(bent((-0.06, -0.73), (0.08, -0.73), (0.052, -0.58), (0.085, -0.44),
                           (0.1, -0.1), (-0.125, -0.1), (-0.095, -0.46), (-0.052, -0.58)))
    else:
        cloth.polygon(bent((-0.058, -0.57), (0.058, -0.57), (0.17, -0.33), (-0.125, -0.33)))
    brush(LAPIS).curve(bent((-0.055, -0.8), (0, -0.765), (0.055, -0.8)), 0.03)
    hair = brush(SOOT)
    tail = -0.72 if is_woman else -0.86
    hair.blob(bent((0.055, -0.975), (0, -1.01), (-0.07, -0.96), (-0.085, tail), (-0.02, tail),
                   (-0.005, -0.93)))
    hair.line(bent((0.02, -0.932), (0.05, -0.932)), 0.006, 0.016)


def fig_tree(mural: Mural, x: float, size: float, random: np.random.Generator) -> None:
    trunk = mural.brush(UMBER, (x, GROUND_LINE), size)
    boughs = [spline([(0, 0), (0.02, -0.8), (0.45 * way, -1.15),
                      (way, -1.35 - 0.25 * lift)])
              for way, lift in ((-0.6, 0), (-0.35, 0.8), (0, 1), (0.45, 0.9), (0.95, 0.7))]
    for bough in boughs:
        trunk.line(bough, 0.09, 0.04, 0.025, 0.008)
    leaves = mural.brush(MALACHITE, (x, GROUND_LINE), size)
    for bough in boughs:
        for index, stalk in enumerate(bough[26::2]):
            turn = 0.16 * (-1) ** index + bough[-1, 0] / 5
            leaves.line(stalk + on_dial(turn, np.array([0.02, 0.08, 0.15])), 0.01, 0.058, 0.004)
    figs = mural.brush(OCHRE, (x, GROUND_LINE), size)
    for bough in boughs:
        for stalk in bough[31::7]:
            figs.disc(stalk + (0, 0.05) + random.normal(0, 0.01, 2), 0.022)


def sun(mural: Mural, at: Point) -> None:
    rays = mural.brush(GILT, at)
    for ray in range(16):
        rays.polygon(on_dial((ray + np.array([-0.3, 0, 0.3])) / 16, np.array([0.27, 0.44, 0.27])))
    mural.brush(OCHRE, at).disc((0, 0), 0.26)
    mural.brush(GILT, at).disc((0, 0), 0.2)


def together(mural: Mural, random: np.random.Generator) -> None:
    x = PANELS[0]
    fig_tree(mural, x - 0.98, 1.0, random)
    person(mural, x - 0.55, True, [[(-0.13, -0.6), (-0.1, -0.44)], [(0.19, -0.64), (0.35, -0.7)]])
    person(mural, x + 0.55, False, [[(-0.12, -0.6), (0.03, -0.7)], [(0.21, -0.63), (0.36, -0.68)]],
           faces_left=True)
    mural.brush(SOOT, (x, GROUND_LINE - 0.95)).blob([(-0.15, 0.04), (0, -0.07), (0.15, 0.04),
                                                     (0, 0.06)])
    smoke = mural.brush(LAPIS, (x, GROUND_LINE - 1.06))
    for wisp in (-0.07, 0, 0.07):
        smoke.curve([(wisp + 0.018 * (-1) ** bend, -0.06 * bend) for bend in range(5)], 0.012)


def alone(mural: Mural) -> None:
    x = PANELS[1]
    stars = mural.brush(LAPIS, (x, 0))
    for star in ((-1.45, 0.85), (-1.05, 1.05), (-0.6, 0.8), (-1.4, 1.4), (-0.15, 0.95)):
        for point in range(5):
            stars.line(on_dial(point / 5, np.array([0, 0.085])) + star, 0.032, 0.006)
    sun(mural, (x + 0.95, 1.2))
    rope = mural.brush(LINEN, (x, 0))
    rope.ring((0.95, 1.2), 0.3, 0.03)
    rope.line([(0.66, 1.26), (-0.55, 1.58)], 0.03)
    rope.curve([(-0.55, 1.58), (-0.85, 1.8), (-1.2, 2.3), (-1.5, 2.38)], 0.03)
    person(mural, x - 0.6, False, [[(-0.15, -0.64), (0.04, -0.67)], [(0.05, -0.7), (0.22, -0.71)]],
           lean=0.24)


def afterwards(mural: Mural) -> None:
    """Nearly all of it has fallen away, but for his feet and something green."""
    x = PANELS[2]
    person(mural, x - 0.6, False, [[(-0.1, -0.6), (0, -0.5)], [(0.2, -0.6), (0.3, -0.5)]])
    shoot = mural.brush(MALACHITE, (x + 0.35, GROUND_LINE))
    shoot.curve([(0, 0), (0.01, -0.14), (0, -0.28)], 0.02)
    for side, up in ((-1, -0.14), (1, -0.22)):
        shoot.line([(0, up), (0.07 * side, up - 0.05), (0.15 * side, up - 0.07)], 0.01, 0.06, 0.004)


def borders(mural: Mural, random: np.random.Generator) -> None:
    for colour, first in ((LAPIS, 0), (OCHRE, 1), (MALACHITE, 2), (GILT, 3)):
        band = mural.brush(colour)
        for left in np.arange(first, 60, 4) / 5:
            band.polygon([(left, 0.12), (left + 0.2, 0.12), (left + 0.1, 0.32)])
    mural.brush(OCHRE).box(0, GROUND_LINE, 12, GROUND_LINE + 0.07)
    frame = mural.brush(LAPIS)
    frame.box(0, 0.05, 12, 0.11)
    frame.box(0, GROUND_LINE + 0.11, 12, GROUND_LINE + 0.15)
    for x in (0.2, 4.05, 7.95, 11.8):
        motifs.write_glyphs(frame, random, (x * METRE, 0.8 * METRE), (x * METRE, 2.25 * METRE), 7,
                            0.085 * METRE)
    words = mural.brush(SOOT)
    motifs.write_glyphs(words, random, (0.2 * METRE, 0.5 * METRE), (11.8 * METRE, 0.5 * METRE), 66,
                        0.075 * METRE)


def wall() -> np.ndarray:
    noise = Noise(SHAPE[1], SHAPE[0], seed=71)
    mural = Mural(noise)
    borders(mural, noise.random)
    together(mural, noise.random)
    alone(mural)
    afterwards(mural)
    plaster = mural.finish()
    plaster.stain(PLASTER, 0.4 * smoothstep(0.6, 1.8, noise.fractal(90, 1.0)))
    y, x = np.indices(SHAPE) / METRE
    ragged = noise.fractal(160, 1.7)
    fallen = np.maximum(smoothstep(1.02, 1, np.hypot((x - 9.85) / 1.55, (y - 1.2) / 0.9)
                                   + 0.05 * ragged),
                        smoothstep(2.8, 2.82, y + 0.08 * ragged))
    bricks = blockwork(noise, [(1, 19)] * 13, (0.66, 0.52, 0.36), (0.42, 0.32, 0.22))
    plaster.colour = mix(plaster.colour, bricks.colour, fallen)
    plaster.height = (plaster.height + 12) * (1 - fallen) + 0.5 * bricks.height * fallen
    plaster.weather(0.6)
    plaster.crack(30, rarity=0.6)
    return shade(plaster.colour, plaster.height, light=(-0.25, -0.5, 0.8), reach=6)


def sand() -> np.ndarray:
    noise = Noise(512, 512, seed=72)
    rows = np.indices(noise.shape)[0]
    ripples = noise.warp(np.sin(2 * np.pi * 9 * rows / 512), 13, 300)
    height = 3.2 * ripples * smoothstep(-1.6, 0.8, noise.fractal(400, 2)) + 0.2 * noise.fractal(9)
    tone = 0.86 + 0.02 * noise.fractal(200) + 0.025 * noise.fractal(6, 0.3)
    return shrink(shade(tone[..., None] * np.ones(3), height, light=(0, -0.6, 0.8)))


if __name__ == "__main__":
    save_jpeg("dig_wall", shrink(np.repeat(np.repeat(wall(), 2, 0), 2, 1), 3), quality=66)
    save_jpeg("sand", sand(), quality=75)

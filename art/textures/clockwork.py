"""The puzzle's dial, hand and gear and the opening's pendulum, drawn at twice their final size."""

import numpy as np

from kit import motifs
from kit.carving import Stencil, band, depth_inside, emboss, on_dial, scroll, star
from kit.noise import Noise, blur, smoothstep
from kit.picture import Colour, cavity, gradient, mix, normals, save_png, shade, shrink
from kit.stonework import plain_stone

SIDE = 1024
MIDDLE = (SIDE / 2, SIDE / 2)

# What each metal looks like, from its darkest reflection to its brightest.
Palette = dict[float, Colour]
BRONZE: Palette = {0: (0.07, 0.04, 0.02), 0.35: (0.36, 0.21, 0.1), 0.7: (0.74, 0.49, 0.24),
                   1: (1, 0.88, 0.66)}
BRASS: Palette = {0: (0.1, 0.06, 0.02), 0.35: (0.47, 0.32, 0.1), 0.7: (0.85, 0.66, 0.28),
                  1: (1, 0.96, 0.76)}
GOLD: Palette = {0: (0.35, 0.17, 0.02), 0.35: (0.85, 0.56, 0.08), 0.7: (1, 0.82, 0.26),
                 1: (1, 0.99, 0.82)}
VERDIGRIS = (0.2, 0.36, 0.3)


def metal(noise: Noise, height: np.ndarray, palette: Palette, tarnish: float) -> np.ndarray:
    """Old metal that reflects a warm lamp above and a weak one below."""
    normal = normals(height + 0.13 * noise.fractal(60, 2.1))
    lamp, bounce = normal @ (-0.33, -0.55, 0.77), normal @ (0.5, 0.65, 0.57)
    shine = (0.1 + 0.52 * np.maximum(lamp, 0) ** 2 + 0.45 * smoothstep(0.88, 1, lamp)
             + 0.3 * smoothstep(0.8, 1, bounce))
    shine *= 1 + 0.06 * noise.fractal(160, 1.3) + 0.03 * noise.fractal(8, 0.5, 6)
    exposed = cavity(height, 8)
    colour = gradient(shine * (0.25 + 0.75 * exposed), palette)
    decay = 1.6 * (1 - exposed) + 0.3 * noise.fractal(130, 1.3)
    return mix(colour, VERDIGRIS, tarnish * smoothstep(0.35, 1.1, decay))


def save_cutout(name: str, colour: np.ndarray, alpha: np.ndarray) -> None:
    save_png(name, shrink(colour), shrink(alpha))


def write_numeral(stencil: Stencil, numeral: str) -> None:
    """Roman letters two units tall, with thick down-strokes and a serif on every end."""
    thick, thin = 0.34, 0.15
    strokes: dict[str, list[tuple[float, float, float]]] = {
        "I": [(0, 0, thick)],
        "V": [(-0.55, 0, thick), (0.55, 0.06, thin)],
        "X": [(-0.5, 0.5, thick), (0.5, -0.5, thin)],
    }
    widths = [0.74 if letter == "I" else 1.66 for letter in numeral]
    centres = np.cumsum(widths) - np.array(widths) / 2 - sum(widths) / 2
    for letter, centre in zip(numeral, centres):
        for top, foot, width in strokes[letter]:
            half = width / 2
            stencil.polygon([(centre + top - half, -1), (centre + top + half, -1),
                             (centre + foot + half, 1), (centre + foot - half, 1)])
            for x, y in ((centre + top, -1), (centre + foot, 1)):
                stencil.polygon([(x - 0.33, y), (x + 0.33, y), (x + 0.33, 0.9 * y),
                                 (x, 0.76 * y), (x - 0.33, 0.9 * y)])


def dial() -> None:
    noise = Noise(SIDE, SIDE, seed=51)
    y, x = np.indices(noise.shape) - (SIDE - 1) / 2
    radius = np.hypot(x, y)
    cut, noon, rays, beads = (Stencil(noise.shape) for _ in range(4))
    for hour, numeral in ((0, "XII"), (3, "III"), (6, "VI"), (9, "IX")):
        stencil = cut if hour else noon
        write_numeral(stencil.place(on_dial(hour / 12, 304) + MIDDLE, 52 if hour else 58), numeral)
    for hour in range(12):
        stencil = (cut if hour else noon).place(MIDDLE, 1, hour / 12)
        stencil.polygon([(-17, -422), (17, -422), (0, -382)])
        if hour % 3:
            stencil.polygon([(0, -358), (17, -322), (0, -256), (-17, -322)])
        rays.place(MIDDLE, 1, hour / 12).polygon([(-22, -70), (22, -70), (0, -196)])
        rays.curve([(20, -75), (36, -105), (31, -130), (42, -158)], 20, 2)
        for minute in range(1, 5):
            cut.place(MIDDLE, 1, (hour + minute / 5) / 12).line([(0, -412), (0, -394)], 4)
    for bead in on_dial(np.arange(72) / 72, 468):
        beads.place(MIDDLE, 1).disc(bead, 14)
    noon.place(on_dial(0, 468) + MIDDLE, 1).polygon(star(8, 42, 22))

    face = plain_stone(noise, (0.78, 0.7, 0.57))
    face.height = (9 * smoothstep(212, 226, radius) + 7 * band(radius, 208, 232)
                   - 4 * band(radius, 371, 379) + 0.6 * np.minimum(depth_inside(rays.mask()), 20)
                   - 0.8 * np.minimum(depth_inside(cut.mask()), 7)
                   + 26 * smoothstep(426, 440, radius))
    face.weather(0.75)
    face.crack(9, rarity=0.5)
    face.tint((1 - 0.68 * cut.mask()) * (1 - 0.22 * smoothstep(216, 208, radius)
                                         * (1 - rays.mask())))
    face.stain((0.36, 0.3, 0.22), 0.5 * smoothstep(340, 470, radius + 22 * noise.fractal(150)))

    rim = (14 * band(radius, 428, 454) + 14 * band(radius, 482, 508)
           + 11 * emboss(beads.mask(), 13))
    colour = mix(shade(face.colour, face.height, reach=14), metal(noise, rim, BRONZE, 0.5),
                 smoothstep(427, 430, radius))
    # A dark setting keeps the gold distinct from the pale stone.
    gilt = noon.mask()
    colour = mix(colour, (0.13, 0.07, 0.03), 0.9 * smoothstep(0.02, 0.3, blur(gilt, 6)))
    colour = mix(colour, metal(noise, 5 * emboss(gilt, 9), GOLD, 0), gilt)
    save_cutout("dial", colour, smoothstep(508, 505, radius))


def dial_hand() -> None:
    noise = Noise(SIDE, SIDE, seed=52)
    body, boss = Stencil(noise.shape), Stencil(noise.shape).place(MIDDLE, 1)
    for mirrored in (False, True):
        body.place(MIDDLE, 1, mirrored=mirrored)
        body.polygon([(0, 110), (13, 110), (24, 0), (13, -250), (0, -250)])
        body.polygon([(0, -392), (11, -338), (27, -296), (50, -258), (18, -266), (0, -236)])
        body.line(scroll(30, 1.4)[:, ::-1] * (1, -1) + (42, -196), 15, 11, 13)
        body.curve([(8, -104), (30, -132), (40, -156)], 20, 17, 3)
        body.curve([(0, 104), (36, 116), (52, 146), (38, 180)], 28, 24, 3)
    body.disc((0, 0), 62)
    body.disc((0, 140), 14)
    boss.disc((0, 0), 27)
    for rivet in on_dial(np.arange(10) / 10, 44):
        boss.disc(rivet, 8)
    shape = body.mask()
    height = (0.55 * np.minimum(depth_inside(shape), 20) + 2 * emboss(shape, 4)
              + 15 * emboss(boss.mask(), 26))
    # The hand turns, so its shadow is the same on every side.
    alpha = np.maximum(shape, 0.8 * smoothstep(0.01, 0.6, blur(shape, 8)))
    save_cutout("dial_hand", mix((0.04, 0.025, 0.015), metal(noise, height, BRONZE, 0.12), shape),
                alpha)


def gear() -> None:
    """Grey, for the game to give it a metal. It turns, so it is lit from straight ahead."""
    noise = Noise(512, 512, seed=54)
    body = Stencil(noise.shape).place((256, 256), 1)
    body.polygon(on_dial((np.arange(20)[:, None] + (-0.3, -0.16, 0.16, 0.3)).ravel() / 20,
                         np.tile((216, 252, 252, 216), 20)))
    body.disc((0, 0), 160, ink=0)
    for spoke in on_dial(np.arange(5) / 5, 170):
        body.line(np.array([(0, 0), spoke]), 56, 38)
    body.disc((0, 0), 62)
    body.polygon(star(2, 30, 30), ink=0)
    shape = body.mask()
    tone = (0.3 + 0.62 * emboss(shape, 12)) * (1 + 0.05 * noise.fractal(90, 1.6, finest=12))
    save_cutout("gear", np.round(tone * 24)[..., None] / 24 * np.ones(3), shape)


def pendulum_frame(shape: tuple[int, ...]) -> tuple[np.ndarray, np.ndarray]:
    """Masks of the rods, and of the ornaments that bind them."""
    rods, trim = Stencil(shape), Stencil(shape)
    for mirrored in (False, True):
        rods.place((256, 0), 1, mirrored=mirrored)
        trim.place((256, 0), 1, mirrored=mirrored)
        rods.line([(0, 60), (0, 1990)], 24)
        rods.line([(34, 300), (34, 1500)], 13)
        rods.line([(64, 300), (64, 1040)], 16)
        for y in (300, 670, 1040):
            trim.line([(0, y), (72, y)], 34)
            trim.polygon(star(4, 50, 24) + (0, y))
        trim.line(scroll(34, 1.4)[:, ::-1] * (1, -1) + (44, 246), 16, 10, 14)
        trim.curve([(4, 128), (22, 160), (26, 200)], 22, 18, 3)
        trim.curve([(10, 1530), (120, 1440), (140, 1340), (76, 1230), (84, 1140)], 22, 36, 18, 15)
        trim.line(scroll(36, 1.35)[:, ::-1] + (120, 1140), 15, 11, 16)
        trim.line(scroll(38, 1.3) * (1, -1) + (146, 1500), 18, 11, 15)
        trim.curve([(30, 1460), (74, 1410), (84, 1340)], 10, 26, 3)
        trim.line([(0, 1232), (74, 1232)], 20)
        trim.polygon([(0, 1976), (36, 1992), (0, 2044)])
    trim.ring((0, 38), 24, 20)
    trim.disc((0, 92), 24)
    trim.disc((0, 1500), 40)
    return rods.mask(), trim.mask()


def pendulum() -> None:
    noise = Noise(512, 2048, seed=53)
    centre = (256, 1750)
    y, x = np.indices(noise.shape) + 0.5
    radius = np.hypot(x - centre[0], y - centre[1])
    rods, trim = pendulum_frame(noise.shape)
    frame = np.maximum(8 * emboss(rods, 10), trim * 8 + 11 * emboss(trim, 14))

    engraving = Stencil(noise.shape)
    for sign in range(24):
        place = on_dial(sign / 24, 190) + centre
        motifs.write_glyph(engraving.place(place, 19, sign / 24), noise.random)
    lens = (20 + 62 * (1 - (radius / 244) ** 2) + 14 * band(radius, 218, 246)
            + 7 * band(radius, 148, 164) - 4 * emboss(engraving.mask(), 3))
    emblem = motifs.carve(motifs.rooster, noise.shape, (centre[0] + 6, centre[1]), 116)
    bob = smoothstep(246, 243, radius)
    colour = metal(noise, frame * (1 - bob) + (lens + emblem) * bob, BRASS, 0.15)
    recess = smoothstep(150, 146, radius) * smoothstep(1.5, 0.2, emblem)
    colour *= (1 - 0.42 * recess - 0.55 * engraving.mask())[..., None]
    save_cutout("pendulum", colour, np.max([rods, trim, bob], axis=0))


if __name__ == "__main__":
    dial()
    dial_hand()
    gear()
    pendulum()

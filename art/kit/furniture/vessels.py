"""Turned things: the painted urns and the carved fire bowl. Each wears a strip of picture that
repeats round it, and its profile says which row of the strip lies at each ring."""

from typing import Sequence

import numpy as np

from kit import mesh, motifs, paint, picture
from kit.carving import Stencil, band, emboss
from kit.furniture.finish import mapped, pictured, plain, top_lit, weathered
from kit.mesh import Object
from kit.noise import Noise, smoothstep

Ring = tuple[float, float, float]  # radius, height, row

CLAY, GLAZE = (1, 0.7, 0.46), (0.24, 0.19, 0.17)
STONE, BRONZE, CHAR = (0.82, 0.8, 0.73), (0.98, 0.77, 0.44), (0.2, 0.16, 0.13)
URN_STRIP, BOWL_STRIP = (384, 160), (512, 192)
OVERHEAD = np.array((0, 0, 1))


def _turned(profile: Sequence[Ring], sides: int, repeats: int, rows: int, crease: float) -> Object:
    turns = np.linspace(0, 1, sides + 1)
    angles = 2 * np.pi * (turns + 0.5 / repeats) - np.pi / 2
    shell = mesh.loft([[(radius * np.cos(angle), radius * np.sin(angle), z) for angle in angles]
                       for radius, z, _ in profile], closed=False)
    mapped(shell, [(turn * repeats, row / rows) for *_, row in profile for turn in turns])
    return plain(mesh.smooth(mesh.weld(shell), crease))


def _fitting(path: mesh.Points, radii: Sequence[float], sides: int, top: float,
             bottom: float) -> Object:
    """A handle, horn or log, coloured by the strip between two shares of its height."""
    uvs = [(side / sides * 0.3, down) for down in np.linspace(top, bottom, len(path))
           for side in range(sides)]
    return plain(mesh.smooth(mesh.weld(mapped(mesh.tube(path, radii, sides, caps=False), uvs))))


def _black_figure() -> np.ndarray:
    width = URN_STRIP[1]
    glaze, near, cut = (Stencil(URN_STRIP).place((width / 2, 200), 50) for _ in range(3))
    motifs.rooster(glaze, near, cut)
    glaze.place((0, 0), 1)
    for top, bottom in ((0, 22), (34, 78), (104, 108), (138, 142), (256, 262), (268, 288),
                        (350, 384)):
        glaze.box(0, top, width, bottom)
    for x in np.arange(0, width + 1, 20):
        glaze.line([(x, 80), (x, 94)], 8, 13)
        glaze.polygon([(x - 9, 352), (x, 294), (x + 9, 352)])
    motifs.key_pattern(glaze, (0, 113), width / 6, 7)
    noise = Noise(width, URN_STRIP[0], seed=24)
    painted = np.maximum(glaze.mask(), near.mask()) * (1 - cut.mask())
    painted *= smoothstep(-2.2, -1.4, noise.fractal(30, 1.0))
    return weathered(picture.mix(CLAY, GLAZE, painted), noise, (0.85, 0.95, 1.05))


def urns() -> Object:
    rows = URN_STRIP[0]
    amphora = _turned(((0.15, 0, 380), (0.09, 0.12, 352), (0.23, 0.52, 262), (0.27, 0.9, 142),
                       (0.21, 1.07, 104), (0.09, 1.17, 72), (0.15, 1.4, 24), (0, 1.3, 4)),
                      9, 3, rows, 80)
    handles = [_fitting([(side * 0.1, 0, 1.31), (side * 0.25, 0, 1.3), (side * 0.21, 0, 1.04)],
                        (0.03, 0.03, 0.03), 3, 0.1, 0.19) for side in (-1, 1)]
    jar = _turned(((0.12, 0, 352), (0.23, 0.24, 262), (0.26, 0.55, 142), (0.19, 0.7, 104),
                   (0.12, 0.75, 72), (0.17, 0.85, 24), (0, 0.76, 4)), 9, 3, rows, 80)
    pair = mesh.join([mesh.place(mesh.join([amphora, *handles]), (-0.3, -0.27, 0)),
                      mesh.place(jar, (0.28, -0.26, 0), (0, 0, -25))])
    return pictured(top_lit(paint.bake_occlusion(pair, 0.3, 0.6, ground=True), shadow=0.45),
                    _black_figure())


def _store_jar(profile: Sequence[Ring]) -> Object:
    return _turned(profile, 12, 4, URN_STRIP[0], 80)


def urn() -> Object:
    """One that stands alone, to be shot."""
    jar = _store_jar(((0.24, 0, 380), (0.2, 0.08, 352), (0.42, 0.45, 262), (0.48, 0.82, 142),
                      (0.38, 1.02, 104), (0.2, 1.12, 72), (0.28, 1.25, 24), (0, 1.15, 4)))
    return pictured(top_lit(jar, OVERHEAD, 0.5), _black_figure())


def broken_urn() -> Object:
    """Its foot, with a jagged edge, and sherds round that."""
    random = np.random.default_rng(3)
    foot = _store_jar(((0.24, 0, 380), (0.2, 0.08, 352), (0.3, 0.22, 300), (0, 0.06, 4)))
    points = mesh.positions(foot)
    points[:, 2] *= np.where(points[:, 2] > 0.2, random.uniform(0.5, 1.4, len(points)), 1)
    parts = [mesh.set_positions(foot, points)]
    for index in range(9):
        corners = np.array(((-0.13, -0.1, 0.01), (0.15, -0.06, 0.01), (0.02, 0.16, 0.07)))
        sherd = mapped(mesh.from_arrays(corners, [(0, 1, 2)]),
                       corners[:, :2] * (2, 0.8) + (0.5, random.uniform(0.3, 0.7)))
        mesh.place(sherd, (random.uniform(0.4, 0.9), 0, 0), (0, 0, 77 * index),
                   random.uniform(0.7, 1.3))
        parts.append(plain(mesh.place(sherd, turn=(0, 0, 40 * index))))
    return pictured(top_lit(mesh.join(parts), OVERHEAD, 0.5), picture.shrink(_black_figure()))


def _chasing() -> np.ndarray:
    """From the top: ashes, the bowl's lip, frieze and lobes, then the stone shaft and its foot."""
    width = BOWL_STRIP[1]
    down, across = np.indices(BOWL_STRIP)
    raised = Stencil(BOWL_STRIP)
    motifs.key_pattern(raised, (0, 84), width / 6, 7)
    motifs.write_glyphs(raised, np.random.default_rng(7), (width / 8, 448), (width * 7 / 8, 448),
                        4, 15)
    raised.place((0, 0), 1)
    for x in np.arange(width / 12, width, width / 6):
        raised.line([(x, 142), (x, 204)], 27, 25)
    height = 5 * emboss(raised.mask(), 7) + motifs.carve(motifs.bull_head, BOWL_STRIP,
                                                         (width / 2, 316), 52)
    height += 5 * band((across + 24) % width, 0, 48) * band(down, 258, 372) ** 0.3
    for top, bottom in ((58, 76), (116, 126), (222, 236), (238, 254), (374, 390), (414, 426)):
        height += 5 * band(down, top, bottom)
    noise = Noise(width, BOWL_STRIP[0], seed=25)
    patina = smoothstep(2, 0, height) * smoothstep(-1.5, 1, noise.fractal(60, 1.2))
    metal = picture.mix(BRONZE, (0.25, 0.42, 0.37), patina)
    ashes = np.multiply.outer(1 + 0.35 * noise.fractal(14, 1.0), CHAR)
    colour = picture.mix(picture.mix(ashes, metal, smoothstep(42, 60, down)), STONE, down > 237)
    colour = picture.mix(colour, colour * (0.6, 0.68, 0.52), smoothstep(400, 500, down))
    return weathered(picture.shade(colour, height, (0, -0.7, 0.7)), noise, (0.8, 0.85, 0.78))


def beacon() -> Object:
    rows = BOWL_STRIP[0]
    foot = _turned(((0.5, -0.4, 510), (0.5, 0, 470), (0.5, 0.16, 424), (0.35, 0.2, 396),
                    (0.26, 0.29, 372), (0.23, 0.68, 258), (0.32, 0.77, 240), (0.15, 0.8, 238)),
                   8, 4, rows, 30)
    bowl = _turned(((0.2, 0.77, 232), (0.45, 0.85, 180), (0.57, 1, 124), (0.58, 1.11, 76),
                    (0.63, 1.16, 62), (0.52, 1.15, 46), (0, 1.04, 4)), 16, 8, rows, 60)
    horns = [mesh.place(_fitting([(0.53, 0, 1.04), (0.72, 0, 1.17), (0.7, 0, 1.4)],
                                 (0.07, 0.05, 0), 4, 0.135, 0.125), turn=(0, 0, 45 + 90 * index))
             for index in range(4)]
    logs = [mesh.place(_fitting([(0.42, 0, 1.08), (0.04, 0.07, 1.38), (0.01, 0.08, 1.39)],
                                (0.07, 0.055, 0), 4, 0.08, 0.01), turn=(0, 0, 72 * index))
            for index in range(5)]
    whole = paint.bake_occlusion(mesh.join([foot, bowl, *horns, *logs]), 0.3, 0.5, inset=0.03)
    return pictured(top_lit(whole, OVERHEAD, 0.6), _chasing())

"""Dungeon Revival's ground: each theme's floor (2 x 2 cells) and surroundings, and ice."""

import numpy as np

from kit.carving import Stencil, on_dial, star
from kit.noise import Noise, blur, smoothstep
from kit.picture import mix, save_jpeg
from kit.toybox.colour import rgb

SIDE = 256
CELL = SIDE // 2
Y, X = np.indices((SIDE, SIDE)) + 0.5
CHEQUER = (X // CELL + Y // CELL) % 2
CELL_MIDDLES = [(x, y) for x in (CELL / 2, 1.5 * CELL) for y in (CELL / 2, 1.5 * CELL)]


def inside_tile(size: int, corner: float) -> np.ndarray:
    """How many pixels each point lies inside its square tile, whose corners are rounded."""
    across, down = (np.maximum(abs(axis % size - size / 2) - size / 2 + corner, 0)
                    for axis in (X, Y))
    return corner - np.hypot(across, down)


def paving(light: int, dark: int, joint: int, noise: Noise) -> np.ndarray:
    """A soft chequer of bevelled slabs, one to a cell."""
    depth = inside_tile(CELL, 12)
    colour = mix(rgb(light), rgb(dark), CHEQUER) * (1 + 0.008 * noise.fractal(70))[..., None]
    colour = mix(colour, (1, 1, 1), 0.3 * smoothstep(9, 4, depth))
    return mix(colour, rgb(joint), smoothstep(3.5, 0.5, depth))


def scattered(noise: Noise, count: int, outline: np.ndarray) -> np.ndarray:
    """A tiling mask of small copies of an outline."""
    stencil = Stencil((SIDE, SIDE))
    for x, y, scale in noise.random.uniform((0, 0, 0.7), (SIDE, SIDE, 1.2), (count, 3)):
        for right, down in np.ndindex(3, 3):
            stencil.place((x + (right - 1) * SIDE, y + (down - 1) * SIDE), scale).polygon(outline)
    return stencil.mask()


def garden_floor(noise: Noise) -> np.ndarray:
    slabs = paving(0xEEE4C8, 0xE0D5B4, 0xB9BC8C, noise)
    quarters = smoothstep(2, 0, inside_tile(CELL // 2, 6)) * smoothstep(3, 8, inside_tile(CELL, 12))
    return mix(slabs, rgb(0xC8BC98), 0.4 * quarters * CHEQUER)


def frost_floor(noise: Noise) -> np.ndarray:
    flakes = Stencil((SIDE, SIDE))
    for middle in CELL_MIDDLES[1:3]:
        for arm in range(6):
            flakes.place(middle, 30, arm / 6).line([(0, 0), (0, -1)], 0.12)
            flakes.line([(-0.22, -0.8), (0, -0.58), (0.22, -0.8)], 0.1)
    return mix(paving(0xECEEF6, 0xDCE0EF, 0xBEC6E0, noise), rgb(0xECEEF6), 0.8 * flakes.mask())


def dunes_floor(noise: Noise) -> np.ndarray:
    slabs = paving(0xF2E4C2, 0xE8D5AA, 0xD0B686, noise)
    from_corner = sum(abs((axis + CELL / 2) % CELL - CELL / 2) for axis in (X, Y))
    slabs = mix(slabs, rgb(0xD0B686), smoothstep(16, 14, from_corner))
    return mix(slabs, rgb(0x92CFC4), smoothstep(12.5, 11, from_corner))


def garden_outside(noise: Noise) -> np.ndarray:
    lawn = mix(rgb(0x74BE4A), rgb(0x86CC54), smoothstep(-0.4, 0.4, np.sin(X / SIDE * 2 * np.pi)))
    lawn *= (1 + 0.015 * noise.fractal(40, 1))[..., None]
    tuft = np.array([(-3, 3), (-5, -3), (-1.5, 1), (0, -5), (1.5, 1), (5, -3), (3, 3)])
    lawn = mix(lawn, rgb(0x58A63E), 0.6 * scattered(noise, 45, tuft))
    return mix(lawn, rgb(0xFFFBE8), scattered(noise, 12, star(5, 3.6, 2.2)))


def frost_outside(noise: Noise) -> np.ndarray:
    drifts = noise.fractal(130, 2.2, stretch=1.6)
    slope = drifts - np.roll(drifts, 5, axis=0)
    snow = mix(rgb(0xD6E4F6), rgb(0xF2F7FD), 0.6 + 0.22 * slope / slope.std())
    return mix(snow, (1, 1, 1), scattered(noise, 30, star(4, 3.5, 1)))


def dunes_outside(noise: Noise) -> np.ndarray:
    wave = 2 * np.pi * (6 * Y + X) / SIDE + 1.3 * noise.fractal(130, 3)
    sand = mix(rgb(0xE4B870), rgb(0xF2CE88), 0.5 + 0.4 * np.sin(wave + 0.6 * np.sin(wave)))
    return mix(sand, rgb(0xC8985C), 0.6 * scattered(noise, 18, on_dial(np.arange(6) / 6, 2)))


def ice(noise: Noise) -> np.ndarray:
    """Saturated and streaked with glints, where the frost floor is pale and matt."""
    depth = inside_tile(CELL, 10)[:CELL, :CELL]
    diagonal = (X + Y)[:CELL, :CELL] / (2 * CELL)
    colour = mix(rgb(0x96E8F8), rgb(0x58C8EE), diagonal)
    colour = mix(colour, rgb(0xD8F8FF), 0.4 * blur(smoothstep(1, 0, noise.cells(6)[1]), 0.5))
    for middle, width in ((0.3, 0.045), (0.39, 0.014), (0.72, 0.02)):
        glint = smoothstep(width + 0.006, width, abs(diagonal - middle)) * smoothstep(7, 10, depth)
        colour = mix(colour, (1, 1, 1), 0.6 * glint)
    return mix(colour, rgb(0xDCF8FF), smoothstep(4, 1, depth))


def main() -> None:
    for seed, paint in enumerate((garden_floor, frost_floor, dunes_floor, garden_outside,
                                  frost_outside, dunes_outside)):
        save_jpeg(paint.__name__, paint(Noise(SIDE, SIDE, seed)), quality=92)
    save_jpeg("ice", ice(Noise(CELL, CELL, 1)), quality=92)


if __name__ == "__main__":
    main()

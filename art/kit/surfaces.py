"""Materials with a texture embedded in the model. Each is pale and tiles; paint gives the hue."""

import bpy
import numpy as np
from scipy.ndimage import gaussian_filter

from kit import paint, picture
from kit.noise import Noise, smoothstep

SIZE = 512
GRAIN_SIZE = 256
COURSES = 6


def blotches(length: float, width: float, seed: int) -> np.ndarray:
    """Tiling noise of unit spread, drawn out to so many pixels each way."""
    white = np.random.default_rng(seed).normal(size=(GRAIN_SIZE, GRAIN_SIZE))
    blurred = gaussian_filter(white, (width, length), mode="wrap")
    return blurred / blurred.std()


def grained(name: str, shade: np.ndarray, roughness: float = 0.9,
            metallic: float = 0.0) -> paint.Material:
    """A material whose vertex colours are multiplied by the linear grey picture `shade`."""
    return _material(name, np.clip(shade, 0, 1) ** (1 / 2.2), roughness, metallic)


def granite(pixels: int) -> paint.Material:
    """Fractured rock, crusted with lichen."""
    noise = Noise(SIZE, SIZE, seed=11)
    slab, border = noise.cells(16)
    level = noise.warp(noise.random.normal(size=16)[slab], 4, 90)
    cracks = smoothstep(2.2, 0, noise.warp(border, 4, 90)) * smoothstep(-0.2, 1, noise.fractal(200))
    height = noise.fractal(200, 2.0, stretch=1.3) * 5 + level * 1.6 - cracks * 4
    tone = 0.84 + 0.035 * noise.fractal(8, 0.5) + 0.04 * noise.fractal(200)
    lichen = smoothstep(1.1, 1.4, noise.fractal(50, 1.2))
    colour = picture.mix(tone[..., None], (1, 1, 0.9), lichen * 0.7)
    return _material("granite", picture.shrink(picture.shade(colour, height), SIZE // pixels))


def ashlar(pixels: int = SIZE) -> paint.Material:
    """Courses of great squared blocks, chipped and streaked by rain."""
    noise = Noise(SIZE, SIZE, seed=12)
    rows, columns = np.indices(noise.shape) / SIZE
    course = (rows * COURSES).astype(int)
    along = (columns * 3 + course * 0.5 + noise.random.uniform(-0.1, 0.1, COURSES)[course]) % 3
    joint = np.minimum(_from_whole(rows * COURSES) / COURSES, _from_whole(along) / 3) * SIZE
    tint = noise.random.normal(0, 0.035, (COURSES, 3))[course, along.astype(int)]
    return _material("ashlar", picture.shrink(_dressed(noise, joint, tint), SIZE // pixels))


def drums() -> paint.Material:
    """The same stone with level joints only, for columns and beams."""
    noise = Noise(SIZE, SIZE, seed=13)
    rows = np.indices(noise.shape)[0] / SIZE * 3
    tint = noise.random.normal(0, 0.025, 3)[rows.astype(int)]
    return _material("drums", _dressed(noise, _from_whole(rows) * SIZE / 3, tint))


def flowstone() -> paint.Material:
    """Limestone that water has run down, leaving ribs and thin ledges."""
    noise = Noise(SIZE, SIZE, seed=15)
    ribs = np.abs(noise.warp(noise.fractal(120, 2.2, stretch=0.25), 4, 120))
    ledges = noise.warp(noise.fractal(70, 1.6, stretch=4), 5, 60)
    height = 7 * np.sqrt(ribs + 0.03) + 2.2 * ledges + 0.5 * noise.fractal(20, 1.0)
    tone = 0.88 + 0.05 * noise.fractal(50, 1.2, stretch=0.15) + 0.025 * noise.fractal(8, 0.5)
    colour = picture.shade(tone[..., None] * np.ones(3), height, light=(0, -0.6, 0.8))
    return _material("flowstone", picture.shrink(colour))


def wood() -> paint.Material:
    """Weathered wood, its fibres running along U."""
    noise = Noise(SIZE, SIZE, seed=14)
    fibres = noise.warp(noise.fractal(36, 1.2, stretch=12), 2.5, 200)
    tone = 0.86 + 0.06 * fibres + 0.04 * noise.fractal(120) - 0.3 * smoothstep(-0.9, -1.9, fibres)
    return _material("wood", picture.shrink(tone))


def _from_whole(value: np.ndarray) -> np.ndarray:
    return np.abs(value - np.round(value))


def _dressed(noise: Noise, joint: np.ndarray, tint: np.ndarray) -> np.ndarray:
    """Worn limestone, given each pixel's distance from a joint and its block's tint."""
    chips = np.maximum(noise.fractal(50, 1.4) - 0.3, 0) * 3.5
    face = smoothstep(0, 3, joint - chips)
    pits = smoothstep(1.5, 2.4, noise.fractal(24, 1.0))
    cracks = smoothstep(1.3, 0, noise.warp(noise.cells(9)[1], 4, 70))
    cracks *= smoothstep(0.2, 1, noise.fractal(250))
    height = face * 2.6 - pits - cracks * 2 + noise.fractal(70, 1.5) * 0.8
    streaks = smoothstep(0, 2, noise.fractal(50, 1.3, stretch=0.12))
    tone = 0.9 + tint + 0.03 * noise.fractal(140, 1.1) - 0.15 * streaks - 0.12 * (1 - face)
    moss = smoothstep(0.8, 2, noise.fractal(130, 1.1) + 0.9 * smoothstep(9, 0, joint))
    colour = picture.mix(tone[..., None], (0.55, 0.62, 0.47), moss * 0.65)
    return picture.shade(colour, height, light=(0, -0.6, 0.8), reach=6)


def _material(name: str, colour: np.ndarray, roughness: float = 1.0,
              metallic: float = 0.0) -> paint.Material:
    path = f"{bpy.app.tempdir}{name}.jpg"
    picture.to_image(colour).convert("RGB").save(path, quality=85, optimize=True)
    return paint.material(name, roughness, metallic, texture=path)

"""Four patches of glowing moss, grey for the game to tint, drawn at twice their final size."""

import numpy as np

from kit.carving import Stencil, on_dial
from kit.noise import Noise, blur, smoothstep
from kit.picture import atlas, save_png, shrink

SIDE = 512


def colony(noise: Noise, spread: tuple[float, float]) -> np.ndarray:
    """How thickly moss grows at each point: above 0 inside the patch, about 1 at its heart."""
    y, x = np.indices(noise.shape) - SIDE / 2
    radius = noise.warp(np.hypot(x / spread[0], (y + 25) / spread[1]), 24, 220)
    return (1 - radius + 0.2 * noise.fractal(110, 1.45)
            - smoothstep(190, 250, np.maximum(abs(x), abs(y))))


def scatter(noise: Noise, likelihood: np.ndarray, count: int) -> np.ndarray:
    """Points (x, y), thickest where the likelihood is highest."""
    chosen = noise.random.choice(likelihood.size, count, p=likelihood.ravel() / likelihood.sum())
    return np.stack([chosen % SIDE, chosen // SIDE], axis=-1)


def strands(noise: Noise, growth: np.ndarray) -> np.ndarray:
    """Beaded threads that hang from the patch, and finer runners that creep out all round."""
    stencil, random = Stencil(noise.shape), noise.random
    rim = smoothstep(0.15, 0, abs(growth - 0.1))
    for index, root in enumerate(scatter(noise, rim, 130)):
        hangs = index % 2 == 0
        outwards = np.arctan2(root[0] - SIDE / 2, SIDE / 2 - root[1]) / (2 * np.pi)
        steps = random.integers(8, 30 if hangs else 14)
        wander = random.normal(0, 0.04 if hangs else 0.12, steps)
        path = root + np.cumsum(on_dial((0.5 if hangs else outwards) + wander, 4), axis=0)
        stencil.line(path, 3.2, 1.2, ink=0.7)
        for bead in path[random.uniform(size=steps) < 0.25]:
            stencil.disc(bead, random.uniform(1.2, 2.4))
    return stencil.mask()


def fronds(noise: Noise, growth: np.ndarray) -> np.ndarray:
    """The tiny stars of leaves that a moss cushion is made of."""
    stencil, random = Stencil(noise.shape), noise.random
    for centre in scatter(noise, smoothstep(-0.3, 0.35, growth) ** 2, 2600):
        stencil.place(centre, random.uniform(2.5, 6), random.uniform())
        ink = random.uniform(0.35, 1)
        for tip in on_dial(np.arange(5) / 5, 1):
            stencil.line([(0, 0), tip], 0.4, 0.15, ink=ink)
    return stencil.mask()


def patch(seed: int, spread: tuple[float, float]) -> np.ndarray:
    noise = Noise(SIDE, SIDE, seed)
    growth = colony(noise, spread)
    leaves, threads = fronds(noise, growth), strands(noise, growth)
    cushions = blur(noise.warp(np.minimum(noise.cells(330)[1] / 11, 1), 3, 30), 1.5)
    mat = smoothstep(0.05, 0.25, growth + 0.07 * noise.fractal(12, 0.6) + 0.2 * (cushions - 0.5))

    spores = Stencil(noise.shape)
    for centre in scatter(noise, smoothstep(-0.45, 0.3, growth) ** 2, 190):
        spores.disc(centre, noise.random.uniform(0.9, 2.3))
    specks = spores.mask()

    brightness = (0.1 + 0.3 * leaves + 0.1 * noise.fractal(120, 2) * mat
                  + (0.12 + 0.4 * cushions) * smoothstep(-0.1, 0.7, growth))
    brightness = np.maximum(brightness, 0.6 * threads * (1 - mat)) + 1.5 * blur(specks, 4)
    solid = np.max([mat, smoothstep(0, 0.6, leaves), threads, specks], axis=0)
    grey = np.maximum(np.clip(0.12 + 1.05 * brightness, 0, 1), specks) * solid + 0.6 * (1 - solid)
    alpha = solid + (1 - solid) * 0.3 * blur(solid, 12)
    from_centre = abs(np.indices(noise.shape) - (SIDE - 1) / 2).max(axis=0)
    return shrink(np.dstack([grey, grey, grey, alpha * smoothstep(250, 226, from_centre)]))


if __name__ == "__main__":
    sheet = atlas([patch(31, (185, 150)), patch(32, (205, 105)),
                   patch(33, (125, 175)), patch(34, (165, 135))], columns=2)
    save_png("moss", sheet[..., :3], sheet[..., 3])

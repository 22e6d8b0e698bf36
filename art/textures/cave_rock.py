"""The cave's rock, about 5 m across: beds of limestone, broken by joints."""

import numpy as np

from kit.noise import Noise, blur, smoothstep
from kit.picture import save_jpeg, shade, shrink

SIDE = 1024
BEDS = 15


def cave_rock() -> np.ndarray:
    noise = Noise(SIDE, SIDE, seed=41)
    rows, columns = np.indices(noise.shape)
    floors = np.cumsum([0, *noise.random.uniform(0.35, 1.65, BEDS)])
    depth = (rows + 13 * noise.fractal(420, 2.1, 2) + 2 * noise.fractal(50, 1.4, 2)) % SIDE
    place = np.interp(depth, floors / floors[-1] * SIDE, range(BEDS + 1))
    bed, within = place.astype(int) % BEDS, place % 1
    # Each bed breaks along joints of its own, and each block stands out or sinks as one.
    block, border = noise.cells(34)
    shifted = (rows, (columns + noise.random.integers(SIDE, size=BEDS)[bed]) % SIDE)
    proud = noise.warp(noise.random.normal(size=34)[block], 3, 70)[shifted]
    parted = smoothstep(-1.0, 0.5, noise.fractal(260, 1.8, 2))
    seams = smoothstep(0.09, 0, np.minimum(within, 1 - within)) * parted
    cracks = smoothstep(2.6, 0.3, noise.warp(border, 4, 80))
    cracks *= smoothstep(-0.3, 1, noise.fractal(200))
    height = (blur(2.6 * proud + 7 * within * parted, 1.2) - 3 * seams - 4 * cracks
              + 3 * noise.fractal(150, 1.75, 1.8) + 0.6 * noise.fractal(22, 1.3, 7))
    tone = 0.6 + 0.014 * proud + 0.022 * noise.fractal(10, 0.5) + 0.02 * noise.fractal(90, 1.2, 4)
    rust = 1 + 0.25 * noise.fractal(120, 1.3, 4)
    colour = tone[..., None] * (1 + rust[..., None] * np.array([0.04, 0, -0.055]))
    picture = shrink(shade(colour, height))
    # Broad blotches are what the eye would see repeating.
    picture /= blur(picture.mean(axis=-1), 26)[..., None]
    return picture * 0.5 / picture.mean()


if __name__ == "__main__":
    save_jpeg("cave_rock", cave_rock())

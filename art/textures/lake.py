"""The frozen lake: dark ice with pale cracks, trapped bubbles and a dusting of frost."""

import numpy as np

from kit.noise import Noise, blur, smoothstep
from kit.picture import gradient, mix, save_jpeg, shrink

PALE = (0.7, 0.79, 0.85)


def lake() -> np.ndarray:
    noise = Noise(768, 768, seed=31)
    plate, border = noise.cells(11)
    depth = 0.6 * noise.fractal(260, 1.7) + 0.3 * noise.random.normal(size=11)[plate]
    ice = gradient(blur(depth, 2), {-2: (0.13, 0.19, 0.26), 2: (0.24, 0.32, 0.39)})
    cracks = smoothstep(2.6, 0.4, noise.warp(noise.warp(border, 3, 160), 0.9, 24))
    cracks *= 0.15 + 0.85 * smoothstep(-1.3, 0.8, noise.fractal(240))
    hairs = smoothstep(1.6, 0, noise.warp(noise.cells(60)[1], 1.6, 50))
    hairs *= smoothstep(-0.4, 1.2, noise.fractal(170))
    # A crack is a sheet that goes down into the ice, so it shows as a veil to one side.
    veil = np.sum([np.roll(cracks, (step, step // 2), (0, 1)) * (1 - step / 18)
                   for step in range(18)], axis=0)
    ice = mix(ice, (0.4, 0.55, 0.65), 0.13 * blur(veil, 1.5))
    bubbles = smoothstep(2.3, 3.2, noise.fractal(12, 1, finest=7))
    bubbles *= smoothstep(0, 1.2, noise.fractal(150))
    frost = smoothstep(0.2, 2.6, noise.fractal(110, 1.0, stretch=3))
    return shrink(mix(ice, PALE, 0.8 * cracks + 0.45 * hairs + 0.5 * bubbles + 0.13 * frost), 3)


if __name__ == "__main__":
    save_jpeg("lake", lake())

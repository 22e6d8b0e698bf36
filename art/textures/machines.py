"""What flows in the labyrinth: the net of light on water, molten stone, and a belt's plates."""

import numpy as np

from kit.noise import Noise, blur, smoothstep
from kit.picture import gradient, mix, save_jpeg, shade, shrink


def ripples() -> np.ndarray:
    """Grey on black, to be added."""
    noise = Noise(1024, 1024, seed=41)
    net = np.zeros(noise.shape)
    for count, width, gain in ((46, 5, 1.0), (130, 3, 0.4)):
        border = noise.warp(noise.warp(noise.cells(count)[1], 22, 260), 5, 70)
        net += gain * np.exp(-blur(border, 1.5) / width) * (0.9 + 0.3 * noise.fractal(260))
    return shrink(np.repeat(np.clip(1.3 * net, 0, 1)[..., None], 3, axis=2))


def melt() -> np.ndarray:
    """Plates of crust, adrift on what is under them."""
    noise = Noise(768, 768, seed=42)
    border = noise.warp(noise.warp(noise.cells(34)[1], 12, 170), 2.5, 30)
    width = 11 * np.exp(0.75 * noise.fractal(260, 1.8))
    hairs = smoothstep(3, 0, noise.warp(noise.cells(190)[1], 3, 40))
    heat = np.exp(-border / width) + 0.2 * hairs + 0.05 * noise.fractal(26, 1.1)
    return shrink(gradient(heat, {0: (0.1, 0.035, 0.03), 0.18: (0.3, 0.05, 0.02),
                                  0.42: (0.82, 0.17, 0.02), 0.7: (1, 0.5, 0.06),
                                  1.05: (1, 0.86, 0.4)}))


def belt() -> np.ndarray:
    """Four riveted plates, each with a chevron that points up the picture."""
    noise = Noise(512, 512, seed=43)
    down, across = np.indices(noise.shape)
    along, aside = down % 128, np.abs(across - 256)
    plate = smoothstep(2, 9, np.minimum(along, 127 - along)) * smoothstep(228, 220, aside)
    chevron = smoothstep(13, 9, np.abs(along - 34 - 0.5 * aside)) * smoothstep(126, 120, aside)
    rivets = smoothstep(10, 4, np.hypot(aside - 186, np.abs(along - 64) - 28))
    links = smoothstep(232, 238, aside) * smoothstep(30, 22, np.abs(down % 64 - 32))
    iron = mix((0.46, 0.45, 0.46), (0.45, 0.27, 0.17), smoothstep(-0.3, 1.8, noise.fractal(90)))
    colour = mix(iron, (0.95, 0.7, 0.32), chevron) * (0.2 + 0.8 * (plate + links))[..., None]
    colour *= (1 + 0.07 * noise.fractal(24, 1.0, stretch=0.1))[..., None]
    return shrink(shade(colour, 4 * (plate + links) + 3 * chevron + 5 * rivets))


if __name__ == "__main__":
    for picture in (ripples, melt, belt):
        save_jpeg(picture.__name__, picture(), 80)

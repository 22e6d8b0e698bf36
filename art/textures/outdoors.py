"""Grey detail for the island's ground, water and sky. The game supplies the colour."""

import numpy as np

from kit.carving import Stencil, emboss, on_dial
from kit.noise import Noise, blur, smoothstep
from kit.picture import mix, save_jpeg, shade, shrink


def levelled(picture: np.ndarray, deviation: float) -> np.ndarray:
    """The picture with the given contrast about a mean of one half, its extremes eased in."""
    spread = (picture - picture.mean(axis=(0, 1))) / picture.std() * deviation
    eased = 0.5 * np.tanh(2 * spread)
    return 0.5 + eased - eased.mean(axis=(0, 1))


def wrapped_places(point: np.ndarray, side: int, margin: float) -> list[np.ndarray]:
    """The point, and its copies across whichever edges of the tile it lies near."""
    copies = [point + (across, down) for across in (-side, 0, side) for down in (-side, 0, side)]
    return [copy for copy in copies if -margin < copy.min() and copy.max() < side + margin]


def stalks(noise: Noise, tufts: int, each: int, length: float, width: float) -> np.ndarray:
    """Fans of blades of random brightness; neighbouring fans lie roughly the same way."""
    side, random = noise.shape[0], noise.random
    lie = 0.3 * noise.fractal(200, 2.5)
    stencil = Stencil(noise.shape)
    for root in random.uniform(0, side, (tufts, 2)):
        heading, brightness = lie[int(root[1]), int(root[0])], random.uniform(0.5, 1)
        for _ in range(each):
            turns, reach = heading + random.normal(0, 0.07), length * random.uniform(0.5, 1.2)
            blade = on_dial(turns + np.array([0, 0, random.normal(0, 0.04)]),
                            np.array([0, 0.55, 1]) * reach) + random.normal(0, 4, 2)
            ink = brightness * random.uniform(0.6, 1)
            for place in wrapped_places(root, side, 2 * length):
                stencil.place(place, 1).line(blade, width, width, width / 3, ink=ink)
    return stencil.mask()


def pebbles(noise: Noise, count: int) -> np.ndarray:
    side, random = noise.shape[0], noise.random
    stencil = Stencil(noise.shape)
    for centre in random.uniform(0, side, (count, 2)):
        outline = on_dial(np.arange(6) / 6, random.uniform(0.7, 1.2, 6)) * (1, 0.75)
        size, turns = 2.5 + 11 * random.uniform() ** 4, random.uniform()
        for place in wrapped_places(centre, side, 20):
            stencil.place(place, size, turns).polygon(outline)
    return stencil.mask()


def ground() -> np.ndarray:
    noise = Noise(1024, 1024, seed=21)
    soil = 0.36 + 0.06 * noise.fractal(14, 0.5) + 0.03 * noise.fractal(90)
    colour = soil[..., None] * (1.02, 1.0, 0.97)
    height = 2.2 * noise.fractal(130, 1.8)
    stones = pebbles(noise, 1100)
    colour = mix(colour, (0.6, 0.6, 0.6), stones * (0.8 + 0.2 * noise.fractal(40)))
    height += 5 * emboss(stones, 6)

    needles = stalks(noise, 2200, 2, 15, 1.5)
    colour = mix(colour, (0.6, 0.58, 0.55), needles)
    turf = smoothstep(-1.0, 0.2, noise.fractal(130, 1.6))
    for tufts, cover in ((1500, turf * (1 - stones)), (450, 0.35 + 0.65 * turf)):
        grass = stalks(noise, tufts, 9, 34, 2.3)
        blades = smoothstep(0, 0.3, grass) * cover
        colour = mix(colour, (0.22 + 0.6 * grass)[..., None] * (1.0, 1.0, 0.96), blades)
        height += 2.2 * blur(grass * cover, 0.8)

    picture = shrink(shade(colour, height, reach=6))
    # Broad blotches are what the eye would see repeating.
    picture /= blur(picture.mean(axis=-1), 22)[..., None]
    return levelled(picture, 0.085)


def water() -> np.ndarray:
    noise = Noise(256, 256, seed=22)
    # Folding smooth noise about zero gives the sharp crests and round troughs of ripples.
    crests = np.sum([-np.hypot(noise.fractal(size, 2, 2.6, size / 2.5), 0.25) * size ** 0.8
                     for size in (52, 26, 12)], axis=0)
    return levelled(noise.warp(crests, 1.5, 50), 0.17)


def clouds() -> np.ndarray:
    noise = Noise(512, 512, seed=23)
    banks = noise.fractal(260, 2.1, 1.6, finest=8)
    streaks = noise.warp(noise.fractal(70, 1.8, 4.0, finest=5), 3, 200)
    wisps = noise.fractal(26, 1.6, 2.0, finest=5)
    return levelled(banks + 0.62 * streaks + 0.13 * wisps, 0.2)


if __name__ == "__main__":
    save_jpeg("ground", ground())
    save_jpeg("water", water())
    save_jpeg("clouds", clouds(), quality=95)

"""Pictures of coursed stone and its weathering. Lengths are pixels, about 3 mm each."""

from dataclasses import dataclass
from typing import Sequence

import numpy as np

from kit.noise import Noise, blur, smoothstep
from kit.picture import UPPER_LEFT, Colour, gradient, mix, shade, shrink


@dataclass
class Stonework:
    """A surface being built up: its colour and its height."""

    noise: Noise
    colour: np.ndarray
    height: np.ndarray

    def stain(self, colour: Colour, amount: np.ndarray) -> None:
        self.colour = mix(self.colour, colour, amount)

    def tint(self, gain: np.ndarray) -> None:
        self.colour = self.colour * gain[..., None]

    def weather(self, roughness: float = 1.0) -> None:
        """Adds mottling, flaked layers and pits."""
        fractal = self.noise.fractal
        flaked = smoothstep(0.9, 1.05, fractal(150, 1.55))
        pits = smoothstep(2.4, 3.2, fractal(22, 1.1) + 0.45 * fractal(200))
        self.height = self.height + roughness * (
            0.55 * fractal(110, 1.8) + 0.11 * fractal(12, 0.8) - 0.9 * flaked - 1.6 * pits)
        self.tint(1 + 0.026 * fractal(170, 1.2) + 0.018 * fractal(8, 0.4)
                  - 0.035 * flaked - 0.14 * pits * roughness)

    def crack(self, pieces: int, rarity: float) -> None:
        """Opens stretches of the borders between random pieces; a `rarity` of 0 opens half."""
        border = self.noise.warp(self.noise.cells(pieces)[1], 4, 70)
        opening = smoothstep(rarity, rarity + 0.8, self.noise.fractal(260, 2.5))
        cracks = smoothstep(1.8, 0.3, border) * opening
        self.height = self.height - 2.2 * cracks
        self.tint(1 - 0.2 * cracks)

    def grow_moss(self, amount: float) -> None:
        """Fills hollows with dull moss; an `amount` of 0 leaves a trace, 1 a good deal."""
        fractal = self.noise.fractal
        hollow = np.clip(blur(self.height, 9) - self.height, -1, 3) / 3
        damp = 0.5 * fractal(190, 1.6) + 1.3 * blur(hollow, 2) + 0.25 * fractal(10, 0.6) + amount
        self.stain((0.55, 0.6, 0.42), 0.4 * smoothstep(0.7, 1.7, blur(damp, 5)))
        moss, tufts = smoothstep(1.65, 1.95, damp), fractal(12, 0.8)
        self.stain(gradient(tufts, {-2: (0.2, 0.3, 0.13), 2: (0.46, 0.57, 0.27)}), moss)
        self.height = self.height + moss * (2 + 0.4 * tufts)

    def bake(self, light: Colour = UPPER_LEFT, reach: int = 10) -> np.ndarray:
        """The lit picture, at half the working size."""
        return shrink(shade(self.colour, self.height, light, reach))


def plain_stone(noise: Noise, colour: Colour) -> Stonework:
    return Stonework(noise, np.full((*noise.shape, 3), colour), np.zeros(noise.shape))


def lay_courses(noise: Noise, courses: Sequence[tuple[float, int]]) -> tuple[np.ndarray, ...]:
    """Divides a tile into rows, each given as (relative height, number of blocks).

    Returns each pixel's block number and its distances from the block's sides and beds.
    """
    rows, columns = noise.shape
    y, x = np.indices(noise.shape) + 0.5
    beds = np.append(0, np.cumsum([height for height, _ in courses]))
    beds = beds * rows / beds[-1]
    number, from_side, from_bed = np.zeros(noise.shape, int), x.copy(), y.copy()
    for row, (_, count) in enumerate(courses):
        here = (y >= beds[row]) & (y < beds[row + 1])
        joints = (np.arange(count) + noise.random.uniform(-0.17, 0.17, count)) * columns / count
        along = (x[here] - joints[0] + (0.2 + row % 2 / 2) * columns / count) % columns
        joints = np.append(joints - joints[0], columns)
        block = np.searchsorted(joints, along, side="right") - 1
        number[here] = number.max() + 1 + block
        from_side[here] = np.minimum(along - joints[block], joints[block + 1] - along)
        from_bed[here] = np.minimum(y[here] - beds[row], beds[row + 1] - y[here])
    return number, from_side, from_bed


def blockwork(noise: Noise, courses: Sequence[tuple[float, int]], colour: Colour, mortar: Colour,
              variety: float = 0.045, chipping: float = 1.0) -> Stonework:
    """Blocks with rounded, chipped edges, each of its own tint and set at its own depth."""
    number, from_side, from_bed = lay_courses(noise, courses)

    def by_block() -> np.ndarray:
        return noise.random.normal(size=number.max() + 1).clip(-1.8, 1.8)[number]

    corner = 12
    inside = corner - np.hypot(np.maximum(corner - from_side, 0), np.maximum(corner - from_bed, 0))
    inside = np.where(inside < corner, inside, np.minimum(from_side, from_bed))
    chips = np.maximum(noise.fractal(90, 1.7) - 0.7, 0) * 4.5 * chipping
    inside = noise.warp(inside, chipping, 160) - 2.6 - chips
    face = smoothstep(-1, 1.5, inside)

    stone = plain_stone(noise, colour)
    stone.tint(1 + variety * by_block())
    stone.colour += by_block()[..., None] * (0.006, 0, -0.011)
    stone.stain((0.6, 0.52, 0.4), 0.17 * smoothstep(22, 0, inside + 7 * noise.fractal(70)))
    stone.stain(mortar, 1 - face)
    stone.height = smoothstep(-3, 9, inside) * (
        7 + 0.9 * by_block() + 0.9 * by_block() * noise.fractal(200, 2.5))
    return stone

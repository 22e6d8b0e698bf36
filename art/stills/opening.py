"""A ghostly clock face fills the night sky. Its middle is left clear for the game's pendulum."""

import math

import numpy as np
from PIL import Image, ImageDraw
from scipy import ndimage

from kit.noise import Noise, smoothstep
from kit.still.land import Land
from kit.still.sky import HEIGHT, MIDNIGHT, WIDTH, Sky, V
from kit.still.stage import Mist, Stage

CENTRE, RADIUS = (0.5, 0.42), 0.39 * HEIGHT
SUPERSAMPLING = 3
HOURS = "XII I II III IIII V VI VII VIII IX X XI".split()
# Each letter's width, and its strokes: x at the top, x at the foot, weight.
LETTERS = {"I": (0.04, ((0, 0, 5.0),)),
           "V": (0.095, ((-0.032, 0, 5.0), (0.032, 0, 1.6))),
           "X": (0.095, ((-0.03, 0.03, 5.0), (0.03, -0.03, 1.6)))}


class Engraving:
    """Lines drawn in units of the dial's radius, with Y up."""

    def __init__(self) -> None:
        self.image = Image.new("L", (WIDTH * SUPERSAMPLING, HEIGHT * SUPERSAMPLING))
        self.pen = ImageDraw.Draw(self.image)

    def line(self, points: list[complex], weight: float, ink: float = 1) -> None:
        centre = complex(CENTRE[0] * WIDTH, CENTRE[1] * HEIGHT)
        pixels = [(centre + point.conjugate() * RADIUS) * SUPERSAMPLING for point in points]
        self.pen.line([(p.real, p.imag) for p in pixels], round(255 * ink),
                      round(weight * SUPERSAMPLING), joint="curve")

    def ring(self, centre: complex, radius: float, weight: float, ink: float = 1) -> None:
        self.line([centre + radius * turn(step / 240) for step in range(241)], weight, ink)

    def wheel(self, centre: complex, radius: float, teeth: int) -> None:
        self.line([centre + (radius + 0.045 * (step % 4 < 2)) * turn(step / teeth / 4)
                   for step in range(teeth * 4 + 1)], 1.6, 0.22)
        for share in (0.86, 0.2, 0.1):
            self.ring(centre, radius * share, 1.4, 0.2)
        for spoke in range(6):
            self.line([centre + radius * share * turn(spoke / 6 + 0.03) for share in (0.2, 0.86)],
                      7, 0.1)

    def numeral(self, text: str, angle: complex) -> None:
        left = -sum(LETTERS[letter][0] for letter in text) / 2
        for letter in text:
            width, strokes = LETTERS[letter]
            for top, foot, weight in strokes:
                ends = [complex(left + width / 2 + x, y) for x, y in ((top, 0.87), (foot, 0.69))]
                self.line([end * angle for end in ends], weight)
                for end in ends:
                    self.line([(end + serif) * angle for serif in (-0.02, 0.02)], 1.5)
            left += width


def turn(fraction: float) -> complex:
    """Multiplying by this turns a point clockwise."""
    return complex(math.cos(fraction * math.tau), -math.sin(fraction * math.tau))


def clock() -> np.ndarray:
    plate = Engraving()
    for centre, radius, teeth in ((-1.5 + 0.5j, 0.5, 26), (1.58 + 0.1j, 0.5, 26),
                                  (1.2 + 0.92j, 0.32, 16), (-1.32 - 0.36j, 0.3, 15)):
        plate.wheel(centre, radius, teeth)
    for radius, weight, ink in ((1.02, 1.2, 0.6), (0.99, 3.5, 1), (0.915, 1.4, 1), (0.64, 2, 0.8),
                                (0.615, 1, 0.5)):
        plate.ring(0, radius, weight, ink)
    for minute in range(60):
        plate.line([r * 1j * turn(minute / 60) for r in (0.915, 0.99)], 1.4 if minute % 5 else 5)
    for hour, text in enumerate(HOURS):
        plate.numeral(text, turn(hour / 12))
    return np.array(plate.image.resize((WIDTH, HEIGHT), Image.Resampling.BOX)) / 255


sky = Sky(bright=CENTRE, horizon=0.86, palette=MIDNIGHT, seed=8, squash=1)
veiled = smoothstep(-2.4, 1.2, Noise(WIDTH, HEIGHT, 2).fractal(420, 1.7, stretch=2.5))
lines = clock() * veiled * smoothstep(0.85, 0.45, V)
sky.clouds *= 0.7
sky.mist *= 0.7
sky.clouds += (0.6 * lines + 0.6 * ndimage.gaussian_filter(lines, 7))[..., None] * (1, 0.7, 0.34)

stage = Stage(sky, Mist(start=12, density=0.014))
land = Land(stage, [(0, 60, 22, 20, 3), (1, 70, 22, 20, 4)], seed=7)
land.tree(-0.04, 12, 0.9, sunk=0.8)
land.tree(1.04, 13, 0.95, sunk=0.8)
land.forest(16, (-0.05, 0.18), (36, 70), 0.8)
land.forest(16, (0.83, 1.05), (36, 70), 0.8)
land.forest(170, (0, 1), (90, 150), 0.65)
land.stones(16, (0, 1), (9, 18))
land.grass(3000, (8, 18), tall=0.4)
stage.sun((0, 1, 0.6), 0.8)
stage.render("opening", samples=16)

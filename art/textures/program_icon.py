"""The program's icon: a ball of golden thread, whose end leads off into a maze."""

import numpy as np

from kit.noise import smoothstep
from kit.picture import mix, shrink, to_image

SIDE = 1024  # as it is drawn, before it is shrunk
PIXEL = 2 / SIDE
SAFE_SHARE = 0.86  # of its size, at which it fits the circle that a phone's launcher never cuts
CENTRE = (-0.06, -0.12)
RADIUS = 0.58
THREAD = 0.135  # radians of the ball from one turn to the next
GOLD, SHADE = (1, 0.8, 0.4), (0.42, 0.2, 0.05)

# From the lowest layer up: the axis that it is wound about, and its number of turns.
WINDINGS = [((0.2, 1, 0.25), 24), ((1, -0.55, -0.3), 7), ((0.62, 0.8, -0.38), 5)]
LOOSE_END = [(-0.06, 0.4), (-0.06, 0.7), (0.36, 0.7), (0.36, 0.5), (0.7, 0.5), (0.7, 0.12)]


def inside(distance: np.ndarray) -> np.ndarray:
    return 1 - smoothstep(-PIXEL, PIXEL, distance)


def distance_to(x: np.ndarray, y: np.ndarray, points: list[tuple[float, float]]) -> np.ndarray:
    nearest = np.full(x.shape, np.inf)
    for (left, top), (right, bottom) in zip(points, points[1:]):
        across, down = right - left, bottom - top
        share = np.clip(((x - left) * across + (y - top) * down) / (across ** 2 + down ** 2), 0, 1)
        nearest = np.minimum(nearest, np.hypot(x - left - share * across, y - top - share * down))
    return nearest


def ball(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    x, y = (x - CENTRE[0]) / RADIUS, (y - CENTRE[1]) / RADIUS
    normal = np.dstack([x, y, np.sqrt(np.clip(1 - x * x - y * y, 0, 1))])
    light = np.zeros(x.shape)
    for axis, turns in WINDINGS:
        latitude = np.arcsin(np.clip(normal @ (np.array(axis) / np.linalg.norm(axis)), -1, 1))
        beyond = np.abs(latitude) / THREAD - turns / 2
        roundness = np.abs(np.sin(np.pi * beyond)) ** 0.55
        light = np.where(beyond < 0, roundness, light * (0.45 + 0.55 * smoothstep(0, 1.3, beyond)))
    return mix(SHADE, GOLD, light * np.clip(0.62 + 0.45 * (normal @ (-0.45, -0.6, 0.65)), 0, 1))


def paint(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    from_ball = np.hypot(x - CENTRE[0], y - CENTRE[1]) - RADIUS
    picture = mix((0.14, 0.21, 0.38), (0.03, 0.05, 0.12), np.clip((y + 1) / 2, 0, 1))
    picture = mix(picture, (0.6, 0.42, 0.2), 0.3 * (1 - smoothstep(0, 0.3, from_ball)))
    picture = mix(picture, GOLD, 0.92 * inside(distance_to(x, y, LOOSE_END) - 0.034))
    return mix(picture, ball(x, y), inside(from_ball))


def main() -> None:
    y, x = (np.indices((SIDE, SIDE)) + 0.5) * PIXEL - 1
    corner = np.hypot(np.maximum(np.abs(x) - 0.6, 0), np.maximum(np.abs(y) - 0.6, 0)) - 0.34
    rounded = np.dstack([paint(x, y), inside(corner)])
    to_image(shrink(rounded, 4)).save("packaging/clew.png", optimize=True)
    to_image(shrink(rounded, 2)).save("web/icon-large.png", optimize=True)
    to_image(shrink(paint(x / SAFE_SHARE, y / SAFE_SHARE), 2)).save("web/icon-maskable.png",
                                                                    optimize=True)


main()

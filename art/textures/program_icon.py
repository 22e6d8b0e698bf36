"""The program's icon: a ball of golden thread, whose end leads off into a maze."""

import numpy as np

from kit.noise import smoothstep
from kit.picture import mix, shrink, to_image

SIDE = 256
OVERSAMPLING = 4
PIXEL = 2 / (SIDE * OVERSAMPLING)
Y, X = (np.indices((SIDE * OVERSAMPLING,) * 2) + 0.5) * PIXEL - 1
CENTRE = (-0.06, -0.12)
RADIUS = 0.58
THREAD = 0.135  # radians of the ball from one turn to the next
GOLD, SHADE = (1, 0.8, 0.4), (0.42, 0.2, 0.05)

# From the lowest layer up: the axis that it is wound about, and its number of turns.
WINDINGS = [((0.2, 1, 0.25), 24), ((1, -0.55, -0.3), 7), ((0.62, 0.8, -0.38), 5)]
LOOSE_END = [(-0.06, 0.4), (-0.06, 0.7), (0.36, 0.7), (0.36, 0.5), (0.7, 0.5), (0.7, 0.12)]


def inside(distance: np.ndarray) -> np.ndarray:
    return 1 - smoothstep(-PIXEL, PIXEL, distance)


def distance_to(points: list[tuple[float, float]]) -> np.ndarray:
    nearest = np.full(X.shape, np.inf)
    for (x, y), (next_x, next_y) in zip(points, points[1:]):
        across, down = next_x - x, next_y - y
        share = np.clip(((X - x) * across + (Y - y) * down) / (across ** 2 + down ** 2), 0, 1)
        nearest = np.minimum(nearest, np.hypot(X - x - share * across, Y - y - share * down))
    return nearest


def ball() -> np.ndarray:
    x, y = (X - CENTRE[0]) / RADIUS, (Y - CENTRE[1]) / RADIUS
    normal = np.dstack([x, y, np.sqrt(np.clip(1 - x * x - y * y, 0, 1))])
    light = np.zeros(X.shape)
    for axis, turns in WINDINGS:
        latitude = np.arcsin(np.clip(normal @ (np.array(axis) / np.linalg.norm(axis)), -1, 1))
        beyond = np.abs(latitude) / THREAD - turns / 2
        roundness = np.abs(np.sin(np.pi * beyond)) ** 0.55
        light = np.where(beyond < 0, roundness, light * (0.45 + 0.55 * smoothstep(0, 1.3, beyond)))
    return mix(SHADE, GOLD, light * np.clip(0.62 + 0.45 * (normal @ (-0.45, -0.6, 0.65)), 0, 1))


def main() -> None:
    corner = np.hypot(np.maximum(np.abs(X) - 0.6, 0), np.maximum(np.abs(Y) - 0.6, 0)) - 0.34
    from_ball = np.hypot(X - CENTRE[0], Y - CENTRE[1]) - RADIUS
    picture = mix((0.14, 0.21, 0.38), (0.03, 0.05, 0.12), (Y + 1) / 2)
    picture = mix(picture, (0.6, 0.42, 0.2), 0.3 * (1 - smoothstep(0, 0.3, from_ball)))
    picture = mix(picture, GOLD, 0.92 * inside(distance_to(LOOSE_END) - 0.034))
    picture = mix(picture, ball(), inside(from_ball))
    image = to_image(shrink(np.dstack([picture, inside(corner)]), OVERSAMPLING))
    image.save("packaging/clew.png", optimize=True)


main()

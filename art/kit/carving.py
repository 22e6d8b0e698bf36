"""Drawing shapes as masks, and raising masks into relief."""

from typing import Sequence, Union

import numpy as np
from PIL import Image, ImageDraw
from scipy import interpolate, ndimage

from kit.noise import blur

Point = tuple[float, float]
Points = Union[Sequence[Point], np.ndarray]
OVERSAMPLING = 2


def spline(points: Points, closed: bool = False) -> np.ndarray:
    """A smooth, finely divided curve through the points."""
    knots = np.array(points, dtype=float)
    if closed:
        knots = np.vstack([knots, knots[:1]])
    along = np.append(0, np.cumsum(np.linalg.norm(np.diff(knots, axis=0), axis=1) ** 0.5))
    curve = interpolate.CubicSpline(along, knots, bc_type="periodic" if closed else "natural")
    return curve(np.linspace(0, along[-1], 12 * len(knots)))


def on_dial(turns: Union[float, np.ndarray], radius: Union[float, np.ndarray]) -> np.ndarray:
    """Points about the origin, in turns clockwise from straight up."""
    angle = 2 * np.pi * np.asarray(turns)
    return np.stack([np.sin(angle) * radius, -np.cos(angle) * radius], axis=-1)


def star(points: int, outer: float, inner: float) -> np.ndarray:
    """The outline of a star with one point straight up."""
    return on_dial(np.arange(2 * points) / (2 * points), np.tile([outer, inner], points))


def scroll(radius: float, turns: float) -> np.ndarray:
    """A spiral that starts straight above the origin and winds clockwise towards it."""
    along = np.linspace(0, 1, 60)
    return on_dial(along * turns, radius * (1 - 0.88 * along ** 0.85))


class Stencil:
    """A mask to draw on, y downwards. An `ink` of 0 erases."""

    def __init__(self, shape: tuple[int, ...]) -> None:
        self.image = Image.new("L", (shape[1] * OVERSAMPLING, shape[0] * OVERSAMPLING))
        self.draw = ImageDraw.Draw(self.image)
        self.place((0, 0), 1)

    def place(self, origin: Union[Point, np.ndarray], scale: float, turns: float = 0.0,
              mirrored: bool = False) -> "Stencil":
        """Sets the frame for what is drawn next: its origin and its unit, both in pixels."""
        cos, sin = np.cos(2 * np.pi * turns), np.sin(2 * np.pi * turns)
        side = -1 if mirrored else 1
        self.scale = scale * OVERSAMPLING
        self.origin = np.array(origin) * OVERSAMPLING - 0.5
        self.axes = np.array([[cos * side, sin * side], [-sin, cos]]) * self.scale
        return self

    def polygon(self, points: Points, ink: float = 1.0) -> None:
        corners = np.asarray(points) @ self.axes + self.origin
        self.draw.polygon(corners.ravel().tolist(), fill=round(ink * 255))

    def disc(self, centre: Union[Point, np.ndarray], radius: float, ink: float = 1.0) -> None:
        middle, reach = np.asarray(centre) @ self.axes + self.origin, radius * self.scale
        self.draw.ellipse([*(middle - reach), *(middle + reach)], fill=round(ink * 255))

    def line(self, points: Points, *widths: float, ink: float = 1.0) -> None:
        """Straight strokes with round joints; the widths are spread evenly along the points."""
        path = np.asarray(points, dtype=float)
        radii = np.interp(np.linspace(0, len(widths) - 1, len(path)), range(len(widths)), widths)
        radii /= 2
        for start, end, first, last in zip(path, path[1:], radii, radii[1:]):
            side = (end - start)[::-1] * (1, -1) / max(np.hypot(*(end - start)), 1e-9)
            self.polygon([start + side * first, end + side * last,
                          end - side * last, start - side * first], ink)
        for point, radius in zip(path, radii):
            self.disc(point, radius, ink)

    def curve(self, points: Points, *widths: float, ink: float = 1.0) -> None:
        self.line(spline(points), *widths, ink=ink)

    def blob(self, points: Points, ink: float = 1.0) -> None:
        self.polygon(spline(points, closed=True), ink)

    def ring(self, centre: Point, radius: float, width: float) -> None:
        self.line(on_dial(np.linspace(0, 1, 97), radius) + centre, width)

    def box(self, left: float, top: float, right: float, bottom: float, ink: float = 1.0) -> None:
        self.polygon([(left, top), (right, top), (right, bottom), (left, bottom)], ink)

    def mask(self) -> np.ndarray:
        return np.asarray(self.image.reduce(OVERSAMPLING)) / 255


def depth_inside(mask: np.ndarray) -> np.ndarray:
    """The distance in pixels from each covered point to the mask's edge."""
    return np.maximum(blur(ndimage.distance_transform_edt(mask > 0.5), 0.9), 0)


def emboss(mask: np.ndarray, shoulder: float) -> np.ndarray:
    """Relief from 0 to 1 that rounds off over `shoulder` pixels inside the mask."""
    return 1 - (1 - np.minimum(depth_inside(mask) / shoulder, 1)) ** 2


def band(value: np.ndarray, start: float, end: float) -> np.ndarray:
    """A half-round moulding, 1 high, where the value lies between `start` and `end`."""
    across = (2 * value - start - end) / (end - start)
    return np.sqrt(np.maximum(1 - across ** 2, 0))

"""Painted shapes of very few triangles, without undersides, for Dungeon Revival's scenery."""

import math
from typing import Callable, Sequence

import numpy as np

from kit import mesh, paint
from kit.mesh import Object, Point, Points
from kit.paint import Colour
from kit.toybox.colour import rgb

Parts = list[Object]
# A tier is (the outline's scale, height, colour).
Tier = tuple[float, float, Colour]

SQUARE = np.array([(1, -1), (1, 1), (-1, 1), (-1, -1)], float)
DIAMOND = np.array([(1, 0), (0, 1), (-1, 0), (0, -1)], float)
DAYLIGHT = 1.1


def sunlit(code: int) -> np.ndarray:
    """The albedo that the game shows as 0xRRGGBB in the sun."""
    return rgb(code) ** 2 / DAYLIGHT


def shaded(colour: Colour, amount: float = 0.5) -> np.ndarray:
    """A darker colour that is also richer, so that shade never turns grey."""
    return colour * (1 - amount) * (colour / max(colour)) ** (0.5 * amount)


def lit(colour: Colour, amount: float = 0.3) -> np.ndarray:
    """A lighter colour, for an edge that catches the sun."""
    return paint.mix(colour, (colour / max(colour)) ** 0.6 * 0.95, amount)


def circle(sides: int) -> np.ndarray:
    """A regular outline of radius 1, with a flat side towards +X."""
    angles = (np.arange(sides) + 0.5) * math.tau / sides
    return np.column_stack([np.cos(angles), np.sin(angles)])


def chamfered(cut: float) -> np.ndarray:
    """SQUARE with `cut` taken off each corner."""
    near = 1 - cut
    return np.array([(1, -near), (1, near), (near, 1), (-near, 1),
                     (-1, near), (-1, -near), (-near, -1), (near, -1)])


def star(points: int, inner: float) -> np.ndarray:
    return circle(2 * points) * np.tile([1, inner], points)[:, None]


def tiers(outline: Points, *profile: Tier, at: Point = (0, 0, 0), top: bool = True) -> Object:
    """Stacks scaled copies of an anticlockwise outline, flat-shaded, and closes the top.

    Colours blend from tier to tier; repeat a scale and height to change colour sharply.
    A scale of 0 makes a point.
    """
    count = len(outline)
    points = [(x * scale, y * scale, z) for scale, z, _ in profile for x, y in outline]
    faces = []
    for index, (lower, upper) in enumerate(zip(profile, profile[1:])):
        if lower[:2] == upper[:2]:
            continue
        for side in range(count):
            here, after = index * count + side, index * count + (side + 1) % count
            faces.append([here] + [after] * (lower[0] > 0) + [after + count] * (upper[0] > 0)
                         + [here + count])
    if top and profile[-1][0] > 0:
        faces.append(list(range(len(points) - count, len(points))))
    obj = mesh.from_arrays(np.add(points, at), faces)
    return mesh.weld(paint.coat(obj, np.repeat([tier[2] for tier in profile], count, axis=0)))


def facet(points: Points, colours: Colour) -> Object:
    """One face, anticlockwise from its front, with one colour or one for each point."""
    return paint.coat(mesh.from_arrays(points, [range(len(points))]), colours)


def patch(outline: Points, scale: float, at: Point, colour: Colour) -> Object:
    """A level face."""
    return tiers(outline, (scale, 0, colour), at=at)


def stuck_on(obj: Object, outline: Points, scale: float, at: Point, colour: Colour) -> Object:
    """A patch laid on the point of `obj` nearest to `at`."""
    _, place, normal, _ = obj.closest_point_on_mesh(at)
    spot = patch(outline, scale, (0, 0, 0.025), colour)
    turn = normal.to_track_quat("Z", "Y").to_euler()
    return mesh.place(spot, place, [math.degrees(angle) for angle in turn])


def beam(start: Point, end: Point, width: float, depth: float, colour: Colour) -> Object:
    """A level bar that hangs `depth` below the line from `start` to `end`; it has no ends."""
    along = np.subtract(end, start)
    right = np.cross(along, (0, 0, 1)) / np.linalg.norm(along) * width / 2
    down = np.array([0, 0, -depth])
    section = np.array([-right + down, -right, right, right + down])
    bar = mesh.loft([section + start, section + end], closed=False)
    below, above = shaded(colour, 0.35), lit(colour)
    return paint.coat(bar, [below, above, above, below] * 2)


def puff(radius: float, at: Point, dark: Colour, light: Colour, squash: float = 0.85,
         sides: int = 6) -> Object:
    """A faceted ball of five triangles a side, lighter towards its top."""
    rise = radius * squash
    ball = tiers(circle(sides), (0.6 * radius, -0.75 * rise, shaded(dark, 0.3)),
                 (radius, -0.05 * rise, dark), (0.72 * radius, 0.68 * rise, light),
                 (0, rise, lit(light, 0.2)))
    return mesh.place(ball, at, (0, 0, 97 * sum(at)))


def all_round(build: Callable[[], Parts]) -> Parts:
    """Builds parts four times, each a quarter turn further about the middle of the cell."""
    return [mesh.place(part, turn=(0, 0, turn)) for turn in range(0, 360, 90) for part in build()]


def dappled(obj: Object, amount: float, seed: int = 0) -> Object:
    """Makes each face a little lighter or darker than its neighbours."""
    sizes = [len(face.vertices) for face in obj.data.polygons]
    gains = np.random.default_rng(seed).uniform(1 - amount, 1 + amount, len(sizes))
    return paint.coat(obj, paint.colours(obj) * np.repeat(gains, sizes)[:, None])


def striped(obj: Object, gain: float) -> Object:
    """Darkens every other face: ribs on a cactus, flutes on a column."""
    sizes = [len(face.vertices) for face in obj.data.polygons]
    gains = np.resize([1, gain], len(sizes))
    return paint.coat(obj, paint.colours(obj) * np.repeat(gains, sizes)[:, None])


def assemble(parts: Sequence[Object], glow: Colour = (0, 0, 0),
             double_sided: bool = False) -> Object:
    """Joins the parts into a model of one material."""
    model = mesh.join(parts)
    surface = paint.material("toy", 0.6, emissive=glow, double_sided=double_sided)
    return paint.coat(model, paint.colours(model), surface)

"""Round, painted parts that follow bones."""

import math
from typing import Any, NamedTuple, Sequence

import numpy as np
from mathutils import Vector

from kit import mesh, paint, rig
from kit.mesh import Object, Point, Points
from kit.paint import Colour

WHITE = (0.92, 0.92, 0.9)
INK = (0.012, 0.008, 0.025)
IVORY = (0.95, 0.8, 0.5)
GOLD = (0.95, 0.56, 0.03)


class Globe(NamedTuple):
    """A ball that may be wider or narrower along X. What turns about that axis stays on it."""

    centre: Point
    radius: float
    half_width: float

    def point(self, x: float, elevation: float, lift: float = 0.0) -> Vector:
        """The spot `x` from the middle, `elevation` degrees up from the front, raised by `lift`."""
        out = (self.radius + lift) * math.sqrt(1 - (x / (self.half_width + lift)) ** 2)
        angle = math.radians(elevation)
        return Vector(self.centre) + Vector((x, -out * math.cos(angle), out * math.sin(angle)))

    def ball(self, sides: int, bands: int) -> Object:
        return ball((self.half_width, self.radius, self.radius), self.centre, sides, bands)

    def spot(self, x: float, elevation: float, half_width: float, half_height: float,
             sides: int = 8, lift: float = 0.006) -> Object:
        """An oval lying on the surface. Its height is in degrees."""
        rim = [self.point(x + half_width * math.cos(a), elevation + half_height * math.sin(a), lift)
               for a in np.linspace(0, math.tau, sides, endpoint=False)]
        return fan(self.point(x, elevation, lift), rim)


def ball(radii: Any, at: Point, sides: int = 8, bands: int = 5, turn: Point = (0, 0, 0)) -> Object:
    """An ellipsoid of 2 * sides * (bands - 1) triangles."""
    profile = [(math.sin(a), -math.cos(a)) for a in np.linspace(0, math.pi, bands + 1)]
    return mesh.smooth(mesh.place(mesh.lathe(profile, sides, caps=False), at, turn, radii))


def hose(path: Points, radii: Any, sides: int = 6) -> Object:
    """An open tube. A radius of 0 closes it to a point."""
    return mesh.smooth(mesh.weld(mesh.tube(path, radii, sides, caps=False)))


def leaf(path: Points, widths: Sequence[float], across: Point, thickness: float = 0.4,
         sides: int = 6) -> Object:
    """A flattened hose, widest along `across`: an ear, a feather, a ribbon."""
    points, rings = [Vector(point) for point in path], []
    for index, width in enumerate(widths):
        along = points[min(index + 1, len(points) - 1)] - points[max(index - 1, 0)]
        thin = along.cross(Vector(across)).normalized()
        wide = thin.cross(along).normalized()
        rings.append([points[index] + (wide * math.cos(a) + thin * thickness * math.sin(a)) * width
                      for a in np.linspace(0, math.tau, sides, endpoint=False)])
    return mesh.smooth(mesh.weld(mesh.loft(rings, caps=False)))


def fan(centre: Point, rim: Points) -> Object:
    """Triangles from a centre to a rim that runs anticlockwise."""
    count = len(rim)
    faces = [(count, index, (index + 1) % count) for index in range(count)]
    return mesh.smooth(mesh.from_arrays([*rim, centre], faces))


def coat(obj: Object, colour: Any) -> Object:
    return paint.coat(obj, colour, paint.material("toy", roughness=0.5))


def fade(low: Colour, high: Colour, start: float, end: float, axis: int = 2) -> Any:
    """A colour that blends from `low` at `start` to `high` at `end`, along an axis."""
    return lambda points, _: paint.mix(low, high, (points[:, axis] - start) / (end - start))


def by_face(obj: Object, colours: Sequence[Colour]) -> np.ndarray:
    """Corner colours that give each face its own, with crisp borders."""
    return np.array([colours[face.index] for face in obj.data.polygons for _ in face.vertices])


def rigid(obj: Object, colour: Any, bone: str) -> Object:
    rig.pin(coat(obj, colour), bone)
    return obj


def bendy(obj: Object, colour: Any, bones: tuple[str, str], start: Point, end: Point) -> Object:
    """Paints a part that passes from the first bone at `start` to the second at `end`."""
    span = np.subtract(end, start)
    share = np.clip((mesh.positions(obj) - np.array(start)) @ span / (span @ span), 0, 1)
    rig.skin(coat(obj, colour), {bones[0]: 1 - share, bones[1]: share})
    return obj


def both_sides(parts: Sequence[Object]) -> list[Object]:
    """The parts, and their mirror images on the opposite bones."""
    twins = [mesh.place(mesh.copy(part), scale=(-1, 1, 1)) for part in parts]
    for group in (group for twin in twins for group in twin.vertex_groups):
        group.name = group.name.translate(str.maketrans("LR", "RL"))
    return [*parts, *twins]

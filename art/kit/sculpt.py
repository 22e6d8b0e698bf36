"""Sculpts organic shapes in a distance field, one coloured lump of clay at a time.

    clay = Clay(mirrored=True)
    clay.use(colour=SKIN, bone="arm.L", blend=0.03)
    clay.limb(shoulder, elbow, 0.2, 0.15)
    clay.ball(nostril, 0.03, carve=True)
    body = clay.to_object("body", cell=0.015, triangles=4000)
    points = mesh.positions(body)
    colours, weights = clay.colours_at(points), clay.owners_at(points)   # for paint and rig.skin
"""

import math
from dataclasses import dataclass
from typing import Any, Callable, Optional, Union

import bmesh
import bpy
import numpy as np
from mathutils import Euler, Vector

Point = Any  # three numbers: a tuple, an array or a Vector
Colour = tuple[float, float, float]


@dataclass
class Lump:
    distance: Callable[[np.ndarray], np.ndarray]
    low: np.ndarray
    high: np.ndarray
    colour: Colour
    bone: str
    blend: float
    carve: bool


class Clay:
    """Lumps, added or carved in order. If mirrored, sculpt only the left (+X) half."""

    def __init__(self, mirrored: bool = False) -> None:
        self.mirrored = mirrored
        self.lumps: list[Lump] = []
        self.colour: Colour = (0.5, 0.5, 0.5)
        self.bone = ""
        self.blend = 0.0

    def use(self, colour: Optional[Colour] = None, bone: Optional[str] = None,
            blend: Optional[float] = None) -> None:
        """Sets the colour, owning bone and fillet width of the lumps that follow."""
        self.colour = self.colour if colour is None else colour
        self.bone = self.bone if bone is None else bone
        self.blend = self.blend if blend is None else blend

    def ball(self, centre: Point, radii: Union[float, Point], tilt: Point = (0, 0, 0),
             carve: bool = False) -> None:
        """A sphere or an ellipsoid, tilted by XYZ angles in degrees."""
        axes = Euler([math.radians(angle) for angle in tilt]).to_matrix()
        self._ellipsoid(np.array(centre), np.ones(3) * radii, np.array(axes), carve)

    def muscle(self, start: Point, end: Point, width: float,
               depth: Optional[float] = None) -> None:
        """An ellipsoid from tip to tip; width (level) and depth are its other two radii."""
        span = Vector(end) - Vector(start)
        axes = np.array(span.to_track_quat("Z", "Y").to_matrix())
        radii = np.array((width, depth or width, span.length / 2))
        self._ellipsoid(np.array(Vector(start) + span / 2), radii, axes, carve=False)

    def limb(self, start: Point, end: Point, start_radius: float, end_radius: float,
             carve: bool = False) -> None:
        """A tapered capsule."""
        first, last = np.array(start, "f4"), np.array(end, "f4")
        span = last - first

        def distance(points: np.ndarray) -> np.ndarray:
            along = np.clip((points - first) @ span / (span @ span), 0, 1)
            radius = start_radius + (end_radius - start_radius) * along
            return _length(points - first - along[..., None] * span) - radius

        self._add(distance, np.minimum(first - start_radius, last - end_radius),
                  np.maximum(first + start_radius, last + end_radius), carve)

    def to_object(self, name: str, cell: float, triangles: int,
                  floor: Optional[float] = None) -> bpy.types.Object:
        """Meshes the clay on a grid of the given cell size, cut flat at z = floor if given."""
        field, origin = self._sample(cell, floor)
        vertices, quads = _surface_net(field)
        data = bpy.data.meshes.new(name)
        data.from_pydata((vertices * cell + origin).tolist(), [], quads.tolist())
        data.validate()
        sculpture = bpy.data.objects.new(name, data)
        bpy.context.scene.collection.objects.link(sculpture)
        _simplify(sculpture, triangles / (2 * len(quads)), self.mirrored)
        return sculpture

    def colours_at(self, points: np.ndarray, softness: float = 0.008) -> np.ndarray:
        """The colour at each surface point, fading between lumps over about `softness`."""
        return self._shares(points, self.lumps, softness) @ [lump.colour for lump in self.lumps]

    def owners_at(self, points: np.ndarray, softness: float = 0.02) -> dict[str, np.ndarray]:
        """Each bone's share of each surface point. Mirroring turns `.L` bones into `.R`."""
        solid = [lump for lump in self.lumps if not lump.carve]
        owners: dict[str, np.ndarray] = {}
        leftness = np.clip(0.5 + points[:, 0] / (4 * softness), 0, 1)
        for lump, share in zip(solid, self._shares(points, solid, softness).T):
            sides = {lump.bone: share}
            if self.mirrored and lump.bone.endswith(".L"):
                sides = {lump.bone: share * leftness, lump.bone[:-1] + "R": share * (1 - leftness)}
            for bone, part in sides.items():
                owners[bone] = owners.get(bone, 0) + part
        return owners

    def _shares(self, points: np.ndarray, lumps: list[Lump], softness: float) -> np.ndarray:
        if self.mirrored:
            points = np.column_stack([abs(points[:, 0]), points[:, 1:]])
        gaps = np.column_stack([abs(lump.distance(points)) for lump in lumps])
        shares = np.exp((gaps.min(axis=1, keepdims=True) - gaps) / softness)
        return shares / shares.sum(axis=1, keepdims=True)

    def _ellipsoid(self, centre: np.ndarray, radii: np.ndarray, axes: np.ndarray,
                   carve: bool) -> None:
        def distance(points: np.ndarray) -> np.ndarray:
            unit = (points - centre) @ axes / radii + 1e-6
            size = _length(unit)
            return size * (size - 1) / _length(unit / radii)

        extent = _length(axes * radii)
        self._add(distance, centre - extent, centre + extent, carve)

    def _add(self, distance: Callable[[np.ndarray], np.ndarray], low: np.ndarray,
             high: np.ndarray, carve: bool) -> None:
        self.lumps.append(Lump(distance, low, high, self.colour, self.bone, self.blend, carve))

    def _sample(self, cell: float, floor: Optional[float]) -> tuple[np.ndarray, np.ndarray]:
        margin = max(lump.blend for lump in self.lumps) + 3 * cell
        origin = np.min([lump.low for lump in self.lumps], axis=0) - margin
        corner = np.max([lump.high for lump in self.lumps], axis=0) + margin
        if self.mirrored:
            origin[0] = 0
        field = np.full(np.ceil((corner - origin) / cell).astype(int), margin, "f4")
        for lump in self.lumps:
            first = np.maximum((lump.low - margin - origin) / cell, 0).astype(int)
            last = np.clip((lump.high + margin - origin) / cell, 0, field.shape).astype(int)
            box = tuple(slice(start, stop) for start, stop in zip(first, last))
            distance = lump.distance(np.moveaxis(np.mgrid[box], 0, -1) * cell + origin)
            sign = -1 if lump.carve else 1
            field[box] = sign * _smooth_min(sign * field[box], distance, lump.blend)
        if floor is not None:
            field = np.maximum(field, floor - origin[2] - cell * np.arange(field.shape[2]))
        if self.mirrored:
            origin[0] = -cell * (len(field) - 1)
            field = np.concatenate([field[:0:-1], field])
        return field, origin


def _length(vectors: np.ndarray) -> np.ndarray:
    return np.sqrt(np.einsum("...i,...i", vectors, vectors))


def _smooth_min(first: np.ndarray, second: np.ndarray, blend: float) -> np.ndarray:
    overlap = np.maximum(blend - abs(first - second), 0)
    return np.minimum(first, second) - overlap * overlap / (4 * blend + 1e-9)


def _surface_net(field: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """A quad across each grid edge that the surface cuts, a vertex in each cell around it."""
    steps = np.eye(3, dtype=int)
    quads, crossings = [], []
    for axis in range(3):
        across, up = steps[(axis + 1) % 3], steps[(axis + 2) % 3]
        edges = np.argwhere(np.diff(field < 0, axis=axis))
        near, far = field[tuple(edges.T)], field[tuple((edges + steps[axis]).T)]
        cells = np.column_stack([np.ravel_multi_index(tuple((edges - step).T), field.shape)
                                 for step in (across + up, up, 0, across)])
        cells[near >= 0] = cells[near >= 0, ::-1]
        quads.append(cells)
        crossings.append(np.repeat(edges + np.outer(near / (near - far), steps[axis]), 4, axis=0))
    _, corners = np.unique(np.concatenate(quads).ravel(), return_inverse=True)
    sums = np.column_stack([np.bincount(corners, axis) for axis in np.concatenate(crossings).T])
    return sums / np.bincount(corners)[:, None], corners.reshape(-1, 4)


def _simplify(sculpture: bpy.types.Object, ratio: float, symmetric: bool) -> None:
    modifier = sculpture.modifiers.new("simplify", "DECIMATE")
    modifier.ratio = ratio
    modifier.use_symmetry = symmetric
    modifier.use_collapse_triangulate = True
    surface = bmesh.new()
    surface.from_object(sculpture, bpy.context.evaluated_depsgraph_get())
    sculpture.modifiers.clear()
    for face in surface.faces:
        face.smooth = True
    surface.to_mesh(sculpture.data)
    sculpture.data.validate()

"""Ornament drawn flat in XY, facing +Z, for `mesh.place` to put on a prop; and cut jewels."""

import math
from typing import Any, Callable, Sequence

import bmesh
import numpy as np

from kit import mesh
from kit.mesh import Object, Points

# Turns for `mesh.place` that stand a drawing upright.
FACE_FRONT = (90, 0, 0)  # faces -Y
FACE_LEFT = (90, 0, 90)  # faces +X, with the drawing's x along Y


def circle(radii: Any, count: int, phase: float = 0.0) -> np.ndarray:
    """Points round the origin, anticlockwise. A list of radii repeats, making stars and gears."""
    angles = (np.arange(count) + phase) * math.tau / count
    return np.column_stack([np.cos(angles), np.sin(angles)]) * np.resize(radii, count)[:, None]


def sheet(outline: Points, height: float = 0.0) -> Object:
    """One face; the outline runs anticlockwise."""
    return mesh.from_arrays(_lifted(outline, height), [range(len(outline))])


def raised(outline: Points, height: float, chamfer: float = 0.0) -> Object:
    """An anticlockwise outline standing out of a surface: sloping sides, a top and no back."""
    count = len(outline)
    rings = _lifted(outline, 0) + _lifted(_shrunk(outline, chamfer), height)
    sides = [(i, (i + 1) % count, (i + 1) % count + count, i + count) for i in range(count)]
    return mesh.from_arrays(rings, [*sides, range(count, 2 * count)])


def slab(outline: Points, thickness: float, chamfer: float = 0.0) -> Object:
    """An anticlockwise outline cut from plate, centred on z = 0."""
    half = thickness / 2
    if not chamfer:
        return mesh.loft([_lifted(outline, -half), _lifted(outline, half)])
    inner = _shrunk(outline, chamfer)
    return mesh.loft([_lifted(inner, -half), _lifted(outline, 0), _lifted(inner, half)])


def stroke(path: Points, widths: Any) -> Object:
    """A flat line of one width, or one for each point."""
    points = np.array(path, float)
    along = np.gradient(points, axis=0)
    across = along[:, ::-1] * (-1, 1) / np.linalg.norm(along, axis=1, keepdims=True)
    across *= np.resize(widths, len(points))[:, None] / 2
    return mesh.weld(mesh.loft([_lifted(points - across, 0), _lifted(points + across, 0)],
                               closed=False))


def jewel(profile: Sequence[tuple[float, float]], sides: int) -> Object:
    """A stone of triangular facets, from (radius, z) rings each half a facet past the last."""
    shape = bmesh.new()
    for level, (radius, height) in enumerate(profile):
        for point in _lifted(circle(radius, sides if radius else 1, level / 2), height):
            shape.verts.new(point)
    bmesh.ops.convex_hull(shape, input=shape.verts[:])
    stone = mesh.from_arrays([], [])
    shape.to_mesh(stone.data)
    return stone


def cull(obj: Object, hidden: Callable[[bmesh.types.BMFace], bool]) -> Object:
    """Deletes the faces that are `hidden`."""
    shape = bmesh.new()
    shape.from_mesh(obj.data)
    shape.normal_update()
    doomed = [face for face in shape.faces if hidden(face)]
    bmesh.ops.delete(shape, geom=doomed, context="FACES")
    shape.to_mesh(obj.data)
    return obj


def _lifted(outline: Points, height: float) -> list[tuple[float, float, float]]:
    return [(x, y, height) for x, y in outline]


def _shrunk(outline: Points, margin: float) -> np.ndarray:
    points = np.array(outline, float)
    edges = np.roll(points, -1, axis=0) - points
    after = edges[:, ::-1] * (-1, 1) / np.linalg.norm(edges, axis=1, keepdims=True)
    before = np.roll(after, 1, axis=0)
    # The mitre is limited, or a sharp tip would retreat through the far side.
    mitre = np.maximum(1 + (before * after).sum(axis=1, keepdims=True), 0.4)
    return points + (before + after) / mitre * margin

"""Rock: faceted lumps, and the colours that weather leaves on them."""

import bmesh
import numpy as np

from kit import mesh, paint

DAMP = (0.1, 0.105, 0.11)
DRY = (0.27, 0.275, 0.28)
LICHEN = (0.27, 0.3, 0.16)
MOSS = (0.075, 0.12, 0.05)
FROST = (0.5, 0.55, 0.6)


def hull(points: mesh.Points) -> mesh.Object:
    """The convex hull of the points, flat-shaded."""
    obj = mesh.from_arrays([], [])
    shape = bmesh.new()
    bmesh.ops.convex_hull(shape, input=[shape.verts.new(point) for point in points])
    bmesh.ops.delete(shape, geom=[vertex for vertex in shape.verts if not vertex.link_faces])
    shape.to_mesh(obj.data)
    return obj


def boulder(seed: int, cuts: int = 26, detail: int = 4) -> mesh.Object:
    """A unit ball with slabs split off it, as frost splits granite."""
    rng = np.random.default_rng(seed)
    rock = mesh.ellipsoid((1, 1, 1), detail=detail)
    points = mesh.positions(rock)
    for normal in rng.normal(size=(cuts, 3)):
        normal /= np.linalg.norm(normal)
        points -= np.outer(np.maximum(points @ normal - rng.uniform(0.66, 0.9), 0), normal)
    return mesh.set_positions(rock, points * (1 + 0.06 * paint.mottle(points, 0.5, seed)[:, None]))


def weathered(points: np.ndarray, normals: np.ndarray, size: float) -> np.ndarray:
    """Grey stone, mossy at its foot and frosted on top, in patches `size` metres across."""
    colour = paint.mix(DAMP, DRY, 0.55 + 0.7 * paint.mottle(points, size))
    colour = paint.mix(colour, LICHEN, 2 * paint.mottle(points, size * 0.6, 1) - 0.2)
    colour = paint.mix(colour, MOSS, 0.75 - points[:, 2] / size + paint.mottle(points, size, 2))
    exposure = normals[:, 2] + 0.5 * paint.mottle(points, size, 3)
    return paint.mix(colour, FROST, np.minimum((exposure - 0.65) * 2, 0.7))

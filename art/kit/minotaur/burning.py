"""The Minotaur's second form: charred, split by glowing cracks, and alight at mane and horn."""

from typing import Iterable

import numpy as np
from mathutils import Vector
from scipy.spatial import cKDTree

from kit import mesh, paint
from kit.mesh import Object, Point
from kit.minotaur import figure
from kit.minotaur.skeleton import EYE, WRIST, on_hand, on_head

LONG_HORN = ((0.2, 0.06, 0.14), (1.05, 0.28, 0.16), (1.28, -0.2, 0.5), (0.7, -0.66, 1.08))
SOOT = np.array((0.015, 0.011, 0.01))
SCORCH = (0.3, 0.035, 0.006)

# Cracks in the left half: roughly where each starts, the way it runs, its length and half width.
# The right half has the same, but they wander differently.
Crack = tuple[Point, Point, float, float]
BODY_CRACKS: tuple[Crack, ...] = (
    ((0.03, -0.55, 2.62), (1, 0, 0.45), 1.0, 0.034),  # from the heart, over the chest
    ((0.03, -0.55, 2.6), (0.8, 0.2, -0.7), 0.8, 0.028),
    ((0.02, -0.5, 2.55), (0.15, 0, -1), 0.55, 0.024),
    ((0.75, -0.15, 3.25), (0.55, -0.2, -0.8), 1.3, 0.03),  # down the arm
    ((0.85, 0.2, 3.25), (0.5, 0.15, -0.8), 1.2, 0.028),
    ((1.2, 0, 3.0), (0.3, 0, -1), 0.8, 0.022),
    ((0.45, -0.3, 1.85), (0.15, -0.2, -1), 1.2, 0.03),  # down the leg
    ((0.7, 0.1, 1.7), (0, -0.1, -1), 1.1, 0.025),
    ((0.05, 0.5, 2.3), (0.8, 0, 0.7), 1.0, 0.032),  # across the back
    ((0.3, 0.5, 1.75), (0.2, -0.2, -1), 0.7, 0.024),
    ((0.25, 0.4, 2.15), (0.6, -0.2, 1), 0.9, 0.026),
    ((0.35, 0.55, 2.7), (1, 0, 0.5), 0.6, 0.028),
    ((0.66, -0.1, 2.7), (-0.3, 0, -1), 0.65, 0.022),  # down the flank
    ((0.3, -0.25, 1.6), (0.2, -0.2, -1), 0.5, 0.02),
    ((0.75, -0.1, 1.0), (0, 0.6, -1), 0.6, 0.022),
    ((0.62, -0.2, 0.4), (0, 0.3, 1), 0.45, 0.024),
)
FACE_CRACKS: tuple[Crack, ...] = (
    (on_head(0.02, -0.33, 0.05), (0.3, 0.4, 1), 0.28, 0.014),
)


def build() -> Object:
    """The whole figure, at the first form's size, as one painted, weighted mesh."""
    parts = figure.parts(LONG_HORN, body_triangles=3900, hand_triangles=440)
    for part in (parts.body, parts.head, parts.jaw, parts.hand, *parts.fur):
        paint.coat(part, SOOT + 0.15 * paint.colours(part).mean(axis=1, keepdims=True))
    for part in (parts.horn, *parts.trimmings):
        paint.coat(part, paint.colours(part) * 0.45)
    _kindle(parts.horn, range(8 * 10, 8 * 13))
    fingers = on_hand(0, 0, -1) - on_hand(0, 0, 0)
    veins = tuple((on_hand(x, y, -0.04), fingers, 0.5, 0.024)
                  for x, y in ((0.14, -0.07), (0.14, 0.08), (-0.14, 0)))
    parts.trimmings.append(_split(parts.hand, veins, scorch=0.2, sides=(1,)))
    for lock in parts.fur:
        _flare(lock)
    cracks = [_split(parts.body, BODY_CRACKS, scorch=0.13),
              _split(parts.head, FACE_CRACKS, scorch=0.04)]
    return _blazing(figure.assemble("inferno", parts, cracks))


def _blazing(whole: Object) -> Object:
    """Dulls his bronze, which frees a material for a hotter fire in his eyes and mane."""
    slots = whole.data.materials
    plain, ember, hot = (slots.find(name) for name in ("plain", "ember", "bronze"))
    slots[hot] = paint.material("blaze", emissive=(1.0, 0.62, 0.1))
    for face in whole.data.polygons:
        x, y, z = face.center
        in_eye = (Vector((abs(x), y, z)) - EYE).length < 0.13 and abs(x) > 0.1
        in_mane = z > 3.5 and y > -0.2 and abs(x) < 0.7 and face.index % 3 == 0
        if face.material_index == hot:
            # Red-hot cuffs show, from across the chamber, where his arms are.
            cuff = (Vector((abs(x), y, z)) - WRIST).length < 0.225 or len(face.vertices) == 3
            face.material_index = ember if cuff and abs(x) > 1 else plain
        elif face.material_index == ember and (in_eye or in_mane):
            face.material_index = hot
    return whole


def _kindle(part: Object, faces: Iterable[int]) -> None:
    """Makes those faces glow."""
    part.data.materials.append(figure.ember())
    colours = paint.colours(part)
    for index in faces:
        face = part.data.polygons[index]
        face.material_index = 1
        colours[list(face.loop_indices)] = figure.CINDER
    paint.coat(part, colours)


def _flare(lock: Object) -> None:
    """Draws a lock on top of the mane up into a tongue of flame."""
    points = mesh.positions(lock)
    if points[0, 2] < 3.3 or points[0, 1] < -0.1:
        return
    points[-1] += (0, -0.1, 0.36 + 0.3 * paint.mottle(points[-1:], 0.1)[0])
    mesh.set_positions(lock, points)
    _kindle(lock, [face.index for face in lock.data.polygons if len(face.vertices) == 3])


def _split(skin: Object, cracks: tuple[Crack, ...], scorch: float,
           sides: tuple[int, ...] = (1, -1)) -> Object:
    """Lays forking cracks along the skin's edges, and reddens it within `scorch` of them."""
    random, points = np.random.default_rng(2), mesh.positions(skin)
    neighbours: list[list[int]] = [[] for _ in points]
    for edge in skin.data.edges:
        first, second = edge.vertices
        neighbours[first].append(second)
        neighbours[second].append(first)

    def wander(start: int, heading: Vector, length: float) -> list[int]:
        path = [start]
        while length > 0 and (onward := [at for at in neighbours[path[-1]] if at not in path]):
            steps = points[onward] - points[path[-1]]
            sizes = np.linalg.norm(steps, axis=1)
            whims = random.normal(0, 0.16, len(onward))
            best = np.argmax(steps @ heading.normalized() / sizes + whims)
            path.append(onward[best])
            length -= sizes[best]
        return path

    ribbons = []
    for start, heading, length, width in cracks:
        for flip in (Vector((side, 1, 1)) for side in sides):
            way = (Vector(heading) * flip).normalized()
            path = wander(cKDTree(points).query(Vector(start) * flip)[1], way, length)
            ribbons.append(_ribbon(skin, path, width))
            for count, fork in enumerate(path[2:-2:3]):
                aside = way.cross(skin.data.vertices[fork].normal) * (-1) ** count
                ribbons.append(_ribbon(skin, wander(fork, aside + way * 0.6, length * 0.24),
                                       width * 0.6))
    web = mesh.smooth(mesh.join(ribbons))
    figure.follow(web, skin)
    gaps = cKDTree(mesh.positions(web)).query(paint.corners(skin)[0])[0]
    paint.coat(skin, paint.mix(SCORCH, paint.colours(skin), 0.35 + gaps / scorch))
    return paint.coat(web, figure.CINDER, figure.ember())


def _ribbon(skin: Object, path: list[int], width: float) -> Object:
    """A strip just above the skin, through those vertices, that narrows to a point."""
    points = mesh.positions(skin)[path]
    normals = np.array([skin.data.vertices[index].normal for index in path])
    across = np.cross(np.gradient(points, axis=0), normals)
    across /= np.linalg.norm(across, axis=1, keepdims=True)
    taper = np.interp(np.linspace(0, 1, len(path)), (0, 0.2, 0.7, 1), (0.5, 1, 0.65, 0))
    lifted, half = points + normals * width * 0.5, across * (width * taper)[:, None]
    return mesh.weld(mesh.loft([lifted + half, lifted - half], closed=False))

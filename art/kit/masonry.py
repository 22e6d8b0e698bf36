"""The temple builders' style, shared by their props: stone, bronze, amber and an alphabet."""

import math
from typing import Sequence

import numpy as np

from kit import mesh, paint, relief
from kit.mesh import Object
from kit.surfaces import blotches, grained

LIMESTONE = (0.6, 0.57, 0.5)
BRONZE = (0.5, 0.29, 0.1)
VERDIGRIS = (0.12, 0.27, 0.21)

# Each letter is a few straight cuts (x1, y1, x2, y2) in a box from -1 to 1.
ALPHABET = (
    ((-1, 1, 1, 1), (1, 1, -1, -1), (-1, 1, 1, -1), (-1, -1, 1, -1)),
    ((-1, -1, 0, 1), (0, 1, 1, -1), (-1, -1, 1, -1)),
    ((-1, 0.8, 1, 0.8), (-0.6, 0, 0.6, 0), (-1, -0.8, 1, -0.8)),
    ((0, 1, 1, 0), (1, 0, 0, -1), (0, -1, -1, 0), (-1, 0, 0, 1)),
    ((-1, 0.8, 1, 0.8), (0, 0.8, 0, -1), (-0.8, -0.2, 0.8, -0.2)),
    ((-1, 0.2, -1, -1), (-1, -0.9, 1, -0.9), (1, 0.2, 1, -1), (0, 1, 0, -0.9)),
    ((-1, 0.9, 1, 0.9), (-0.6, 0.9, -1, -1), (0.6, 0.9, 1, -1), (0, 0.1, 0, -0.5)),
)


def stone(part: Object, colour: paint.Colour = LIMESTONE) -> Object:
    """Blotchy stone, damp and green where it meets the floor."""
    def weathered(points: np.ndarray, _: np.ndarray) -> np.ndarray:
        patches = paint.mottle(points, 0.4)
        dry = np.outer(1 + 0.22 * patches, colour)
        return paint.mix(dry, dry * (0.5, 0.6, 0.42), 0.8 - points[:, 2] * 1.8 + 0.5 * patches)

    return paint.coat(part, weathered, paint.material("stone"))


def pitted(model: Object) -> Object:
    """Gives a finished model's stone a texture, for props that are seen from close by."""
    pits = np.maximum(blotches(2, 1.2, 1) + 0.5 * blotches(14, 14, 2) - 1.8, 0)
    clouds = 0.06 * blotches(12, 5, 3) + 0.04 * blotches(1, 1, 4)
    shade = 0.84 + clouds - 0.3 * pits.clip(0, 1)
    surfaces = model.data.materials
    surfaces[surfaces.find("stone")] = grained("pitted stone", shade)
    return paint.project_uvs(model, 1.1)


def bronze(part: Object) -> Object:
    return paint.coat(
        part, lambda points, _: paint.mix(BRONZE, VERDIGRIS, paint.mottle(points, 0.3, 2) * 0.9),
        paint.material("bronze", 0.42, 0.8))


def amber(part: Object) -> Object:
    return paint.coat(part, (0.4, 0.2, 0.04), paint.material("amber", emissive=(0.95, 0.36, 0.04)))


def letter(index: int, height: float) -> Object:
    """A flat letter; counting up spells a line that does not soon repeat."""
    cuts = ALPHABET[(index * 3 + index // 5) % len(ALPHABET)]
    strokes = [relief.stroke([cut[:2], cut[2:]], (0.36, 0.24)) for cut in cuts]
    return mesh.place(mesh.join(strokes), scale=(height * 0.3, height / 2, 1))


def column(profile: Sequence[tuple[float, float]], sides: int) -> Object:
    """A many-sided shaft from (distance to a face, z) pairs, with one face looking along -Y."""
    to_corner = 1 / math.cos(math.pi / sides)
    shaft = mesh.lathe([(reach * to_corner, z) for reach, z in profile], sides, caps=False)
    return mesh.flat(mesh.place(shaft, turn=(0, 0, 180 / sides - 90)))


def on_face(drawing: Object, reach: float, z: float, degrees: float, across: float = 0) -> Object:
    """Stands a drawing on the face of a column that lies `degrees` round from the front."""
    mesh.place(drawing, (across, -reach, z), relief.FACE_FRONT)
    return mesh.place(drawing, turn=(0, 0, degrees))

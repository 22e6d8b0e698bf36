"""Heads, made at the origin and true to size, and then set on the neck.

Eyes, brows and lips are thin patches laid on the sculpted face, which keeps their edges sharp.
"""

from typing import Callable, NamedTuple, Sequence

import numpy as np
from mathutils import Vector
from mathutils.bvhtree import BVHTree

from kit import mesh, paint, rig
from kit.human.skeleton import HEAD_SCALE, SKULL
from kit.mesh import Object, Point
from kit.paint import Colour
from kit.sculpt import Clay

LID_DEPTH = 0.012  # the closed lids wait this far inside the head
EYE_X = 0.0315
MOUTH_Z = -0.063
DARK = (0.012, 0.007, 0.006)
WHITE = (0.62, 0.57, 0.52)


class Face(NamedTuple):
    skin: Colour
    lips: Colour
    iris: Colour
    brows: Colour
    jaw: float  # 0 fine, 1 square
    age: float  # 0 smooth, 1 hollow
    eye: float  # metres from lid to lid
    brow: float  # their thickness
    smile: float  # how far the corners of the mouth rise
    stubble: float
    triangles: int


def _clay(face: Face) -> Clay:
    jaw, age = face.jaw, face.age
    clay = Clay(mirrored=True)
    clay.use(face.skin, "head", blend=0.02)
    clay.ball((0, 0.006, 0.024), (0.071, 0.09, 0.084))
    clay.ball((0, -0.026, -0.034), (0.056 + 0.004 * jaw - 0.006 * age, 0.055, 0.06))
    clay.limb((0.036 + 0.01 * jaw, 0, -0.05 - 0.014 * jaw),
              (0.004 + 0.008 * jaw, -0.064, -0.091 - 0.005 * jaw), 0.014, 0.014)
    clay.use(blend=0.012)
    clay.limb((0, 0.018, -0.05), (0, 0.026, -0.19), 0.035 + 0.009 * jaw, 0.039 + 0.01 * jaw)
    clay.ball((0.037, -0.052, -0.028 + 0.005 * age), 0.021)
    clay.ball((0, -0.063, -0.06), (0.027, 0.022, 0.022))
    clay.limb((0.012, -0.072 - 0.004 * jaw, 0.02), (0.042, -0.06 - 0.004 * jaw, 0.021), 0.01, 0.009)
    clay.ball((EYE_X, -0.093 + 0.002 * age, 0.001), (0.02, 0.016, 0.011), carve=True)
    if age:
        clay.ball((0.062, -0.066, -0.06), (0.02, 0.022, 0.02), carve=True)
    clay.use(blend=0.007)
    clay.limb((0, -0.076, 0.004), (0, -0.093 - 0.005 * jaw, -0.031), 0.005, 0.0072 + 0.002 * jaw)
    clay.use(blend=0.004)
    clay.ball((0.009 + 0.003 * jaw, -0.085, -0.036), 0.006 + 0.001 * jaw)
    clay.ball((0.07, 0.012, -0.012), (0.008, 0.014, 0.024 + 0.004 * age), (-12, 8, -20))
    return clay


def _complexion(face: Face, points: np.ndarray) -> np.ndarray:
    mirrored = np.column_stack([abs(points[:, 0]), points[:, 1:]])

    def near(centre: Point, radius: float) -> np.ndarray:
        return np.exp(-(np.linalg.norm(mirrored - centre, axis=1) / radius) ** 2)

    flush = near((0.043, -0.068, -0.034), 0.024) + near((0, -0.1, -0.033), 0.014)
    colours = paint.mix(face.skin, face.lips, 0.38 * flush + 0.4 * near((0.076, 0.01, -0.01), 0.02))
    colours *= 1 - (0.22 + 0.25 * face.age) * near((EYE_X, -0.076, 0.003), 0.018)[:, None]
    beard = np.clip((-0.04 - points[:, 2]) / 0.015, 0, 1) * np.clip((points[:, 2] + 0.125) / 0.02,
                                                                    0, 1)
    return paint.mix(colours, face.brows, face.stubble * beard * (points[:, 1] < 0.01))


def _jaw_share(points: np.ndarray) -> np.ndarray:
    x, y, z = points.T
    below = np.clip((MOUTH_Z + 0.002 - z) / (0.004 + 0.5 * abs(x)), 0, 1)
    return below * np.clip((-0.005 - y) / 0.04, 0, 1)


class _Painter:
    """Lays patches on the front of a head. Each lies between two curves z(t), for t in -1..1."""

    def __init__(self, head: Object) -> None:
        self.tree = BVHTree.FromPolygons(mesh.positions(head).tolist(),
                                         [face.vertices for face in head.data.polygons])

    def patch(self, colour: Colour, x: np.ndarray, low: np.ndarray, high: np.ndarray,
              lift: float, bones: Sequence[str] = ("head", "head")) -> Object:
        """`bones` carry its lower and its upper edge."""
        rows = [[self.tree.ray_cast(Vector((across, -1, z)), Vector((0, 1, 0)))[0]
                 - Vector((0, lift, 0)) for across, z in zip(x, edge)] for edge in (low, high)]
        patch = mesh.smooth(mesh.loft(rows if x[0] < x[-1] else rows[::-1], closed=False))
        lower = np.repeat((1, 0) if x[0] < x[-1] else (0, 1), len(x))
        shares = {bone: np.zeros(len(lower)) for bone in ("head", *bones)}
        shares[bones[0]] += lower
        shares[bones[1]] += 1 - lower
        if "jaw" in shares:  # the corners of the mouth stay shut
            corner = shares["jaw"] * np.tile(x / x.max(), 2) ** 2 * 0.9
            shares.update(jaw=shares["jaw"] - corner, head=shares["head"] + corner)
        rig.skin(patch, shares)
        return paint.coat(patch, colour)


def _eye(painter: _Painter, face: Face, side: int) -> list[Object]:
    t = np.linspace(-1, 1, 7)
    x, arch = side * (EYE_X + 0.0145 * t), 1 - t * t
    middle = -0.001 + 0.0012 * t * (1 - 2 * face.age)
    low, high = middle - 0.36 * face.eye * arch, middle + 0.64 * face.eye * arch ** 0.8

    def disc(colour: Colour, radius: float, lift: float) -> Object:
        across = -np.cos(np.linspace(0, np.pi, 6)) * radius
        half, at = np.sqrt(np.maximum(radius ** 2 - across ** 2, 0)), across / 0.0145
        bottom, top = np.interp(at, t, low), np.interp(at, t, high)
        return painter.patch(colour, side * (EYE_X + across), np.clip(0.001 - half, bottom, top),
                             np.clip(0.001 + half, bottom, top), lift)

    lash = (0.0011 + 0.0011 * (1 - face.jaw) * (1 - face.age)) * (1 + 0.5 * t)
    wide = side * (EYE_X + 0.0008 + 0.0162 * t)
    brow_x = side * (EYE_X + 0.002 + 0.021 * t)
    brow = 0.0165 + 0.0042 * (1 - (t - 0.2) ** 2) - 0.004 * face.age * t
    shut = ("lids", "lids")
    lids = [painter.patch(np.multiply(face.skin, 0.72), wide, low - 0.001, high + 0.004, 0.003,
                          shut),
            painter.patch(DARK, wide, low - 0.0012, low + 0.0006, 0.0034, shut)]
    return [painter.patch(WHITE, x, low, high, 0.0009), disc(face.iris, 0.0066, 0.0015),
            disc(DARK, 0.0032, 0.002),
            painter.patch(DARK, wide, high - 0.0004, high + lash, 0.0024),
            painter.patch(face.brows, brow_x, brow, brow + face.brow * (0.9 - 0.55 * t ** 3) *
                          (1.05 - t ** 4), 0.0016),
            *(mesh.place(lid, (0, LID_DEPTH / HEAD_SCALE, 0)) for lid in lids)]


def _mouth(painter: _Painter, face: Face) -> list[Object]:
    t = np.linspace(-1, 1, 9)
    x, arch = 0.0215 * t, 1 - t * t
    line = MOUTH_Z + face.smile * t * t
    full = 1 - 0.45 * max(face.jaw, face.age)
    bow = full * (0.0056 * arch - 0.0014 * (t == 0))
    return [painter.patch(np.multiply(face.lips, 0.8), x, line, line + bow, 0.0016),
            painter.patch(face.lips, x, line - 0.0072 * full * arch, line, 0.0016, ("jaw", "jaw")),
            painter.patch((0.05, 0.012, 0.01), x * 1.06, line - 0.0006, line + 0.0006, 0.0022,
                          ("jaw", "head"))]


def _wrinkles(painter: _Painter, face: Face) -> list[Object]:
    t = np.linspace(-1, 1, 7)
    lines = [(0.042 * t, height + 0.003 * np.cos(5 * t)) for height in (0.036, 0.046, 0.056)]
    for side in (1, -1):
        lines += [(side * (EYE_X + 0.014 * t), -0.014 + 0.005 * t * t),
                  (side * (0.024 + 0.008 * t), -0.046 - 0.012 * t - 0.003 * t * t)]
    return [painter.patch(np.multiply(face.skin, 0.5), x, z, z + 0.0016 * (1.1 - t * t), 0.0011)
            for x, z in lines]


def head(face: Face) -> list[Object]:
    skull = _clay(face).to_object("head", 0.0028, face.triangles)
    points = mesh.positions(skull)
    jaw = _jaw_share(points)
    neck = np.clip((-0.075 - points[:, 2] + 0.6 * np.minimum(points[:, 1], 0.02)) / 0.04, 0, 1)
    neck *= np.clip((points[:, 1] + 0.045) / 0.02, 0, 1)
    chest = neck * np.clip((-0.14 - points[:, 2]) / 0.04, 0, 1)
    rig.skin(skull, {"head": (1 - jaw) * (1 - neck), "jaw": jaw * (1 - neck), "neck": neck - chest,
                     "chest": chest})
    paint.bake_occlusion(paint.coat(skull, _complexion(face, points)), 0.04, 0.6, rays=24)
    painter = _Painter(skull)
    parts = [skull, *_eye(painter, face, 1), *_eye(painter, face, -1), *_mouth(painter, face)]
    return [set_on_neck(part) for part in parts + (_wrinkles(painter, face) if face.age else [])]


def set_on_neck(part: Object) -> Object:
    return mesh.place(part, SKULL, scale=HEAD_SCALE)


def on_scalp(direction: np.ndarray, lift: float) -> np.ndarray:
    """The point above the cranium in that direction from its middle."""
    unit = direction / np.linalg.norm(direction, axis=-1, keepdims=True)
    return (0, 0.006, 0.024) + unit * (np.array((0.072, 0.091, 0.085)) + lift)


def scalp(colour: Colour, hairline: Callable[[float], float]) -> Object:
    """Close hair. `hairline` gives the degrees down from the crown, for degrees from the front."""
    around = np.radians(np.linspace(-180, 180, 20, endpoint=False))
    edge = np.radians([hairline(abs(angle)) for angle in np.degrees(around)])
    rings = [on_scalp(np.column_stack([np.sin(around) * np.sin(edge * share),
                                       -np.cos(around) * np.sin(edge * share),
                                       np.cos(edge * share)]), lift)
             for share, lift in ((1.02, -0.004), (0.96, 0.005), (0.7, 0.007), (0.4, 0.007),
                                 (0.1, 0.006))]
    cap = mesh.smooth(mesh.loft(rings))
    rig.pin(cap, "head")
    return set_on_neck(paint.coat(cap, colour))


def lock(path: Sequence[Point], girth: Sequence[float], colour: Colour, rings: int = 7) -> Object:
    """Hair along a smooth curve through the points, with a sheen part of the way down."""
    along = np.linspace(0, 1, rings)
    curve = [rig.curve(share, dict(zip(np.linspace(0, 1, len(path)), path))) for share in along]
    hair = mesh.smooth(mesh.tube(curve, np.interp(along, np.linspace(0, 1, len(girth)), girth), 5,
                                 caps=False))
    sheen = np.repeat(0.8 + 0.55 * np.exp(-((along - 0.3) / 0.2) ** 2), 5)
    return paint.coat(hair, np.outer(sheen, colour))

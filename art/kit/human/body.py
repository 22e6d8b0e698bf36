"""Limbs and garments that more than one of the people has."""

import math
from typing import Any, Sequence

import numpy as np
from mathutils import Vector

from kit import mesh, paint, rig
from kit.human.skeleton import ANKLE, ELBOW, KNEE, SHOULDER, WRIST, on_hand
from kit.mesh import Object, Point
from kit.paint import Colour
from kit.sculpt import Clay

Ring = tuple[float, float, float, float]  # its height, half width, half depth, and middle's y


def sculpted(clay: Clay, cell: float, triangles: int, softness: float = 0.015,
             floor: Any = None) -> Object:
    part = clay.to_object("part", cell, triangles, floor)
    points = mesh.positions(part)
    rig.skin(part, clay.owners_at(points, softness))
    return paint.coat(part, clay.colours_at(points, cell / 2))


def pinned(part: Object, colour: Colour, bone: str) -> Object:
    rig.pin(part, bone)
    return paint.coat(part, colour)


def worn(part: Object, colour: Any, clay: Clay) -> Object:
    """Moves with the clay that it lies on."""
    rig.skin(part, clay.owners_at(mesh.positions(part), 0.015))
    return paint.coat(part, colour)


def pair(left: Object) -> list[Object]:
    right = mesh.place(mesh.copy(left), scale=(-1, 1, 1))
    for group in right.vertex_groups:
        group.name = group.name.replace(".L", ".R")
    return [left, right]


def sleeve(clay: Clay, colour: Colour, girth: float, length: float) -> None:
    """Down to `length` of the forearm, creased inside the elbow."""
    clay.use(colour, "arm.L", blend=0.02)
    clay.limb(SHOULDER + Vector((-0.004, 0, -0.012)), SHOULDER.lerp(ELBOW, 0.5), girth * 0.94,
              girth * 0.97)
    clay.use(blend=0.008)
    clay.limb(SHOULDER.lerp(ELBOW, 0.5), ELBOW, girth * 0.95, girth * 0.84)
    clay.use(bone="forearm.L")
    clay.limb(ELBOW, ELBOW.lerp(WRIST, length), girth * 0.84, girth * (0.86 - 0.16 * length))
    clay.use(bone="arm.L", blend=0.004)
    for share, tilt in ((0.62, -8), (0.78, -48), (0.92, -12)):
        clay.ball(SHOULDER.lerp(ELBOW, share), (girth * 1.02, girth * 1.0, 0.016), (14, tilt, 0))


def forearm(skin: Colour, girth: float) -> Object:
    arm = mesh.tube([ELBOW.lerp(WRIST, share) for share in (0, 0.28, 0.6, 0.9, 1.02)],
                    np.array((0.95, 1.03, 0.82, 0.62, 0.58)) * girth, 8)
    return pinned(arm, skin, "forearm.L")


def hand(palm: Colour, fingers: Colour, girth: float) -> list[Object]:
    clay = Clay()
    clay.use(palm, "hand.L", blend=0.01)
    clay.ball(on_hand(0, 0, 0), 0.0215 * girth)
    digits = []
    for across, length in ((-0.027, 0.95), (-0.009, 1.03), (0.009, 0.97), (0.026, 0.78)):
        across *= girth
        clay.limb(on_hand(0, across * 0.35, -0.02), on_hand(0, across, -0.086), 0.015 * girth,
                  0.0105 * girth)
        joints = [on_hand(x * length, across * (1 - z * 1.2), -0.088 + z * length) for x, z in
                  ((0, 0.008), (-0.005, -0.04), (-0.02, -0.066), (-0.035, -0.08))]
        finger = mesh.tube(joints, np.array((0.0098, 0.0094, 0.0084, 0.006)) * girth, 5)
        digits.append(pinned(mesh.smooth(finger), fingers, "fingers.L"))
    thumb = [on_hand(-0.006, -0.014, -0.022), on_hand(-0.018, -0.04, -0.055),
             on_hand(-0.029, -0.049, -0.085), on_hand(-0.036, -0.048, -0.108)]
    clay.limb(thumb[0], thumb[1], 0.016 * girth, 0.011 * girth)
    digits.append(pinned(mesh.smooth(mesh.tube(thumb, np.array((0.012, 0.011, 0.0098, 0.007))
                                               * girth, 5)), fingers, "hand.L"))
    return [sculpted(clay, 0.004, 110), *digits]


def lower_leg(colour: Colour, sole: Colour, girth: float, height: float) -> Object:
    """A boot, or a bare foot and shin, up to `height` of the way to the knee."""
    clay = Clay()
    clay.use(colour, "shin.L", blend=0.02)
    clay.limb(ANKLE, ANKLE.lerp(KNEE, height), 0.036 * girth, 0.046 * girth)
    clay.muscle(ANKLE.lerp(KNEE, 0.2) + Vector((0, 0.012, 0)),
                ANKLE.lerp(KNEE, height) + Vector((0, 0.025, 0.03)), 0.046 * girth)
    clay.use(bone="foot.L")
    clay.limb(ANKLE + Vector((0, 0.012, -0.045)), (ANKLE.x, -0.11, 0.016), 0.041 * girth,
              0.03 * girth)
    clay.limb(ANKLE, (ANKLE.x, -0.08, 0.03), 0.034 * girth, 0.028 * girth)
    clay.use(sole, blend=0.006)
    clay.ball((ANKLE.x, -0.095, 0.004), (0.048 * girth, 0.075, 0.02))
    clay.ball((ANKLE.x, 0.03, 0.004), (0.04 * girth, 0.05, 0.022))
    return sculpted(clay, 0.007, 210, floor=0)


def band(rings: Sequence[Ring], sides: int = 18) -> Object:
    """A belt or a collar, from the bottom up."""
    angles = np.linspace(0, math.tau, sides, endpoint=False)
    return mesh.smooth(mesh.loft(
        [np.column_stack([width * np.cos(angles), y + depth * np.sin(angles), np.full(sides, z)])
         for z, width, depth, y in rings], caps=False))


def skirt(colour: Colour, rings: Sequence[Ring], gap: float = 0, tatter: float = 0) -> Object:
    """Cloth that falls in folds through the rings, from the waist down, and swings with the legs.

    At its hem it is open by `gap` radians to each side of the front.
    """
    count, top, bottom = 36, rings[0][0], rings[-1][0]
    around = np.linspace(0, 1, count, endpoint=gap > 0)
    folds = np.sin(around * math.tau * 9 + 1.4 * np.sin(around * math.tau * 2))
    torn = np.random.default_rng(3).random(count) ** 2 * tatter
    rows, shades = [], []
    for z, width, depth, y in reversed(rings):
        drop = (top - z) / (top - bottom)
        opening = gap * (0.15 + 0.85 * drop)
        angles = opening + around * (math.tau - 2 * opening)
        swell = 1 + 0.085 * drop ** 0.7 * folds
        rows.append(np.column_stack([width * swell * np.sin(angles),
                                     y - depth * swell * np.cos(angles), z + torn * drop ** 4]))
        shades.append(1 + 0.3 * drop ** 0.5 * folds - 0.2 * drop ** 4)
    cloth = mesh.smooth(mesh.loft(rows, caps=False, closed=gap == 0))
    x, y, z = mesh.positions(cloth).T
    legs = np.clip((1.0 - z) / 0.26, 0, 1)
    hem = legs * np.clip(y / 0.2, 0, 1) * (0.55 if gap else 0.15)
    shin = np.clip((KNEE.z + 0.05 - z) / 0.25, 0, 0.85) * (gap == 0)
    left = np.clip(0.5 + x / (0.12 if gap else 0.3), 0, 1)
    shares = {"hips": 1 - legs, "hem": hem}
    for side, share in ((".L", left), (".R", 1 - left)):
        shares["thigh" + side] = (legs - hem) * share * (1 - shin)
        shares["shin" + side] = (legs - hem) * share * shin
    rig.skin(cloth, shares)
    return paint.coat(cloth, np.outer(np.concatenate(shades), colour), sheet())


def ribbon(path: Sequence[Point], across: Point) -> Object:
    """A strap or a lapel, twice `across` wide."""
    return mesh.smooth(mesh.loft([np.subtract(path, across), np.add(path, across)], closed=False))


def draped(surface: Object, path: Sequence[tuple[float, float]], facing: int,
           lift: float) -> list[Vector]:
    """The points (x, z), laid on the front (`facing` -1) or the back (1) of a surface."""
    return [surface.ray_cast((x, facing, z), (0, -facing, 0))[1] + Vector((0, facing * lift, 0))
            for x, z in path]


def sheet() -> paint.Material:
    return paint.material("cloth", double_sided=True)


def two_sided(part: Object) -> Object:
    part.data.materials.append(sheet())
    return part


def assemble(name: str, clothed: list[Object], head: list[Object]) -> Object:
    """The head has its own shading, since its patches lie too close for a bake."""
    for part in clothed + head:
        if not part.data.materials:
            part.data.materials.append(paint.material("body"))
    body = paint.bake_occlusion(mesh.join(clothed), 0.09, 0.6, rays=24)
    weave = 1 + 0.14 * paint.mottle(paint.corners(body)[0], 0.09)
    whole = mesh.join([paint.coat(body, paint.colours(body) * weave[:, None]), *head], name)
    # Round numbers pack better, and an eighth of a millimetre does not show.
    return mesh.set_positions(whole, np.round(mesh.positions(whole) * 8192) / 8192)

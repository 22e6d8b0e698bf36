"""The gleaner's mesh: the bones of many dead, tied into one long body with the thread that it has
gathered. Its eyes are sewn shut, and the rest of the thread glows on a spindle in its ribs."""

import math

import numpy as np
from mathutils import Vector

from kit import mesh, paint, rig
from kit.gleaner.skeleton import (ANKLE, ELBOW, FEELER, HEAD, HIP, HIPS, KNEE, KNUCKLE, SHOULDER,
                                  SPINDLE, THROAT, TOE, WAIST, WITHERS, WRIST)
from kit.mesh import Object, Point
from kit.sculpt import Clay

BONE, STAINED = (0.72, 0.67, 0.55), (0.27, 0.21, 0.15)
HOLLOW, SHROUD = (0.004, 0.003, 0.003), (0.075, 0.07, 0.08)
FLIP = Vector((-1, 1, 1))
random = np.random.default_rng(3)


def build() -> Object:
    """The whole figure as one painted, weighted mesh."""
    parts = [_skull(), *_jaw(), *_teeth(), *_spine(), *_burden(), *_hair()]
    for side, flip in ((".L", Vector((1, 1, 1))), (".R", FLIP)):
        half = [*_arm(side), *_leg(side), *_feeler(side), *_ribs(), *_shroud(side)]
        parts += [mesh.place(part, scale=flip) for part in half]
    body = mesh.join(parts)
    grime = 0.85 + 0.4 * paint.mottle(paint.corners(body)[0], 0.16)
    paint.coat(body, paint.colours(body) * grime[:, None])
    paint.bake_occlusion(body, reach=0.2, strength=0.7, rays=24)
    return mesh.join([body, _spindle(), *_stitches()], "gleaner")


def _rigid(part: Object, bone: str, colour: paint.Colour = BONE) -> Object:
    rig.pin(part, bone)
    return paint.coat(part, colour, paint.material("bone", roughness=0.6))


def _strand(path: mesh.Points, radii: mesh.Points, sides: int = 3) -> Object:
    return mesh.smooth(mesh.weld(mesh.tube(path, radii, sides, caps=False)))


def _long_bone(start: Vector, end: Vector, girth: float, bone: str, bow: Point = (0, 0, 0),
               sides: int = 5) -> Object:
    """A thin shaft with a stained knuckle at each end."""
    rings = ((-0.05, 0.2), (0.0, 1.9), (0.07, 1.6), (0.2, 0.95), (0.55, 0.75), (0.86, 0.95),
             (0.98, 1.75), (1.04, 0.2))
    path = [start.lerp(end, 0.5) + (end - start) * (along - 0.5)
            + Vector(bow) * math.sin(math.pi * along) for along, _ in rings]
    shaft = mesh.smooth(mesh.tube(path, [girth * width for _, width in rings], sides, caps=False))
    dirt = np.repeat([abs(2 * along - 1) ** 4 * 0.7 for along, _ in rings], sides)
    return _rigid(shaft, bone, paint.mix(BONE, STAINED, dirt))


def _skull_clay(centre: Vector) -> Clay:
    def at(x: float, y: float, z: float) -> Vector:
        return centre + Vector((x, y, z))

    clay = Clay(mirrored=True)
    clay.use(BONE, blend=0.04)
    clay.ball(at(0, -0.05, 0.12), (0.17, 0.24, 0.19), (-25, 0, 0))
    clay.limb(at(0.03, -0.2, 0), at(0.025, -0.25, -0.17), 0.09, 0.06)
    clay.use(blend=0.018)
    clay.limb(at(0.11, -0.225, -0.065), at(0.16, -0.08, -0.02), 0.036, 0.022)
    clay.limb(at(0.025, -0.285, 0.075), at(0.13, -0.22, 0.115), 0.03, 0.026)
    clay.use(HOLLOW, blend=0.012)
    clay.ball(at(0.082, -0.27, 0.015), (0.062, 0.1, 0.062), (0, -25, 0), carve=True)
    clay.limb(at(0, -0.31, -0.04), at(0.014, -0.305, -0.1), 0.012, 0.026, carve=True)
    clay.use(STAINED, blend=0.03)
    clay.ball(at(0.135, -0.2, -0.15), (0.05, 0.08, 0.06), carve=True)
    clay.ball(at(0.21, -0.12, 0.08), (0.05, 0.08, 0.06), carve=True)
    return clay


def _skull() -> Object:
    clay = _skull_clay(HEAD)
    skull = clay.to_object("skull", cell=0.008, triangles=900)
    return _rigid(skull, "head", clay.colours_at(mesh.positions(skull), 0.004))


def _jaw() -> list[Object]:
    """Far too long, and split at the chin. The gullet behind it is black."""
    parts = [_rigid(mesh.ellipsoid((0.085, 0.09, 0.15), HEAD + Vector((0, -0.12, -0.2)), 1), "head",
                    HOLLOW)]
    for side in (1, -1):
        path = [HEAD + Vector((side * x, y, z)) for x, y, z in (
            (0.14, -0.07, -0.04), (0.13, -0.08, -0.24), (0.085, -0.2, -0.35), (0.025, -0.29, -0.37),
            (0.02, -0.3, -0.47))]
        parts.append(_rigid(_strand(path, (0.015, 0.036, 0.03, 0.034, 0), 5), "jaw"))
    return parts


def _teeth() -> list[Object]:
    teeth = []
    for angle in np.linspace(-1.35, 1.35, 10):
        for bone, z, way in (("head", -0.2, -1), ("jaw", -0.35, 1)):
            root = HEAD + Vector((0.072 * math.sin(angle), -0.225 - 0.07 * math.cos(angle), z))
            tip = root + Vector((random.normal(0, 0.006), -0.012, way * random.uniform(0.06, 0.12)))
            teeth.append(_rigid(_strand((root, tip), (0.013, 0)), bone, (0.85, 0.8, 0.66)))
    return teeth


def _hair() -> list[Object]:
    locks = []
    for angle in np.linspace(-1.75, 1.75, 13):
        out = Vector((math.sin(angle), math.cos(angle) * 1.2, 0))
        crown = HEAD + Vector((0, -0.03, 0.29))
        drop = random.uniform(0.6, 1.15)
        path = [crown + out * 0.05, crown + out * 0.17 + Vector((0, 0, -0.08)),
                crown + out * 0.21 + Vector((0, 0, -0.35)),
                crown + out * random.uniform(0.15, 0.27) + Vector((0, 0, -drop))]
        lock = _strand(path, (0.012, 0.026, 0.02, 0))
        # Its ends go on hanging when the head turns over.
        hangs = np.clip((crown.z - 0.2 - mesh.positions(lock)[:, 2]) * 3, 0, 1)
        rig.skin(lock, {"head": 1 - hangs, "throat": hangs})
        locks.append(paint.coat(lock, SHROUD, paint.material("bone")))
    return locks


def _spine() -> list[Object]:
    parts = []
    for bone, start, end, count, girth in (("hips", HIPS + Vector((0, 0.2, -0.2)), WAIST, 6, 0.075),
                                           ("chest", WAIST, WITHERS, 5, 0.085),
                                           ("neck", WITHERS, THROAT, 4, 0.07),
                                           ("throat", THROAT, HEAD, 3, 0.058)):
        steps = np.linspace(0, 1, 2 * count + 1)
        radii = girth * np.where(np.arange(len(steps)) % 2, 1.15, 0.55)
        column = mesh.tube([start.lerp(end, step) for step in steps], radii, 5, caps=False)
        parts.append(_rigid(column, bone, np.repeat(paint.mix(STAINED, BONE, radii > girth), 5, 0)))
        for step in steps[1::2]:
            root = start.lerp(end, step)
            tip = root + Vector((0, 1.4, random.uniform(2.6, 4.4))) * girth
            parts.append(_rigid(_strand((root, tip), (0.04, 0)), bone))
    return parts


def _burden() -> list[Object]:
    """Other skulls, tied on to its back."""
    clay = _skull_clay(Vector((0, 0, 0)))
    skull = clay.to_object("burden", cell=0.014, triangles=150)
    _rigid(skull, "chest", clay.colours_at(mesh.positions(skull), 0.008) * 0.8)
    copies = [mesh.place(mesh.copy(skull), at, turn, size) for at, turn, size in (
        ((0.25, -0.3, 2.06), (-10, 25, 25), 0.62), ((-0.24, -0.22, 2.08), (-15, -30, -20), 0.66),
        ((-0.27, 0.12, 1.86), (0, -25, -80), 0.58), ((0.27, 0.1, 1.86), (0, 15, 95), 0.55))]
    mesh.remove(skull)
    return copies


def _ribs() -> list[Object]:
    ribs = []
    for along, width in zip(np.linspace(0.05, 1, 6), (0.27, 0.35, 0.4, 0.41, 0.38, 0.31)):
        top = WAIST.lerp(WITHERS, along)
        path = [top + Vector((width * math.sin(angle), -0.07 * angle,
                              1.02 * width * (math.cos(angle) - 1)))
                for angle in np.linspace(0.1, 2.85, 7)]
        ribs.append(_rigid(_strand(path, (0.025, 0.032, 0.032, 0.03, 0.026, 0.02, 0)), "chest"))
    ribs.append(_long_bone(WITHERS + Vector((0.03, -0.1, -0.08)), SHOULDER, 0.035,
                           "chest", sides=4))
    blade = mesh.place(mesh.ellipsoid((0.05, 0.2, 0.22), detail=1), HIP + Vector((0, 0, 0.1)),
                       (0, 35, 0))
    return [*ribs, _rigid(blade, "hips")]


def _finger(root: Vector, heading: float, length: float, bone: str, girth: float) -> Object:
    out = rig.rotation((0, 0, heading)) @ Vector((0, -length, 0))
    joints = ((0, 0, 1), (0.2, 0.1, 0.65), (0.42, 0.2, 1.25), (0.6, 0.05, 0.6), (0.76, -0.12, 1),
              (1, -0.5, 0))
    path = [root + out * along + Vector((0, 0, up * length)) for along, up, _ in joints]
    return _rigid(_strand(path, [girth * width for *_, width in joints]), bone)


def _arm(side: str) -> list[Object]:
    parts = [_long_bone(SHOULDER, ELBOW, 0.052, "arm" + side, (0, 0, -0.04)),
             _long_bone(ELBOW, WRIST, 0.04, "forearm" + side, (0.07, 0, 0)),
             _long_bone(ELBOW, WRIST, 0.026, "forearm" + side, (-0.05, 0.03, 0), 4),
             _rigid(_strand((ELBOW, ELBOW + Vector((0.05, 0.12, 0.34))), (0.055, 0), 4),
                    "forearm" + side)]
    for heading, length in ((-62, 0.5), (-22, 0.62), (0, 0.66), (20, 0.62), (46, 0.54)):
        root = KNUCKLE + Vector((heading / 520, abs(heading) / 900, 0))
        parts += [_rigid(_strand((WRIST, root), (0.03, 0.026)), "hand" + side),
                  _finger(root, heading, length, "fingers" + side, 0.026)]
    return parts


def _leg(side: str) -> list[Object]:
    toes = [_rigid(_strand((ANKLE, ANKLE.lerp(TOE, 0.7) + Vector((spread / 2, 0, 0.04)),
                            TOE + Vector((spread, -0.2, 0))), (0.04, 0.03, 0)), "foot" + side)
            for spread in (-0.14, 0, 0.14)]
    return [_long_bone(HIP, KNEE, 0.052, "thigh" + side),
            _long_bone(KNEE, ANKLE, 0.042, "shin" + side, (0.04, 0, 0)), *toes]


def _feeler(side: str) -> list[Object]:
    root, elbow, wrist = FEELER
    return [_long_bone(root, elbow, 0.022, "feeler" + side, sides=3),
            _long_bone(elbow, wrist, 0.018, "picker" + side, sides=3),
            *(_finger(wrist, heading, 0.24, "picker" + side, 0.012) for heading in (-45, -10, 25))]


def _shroud(side: str) -> list[Object]:
    """Rags of a winding sheet, over its loins and hanging from its arms."""
    rags = []
    for bone, start, end, count, drop in (
            ("hips", HIPS + Vector((0.2, 0.2, 0)), WAIST + Vector((0.16, 0, 0)), 4, 1.15),
            ("arm" + side, SHOULDER, ELBOW, 4, 1.0)):
        for index in range(count):
            first, last = (start.lerp(end, (index + edge) / count) for edge in (-0.1, 1.1))
            fall = Vector((0.08, 0.05, -drop * random.uniform(0.55, 1.1)))
            middle = first.lerp(last, 0.5)
            rows = [[point.lerp(middle, taper) + fall * down
                     + Vector(random.normal(0, down / 30, 3))
                     for point in (first, last)]
                    for down, taper in ((0, 0), (0.55, 0.25), (1, 0.9))]
            rag = mesh.smooth(mesh.loft(rows, closed=False))
            rig.pin(rag, bone)
            rags.append(paint.coat(rag, SHROUD, paint.material("shroud", double_sided=True)))
    return rags


def _golden(part: Object, bone: str) -> Object:
    rig.pin(part, bone)
    return paint.coat(part, (0.3, 0.2, 0.05), paint.material("thread", emissive=(0.85, 0.42, 0.07)))


def _spindle() -> Object:
    turns = np.linspace(0, 1, 50)
    path = [SPINDLE + Vector((girth * math.cos(44 * turn), 0.62 * (turn - 0.5),
                              girth * math.sin(44 * turn) - 0.12 * (turn - 0.5)))
            for turn, girth in zip(turns, 0.02 + 0.13 * np.sin(np.pi * turns))]
    return _golden(_strand(path, 0.014), "spindle")


def _stitches() -> list[Object]:
    """A cross over each socket, and loose ends like tears."""
    parts = []
    for side in (1, -1):
        middle = HEAD + Vector((side * 0.082, -0.272, 0.015))
        for lean in (1, -1):
            reach = Vector((0.042, side * 0.02, lean * 0.052))
            parts.append(_golden(_strand((middle - reach, middle + reach), 0.0065), "head"))
        tear = [middle + Vector((side * x, y, z))
                for x, y, z in ((0.03, 0, -0.05), (0.04, 0, -0.12), (0.035, 0.01, -0.4))]
        parts.append(_golden(_strand(tear, (0.005, 0.004, 0)), "head"))
    return parts

"""Mark's hands in gun space: sculpted fingerless gloves, bare fingers and coat sleeves."""

import math
from dataclasses import dataclass

import numpy as np
from mathutils import Vector
from mathutils.bvhtree import BVHTree

from kit import mesh, paint, rig, sculpt
from kit.gun.action import PUMP
from kit.gun.finish import Finish, polish
from kit.mesh import Object

SKIN = (0.54, 0.32, 0.2)
FLUSHED = (0.54, 0.26, 0.16)
NAIL = (0.62, 0.42, 0.32)
SCUFFED = (0.27, 0.15, 0.075)
COAT = (0.095, 0.1, 0.058)
FLEECE = (0.5, 0.43, 0.31)
FINGER_RADII = (0.0105, 0.0108, 0.0102, 0.0092)
THUMB_RADIUS = 0.0114


@dataclass(frozen=True)
class Hand:
    side: str
    wrist: np.ndarray
    elbow: np.ndarray
    back: np.ndarray  # the way the back of the hand faces
    thumb: np.ndarray  # four joints, from the root to the tip
    fingers: np.ndarray  # the same for each finger, index first
    glove_triangles: int


def _round_pump(degrees: float, y: float, radius: float) -> np.ndarray:
    """A point beside the forend: 0 degrees is its left side, 90 its top."""
    angle = math.radians(degrees)
    return PUMP + (radius * math.cos(angle), y, radius * math.sin(angle))


LEFT = Hand(
    "L", wrist=PUMP + (0.046, 0.062, -0.068), elbow=PUMP + (0.16, 0.22, -0.26),
    back=np.array((0.85, 0.45, 0.25)),
    thumb=PUMP + [(0.042, 0.046, -0.038), (0.033, 0.048, 0.0), (0.028, 0.024, 0.025),
                  (0.024, -0.005, 0.036)],
    fingers=np.array([[_round_pump(*joint) for joint in finger] for finger in (
        ((-12, -0.018, 0.047), (-6, -0.064, 0.052), (-20, -0.092, 0.045), (-46, -0.106, 0.036)),
        ((-38, -0.018, 0.051), (-36, -0.064, 0.057), (-64, -0.084, 0.044), (-102, -0.088, 0.036)),
        ((-60, -0.01, 0.054), (-70, -0.052, 0.058), (-108, -0.062, 0.042), (-148, -0.064, 0.035)),
        ((-80, 0.004, 0.055), (-102, -0.028, 0.052), (-136, -0.036, 0.039), (-170, -0.038, 0.034)),
    )]),
    glove_triangles=580)

RIGHT = Hand(
    "R", wrist=np.array((-0.04, 0.135, -0.07)), elbow=np.array((-0.15, 0.34, -0.19)),
    back=np.array((-0.9, 0, 0.4)),
    thumb=np.array([(-0.028, 0.112, -0.046), (-0.008, 0.084, -0.022), (0.021, 0.066, -0.022),
                    (0.031, 0.047, -0.04)]),
    fingers=np.array([
        [(-0.037, 0.04, -0.04), (-0.033, -0.003, -0.06), (-0.016, -0.03, -0.07),
         (0.006, -0.034, -0.071)],
        *([(-0.038, y + 0.022, z + 0.02), (-0.016, y, z - 0.008), (0.015, y, z - 0.005),
           (0.028, y + 0.006, z + 0.016)]
          for y, z in ((0.027, -0.074), (0.047, -0.084), (0.066, -0.094)))]),
    glove_triangles=340)


def bones(hand: Hand) -> list[rig.Bone]:
    palm = f"hand.{hand.side}"
    return [rig.Bone(palm, hand.wrist, hand.fingers[1, 0], "gun"),
            rig.Bone(f"forearm.{hand.side}", hand.wrist, hand.elbow, palm),
            rig.Bone(f"thumb.{hand.side}", hand.thumb[0], hand.thumb[3], palm),
            rig.Bone(f"fingers.{hand.side}", hand.fingers[1, 0], hand.fingers[1, 1], palm)]


def parts(hand: Hand, finish: Finish) -> list[Object]:
    glove = _glove(hand, finish)
    thumb = [_digit(hand.thumb[1:], THUMB_RADIUS, 12, finish), _thumbnail(hand, finish),
             _hem(hand.thumb[1:], THUMB_RADIUS, finish)]
    fingers = [_digit(joints, radius, 8, finish)
               for joints, radius in zip(hand.fingers, FINGER_RADII)]
    sleeve = _sleeve(hand, finish)
    seams = _seams(hand, glove, finish)
    for bone, pieces in (("thumb", thumb), ("fingers", fingers), ("forearm", sleeve),
                         ("hand", seams)):
        for piece in pieces:
            rig.pin(piece, f"{bone}.{hand.side}")
    return [glove, *thumb, *fingers, *sleeve, *seams]


def _between(start: np.ndarray, end: np.ndarray, share: float) -> np.ndarray:
    return start + (end - start) * share


def _glove(hand: Hand, finish: Finish) -> Object:
    clay = sculpt.Clay()
    clay.use(finish.soft.colour, f"forearm.{hand.side}", 0.008)
    clay.limb(_between(hand.wrist, hand.elbow, 0.04), _between(hand.wrist, hand.elbow, 0.13),
              0.024, 0.026)
    across = hand.fingers[0, 0] - hand.fingers[3, 0]
    for index, (joints, radius) in enumerate(zip(hand.fingers, FINGER_RADII)):
        clay.use(finish.soft.colour, f"hand.{hand.side}", 0.008)
        clay.limb(hand.wrist + across * (0.12 - 0.08 * index), joints[0], 0.018, radius + 0.002)
        clay.use(SCUFFED, blend=0.002)
        clay.ball(joints[0], radius + 0.004)
        clay.use(finish.soft.colour, f"fingers.{hand.side}", 0.001)
        clay.limb(joints[0], _between(joints[0], joints[1], 0.25), radius + 0.002, radius + 0.002)
    clay.use(bone=f"hand.{hand.side}", blend=0.012)
    clay.limb(_between(hand.thumb[0], hand.thumb[1], 0.6), hand.fingers[0, 0], 0.011, 0.008)
    clay.use(bone=f"thumb.{hand.side}", blend=0.008)
    clay.limb(hand.thumb[0], hand.thumb[1], 0.019, THUMB_RADIUS + 0.002)
    clay.use(SCUFFED, blend=0.003)
    clay.limb(hand.thumb[1], _between(hand.thumb[1], hand.thumb[2], 0.2), THUMB_RADIUS + 0.003,
              THUMB_RADIUS)
    glove = finish.soft(mesh.smooth(clay.to_object("glove", 0.002, hand.glove_triangles)))
    points = mesh.positions(glove)
    rig.skin(glove, clay.owners_at(points, 0.004))
    return paint.coat(glove, clay.colours_at(points, 0.002))


def _digit(joints: np.ndarray, radius: float, sides: int, finish: Finish) -> Object:
    """Bare skin from the first joint to the tip: swelling at each knuckle, round at the end."""
    heading = np.array(Vector(joints[-1] - joints[-2]).normalized())
    rings = [(_between(joints[0], joints[1], 0.2), 0.94, SKIN)]
    rings += [(joint, 1.06 - 0.08 * index, FLUSHED) for index, joint in enumerate(joints[1:-1])]
    rings += [(_between(joints[-2], joints[-1], 0.45), 0.92, SKIN), (joints[-1], 0.84, SKIN),
              (joints[-1] + heading * radius * 0.5, 0.64, SKIN),
              (joints[-1] + heading * radius * 0.78, 0.28, FLUSHED)]
    path, girths, tones = zip(*rings)
    digit = mesh.smooth(mesh.tube(path, np.array(girths) * radius, sides))
    return paint.coat(finish.soft(digit), np.repeat(tones, sides, axis=0))


def _hem(joints: np.ndarray, radius: float, finish: Finish) -> Object:
    path = [_between(joints[0], joints[1], share) for share in (0.1, 0.62, 0.66, 0.78, 0.8)]
    hem = mesh.tube(path, radius + np.array((0.003, 0.002, 0.003, 0.003, -0.002)), 12, False)
    tones = [SCUFFED, finish.soft.colour, SCUFFED, SCUFFED, finish.soft.colour]
    return paint.coat(finish.soft(hem), np.repeat(tones, 12, axis=0))


def _thumbnail(hand: Hand, finish: Finish) -> Object:
    heading = Vector(hand.thumb[3] - hand.thumb[2]).normalized()
    outward = (Vector((1, 0, 0.8)) - Vector((1, 0, 0.8)).project(heading)).normalized()
    sideways = heading.cross(outward)
    rows = [[Vector(hand.thumb[3]) + heading * along
             + (outward * math.cos(angle) + sideways * math.sin(angle)) * THUMB_RADIUS * girth
             for angle in np.linspace(-spread, spread, 4)]
            for along, girth, spread in ((-0.011, 0.93, 0.35), (-0.006, 0.95, 0.62),
                                         (0.003, 0.85, 0.6))]
    return finish.soft.tinted(NAIL)(mesh.smooth(mesh.loft(rows, closed=False)))


def _seams(hand: Hand, glove: Object, finish: Finish) -> list[Object]:
    """Three raised seams down the back of the glove, and the stud that fastens it."""
    leather = BVHTree.FromPolygons(mesh.positions(glove).tolist(),
                                   [face.vertices[:] for face in glove.data.polygons])

    def on_back(point: np.ndarray) -> Vector:
        return leather.ray_cast(Vector(point + hand.back * 0.06), Vector(-hand.back))[0]

    seams = []
    for first, second in zip(hand.fingers[:-1, 0], hand.fingers[1:, 0]):
        path = [on_back(_between(hand.wrist, first * 0.8 + second * 0.2, share))
                for share in (0.3, 0.5, 0.7, 0.9)]
        seams.append(finish.soft.tinted(SCUFFED)(mesh.tube(path, 0.0015, 4, caps=False), 1.5))
    stud = mesh.ellipsoid((0.005,) * 3, on_back(hand.wrist), detail=1)
    return [*seams, polish(finish.trim(stud))]


def _sleeve(hand: Hand, finish: Finish) -> list[Object]:
    """A fleece-lined cuff and a creased sleeve, long enough that its end stays off the screen."""
    heading = np.array(Vector(hand.elbow - hand.wrist).normalized())
    sides = 14

    def length(profile: list[tuple[float, float]]) -> Object:
        return mesh.tube([hand.wrist + heading * along for along, _ in profile],
                         [radius for _, radius in profile], sides, caps=False)

    fleece = length([(0.02, 0.024), (0.021, 0.034), (0.029, 0.039), (0.04, 0.037)])
    cuff = length([(0.036, 0.037), (0.037, 0.041), (0.078, 0.045), (0.079, 0.037)])
    folds = [(0.055, 0.036), (0.1, 0.045), (0.118, 0.041), (0.14, 0.05), (0.165, 0.045),
             (0.2, 0.054), (0.23, 0.05), (0.27, 0.058), (0.55, 0.06)]
    sleeve = length(folds)
    points = mesh.positions(sleeve)
    # Sliding each ring's vertices to and fro turns hoops into slanting creases.
    mesh.set_positions(sleeve, points + np.outer(paint.mottle(points, 0.07, 3), heading) * 0.02)
    valleys = np.repeat((0.5, 1.15, 0.6, 1.2, 0.65, 1.1, 0.7, 1.1, 0.9), sides)
    paint.coat(finish.soft(mesh.smooth(sleeve)), np.outer(valleys, COAT))
    facing = Vector((0.3, 0.6, 0.7))
    outward = np.array((facing - facing.project(Vector(heading))).normalized())
    button = mesh.ellipsoid((0.007,) * 3, hand.wrist + heading * 0.058 + outward * 0.041,
                            detail=1)
    return [finish.soft.tinted(FLEECE)(mesh.smooth(fleece)), finish.soft.tinted(COAT)(cuff, 1.2),
            sleeve, polish(finish.trim(button))]

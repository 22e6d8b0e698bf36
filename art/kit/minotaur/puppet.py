"""Turns a few animator's controls into a pose of the Minotaur's skeleton.

He faces -Y. Of three angles, the first pitches forward, the second leans to his left and the third
turns to his left. In the controls of a limb, +X means outward on either side.
"""

import math

import numpy as np
from mathutils import Quaternion, Vector

from kit import rig
from kit.minotaur.skeleton import ELBOW, FETLOCK, HAND, HIP, HOCK, KNEE, SHOULDER, WRIST
from kit.rig import Controls

SIDES = ((".L", 1), (".R", -1))

# The stance that he returns to: hunched, left hoof forward, arms ready.
STANCE: Controls = {
    "hips": (0, 0.04, -0.03),  # metres from rest
    "pelvis": (3, 0, -7),
    "back": (5, 0, 3),  # shared by the spine and the chest
    "look": (16, 0, 0),  # the head, in the model's axes; held low, so his eyes show from below
    "jaw": 3,
    "breath": 0,  # -1 to 1
    "flaps": 0,  # how far the loincloth trails, in degrees
    "shrug.L": 0, "shrug.R": 0,
    # The direction from shoulder to wrist, then the share of the arm's full length.
    "arm.L": (0.48, -0.24, -1, 0.92), "arm.R": (0.5, -0.16, -1, 0.9),
    "elbow.L": (0.7, 1, 0), "elbow.R": (0.7, 1, 0),  # the way that it points
    "wrist.L": (15, 8), "wrist.R": (15, 8),  # palm turned backward, then bent inward
    "grip.L": 0.35, "grip.R": 0.2,  # -1 splayed, 1 a fist
    "toe.L": (0.74, -0.46, 0), "toe.R": (0.78, -0.06, 0),  # where the hoof's tip is
    "hoof.L": 0, "hoof.R": 0,  # heel raised, in degrees
    "knee.L": (0.45, -1, 0), "knee.R": (0.5, -1, 0),  # the way that it points
}

TOE_TO_FETLOCK = Vector((0, 0.32, FETLOCK.z))
TOE_OUT = 10


def apply(pose: rig.Pose, changes: Controls) -> None:
    """Poses him in his stance, but for the controls given."""
    controls = {name: np.array(value, float) for name, value in {**STANCE, **changes}.items()}
    _trunk(pose, controls)
    for side, sign in SIDES:
        limb = {name[:-2]: value for name, value in controls.items() if name.endswith(side)}
        _arm(pose, side, sign, limb)
        _hand(pose, side, sign, limb)
        _leg(pose, side, sign, limb)
    _loincloth(pose, float(controls["flaps"]))


def _trunk(pose: rig.Pose, controls: Controls) -> None:
    breath = float(controls["breath"])
    pose.shift("hips", controls["hips"])
    pose.turn("hips", controls["pelvis"])
    pose.turn("spine", controls["back"] * 0.5)
    pose.turn("chest", controls["back"] * 0.5 - (2 * breath, 0, 0))
    pose.scale("chest", 1 + 0.025 * breath)
    for bone in ("neck", "arm.L", "arm.R"):
        pose.scale(bone, 1 / (1 + 0.025 * breath))
    look = rig.rotation(controls["look"])
    pose.orient("neck", pose.deform("chest").to_quaternion().slerp(look, 0.5))
    pose.orient("head", look)
    pose.turn("jaw", (controls["jaw"], 0, 0))


def _arm(pose: rig.Pose, side: str, sign: int, limb: Controls) -> None:
    flip = Vector((sign, 1, 1))
    direction = Vector(limb["arm"][:3]).normalized() * flip
    # The collar bone follows the arm part of the way, which keeps the shoulder from pinching.
    local = pose.deform("chest").to_quaternion().inverted() @ direction
    raised = 15 * max(0, local.z + 0.7) + limb["shrug"]
    pose.turn("collar" + side, (0, -sign * raised, sign * 15 * local.y))
    length = (ELBOW - SHOULDER).length + (WRIST - ELBOW).length
    wrist = pose.head("arm" + side) + direction * length * float(limb["arm"][3])
    pose.reach("arm" + side, "forearm" + side, wrist, Vector(limb["elbow"]) * flip)


def _hand(pose: rig.Pose, side: str, sign: int, limb: Controls) -> None:
    def about(axis: tuple[float, float, float], degrees: float) -> Quaternion:
        turned = HAND.to_quaternion() @ Vector(axis) * Vector((1, sign, sign))
        return Quaternion(turned, math.radians(degrees))

    twist, bend = limb["wrist"]
    grip = float(limb["grip"])
    pose.turns["forearm" + side] @= about((0, 0, -1), twist * 0.4)
    pose.turns["hand" + side] = about((0, 0, -1), twist * 0.6) @ about((0, 1, 0), bend)
    pose.turns["fingers" + side] = about((0, 1, 0), grip * (65 if grip > 0 else 30))
    pose.turns["claws" + side] = about((0, 1, 0), grip * (55 if grip > 0 else 22))
    pose.turns["thumb" + side] = about((0.6, 0, 0.8), grip * (36 if grip > 0 else 25))


def _leg(pose: rig.Pose, side: str, sign: int, limb: Controls) -> None:
    flip = Vector((sign, 1, 1))
    hoof = rig.rotation((limb["hoof"], 0, sign * TOE_OUT))
    fetlock = Vector(limb["toe"]) * flip + hoof @ TOE_TO_FETLOCK
    pole = Vector(limb["knee"]) * flip
    # As in a real beast, the cannon stays nearly parallel to the thigh, which leaves a triangle.
    span = fetlock - pose.head("thigh" + side)
    cannon, shin = (FETLOCK - HOCK).length, (HOCK - KNEE).length
    paired = (KNEE - HIP).length + cannon
    cosine = (paired ** 2 + span.length_squared - shin ** 2) / (2 * paired * span.length)
    fold = Quaternion(span.cross(pole), 0.9 * math.acos(min(cosine, 1)))
    direction = fold @ span.normalized()
    pose.reach("thigh" + side, "shin" + side, fetlock - direction * cannon, pole)
    shin_turn = pose.deform("shin" + side).to_quaternion()
    carried = shin_turn @ ((FETLOCK - HOCK) * flip)
    pose.orient("cannon" + side, carried.rotation_difference(direction) @ shin_turn)
    pose.orient("hoof" + side, hoof)


def _loincloth(pose: rig.Pose, trail: float) -> None:
    """The flaps are pushed by whichever thigh swings furthest their way."""
    swings = [math.degrees(pose.turns["thigh" + side].to_euler().x) for side, _ in SIDES]
    upright = pose.deform("hips")[2][2]  # lying down, he pins the front flap under him
    pose.turn("flap.front", (0.75 * upright * min(*swings, 20) + 0.3 * trail, 0, 0))
    pose.turn("flap.back", (0.4 * max(*swings, -10) + 0.6 * trail, 0, 0))

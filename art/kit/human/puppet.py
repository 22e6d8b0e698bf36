"""Turns a few animator's controls into a pose of the human skeleton.

A figure faces -Y. Of three angles, the first pitches forward, the second leans to its left and the
third turns to its left. In the controls of a limb, +X means outward on either side.
"""

import math

import numpy as np
from mathutils import Matrix, Quaternion, Vector

from kit import rig
from kit.human.face import LID_DEPTH
from kit.human.skeleton import ANKLE, GRIP, HAND, TOE
from kit.rig import Controls, Keys

SIDES = ((".L", 1), (".R", -1))


def both(controls: Controls) -> Keys:
    return {name + side: value for name, value in controls.items() for side, _ in SIDES}


STANCE: Controls = {
    "hips": (0, 0, -0.008),  # metres from rest
    "pelvis": (0, 0, 0),
    "back": (0, 0, 0),  # shared by the spine and the chest
    "look": (0, 0, 0),  # the head, in the model's axes
    "jaw": 0, "blink": 0,
    "trail": (0, 0),  # how far hair and hems swing back, and to the right, in degrees
    "armed": 0,  # 1 with both hands on the gun
    "gun": (0, 0, 0), "aim": (0, 0, 0),  # its shift from rest, and its turn in the model's axes
    "pump": 0,  # 1 with the forend racked back
    **both({
        "hand": (0.225, -0.035, 0.905),  # where the wrist is, as the chest carries it
        "spot": (0, 0, 0), "reach": 0,  # a place in the model, and how far the wrist goes there
        "elbow": (0.35, 1, 0),  # the way that it points
        "palm": (-1, 0.35, 0),  # the way that it faces
        "point": (0, 0, 0),  # draws the fingers off the line of the forearm
        "grip": 0.25,  # 0 flat, 1 a fist
        "toe": (0.115, TOE.y, 0), "heel": 0,  # where the ball of the foot is; degrees raised
        "splay": 9,
        "knee": (0.15, -1, 0),  # the way that it points
    }),
}

# Where each wrist is from the gun's grip, and the ways that its palm and fingers face.
HOLDS = {".L": ((0.05, -0.2, -0.045), (-0.4, 0, 1), (-0.7, -1, 0.25)),
         ".R": ((-0.032, 0.095, -0.035), (1, 0, 0), (0.05, -1, 0.05))}


def apply(pose: rig.Pose, changes: Controls) -> None:
    """Poses a figure in the stance, but for the controls given."""
    controls = {name: np.array(value, float) for name, value in {**STANCE, **changes}.items()}
    _trunk(pose, controls)
    pose.shift("gun", controls["gun"])
    if controls["armed"]:
        pose.orient("gun", rig.rotation(controls["aim"]))
    for side, sign in SIDES:
        limb = {name[:-2]: value for name, value in controls.items() if name.endswith(side)}
        _arm(pose, side, sign, {**controls, **limb})
        _leg(pose, side, sign, limb)


def _trunk(pose: rig.Pose, controls: Controls) -> None:
    pose.shift("hips", controls["hips"])
    pose.turn("hips", controls["pelvis"])
    pose.turn("spine", controls["back"] * 0.5)
    pose.turn("chest", controls["back"] * 0.5)
    look, chest = rig.rotation(controls["look"]), pose.deform("chest").to_quaternion()
    pose.orient("neck", chest.slerp(look, 0.4))
    pose.orient("head", look)
    pose.turn("jaw", (0.55 * controls["jaw"], 0, 0))
    pose.shift("lids", (0, -LID_DEPTH * float(controls["blink"] > 0.5), 0))
    back, across = controls["trail"]
    pose.orient("tress", chest @ rig.rotation((back - 5, across, 0)))
    pose.turn("hem", (back, across, 0))


def _facing(fingers: Vector, palm: Vector) -> Quaternion:
    along = fingers.normalized()
    normal = (palm - palm.project(along)).normalized()
    return Matrix((along, normal, along.cross(normal))).transposed().to_quaternion()


def _arm(pose: rig.Pose, side: str, sign: int, limb: Controls) -> None:
    flip = Vector((sign, 1, 1))
    chest, gun = pose.deform("chest"), pose.deform("gun")
    offset, gun_palm, gun_fingers = (Vector(vector) for vector in HOLDS[side])
    offset.y += 0.09 * float(limb["pump"]) * (sign > 0)
    reach, turn = float(limb["reach"]), chest.to_quaternion()
    wrist = gun @ (GRIP + offset) if limb["armed"] else chest @ (Vector(limb["hand"]) * flip)
    pose.reach("arm" + side, "forearm" + side, wrist.lerp(Vector(limb["spot"]) * flip, reach),
               turn @ (Vector(limb["elbow"]) * flip))

    def at_rest(direction: tuple[float, float, float]) -> Vector:
        return HAND.to_quaternion() @ Vector(direction) * flip

    forearm = pose.deform("forearm" + side).to_quaternion() @ at_rest((0, 0, -1))
    hand = _facing(forearm + Vector(limb["point"]) * flip, turn @ (Vector(limb["palm"]) * flip))
    if limb["armed"]:
        hand = (gun.to_quaternion() @ _facing(gun_fingers, gun_palm)).slerp(hand, reach)
    pose.orient("hand" + side, hand @ _facing(at_rest((0, 0, -1)), at_rest((-1, 0, 0))).inverted())
    pose.turns["fingers" + side] = Quaternion(at_rest((0, sign, 0)),
                                              math.radians(85 * float(limb["grip"]) - 15))


def _leg(pose: rig.Pose, side: str, sign: int, limb: Controls) -> None:
    flip = Vector((sign, 1, 1))
    foot = rig.rotation((limb["heel"], 0, sign * limb["splay"]))
    ankle = Vector(limb["toe"]) * flip + foot @ (ANKLE - TOE)
    ankle.z = max(ankle.z, 0.06)  # with the toes up, it rocks on the heel
    pose.reach("thigh" + side, "shin" + side, ankle, Vector(limb["knee"]) * flip)
    pose.orient("foot" + side, foot)

"""The gleaner's measurements and bones. It goes on all fours, with its elbows above its back."""

from mathutils import Vector

from kit import rig
from kit.rig import Bone

HIPS = Vector((0, 0.75, 1.3))
WAIST = Vector((0, 0.25, 1.62))
WITHERS = Vector((0, -0.42, 1.86))
THROAT = Vector((0, -0.82, 1.88))
HEAD = Vector((0, -1.12, 1.66))
JAW = HEAD + Vector((0, -0.1, -0.13))
SPINDLE = Vector((0, -0.2, 1.42))

SHOULDER, ELBOW = Vector((0.36, -0.42, 1.8)), Vector((0.98, -0.3, 2.4))
WRIST, KNUCKLE = Vector((0.9, -1.0, 0.42)), Vector((0.9, -1.16, 0.3))
HIP, KNEE = Vector((0.2, 0.78, 1.25)), Vector((0.86, 0.3, 1.6))
ANKLE, TOE = Vector((0.72, 1.15, 0.3)), Vector((0.76, 0.9, 0.02))
# A small pair of arms under the ribs winds in what it finds.
FEELER = (Vector((0.2, -0.55, 1.4)), Vector((0.36, -0.62, 0.95)), Vector((0.12, -1.02, 0.98)))


def bones() -> list[Bone]:
    ahead = Vector((0, -0.2, 0))
    socket = HEAD + Vector((0.085, -0.27, 0.02))
    return rig.mirrored([
        Bone("hips", HIPS, WAIST),
        Bone("chest", WAIST, WITHERS, "hips"),
        Bone("spindle", SPINDLE, SPINDLE + ahead, "chest"),
        Bone("neck", WITHERS, THROAT, "chest"),
        Bone("throat", THROAT, HEAD, "neck"),
        Bone("head", HEAD, HEAD + ahead, "throat"),
        Bone("jaw", JAW, JAW + ahead, "head"),
        Bone("eye.L", socket, socket + ahead, "head"),
        Bone("arm.L", SHOULDER, ELBOW, "chest"),
        Bone("forearm.L", ELBOW, WRIST, "arm.L"),
        Bone("hand.L", WRIST, KNUCKLE, "forearm.L"),
        Bone("fingers.L", KNUCKLE, KNUCKLE + ahead, "hand.L"),
        Bone("feeler.L", FEELER[0], FEELER[1], "chest"),
        Bone("picker.L", FEELER[1], FEELER[2], "feeler.L"),
        Bone("thigh.L", HIP, KNEE, "hips"),
        Bone("shin.L", KNEE, ANKLE, "thigh.L"),
        Bone("foot.L", ANKLE, TOE, "shin.L"),
    ])

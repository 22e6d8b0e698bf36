"""The joints (left side, at rest) and bones that Mark, Ivy and Ah Beng share.

Each is modelled 1.8 m tall, facing -Y, and scaled when finished.
"""

from mathutils import Matrix, Vector

from kit import rig
from kit.rig import Bone

SHOULDER = Vector((0.158, 0.012, 1.415))
ELBOW = Vector((0.288, 0.04, 1.165))
WRIST = Vector((0.388, -0.03, 0.94))
HIP = Vector((0.088, 0, 0.93))
KNEE = Vector((0.098, -0.025, 0.51))
ANKLE = Vector((0.102, 0.02, 0.085))
TOE = Vector((0.102, -0.125, 0))  # where the foot rolls off the ground
SKULL = Vector((0, -0.008, 1.665))  # the middle of the head, level with the eyes
HEAD_SCALE = 1.1  # a true head is lost at a few metres
GRIP = Vector((-0.11, -0.25, 1.3))  # of Mark's gun, which points straight ahead
MUZZLE = GRIP + Vector((0, -0.74, 0.055))

# The left hand has its own axes: +X out of its back, -Y towards the thumb, -Z down the fingers.
HAND = (Matrix.Translation(WRIST)
        @ Vector((0, 0, -1)).rotation_difference(WRIST - ELBOW).to_matrix().to_4x4())


def on_hand(x: float, y: float, z: float) -> Vector:
    return HAND @ Vector((x, y, z))


def on_head(x: float, y: float, z: float) -> Vector:
    return SKULL + Vector((x, y, z)) * HEAD_SCALE


def bones() -> list[Bone]:
    ahead = Vector((0, -0.1, 0))
    return rig.mirrored([
        Bone("hips", (0, 0, 0.96), (0, 0, 1.06)),
        Bone("spine", (0, 0, 1.06), (0, 0, 1.23), "hips"),
        Bone("chest", (0, 0, 1.23), (0, 0.02, 1.48), "spine"),
        Bone("neck", (0, 0.02, 1.48), on_head(0, 0.015, -0.055), "chest"),
        Bone("head", on_head(0, 0.015, -0.055), on_head(0, 0.015, 0.1), "neck"),
        Bone("jaw", on_head(0, 0, -0.03), on_head(0, -0.07, -0.1), "head"),
        Bone("lids", SKULL, SKULL + ahead, "head"),
        Bone("tress", (0, 0.1, 1.56), (0, 0.15, 1.2), "neck"),  # hair, or the end of a scarf
        Bone("hem", (0, 0.08, 0.98), (0, 0.2, 0.5), "hips"),
        Bone("gun", GRIP, GRIP + ahead, "chest"),
        Bone("muzzle", MUZZLE, MUZZLE + ahead, "gun"),
        Bone("arm.L", SHOULDER, ELBOW, "chest"),
        Bone("forearm.L", ELBOW, WRIST, "arm.L"),
        Bone("hand.L", WRIST, on_hand(0, 0, -0.09), "forearm.L"),
        Bone("fingers.L", on_hand(0, 0, -0.09), on_hand(-0.03, 0, -0.17), "hand.L"),
        Bone("thigh.L", HIP, KNEE, "hips"),
        Bone("shin.L", KNEE, ANKLE, "thigh.L"),
        Bone("foot.L", ANKLE, TOE, "shin.L"),
    ])

"""The Minotaur's joints (left side, at rest) and bones."""

from mathutils import Matrix, Vector

from kit import rig
from kit.rig import Bone

SHOULDER = Vector((0.84, 0.02, 3.00))
ELBOW = Vector((1.27, 0.16, 2.40))
WRIST = Vector((1.48, -0.14, 1.82))
HIP = Vector((0.34, 0.08, 1.78))
KNEE = Vector((0.53, -0.29, 1.15))
HOCK = Vector((0.59, 0.19, 0.68))
FETLOCK = Vector((0.62, 0.02, 0.26))
SKULL = Vector((0, -0.56, 3.42))
EYE = SKULL + Vector((0.185, -0.235, 0.0))
SNOUT = SKULL + Vector((0, -0.63, -0.21))

# The left hand has its own axes: +X out of its back, -Y towards the thumb, -Z down the fingers.
HAND = (Matrix.Translation(WRIST)
        @ Vector((0, 0, -1)).rotation_difference(WRIST - ELBOW).to_matrix().to_4x4()
        @ Matrix.Scale(1.12, 4))


def on_hand(x: float, y: float, z: float) -> Vector:
    return HAND @ Vector((x, y, z))


def on_head(x: float, y: float, z: float) -> Vector:
    return SKULL + Vector((x, y, z))


def bones() -> list[Bone]:
    palm = on_hand(-0.24, -0.02, -0.22) * Vector((-1, 1, 1))
    ahead = Vector((0, -0.1, 0))
    return rig.mirrored([
        Bone("hips", (0, 0.08, 1.8), (0, 0.05, 2.1)),
        Bone("spine", (0, 0.05, 2.1), (0, 0, 2.55), "hips"),
        Bone("chest", (0, 0, 2.55), (0, -0.05, 3.1), "spine"),
        Bone("neck", (0, -0.05, 3.1), on_head(0, 0.14, -0.06), "chest"),
        Bone("head", on_head(0, 0.14, -0.06), SNOUT, "neck"),
        Bone("jaw", on_head(0, 0, -0.22), on_head(0, -0.5, -0.42), "head"),
        Bone("snout", SNOUT, SNOUT + ahead, "head"),
        Bone("eye.L", EYE, EYE + ahead, "head"),
        Bone("flap.front", (0, -0.36, 1.9), (0, -0.44, 1.3), "hips"),
        Bone("flap.back", (0, 0.5, 1.95), (0, 0.6, 1.35), "hips"),
        Bone("collar.L", (0.2, 0, 3.0), SHOULDER, "chest"),
        Bone("arm.L", SHOULDER, ELBOW, "collar.L"),
        Bone("forearm.L", ELBOW, WRIST, "arm.L"),
        Bone("hand.L", WRIST, on_hand(0, 0, -0.28), "forearm.L"),
        Bone("fingers.L", on_hand(0, 0, -0.28), on_hand(-0.06, 0, -0.43), "hand.L"),
        Bone("claws.L", on_hand(-0.06, 0, -0.43), on_hand(-0.2, 0, -0.5), "fingers.L"),
        Bone("thumb.L", on_hand(-0.05, -0.1, -0.1), on_hand(-0.2, -0.24, -0.3), "hand.L"),
        Bone("thigh.L", HIP, KNEE, "hips"),
        Bone("shin.L", KNEE, HOCK, "thigh.L"),
        Bone("cannon.L", HOCK, FETLOCK, "shin.L"),
        Bone("hoof.L", FETLOCK, FETLOCK + Vector((0, -0.25, -0.2)), "cannon.L"),
    ]) + [Bone("palm.R", palm, palm + ahead, "hand.R")]

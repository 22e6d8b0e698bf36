"""The Minotaur in clay. Head, jaw and hand are apart from the body, to be meshed more finely."""

from mathutils import Vector

from kit.minotaur.skeleton import (ELBOW, EYE, FETLOCK, HIP, HOCK, KNEE, SHOULDER, WRIST,
                                   on_hand, on_head)
from kit.sculpt import Clay

HIDE = (0.24, 0.088, 0.048)
BELLY = (0.35, 0.145, 0.074)
DARK_HIDE = (0.125, 0.055, 0.036)
FUR = (0.058, 0.034, 0.026)
MUZZLE = (0.19, 0.135, 0.12)
HOOF = (0.075, 0.068, 0.062)
GUM = (0.2, 0.015, 0.012)
SHADOW = (0.012, 0.006, 0.006)

# Each finger's place across the palm, its length, and how far it fans out.
FINGERS = ((-0.135, 1.0, -0.035), (-0.04, 1.08, -0.01), (0.055, 1.0, 0.015), (0.14, 0.84, 0.04))
THUMB = (on_hand(-0.05, -0.1, -0.1), on_hand(-0.12, -0.23, -0.2), on_hand(-0.2, -0.24, -0.29))


def body() -> Clay:
    clay = Clay(mirrored=True)
    _trunk(clay)
    _arm(clay)
    _leg(clay)
    return clay


def _trunk(clay: Clay) -> None:
    clay.use(HIDE, "chest", blend=0.1)
    clay.ball((0, 0, 2.76), (0.66, 0.5, 0.56), (12, 0, 0))
    clay.use(HIDE, "spine", blend=0.14)
    clay.ball((0, 0, 2.22), (0.46, 0.38, 0.46))
    clay.use(FUR, "hips", blend=0.1)
    clay.ball((0, 0.07, 1.8), (0.47, 0.37, 0.32))

    clay.use(HIDE, "chest", blend=0.05)
    clay.muscle((0.3, 0.16, 2.1), (0.68, 0.16, 3.1), 0.25, 0.25)  # the wings of the back
    clay.use(DARK_HIDE)
    clay.ball((0.3, 0.35, 2.86), (0.28, 0.2, 0.34), (0, 20, 0))
    clay.muscle((0, 0.05, 3.55), (0.92, 0.05, 3.05), 0.25, 0.21)
    clay.use(DARK_HIDE, "spine")
    clay.muscle((0.11, 0.26, 1.85), (0.14, 0.42, 2.75), 0.13)
    clay.use(FUR, "chest", blend=0.1)
    clay.ball((0, 0.12, 3.24), (0.48, 0.46, 0.44))  # a bison's hump
    clay.use(FUR, "neck")
    clay.limb((0, -0.08, 3.16), on_head(0, 0.14, -0.06), 0.37, 0.28)

    clay.use(BELLY, "chest", blend=0.025)
    clay.ball((0.31, -0.37, 2.8), (0.35, 0.2, 0.24), (-14, -16, 14))
    clay.use(blend=0.07)
    clay.ball((0.19, -0.41, 2.73), (0.17, 0.15, 0.17))
    clay.muscle((0.05, -0.42, 2.98), (0.85, -0.13, 2.98), 0.13)
    clay.use(BELLY, "spine", blend=0.02)
    for row in range(3):
        clay.ball((0.125, -0.375 + row * 0.022, 2.46 - row * 0.17), (0.125, 0.115, 0.092),
                  (0, 10, 10))
    clay.use(HIDE, blend=0.03)
    clay.muscle((0.3, -0.12, 1.9), (0.42, -0.14, 2.55), 0.15)
    clay.use(bone="chest", blend=0.06)
    clay.muscle((0.26, -0.24, 2.2), (0.62, -0.08, 2.8), 0.14)  # the ribs


def _arm(clay: Clay) -> None:
    clay.use(HIDE, "collar.L", blend=0.04)
    clay.ball((0.8, 0.02, 3.03), 0.27)
    clay.use(HIDE, "arm.L", blend=0.025)
    clay.limb(SHOULDER, ELBOW, 0.22, 0.18)
    clay.ball((0.93, 0.01, 3.02), (0.35, 0.31, 0.29), (0, 40, 0))
    clay.muscle((0.74, -0.17, 3.2), (1.13, -0.06, 2.66), 0.18)
    clay.muscle((0.76, 0.2, 3.2), (1.15, 0.16, 2.68), 0.18)
    clay.use(BELLY)
    clay.muscle((0.92, -0.1, 2.86), (1.26, -0.01, 2.33), 0.205)  # biceps
    clay.use(HIDE)
    clay.muscle((0.95, 0.2, 2.92), (1.3, 0.27, 2.36), 0.2)  # triceps
    clay.use(DARK_HIDE, "forearm.L")
    clay.limb(ELBOW, ELBOW.lerp(WRIST, 0.5), 0.18, 0.15)
    clay.muscle(ELBOW.lerp(WRIST, -0.2), ELBOW.lerp(WRIST, 0.8), 0.24)
    clay.muscle((1.3, 0.02, 2.58), (1.45, -0.08, 2.08), 0.13)
    clay.ball(ELBOW + Vector((0.04, 0.13, -0.02)), 0.1)


def _leg(clay: Clay) -> None:
    clay.use(FUR, "hips", blend=0.05)
    clay.ball((0.22, 0.27, 1.72), (0.26, 0.24, 0.27))
    clay.use(DARK_HIDE, "thigh.L", blend=0.04)
    clay.limb(HIP, KNEE, 0.29, 0.19)
    clay.muscle((0.38, -0.06, 1.95), (0.54, -0.38, 1.12), 0.27, 0.27)
    clay.muscle((0.5, 0.06, 1.9), (0.68, -0.22, 1.15), 0.2)
    clay.muscle((0.3, -0.16, 1.55), (0.42, -0.34, 1.1), 0.14)
    clay.muscle((0.36, 0.25, 1.75), (0.52, -0.05, 1.1), 0.22)
    clay.use(FUR, "shin.L")
    clay.ball(KNEE + Vector((0, -0.07, -0.02)), (0.15, 0.15, 0.17))
    clay.limb(KNEE, HOCK, 0.21, 0.17)
    clay.muscle((0.53, -0.2, 1.2), (0.59, 0.2, 0.68), 0.235, 0.25)
    clay.use(FUR, "cannon.L")
    clay.limb(HOCK, FETLOCK, 0.175, 0.18)
    clay.ball(HOCK + Vector((0, 0.1, 0.02)), (0.09, 0.11, 0.12))
    clay.use(FUR, "hoof.L")
    clay.ball(FETLOCK + Vector((0, -0.02, 0.02)), (0.22, 0.23, 0.15))
    clay.use(HOOF, blend=0.015)
    for toe in (-1, 1):
        for reach, radius in ((0.02, 0.16), (-0.21, 0.125)):
            clay.limb((FETLOCK.x + toe * 0.07, reach * 0.45 - 0.03, 0.2),
                      (FETLOCK.x + toe * (0.25 - radius), reach, -0.02), 0.11, radius)
    clay.use(SHADOW)
    clay.ball((FETLOCK.x, -0.3, 0.02), (0.025, 0.16, 0.2), carve=True)


def head() -> Clay:
    clay = Clay(mirrored=True)
    clay.use(DARK_HIDE, "head", blend=0.06)
    clay.ball(on_head(0, 0.02, 0), (0.285, 0.29, 0.27))
    clay.ball(on_head(0, -0.16, 0.07), (0.18, 0.14, 0.17))
    clay.limb(on_head(0.025, -0.15, -0.06), on_head(0.055, -0.45, -0.2), 0.155, 0.115)
    clay.use(blend=0.03)
    clay.ball(on_head(0.19, -0.03, -0.18), (0.12, 0.19, 0.18))
    clay.use(HIDE)
    clay.muscle(on_head(0.29, 0, -0.02), on_head(0.12, -0.36, -0.15), 0.055)  # cheekbone
    clay.muscle(on_head(0.17, -0.14, -0.28), on_head(0.12, -0.56, -0.27), 0.06)  # curled lip
    clay.use(blend=0.012)
    for fold in range(3):  # a snarl wrinkles the nose
        y, z = -0.33 - fold * 0.06, 0.0 - fold * 0.04
        clay.limb(on_head(0, y - 0.01, z - 0.025), on_head(0.11, y + 0.03, z - 0.065),
                  0.03, 0.022)
    clay.use(MUZZLE, blend=0.03)
    clay.ball(on_head(0, -0.52, -0.235), (0.205, 0.12, 0.115), (20, 0, 0))
    clay.use(blend=0.015)
    clay.ball(on_head(0.13, -0.545, -0.185), (0.08, 0.08, 0.068), (0, -30, 0))
    clay.use(FUR, blend=0.04)
    clay.limb(on_head(0, 0.06, 0.17), on_head(0.25, 0.06, 0.14), 0.11, 0.145)
    clay.use(DARK_HIDE, blend=0.02)
    clay.muscle(on_head(0.22, 0.1, -0.04), on_head(0.6, 0.17, -0.12), 0.045, 0.09)  # ear

    clay.use(SHADOW, blend=0.012)
    clay.ball(on_head(0.45, 0.1, -0.095), (0.11, 0.035, 0.045), (0, 12, 10), carve=True)
    clay.ball(on_head(0.13, -0.61, -0.185), (0.05, 0.07, 0.032), (0, -35, 0), carve=True)
    clay.use(blend=0.025)
    clay.ball(EYE + Vector((0.01, -0.02, 0)), (0.095, 0.06, 0.055), (0, -22, 35), carve=True)
    clay.use(FUR, blend=0.02)
    clay.limb(on_head(0.07, -0.31, 0.012), on_head(0.265, -0.18, 0.105), 0.042, 0.06)  # brow
    clay.use(GUM, blend=0.015)
    clay.ball(on_head(0, -0.36, -0.36), (0.11, 0.22, 0.07), (12, 0, 0), carve=True)
    return clay


def jaw() -> Clay:
    clay = Clay(mirrored=True)
    clay.use(DARK_HIDE, "jaw", blend=0.05)
    clay.limb(on_head(0.1, -0.02, -0.27), on_head(0.06, -0.44, -0.4), 0.13, 0.07)
    clay.use(MUZZLE)
    clay.ball(on_head(0, -0.48, -0.41), (0.135, 0.09, 0.07))
    clay.use(GUM, blend=0.02)
    clay.ball(on_head(0, -0.34, -0.3), (0.1, 0.2, 0.065), (15, 0, 0), carve=True)
    return clay


def finger_joints() -> list[tuple[Vector, Vector, Vector]]:
    """Knuckle, middle joint and tip of each finger of the left hand, half curled."""
    return [(on_hand(0.005, across, -0.28),
             on_hand(-0.06, across + fan, -0.28 - 0.15 * length),
             on_hand(-0.06 - 0.11 * length, across + fan, -0.28 - 0.21 * length))
            for across, length, fan in FINGERS]


def hand() -> Clay:
    clay = Clay()
    clay.use(DARK_HIDE, "hand.L", blend=0.05)
    clay.limb(on_hand(0, 0, 0.03), on_hand(0, 0, -0.08), 0.14, 0.135)
    for knuckle, _, _ in finger_joints():
        clay.limb(on_hand(0, 0, -0.02).lerp(knuckle, 0.35), knuckle, 0.09, 0.055)
    clay.ball(on_hand(-0.06, 0.08, -0.15), 0.095)
    clay.limb(THUMB[0], THUMB[0].lerp(THUMB[1], 0.4), 0.11, 0.085)
    clay.use(bone="thumb.L", blend=0.02)
    clay.limb(THUMB[0], THUMB[1], 0.08, 0.066)
    clay.limb(THUMB[1], THUMB[2], 0.066, 0.05)
    for knuckle, middle, tip in finger_joints():
        clay.use(HIDE, "hand.L", blend=0.015)
        clay.ball(knuckle + (on_hand(0.025, 0, 0) - WRIST), 0.058)
        clay.use(DARK_HIDE, "fingers.L", blend=0.006)
        clay.limb(knuckle, middle, 0.054, 0.054)
        clay.use(bone="claws.L")
        clay.limb(middle, tip, 0.053, 0.043)
    return clay

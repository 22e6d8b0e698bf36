"""The critter's performances. Of three angles, the first pitches forward and the third turns it."""

import math

from mathutils import Vector

from kit import rig
from kit.critter.skeleton import LEGS, LOWER_RIM, UPPER_RIM, Leg
from kit.rig import Controls, Keys

STANCE: Controls = {
    "shift": (0, 0, 0), "lean": (0, 0, 0), "nod": (0, 0, 0), "gaze": (0, 0, 0),
    "shut": 0,  # the lids: 1 closed, below 0 staring
    "fangs": 0,  # degrees apart
    "sac": 1,  # its scale
    "rear": 0,  # how far the front legs are lifted, 0 to 1
    "sprawl": 0,  # metres that the feet slip outward
}

LIDS_MEET = -9
WALK_SECONDS, WALK_SPEED = 0.6, 1.6
# Each leg steps twice in a loop: a skitter, which also keeps the feet close to the body.
STEP_SECONDS = WALK_SECONDS / 2

IDLE: Keys = {
    "shift": {0.6: (0.025, 0, -0.03), 1.2: (0, 0, 0.005), 1.8: (-0.025, 0, -0.03)},
    # The eye darts and holds; the socket follows late.
    "gaze": {0.2: (0, 0, 0), 0.27: (-4, 0, 27), 0.6: (-4, 0, 17), 0.67: (9, 0, 24),
             0.95: (8, 0, 20), 1.05: (0, 0, -36), 1.45: (-2, 0, -17), 1.8: (-2, 0, -15),
             1.9: (0, 0, 8)},
    "nod": {0.25: (0, 0, 0), 0.6: (2, 7, 11), 1.0: (3, 8, 12), 1.4: (-3, -10, -13),
            1.8: (-2, -11, -13)},
    "shut": {0.3: -0.2, 0.7: 0.2, 1.0: 0.22, 1.1: -0.25, 1.73: 0, 1.83: 1, 1.9: 1, 2.07: -0.1},
    "fangs": {0.4: 0, 0.5: 18, 0.6: -4, 0.7: 16, 0.8: 0, 1.4: 0, 1.55: 22, 1.7: 0},
    "sac": {0.6: 1.1, 1.2: 0.98, 1.8: 1.1},
}

SPRAY: Keys = {
    "shift": {0.1: (0, 0, -0.06), 0.36: (0, 0.1, 0.1), 0.52: (0, 0.13, 0.12),
              0.6: (0, -0.15, -0.06), 0.68: (0, -0.13, -0.1), 0.84: (0, 0.02, -0.02)},
    "lean": {0.1: (4, 0, 0), 0.36: (-17, 0, 0), 0.52: (-21, 0, 0), 0.6: (9, 0, 0),
             0.68: (12, 0, 0), 0.85: (-3, 0, 0)},
    "nod": {0.3: (10, 0, 0), 0.37: (12, 4, 0), 0.43: (12, -4, 0), 0.5: (12, 4, 0), 0.6: (-7, 0, 0),
            0.72: (-2, 0, 0)},
    "gaze": {0.36: (8, 0, 0), 0.52: (10, 0, 0), 0.6: (0, 0, 0)},
    "shut": {0.25: 0.6, 0.53: 0.74, 0.6: -0.55, 0.76: -0.45},
    "fangs": {0.4: 38, 0.6: 50, 0.72: -8},
    "sac": {0.52: 1.4, 0.64: 0.8},
    "rear": {0.08: 0, 0.36: 0.95, 0.52: 1, 0.62: 0},
}

FLINCH: Keys = {
    "shift": {0.07: (0.03, 0.13, -0.05), 0.2: (-0.02, 0.07, -0.13)},
    "lean": {0.07: (-14, 6, 8), 0.22: (3, -4, -5)},
    "nod": {0.1: (-16, 10, 16), 0.25: (7, -7, -9)},
    "shut": {0.05: 1, 0.17: 0.95, 0.3: -0.3},
    "fangs": {0.07: 42},
    "rear": {0.09: 0.35, 0.22: 0},
}

DEATH: Keys = {
    "shift": {0.12: (0, 0.07, 0.1), 0.3: (0.05, 0.03, 0.02), 0.56: (0, 0, -0.5),
              0.66: (0, 0, -0.42), 0.78: (0, 0, -0.5)},
    "lean": {0.12: (-16, 0, 0), 0.3: (-8, 8, 12), 0.56: (10, -4, 16), 0.8: (14, -6, 18)},
    "nod": {0.14: (-12, -9, 0), 0.3: (-8, 10, 0), 0.52: (-8, 0, 0), 0.68: (20, -20, 0),
            0.8: (14, -17, 0), 0.95: (18, -22, 0)},
    "gaze": {0.1: (0, 0, 12), 0.18: (-8, 0, -14), 0.5: (-42, 0, 0)},
    "shut": {0.08: -0.55, 0.32: -0.4, 0.6: 0.6, 0.68: 0.45, 0.86: 1.04},
    "fangs": {0.1: 50, 0.4: 30, 0.7: 65},
    "sac": {0.2: 1.2, 0.58: 0.6},
    "rear": {0.14: 0.8, 0.4: 0, 0.72: 0, 0.8: 0.22, 0.92: 0},
    "sprawl": {0.3: 0, 0.6: 0.42, 1.0: 0.36},
}


def _apply(pose: rig.Pose, changes: Controls, feet: list[Vector]) -> None:
    controls = {**STANCE, **changes}
    pose.shift("body", controls["shift"])
    for bone, control in (("body", "lean"), ("socket", "nod"), ("eye", "gaze")):
        pose.turn(bone, controls[control])
    for bone, rim in (("lid.upper", UPPER_RIM), ("lid.lower", LOWER_RIM)):
        pose.turn(bone, (controls["shut"] * (rim - LIDS_MEET), 0, 0))
    for bone, sign in (("fang.L", 1), ("fang.R", -1)):
        pose.turn(bone, (-0.6 * controls["fangs"], -sign * controls["fangs"], 0))
    pose.scale("sac", float(controls["sac"]))
    for leg, foot in zip(LEGS, feet):
        out = leg.foot.normalized()
        foot = foot + out * float(controls["sprawl"])
        if leg in LEGS[:2]:
            foot += Vector((out.x * -0.12, -0.27, 0.5)) * float(controls["rear"])
        pose.reach(leg.thigh, leg.shin, foot, Vector((out.x * 1.6, out.y * 0.6, 1)))


def _step(leg: Leg, seconds: float) -> Vector:
    """For half of its cycle a foot is down, moving back at exactly the walking speed."""
    phase = (seconds / STEP_SECONDS + leg.tripod / 2) % 1
    travel = WALK_SPEED * STEP_SECONDS * (0.25 - abs(phase - 0.5))
    return leg.foot * 0.96 + Vector((0, travel, 0.13 * max(0, -math.sin(math.tau * phase))))


def _walk(pose: rig.Pose, seconds: float) -> None:
    angle = math.tau * seconds / WALK_SECONDS
    _apply(pose, {
        "shift": (0.025 * math.sin(angle), 0, -0.03 + 0.018 * math.cos(2 * angle)),
        "lean": (7, 4 * math.sin(angle), 5 * math.cos(2 * angle)),
        "nod": (-4 + 2 * math.sin(2 * angle), 4 * math.sin(angle - 1.2), -4 * math.cos(2 * angle)),
        "shut": 0.08, "fangs": 12 + 12 * math.sin(2 * angle), "sac": 1 + 0.06 * math.cos(angle),
    }, [_step(leg, seconds) for leg in LEGS])


def _keyed(length: float, keys: Keys, returns: bool = True) -> rig.Clip:
    def animation(pose: rig.Pose, seconds: float) -> None:
        controls = rig.play(keys, seconds, STANCE, length if returns else None)
        _apply(pose, controls, [leg.foot for leg in LEGS])

    return rig.Clip(length, animation)


CLIPS = {
    "idle": _keyed(2.4, IDLE),
    "walk": rig.Clip(WALK_SECONDS, _walk),
    "spray": _keyed(1.0, SPRAY),
    "flinch": _keyed(0.4, FLINCH),
    "death": _keyed(1.0, DEATH, returns=False),
}

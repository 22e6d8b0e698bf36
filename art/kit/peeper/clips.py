"""The peeper's performances. Of three angles, the first pitches forward and the third turns it."""

import math

from mathutils import Vector

from kit import rig
from kit.peeper.skeleton import OPEN_AT_REST, PETALS, ROOTS, WHIP, opening
from kit.rig import Controls, Keys

STANCE: Controls = {
    "shift": (0, 0, 0), "stalk": (0, 0, 0), "nod": (0, 0, 0), "gaze": (0, 0, 0),
    "open": 0.72,  # 0 is shut, and 1 a stare
    "flutter": 0,  # degrees, by which every other petal leads
    "whip": (0, 0, 0), "sprawl": 0, "eye": 1,
}
SHUT: Controls = {**STANCE, "shift": (0, 0.04, -0.08), "stalk": (-8, 0, 0), "nod": (20, 0, 8),
                  "open": 0, "whip": (14, 0, 0), "eye": 0.9}

CREEP_SECONDS, CREEP_SPEED = 0.4, 2.4

IDLE: Keys = {
    "stalk": {0.6: (3, 7, 0), 1.8: (3, -7, 0)}, "nod": {0.7: (-4, -10, 12), 1.9: (2, 10, -12)},
    "gaze": {0.3: (0, 0, 0), 0.37: (0, 0, 20), 1.1: (4, 0, 10), 1.17: (0, 0, -22), 2: (0, 0, -10)},
    "open": {0.8: 0.8, 1.5: 0.62}, "flutter": {0.6: 4, 1.8: -4},
    "whip": {0.8: (4, 8, 0), 2: (-3, -8, 0)},
}

SHUTTING: Keys = {
    **{name: {0.14: value} for name, value in SHUT.items()},
    "open": {0.07: 0},
    "nod": {0.1: (28, 0, 12), 0.2: (16, 6, 4), 0.3: (22, -5, 10), 0.4: (19, 3, 7),
            0.6: SHUT["nod"]},
}

# The whip is drawn back and rattled for 0.8 s, and then comes over its head.
LASH: Keys = {
    "shift": {0.3: (0, 0.12, 0.05), 0.72: (0, 0.15, 0.06), 0.82: (0, -0.35, -0.08)},
    "stalk": {0.3: (-10, 0, 0), 0.72: (-12, 0, 0), 0.82: (24, 16, 0)},
    "nod": {0.3: (10, 0, 0), 0.72: (12, 0, 0), 0.82: (-20, -10, 0)},
    "whip": {**{0.2 + step / 15: (-12 - step, 7 * (-1) ** step, 0) for step in range(8)},
             0.74: (-22, 0, 0), 0.82: (100, 0, 0), 0.95: (92, 0, 0)},
    "open": {0.3: 0.95, 0.85: 1},
    "flutter": {0.2 + step / 15: 8 * (-1) ** step for step in range(9)},
}

FLINCH: Keys = {
    "shift": {0.07: (0.03, 0.14, -0.04)}, "stalk": {0.08: (-20, 8, 0), 0.24: (6, -4, 0)},
    "nod": {0.1: (-22, 12, 14), 0.26: (8, -6, -6)}, "open": {0.07: 1.25, 0.22: 0.5},
    "whip": {0.1: (-18, 14, 0)}, "eye": {0.07: 0.85},
}

# It flowers once, and wilts.
DEATH: Keys = {
    "shift": {0.15: (0, 0.06, 0.1), 0.7: (0, 0, -0.3)},
    "stalk": {0.15: (-18, 0, 0), 0.45: (-6, 10, 0), 0.85: (66, 24, 0), 1.0: (60, 22, 0),
              1.2: (65, 24, 0)},
    "nod": {0.15: (-25, 0, 0), 0.85: (-10, 0, 20)}, "open": {0.12: 1.45, 0.5: 1.3, 1.2: 1.5},
    "flutter": {0.5: 0, 1.2: 16}, "eye": {0.08: 1.1, 0.3: 0.45},
    "whip": {0.2: (15, 0, 0), 1.0: (-75, 20, 0)}, "sprawl": {0.3: 0, 0.7: 0.25},
}


def _apply(pose: rig.Pose, changes: Controls, steps: tuple[Vector, ...] = ()) -> None:
    controls = {**STANCE, **changes}
    pose.shift("bulb", controls["shift"])
    for bone, control in (("stalk", "stalk"), ("head", "nod"), ("eye", "gaze")):
        pose.turn(bone, controls[control])
    pose.scale("eye", float(controls["eye"]))
    for petal in range(PETALS):
        degrees = 62 * controls["open"] + controls["flutter"] * (-1) ** petal
        pose.turns[f"petal{petal}"] = opening(petal, degrees - OPEN_AT_REST)
        pose.turns[f"tip{petal}"] = opening(petal, degrees * controls["open"])
    # Thrown forward, the whip straightens.
    pitch, roll, _ = controls["whip"]
    pose.turn("whip0", (pitch, roll, 0))
    for joint in range(1, len(WHIP) - 1):
        pose.turn(f"whip{joint}", (-0.16 * abs(pitch), roll, 0))
    pose.scale("whip1", 1 + max(pitch, 0) / 250)
    for index, (hip, _, foot) in enumerate(ROOTS):
        out = (foot - hip).xy.to_3d().normalized()
        step = steps[index] if steps else out * float(controls["sprawl"])
        pose.reach(f"thigh{index}", f"shin{index}", foot + step, out + Vector((0, 0, 1)))


def _creep(pose: rig.Pose, seconds: float) -> None:
    """On tiptoe, with its eye held still."""
    angle = math.tau * seconds / CREEP_SECONDS
    phases = [(seconds / CREEP_SECONDS + lands) % 1 for lands in (0, 0.5, 0.5, 0)]
    steps = tuple(Vector((0, CREEP_SPEED * CREEP_SECONDS * (0.25 - abs(phase - 0.5)),
                          0.2 * max(0, -math.sin(math.tau * phase)))) for phase in phases)
    _apply(pose, {"shift": (0.03 * math.sin(angle), 0, 0.02 * math.cos(2 * angle)),
                  "stalk": (10, -4 * math.sin(angle), 0), "nod": (-10, 4 * math.sin(angle), 0),
                  "open": 0.9, "flutter": 3 * math.sin(angle),
                  "whip": (6, 6 * math.cos(angle), 0)}, steps)


def _stare(pose: rig.Pose, seconds: float) -> None:
    angle = math.tau * seconds / 1.2
    _apply(pose, {"stalk": (9, 0, 0), "nod": (-9, 9 * math.sin(angle), 0), "eye": 1.08,
                  "open": 1.08 + 0.04 * math.cos(angle), "flutter": 3 * math.sin(2 * angle),
                  "whip": (-12, 10 * math.sin(angle), 0)})


def _keyed(length: float, keys: Keys, returns: bool = True) -> rig.Clip:
    return rig.Clip(length, lambda pose, seconds: _apply(
        pose, rig.play(keys, seconds, STANCE, length if returns else None)))


CLIPS = {
    "idle": _keyed(2.4, IDLE),
    "creep": rig.Clip(CREEP_SECONDS, _creep),
    "stare": rig.Clip(1.2, _stare),
    "shut": _keyed(0.6, SHUTTING, returns=False),
    "lash": _keyed(1.3, LASH),
    "flinch": _keyed(0.4, FLINCH),
    "death": _keyed(1.2, DEATH, returns=False),
}

"""What the three people do, as the controls of puppet.py over time."""

import math
from typing import Callable, NamedTuple

import numpy as np

from kit import rig
from kit.human import puppet
from kit.human.puppet import SIDES, STANCE, both
from kit.rig import Controls, Keys

Performance = Callable[[float], Controls]


class Gait(NamedTuple):
    seconds: float  # two steps
    speed: float  # at the height of 1.8 m
    contact: float  # the share of the cycle that each foot is down
    lift: float
    sink: float  # of the hips
    lean: float


WALK = Gait(seconds=1.0, speed=1.4, contact=0.58, lift=0.07, sink=0.035, lean=3)
SHUFFLE = Gait(seconds=1.2, speed=0.66, contact=0.66, lift=0.035, sink=0.02, lean=2)
RUN = Gait(seconds=0.7, speed=4.5, contact=0.27, lift=0.3, sink=0.06, lean=15)
SNEAK = Gait(seconds=0.7, speed=2.2, contact=0.5, lift=0.1, sink=0, lean=0)

AT_EASE: Controls = {
    "hips": (-0.025, 0, -0.012), "pelvis": (0, 3.5, 4), "back": (-1, -6, -5), "look": (1, 2, 0),
    "toe.L": (0.15, -0.2, 0), "splay.L": 22, "toe.R": (0.085, -0.11, 0),
}
ARMED: Controls = {
    "armed": 1, "hips": (0, 0, -0.025), "pelvis": (0, 0, -14), "back": (5, 0, -18),
    "gun": (0.07, 0.045, 0.04), "elbow.L": (0.4, 0.2, -1), "elbow.R": (1, 0.3, -0.7),
    "toe.L": (0.14, -0.29, 0), "toe.R": (0.19, 0.03, 0), "splay.L": 2, "splay.R": 30,
    **both({"grip": 0.95}),
}
CROUCHED: Controls = {
    **ARMED, "hips": (0, 0.16, -0.48), "pelvis": (22, 0, -10), "back": (18, 0, -22),
    "gun": (0.07, 0.07, 0.16), "toe.R": (0.16, 0.14, 0), "heel.R": 42, "splay.R": 12,
    "trail": (12, 0),
}
STOOPED: Controls = {
    "hips": (0, 0.07, -0.06), "pelvis": (6, 0, 0), "back": (36, 0, 0), "look": (0, 0, 0),
    **both({"hand": (0.19, -0.24, 1.0), "toe": (0.14, -0.14, 0), "splay": 16,
            "knee": (0.35, -1, 0), "grip": 0.4, "palm": (-0.7, 0.6, -0.5)}),
}
KNEELING: Controls = {
    "hips": (0, 0.12, -0.6), "pelvis": (6, 0, 0), "back": (24, 0, 0), "look": (10, 0, 0),
    **both({"toe": (0.1, 0.36, 0.015), "heel": 135, "knee": (0.2, -1, 0), "splay": 0,
            "spot": (0.14, -0.08, 0.33), "reach": 1, "palm": (0, 0.4, -1),
            "point": (0, -1, 0.3), "grip": 0.3}),
}
LYING: Controls = {
    "hips": (0, 0.12, -0.83), "pelvis": (84, 0, 0), "back": (4, 0, 8), "look": (86, 55, 0),
    "blink": 1, "toe.L": (0.2, 0.9, 0.02), "toe.R": (0.1, 1.08, 0.02),
    "knee.L": (1, 0, -0.1), "knee.R": (0.5, 0, -0.4),
    "spot.L": (0.33, -0.66, 0.04), "spot.R": (0.3, 0.1, 0.04), "elbow.L": (1, 0.2, -0.5),
    "elbow.R": (1, 0.1, 0),
    **both({"heel": 160, "reach": 1, "palm": (0, -1, 0), "splay": 0, "point": (0, 0, 0)}),
}


def wave(phase: float) -> float:
    return math.cos(math.tau * phase)


def _added(stance: Controls, changes: Controls) -> Controls:
    full = {**STANCE, **stance}
    return {**full, **{name: np.add(full[name], change) for name, change in changes.items()}}


def _stride(gait: Gait, side: str, phase: float) -> Controls:
    """One foot, which lands at phase 0 and then moves back at exactly the gait's speed."""
    phase %= 1
    rate, flies = gait.speed * gait.seconds, gait.contact < 0.5
    front, back = (-0.04 + end * rate * gait.contact / 2 for end in (-1, 1))
    swing = (phase - gait.contact) / (1 - gait.contact)
    y, z = front + rate * phase, 0.0
    if swing > 0:
        overrun = 0.8 * rate * (1 - gait.contact) * swing * (1 - swing) * (1 - 2 * swing)
        y = back + (front - back) * swing ** 2 * (3 - 2 * swing) + overrun
        z = gait.lift * rig.curve(swing, {0: 0, 0.3: 1, 0.75: 0.55, 1: 0})
    push = min(gait.speed / WALK.speed, 1)
    heel = rig.curve(phase, {0: -8, 0.08: 0, gait.contact * 0.55: 0, gait.contact: 48,
                             gait.contact + 0.14: 105 if flies else 50, 0.93: -12, 1: -8})
    return {"toe" + side: (0.085, y, z), "heel" + side: heel * push, "splay" + side: 5}


def moving(gait: Gait, stance: Controls) -> rig.Clip:
    def perform(seconds: float) -> Controls:
        phase, flies = seconds / gait.seconds, gait.contact < 0.5
        effort = min(gait.speed / WALK.speed, 1.6)
        sway = wave(phase - gait.contact / 2)
        bounce = -0.045 * wave(2 * phase - gait.contact) if flies else (
            -0.02 * effort * wave(2 * phase - 0.06))
        twist = 6 * effort * wave(phase + 0.05 * flies)
        controls = _added(stance, {
            "hips": (0.016 * sway, 0, bounce - gait.sink),
            "pelvis": (gait.lean, -2.5 * sway, -twist),
            "back": (effort * wave(2 * phase - 0.4), 4 * sway,
                     twist * (1.3 if "armed" in stance else 2)),
            "look": (1.5 * wave(2 * phase - 0.5), 0, 0),
            "trail": (gait.speed * (4 + 1.8 * wave(2 * phase - 0.7)), 5 * wave(phase - 0.55)),
        })
        for side, sign in SIDES:
            back = sign * wave(phase - 0.04)
            swing = (0, effort * (0.12 * back - 0.01), 0.022 * effort * (back - 0.4) ** 2)
            controls["hand" + side] = np.add(controls["hand" + side], swing)
            controls.update(_stride(gait, side, phase + (sign < 0) / 2))
        return controls

    return _clip(gait.seconds, perform)


def _clip(seconds: float, perform: Performance) -> rig.Clip:
    return rig.Clip(seconds, lambda pose, time: puppet.apply(pose, perform(time)))


def acting(seconds: float, stance: Controls, keys: Keys, returns: bool = True) -> rig.Clip:
    """Leaves the stance by the keys, and comes back to it at the end if it `returns`."""
    full = {**STANCE, **stance}
    return _clip(seconds, lambda time: {
        **full, **rig.play(keys, time, full, seconds if returns else None)})


def breathing(seconds: float, stance: Controls, depth: float = 1) -> rig.Clip:
    def perform(time: float) -> Controls:
        breath = depth * wave(time / seconds)
        controls = _added(stance, {"back": (1.3 * breath, 0, 0), "look": (0.7 * breath, 0, 0)})
        controls["blink"] = max(controls["blink"], 0.6 < time / seconds < 0.66)
        return controls

    return _clip(seconds, perform)


def through(stance: Controls, poses: dict[float, Controls]) -> Keys:
    """Keys that pass through whole poses, each given by how it differs from the stance."""
    full = {**STANCE, **stance}
    names = sorted({name for pose in poses.values() for name in pose})
    return {name: {time: pose.get(name, full[name]) for time, pose in poses.items()}
            for name in names}


SYLLABLES = {0.1: 5, 0.2: 1, 0.33: 6, 0.47: 2, 0.57: 4, 0.7: 0, 0.83: 7, 1.0: 1, 1.13: 4, 1.27: 0,
             1.5: 0, 1.6: 6, 1.73: 1, 1.87: 5, 2.0: 2, 2.1: 6, 2.27: 0}
BLINK = {1.28: 0, 1.33: 1, 1.4: 1, 1.45: 0}

TALK: Keys = {
    "jaw": SYLLABLES, "blink": BLINK,
    "look": {0.35: (-4, 5, 3), 0.85: (5, 3, 0), 1.4: (-2, -4, -3), 1.9: (4, -1, 0)},
    "back": {0.85: (3, -4, 2), 1.7: (-2, -7, -7)},
}
CONVERSING: Controls = {
    **AT_EASE, "hand.L": (0.17, -0.02, 1.07), "elbow.L": (1, 0.5, 0), "palm.L": (-1, 0, -0.5),
    "point.L": (0, -0.9, -0.3),  # on her hip
    "hand.R": (0.2, -0.24, 1.13), "palm.R": (-0.6, 0, 1), "elbow.R": (0.3, 0.6, -1),
}
LAUGH: Keys = {
    "look": {0.3: (-17, 7, 4), 0.7: (-12, 9, 6), 1.1: (14, 4, 8), 1.4: (9, 2, 4)},
    "back": {0.3: (-9, -5, -3), 0.43: (-4, -5, -3), 0.57: (-8, -5, -3), 0.7: (-1, -5, -2),
             0.83: (-3, -5, 0), 1.1: (13, -4, 3), 1.25: (9, -4, 2), 1.37: (11, -4, 1)},
    "jaw": {0.25: 9, 0.43: 5, 0.57: 9, 0.7: 4, 0.83: 8, 1.1: 3, 1.25: 6, 1.5: 1},
    "blink": {0.15: 0, 0.25: 1, 1.2: 1, 1.3: 0},
    "hand.R": {0.35: (0.08, -0.17, 1.28), 1.3: (0.07, -0.17, 1.3)},
    "palm.R": {0.35: (-0.3, 1, 0), 1.3: (-0.3, 1, 0)},
}
READING: Controls = {
    "hips": (0, -0.02, -0.015), "pelvis": (3, 0, 4), "back": (6, 0, 6), "look": (-4, -5, -6),
    "toe.L": (0.11, 0.03, 0), "heel.L": 14, "toe.R": (0.1, -0.24, 0),
    "spot.R": (0.1, -0.46, 1.52), "reach.R": 1, "palm.R": (0, -1, -0.4), "point.R": (0, 0, 0.7),
    "elbow.R": (0.6, 0, -1), "grip.R": 0.2,
    "hand.L": (0.05, -0.17, 1.15), "palm.L": (0, 1, 0.2), "elbow.L": (1, 0.2, -0.6), "grip.L": 0.6,
}
READ: Keys = {
    "spot.R": {0.5: (0.17, -0.46, 1.53), 1.1: (0.24, -0.45, 1.51), 1.7: (0.33, -0.44, 1.52),
               2.1: (0.2, -0.4, 1.48)},
    "look": {0.9: (-3, -8, -17), 1.7: (-3, -4, -29)}, "back": {1.7: (7, -3, -3)},
    "jaw": {0.3: 2, 0.5: 0, 0.7: 3, 0.9: 0, 1.2: 2, 1.4: 0}, "blink": {1.9: 0, 2: 1, 2.1: 0},
}


def _knotting(left: tuple[float, float, float], right: tuple[float, float, float],
              bow: float) -> Controls:
    return {**KNEELING, "hips": (0, 0.04, -0.48), "pelvis": (bow, 0, 0), "back": (30, 0, 0),
            "look": (12 + bow, 4, 0), "spot.L": left, "spot.R": right,
            **both({"grip": 0.7, "palm": (-1, 0, -0.3), "elbow": (1, 0.6, 0)})}


SQUATTING: Controls = {
    "hips": (0, 0.13, -0.33), "pelvis": (22, 0, 0), "back": (18, 0, 0), "look": (24, 0, 0),
    "toe.R": (0.1, 0.3, 0), "heel.R": 60,
    **both({"spot": (0.15, -0.24, 0.6), "reach": 1}),
}
TYING = _knotting((0.07, -0.46, 0.5), (0.07, -0.46, 0.5), 14)
TIE = through(TYING, {
    0.35: _knotting((0.03, -0.5, 0.46), (0.08, -0.42, 0.56), 16),
    0.7: _knotting((0.08, -0.42, 0.56), (0.03, -0.5, 0.46), 17),
    1.0: _knotting((0.05, -0.47, 0.48), (0.05, -0.47, 0.48), 16),
    1.25: _knotting((0.23, -0.4, 0.55), (0.23, -0.4, 0.55), 8),  # drawn tight
    1.6: _knotting((0.21, -0.38, 0.55), (0.21, -0.38, 0.55), 7),
})

ON_ALL_FOURS: Controls = {
    **KNEELING, "hips": (0, 0.14, -0.5), "pelvis": (68, 0, 0), "back": (16, 0, 0),
    "look": (75, 0, 0), "blink": 0,
    **both({"spot": (0.24, -0.42, 0.05), "toe": (0.11, 0.62, 0.015), "heel": 150,
            "knee": (0.2, -0.5, -1), "elbow": (0.6, 0.3, -1), "palm": (0, -1, 0),
            "point": (0, -2, 0.8)}),
}
RISE = through({}, {
    0: LYING,
    0.5: {**LYING, "look": (62, 20, 0), "back": (-12, 0, 4), "blink": 0,
          "spot.L": (0.3, -0.48, 0.06), "spot.R": (0.3, -0.36, 0.06),
          **both({"point": (0, -2, 1), "elbow": (1, 0.5, 0.2)})},
    1.2: ON_ALL_FOURS,
    1.9: KNEELING,
    2.5: {**SQUATTING, "hips": (0, 0.1, -0.36), "back": (34, 0, 0), "look": (34, 0, 0),
          "spot.L": (0.12, -0.24, 0.56), "spot.R": (0.06, -0.2, 0.56)},
    3.3: {**STOOPED, **both({"spot": (0.19, -0.15, 0.86)})},
})
PLEADING: Controls = {**STOOPED, "hand.R": (0.19, -0.3, 1.24), "palm.R": (-0.4, 0.3, 1),
                      "elbow.R": (0.4, 0.4, -1), "grip.R": 0.3}

JUMP = through(ARMED, {
    0: {"hips": (0, 0, 0), "toe.L": (0.1, -0.25, 0.2), "toe.R": (0.1, 0.2, 0), "heel.R": 65,
        "trail": (0, 0)},
    0.25: {"back": (13, 0, -18), "toe.L": (0.1, -0.33, 0.36), "toe.R": (0.1, 0.28, 0.3),
           "heel.L": 20, "heel.R": 90, "trail": (22, 0)},
    0.5: {"toe.L": (0.11, -0.3, 0.04), "toe.R": (0.12, 0.08, 0.08), "heel.L": 12, "heel.R": 45,
          "trail": (48, 0)},
})
FIRE: Keys = {
    "gun": {0.04: (0.04, 0.11, 0.06), 0.3: (0.07, 0.04, 0.04), 0.48: (0.06, 0.06, 0.03)},
    "aim": {0.07: (-15, 0, 0), 0.3: (-2, 0, 0), 0.48: (-9, -8, 0), 0.65: (1, 0, 0)},
    "back": {0.08: (-6, 0, -26), 0.35: (6, 0, -18)}, "look": {0.1: (-6, 0, 0), 0.3: (2, 0, 0)},
    "pump": {0.35: 0, 0.47: 1, 0.52: 1, 0.65: 0},
}
USING: Controls = {**ARMED, "spot.L": (0.1, -0.6, 1.3), "palm.L": (0, -1, -0.6),
                   "point.L": (0, 0, 0.7)}
USE: Keys = {"reach.L": {0.15: 1, 0.35: 1}, "grip.L": {0.15: 0.1, 0.3: 0.8},
             "aim": {0.2: (22, 0, -8), 0.35: (22, 0, -8)}, "back": {0.2: (14, 0, -24)}}

MARK = {
    "idle": breathing(2, ARMED), "walk": moving(WALK, ARMED), "run": moving(RUN, ARMED),
    "crouch": breathing(1, CROUCHED, 0.4), "sneak": moving(SNEAK, CROUCHED),
    "jump": acting(0.5, ARMED, JUMP, returns=False),
    "fire": acting(0.8, ARMED, FIRE), "use": acting(0.6, USING, USE),
}
IVY = {
    "idle": breathing(2.6, AT_EASE), "walk": moving(WALK, {}),
    "read": acting(2.6, READING, READ), "laugh": acting(1.8, CONVERSING, LAUGH),
    "talk": acting(2.4, CONVERSING, {**TALK, "hand.R": {
        0.35: (0.27, -0.25, 1.22), 0.85: (0.31, -0.22, 1.13), 1.5: (0.12, -0.22, 1.22),
        1.9: (0.22, -0.27, 1.19)}}),
    "tie": acting(2.1, TYING, TIE),
}
AH_BENG = {
    "idle": breathing(2.4, STOOPED, 1.8), "walk": moving(SHUFFLE, STOOPED),
    "lie": breathing(1.6, LYING, 0.6), "sit": breathing(2.4, KNEELING, 1.8),
    "rise": acting(3.3, LYING, RISE, returns=False),
    "talk": acting(2.4, PLEADING, {
        **TALK, "back": {0.85: (31, 0, 4), 1.7: (38, 0, -2)},
        "hand.R": {0.8: (0.26, -0.33, 1.3), 1.6: (0.14, -0.27, 1.22)}}),
}

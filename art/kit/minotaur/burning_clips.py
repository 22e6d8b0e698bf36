"""What the second form adds to the Minotaur's performances, at the first form's size.

Each wind-up has an outline of its own: the fan's is wide, the stomp's tall and the brace's low.
"""

import math

from kit.minotaur import clips
from kit.minotaur.clips import Gait, both, clip, keyed, wave
from kit.minotaur.puppet import SIDES, STANCE
from kit.rig import Controls, Keys

SIZE = 1.35
CHARGE = Gait(seconds=0.6, speed=13 / SIZE, contact=0.29, middle=0.05, track=0.46, lift=0.5)
STUN_SECONDS = 2.0

FAN: Keys = {
    "hips": {0.3: (0, 0.14, -0.1), 0.76: (0, 0.24, -0.12), 0.9: (0, -0.26, -0.24),
             1.02: (0, -0.3, -0.28)},
    "pelvis": {0.3: (-3, 0, 0), 0.76: (-6, 0, 0), 0.92: (12, 0, 0)},
    "back": {0.3: (-12, 0, 0), 0.76: (-19, 0, 0), 0.92: (16, 0, 0), 1.04: (19, 0, 0)},
    "look": {0.3: (4, 0, 0), 0.76: (-4, 0, 0), 0.94: (10, 0, 0)},
    "jaw": {0.3: 12, 0.76: 20, 0.9: 42, 1.08: 32},
    "breath": {0.76: 2, 0.98: -1},
    "flaps": {0.7: -6, 0.96: 22, 1.14: -5},
    **both({
        "arm": {0.26: (1, 0.12, 0.05, 0.98), 0.76: (1, 0.45, 0.2, 0.99),
                0.84: (1, -0.55, 0.05, 0.98), 0.9: (0.1, -1, -0.05, 0.98),
                1.02: (-0.22, -1, -0.15, 0.94)},
        "elbow": {0.26: (0, 1, -0.4), 0.76: (-0.3, 1, -0.4), 0.9: (1, 0.2, -0.4),
                  1.02: (1, 0.2, -0.3)},
        "wrist": {0.26: (0, -20), 0.78: (0, -40), 0.92: (0, -10), 1.04: (0, 20)},
        "grip": {0.22: -1, 1.02: -1},
    }),
}

STOMP: Keys = {
    "hips": {0.12: (0, 0.04, -0.16), 0.36: (0, 0.05, 0.08), 0.74: (0, 0.12, 0.14),
             0.9: (0, 0.1, -0.68), 0.98: (0, 0.12, -0.74), 1.1: (0, 0.12, -0.64)},
    "pelvis": {0.34: (-4, 0, 0), 0.74: (-8, 0, 0), 0.9: (37, 0, 0), 1.1: (35, 0, 0)},
    "back": {0.12: (12, 0, 0), 0.36: (-12, 0, 0), 0.74: (-20, 0, 0), 0.82: (2, 0, 0),
             0.9: (40, 0, 0), 1.1: (35, 0, 0)},
    "look": {0.36: (-6, 0, 0), 0.74: (-14, 0, 0), 0.9: (24, 0, 0), 1.0: (34, 0, 0),
             1.2: (8, 0, 0)},
    "jaw": {0.4: 26, 0.8: 42, 0.94: 6},
    "breath": {0.74: 2, 0.96: -1},
    "flaps": {0.7: -5, 0.88: 32, 1.02: -12},
    **both({
        "arm": {0.16: (0.45, -1, -0.1, 0.8), 0.34: (0.05, -0.2, 1, 0.97),
                0.74: (-0.14, 0.15, 1, 0.99), 0.81: (-0.05, -0.45, 1, 0.97),
                0.86: (0, -1, 0, 0.97), 0.9: (-0.12, -0.52, -1, 0.95),
                0.98: (-0.12, -0.55, -1, 0.87), 1.1: (-0.1, -0.48, -1, 0.98)},
        "elbow": {0.16: (1, 0.2, -0.7), 0.34: (1, -0.4, 0), 0.76: (1, -0.5, 0),
                  0.86: (1, 0, -0.6), 0.9: (1, 0.6, -0.2), 1.1: (1, 0.6, -0.2)},
        "shrug": {0.34: 14, 0.76: 18, 0.9: 0},
        "hoof": {0.2: 0, 0.42: 18, 0.76: 26, 0.88: 0},
        "knee": {0.74: (0.4, -1, 0), 0.92: (0.7, -1, 0.3)},
        "wrist": {0.74: (0, 10), 0.9: (0, 15)},
        "grip": {0.14: 1, 1.2: 1},
    }),
}

# He ends still crouched, ready for the charge.
BRACE: Keys = {
    "hips": {0.3: (0, 0.15, -0.58), 0.6: (0, 0.25, -0.54), 1.0: (0, 0.3, -0.58)},
    "pelvis": {0.3: (40, 0, 0), 1.0: (43, 0, 0)},
    "back": {0.3: (32, -8, 14), 1.0: (31, -8, 14)},
    "look": {0.3: (44, 0, 0), 0.45: (38, 9, -7), 0.62: (44, -9, 7), 0.8: (42, 3, 0),
             1.0: (46, 0, 0)},
    "jaw": {0.3: 2, 0.45: 16, 0.7: 3},
    "breath": {0.25: 1.5, 0.45: -1, 0.9: 1},
    "arm.R": {0.3: (0.12, -0.3, -1, 0.94), 1.0: (0.12, -0.42, -1, 0.95)},
    "arm.L": {0.32: (0.6, 0.8, -0.1, 0.78), 1.0: (0.55, 0.9, 0.1, 0.8)},
    "elbow.L": {0.32: (0.5, 0.2, 1)},
    "toe.R": {0.05: STANCE["toe.R"], 0.18: (0.72, 0.5, 0.2), 0.3: (0.68, 0.85, 0),
              0.45: (0.68, 0.6, 0), 0.7: (0.68, 1.15, 0)},
    "hoof.R": {0.3: 40, 0.45: 28, 0.7: 52},
    "knee.L": {0.3: (0.6, -1, 0.3)},
    **both({"grip": {0.2: 1}}),
}


def _charge(seconds: float) -> Controls:
    phase = seconds / CHARGE.seconds
    sway = wave(phase - 0.17)
    controls = clips.running(seconds, CHARGE)
    controls.update({
        "hips": (0.05 * sway, -0.1, -0.26 - 0.08 * wave(2 * (phase - 0.15))),
        "pelvis": (38, -3 * sway, -9 * wave(phase + 0.08)),
        "back": (26 + 3 * wave(2 * (phase - 0.21)), 3 * sway, 16 * wave(phase + 0.05)),
        "look": (46 + 3 * wave(2 * (phase - 0.28)), 3 * sway, 0),
    })
    for side, sign in SIDES:
        angle = math.radians(38 + 34 * sign * wave(phase + 0.03))
        controls.update({"arm" + side: (0.45, math.sin(angle), -math.cos(angle), 0.8),
                         "elbow" + side: (0.55, math.cos(angle), math.sin(angle))})
    return controls


def stunned(seconds: float) -> Controls:
    phase = seconds / STUN_SECONDS
    sway, loll = wave(phase), wave(phase - 0.14)
    return {
        "hips": (0.05 * sway, 0.1, -0.8), "pelvis": (8, 2 * sway, -6),
        "back": (17 + 4 * wave(phase - 0.25), -5 + 8 * sway, 4 * loll),
        "look": (30 + 13 * wave(phase - 0.39), 26 * loll, 14 * loll),
        "jaw": 24 + 6 * wave(2 * phase), "breath": wave(2 * phase), "flaps": -4,
        "toe.R": (0.62, 1.32, 0.05), "hoof.R": 85, "knee.R": (0.15, -1, -0.6),
        "toe.L": (0.72, -0.95, 0), "knee.L": (0.35, -1, 0.6),
        "arm.R": (0.28 - 0.08 * loll, -0.1, -1, 0.97), "grip.R": -0.1, "shrug.R": -7,
        "arm.L": (0.02 - 0.12 * sway, -0.45, -1, 0.66), "elbow.L": (1, 0.4, 0),
        "wrist.L": (50, 10), "grip.L": 0,
    }


CLIPS = {
    **clips.CLIPS,
    "fan": keyed(1.3, FAN),
    "stomp": keyed(1.4, STOMP),
    "brace": keyed(1.0, BRACE, returns=False),
    "charge": clip(CHARGE.seconds, _charge),
    "stun": clip(STUN_SECONDS, stunned),
}

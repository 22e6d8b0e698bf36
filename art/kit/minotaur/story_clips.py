"""What both forms act out between their attacks: the flight, the rising, and being fooled."""

import math

from kit import mesh, rig
from kit.minotaur import burning_clips, clips
from kit.minotaur.clips import Gait, both, clip, keyed, wave
from kit.minotaur.puppet import STANCE
from kit.rig import Controls, Keys

FLEE = Gait(seconds=0.8, speed=7.0, contact=0.36, middle=0.0, track=0.5, lift=0.38)
PANT_SECONDS = 1.6

# His left arm, with the rooster held to his chest.
CRADLE: Controls = {"arm.L": (0.12, -0.72, -0.75, 0.7), "elbow.L": (1, 0.5, -0.4),
                    "wrist.L": (-55, 35), "grip.L": 0.3, "shrug.L": 4}
CARRYING: Controls = {**STANCE, **CRADLE, "hips": (0, 0.06, -0.14), "pelvis": (10, 0, -7),
                      "back": (14, 0, 6)}

# He reels, is down on one knee from 0.9 s, looks up at Mark and behind him, and heaves himself up.
KNEEL: Keys = {
    "hips": {0.15: (0, 0.25, -0.02), 0.5: (-0.1, 0.4, -0.2), 0.85: (0, 0.15, -0.8),
             0.98: (0, 0.12, -0.86), 2.5: (0, 0.1, -0.8), 2.8: (0.08, -0.1, -0.5)},
    "pelvis": {0.18: (-8, 0, -12), 0.9: (16, 0, -6), 1.6: (12, 0, -6), 2.15: (8, 0, 8),
               2.75: (24, 0, 0)},
    "back": {0.14: (-26, -5, -12), 0.5: (-4, -8, -10), 1.0: (36, -4, 0), 1.3: (32, -4, 0),
             1.65: (10, 0, 0), 2.1: (6, 0, 38), 2.4: (8, 0, 40), 2.8: (24, 0, 8)},
    "look": {0.2: (-42, -8, -14), 0.6: (-10, -10, -16), 1.05: (52, 0, 0), 1.3: (48, 0, 0),
             1.55: (2, 8, 0), 1.8: (0, 10, 0), 2.1: (4, 0, 88), 2.45: (6, 0, 92), 2.9: (14, 0, 20)},
    "jaw": {0.15: 42, 0.6: 34, 1.0: 10, 1.55: 22, 2.2: 14, 2.8: 26},
    "breath": {0.2: 1.5, 1.0: -1, 1.3: 1.5, 1.6: -1, 1.9: 1.5, 2.2: -1, 2.5: 1.5},
    "toe.R": {0.12: STANCE["toe.R"], 0.32: (0.74, 0.55, 0.26), 0.55: (0.68, 1.1, 0.05),
              0.85: (0.62, 1.32, 0.05), 2.6: (0.62, 1.32, 0.05), 2.92: (0.72, 0.6, 0.28)},
    "hoof.R": {0.5: 20, 0.85: 85, 2.6: 85},
    "knee.R": {0.85: (0.15, -1, -0.6), 2.6: (0.15, -1, -0.6)},
    "toe.L": {0.5: STANCE["toe.L"], 0.8: (0.72, -0.9, 0), 2.8: (0.72, -0.9, 0)},
    "knee.L": {0.85: (0.35, -1, 0.6), 2.6: (0.35, -1, 0.6)},
    "arm.R": {0.2: (0.6, -0.7, 0.4, 0.7), 0.6: (0.5, -0.6, -0.8, 0.9), 0.95: (0.2, -0.4, -1, 0.97),
              1.3: (0.2, -0.4, -1, 0.97), 1.65: (0.1, -1, 0.25, 0.85), 2.4: (0.5, -1, 0.1, 0.8)},
    "wrist.R": {1.3: (15, 8), 1.65: (75, -50), 2.4: (70, -45)},
    "grip.R": {0.18: -1, 0.9: 1, 1.3: 1, 1.6: -1, 2.5: -0.8},
    "arm.L": {0.18: (0.7, -0.8, 0, 0.7), 0.6: (-0.3, -1, -0.5, 0.55), 2.6: (-0.3, -1, -0.6, 0.58)},
    "elbow.L": {0.6: (1, 0.3, -0.5), 2.6: (1, 0.3, -0.5)},
    "grip.L": {0.18: -1, 0.7: 0.6},
}

# His left hand is at the top of a plinth, 1.7 m ahead, at 0.6 s.
SEIZE: Keys = {
    "hips": {0.5: (0.05, -0.2, -0.5), 0.72: (0.05, -0.2, -0.52), 1.3: CARRYING["hips"]},
    "pelvis": {0.5: (32, 0, -14), 0.72: (32, 0, -14), 1.3: CARRYING["pelvis"]},
    "back": {0.55: (28, 0, -14), 0.72: (29, 0, -14), 1.1: (2, 0, 8), 1.4: CARRYING["back"]},
    "look": {0.4: (40, 0, 0), 0.8: (44, 6, 6), 1.15: (42, 12, 24), 1.4: (20, 4, 8)},
    "arm.L": {0.3: (0.5, -0.9, -0.6, 0.9), 0.58: (-0.08, -0.55, -1, 0.96),
              0.72: (-0.08, -0.55, -1, 0.96), 1.15: CRADLE["arm.L"]},
    "elbow.L": {0.5: (1, 0.6, 0), 1.15: CRADLE["elbow.L"]},
    "wrist.L": {0.55: (-20, 0), 1.15: CRADLE["wrist.L"]},
    "grip.L": {0.45: -1, 0.7: 0.3},
    "arm.R": {0.55: (0.25, -0.6, -1, 0.92), 1.1: (-0.1, -1, -0.45, 0.7), 1.4: STANCE["arm.R"]},
    "grip.R": {0.5: -0.8, 1.1: -0.4},
    "knee.L": {0.55: (0.7, -1, 0.3), 1.3: STANCE["knee.L"]},
}

# The stomp, with one fist.
SMASH: Keys = {name: keys for name, keys in burning_clips.STOMP.items() if name not in CRADLE}

# He lifts his snout, tries the air three times, and lowers it at what he has found.
SNIFF: Keys = {
    "hips": {0.3: (0, 0, 0.08), 1.0: (0, -0.05, 0.08), 1.25: (0, -0.14, -0.24)},
    "back": {0.3: (-12, 0, 10), 0.65: (-14, 0, -4), 1.0: (-12, 0, -12), 1.25: (22, 0, 0)},
    "look": {0.25: (-28, 4, 30), 0.35: (-38, 4, 30), 0.5: (-26, 0, 4), 0.62: (-40, 0, 0),
             0.78: (-26, -4, -26), 0.9: (-38, -4, -30), 1.25: (10, 0, 0)},
    "jaw": {0.9: 2, 1.25: 30, 1.4: 24},
    "breath": {0.25: 0, 0.35: 1.2, 0.5: 0.4, 0.62: 1.7, 0.78: 1, 0.9: 2.2, 1.3: -1},
    **both({"arm": {0.35: (0.4, 0.3, -1, 0.96), 1.0: (0.4, 0.3, -1, 0.96),
                    1.28: (0.9, -0.4, -0.7, 0.75)},
            "grip": {0.35: -0.3, 1.0: -0.3, 1.25: 1}}),
}

# He draws a thread out of his chest, winds it twice round his fists, and jerks it tight at 1.7 s.
KNOT: Keys = {
    "hips": {0.4: (0, 0.05, -0.02), 1.0: (0, 0.1, -0.3), 1.5: (0, 0.1, -0.4), 1.72: (0, 0, 0.05),
             2.1: (0, 0, 0.02)},
    "back": {0.4: (-10, 0, 0), 1.0: (20, 0, 6), 1.5: (26, 0, -6), 1.72: (-22, 0, 0),
             2.1: (-16, 0, 0)},
    "look": {0.3: (40, 0, 0), 0.65: (16, 0, -20), 1.0: (42, 6, 0), 1.5: (44, -6, 0),
             1.74: (-30, 0, 0), 2.1: (-18, 0, 0)},
    "jaw": {1.5: 4, 1.72: 42, 2.1: 34},
    "breath": {1.5: -1, 1.72: 2},
    "arm.R": {0.28: (-0.5, -1, -0.3, 0.55), 0.65: (0.7, -1, 0.3, 0.96),
              0.9: (-0.2, -1, -0.1, 0.8), 1.1: (-0.1, -1, -0.7, 0.75), 1.3: (-0.2, -1, -0.1, 0.8),
              1.52: (-0.35, -1, -0.5, 0.75), 1.7: (1, -0.35, 0.1, 0.98), 2.1: (1, -0.3, 0, 0.98)},
    "arm.L": {0.5: (0.2, -1, -0.6, 0.7), 0.9: (-0.1, -1, -0.7, 0.75), 1.1: (-0.2, -1, -0.1, 0.8),
              1.3: (-0.1, -1, -0.7, 0.75), 1.52: (-0.35, -1, -0.35, 0.75),
              1.7: (1, -0.35, 0.1, 0.98), 2.1: (1, -0.3, 0, 0.98)},
    **both({"elbow": {0.3: (1, 0.3, -0.5), 1.5: (1, 0.3, -0.5), 1.7: (0, 1, -0.4),
                      2.1: (0, 1, -0.4)},
            "grip": {0.3: 1, 2.1: 1}}),
}

# The moment of his death that each second of the rising shows. The bird winds him back a tick at
# a time, and then ever faster.
REWINDING = {0: 2.6, 0.45: 2.6, 0.55: 2.2, 1.05: 2.2, 1.2: 1.95, 1.65: 1.95, 1.8: 1.68, 2.2: 1.68,
             2.4: 1.38, 2.75: 1.36, 3.4: 0.9, 4.0: 0.2, 4.4: 0}


def _flee(seconds: float) -> Controls:
    """A run that favours his right leg, hunched over what he carries."""
    phase = seconds / FLEE.seconds
    limp = max(wave(phase - 0.68), 0)
    controls = clips.running(seconds, FLEE)
    controls.update(CRADLE)
    controls.update({
        "hips": (0.09 * wave(phase - 0.17), -0.1,
                 -0.2 - 0.09 * wave(2 * (phase - 0.15)) - 0.14 * limp),
        "back": (24 + 9 * limp, -10 * limp, 16 * wave(phase + 0.05)),
        "look": (22 + 12 * limp, -8 * limp, 4 * wave(phase)),
    })
    return controls


def _pant(seconds: float) -> Controls:
    """He keeps the bird on the side away from Mark, and one claw out."""
    phase = seconds / PANT_SECONDS
    breath, late = -wave(2 * phase), -wave(2 * phase - 0.15)
    return {**CARRYING, "breath": 1.8 * breath, "jaw": 20 + 8 * late,
            "hips": (0.04 * wave(phase), 0.08, -0.2 + 0.03 * breath),
            "back": (18 - 4 * breath, 0, 12), "look": (10 - 4 * late, 5 * wave(phase), 0),
            "shrug.R": 6 * late, "arm.R": (0.75, -0.7, -0.55 + 0.05 * late, 0.85),
            "wrist.R": (60, -30), "grip.R": -0.8}


def _smash(seconds: float) -> Controls:
    return {**CARRYING, **rig.play(SMASH, seconds, CARRYING, 1.4)}


def _rise(seconds: float) -> Controls:
    return rig.play(clips.DEATH, float(rig.curve(seconds, REWINDING)), STANCE, None)


def _tangled(seconds: float) -> Controls:
    """On one knee, with his arms pinned, wrenching one way and the other."""
    phase = seconds / 1.2
    wrench = math.tanh(2.5 * wave(phase))
    return {**burning_clips.stunned(0), "back": (4, 9 * wrench, 24 * wrench),
            "look": (-8 + 12 * wave(2 * phase), 12 * wave(phase - 0.1), 36 * wave(phase - 0.1)),
            "jaw": 30 + 10 * wave(2 * phase), "breath": 1.5 * wave(2 * phase),
            "arm.L": (0.22 + 0.08 * wrench, -0.3, -1, 0.8), "grip.L": 1, "shrug.L": 8 * wrench,
            "arm.R": (0.22 - 0.08 * wrench, -0.3, -1, 0.8), "grip.R": 1, "shrug.R": -8 * wrench}


FOOLED = {"sniff": keyed(1.6, SNIFF), "tangled": clip(1.2, _tangled)}
FIRST_FORM = {
    **FOOLED,
    "kneel": keyed(3.2, KNEEL),
    "seize": keyed(1.4, SEIZE, returns=False),
    "flee": clip(FLEE.seconds, _flee),
    "pant": clip(PANT_SECONDS, _pant),
    "smash": clip(1.4, _smash),
}
SECOND_FORM = {**FOOLED, "rise": clip(4.4, _rise), "knot": keyed(2.4, KNOT)}


def add_last(skeleton: mesh.Object, added: dict[str, rig.Clip]) -> None:
    """Saves know a clip by its number, and the exporter numbers them by their actions' names."""
    for name, one in added.items():
        rig.add_clip(skeleton, name, one.seconds, one.animation)
        skeleton.animation_data.nla_tracks[name].strips[0].action.name = f"~{name}"

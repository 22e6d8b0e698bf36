"""The prowler's performances. Of three angles, the first pitches forward and the third turns it."""

import math

import numpy as np
from mathutils import Vector

from kit import rig
from kit.prowler.skeleton import FORE, HIND
from kit.rig import Controls, Keys

LEGS = {"fore.L": FORE, "fore.R": FORE, "hind.L": HIND, "hind.R": HIND}

STANCE: Controls = {
    "shift": (0, 0, -0.02), "lean": (0, 0, 0),
    "arch": 0,  # degrees that the back is rounded
    "neck": (6, 0, 0), "look": (4, 0, 0),  # the look is in the model's axes
    "jaw": 3,
    "ears": 0,  # degrees laid back
    "hackles": 0,  # 0 to 1
    "eyes": 1,  # their scale
    "tail": (0, 0, 0),
    "fall": 0,  # 1 on its side
    # Each foot: metres back, metres up, and degrees that the heel is raised.
    "fore.L": (-0.05, 0, 0), "fore.R": (0.05, 0, 0),
    "hind.L": (0.08, 0, 0), "hind.R": (-0.06, 0, 0),
}

# The snarl ends in this pose and the lunge starts from it.
CROUCH: Controls = {
    **STANCE, "shift": (0, 0.12, -0.25), "lean": (11, 0, 0), "arch": 3, "neck": (6, 0, 0),
    "look": (-14, 0, 0), "jaw": 36, "ears": 50, "hackles": 1, "eyes": 1.3, "tail": (42, 0, 0),
    "fore.L": (-0.16, 0, -15), "fore.R": (0.05, 0, -10),
}

WALK_SECONDS, WALK_SPEED = 0.8, 1.5
RUN_SECONDS, RUN_SPEED = 14 / 30, 7.0

IDLE: Keys = {
    "shift": {0.5: (0.01, 0, -0.035), 1.0: (0.015, 0, -0.015), 1.5: (0, 0, -0.035),
              2.0: (-0.015, 0, -0.015), 2.5: (-0.01, 0, -0.035)},
    "neck": {0.5: (2, 0, 14), 1.0: (0, 0, 15), 1.5: (-12, 0, -6), 2.0: (-12, 0, -14),
             2.5: (10, 0, -5)},
    "look": {0.35: (2, 4, 30), 1.0: (0, 6, 33), 1.4: (-22, 0, -12), 1.55: (-17, 0, -16),
             1.7: (-24, 0, -22), 1.85: (-18, 0, -27), 2.1: (-20, 0, -30), 2.5: (8, 0, -4)},
    "jaw": {0.3: 12, 0.55: 7, 0.8: 13, 1.2: 0, 2.2: 0, 2.6: 12},
    "ears": {0.9: -8, 1.0: 25, 1.15: -5},
    "tail": {0.8: (4, 0, 14), 2.2: (-4, 0, -14)},
}

SNARL: Keys = {
    **{name: {0.24: value} for name, value in CROUCH.items()},
    "look": {0.2: (-14, 0, 0), 0.3: (-17, 7, 3), 0.4: (-14, -7, -3), 0.5: (-17, 5, 2),
             0.6: CROUCH["look"]},
    "jaw": {0.16: 40, 0.3: 30, 0.42: 42, 0.6: CROUCH["jaw"]},
    "fore.L": {0.1: (-0.12, 0.08, 20), 0.2: CROUCH["fore.L"]},
}

LUNGE: Keys = {
    "shift": {0.1: (0, -0.05, 0.05), 0.22: (0, -0.1, 0.24), 0.4: (0, -0.04, -0.09)},
    "lean": {0.1: (-20, 0, 0), 0.22: (-7, 0, 0), 0.37: (13, 0, 0)},
    "arch": {0.15: -9, 0.4: 9},
    "neck": {0.12: (14, 0, 0), 0.38: (-6, 0, 0)},
    "look": {0.2: (-20, 8, 0), 0.3: (10, 18, 0), 0.4: (8, -8, 0)},
    "jaw": {0.2: 58, 0.24: 56, 0.3: 0},
    "ears": {0.35: 60}, "hackles": {0.35: 1}, "tail": {0.2: (30, 0, 0), 0.38: (55, 0, 0)},
    "fore.L": {0.08: (-0.25, 0.4, 60), 0.2: (-0.66, 0.72, -45), 0.37: (-0.14, 0, -10)},
    "fore.R": {0.08: (-0.15, 0.35, 70), 0.22: (-0.6, 0.62, -35), 0.4: (0.05, 0, 0)},
    "hind.L": {0.07: (0.1, 0, 15), 0.22: (0.5, 0.42, 75), 0.36: (0.1, 0.3, 30)},
    "hind.R": {0.07: (0.02, 0, 15), 0.22: (0.44, 0.36, 70), 0.36: (0, 0.26, 25)},
}

FLINCH: Keys = {
    "shift": {0.07: (0.06, 0.13, -0.05), 0.2: (0.01, 0.07, -0.12)},
    "lean": {0.07: (-6, 10, 8), 0.2: (4, -3, 3)},
    "arch": {0.1: 12},
    "neck": {0.08: (-22, 0, -26), 0.22: (12, 0, -5)},
    "look": {0.09: (-30, -18, -38), 0.23: (14, 5, -4)},
    "jaw": {0.07: 36}, "ears": {0.07: 65}, "eyes": {0.07: 0.6}, "tail": {0.12: (-35, 0, 15)},
    "fore.L": {0.1: (0.02, 0.22, 65), 0.27: STANCE["fore.L"]},
}

DEATH: Keys = {
    "shift": {0.14: (0, 0.08, 0.04), 0.36: (0, 0.03, -0.2), 0.6: (0, 0, -0.1)},
    "lean": {0.14: (-16, 0, 5), 0.36: (12, 0, 8), 0.62: (0, 0, 0)},
    "arch": {0.14: -6, 0.6: 8},
    "fall": {0.26: 0, 0.45: 0.35, 0.6: 1, 0.69: 0.93, 0.8: 1},
    "neck": {0.14: (-26, 0, 0), 0.4: (10, 0, -10), 0.6: (0, 0, -22), 0.82: (-8, 0, 10)},
    "look": {0.16: (-55, 0, 10), 0.4: (10, 0, -10), 0.62: (0, 0, -30), 0.85: (-4, 0, 12)},
    "jaw": {0.12: 45, 0.5: 10, 0.9: 20}, "ears": {0.12: 60, 0.9: 30},
    "eyes": {0.6: 1, 1.1: 0.05},
    "tail": {0.16: (30, 0, 0), 0.6: (10, 0, 20), 0.9: (10, 0, -22)},
    "fore.L": {0.14: (-0.15, 0.28, 60), 0.36: (0.05, 0, 60), 0.8: (-0.25, 0.06, 30)},
    "fore.R": {0.14: (-0.05, 0.2, 60), 0.36: (0.1, 0, 50), 0.62: (-0.1, 0.2, 50),
               0.9: (0.08, 0.08, 60)},
    "hind.L": {0.4: STANCE["hind.L"], 0.8: (0.16, 0.05, 35)},
    "hind.R": {0.4: STANCE["hind.R"], 0.7: (-0.2, 0.2, 10), 0.88: (0.05, 0.06, 30),
               1.1: (-0.14, 0.08, 20)},
}


def _apply(pose: rig.Pose, changes: Controls) -> None:
    controls = {name: np.array(value, float) for name, value in {**STANCE, **changes}.items()}
    fall = float(controls["fall"])
    pose.shift("hips", controls["shift"])
    pose.turn("hips", controls["lean"] - (controls["arch"], 0, 0))
    pose.turn("chest", (2 * controls["arch"], 0, 0))
    pose.shift("mane", controls["hackles"] * (0, -0.09, 0.14))
    pose.turn("neck", controls["neck"])
    pose.orient("head", rig.rotation(controls["look"]))
    pose.turn("jaw", (controls["jaw"], 0, 0))
    pose.turn("tail", controls["tail"])
    pose.turn("brush", controls["tail"] * 0.4)
    for side, sign in ((".L", 1), (".R", -1)):
        pose.turn("ear" + side, (-controls["ears"], 0.4 * sign * controls["ears"], 0))
        pose.scale("eye" + side, float(controls["eyes"]))
    for name in LEGS:
        _leg(pose, name, controls[name], fall)
    # Posed upright, it is tipped over whole.
    pose.turn("hips", (0, 88 * fall, 0))
    pose.shift("hips", (0.3 * fall, 0, -0.68 * fall ** 2 - fall * pose.shifts["hips"].z))


def _leg(pose: rig.Pose, name: str, control: np.ndarray, fall: float) -> None:
    leg, sign = LEGS[name], 1 if name.endswith("L") else -1
    upper, lower, foot = (bone + name[-2:] for bone in leg.bones)
    back, up, heel = control.tolist()
    # The shoulder and the hip slide with the stride, which lengthens it.
    pose.shift(upper, (0, (0.25 if leg is FORE else 0.1) * back, 0))
    turn = rig.rotation((heel, 0, 0))
    toe = Vector((sign * leg.toe.x, leg.toe.y + back, up + 0.05 * abs(math.sin(turn.angle))))
    toe.x += fall * (0.12 - toe.x)  # lying down, the upper legs drop onto the lower
    pose.reach(upper, lower, toe + turn @ (leg.ankle - leg.toe), (0, 1 if leg is FORE else -1, 0))
    pose.orient(foot, turn)


def _step(name: str, phase: float, down: float, stride: float, lift: float) -> np.ndarray:
    """A foot moves back at the ground's speed for the share `down` of its cycle, then swings."""
    reach, phase = stride * down / 2, phase % 1
    fold, land = (95, -18) if LEGS[name] is FORE else (55, -22)
    if phase < down:
        return np.array((stride * phase - reach, 0, np.interp(phase / down, (0, 0.5, 1),
                                                              (land, 0, 30))))
    follow = reach + 0.6 * lift
    return rig.curve((phase - down) / (1 - down), {
        0: (reach, 0, 30), 0.2: (follow, 0.8 * lift, fold), 0.5: (0, lift, 0.8 * fold),
        0.8: (-follow, 0.8 * lift, 1.5 * land), 1: (-reach, 0, land)})


def _walk(pose: rig.Pose, seconds: float) -> None:
    phase = seconds / WALK_SECONDS
    angle = math.tau * phase
    _apply(pose, {
        "shift": (0.012 * math.sin(angle), 0, -0.06 + 0.012 * math.cos(2 * angle)),
        "lean": (2, 3 * math.sin(angle), 3 * math.cos(angle)),
        "neck": (14 + 2 * math.sin(2 * angle), 0, -5 * math.cos(angle)), "look": (0, 0, 0),
        "jaw": 8, "tail": (4, 0, 12 * math.sin(angle)),
        **{name: _step(name, phase - lands, 0.56, WALK_SPEED * WALK_SECONDS, 0.09)
           for name, lands in zip(LEGS, (0.15, 0.65, 0, 0.5))}})


def _run(pose: rig.Pose, seconds: float) -> None:
    """A rotary gallop: it flies once stretched out, and once with its feet gathered."""
    phase = seconds / RUN_SECONDS

    def wave(peak: float) -> float:
        return math.cos(math.tau * (phase - peak))

    _apply(pose, {
        "shift": (0, 0, -0.06 + 0.04 * math.cos(2 * math.tau * (phase - 0.42))),
        "lean": (8 * wave(0.68), 0, 0), "arch": 3 + 13 * wave(0.9),
        "neck": (6 - 14 * wave(0.8), 0, 0), "look": (3 * wave(0.8), 0, 0),
        "jaw": 20 + 7 * wave(0.5), "ears": 45, "hackles": 0.2 + 0.25 * wave(0.6),
        "tail": (34 + 14 * wave(0.85), 0, 0),
        **{name: _step(name, phase - lands, 0.21, RUN_SPEED * RUN_SECONDS, 0.3)
           for name, lands in zip(LEGS, (0.59, 0.49, 0, 0.09))}})


def _keyed(length: float, keys: Keys, start: Controls = STANCE, returns: bool = True) -> rig.Clip:
    if returns:
        keys = {name: {**keys.get(name, {}), length: rest} for name, rest in STANCE.items()}
    return rig.Clip(length, lambda pose, time: _apply(pose, rig.play(keys, time, start, None)))


CLIPS = {
    "idle": _keyed(3.0, IDLE),
    "walk": rig.Clip(WALK_SECONDS, _walk),
    "run": rig.Clip(RUN_SECONDS, _run),
    "snarl": _keyed(0.6, SNARL, returns=False),
    "lunge": _keyed(0.5, LUNGE, start=CROUCH),
    "flinch": _keyed(0.35, FLINCH),
    "death": _keyed(1.2, DEATH, returns=False),
}

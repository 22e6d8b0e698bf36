"""The toys' performances. Each is a function of `t`, the share of its clip that has gone by."""

import math

from kit import rig
from kit.rig import Controls, Keys
from kit.toys.puppet import STANCE, Act, Manner

SIDES = (("L", 0.0), ("R", 0.5))  # and how far apart they are in a stride


def wave(t: float, cycles: int = 1, lag: float = 0.0) -> float:
    return math.sin(math.tau * (t * cycles - lag))


def keyed(keys: Keys, t: float, returns: bool) -> Controls:
    stance = {name: STANCE[name.split(".")[0]] for name in keys}
    return rig.play(keys, t, stance, 1 if returns else None)


def _gait(t: float, manner: Manner, stride: float, spring: float, hops: bool = False) -> Controls:
    """Feet, bounce and follow-through. The left foot passes under the body at t = 0."""
    beats = 1 if hops else 2
    air = wave(t, beats, 0.25)
    height, stride = spring * manner.bounce, stride * manner.stride
    controls: Controls = {
        "shift": (0, 0, height * (1 + air) / 2),
        "stretch": 1 + min(height, 0.16) * wave(t, beats, 0.17),
        "flap": (-8 + 18 * wave(t, beats, 0.55), 14 * wave(t, beats, 0.45), 0),
        "tail": (12 * wave(t, beats, 0.55), 0, 20 * wave(t, 1, 0.2)),
    }
    for side, offset in SIDES:
        phase = t if hops else t + offset
        back, raised = wave(phase), (1 + wave(phase, 1, 0.25)) / 2
        controls[f"step.{side}"] = (0, stride * back, stride * (0.4 * raised + 0.22 * back ** 2))
        controls[f"toe.{side}"] = stride * (170 * back + 60 * raised)
    return controls


def _hero_idle(t: float, _: Manner) -> Controls:
    breath = wave(t, 2)
    return {
        **keyed({
            "nod": {0.1: (0, 0, 0), 0.22: (-3, 5, 32), 0.4: (-3, 6, 34), 0.56: (-3, -5, -32),
                    0.76: (-3, -6, -34), 0.92: (0, 0, 0)},
            "gaze": {0.06: (0, 0, 0), 0.12: (0, 0, 20), 0.38: (0, 0, 10), 0.46: (0, 0, -20),
                     0.74: (0, 0, -10), 0.82: (0, 0, 0)},
            "shut": {0.41: 0, 0.45: 1, 0.47: 1, 0.53: 0},
            "brow": {0.2: 0.2, 0.45: -0.05, 0.6: 0.2},
        }, t, returns=True),
        "stretch": 1 + 0.02 * breath, "smile": 0.8, "gape": 0.3, "lean": (0, 2 * wave(t), 0),
        "arm": (0.8 + 0.08 * breath, 0.1, -0.8),
        "flap": (-42 + 5 * wave(t, 2, 0.2), 0, 0), "tail": (5 * wave(t, 2, 0.25), 0, -8 * wave(t)),
    }


def _hero_run(t: float, manner: Manner) -> Controls:
    controls = _gait(t, manner, stride=0.3, spring=0.055)
    for side, offset in SIDES:
        forward = wave(t + offset)
        controls[f"arm.{side}"] = (0.9, -0.95 * forward, -0.4)
        controls[f"forearm.{side}"] = (0.45, -0.45 - 0.8 * forward, -0.15 + 0.75 * forward)
    return {**controls, "lean": (13, manner.waddle * wave(t, 1, -0.25), -12 * wave(t)),
            "nod": (-10 + 3 * wave(t, 2, 0.4), 0, 9 * wave(t)), "smile": 0.9, "gape": 0.75,
            "scowl": -4, "brow": 0.1}


def _hero_hurt(t: float, _: Manner) -> Controls:
    return keyed({
        "stretch": {0.07: 0.76, 0.3: 1.18, 0.68: 0.86, 0.85: 1.04},
        "shift": {0.07: (0, 0, 0), 0.35: (0, 0, 0.18), 0.65: (0, 0, 0)},
        "lean": {0.2: (-24, 6, 0), 0.45: (-16, -6, 0), 0.75: (10, 0, 0)},
        "nod": {0.1: (12, 0, 0), 0.33: (-16, 0, 12), 0.55: (-4, 0, -12), 0.8: (10, 0, 0)},
        "arm": {0.2: (1, -0.3, 0.4), 0.55: (1, 0, 0.2)},
        "forearm": {0.2: (0.7, -0.4, 0.8), 0.55: (1, -0.2, 0.5)},
        "step": {0.3: (0.07, -0.18, 0.12), 0.65: (0.03, 0, 0)}, "toe": {0.3: -50, 0.65: 0},
        "shut.L": {0.07: 1, 0.8: 1}, "shut.R": {0.07: 1, 0.5: 1, 0.62: 0, 0.8: 0},
        "wince": {0.07: 26, 0.8: 22}, "pupil": {0.2: 0.6, 0.8: 0.6},
        "smile": {0.07: -1.2, 0.8: -1}, "gape": {0.07: 0.8, 0.25: 1.2, 0.8: 0.7},
        "scowl": {0.07: 24, 0.5: 24, 0.66: -22, 0.82: -22},
        "brow": {0.07: -0.2, 0.5: -0.2, 0.66: 0}, "flap": {0.3: (40, 0, 0), 0.7: (-40, 0, 0)},
        "tail": {0.3: (35, 0, 0), 0.7: (-20, 0, 0)},
    }, t, returns=True)


def _hero_hop(t: float, _: Manner) -> Controls:
    """A hurdler's stride. The game lifts him."""
    return keyed({
        "stretch": {0.1: 1.2, 0.5: 0.96, 0.85: 1.1},
        "lean": {0.15: (-6, 0, 0), 0.5: (20, 0, 0), 0.85: (4, 0, 0)},
        "step.L": {0.25: (0, -0.3, 0.26), 0.7: (0, -0.28, 0.16)},
        "step.R": {0.25: (0.04, 0.26, 0.14), 0.7: (0.06, 0.22, 0.24)},
        "toe.L": {0.25: -50, 0.7: -35}, "toe.R": {0.25: 65, 0.7: 75},
        "arm": {0.2: (1, 0, 0.6), 0.75: (1, 0, 0.3)},
        "forearm": {0.2: (0.8, -0.2, 0.8), 0.75: (1, -0.1, 0.5)},
        "smile": {0.2: 1}, "gape": {0.2: 1.1, 0.8: 0.8}, "brow": {0.2: 0.25},
        "flap": {0.25: (-45, 0, 0), 0.8: (35, 0, 0)}, "tail": {0.25: (-22, 0, 0), 0.8: (22, 0, 0)},
    }, t, returns=True)


def _hero_cheer(t: float, manner: Manner) -> Controls:
    """Two jumps, punching the air with each fist in turn."""
    controls = keyed({
        "stretch": {0.14: 0.78, 0.32: 1.2, 0.55: 1.02, 0.76: 1.1, 0.9: 0.86},
        "shift": {0.2: (0, 0, 0), 0.38: (0, 0, 0.3), 0.53: (0, 0, 0.38), 0.68: (0, 0, 0.28),
                  0.84: (0, 0, 0)},
        "step": {0.28: (0, 0, 0), 0.54: (0.1, 0.08, 0.12), 0.8: (0, 0, 0)},
        "toe": {0.2: 0, 0.45: 45, 0.82: 0},
        "flap": {0.35: (-45, 0, 0), 0.8: (35, 0, 0)}, "tail": {0.35: (-22, 0, 0), 0.8: (22, 0, 0)},
    }, 2 * t % 1, returns=True)
    for side, offset in SIDES:
        punch = wave(t + offset)
        controls[f"arm.{side}"] = (1, -0.35, 0.3 + 0.5 * punch)
        controls[f"forearm.{side}"] = (0.6, -0.35, 0.9)
    return {**controls, "lean": (-4, -10 * wave(t), 0), "nod": (-6, -8 * wave(t, 1, 0.08), 0),
            "smile": 1, "gape": 1.1, "brow": 0.2, "scowl": -8, "reach": manner.reach}


def _hero_defeat(t: float, _: Manner) -> Controls:
    """He starts, reels, and topples onto his pack."""
    return keyed({
        "stretch": {0.08: 1.18, 0.25: 0.92, 0.5: 1.06, 0.66: 0.88, 0.8: 1.03, 0.95: 1},
        "tumble": {0.4: (5, 0, 0), 0.64: (-66, 0, 0), 0.76: (-52, 0, 0), 0.88: (-62, 0, 0)},
        "shift": {0.4: (0, 0, 0), 0.53: (0, -0.2, 0.2), 0.64: (0, -0.5, 0.11),
                  0.76: (0, -0.5, 0.17), 0.88: (0, -0.5, 0.12)},
        "lean": {0.08: (-10, 0, 0), 0.22: (4, 14, 0), 0.38: (8, -14, 0), 0.55: (0, 0, 0)},
        "nod": {0.25: (-10, 16, 20), 0.42: (-6, -16, -20), 0.62: (20, 0, 0), 0.95: (8, 10, 16)},
        "arm": {0.1: (1, 0, 0.5), 0.35: (1, 0, -0.6), 0.6: (1, -0.8, 0.3), 0.92: (1, 0.4, -0.2)},
        "forearm": {0.1: (0.6, 0, 1), 0.35: (0.6, 0, -1), 0.62: (0.6, -1, 0.4), 0.96: (1, 0.5, 0)},
        "step": {0.42: (0, 0, 0), 0.7: (0.07, -0.25, 0.1), 0.95: (0.1, -0.06, 0)},
        "toe": {0.42: 0, 0.7: -35, 0.95: -10},
        "shut": {0.08: -0.2, 0.4: 0.3, 0.8: 0.35, 0.97: 1}, "squint": {0.3: 20},
        "pupil": {0.08: 0.55}, "smile": {0.1: -0.9}, "gape": {0.1: 1, 0.7: 0.8, 0.95: 0.4},
        "scowl": {0.1: -24}, "flap": {0.64: (-40, 0, 55)}, "tail": {0.64: (40, 0, 0)},
    }, t, returns=False)


def _doze(t: float, _: Manner) -> Controls:
    breath, late = wave(t), wave(t, 1, 0.12)
    return {"stretch": 0.95 + 0.05 * breath, "crouch": 0.04, "lean": (1 - 3 * breath, 3, 0),
            "nod": (3 - 5 * late, 7, 0), "shut": 1, "smile": 0.1, "gape": 0.3 + 0.28 * breath,
            "scowl": -8, "brow": 0.08 * late, "arm": (0.55 + 0.1 * late, -0.2, -0.8),
            "flap": (6, 17 - 8 * wave(t, 1, 0.2), 0), "tail": (-12, 0, 10 * late)}


def _chase(t: float, manner: Manner) -> Controls:
    controls = _gait(t, manner, stride=0.24, spring=0.1, hops=manner.hops)
    for side, offset in SIDES:
        grab = wave(t if manner.hops else t + offset)
        controls[f"arm.{side}"] = (0.6, -0.7 - 0.4 * grab, -0.2 + 0.2 * grab)
        controls[f"forearm.{side}"] = (0, -1, 0.2 + 0.5 * grab)
    return {**controls, "tumble": (0, 0, manner.sidle),
            "lean": (7, manner.waddle * wave(t, 1, -0.25), -6 * wave(t)),
            "nod": (-8 + 3 * wave(t, 2, 0.4), 0, 4 * wave(t) - manner.sidle / 3),
            "gaze": (3, 0, -manner.sidle / 2), "smile": 1, "gape": 0.95 + 0.15 * wave(t, 2),
            "shut": 0.14, "scowl": 24, "brow": -0.14}


def _flee(t: float, manner: Manner) -> Controls:
    controls = _gait(t, manner, stride=0.26, spring=0.06)
    for side, offset in SIDES:
        controls[f"arm.{side}"] = (0.9, -0.1, 0.7 + 0.3 * wave(t + offset))
        controls[f"forearm.{side}"] = (0.3 + 0.4 * wave(t + offset, 1, 0.6), -0.15, 1)
    return {**controls, "stretch": controls["stretch"] + 0.07, "lean": (-7, 5 * wave(t), 0),
            "nod": (3, 0, 10 * wave(t, 1, 0.15)), "gaze": (0, 0, 12 * wave(t)), "shut": -0.2,
            "pupil": 0.45, "scowl": -26, "brow": 0.1, "smile": -1, "gape": 1.05 + 0.1 * wave(t, 2),
            "reach": manner.reach}


def _sulk(t: float, manner: Manner) -> Controls:
    controls = _gait(t, manner, stride=0.15, spring=0.025)
    for side, offset in SIDES:
        controls[f"arm.{side}"] = (0.7, -0.2 - 0.2 * wave(t + offset), -0.9)
        controls[f"forearm.{side}"] = (0.1, -0.2 - 0.3 * wave(t + offset, 1, 0.12), -1)
    return {**controls, "stretch": controls["stretch"] - 0.06, "crouch": 0.02,
            "lean": (7, manner.waddle * wave(t, 1, -0.25), -5 * wave(t)),
            "nod": (-4 + 2 * wave(t, 2, 0.4), 0, 7 * wave(t, 1, 0.1)), "gaze": (10, 0, 8),
            "shut": 0.4, "scowl": -18, "smile": -1.2, "gape": 0.1,
            "flap": (12, 34 + 5 * wave(t, 2, 0.5), 0), "tail": (-22, 0, 8 * wave(t))}


def _tied(t: float, _: Manner) -> Controls:
    """Arms pinned and feet together, it hops with rage and shakes its head."""
    air = max(wave(t, 2), 0)
    return {"shift": (0, 0, 0.13 * air), "stretch": 1.08 + 0.1 * wave(t, 2, -0.1),
            "tumble": (0, 11 * wave(t), 0), "nod": (-4, 0, 20 * wave(t, 3)),
            "arm": (0.1, 0.1, -1), "forearm": (-0.3, 0.2, -1), "step": (-0.07, 0, 0),
            "toe": 30 * air, "shut": 0.3, "wince": 28, "pupil": 0.7, "scowl": 34, "brow": -0.22,
            "smile": -1.3, "gape": 0.45 + 0.4 * wave(t, 4),
            "flap": (0, 25 * wave(t, 4), 0), "tail": (10, 0, 35 * wave(t, 3))}


def _die(t: float, _: Manner) -> Controls:
    """Flattened, it springs up with a twirl and hangs limp, for the game to float away."""
    return keyed({
        "stretch": {0.09: 0.5, 0.18: 0.52, 0.38: 1.3, 0.62: 0.9, 0.8: 1.04, 0.96: 1},
        "shift": {0.18: (0, 0, 0), 0.52: (0, -0.08, 0.36), 0.96: (0, -0.22, 0.22)},
        "tumble": {0.2: (0, 0, 0), 0.5: (-8, 0, 250), 0.75: (-22, 0, 360), 0.96: (-24, 0, 360)},
        "nod": {0.6: (0, 0, 0), 0.96: (4, 12, 0)},
        "arm": {0.1: (1, 0, 0), 0.5: (1, 0, 0.7), 0.96: (1, 0, -0.1)},
        "forearm": {0.1: (1, 0, 0.2), 0.55: (0.6, 0, 1), 0.96: (1, 0, -0.6)},
        "step": {0.1: (0.08, 0, 0), 0.4: (0, 0, -0.04), 0.9: (0.08, -0.1, 0.03)},
        "toe": {0.2: 0, 0.45: 40, 0.9: -25},
        "shut.L": {0.08: 1, 0.2: 1, 0.32: -0.2}, "shut.R": {0.08: 1, 0.2: 1, 0.32: -0.2, 0.9: 0.4},
        "pupil": {0.3: 0.55}, "squint": {0.6: 22}, "wince": {0.08: 30, 0.22: 30, 0.34: 0},
        "scowl": {0.08: 30, 0.22: 30, 0.36: -24}, "brow.L": {0.2: 0, 0.4: 0.3},
        "smile": {0.08: -1.3, 0.36: -1}, "gape": {0.08: 1, 0.36: 1.15, 0.96: 0.8},
        "flap": {0.12: (0, 45, 0), 0.45: (0, -10, 0), 0.96: (0, 38, 0)},
    }, t, returns=False)


HERO = {"idle": Act(2, _hero_idle), "run": Act(0.5, _hero_run), "hurt": Act(0.5, _hero_hurt),
        "cheer": Act(1.2, _hero_cheer), "defeat": Act(1.2, _hero_defeat),
        "hop": Act(0.6, _hero_hop)}
MONSTER = {"idle": Act(2, _doze), "run": Act(0.5, _chase), "flee": Act(0.4, _flee),
           "walk": Act(0.8, _sulk), "die": Act(0.8, _die), "tied": Act(0.8, _tied)}

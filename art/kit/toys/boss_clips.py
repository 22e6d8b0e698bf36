"""The bosses' performances. The game stretches each that is not a loop over the move it shows."""

from kit.rig import Controls
from kit.toys.clips import MONSTER, keyed, wave
from kit.toys.puppet import Act, Manner


def _gloat(t: float, manner: Manner) -> Controls:
    return {"stretch": 1 + 0.04 * wave(t, 2), "lean": (-3, manner.waddle * wave(t) / 2, 0),
            "nod": (0, -4 * wave(t, 1, 0.1), 6 * wave(t)), "shut": 0.2, "scowl": 20, "smile": 1,
            "gape": 0.45 + 0.2 * wave(t, 2), "arm": (0.9, 0, -0.5 + 0.15 * wave(t, 2)),
            "flap": (0, 10 * wave(t, 2, 0.2), 0), "tail": (0, 0, 12 * wave(t, 1, 0.2))}


def _roar(t: float, _: Manner) -> Controls:
    return keyed({
        "stretch": {0.14: 0.8, 0.3: 1.2, 0.8: 1.14},
        "nod": {0.14: (12, 0, 0), 0.3: (-8, 0, 0), 0.44: (-8, 0, 16), 0.58: (-8, 0, -16),
                0.72: (-8, 0, 12)},
        "arm": {0.14: (0.5, -0.5, -0.6), 0.3: (1, 0, 0.6), 0.8: (1, 0, 0.5)},
        "forearm": {0.3: (0.5, -0.2, 1), 0.8: (0.5, -0.2, 1)},
        "gape": {0.14: 0, 0.3: 1.4, 0.8: 1.3}, "smile": {0.2: -0.8, 0.8: -0.8},
        "scowl": {0.14: 34, 0.85: 34}, "pupil": {0.3: 0.6, 0.8: 0.6},
        "flap": {0.3: (0, -25, 0), 0.8: (0, -25, 0)}, "tail": {0.3: (-14, 0, 0), 0.6: (8, 0, 0)},
    }, t, returns=True)


def _leap(t: float, _: Manner) -> Controls:
    """It squats, is in the air from 0.2 to 0.65, and lands flat."""
    return keyed({
        "stretch": {0.17: 0.66, 0.27: 1.35, 0.45: 1, 0.62: 1.2, 0.7: 0.6, 0.85: 1.08},
        "step": {0.2: (0, 0, 0), 0.3: (0.05, 0.12, -0.12), 0.55: (0.14, -0.14, 0.1),
                 0.66: (0.1, 0, 0)},
        "arm": {0.17: (0.7, 0.5, -0.6), 0.3: (1, 0, 0.8), 0.6: (1, 0, 0.9), 0.72: (1, 0, -0.2)},
        "forearm": {0.3: (0.6, 0, 1), 0.6: (0.6, 0, 1), 0.72: (1, 0, -0.2)},
        "gape": {0.17: 0, 0.35: 1.2, 0.62: 1.2, 0.72: 0.2}, "smile": {0.3: 1, 0.9: 1},
        "scowl": {0.1: 28, 0.9: 24}, "tail": {0.3: (-18, 0, 0), 0.72: (20, 0, 0)},
    }, t, returns=True)


def _throw(t: float, _: Manner) -> Controls:
    return keyed({
        "lean": {0.12: (-16, 0, 0), 0.36: (20, 0, 0), 0.7: (4, 0, 0)},
        "stretch": {0.12: 1.16, 0.38: 0.88, 0.65: 1.03},
        "arm": {0.12: (0.7, 0.3, 1), 0.36: (0.6, -1, 0.2), 0.7: (0.8, -0.5, -0.3)},
        "forearm": {0.12: (0, 0.4, 1), 0.36: (0.1, -1, 0)},
        "gape": {0.12: 0.3, 0.36: 1.2, 0.8: 0.6}, "smile": {0.3: 1, 0.85: 1},
        "scowl": {0.1: 28, 0.9: 24}, "tail": {0.2: (-16, 0, 0), 0.45: (16, 0, 0)},
    }, t, returns=True)


def _slide(t: float, _: Manner) -> Controls:
    """It paws the ground, and is on its belly from 0.45 to 0.85."""
    return keyed({
        "tumble": {0.36: (-12, 0, 0), 0.46: (68, 0, 0), 0.84: (68, 0, 0)},
        "shift": {0.36: (0, 0, 0), 0.46: (0, 0.45, 0.25), 0.84: (0, 0.45, 0.25)},
        "nod": {0.36: (14, 0, 0), 0.46: (-40, 0, 0), 0.84: (-40, 0, 0)},
        "step.L": {0.08: (0, 0.2, 0.1), 0.15: (0, -0.1, 0), 0.23: (0, 0.2, 0.1), 0.3: (0, 0, 0)},
        "arm": {0.1: (1, 0, 0.4), 0.2: (1, 0, -0.6), 0.3: (1, 0, 0.4), 0.84: (1, 0, -0.2)},
        "forearm": {0.1: (1, 0, 0.5), 0.2: (1, 0, -0.7), 0.3: (1, 0, 0.5), 0.84: (1, 0, -0.3)},
        "gape": {0.36: 0.2, 0.5: 1.2, 0.84: 1.2}, "scowl": {0.08: 32, 0.9: 28},
    }, t, returns=True)


def _pant(t: float, _: Manner) -> Controls:
    return {"stretch": 0.86 + 0.06 * wave(t, 2), "crouch": 0.04,
            "nod": (4 * wave(t, 1, 0.25), 8 * wave(t), 0), "shut": 0.4, "squint": 20,
            "scowl": -24, "smile": -0.7, "gape": 1 + 0.3 * wave(t, 2), "arm": (1, 0, -0.5),
            "forearm": (1, 0, -0.7), "step": (0.08, -0.1, 0), "tail": (8, 18, 0)}


BOSS = {"idle": Act(1.2, _gloat), "roar": Act(1.2, _roar), "leap": Act(1.2, _leap),
        "throw": Act(0.6, _throw), "slide": Act(1.2, _slide), "pant": Act(1, _pant),
        "tied": MONSTER["tied"], "die": MONSTER["die"]}


def acts(*own: str) -> dict[str, Act]:
    """What every boss does, and these besides."""
    return {name: BOSS[name] for name in ("idle", "roar", "tied", "die", *own)}

"""The gleaner's performances. Of three angles, the first pitches forward and the third turns it.

Its body moves smoothly and its head in jerks, as if they were two animals.
"""

import math

from mathutils import Vector

from kit import rig
from kit.gleaner.skeleton import ANKLE, WRIST
from kit.rig import Controls, Keys

STANCE: Controls = {
    "shift": (0, 0, -0.1), "lean": (0, 0, 0), "arch": 0, "neck": (8, 0, 0),
    "look": (6, 14, 0),  # in the model's axes
    "jaw": 0, "spin": 0,
    "wind": 0,  # how far round the small arms are, in turns
    # Each is metres out, back and up; a hand also has degrees that it is raised, and clenched.
    "hand.L": (0, 0, 0, 0, 0), "hand.R": (0, 0.15, 0, 0, 0),
    "foot.L": (0, 0, 0), "foot.R": (0, -0.1, 0),
}
REARED: Controls = {
    **STANCE, "shift": (0, 0.1, 0.12), "lean": (-34, 0, 0), "arch": -4, "neck": (52, 0, 0),
    "look": (26, -18, 0), "jaw": 42,
    "hand.L": (0.25, -0.15, 2.15, 75, -25), "hand.R": (0.25, -0.1, 1.95, 75, -25),
}
HEAP: Controls = {
    **STANCE, "shift": (0, 0, -2.1), "lean": (14, 12, 0), "arch": 10, "neck": (40, 0, 20),
    "look": (70, 80, 0), "jaw": 30, "hand.L": (0, 0.3, -1.3, 80, 40),
    "hand.R": (0, 0.3, -1.3, 80, 40), "foot.L": (0, 0, -1), "foot.R": (0, 0, -1),
}

CREEP_SECONDS, CREEP_SPEED = 1.0, 2.6
RUSH_SECONDS, RUSH_STRIDE = 0.4, 3.0


def _jerks(*holds: tuple[float, float, tuple[float, float, float]]) -> dict[float, object]:
    """Keys that hold each value from one time to another, and snap between them."""
    return {time: value for start, end, value in holds for time in (start, end)}


def _tremble(start: float, end: float, look: tuple[float, float, float]) -> dict[float, object]:
    steps = round((end - start) * 15)
    return {start + step / 15: (look[0], look[1] + 7 * (-1) ** step, look[2] + 3 * (-1) ** step)
            for step in range(steps)}


IDLE: Keys = {
    "shift": {0.8: (0.04, 0, -0.16), 1.6: (0, 0, -0.08), 2.4: (-0.04, 0, -0.17)},
    "neck": {0.7: (2, 0, 16), 1.4: (-8, 0, 10), 2.2: (12, 0, -18)},
    "look": _jerks((0.1, 0.5, (6, 14, 0)), (0.57, 1.1, (-6, -38, 26)), (1.17, 1.35, (-12, -52, 30)),
                   (1.45, 2.1, (8, 74, -12)), (2.2, 2.9, (14, 28, -32))),
    "jaw": {1.4: 0, 1.47: 14, 1.54: 0, 1.61: 14, 1.68: 0, 1.75: 14, 1.82: 0},
    "hand.L": {0.5: (0, 0, 0, 0, 0), 0.7: (0, 0, 0, 0, -28), 0.8: (0, 0, 0, 0, 0),
               1.0: (0, 0, 0, 0, -28), 1.1: (0, 0, 0, 0, 0)},
    "hand.R": {1.9: STANCE["hand.R"], 2.3: (-0.2, -0.3, 0.45, 25, -15), 2.7: (0, -0.1, 0.1, 0, 20)},
    "wind": {1.6: 0.5},
}

# It has caught the scent: the head goes up, turns right over, and drops to the floor.
STIR: Keys = {
    "shift": {0.15: (0, 0.05, 0.08), 0.55: (0, 0.05, 0.08), 0.9: (0, -0.1, -0.3)},
    "neck": {0.12: (-30, 0, 0), 0.55: (-26, 0, 0), 0.9: (30, 0, 0)},
    "look": _jerks((0.1, 0.25, (-25, 0, 0)), (0.32, 0.42, (-10, 70, 0)), (0.5, 0.62, (0, 135, 0)),
                   (0.85, 0.9, (20, 20, 0))),
    "jaw": {0.1: 22, 0.6: 26, 0.9: 4},
}

REAR: Keys = {
    **{name: {0.55: value} for name, value in REARED.items()},
    "look": {0.2: (-25, 0, 0), **_tremble(0.5, 1.2, REARED["look"])},
    "jaw": {0.2: 10, 0.5: 48, 1.2: 56},
    "hand.R": {0.15: STANCE["hand.R"], 0.7: REARED["hand.R"]},
}

SEIZE: Keys = {
    "shift": {0.14: (0, -0.75, -0.15), 0.55: (0, -0.65, -0.15)},
    "lean": {0.14: (2, 0, 0), 0.55: (0, 0, 0)},
    "neck": {0.14: (-6, 0, 0), 0.55: (0, 0, 0)},
    "look": {0.14: (0, 0, 0), 0.3: (0, 40, 0), 0.55: (4, 50, 0)},
    "jaw": {0.14: 62, 0.3: 60, 0.4: 5},
    "hand.L": {0.14: (-0.3, -1.3, 1.2, 50, -20), 0.3: (-0.55, -1.1, 1.0, 40, 60),
               0.6: (-0.5, -0.9, 0.9, 30, 60)},
    "hand.R": {0.14: (-0.3, -1.3, 1.1, 50, -20), 0.3: (-0.55, -1.1, 0.9, 40, 60),
               0.6: (-0.5, -0.9, 0.8, 30, 60)},
}

# A hand comes out of the floor first, then the other, and they haul up the rest.
RISE: Keys = {
    "hand.L": {0.3: (0, -0.1, 0.7, 85, -25), 0.55: (0, -0.1, 0.6, 70, 10), 0.7: STANCE["hand.L"]},
    "hand.R": {0.4: HEAP["hand.R"], 0.7: (0, 0, 0.6, 85, -25), 0.95: STANCE["hand.R"]},
    "shift": {0.3: (0, 0, -1.8), 0.8: (0, 0, -1.55), 1.15: (0.1, 0, -0.8), 1.3: (0.1, 0, -0.85),
              1.65: (0, 0, 0.02)},
    "neck": {1.3: (55, 0, 10), 1.7: (-10, 0, 0)},
    "look": {1.35: (75, 150, 0), 1.55: (0, 150, 0), 1.68: (0, 150, 0), 1.78: (0, 0, 0)},
    "foot.L": {1.0: HEAP["foot.L"], 1.4: (0, 0, 0)},
    "foot.R": {1.1: HEAP["foot.R"], 1.5: (0, 0, 0)},
}

SINK: Keys = {
    **{name: {0.3: STANCE[name], 1.2: value} for name, value in HEAP.items()},
    "shift": {0.25: (0, 0, 0.1), 0.6: (0, 0, -1.1), 0.7: (0, 0, -1.0), 1.2: (0, 0, -2.6)},
    "look": {0.25: (-50, 0, 0), 0.7: HEAP["look"]},
}


def _apply(pose: rig.Pose, changes: Controls) -> None:
    controls = {**STANCE, **changes}
    pose.shift("hips", controls["shift"])
    pose.turn("hips", controls["lean"])
    pose.turn("chest", (controls["arch"], 0, 0))
    pose.turn("spindle", (0, 360 * controls["spin"], 0))
    for bone in ("neck", "throat"):
        pose.turn(bone, Vector(controls["neck"]) * 0.6)
    pose.orient("head", rig.rotation(controls["look"]))
    pose.scale("head", 1.2)
    pose.turn("jaw", (0.45 * controls["jaw"], 0, 0))
    pose.shift("jaw", (0, 0, -0.0028 * controls["jaw"]))
    for side, sign in ((".L", 1), (".R", -1)):
        flip = Vector((sign, 1, 1))
        *offset, raised, clenched = controls["hand" + side]
        pose.reach("arm" + side, "forearm" + side, (WRIST + Vector(offset)) * flip,
                   Vector((0.75, 0.5, 0.8 - raised / 60)) * flip)
        pose.orient("hand" + side, rig.rotation((-raised, 0, 0)))
        pose.turn("fingers" + side, (clenched, 0, 0))
        pose.reach("thigh" + side, "shin" + side, (ANKLE + Vector(controls["foot" + side])) * flip,
                   Vector((0.7, -0.6, 0.8)) * flip)
        pose.orient("foot" + side, rig.rotation((0, 0, 0)))
        angle = math.tau * controls["wind"] + (sign + 1) * math.pi / 2
        pose.turn("feeler" + side, (24 * math.sin(angle) - 10, 0, 0))
        pose.turn("picker" + side, (28 * math.cos(angle), 0, 0))


def _step(phase: float, stride: float, down: float, lift: float) -> tuple[float, float]:
    """Metres back and up. For the share `down` of its cycle it moves at the ground's speed."""
    phase, reach = phase % 1, stride * down / 2
    if phase < down:
        return stride * phase - reach, 0
    swing = (phase - down) / (1 - down)
    return reach * math.cos(math.pi * swing), lift * math.sin(math.pi * swing)


def _limbs(phase: float, stride: float, down: float, lands: tuple[float, ...]) -> Controls:
    limbs: Controls = {}
    for name, land in zip(("hand.L", "hand.R", "foot.L", "foot.R"), lands):
        back, up = _step(phase - land, stride, down, 0.5 if "hand" in name else 0.3)
        limbs[name] = (-0.1, back, up, 70 * up, 50 * up) if "hand" in name else (0, back - 0.2, up)
    return limbs


def _creep(pose: rig.Pose, seconds: float) -> None:
    """Its face is close over the thread, and the small arms wind that in."""
    phase = seconds / CREEP_SECONDS
    angle = math.tau * phase
    _apply(pose, {
        "shift": (0.07 * math.sin(angle), 0, -0.3 + 0.04 * math.cos(2 * angle)),
        "lean": (4, 7 * math.sin(angle), 6 * math.cos(angle)),
        "neck": (22, 0, -16 * math.cos(angle)),
        "look": (10, 30 * math.tanh(6 * math.sin(angle + 1)), 0),
        "jaw": 10 + 8 * math.sin(5 * angle), "wind": 2 * phase, "spin": phase,
        **_limbs(phase, CREEP_SPEED * CREEP_SECONDS, 0.56, (0, 0.5, 0.65, 0.15))})


def _rush(pose: rig.Pose, seconds: float) -> None:
    phase = seconds / RUSH_SECONDS
    angle = math.tau * phase
    _apply(pose, {
        "shift": (0.06 * math.sin(angle), -0.1, -0.25 + 0.07 * math.cos(2 * angle)),
        "lean": (3, 10 * math.sin(angle), 8 * math.cos(angle)), "neck": (-12, 0, 0),
        "look": (-6, 12 * math.sin(3 * angle), 0), "jaw": 54, "wind": phase,
        **_limbs(phase, RUSH_STRIDE, 0.45, (0, 0.5, 0.6, 0.1))})


def _feed(pose: rig.Pose, seconds: float) -> None:
    """It sits up and hauls in, hand over hand."""
    phase = seconds / 1.2
    angle = math.tau * phase
    hands = {name: (-0.55, -0.35 - 0.5 * math.cos(turn), 0.95 + 0.3 * math.sin(turn), 35,
                    25 - 40 * math.sin(turn))
             for name, turn in (("hand.L", -angle), ("hand.R", math.pi - angle))}
    _apply(pose, {
        "shift": (0, 0.1, -0.28), "lean": (-14, 0, 7 * math.sin(angle)), "arch": 8,
        "neck": (24 + 6 * math.cos(2 * angle), 0, 0), "look": (22, 22 * math.sin(angle), 0),
        "jaw": 14 + 14 * math.sin(4 * angle), "wind": 3 * phase, "spin": 2 * phase, **hands})


def _keyed(length: float, keys: Keys, start: Controls = STANCE, returns: bool = True) -> rig.Clip:
    if returns:
        keys = {name: {**keys.get(name, {}), length: rest} for name, rest in STANCE.items()}
    return rig.Clip(length, lambda pose, time: _apply(pose, rig.play(keys, time, start, None)))


CLIPS = {
    "idle": _keyed(3.2, IDLE),
    "creep": rig.Clip(CREEP_SECONDS, _creep),
    "rush": rig.Clip(RUSH_SECONDS, _rush),
    "feed": rig.Clip(1.2, _feed),
    "stir": _keyed(0.9, STIR, returns=False),
    "rear": _keyed(1.2, REAR, returns=False),
    "seize": _keyed(1.0, SEIZE, start=REARED),
    "rise": _keyed(2.0, RISE, start=HEAP),
    "sink": _keyed(1.2, SINK, returns=False),
}

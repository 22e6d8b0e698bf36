"""The flanker: an orange crab with eyes on stalks, who sidles with his claws held high."""

from mathutils import Vector

from kit.mesh import Object
from kit.toys import face
from kit.toys.anatomy import Anatomy, arm
from kit.toys.puppet import Manner, Toy
from kit.toys.shapes import Globe, bendy, both_sides, fade, hose, leaf, rigid

ORANGE, YELLOW, RUST = (0.98, 0.23, 0.002), (1.0, 0.58, 0.02), (0.62, 0.09, 0.003)
BROWN = (0.09, 0.015, 0.003)

SHELL = Globe((0, 0, 0.5), 0.3, 0.46)
ANATOMY = Anatomy(
    head=SHELL, neck=SHELL.centre, eye=Globe((0.15, -0.19, 1.0), 0.135, 0.13),
    shoulder=(0.36, -0.07, 0.5), elbow=(0.48, -0.1, 0.47), hand=(0.5, -0.14, 0.61),
    hip=(0.28, 0, 0.36), ankle=(0.46, 0, 0.03),
    flap=("forearm.L", (0.47, -0.15, 0.7)), tail=("head", (0, 0.2, 0.7)))


def _claw() -> list[Object]:
    outer = leaf([(0.5, -0.13, 0.54), (0.51, -0.14, 0.6), (0.52, -0.16, 0.72), (0.55, -0.18, 0.86),
                  (0.48, -0.2, 1.0)], (0, 0.1, 0.135, 0.085, 0), (1, 0, 0), 0.8, 9)
    inner = leaf([(0.48, -0.15, 0.68), (0.385, -0.17, 0.79), (0.37, -0.19, 0.94)],
                 (0.06, 0.06, 0), (1, 0, 0), 0.9, 5)
    colour = fade(ORANGE, YELLOW, 0.7, 0.95)
    return [rigid(outer, colour, "forearm.L"), rigid(inner, colour, "flap.L")]


def _leg(y: float, foot: str) -> Object:
    hip, tip = Vector((0.24, y * 0.55, 0.37)), Vector((0.47 - abs(y) * 0.3, y * 1.25, 0))
    knee = Vector((tip.x, y * 1.1, 0.26))
    limb = hose([hip, knee, knee.lerp(tip, 0.55) * 1.04, tip], (0.05, 0.062, 0.05, 0), 5)
    return bendy(limb, fade(RUST, ORANGE, 0, 0.3), ("body", foot), (0, 0, 0.37), (0, 0, 0.05))


def _body() -> list[Object]:
    stalk = hose([(0.11, -0.08, 0.72), (0.13, -0.12, 0.82), (0.15, -0.17, 0.92)],
                 (0.07, 0.045, 0.055))
    spikes = [hose([SHELL.point(x, elevation, -0.02), SHELL.point(x * 1.25, elevation, 0.13)],
                   (0.07, 0), 5) for x, elevation in ((0.29, 105), (0.12, 135))]
    # The middle leg follows the other foot, so that he always stands on a tripod.
    legs = [_leg(-0.2, "foot.L"), _leg(0.02, "foot.R"), _leg(0.24, "foot.L")]
    return [rigid(SHELL.ball(20, 11), fade(YELLOW, ORANGE, 0.36, 0.6), "head"),
            *both_sides([rigid(stalk, ORANGE, "head"), arm(ANATOMY, 0.05, RUST), *_claw(), *legs,
                         *(rigid(spike, YELLOW, "head") for spike in spikes)])]


def _face() -> list[Object]:
    return [*face.eyes(ANATOMY, ORANGE, (0.03, 0.3, 0.03), BROWN),
            *face.mouth(SHELL, face.Mouth(8, 0.26, [(0.14, 0.12, 0.7), (0.42, 0.12, 0.7)], 9))]


TOY = Toy(ANATOMY, Manner(chin=14, carry=(-0.25, 0, 1.9), stride=0.7, ankles=0, bounce=0.8,
                          waddle=7, sidle=32), _body, _face)

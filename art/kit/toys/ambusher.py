"""The ambusher: a pink, buck-toothed pouncer with long ears and longer feet."""

from mathutils import Vector

from kit.mesh import Object
from kit.toys import face
from kit.toys.anatomy import Anatomy, arm, foot, leg
from kit.toys.puppet import Manner, Toy
from kit.toys.shapes import Globe, ball, bendy, both_sides, fade, hose, leaf, rigid

PINK, MAGENTA, PLUM = (0.98, 0.1, 0.46), (0.72, 0.02, 0.3), (0.16, 0.003, 0.08)
CREAM = (0.98, 0.72, 0.76)

HEAD = Globe((0, -0.02, 0.69), 0.3, 0.37)
BELLY = Globe((0, 0.03, 0.34), 0.23, 0.24)
ANATOMY = Anatomy(
    head=HEAD, neck=(0, 0, 0.54), eye=Globe((0.135, -0.215, 0.77), 0.12, 0.108),
    shoulder=(0.21, -0.03, 0.43), elbow=(0.34, -0.04, 0.38), hand=(0.46, -0.07, 0.3),
    hip=(0.14, 0.04, 0.26), ankle=(0.2, 0.03, 0.08),
    flap=("head", (0.14, -0.02, 0.94)), tail=("body", (0, 0.2, 0.28)))


def _ear() -> list[Object]:
    path = [Vector(point) for point in ((0.13, -0.02, 0.91), (0.18, -0.05, 1.04),
                                        (0.24, -0.09, 1.2), (0.27, -0.12, 1.33),
                                        (0.28, -0.15, 1.41))]
    outer = leaf(path, (0.05, 0.095, 0.125, 0.09, 0), (1, 0, 0))
    inner = leaf([point + Vector((0, -0.035, -0.01)) for point in path[:4]],
                 (0, 0.05, 0.075, 0.02), (1, 0, 0), sides=4)
    return [bendy(part, colour, ("head", "flap.L"), path[0], path[2])
            for part, colour in ((outer, fade(PINK, MAGENTA, 1.15, 1.4)), (inner, CREAM))]


def _body() -> list[Object]:
    tuft = hose([(0.28, -0.05, 0.63), (0.38, -0.04, 0.61), (0.49, -0.02, 0.63)], (0.1, 0.07, 0), 5)
    return [rigid(HEAD.ball(18, 10), fade(MAGENTA, PINK, 0.35, 0.7), "head"),
            rigid(BELLY.ball(10, 5), MAGENTA, "body"),
            rigid(BELLY.spot(0, -5, 0.13, 32, lift=0.02), CREAM, "body"),
            rigid(ball(0.125, (0, 0.33, 0.32), 7, 5), CREAM, "tail"),
            *both_sides([*_ear(), rigid(tuft, fade(PINK, CREAM, 0.34, 0.46, axis=0), "head"),
                         arm(ANATOMY, 0.048, PINK),
                         rigid(ball(0.08, ANATOMY.hand, 8, 5), CREAM, "forearm.L"),
                         leg(ANATOMY, 0.06, MAGENTA),
                         foot(ANATOMY, (0.11, 0.23, 0.07), fade(CREAM, PINK, -0.26, -0.1, 1))])]


def _face() -> list[Object]:
    nose = ball((0.05, 0.035, 0.032), HEAD.point(0, -4, 0.01), 5, 3)
    return [*face.eyes(ANATOMY, MAGENTA, (0.01, 0.4, 0.35), PLUM), rigid(nose, PLUM, "head"),
            *face.mouth(HEAD, face.Mouth(-18, 0.2, [(0.16, 0.145, 0.9)], 15))]


TOY = Toy(ANATOMY, Manner(chin=22, reach=0.17, bounce=2.4, waddle=3, hops=True), _body, _face)

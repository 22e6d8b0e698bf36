"""The dozer: a mint-green dumpling in slippers and a nightcap."""

from kit.mesh import Object
from kit.toys import face
from kit.toys.anatomy import Anatomy, arm, foot, leg, mitten
from kit.toys.puppet import Manner, Toy
from kit.toys.shapes import GOLD, INK, WHITE, Globe, ball, both_sides, fade, hose, rigid

MINT, DEEP_MINT, PLUM = (0.2, 0.8, 0.25), (0.03, 0.4, 0.16), (0.3, 0.06, 0.6)

HEAD = Globe((0, 0, 0.56), 0.43, 0.5)
ANATOMY = Anatomy(
    head=HEAD, neck=(0, 0, 0.52), eye=Globe((0.165, -0.315, 0.65), 0.135, 0.13),
    shoulder=(0.43, -0.06, 0.45), elbow=(0.52, -0.06, 0.39), hand=(0.58, -0.1, 0.3),
    hip=(0.16, 0, 0.24), ankle=(0.2, 0, 0.09),
    flap=("head", (0.4, 0.05, 0.7)), tail=("head", (0, 0.1, 0.95)))


def _nightcap() -> list[Object]:
    """It swings with the tail."""
    path = [(0, 0.09, 0.87), (0, 0.13, 1.04), (0.03, 0.19, 1.19), (0.13, 0.25, 1.3),
            (0.28, 0.28, 1.32), (0.42, 0.28, 1.22)]
    radii = (0.34, 0.28, 0.21, 0.15, 0.1, 0.04)
    cap = hose(path, radii, 8)
    brim = hose([(0, 0.07, 0.82), (0, 0.08, 0.86), (0, 0.1, 0.94), (0, 0.11, 0.98)],
                (0.32, 0.39, 0.37, 0.28), 10)
    return [rigid(cap, fade(PLUM, (0.6, 0.3, 0.95), 0.9, 1.35), "tail"), rigid(brim, WHITE, "head"),
            rigid(ball(0.12, (0.46, 0.28, 1.15), 6, 4), GOLD, "tail")]


def _body() -> list[Object]:
    return [rigid(HEAD.ball(14, 9), fade(DEEP_MINT, MINT, 0.15, 0.6), "head"), *_nightcap(),
            *both_sides([arm(ANATOMY, 0.055, DEEP_MINT), *mitten(ANATOMY, 0.09, MINT),
                         leg(ANATOMY, 0.06, DEEP_MINT), foot(ANATOMY, (0.12, 0.19, 0.085), PLUM)])]


def _face() -> list[Object]:
    return [*face.eyes(ANATOMY, MINT, (0.3, 0.1, 0.6), INK),
            *face.mouth(HEAD, face.Mouth(-13, 0.18, [(0.4, 0.14, 0.05)], 11))]


TOY = Toy(ANATOMY, Manner(chin=20, bounce=1.3, waddle=12, hops=True), _body, _face)

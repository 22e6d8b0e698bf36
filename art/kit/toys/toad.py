"""King Croak: a fat green toad, nearly all mouth, in a small crown and a red cape."""

import math

from kit import mesh
from kit.mesh import Object
from kit.toys import face
from kit.toys.anatomy import Anatomy, arm, foot, leg, mitten
from kit.toys.puppet import Manner, Toy
from kit.toys.shapes import GOLD, INK, WHITE, Globe, ball, both_sides, fade, hose, leaf, rigid

TEAL, DEEP_TEAL, CREAM = (0.02, 0.5, 0.3), (0.005, 0.2, 0.17), (0.95, 0.8, 0.35)
RED, ORANGE = (0.7, 0.015, 0.04), (0.95, 0.3, 0.02)

HEAD = Globe((0, 0, 0.56), 0.42, 0.58)
ANATOMY = Anatomy(
    head=HEAD, neck=(0, 0, 0.5), eye=Globe((0.25, -0.2, 0.88), 0.16, 0.16),
    shoulder=(0.5, -0.12, 0.44), elbow=(0.61, -0.14, 0.36), hand=(0.66, -0.2, 0.25),
    hip=(0.28, 0.05, 0.24), ankle=(0.38, 0, 0.08),
    flap=("body", (0.3, 0.3, 0.6)), tail=("head", (0, 0.08, 0.95)))


def _crown() -> list[Object]:
    band = mesh.smooth(mesh.lathe([(0.15, 0.94), (0.18, 1.1), (0.15, 1.1)], 10, caps=False))
    parts = [rigid(mesh.place(band, (0, 0.1, 0)), GOLD, "tail"),
             rigid(ball(0.15, (0, 0.1, 1.08), 8, 4), RED, "tail")]
    for point in range(5):
        x, y = math.sin(math.tau * point / 5), -math.cos(math.tau * point / 5)
        tip = (0.23 * x, 0.1 + 0.23 * y, 1.27)
        parts += [rigid(hose([(0.15 * x, 0.1 + 0.15 * y, 1.06), tip], (0.07, 0.01), 4), GOLD,
                        "tail"), rigid(ball(0.035, tip, 5, 3), WHITE, "tail")]
    return parts


def _body() -> list[Object]:
    cape = leaf([(0, 0.25, 0.86), (0, 0.43, 0.66), (0, 0.52, 0.35), (0, 0.62, 0.08)],
                (0.2, 0.42, 0.5, 0.55), (1, 0, 0), 0.14, 8)
    warts = [HEAD.spot(x, up, size, 140 * size) for x, up, size in (
        (0.44, 20, 0.05), (0.42, 75, 0.06), (0.3, 110, 0.07), (0.48, 130, 0.04))]
    return [rigid(HEAD.ball(18, 11), fade(DEEP_TEAL, TEAL, 0.2, 0.7), "head"), *_crown(),
            rigid(ball((0.44, 0.36, 0.24), (0, -0.03, 0.26), 12, 6), CREAM, "body"),
            rigid(cape, RED, "body"),
            *both_sides([*(rigid(wart, ORANGE, "head") for wart in warts),
                         rigid(HEAD.spot(0.06, 22, 0.018, 2.5), INK, "head"),
                         rigid(ball((0.17, 0.24, 0.17), (0.42, 0.1, 0.22)), TEAL, "body"),
                         arm(ANATOMY, 0.06, TEAL), *mitten(ANATOMY, 0.09, ORANGE),
                         leg(ANATOMY, 0.07, TEAL), foot(ANATOMY, (0.17, 0.27, 0.06), ORANGE)])]


def _face() -> list[Object]:
    return [*face.eyes(ANATOMY, TEAL, ORANGE, INK),
            *face.mouth(HEAD, face.Mouth(2, 0.4, [(0.55, 0.07, 0.6)], 8))]


TOY = Toy(ANATOMY, Manner(chin=14, bounce=1.3, waddle=10, hops=True), _body, _face)

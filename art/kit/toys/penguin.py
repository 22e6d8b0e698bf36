"""Admiral Slush: a portly penguin with a cocked hat, yellow eyebrows and epaulettes."""

from kit.mesh import Object
from kit.toys import face
from kit.toys.anatomy import Anatomy, foot, leg
from kit.toys.puppet import Manner, Toy
from kit.toys.shapes import GOLD, WHITE, Globe, ball, bendy, both_sides, fade, hose, leaf, rigid

NAVY, BLUE = (0.008, 0.02, 0.12), (0.02, 0.09, 0.42)
ORANGE, RED = (0.95, 0.3, 0.02), (0.7, 0.015, 0.04)

HEAD = Globe((0, -0.04, 0.84), 0.35, 0.4)
ANATOMY = Anatomy(
    head=HEAD, neck=(0, -0.02, 0.68), eye=Globe((0.15, -0.28, 0.93), 0.125, 0.12),
    shoulder=(0.38, 0, 0.58), elbow=(0.52, 0, 0.46), hand=(0.64, -0.02, 0.26),
    hip=(0.18, 0, 0.2), ankle=(0.22, -0.04, 0.07),
    flap=("body", (0.36, 0, 0.64)), tail=("head", (0, 0.04, 1.14)))


def _hat() -> list[Object]:
    brim = leaf([(-0.56, 0.06, 1.1), (-0.3, 0.06, 1.19), (0, 0.06, 1.27), (0.3, 0.06, 1.19),
                 (0.56, 0.06, 1.1)], (0, 0.12, 0.21, 0.12, 0), (0, 0, 1), 0.75, 8)
    return [rigid(brim, RED, "tail"),
            rigid(ball((0.08, 0.03, 0.08), (0, -0.1, 1.3)), GOLD, "tail"),
            *both_sides([rigid(ball(0.055, (0.56, 0.06, 1.08), 6, 4), GOLD, "tail")])]


def _body() -> list[Object]:
    beak = leaf([(0, -0.33, 0.83), (0, -0.45, 0.83), (0, -0.56, 0.8), (0, -0.63, 0.76)],
                (0.14, 0.13, 0.07, 0), (1, 0, 0), 0.5, 8)
    flipper = leaf([(0.32, 0, 0.62), ANATOMY.elbow, (0.6, -0.01, 0.33), (0.68, -0.02, 0.18)],
                   (0.07, 0.14, 0.12, 0), (0, 1, 0), 0.4)
    buttons = [ball(0.035, (0.1, y, z), 6, 3) for y, z in ((-0.425, 0.42), (-0.41, 0.28))]
    return [rigid(HEAD.ball(16, 10), BLUE, "head"), rigid(beak, ORANGE, "head"), *_hat(),
            rigid(ball((0.46, 0.41, 0.38), (0, 0.02, 0.42), 14, 8), fade(NAVY, BLUE, 0.1, 0.7),
                  "body"),
            rigid(ball((0.35, 0.3, 0.31), (0, -0.13, 0.38), 12, 7), WHITE, "body"),
            rigid(hose([(0, 0.3, 0.22), (0, 0.6, 0.12)], (0.16, 0)), NAVY, "body"),
            *both_sides([bendy(flipper, BLUE, ("arm.L", "forearm.L"), ANATOMY.shoulder,
                               ANATOMY.hand),
                         rigid(ball((0.14, 0.13, 0.055), (0.42, 0, 0.66), turn=(0, 25, 0)), GOLD,
                               "flap.L"),
                         *(rigid(button, GOLD, "body") for button in buttons),
                         leg(ANATOMY, 0.05, ORANGE), foot(ANATOMY, (0.15, 0.25, 0.055), ORANGE)])]


def _face() -> list[Object]:
    return [*face.eyes(ANATOMY, BLUE, (0.1, 0.6, 0.9), (1, 0.75, 0.03)),
            *face.mouth(HEAD, face.Mouth(-15, 0.2, [(0.3, 0.25, 0.9)], 7))]


TOY = Toy(ANATOMY, Manner(chin=18, waddle=14), _body, _face)

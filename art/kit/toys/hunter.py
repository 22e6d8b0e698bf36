"""The hunter: a red imp, nearly all head, with horns, bat's wings and a barbed tail."""

from kit.mesh import Object
from kit.toys import face
from kit.toys.anatomy import Anatomy, arm, foot, leg, mitten
from kit.toys.puppet import Manner, Toy
from kit.toys.shapes import GOLD, INK, IVORY, Globe, both_sides, fade, fan, hose, leaf, rigid

RED, DEEP_RED, WINE = (0.9, 0.03, 0.02), (0.55, 0.008, 0.02), (0.2, 0.004, 0.025)

HEAD = Globe((0, 0, 0.66), 0.41, 0.43)
ANATOMY = Anatomy(
    head=HEAD, neck=(0, 0, 0.62), eye=Globe((0.145, -0.29, 0.775), 0.135, 0.125),
    shoulder=(0.35, -0.06, 0.53), elbow=(0.46, -0.06, 0.46), hand=(0.53, -0.1, 0.35),
    hip=(0.15, 0, 0.34), ankle=(0.19, 0, 0.09),
    flap=("body", (0.24, 0.24, 0.76)), tail=("body", (0, 0.3, 0.42)))


def _wing() -> list[Object]:
    """A scalloped sheet with two faces, and a spar along its top."""
    outline = [(0.16, 0.62), (0.3, 0.68), (0.4, 0.6), (0.46, 0.73), (0.57, 0.72), (0.54, 0.9),
               (0.42, 1.02), (0.17, 0.8)]
    rim = [(x, 0.24, z) for x, z in outline]
    spar = hose([rim[7], rim[6], rim[5], rim[4]], (0.035, 0.035, 0.025, 0), 4)
    return [rigid(fan((0.38, 0.21, 0.82), rim), WINE, "flap.L"), rigid(spar, RED, "flap.L"),
            rigid(fan((0.38, 0.27, 0.82), rim[::-1]), WINE, "flap.L")]


def _body() -> list[Object]:
    horn = hose([(0.2, -0.08, 0.95), (0.32, -0.11, 1.05), (0.37, -0.15, 1.18), (0.34, -0.19, 1.29),
                 (0.27, -0.22, 1.36)], (0.11, 0.098, 0.072, 0.04, 0), 7)
    cord = [ANATOMY.tail[1], (0, 0.46, 0.4), (0, 0.55, 0.5), (0, 0.52, 0.7)]
    barb = leaf([(0, 0.52, 0.67), (0, 0.52, 0.7), (0, 0.5, 0.9)], (0, 0.11, 0), (1, 0, 0), 0.4, 4)
    return [rigid(HEAD.ball(18, 11), fade(DEEP_RED, RED, 0.3, 0.75), "head"),
            rigid(hose(cord, (0.06, 0.04, 0.03, 0.025), 5), RED, "tail"), rigid(barb, WINE, "tail"),
            *both_sides([rigid(horn, fade(GOLD, IVORY, 0.95, 1.2), "head"),
                         *_wing(), arm(ANATOMY, 0.055, DEEP_RED), *mitten(ANATOMY, 0.095, RED),
                         leg(ANATOMY, 0.06, DEEP_RED), foot(ANATOMY, (0.115, 0.17, 0.08), WINE)])]


def _face() -> list[Object]:
    return [*face.eyes(ANATOMY, DEEP_RED, (0.7, 0.3, 0.01), INK),
            *face.mouth(HEAD, face.Mouth(-11, 0.26, [(0.5, 0.17, 0.05)], 13))]


TOY = Toy(ANATOMY, Manner(chin=20, reach=0.08), _body, _face)

"""Queen Mirage: a violet cat in a striped headdress."""

from kit import mesh
from kit.mesh import Object
from kit.toys import face
from kit.toys.anatomy import Anatomy, arm, foot, leg, mitten
from kit.toys.puppet import Manner, Toy
from kit.toys.shapes import (GOLD, INK, WHITE, Globe, ball, both_sides, by_face, fade, hose, leaf,
                             rigid)

VIOLET, NIGHT = (0.42, 0.1, 0.75), (0.12, 0.02, 0.35)
LAPIS, PINK, JADE = (0.01, 0.08, 0.6), (0.95, 0.25, 0.45), (0.02, 0.75, 0.5)

HEAD = Globe((0, -0.06, 0.82), 0.35, 0.42)
ANATOMY = Anatomy(
    head=HEAD, neck=(0, -0.02, 0.62), eye=Globe((0.17, -0.3, 0.89), 0.125, 0.135),
    shoulder=(0.24, -0.04, 0.48), elbow=(0.36, -0.05, 0.4), hand=(0.44, -0.1, 0.3),
    hip=(0.15, 0, 0.22), ankle=(0.19, 0, 0.08),
    flap=("head", (0.24, -0.04, 1.1)), tail=("body", (0, 0.22, 0.25)))


def _striped(part: Object) -> Object:
    colours = [GOLD if int(side.center.z / 0.085) % 2 else LAPIS for side in part.data.polygons]
    return rigid(part, by_face(part, colours), "head")


def _headdress() -> list[Object]:
    radii = (0.3, 0.56, 0.62, 0.6, 0.57, 0.53, 0.48, 0.42, 0.33, 0.2, 0)
    hood = mesh.smooth(mesh.lathe([(radius, 0.425 + 0.085 * ring)
                                   for ring, radius in enumerate(radii)], 14, caps=False))
    cobra = hose([(0, -0.24, 1.08), (0, -0.27, 1.2), (0, -0.26, 1.3), (0, -0.36, 1.32)],
                 (0.04, 0.07, 0.05, 0))
    return [_striped(mesh.place(hood, (0, 0.12, 0), scale=(1, 0.52, 1))),
            rigid(cobra, GOLD, "head"), rigid(ball(0.045, (0, -0.33, 1.19), 6, 4), JADE, "head")]


def _body() -> list[Object]:
    ear = leaf([(0.22, -0.08, 1.04), (0.29, -0.08, 1.2), (0.38, -0.08, 1.44)], (0.13, 0.13, 0),
               (1, 0, 0), 0.5)
    inner = leaf([(0.24, -0.13, 1.1), (0.29, -0.13, 1.2), (0.355, -0.11, 1.37)], (0.06, 0.07, 0),
                 (1, 0, 0), 0.4)
    whiskers = [hose([(0.2, -0.36, 0.75), (0.58, -0.4, z)], (0.013, 0.004), 3) for z in (0.68, 0.8)]
    tail = hose([(0, 0.2, 0.22), (0, 0.48, 0.16), (0.08, 0.66, 0.34), (0.1, 0.62, 0.6)],
                (0.06, 0.055, 0.05, 0.045))
    return [rigid(HEAD.ball(16, 10), VIOLET, "head"), *_headdress(),
            rigid(ball((0.05, 0.035, 0.032), (0, -0.41, 0.79), 6, 4), PINK, "head"),
            rigid(ball((0.29, 0.27, 0.28), (0, 0, 0.36), 12, 7), fade(NIGHT, VIOLET, 0.1, 0.6),
                  "body"),
            rigid(ball((0.29, 0.29, 0.07), (0, -0.03, 0.47), 12, 4), JADE, "body"),
            rigid(tail, VIOLET, "tail"), rigid(ball(0.09, (0.1, 0.61, 0.64)), GOLD, "tail"),
            *both_sides([rigid(ear, VIOLET, "flap.L"), rigid(inner, PINK, "flap.L"),
                         *(rigid(whisker, WHITE, "head") for whisker in whiskers),
                         arm(ANATOMY, 0.055, VIOLET), *mitten(ANATOMY, 0.085, WHITE),
                         leg(ANATOMY, 0.065, NIGHT), foot(ANATOMY, (0.11, 0.17, 0.075), WHITE)])]


def _face() -> list[Object]:
    return [*face.eyes(ANATOMY, JADE, GOLD, INK),
            *face.mouth(HEAD, face.Mouth(-17, 0.2, [(0.55, 0.13, 0.05)], 12))]


TOY = Toy(ANATOMY, Manner(chin=18, reach=0.1), _body, _face)

"""The warden: a stout purple golem with a crested helmet and fists like mallets."""

from kit import mesh
from kit.mesh import Object
from kit.toys import face
from kit.toys.anatomy import Anatomy, arm, leg
from kit.toys.puppet import Manner, Toy
from kit.toys.shapes import GOLD, Globe, ball, bendy, both_sides, fade, leaf, rigid

PURPLE, VIOLET, NIGHT = (0.2, 0.025, 0.6), (0.4, 0.09, 0.9), (0.035, 0.006, 0.12)
STEEL = (0.09, 0.035, 0.33)

HEAD = Globe((0, -0.05, 0.84), 0.31, 0.35)
ANATOMY = Anatomy(
    head=HEAD, neck=(0, -0.03, 0.72), eye=Globe((0.125, -0.27, 0.905), 0.105, 0.105),
    shoulder=(0.35, 0, 0.64), elbow=(0.45, 0, 0.52), hand=(0.48, -0.05, 0.35),
    hip=(0.18, 0, 0.28), ankle=(0.21, 0, 0.1),
    flap=("body", (0.36, 0, 0.7)), tail=("head", (0, 0, 1.24)))


def _boulder(size: mesh.Point, at: mesh.Point, bevel: float, segments: int = 1) -> Object:
    return mesh.smooth(mesh.block(size, at, bevel, segments))


def _helmet() -> list[Object]:
    dome = mesh.lathe([(0.335, 0.04), (0.3, 0.16), (0.18, 0.26), (0, 0.29)], 12, caps=False)
    rim = mesh.lathe([(0.3, -0.02), (0.38, 0.01), (0.325, 0.07)], 12, caps=False)
    for part in (dome, rim):
        mesh.place(mesh.smooth(part), (0, 0, 0.985), (-19, 0, 0), (1.04, 0.94, 1))
    ridge = [(0, -0.2, 1.19), (0, -0.12, 1.29), (0, 0.06, 1.32), (0, 0.25, 1.24), (0, 0.38, 1.05)]
    crest = leaf(ridge, (0, 0.05, 0.06, 0.055, 0), (1, 0, 0), 1.9, 4)
    return [rigid(dome, STEEL, "head"), rigid(rim, GOLD, "head"),
            bendy(crest, GOLD, ("head", "tail"), (0, 0, 1.24), (0, 0, 1.7))]


def _body() -> list[Object]:
    chest = mesh.lathe([(0, 0.17), (0.25, 0.21), (0.34, 0.36), (0.36, 0.55), (0.26, 0.76)], 12,
                       caps=False)
    belt = mesh.lathe([(0.3, 0.29), (0.365, 0.31), (0.375, 0.4), (0.33, 0.42)], 12, caps=False)
    for part in (chest, belt):
        mesh.place(part, scale=(1, 0.88, 1))
    buckle = mesh.block((0.18, 0.05, 0.15), (0, -0.32, 0.36))
    pad = ball((0.15, 0.17, 0.1), (0.39, 0, 0.69), 7, 4, (0, 25, 0))
    fist = _boulder((0.25, 0.27, 0.26), ANATOMY.hand, 0.065)
    boot = _boulder((0.26, 0.34, 0.15), (0.22, -0.05, 0.075), 0.05)
    return [rigid(HEAD.ball(16, 9), VIOLET, "head"), *_helmet(),
            rigid(mesh.smooth(chest), fade(PURPLE, VIOLET, 0.3, 1), "body"),
            rigid(belt, NIGHT, "body"), rigid(buckle, GOLD, "body"),
            *both_sides([bendy(pad, GOLD, ("body", "flap.L"), (0.2, 0, 0), (0.9, 0, 0)),
                         arm(ANATOMY, 0.075, PURPLE), rigid(fist, VIOLET, "forearm.L"),
                         leg(ANATOMY, 0.085, PURPLE), rigid(boot, STEEL, "foot.L")])]


def _face() -> list[Object]:
    return [*face.eyes(ANATOMY, PURPLE, (0.7, 0.3, 0.01), NIGHT),
            *face.mouth(HEAD, face.Mouth(-14, 0.21, [(0.17, 0.15, 0.9), (0.52, 0.15, 0.8)], 9))]


TOY = Toy(ANATOMY, Manner(chin=22, carry=(-0.1, 0, 0), reach=0.08, bounce=0.6, waddle=10),
          _body, _face)

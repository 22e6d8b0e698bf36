"""The heroes: small adventurers in plumed caps, known from behind by a scarf and a pack."""

from functools import partial
from typing import NamedTuple

from kit import mesh
from kit.mesh import Object
from kit.paint import Colour
from kit.toys import face
from kit.toys.anatomy import Anatomy, arm, foot, leg, mitten
from kit.toys.puppet import Manner, Toy
from kit.toys.shapes import GOLD, WHITE, Globe, ball, bendy, both_sides, fade, hose, leaf, rigid

SKIN, BLUSH = (0.98, 0.58, 0.35), (0.95, 0.3, 0.2)
LEATHER, TAN = (0.3, 0.09, 0.02), (0.66, 0.26, 0.04)


class Look(NamedTuple):
    hair: Colour
    dark: Colour  # the cloth, in shade
    cloth: Colour
    scarf: Colour  # the colour of the wearer's thread
    has_plaits: bool = False


FIRST = Look((0.2, 0.055, 0.012), (0.01, 0.08, 0.62), (0.015, 0.2, 0.9), (0.9, 0.04, 0.025))
SECOND = Look((0.85, 0.2, 0.015), (0.62, 0.6, 0.7), (0.92, 0.9, 0.88), (0.33, 0.03, 0.9), True)

HEAD = Globe((0, 0, 0.89), 0.265, 0.29)
ANATOMY = Anatomy(
    head=HEAD, neck=(0, 0, 0.7), eye=Globe((0.098, -0.186, 0.93), 0.088, 0.076),
    shoulder=(0.16, 0, 0.58), elbow=(0.26, 0, 0.5), hand=(0.36, -0.02, 0.42),
    hip=(0.085, 0, 0.32), ankle=(0.11, 0, 0.11),
    flap=("body", (0.09, 0.13, 0.67)), tail=("head", (0.1, 0.04, 1.17)), has_cap=True)


def _plait(look: Look) -> list[Object]:
    path = [(0.26, 0.1, 0.97), (0.36, 0.13, 0.98), (0.45, 0.15, 0.93), (0.5, 0.16, 0.82),
            (0.48, 0.16, 0.72)]
    return [rigid(hose(path, (0.05, 0.045, 0.095, 0.08, 0), 6), look.hair, "head"),
            rigid(ball((0.035, 0.07, 0.07), path[1], 6, 4), look.scarf, "head")]


def _head(look: Look) -> list[Object]:
    hair = ball((0.305, 0.255, 0.24), (0, 0.055, 0.915), 14, 7)
    ear = ball((0.05, 0.035, 0.062), (0.295, -0.03, 0.87), 6, 4)
    lock = leaf([(0.19, -0.1, 1.1), (0.235, -0.13, 1.01), (0.262, -0.11, 0.91)], (0.05, 0.06, 0),
                (0.6, 1, 0), 0.6, 4)
    return [rigid(HEAD.ball(18, 10), SKIN, "head"), rigid(hair, look.hair, "head"),
            *both_sides([rigid(ear, SKIN, "head"), rigid(lock, look.hair, "head")]),
            *both_sides(_plait(look) if look.has_plaits else [])]


def _cap(look: Look) -> list[Object]:
    crown = mesh.lathe([(0.245, 0.02), (0.275, 0.075), (0.22, 0.15), (0.11, 0.195), (0, 0.2)], 18,
                       caps=False)
    band = mesh.lathe([(0.24, -0.025), (0.285, 0.005), (0.25, 0.045)], 18, caps=False)
    for part in (crown, band):
        mesh.place(mesh.smooth(part), (0, 0.05, 1.04), (-17, 0, 0), (1.06, 0.96, 1))
    root = ANATOMY.tail[1]
    quill = [root, (0.11, 0.03, 1.27), (0.12, 0.06, 1.35), (0.14, 0.14, 1.38), (0.16, 0.22, 1.35),
             (0.17, 0.26, 1.27)]
    plume = leaf(quill, (0.015, 0.055, 0.09, 0.1, 0.07, 0), (1, -0.3, 0), 0.6, 8)
    trim, feather = (look.scarf, look.scarf) if look.has_plaits else (GOLD, WHITE)
    return [rigid(crown, fade(look.dark, look.cloth, 1.02, 1.22), "cap"), rigid(band, trim, "cap"),
            rigid(ball(0.045, (0.1, 0.035, 1.22), 6, 4), GOLD, "cap"),
            bendy(plume, feather, ("cap", "tail"), root, quill[2])]


def _clothes(look: Look) -> list[Object]:
    tunic = mesh.lathe([(0, 0.27), (0.205, 0.27), (0.185, 0.39), (0.18, 0.52), (0.11, 0.68)], 12,
                       caps=False)
    belt = mesh.lathe([(0.18, 0.355), (0.205, 0.385), (0.175, 0.42)], 12, caps=False)
    collar = mesh.lathe([(0.13, 0.58), (0.205, 0.62), (0.2, 0.67), (0.13, 0.7)], 10, caps=False)
    root = ANATOMY.flap[1]
    streamer = [root, (0.2, 0.2, 0.69), (0.27, 0.28, 0.67), (0.3, 0.32, 0.7)]
    ribbon = leaf(streamer, (0.035, 0.055, 0.07, 0), (1, -0.6, 0), 0.3, 4)
    return [rigid(tunic, look.cloth, "body"), rigid(belt, LEATHER, "body"),
            rigid(mesh.block((0.085, 0.03, 0.07), (0, -0.2, 0.387)), GOLD, "body"),
            rigid(mesh.smooth(collar), look.scarf, "body"),
            *both_sides([bendy(ribbon, look.scarf, ("body", "flap.L"), root, streamer[1])])]


def _pack() -> list[Object]:
    bag = mesh.smooth(mesh.block((0.32, 0.2, 0.3), (0, 0.25, 0.46), 0.06, 2))
    lid = mesh.smooth(mesh.block((0.3, 0.22, 0.13), (0, 0.265, 0.56), 0.04))
    clasp = ball((0.045, 0.02, 0.045), (0, 0.375, 0.505), 6, 4)
    return [rigid(bag, TAN, "body"), rigid(lid, GOLD, "body"), rigid(clasp, LEATHER, "body")]


def _body(look: Look) -> list[Object]:
    cuff = hose([(0.11, 0, 0.08), (0.11, 0, 0.18), (0.11, 0, 0.185)], (0.06, 0.08, 0.04), 8)
    limbs = [arm(ANATOMY, 0.05, look.cloth), *mitten(ANATOMY, 0.075, WHITE),
             leg(ANATOMY, 0.05, WHITE), foot(ANATOMY, (0.09, 0.14, 0.07), LEATHER),
             rigid(cuff, TAN, "foot.L")]
    return [*_head(look), *_cap(look), *_clothes(look), *_pack(), *both_sides(limbs)]


def _face(look: Look) -> list[Object]:
    nose = ball((0.042, 0.04, 0.034), HEAD.point(0, -6, 0.005), 6, 4)
    cheek = rigid(HEAD.spot(0.2, -8, 0.032, 9, lift=0.004), BLUSH, "head")
    return [*face.eyes(ANATOMY, SKIN, (0.02, 0.2, 0.55), look.hair), *both_sides([cheek]),
            *face.mouth(HEAD, face.Mouth(-21, 0.125)), rigid(nose, (0.95, 0.4, 0.24), "head")]


def toy(look: Look) -> Toy:
    return Toy(ANATOMY, Manner(chin=13, reach=0.09, waddle=4), partial(_body, look),
               partial(_face, look))

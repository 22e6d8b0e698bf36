"""The prowler's measurements and bones. Paired points are those of its left side."""

from typing import NamedTuple

from mathutils import Vector

from kit import rig
from kit.rig import Bone

LOINS = Vector((0, 0.1, 0.86))
NAPE = Vector((0, -0.38, 0.88))
SKULL = Vector((0, -0.64, 0.92))
JAW = SKULL + Vector((0, -0.08, -0.065))
EYE = SKULL + Vector((0.062, -0.186, 0.038))
EAR = SKULL + Vector((0.085, -0.04, 0.085))
TAIL = [Vector(point) for point in ((0, 0.54, 0.86), (0, 0.74, 0.73), (0, 0.93, 0.52))]


class Leg(NamedTuple):
    bones: tuple[str, str, str]
    root: Vector
    joint: Vector
    ankle: Vector
    toe: Vector


FORE = Leg(("arm", "forearm", "paw"), Vector((0.13, -0.36, 0.82)), Vector((0.14, -0.23, 0.52)),
           Vector((0.125, -0.3, 0.17)), Vector((0.125, -0.37, 0)))
HIND = Leg(("thigh", "shin", "foot"), Vector((0.1, 0.45, 0.8)), Vector((0.14, 0.3, 0.5)),
           Vector((0.13, 0.56, 0.27)), Vector((0.13, 0.49, 0)))


def bones() -> list[Bone]:
    ahead, up = Vector((0, -0.2, 0)), Vector((0, 0, 0.2))
    result = [
        Bone("hips", LOINS, TAIL[0]),
        Bone("chest", LOINS, NAPE, "hips"),
        Bone("mane", NAPE, NAPE + up, "chest"),
        Bone("neck", NAPE, SKULL, "chest"),
        Bone("head", SKULL, SKULL + ahead, "neck"),
        Bone("jaw", JAW, JAW + ahead, "head"),
        Bone("eye.L", EYE, EYE + ahead, "head"),
        Bone("ear.L", EAR, EAR + up, "head"),
        Bone("tail", TAIL[0], TAIL[1], "hips"),
        Bone("brush", TAIL[1], TAIL[2], "tail"),
    ]
    for leg, parent in ((FORE, "chest"), (HIND, "hips")):
        for name, head, tail in zip(leg.bones, leg[1:], leg[2:]):
            result.append(Bone(name + ".L", head, tail, parent))
            parent = name + ".L"
    return rig.mirrored(result)

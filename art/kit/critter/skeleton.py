"""The critter's measurements and bones."""

from typing import NamedTuple

from mathutils import Vector

from kit import rig
from kit.rig import Bone

EYE = Vector((0, 0, 1.15))
EYE_RADIUS = 0.42
THORAX = Vector((0, 0.04, 0.68))
SAC = Vector((0, 0.3, 0.8))
FANG = Vector((0.1, -0.24, 0.7))
# Where the lids' rims lie at rest, in degrees above the line of sight.
UPPER_RIM, LOWER_RIM = 31, -36


class Leg(NamedTuple):
    thigh: str
    shin: str
    hip: Vector
    knee: Vector
    foot: Vector
    tripod: int  # 0 or 1: three legs step together


def _leg(pair: int, side: int) -> Leg:
    heading = rig.rotation((0, 0, side * (54, 96, 138)[pair]))
    hip, knee, foot = (heading @ Vector((0, -out, up))
                       for out, up in ((0.2, 0.68), (0.6, 0.9), (0.59, 0)))
    suffix = f"{pair + 1}.{'L' if side > 0 else 'R'}"
    return Leg("thigh" + suffix, "shin" + suffix, hip, knee, foot, (pair + (side > 0)) % 2)


LEGS = [_leg(pair, side) for pair in range(3) for side in (1, -1)]


def bones() -> list[Bone]:
    ahead = Vector((0, -0.2, 0))
    trunk = rig.mirrored([
        Bone("body", THORAX, THORAX + ahead),
        Bone("socket", THORAX + Vector((0, 0, 0.12)), EYE, "body"),
        Bone("eye", EYE, EYE + ahead, "socket"),
        Bone("lid.upper", EYE, EYE + ahead, "socket"),
        Bone("lid.lower", EYE, EYE + ahead, "socket"),
        Bone("sac", SAC, SAC - ahead, "body"),
        Bone("fang.L", FANG, FANG + ahead, "body"),
    ])
    return trunk + [bone for leg in LEGS for bone in (
        Bone(leg.thigh, leg.hip, leg.knee, "body"), Bone(leg.shin, leg.knee, leg.foot, leg.thigh))]

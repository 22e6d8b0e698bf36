"""The peeper's measurements and bones: an eye in a bud, on a stalk, on four walking roots."""

import math

from mathutils import Quaternion, Vector

from kit import rig
from kit.rig import Bone

EYE, EYE_RADIUS = Vector((0, -0.12, 1.35)), 0.3
BULB, NAPE = Vector((0, 0.15, 0.5)), Vector((0, 0.3, 1.3))
PETALS = 6
# A shut petal, from its hinge to its tip: metres ahead of the eye, and out from its line of sight.
PETAL = ((-0.24, 0.2), (-0.1, 0.34), (0.1, 0.375), (0.3, 0.29), (0.48, 0.14), (0.68, 0.0))
CURL = 3  # the point of PETAL at which it bends
# Degrees. Modelled shut, the petals would be merged where the game simplifies a far one.
OPEN_AT_REST = 70
WHIP = [Vector(point) for point in ((0, 0.35, 0.55), (0, 0.8, 0.85), (0, 0.9, 1.4), (0, 0.7, 1.85),
                                    (0, 0.35, 2.0))]
# Each root is its hip, knee and foot.
ROOTS = [[BULB.xy.to_3d() + rig.rotation((0, 0, heading)) @ Vector((0, -out, up))
          for out, up in ((0.14, 0.45), (0.5, 0.62), (0.72, 0))]
         for heading in (40, -40, 130, -130)]


def spoke(petal: float) -> Vector:
    """The way out from the line of sight to a petal, or to a place between two."""
    angle = math.tau * petal / PETALS
    return Vector((math.sin(angle), 0, math.cos(angle)))


def opening(petal: int, degrees: float) -> Quaternion:
    return Quaternion(spoke(petal).cross(Vector((0, 1, 0))), math.radians(degrees))


def on_petal(petal: int, across: float, ahead: float, out: float) -> Vector:
    """Where a point of the shut petal lies at rest. `across` is 0.5 at its edge."""
    hinge = EYE + Vector((0, -PETAL[0][0], 0)) + spoke(petal) * PETAL[0][1]
    shut = EYE + Vector((0, -ahead, 0)) + spoke(petal + across) * out
    return hinge + opening(petal, OPEN_AT_REST) @ (shut - hinge)


def bones() -> list[Bone]:
    made = [Bone("bulb", BULB, BULB + Vector((0, 0, 0.1))), Bone("stalk", BULB, NAPE, "bulb"),
            Bone("head", NAPE, EYE, "stalk"), Bone("eye", EYE, EYE - Vector((0, 0.2, 0)), "head")]
    for petal in range(PETALS):
        hinge, bend, tip = (on_petal(petal, 0, *PETAL[point]) for point in (0, CURL, -1))
        made += [Bone(f"petal{petal}", hinge, bend, "head"),
                 Bone(f"tip{petal}", bend, tip, f"petal{petal}")]
    for joint, (head, tail) in enumerate(zip(WHIP, WHIP[1:])):
        made.append(Bone(f"whip{joint}", head, tail, f"whip{joint - 1}" if joint else "bulb"))
    for root, (hip, knee, foot) in enumerate(ROOTS):
        made += [Bone(f"thigh{root}", hip, knee, "bulb"),
                 Bone(f"shin{root}", knee, foot, f"thigh{root}")]
    return made

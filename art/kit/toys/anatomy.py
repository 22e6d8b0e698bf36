"""The skeleton and the limbs that all the toys share. Paired places are given for the left, +X."""

from dataclasses import dataclass

from mathutils import Vector

from kit import rig
from kit.mesh import Object, Point
from kit.paint import Colour
from kit.toys.shapes import Globe, ball, bendy, hose, rigid

Mount = tuple[str, Point]  # a parent bone, and a pivot


@dataclass(frozen=True)
class Anatomy:
    head: Globe
    neck: Point
    eye: Globe
    shoulder: Point
    elbow: Point
    hand: Point
    hip: Point
    ankle: Point
    flap: Mount  # a pair of ears, wings, pincers or scarf ends
    tail: Mount  # or a plume
    has_cap: bool = False  # on a bone of its own, which the game shrinks to put on a hat

    @property
    def brow(self) -> Vector:
        return self.eye.point(0, 66, self.eye.radius * 0.42)


def bones(anatomy: Anatomy) -> list[rig.Bone]:
    """Twenty bones, and a cap's. All point along +Y, which makes their own axes the model's."""
    mounts = {
        "root": (None, (0, 0, 0)),
        "body": ("root", (0, 0, anatomy.hip[2])),
        "head": ("body", anatomy.neck),
        "jaw": ("head", anatomy.head.centre),
        "smile": ("head", anatomy.head.centre),
        "lid.L": ("head", anatomy.eye.centre),
        "pupil.L": ("head", anatomy.eye.centre),
        "brow.L": ("head", anatomy.brow),
        "arm.L": ("body", anatomy.shoulder),
        "forearm.L": ("arm.L", anatomy.elbow),
        "foot.L": ("root", anatomy.ankle),
        "flap.L": anatomy.flap,
        "tail": anatomy.tail,
    }
    if anatomy.has_cap:
        mounts["cap"] = ("head", anatomy.head.centre)
    return rig.mirrored([rig.Bone(name, pivot, Vector(pivot) + Vector((0, 0.1, 0)), parent)
                         for name, (parent, pivot) in mounts.items()])


def arm(anatomy: Anatomy, radius: float, colour: Colour) -> Object:
    """The left arm, without its hand."""
    shoulder, elbow, hand = map(Vector, (anatomy.shoulder, anatomy.elbow, anatomy.hand))
    limb = hose([shoulder.lerp(elbow, -0.45), shoulder, elbow, hand],
                [0, radius * 1.1, radius, radius])
    return bendy(limb, colour, ("arm.L", "forearm.L"), elbow.lerp(shoulder, 0.3),
                 elbow.lerp(shoulder, -0.3))


def mitten(anatomy: Anatomy, radius: float, colour: Colour) -> list[Object]:
    """The left hand and its thumb."""
    hand, thumb = Vector(anatomy.hand), Vector((-0.3, -1, 0.35)) * radius
    return [rigid(part, colour, "forearm.L") for part in (
        ball(radius, hand),
        hose([hand, hand + thumb * 1.15, hand + thumb * 1.4], [radius / 2, radius * 0.36, 0], 4))]


def leg(anatomy: Anatomy, radius: float, colour: Colour) -> Object:
    """The left leg: a rubber hose that stretches to wherever its foot goes."""
    hip, ankle = Vector(anatomy.hip), Vector(anatomy.ankle)
    limb = hose([hip, hip.lerp(ankle, 0.5) + Vector((0, -0.02, 0)), ankle],
                [radius * 1.2, radius, radius])
    return bendy(limb, colour, ("body", "foot.L"), hip, ankle)


def foot(anatomy: Anatomy, radii: Point, colour: Colour) -> Object:
    x, y, _ = anatomy.ankle
    shoe = ball(radii, (x + 0.01, y - radii[1] * 0.35, radii[2]), turn=(0, 0, 10))
    return rigid(shoe, colour, "foot.L")

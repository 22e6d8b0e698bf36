"""Turns an animator's controls into bone poses, and a toy into a finished model."""

from dataclasses import dataclass
from typing import Any, Callable, NamedTuple, Sequence

from mathutils import Vector

from kit import export, mesh, paint, rig
from kit.mesh import Object, Point
from kit.rig import Controls
from kit.toys import face
from kit.toys.anatomy import Anatomy, bones

# Of three angles, the first pitches forward, the second rolls to the left and the third turns.
# A paired control is given as for the left side; add .L or .R to its name to set one side only.
STANCE: Controls = {
    "shift": (0, 0, 0), "tumble": (0, 0, 0),  # the whole toy
    "stretch": 1,  # its height; the volume is kept
    "crouch": 0, "lean": (0, 0, 0), "nod": (0, 0, 0),
    "smile": 0.6,  # below 0 a frown
    "gape": 0,  # 0 shut, 1 wide
    "gaze": (0, 0, 0), "tail": (0, 0, 0),
    # Paired:
    "shut": 0,  # 1 closed, below 0 staring
    "wince": 0,  # degrees that the lid slants down toward the nose
    "pupil": 1,  # its size
    "squint": 0,  # degrees that the eye turns inward
    "scowl": 0,  # degrees; below 0 worried
    "brow": 0,  # its lift, in eye radii
    "arm": (0.7, 0, -0.8), "forearm": (0.25, -0.4, -0.8),  # the ways they point
    "reach": 0,  # metres that the upper arm is drawn out
    "step": (0, 0, 0), "toe": 0,  # the foot's shift, and its pitch
    "flap": (0, 0, 0),
}
LID_OPEN, LID_SHUT = -62, 58


@dataclass(frozen=True)
class Manner:
    """How one toy colours the clips that it shares."""

    chin: float = 20  # degrees that the face is tipped up toward the camera
    carry: Point = (0, 0, 0)  # added to the way its forearms point
    reach: float = 0.05  # metres that its arms must stretch to show beside its head
    stride: float = 1
    ankles: float = 1  # how far its feet pitch
    bounce: float = 1
    waddle: float = 6  # degrees of roll at each step
    sidle: float = 0  # degrees that it turns aside to run
    hops: bool = False  # runs with its feet together


class Act(NamedTuple):
    seconds: float
    controls: Callable[[float, Manner], Controls]  # of the share of the clip that has gone by


@dataclass(frozen=True)
class Toy:
    anatomy: Anatomy
    manner: Manner
    body: Callable[[], Sequence[Object]]
    face: Callable[[], Sequence[Object]]


def make(name: str, toy: Toy, acts: dict[str, Act], budget: int) -> None:
    """Builds, rigs, animates and exports a toy."""
    mesh.empty_scene()
    # The face moves, so it neither takes nor casts baked shade.
    body = paint.bake_occlusion(mesh.join(toy.body()), reach=0.14, strength=0.35)
    skeleton = rig.armature("skeleton", bones(toy.anatomy))
    rig.bind(mesh.join([body, *toy.face()], name), skeleton)
    for clip, act in acts.items():
        _record(skeleton, toy, clip, act)
    export.glb(name, budget)


def _record(skeleton: Object, toy: Toy, name: str, act: Act) -> None:
    stretches: list[dict[str, Point]] = []

    def animation(pose: rig.Pose, seconds: float) -> None:
        controls = {**STANCE, **act.controls(seconds / act.seconds, toy.manner)}
        _pose(pose, toy, controls)
        stretches.append(_stretches(controls))

    rig.add_clip(skeleton, name, act.seconds, animation)
    # A Pose scales evenly, so uneven scales are written over its keys.
    curves = skeleton.animation_data.nla_tracks[name].strips[0].action.fcurves
    for frame, scales in enumerate(stretches):
        for bone, scale in scales.items():
            for axis, factor in enumerate(scale):
                curve = curves.find(f'pose.bones["{bone}"].scale', index=axis)
                curve.keyframe_points[frame].co.y = factor


def _side(controls: Controls, side: str) -> dict[str, Any]:
    return {name: controls.get(f"{name}.{side}", controls[name]) for name in STANCE}


def _stretches(controls: Controls) -> dict[str, Point]:
    girth = controls["stretch"] ** -0.5
    scales = {"root": (girth, girth, controls["stretch"])}
    for side in "LR":
        size = _side(controls, side)["pupil"]
        # A smaller pupil comes forward, or its rim would sink into the eye.
        scales[f"pupil.{side}"] = (size, 1 + 0.14 * (1 - size), size)
    return scales


def _pose(pose: rig.Pose, toy: Toy, controls: Controls) -> None:
    pose.shift("root", controls["shift"])
    pose.turn("root", controls["tumble"])
    pose.shift("body", (0, 0, -controls["crouch"]))
    pose.turn("body", controls["lean"])
    pose.turn("head", (-toy.manner.chin, 0, 0))
    pose.turn("head", controls["nod"])
    pose.turn("smile", (-13 * controls["smile"], 0, 0))
    pose.turn("jaw", (face.JAW_DROP * (controls["gape"] - 1), 0, 0))
    pose.turn("tail", controls["tail"])
    for side in "LR":
        _pose_side(pose, toy, side, _side(controls, side))


def _pose_side(pose: rig.Pose, toy: Toy, side: str, controls: Controls) -> None:
    anatomy, sign = toy.anatomy, 1 if side == "L" else -1
    mirror = Vector((sign, 1, 1))
    pose.turn(f"lid.{side}", (LID_OPEN + (LID_SHUT - LID_OPEN) * controls["shut"],
                              -sign * controls["wince"], 0))
    pose.turn(f"pupil.{side}", Vector(controls["gaze"]) - Vector((0, 0, sign * controls["squint"])))
    pose.turn(f"brow.{side}", (0, -sign * controls["scowl"], 0))
    lift = controls["brow"] * anatomy.eye.radius
    pose.shift(f"brow.{side}", (0, min(lift, 0), lift))
    pose.turn(f"flap.{side}", Vector(controls["flap"]) * Vector((1, sign, sign)))
    pose.shift(f"foot.{side}", Vector(controls["step"]) * mirror)
    pose.turn(f"foot.{side}", (controls["toe"] * toy.manner.ankles, 0, 0))

    shoulder, elbow, hand = (Vector(joint) * mirror
                             for joint in (anatomy.shoulder, anatomy.elbow, anatomy.hand))
    upper = (elbow - shoulder).rotation_difference(Vector(controls["arm"]) * mirror)
    aim = (Vector(controls["forearm"]) + Vector(toy.manner.carry)) * mirror
    pose.turns[f"arm.{side}"] = upper
    pose.shift(f"forearm.{side}", (elbow - shoulder).normalized() * controls["reach"])
    pose.turns[f"forearm.{side}"] = (hand - elbow).rotation_difference(upper.inverted() @ aim)

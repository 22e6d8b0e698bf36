"""Armatures, skin weights, poses and clips.

    skeleton = armature("rig", mirrored([Bone("chest", a, b), Bone("arm.L", b, c, "chest")]))
    skin(body, clay.owners_at(points))      # or pin(horn, "head") for a rigid part
    bind(body, skeleton)                    # once the parts are joined
    add_clip(skeleton, "wave", 1.0, wave)   # wave(pose, seconds) poses a fresh Pose

Poses are given in the model's own axes, so a bone's roll never matters.
"""

import math
from typing import Any, Callable, NamedTuple, Optional, Sequence

import bpy
import numpy as np
from mathutils import Euler, Matrix, Quaternion, Vector

FRAMES_PER_SECOND = 30
WEIGHTS_PER_VERTEX = 4

Point = Any  # three numbers: a tuple, an array or a Vector
Controls = dict[str, Any]  # what an animator sets, by name: numbers or tuples
Keys = dict[str, dict[float, Any]]  # control: {seconds: value}


class Bone(NamedTuple):
    name: str
    head: Point
    tail: Point
    parent: Optional[str] = None


def mirrored(bones: Sequence[Bone]) -> list[Bone]:
    """The bones, and a `.R` twin at -X for each `.L` one."""
    flip = Vector((-1, 1, 1))
    twins = [Bone(name.replace(".L", ".R"), Vector(head) * flip, Vector(tail) * flip,
                  parent and parent.replace(".L", ".R"))
             for name, head, tail, parent in bones if name.endswith(".L")]
    return [*bones, *twins]


def armature(name: str, bones: Sequence[Bone]) -> bpy.types.Object:
    """An armature at the origin. Parents come before their children."""
    skeleton = bpy.data.objects.new(name, bpy.data.armatures.new(name))
    bpy.context.scene.collection.objects.link(skeleton)
    bpy.context.view_layer.objects.active = skeleton
    bpy.ops.object.mode_set(mode="EDIT")
    for bone in bones:
        made = skeleton.data.edit_bones.new(bone.name)
        made.head, made.tail = bone.head, bone.tail
        if bone.parent:
            made.parent = skeleton.data.edit_bones[bone.parent]
    bpy.ops.object.mode_set(mode="OBJECT")
    return skeleton


def skin(part: bpy.types.Object, shares: dict[str, np.ndarray], smoothing: int = 0) -> None:
    """Gives each vertex its strongest bones, after `smoothing` rounds of blurring along edges."""
    names, table = list(shares), np.column_stack(list(shares.values())).astype(float)
    edges = np.array([edge.vertices for edge in part.data.edges])
    here, there = np.concatenate([edges, edges[:, ::-1]]).T
    for _ in range(smoothing):
        np.add.at(table, here, table[there])
        table /= table.sum(axis=1, keepdims=True)
    for vertex, row in enumerate(table):
        strongest = [bone for bone in np.argsort(-row)[:WEIGHTS_PER_VERTEX] if row[bone] > 0.01]
        assert strongest, f"vertex {vertex} of {part.name} follows no bone"
        for bone in strongest:
            group = part.vertex_groups.get(names[bone]) or part.vertex_groups.new(name=names[bone])
            group.add([vertex], row[bone] / row[strongest].sum(), "REPLACE")


def weights(part: bpy.types.Object) -> np.ndarray:
    """The part's skin weights: a row for each vertex, a column for each vertex group."""
    table = np.zeros((len(part.data.vertices), len(part.vertex_groups)))
    for vertex in part.data.vertices:
        for membership in vertex.groups:
            table[vertex.index, membership.group] = membership.weight
    return table


def pin(part: bpy.types.Object, bone: str) -> None:
    """Makes the whole part follow one bone."""
    part.vertex_groups.new(name=bone).add(range(len(part.data.vertices)), 1.0, "REPLACE")


def bind(body: bpy.types.Object, skeleton: bpy.types.Object) -> None:
    body.parent = skeleton
    body.modifiers.new("skin", "ARMATURE").object = skeleton


def rotation(degrees: Point) -> Quaternion:
    """A turn about X, then Y, then Z."""
    return Euler([math.radians(angle) for angle in degrees]).to_quaternion()


class Pose:
    """One frame of a skeleton, starting at rest. Pose parents before their children."""

    def __init__(self, skeleton: bpy.types.Object) -> None:
        self.bones = skeleton.data.bones
        self.turns = {bone.name: Quaternion() for bone in self.bones}
        self.shifts = {bone.name: Vector() for bone in self.bones}
        self.scales = {bone.name: 1.0 for bone in self.bones}

    def turn(self, bone: str, degrees: Point) -> None:
        """Turns a bone about its head, by XYZ angles in the model's axes as they are at rest."""
        self.turns[bone] = rotation(degrees) @ self.turns[bone]

    def shift(self, bone: str, offset: Point) -> None:
        self.shifts[bone] += Vector(offset)

    def scale(self, bone: str, factor: float) -> None:
        self.scales[bone] *= factor

    def orient(self, bone: str, turn: Quaternion) -> None:
        """Sets a bone's whole turn from rest, whatever its parents do: a foot kept flat."""
        self.turns[bone] = self._inherited(bone).to_quaternion().inverted() @ turn

    def reach(self, upper: str, lower: str, target: Point, pole: Point) -> None:
        """Puts the tail of `lower` at the target, the joint bulging in the direction `pole`.

        The joint is a hinge, so the limb must be a little bent at rest.
        """
        rest_upper, rest_lower = (self.bones[bone].tail_local - self.bones[bone].head_local
                                  for bone in (upper, lower))
        first, second = rest_upper.length, rest_lower.length
        span = Vector(target) - self.head(upper)
        length = min(max(span.length, abs(first - second) + 1e-3), first + second - 1e-3)
        forward = span.normalized()
        hinge = Vector(pole).cross(forward).normalized()
        along = (first ** 2 - second ** 2 + length ** 2) / (2 * length)
        joint = forward * along + forward.cross(hinge) * math.sqrt(first ** 2 - along ** 2)
        rest_hinge = rest_upper.cross(rest_lower)
        for bone, rest, posed in ((upper, rest_upper, joint),
                                  (lower, rest_lower, forward * length - joint)):
            self.orient(bone, _frame(posed, hinge) @ _frame(rest, rest_hinge).inverted())

    def head(self, bone: str) -> Vector:
        """Where a bone's head now is."""
        return self.deform(bone) @ self.bones[bone].head_local

    def deform(self, bone: str) -> Matrix:
        """Carries points that follow the bone from their rest places to their posed ones."""
        head = self.bones[bone].head_local
        own = Matrix.LocRotScale(head + self.shifts[bone], self.turns[bone],
                                 [self.scales[bone]] * 3)
        return self._inherited(bone) @ own @ Matrix.Translation(-head)

    def _inherited(self, bone: str) -> Matrix:
        parent = self.bones[bone].parent
        return self.deform(parent.name) if parent else Matrix()


Animation = Callable[[Pose, float], None]


class Clip(NamedTuple):
    seconds: float
    animation: Animation


def posed(skeleton: bpy.types.Object, animation: Animation, seconds: float) -> Pose:
    pose = Pose(skeleton)
    animation(pose, seconds)
    return pose


def add_clip(skeleton: bpy.types.Object, name: str, seconds: float, animation: Animation) -> None:
    """Keys every bone on every frame, from frame 0, into an NLA track of that name."""
    bpy.context.scene.render.fps = FRAMES_PER_SECOND
    poses = [posed(skeleton, animation, frame / FRAMES_PER_SECOND)
             for frame in range(round(seconds * FRAMES_PER_SECOND) + 1)]
    action = bpy.data.actions.new(name)
    action.id_root = "OBJECT"
    for bone in skeleton.data.bones:
        rest = bone.matrix_local.to_quaternion()
        turns = [rest.inverted() @ pose.turns[bone.name] @ rest for pose in poses]
        for before, after in zip(turns, turns[1:]):
            if before.dot(after) < 0:
                after.negate()
        path = f'pose.bones["{bone.name}"].'
        _key(action, path + "rotation_quaternion", turns)
        _key(action, path + "location",
             [rest.inverted() @ pose.shifts[bone.name] for pose in poses])
        _key(action, path + "scale", [[pose.scales[bone.name]] * 3 for pose in poses])
    track = (skeleton.animation_data or skeleton.animation_data_create()).nla_tracks.new()
    track.name = name
    track.strips.new(name, 0, action)


def enlarge(body: bpy.types.Object, skeleton: bpy.types.Object, factor: float) -> None:
    """Scales a bound model about the origin, with its bones and every clip that it has."""
    for part in (body, skeleton):
        part.data.transform(Matrix.Scale(factor, 4))
    for track in skeleton.animation_data.nla_tracks:
        for channel in track.strips[0].action.fcurves:
            if channel.data_path.endswith("location"):
                for key in channel.keyframe_points:
                    key.co.y *= factor
    bpy.context.view_layer.update()


def curve(seconds: float, keys: dict[float, Any]) -> Any:
    """The value at that time on a smooth curve through {time: number or tuple}, in time order.

    It flows through keys on its way somewhere, eases into those where it turns round or
    holds, and never overshoots.
    """
    times, values = list(keys), np.array(list(keys.values()), float)
    if seconds <= times[0] or seconds >= times[-1]:
        return values[0 if seconds <= times[0] else -1]

    def slope(key: int) -> Any:
        if key in (0, len(times) - 1):
            return 0
        before, after = ((values[i + 1] - values[i]) / (times[i + 1] - times[i])
                         for i in (key - 1, key))
        return 2 * np.maximum(before * after, 0) / np.where(before * after > 0, before + after, 1)

    key = int(np.searchsorted(times, seconds)) - 1
    span = times[key + 1] - times[key]
    t = (seconds - times[key]) / span
    return (values[key] + (values[key + 1] - values[key]) * t * t * (3 - 2 * t)
            + span * t * (1 - t) * (slope(key) * (1 - t) - slope(key + 1) * t))


def play(keys: Keys, seconds: float, stance: Controls, length: Optional[float]) -> Controls:
    """Each keyed control at that time. It leaves from the stance, and is back there at `length`."""
    return {name: curve(seconds, {0: stance[name], **values,
                                  **({length: stance[name]} if length else {})})
            for name, values in keys.items()}


def _frame(along: Vector, hinge: Vector) -> Quaternion:
    x, y = hinge.normalized(), along.normalized()
    return Matrix((x, y, x.cross(y))).transposed().to_quaternion()


def _key(action: bpy.types.Action, path: str, values: Sequence[Sequence[float]]) -> None:
    for index, channel in enumerate(zip(*values)):
        keys = action.fcurves.new(path, index=index).keyframe_points
        keys.add(len(channel))
        for frame, (key, value) in enumerate(zip(keys, channel)):
            key.co = frame, value
            key.interpolation = "LINEAR"

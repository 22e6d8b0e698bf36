"""Contact sheets for judging a model, written to build/art/NAME.png. The scene is left as found."""

import math
from typing import Any, Optional, Sequence

import bpy
import numpy as np
from mathutils import Euler, Vector

from kit import export, mesh

View = tuple[float, float]  # degrees: round from the front toward +X, and up from level
Focus = tuple[mesh.Point, float]  # the centre and the radius of what to frame

AROUND = ((0, 5), (40, 15), (90, 5), (200, 20))


def views(name: str, angles: Sequence[View] = AROUND, focus: Optional[Focus] = None,
          size: int = 400, samples: int = 10) -> None:
    """The scene from several sides, in a row."""
    studio = _Studio(focus or _bounds(), size, samples)
    studio.finish(name, [studio.shoot(view) for view in angles])


def clip(name: str, armature: mesh.Object, track: str, count: int = 6, view: View = (60, 8),
         focus: Optional[Focus] = None, size: int = 260, samples: int = 6) -> None:
    """`count` evenly spaced frames of the clip on one NLA track, in a row."""
    animation = armature.animation_data
    before = animation.action, animation.use_nla
    animation.action, animation.use_nla = animation.nla_tracks[track].strips[0].action, False
    studio = _Studio(focus or _bounds(), size, samples)
    pictures = []
    first, last = animation.action.frame_range
    for frame in np.linspace(first, last, count):
        bpy.context.scene.frame_set(round(frame))
        pictures.append(studio.shoot(view))
    studio.finish(name, pictures)
    animation.action, animation.use_nla = before
    bpy.context.scene.frame_set(0)


def _bounds() -> Focus:
    bpy.context.view_layer.update()
    points = np.array([obj.matrix_world @ Vector(corner) for obj in bpy.context.scene.objects
                       if obj.type == "MESH" for corner in obj.bound_box])
    low, high = points.min(axis=0), points.max(axis=0)
    return (low + high) / 2, float(np.linalg.norm(high - low) + max(high - low)) / 4


class _Studio:
    """A camera with a key and a rim light that follow it, under a grey-blue sky."""

    def __init__(self, focus: Focus, size: int, samples: int) -> None:
        self.centre, self.radius, self.size = Vector(focus[0]), focus[1], size
        scene = bpy.context.scene
        scene.render.engine = "CYCLES"
        scene.render.resolution_x = scene.render.resolution_y = size
        scene.render.use_persistent_data = True
        scene.cycles.samples, scene.cycles.max_bounces = samples, 0
        scene.cycles.use_denoising = False
        scene.view_settings.view_transform = "Standard"
        scene.world = bpy.data.worlds.new("studio")
        scene.world.color = (0.2, 0.24, 0.31)
        scene.camera = self.camera = mesh.link("camera", bpy.data.cameras.new("camera"))
        self.camera.data.lens, self.camera.data.clip_start = 60, self.radius / 20
        self.lights = [self._sun(3.0, (-35, -35, 0)), self._sun(2.0, (-25, 135, 0))]

    def _sun(self, energy: float, turn: mesh.Point) -> Any:
        sun = mesh.link("sun", bpy.data.lights.new("sun", "SUN"))
        sun.data.energy, sun.parent = energy, self.camera
        sun.rotation_euler = [math.radians(angle) for angle in turn]
        return sun

    def shoot(self, view: View) -> np.ndarray:
        turn = Euler((math.radians(90 - view[1]), 0, math.radians(view[0])))
        self.camera.rotation_euler = turn
        self.camera.location = self.centre + turn.to_matrix() @ Vector((0, 0, self.radius * 3.4))
        bpy.context.scene.render.filepath = path = bpy.app.tempdir + "view.png"
        bpy.ops.render.render(write_still=True)
        image = bpy.data.images.load(path)
        pixels = np.array(image.pixels[:], np.float32).reshape(self.size, self.size, 4)
        bpy.data.images.remove(image)
        return pixels

    def finish(self, name: str, pictures: list[np.ndarray]) -> None:
        sheet = bpy.data.images.new(name, self.size * len(pictures), self.size)
        sheet.pixels.foreach_set(np.hstack(pictures).ravel())
        sheet.filepath_raw = str((export.BUILD / f"{name}.png").resolve())
        sheet.save()
        for obj in (*self.lights, self.camera):
            bpy.data.objects.remove(obj)

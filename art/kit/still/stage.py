"""A camera, lights and mist around the models of one cutscene still.

The camera stands over the origin and looks level along +Y; the frame is shifted to put the horizon
where the sky has it. Set CLEW_DRAFT=1 for a quick, small picture in build/art instead.
"""

import math
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Optional

import bpy
import numpy as np
from mathutils import Vector

from kit import export, mesh, paint
from kit.still import film
from kit.still.nodes import Graph, Socket, source
from kit.still.sky import ASPECT, HEIGHT, WIDTH, Sky, Spot

MOONLIGHT = (0.6, 0.78, 1.0)
FIRELIGHT = (1.0, 0.45, 0.15)


@dataclass
class Mist:
    start: float = 9  # metres of clear air before the camera
    density: float = 0.018  # per metre, at any height
    pooled: float = 0.07  # more, near the ground
    depth: float = 1.7  # the height over which that thins


class Stage:
    def __init__(self, sky: Sky, mist: Mist, eye: float = 1.0, lens: float = 1.0) -> None:
        """`eye` is the camera's height, and `lens` its focal length in frame widths."""
        mesh.empty_scene()
        self.sky, self.mist, self.eye, self.lens = sky, mist, eye, lens
        self.ambient = (0.045, 0.07, 0.11)
        self.sparks: list[film.Spark] = []
        self.cutouts: dict[paint.Material, Socket] = {}  # where these are 1, not even mist is drawn
        camera = bpy.context.scene.camera = mesh.link("camera", bpy.data.cameras.new("camera"))
        camera.location, camera.rotation_euler = (0, 0, eye), (math.pi / 2, 0, 0)
        camera.data.lens, camera.data.clip_end = 36 * lens, 5000
        camera.data.shift_y = (sky.horizon - 0.5) / ASPECT

    def at(self, u: float, distance: float, z: float = 0) -> Vector:
        """The point that is `distance` ahead, at `u` across the frame."""
        return Vector(((u - 0.5) * distance / self.lens, distance, z))

    def spot(self, point: mesh.Point) -> Spot:
        """Where a point falls in the frame."""
        scale = self.lens / point[1]
        return 0.5 + point[0] * scale, self.sky.horizon - (point[2] - self.eye) * scale * ASPECT

    def sun(self, towards: mesh.Point, strength: float, colour: paint.Colour = MOONLIGHT) -> None:
        sun = mesh.link("sun", bpy.data.lights.new("sun", "SUN"))
        sun.data.energy, sun.data.color, sun.data.angle = strength, colour, 0.05
        sun.rotation_euler = Vector(towards).to_track_quat("Z", "Y").to_euler()
        sun.visible_glossy = False

    def lamp(self, at: mesh.Point, watts: float, colour: paint.Colour = FIRELIGHT) -> None:
        lamp = mesh.link("lamp", bpy.data.lights.new("lamp", "POINT"))
        lamp.data.energy, lamp.data.color, lamp.data.shadow_soft_size = watts, colour, 0.06
        lamp.location = at

    def spark(self, at: mesh.Point, radius: float, colour: paint.Colour) -> None:
        """A soft point of light, `radius` metres wide, drawn over the finished picture."""
        self.sparks.append((self.spot(at), radius * self.lens / at[1], np.asarray(colour)))

    def render(self, name: str, samples: int = 24, kilobytes: int = 148,
               percent: int = 100) -> None:
        """`percent` scales the picture's width and height."""
        draft = "CLEW_DRAFT" in os.environ
        self._hang_sky()
        scene = bpy.context.scene
        for obj in scene.objects:
            # Only lamps light a surface, which leaves the picture free of noise.
            obj.visible_diffuse = obj.type == "LIGHT"
        scene.render.engine = "CYCLES"
        scene.render.resolution_x, scene.render.resolution_y = WIDTH, HEIGHT
        scene.render.resolution_percentage = 40 if draft else percent
        scene.cycles.samples, scene.cycles.use_denoising = 5 if draft else samples, False
        scene.cycles.adaptive_threshold, scene.cycles.adaptive_min_samples = 0.004, 12
        scene.cycles.max_bounces, scene.cycles.diffuse_bounces = 1, 0
        scene.cycles.transparent_max_bounces, scene.cycles.light_sampling_threshold = 24, 0
        scene.cycles.filter_width = 1.3
        scene.render.image_settings.file_format = "OPEN_EXR"
        scene.render.filepath = bpy.app.tempdir + "still.exr"
        bpy.ops.render.render(write_still=True)
        image = bpy.data.images.load(scene.render.filepath)
        light = np.array(image.pixels[:]).reshape(image.size[1], image.size[0], 4)[::-1, :, :3]
        folder = export.BUILD if draft else Path("data/stills")
        film.save(film.develop(light, self.sparks), folder / f"{name}.jpg", kilobytes)

    def _hang_sky(self) -> None:
        world = bpy.context.scene.world = bpy.data.worlds.new("sky")
        world.use_nodes = True
        world.cycles.sampling_method, world.cycles_visibility.diffuse = "NONE", False
        graph = Graph(world.node_tree)
        graph.feed(world.node_tree.nodes["Background"].inputs[0],
                   self._look_up(graph, _image(self.sky.clouds), graph.node("TexCoord")[0]))
        haze = _image(self.sky.mist)
        for material in bpy.data.materials:
            graph = Graph(material.node_tree)
            if "Principled BSDF" in material.node_tree.nodes:
                self._add_ambient(graph)
                self._add_mist(graph, haze)
            if material in self.cutouts:
                graph.surface = graph.node("MixShader", self.cutouts[material], graph.surface,
                                           graph.node("BsdfTransparent")[0])[0]
            material.cycles.sample_as_light = False

    def _look_up(self, graph: Graph, image: Any, direction: Socket) -> Socket:
        """The colour that a painting of the frame has in a direction."""
        x, y, z = graph.node("SeparateXYZ", direction)
        scale = graph.math("DIVIDE", self.lens, graph.math("MAXIMUM", y, 0.01))
        place = graph.node("CombineXYZ", graph.math("MULTIPLY_ADD", x, scale, 0.5),
                           graph.math("MULTIPLY_ADD", graph.math("MULTIPLY", z, ASPECT), scale,
                                      1 - self.sky.horizon))[0]
        return graph.node("TexImage", place, image=image, extension="EXTEND")[0]

    def _add_ambient(self, graph: Graph) -> None:
        if graph.principled["Roughness"].default_value > 0.75:
            graph.feed(graph.principled["Specular"], 0)
        upness = graph.node("SeparateXYZ", graph.geometry("Normal"))[2]
        colour = graph.vector("MULTIPLY", source(graph.principled["Base Color"]), self.ambient)
        skylight = graph.node("Emission", colour, graph.remap(upness, -1, 1, 0.3, 1.7))[0]
        graph.surface = graph.node("AddShader", graph.surface, skylight)[0]

    def _add_mist(self, graph: Graph, haze: Any) -> None:
        mist, position = self.mist, graph.geometry("Position")
        ray = graph.vector("SUBTRACT", position, (0, 0, self.eye))
        low = graph.math("POWER", math.exp(-1 / mist.depth), graph.node("SeparateXYZ", position)[2])
        wisps = graph.remap(graph.noise((0.11, 0.07, 0.45)), 0.32, 0.68, 0, 2 * mist.pooled)
        density = graph.math("MULTIPLY_ADD", low, wisps, mist.density)
        path = graph.remap(graph.vector("LENGTH", ray), mist.start, mist.start + 1e4, 0, 1e4)
        clearness = graph.math("POWER", 1 / math.e, graph.math("MULTIPLY", density, path))
        veil = graph.node("Emission", self._look_up(graph, haze, ray))[0]
        graph.surface = graph.node("MixShader", clearness, veil, graph.surface)[0]


def put(obj: mesh.Object, at: mesh.Point, yaw: float = 0, scale: Any = 1) -> mesh.Object:
    """Stands an object somewhere, without touching its mesh."""
    obj.location, obj.scale = at, np.broadcast_to(scale, 3)
    obj.rotation_mode, obj.rotation_euler = "XYZ", (0, 0, math.radians(yaw))
    bpy.context.view_layer.update()
    return obj


def model(name: str, at: mesh.Point, yaw: float = 0, scale: Any = 1,
          pose: Optional[tuple[str, int]] = None, glow: float = 1) -> mesh.Object:
    """One of the game's models, posed at a frame of a clip; at yaw 0 it faces the camera.

    Returns its mesh. `glow` multiplies its emissive colours.
    """
    objects = export.load(name)
    root = put(next(obj for obj in objects if not obj.parent), at, yaw, scale)
    body = next(obj for obj in objects if obj.type == "MESH")
    for material in body.data.materials:
        Graph(material.node_tree).principled["Emission Strength"].default_value = glow
    if pose:
        root.animation_data.action = root.animation_data.nla_tracks[pose[0]].strips[0].action
        root.animation_data.use_nla = False
        bpy.context.scene.frame_set(pose[1])
    return body


def _image(colours: np.ndarray) -> Any:
    height, width = colours.shape[:2]
    image = bpy.data.images.new("painting", width, height, float_buffer=True)
    image.pixels.foreach_set(np.dstack([colours[::-1], np.ones((height, width))])
                             .astype(np.float32).ravel())
    return image

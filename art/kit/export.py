"""Writes the scene as a .glb file for clew-import, and reads such files back."""

import json
import os
from pathlib import Path
from typing import Any, Callable

import bpy
import numpy as np
from io_scene_gltf2.blender.exp import gltf2_blender_gather_primitives_extract as extraction

from kit import mesh, paint

BUILD = Path("build/art")
MAX_MATERIALS = 4

# Blender 3.4's glTF add-on uses an alias that numpy has since dropped.
setattr(np, "bool", bool)


class _CornerReader(extraction.PrimitiveCreator):
    """Mends two faults in how Blender 3.4's exporter reads face corners.

    It looks corner colours up by vertex number, which scrambles them; and it splits a vertex
    whose corners' normals differ only by rounding.
    """

    def get_function(self) -> Callable[[dict[str, Any]], None]:
        read_as_usual = super().get_function()

        def read(attribute: dict[str, Any]) -> None:
            read_as_usual(attribute)
            name, data = attribute["gltf_attribute_name"], self.blender_mesh
            if name == "COLOR_0" and attribute["blender_domain"] == "CORNER":
                values = np.empty((len(data.loops), 4), np.float32)
                data.color_attributes[paint.LAYER].data.foreach_get("color", values.ravel())
            elif name == "NORMAL":
                vertices = self.dots["vertex_index"]
                normals = np.column_stack([self.dots[f"NORMAL{axis}"] for axis in range(3)])
                shared = np.empty((len(data.vertices), 3), np.float32)
                shared[vertices] = normals
                alike = np.abs(shared[vertices] - normals).max(axis=1, keepdims=True) < 0.02
                values = np.where(alike, shared[vertices], normals)
            else:
                return
            for channel, column in enumerate(values.T):
                self.dots[f"{name}{channel}"] = column

        return read


extraction.PrimitiveCreator = _CornerReader


def glb(name: str, budget: int) -> Path:
    """Exports the whole scene, with a clip for each NLA track, unless over `budget` triangles."""
    models = [obj for obj in bpy.context.scene.objects if obj.type == "MESH"]
    triangles = sum(mesh.triangle_count(obj) for obj in models)
    materials = {surface for obj in models for surface in obj.data.materials}
    if triangles > budget:
        raise ValueError(f"{name} has {triangles} triangles; its budget is {budget}")
    if len(materials) > MAX_MATERIALS:
        raise ValueError(f"{name} has {len(materials)} materials; the limit is {MAX_MATERIALS}")
    for obj in models:
        layers = obj.data.color_attributes
        if paint.LAYER not in layers:
            raise ValueError(f"{name}: {obj.name} is not painted")
        layers.render_color_index = layers.find(paint.LAYER)
    path = Path(os.environ.get("CLEW_ART_OUT", BUILD)).resolve() / f"{name}.glb"
    bpy.ops.export_scene.gltf(filepath=str(path), export_colors=True)
    print(f"{name}: {triangles} triangles, {len(materials)} materials, {path.stat().st_size} bytes")
    return path


def round_clips(path: Path) -> None:
    """Rounds the exporter's noise out of a file's clips, which then pack far smaller."""
    whole = bytearray(path.read_bytes())
    length = int.from_bytes(whole[12:16], "little")
    scene = json.loads(whole[20:20 + length])
    for sampler in (sampler for clip in scene["animations"] for sampler in clip["samplers"]):
        view = scene["bufferViews"][scene["accessors"][sampler["output"]]["bufferView"]]
        values = np.frombuffer(whole, "<f4", view["byteLength"] // 4,
                               28 + length + view["byteOffset"])
        values[:] = np.round(values * 4096) / 4096 + 0.0  # adding makes -0 into 0
    path.write_bytes(whole)


def load(name: str) -> list[mesh.Object]:
    """Adds a model that `art/make` has already built to the scene, and returns its objects."""
    path = BUILD / f"{name}.glb"
    if not path.exists():
        raise FileNotFoundError(f"{path} is missing: build its model with art/make first")
    bpy.ops.import_scene.gltf(filepath=str(path))
    return list(bpy.context.selected_objects)

"""Writes the scene as a .glb file for clew-import, and reads such files back."""

import os
from pathlib import Path

import bpy
import numpy as np

from kit import mesh, paint

BUILD = Path("build/art")
MAX_MATERIALS = 4

# Blender 3.4's glTF add-on uses an alias that numpy has since dropped.
setattr(np, "bool", bool)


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


def load(name: str) -> list[mesh.Object]:
    """Adds a model that `art/make` has already built to the scene, and returns its objects."""
    path = BUILD / f"{name}.glb"
    if not path.exists():
        raise FileNotFoundError(f"{path} is missing: build its model with art/make first")
    bpy.ops.import_scene.gltf(filepath=str(path))
    return list(bpy.context.selected_objects)

"""Materials, vertex colours and baked occlusion. Colours are linear RGB, one a face corner."""

import math
from typing import Any, Optional

import bpy
import numpy as np
from mathutils import Vector, noise
from mathutils.bvhtree import BVHTree

from kit import mesh
from kit.mesh import Object

Colour = Any  # three linear numbers
Material = Any  # bpy.types.Material

LAYER = "Col"


def material(name: str, roughness: float = 0.9, metallic: float = 0.0,
             emissive: Colour = (0, 0, 0), double_sided: bool = False,
             texture: Optional[str] = None) -> Material:
    """A material whose albedo is the vertex colour, times the image file `texture` if given.

    Asking again for the same name returns the first material.
    """
    if name in bpy.data.materials:
        return bpy.data.materials[name]
    result = bpy.data.materials.new(name)
    result.use_nodes = True
    result.use_backface_culling = not double_sided
    nodes, links = result.node_tree.nodes, result.node_tree.links
    surface = nodes["Principled BSDF"].inputs
    surface["Base Color"].default_value = (1, 1, 1, 1)
    surface["Roughness"].default_value = roughness
    surface["Metallic"].default_value = metallic
    surface["Emission"].default_value = (*emissive, 1)
    albedo = nodes.new("ShaderNodeVertexColor")
    albedo.layer_name = LAYER
    if texture:
        image = nodes.new("ShaderNodeTexImage")
        image.image = bpy.data.images.load(str(texture))
        product = nodes.new("ShaderNodeMixRGB")
        product.blend_type = "MULTIPLY"
        product.inputs[0].default_value = 1
        links.new(image.outputs[0], product.inputs[1])
        links.new(albedo.outputs[0], product.inputs[2])
        albedo = product
    links.new(albedo.outputs[0], surface["Base Color"])
    return result


def coat(obj: Object, colour: Any, surface: Optional[Material] = None) -> Object:
    """Paints the object and, if `surface` is given, makes that its only material.

    `colour` is one colour, an array with one for each vertex or each corner, or a function of
    the corners' (n, 3) positions and normals that returns such an array.
    """
    data = obj.data
    values = np.asarray(colour(*corners(obj)) if callable(colour) else colour, float)
    if values.ndim == 2 and len(values) == len(data.vertices):
        values = values[_corner_vertices(obj)]
    rgba = np.ones((len(data.loops), 4), np.float32)
    rgba[:, :3] = np.clip(values, 0, 1)
    if LAYER not in data.color_attributes:
        data.color_attributes.new(LAYER, "FLOAT_COLOR", "CORNER")
    data.color_attributes[LAYER].data.foreach_set("color", rgba.ravel())
    if surface:
        data.materials.clear()
        data.materials.append(surface)
    return obj


def colours(obj: Object) -> np.ndarray:
    """The colour of each corner, as an (n, 3) array."""
    rgba = np.empty(len(obj.data.loops) * 4, np.float32)
    obj.data.color_attributes[LAYER].data.foreach_get("color", rgba)
    return rgba.reshape(-1, 4)[:, :3]


def corners(obj: Object) -> tuple[np.ndarray, np.ndarray]:
    """The position and the shading normal of each corner."""
    obj.data.calc_normals_split()
    normals = np.empty(len(obj.data.loops) * 3)
    obj.data.loops.foreach_get("normal", normals)
    return mesh.positions(obj)[_corner_vertices(obj)], normals.reshape(-1, 3)


def mix(first: Colour, second: Colour, amount: Any) -> np.ndarray:
    """Blends two colours, or arrays of them; `amount` is clamped to 0..1."""
    weight = np.clip(amount, 0, 1)[..., None]
    return np.asarray(first) * (1 - weight) + np.asarray(second) * weight


def mottle(points: np.ndarray, size: Any, seed: int = 0) -> np.ndarray:
    """Fractal noise in about -1..1 at each point, with blotches `size` metres across."""
    return np.array([noise.fractal(Vector(p), 1, 2, 3) for p in points / size + 17.3 * seed + 0.37])


def project_uvs(obj: Object, tile: float) -> Object:
    """Maps a repeating texture, `tile` metres wide, along the axis that each face looks down."""
    data = obj.data
    layer = data.uv_layers.active or data.uv_layers.new()
    for face in data.polygons:
        u, v = ((1, 2), (0, 2), (0, 1))[int(np.argmax(np.abs(face.normal)))]
        for corner in face.loop_indices:
            point = data.vertices[data.loops[corner].vertex_index].co
            layer.data[corner].uv = (point[u] / tile, point[v] / tile)
    return obj


def bake_occlusion(obj: Object, reach: float, strength: float = 0.85, ground: bool = False,
                   rays: int = 48, inset: float = 0.0) -> Object:
    """Darkens the colours where the object itself (or the ground, z = 0) lies within `reach`.

    `inset` samples that many metres in from each corner. Use it on flat-shaded blocks, where a
    corner buried in a neighbour would blacken its whole face.
    """
    points, normals = corners(obj)
    if inset > 0:
        centres = np.array([face.center for face in obj.data.polygons for _ in face.vertices])
        gaps = np.linalg.norm(centres - points, axis=1, keepdims=True)
        points = points + (centres - points) * inset / np.maximum(gaps, inset)
    samples, owners = np.unique(np.hstack([points, normals]).round(4), axis=0, return_inverse=True)
    vertices = mesh.positions(obj).tolist()
    faces = [list(face.vertices) for face in obj.data.polygons]
    if ground:
        faces.append(list(range(len(vertices), len(vertices) + 4)))
        vertices += [(-99, -99, 0), (99, -99, 0), (99, 99, 0), (-99, 99, 0)]
    tree = BVHTree.FromPolygons(vertices, faces)
    fan = _hemisphere(rays)
    shade = np.empty(len(samples))
    for index, sample in enumerate(samples):
        normal = Vector(sample[3:])
        origin = Vector(sample[:3]) + normal * reach * 0.01
        frame = normal.to_track_quat("Z", "Y")
        hits = (tree.ray_cast(origin, frame @ ray, reach)[3] for ray in fan)
        shade[index] = sum(1 - (hit / reach) ** 2 for hit in hits if hit is not None) / rays
    return coat(obj, colours(obj) * (1 - strength * shade[owners, None]))


def _hemisphere(count: int) -> list[Any]:
    """Cosine-weighted directions about +Z, spread evenly along a golden-angle spiral."""
    directions = []
    for index in range(count):
        spread, angle = math.sqrt((index + 0.5) / count), index * math.pi * (3 - math.sqrt(5))
        directions.append(Vector((spread * math.cos(angle), spread * math.sin(angle),
                                  math.sqrt(1 - spread ** 2))))
    return directions


def _corner_vertices(obj: Object) -> np.ndarray:
    indices = np.empty(len(obj.data.loops), np.int32)
    obj.data.loops.foreach_get("vertex_index", indices)
    return indices

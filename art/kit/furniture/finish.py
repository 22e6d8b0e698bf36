"""Gives furniture its form in a room's even light: by a painted picture, or one baked from a finer
model. Every piece has one material."""

from typing import Sequence

import bpy
import numpy as np
from mathutils import Vector
from scipy import ndimage

from kit import mesh, paint, picture, relief
from kit.mesh import Object, Points
from kit.noise import Noise, smoothstep

WHITE = (1, 1, 1)
SKYLIGHT = np.array((-0.3, -0.45, 0.84))


def plain(part: Object, colour: paint.Colour = WHITE) -> Object:
    return paint.coat(part, colour, paint.material("plain"))


def mapped(part: Object, uvs: Points) -> Object:
    """Gives each vertex its place in the picture: across, and down from the top, from 0 to 1."""
    layer = part.data.uv_layers.new()
    for corner in part.data.loops:
        across, down = uvs[corner.vertex_index]
        layer.data[corner.index].uv = (across, 1 - down)
    return part


def pictured(model: Object, colour: np.ndarray) -> Object:
    """Makes an sRGB picture the model's only material."""
    path = f"{bpy.app.tempdir}furniture.jpg"
    picture.to_image(colour).save(path, quality=72, optimize=True)
    return paint.coat(model, paint.colours(model), paint.material("pictured", texture=path))


def top_lit(model: Object, skylight: np.ndarray = SKYLIGHT, shadow: float = 0.25) -> Object:
    """Darkens the vertex colours toward `shadow` where they face away from the skylight."""
    facing = smoothstep(-0.6, 0.75, paint.corners(model)[1] @ skylight)
    return paint.coat(model, paint.colours(model) * (shadow + (1 - shadow) * facing[:, None]))


def weathered(colour: np.ndarray, noise: Noise, stain: picture.Colour) -> np.ndarray:
    """Pits and cracks a picture, and tints patches of it."""
    pits = smoothstep(1.6, 2.6, noise.fractal(10, 1.0))
    cracks = smoothstep(1.1, 0, noise.warp(noise.cells(14)[1], 3, 40))
    cracks *= smoothstep(0.1, 0.9, noise.fractal(120))
    tone = 1 + 0.035 * noise.fractal(60, 1.1) - 0.22 * pits - 0.45 * cracks
    patches = smoothstep(-0.2, 2.2, noise.fractal(130, 1.4))
    return picture.mix(colour, colour * stain, patches) * tone[..., None]


def baked(coarse: Sequence[Object], fine: Sequence[Object], pixels: int, stain: picture.Colour,
          gap: float = 0.05) -> Object:
    """The coarse parts, wearing a picture of the painted fine ones as they look against a wall.

    The two surfaces must lie within `gap` metres of each other.
    """
    model, original = plain(mesh.join(coarse)), mesh.join(fine)
    relief.cull(model, lambda face: all(corner.co.y > -0.005 for corner in face.verts))
    _unwrap(model)
    light = _photograph(model, original, 2 * pixels, gap)
    # Spreading each patch over the blank around it keeps seams from showing at a distance.
    nearest = ndimage.distance_transform_edt(light.max(axis=2) == 0, return_distances=False,
                                             return_indices=True)
    colour = picture.shrink(light[nearest[0], nearest[1]]) ** (1 / 2.2)
    for helper in set(bpy.context.scene.objects) - {model}:
        mesh.remove(helper)
    return pictured(model, weathered(colour, Noise(pixels, pixels, seed=21), stain))


def _unwrap(model: Object) -> None:
    mesh.select(model)
    bpy.ops.object.mode_set(mode="EDIT")
    bpy.ops.mesh.select_all(action="SELECT")
    bpy.ops.uv.smart_project(angle_limit=1.15, island_margin=0.008)
    bpy.ops.object.mode_set(mode="OBJECT")


def _photograph(model: Object, original: Object, pixels: int, gap: float) -> np.ndarray:
    """Linear light, laid out by the model's UVs; black where there is no surface."""
    scene = bpy.context.scene
    scene.render.engine = "CYCLES"
    scene.cycles.samples, scene.cycles.max_bounces, scene.cycles.use_denoising = 8, 0, False
    scene.world = bpy.data.worlds.new("room")
    scene.world.color = (0.72, 0.72, 0.72)
    # Overexposed, since the rooms are dim and the furniture must stand out from their walls.
    sun = mesh.link("sun", bpy.data.lights.new("sun", "SUN"))
    sun.data.energy, sun.data.angle = 5.2, 0.6
    sun.rotation_euler = Vector(SKYLIGHT).to_track_quat("Z", "Y").to_euler()
    mesh.block((9, 0.1, 9), (0, 0.06, 0))
    model.visible_shadow = model.visible_diffuse = False
    film = bpy.data.images.new("film", pixels, pixels, float_buffer=True)
    nodes = model.data.materials[0].node_tree.nodes
    nodes.active = nodes.new("ShaderNodeTexImage")
    nodes.active.image = film
    mesh.select(model, original)
    bpy.ops.object.bake(type="DIFFUSE", pass_filter={"DIRECT", "COLOR"}, margin=0,
                        use_selected_to_active=True, cage_extrusion=gap, max_ray_distance=3 * gap)
    return np.array(film.pixels[:]).reshape(pixels, pixels, 4)[::-1, :, :3]

"""Builds meshes in Blender. Every builder returns an object linked to the scene, at the origin."""

import math
from typing import Any, Optional, Sequence

import bmesh
import bpy
import numpy as np
from mathutils import Euler, Matrix, Vector

Object = Any  # bpy.types.Object; Blender ships no type stubs
Point = Any  # three numbers: a tuple, a Vector or a numpy row
Points = Any  # a sequence of points, or an (n, 3) array


def empty_scene() -> None:
    """Removes everything, so that a script may build several models in turn."""
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.context.scene.render.fps = 30


def link(name: str, data: Any) -> Object:
    """Puts a mesh, light, camera or armature into the scene."""
    obj = bpy.data.objects.new(name, data)
    bpy.context.scene.collection.objects.link(obj)
    return obj


def remove(obj: Object) -> None:
    bpy.data.objects.remove(obj)


def select(*objects: Object) -> None:
    """Selects only these objects, the first being the active one."""
    bpy.context.view_layer.update()
    for obj in bpy.context.scene.objects:
        obj.select_set(obj in objects)
    bpy.context.view_layer.objects.active = objects[0]


def from_arrays(vertices: Points, faces: Any, name: str = "part") -> Object:
    """A flat-shaded mesh. Faces list their vertices anticlockwise, seen from outside."""
    data = bpy.data.meshes.new(name)
    data.from_pydata([tuple(v) for v in vertices], [], [[int(i) for i in f] for f in faces])
    return link(name, data)


def loft(rings: Sequence[Points], caps: bool = True, closed: bool = True) -> Object:
    """Skins rings of equal length, each anticlockwise seen from the next; vertices keep that order.

    With `closed` off the rings are open rows, and the result is a sheet.
    """
    count = len(rings[0])
    faces = []
    for start in range(0, (len(rings) - 1) * count, count):
        for side in range(count if closed else count - 1):
            here, after = start + side, start + (side + 1) % count
            faces.append([here, after, after + count, here + count])
    if caps and closed:
        faces.append(list(reversed(range(count))))
        faces.append(list(range((len(rings) - 1) * count, len(rings) * count)))
    return from_arrays([point for ring in rings for point in ring], faces)


def tube(path: Points, radii: Any, sides: int = 8, caps: bool = True) -> Object:
    """A smooth tube along `path`, with one radius or one for each point."""
    points = [Vector(point) for point in path]
    angles = np.linspace(0, math.tau, sides, endpoint=False)
    across = (points[1] - points[0]).orthogonal()
    rings = []
    for index, radius in enumerate(np.broadcast_to(radii, len(points)).tolist()):
        along = (points[min(index + 1, len(points) - 1)] - points[max(index - 1, 0)]).normalized()
        # Carrying the last ring's frame forward keeps the tube from twisting.
        across = (across - along * across.dot(along)).normalized()
        up = along.cross(across)
        rings.append([points[index] + (across * math.cos(a) + up * math.sin(a)) * radius
                      for a in angles])
    return smooth(loft(rings, caps), 70)


def lathe(profile: Sequence[tuple[float, float]], sides: int = 16, caps: bool = True) -> Object:
    """Turns (radius, z) pairs, listed from the bottom up, about Z. A radius of 0 makes a point."""
    angles = np.linspace(0, math.tau, sides, endpoint=False)
    rings = [[(r * math.cos(a), r * math.sin(a), z) for a in angles] for r, z in profile]
    return smooth(weld(loft(rings, caps)), 50)


def block(size: Point, at: Point = (0, 0, 0), bevel: float = 0.0, segments: int = 1) -> Object:
    """A flat-shaded box centred on `at`: 12 triangles plain, 44 with a bevel of one segment."""
    obj = from_arrays([], [])
    shape = bmesh.new()
    bmesh.ops.create_cube(shape, size=1, matrix=Matrix.LocRotScale(Vector(at), None, Vector(size)))
    if bevel > 0:
        bmesh.ops.bevel(shape, geom=shape.edges[:], offset=bevel, segments=segments,
                        profile=0.5, affect="EDGES")
    shape.to_mesh(obj.data)
    return obj


def ellipsoid(radii: Point, at: Point = (0, 0, 0), detail: int = 2) -> Object:
    """A smooth ellipsoid of 20, 80, 320, ... triangles at `detail` 1, 2, 3, ..."""
    obj = from_arrays([], [])
    shape = bmesh.new()
    bmesh.ops.create_icosphere(shape, subdivisions=detail, radius=1)
    shape.to_mesh(obj.data)
    return smooth(place(obj, at, scale=radii))


def place(obj: Object, at: Point = (0, 0, 0), turn: Point = (0, 0, 0), scale: Any = 1.0) -> Object:
    """Scales, turns (XYZ degrees), then moves the vertices. A negative scale mirrors safely."""
    matrix = Matrix.LocRotScale(Vector(at), Euler([math.radians(angle) for angle in turn]),
                                Vector(np.broadcast_to(scale, 3).tolist()))
    obj.data.transform(matrix)
    if matrix.is_negative:
        obj.data.flip_normals()
    return obj


def copy(obj: Object) -> Object:
    """An independent duplicate, with its colours, materials and weights."""
    return link(obj.name, obj.data.copy())


def positions(obj: Object) -> np.ndarray:
    """The vertices, as an (n, 3) array."""
    values = np.empty(len(obj.data.vertices) * 3)
    obj.data.vertices.foreach_get("co", values)
    return values.reshape(-1, 3)


def set_positions(obj: Object, points: Points) -> Object:
    obj.data.vertices.foreach_set("co", np.asarray(points, float).ravel())
    obj.data.update()
    return obj


def smooth(obj: Object, crease: float = 180) -> Object:
    """Shades smoothly, except across edges that bend by more than `crease` degrees."""
    shape = bmesh.new()
    shape.from_mesh(obj.data)
    for face in shape.faces:
        face.smooth = True
    for edge in shape.edges:
        edge.smooth = edge.calc_face_angle(0) <= math.radians(crease)
    shape.to_mesh(obj.data)
    _respect_creases(obj)
    return obj


def flat(obj: Object) -> Object:
    """Shades each face by its own normal."""
    obj.data.polygons.foreach_set("use_smooth", [False] * len(obj.data.polygons))
    return obj


def set_normals(obj: Object, normals: Points) -> Object:
    """Overrides the shading normals, one a vertex. Do this last."""
    smooth(obj).data.normals_split_custom_set_from_vertices(
        [Vector(normal).normalized() for normal in normals])
    return obj


def weld(obj: Object, distance: float = 1e-5) -> Object:
    """Merges vertices that lie within `distance` of each other."""
    shape = bmesh.new()
    shape.from_mesh(obj.data)
    bmesh.ops.remove_doubles(shape, verts=shape.verts[:], dist=distance)
    shape.to_mesh(obj.data)
    return obj


def join(parts: Sequence[Object], name: Optional[str] = None) -> Object:
    """Merges the parts into the first. Paint them beforehand: an unpainted part comes out black."""
    select(*parts)
    if len(parts) > 1:
        bpy.ops.object.join()
    parts[0].name = name or parts[0].name
    _respect_creases(parts[0])
    return parts[0]


def modify(obj: Object, kind: str, **settings: Any) -> Object:
    """Applies a modifier at once: `modify(obj, "SUBSURF", levels=2)`."""
    modifier = obj.modifiers.new(kind, kind)
    for setting, value in settings.items():
        setattr(modifier, setting, value)
    select(obj)
    bpy.ops.object.modifier_apply(modifier=modifier.name)
    return obj


def decimate(obj: Object, triangles: int, symmetric: bool = False) -> Object:
    """Collapses edges until about `triangles` remain; `symmetric` keeps X mirrored."""
    return modify(obj, "DECIMATE", ratio=min(1, triangles / triangle_count(obj)),
                  use_symmetry=symmetric, use_collapse_triangulate=True)


def triangle_count(obj: Object) -> int:
    return len(obj.data.loops) - 2 * len(obj.data.polygons)


def _respect_creases(obj: Object) -> None:
    # Blender ignores edges marked sharp unless automatic smoothing is on.
    obj.data.use_auto_smooth = True
    obj.data.auto_smooth_angle = math.pi

"""The crag that holds the treasure's cave, and its solids. The treasure stands at the origin."""

import math

import bmesh
import numpy as np
from mathutils import Vector, noise

from kit import crag, export, mesh, paint, surfaces
from kit.solids import Solids

BUDGET = 2200
WALLS = 38  # boxes that trace the rock's outline
WAIST = 1.0  # the height at which they trace it

# Upright slabs: x, y, half width, half depth, height.
CRAGS = ((-1.8, 3.6, 3.6, 3.8, 11.2), (2.6, 4.4, 3.3, 3.8, 9.6), (-4.6, 0.9, 2.2, 2.5, 8.4),
         (4.6, 0.8, 2.2, 2.4, 7.2), (-7.2, 3.2, 2.4, 3.2, 6.6), (7.2, 3.6, 2.3, 3.2, 5.6),
         (-9.3, 5.0, 1.7, 2.5, 4.0), (9.4, 4.6, 1.6, 2.2, 3.5), (-4.6, 7.4, 3.2, 3.2, 8.6),
         (0.4, 8.8, 3.6, 3.0, 7.4), (5.2, 8.0, 3.0, 2.8, 6.0), (-6.6, 0.2, 1.4, 1.5, 3.9),
         (6.6, 0.4, 1.4, 1.5, 3.2), (0.2, 0.7, 4.2, 2.3, 8.0))
# Half of the mouth's outline, from the floor to the apex, and its scale at each depth.
ARCH = ((2.9, -3), (2.95, 1.0), (2.75, 2.7), (2.0, 4.2), (0.9, 5.1))
APEX = (-0.3, 5.6)
TUNNEL = ((-5, 1.5), (-1.7, 1.04), (-0.6, 1), (1.5, 0.98), (3.5, 0.8), (5, 0.5))
# Boxes within the rock that stop shots above the traced walls: size, centre.
CORES = (((8.4, 7.4, 2.0), (0, 2.6, 6.1)), ((4.4, 4.6, 3), (-1.8, 3.6, 8.4)),
         ((4, 4.6, 2), (2.6, 4.4, 7.6)), ((3, 9, 8.4), (-4.7, 4.2, 2.2)),
         ((3, 9, 7.2), (4.7, 4.4, 1.6)), ((6.6, 5, 8), (0, 8, 2)),
         ((3, 4.4, 7.2), (-7.3, 3.6, 1.6)), ((3, 4.4, 6.4), (7.3, 3.8, 1.2)))


def upright(x: float, y: float, half_x: float, half_y: float, height: float,
            rng: np.random.Generator) -> mesh.Object:
    """A steep-sided slab whose top slopes the way the strata dip."""
    points = []
    angles = (np.arange(7) + rng.uniform(-0.25, 0.25, 7) + rng.random()) * math.tau / 7
    for z, girth in ((-2, 1.12), (height * 0.45, 1.05), (height * 0.8, 0.92), (height * 0.95, 0.5)):
        for angle in angles:
            out = np.array([math.cos(angle), math.sin(angle)]) * girth * rng.uniform(0.93, 1.07)
            dip = -0.16 * out[0] + rng.uniform(-0.04, 0.04)
            points.append((x + out[0] * half_x - 0.05 * z, y + out[1] * half_y,
                           z + max(z, 0) * dip))
    return crag.hull(points)


def outcrop() -> mesh.Object:
    rng = np.random.default_rng(5)
    rock = mesh.join([upright(*slab, rng) for slab in CRAGS], "cave")
    mesh.modify(rock, "REMESH", voxel_size=0.2)
    section = [*ARCH, APEX, *((-x, z) for x, z in reversed(ARCH))]
    hollow = mesh.loft([[(x * scale, y, z * scale if z > 0 else z) for x, z in section]
                        for y, scale in reversed(TUNNEL)])
    mesh.modify(rock, "BOOLEAN", object=hollow, solver="FAST")
    mesh.remove(hollow)
    mesh.modify(rock, "REMESH", voxel_size=0.16)
    points = mesh.positions(rock)
    normals = np.array([vertex.normal for vertex in rock.data.vertices])
    # Each cell of a tilted lattice stands proud or sinks as one block, leaving ledges and joints.
    lattice = np.column_stack([points[:, 0] / 2.4, points[:, 1] / 2.4,
                               (points[:, 2] + 0.4 * points[:, 0]) / 1.5])
    blocks = np.array([noise.cell(noise.voronoi(Vector(p))[1][0] * 7) for p in lattice])
    calm = np.clip(np.hypot(points[:, 0], points[:, 1]) / 2 + points[:, 2] / 4 - 1.5, 0.3, 1)
    mesh.set_positions(rock, points + normals * (0.27 * blocks * calm)[:, None])
    mesh.modify(rock, "SMOOTH", iterations=2)
    return mesh.smooth(mesh.decimate(rock, BUDGET - 100), 22)


def fangs() -> list[mesh.Object]:
    """Spikes of rock that hang in the mouth, well above head height."""
    return [mesh.place(mesh.flat(mesh.lathe([(0, -length), (0.17, -length * 0.4), (0.42, 0.7)],
                                            sides=4, caps=False)), (x, -0.8, z), (0, 0, x * 40))
            for x, z, length in ((-1.9, 4.3, 0.9), (-1.1, 4.9, 0.7), (0.7, 5.1, 0.6),
                                 (1.45, 4.6, 1.0))]


def floor() -> mesh.Object:
    """A skin of dark earth just above the ground, so that the floor fades out like the walls."""
    return mesh.loft([[(x, y, z) for x in np.linspace(-3.4, 3.4, 5)]
                      for y, z in ((-1.4, -0.06), (-0.4, 0.03), (1.2, 0.04), (3, 0.04),
                                   (5.5, 0.04))], closed=False)


def shade(points: np.ndarray, normals: np.ndarray) -> np.ndarray:
    inside = (np.abs(points[:, 0]) < 3.6) & (points[:, 2] < 6) & (points[:, 1] < 6)
    depth = np.where(inside, np.clip((points[:, 1] + 1.2) / 5, 0, 1), 0)
    return crag.weathered(points, normals, 2.2) * ((1 - depth) ** 2)[:, None]


def footprint(rock: mesh.Object) -> np.ndarray:
    """The rock's outline at waist height, anticlockwise, cut down to its most telling corners."""
    shape = bmesh.new()
    shape.from_mesh(rock.data)
    cut = bmesh.ops.bisect_plane(shape, geom=shape.faces[:] + shape.edges[:] + shape.verts[:],
                                 plane_co=(0, 0, WAIST), plane_no=(0, 0, 1))["geom_cut"]
    edges = {edge for edge in cut if isinstance(edge, bmesh.types.BMEdge)}
    vertex = min((edge.verts[0] for edge in edges), key=lambda corner: corner.co.x)
    trail = []
    while onward := [edge for edge in vertex.link_edges if edge in edges]:
        edges.remove(onward[0])
        vertex = onward[0].other_vert(vertex)
        trail.append(vertex.co.xy)
    corners = np.array(trail)
    while len(corners) > WALLS:
        areas = np.cross(np.roll(corners, 1, 0) - corners, np.roll(corners, -1, 0) - corners)
        corners = np.delete(corners, np.abs(areas).argmin(), 0)
    return corners if np.cross(corners, np.roll(corners, -1, 0)).sum() > 0 else corners[::-1]


def write_solids(rock: mesh.Object) -> None:
    solids = Solids("cave")
    solids.heading("The foot of the rock, traced all round and through the hollow")
    corners = footprint(rock)
    for start, end in zip(corners, np.roll(corners, -1, 0)):
        solids.wall(start, end, 0.8, -2, 3.4)
    solids.heading("Its bulk")
    for size, centre in CORES:
        solids.box(size, centre)
    solids.write()


def main() -> None:
    mesh.empty_scene()
    rock = outcrop()
    write_solids(rock)
    whole = paint.coat(mesh.join([rock, *fangs(), floor()]), shade, surfaces.granite(512))
    paint.bake_occlusion(paint.project_uvs(whole, 6), reach=3, strength=0.8, inset=0.1)
    export.glb("cave", BUDGET)


main()

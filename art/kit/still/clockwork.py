"""The rooster off its plinth, and the wheels and springs that it is made of."""

import bmesh
import numpy as np
from mathutils import Vector

from kit import mesh, relief
from kit.still.stage import model

PLINTH = 0.95  # in the treasure's own axes, just above the stone


def rooster(feet: Vector, yaw: float, scale: float) -> None:
    """The treasure, torn from its plinth."""
    bird = model("treasure", feet - Vector((0, 0, PLINTH * scale)), yaw, scale, glow=3.5)
    keep(bird, mesh.positions(bird)[:, 2] >= PLINTH)


def keep(obj: mesh.Object, wanted: np.ndarray) -> mesh.Object:
    """Deletes every vertex but those that are `wanted`."""
    shape = bmesh.new()
    shape.from_mesh(obj.data)
    bmesh.ops.delete(shape, geom=[vertex for vertex in shape.verts if not wanted[vertex.index]])
    shape.to_mesh(obj.data)
    return obj


def gear(radius: float) -> mesh.Object:
    teeth = round(7 + 45 * radius)
    cogs = relief.circle([radius, radius, 0.82 * radius, 0.82 * radius], 4 * teeth)
    rings = [np.column_stack([outline, np.full(len(cogs), z * radius)]) for outline, z in (
        (relief.circle(0.6 * radius, len(cogs)), -0.06), (cogs, -0.06), (cogs, 0.06),
        (relief.circle(0.6 * radius, len(cogs)), 0.06))]
    spokes = [mesh.place(mesh.block(np.array([1.3, 0.14, 0.08]) * radius), turn=(0, 0, degrees))
              for degrees in (0, 60, 120)]
    return mesh.join([mesh.loft([*rings, rings[0]], caps=False), *spokes])


def spring(radius: float) -> mesh.Object:
    t = np.linspace(0.1, 1, 70)
    coil = np.column_stack([np.cos(20 * t) * t, np.sin(20 * t) * t, t])
    return mesh.tube(coil * radius, 0.01, 4)

"""What grows in a cave: crystals, columns, stalactites and stalagmites."""

import math

import numpy as np

from kit import mesh, paint
from kit.mesh import Object

# Each prism of a cluster: its length, radius, lean and bearing in degrees, and number of sides.
PRISMS = ((1.74, 0.21, 7, 40, 6), (1.25, 0.16, 27, 190, 5), (1.05, 0.15, 33, 320, 5),
          (0.85, 0.14, 38, 95, 4), (0.7, 0.12, 46, 255, 4), (0.55, 0.1, 62, 15, 4),
          (0.5, 0.1, 64, 145, 4), (0.42, 0.08, 70, 290, 4))
# A column's radius at each height. It is 1 from a man's waist to above his head.
COLUMN = ((0, 1.9), (0.4, 1.3), (1.0, 1.03), (2.1, 0.99), (3.3, 0.97), (3.75, 0.8), (5.4, 0.64),
          (6.3, 0.72), (6.65, 0.94), (7.9, 1.06), (8.4, 1.38), (9.3, 1.7), (10, 2.6))
# Each spike of a group: x, y, length, radius and number of sides.
SPIKES = ((0, 0, 2.0, 0.36, 5), (0.42, 0.14, 1.25, 0.27, 4), (-0.33, 0.26, 0.9, 0.24, 4),
          (-0.12, -0.38, 1.45, 0.25, 4))
WET = (0.2, 0.19, 0.18)
CALCITE = (0.46, 0.43, 0.38)


def crystal() -> Object:
    """Prisms that splay from a point just under the ground, white at their tips."""
    random, prisms = np.random.default_rng(1), []
    for length, radius, lean, bearing, sides in PRISMS:
        prism = mesh.lathe(((0.85 * radius, 0), (radius, length - 1.7 * radius), (0, length)),
                           sides, caps=False)
        points = mesh.positions(prism)
        points[:, 2] += 0.35 * points[:, 0] * (points[:, 2] > 0)
        mesh.place(mesh.set_positions(prism, points), turn=(0, 0, random.uniform(0, 360)))
        prisms.append(mesh.place(mesh.place(prism, (lean / 300, 0, -0.12), (0, lean, 0)),
                                 turn=(0, 0, bearing)))
    cluster = mesh.flat(mesh.join(prisms, "crystal"))
    # Facets differ in tone, so that they still show when the game lights them evenly.
    facets = np.concatenate([np.full(len(face.vertices), random.uniform(0.6, 1)
                                     if len(face.vertices) == 4 else random.uniform(0.85, 1))
                             for face in cluster.data.polygons])
    rise = np.interp(paint.corners(cluster)[0][:, 2], (-0.1, 0.35, 1), (0.12, 0.72, 1))
    return paint.coat(cluster, np.outer(rise * facets, (0.97, 0.99, 1)),
                      paint.material("crystal", roughness=0.3))


def column(sides: int = 12, between: int = 1, seed: int = 0) -> Object:
    """A fluted column, open at both ends, with `between` rings for each step of its outline."""
    angles = np.linspace(0, math.tau, sides, endpoint=False)
    steps = np.linspace(0, len(COLUMN) - 1, (len(COLUMN) - 1) * between + 1)
    heights, radii = (np.interp(steps, range(len(COLUMN)), part) for part in zip(*COLUMN))
    rings = []
    for z, radius in zip(heights, radii):
        ring = np.column_stack([np.cos(angles), np.sin(angles), np.full(sides, z)])
        flutes = paint.mottle(ring, np.array([0.4, 0.4, 4.5]), seed)
        free = np.interp(z, (2.1, 4), (0.4, 1))  # where Mark can touch it, it stays nearly round
        ring[:, :2] *= radius * (1 + 0.3 * free * (flutes - flutes.mean()))[:, None]
        ring[:, 0] += 0.16 * math.sin(max(z - 2.1, 0) * 0.8)
        ring[:, 2] += 0.5 * math.sin(math.pi * z / 10) * paint.mottle(ring, 0.9, seed + 1)
        rings.append(ring)
    return mesh.smooth(mesh.loft(rings, caps=False), 34)


def stalactites() -> Object:
    """Spikes that hang from the origin, rooted a little above it for a roof that slopes."""
    spikes = [mesh.place(mesh.lathe(((0, -length), (0.3 * radius, -0.58 * length),
                                     (0.62 * radius, -0.2 * length), (1.4 * radius, 0.15))
                                    if sides > 4 else
                                    ((0, -length), (0.5 * radius, -0.35 * length),
                                     (1.3 * radius, 0.15)), sides, caps=False),
                         (x, y, 0), (0, 0, 100 * length))
              for x, y, length, radius, sides in SPIKES]
    return mesh.smooth(mesh.join(spikes, "stalactite"), 100)


def stalagmites() -> Object:
    """Blunt spikes that stand on the origin, rooted well below it for a floor that slopes."""
    spikes = [mesh.place(mesh.lathe(((1.9 * radius, -0.5), (0.7 * radius, 0.3 * length),
                                     (0.3 * radius, 0.85 * length), (0, 0.95 * length))
                                    if sides > 4 else
                                    ((1.7 * radius, -0.4), (0.55 * radius, 0.35 * length),
                                     (0, 0.8 * length)), sides, caps=False),
                         (1.3 * x, 1.3 * y, 0), (0, 0, 100 * length))
              for x, y, length, radius, sides in SPIKES]
    return mesh.smooth(mesh.join(spikes, "stalagmite"), 100)


def streaked(points: np.ndarray, normals: np.ndarray) -> np.ndarray:
    """Grey stone with pale runs of calcite, darker where it overhangs."""
    runs = paint.mottle(points, np.array([0.35, 0.35, 3]), 2)
    return paint.mix(WET, CALCITE, 0.55 + 0.9 * runs + 0.35 * normals[:, 2])

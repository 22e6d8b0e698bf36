"""The island's healing herb, whose flowers glow with the colours of the temple's healing moss."""

import math

import numpy as np

from kit import export, mesh, paint, relief
from kit.mesh import Object

DARK, LEAF = (0.03, 0.06, 0.04), (0.16, 0.3, 0.17)
# Each flower is (degrees round the plant, reach, height, radius).
FLOWERS = ((20, 0.04, 0.52, 0.095), (90, 0.19, 0.41, 0.085), (185, 0.17, 0.45, 0.08),
           (260, 0.21, 0.33, 0.085), (340, 0.22, 0.36, 0.075))


def green(part: Object, colours: list[paint.Colour]) -> Object:
    return paint.coat(part, np.array(colours), paint.material(
        "leaf", emissive=(0.008, 0.012, 0.008), double_sided=True))


def leaf(length: float, rise: float) -> Object:
    """Folded along its rib, and arching out along +X."""
    blade = mesh.from_arrays(
        [(0, 0, -0.03), (0.5 * length, -0.06, rise), (length, 0, 0.75 * rise),
         (0.5 * length, 0.06, rise), (0.55 * length, 0, 0.88 * rise)],
        [(0, 1, 4), (1, 2, 4), (2, 3, 4), (3, 0, 4)])
    return green(mesh.smooth(blade), [DARK, LEAF, LEAF, LEAF, DARK])


def flower(reach: float, height: float, radius: float) -> Object:
    """A cup of five petals round a bright heart, on a stalk that leans along +X."""
    rim = relief.circle(np.array((0.62, 1, 1)) * radius, 15)
    rises = np.tile((0.5, 0.75, 0.75), 5) * radius
    cup = mesh.from_arrays([*np.column_stack([rim, rises]), (0, 0, 0)],
                           [(i, (i + 1) % 15, 15) for i in range(15)])
    petal = [(0.1, 0.01, 0.05), (0.9, 0.7, 0.7), (0.9, 0.7, 0.7)]
    paint.coat(cup, np.array([*petal * 5, (0, 0, 0)]),
               paint.material("petal", emissive=(0.8, 0.11, 0.27), double_sided=True))
    heart = paint.coat(mesh.lathe([(0.3 * radius, 0.25 * radius), (0, radius)], 3, caps=False),
                       (0.6, 0.4, 0.4), paint.material("heart", emissive=(1.0, 0.55, 0.62)))
    bloom = mesh.place(mesh.join([cup, heart]), (reach, 0, height), (0, 190 * reach, 0))
    # Two crossed blades make a stalk that shows from every side.
    stalk = mesh.from_arrays([(-0.014, 0, -0.03), (0.014, 0, -0.03), (0, -0.014, -0.03),
                              (0, 0.014, -0.03), (reach * 1.04, 0, height * 1.04)],
                             [(0, 1, 4), (2, 3, 4)])
    return mesh.join([green(stalk, [DARK] * 4 + [LEAF]), bloom])


def main() -> None:
    mesh.empty_scene()
    leaves = [mesh.place(leaf(0.3 + 0.07 * math.sin(index), 0.1 + 0.014 * index),
                         turn=(0, 0, 137.5 * index)) for index in range(12)]
    mesh.join(leaves + [mesh.place(flower(*shape), turn=(0, 0, degrees))
                        for degrees, *shape in FLOWERS])
    export.glb("herb", budget=150)


main()

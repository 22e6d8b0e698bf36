"""Mark, grown old, sits in his garden at evening, with room on the bench beside him."""

import numpy as np
from mathutils import Vector

from kit import mesh, paint
from kit.still import figures, props
from kit.still.land import Land
from kit.still.mainland import cottage, tree
from kit.still.sky import Palette, Sky
from kit.still.stage import Mist, Stage, put

SUMMER: Palette = {0: (1.3, 1.1, 0.62), 0.12: (1.0, 0.72, 0.3), 0.28: (0.55, 0.42, 0.22),
                   0.5: (0.17, 0.22, 0.2), 0.85: (0.04, 0.08, 0.1)}
PETALS = ((0.9, 0.1, 0.12), (0.95, 0.4, 0.45), (0.95, 0.8, 0.6), (0.5, 0.2, 0.75))

rng = np.random.default_rng(3)


def bench(at: Vector) -> None:
    """Seen from behind."""
    parts = [mesh.block((1.6, 0.42, 0.05), (0, 0, 0.44))]
    parts += [mesh.block((1.7, 0.03, 0.07), (0, -0.23, z)) for z in (0.62, 0.8)]
    parts += [mesh.block((0.06, 0.06, height + 0.2), (x, y, height / 2 - 0.1))
              for x in (-0.74, 0.74) for y, height in ((-0.2, 0.88), (0.18, 0.44))]
    put(paint.coat(mesh.join(parts), (0.05, 0.035, 0.025), paint.material("bench")), at)


def hollyhock(colour: paint.Colour) -> mesh.Object:
    """A metre tall: leaves below, then flowers that the sun shines through, then buds."""
    green, petal = paint.material("stalk"), paint.material(f"petal {colour}",
                                                           emissive=np.multiply(colour, 0.16))
    t = np.linspace(0, 1, 30)
    stalk = np.column_stack([0.1 * t * t, 0 * t, t])
    parts = [paint.coat(mesh.tube(stalk, 0.007 - 0.004 * t, 4), (0.03, 0.06, 0.015), green)]
    for along, point in zip(t, stalk):
        flower = 0.45 < along < 0.9
        size = 0.085 * (1.08 - along)
        cup = mesh.lathe([(0, 0), (size * 0.6, size * 0.15), (size, size * 0.5)], 7, caps=False)
        mesh.place(mesh.place(cup, (0, 0, size * 0.7), scale=(1, 1 if flower else 0.55, 1)),
                   point, (rng.uniform(50, 100), 0, rng.uniform(0, 360)))
        parts.append(paint.coat(cup, colour, petal) if flower
                     else paint.coat(cup, (0.04, 0.09, 0.02), green))
    plant = mesh.join(parts)
    plant.hide_render = True
    return plant


sky = Sky(bright=(0.5, 0.47), horizon=0.66, palette=SUMMER, seed=10, squash=1.4)
sky.disc((0.52, 0.5), 0.022, (3, 2.4, 1.2))
stage = Stage(sky, Mist(start=11, density=0.012, pooled=0.012, depth=4), eye=0.8, lens=1.1)
stage.ambient = (0.13, 0.17, 0.11)
land = Land(stage, [(0.42, 8.5, 7, 3.5, 0.8), (0.86, 36, 14, 9, 3.4), (0.2, 120, 50, 25, 6),
                    (0.75, 200, 70, 30, 9)], seed=6)
seat = land.at(0.44, 8)
bench(seat)
put(figures.mark(figures.SEATED, armed=False), seat + Vector((-0.36, 0, 0.42)), yaw=-14)
tree(land.at(0.14, 9.6), seed=12, colour=(0.9, 0.4, 0.4), fullness=22, spread=0.13)
cottage(land.at(0.82, 35, 0.1))
props.smoke(stage, land.at(0.835, 34, 4.8), 2.5, (0.08, 0.07, 0.06))

plants = [hollyhock(colour) for colour in PETALS]
for count, across, distances, height in ((34, (0.63, 1.02), (6.3, 10), 0.95),
                                         (26, (-0.02, 0.27), (6, 9), 0.9),
                                         (24, (0.25, 0.65), (8.6, 10), 0.4)):
    for _ in range(count):
        put(mesh.link("plant", plants[rng.integers(len(plants))].data),
            land.at(rng.uniform(*across), rng.uniform(*distances)), rng.uniform(0, 360),
            height * rng.uniform(0.6, 1.15))
props.motes(stage, seat + Vector((0.6, 0, 1.1)), (1.6, 0.5, 0.5), 60, 0.005, (1, 0.8, 0.4))
land.grass(4000, (3, 10), tall=0.2)
stage.sun((0.02, 1, 0.2), 4, (1, 0.7, 0.35))
stage.render("leave_2", samples=20, kilobytes=80, percent=75)

"""The rooster's head lies among its stopped wheels, as two men go down toward the sea."""

import numpy as np
from mathutils import Vector

from kit import mesh, paint
from kit.still import figures, props
from kit.still.clockwork import gear, keep, spring
from kit.still.land import Land, sea
from kit.still.nodes import Graph
from kit.still.sky import Palette, Sky
from kit.still.stage import Mist, Stage, model, put

CLEAR: Palette = {0: (1.25, 1.12, 0.8), 0.12: (0.85, 0.76, 0.58), 0.3: (0.3, 0.42, 0.52),
                  0.75: (0.04, 0.1, 0.2)}
NECK = np.array([0, -0.15, 1.6])  # in the treasure's own axes

rng = np.random.default_rng(5)


def head(at: Vector) -> None:
    """Broken off and fallen on its back, with the light gone from its eye."""
    bird = model("treasure", at, yaw=90, scale=1.5, glow=0)
    points = mesh.positions(bird) - NECK
    keep(bird, (points[:, 2] > -0.07) & (points[:, 1] < 0.135))
    for material in bird.data.materials:
        Graph(material.node_tree).principled["Roughness"].default_value = 0.8
    mesh.place(mesh.place(bird, -NECK), turn=(-82, 0, 0))


def strew(part: mesh.Object, at: Vector, tilt: mesh.Point) -> None:
    paint.coat(mesh.place(part, at, tilt), np.multiply((0.8, 0.48, 0.13), rng.uniform(0.6, 1)),
               paint.material("brass", 0.4, 0.6))


stage = Stage(Sky(bright=(0.68, 0.38), horizon=0.53, palette=CLEAR, seed=13, squash=1.4),
              Mist(start=25, density=0.003, pooled=0.002), eye=3.0, lens=1.1)
stage.ambient = (0.07, 0.07, 0.08)
land = Land(stage, [(0.2, 3.7, 2.5, 2.6, 3.85), (0.55, 17, 6.2, 5, 3.6), (0.02, 60, 16, 20, 6)],
            level=-1, seed=7)
sea(stage)
head(land.at(0.34, 3.2, 0.17))
for u, distance, radius, lean in ((0.08, 3.9, 0.3, 78), (0.45, 3.7, 0.17, 70),
                                  (0.5, 3.2, 0.08, 60), (0.18, 2.8, 0.1, 40),
                                  (0.36, 2.8, 0.09, 35)):
    strew(gear(radius), land.at(u, distance, radius * 0.6), (lean, 0, rng.uniform(-25, 25)))
for _ in range(16):
    strew(gear(rng.uniform(0.025, 0.06)), land.at(rng.uniform(0.05, 0.5), rng.uniform(2.3, 3.3),
                                                  0.03), rng.normal((35, 0, 0), 20))
strew(spring(0.11), land.at(0.43, 2.9, 0.09), (80, 0, 30))
props.smoke(stage, land.at(0.22, 3.4, 0.1), 0.9, (0.1, 0.1, 0.1))
stage.lamp(land.at(0.36, 2.6, 0.95), 22, (1, 0.75, 0.5))

put(figures.mark(figures.STRIDING, armed=False), land.at(0.62, 16.5), yaw=-55)
put(figures.ah_beng(), land.at(0.69, 16.5), yaw=-65)
land.tree(-0.2, 9, 0.9)
land.forest(30, (-0.05, 0.17), (48, 72))
land.grass(7000, (1.8, 4.6), tall=0.08)
land.grass(2500, (11, 17), tall=0.3)
stage.sun((0.25, 1, 0.3), 3.5, (1, 0.85, 0.6))
stage.render("shatter_2", samples=16, kilobytes=80, percent=75)

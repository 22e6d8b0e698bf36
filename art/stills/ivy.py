"""Mark kneels at Ivy's grave, under a tree that is losing its leaves."""

import numpy as np
from mathutils import Vector

from kit import mesh, paint, surfaces
from kit.still import figures, props
from kit.still.land import Land
from kit.still.mainland import tree
from kit.still.sky import Sky
from kit.still.stage import Mist, Stage, put


def headstone(at: Vector) -> None:
    """Round-topped, and cut with her name."""
    arch = [(0.29 * np.cos(a), 0.68 + 0.26 * np.sin(a)) for a in np.linspace(0, np.pi, 12)]
    slab = mesh.loft([[(x, y, z) for x, z in [(0.3, -0.2), *arch, (-0.3, -0.2)]]
                      for y in (0.06, -0.06)])
    stone = mesh.join([slab, mesh.block((0.76, 0.28, 0.26), bevel=0.03)])
    paint.project_uvs(paint.coat(stone, (0.3, 0.3, 0.3), surfaces.granite(512)), 1.2)
    strokes = ((-17, 70, -17, 55), (-10, 70, -4, 55), (-4, 55, 2, 70), (7, 70, 12.5, 62),
               (18, 70, 12.5, 62), (12.5, 62, 12.5, 55))
    name = mesh.join([mesh.tube(np.array([(x, -6, z), (to_x, -6, to_z)]) / 100, 0.009)
                      for x, z, to_x, to_z in strokes])
    put(mesh.join([stone, paint.coat(name, (0.01, 0.01, 0.01), paint.material("cut"))]), at, 38)


stage = Stage(Sky(bright=(0.56, 0.44), horizon=0.68, seed=9),
              Mist(start=11, density=0.02), lens=1.1)
land = Land(stage, [(0.43, 9.6, 5, 3, 1.15), (0.95, 70, 26, 16, 4), (0.1, 95, 40, 20, 7)], seed=2)
tree(land.at(0.24, 10.2), seed=12, colour=(0.14, 0.06, 0.025))
headstone(land.at(0.46, 9.3))
put(figures.mark(figures.KNEELING, armed=False), land.at(0.568, 9.15, 0.03), yaw=86)
props.lantern(stage, land.at(0.47, 8.55), 12)

land.forest(40, (0.8, 1.1), (55, 90), 0.75)
land.forest(40, (-0.05, 0.3), (75, 110), 0.75)
land.stones(9, (0, 1), (4.5, 7), 0.3)
land.grass(5000, (3.5, 11), tall=0.2)
stage.sun((0.15, 1, 0.35), 2)
stage.render("ivy", samples=32)

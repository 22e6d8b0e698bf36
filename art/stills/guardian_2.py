"""The guns of those who came before rust in the grass; on a far hill, two fires burn."""

import numpy as np
from mathutils import Vector

from kit import mesh, paint
from kit.still import figures, props
from kit.still.land import Land
from kit.still.sky import WARM, Sky
from kit.still.stage import Mist, Stage, model, put


def gun(at: Vector, lean: float) -> None:
    """Driven into the ground by its barrels."""
    guard = [(0, 0.02 + 0.05 * np.cos(a), -0.025 - 0.05 * np.sin(a))
             for a in np.linspace(0, np.pi, 9)]
    fittings = (guard, [(0, 0.025, -0.02), (0, 0.02, -0.045), (0, 0.03, -0.058)],
                [(0, 0.02, 0.03), (0, 0, 0.065), (0, -0.03, 0.075)],
                [(0, -0.27, -0.11), (0, -0.1, -0.17), (0, 0.1, -0.17), (0, 0.25, -0.1),
                 (0, 0.34, 0)])
    whole = mesh.join([figures.shotgun(), *(mesh.tube(path, 0.005) for path in fittings)])
    planted = mesh.place(mesh.place(whole, (0, 0, 0.68), (-90, 0, 90)), turn=(0, lean, 0))
    put(paint.coat(planted, (0.04, 0.025, 0.016), paint.material("rust", 0.6)), at, 12)


def cartridge(at: Vector, yaw: float) -> None:
    case = paint.coat(mesh.lathe([(0.014, 0.02), (0.014, 0.085)]), (0.5, 0.04, 0.02),
                      paint.material("paper", 0.5))
    base = paint.coat(mesh.lathe([(0.017, 0), (0.015, 0.004), (0.015, 0.024)]), (0.8, 0.55, 0.2),
                      paint.material("brass", 0.4, 0.5))
    put(mesh.place(mesh.join([case, base]), (0, 0, 0.02), (0, 80, 0)), at, yaw)


stage = Stage(Sky(bright=(0.56, 0.27), horizon=0.62, seed=12),
              Mist(start=7, density=0.006, pooled=0.012, depth=2.5), eye=0.62, lens=1.1)
land = Land(stage, [(0.24, 4.3, 1.9, 1.3, 0.62), (0.73, 112, 36, 34, 12), (0.2, 190, 70, 40, 12)],
            seed=11)
for u, distance, lean in ((0.19, 3.9, -11), (0.35, 4.4, 17), (0.46, 5.1, 38)):
    gun(land.at(u, distance), lean)
model("bones", land.at(0.27, 3.8, 0.03), yaw=20, scale=1.15)
for u, distance, yaw in ((0.37, 3.7, 20), (0.4, 3.9, 150), (0.2, 3.5, 200), (0.44, 3.8, -40)):
    cartridge(land.at(u, distance, 0.01), yaw)
stage.lamp(land.at(0.42, 3.2, 0.9), 9, (0.7, 0.8, 1))

temple = model("temple", land.at(0.73, 104, -0.2), yaw=-24, glow=4)
for x in (-3, 3):
    fire = temple.matrix_world @ Vector((x, -9.8, 2.3))
    props.flame(stage, fire, 2.3, 1500)
    stage.sky.glow(stage.spot(fire), 0.03, WARM * 0.35)

land.tree(1.3, 6.5, 0.8, sunk=0.6)
land.tree(-0.33, 5, 0.7, sunk=0.6)
land.forest(60, (0.45, 1.05), (62, 84), 0.42)
land.forest(26, (0.87, 1.05), (60, 115), 0.9)
land.forest(34, (0.42, 0.6), (90, 135), 0.7)
land.forest(70, (-0.05, 0.45), (120, 200), 0.9)
land.stones(16, (0.5, 1), (4, 14), 0.35)
land.grass(2500, (2, 6), tall=0.13)
land.grass(1500, (5, 14), tall=0.35)
stage.sun((0.1, 1, 0.45), 2.4)
stage.render("guardian_2", samples=20, kilobytes=80, percent=75)

"""Mark, small, before the lit temple."""

from mathutils import Vector

from kit.still import figures, props
from kit.still.land import Land
from kit.still.sky import WARM, Sky
from kit.still.stage import Mist, Stage, model, put

stage = Stage(Sky(bright=(0.36, 0.3), horizon=0.7, seed=2), Mist(start=18, density=0.011), lens=0.9)
land = Land(stage, [(0.64, 47, 24, 24, 1.9), (0.33, 12, 3.5, 3.5, 1.25)])
temple = model("temple", land.at(0.66, 46), yaw=-14, glow=3.5)
for x in (-3, 3):
    props.flame(stage, temple.matrix_world @ Vector((x, -9.8, 2.3)), 1.3, 800)
door = temple.matrix_world @ Vector((0, -5.6, 3.2))
stage.lamp(door, 220)
stage.sky.glow(stage.spot(door), 0.09, WARM * 0.15)
put(figures.mark(figures.STANDING), land.at(0.34, 12), yaw=-20)

land.tree(-0.03, 9, 0.9, sunk=0.6)
land.tree(1.06, 10, 1.0, sunk=0.8)
land.forest(9, (-0.05, 0.17), (24, 50))
land.forest(7, (0.9, 1.05), (30, 55), 1.2)
land.forest(110, (-0.05, 1.05), (62, 120), 1.1)
land.stones(26, (0, 1), (5, 14))
land.grass(3500, (3.5, 17))
stage.sun((-0.4, 1, 0.45), 2.2)
stage.render("temple", samples=48)

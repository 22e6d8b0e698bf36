"""Ah Beng, a man again beside his fallen horns, tells Mark the price of the treasure."""

from mathutils import Vector

from kit.still import figures, props
from kit.still.land import Land
from kit.still.sky import WARM, Sky
from kit.still.stage import Mist, Stage, model, put

stage = Stage(Sky(bright=(0.42, 0.36), horizon=0.67, seed=11), Mist(start=10, density=0.022))
land = Land(stage, [(0.52, 8.6, 7, 3, 1.1)], seed=9)
put(figures.ah_beng(), land.at(0.37, 8.2), yaw=-98)
put(figures.mark(figures.STANDING, aim=(-25, 0, 0)), land.at(0.58, 8), yaw=58)
props.horn(land.at(0.225, 7.9), 165, 1)
props.horn(land.at(0.24, 7.6), 15, 0.8)
props.motes(stage, land.at(0.33, 8.2, 1.3), (0.35, 0.2, 0.6), 70, 0.006)

treasure = land.at(0.76, 9)
model("treasure", treasure, yaw=-75, glow=3)
model("cave", land.at(1.06, 21, 0.5), yaw=-35)
stage.lamp(treasure + Vector((-0.5, -0.8, 1.9)), 60, (1, 0.6, 0.25))
stage.sky.glow(stage.spot(treasure + Vector((0, 0, 1.5))), 0.08, WARM * 0.8)
props.motes(stage, treasure + Vector((0, 0, 1.5)), (0.45, 0.3, 0.5), 50, 0.007, (1, 0.65, 0.25))

land.tree(-0.1, 7.5, 0.9, sunk=0.5)
land.forest(6, (-0.05, 0.15), (22, 45))
land.forest(70, (-0.05, 0.8), (55, 110))
land.stones(14, (0, 1), (4, 6.3), 0.35)
land.grass(4000, (3.2, 10), tall=0.2)
stage.sun((-0.2, 1, 0.4), 2.4)
stage.render("ending_2", samples=48)

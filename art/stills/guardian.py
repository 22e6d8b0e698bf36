"""The Minotaur before the cave, and the treasure in its barrier."""

from mathutils import Vector

from kit.still import props
from kit.still.land import Land
from kit.still.sky import WARM, Sky
from kit.still.stage import Mist, Stage, model

stage = Stage(Sky(bright=(0.35, 0.24), horizon=0.68, seed=4), Mist(start=14, density=0.016))
land = Land(stage, [(0.34, 14, 4.5, 3, 1.15), (0.8, 30, 17, 14, 1.9)], seed=3)
model("minotaur", land.at(0.35, 14), yaw=14, pose=("idle", 0), glow=8)
mouth = land.at(0.76, 27)
model("cave", mouth, yaw=-14)
model("treasure", mouth, yaw=-70, scale=1.45)
props.barrier(mouth)
stage.lamp(mouth + Vector((-0.9, -2.2, 2.6)), 420, (1, 0.62, 0.25))
stage.lamp(mouth + Vector((0.4, 1.4, 2.4)), 900)
stage.sky.glow(stage.spot(mouth + Vector((0, 0, 1.8))), 0.06, WARM * 0.5)
props.motes(stage, mouth + Vector((0, -2, 2.2)), (1.3, 0.5, 1.1), 110, 0.022, (1, 0.65, 0.25))
stage.lamp(land.at(0.58, 13, 2.2), 150)
props.motes(stage, land.at(0.36, 13.5, 3), (1.1, 0.4, 1.0), 36, 0.009)

land.tree(-0.13, 8, 0.9, sunk=0.8)
land.tree(1.22, 7, 0.9, sunk=0.4)
land.forest(6, (-0.05, 0.13), (22, 45))
land.forest(90, (-0.05, 1.05), (55, 110))
land.stones(26, (0, 1), (5, 12.5))
land.grass(3500, (3.5, 14))
stage.sun((-0.55, 1, 0.5), 3.5)
stage.render("guardian", samples=48)

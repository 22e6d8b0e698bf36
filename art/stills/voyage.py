"""A small boat nears the misty island."""

from mathutils import Vector

from kit.still import props
from kit.still.land import Land, sea
from kit.still.sky import WARM, Sky
from kit.still.stage import Mist, Stage, model

stage = Stage(Sky(bright=(0.4, 0.27), horizon=0.55, seed=5),
              Mist(start=24, density=0.0055, pooled=0.007, depth=5), eye=1.5)
land = Land(stage, [(0.76, 175, 42, 30, 17), (1.0, 120, 22, 22, 11), (0.56, 260, 50, 40, 15),
                    (0.9, 300, 70, 50, 50)], level=-2.5, seed=4)
sea(stage, swell=0.2)
props.sailing_boat(stage, stage.at(0.33, 21, -0.15), yaw=118, heel=6)
temple = model("temple", land.at(0.69, 165, 1), yaw=-8, scale=1.2, glow=0)
porch = temple.matrix_world @ Vector((0, -5.8, 3))
stage.lamp(porch, 3000)
stage.spark(porch, 3.5, WARM * 0.12)
land.forest(120, (0.77, 1.05), (150, 200), 1.1)
land.forest(30, (0.56, 0.65), (150, 190), 0.8)
land.forest(60, (0.84, 1.1), (100, 135), 1.2)
land.forest(260, (0.38, 1.05), (230, 310))
for u, distance, size in ((-0.02, 11, (1.3, 1.5, 4.4)), (0.07, 10, (0.9, 1, 1.2)),
                          (1.0, 12, (1.7, 1.5, 2.1)), (0.87, 11, (0.9, 0.8, 0.6)),
                          (0.6, 80, (2.2, 2, 5)), (0.64, 76, (2, 2, 2)), (0.14, 130, (4, 4, 9))):
    land.rock(stage.at(u, distance), size)
stage.sun((-0.2, 1, 0.5), 1.6)
stage.render("voyage", samples=32)

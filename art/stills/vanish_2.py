"""The Minotaur waits at the foot of the bare hill, down which Mark is coming."""

from mathutils import Vector

from kit.still import figures, props
from kit.still.land import Land
from kit.still.sky import Sky
from kit.still.stage import Mist, Stage, model, put

AIM = (-25, 0, 0)

stage = Stage(Sky(bright=(0.66, 0.27), horizon=0.74, seed=15),
              Mist(start=9, density=0.003, pooled=0.11, depth=1.3), eye=1.5)
stage.ambient = (0.025, 0.04, 0.065)
land = Land(stage, [(0.7, 25, 13, 8, 5.2)], seed=8)
model("minotaur", land.at(0.25, 7.2), yaw=120, pose=("idle", 0), glow=7)
props.motes(stage, land.at(0.27, 7.2, 2.8), (0.7, 0.3, 0.5), 50, 0.004)

summit = land.at(0.68, 22)
mark = put(figures.mark(figures.STANDING, aim=AIM), summit, yaw=115, scale=1.35)
props.enchant(stage, mark, figures.STANDING, AIM)
for rise in range(6):
    props.motes(stage, summit + Vector((3.2 - 0.25 * rise, 5, 1.2 + 1.1 * rise)), (1.3, 0.5, 0.7),
                110 - 16 * rise, 0.024, (1, 0.45, 0.1))

land.tree(1.14, 8, 0.9, sunk=0.5)
land.forest(40, (-0.05, 0.45), (45, 100))
land.forest(8, (0.92, 1.05), (32, 45))
land.stones(30, (0.4, 1), (12, 24), 0.6)
land.grass(2500, (18, 26), tall=0.4)
land.grass(2000, (5, 12), tall=0.4)
stage.sun((0.8, 1, 0.6), 4.5)
stage.render("vanish_2", samples=16, kilobytes=80, percent=75)

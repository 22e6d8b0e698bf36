"""From the temple's bare hill, Mark looks down into the mist where the Minotaur waits."""

from mathutils import Vector

from kit.still import figures, props
from kit.still.land import Land
from kit.still.sky import WARM, Sky
from kit.still.stage import Mist, Stage, model, put

AIM = (-24, 0, -38)

stage = Stage(Sky(bright=(0.56, 0.3), horizon=0.46, seed=15, squash=1.3),
              Mist(start=20, density=0.013, pooled=0.1, depth=1.5), eye=4.2)
stage.ambient = (0.025, 0.04, 0.065)
land = Land(stage, [(0.16, 6.4, 3.4, 3.4, 3.55), (0.68, 26, 6, 4, 1.3), (0.1, 90, 30, 25, 7)],
            seed=8)
lair = land.at(0.68, 25, -0.1)
model("minotaur", lair, yaw=-22, scale=1.5, pose=("idle", 0), glow=12)
stage.lamp(lair + Vector((-1.2, -2.6, 1)), 130)
stage.spark(lair + Vector((0, 0, 1)), 2.4, WARM * 0.05)
props.motes(stage, lair + Vector((0.6, 0, 4)), (1.4, 0.5, 1.3), 60, 0.018)

mark = put(figures.mark(figures.STANDING, aim=AIM), land.at(0.29, 6.9, -0.04), yaw=-32)
props.enchant(stage, mark, figures.STANDING, AIM, heat=0.16)
props.motes(stage, land.at(0.14, 6.9, 1.2), (0.5, 0.3, 0.6), 70, 0.005)

land.tree(-0.14, 8, 0.8, sunk=0.6)
land.tree(1.1, 13, 1.1)
land.forest(9, (0.86, 1.05), (26, 42))
land.forest(70, (-0.05, 0.45), (48, 110))
land.forest(50, (0.45, 1.05), (75, 150), 0.8)
land.stones(16, (0, 0.5), (4.5, 8), 0.3)
land.stones(14, (0.5, 0.9), (21, 27), 0.9)
land.grass(4000, (3, 9), tall=0.24)
land.grass(1200, (21, 27), tall=0.5)
stage.sun((0.15, 1, 0.5), 2.5)
stage.render("vanish_2", samples=16, kilobytes=90, percent=75)

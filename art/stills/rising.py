"""The Minotaur lies dying before the altar, where the rooster stands in its light again."""

from mathutils import Vector

from kit.still import props
from kit.still.chamber import AZURE, CRYSTAL_HAZE, VIOLET, Chamber, crystal
from kit.still.sky import WARM, Sky
from kit.still.stage import Mist, Stage, model

stage = Stage(Sky(bright=(0.36, 0.42), horizon=0.56, palette=CRYSTAL_HAZE, seed=8),
              Mist(start=12.5, density=0.028, pooled=0.05), eye=0.6, lens=0.9)
chamber = Chamber(stage, roof=13, seed=2)
chamber.hall(((-0.06, 7, 0.7), (1.07, 7, 0.7), (0.13, 24, 1.3), (0.93, 27, 1.4)))
chamber.rubble(36, (0, 1), (3, 12), 0.22)

model("minotaur", stage.at(0.35, 8.6, -0.03), yaw=98, pose=("death", 78), glow=5)
for u, height in ((0.33, 1.3), (0.4, 1.8), (0.45, 1.2)):
    props.smoke(stage, stage.at(u, 8.6, 0.9), height, (0.2, 0.13, 0.1))

altar = stage.at(0.73, 12.5, 0.95)
chamber.slab(altar - Vector((0, 0, 0.95)), (3.2, 2.6, 1.15), seed=3)
model("treasure", altar, yaw=-70, scale=1.25, glow=4)
props.barrier(altar - Vector((0, 0, 0.3)), 0.82)
stage.lamp(altar + Vector((-1.9, -2.6, 2.4)), 430, (1, 0.62, 0.25))
stage.sky.glow(stage.spot(altar + Vector((0, 0, 1.8))), 0.08, WARM * 0.7)
props.motes(stage, altar + Vector((0, -1, 1.8)), (1.0, 0.4, 0.8), 90, 0.009, (1, 0.65, 0.25))
crystal(stage, stage.at(0.15, 14), 1.5, AZURE, 260)
crystal(stage, stage.at(0.27, 30), 2, AZURE)
crystal(stage, stage.at(0.48, 40), 2, VIOLET)
stage.render("rising", samples=16, kilobytes=80, percent=75)

"""The second form rises burning before the altar, in the cave's great chamber."""

import numpy as np
from mathutils import Vector

from kit.still import figures, props
from kit.still.chamber import AZURE, CRYSTAL_HAZE, VIOLET, Chamber, crystal
from kit.still.sky import WARM, Sky
from kit.still.stage import Mist, Stage, model, put

stage = Stage(Sky(bright=(0.4, 0.46), horizon=0.6, palette=CRYSTAL_HAZE, seed=5),
              Mist(start=15, density=0.022, pooled=0.05), eye=1.3, lens=0.9)
chamber = Chamber(stage, roof=13)
chamber.hall(((-0.02, 10, 0.9), (1.03, 11, 1.0), (0.16, 25, 1.3), (0.89, 29, 1.4)))
chamber.rubble(40, (0, 1), (4.5, 17), 0.4)

rng = np.random.default_rng(2)
feet = stage.at(0.57, 16)
model("inferno", feet, yaw=-22, pose=("roar", 32), glow=2.6)
stage.lamp(feet + Vector((-1.0, -3, 2.2)), 330)
stage.lamp(feet + Vector((0.8, 2, 5)), 800)
stage.sky.glow(stage.spot(feet + Vector((0, 0, 3.6))), 0.1, WARM * 0.9)
props.motes(stage, feet + Vector((0, 0, 4)), (1.5, 0.6, 1.5), 220, 0.014)
for x, y, height in zip(np.linspace(-2.3, 2.2, 11), rng.uniform(-2.4, 1.8, 11),
                        rng.uniform(0.45, 1, 11) ** 2):
    props.flame(stage, feet + Vector((x, y, -0.1)), height, 0)

altar = stage.at(0.79, 24, 0.9)
chamber.slab(altar - Vector((0, 0, 0.9)), (4.2, 3.5, 1.15), seed=3)
model("treasure", altar, yaw=-70, scale=1.3, glow=4)
props.barrier(altar - Vector((0, 0, 0.2)), 0.85)
stage.lamp(altar + Vector((-0.9, -2, 2.4)), 260, (1, 0.62, 0.25))

crystal(stage, stage.at(0.13, 14), 1.35, AZURE, 330)
crystal(stage, stage.at(0.22, 23), 1.5, AZURE)
crystal(stage, stage.at(0.91, 13), 0.9, VIOLET, 130)
for u, away, scale, colour in ((0.39, 38, 1.8, AZURE), (0.45, 44, 1.2, VIOLET),
                               (0.69, 42, 2, AZURE), (0.95, 27, 1.4, VIOLET),
                               (0.18, 13.5, 0.45, AZURE), (0.26, 52, 2.2, VIOLET)):
    crystal(stage, stage.at(u, away), scale, colour)
put(figures.mark(figures.STANDING), stage.at(0.32, 10.5), yaw=-24)
stage.render("rising_2", samples=36)

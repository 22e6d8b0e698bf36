"""Before the altar the beast burns away to sparks, and Ah Beng stands where he fell."""

from mathutils import Vector

from kit import mesh
from kit.still import figures, props
from kit.still.chamber import AZURE, CRYSTAL_HAZE, VIOLET, Chamber, crystal
from kit.still.clockwork import keep
from kit.still.sky import WARM, Sky
from kit.still.stage import Mist, Stage, model, put

stage = Stage(Sky(bright=(0.6, 0.56), horizon=0.6, palette=CRYSTAL_HAZE, seed=3),
              Mist(start=13.5, density=0.035, pooled=0.06), eye=0.55, lens=0.9)
chamber = Chamber(stage, roof=13, seed=4)
chamber.hall(((-0.06, 7, 0.7), (1.07, 7, 0.7), (0.16, 22, 1.3), (0.68, 30, 1.4)))
chamber.rubble(36, (0, 1), (2.5, 12), 0.2)

fallen = stage.at(0.39, 7.6)
put(figures.ah_beng(), fallen, yaw=-98)
stage.sky.glow(stage.spot(fallen + Vector((0, 0, 0.9))), 0.06, (1.4, 0.9, 0.45))
props.horn(fallen + Vector((-0.9, -0.5, 0)), 175, 1.3)
props.horn(fallen + Vector((1.0, -0.5, 0)), 10, 1.1)
stage.lamp(fallen + Vector((0, 0.9, 0.5)), 110)
props.motes(stage, fallen, (0.7, 0.6, 0.015), 160, 0.007)
ghost = model("inferno", fallen + Vector((0, 2.6, 0)), yaw=0, scale=0.68, pose=("roar", 32))
side, _, height = mesh.positions(ghost).T
keep(ghost, (height > 2.7) | (abs(side) > 1.25))  # leaves the old man's outline clear
props.unravel(stage, ghost, 13000, 0.0055, (-0.1, 0, 0.3), WARM * 0.8)
ghost.hide_render = True

altar = stage.at(0.84, 13, 0.8)
chamber.slab(altar - Vector((0, 0, 0.8)), (2.6, 2.2, 1), seed=3)
model("treasure", altar, yaw=-70, scale=1.2, glow=4)
stage.lamp(altar + Vector((-1.3, -1.9, 2.4)), 240, (1, 0.62, 0.25))
put(figures.mark(figures.STANDING, aim=(-50, 0, 0)), stage.at(0.66, 6), yaw=52)
crystal(stage, stage.at(0.12, 13), 1.2, AZURE)
crystal(stage, stage.at(0.57, 24), 1.3, AZURE)
crystal(stage, stage.at(0.22, 34), 1.6, VIOLET)
stage.render("ending", samples=16, kilobytes=80, percent=75)

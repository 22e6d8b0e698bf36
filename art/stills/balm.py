"""The Tiger Balm lights its brick room, and Mark reaches for it."""

from mathutils import Vector

from kit import mesh
from kit.still import figures, props
from kit.still.labyrinth import arcade, build, moss
from kit.still.sky import WARM, Sky
from kit.still.stage import Mist, Stage, model, put

sky = Sky(bright=(0.5, 0.5), horizon=0.54, palette={0: (0.004, 0.009, 0.013)})
stage = Stage(sky, Mist(start=5, density=0.07, pooled=0.03), eye=0.6, lens=0.95)
stage.ambient = (0.006, 0.012, 0.018)
build(mesh.block((24, 30, 1), (0, 10, -0.5)), "floor", tone=0.45)
build(mesh.block((24, 1, 6), (0, 12.5, 3)), "brick_lower")
arcade(8.6, [-3.3, 3.9], 0.85, 1.9, tone=0.6)
arcade(2.6, [0.05], 1.42, 0.55, tone=0.06)
for x in (-1.7, 2.5):
    build(mesh.block((0.6, 0.7, 6), (x, 8.4, 3), bevel=0.04), "brick_lower")
build(mesh.block((3.8, 0.3, 0.9), (0.4, 8.55, 0.45), bevel=0.04), "brick_lower")

foot = stage.at(0.62, 5.9)
jewel = foot + Vector((0, 0, 1.42))
model("pedestal", foot, yaw=15, glow=1.6)
model("balm", jewel, yaw=20, glow=2.2).visible_shadow = False
stage.lamp(jewel, 150, (1, 0.5, 0.18))
sky.glow(stage.spot(jewel), 0.08, WARM * 2.4)
props.motes(stage, jewel, (0.6, 0.4, 0.45), 90, 0.005)
put(figures.mark(figures.REACHING, aim=(-54, 0, 0)), stage.at(0.44, 5.0), yaw=-60)
moss(stage, (-3.9, 11.9, 0.9), (0.35, 0, 0.5), 260)
moss(stage, (5.1, 11.9, 1.6), (0.3, 0, 0.7), 150)
stage.render("balm", samples=64)

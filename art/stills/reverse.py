"""The new guardian watches, across the water, a far warm light where Ivy stands."""

from mathutils import Vector

from kit import mesh, paint
from kit.still import figures, props
from kit.still.land import Land, sea
from kit.still.mainland import cottage
from kit.still.sky import MIDNIGHT, WARM, Sky
from kit.still.stage import FIRELIGHT, Mist, Stage, model, put


def keepsakes(at: Vector) -> None:
    """Mark's gun, stuck in the ground, with his hat hung on it."""
    gun = mesh.place(figures.shotgun(), (0, 0, 0.75), (-90, 0, 90))
    both = mesh.join([gun, mesh.place(figures.hat(), (0.06, 0, 1.05), (0, 12, 0), 1.25)])
    paint.coat(mesh.place(both, turn=(0, 7, 0)), figures.LEATHER, paint.material("leather"))
    put(both, at, scale=1.3)


stage = Stage(Sky(bright=(0.31, 0.26), horizon=0.6, palette=MIDNIGHT, seed=6),
              Mist(start=22, density=0.009, pooled=0.01), eye=1.5, lens=1.2)
stage.ambient = (0.022, 0.04, 0.075)
land = Land(stage, [(0.24, 15, 5.4, 5, 2.1), (0.88, 46, 12, 7, 3.1)], level=-1.2, seed=5)
sea(stage, swell=0.07)
model("minotaur", land.at(0.28, 15.5), yaw=68, pose=("idle", 0), glow=6)
keepsakes(land.at(0.42, 14.5))
ivy = land.at(0.71, 43)
put(figures.ivy(), ivy, scale=1.45)
props.lantern(stage, ivy + Vector((0.82, 0, 1.55)), 120)
stage.sky.glow(stage.spot(ivy + Vector((0.3, 0, 1.4))), 0.05, WARM * 0.9)
cottage(land.at(0.87, 49))

land.tree(-0.12, 11, 0.9, sunk=0.8)
land.forest(14, (0.95, 1.08), (48, 54), 0.8)
land.stones(24, (0.05, 0.5), (9, 14), 0.7)
land.stones(18, (0.58, 1), (38, 41), 1.1)
land.grass(4500, (9, 17), tall=0.35)
stage.sun((-0.5, 1, 0.55), 1.6)
stage.sun((1, 0.75, 0.05), 1.3, FIRELIGHT)
stage.render("reverse", samples=32)

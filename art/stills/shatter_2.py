"""The mist lifts, and beyond the rooster's stopped wheels two men go down to the boat."""

from mathutils import Vector

from kit import mesh, paint
from kit.still import figures, props
from kit.still.clockwork import gear, spring
from kit.still.land import Land, sea
from kit.still.sky import Palette, Sky
from kit.still.stage import Mist, Stage, model, put

MORNING: Palette = {0: (1.3, 1.1, 0.72), 0.09: (0.95, 0.7, 0.38), 0.22: (0.4, 0.38, 0.33),
                    0.42: (0.1, 0.17, 0.24), 0.8: (0.015, 0.04, 0.085)}
SUN = (0.615, 0.4)


def strew(part: mesh.Object, at: Vector, tilt: mesh.Point) -> None:
    paint.coat(mesh.place(part, at, tilt), (0.1, 0.055, 0.015), paint.material("brass", 0.4, 0.6))


stage = Stage(Sky(bright=SUN, horizon=0.56, palette=MORNING, seed=13, squash=1.5),
              Mist(start=20, density=0.0035, pooled=0.014, depth=4), eye=2.0, lens=1.1)
stage.sky.disc(SUN, 0.017, (5, 4, 2.4))
stage.ambient = (0.035, 0.045, 0.06)
land = Land(stage, [(0.15, 3.5, 1.9, 1.6, 2.98), (0.4, 14, 5.6, 4.5, 3.0),
                    (0.2, 170, 52, 25, 7), (1.08, 120, 22, 20, 6)], level=-1, seed=7)
sea(stage)

for u, distance, radius, sunk, tilt in ((0.13, 3.3, 0.38, 0.3, (84, 12, 18)),
                                        (0.3, 3.4, 0.2, 0.15, (80, 0, -24)),
                                        (0.24, 2.7, 0.09, 0.3, (55, 0, 20))):
    strew(gear(radius), land.at(u, distance, radius * (1 - sunk) - 0.04), tilt)
strew(spring(0.1), land.at(0.385, 3.3, 0.14), (80, 0, 30))
props.smoke(stage, land.at(0.25, 3.4, 0.3), 0.7, (0.09, 0.08, 0.07))
props.motes(stage, land.at(0.24, 3.3, 0.4), (0.25, 0.1, 0.25), 40, 0.002, (1, 0.6, 0.2))
stage.lamp(land.at(0.36, 3.6, 0.8), 22, (1, 0.7, 0.35))

put(figures.mark(figures.STRIDING, armed=False), land.at(0.545, 13.6, -0.04), yaw=-78)
put(figures.ah_beng(), land.at(0.635, 13.4, -0.04), yaw=-80)
model("boat", stage.at(0.83, 30), yaw=-68, glow=0)
land.rock(stage.at(1.0, 13, -0.2), (1.5, 1.2, 1.2))
land.rock(stage.at(0.73, 24, -0.1), (0.9, 0.8, 0.5))

land.forest(90, (-0.05, 0.48), (150, 190))
land.forest(26, (0.92, 1.08), (105, 135))
land.stones(14, (0.3, 0.8), (10, 14), 0.4)
land.grass(3500, (2, 4.6), tall=0.09)
land.grass(3000, (9, 15), tall=0.3)
stage.sun((0.12, 1, 0.12), 3, (1, 0.8, 0.5))
stage.render("shatter_2", samples=16, kilobytes=95, percent=75)

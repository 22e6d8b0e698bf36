"""Mark rows home alone. On the shore behind him, a father and daughter are a shape in the light."""

import numpy as np
from mathutils import Vector

from kit import mesh, paint
from kit.still import figures, props
from kit.still.clockwork import keep
from kit.still.land import Land, sea
from kit.still.sky import Palette, Sky
from kit.still.stage import Mist, Stage, model, put

MORNING: Palette = {0: (1.15, 1.0, 0.75), 0.13: (0.75, 0.62, 0.5), 0.3: (0.3, 0.34, 0.42),
                    0.52: (0.08, 0.14, 0.23), 0.85: (0.02, 0.045, 0.09)}
GOLD = np.array([1, 0.62, 0.22])


def oar(side: int) -> mesh.Object:
    """In the boat's axes, from Mark's hand to the water."""
    hand, blade = np.array([side * 0.2, 0.98, 1.06]), np.array([side * 2.7, -0.5, -0.05])
    shaft = mesh.tube([hand + (blade - hand) * t for t in (0, 0.72, 0.8, 1)],
                      (0.025, 0.028, 0.07, 0.08))
    return paint.coat(shaft, (0.3, 0.2, 0.12), paint.material("oar"))


def spirit(figure: mesh.Object, count: int) -> None:
    paint.coat(figure, (0, 0, 0), paint.material("spirit", emissive=GOLD * 0.6))
    props.unravel(stage, figure, count, 0.012, (0.4, 0, 1), GOLD)


stage = Stage(Sky(bright=(0.3, 0.36), horizon=0.52, palette=MORNING, seed=9, squash=1.4),
              Mist(start=14, density=0.007, pooled=0.008, depth=3), eye=0.85, lens=1.1)
stage.ambient = (0.07, 0.085, 0.12)
land = Land(stage, [(0.84, 27, 7.5, 6, 2.2), (1.0, 52, 17, 14, 6)], level=-1, seed=3)
sea(stage, swell=0.05)

boat = model("boat", stage.at(0.25, 9, -0.25), yaw=-128, glow=4)
_, aft, height = mesh.positions(boat).T
keep(boat, (height < 1.2) | (aft < -1.5))  # the mast is unstepped
rower = put(figures.mark(figures.ROWING, armed=False), (0, 0.58, 0.62))
for part in (rower, oar(-1), oar(1)):
    part.parent = boat

shore = land.at(0.79, 24.5)
spirit(put(figures.ah_beng(), shore, yaw=98, scale=1.5), 700)
spirit(put(figures.ivy(), shore + Vector((-1.75, 0, -0.1)), scale=0.95), 300)
stage.lamp(shore + Vector((-0.6, -0.8, 1)), 260, GOLD)
stage.spark(shore + Vector((-0.6, 0, 1.2)), 1.8, GOLD * 0.1)

land.forest(22, (0.86, 1.08), (27, 36), 0.8)
land.forest(50, (0.72, 1.05), (40, 62), 0.85)
land.rock(stage.at(1.0, 4.5), (0.6, 0.6, 0.4))
land.stones(26, (0.6, 1), (20, 24), 0.7)
stage.sun((-0.25, 1, 0.3), 3, (1, 0.8, 0.55))
stage.render("mercy_2", samples=16, kilobytes=80, percent=75)

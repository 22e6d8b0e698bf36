"""Mark and Ah Beng stand by the boat at dawn, as the last of the treasure's gold blows away."""

import numpy as np
from mathutils import Vector

from kit.still import figures, props
from kit.still.land import Land, sea
from kit.still.sky import Palette, Sky
from kit.still.stage import Mist, Stage, model, put

FIRST_LIGHT: Palette = {0: (1.25, 1.0, 0.62), 0.1: (0.98, 0.62, 0.34), 0.23: (0.55, 0.32, 0.28),
                        0.42: (0.17, 0.19, 0.28), 0.8: (0.025, 0.055, 0.11)}
SUN = (0.475, 0.53)

sky = Sky(bright=(0.42, 0.47), horizon=0.56, palette=FIRST_LIGHT, seed=14, squash=1.5)
sky.disc(SUN, 0.024, (3, 2.2, 1.1))
stage = Stage(sky, Mist(start=16, density=0.004, pooled=0.004, depth=4), eye=1.0)
stage.ambient = (0.075, 0.075, 0.115)
land = Land(stage, [(0.2, 9, 4.2, 5.2, 1.15), (-0.02, 70, 14, 14, 4), (1.0, 210, 36, 30, 7)],
            level=-0.7, seed=4)
sea(stage, swell=0.05)

old_man = land.at(0.355, 8.7, 0.03)
put(figures.ah_beng(), old_man, yaw=-58)
put(figures.mark(figures.COMFORTING, armed=False), land.at(0.288, 8.6), yaw=-12)
for along in np.linspace(0, 1, 9):
    drift = Vector((0.5 + 2.4 * along, 0, 1.6 + 1.2 * along ** 0.6))
    props.motes(stage, old_man + drift, np.array([0.25, 0.2, 0.12]) * (1 + along),
                round(34 - 24 * along), 0.006, (1, 0.7, 0.3))

boat = model("boat", stage.at(0.69, 15, -0.15), yaw=125, glow=7)
boat.rotation_euler.y = np.radians(3)
props.bow_light(stage, boat)

land.tree(-0.14, 8, 0.9, sunk=0.4)
land.forest(24, (-0.05, 0.12), (60, 82), 0.85)
land.forest(60, (0.85, 1.05), (190, 230), 0.85)
land.stones(26, (0.35, 0.56), (5, 10), 0.3)
land.stones(14, (0, 0.4), (4, 7), 0.25)
land.rock(stage.at(1.02, 5), (0.8, 0.7, 0.55))
land.grass(5000, (4, 11), tall=0.2)
stage.sun((-0.03, 1, 0.12), 3, (1, 0.6, 0.3))
stage.render("mercy", samples=32)

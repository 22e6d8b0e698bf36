"""The boat sails away into a warm dawn."""

from kit.still import props
from kit.still.land import Land, sea
from kit.still.sky import DAWN, Sky
from kit.still.stage import Mist, Stage

SUN = (0.69, 0.475)

sky = Sky(bright=SUN, horizon=0.53, palette=DAWN, seed=3, squash=1.7)
sky.disc(SUN, 0.021, (3, 2.2, 1.1))
stage = Stage(sky, Mist(start=25, density=0.003, pooled=0.002, depth=5), eye=1.9)
stage.ambient = (0.09, 0.085, 0.12)
land = Land(stage, [(-0.02, 13, 4.2, 7, 2.6), (0.05, 85, 19, 16, 5), (0.16, 230, 42, 30, 9)],
            level=-1.5, seed=8)
sea(stage, swell=0.11)
props.sailing_boat(stage, stage.at(0.585, 28, -0.15), yaw=132, heel=-5)
land.tree(0.0, 12, 0.95, sunk=0.5)
land.tree(0.09, 17, 0.7)
land.forest(36, (-0.05, 0.24), (72, 100), 0.85)
land.forest(90, (0, 0.36), (205, 255), 0.85)
land.stones(22, (0.05, 0.3), (8, 16), 0.9)
land.grass(5000, (6, 16), tall=0.45)
land.rock(stage.at(0.98, 9), (1.1, 1, 0.8))
stage.sun((0.2, 1, 0.12), 3, (1, 0.55, 0.25))
stage.render("leave", samples=32)

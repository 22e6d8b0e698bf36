"""Dungeon Revival's cover: the hero runs after coins, with all four monsters at his heels.

The title screen shows only the middle 4:3, from 0.125 to 0.875 across the frame.
"""

import math

import numpy as np
from mathutils import Vector

from kit import mesh, paint, picture
from kit.noise import smoothstep
from kit.still.sky import ASPECT, V, Sky, distance_from
from kit.still.stage import Mist, Stage, model

HORIZON = 0.33
SKY: dict[float, picture.Colour] = {0: (0.1, 0.42, 1.25), 0.17: (0.25, 0.68, 1.2),
                                    HORIZON: (0.75, 0.98, 1.1)}
CLOUDS = ((0.05, 0.07, 0.024), (0.5, 0.1, 0.034), (0.7, 0.07, 0.024))
PAVING = ((0.8, 0.66, 0.36), (0.64, 0.48, 0.22))
LAWN = (0.2, 0.5, 0.06)

# Rows of 2 m cells, the farthest first. The middle column lies straight ahead.
MAZE = (
    "T..T.T.....T.T..T",
    "hhhhhPhh.hhPhhhhh",
    "...T.........T...",
    "bbbbbbP...Pbbbbbb",
    ".....h.....h.....",
    "....hh.....hh....",
    "......h...h......",
    "......b...b......",
)
NEAREST_ROW = 9
WALLS = {"b": "garden_block", "h": "garden_hedge", "P": "garden_pillar", "T": "garden_tree"}


def summer_sky() -> Sky:
    """Clear blue, with flat-bottomed puffs of cloud."""
    sky = Sky(bright=(0.5, HORIZON), horizon=HORIZON)
    sky.clouds = picture.gradient(V, SKY)
    sky.mist = sky.clouds[::4, ::4]
    for u, v, size in CLOUDS:
        gap = np.min([distance_from((u + along * size, v - up * size * ASPECT)) - radius * size
                      for along, up, radius in ((-1.1, -0.1, 0.6), (-0.1, 0.2, 0.9), (1, 0, 0.68),
                                                (1.7, -0.25, 0.4))], axis=0)
        depth = (V - v) / ASPECT / size
        cover = smoothstep(0.001, -0.001, gap) * smoothstep(0.52, 0.44, depth)
        colour = picture.mix((1.3, 1.3, 1.3), (0.8, 0.93, 1.15), smoothstep(-0.3, 0.6, depth))
        sky.clouds = picture.mix(sky.clouds, colour, cover)
    return sky


def garden() -> None:
    ground = paint.material("ground")
    paint.coat(mesh.block((900, 900, 1), (0, 0, -0.53)), LAWN, ground)
    mesh.join([paint.coat(mesh.block((0.95, 0.95, 0.2), (x, y, -0.1), 0.025), PAVING[(x + y) % 2],
                          ground) for x in range(-3, 4) for y in range(2, 22)])
    for row, cells in enumerate(reversed(MAZE)):
        for column, cell in enumerate(cells):
            if cell in WALLS:
                model(WALLS[cell], (2 * (column - len(cells) // 2), NEAREST_ROW + 2 * row, 0))


def runner(name: str, at: Vector, yaw: float, frame: int, pitch: float, roll: float = 0) -> None:
    """A figure leaning into its run, which brings its upturned face down to the camera."""
    skeleton = model(name, at, pose=("run", frame)).parent
    skeleton.rotation_euler = np.radians((pitch, roll, yaw))
    # Without its action it keeps this pose when the next figure's frame is set.
    skeleton.animation_data.action = None


def coin(at: Vector, yaw: float, scale: float = 0.52) -> None:
    model("coin", at, yaw, scale).rotation_euler.y = math.radians(yaw / 3)
    stage.spark(at + Vector((-0.15, -0.1, 0.2)) * scale, 0.022 * scale, (5, 4.5, 3))


stage = Stage(summer_sky(), Mist(start=11, density=0.008, pooled=0), eye=1.3, lens=1.3)
stage.ambient = (0.36, 0.37, 0.43)
garden()
runner("hero", stage.at(0.5, 4.6, 0.02), -16, 4, pitch=3, roll=-4)
runner("flanker", stage.at(0.245, 6.9, 0.03), -8, 3, pitch=8)
runner("ambusher", stage.at(0.375, 8.9, 0.68), 14, 9, pitch=14, roll=-8)
runner("hunter", stage.at(0.755, 6.9, 0.0), -26, 11, pitch=13, roll=4)
runner("warden", stage.at(0.645, 9.6, 0.42), -12, 4, pitch=14, roll=5)
for u, distance, height, yaw in ((0.345, 4.2, 0.4, 38), (0.215, 3.3, 0.52, -25),
                                 (0.665, 4.4, 0.27, -48), (0.79, 3.7, 0.42, 20)):
    coin(stage.at(u, distance, height), yaw)
stage.sun((-0.45, -0.95, 0.8), 2.1, (1, 0.92, 0.76))
stage.sun((0.6, 0.8, 0.7), 0.55, (1, 0.97, 0.9))
stage.render("dungeon", samples=32)

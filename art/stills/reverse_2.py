"""Ivy, in her museum, pauses before a little bronze of a man with a bull's head."""

import numpy as np
from mathutils import Vector

from kit import mesh, paint
from kit.still import figures, props
from kit.still.labyrinth import build
from kit.still.sky import Palette, Sky
from kit.still.stage import Mist, Stage, model, put

SOUTH: Palette = {0: (1.5, 1.3, 0.85), 0.14: (1.05, 0.78, 0.42), 0.35: (0.55, 0.42, 0.3),
                  0.7: (0.22, 0.27, 0.32)}
WALL, SILL, SPRING, HALF = 9.0, 1.0, 2.75, 1.05
WINDOWS = (-2.3, 0.8, 3.9)
AMPHORA = [(0.08, 0), (0.04, 0.04), (0.1, 0.14), (0.17, 0.3), (0.185, 0.39), (0.15, 0.46),
           (0.06, 0.51), (0.05, 0.62), (0.09, 0.67)]


def dark(part: mesh.Object, colour: paint.Colour = (0.04, 0.022, 0.012)) -> mesh.Object:
    return paint.coat(part, colour, paint.material("polished", 0.5))


def windows() -> None:
    """The far wall, and the glazing bars of its arches."""
    angles = np.linspace(0, np.pi, 25)
    arch = np.column_stack([-np.cos(angles), 0 * angles, np.sin(angles)])
    edge = [(-12.0, 0.0)]
    for x in WINDOWS:
        hub = np.array([x, WALL + 0.2, SPRING])
        edge += [(x - HALF, 0), *(hub + HALF * arch)[:, ::2], (x + HALF, 0)]
        bars = [hub + 0.4 * arch, *([hub + 0.4 * out, hub + HALF * out] for out in arch[4:-1:4])]
        bars += [[hub + (side, 0, 0), hub + (side, 0, -SPRING)] for side in (-0.4, 0.4)]
        bars += [[hub + (-HALF, 0, z), hub + (HALF, 0, z)] for z in (0, -0.6, -1.2)]
        dark(mesh.join([mesh.tube(bar, 0.014, 4) for bar in bars]))
    build(mesh.loft([[(x, y, z) for x, z in (*edge, (12, 0), (12, 7), (-12, 7))]
                     for y in (WALL + 0.4, WALL)]), "brick_upper", tone=0.5)
    dark(mesh.block((24, 0.6, SILL), (0, WALL + 0.2, SILL / 2), bevel=0.03))


def stand(at: Vector, height: float) -> Vector:
    """Returns the middle of its top."""
    parts = [mesh.block((0.4, 0.4, height), (0, 0, height / 2)),
             *(mesh.block((0.52, 0.52, 0.08), (0, 0, z), 0.015) for z in (0.04, height - 0.04))]
    put(dark(mesh.join(parts), (0.12, 0.09, 0.06)), at)
    return at + Vector((0, 0, height))


def amphora(at: Vector, scale: float) -> None:
    handles = [mesh.tube([(side * x, 0, z) for x, z in ((0.05, 0.6), (0.12, 0.62), (0.16, 0.56),
                                                        (0.15, 0.45))], 0.012) for side in (-1, 1)]
    jar = dark(mesh.join([mesh.smooth(mesh.lathe(AMPHORA, 24)), *handles]))
    put(paint.coat(jar, lambda p, _: np.outer(0.15 + (abs(p[:, 2] - 0.34) < 0.06),
                                              (0.5, 0.16, 0.04))), at, scale=scale)


stage = Stage(Sky(bright=(0.6, 0.36), horizon=0.64, palette=SOUTH, seed=5),
              Mist(start=5, density=0.005, pooled=0), eye=0.85, lens=0.95)
stage.ambient = (0.018, 0.016, 0.018)
windows()
build(mesh.block((24, 10, 1), (0, 4.4, -0.5)), "floor", tone=0.5)
put(figures.ivy(fall=(-0.2, -0.12, -0.48)), stage.at(0.535, 5.6), yaw=-18)
model("minotaur", stand(stage.at(0.665, 5.8), 1.12), yaw=-35, scale=0.17, pose=("idle", 0), glow=3)
for u, distance, height, scale in ((0.23, 6.6, 1.05, 1.2), (0.39, 8.2, 1.2, 0.9),
                                   (0.93, 6.8, 1.05, 1.1), (0.02, 3, 0.7, 1.3)):
    amphora(stand(stage.at(u, distance), height), scale)
stage.lamp(stage.at(0.5, 7.6, 2.4), 45, (1, 0.65, 0.35))
props.motes(stage, stage.at(0.55, 6.5, 2), (1.2, 0.5, 0.6), 120, 0.004, (0.7, 0.5, 0.25))
stage.sun((0.2, 1, 0.5), 7, (1, 0.72, 0.4))
stage.render("reverse_2", samples=20, kilobytes=80)

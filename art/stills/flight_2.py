"""Smoking blood leads down a tunnel, at whose end the Minotaur limps into the light."""

from dataclasses import replace

import numpy as np
from mathutils import Vector

from kit import paint, relief
from kit.still import figures, props
from kit.still.chamber import AZURE, CRYSTAL_HAZE, VIOLET, Chamber, crystal
from kit.still.sky import WARM, Sky
from kit.still.stage import Mist, Stage, model, put

rng = np.random.default_rng(4)


def splash(at: Vector, radius: float) -> None:
    """Blood on a flat stone, hot enough to light it."""
    chamber.slab(at - Vector((0, 0, 0.02)), (radius * 4, radius * 4, 0.09), rng.integers(9))
    top = at + Vector((0, 0, 0.07))
    for size in (1, *rng.uniform(0.1, 0.35, 14)):
        outline = relief.circle(1 + 0.25 * np.sin(np.arange(18) * 1.05 + rng.uniform(0, 6))
                                + rng.normal(0, 0.07, 18), 18) * radius * size
        scatter = Vector((*rng.normal(0, 1.7 * radius * (1 - size), 2), 0))
        put(paint.coat(relief.raised(outline, 0.004), (0.1, 0, 0), blood), top + scatter)
    stage.spark(top, radius * 1.6, (0.16, 0.02, 0.004))
    props.smoke(stage, top, rng.uniform(0.8, 1.2), (0.2, 0.12, 0.1))


stage = Stage(Sky(bright=(0.68, 0.27), horizon=0.38, palette=CRYSTAL_HAZE, seed=2),
              Mist(start=6, density=0.04, pooled=0.03), eye=1.15)
stage.sky.glow((0.69, 0.3), 0.1, (0.25, 0.5, 0.6))
stage.sky.glow((0.3, 0.42), 0.11, (0.12, 0.42, 0.62))
chamber = Chamber(stage, roof=6.5, seed=3)
for u, distance, radius in ((-0.05, 5, 0.5), (1.05, 6, 0.6), (0.1, 14, 1.1), (0.91, 15, 0.9),
                            (0.45, 22, 1), (0.83, 27, 1.1), (0.54, 36, 1.1), (0.28, 28, 1.3)):
    chamber.column(u, distance, radius)
chamber.spikes(50, (0.1, 1), (16, 40), 0.9)
chamber.rubble(36, (0, 1), (3.5, 16), 0.25)

blood = paint.material("blood", 0.3, emissive=(3.2, 0.22, 0.02))
for u, away in ((0.44, 5.9), (0.53, 6.7), (0.54, 8.2), (0.61, 9.6), (0.62, 12), (0.67, 15),
                (0.67, 19)):
    splash(stage.at(u, away), 0.11)
stage.lamp(stage.at(0.49, 6.4, 0.45), 30, (1, 0.2, 0.05))
tracking = replace(figures.KNEELING, nod=4,
                   arms=(((-0.22, 0.34, 0.74), (-0.16, 0.55, 0.56)), figures.KNEELING.arms[1]))
put(figures.mark(tracking, aim=(32, 0, 0)), stage.at(0.28, 5.9), yaw=-70)

beast = stage.at(0.7, 23)
model("minotaur", beast, yaw=100, pose=("walk", 8), glow=6)
stage.spark(beast + Vector((1.0, 0, 1.6)), 0.35, WARM * 0.7)
crystal(stage, stage.at(0.17, 11), 0.8, AZURE, 260)
crystal(stage, stage.at(0.86, 11), 0.6, VIOLET)
stage.render("flight_2", samples=16, kilobytes=80, percent=75)

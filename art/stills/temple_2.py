"""Mark puts his hand to the first of the door's four stone clocks."""

import numpy as np
from mathutils import Vector

from kit import mesh, paint, relief, surfaces
from kit.still import figures, props
from kit.still.land import Land
from kit.still.sky import WARM, Sky
from kit.still.stage import Mist, Stage, put

RADIUS, TEETH = 0.34, 18
PITCH = 1.89 * RADIUS  # between the axles of two wheels that mesh


def stone(part: mesh.Object, tone: float, material: paint.Material) -> mesh.Object:
    return paint.project_uvs(paint.coat(part, np.multiply((1, 0.97, 0.9), tone), material), 2.2)


def clock(x: float, z: float, hour: float, phase: float, heat: float) -> list[mesh.Object]:
    """A toothed wheel whose inlaid marks glow with `heat`."""
    cogs = relief.circle([1, 1, 0.87, 0.87], 4 * TEETH, phase)
    rim = mesh.lathe([(0.82, 0.2), (0.79, 0.28), (0.74, 0.28), (0.7, 0.2)], 48, caps=False)
    carved = [stone(relief.raised(cogs, 0.2, 0.015), 0.75, granite), stone(rim, 0.6, granite),
              stone(relief.sheet(relief.circle(0.72, 48), 0.205), 0.14, granite),
              stone(mesh.lathe([(0.1, 0.2), (0.08, 0.33), (0, 0.35)]), 0.5, granite)]
    marks = [relief.stroke([out * (0.55 if mark % 3 else 0.47), out * 0.66],
                           0.025 if mark % 3 else 0.055)
             for mark, out in enumerate(relief.circle(1, 12))]
    marks.append(mesh.place(relief.sheet([(0, -0.22), (0.07, 0), (0, 0.52), (-0.07, 0)], 0.05),
                            turn=(0, 0, -30 * hour)))
    inlay = paint.coat(mesh.place(mesh.join(marks), (0, 0, 0.215)), (0, 0, 0),
                       paint.material(f"inlay {heat}", emissive=WARM * heat))
    return [mesh.place(part, (x, 0, z), (90, 0, 0), RADIUS) for part in (*carved, inlay)]


def doorway() -> mesh.Object:
    parts = [stone(mesh.block((0.93, 0.2, 5), (x, 0.1, 2.5), bevel=0.015), 0.07, granite)
             for x in (-0.47, 0.47)]
    parts += [stone(mesh.block((width, depth, 5), (side * x, 0.1, 2.5), bevel=0.02), 0.16, drums)
              for side in (-1, 1) for x, width, depth in ((1.0, 0.16, 0.36), (1.2, 0.26, 0.56))]
    parts.append(stone(mesh.block((5, 0.4, 5), (3.8, 0.15, 2.5)), 0.08, surfaces.ashlar()))
    for column, row, hour, heat in ((0, 1, 11, 5), (1, 0, 4, 1.6), (0, 0, 8, 1.6), (1, 1, 2, 1.6)):
        parts += clock((column - 0.5) * PITCH, 1.28 + row * PITCH, hour, -0.5 + 2 * row, heat)
    return mesh.join(parts)


def column(at: Vector, tone: float) -> None:
    outline = relief.circle([0.5, 0.46, 0.445, 0.46], 80)
    shaft = mesh.loft([np.column_stack([outline * taper, np.full(len(outline), z)])
                       for taper, z in ((1, -1), (0.85, 9))])
    put(stone(shaft, tone, drums), at)


stage = Stage(Sky(bright=(0.3, 0.36), horizon=0.66, seed=3), Mist(start=6, density=0.025),
              eye=1.1, lens=1.1)
granite, drums = surfaces.granite(512), surfaces.drums()
door = put(doorway(), stage.at(0.66, 4.3), yaw=-42)
touch = door.matrix_world @ Vector((-PITCH / 2 - 0.17, -0.16, 1.76))
put(figures.mark(figures.TURNING, armed=False), touch - Vector((0.74, 0.04, 1.74)), yaw=-62)
stage.lamp(door.matrix_world @ Vector((-PITCH / 2, -0.3, 1.95)), 4)
stage.lamp(door.matrix_world @ Vector((0.45, -0.75, 2.5)), 42)
props.motes(stage, touch, (0.2, 0.1, 0.2), 40, 0.0025)

column(stage.at(-0.05, 4.2), 0.02)
column(stage.at(0.15, 9), 0.3)
land = Land(stage, [], seed=4)
land.forest(50, (0, 0.5), (45, 100))
stage.render("temple_2", samples=24, kilobytes=80, percent=75)

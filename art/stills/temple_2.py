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
    parts = [stone(mesh.block((0.76, 0.2, 5), (x, 0.1, 2.5), bevel=0.015), 0.07, granite)
             for x in (-0.385, 0.385)]
    parts += [stone(mesh.block((0.14, 0.3, 5), (x, 0.1, 2.5), bevel=0.02), 0.1, drums)
              for x in (-0.83, 0.83)]
    parts.append(stone(mesh.block((3, 0.3, 5), (2.4, 0.15, 2.5)), 0.035, surfaces.ashlar()))
    parts.append(stone(mesh.block((3.6, 5, 0.6), (0.4, -0.2, -0.3), bevel=0.03), 0.05, granite))
    for column, row, hour, heat in ((0, 0, 11, 6), (1, 0, 4, 2), (0, 1, 8, 2), (1, 1, 2, 2)):
        parts += clock((column - 0.5) * PITCH, 1.36 + row * PITCH, hour, -0.5 + 2 * row, heat)
    return mesh.join(parts)


def column(at: Vector, tone: float, height: float = 9) -> None:
    outline = relief.circle([0.5, 0.46, 0.445, 0.46], 80)
    shaft = mesh.loft([np.column_stack([outline * taper, np.full(len(outline), z)])
                       for taper, z in ((1, -1), (0.85, height))])
    put(stone(shaft, tone, drums), at)


def colonnade(at: Vector) -> None:
    """Three columns that still carry their beam, and two that have broken."""
    for index, height in enumerate((9, 9, 9, 4.6, 2.4)):
        foot = at + Vector((1.9 * index, 0.8 * index, 0))
        column(foot, 0.2, height)
        if height == 9:
            put(stone(mesh.block((1.25, 1.25, 0.35), bevel=0.08), 0.2, drums),
                foot + Vector((0, 0, 9.1)), yaw=23)
    put(stone(mesh.block((6.4, 1.1, 0.9), bevel=0.1), 0.2, drums), at + Vector((1.6, 0.7, 9.7)), 23)


stage = Stage(Sky(bright=(0.44, 0.36), horizon=0.72, seed=3), Mist(start=7, density=0.022),
              eye=0.85, lens=1.05)
stage.ambient = (0.03, 0.046, 0.075)
granite, drums = surfaces.granite(512), surfaces.drums()
door = put(doorway(), stage.at(0.7, 5.6, 0.4), yaw=-48)
touch = door.matrix_world @ Vector((-PITCH / 2 - 0.27, -0.12, 1.4))
mark = put(figures.mark(figures.REACHING, armed=False), touch - Vector((0.78, 0.17, 1.4)), yaw=-90)
paint.coat(mark, paint.colours(mark) * 0.25)  # the dials' light must not spoil his outline
stage.lamp(door.matrix_world @ Vector((-PITCH / 2, -0.3, 1.45)), 4)
stage.lamp(door.matrix_world @ Vector((-0.2, -0.7, 2.5)), 26)
stage.spark(touch, 0.2, WARM * 0.25)
props.motes(stage, touch, (0.2, 0.1, 0.25), 50, 0.003)

column(stage.at(-0.03, 4.6), 0.02)
colonnade(stage.at(0.12, 30))
land = Land(stage, [], seed=4)
land.forest(60, (0, 0.7), (55, 130))
land.stones(14, (0, 0.5), (6, 16), 0.6)
land.grass(1500, (4, 12), tall=0.4)
stage.sun((-0.3, 1, 0.5), 1.5)
stage.render("temple_2", samples=16, kilobytes=90, percent=75)

"""The Tiger Balm lights its brick room, and Mark reaches for it."""

from pathlib import Path

import numpy as np
from mathutils import Vector

from kit import mesh, paint
from kit.still import figures, props
from kit.still.nodes import Graph, source
from kit.still.sky import WARM, Sky
from kit.still.stage import Mist, Stage, model, put

MOSS_LIGHT = np.array([0.2, 1, 0.45])


def build(part: mesh.Object, texture: str, tile: float = 2.4, tone: float = 0.7) -> None:
    """Faces a part with one of the labyrinth's textures, raised into relief."""
    material = paint.material(texture, texture=str(Path(f"data/textures/{texture}.jpg").resolve()))
    graph = Graph(material.node_tree)
    relief = graph.node("Bump", 0.7, 0.03, source(graph.principled["Base Color"]))[0]
    graph.feed(graph.principled["Normal"], relief)
    paint.project_uvs(paint.coat(part, (tone,) * 3, material), tile)


def arcade(y: float, centres: list[float], half: float, spring: float, tone: float) -> None:
    """A wall across the room, pierced by round arches."""
    edge = [(-12.0, 0.0)]
    for x in centres:
        arch = [(x - half * np.cos(a), spring + half * np.sin(a))
                for a in np.linspace(0, np.pi, 17)]
        edge += [(x - half, 0), *arch, (x + half, 0)]
    outline = [*edge, (12, 0), (12, 6), (-12, 6)]
    wall = mesh.loft([[(x, depth, z) for x, z in outline] for depth in (y + 0.6, y)])
    build(wall, "brick_upper", tone=tone)


def moss(centre: mesh.Point, spread: mesh.Point, count: int) -> None:
    props.motes(stage, centre, spread, count, 0.012, MOSS_LIGHT * 0.2)
    stage.lamp(Vector(centre) - Vector((0, 0.5, 0)), 5, MOSS_LIGHT)


sky = Sky(bright=(0.5, 0.5), horizon=0.54, palette={0: (0.004, 0.009, 0.013)})
stage = Stage(sky, Mist(start=5, density=0.07, pooled=0.03), eye=0.6, lens=0.95)
stage.ambient = (0.006, 0.012, 0.018)
build(mesh.block((24, 30, 1), (0, 10, -0.5)), "floor", tone=0.45)
build(mesh.block((24, 1, 6), (0, 12.5, 3)), "brick_lower")
arcade(8.6, [-3.3, 3.9], 0.85, 1.9, tone=0.6)
arcade(2.6, [0.05], 1.42, 0.55, tone=0.06)
for x in (-1.7, 2.5):
    build(mesh.block((0.6, 0.7, 6), (x, 8.4, 3), bevel=0.04), "brick_lower")
build(mesh.block((3.8, 0.3, 0.9), (0.4, 8.55, 0.45), bevel=0.04), "brick_lower")

foot = stage.at(0.62, 5.9)
jewel = foot + Vector((0, 0, 1.42))
model("pedestal", foot, yaw=15, glow=1.6)
model("balm", jewel, yaw=20, glow=2.2).visible_shadow = False
stage.lamp(jewel, 150, (1, 0.5, 0.18))
sky.glow(stage.spot(jewel), 0.08, WARM * 2.4)
props.motes(stage, jewel, (0.6, 0.4, 0.45), 90, 0.005)
put(figures.mark(figures.REACHING, aim=(-54, 0, 0)), stage.at(0.44, 5.0), yaw=-60)
moss((-3.9, 11.9, 0.9), (0.35, 0, 0.5), 260)
moss((5.1, 11.9, 1.6), (0.3, 0, 0.7), 150)
stage.render("balm", samples=64)

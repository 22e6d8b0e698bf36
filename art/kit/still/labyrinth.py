"""Brick walls, arches and glowing moss, for the stills inside the temple."""

from pathlib import Path

import numpy as np
from mathutils import Vector

from kit import mesh, paint
from kit.still import props
from kit.still.nodes import Graph, source
from kit.still.stage import Stage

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


def moss(stage: Stage, centre: mesh.Point, spread: mesh.Point, count: int) -> None:
    props.motes(stage, centre, spread, count, 0.012, MOSS_LIGHT * 0.2)
    stage.lamp(Vector(centre) - Vector((0, 0.5, 0)), 5, MOSS_LIGHT)

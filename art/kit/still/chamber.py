"""The cave's great chamber for the stills: floor, roof, columns and crystals."""

from pathlib import Path
from typing import Sequence

import numpy as np
from mathutils import Vector

from kit import crag, dripstone, mesh, paint, surfaces
from kit.still import props
from kit.still.land import Span, fan
from kit.still.nodes import Graph, source
from kit.still.sky import Palette
from kit.still.stage import Stage, put

CRYSTAL_HAZE: Palette = {0: (0.2, 0.46, 0.56), 0.14: (0.07, 0.2, 0.3), 0.34: (0.02, 0.06, 0.115),
                         0.7: (0.005, 0.011, 0.028)}
AZURE = np.array([0.12, 0.62, 1.0])
VIOLET = np.array([0.46, 0.26, 1.0])
FAR_COLUMNS = ((0.42, 47, 1.5), (0.26, 62, 1.7), (0.69, 52, 1.6), (0.06, 44, 1.6), (0.53, 78, 2),
               (0.81, 70, 2), (0.35, 95, 2))


def crystal(stage: Stage, at: Vector, scale: float, colour: np.ndarray, watts: float = 0) -> None:
    """A cluster that shines by itself and, given `watts`, lights the rock around it."""
    material = paint.material(f"crystal {colour}", roughness=1)
    graph = Graph(material.node_tree)
    tone = graph.node("VertexColor", layer_name=paint.LAYER)[0]
    facing = graph.remap(graph.node("LayerWeight", 0.5)["Facing"], 0, 0.8, 2.0, 0.35)
    graph.feed(graph.principled["Base Color"], graph.vector("MULTIPLY", tone, (0.1, 0.1, 0.1)))
    graph.feed(graph.principled["Emission"], tone)
    graph.feed(graph.principled["Emission Strength"], facing)
    cluster = dripstone.crystal()
    tones = paint.colours(cluster)
    paint.coat(cluster, colour * tones ** 2 + 0.12 * tones ** 8, material)
    put(cluster, at, at.x * 97, scale).visible_shadow = False
    heart = at + Vector((0, 0, 0.9 * scale))
    if watts:
        stage.lamp(heart, watts, colour)
        stage.spark(heart, scale, colour * 0.09)
        props.motes(stage, heart, np.full(3, 0.6 * scale), round(14 + 5 * scale), 0.01, colour)


class Chamber:
    def __init__(self, stage: Stage, roof: float, seed: int = 1) -> None:
        self.stage, self.roof, self.rng = stage, roof, np.random.default_rng(seed)
        stage.ambient = (0.022, 0.045, 0.08)
        self.rock = paint.material("rock", 0.6,
                                   texture=str(Path("data/textures/cave_rock.jpg").resolve()))
        self.flowstone = surfaces.flowstone()
        for material in (self.rock, self.flowstone):
            graph = Graph(material.node_tree)
            graph.feed(graph.principled["Specular"], 0.08)
            graph.feed(graph.principled["Normal"],
                       graph.node("Bump", 0.8, 0.2, source(graph.principled["Base Color"]))[0])
        for level, roughness in ((0, 0.16), (roof, 1.3)):
            grid = fan(stage, 160, 130, 90)
            points = grid.reshape(-1, 3)
            points[:, 2] = level + roughness * paint.mottle(points, 3.0, seed)
            sheet = mesh.smooth(mesh.loft(list(grid), closed=False))
            paint.project_uvs(paint.coat(sheet, (0.36, 0.36, 0.36), self.rock), 5)
        paint.coat(mesh.block((400, 1, 60), (0, 150, 0)), (0, 0, 0), self.rock)  # hides the sky

    def column(self, u: float, distance: float, radius: float) -> None:
        column = dripstone.column(sides=40, between=4, seed=self.rng.integers(99))
        mesh.place(column, self.stage.at(u, distance, -0.15), (0, 0, self.rng.uniform(0, 360)),
                   (radius, radius, (self.roof + 1) / 10))
        paint.project_uvs(paint.coat(column, dripstone.streaked, self.flowstone), 4)

    def hall(self, near: Sequence[tuple[float, float, float]]) -> None:
        """The `near` columns (u, distance, radius), and behind them the depths of the chamber."""
        for column in (*near, *FAR_COLUMNS):
            self.column(*column)
        self.spikes(90, (0, 1), (26, 75), 2.0)
        self.spikes(26, (0, 1), (34, 70), 1.8, hanging=False)

    def spikes(self, count: int, across: Span, distances: Span, size: float,
               hanging: bool = True) -> None:
        """Stalactites or, from the floor, stalagmites."""
        for _ in range(count):
            at = self.stage.at(self.rng.uniform(*across), self.rng.uniform(*distances),
                               self.roof + 0.5 if hanging else -0.1)
            scale = size * self.rng.uniform(0.45, 1.2) * np.array([1, 1, 1.2 if hanging else -0.8])
            group = mesh.place(dripstone.stalactites(), at, (0, 0, self.rng.uniform(0, 360)), scale)
            paint.project_uvs(paint.coat(group, dripstone.streaked, self.flowstone), 4)

    def rubble(self, count: int, across: Span, distances: Span, size: float) -> None:
        for seed in range(count):
            at = self.stage.at(self.rng.uniform(*across), self.rng.uniform(*distances))
            self.slab(at, np.array([1.3, 1, 0.7]) * size * self.rng.uniform(0.25, 1), seed)

    def slab(self, at: mesh.Point, size: mesh.Point, seed: int = 0) -> None:
        stone = mesh.smooth(mesh.place(crag.boulder(seed), at, scale=size), 20)
        paint.project_uvs(paint.coat(stone, (0.6, 0.6, 0.6), self.rock), 4)

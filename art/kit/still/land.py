"""Ground, forest, grass and sea for the stills, placed by frame position and distance."""

import math
from dataclasses import replace
from typing import Sequence

import numpy as np
from mathutils import Vector, noise

from kit import crag, mesh, paint, spruce, surfaces
from kit.still.nodes import Graph
from kit.still.stage import Stage, put

Hill = tuple[float, float, float, float, float]  # u, distance, half width, half depth, height
Span = tuple[float, float]


def fan(stage: Stage, far: float, rows: int, columns: int) -> np.ndarray:
    """A grid of level points over what the camera sees, finer where it is near."""
    return np.array([[stage.at(u, distance) for u in np.linspace(-0.35, 1.35, columns)]
                     for distance in np.geomspace(1.5, far, rows)])


class Land:
    def __init__(self, stage: Stage, hills: Sequence[Hill], level: float = 0,
                 seed: int = 1) -> None:
        self.stage, self.hills, self.level = stage, hills, level
        self.rng = np.random.default_rng(seed)
        self.spruces = [spruce.grow(replace(habit, boughs=habit.boughs + 40), 7000)
                        for habit in spruce.HABITS.values()]
        for tree in self.spruces:
            # Near boughs frame the picture, so they stay almost black in any light.
            paint.coat(tree, paint.colours(tree) * (0.27, 0.29, 0.36))
        self.boulders = [self._boulder(shape) for shape in range(4)]
        for pattern in self.spruces + self.boulders:
            pattern.hide_render = True
        grid = [[(x, y, self.height(x, y)) for x, y, _ in row] for row in fan(stage, 420, 230, 150)]
        earth = paint.material("earth", roughness=1)
        paint.coat(mesh.smooth(mesh.loft(grid, closed=False)), (1, 1, 1), earth)
        graph = Graph(earth.node_tree)
        clods = graph.noise((2.5, 2.5, 2.5), detail=5)
        graph.feed(graph.principled["Base Color"],
                   graph.node("MixRGB", graph.remap(clods, 0.4, 0.7), (0.025, 0.033, 0.027),
                              (0.085, 0.085, 0.07))[0])
        graph.feed(graph.principled["Normal"], graph.node("Bump", 0.7, 0.15, clods)[0])

    @staticmethod
    def _boulder(seed: int) -> mesh.Object:
        rock = mesh.smooth(crag.boulder(seed, detail=5), 20)
        paint.coat(rock, lambda p, n: 0.4 * crag.weathered(p, n, 0.6), surfaces.granite(512))
        return paint.project_uvs(rock, 1.6)

    def height(self, x: float, y: float) -> float:
        total = self.level + 0.13 * noise.fractal(Vector((x * 0.4, y * 0.4, 0.5)), 1, 2, 4)
        for u, distance, half_width, half_depth, rise in self.hills:
            away = math.hypot((x - self.stage.at(u, distance).x) / half_width,
                              (y - distance) / half_depth)
            total += rise * math.exp(-away ** 2.6)
        return total

    def at(self, u: float, distance: float, above: float = 0) -> Vector:
        point = self.stage.at(u, distance)
        return self.stage.at(u, distance, self.height(point.x, point.y) + above)

    def tree(self, u: float, distance: float, scale: float = 1, sunk: float = 0) -> None:
        self._copy(self.spruces, self.at(u, distance, -sunk), (scale,) * 3)

    def forest(self, count: int, across: Span, distances: Span, scale: float = 1) -> None:
        """Spruces scattered over a part of the frame, wherever that is dry land."""
        for _ in range(count):
            u, distance = self.rng.uniform(*across), self.rng.uniform(*distances)
            if self.at(u, distance).z > -0.3:
                size = scale * self.rng.uniform(0.6, 1.25)
                self.tree(u, distance, size, sunk=self.rng.uniform(0, 1.5))

    def rock(self, at: mesh.Point, size: mesh.Point) -> None:
        self._copy(self.boulders, at, size)

    def stones(self, count: int, across: Span, distances: Span, size: float = 0.5) -> None:
        for _ in range(count):
            self.rock(self.at(self.rng.uniform(*across), self.rng.uniform(*distances)),
                      np.array([1.3, 1, 0.7]) * size * self.rng.uniform(0.3, 1))

    def grass(self, tufts: int, distances: Span, tall: float = 0.3) -> None:
        """Patches of dry tufts, all bowed by one wind."""
        rng, blades = self.rng, []
        for _ in range(tufts):
            root = self.at(rng.uniform(-0.05, 1.05), rng.uniform(*distances), -0.02)
            lushness = 0.45 + noise.noise(root * 0.8) + rng.uniform(-0.25, 0.25)
            if lushness < 0.3 or root.z < 0.05 and self.level < 0:
                continue
            for length in rng.uniform(0.4, 1.2, 12) * tall * lushness:
                foot = np.array(root) + (*rng.normal(0, 0.04, 2), 0)
                lean = np.array([rng.normal(0.25, 0.35), rng.normal(0, 0.3), 0]) * length
                knee, half = foot + lean * 0.35 + (0, 0, length * 0.6), np.array([0.004, 0, 0])
                blades.append([foot - half, foot + half, knee + half * 0.8,
                               foot + lean + (0, 0, length), knee - half * 0.8])
        meadow = mesh.from_arrays(np.reshape(blades, (-1, 3)),
                                  np.arange(len(blades) * 5).reshape(-1, 5))
        straw = paint.mix((0.03, 0.035, 0.02), (0.26, 0.22, 0.12), np.array([0, 0, 0.6, 1, 0.6]))
        paint.coat(meadow, np.tile(straw, (len(blades), 1)), paint.material("grass"))

    def _copy(self, patterns: list[mesh.Object], at: mesh.Point, scale: mesh.Point) -> None:
        pattern = patterns[self.rng.integers(len(patterns))]
        put(mesh.link(pattern.name, pattern.data), at, self.rng.uniform(0, 360), scale)


def sea(stage: Stage, swell: float = 0.1) -> None:
    """Dark water at z = 0 that mirrors the sky."""
    grid = fan(stage, 2500, 520, 220)
    points = grid.reshape(-1, 3)
    points[:, 2] = swell * paint.mottle(points, np.array([3.2, 1.6, 1])) / (1 + points[:, 1] / 90)
    water = paint.material("water", roughness=0.07)
    paint.coat(mesh.smooth(mesh.loft(list(grid), closed=False)), (0.004, 0.01, 0.014), water)
    graph = Graph(water.node_tree)
    graph.feed(graph.principled["Normal"], graph.node("Bump", 0.5, 0.07, graph.noise((2, 4, 1)))[0])

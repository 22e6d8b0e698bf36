"""The temple melts into mist and motes as Mark walks away."""

import numpy as np
from mathutils import Vector

from kit import mesh
from kit.still import figures, props
from kit.still.land import Land
from kit.still.nodes import Graph
from kit.still.sky import Sky
from kit.still.stage import Mist, Stage, model, put

MELTING = Vector((-0.62, 0.1, 0.78))  # the way in which less and less is left
WIND = np.array([-0.75, 0, 0.65])
EDGE = 8.7


def dissolve(temple: mesh.Object) -> None:
    """Eats the stone away beyond a ragged, glowing front."""
    for material in temple.data.materials:
        graph = Graph(material.node_tree)
        along = graph.vector("DOT_PRODUCT", graph.node("TexCoord")["Object"], MELTING)
        front = graph.math("MULTIPLY_ADD", graph.noise((1.1, 1.1, 1.1), detail=4), 11, along)
        limit = EDGE + 5.5
        heat = graph.math("POWER", graph.remap(front, limit - 0.9, limit, 0, 1.3), 5)
        ember = graph.node("Emission", (1, 0.5, 0.16), heat)[0]
        graph.surface = graph.node("AddShader", graph.surface, ember)[0]
        stage.cutouts[material] = graph.math("GREATER_THAN", front, limit)


def scatter(temple: mesh.Object) -> None:
    """What has melted streams away on the wind, keeping the temple's shape for a while."""
    rng = np.random.default_rng(1)
    for point in props.surface_points(temple, 42000, rng):
        if point @ MELTING > EDGE - rng.exponential(0.4):
            flown = rng.exponential(2.1) * rng.random() * 2
            curl = np.sin(point[[2, 0, 0]] * 0.8 + flown * 0.7) * 0.2 + rng.normal(0, 0.07, 3)
            stage.spark(temple.matrix_world @ Vector(point + (WIND + curl) * flown),
                        rng.uniform(0.012, 0.036),
                        np.array([1, 0.56, 0.2]) * (0.3 + 3 * rng.random() ** 5))


stage = Stage(Sky(bright=(0.72, 0.36), horizon=0.7, seed=7),
              Mist(start=12, density=0.008), lens=0.9)
land = Land(stage, [(0.4, 47, 24, 24, 1.9), (0.73, 8.6, 3, 2.5, 1.1)], seed=6)
ruin = model("temple", land.at(0.4, 47), yaw=26, glow=0)
dissolve(ruin)
scatter(ruin)
stage.sky.glow((0.36, 0.4), 0.16, (0.16, 0.15, 0.14))
put(figures.mark(figures.STRIDING, aim=(-28, 0, 0)), land.at(0.73, 8.6), yaw=-112)
stage.lamp(ruin.matrix_world @ Vector((-9, -13, 9)), 2600)

land.tree(1.1, 8, 0.9, sunk=0.4)
land.tree(-0.13, 9, 0.9, sunk=1)
land.forest(6, (0.88, 1.05), (24, 50))
land.forest(90, (-0.05, 1.05), (65, 120))
land.stones(20, (0, 0.62), (5, 13))
land.grass(3000, (3.5, 12), tall=0.26)
stage.sun((0.4, 1, 0.4), 2.2)
stage.render("vanish", samples=32)

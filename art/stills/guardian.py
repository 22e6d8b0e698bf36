"""The Minotaur before the cave, and the treasure in its barrier."""

import bpy
from mathutils import Vector

from kit import mesh
from kit.still import props
from kit.still.land import Land
from kit.still.nodes import Graph
from kit.still.sky import WARM, Sky
from kit.still.stage import Mist, Stage, model, put


def barrier(at: Vector) -> None:
    """A dome that shows only at its rim and in shimmering veins."""
    material = bpy.data.materials.new("barrier")
    material.use_nodes = True
    graph = Graph(material.node_tree)
    material.node_tree.nodes.remove(material.node_tree.nodes["Principled BSDF"])
    rim = graph.math("POWER", graph.node("LayerWeight", 0.5)["Facing"], 3)
    ridges = graph.math("ABSOLUTE", graph.math("SUBTRACT", graph.noise((1.1, 1.1, 0.45)), 0.5))
    shimmer = graph.math("MULTIPLY_ADD", rim, graph.remap(ridges, 0, 0.06, 0.8, 0.25), 0.006)
    graph.surface = graph.node("AddShader", graph.node("BsdfTransparent")[0],
                               graph.node("Emission", (1, 0.6, 0.22), shimmer)[0])[0]
    dome = put(mesh.ellipsoid((3, 3, 4), detail=5), at)
    dome.data.materials.append(material)
    dome.visible_shadow = False


stage = Stage(Sky(bright=(0.35, 0.24), horizon=0.68, seed=4), Mist(start=14, density=0.016))
land = Land(stage, [(0.34, 14, 4.5, 3, 1.15), (0.8, 30, 17, 14, 1.9)], seed=3)
model("minotaur", land.at(0.35, 14), yaw=14, pose=("idle", 0), glow=8)
mouth = land.at(0.76, 27)
model("cave", mouth, yaw=-14)
model("treasure", mouth, yaw=-70, scale=1.45)
barrier(mouth)
stage.lamp(mouth + Vector((-0.9, -2.2, 2.6)), 420, (1, 0.62, 0.25))
stage.lamp(mouth + Vector((0.4, 1.4, 2.4)), 900)
stage.sky.glow(stage.spot(mouth + Vector((0, 0, 1.8))), 0.06, WARM * 0.5)
props.motes(stage, mouth + Vector((0, -2, 2.2)), (1.3, 0.5, 1.1), 110, 0.022, (1, 0.65, 0.25))
stage.lamp(land.at(0.58, 13, 2.2), 150)
props.motes(stage, land.at(0.36, 13.5, 3), (1.1, 0.4, 1.0), 36, 0.009)

land.tree(-0.13, 8, 0.9, sunk=0.8)
land.tree(1.22, 7, 0.9, sunk=0.4)
land.forest(6, (-0.05, 0.13), (22, 45))
land.forest(90, (-0.05, 1.05), (55, 110))
land.stones(26, (0, 1), (5, 12.5))
land.grass(3500, (3.5, 14))
stage.sun((-0.55, 1, 0.5), 3.5)
stage.render("guardian", samples=48)

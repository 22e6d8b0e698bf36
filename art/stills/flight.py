"""The wounded Minotaur limps along the skyline to the cave, with the rooster under his arm."""

import bpy
import numpy as np
from mathutils import Vector

from kit import mesh, paint, rig
from kit.minotaur import figure, puppet, skeleton
from kit.still import figures, props
from kit.still.chamber import AZURE, crystal
from kit.still.clockwork import rooster
from kit.still.land import Land
from kit.still.nodes import Graph
from kit.still.sky import WARM, Sky
from kit.still.stage import Mist, Stage, model, put

GOLD = (1, 0.62, 0.25)
# In mid-stride, one arm hanging limp, he glares back over his right shoulder.
LIMPING: rig.Controls = {
    "hips": (0, 0, -0.2), "pelvis": (16, 0, 6), "back": (10, -13, -22), "look": (2, 6, -92),
    "jaw": 22, "shrug.R": -14, "flaps": -12,
    "toe.R": (0.45, -0.8, 0), "toe.L": (0.5, 0.95, 0.04), "hoof.L": 55, "knee.L": (0.2, -1, -0.2),
    "arm.L": (0.8, 0.75, -0.9, 0.95), "elbow.L": (0.6, 1, 0.4), "grip.L": -0.3,
    "arm.R": (0.45, 0, -1, 0.8), "elbow.R": (0.6, 1, 0.2), "wrist.R": (-20, 45), "grip.R": 0.5,
}


def wounded(body: mesh.Object) -> mesh.Object:
    """Gashes across his back, through which the fire of his second form already shows."""
    rng, along, gashes = np.random.default_rng(2), np.linspace(0, 1, 10), []
    bpy.context.view_layer.update()
    for start, end in (((-0.55, 2.85), (0.1, 2.3)), ((-0.5, 2.6), (-0.1, 2.2)),
                       ((0.55, 2.95), (0.2, 2.5))):
        spots = np.linspace(start, end, len(along)) + rng.normal(0, 0.014, (len(along), 2))
        path = [body.ray_cast((x, 2, z), (0, -1, 0))[1] for x, z in spots]
        gashes.append(mesh.tube(path, 0.017 * np.sin(np.pi * along), 4))
        figure.follow(paint.coat(gashes[-1], figure.CINDER, figure.ember()), body)
    return mesh.join([body, *gashes])


def minotaur(at: Vector, yaw: float) -> Vector:
    """Returns the place of his right palm."""
    body, armature = wounded(figure.build()), rig.armature("skeleton", skeleton.bones())
    rig.bind(body, armature)

    def limp(pose: rig.Pose, seconds: float) -> None:
        puppet.apply(pose, LIMPING)

    rig.add_clip(armature, "limp", 1, limp)
    bpy.context.scene.frame_set(1)
    Graph(figure.ember().node_tree).principled["Emission Strength"].default_value = 8
    return put(armature, at, yaw).matrix_world @ rig.posed(armature, limp, 0).head("palm.R")


stage = Stage(Sky(bright=(0.47, 0.3), horizon=0.7, seed=6), Mist(start=14, density=0.014), eye=0.7)
stage.ambient = (0.025, 0.04, 0.065)
land = Land(stage, [(0.72, 15, 8, 4.5, 1.25), (0.14, 9.5, 2.4, 2, 0.85)], seed=5)
mouth = land.at(0.93, 15.6, -0.2)
model("cave", mouth, yaw=-42, scale=(0.55, 0.6, 0.8))
palm = minotaur(land.at(0.52, 13.6), yaw=112)
rooster(palm + Vector((0.72, -0.3, -0.42)), yaw=85, scale=1.4)
stage.lamp(palm + Vector((1.3, -1.1, 0.7)), 38, GOLD)
stage.spark(palm + Vector((0.5, 0, 0.4)), 0.7, WARM * 0.08)
props.motes(stage, palm + Vector((-1.2, 0, 0.2)), (1.1, 0.3, 0.45), 90, 0.009, GOLD)
crystal(stage, mouth + Vector((0.9, 0.2, 0.15)), 0.55, AZURE, 160)

put(figures.mark(figures.STRIDING, aim=(-20, 0, 0)), land.at(0.18, 9.5, -0.03), yaw=-72)
land.tree(-0.2, 8, 0.9, sunk=0.9)
land.forest(70, (-0.05, 0.8), (50, 120))
land.stones(22, (0, 1), (4.5, 11), 0.35)
land.grass(4000, (3, 13), tall=0.24)
stage.sun((-0.2, 1, 0.5), 2.6)
stage.render("flight", samples=16)

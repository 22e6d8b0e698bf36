"""Things that appear in more than one still."""

import bpy
import numpy as np
from mathutils import Vector

from kit import mesh, paint, rig
from kit.still import figures
from kit.still.nodes import Graph
from kit.still.sky import WARM
from kit.still.stage import Stage, model, put


def motes(stage: Stage, centre: mesh.Point, spread: mesh.Point, count: int, size: float,
          colour: paint.Colour = WARM) -> None:
    """A cloud of drifting sparks, most of them faint."""
    rng = np.random.default_rng(count)
    for point in rng.normal(centre, spread, (count, 3)):
        stage.spark(point, size * rng.uniform(0.5, 1.3),
                    np.multiply(colour, 0.25 + 3 * rng.random() ** 4))


def surface_points(obj: mesh.Object, count: int, rng: np.random.Generator) -> np.ndarray:
    """Points spread evenly over an object as it is posed, in its own axes."""
    data = obj.evaluated_get(bpy.context.evaluated_depsgraph_get()).to_mesh()
    data.calc_loop_triangles()
    corners = np.array([vertex.co for vertex in data.vertices])[
        [list(face.vertices) for face in data.loop_triangles]]
    areas = np.array([face.area for face in data.loop_triangles])
    chosen = corners[rng.choice(len(areas), count, p=areas / areas.sum())]
    return np.einsum("nc,ncx->nx", rng.dirichlet((1, 1, 1), count), chosen)


def unravel(stage: Stage, obj: mesh.Object, count: int, size: float, wind: mesh.Point,
            colour: paint.Colour = WARM) -> None:
    """Draws an object's shape in sparks, some of which the wind has carried off."""
    rng = np.random.default_rng(count)
    for point in surface_points(obj, count, rng):
        flown = rng.exponential(1) * rng.random() ** 4
        drift = (wind + rng.normal(0, 0.15, 3)) * flown
        stage.spark(obj.matrix_world @ Vector(point) + Vector(drift), size * rng.uniform(0.5, 1.3),
                    np.multiply(colour, 0.25 + 3 * rng.random() ** 5))


def smoke(stage: Stage, at: mesh.Point, height: float, colour: paint.Colour) -> None:
    """A thread that curls upward, widening as it fades."""
    phase = at[0] * 37
    for t in np.linspace(0, 1, 70):
        sway = 0.11 * t ** 0.7 * np.sin(9 * t + phase) + 0.18 * t * t
        stage.spark(np.add(at, np.array([sway, 0, t]) * height), height * (0.012 + 0.06 * t),
                    np.multiply(colour, (1 - t) / (1 + 9 * t)))


def enchant(stage: Stage, mark: mesh.Object, pose: figures.Pose, aim: mesh.Point,
            heat: float = 2.4) -> None:
    """Makes the gun in Mark's hand glow as the Super Gun."""
    grip = Vector(pose.arms[1][1]) - Vector((0, 0, 0.07))
    for along in np.linspace(0.1, 0.8, 40):
        point = mark.matrix_world @ (grip + rig.rotation(aim) @ Vector((0, along, 0.04)))
        stage.spark(point, 0.016, WARM * heat * along)
    stage.spark(point, 0.25, WARM * 0.2)


def horn(at: Vector, yaw: float, scale: float) -> None:
    t = np.linspace(0, 1, 30)
    path = np.column_stack([0.62 * np.sin(t * 2.1), 0.1 * t * t, 0.09 + 0.56 * t ** 2.4])
    ridges = 1 - 0.07 * (np.arange(len(t)) % 2) * (1 - t)
    shape = mesh.tube(path, 0.105 * (1.01 - t ** 1.8) * ridges, 12)
    ivory = paint.mix((0.1, 0.07, 0.05), (0.75, 0.66, 0.48), t * 2)
    put(paint.coat(shape, np.repeat(ivory, 12, axis=0), paint.material("horn", roughness=0.45)),
        at, yaw, scale)


def flame(stage: Stage, at: mesh.Point, height: float, watts: float) -> None:
    """Tongues of fire, with their light, their halo and their embers."""
    rng, base = np.random.default_rng(round(abs(at[0]) * 100)), np.array(at)
    for _ in range(7):
        side, reach, phase = rng.normal(0, 0.13), rng.uniform(0.5, 1), rng.uniform(0, 6)
        for t in np.linspace(0, 1, 18):
            sway = side * (1 - 0.6 * t) + 0.07 * t * np.sin(6 * t + phase) + 0.1 * t * t
            stage.spark(base + np.array([sway, 0, 0.06 + t * reach]) * height,
                        height * 0.085 * (1.1 - t), (0.6, 0.22 - 0.13 * t, 0.03))
    if watts:
        stage.lamp(base + (0, 0, height * 0.6), watts)
    stage.spark(base + (0, 0, height * 0.3), height * 1.5, WARM * 0.13)
    motes(stage, base + (0.2 * height, 0, 1.6 * height), np.array([0.3, 0.3, 0.6]) * height,
          14 + int(rng.integers(8)), 0.018 * height)


def barrier(at: Vector, scale: float = 1) -> None:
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
    dome = put(mesh.ellipsoid((3, 3, 4), detail=5), at, scale=scale)
    dome.data.materials.append(material)
    dome.visible_shadow = False


def lantern(stage: Stage, at: mesh.Point, watts: float) -> None:
    """A lit storm lantern standing on `at`."""
    glass = paint.coat(mesh.lathe([(0.045, 0.04), (0.065, 0.11), (0.045, 0.2)]), (0, 0, 0),
                       paint.material("lantern glass", emissive=WARM * 6))
    handle = [(0.06 * np.cos(a), 0, 0.23 + 0.11 * np.sin(a)) for a in np.linspace(0, np.pi, 9)]
    iron = mesh.join([mesh.lathe([(0.07, 0), (0.06, 0.045)]), mesh.tube(handle, 0.005),
                      mesh.lathe([(0.075, 0.195), (0.02, 0.26)])])
    whole = mesh.join([glass, paint.coat(iron, (0.02, 0.02, 0.02), paint.material("iron"))])
    put(whole, at).visible_shadow = False
    stage.lamp(Vector(at) + Vector((0, 0, 0.14)), watts)
    stage.spark(Vector(at) + Vector((0, 0, 0.12)), 0.3, WARM * 0.2)


def sailing_boat(stage: Stage, at: mesh.Point, yaw: float, heel: float) -> None:
    """The game's boat under sail, with Mark at the tiller."""
    boat = model("boat", at, yaw, glow=7)
    boat.visible_shadow = False
    head = np.array([0, -0.7, 4.8])
    sails = [_sail(np.array([head, (0, -0.78, 1.35), (0.1, 2.1, 1.8)]), belly=0.5),
             _sail(np.array([head - (0, 0.1, 0.3), (0, -2.3, 1.3), (0.5, -0.95, 1.4)]), belly=0.3)]
    helmsman = put(figures.mark(figures.SEATED, armed=False), (-0.35, 1.75, 0.62), 180)
    for part in (*sails, helmsman):
        part.parent = boat
    boat.rotation_euler.y = np.radians(heel)
    bow_light(stage, boat)


def bow_light(stage: Stage, boat: mesh.Object) -> None:
    """Lights the lantern that hangs from the boat's bow."""
    light = boat.rotation_euler.to_matrix() @ Vector((0, -2.62, 1.42)) + boat.location
    stage.lamp(light, 110)
    stage.spark(light, 0.6, WARM * 0.3)


def _sail(corners: np.ndarray, belly: float) -> mesh.Object:
    head, tack, clew = corners
    rows = [[(tack + (clew - tack) * aft) * (1 - up) + head * up
             + np.array([belly * np.sin(np.pi * aft), 0.45 * aft * belly, 0])
             * np.sin(np.pi * (0.08 + 0.92 * up)) for aft in np.linspace(0, 1, 14)]
            for up in np.linspace(0, 1, 40)]
    seams = np.repeat(1 - 0.3 * (np.arange(40) % 5 == 0), 14)
    cloth = mesh.smooth(mesh.loft(rows, closed=False))
    return paint.coat(cloth, np.outer(seams, (0.5, 0.44, 0.35)), paint.material("canvas"))

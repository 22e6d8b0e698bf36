"""The Tiger Balm melts, and runs along Mark's arm into the gun."""

import numpy as np
from mathutils import Vector

from kit import mesh, paint
from kit.gun import action, finish, hands, tiger
from kit.still import props
from kit.still.labyrinth import arcade, build, moss
from kit.still.nodes import Graph
from kit.still.sky import WARM, Sky
from kit.still.stage import Mist, Stage, model, put

SIZE = 3.3  # the gun is enlarged, so that the room can stand close behind it
GOLD = np.array([1, 0.55, 0.14])


def honey(path: np.ndarray, girths: np.ndarray) -> mesh.Object:
    return paint.coat(mesh.tube(path, girths), (0.5, 0.2, 0.02), molten)


def rivulet(start: np.ndarray, end: np.ndarray, radii: tuple[float, float], turns: float,
            phase: float) -> mesh.Object:
    """A beaded stream that winds round the line from `start` to `end`."""
    t = np.linspace(0, 1, 120)
    along = Vector(end - start).normalized()
    across = along.orthogonal().normalized()
    angles = 2 * np.pi * turns * t + phase + 0.5 * np.sin(11 * t + phase)
    around = np.outer(np.cos(angles), across) + np.outer(np.sin(angles), along.cross(across))
    path = np.linspace(start, end, len(t)) + around * np.linspace(*radii, len(t))[:, None]
    return honey(path, 0.0042 * np.sin(np.pi * t) ** 0.4 * (1 + 0.45 * np.sin(31 * t + phase)))


def gun() -> mesh.Object:
    gilded = finish.gilded()
    parts = action.parts(gilded, with_barrel=False) + tiger.parts(gilded)
    parts += hands.parts(hands.LEFT, gilded) + hands.parts(hands.RIGHT, gilded)
    for phase in (0.4, 2.5, 4.6):
        parts.append(rivulet(hands.LEFT.elbow, hands.LEFT.wrist, (0.062, 0.038), 1.1, phase))
        parts.append(rivulet(hands.LEFT.wrist, action.PUMP, (0.04, 0.052), 0.4, phase))
        parts.append(rivulet(np.array([0, -0.08, -0.012]), tiger.HEAD, (0.05, 0.036), 1.7, phase))
    return mesh.join(parts)


sky = Sky(bright=(0.5, 0.5), horizon=0.62, palette={0: (0.004, 0.009, 0.013)})
stage = Stage(sky, Mist(start=4.5, density=0.11, pooled=0.03), eye=1.0, lens=1.0)
stage.ambient = (0.012, 0.02, 0.028)
build(mesh.block((24, 30, 1), (0, 10, -0.5)), "floor", tone=0.3)
build(mesh.block((24, 1, 12), (0, 12.5, 3)), "brick_lower")
arcade(7.5, [-2.9, 0.2, 3.3], 0.95, 2.3, tone=0.35)
moss(stage, (-4.3, 11.9, 2), (0.35, 0, 0.7), 260)
moss(stage, (5.1, 11.9, 2.2), (0.3, 0, 0.7), 150)

molten = paint.material("honey", 0.2, emissive=(1, 0.36, 0.04))
graph = Graph(molten.node_tree)
graph.feed(graph.principled["Emission Strength"],
           graph.remap(graph.node("LayerWeight", 0.5)["Facing"], 0, 0.6, 3.4, 0.35))
held = put(mesh.place(gun(), turn=(-13, 0, 0)), stage.at(0.79, 3.3, 1.12), yaw=-100, scale=SIZE)

setting = held.matrix_world @ Vector((0, -0.09, 0.05))
jewel = setting + Vector((0, 0, 0.5))
model("balm", jewel, yaw=20, scale=0.62, glow=1.6).visible_shadow = False
fall = np.linspace(0, 1, 40)
honey(np.linspace(jewel - Vector((0, 0, 0.08)), setting, len(fall)),
      0.011 + 0.06 * (1 - fall) ** 7 + 0.04 * fall ** 14).visible_shadow = False
stage.lamp(jewel + Vector((-0.2, -0.35, -0.15)), 22, (1, 0.55, 0.2))
stage.lamp(stage.at(0.13, 2.5, 2.0), 42, (1, 0.65, 0.3))
sky.glow(stage.spot(jewel), 0.13, WARM * 1.2)
sky.glow((0.18, 0.28), 0.12, WARM * 0.7)
for along in np.linspace(0, 1, 6):
    props.motes(stage, held.matrix_world @ Vector((0, -0.72 * along, 0.2 * along)),
                (0.2, 0.1, 0.14), round(20 + 12 * along), 0.0028, GOLD)
stage.render("balm_2", samples=32, kilobytes=80, percent=75)

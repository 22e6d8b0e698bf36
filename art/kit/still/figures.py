"""Mark, Ivy and Ah Beng, sculpted round a pose and meant to be seen against the light.

A figure faces +Y, away from the camera, with its right hand toward +X.
"""

import math
from dataclasses import dataclass

import numpy as np

from kit import mesh, paint
from kit.mesh import Object, Point
from kit.sculpt import Clay

COAT = (0.035, 0.028, 0.023)
LEATHER = (0.02, 0.016, 0.013)
SKIN = (0.11, 0.068, 0.048)
SCARF = (0.3, 0.045, 0.03)
RAGS = (0.09, 0.072, 0.055)
WHITE_HAIR = (0.24, 0.23, 0.21)
RIGHT = np.array([1.0, 0, 0])
UP = np.array([0, 0, 1.0])


@dataclass(frozen=True)
class Pose:
    pelvis: Point
    chest: Point
    head: Point
    nod: float  # degrees that the head is bowed
    arms: tuple[tuple[Point, Point], ...]  # left then right: elbow, wrist
    legs: tuple[tuple[Point, Point, Point], ...]  # left then right: knee, ankle, toe
    hem: Point  # the middle of the lower edge of the coat or dress


STANDING = Pose(
    (0, 0, 0.98), (0, 0, 1.37), (0, 0.025, 1.69), -6,
    (((-0.29, -0.04, 1.17), (-0.31, 0.05, 0.92)), ((0.3, -0.05, 1.18), (0.36, 0.04, 0.93))),
    (((-0.14, 0.08, 0.53), (-0.19, 0.06, 0.09), (-0.25, 0.22, 0.04)),
     ((0.14, -0.03, 0.53), (0.2, -0.12, 0.09), (0.28, 0.03, 0.04))), (-0.1, -0.08, 0.44))
STRIDING = Pose(
    (0, 0, 0.96), (0, 0.05, 1.35), (0, 0.11, 1.66), 4,
    (((-0.26, -0.12, 1.18), (-0.28, -0.16, 0.93)), ((0.27, 0.04, 1.15), (0.3, 0.2, 0.94))),
    (((-0.1, 0.24, 0.55), (-0.1, 0.33, 0.1), (-0.12, 0.5, 0.06)),
     ((0.1, -0.1, 0.52), (0.11, -0.42, 0.19), (0.12, -0.32, 0.04))), (0, -0.2, 0.47))
KNEELING = Pose(
    (0, -0.08, 0.55), (0, 0.07, 0.92), (0, 0.24, 1.19), 28,
    (((-0.24, 0.36, 0.85), (-0.16, 0.64, 0.94)), ((0.24, 0.18, 0.68), (0.12, 0.42, 0.6))),
    (((-0.12, 0.02, 0.08), (-0.12, -0.42, 0.17), (-0.12, -0.45, 0.03)),
     ((0.13, 0.36, 0.53), (0.13, 0.3, 0.09), (0.13, 0.47, 0.04))), (0, -0.24, 0.1))
REACHING = Pose(
    (0, 0, 0.96), (0, 0.08, 1.35), (0, 0.16, 1.66), 6,
    (((-0.22, 0.36, 1.33), (-0.17, 0.63, 1.38)), ((0.28, -0.08, 1.18), (0.32, -0.06, 0.92))),
    STRIDING.legs, (0, -0.14, 0.45))
AIMING = Pose(
    (0, 0, 0.95), (0, 0.03, 1.35), (0.02, 0.1, 1.65), 6,
    (((-0.08, 0.3, 1.3), (0.1, 0.52, 1.4)), ((0.36, 0.04, 1.42), (0.14, 0.27, 1.5))),
    (((-0.12, 0.26, 0.54), (-0.14, 0.3, 0.09), (-0.14, 0.47, 0.04)),
     ((0.14, -0.16, 0.52), (0.2, -0.4, 0.09), (0.32, -0.3, 0.04))), (0, -0.22, 0.48))
COMFORTING = Pose(
    STANDING.pelvis, (0.02, 0, 1.37), (0.04, 0.025, 1.69), 0,
    (STANDING.arms[0], ((0.35, 0.0, 1.19), (0.58, 0.06, 1.11))), STANDING.legs, STANDING.hem)
SEATED = Pose(
    (0, 0, 0.1), (0, 0.05, 0.5), (0, 0.11, 0.81), -4,
    (((-0.3, -0.1, 0.34), (-0.3, -0.3, 0.25)), ((0.26, 0.15, 0.3), (0.16, 0.38, 0.22))),
    tuple(((x, 0.42, 0.14), (x, 0.45, -0.3), (x, 0.6, -0.34)) for x in (-0.14, 0.14)),
    (0, -0.05, -0.1))
ROWING = Pose(
    (0, 0, 0.1), (0, -0.1, 0.49), (0, -0.12, 0.81), -8,
    tuple(((x * 0.3, 0.08, 0.38), (x * 0.24, 0.35, 0.42)) for x in (-1, 1)),
    SEATED.legs, SEATED.hem)
TURNING = Pose(
    (0, 0, 0.97), (0.02, 0.04, 1.36), (0, 0.09, 1.68), -14,
    (((-0.29, -0.04, 1.17), (-0.31, 0.05, 0.92)), ((0.33, 0.27, 1.45), (0.38, 0.5, 1.62))),
    STANDING.legs, STANDING.hem)
WAITING = Pose(
    (0, 0, 0.95), (0, 0, 1.3), (0, 0.01, 1.59), 0,
    (((-0.22, -0.02, 1.12), (-0.25, 0.05, 0.88)), ((0.3, 0.08, 1.16), (0.48, 0.16, 1.28))),
    tuple(((x, 0.02, 0.5), (x, 0, 0.08), (x, 0.13, 0.03)) for x in (-0.07, 0.07)),
    (-0.16, 0, 0.16))
STOOPED = Pose(
    (0, -0.1, 0.83), (0, 0.08, 1.15), (0, 0.3, 1.38), -12,
    (((-0.2, 0.25, 0.98), (-0.16, 0.52, 1.03)), ((0.21, 0.14, 0.95), (0.2, 0.36, 0.8))),
    (((-0.1, 0.16, 0.47), (-0.1, 0.1, 0.07), (-0.11, 0.25, 0.025)),
     ((0.1, 0, 0.45), (0.11, -0.2, 0.07), (0.13, -0.05, 0.025))), (0, -0.06, 0.3))


def _body(pose: Pose, build: float, clothes: paint.Colour, limbs: paint.Colour) -> Clay:
    """`build` is 1 for a man in a heavy coat, and less for someone slighter."""
    clay = Clay()
    pelvis, chest, head = np.array(pose.pelvis), np.array(pose.chest), np.array(pose.head)
    nape = chest + (chest - pelvis) * 0.3
    clay.use(clothes, blend=0.04)
    for side, (elbow, wrist), (knee, ankle, toe) in zip((-1, 1), pose.arms, pose.legs):
        out = RIGHT * side * (0.5 + build / 2)
        shoulder = chest + (chest - pelvis) * 0.18 + out * 0.185
        clay.use(clothes, blend=0.035)
        clay.limb(pelvis + out * 0.035, chest + out * 0.06, 0.115 * build, 0.125 * build)
        clay.limb(nape, shoulder, 0.06 * build, 0.058 * build)
        clay.use(limbs, blend=0.012)
        clay.limb(shoulder, elbow, 0.064 * build, 0.054 * build)
        clay.limb(elbow, wrist, 0.054 * build, 0.043 * build)
        clay.limb(pelvis + out * 0.07, knee, 0.088 * build, 0.064 * build)
        clay.limb(knee, ankle, 0.066 * build, 0.047 * build)
        clay.limb(np.array(ankle) - UP * 0.03, toe, 0.055 * build, 0.038 * build)
        _hand(clay, np.array(elbow), np.array(wrist))
    clay.use(SKIN, blend=0.015)
    clay.limb(nape, head, 0.055 * build, 0.048 * build)
    clay.ball(head, (0.076, 0.094, 0.1))
    clay.limb(_on_head(pose, 0, 0.02, -0.03), _on_head(pose, 0, 0.066, -0.1), 0.062, 0.026)
    clay.limb(_on_head(pose, 0, 0.085, 0), _on_head(pose, 0, 0.108, -0.038), 0.009, 0.013)
    return clay


def _hand(clay: Clay, elbow: np.ndarray, wrist: np.ndarray) -> None:
    along = (wrist - elbow) / np.linalg.norm(wrist - elbow)
    across = np.cross(RIGHT, along)
    palm = wrist + along * 0.08
    clay.use(SKIN, blend=0.006)
    clay.limb(wrist, palm, 0.025, 0.031)
    for splay, length in ((-0.45, 0.085), (-0.15, 0.1), (0.14, 0.108), (0.45, 0.098), (1.6, 0.045)):
        clay.limb(palm + across * splay * 0.015, palm + (along + across * splay) * length,
                  0.012, 0.009)


def _on_head(pose: Pose, x: float, y: float, z: float) -> np.ndarray:
    cos, sin = math.cos(math.radians(pose.nod)), math.sin(math.radians(pose.nod))
    return np.array(pose.head) + (x, y * cos + z * sin, z * cos - y * sin)


def _skirt(pose: Pose, waist: float, flare: float, tatter: float) -> Object:
    """Cloth that falls in folds from the waist to the hem, and is blown toward it."""
    angles = np.linspace(0, math.tau, 72, endpoint=False)
    folds = np.sin(angles * 7 + 2 * np.sin(angles * 3))
    ragged = np.random.default_rng(3).random(len(angles)) ** 2 * tatter + 0.02 * folds
    top = np.array(pose.pelvis) + (np.array(pose.chest) - pose.pelvis) * 0.3
    drop, rings = np.array(pose.hem) - top, []
    for t in np.linspace(1, 0, 10):
        radius = (waist + (flare - waist) * t ** 0.8) * (1 + 0.09 * t * folds)
        # The side that the wind carries outward also lifts.
        lift = 0.5 * (np.cos(angles) * drop[0] + np.sin(angles) * drop[1]) + ragged
        rings.append(top + drop * (t * t, t * t, t) + np.column_stack(
            [radius * np.cos(angles), 0.82 * radius * np.sin(angles), lift * t ** 3]))
    return mesh.smooth(mesh.loft(rings, caps=False))


def _strands(root: np.ndarray, fall: Point, count: int, spread: float, girth: float) -> Object:
    """Locks of hair that hang from `root` and stream out along `fall`."""
    rng, t = np.random.default_rng(5), np.linspace(0, 1, 10)[:, None]
    locks = []
    for _ in range(count):
        end = np.array(fall) * rng.uniform(0.7, 1.1) + rng.normal(0, spread, 3)
        path = root + rng.normal(0, spread * 0.35, 3) + end * t ** (1.6, 1.6, 0.9)
        path[:, 2:] += 0.3 * spread * t * np.sin(t * 7 + rng.uniform(0, 6))
        locks.append(mesh.tube(path, girth * (1.02 - t[:, 0] ** 2), 5))
    return mesh.join(locks)


def _assemble(clay: Clay, trimmings: list[tuple[Object, paint.Colour]]) -> Object:
    cloth = paint.material("figure", roughness=0.8)
    body = clay.to_object("figure", cell=0.009, triangles=30000)
    paint.coat(body, clay.colours_at(mesh.positions(body)), cloth)
    return mesh.join([body, *(paint.coat(part, colour, cloth) for part, colour in trimmings)])


def hat() -> Object:
    hat = mesh.lathe([(0, 0), (0.19, 0), (0.19, 0.008), (0.14, 0.011), (0.096, 0.016),
                      (0.085, 0.1), (0.065, 0.122), (0, 0.098)], sides=28)
    x, y, z = mesh.positions(hat).T
    return mesh.set_positions(hat, np.column_stack(
        [x * 0.94, y * 1.08, z + 5 * abs(x) ** 3 - 3.5 * abs(y) ** 3]))


def shotgun() -> Object:
    """Two barrels along +Y, with the grip at the origin."""
    stock = mesh.loft([[(-0.02, y, low), (-0.02, y, high), (0.02, y, high), (0.02, y, low)]
                       for y, low, high in ((-0.34, -0.13, 0), (-0.1, -0.05, 0.015),
                                            (-0.03, -0.03, 0.015), (0.05, -0.02, 0.05),
                                            (0.38, 0, 0.04))])
    return mesh.join([stock, *(mesh.tube([(x, 0.08, 0.04), (x, 0.8, 0.04)], 0.014)
                               for x in (-0.013, 0.013))])


def mark(pose: Pose, aim: Point = (-38, 0, -50), armed: bool = True) -> Object:
    """In his long coat and hat. `aim` turns the gun in his right hand (XYZ degrees)."""
    clay = _body(pose, 1, COAT, COAT)
    chest = np.array(pose.chest)
    neck = chest + (np.array(pose.head) - chest) * 0.56
    collar = mesh.lathe([(0.085, -0.05), (0.088, 0.02), (0.112, 0.085)], caps=False)
    t = np.linspace(0, 1, 14)
    wind = (np.array(pose.hem) - pose.pelvis) * (1, 1, 0)
    tail = neck + np.outer(t, wind / np.linalg.norm(wind) * 0.46)
    tail[:, 2] += 0.03 * np.sin(t * 9) * t - 0.07 * t
    scarf = mesh.loft([tail + np.outer(0.035 - 0.02 * t ** 3, UP * side) for side in (-1, 1)],
                      closed=False)
    trimmings = [(_skirt(pose, 0.165, 0.31, 0.01), COAT),
                 (mesh.place(collar, neck, (-pose.nod - 8, 0, 0)), COAT),
                 (mesh.place(hat(), _on_head(pose, 0, 0, 0.04), (-pose.nod, 3, 0)), LEATHER),
                 (mesh.block((0.1, 0.24, 0.2), np.array(pose.pelvis) + (-0.21, -0.06, -0.04),
                             bevel=0.03, segments=2), LEATHER)]
    if armed:
        trimmings += [(mesh.place(shotgun(), np.array(pose.arms[1][1]) - UP * 0.07, aim), LEATHER),
                      (mesh.smooth(scarf), SCARF)]
    return _assemble(clay, trimmings)


def ivy(fall: Point = (-0.42, -0.1, -0.46)) -> Object:
    """In a long dress, her right hand raised, and her hair streaming out along `fall`."""
    clay = _body(WAITING, 0.7, COAT, COAT)
    hair = _strands(_on_head(WAITING, 0, -0.02, 0.05), fall, 36, 0.06, 0.032)
    return _assemble(clay, [(_skirt(WAITING, 0.11, 0.33, 0.02), COAT), (hair, LEATHER)])


def ah_beng() -> Object:
    """Bent, bearded and in rags, leaning on a stick."""
    clay = _body(STOOPED, 0.8, RAGS, SKIN)
    clay.use(RAGS, blend=0.06)
    clay.ball(np.array(STOOPED.chest) + (0, -0.01, 0.03), (0.15, 0.13, 0.14))
    clay.use(WHITE_HAIR, blend=0.015)
    clay.ball(_on_head(STOOPED, 0, -0.035, 0.125), (0.036, 0.036, 0.042))
    clay.limb(_on_head(STOOPED, 0, 0.05, -0.09), _on_head(STOOPED, 0, 0.03, -0.26), 0.05, 0.016)
    stick = mesh.tube([(-0.16, 0.68, 0), (-0.17, 0.62, 0.5), (-0.16, 0.62, 0.9), (-0.15, 0.58, 1.2),
                       (-0.15, 0.63, 1.32)], [0.013, 0.016, 0.017, 0.02, 0.026])
    shawl = _strands(np.array(STOOPED.chest) + (0, -0.02, 0.08), (0, -0.18, -0.55), 26, 0.11, 0.04)
    return _assemble(clay, [
        (_skirt(STOOPED, 0.15, 0.29, 0.18), RAGS), (shawl, RAGS), (stick, LEATHER),
        (_strands(_on_head(STOOPED, 0, -0.06, 0.03), (0, -0.14, -0.12), 18, 0.035, 0.014),
         WHITE_HAIR)])

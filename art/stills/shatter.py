"""The Super Gun bursts the rooster on its altar in the great chamber."""

import numpy as np
from mathutils import Vector
from scipy.spatial import cKDTree

from kit import mesh, paint, relief, rig
from kit.still import figures, props
from kit.still.chamber import AZURE, CRYSTAL_HAZE, VIOLET, Chamber, crystal
from kit.still.clockwork import gear, spring
from kit.still.sky import WARM, Sky
from kit.still.stage import Mist, Stage, model, put

GOLD = np.array([1, 0.6, 0.18])
# In the treasure's own axes: the top of its plinth, and the middle of the bird's body and head.
PLINTH, HEART, HEAD = 0.92, np.array([0, 0, 1.38]), np.array([0, -0.18, 1.84])

rng = np.random.default_rng(6)


def break_up(treasure: mesh.Object) -> None:
    """Throws the bird outward in pieces. Its head stays whole, so that it is still a rooster."""
    mesh.modify(treasure, "EDGE_SPLIT", split_angle=0)
    points = mesh.positions(treasure)
    centres = np.empty_like(points)
    for face in treasure.data.polygons:
        centres[list(face.vertices)] = face.center
    bird = centres[:, 2] > PLINTH + 0.12
    head = bird & (np.linalg.norm(centres - HEAD, axis=1) < 0.27)
    tail = bird & (centres[:, 1] > 0.24) & (centres[:, 2] > 1.15)
    body = bird & ~head & ~tail
    nearest = cKDTree(rng.choice(centres[body], 44)).query(centres)[1]
    pieces = [(head, 0.42, np.array([8, 0, 0])), (tail, 0.55, np.array([-10, 0, 0]))]
    pieces += [(body & (nearest == index), rng.uniform(1.2, 3.5), rng.normal(0, 30, 3))
               for index in np.unique(nearest[body])]
    for piece, throw, spin in pieces:
        middle = points[piece].mean(axis=0)
        turn = np.array(rig.rotation(spin).to_matrix())
        points[piece] = (points[piece] - middle) @ turn.T + middle + (middle - HEART) * throw
    mesh.set_positions(treasure, points)


def shard(radius: float) -> mesh.Object:
    return relief.slab(relief.circle(rng.uniform(0.3, 1, 3) * radius, 3) * (1.8, 0.8), 0.01)


def outward() -> np.ndarray:
    """A direction, mostly across the picture, seldom down, and clear of the rooster's head."""
    while True:
        direction = rng.normal((0.1, 0, 0.25), (1, 0.3, 0.65))
        if not 98 < np.degrees(np.arctan2(direction[2], direction[0])) < 134:
            return direction / np.linalg.norm(direction)


def clockwork(centre: Vector) -> None:
    brass = paint.material("brass", 0.4, 0.6, emissive=(0.1, 0.04, 0.004))
    parts = [*map(gear, rng.uniform(0.07, 0.21, 16)), *map(spring, (0.16, 0.2, 0.13)),
             *map(shard, rng.uniform(0.02, 0.09, 170))]
    for part in parts:
        mesh.place(part, np.array(centre) + outward() * rng.uniform(1, 3.2),
                   rng.normal((90, 0, 0), 32))
        paint.coat(part, GOLD * rng.uniform(0.5, 0.9), brass).visible_shadow = False


def streak(start: mesh.Point, end: mesh.Point, width: float, colour: np.ndarray) -> None:
    """A line of light that brightens toward its end."""
    span = np.subtract(end, start)
    for along in np.linspace(0, 1, round(np.linalg.norm(span) / width * 1.5)):
        stage.spark(np.add(start, span * along), width, colour * (0.15 + along ** 2))


def blast(centre: Vector) -> None:
    stage.lamp(centre, 130, GOLD)
    stage.lamp(centre + Vector((-1, -2.4, 1.6)), 190, (1, 0.75, 0.4))
    stage.spark(centre, 0.14, (9, 7, 4))
    stage.spark(centre, 0.9, WARM * 0.35)
    for _ in range(60):
        ray, reach = outward(), rng.uniform(0.8, 3.8)
        streak(centre + Vector(ray * reach * rng.uniform(0.65, 0.9)), centre + Vector(ray * reach),
               0.007, GOLD * rng.uniform(0.08, 0.6))
    props.motes(stage, centre, (1.2, 0.5, 0.8), 160, 0.008, GOLD)


def shooter(at: Vector, target: Vector) -> None:
    """Mark, with the gun levelled at the target and its bolt in the air."""
    line = target - at - Vector((0, 0, 1.5))
    pitch = np.degrees(np.arcsin(line.normalized().z))
    mark = put(figures.mark(figures.AIMING, aim=(pitch, 0, 0)), at,
               yaw=-np.degrees(np.arctan2(line.x, line.y)))
    grip = Vector(figures.AIMING.arms[1][1]) - Vector((0, 0, 0.07))
    tilt = rig.rotation((pitch, 0, 0))
    breech, muzzle = (mark.matrix_world @ (grip + tilt @ Vector((0, y, 0.04))) for y in (0.2, 0.82))
    for along in np.linspace(0, 0.8, 6):
        stage.spark(breech.lerp(muzzle, along), 0.008, WARM * 3)
    streak(target, muzzle, 0.012, GOLD * 0.9)
    streak(muzzle.lerp(target, 0.14), muzzle, 0.04, GOLD * 0.9)
    stage.spark(muzzle, 0.22, WARM * 0.4)
    stage.lamp(muzzle.lerp(target, 0.05), 40)


stage = Stage(Sky(bright=(0.24, 0.5), horizon=0.64, palette=CRYSTAL_HAZE, seed=7),
              Mist(start=16, density=0.035, pooled=0.06), eye=0.7, lens=0.9)
chamber = Chamber(stage, roof=13, seed=6)
chamber.hall(((-0.07, 7, 0.7), (1.04, 16, 1.2), (0.44, 27, 1.4)))
chamber.rubble(30, (0, 1), (3, 12), 0.2)
crystal(stage, stage.at(0.04, 17), 1.3, AZURE)
crystal(stage, stage.at(0.34, 30), 1.6, VIOLET)
plinth, size = stage.at(0.72, 12.4), 1.95
rooster = model("treasure", plinth, yaw=-80, scale=size, glow=4)
break_up(rooster)
rooster.visible_shadow = False
heart = plinth + Vector(HEART * size)
clockwork(heart)
blast(heart)
shooter(stage.at(0.17, 7.2), heart)
stage.render("shatter", samples=20, kilobytes=90, percent=75)

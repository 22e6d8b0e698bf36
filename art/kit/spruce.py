"""Grows spruces: a tapering trunk hung with drooping, saw-toothed boughs."""

import math
from dataclasses import dataclass

import numpy as np

from kit import mesh, paint

HEIGHT = 12.0
CROWN_RADIUS = 3.0
HEADROOM = 2.4
GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))
UP = np.array([0, 0, 1.0])

HEART = (0.02, 0.036, 0.032)
NEEDLES = (0.05, 0.105, 0.075)
FROST = (0.12, 0.18, 0.16)
BARK = (0.075, 0.055, 0.042)
LICHEN = (0.13, 0.15, 0.12)


@dataclass(frozen=True)
class Habit:
    """How one tree has grown."""
    seed: int
    boughs: int
    spread: float  # the length of the longest bough
    droop: float  # the slope at which boughs leave the trunk
    windswept: float  # how much shorter the boughs on the weather side are


HABITS = {
    "pine_a": Habit(seed=3, boughs=66, spread=3.2, droop=0.62, windswept=0.05),
    "pine_b": Habit(seed=8, boughs=76, spread=2.45, droop=0.85, windswept=0.1),
    "pine_c": Habit(seed=5, boughs=62, spread=3.4, droop=0.5, windswept=0.4),
}


def trunk(rng: np.random.Generator) -> mesh.Object:
    """The trunk, with the dead snags that a spruce keeps below its crown."""
    profile = [(0.42, -1), (0.3, 0.1), (0.22, 1.1), (0.16, 5), (0, HEIGHT)]
    parts = [mesh.lathe(profile, sides=7, caps=False)]
    for index in range(4):
        out = heading(index * GOLDEN_ANGLE) * rng.uniform(0.7, 1.2)
        root = UP * rng.uniform(2.6, 3.4)
        snag = mesh.tube([root, root + out - UP * 0.2], [0.05, 0], sides=3, caps=False)
        parts.append(mesh.weld(snag))
    return paint.coat(mesh.join(parts), lambda points, _: paint.mix(
        BARK, LICHEN, 0.25 + paint.mottle(points, 0.3)) * np.clip(
            1.2 - points[:, 2:] / 6, 0.4, 1))


def heading(angle: float) -> np.ndarray:
    return np.array([math.cos(angle), math.sin(angle), 0])


def bough(height: float, angle: float, length: float, droop: float, teeth: int,
          rng: np.random.Generator) -> mesh.Object:
    """A spine that sags and lifts again at its tip, with sprays hanging to either side.

    Each spray is one triangle. Their bases overlap along the spine, which makes the bough solid
    there and saw-toothed at its edge.
    """
    out, side = heading(angle), heading(angle + math.pi / 2)
    along = np.linspace(0, 1, teeth + 3)[:, None] ** 0.8
    spine = UP * height + length * (out * along + UP * droop * (0.45 * along ** 2.6 - along))
    sprays, faces = [], []
    for tooth in range(teeth):
        reached = along[tooth + 2, 0]
        size = (0.2 + 0.25 * length) * (1.2 - reached ** 2 * 0.98) * rng.uniform(0.7, 1.2)
        splay = rng.uniform(0.25, 1.05) * (-1) ** tooth
        hang = side * math.sin(splay) - UP * math.cos(splay) + out * (0.1 + 0.5 * reached)
        sprays.append(spine[tooth + 2] + hang * size)
        faces.append((max(tooth - 1, 0), tooth + 3, len(spine) + tooth))
    points = np.vstack([spine, sprays])
    points[:, 2] += max(0, HEADROOM - points[:, 2].min())
    reach = np.hypot(points[:, 0], points[:, 1])
    points[:, :2] *= min(1, (CROWN_RADIUS - 0.05) / reach.max())
    colours = paint.mix(HEART, NEEDLES, reach / length * 1.3)
    colours[:len(spine)] = paint.mix(colours[:len(spine)], FROST, along[:, 0] ** 2 * rng.random())
    return paint.coat(mesh.from_arrays(points, faces), colours * rng.uniform(0.8, 1.2))


def grow(habit: Habit, triangles: int) -> mesh.Object:
    """A whole tree. More triangles make its boughs more finely toothed."""
    rng = np.random.default_rng(habit.seed)
    stem = trunk(rng)
    # Boughs crowd toward the top, where they are small.
    depth = (np.linspace(0.03, 1, habit.boughs)) ** 1.3
    angles = np.arange(habit.boughs) * GOLDEN_ANGLE + rng.uniform(-0.4, 0.4, habit.boughs)
    lengths = (0.16 + (habit.spread - 0.16) * depth ** 0.9) * rng.uniform(0.62, 1.1, habit.boughs)
    lengths *= 1 - habit.windswept * (0.5 + 0.5 * np.cos(angles))
    shares = lengths + 0.25
    teeth = (shares / shares.sum() * (triangles - mesh.triangle_count(stem))).astype(int)
    boughs = [bough(HEIGHT - 0.15 - 8.25 * depth[i], angles[i], lengths[i],
                    habit.droop * rng.uniform(0.8, 1.2), teeth[i], rng)
              for i in range(habit.boughs)]
    stem_vertices = len(stem.data.vertices)
    tree = mesh.join([stem, *boughs])
    tree.data.materials.append(paint.material("spruce", roughness=1, double_sided=True))
    outward = mesh.positions(tree) * (1, 1, 0)
    normals = outward / (np.linalg.norm(outward, axis=1, keepdims=True) + 0.05)
    normals[:, 2] = np.where(np.arange(len(normals)) < stem_vertices, 0.1, 0.8)
    return mesh.set_normals(tree, normals)

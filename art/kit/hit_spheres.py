"""Fits spheres that ride on bones to the silhouettes of an animated model."""

from pathlib import Path
from typing import NamedTuple, Sequence

import numpy as np
from mathutils import Vector
from mathutils.bvhtree import BVHTree

from kit import mesh, rig
from kit.mesh import Object, Point

VIEWS_PER_CLIP = 48
RAY_SPACING = 0.07
RAY_MARGIN = 0.3
STEPS = 1200


class Sphere(NamedTuple):
    bone: str
    centre: Point  # at rest
    radius: float


class View(NamedTuple):
    """One pose under a grid of parallel rays."""
    rays: np.ndarray  # (ray, 2): where each crosses the picture plane
    on_mesh: np.ndarray  # (ray,)
    projections: np.ndarray  # (sphere, 2, 4): from a centre at rest to the picture plane


def mirrored(left: Sequence[Sphere]) -> list[Sphere]:
    """The spheres, then a twin of each at -X."""
    return [*left, *(Sphere(bone.replace(".L", ".R"), (-x, y, z), radius)
                     for bone, (x, y, z), radius in left)]


def fit(body: Object, skeleton: Object, clips: dict[str, rig.Clip],
        guesses: Sequence[Sphere], miss_cost: float = 1.1) -> list[Sphere]:
    """Moves and resizes the guesses by gradient descent, and prints how well they fit each clip.

    A shot that passes through the model is `miss_cost` times as bad as one that hits beside it.
    """
    random = np.random.default_rng(1)
    views = {name: _views(body, skeleton, clip, guesses, random) for name, clip in clips.items()}
    spheres = np.array([(*guess.centre, guess.radius) for guess in guesses])
    momentum, spread = np.zeros_like(spheres), np.zeros_like(spheres)
    for step, remaining in enumerate(np.linspace(1, 0, STEPS)):
        slope = sum(_slope(spheres, seen[step % len(seen)], 0.012 + 0.03 * remaining, miss_cost)
                    for seen in views.values())
        momentum += 0.1 * (slope - momentum)
        spread += 0.01 * (slope ** 2 - spread)
        spheres -= 0.006 * remaining * momentum / (np.sqrt(spread) + 1e-9)
    for name, seen in views.items():
        on_mesh = np.concatenate([view.on_mesh for view in seen])
        on_sphere = np.concatenate([_depths(spheres, view)[0].max(axis=1) > 0 for view in seen])
        print(f"{name}: {on_sphere[on_mesh].mean():.1%} of hits on the mesh hit a sphere, "
              f"{on_mesh[on_sphere].mean():.1%} of hits on a sphere hit the mesh")
    return [Sphere(guess.bone, row[:3], row[3]) for guess, row in zip(guesses, spheres)]


def write(name: str, spheres: Sequence[Sphere]) -> None:
    """Writes data/tale/NAME.spheres, in the game's axes."""
    lines = [f"# Made by art/models/{name}.py.",
             "# sphere = BONE x y z radius, in metres, in the bind pose (Y up, facing +Z)."]
    for bone, (x, y, z), radius in spheres:
        lines.append(f"sphere = {bone} {x:.3f} {z:.3f} {0 - y:.3f} {radius:.3f}")
    path = Path(f"data/tale/{name}.spheres")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n".join(lines) + "\n")


def _views(body: Object, skeleton: Object, clip: rig.Clip, spheres: Sequence[Sphere],
           random: np.random.Generator) -> list[View]:
    """Moments all through the clip, each seen from a direction of its own."""
    rest = np.column_stack([mesh.positions(body), np.ones(len(body.data.vertices))])
    weights = rig.weights(body)
    faces = [tuple(face.vertices) for face in body.data.polygons]
    views = []
    for index, seconds in enumerate(random.permutation(
            np.linspace(0, clip.seconds, VIEWS_PER_CLIP))):
        pose = rig.posed(skeleton, clip.animation, seconds)
        # Headings are a golden angle apart; level views, the usual ones in play, are favoured.
        tilt = 90 - 90 * (index / VIEWS_PER_CLIP) ** 2
        camera = np.array(rig.rotation((tilt, 0, index * 137.5)).inverted().to_matrix().to_4x4())
        bones = camera @ np.array([pose.deform(group.name) for group in body.vertex_groups])
        points = np.einsum("vb,bvi->vi", weights, rest @ bones.transpose(0, 2, 1))[:, :3]
        projections = camera[:2] @ np.array([pose.deform(sphere.bone) for sphere in spheres])
        views.append(View(*_silhouette(points, faces), projections))
    return views


def _silhouette(points: np.ndarray, faces: list[tuple[int, ...]]) -> tuple[np.ndarray, np.ndarray]:
    """A grid of rays along Z, and which of them hit."""
    tree = BVHTree.FromPolygons(points.tolist(), faces)
    low, high = points.min(axis=0) - RAY_MARGIN, points.max(axis=0) + RAY_MARGIN
    grid = np.meshgrid(*(np.arange(low[axis], high[axis], RAY_SPACING) for axis in (0, 1)))
    rays = np.dstack(grid).reshape(-1, 2)
    forward = Vector((0, 0, 1))
    hits = [tree.ray_cast((x, y, low[2]), forward)[0] is not None for x, y in rays.tolist()]
    return rays, np.array(hits)


def _depths(spheres: np.ndarray, view: View) -> tuple[np.ndarray, np.ndarray]:
    """How far inside each sphere's outline each ray passes, and the spheres' centres in view."""
    centres = np.einsum("sij,sj->si", view.projections[..., :3], spheres[:, :3])
    centres += view.projections[..., 3]
    squares = ((view.rays[:, :1] - centres[:, 0]) ** 2 + (view.rays[:, 1:] - centres[:, 1]) ** 2)
    return spheres[:, 3] - np.sqrt(squares), centres


def _slope(spheres: np.ndarray, view: View, blur: float, miss_cost: float) -> np.ndarray:
    """The gradient of the cost of wrong rays, with the spheres' outlines blurred to give it one."""
    depths, centres = _depths(spheres, view)
    nearest = depths.argmax(axis=1)
    edge = 1 - np.tanh(depths.max(axis=1) / (2 * blur)) ** 2
    push = edge * np.where(view.on_mesh, -miss_cost, 1) / view.on_mesh.sum()
    outward = view.rays - centres[nearest]
    outward /= np.linalg.norm(outward, axis=1, keepdims=True) + 1e-9
    sums = np.column_stack([np.bincount(nearest, push * part, len(spheres))
                            for part in (*outward.T, 1)])
    return np.column_stack([np.einsum("si,sij->sj", sums[:, :2], view.projections[..., :3]),
                            sums[:, 2]])

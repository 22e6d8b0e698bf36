"""What lies underfoot on the island: two boulders, a fallen trunk, grass and a fern."""

import math

import numpy as np

from kit import crag, export, mesh, paint, surfaces

UP = np.array([0, 0, 1.0])


def rock(seed: int) -> None:
    stone = crag.boulder(seed)
    points = mesh.positions(stone)
    points[:, 2] = np.interp(points[:, 2], (-0.45, 0, points[:, 2].max()), (-0.5, 0.12, 0.9))
    mesh.decimate(mesh.set_positions(stone, points), 120)
    points = mesh.positions(stone)
    points[:, :2] /= np.percentile(np.hypot(points[:, 0], points[:, 1]), 93)
    points[:, 2] = np.interp(points[:, 2], (points[:, 2].min(), points[:, 2].max()), (-0.5, 0.9))
    mesh.smooth(mesh.set_positions(stone, points), 24)
    paint.coat(stone, lambda p, n: crag.weathered(p, n, 0.55), surfaces.granite(256))
    paint.project_uvs(stone, 2)


def log() -> None:
    rng = np.random.default_rng(2)
    sides, stations = 9, np.linspace(-2.5, 2.2, 7)
    angles = np.linspace(0, math.tau, sides, endpoint=False)
    ridges = rng.uniform(0.92, 1.08, sides)
    rings = []
    for x in stations:
        radii = np.interp(x, (-2.5, -1.8, 2.2), (0.4, 0.35, 0.31)) * ridges
        radii *= rng.uniform(0.95, 1.05, sides)
        rings.append(np.column_stack([np.full(sides, x), radii * np.cos(angles),
                                      0.25 + radii * np.sin(angles)]))
    rings[0][:, 0] += rng.uniform(0, 0.15, sides)
    rings[-1][:, 0] += np.where(np.arange(sides) % 2, -0.15, rng.uniform(0.1, 0.3, sides))
    parts = [mesh.smooth(mesh.loft(rings, caps=False))]
    for x, lean, length in ((-1.2, 0.5, 0.75), (0.1, -0.9, 0.9), (0.8, 0.1, 1.0), (1.5, 1.2, 0.7)):
        out = np.array([0.35, math.sin(lean), math.cos(lean)]) * length
        root = np.array([x, 0, 0.25])
        parts.append(mesh.weld(mesh.tube([root, root + out * 0.75, root + out + (0.1, 0, 0)],
                                         [0.11, 0.05, 0], sides=4, caps=False)))
    wood = surfaces.wood()
    for part in parts:
        paint.coat(part, mossy_bark, wood)
    # Both ends have rotted hollow.
    for ring, heart in ((rings[0][::-1], -2.1), (rings[-1], 1.7)):
        end = mesh.from_arrays([*ring, (heart, 0, 0.25)],
                               [(i, (i + 1) % sides, sides) for i in range(sides)])
        parts.append(paint.coat(end, [(0.3, 0.21, 0.12)] * sides + [(0.03, 0.02, 0.015)], wood))
    trunk = paint.project_uvs(mesh.join(parts), 1.6)
    paint.bake_occlusion(trunk, 0.3, strength=0.6, ground=True)


def mossy_bark(points: np.ndarray, normals: np.ndarray) -> np.ndarray:
    furrows = paint.mottle(points, np.array([3, 0.12, 0.12]))
    bark = paint.mix((0.07, 0.055, 0.045), (0.24, 0.18, 0.13), 0.5 + furrows)
    return paint.mix(bark, (0.12, 0.19, 0.07), normals[:, 2] - 0.1 + 2 * paint.mottle(points, 0.7))


def grass() -> None:
    rng = np.random.default_rng(4)
    points, colours = [], []
    for blade, height in enumerate(rng.permutation(np.linspace(0.25, 0.5, 9))):
        angle, twist = blade * math.tau / 9, rng.uniform(0, math.tau)
        out = np.array([math.cos(angle), math.sin(angle), 0])
        across = np.array([math.cos(twist), math.sin(twist), 0]) * 0.014
        root = out * rng.uniform(0.02, 0.1) - UP * 0.03
        points += [root - across, root + across, out * rng.uniform(0.08, 0.28) + UP * height]
        colours += [(0.04, 0.05, 0.028)] * 2 + [np.array([0.42, 0.35, 0.17]) * rng.uniform(0.7, 1)]
    leafy(mesh.from_arrays(points, np.arange(27).reshape(9, 3)), np.array(colours))


def fern() -> None:
    """Six arching fronds, each four overlapping pairs of leaflets."""
    rng = np.random.default_rng(6)
    points: list[np.ndarray] = []
    faces, colours = [], []
    along = np.array([0.1, 0.3, 0.5, 0.68, 0.84, 1])
    for frond in range(6):
        angle = frond * math.tau / 6 + rng.uniform(-0.3, 0.3)
        out = np.array([math.cos(angle), math.sin(angle), 0])
        rise = rng.uniform(0.2, 0.38)
        rib = np.outer(along, out * 0.31) + np.outer(np.sin(along * 2.1), UP * rise) - UP * 0.05
        first = len(points)
        points += list(rib)
        colours += list(paint.mix((0.025, 0.045, 0.025), (0.08, 0.15, 0.06), along))
        for pair, width in enumerate((0.085, 0.09, 0.065, 0.038)):
            for side in (-1, 1):
                faces.append((first + pair, first + pair + 2, len(points)))
                points.append(rib[pair + 1] + np.cross(UP, out) * side * width - UP * width * 0.3)
                colours.append(paint.mix((0.1, 0.19, 0.07), (0.24, 0.19, 0.07), rng.random() ** 2))
    leafy(mesh.from_arrays(points, faces), np.array(colours))


def leafy(plant: mesh.Object, colours: np.ndarray) -> None:
    """Seen from both sides, and lit like the ground that it grows from."""
    paint.coat(plant, colours, paint.material("leaf", roughness=1, double_sided=True))
    mesh.set_normals(plant, [UP] * len(colours))


def main() -> None:
    for name, build, budget in (("rock_a", lambda: rock(1), 120), ("rock_b", lambda: rock(7), 120),
                                ("log", log, 200), ("grass", grass, 9), ("fern", fern, 48)):
        mesh.empty_scene()
        build()
        export.glb(name, budget)


main()

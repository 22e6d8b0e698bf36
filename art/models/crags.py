"""Columns of jointed granite, a floe, and the slender trunk that Mark ducks under.

A crag and a floe have a radius of 1, and their origin is the middle of their top.
"""

import math

import numpy as np

from kit import crag, export, mesh, paint, surfaces

SIDES = 10
JOINTS = (0, -0.75, -1.75, -2.6, -4.0, -8.0)  # the beds of the rock, in radii under its top


def outline(rng: np.random.Generator, sides: int, slack: float) -> np.ndarray:
    angles = (np.arange(sides) + rng.uniform(-0.33, 0.33, sides)) * math.tau / sides
    return np.column_stack([np.cos(angles), np.sin(angles)]) * rng.uniform(1 - slack, 1.08,
                                                                           (sides, 1))


def column(seed: int, slack: float) -> list[np.ndarray]:
    """Rings from the foot up. Each bed is rounded off where water has lain in the joint."""
    rng = np.random.default_rng(seed)
    plan, rings = outline(rng, SIDES, 0.02), []
    seams = [z + (z < 0) * (plan @ rng.normal(0, 0.12, 2) + rng.normal(0, 0.04, SIDES))
             for z in JOINTS]
    for top, bottom in reversed(list(zip(seams, seams[1:]))):
        bed = plan * rng.uniform(1 - slack, 1.03, (SIDES, 1))
        for reach, z in ((plan * (0.93 - slack), bottom), (bed, bottom + 0.09),
                         (bed * rng.uniform(0.96, 1, (SIDES, 1)), top - 0.1)):
            rings.append(np.column_stack([reach, z]))
    return rings


def granite(points: np.ndarray, normals: np.ndarray) -> np.ndarray:
    rain = 1.1 + 0.55 * paint.mottle(points, np.array([0.3, 0.3, 3]), 4)
    colour = paint.mix(crag.DAMP, crag.DRY, 0.8 + 0.7 * paint.mottle(points, 0.8))
    colour = paint.mix(colour, crag.LICHEN, 2 * paint.mottle(points, 0.6, 1) - 0.2) * rain[:, None]
    colour = colour * (1 + 0.9 * (np.abs(points[:, 2:]) < 0.01))  # feet have worn a flat top pale
    return paint.mix(colour, crag.MOSS, (normals[:, 2] > 0.2) * (points[:, 2] < -0.3) * 0.7)


def finish(rock: mesh.Object, pixels: int, tile: float) -> None:
    paint.project_uvs(paint.coat(mesh.smooth(rock, 28), granite, surfaces.granite(pixels)), tile)
    paint.bake_occlusion(rock, 0.35, strength=0.7, rays=24)


def flat_crag() -> None:
    rings = column(3, 0.05)
    finish(mesh.loft([*rings, rings[-1] * (0.93, 0.93, 0), rings[-1] * (0.4, 0.4, 0)]), 256, 1.1)


def rough_crag() -> None:
    rng, rings = np.random.default_rng(5), column(8, 0.13)
    for share, rise in ((0.8, 0.05), (0.62, 0.6), (0.25, 0.9)):
        ring = rings[14] * (share, share, 0) + (0.3 * (1 - share), 0, rise)
        ring[:, 2] += 0.45 * rise * ring[:, 0] + rng.normal(0, 0.07, SIDES)
        rings.append(ring)
    finish(mesh.loft(rings), 512, 1.5)


def far_crag(crown: float) -> None:
    """Either crag as it is seen through the mist: an outline, and the mean of its colours."""
    plan = outline(np.random.default_rng(3), 7, 0.02)
    rings = [np.column_stack([plan * share, np.full(7, z)]) for share, z in
             ((1, JOINTS[-1]), (1, -0.1), (0.93 - 0.75 * crown, crown))]
    paint.coat(mesh.flat(mesh.loft(rings)), lambda p, n: 0.55 * granite(p, n),
               paint.material("plain"))


def floe() -> None:
    """Snow lies on it, and its broken edge shows the blue beneath."""
    rng = np.random.default_rng(11)
    plan = np.column_stack([outline(rng, 13, 0.04), np.zeros(13)])
    rings = [plan * (share, share, 0) + (0, 0, z) for share, z in
             ((0.9, -0.3), (1.03, -0.1), (1, -0.015), (0.9, 0), (0.45, 0))]
    ice = mesh.smooth(mesh.loft(rings), 30)

    def frosted(points: np.ndarray, _: np.ndarray) -> np.ndarray:
        rim = np.hypot(points[:, 0], points[:, 1]) + 0.6 * paint.mottle(points, 0.5)
        return paint.mix((0.12, 0.35, 0.5), paint.mix((0.6, 0.76, 0.88), (0.95, 0.97, 1), rim),
                         1 + points[:, 2] * 9)

    veins = np.exp(-(14 * surfaces.blotches(22, 22, 5)) ** 2)
    surface = surfaces.grained("ice", 0.86 + 0.06 * surfaces.blotches(7, 3, 6) - 0.3 * veins, 0.6)
    paint.project_uvs(paint.coat(ice, frosted, surface), 2.6)


def trunk() -> None:
    """A dead pine along X, its underside at 0. Its boughs reach 0.75 m to either side."""
    rng = np.random.default_rng(4)
    along = np.linspace(-3.6, 3.6, 13)
    path = np.column_stack([along, 0.05 * np.sin(along), 0.26 + 0.012 * along ** 2])
    parts = [mesh.tube(path, np.interp(along, (-3.6, 3.6), (0.25, 0.17)), sides=12)]
    for index, x in enumerate(np.linspace(-2.3, 2.4, 14)):
        lean = (1.45, -1.5, 0.5, 1.2, -1.15, -0.4)[index % 6] + rng.normal(0, 0.08)
        out = np.array([0.4, math.sin(lean), math.cos(lean)]) * rng.uniform(0.6, 0.85)
        root = np.array([x, 0, 0.25])
        parts.append(mesh.tube([root, root + out * 0.6 - (0, 0, 0.04), root + out + (0.1, 0, 0)],
                               [0.055, 0.03, 0.008], sides=4, caps=False))
    furrows = np.abs(surfaces.blotches(16, 2.2, 1) + 0.35 * surfaces.blotches(2, 1, 2))
    plates = 0.12 + 0.7 * np.minimum(furrows * 1.5, 1) + 0.1 * surfaces.blotches(1, 0.7, 3)

    def mossy(points: np.ndarray, normals: np.ndarray) -> np.ndarray:
        bark = paint.mix((0.1, 0.08, 0.075), (0.22, 0.19, 0.18), 0.5 + paint.mottle(points, 0.5))
        moss = normals[:, 2] - 0.3 + paint.mottle(points, 0.7, 1)
        return paint.mix(bark, (0.08, 0.14, 0.06), moss)

    paint.project_uvs(paint.coat(mesh.join(parts), mossy, surfaces.grained("bark", plates)), 0.8)


def main() -> None:
    for name, build, budget in (("crag", flat_crag, 360), ("rough_crag", rough_crag, 380),
                                ("far_crag", lambda: far_crag(0), 40),
                                ("far_rough_crag", lambda: far_crag(0.9), 40),
                                ("floe", floe, 130), ("trunk", trunk, 560)):
        mesh.empty_scene()
        build()
        export.glb(name, budget)


main()

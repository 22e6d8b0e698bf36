"""The builders' works under the sky: a gate and its towers, a plate, cords, scales and a brand."""

import math

import numpy as np

from kit import export, masonry, mesh, paint, relief, surfaces
from kit.mesh import Object

OAK = (0.42, 0.29, 0.18)
IRON = (0.2, 0.19, 0.19)
HEMP = (0.55, 0.43, 0.25)
GRANITE = (0.36, 0.35, 0.32)


def timber(part: Object) -> Object:
    return paint.coat(part, lambda points, _: np.outer(1 + 0.4 * paint.mottle(points, 0.9), OAK),
                      paint.material("wood"))


def masoned(part: Object) -> Object:
    def weathered(points: np.ndarray, _: np.ndarray) -> np.ndarray:
        dry = np.outer(1 + 0.3 * paint.mottle(points, 1.2), GRANITE)
        return paint.mix(dry, dry * (0.45, 0.6, 0.38), 0.9 - 0.6 * points[:, 2])

    return paint.coat(part, weathered, paint.material("ashlar"))


def ring(radius: float, thickness: float, segments: int, sides: int = 4) -> Object:
    """Upright, facing the front."""
    angles = np.linspace(0, math.tau, sides, endpoint=False)
    profile = [(radius + thickness * math.cos(a), thickness * math.sin(a)) for a in angles]
    return mesh.place(mesh.lathe([*profile, profile[0]], segments, caps=False), turn=(90, 0, 0))


def grille() -> None:
    """For a doorway 3 m square."""
    surfaces.wood()
    parts = []
    for x in np.linspace(-1.38, 1.38, 7):
        bar = paint.project_uvs(timber(mesh.block((2.85, 0.15, 0.14), (1.575, 0, 0))), 1.2)
        tooth = masonry.column([(0, -0.3), (0.09, 0.1), (0.09, 0.24)], 4)
        parts += [mesh.place(bar, (x, 0, 0), (0, -90, 0)),
                  mesh.place(masonry.bronze(tooth), (x, 0, 0))]
    for z in (0.55, 1.3, 2.15, 2.9):
        parts.append(paint.project_uvs(timber(mesh.block((3, 0.24, 0.14), (0, 0, z))), 1.2))
        for x in np.linspace(-1.38, 1.38, 7)[::2]:
            parts.append(masonry.bronze(mesh.place(mesh.block((0.08, 0.3, 0.08)), (x, 0, z),
                                                   (0, 45, 0))))
    parts.append(masonry.bronze(mesh.place(ring(0.13, 0.035, 8), (0, 0, 3.08))))
    paint.bake_occlusion(mesh.join(parts), 0.3, strength=0.5, inset=0.05, rays=16)


def pier(half: float, height: float) -> Object:
    """Square, on a plinth and under a cornice. Its foot goes 2 m into the ground."""
    return masoned(masonry.column(
        [(1.08 * half, -2), (1.08 * half, 0.5), (half, 0.62), (0.96 * half, 0.5 * height),
         (0.88 * half, height - 0.7), (1.1 * half, height - 0.5), (1.1 * half, height - 0.25),
         (0.8 * half, height), (0, height)], 4))


def inscription(half: float, heights: np.ndarray, first: int) -> list[Object]:
    return [masonry.on_face(masonry.amber(masonry.letter(first + line, 0.3)), half, z, turn)
            for line, z in enumerate(heights) for turn in (0, 180)]


def towers() -> None:
    """For the same doorway. The chain runs over the wheel, whose top is 7.2 m up."""
    surfaces.ashlar(256)
    parts = [masoned(mesh.block((3.4, 0.9, 0.5), (0, 0, 5.95), bevel=0.06)),
             masoned(mesh.block((3.2, 1.1, 1), (0, 0, -0.46)))]
    for side in (-1, 1):
        sweep = np.linspace(0, 1, 5)
        horn = mesh.tube(np.column_stack([side * 0.55 * np.sin(sweep * 2.3), 0 * sweep,
                                          6.2 + 1.5 * sweep ** 1.3]), 0.26 * (1 - sweep), 5)
        tower = [pier(0.66, 6.3), masonry.bronze(horn),
                 *inscription(0.665, np.linspace(2.8, 1.4, 4), 3 + side)]
        parts += [mesh.place(part, (2.16 * side, 0, 0)) for part in tower]
    wheel = [ring(0.5, 0.08, 12), *(mesh.place(mesh.block((1, 0.06, 0.07)), turn=(0, turn, 0))
                                    for turn in (0, 60, 120))]
    parts += [masonry.bronze(mesh.place(part, (0, 0, 6.65))) for part in wheel]
    paint.project_uvs(mesh.join(parts), 2.6)


def footprint(side: int) -> Object:
    sole = [(0.0, -0.3), (0.075, -0.26), (0.08, -0.05), (0.12, 0.13), (0.08, 0.27), (-0.02, 0.32),
            (-0.1, 0.25), (-0.1, 0.08), (-0.05, -0.05), (-0.075, -0.26)]
    return mesh.place(masonry.amber(relief.sheet(sole, 0.012)), (0.17 * side, 0, 0),
                      scale=(side, 1, 1))


def plate() -> None:
    """Of radius 1, with its top at 0. Two footprints say what it is for."""
    disc = mesh.lathe([(0.86, -0.3), (0.86, -0.02), (0.82, 0.015), (0.76, 0.015), (0.73, 0),
                       (0.4, 0), (0, 0)], 20)
    marks = [mesh.place(mesh.place(masonry.amber(masonry.letter(index, 0.14)), (0, 0.6, 0.01)),
                        turn=(0, 0, 30 * index)) for index in range(12)]
    mesh.join([masonry.bronze(disc), footprint(-1), footprint(1), *marks])


def kerb() -> None:
    """The stones round a plate."""
    stones = []
    for index in range(10):
        angles = (index + np.array([0.03, 0.97])) * math.tau / 10
        corners = [(reach * math.cos(angles[end]), reach * math.sin(angles[end]))
                   for reach, end in ((0.92, 0), (1.25, 0), (1.25, 1), (0.92, 1))]
        stone = relief.raised(corners, 0.5 + 0.012 * (index * 7 % 3), 0.035)
        stones.append(masonry.stone(mesh.place(stone, (0, 0, -0.4))))
    masonry.pitted(mesh.join(stones))


def chain() -> None:
    """1.5 m of it, up Z."""
    links = [mesh.place(ring(0.06, 0.022, 6, 3), (0, 0, 0.125 + 0.25 * index),
                        (0, 0, 90 * index), (1, 1, 2)) for index in range(6)]
    paint.coat(mesh.join(links), (0.45, 0.36, 0.24), paint.material("iron", 0.45, 0.7))


def rope() -> None:
    """The same of two strands."""
    along = np.linspace(0, 1.5, 17)
    strands = [mesh.tube(np.column_stack([0.022 * np.cos(along * math.tau / 0.375 + start),
                                          0.022 * np.sin(along * math.tau / 0.375 + start), along]),
                         0.024, 3, caps=False) for start in (0, math.pi)]
    paint.coat(mesh.join(strands), HEMP, paint.material("hemp"))


def pan() -> None:
    """Of radius 1.35, with its floor at 0."""
    dish = mesh.lathe([(0, -0.42), (0.7, -0.36), (1.2, -0.18), (1.42, 0.08), (1.36, 0.1),
                       (1.24, 0), (0.7, 0), (0, 0)], 18)
    marks = [mesh.place(mesh.place(masonry.amber(masonry.letter(index, 0.2)), (0, 1.02, 0.01)),
                        turn=(0, 0, 30 * index)) for index in range(12)]
    mesh.join([masonry.bronze(dish), footprint(-1), footprint(1), *marks])


def beam() -> None:
    """10 m along X, about its pivot, with a pointer that stands up from it."""
    surfaces.wood()
    along = np.linspace(-5, 5, 9)
    depths = 0.42 - 0.055 * np.abs(along)
    rings = [[(x, y * 0.2, z * depth) for y, z in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
             for x, depth in zip(along, depths)]
    fittings = [mesh.block((0.18, 0.46, 2 * depth + 0.06), (x, 0, 0))
                for x, depth in zip(along, depths) if x]
    fittings += [mesh.place(ring(0.26, 0.06, 8), (x, 0, -0.1)) for x in (-5, 5)]
    fittings += [mesh.place(mesh.lathe([(0.55, -0.3), (0.55, 0.3)], 10), turn=(90, 0, 0)),
                 mesh.tube([(0, 0, -0.9), (0, 0, 0), (0, 0, 0.9), (0, 0, 2.6)],
                           [0, 0.1, 0.2, 0], 4),
                 *(mesh.tube([(x, 0, 0.15), (0, 0, 1.4)], 0.03, 3, False) for x in (-4.4, 4.4))]
    eye = mesh.place(mesh.lathe([(0.2, -0.32), (0.2, 0.32)], 8), turn=(90, 0, 0))
    paint.project_uvs(mesh.join([timber(mesh.loft(rings)), masonry.amber(eye),
                                 *map(masonry.bronze, fittings)]), 2)


def trestle() -> None:
    """Two piers, and between them the axle of the beam, 7 m up."""
    surfaces.ashlar(256)
    parts = [masonry.bronze(mesh.tube([(0, -1.7, 7), (0, 1.7, 7)], 0.16, 6))]
    for side in (-1, 1):
        parts += [mesh.place(part, (0, 1.7 * side, 0)) for part in
                  (pier(0.54, 7.9), *inscription(0.55, np.linspace(2.8, 1.4, 4), 9 + side))]
    paint.project_uvs(mesh.join(parts), 2.6)


def brand() -> None:
    """A stick, bound with pitchy rag. The flame stands at its origin."""
    stick = mesh.tube([(0.01, 0, -0.7), (-0.006, 0, -0.35), (0, 0, -0.05)], [0.014, 0.016, 0.02], 6)
    turns = np.linspace(0, 4 * math.tau, 29)
    rag = mesh.tube(np.column_stack([0.02 * np.cos(turns), 0.02 * np.sin(turns),
                                     np.linspace(-0.12, -0.01, 29)]), 0.015, 4)
    coal = mesh.ellipsoid((0.026, 0.026, 0.03), (0, 0, -0.01), 1)
    mesh.join([paint.coat(stick, (0.2, 0.13, 0.08), paint.material("plain")),
               paint.coat(rag, lambda p, _: paint.mix((0.02, 0.02, 0.02), HEMP, -p[:, 2] * 6 - 0.3),
                          paint.material("plain")), masonry.amber(coal)])


def main() -> None:
    for build, budget in ((grille, 560), (towers, 700), (plate, 400), (kerb, 100), (chain, 220),
                          (rope, 200), (pan, 400), (beam, 460), (trestle, 420), (brand, 300)):
        mesh.empty_scene()
        build()
        export.glb(build.__name__, budget)


main()

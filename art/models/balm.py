"""The Tiger Balm, and the inscribed pedestal that it floats above."""

import math

import numpy as np

from kit import export, masonry, mesh, paint, relief
from kit.mesh import Object

AMBER = (0.6, 0.16, 0.01)
HONEY = (0.8, 0.55, 0.1)
STRIPE = (0.1, 0.02, 0.004)
BASALT = (0.13, 0.115, 0.11)
SIDES = 8
BANDS = (0.325, 0.575)
GLOWS = {"amber": (0.55, 0.2, 0.02), "deep": (0.4, 0.095, 0.006), "fiery": (0.7, 0.32, 0.035),
         "stripe": (0.13, 0.022, 0.003)}
LEAN = np.array((0.45, 0, 1))
STRIPES = ((-0.11, 100), (-0.015, 260), (0.085, 70), (0.185, 280))  # height, where it is widest


def jewel() -> Object:
    """Cut like a diamond. The stripes are split into the facets, so their edges stay crisp."""
    cut = relief.jewel([(0, -0.25), (0.165, -0.085), (0.3, 0.1), (0.245, 0.19), (0.16, 0.25)], 7)
    corners = mesh.positions(cut)
    facets = [corners[list(facet.vertices)] for facet in cut.data.polygons]
    facets.sort(key=lambda facet: (round(facet[:, 2].mean(), 3),
                                   math.atan2(*facet.mean(axis=0)[:2])))
    mesh.empty_scene()
    # Glow is added to the lit colour, so deep facets and stripes must glow less to look dark.
    glows = [paint.material(name, 0.15, emissive=glow) for name, glow in GLOWS.items()]
    random = np.random.default_rng(3)
    pieces = []
    for index, facet in enumerate(facets):
        tone = paint.mix(AMBER, HONEY, random.uniform(-0.3, 1)) * random.uniform(0.3, 1)
        for outline, dark in striped(facet):
            pieces.append(paint.coat(mesh.from_arrays(outline, [range(len(outline))]),
                                     STRIPE if dark else tone, glows[3 if dark else index % 3]))
    return mesh.join(pieces, "balm")


def striped(facet: np.ndarray) -> list[tuple[np.ndarray, bool]]:
    """Splits a facet into (outline, whether it is dark) along the stripes that cross it."""
    pieces, rest = [], facet
    for height, degrees in STRIPES:
        # A stripe is the wedge between two leaning planes, which meet near one side of the stone.
        widening = np.array((math.cos(math.radians(degrees)), math.sin(math.radians(degrees)), 0))
        below, rest = split(rest, LEAN + widening * 0.06, height - 0.011)
        stripe, rest = split(rest, LEAN - widening * 0.06, height + 0.011)
        pieces += [(below, False), (stripe, True)]
    return [(outline, dark) for outline, dark in (*pieces, (rest, False)) if len(outline)]


def split(outline: np.ndarray, normal: np.ndarray, offset: float) -> list[np.ndarray]:
    """The parts of a convex outline behind a plane and in front of it; either may be empty."""
    sides: tuple[list[np.ndarray], list[np.ndarray]] = ([], [])
    for here, following in zip(outline, np.roll(outline, -1, axis=0)):
        height, next_height = here @ normal - offset, following @ normal - offset
        sides[int(height > 0)].append(here)
        if (height > 0) != (next_height > 0):
            for side in sides:
                side.append(here + (following - here) * height / (height - next_height))
    return [np.array(side) for side in sides]


def pedestal() -> Object:
    shaft = masonry.stone(masonry.column(
        [(0.455, 0), (0.455, 0.08), (0.44, 0.095), (0.38, 0.095), (0.38, 0.16), (0.29, 0.23),
         (0.29, 0.42), (0.31, 0.43), (0.31, 0.47), (0.29, 0.48), (0.29, 0.67), (0.39, 0.76),
         (0.39, 0.83), (0.36, 0.85), (0.26, 0.85), (0.2, 0.81), (0, 0.81)], SIDES))
    # The inscribed bands are of dark stone, for the letters to glow against.
    inscribed = [min(abs(face.center.z - z) for z in BANDS) < 0.01
                 for face in shaft.data.polygons for _ in face.vertices]
    paint.coat(shaft, paint.mix(paint.colours(shaft), BASALT, np.array(inscribed, float)))
    claws = [masonry.bronze(mesh.place(claw(), turn=(0, 0, degrees)))
             for degrees in (45, 135, 225, 315)]
    solid = paint.bake_occlusion(mesh.join([shaft, *claws]), 0.2, 0.7, inset=0.02)

    glow = [relief.sheet(relief.circle(0.11, SIDES, 0.5), 0.813)]
    for index, (band, face, side) in enumerate(np.ndindex(2, SIDES, 2)):
        glow.append(masonry.on_face(masonry.letter(index, 0.115), 0.293, BANDS[band],
                                    face * 360 / SIDES, 0.11 * side - 0.055))
    glow.append(masonry.column([(0.393, 0.787), (0.393, 0.803)], SIDES))
    return masonry.pitted(mesh.join([solid, *map(masonry.amber, glow)], "pedestal"))


def claw() -> Object:
    path = [(0.3, 0, 0.66), (0.405, 0, 0.74), (0.435, 0, 0.84), (0.405, 0, 0.93),
            (0.335, 0, 1.005), (0.22, 0, 1.05)]
    return mesh.weld(mesh.tube(path, (0.02, 0.042, 0.056, 0.046, 0.03, 0), 6, caps=False))


mesh.empty_scene()
jewel()
export.glb("balm", 300)

mesh.empty_scene()
pedestal()
export.glb("pedestal", 900)

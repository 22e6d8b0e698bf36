"""The hats that stars buy: data/models/hat_NAME.clm.

Each is built upright, with its band at the origin, and then set on the standing hero's head.
"""

import math
from typing import Any, Sequence

import numpy as np

from kit import export, mesh
from kit.mesh import Object
from kit.toybox.shapes import assemble
from kit.toys.shapes import GOLD, IVORY, WHITE, ball, by_face, coat, fade, hose

RED, PINK, TEAL = (0.85, 0.03, 0.03), (0.95, 0.12, 0.45), (0.0, 0.55, 0.6)
STEEL, SOOT = (0.42, 0.48, 0.58), (0.02, 0.02, 0.035)
VIOLET, GREEN = (0.16, 0.03, 0.6), (0.08, 0.55, 0.04)


def turned(profile: Sequence[tuple[float, float]], colour: Any, sides: int = 16) -> Object:
    return coat(mesh.smooth(mesh.lathe(profile, sides, caps=False), 50), colour)


def ring(radius: float, height: float, count: int) -> list[tuple[float, float, float]]:
    """Places round the hat, the first at its front."""
    return [(radius * math.sin(a), -radius * math.cos(a), height)
            for a in np.linspace(0, math.tau, count, endpoint=False)]


def party() -> list[Object]:
    cone = mesh.smooth(mesh.lathe([(0.23 * (1 - i / 6), 0.04 + 0.09 * i) for i in range(7)], 14,
                                  caps=False))
    stripes = [(PINK, GOLD)[int((face.center.z - 0.04) / 0.09) % 2] for face in cone.data.polygons]
    return [coat(cone, by_face(cone, stripes)), coat(ball(0.075, (0, 0, 0.58)), TEAL),
            *(coat(ball(0.065, at, 6, 4), WHITE) for at in ring(0.23, 0.045, 11))]


def frog() -> list[Object]:
    parts = [turned([(0, 0), (0.37, -0.04), (0.28, 0.04), (0.25, 0.15), (0.14, 0.22), (0, 0.23)],
                    fade((0.35, 0.75, 0.05), GREEN, -0.04, 0.15)),
             coat(hose([(0.29 * math.sin(a), -0.28 * math.cos(a), 0.12 - 0.06 * math.cos(2 * a))
                        for a in np.linspace(-0.7, 0.7, 6)], 0.016, 4), RED)]
    for x in (-0.14, 0.14):
        parts += [coat(ball(0.11, (x, -0.06, 0.25)), GREEN),
                  coat(ball(0.085, (x, -0.105, 0.265)), WHITE),
                  coat(ball(0.042, (x, -0.165, 0.28), 6, 4), SOOT)]
    return parts


def sombrero() -> list[Object]:
    return [turned([(0, -0.01), (0.4, -0.01), (0.53, 0.08), (0.4, 0.02), (0.22, 0.03), (0.17, 0.25),
                    (0.1, 0.37), (0, 0.39)], PINK, 18),
            turned([(0.235, 0.03), (0.225, 0.08), (0.195, 0.13)], TEAL, 18),
            *(coat(ball(0.04, at, 6, 3), (WHITE, TEAL)[i % 2])
              for i, at in enumerate(ring(0.53, 0.08, 12)))]


def horned() -> list[Object]:
    parts = [turned([(0.275, 0), (0.27, 0.1), (0.2, 0.2), (0.09, 0.25), (0, 0.31)], STEEL),
             turned([(0.25, -0.04), (0.3, -0.03), (0.3, 0.05), (0.26, 0.06)], GOLD)]
    for side in (-1, 1):
        path = [(side * x, 0, z) for x, z in ((0.2, 0.1), (0.36, 0.13), (0.47, 0.23), (0.49, 0.38),
                                              (0.43, 0.5))]
        parts.append(coat(hose(path, (0.085, 0.085, 0.07, 0.045, 0), 8),
                          fade(IVORY, WHITE, 0.1, 0.4)))
    return parts


def topper() -> list[Object]:
    petals = [coat(ball(0.04, (0.25, -0.1 + y, 0.15 + x), 6, 3), WHITE)
              for x, y, _ in ring(0.055, 0, 5)]
    return [turned([(0, 0), (0.38, 0), (0.4, 0.04), (0.24, 0.035), (0.225, 0.2), (0.275, 0.5),
                    (0, 0.5)], fade(SOOT, (0.07, 0.07, 0.13), 0, 0.5)),
            turned([(0.25, 0.035), (0.24, 0.16), (0.22, 0.16)], RED),
            coat(ball(0.035, (0.275, -0.1, 0.15), 6, 3), GOLD), *petals]


def wizard() -> list[Object]:
    spine = [(0, 0, 0.02), (0, 0, 0.2), (0, 0.03, 0.4), (0.05, 0.1, 0.56), (0.17, 0.17, 0.62)]
    cloth = fade(VIOLET, (0.35, 0.1, 0.9), 0, 0.6)
    spangles = [*ring(0.2, 0.19, 5), *((y, x + 0.02, z) for x, y, z in ring(0.135, 0.34, 3))]
    return [turned([(0, 0), (0.46, -0.04), (0.36, 0.02), (0.24, 0.04)], VIOLET),
            coat(hose(spine, (0.26, 0.19, 0.115, 0.06, 0), 12), cloth),
            turned([(0.275, 0.03), (0.245, 0.1), (0.22, 0.1)], GOLD),
            coat(ball(0.055, spine[-1], 6, 4), GOLD),
            *(coat(ball(0.032, at, 4, 2), IVORY) for at in spangles)]


def crown() -> list[Object]:
    parts = [turned([(0.25, 0.03), (0.25, 0.16), (0.15, 0.25), (0, 0.27)], RED),
             turned([(0.265, 0), (0.29, 0.13), (0.25, 0.13)], GOLD),
             turned([(0.24, -0.04), (0.31, -0.02), (0.31, 0.03), (0.26, 0.055)], WHITE)]
    for foot, gem, tip in zip(ring(0.25, 0.1, 7), ring(0.29, 0.1, 7), ring(0.33, 0.34, 7)):
        parts += [coat(hose([foot, tip], (0.085, 0.012), 4), GOLD),
                  coat(ball(0.04, tip, 6, 3), GOLD), coat(ball(0.042, gem, 4, 2), TEAL)]
    return parts


for build in (party, frog, sombrero, horned, topper, wizard, crown):
    mesh.empty_scene()
    mesh.place(assemble(build()), (0, 0.05, 1.05), (-14, 0, 0), (1.06, 1, 1))
    export.glb(f"hat_{build.__name__}", 700)

"""What the hero collects, each centred on the origin, and the fittings of the maze's floor."""

import math

import numpy as np

from kit import mesh, paint
from kit.mesh import Object
from kit.toybox.shapes import (DIAMOND, SQUARE, Parts, all_round, circle, dappled, facet, lit,
                               patch, shaded, star, striped, sunlit, tiers)

GOLD = sunlit(0xFFC828)
AMBER = sunlit(0xE88E10)
PALE_GOLD = sunlit(0xFFF090)
IRON = sunlit(0x566078)
STEEL = sunlit(0xDCE6F2)
BLACK = sunlit(0x1C1826)
WHITE = sunlit(0xFFFFFF)
UPRIGHT = (90, 0, 0)
HOLES = [(x, y, 0) for x in (-0.56, 0, 0.56) for y in (-0.56, 0, 0.56)]


def two_faced(half: Object) -> Parts:
    """Stands a relief upright, with its mirror image for a back."""
    mesh.place(half, turn=UPRIGHT)
    return [half, mesh.place(mesh.copy(half), scale=(1, -1, 1))]


def coin() -> Parts:
    rim = tiers(circle(12), (0.3, -0.045, AMBER), (0.3, 0.045, AMBER), top=False)
    face = mesh.join([patch(circle(12), 0.3, (0, 0, 0.045), GOLD),
                      patch(circle(6), 0.215, (0, 0, 0.05), AMBER),
                      patch(DIAMOND * (0.7, 1), 0.16, (0, 0, 0.055), PALE_GOLD)])
    return [mesh.place(rim, turn=UPRIGHT), *two_faced(face)]


def gem() -> Parts:
    colour = sunlit(0x10D0C0)
    return [striped(tiers(circle(8), (0, -0.4, sunlit(0x0878C8)), (0.42, 0.1, colour),
                          (0.42, 0.1, lit(colour, 0.6)), (0.42, 0.16, lit(colour, 0.6)),
                          (0.42, 0.16, colour), (0.24, 0.4, lit(colour, 0.4)),
                          (0.24, 0.4, lit(colour, 0.9) + 0.45)), 0.42)]


def key() -> Parts:
    bow = tiers(circle(10), (0.23, 0, AMBER), (0.2, 0.055, GOLD), (0.14, 0.055, PALE_GOLD),
                (0.1, 0, AMBER), at=(0, 0.22, 0), top=False)
    shaft = tiers(circle(6), (0, -0.45, AMBER), (0.06, -0.42, GOLD), (0.06, -0.08, GOLD),
                  (0.11, -0.04, PALE_GOLD), (0.05, 0.03, AMBER), top=False)
    teeth = [paint.coat(mesh.block((0.2, 0.07, 0.085), (0.13, 0, z)), GOLD) for z in (-0.36, -0.22)]
    return [*two_faced(bow), shaft, *teeth]


def heart() -> Parts:
    red = sunlit(0xFF3050)
    right = [(0.17, -0.18), (0.31, -0.02), (0.35, 0.13), (0.3, 0.27), (0.18, 0.33), (0.07, 0.29)]
    outline = np.array([(0, -0.35), *right, (0, 0.19), *((-x, y) for x, y in reversed(right))])
    half = tiers(outline, (1, 0, shaded(red, 0.3)), (0.72, 0.11, red), (0, 0.16, lit(red, 0.3)))
    glint = mesh.place(patch(circle(6) * (1, 0.6), 0.06, (0, 0, 0), WHITE), (-0.15, 0.15, 0.135),
                       (-6, -6, 40))
    return [mesh.smooth(mesh.weld(mesh.join(two_faced(half)))), *two_faced(glint)]


def keyhole(radius: float) -> Object:
    """A gold boss, lying flat, with a black keyhole whose slot points to -Y."""
    boss = tiers(circle(12), (1, 0, AMBER), (0.86, 0.12, PALE_GOLD), (0.86, 0.12, GOLD))
    angles = np.radians(np.linspace(-55, 235, 8))
    eye = np.column_stack([np.cos(angles), np.sin(angles)]) * 0.3 + (0, 0.25)
    hole = patch(np.vstack([eye, (-0.28, -0.58), (0.28, -0.58)]), 1, (0, 0, 0.145), BLACK)
    return mesh.place(mesh.join([boss, hole]), scale=radius)


def locked_door() -> Parts:
    wood = sunlit(0x8E4E2C)

    def side() -> Parts:
        planks = [facet([(x, -0.86, 0), (x + 0.47, -0.86, 0), (x + 0.47, -0.86, 1.1),
                         (x, -0.86, 1.1)], [shaded(wood, 0.5), shaded(wood, 0.7), wood, lit(wood)])
                  for x in (-0.705, -0.235, 0.235)]
        return [*planks, tiers(SQUARE, (0.16, 0, shaded(IRON)), (0.16, 1.22, IRON),
                               (0.16, 1.22, AMBER), (0, 1.3, PALE_GOLD), at=(0.84, 0.84, 0))]
    lid = tiers(SQUARE, (0.92, 1.04, shaded(IRON, 0.3)), (0.92, 1.2, lit(IRON, 0.2)),
                (0.76, 1.2, IRON), (0.76, 1.2, wood))
    front = mesh.place(keyhole(0.48), (0, 0.54, 0.87))
    return [*all_round(side), lid, *two_faced(front), mesh.place(keyhole(0.66), (0, 0, 1.2))]


def teleporter() -> Parts:
    pad = tiers(circle(16), (0.85, 0, WHITE * 0.4), (0.8, 0.12, WHITE), (0.66, 0.12, WHITE),
                (0.62, 0.06, WHITE * 0.3), (0, 0.06, WHITE * 0.5))

    def arm() -> Parts:
        along = np.linspace(0, 1, 6)
        width = 0.01 + 0.085 * np.sin(along * math.pi)
        rows = [[(r * math.cos(2.6 * t), r * math.sin(2.6 * t), 0.075)
                 for r in (0.02 + 0.56 * t - w, 0.02 + 0.56 * t + w)] for t, w in zip(along, width)]
        return [paint.coat(mesh.loft(rows, closed=False), WHITE)]
    return [pad, *all_round(arm)]


def gate() -> Parts:
    green = sunlit(0x1E8C78)
    chevron = np.array([(0, -0.42), (0.66, 0.1), (0.66, 0.42), (0, -0.04), (-0.66, 0.42),
                        (-0.66, 0.1)])
    return [tiers(SQUARE, (0.97, 0, shaded(green)), (0.92, 0.04, lit(green)), (0.84, 0.04, green),
                  (0.84, 0.04, shaded(green, 0.3))),
            *(tiers(chevron, (1, 0.04, WHITE * 0.4), (1, 0.11, WHITE * 0.7), (1, 0.11, WHITE),
                    at=(0, y, 0)) for y in (-0.36, 0.34))]


def spike_plate() -> Parts:
    warning = sunlit(0xF0503C)
    return [tiers(SQUARE, (0.97, 0, shaded(warning)), (0.94, 0.04, warning), (0.84, 0.04, warning),
                  (0.84, 0.04, lit(IRON, 0.2))),
            *(patch(circle(8), 0.2, (x, y, 0.05), BLACK) for x, y, _ in HOLES)]


def spikes() -> Parts:
    return [striped(tiers(circle(8), (0.18, 0, IRON), (0, 0.7, STEEL * 1.2), at=at), 0.75)
            for at in HOLES]


def nest() -> Parts:
    ring = tiers(circle(12), (0.8, 0, WHITE * 0.45), (0.7, 0.16, WHITE), (0.54, 0.02, WHITE * 0.6),
                 (0.54, 0.02, WHITE * 0.3), (0, 0.02, WHITE * 0.5))
    return [dappled(ring, 0.08), patch(star(5, 0.45), 0.36, (0, 0, 0.035), WHITE * 0.9)]

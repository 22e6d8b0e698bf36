"""The pieces that every theme's walls are put together from. A cell reaches 1 from its middle."""

from dataclasses import dataclass

import numpy as np

from kit import mesh
from kit.mesh import Object, Point
from kit.paint import Colour
from kit.toybox.shapes import (DIAMOND, SQUARE, Parts, all_round, beam, chamfered, circle, dappled,
                               facet, lit, shaded, stuck_on, tiers)

# Each course lists its joints, across a face from -1 to 1.
COURSES = ((-1, -0.5, 0.5, 1), (-1, 0, 1))
BRICK_TINTS = (1.05, 0.72, 1.15, 1.2, 0.85)


@dataclass(frozen=True)
class Palette:
    brick: Colour
    coping: Colour
    soil: Colour
    wood: Colour
    water: Colour
    crystal: Colour


def brickwork(colour: Colour, height: float, half: float = 0.94) -> Parts:
    """Four faces in two courses, 40 triangles. Each brick's own shading stands in for mortar."""
    def face() -> Parts:
        bricks: Parts = []
        for course, joints in enumerate(COURSES):
            low, high = course * height / 2, (course + 1) * height / 2
            for left, right in zip(joints, joints[1:]):
                tint = colour * BRICK_TINTS[len(bricks)]
                foot = 0.15 if course else 0.35
                bricks.append(facet(
                    [(left * half, -half, low), (right * half, -half, low),
                     (right * half, -half, high), (left * half, -half, high)],
                    [shaded(tint, foot), shaded(tint, foot + 0.3), tint, lit(tint, 0.55)]))
        return bricks
    return all_round(face)


def coping(colour: Colour, low: float, high: float) -> Object:
    """A bevelled slab over the whole cell, 18 triangles."""
    return tiers(SQUARE, (0.99, low, shaded(colour, 0.35)), (0.99, high - 0.11, colour),
                 (0.99, high - 0.11, lit(colour, 0.1)), (0.86, high, lit(colour, 0.5)),
                 (0.86, high, colour))


def bed(palette: Palette, height: float = 0.3) -> Object:
    """A kerb round soil that darkens under whatever stands in the middle, 28 triangles."""
    kerb = palette.coping
    return tiers(SQUARE, (0.98, 0, shaded(kerb, 0.55)), (0.98, height - 0.08, kerb),
                 (0.9, height, lit(kerb, 0.45)), (0.78, height, kerb), (0.78, height, palette.soil),
                 (0, height, shaded(palette.soil, 0.7)))


def plain_bed(side: Colour, top: Colour, height: float) -> Object:
    """A bed of only 10 triangles."""
    return tiers(SQUARE, (0.99, 0, shaded(side, 0.5)), (0.94, height, side), (0.94, height, top))


def plinth(palette: Palette) -> Object:
    """Two steps up to 0.62, 34 triangles."""
    low, high = palette.coping, palette.brick
    return tiers(SQUARE, (0.98, 0, shaded(low, 0.55)), (0.98, 0.3, low), (0.9, 0.38, lit(low, 0.4)),
                 (0.68, 0.38, shaded(low, 0.3)), (0.68, 0.38, shaded(high, 0.45)),
                 (0.64, 0.62, high))


def railing(colour: Colour, knob: Colour) -> Parts:
    """Corner posts 0.7 high and two rails a side, 96 triangles."""
    return all_round(lambda: [
        tiers(SQUARE, (0.15, 0.1, shaded(colour, 0.45)), (0.15, 0.6, colour), (0.15, 0.6, knob),
              (0, 0.7, lit(knob)), at=(0.8, -0.8, 0)),
        *(beam((-0.7, -0.8, z), (0.7, -0.8, z), 0.13, 0.12, colour) for z in (0.36, 0.56))])


def crystals(palette: Palette) -> Parts:
    """A tall crystal and four that lean towards the corners of a bed."""
    def shard(radius: float, length: float, sides: int) -> Object:
        colour = palette.crystal
        return dappled(tiers(circle(sides), (0.75 * radius, 0, shaded(colour, 0.65)),
                             (radius, 0.72 * length, colour),
                             (radius, 0.72 * length, lit(colour, 0.35)),
                             (0, length, lit(colour, 0.95) + 0.25)), 0.25, sides)
    parts = [bed(palette), mesh.place(shard(0.42, 1.68, 6), (0, 0, 0.22), (3, -4, 0))]
    for turn, length in ((40, 1.15), (140, 0.9), (222, 1.08), (310, 0.85)):
        leaning = mesh.place(shard(0.3, length, 6), (0.42, 0, 0.17), (0, 30, 0))
        parts.append(mesh.place(leaning, turn=(0, 0, turn)))
    return parts


def keep(palette: Palette) -> Parts:
    """A turret up to its eaves at 1.4: battlements round a tower."""
    brick, cope = palette.brick, palette.coping
    return [
        tiers(SQUARE, (0.98, 0, shaded(brick, 0.6)), (0.9, 0.58, brick),
              (0.98, 0.58, shaded(cope, 0.3)), (0.98, 0.78, cope), (0.98, 0.78, shaded(cope, 0.2))),
        *all_round(lambda: [tiers(SQUARE, (0.24, 0.78, shaded(brick, 0.3)), (0.22, 1.05, brick),
                                  (0.22, 1.05, lit(brick)), at=(0.74, 0.74, 0)),
                            facet([(-0.09, -0.43, 0.92), (0.09, -0.43, 0.92), (0.09, -0.43, 1.15),
                                   (0, -0.43, 1.24), (-0.09, -0.43, 1.15)], shaded(cope, 0.9))]),
        dappled(tiers(circle(8), (0.45, 0.78, shaded(brick, 0.4)), (0.45, 1.4, lit(brick)),
                      top=False), 0.08)]


def crate(wood: Colour, height: float = 1.0) -> Parts:
    """A framed box with a brace on each side and a planked lid."""
    frame = lit(wood, 0.3)

    def side() -> Parts:
        def board(corners: list[tuple[float, float]], y: float, colour: Colour) -> Object:
            return facet([(x, y, z) for x, z in corners],
                         [shaded(colour, 0.45 * (1 - z / height)) for _, z in corners])
        low, high = 0.16, height - 0.22
        return [board([(-0.76, low), (0.76, low), (0.76, high), (-0.76, high)], -0.955,
                      shaded(wood, 0.55)),
                board([(-0.76, low), (-0.4, low), (0.76, high), (0.4, high)], -0.97, frame)]
    planks = [facet([(x, -0.7, height + 0.015), (x + 0.32, -0.7, height + 0.015),
                     (x + 0.32, 0.7, height + 0.015), (x, 0.7, height + 0.015)], wood * tint)
              for x, tint in zip(np.arange(4) * 0.36 - 0.7, (0.95, 0.78, 1.05, 0.85))]
    return [tiers(SQUARE, (0.94, 0, shaded(frame, 0.5)), (0.94, height - 0.06, frame),
                  (0.88, height, lit(frame)), (0.73, height, frame),
                  (0.73, height, shaded(wood, 0.75))), *all_round(side), *planks]


def basin(palette: Palette) -> Object:
    """A rim 0.35 high round water at 0.22, 88 triangles."""
    rim, water = palette.coping, palette.water
    return tiers(chamfered(0.16), (0.99, 0, shaded(rim, 0.55)), (0.99, 0.26, rim),
                 (0.92, 0.35, lit(rim, 0.5)), (0.78, 0.35, rim), (0.74, 0.22, shaded(rim, 0.5)),
                 (0.74, 0.22, lit(water, 0.4)), (0.58, 0.22, water),
                 (0, 0.22, shaded(water, 0.35)))


def toadstool(palette: Palette, colour: Colour, pale: Colour) -> Parts:
    """A broad, spotted cap on a stout stalk in a bed."""
    cap = tiers(circle(10), (0.93, 0.82, shaded(colour, 0.4)), (0.88, 1.08, colour),
                (0.52, 1.36, lit(colour, 0.12)), (0, 1.45, lit(colour, 0.3)))
    spots = [stuck_on(cap, circle(6), size, at, pale) for size, at in (
        (0.16, (0.72, 0, 1.3)), (0.15, (0.22, 0.68, 1.3)), (0.16, (-0.58, 0.42, 1.3)),
        (0.14, (-0.58, -0.42, 1.3)), (0.16, (0.22, -0.68, 1.3)))]
    spots.append(tiers(circle(6), (0.2, 1.435, pale), (0, 1.475, pale)))
    stalk = tiers(circle(8), (0.5, 0.28, pale), (0.34, 0.95, shaded(pale, 0.55)), top=False)
    return [bed(palette), mesh.smooth(stalk), mesh.smooth(cap), *spots]


def flower(at: Point, size: float, petals: Colour, heart: Colour) -> Object:
    """Four triangles."""
    return mesh.place(tiers(DIAMOND, (size, 0, petals), (0, 0.04, heart)), at, (0, 0, 200 * at[0]))

"""The desert: sandstone, turquoise tiles and cacti."""

import numpy as np

from kit import mesh, paint
from kit.mesh import Object
from kit.paint import Colour
from kit.toybox import pieces
from kit.toybox.shapes import (DIAMOND, SQUARE, Parts, all_round, chamfered, circle, dappled, facet,
                               lit, patch, shaded, star, striped, sunlit, tiers)

SANDSTONE = sunlit(0xE09A5C)
CLAY = sunlit(0xC47444)
GLAZE = sunlit(0x1C9AA0)
OCHRE = sunlit(0xCE8A44)
TURQUOISE = sunlit(0x1FB0B4)
LAPIS = sunlit(0x2560B8)
IVORY = sunlit(0xFFF2D0)
CACTUS = sunlit(0x3F9E58)
SPINE = sunlit(0x9AD46A)
PALETTE = pieces.Palette(brick=SANDSTONE, coping=CLAY, soil=sunlit(0xDDB070),
                         wood=sunlit(0x9A6640), water=sunlit(0x25B8D8), crystal=sunlit(0x3A72E0))


def leaf(length: float, width: float, rise: float, droop: float) -> Object:
    """A blade along +X, folded down its rib, that arches up and then droops: four triangles."""
    points = [(0, 0, 0), (0.5 * length, -width, rise - 0.4 * width), (0.55 * length, 0, rise),
              (0.5 * length, width, rise - 0.4 * width), (length, 0, rise - droop)]
    blade = mesh.from_arrays(points, [(0, 1, 2), (0, 2, 3), (1, 4, 2), (2, 4, 3)])
    return paint.coat(blade, [shaded(CACTUS), CACTUS, SPINE, CACTUS, SPINE])


def block() -> Parts:
    """Glazed tiles of unequal size, so that a turned one looks like another."""
    def tile(left: float, near: float, right: float, far: float, colour: Colour) -> Object:
        corners = [(left, near), (right, near), (right, far), (left, far)]
        return facet([(x, y, 1.13) for x, y in corners],
                     [shaded(colour, 0.25), colour, lit(colour, 0.2), colour])
    return [*pieces.brickwork(SANDSTONE, 0.86), pieces.coping(CLAY, 0.84, 1.12),
            tile(-0.74, -0.74, 0.2, 0.2, GLAZE), tile(0.25, -0.74, 0.74, 0.2, GLAZE * 0.75),
            tile(-0.74, 0.25, 0.2, 0.74, GLAZE * 1.2), tile(0.25, 0.25, 0.74, 0.74, LAPIS),
            patch(DIAMOND, 0.2, (-0.27, -0.27, 1.14), IVORY * 0.85)]


def pillar() -> Parts:
    """An obelisk."""
    return [pieces.plinth(PALETTE),
            tiers(SQUARE, (0.44, 0.62, shaded(SANDSTONE, 0.4)), (0.41, 0.85, SANDSTONE),
                  (0.41, 0.85, TURQUOISE), (0.39, 1.02, TURQUOISE), (0.39, 1.02, SANDSTONE),
                  (0.31, 1.55, lit(SANDSTONE)), (0.31, 1.55, TURQUOISE),
                  (0, 1.9, lit(TURQUOISE, 0.6))),
            *all_round(lambda: [facet([(0, -0.39, 1.1), (0.12, -0.365, 1.27), (0, -0.34, 1.44),
                                       (-0.12, -0.365, 1.27)], LAPIS),
                                patch(SQUARE, 0.1, (0.78, 0.78, 0.39), TURQUOISE)])]


def hedge() -> Parts:
    """One great barrel cactus, grown square in its trough."""
    ribs = star(8, 0.8)
    ribs /= np.linalg.norm(ribs, 4, axis=1, keepdims=True) / np.tile([1, 0.8], 8)[:, None]
    body = tiers(ribs, (0.86, 0.1, shaded(CACTUS, 0.7)), (1, 0.82, CACTUS * 0.8), (0, 1.22, SPINE))
    ridge = np.linalg.norm(paint.corners(body)[0][:, :2], 4, axis=1) > 0.9
    paint.coat(body, paint.mix(paint.colours(body) * 0.65, SPINE, 0.3 * ridge))
    return [pieces.plain_bed(OCHRE, shaded(OCHRE, 0.4), 0.22), body,
            tiers(star(5, 0.5), (0.28, 1.2, IVORY), (0, 1.25, sunlit(0xF07890)))]


def fence() -> Parts:
    return [pieces.plain_bed(OCHRE, shaded(OCHRE, 0.2), 0.16),
            *pieces.railing(PALETTE.wood, TURQUOISE),
            striped(tiers(circle(8), (0.36, 0.16, shaded(CACTUS)), (0.42, 0.42, CACTUS),
                          (0.26, 0.6, SPINE), (0, 0.64, SPINE)), 0.7),
            pieces.flower((0, 0, 0.65), 0.14, IVORY, sunlit(0xFFC83C))]


def crystal() -> Parts:
    return pieces.crystals(PALETTE)


def turret() -> Parts:
    dome = tiers(circle(8), (0.48, 1.3, shaded(TURQUOISE, 0.4)), (0.55, 1.48, TURQUOISE),
                 (0.3, 1.72, lit(TURQUOISE, 0.25)), (0, 1.9, lit(TURQUOISE, 0.7)))
    return [*pieces.keep(PALETTE), striped(dome, 0.8)]


def crate() -> Parts:
    jar = tiers(circle(8), (0.22, 1, shaded(TURQUOISE)), (0.4, 1.3, TURQUOISE),
                (0.17, 1.55, lit(TURQUOISE)), (0.17, 1.55, IVORY * 0.7), (0.25, 1.68, IVORY),
                (0.2, 1.68, IVORY), (0.2, 1.68, shaded(LAPIS, 0.8)))
    return [*pieces.crate(PALETTE.wood), mesh.smooth(jar, 60)]


def bush() -> Parts:
    """A saguaro among agave leaves."""
    def limb(path: list[tuple[float, float, float]], radii: list[float], sides: int) -> Object:
        tube = mesh.flat(mesh.weld(mesh.tube(path, radii, sides, caps=False)))
        paint.coat(tube, lambda points, _: paint.mix(CACTUS * 0.7, SPINE, points[:, 2] / 2 - 0.3))
        return striped(tube, 0.72)
    arms = [limb([(0.1 * side, 0, low), (0.52 * side, 0, low + 0.08), (0.54 * side, 0, low + 0.52),
                  (0.54 * side, 0, low + 0.63)], [0.14, 0.17, 0.16, 0], 6)
            for side, low in ((1, 0.75), (-1, 0.95))]
    trunk = limb([(0, 0, 0.3), (0, 0, 1.68), (0, 0, 1.86)], [0.3, 0.27, 0], 8)
    return [pieces.bed(PALETTE), mesh.place(mesh.join([trunk, *arms]), turn=(0, 0, 45)),
            *(mesh.place(leaf(1.05, 0.22, 0.3, -0.1), (0, 0, 0.3), (0, 0, turn))
              for turn in range(0, 360, 45))]


def pond() -> Parts:
    return [pieces.basin(PALETTE),
            tiers(star(8, 0.7), (0.36, 0.23, LAPIS), (0, 0.34, lit(TURQUOISE, 0.8))),
            *all_round(lambda: [patch(SQUARE * (2.4, 1), 0.055, (x, 0.85, 0.36), TURQUOISE)
                                for x in (-0.42, 0, 0.42)])]


def mushroom() -> Parts:
    """A hoodoo: a cap of hard rock on a neck that the wind has worn."""
    rust = sunlit(0xB4683E)
    foot = tiers(chamfered(0.25), (1, 0, shaded(rust)), (0.9, 0.3, rust), (0.9, 0.3, SANDSTONE),
                 (0.48, 0.45, OCHRE), (0.34, 0.95, shaded(rust, 0.6)), top=False)
    cap = tiers(circle(9), (0.8, 0.85, shaded(rust, 0.3)), (0.92, 1.02, rust),
                (0.92, 1.02, lit(SANDSTONE)), (0.84, 1.17, SANDSTONE), (0.84, 1.17, rust),
                (0.55, 1.24, OCHRE), (0.46, 1.42, SANDSTONE), (0, 1.48, lit(SANDSTONE)))
    return [dappled(foot, 0.12), dappled(cap, 0.1)]


def tree() -> Parts:
    """A palm."""
    wood = lit(PALETTE.wood, 0.2)
    trunk = [tiers(circle(5), (0.24 - 0.02 * joint, 0, shaded(wood, 0.4)),
                   (0.34 - 0.03 * joint, 0.71, wood), at=(0.02 * joint ** 2, 0, 0.7 * joint))
             for joint in range(5)]
    fronds = [mesh.place(leaf(length, 0.38, rise, droop), (0.32, 0, 3.45), (0, 0, turn))
              for length, rise, droop, turns in ((2, 0.25, 0.9, range(0, 360, 45)),
                                                 (1.4, 0.6, 0.2, range(20, 360, 72)))
              for turn in turns]
    return [*trunk, *fronds]

"""The castle garden: cream and terracotta stone, clipped hedges and flowers."""

import numpy as np

from kit import mesh, paint
from kit.toybox import pieces
from kit.toybox.shapes import (SQUARE, Parts, circle, dappled, lit, patch, puff, shaded, striped,
                               stuck_on, sunlit, tiers)

CREAM = sunlit(0xE8C084)
TERRACOTTA = sunlit(0xC46C3E)
LEAF = sunlit(0x2F9440)
SHOOT = sunlit(0x74C83E)
WHITE = sunlit(0xFFFBEE)
POLLEN = sunlit(0xFFD84A)
BLUE = sunlit(0x3F7FE0)
ROSE = sunlit(0xFFA8C4)
PALETTE = pieces.Palette(brick=CREAM, coping=TERRACOTTA, soil=sunlit(0x62B440),
                         wood=sunlit(0xBE8548), water=sunlit(0x36A5E8), crystal=sunlit(0x5578F0))


def block() -> Parts:
    return [*pieces.brickwork(CREAM, 0.82), pieces.coping(TERRACOTTA, 0.8, 1.09),
            tiers(SQUARE, (0.66, 1.09, shaded(CREAM, 0.3)), (0.54, 1.14, CREAM), (0.54, 1.14, LEAF),
                  (0, 1.15, SHOOT))]


def pillar() -> Parts:
    return [pieces.plinth(PALETTE),
            striped(tiers(circle(10), (0.42, 0.62, shaded(CREAM, 0.3)), (0.36, 1.2, lit(CREAM)),
                          top=False), 0.8),
            tiers(SQUARE, (0.44, 1.18, shaded(TERRACOTTA, 0.3)), (0.44, 1.3, TERRACOTTA),
                  (0.38, 1.36, lit(TERRACOTTA, 0.4)), (0, 1.36, shaded(TERRACOTTA))),
            dappled(puff(0.36, (0, 0, 1.59), LEAF, SHOOT, sides=8), 0.12)]


def hedge() -> Parts:
    """Four leafy mounds of unequal height grown together, dark in the creases between them."""
    edge = [(1, -0.5), (0.88, 0), (1, 0.5), (0.88, 0.88)]
    outline = [np.linalg.matrix_power([[0, -1], [1, 0]], turn) @ point
               for turn in range(4) for point in edge]
    sides = tiers(outline, (0.9, 0, shaded(LEAF, 0.75)), (1, 0.85, LEAF * 0.85), top=False)

    def mound(turn: int, height: float) -> mesh.Object:
        rim = [(0.88, 0, 0.85), (1, 0.5, 0.85), (0.88, 0.88, 0.85), (0.5, 1, 0.85), (0, 0.88, 0.85),
               (0, 0.45, 1.02), (0, 0, 1.02), (0.45, 0, 1.02)]
        fan = mesh.from_arrays([*rim, (0.52, 0.52, height)],
                               [(i, (i + 1) % 8, 8) for i in range(8)])
        paint.coat(fan, [LEAF * 0.7, LEAF, LEAF, LEAF, LEAF * 0.7, LEAF * 0.9, LEAF * 0.6,
                         LEAF * 0.9, lit(SHOOT, height - 1.15)])
        return mesh.place(fan, turn=(0, 0, turn))
    mounds = [mound(90 * turn, height) for turn, height in enumerate((1.3, 1.16, 1.24, 1.19))]
    body = mesh.smooth(mesh.weld(mesh.join([sides, *mounds])))
    return [body, *(stuck_on(body, circle(5), size, at, colour) for size, at, colour in (
        (0.13, (0.4, 0.3, 1.3), ROSE), (0.09, (-0.7, -0.45, 1.2), WHITE)))]


def fence() -> Parts:
    places = ((0, 0), (0.4, 0.35), (-0.38, 0.4), (-0.42, -0.3), (0.36, -0.4))
    return [pieces.plain_bed(TERRACOTTA, LEAF, 0.16), *pieces.railing(PALETTE.wood, WHITE),
            tiers(circle(8), (0.78, 0.16, LEAF), (0.5, 0.36, SHOOT), (0, 0.4, SHOOT)),
            *(pieces.flower((x, y, 0.42), 0.15, WHITE, POLLEN) for x, y in places)]


def crystal() -> Parts:
    return pieces.crystals(PALETTE)


def turret() -> Parts:
    roof = tiers(circle(8), (0.6, 1.34, shaded(BLUE, 0.25)), (0.26, 1.58, BLUE),
                 (0, 1.9, lit(BLUE, 0.6)))
    return [*pieces.keep(PALETTE), striped(roof, 0.8)]


def crate() -> Parts:
    small = [mesh.place(part, (0.15, 0.1, 1), (0, 0, 25), (0.38, 0.38, 0.55))
             for part in pieces.crate(lit(PALETTE.wood, 0.2))]
    return [*pieces.crate(PALETTE.wood), *small]


def bush() -> Parts:
    crown = puff(0.72, (0, 0, 0.88), LEAF, SHOOT, sides=7)
    lobes = [puff(0.55, at, LEAF, SHOOT, sides=5)
             for at in ((0.42, 0.4, 0.55), (-0.48, 0.25, 0.58), (0.1, -0.46, 0.52))]
    blooms = [stuck_on(crown, circle(5), 0.2, at, sunlit(0xFF3058)) for at in (
        (0.3, 0.1, 1.5), (-0.3, 0.25, 1.5), (-0.1, -0.65, 1.2), (0.7, -0.2, 1.15),
        (0.1, 0.7, 1.2), (-0.7, -0.2, 1.15))]
    return [pieces.bed(PALETTE), dappled(mesh.join([crown, *lobes]), 0.12), *blooms]


def pond() -> Parts:
    pad = np.vstack([circle(8)[:7], (0.1, -0.05)])
    return [pieces.basin(PALETTE), patch(pad, 0.26, (0.25, 0.2, 0.24), SHOOT),
            patch(-pad, 0.19, (-0.3, -0.26, 0.24), SHOOT),
            pieces.flower((0.22, 0.24, 0.28), 0.14, WHITE, POLLEN)]


def mushroom() -> Parts:
    return pieces.toadstool(PALETTE, BLUE, WHITE)


def tree() -> Parts:
    bark = shaded(PALETTE.wood, 0.4)
    trunk = tiers(circle(5), (0.45, 0, shaded(bark)), (0.24, 0.5, bark), (0.22, 2, shaded(bark)),
                  top=False)
    crown = [puff(1.3, (0, 0, 2.9), LEAF, SHOOT, sides=7),
             *(puff(0.95, at, LEAF, SHOOT, sides=5)
               for at in ((0.8, 0.3, 2.1), (-0.7, 0.55, 2.25), (-0.1, -0.85, 2.05)))]
    return [trunk, dappled(mesh.join(crown), 0.12)]

"""Winter: blue ice, firs and a little snow, which never covers enough to pass for the floor."""

from kit import mesh, paint
from kit.mesh import Object, Point
from kit.toybox import pieces
from kit.toybox.shapes import (DIAMOND, SQUARE, Parts, all_round, circle, dappled, lit, patch, puff,
                               shaded, star, striped, stuck_on, sunlit, tiers)

ICE = sunlit(0x74C0F2)
DEEP_ICE = sunlit(0x4585DB)
SNOW = sunlit(0xF8FCFF)
DRIFT = sunlit(0xBCD6F5)
FIR = sunlit(0x187462)
NEEDLE = sunlit(0x3BAA80)
BERRY = sunlit(0xE8404A)
PALETTE = pieces.Palette(brick=ICE, coping=DEEP_ICE, soil=DRIFT, wood=sunlit(0x9C6A48),
                         water=sunlit(0x1F55A8), crystal=sunlit(0x4FB4F5))


def bough(radius: float, low: float, high: float, sides: int, at: Point = (0, 0, 0)) -> Object:
    """One tier of a fir, three triangles a side, with snow on its upper part."""
    line = low + 0.33 * (high - low)
    return dappled(tiers(circle(sides), (radius, low, FIR), (0.7 * radius, line, NEEDLE),
                         (0.7 * radius, line, DRIFT), (0, high, SNOW), at=at), 0.08)


def block() -> Parts:
    """Its facets and its flake are off centre, so that a turned one looks like another."""
    rim = [(0.86 * x, 0.86 * y, 1.102) for x, y in SQUARE]
    facets = mesh.from_arrays([*rim, (-0.4, -0.3, 1.13)], [(i, (i + 1) % 4, 4) for i in range(4)])
    paint.coat(facets, [DEEP_ICE, lit(DEEP_ICE, 0.2), DEEP_ICE, DEEP_ICE, ICE])
    return [*pieces.brickwork(ICE, 0.84), pieces.coping(DEEP_ICE, 0.82, 1.1), dappled(facets, 0.14),
            tiers(star(5, 0.45), (0.36, 1.13, lit(ICE, 0.6)), at=(0.36, 0.34, 0))]


def pillar() -> Parts:
    return [pieces.plinth(PALETTE),
            striped(tiers(circle(8), (0.46, 0.62, DEEP_ICE), (0.32, 1.0, ICE),
                          (0.42, 1.3, lit(ICE, 0.6)), (0.42, 1.3, DEEP_ICE)), 0.75),
            mesh.smooth(puff(0.36, (0, 0, 1.54), DRIFT, SNOW, squash=1, sides=8)),
            *all_round(lambda: [tiers(DIAMOND, (0.15, 0.36, ICE), (0, 0.85, SNOW),
                                      at=(0.76, 0.76, 0))])]


def hedge() -> Parts:
    def fir() -> Parts:
        at = (0.47, 0.47, 0)
        return [dappled(tiers(circle(8), (0.57, 0.2, shaded(FIR, 0.2)), (0, 1.2, lit(NEEDLE)),
                              at=at), 0.15),
                tiers(circle(7), (0.27, 0.8, DRIFT), (0, 1.25, SNOW), at=at)]
    return [pieces.plain_bed(DEEP_ICE, shaded(FIR, 0.4), 0.24), *all_round(fir)]


def fence() -> Parts:
    return [pieces.plain_bed(DEEP_ICE, ICE, 0.16), *pieces.railing(PALETTE.wood, SNOW),
            mesh.smooth(puff(0.5, (0, 0, 0.28), DRIFT, SNOW, squash=0.7, sides=8))]


def crystal() -> Parts:
    return pieces.crystals(PALETTE)


def turret() -> Parts:
    return [*pieces.keep(PALETTE), bough(0.6, 1.34, 1.9, 8)]


def crate() -> Parts:
    """A parcel tied with ribbon."""
    paper = sunlit(0x2E9E78)
    parts = [tiers(SQUARE, (0.9, 0, shaded(paper, 0.6)), (0.9, 0.55, paper),
                   (0.9, 0.74, shaded(paper, 0.5)), top=False),
             tiers(SQUARE, (0.97, 0.72, shaded(paper, 0.2)), (0.97, 0.94, paper),
                   (0.91, 1, lit(paper, 0.4)), (0.91, 1, paper))]

    def ribbon() -> Parts:
        path = ((0, 1.015), (0.92, 1.015), (0.985, 0.95), (0.985, 0.72), (0.915, 0.7), (0.915, 0))
        band = mesh.loft([[(x, 0.15, z), (x, -0.15, z)] for x, z in path], closed=False)
        loop = tiers(DIAMOND, (0, 0, DRIFT), (0.2, 0.42, SNOW), (0, 0.58, SNOW))
        return [paint.coat(band, SNOW * 0.9), mesh.place(loop, (0, 0, 1.02), (0, 58, 45))]
    return [*parts, *all_round(ribbon)]


def bush() -> Parts:
    """Holly."""
    crown = puff(0.72, (0, 0, 0.85), FIR, NEEDLE, sides=6)
    lobes = [puff(0.55, at, FIR, NEEDLE, sides=5)
             for at in ((0.42, 0.4, 0.55), (-0.48, 0.25, 0.58), (0.1, -0.46, 0.52))]
    snow = tiers(star(4, 0.8), (0.52, 1.3, DRIFT), (0, 1.55, SNOW))
    berries = [stuck_on(lobe, DIAMOND, 0.09, at, BERRY)
               for lobe, at in zip(lobes, ((0.7, 0.6, 1), (-0.8, 0.4, 1), (0.2, -0.8, 1)))]
    return [pieces.bed(PALETTE), dappled(mesh.join([crown, *lobes]), 0.12), snow, *berries]


def pond() -> Parts:
    floes = [tiers(circle(sides), (size, 0.22, ICE), (0.85 * size, 0.3, SNOW), at=at)
             for sides, size, at in ((5, 0.3, (0.24, 0.2, 0)), (6, 0.2, (-0.32, -0.1, 0)))]
    return [pieces.basin(PALETTE), *floes, patch(circle(5), 0.11, (0.12, -0.42, 0.24), DRIFT)]


def mushroom() -> Parts:
    return pieces.toadstool(PALETTE, sunlit(0x1F9AA8), SNOW)


def tree() -> Parts:
    bark = PALETTE.wood
    return [tiers(circle(6), (0.32, 0, bark), (0.22, 0.9, shaded(bark, 0.7)), top=False),
            bough(1.6, 0.5, 2.2, 9), bough(1.22, 1.45, 2.9, 9), bough(0.88, 2.3, 3.5, 8),
            bough(0.55, 3.05, 4.1, 7)]

"""What the hero hops over or on: a hurdle, a spring, a mill's low sails; and a moving wall."""

from kit import mesh, paint
from kit.toybox.shapes import (DIAMOND, SQUARE, Parts, all_round, beam, chamfered, circle, dappled,
                               facet, lit, patch, shaded, striped, sunlit, tiers)

RED, WHITE = sunlit(0xF03C38), sunlit(0xFFFFFF)
WOOD, STONE, SLATE = sunlit(0xA86838), sunlit(0xF4ECDC), sunlit(0x3068C8)
SAIL_REACH = 7.0  # as in the rules


def hurdle() -> Parts:
    """Three striped poles along X, the middle one highest, on two trestles."""
    poles = [beam((-1 + 0.5 * band, y, z), (-0.5 + 0.5 * band, y, z), 0.17, 0.15,
                  (RED, WHITE)[(band + index) % 2])
             for index, (y, z) in enumerate(((-0.6, 0.3), (0, 0.52), (0.6, 0.3)))
             for band in range(4)]
    side = [(-0.85, 0), (0.85, 0), (0.62, 0.26), (0, 0.5), (-0.62, 0.26)]
    trestles = [paint.coat(mesh.loft([[(x + dx, y, z) for y, z in side] for dx in (-0.06, 0.06)]),
                           WOOD) for x in (-0.92, 0.92)]
    return [*poles, *trestles]


def spring() -> Parts:
    """A green and white target on a bellows."""
    green = sunlit(0x20B868)
    folds = [(0.72 if fold % 2 else 0.55, 0.06 * fold, shaded(WHITE, 0.2 if fold % 2 else 0.7))
             for fold in range(4)]
    return [tiers(circle(10), *folds, (0.88, 0.2, shaded(green)), (0.88, 0.3, green),
                  (0.6, 0.3, green), (0.6, 0.3, WHITE), (0.32, 0.3, WHITE), (0.32, 0.3, green))]


def mill() -> Parts:
    """A whitewashed tower. The sails turn on a collar round its foot."""
    return [tiers(SQUARE, (0.98, 0, shaded(STONE, 0.6)), (0.94, 0.2, shaded(STONE, 0.3))),
            dappled(tiers(circle(10), (0.9, 0.2, shaded(STONE, 0.3)), (0.68, 2, STONE),
                          top=False), 0.08),
            striped(tiers(circle(10), (0.95, 1.95, shaded(SLATE, 0.3)), (0.5, 2.55, SLATE),
                          (0, 2.9, lit(SLATE))), 0.7),
            *all_round(lambda: [facet([(-0.13, -0.78, 1.2), (0.13, -0.78, 1.2), (0.13, -0.73, 1.55),
                                       (0, -0.72, 1.68), (-0.13, -0.73, 1.55)], shaded(SLATE))])]


def sails() -> Parts:
    def sail() -> Parts:
        step = (SAIL_REACH - 1.6) / 6
        cloth = [facet([(x, -0.42, 0.36), (x + step, -0.42, 0.36), (x + step, 0.42, 0.48),
                        (x, 0.42, 0.48)], (WHITE, RED)[panel % 2])
                 for panel, x in ((panel, 1.6 + panel * step) for panel in range(6))]
        return [*cloth, beam((0.8, 0, 0.56), (SAIL_REACH, 0, 0.56), 0.16, 0.2, WOOD),
                *(beam((1.6, y, z), (SAIL_REACH, y, z), 0.08, 0.12, WOOD)
                  for y, z in ((-0.42, 0.4), (0.42, 0.52)))]
    return [tiers(circle(12), (1.08, 0.25, shaded(WOOD)), (1.08, 0.62, WOOD),
                  (0.8, 0.66, lit(WOOD))),
            *all_round(sail)]


def moving_wall() -> Parts:
    """A block whose top still reads as a tile when it has sunk into the floor."""
    plum = sunlit(0xD8407C)
    cream = sunlit(0xFFEAD0)
    block = tiers(chamfered(0.14), (0.95, 0, shaded(plum)), (0.95, 0.45, plum), (0.95, 0.45, cream),
                  (0.95, 0.72, cream), (0.95, 0.72, plum), (0.95, 1.12, plum),
                  (0.84, 1.26, lit(plum)), (0.7, 1.26, lit(plum)), (0.7, 1.26, cream * 0.8))
    return [block, patch(DIAMOND, 0.42, (0, 0, 1.3), plum)]

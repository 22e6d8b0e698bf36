"""The parts of Dungeon Revival's fences and ponds that are several cells large, in each theme.

A middle fills a cell. An edge runs along its front, and goes on each side with no neighbour.
"""

from types import ModuleType

import bpy

from kit import export, mesh, paint
from kit.toybox import dunes, frost, garden
from kit.toybox.shapes import SQUARE, Parts, assemble, beam, lit, patch, shaded, tiers

THEMES = {"garden": garden, "frost": frost, "dunes": dunes}
RAILING_PARTS = 12


def fence_middle(theme: ModuleType) -> Parts:
    soil = shaded(theme.PALETTE.soil, 0.25)
    return [patch(SQUARE, 1, (0, 0, 0.16), soil), *theme.fence()[1 + RAILING_PARTS:]]


def fence_edge(theme: ModuleType) -> Parts:
    wood = theme.PALETTE.wood
    posts = [tiers(SQUARE, (0.13, 0, shaded(wood, 0.45)), (0.13, 0.6, wood),
                   (0, 0.7, lit(wood, 0.8)), at=(x, -0.87, 0)) for x in (-0.87, 0.87)]
    return [*posts, beam((-1, -0.9, 0.2), (1, -0.9, 0.2), 0.2, 0.2, theme.PALETTE.coping),
            *(beam((-1, -0.87, z), (1, -0.87, z), 0.13, 0.12, wood) for z in (0.38, 0.57))]


def pond_middle(theme: ModuleType) -> Parts:
    return [patch(SQUARE, 1, (0, 0, 0.22), theme.PALETTE.water), theme.pond()[1]]


def pond_edge(theme: ModuleType) -> Parts:
    rim = theme.PALETTE.coping
    section = ((-1, 0), (-1, 0.27), (-0.93, 0.35), (-0.78, 0.35), (-0.74, 0.2))
    colours = [shaded(rim, 0.55), rim, lit(rim, 0.5), rim, shaded(rim, 0.5)]
    bar = mesh.loft([[(x, y, z) for y, z in reversed(section)] for x in (-1, 1)], closed=False)
    return [paint.coat(bar, colours[::-1] * 2)]


def main() -> None:
    for name, theme in THEMES.items():
        for build in (fence_middle, fence_edge, pond_middle, pond_edge):
            mesh.empty_scene()
            model = assemble(build(theme))
            for unused in set(bpy.data.objects) - {model}:
                bpy.data.objects.remove(unused)
            export.glb(f"{name}_{build.__name__}", 70)


main()

"""Dungeon Revival's ten shapes of wall and its tree, in each theme: THEME_SHAPE."""

from kit import export, mesh
from kit.toybox import dunes, frost, garden
from kit.toybox.shapes import assemble

THEMES = {"garden": garden, "frost": frost, "dunes": dunes}
BUDGETS = {"block": 70, "pillar": 150, "hedge": 70, "fence": 150, "crystal": 150, "turret": 150,
           "crate": 150, "bush": 160, "pond": 150, "mushroom": 150, "tree": 130}
SEEN_FROM_BELOW = {"dunes_tree"}  # a palm's fronds are single sheets


def main() -> None:
    for theme, builders in THEMES.items():
        for shape, budget in BUDGETS.items():
            name = f"{theme}_{shape}"
            mesh.empty_scene()
            assemble(getattr(builders, shape)(), double_sided=name in SEEN_FROM_BELOW)
            export.glb(name, budget)


main()

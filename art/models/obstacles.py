"""Dungeon Revival's hurdle, spring, mill, sails and moving wall, which all the themes share."""

from kit import export, mesh
from kit.toybox import obstacles
from kit.toybox.shapes import assemble

BUDGETS = {"hurdle": 120, "spring": 170, "mill": 100, "sails": 200, "moving_wall": 100}

for name, budget in BUDGETS.items():
    mesh.empty_scene()
    assemble(getattr(obstacles, name)())
    export.glb(name, budget)

"""Dungeon Revival's hurdle, spring, mill and sails, which all the themes share."""

from kit import export, mesh
from kit.toybox import obstacles
from kit.toybox.shapes import assemble

for name, budget in {"hurdle": 120, "spring": 170, "mill": 100, "sails": 200}.items():
    mesh.empty_scene()
    assemble(getattr(obstacles, name)())
    export.glb(name, budget)

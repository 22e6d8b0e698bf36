"""Dungeon Revival's pick-ups and floor fittings, which all the themes share."""

from kit import export, mesh
from kit.toybox import items
from kit.toybox.shapes import assemble

BUDGETS = {"coin": 56, "gem": 60, "key": 200, "heart": 120, "locked_door": 250, "teleporter": 160,
           "gate": 80, "spike_plate": 100, "spikes": 100, "nest": 80}
# Pick-ups glow a little, so that they stay bright as they turn away from the sun.
GLOWS = {"coin": (0.3, 0.16, 0), "gem": (0, 0.1, 0.12), "key": (0.3, 0.16, 0),
         "heart": (0.25, 0, 0.01)}


def main() -> None:
    for name, budget in BUDGETS.items():
        mesh.empty_scene()
        assemble(getattr(items, name)(), GLOWS.get(name, (0, 0, 0)))
        export.glb(name, budget)


main()

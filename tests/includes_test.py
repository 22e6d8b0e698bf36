"""Includes point one way through all of src/, and never in circles."""

import graphlib
import re
import unittest

from programs import ROOT

SOURCE = ROOT / "src"
# Each may include only itself and those before it.
LAYERS = ["engine", "shell", "games", "editor", "tools", "main"]


def read_includes():
    """What each module includes, a module being a .c with its .h."""
    uses = {}
    for file in SOURCE.rglob("*.[ch]"):
        module = file.relative_to(SOURCE).with_suffix("").as_posix()
        included = set(re.findall(r'^\s*#\s*include\s*"(.*)\.h"', file.read_text(), re.M))
        uses.setdefault(module, set()).update(included - {module})
    return uses


def points_the_wrong_way(module, used):
    """Up to a later layer, or across from one game to another."""
    here, there = module.split("/"), used.split("/")
    if here[0] == there[0] == "games":
        return here[1] != there[1]
    return LAYERS.index(there[0]) > LAYERS.index(here[0])


def find_circle(uses):
    try:
        graphlib.TopologicalSorter(uses).prepare()
    except graphlib.CycleError as circle:
        return " is used by ".join(circle.args[1])
    return None


class Includes(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        self.uses = read_includes()

    def includes_where(self, is_wrong):
        return [f"{module} includes {used}" for module, included in sorted(self.uses.items())
                for used in sorted(included) if is_wrong(module, used)]

    def test_every_include_is_a_path_from_src(self):
        self.assertEqual(self.includes_where(lambda _, used: used not in self.uses), [])

    def test_includes_point_one_way(self):
        self.assertEqual(self.includes_where(points_the_wrong_way), [])

    def test_no_module_includes_itself_through_others(self):
        self.assertIsNone(find_circle(self.uses))

    def test_a_wrong_include_would_be_found(self):
        self.uses["shell/stack"].add("shell/app")
        self.assertIn("shell/app", find_circle(self.uses))
        for module, used in [("engine/ui/ui", "shell/app"), ("shell/app", "games/tale/game"),
                             ("games/tale/game", "games/dungeon/game"),
                             ("games/tale/game", "editor/draft"),
                             ("editor/draft", "tools/scenes/scenes")]:
            self.uses[module].add(used)
            self.assertIn(f"{module} includes {used}", self.includes_where(points_the_wrong_way))

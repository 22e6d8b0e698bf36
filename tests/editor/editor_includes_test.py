"""The editor's modules include each other one way, and nothing below the editor includes it."""

import graphlib
import re
import unittest

from programs import ROOT

SOURCE = ROOT / "src"


def includes(*folders):
    """What each module there includes, a module being a .c with its .h."""
    uses = {}
    for folder in folders:
        for file in (SOURCE / folder).rglob("*.[ch]"):
            module = str(file.relative_to(SOURCE).with_suffix(""))
            included = set(re.findall(r'#include "(.*)\.h"', file.read_text()))
            uses.setdefault(module, set()).update(included - {module})
    return uses


class EditorIncludes(unittest.TestCase):
    def test_no_module_includes_itself_through_others(self):
        uses = includes("editor")
        self.assertIn("editor/draft", uses["editor/toolbox"])
        try:
            graphlib.TopologicalSorter(uses).prepare()
        except graphlib.CycleError as circle:
            self.fail(" is included by ".join(circle.args[1]))

    def test_neither_the_games_nor_the_shell_nor_the_engine_include_the_editor(self):
        uses = includes("games", "shell", "engine")
        self.assertIn("shell/editor_calls", uses["shell/screens/title"])
        self.assertEqual([(module, used) for module in uses for used in uses[module]
                          if used.startswith("editor/")], [])

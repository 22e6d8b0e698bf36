"""The modules that work the devices do not include each other in circles."""

import graphlib
import re
import unittest

from programs import ROOT

SOURCE = ROOT / "src"


class DeviceIncludes(unittest.TestCase):
    def test_no_module_includes_itself_through_others(self):
        uses = {}
        for folder in ("platform", "audio", "ui"):
            for file in (SOURCE / "engine" / folder).glob("*.[ch]"):
                module = str(file.relative_to(SOURCE).with_suffix(""))
                included = set(re.findall(r'#include "(.*)\.h"', file.read_text()))
                uses.setdefault(module, set()).update(included - {module})
        self.assertIn("engine/ui/ui", uses["engine/ui/frame"])
        try:
            graphlib.TopologicalSorter(uses).prepare()
        except graphlib.CycleError as circle:
            self.fail(" is included by ".join(circle.args[1]))

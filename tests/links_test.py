"""The shell's files do not name each other in circles, even through a header that several share."""

import subprocess
import unittest
from pathlib import Path

from includes_test import find_circle
from programs import CLEW, ROOT


def read_links(library):
    """Which object files of a library each one takes a name from."""
    listing = subprocess.run(["nm", "--extern-only", "--portability", library], text=True,
                             capture_output=True, check=True).stdout
    owners, wanted, file, count = {}, {}, None, 0
    for line in listing.splitlines():
        if line.endswith(":"):
            count += 1  # two folders may each have a file of one name
            file = f"{line[line.rindex('[') + 1:-2]} ({count})"
            wanted[file] = set()
        elif line.split()[1] == "U":
            wanted[file].add(line.split()[0])
        else:
            owners[line.split()[0]] = file
    return {file: {owners[name] for name in names if name in owners}
            for file, names in wanted.items()}


class Links(unittest.TestCase):
    def test_no_file_of_the_shell_needs_itself_through_others(self):
        uses = read_links(Path(CLEW).parent / "libshell.a")
        self.assertTrue(any(uses.values()))
        self.assertIsNone(find_circle(uses))

    def test_only_the_loop_and_the_tools_know_the_app(self):
        source = ROOT / "src"
        knowing = {file.relative_to(source).with_suffix("").as_posix()
                   for file in source.rglob("*.[ch]") if "App *" in file.read_text()}
        self.assertEqual({module for module in knowing if not module.startswith("tools/")},
                         {"shell/app", "shell/app_loop", "shell/soundtrack", "shell/mods/reload",
                          "shell/page/survival"})

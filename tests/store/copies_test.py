"""The property of storing, with real processes and a real folder."""

import json
import os
import subprocess
from pathlib import Path

from programs import CLEW, ProgramTest
from storing import StoringProperty

PROGRAM = Path(CLEW).parent / "tests/store/store_copy"


class Copy:
    def __init__(self, home):
        self.home = home
        self.start()

    def start(self):
        self.process = subprocess.Popen([PROGRAM], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                        encoding="utf-8",
                                        env=dict(os.environ, XDG_DATA_HOME=self.home))

    def kill(self):
        with self.process:
            self.process.kill()

    def tell(self, *command):
        print(*command, sep="|", file=self.process.stdin, flush=True)

    def answer(self):
        return json.loads(self.process.stdout.readline())

    def do(self, *command):
        self.tell(*command)
        return self.answer()

    def restart(self, *command):
        self.do(*command)
        self.kill()
        self.start()


class Copies(StoringProperty, ProgramTest):
    def new_copy(self):
        copy = Copy(self.folder)
        self.addCleanup(copy.kill)
        return copy

    def wait(self, find):
        self.assertTrue(found := find())  # a folder has no delay
        return found

    def race(self, deeds):
        for copy, command in deeds:
            copy.tell(*command)
        for copy, _ in deeds:
            self.assertEqual(copy.answer(), {"error": ""})

    def test_copies_that_write_one_file_all_at_once_never_damage_it_or_lose_a_score(self):
        copies = [self.new_copy() for _ in range(3)]
        self.race([(copy, command) for turn in range(60) for index, copy in enumerate(copies)
                   for command in [("write", "a.txt", str(index) * (50 + 50 * index)),
                                   ("score", 3 * turn + index, "Ann")]])
        seen = copies[0].do("look")
        self.assertIn(seen["map a.txt"], ["0" * 50, "1" * 100, "2" * 150])
        self.assertEqual(seen["scores"], 180)
        self.assertEqual(list(self.folder.rglob("*.part")), [])

"""Running the built programs, for the tests written in Python."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

CLEW = os.environ["CLEW"]
CLEW_IMPORT = os.environ["CLEW_IMPORT"]
SANITIZED = os.environ.get("CLEW_SANITIZED") == "1"
ROOT = Path(__file__).resolve().parents[2]


class ProgramTest(unittest.TestCase):
    """Gives each test an empty folder, in which its programs run."""

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def call(self, *words, status=0, **options):
        """Runs a command, checks its exit status, and returns the finished process."""
        done = subprocess.run([str(word) for word in words], cwd=self.folder, text=True,
                              capture_output=True, stdin=subprocess.DEVNULL, **options)
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        return done

    def report(self, *words, **options):
        """The JSON value that a command prints."""
        return json.loads(self.call(*words, **options).stdout)

    def outside(self, name):
        """A path under $CLEW_OUTSIDE_DATA. Skips the test if that is not set."""
        folder = os.environ.get("CLEW_OUTSIDE_DATA")
        if not folder:
            self.skipTest("CLEW_OUTSIDE_DATA is not set")
        return Path(folder, name)

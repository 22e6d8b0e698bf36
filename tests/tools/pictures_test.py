"""The main scenes against the pictures in tests/pictures. CLEW_RENEW_PICTURES=1 makes them anew."""

import os
import unittest

import numpy as np
from PIL import Image

from programs import CLEW, CLEW_IMPORT, ROOT, SANITIZED, ProgramTest

REFERENCES = ROOT / "tests/pictures"
SIZE, KEPT, COMPARED = "480x270", (160, 90), (32, 18)
# Of 255, in the worst patch of fifteen pixels square.
TOLERANCE = 8
SCENES = [("title", "medium"), ("tale-menu", "high"), ("forest", "low"), ("temple", "medium"),
          ("minotaur", "medium"), ("last-fight", "medium"), ("dungeon", "medium"),
          ("dungeon-hunt", "high")]


def patches(path):
    return np.asarray(Image.open(path).resize(COMPARED, Image.Resampling.BOX), dtype=float)


class Pictures(ProgramTest):
    def difference(self, scene, quality, *more):
        shot, reference = self.folder / "shot.png", REFERENCES / f"{scene}.png"
        self.call(CLEW, "shot", scene, "--quality", quality, "--size", SIZE, "-o", shot, *more)
        if os.environ.get("CLEW_RENEW_PICTURES") and not more:
            Image.open(shot).resize(KEPT, Image.Resampling.BOX).save(reference)
        worst = np.abs(patches(shot) - patches(reference)).max()
        print(f"{scene} {' '.join(more)}: {worst:.0f}")
        return worst

    def test_the_main_scenes_look_as_they_should(self):
        for scene, quality in SCENES[:2] if SANITIZED else SCENES:
            with self.subTest(scene):
                self.assertLess(self.difference(scene, quality), TOLERANCE)

    @unittest.skipIf(SANITIZED, "the plain build shows it")
    def test_a_missing_model_is_noticed(self):
        (self.folder / "speck.obj").write_text("v 0 0 0\nv 0.001 0 0\nv 0 0.001 0\nf 1 2 3\n")
        for model, scene, quality in (("temple", *SCENES[1]), ("hero", *SCENES[6])):
            with self.subTest(model):
                (self.folder / model / "models").mkdir(parents=True)
                self.call(CLEW_IMPORT, "speck.obj", "-o", f"{model}/models/{model}.clm")
                self.assertGreater(self.difference(scene, quality, "--mod", model), TOLERANCE)

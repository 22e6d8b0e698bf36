"""Every scene of `clew shot`, which a bot plays up to."""

from PIL import Image, ImageStat

from programs import CLEW, SANITIZED, ProgramTest


class Scenes(ProgramTest):
    def picture(self, scene, *words):
        done = self.call(CLEW, "shot", scene, "-o", "shot.png", "--size", "320x180", *words)
        self.assertNotIn("clew:", done.stderr)
        with Image.open(self.folder / "shot.png") as image:
            self.assertEqual(image.size, (320, 180))
            self.assertGreater(max(ImageStat.Stat(image).stddev), 6, "the picture is blank")
            return image.tobytes()

    def test_each_scene_draws_a_picture_of_its_own(self):
        scenes = self.call(CLEW, "shot", "--list").stdout.split()
        self.assertEqual(len(set(scenes)), len(scenes))
        seen = {}
        for scene in ("beach", "level-7", "editor") if SANITIZED else scenes:
            with self.subTest(scene):
                self.assertEqual(seen.setdefault(self.picture(scene), scene), scene)

    def test_each_quality_draws_differently(self):
        self.assertEqual(len({self.picture("beach", "--quality", quality)
                              for quality in ("low", "medium", "high")}), 3)

"""clew-import's command line."""

import json

from programs import CLEW_IMPORT, ProgramTest


class ImportProgramTest(ProgramTest):
    def setUp(self):
        super().setUp()
        (self.folder / "tile.obj").write_text(
            "mtllib tile.mtl\nusemtl clay\nv 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nf 1 2 3 4\n")
        (self.folder / "tile.mtl").write_text("newmtl clay\nmap_Kd maps\\clay.png\n")

    def test_it_embeds_the_texture_and_reports_json(self):
        (self.folder / "maps").mkdir()
        (self.folder / "maps/clay.png").write_bytes(b"the picture")
        done = self.call(CLEW_IMPORT, "tile.obj", "-o", "tile.clm", "--json")
        self.assertEqual(json.loads(done.stdout),
                         {"triangles": 2, "bones": 0, "clips": 0, "materials": 1, "textures": 1})
        self.assertIn(b"the picture", (self.folder / "tile.clm").read_bytes())

    def test_a_missing_texture_is_a_warning(self):
        done = self.call(CLEW_IMPORT, "tile.obj", "-o", "tile.clm", "--json")
        self.assertEqual(json.loads(done.stdout)["textures"], 0)
        self.assertIn("maps/clay.png", done.stderr)

    def test_a_failure_names_the_file_and_leaves_the_old_output(self):
        (self.folder / "tile.clm").write_text("old")
        done = self.call(CLEW_IMPORT, "lost.obj", "-o", "tile.clm", status=1)
        self.assertIn("lost.obj", done.stderr)
        self.assertEqual((self.folder / "tile.clm").read_text(), "old")
        done = self.call(CLEW_IMPORT, "tile.obj", "-o", "nowhere/tile.clm", status=1)
        self.assertIn("nowhere/tile.clm", done.stderr)

    def test_a_wrong_call_gets_the_usage(self):
        for words in ([], ["tile.obj"], ["tile.obj", "-o"], ["a", "b", "-o", "c"], ["--fast"]):
            self.assertIn("usage:", self.call(CLEW_IMPORT, *words, status=2).stderr)
        self.assertIn("usage:", self.call(CLEW_IMPORT, "--help").stdout)
        self.assertIn("clew-import", self.call(CLEW_IMPORT, "--version").stdout)

"""clew-import's command line."""

import json
import struct

from programs import CLEW_IMPORT, ROOT, ProgramTest

PICTURE = struct.pack("<3B5x4H2B", 0, 0, 2, 0, 0, 1, 1, 24, 0) + b"\0\0\xff"  # a TGA of one pixel


class ImportProgramTest(ProgramTest):
    def setUp(self):
        super().setUp()
        (self.folder / "tile.obj").write_text(
            "mtllib tile.mtl\nusemtl clay\nv 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nf 1 2 3 4\n")
        (self.folder / "tile.mtl").write_text("newmtl clay\nmap_Kd maps\\clay.png\n")

    def test_it_embeds_the_texture_and_reports_json(self):
        (self.folder / "maps").mkdir()
        (self.folder / "maps/clay.png").write_bytes(PICTURE)
        done = self.call(CLEW_IMPORT, "tile.obj", "-o", "tile.clm", "--json")
        self.assertEqual(json.loads(done.stdout),
                         {"triangles": 2, "bones": 0, "clips": 0, "materials": 1, "textures": 1})

    def test_a_texture_is_found_beside_its_material_file_or_from_another_machine(self):
        (self.folder / "kit").mkdir()
        (self.folder / "kit/Brick.TGA").write_bytes(PICTURE)
        (self.folder / "stone.tga").write_bytes(PICTURE)
        tile = self.folder / "tile.obj"
        tile.write_text(tile.read_text().replace("tile.mtl", "kit/tile.mtl"))
        for name in ("brick.tga", "C:\\Art\\stone.tga"):
            (self.folder / "kit/tile.mtl").write_text(f"newmtl clay\nmap_Kd {name}\n")
            counts = self.report(CLEW_IMPORT, "tile.obj", "-o", "tile.clm", "--json")
            self.assertEqual(counts["textures"], 1, name)

    def test_a_missing_material_or_an_unreadable_texture_is_a_warning(self):
        (self.folder / "clay.png").write_text("no picture")
        self.assertIn("clay.png: cannot be read", self.warnings())
        (self.folder / "tile.mtl").write_text("newmtl mud\n")
        self.assertIn("cannot find the material clay\n", self.warnings())
        (self.folder / "tile.mtl").unlink()
        self.assertIn("cannot find the material file tile.mtl", self.warnings())

    def warnings(self):
        return self.call(CLEW_IMPORT, "tile.obj", "-o", "tile.clm").stderr

    def test_a_model_is_stood_up_turned_scaled_and_fitted(self):
        for words, size in ((["--scale", "3"], "3.00 m tall, 3.00 wide and 0.00 long"),
                            (["--turn=90"], "1.00 m tall, 0.00 wide and 1.00 long"),
                            (["--up", "z"], "0.00 m tall, 1.00 wide and 1.00 long"),
                            (["--fit", "hero", "--scale", "0.5"], "0.72 m tall, 0.72 wide")):
            self.assertIn(size, self.call(CLEW_IMPORT, "tile.obj", "-o", "t.clm", *words).stdout)

    def test_clips_are_renamed(self):
        words = CLEW_IMPORT, ROOT / "data/models/hunter.clm", "-o", "out.clm", "--clip"
        self.assertIn("clips: run, cheer, die, idle, tied, walk\n",
                      self.call(*words, "flee=run", "--clip", "flee=cheer").stdout)
        self.assertIn("die, flee", self.call(*words, "Fly=run", status=1).stderr)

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
        for words in ([], ["tile.obj"], ["tile.obj", "-o"], ["a", "b", "-o", "c"], ["--fast"],
                      *(["tile.obj", "-o", "c", option] for option in
                        ("--scale=0", "--turn=left", "--up=w", "--fit=king", "--clip=run"))):
            self.assertIn("usage:", self.call(CLEW_IMPORT, *words, status=2).stderr)
        self.assertIn("usage:", self.call(CLEW_IMPORT, "--help").stdout)
        self.assertIn("clew-import", self.call(CLEW_IMPORT, "--version").stdout)

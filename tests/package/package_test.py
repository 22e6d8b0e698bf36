"""The .deb and the tarball, made from the build in $CLEW's folder."""

import gzip
import re
import subprocess
import tempfile
from pathlib import Path

from programs import CLEW, ROOT, ProgramTest

MOST_BYTES, MOST_BYTES_FOR_TALE = 25_000_000, 20_000_000
DUNGEON_ONLY = re.compile(
    r"/dungeon/|/(garden|dunes|frost|hat)_|/models/(hero|partner|hunter|ambusher|flanker|warden"
    r"|dozer|toad|penguin|sphinx|snowball|coin|gem|key|heart)\.clm")
ID = "games.clew.Clew"


def files_in(folder):
    return sorted(path.relative_to(folder) for path in folder.rglob("*") if not path.is_dir())


class Packages(ProgramTest):
    @classmethod
    def setUpClass(cls):
        made = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        packers = [subprocess.Popen(["cpack", "-G", kind, "-B", made], cwd=Path(CLEW).parent,
                                    stdout=subprocess.DEVNULL) for kind in ("DEB", "TGZ")]
        assert [packer.wait() for packer in packers] == [0, 0]
        [cls.deb], [tarball] = made.glob("*.deb"), made.glob("*.tar.gz")
        cls.lintian = cls.enterClassContext(subprocess.Popen(
            ["lintian", "--no-cfg", "--allow-root", "--fail-on", "error,warning", cls.deb],
            stdout=subprocess.PIPE, text=True))
        cls.prefix, cls.from_deb = made / "my games" / "遊戲", made / "root" / "usr"
        cls.prefix.mkdir(parents=True)
        subprocess.run(["tar", "-xf", tarball, "--strip-components=1", "-C", cls.prefix],
                       check=True)
        subprocess.run(["dpkg-deb", "--extract", cls.deb, cls.from_deb.parent], check=True)

    def without_checkout(self, *words):
        """The command, in a mount namespace of its own where the checkout is an empty folder."""
        hidden = ["unshare", "--map-root-user", "--mount", "sh", "-c",
                  'mount -t tmpfs none "$0" && test ! -e "$0/data" && exec "$@"', ROOT]
        if subprocess.run([*hidden, "true"], capture_output=True).returncode == 0:
            return [*hidden, *words]
        print("skipped: hiding the checkout, since this system allows no mount namespace")
        return words

    def test_the_program_does_not_know_where_it_was_built(self):
        self.assertNotIn(bytes(ROOT / "data"), (self.prefix / "bin/clew").read_bytes())
        self.assertNotIn(bytes(ROOT / "build"), (self.prefix / "bin/clew").read_bytes())

    def test_both_packages_hold_the_same_files_and_no_link(self):
        self.assertEqual(files_in(self.prefix), files_in(self.from_deb))
        self.assertEqual(files_in(self.prefix / "share/clew/data"), files_in(ROOT / "data"))
        self.assertEqual([path for path in self.prefix.rglob("*") if path.is_symlink()], [])

    def test_every_font_has_its_licence(self):
        licences = (self.prefix / "share/doc/clew/copyright").read_text()
        self.assertIn("SIL OPEN FONT LICENSE", licences)
        for font in files_in(self.prefix / "share/clew/fonts"):
            self.assertIn(f"*/fonts/{font}", licences)

    def test_the_bot_wins_both_games_with_the_checkout_out_of_reach(self):
        for prefix, game in ((self.prefix, "tale"), (self.from_deb, "dungeon")):
            result = self.report(*self.without_checkout(prefix / "bin/clew", "bot", game, "--json"))
            self.assertEqual(result["outcome"], "win")

    def test_a_link_to_the_program_finds_its_fonts_and_pictures(self):
        (self.folder / "clew").symlink_to(self.prefix / "bin/clew")
        self.call(*self.without_checkout("./clew", "shot", "title", "--size", "320x180",
                                         "--quality", "low", "-o", "title.png"))
        self.assertGreater((self.folder / "title.png").stat().st_size, 10_000)

    def test_the_desktop_entry_and_the_metadata_are_valid(self):
        entry = self.prefix / f"share/applications/{ID}.desktop"
        self.assertEqual(self.call("desktop-file-validate", entry).stdout, "")
        self.call("appstreamcli", "validate-tree", "--no-net", self.from_deb.parent)
        icon = re.search("^Icon=(.*)", entry.read_text(), re.M)[1]
        self.assertTrue((self.prefix / f"share/icons/hicolor/256x256/apps/{icon}.png").is_file())

    def test_all_fits_in_25_megabytes_and_tale_with_the_engine_in_20(self):
        sizes = {name: (self.prefix / name).stat().st_size for name in files_in(self.prefix)}
        whole = sum(sizes.values())
        tale = sum(size for name, size in sizes.items() if not DUNGEON_ONLY.search(str(name)))
        print(f"{whole:,} and {tale:,} bytes ... ", end="", flush=True)
        self.assertLessEqual(whole, MOST_BYTES)
        self.assertLessEqual(tale, MOST_BYTES_FOR_TALE)

    def test_the_man_pages_say_all_that_help_does(self):
        for program, section in (("clew", 6), ("clew-import", 1)):
            page = self.prefix / f"share/man/man{section}/{program}.{section}.gz"
            self.assertEqual(self.call("man", "--warnings", "-l", page).stderr, "")
            words = gzip.decompress(page.read_bytes()).decode().replace("\\-", "-")
            usage = self.call(self.prefix / "bin" / program, "--help").stdout
            for word in re.findall(r"[\w|-]+", usage.removeprefix("usage:")):
                self.assertIn(word, words)

    def test_with_lintian_the_deb_has_no_error_or_warning(self):
        report, _ = self.lintian.communicate()
        self.assertEqual(self.lintian.returncode, 0, report)

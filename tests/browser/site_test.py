"""Both games and the editor in Chromium. Any error or warning in its console fails a test."""

import base64
import json
import os
import subprocess

from hosting import SOURCE
from page import PageTest
from player import place

MAP = "title = <b>Zoë's</b> 100%s\nfacing = east\n%%%%%%%%%%\n%P.  ....%\n%%%%%%%%%%\n"

# Runs another copy of the page's program, with the page's data, and gives what it prints.
VERIFY = """(async () => {
    const lines = [];
    const game = await createClew({wasmBinary: exchange.FS.readFile('/share/clew.wasm'),
                                   print: line => lines.push(line)});
    for (const [name, {state}] of downloads.holders) {
        if (state === 'here') {
            writeFile(game.FS, `/share/${name}`, exchange.FS.readFile(`/share/${name}`));
        }
    }
    game.FS.writeFile('/replay', Uint8Array.from(atob('%s'), letter => letter.charCodeAt(0)));
    return [game.callMain(['replay', '/replay', '--verify', '--json']), JSON.parse(lines[0])];
})()"""

LOUDEST = """(() => {
    if (!window.meter) {
        window.meter = sound.context().createAnalyser();
        window.outputs.forEach(node => node.connect(meter));
    }
    const samples = new Float32Array(meter.fftSize);
    meter.getFloatTimeDomainData(samples);
    return Math.max(...samples);
})()"""

NOTE_OUTPUTS = """window.outputs = [];
    const connect = AudioNode.prototype.connect;
    AudioNode.prototype.connect = function (to) {
        if (to instanceof AudioDestinationNode) outputs.push(this);
        return connect.call(this, to);
    };"""

# No input event of the DevTools protocol is a gamepad's.
PAD = """const pad = {id: '054c', index: 1, connected: true, mapping: 'standard', timestamp: 0,
        axes: [0, 0, 0, 0], buttons: Array(17).fill({pressed: false, value: 0})};
    navigator.getGamepads = () => [null, pad];"""
PAD_SOUTH, PAD_RIGHT = 0, 15


class Site(PageTest):
    def expect_complaint(self, text):
        self.wait(lambda: self.complaints)
        self.assertIn(text, self.complaints.pop(0))

    def set_pad(self, button, down):
        self.evaluate(f"pad.buttons[{button}] = {{pressed: {json.dumps(down)}, value: {+down}}}")

    def press_pad(self, button):
        before = self.settle()
        self.set_pad(button, True)
        self.acted_on(before)
        self.set_pad(button, False)
        self.settle()

    def record(self, game):
        replay = self.folder / f"{game}.replay"
        printed = subprocess.check_output([os.environ["CLEW"], "bot", game, "--json", "--record",
                                           replay])
        result = json.loads(printed)
        result.pop("beats", None)  # only a bot reports them
        return replay, result

    def verify(self, replay):
        return self.evaluate(VERIFY % base64.b64encode(replay.read_bytes()).decode())

    def test_the_title_comes_within_5_megabytes_and_its_music_after_a_click(self):
        self.before_page(NOTE_OUTPUTS)
        self.server.cut_short = {"fonts/text.otf"}
        self.open()
        self.page_says("could not be downloaded")
        self.server.cut_short = set()
        self.click_on_page("remedy")
        self.assertNotIn("Quit", [line[0] for line in self.showing("Full screen")["texts"]])
        self.wait(lambda: "data/music/tale/title.ogg" in self.server.served)
        self.wait(self.has_worker)
        self.wait(lambda: self.evaluate("downloads.file('data/music/tale/title.ogg')"))
        size = self.server.sent
        print(f"{size:,} bytes ... ", end="", flush=True)
        self.assertLessEqual(size, 5_000_000)
        self.wait(lambda: self.evaluate(LOUDEST) > 0.01)
        mixing_rate = self.evaluate("sound.context().sampleRate")
        for stream in [*SOURCE.glob("data/music/*/*.ogg"), *SOURCE.glob("data/sounds/narration/*")]:
            rate = int.from_bytes(stream.read_bytes()[40:44], "little")
            self.assertEqual(mixing_rate % rate, 0, f"{stream.name} would click")
        self.click("Full screen")
        self.wait(lambda: self.evaluate("document.fullscreenElement !== null"))

    def test_a_gamepad_is_heard_and_a_browser_that_stores_nothing_still_plays(self):
        self.before_page(PAD + "IDBFactory.prototype.open = () => { throw new Error(); };")
        self.open()
        self.showing("will not store anything")
        self.expect_complaint("will not store anything")
        self.press_pad(PAD_RIGHT)

    def test_tale_of_time_is_played_left_and_continued_and_its_replay_verifies(self):
        self.open()
        self.walk_on_the_beach()
        self.move_to(*self.pointer)  # Chromium lost track of it as the cutscene let it go
        ahead = self.settle()
        self.move_to(self.pointer[0] + 100, self.pointer[1])
        turned = self.until(lambda frame: frame["yaw"] != ahead["yaw"])
        self.assertAlmostEqual((ahead["yaw"] - turned["yaw"]) % 360, 11, delta=0.1)
        self.evaluate("document.exitPointerLock()")  # as Escape does, before the page hears of it
        paused = self.on_screen("pause")

        self.reload()  # which saves
        self.click("Tale of Time")
        self.click("Continue")
        self.assertEqual(place(self.first_played()), place(paused))

        replay, result = self.record("tale")
        self.assertEqual(self.verify(replay), [0, result])

    def test_dungeon_revival_outlives_a_failed_download_a_lost_context_and_a_reload(self):
        self.before_page(PAD)
        self.server.cut_short = {"data/models/dungeon.bin"}
        self.open("#endless=78")
        self.showing("Dungeon Revival could not be downloaded")
        self.server.cut_short = set()
        self.click("Try again")
        self.showing("Endless run 78")
        self.click("Play")
        self.hold("KeyW", lambda frame: frame.get("coins"))
        self.assertIn("data/models/dungeon.bin", self.server.served)
        self.assertFalse({"data/models/minotaur.clm", "data/models/tale.bin"} &
                         {*self.server.served})

        self.evaluate("window.loser = element('canvas').getContext('webgl2')"
                      ".getExtension('WEBGL_lose_context'); loser.loseContext()")
        self.page_says("taken the graphics away")
        self.complaints = [text for text in self.complaints if "CONTEXT_LOST" not in text]
        lost = self.frames[-1]
        self.evaluate("loser.restoreContext()")
        paused = self.on_screen("pause")
        self.assertEqual(place(paused), place(lost))
        self.press("ArrowRight")
        self.press_pad(PAD_SOUTH)
        self.page_says("plays the same maze")
        self.assertEqual(self.evaluate("element('notice-extra').value"),
                         f"{self.address}#endless=78")
        self.wait(lambda: self.evaluate("padsAnswer.wasUp"))
        self.set_pad(PAD_SOUTH, True)
        self.wait(lambda: self.evaluate("padsAnswer.isPressed"))
        self.set_pad(PAD_SOUTH, False)
        self.wait(lambda: self.evaluate("element('notice').hidden"))

        self.click("Save game")
        self.showing("New save")
        self.send("Input.insertText", text="Ζωή é")
        self.showing("Ζωή é")
        self.press("Enter")
        self.click("Save and quit")
        self.on_screen("title")
        self.reload()
        self.click("Dungeon Revival")
        self.click("Load game")
        self.click("Ζωή é")
        self.assertEqual(place(self.first_played()), place(paused))

        replay, result = self.record("dungeon")
        self.assertEqual(self.verify(replay), [0, result])
        self.drop_file(replay)
        self.on_screen("viewer")
        self.press("Escape")
        self.click("Replays")
        self.click("Download", first=True)
        self.assertEqual(self.downloaded().read_bytes(), replay.read_bytes())

    def test_on_a_dense_screen_a_map_comes_in_and_goes_out_as_a_file_and_as_a_link(self):
        (self.folder / "given.txt").write_text(MAP)
        self.resize(200, 150, density=2)
        self.open()
        self.click("Map editor")
        self.assertEqual(self.evaluate("element('canvas').width"), 400)
        self.click("Create")
        self.shortcut("KeyO")
        self.click("Open a file…")
        self.choose_file(self.folder / "given.txt")
        self.showing("Can be won")
        self.shortcut("KeyS")
        self.click("Download")
        self.assertEqual(self.downloaded().read_text(), MAP)
        self.click("Copy a link")
        self.page_says("plays the same maze")
        link = self.evaluate("element('notice-extra').value").removeprefix(self.address)
        self.key("keyDown", "Enter")
        self.wait(lambda: self.evaluate("element('notice').hidden"))

        self.evaluate(f"location.hash = '{link[:-9]}'")
        self.showing("damaged or cut short")
        self.expect_complaint("damaged or cut short")
        self.evaluate(f"location.hash = '{link}'")
        self.on_screen("invitation")
        self.showing("<b>Zoë's</b> 100%s")
        self.click("Play")
        self.showing("0 / 5")
        self.assertEqual(self.evaluate("location.hash"), "")

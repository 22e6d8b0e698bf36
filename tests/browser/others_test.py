"""Each game is started, played, saved, reloaded and continued, in Firefox and in WebKitGTK."""

import json
from pathlib import Path

from player import place
from windowed import HEIGHT, WIDTH, WindowedTest

FIREFOX_SETTINGS = {
    "webgl.force-enabled": True,  # on llvmpipe
    # It looks up no name, so it can reach nothing but the test.
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.normandy.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    # Nothing is laid over the page, or started beside it.
    "browser.aboutwelcome.enabled": False,
    "browser.newtab.preload": False,
    "browser.newtabpage.enabled": False,
    "browser.preonboarding.enabled": False,
    "browser.shell.checkDefaultBrowser": False,
    "browser.startup.homepage_override.mstone": "ignore",
    "pointer-lock-api.warning.timeout": 0,
    "dom.ipc.processPrelaunch.enabled": False,
    "permissions.default.persistent-storage": 1,
    "termsofuse.bypassNotification": True,
}


class MainPath:
    def test_both_games_are_played_saved_and_continued_with_the_server_stopped(self):
        self.open("#endless=78")  # which has coins straight ahead
        self.click("Play")
        self.hold("KeyW", lambda frame: frame.get("coins"))
        self.wait_for_sound()
        self.press("KeyP")
        dungeon = self.on_screen("pause")
        self.click("Save game")
        self.showing("New save")
        self.xdotool("type", "--delay", 30, "Walk 1")
        self.showing("Walk 1")
        self.press("Enter")
        self.click("Save and quit")

        self.walk_on_the_beach()
        ahead = self.settle()
        self.xdotool("mousemove_relative", 50, 0)
        turned = self.until(lambda frame: frame["yaw"] != ahead["yaw"])
        self.assertAlmostEqual((ahead["yaw"] - turned["yaw"]) % 360, 5.5, delta=0.2)
        self.xdotool("key", "Escape")
        tale = self.on_screen("pause")
        self.wait(lambda: self.page["hasWorker"] and not self.has_mouse())
        self.assertEqual(self.settle()["screen"], "pause")

        self.server.stop()
        self.reload()  # which saves
        self.click("Tale of Time")
        self.click("Continue")
        self.assertEqual(place(self.first_played()), place(tale))
        self.press("KeyP")
        self.click("Save and quit")
        self.on_screen("title")
        self.frames.clear()
        self.click("Dungeon Revival")
        self.click("Load game")
        self.click("Walk 1")
        self.assertEqual(place(self.first_played()), place(dungeon))


class Firefox(MainPath, WindowedTest):
    environment = {"MOZ_CRASHREPORTER_DISABLE": "1"}

    def command(self, address):
        (self.home / "user.js").write_text("".join(
            f'user_pref("{name}", {json.dumps(value)});\n'
            for name, value in FIREFOX_SETTINGS.items()))
        return ["firefox-esr", "--no-remote", "--profile", self.home, "--width", str(WIDTH),
                "--height", str(HEIGHT), address]


class WebKit(MainPath, WindowedTest):
    def command(self, address):
        return [next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser")), address]

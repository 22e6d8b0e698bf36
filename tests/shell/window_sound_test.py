"""Sound follows the system's output: the real window, on a PulseAudio of the test's own."""

import array
import subprocess
import time

from window import PATIENCE, WindowTest

AUDIBLE = 100  # of 32,767


class SoundInAWindow(WindowTest):
    def setUp(self):
        super().setUp()
        self.socket = self.folder / "pulse.socket"
        self.environment.update(
            ALSOFT_DRIVERS="pulse", PULSE_SERVER=f"unix:{self.socket}", HOME=str(self.folder),
            XDG_CONFIG_HOME=str(self.folder), XDG_RUNTIME_DIR=str(self.folder),
            DBUS_SESSION_BUS_ADDRESS="disabled:", DBUS_SYSTEM_BUS_ADDRESS="disabled:")
        self.environment.pop("ALSOFT_CONF", None)
        self.start_server()

    def start_server(self):
        modules = ["null-sink sink_name=speakers norewinds=1",
                   "null-sink sink_name=headset norewinds=1",
                   f"native-protocol-unix auth-anonymous=1 socket={self.socket}"]
        self.server = subprocess.Popen(
            ["pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no",
             *(f"--load=module-{module}" for module in modules)],
            env=self.environment, stderr=subprocess.DEVNULL)
        self.addCleanup(self.server.wait)
        self.addCleanup(self.server.terminate)
        while not self.socket.exists():
            self.assertIsNone(self.server.poll())
            time.sleep(0.01)
        self.pactl("set-default-sink", "speakers")

    def stop_server(self):
        self.server.terminate()
        self.server.wait()

    def pactl(self, *words):
        return self.call("pactl", *words, env=self.environment, timeout=PATIENCE).stdout

    def unplug(self, sink):
        modules = self.pactl("list", "short", "modules").splitlines()
        self.pactl("unload-module", next(line.split()[0] for line in modules if sink in line))

    def hears(self, sink, audible=True, meanwhile=lambda: None):
        """Waits for a quarter of a second of that output which has sound, or which has none."""
        deadline = time.monotonic() + PATIENCE
        recorder = self.enterContext(subprocess.Popen(
            ["parec", f"--device={sink}.monitor", "--format=s16ne", "--channels=1", "--rate=8000",
             "--latency-msec=50"], env=self.environment, stdout=subprocess.PIPE))
        try:
            while (max(array.array("h", recorder.stdout.read(4000))) > AUDIBLE) != audible:
                self.assertLess(time.monotonic(), deadline, f"on the {sink}\n{self.complaints()}")
                meanwhile()
        finally:
            recorder.terminate()

    def test_music_follows_the_chosen_output_and_outlives_an_unplugged_one(self):
        self.start()
        self.hears("speakers")
        self.pactl("set-default-sink", "headset")
        self.hears("headset")
        self.hears("speakers", audible=False)
        self.unplug("headset")
        self.hears("speakers")

    def test_music_comes_back_after_the_sound_server_has_gone(self):
        self.start()
        self.hears("speakers")
        self.stop_server()
        self.click("Settings")
        self.on_screen("settings")
        self.start_server()
        self.hears("speakers")
        self.press("Escape")
        self.click("Quit")
        self.ends()

    def test_so_do_effects_that_were_loaded_before_it_went_and_while_it_was_away(self):
        self.store.mkdir(parents=True)
        (self.store / "settings.txt").write_text("volume.music = 0\n")
        self.start()
        self.stop_server()
        self.start_server()
        self.hears("speakers", meanwhile=lambda: self.xdotool("key", "Down"))
        self.hears("speakers", audible=False)

        self.stop_server()
        self.click("Tale of Time")
        self.click("New game")
        self.showing("Bring the lamp")
        self.press("x")
        self.showing("Space  next")
        self.press("x")
        self.until(lambda frame: frame.get("steered"))
        self.start_server()
        self.hears("speakers")  # the island's ambience

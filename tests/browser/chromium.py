"""Debian's Chromium, driven through the DevTools protocol over a pair of pipes."""

import atexit
import functools
import itertools
import json
import os
import queue
import subprocess
import tempfile
import threading

from player import PATIENCE

# Mesa's llvmpipe draws the games in a third of the time that Chromium's own SwiftShader takes.
SOFTWARE_WEBGL = ["--enable-gpu", "--ignore-gpu-blocklist", "--use-gl=angle",
                  "--use-angle=gles-egl"]
MESA = {"EGL_PLATFORM": "surfaceless", "LIBGL_ALWAYS_SOFTWARE": "1"}
PLAIN_HOST = "clew.test"  # this machine, by a name that the browser does not count as secure
FLAGS = [
    "--headless", "--remote-debugging-pipe", "--no-first-run", "--disable-dev-shm-usage",
    "--no-sandbox",  # which root cannot have; it opens only the game
    "--disable-background-networking", "--disable-component-update", "--disable-sync",
    "--disable-extensions", "--no-proxy-server",
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup",  # pages of its own, in each window
    f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


class Chromium:
    """`listen` is given each event's method and parameters, on another thread."""

    def __init__(self, profile, listen, graphics=SOFTWARE_WEBGL):
        its_in, our_out = os.pipe()
        our_in, its_out = os.pipe()
        self.process = subprocess.Popen(
            ["bash", "-c", 'exec chromium "$@" 3<&0 4>&1 </dev/null >/dev/null', "chromium",
             *FLAGS, *graphics, f"--user-data-dir={profile}", "about:blank"],
            stdin=its_in, stdout=its_out, stderr=subprocess.DEVNULL,
            env=dict(os.environ, LANG="C.UTF-8", LANGUAGE="", **MESA))
        os.close(its_in)
        os.close(its_out)
        self.pipe = os.fdopen(our_out, "wb")
        self.numbers = itertools.count(1)
        self.answers = queue.Queue()
        self.listen = listen
        self.listeners = {}  # by session, in place of that
        threading.Thread(target=self.read, args=[our_in], daemon=True).start()

    def read(self, descriptor):
        rest = b""
        while piece := os.read(descriptor, 1 << 20):
            *messages, rest = (rest + piece).split(b"\0")
            for message in map(json.loads, messages):
                if "id" in message:
                    self.answers.put(message)
                else:
                    listen = self.listeners.get(message.get("sessionId"), self.listen)
                    listen(message["method"], message.get("params"))
        os.close(descriptor)
        self.answers.put({"error": "Chromium has ended"})

    def send(self, method, session=None, **parameters):
        message = {"id": next(self.numbers), "method": method, "params": parameters}
        if session:
            message["sessionId"] = session
        self.pipe.write(json.dumps(message).encode() + b"\0")
        self.pipe.flush()
        answer = self.answers.get(timeout=PATIENCE)
        if "error" in answer:
            raise RuntimeError(f"{method}: {answer['error']}")
        return answer["result"]

    def close(self):
        self.pipe.close()  # at which it quits
        self.process.wait(PATIENCE)


@functools.cache
def shared_chromium(graphics):
    """One for all the tests, so that it starts once and compiles each shader once."""
    profile = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
    atexit.register(profile.cleanup)
    browser = Chromium(profile.name, lambda *_: None, graphics)
    atexit.register(browser.close)
    return browser

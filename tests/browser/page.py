"""The site on a server of the test's own, in a tab that is worked with real input events."""

import base64
import http.server
import json
import os
import tempfile
import threading
import time
import unittest
from pathlib import Path

from chromium import PATIENCE, SOFTWARE_WEBGL, Chromium

SITE = Path(os.environ["CLEW_SITE"])


class Handler(http.server.SimpleHTTPRequestHandler):
    def __init__(self, *arguments):
        super().__init__(*arguments, directory=SITE)

    def do_GET(self):
        name = self.path.split("?")[0].lstrip("/") or "index.html"
        if name in self.server.cut_short:  # as a network's sign-in page would be
            self.send_response(200)
            self.end_headers()
            self.wfile.write(b"<html>")
        else:
            self.server.served.append(name)
            super().do_GET()

    def log_message(self, *_):
        pass


class PageTest(unittest.TestCase):
    """Gives each test a new tab and a new port, and so empty storage and an empty cache."""

    size = (400, 300)
    graphics = SOFTWARE_WEBGL

    @classmethod
    def setUpClass(cls):
        profile = cls.enterClassContext(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        cls.browser = Chromium(profile, lambda *_: None, cls.graphics)
        cls.addClassCleanup(cls.browser.close)

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.server = self.enterContext(http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler))
        self.server.served, self.server.cut_short = [], set()
        threading.Thread(target=self.server.serve_forever, args=[0.05], daemon=True).start()
        self.addCleanup(self.server.shutdown)
        self.address = f"http://127.0.0.1:{self.server.server_port}/"
        self.frames, self.complaints, self.events = [], [], []
        self.pointer, self.has_crashed = (0, 0), False
        self.browser.listen = self.hear
        self.browser.send("Browser.setDownloadBehavior", behavior="allow", eventsEnabled=True,
                          downloadPath=str(self.folder))
        tab = self.browser.send("Target.createTarget", url="about:blank")
        self.addCleanup(self.browser.send, "Target.closeTarget", **tab)
        self.session = self.browser.send("Target.attachToTarget", **tab, flatten=True)["sessionId"]
        for domain in ("Page", "Runtime", "Log"):
            self.send(f"{domain}.enable")
        self.send("Page.setInterceptFileChooserDialog", enabled=True)
        self.resize(*self.size)

    def tearDown(self):
        self.assertEqual(self.complaints, [])

    def hear(self, method, facts):
        if method == "Runtime.consoleAPICalled":
            text = " ".join(str(argument.get("value")) for argument in facts["args"])
            if text.startswith('{"screen"'):
                self.frames.append(json.loads(text))
            elif facts["type"] != "log":
                self.complaints.append(text)
        elif method == "Runtime.exceptionThrown":
            self.complaints.append(json.dumps(facts["exceptionDetails"]))
            self.has_crashed = True
        elif method == "Log.entryAdded" and facts["entry"]["level"] in ("warning", "error"):
            self.complaints.append(facts["entry"]["text"])
        elif method == "Runtime.executionContextsCleared":
            self.frames = []
        else:
            self.events.append((method, facts))

    def send(self, method, **parameters):
        return self.browser.send(method, self.session, **parameters)

    def evaluate(self, script):
        answer = self.send("Runtime.evaluate", expression=script, awaitPromise=True,
                           returnByValue=True)
        self.assertNotIn("exceptionDetails", answer)
        return answer["result"].get("value")

    def before_page(self, script):
        self.send("Page.addScriptToEvaluateOnNewDocument", source=script)

    def has_mouse(self):
        return self.evaluate("document.pointerLockElement !== null")

    def resize(self, width, height, density=1):
        self.size, self.density = (width, height), density
        self.send("Emulation.setDeviceMetricsOverride", width=width, height=height,
                  deviceScaleFactor=density, mobile=False)

    def picture(self, path):
        Path(path).write_bytes(base64.b64decode(self.send("Page.captureScreenshot")["data"]))

    def wait(self, find):
        deadline = time.monotonic() + PATIENCE
        while not (found := find()):
            if self.has_crashed or time.monotonic() > deadline:
                self.fail(f"the page says {self.evaluate('document.body.innerText')!r}, "
                          f"and the last frame was {self.frames[-1:]}")
            time.sleep(0.01)
        return found

    def event(self, name, **facts):
        """Waits for an event with these facts, and takes it."""
        found = self.wait(lambda: next((event for event in self.events if event[0] == name and
                                        facts.items() <= event[1].items()), None))
        self.events.remove(found)
        return found[1]

    def open(self, link="", quality="low"):
        self.events.clear()
        self.send("Page.navigate", url=f"{self.address}?trace&quality={quality}{link}")
        self.event("Page.loadEventFired")

    def reload(self):
        self.events.clear()
        self.send("Page.reload")
        self.event("Page.loadEventFired")

    def page_says(self, text):
        self.wait(lambda: text in self.evaluate("document.body.innerText"))

    def until(self, holds):
        """Waits for the newest frame to be one of which `holds` is true, and returns it."""
        return self.wait(lambda: next(filter(holds, self.frames[-1:]), None))

    def settle(self):
        count = len(self.frames)
        self.wait(lambda: len(self.frames) >= count + 2)
        return self.frames[-1]

    def on_screen(self, name):
        return self.until(lambda frame: frame["screen"] == name)

    def showing(self, text):
        return self.until(lambda frame: any(text in line[0] for line in frame["texts"]))

    def key(self, kind, code, **more):
        name = code[3].lower() if code.startswith("Key") else code
        self.send("Input.dispatchKeyEvent", type=kind, code=code, key=name, **more)

    def acted_on(self, before):
        self.until(lambda frame: frame["presses"] > before["presses"])
        self.settle()

    def press(self, code, **more):
        before = self.settle()
        self.key("keyDown", code, **more)
        self.key("keyUp", code, **more)
        self.acted_on(before)

    def shortcut(self, code):
        before = self.settle()
        self.key("keyDown", "ControlLeft", modifiers=2)
        self.acted_on(before)
        self.press(code, modifiers=2)
        self.key("keyUp", "ControlLeft")

    def hold(self, code, holds):
        self.key("keyDown", code)
        frame = self.until(holds)
        self.key("keyUp", code)
        return frame

    def move_to(self, x, y):
        self.pointer = (x, y)
        self.send("Input.dispatchMouseEvent", type="mouseMoved", x=x, y=y)

    def push_button(self):
        for kind in ("mousePressed", "mouseReleased"):
            self.send("Input.dispatchMouseEvent", type=kind, x=self.pointer[0], y=self.pointer[1],
                      button="left", clickCount=1)

    def click(self, text, first=False):
        def place(frame):
            places = [line[1:] for line in frame["texts"] if line[0] == text]
            return places and places[0 if first else -1]

        frame = self.until(place)
        while place(frame) != place(frame := self.settle()):
            pass  # a panel may still be sliding in
        self.move_to(*(pixels / self.density for pixels in place(frame)))
        self.push_button()
        self.acted_on(frame)

    def click_on_page(self, name):
        box = self.evaluate(f"document.getElementById('{name}').getBoundingClientRect().toJSON()")
        self.move_to(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        self.push_button()

    def choose_file(self, path):
        self.send("DOM.setFileInputFiles", files=[str(path)],
                  backendNodeId=self.event("Page.fileChooserOpened")["backendNodeId"])

    def drop_file(self, *paths):
        for kind in ("dragEnter", "dragOver", "drop"):
            self.send("Input.dispatchDragEvent", type=kind, x=50, y=50,
                      data={"items": [], "files": [*map(str, paths)], "dragOperationsMask": 1})

    def downloaded(self):
        name = self.event("Browser.downloadWillBegin")["suggestedFilename"]
        self.event("Browser.downloadProgress", state="completed")
        return self.folder / name

"""The site in a tab of Chromium that is worked with real input events."""

import base64
import json
from pathlib import Path

from chromium import SOFTWARE_WEBGL, shared_chromium
from player import PlayerTest


class PageTest(PlayerTest):
    """Gives each test a new tab."""

    size = (400, 300)
    graphics = SOFTWARE_WEBGL

    def setUp(self):
        super().setUp()
        self.events = []
        self.browser = shared_chromium(tuple(self.graphics))
        self.browser.listen = self.hear
        self.browser.send("Browser.setDownloadBehavior", behavior="allow", eventsEnabled=True,
                          downloadPath=str(self.folder))
        tab = self.browser.send("Target.createTarget", url="about:blank")
        self.addCleanup(self.browser.send, "Target.closeTarget", **tab)
        self.session = self.browser.send("Target.attachToTarget", **tab, flatten=True)["sessionId"]
        for domain in ("Page", "Runtime", "Log"):
            self.send(f"{domain}.enable")
        self.send("Runtime.setMaxCallStackSizeToCapture", size=0)  # or each traced frame takes one
        self.send("Page.setInterceptFileChooserDialog", enabled=True)
        self.resize(*self.size)

    def hear(self, method, facts):
        if method == "Runtime.consoleAPICalled":
            text = " ".join(str(argument.get("value")) for argument in facts["args"])
            self.hear_console(facts["type"], text)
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

    def has_worker(self):
        return self.evaluate("navigator.serviceWorker.controller !== null")

    def resize(self, width, height, density=1):
        self.size, self.density = (width, height), density
        self.send("Emulation.setDeviceMetricsOverride", width=width, height=height,
                  deviceScaleFactor=density, mobile=False)

    def picture(self, path):
        Path(path).write_bytes(base64.b64decode(self.send("Page.captureScreenshot")["data"]))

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

    def page_text(self):
        return self.evaluate("document.body.innerText")

    def key(self, kind, code, **more):
        name = code[3].lower() if code.startswith("Key") else code
        self.send("Input.dispatchKeyEvent", type=kind, code=code, key=name, **more)

    def shortcut(self, code):
        before = self.settle()
        self.key("keyDown", "ControlLeft", modifiers=2)
        self.acted_on(before)
        self.press(code, modifiers=2)
        self.key("keyUp", "ControlLeft")

    def move_to(self, x, y):
        self.pointer = (x, y)
        self.send("Input.dispatchMouseEvent", type="mouseMoved", x=x, y=y)

    def push_button(self):
        for kind in ("mousePressed", "mouseReleased"):
            self.send("Input.dispatchMouseEvent", type=kind, x=self.pointer[0], y=self.pointer[1],
                      button="left", clickCount=1)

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

"""More tabs of the same site, each in a window of its own so that all of them get frames."""

import copy


def new_tab(test):
    """Gives an object that is worked like the test itself, and shares its storage."""
    other = copy.copy(test)
    other.frames, other.events = [], []
    tab = test.browser.send("Target.createTarget", url="about:blank", newWindow=True)
    test.addCleanup(test.browser.send, "Target.closeTarget", **tab)
    other.session = test.browser.send("Target.attachToTarget", **tab, flatten=True)["sessionId"]
    test.browser.listeners[other.session] = other.hear
    for domain in ("Page", "Runtime", "Log"):
        other.send(f"{domain}.enable")
    other.resize(*test.size)
    return other

#!/usr/bin/env python3
"""Measures the processor time that a frame takes in the page itself, for docs/speed.md.

Chromium shows a bot's replay of each game, at one tick to a frame. The time is that of the page's
thread in its scripts: the rules, the view, the sound and the calls to WebGL, but not the drawing.
"""

import argparse
import json
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
GAMES = {"Tale of Time": ["tale"], "Dungeon Revival, level 12": ["dungeon", "--level", "12"]}
SKIP_TICKS = 300  # for each press of the viewer's right arrow
WARMING_FRAMES = 30

# Once `pace` is called the game's clock moves a tick a frame, and the trace stays in the page.
STOPWATCH = """let frames = 0, clock = null, whenDone = null;
    const requestFrame = requestAnimationFrame, now = performance.now.bind(performance);
    const log = console.log;
    let isQuiet = false;
    performance.now = () => clock ?? now();
    console.log = line => isQuiet || log(line);
    window.requestAnimationFrame = show => requestFrame(() => {
        clock &&= clock + 1000 / 60;
        show(performance.now());
        if (--frames === 0) whenDone();
    });
    async function pace(count) {
        [clock, frames, isQuiet] = [performance.now(), count, true];
        await new Promise(resolve => whenDone = resolve);
        isQuiet = false;
    }"""


def script_seconds(tab):
    metrics = tab.send("Performance.getMetrics")["metrics"]
    return next(metric["value"] for metric in metrics if metric["name"] == "ScriptDuration")


def measure(tab, words, options):
    """Gives the milliseconds a frame in stretches that are spread evenly over the bot's game."""
    replay = tab.folder / "bot.replay"
    result = json.loads(subprocess.check_output(
        [options.clew, "bot", *words, "--god", "--json", "--record", replay]))
    tab.before_page(STOPWATCH)
    tab.open(quality=options.quality)
    tab.on_screen("title")
    tab.drop_file(replay)
    tab.on_screen("viewer")
    tab.send("Performance.enable", timeDomain="threadTicks")
    for stretch in range(options.stretches):
        tick = result["ticks"] * (stretch + 0.5) / options.stretches
        while (skips := int(tick - tab.on_screen("viewer")["tick"]) // SKIP_TICKS) > 0:
            for _ in range(min(skips, 10) - 1):
                tab.key("keyDown", "ArrowRight")
                tab.key("keyUp", "ArrowRight")
            tab.press("ArrowRight")
        tab.evaluate(f"pace({WARMING_FRAMES})")
        before = script_seconds(tab)
        tab.evaluate(f"pace({options.frames})")
        yield 1000 * (script_seconds(tab) - before) / options.frames


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clew", default=str(ROOT / "build/release/clew"))
    parser.add_argument("--site", default=str(ROOT / "build/web/site"))
    parser.add_argument("--quality", default="medium", choices=["low", "medium", "high"])
    parser.add_argument("--stretches", type=int, default=6, help="of each game")
    parser.add_argument("--frames", type=int, default=120, help="in a stretch")
    options = parser.parse_args()
    os.environ["CLEW_SITE"] = options.site
    sys.path.append(str(ROOT / "tests/browser"))
    from page import PageTest

    print("| Game | Each stretch, ms a frame | Mean |\n|---|---|---|")
    for name, words in GAMES.items():
        tab = PageTest()
        tab.size = (422, 195)  # a phone's shape; the script's work hardly depends on the size
        tab.setUp()
        try:
            times = list(measure(tab, words, options))
        finally:
            tab.doCleanups()
        print(f"| {name} | {', '.join(f'{ms:.1f}' for ms in times)} "
              f"| {sum(times) / len(times):.1f} |", flush=True)


main()

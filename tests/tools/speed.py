#!/usr/bin/env python3
"""Measures the game beside OpenArena in one sitting, and prints the tables of docs/speed.md."""

import argparse
import json
import os
import re
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
QUALITIES = ("medium", "low")
GAMES = ["tale", *(f"dungeon --god --level {level}" for level in (2, 13, 14, 15)),
         "dungeon --god --level 12 --players 2"]
SCREEN = ["xvfb-run", "-a", "-s", "-screen 0 1280x720x24"]
OPENARENA = """/usr/games/openarena +set net_enabled 0 +set cl_motd 0 +set cl_renderer opengl1
    +set com_introplayed 1 +set s_initsound 0 +set r_mode -1 +set r_customwidth 1280
    +set r_customheight 720 +set r_fullscreen 0 +set timedemo 1 +set nextdemo quit
    +demo demo088-test1""".split()


def openarena_ms():
    done = subprocess.run(SCREEN + OPENARENA, text=True, capture_output=True, check=True)
    printed = done.stderr + done.stdout
    frames, seconds = re.search(r"(\d+) frames ([\d.]+) seconds", printed).groups()
    return 1000 * float(seconds) / int(frames)


def run(*words):
    """The JSON that a command prints, its seconds, and its peak resident memory in MB."""
    began = time.monotonic()
    with subprocess.Popen([str(word) for word in words], stdout=subprocess.PIPE) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, words
    return json.loads(output), time.monotonic() - began, usage.ru_maxrss / 1024


def seconds_to_title(clew):
    """From the start of the program to its first frame of the title screen, in a real window."""
    with tempfile.TemporaryDirectory() as home:
        inner = 'date +%s.%N; "$0" --trace | { grep -m1 -q title; date +%s.%N; }'
        done = subprocess.run(SCREEN + ["timeout", "3", "sh", "-c", inner, clew], text=True,
                              capture_output=True, env={**os.environ, "XDG_DATA_HOME": home})
    began, shown = map(float, done.stdout.split())
    return shown - began


def watch(clew, quality, game):
    """When each frame of a bot's whole game was shown in a real window, and its tick."""
    with tempfile.TemporaryDirectory() as home:
        words = [clew, "bot", *game.split(), "--watch", "--trace", "--quality", quality,
                 "--size", "1280x720"]
        with subprocess.Popen(SCREEN + words, stdout=subprocess.PIPE, text=True,
                              env={**os.environ, "XDG_DATA_HOME": home}) as process:
            lines = [(time.monotonic(), line) for line in process.stdout if line[0] == "{"]
    frames = [(when, json.loads(line)) for when, line in lines]
    return [(when - earlier, frame["tick"]) for (earlier, before), (when, frame)
            in zip(frames, frames[1:]) if is_play(before) and is_play(frame)]


def is_play(frame):
    return frame.get("steered") and frame["screen"] != "loading"


def slowest_stretch(frames, seconds=10):
    """The mean frame of the slowest such stretch, and the tick at which it began."""
    slowest, first, length = (0, 0), 0, 0
    for last, (taken, _) in enumerate(frames):
        length += taken
        while length - frames[first][0] >= seconds:
            length -= frames[first][0]
            first += 1
        if length >= seconds:
            slowest = max(slowest, (length / (last + 1 - first), frames[first][1]))
    return slowest


def print_games(clew, games, peer):
    print("| Game | Quality | Mean, 99th, ms | Slowest ten seconds, ms | At | Ratio |\n"
          + "|---" * 6 + "|")
    for game in games:
        for quality in QUALITIES:
            frames = watch(clew, quality, game)
            times = [1000 * taken for taken, _ in frames]
            slowest, tick = slowest_stretch(frames)
            print(f"| `{game}` | `{quality}` | {statistics.mean(times):.1f}, "
                  f"{statistics.quantiles(times, n=100)[-1]:.1f} | {1000 * slowest:.1f} "
                  f"| {tick // 3600}:{tick // 60 % 60:02} | {peer / 1000 / slowest:.2f} |",
                  flush=True)


def measure(clew, scenes, frames, rounds):
    """OpenArena's frame time, and each scene's runs at each quality, taken turn about."""
    peers, runs = [], {}
    for _ in range(rounds):
        peers.append(openarena_ms())
        for scene in scenes:
            for quality in QUALITIES:
                (row,), _, peak = run(clew, "bench", scene, "--quality", quality,
                                      "--frames", frames, "--json")
                runs.setdefault((scene, quality), []).append({**row, "memory": peak})
    return statistics.median(peers), runs


def print_frames(clew, scenes, peer, runs):
    def median(scene, quality, field):
        return statistics.median(row[field] for row in runs[scene, quality])

    print("| Scene | `medium`: mean, 99th, ms | Ratio | `low`: mean, 99th, ms | Ratio "
          "| Loading, s | Memory, MB | Draw calls at `high` |\n" + "|---" * 8 + "|")
    for scene in scenes:
        cells = []
        for quality in QUALITIES:
            mean, p99 = (median(scene, quality, field) for field in ("mean_ms", "p99_ms"))
            cells += [f"{mean:.1f}, {p99:.1f}", f"{peer / mean:.2f}"]
        loading, memory = (max(median(scene, quality, field) for quality in QUALITIES)
                           for field in ("load_ms", "memory"))
        (high,), _, _ = run(clew, "bench", scene, "--quality", "high", "--size", "256x144",
                            "--frames", 10, "--json")
        print(f"| `{scene}` | {' | '.join(cells)} | {loading / 1000:.2f} | {memory:.0f} "
              f"| {high['draw_calls']} |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenes", nargs="*", help="default: all of clew bench --list")
    parser.add_argument("--clew", default=str(ROOT / "build/release/clew"))
    parser.add_argument("--frames", type=int, default=300)
    parser.add_argument("--rounds", type=int, default=3, help="each figure is their median")
    parser.add_argument("--games", nargs="*", metavar="WORDS",
                        help="time whole games in a window too; each as for clew bot")
    options = parser.parse_args()
    clew = options.clew
    scenes = options.scenes or subprocess.check_output([clew, "bench", "--list"], text=True).split()
    peer, runs = measure(clew, scenes, options.frames, options.rounds)
    print(f"OpenArena: {peer:.1f} ms a frame. A ratio is its frame time over the game's.\n")
    print_frames(clew, scenes, peer, runs)
    print(f"\nStart to title: {seconds_to_title(clew):.2f} s")
    for words in (["tale"], ["dungeon", "--level", 12, "--god"]):
        game, seconds, _ = run(clew, "bot", *words, "--json")
        print(f"The {words[0]} bot: {game['ticks'] / 60 / seconds:.0f} times real time")
    if options.games is not None:
        print()
        print_games(clew, options.games or GAMES, peer)


main()

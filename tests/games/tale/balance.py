#!/usr/bin/env python3
"""Reports how often a bot wins Tale of Time on one life, how long it takes, and where it dies."""

import argparse
import json
import statistics
import subprocess
import sys
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
DIFFICULTIES = ["easy", "normal", "hard"]


def parse_options():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=100, help="games on each difficulty")
    parser.add_argument("--first-seed", type=int, default=1)
    parser.add_argument("--skill", choices=["casual", "expert"], default="casual")
    parser.add_argument("--ending", choices=["leave", "reverse", "mercy", "shatter"],
                        default="leave")
    parser.add_argument("--difficulty", choices=DIFFICULTIES, help="default: all three")
    parser.add_argument("--data", type=Path, default=ROOT / "data",
                        help="a copy of data/, to try other tuning")
    parser.add_argument("--program", type=Path, default=ROOT / "build/check/tests/tale_balance")
    options = parser.parse_args()
    if options.seeds < 1 or options.first_seed < 0:
        parser.error("--seeds must be 1 or more, and --first-seed 0 or more")
    if not options.program.exists():
        parser.error(f"{options.program} is missing; run `cmake --build --preset check`")
    return options


def play(options, difficulty):
    """One dictionary for each game."""
    words = [options.program, options.data, options.skill, difficulty, options.ending,
             options.first_seed, options.first_seed + options.seeds - 1]
    done = subprocess.run([str(word) for word in words], stdout=subprocess.PIPE, text=True)
    if done.returncode != 0:
        sys.exit(1)
    return [json.loads(line) for line in done.stdout.splitlines()]


def failure(game):
    if game["outcome"] == "lose":
        return game["place"]
    return "out of time" if game["outcome"] == "timeout" else f"only reached {game['ending']}"


def clock(seconds):
    minutes, seconds = divmod(round(seconds), 60)
    return f"{minutes}:{seconds:02}"


def table_row(difficulty, games, ending):
    wins = [game for game in games if game["ending"] == ending]
    failures = Counter(failure(game) for game in games if game["ending"] != ending)
    median = spent = "-"
    if wins:
        median = clock(statistics.median(game["seconds"] for game in wins))
        spent = ", ".join(clock(statistics.median(place))
                          for place in zip(*(game["spent"] for game in wins)))
    lulls = ", ".join(f"{max(place)} s" for place in zip(*(game["lulls"] for game in games)))
    where = ", ".join(f"{count} {name}" for name, count in failures.most_common()) or "none"
    cells = [difficulty, f"{len(wins)} of {len(games)}", median, spent, lulls, where]
    return f"| {' | '.join(cells)} |"


def main():
    options = parse_options()
    print("| Difficulty | Won | Median win | Island, temple, cave | Longest lulls | Deaths |")
    print("|---|---|---|---|---|---|")
    for difficulty in [options.difficulty] if options.difficulty else DIFFICULTIES:
        print(table_row(difficulty, play(options, difficulty), options.ending), flush=True)


if __name__ == "__main__":
    main()

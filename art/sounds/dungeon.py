"""Dungeon Revival's effects: toy instruments, tuned to C major."""

from typing import Callable, Sequence

import numpy as np

from kit.foley import STEEL, WOOD, bubble, knock, notes, scrape, sparkle
from kit.synth import (DARK, SOUNDS, Curve, Layer, burst, clock, curve, decay, drive, mix, phase,
                       reverb, save, thump, unit, whoosh)

Instrument = Callable[[float, float], np.ndarray]  # hertz and length to a note
HIGH_NOTES = "C7 D7 E7 G7 A7"


def harmonics(hertz: np.ndarray, gains: Sequence[float]) -> np.ndarray:
    angle = phase(hertz)
    return unit(np.sum([gain * np.sin(number * angle) for number, gain in enumerate(gains, 1)], 0))


def plucked(hertz: float, length: float, partials: dict[int, float]) -> np.ndarray:
    """A note whose partials, given as {ratio: gain}, die sooner the higher they are."""
    return unit(np.sum([gain * np.sin(2 * np.pi * hertz * ratio * clock(length))
                        * decay(length, length / 4 / ratio ** 0.7, 0.001)
                        for ratio, gain in partials.items()], axis=0))


def bell(hertz: float, length: float) -> np.ndarray:
    return plucked(hertz, length, {1: 1, 2: 0.35, 3: 0.2, 5: 0.05})


def marimba(hertz: float, length: float) -> np.ndarray:
    return plucked(hertz, length, {1: 1, 4: 0.4, 10: 0.06})


def held(length: float, attack: float = 0.004) -> np.ndarray:
    return curve(length, {0: 0, attack: 1, 0.7 * length: 0.75, length: 0})


def pipe(hertz: float, length: float) -> np.ndarray:
    return slide({0: hertz, length: hertz})


def slide(pitch: Curve, warble: float = 0.0) -> np.ndarray:
    """A hollow whistle that follows a path in hertz."""
    length = max(pitch)
    hertz = curve(length, pitch) * (1 + warble * np.sin(2 * np.pi * 22 * clock(length)))
    return harmonics(hertz, (1, 0.1, 0.28, 0.03, 0.1)) * held(length)


def brass(hertz: float, length: float) -> np.ndarray:
    """It scoops up to its pitch, and is brighter the louder it is."""
    time = clock(length)
    vibrato = 0.008 * np.sin(2 * np.pi * 5.5 * time) * np.minimum(time / 0.4, 1)
    angle = phase(hertz * (1 - 0.05 * np.exp(-time / 0.02) + vibrato))
    breath = held(length, 0.02)
    return unit(np.sum([np.sin(number * angle) * breath ** (0.6 + 0.3 * number) / number
                        for number in range(1, 13)], axis=0))


def run(instrument: Instrument, names: str, step: float, length: float, start: float = 0.0,
        gain: float = 1.0) -> list[Layer]:
    """Notes `step` seconds apart; a step of 0 makes a chord."""
    return [(start + step * index, gain, instrument(hertz, length))
            for index, hertz in enumerate(notes(names))]


def coin() -> np.ndarray:
    return bell(notes("C6")[0], 0.22)


def gem() -> np.ndarray:
    return reverb(mix(1.2, *run(pipe, "C5 E5 G5 C6 E6 G6", 0.05, 0.08, gain=0.6),
                      *run(bell, "C6 G6 C7", 0, 0.8, 0.3, 0.45), (0, 0.5, thump(0.06, 260, 130)),
                      (0.25, 0.25, sparkle(0.45, 14, HIGH_NOTES))), 0.7, 0.25)


def gem_ending() -> np.ndarray:
    return mix(0.3, *run(pipe, "A5 E5", 0.12, 0.11))


def gem_spent() -> np.ndarray:
    """The gem's run of notes, upside down, and the last of its air."""
    return mix(0.5, *run(pipe, "G5 E5 C5", 0.06, 0.07, gain=0.6),
               (0.18, 0.7, slide({0: 392, 0.26: 190}, warble=0.04)),
               (0.38, 0.6, bubble(300, 0.015)))


def alight() -> np.ndarray:
    """He drops out of a teleporter's flight."""
    return mix(0.25, (0, 0.9, thump(0.025, 380, 130)), (0, 0.5, bubble(520, 0.012)),
               *run(bell, "C6 G5", 0.05, 0.18, 0.02, 0.4))


def hurt() -> np.ndarray:
    yelp = slide({0: 620, 0.04: 760, 0.36: 210}, warble=0.07)
    return drive(mix(0.4, (0, 0.9, thump(0.045, 320, 90)), (0, 0.6, burst(0.02, 600, 4000)),
                     (0.01, 0.7, yelp)), 1.8)


def kill() -> np.ndarray:
    return mix(0.7, (0, 1, thump(0.04, 520, 110)), (0, 0.5, burst(0.03, 800, 6000)),
               (0.03, 0.5, slide({0: 300, 0.16: 1400})),
               *run(bell, "G5 C6 G6", 0.06, 0.4, 0.16, 0.5))


def bump() -> np.ndarray:
    boing = slide({0: 200, 0.04: 330, 0.18: 260}, warble=0.08) * decay(0.18, 0.07)
    return mix(0.2, (0, 0.8, thump(0.025, 280, 110)), (0, 0.9, boing))


def step() -> np.ndarray:
    return mix(0.08, (0, 1, thump(0.01, 420, 210)), (0, 0.35, burst(0.008, 700, 3000)))


def key() -> np.ndarray:
    jingle = [(start, 0.3, knock(0.03, hertz, STEEL[:4]))
              for start, hertz in ((0, 2500), (0.05, 3100), (0.09, 2750))]
    return reverb(mix(0.9, *jingle, *run(bell, "G5 D6 G6 B6", 0.08, 0.5, 0.06, 0.7)), 0.5, 0.2)


def door() -> np.ndarray:
    sinking = scrape({0: 0, 0.08: 1, 0.35: 0.8, 0.45: 0}, 140, 900, 30)
    return mix(1.0, (0, 0.6, knock(0.012, 1300, STEEL)), (0.09, 0.8, knock(0.025, 700, STEEL)),
               (0.14, 0.6, sinking), (0.55, 0.8, thump(0.05, 200, 80)),
               *run(marimba, "C5 G5 C6", 0.1, 0.45, 0.3, 0.5))


def teleport() -> np.ndarray:
    air = whoosh(0.5, {0: 500, 0.5: 6000}, 0.6) * held(0.5, 0.2)
    return reverb(mix(0.8, (0, 0.7, slide({0: 260, 0.2: 620, 0.42: 2100}, warble=0.16)),
                      (0, 0.3, air), *run(bell, "G6 C7", 0.06, 0.3, 0.36, 0.4)), 0.5, 0.3)


def skid() -> np.ndarray:
    hiss = whoosh(0.4, {0: 4500, 0.4: 2200}, 0.6) * decay(0.4, 0.2, 0.01)
    squeak = slide({0: 1500, 0.08: 1750, 0.28: 1300}, warble=0.02)
    return mix(0.4, (0, 1, hiss), (0, 0.15, squeak))


def spikes() -> np.ndarray:
    swish = whoosh(0.1, {0: 1800, 0.1: 7000}, 0.7) * held(0.1)
    return mix(0.4, (0, 0.6, swish), (0.06, 0.7, knock(0.055, 1900, STEEL[:5])),
               (0.06, 0.6, knock(0.02, 320, WOOD)))


def heart() -> np.ndarray:
    return reverb(mix(0.9, (0, 0.6, bubble(420, 0.02)), *run(marimba, "F5 A5 C6 F6", 0.08, 0.55),
                      *run(pipe, "F4 C5", 0, 0.5, 0.1, 0.2)), 0.6, 0.25)


def horn() -> np.ndarray:
    return reverb(mix(1.7, *run(brass, "G3 G3", 0.16, 0.14),
                      *run(brass, "C4 G4", 0, 0.9, 0.32, 0.7),
                      (0.32, 0.5, thump(0.1, 130, 65))), 1.0, 0.3)


def spotted() -> np.ndarray:
    return mix(0.28, (0, 0.7, slide({0: 520, 0.07: 880})),
               *run(brass, "A5 D#6", 0, 0.19, 0.07, 0.6))


def revive() -> np.ndarray:
    bubbles = [(0.07 * index, 0.5, bubble(280 * 1.17 ** index, 0.018)) for index in range(8)]
    return mix(0.85, *bubbles, (0, 0.45, slide({0: 220, 0.4: 310, 0.62: 620}, warble=0.06)),
               *run(marimba, "D#4 A4", 0, 0.25, 0.58, 0.6))


def ready() -> np.ndarray:
    return mix(0.3, *run(pipe, "G4", 0, 0.2), *run(marimba, "G5", 0, 0.3, gain=0.5))


def go() -> np.ndarray:
    return mix(0.65, *run(pipe, "C5 G5", 0, 0.45, gain=0.6), *run(bell, "C6 E6", 0, 0.65, gain=0.5))


def win() -> np.ndarray:
    return reverb(mix(2.2, *run(brass, "G4 C5 E5", 0.12, 0.11), *run(brass, "G5", 0, 0.22, 0.36),
                      *run(brass, "E5", 0, 0.11, 0.6), *run(brass, "C4 E5 G5 C6", 0, 1, 0.72, 0.45),
                      (0.72, 0.6, thump(0.1, 130, 65)), (0.72, 0.2, burst(0.18, 4000, 11000)),
                      (0.8, 0.3, sparkle(0.8, 20, HIGH_NOTES))), 0.9, 0.25)


def lose() -> np.ndarray:
    sigh = slide({0: 330, 0.45: 324, 0.9: 240}, warble=0.025)
    return reverb(mix(2.1, *run(brass, "G4 F#4 F4", 0.28, 0.25), (0.84, 0.7, sigh),
                      *run(brass, "E3", 0, 0.5, 0.84, 0.5), (1.72, 0.7, thump(0.05, 200, 70))),
                  0.6, 0.2)


def star() -> np.ndarray:
    return reverb(mix(0.8, (0, 0.6, thump(0.025, 500, 200)), *run(bell, "C6 G6 C7", 0.03, 0.6),
                      (0.06, 0.3, sparkle(0.25, 7, HIGH_NOTES))), 0.5, 0.2)


def button_move() -> np.ndarray:
    return marimba(notes("G5")[0], 0.08)


def button_choose() -> np.ndarray:
    return mix(0.3, (0, 0.5, bubble(380, 0.01)), *run(marimba, "G5 C6", 0.06, 0.24))


def button_back() -> np.ndarray:
    return mix(0.22, (0, 0.4, thump(0.012, 520, 260)), *run(marimba, "G5 C5", 0.06, 0.16))


def main() -> None:
    (SOUNDS / "dungeon").mkdir(exist_ok=True)
    for make in (coin, gem, gem_ending, hurt, kill, bump, step, key, door, teleport, skid, spikes,
                 heart, horn, spotted, revive, ready, go, win, lose, star, button_move,
                 button_choose):
        save(f"dungeon/{make.__name__}", make)
    for make in (gem_spent, alight, button_back):
        save(f"dungeon/{make.__name__}", make, DARK)


if __name__ == "__main__":
    main()

"""The gleaner: dry bones, and the voices of several people in one throat. Its hiss and its scream
last the 1.2 s of its warning."""

import numpy as np

from kit.foley import WOOD, boom, knock, scrape
from kit.synth import (DARK, RATE, Curve, clock, curve, drive, mix, phase, random, reverb, save,
                       save_all, thump, unit)
from kit.voice import Throat, cry, exhale

DEAD = Throat(size=0.85, jitter=0.03, rasp=0.7, breath=0.9, strain=0.9)
MOURNER = Throat(size=0.85, jitter=0.012, rasp=0.15, breath=0.7, strain=0.1)


def clatter(length: float, density: Curve, low: float = 500, high: float = 1900) -> np.ndarray:
    """Bones knocking together, `density` to the second."""
    chance = curve(length, density) / RATE
    starts = clock(length)[random.uniform(size=len(chance)) < chance]
    return unit(mix(length + 0.06, *((start, random.uniform(0.3, 1),
                                      knock(0.008, low * (high / low) ** random.uniform(), WOOD))
                                     for start in (0, *starts))))


def fry(rate: Curve, loudness: Curve) -> np.ndarray:
    """A breath so slow that it comes in separate clicks."""
    length = max(loudness)
    clicks = (0.5 + 0.5 * np.cos(phase(curve(length, rate)))) ** 10
    return unit(exhale(1.2, {0: "ah", length: "oh"}, loudness) * (0.12 + clicks))


def choir(pitch: Curve, vowels: dict[float, str], loudness: Curve) -> np.ndarray:
    """No two of its voices are in tune."""
    voices = [cry(DEAD, {time: ratio * hertz for time, hertz in pitch.items()}, vowels, loudness)
              for ratio in (0.5, 1, 1.06, 1.43)]
    return unit(np.sum(voices, axis=0))


def gleaner_breath() -> np.ndarray:
    drawn = exhale(0.9, {0: "oo", 0.7: "eh"}, {0: 0.12, 0.55: 1, 0.7: 0})
    spent = fry({0: 30, 1.1: 9}, {0: 0, 0.1: 1, 1.1: 0})
    return reverb(mix(2.1, (0, 0.45, drawn), (0.8, 1, spent)), 0.8, 0.3)


def gleaner_step() -> np.ndarray:
    """A wrist, and then five fingers one after another."""
    fingers = [(0.03 + 0.028 * index + random.uniform(0, 0.012), random.uniform(0.5, 1),
                knock(0.005, random.uniform(1100, 2100), WOOD)) for index in range(5)]
    return mix(0.4, (0, 0.7, thump(0.025, 190, 80)), *fingers,
               (0.15, 0.2, scrape({0: 0, 0.08: 1, 0.24: 0}, 1500, 5000, 60)))


def gleaner_stir() -> np.ndarray:
    """It sniffs three times, and its neck cracks."""
    sniffs = [(0.13 * index, 0.6, exhale(0.6, {0: "ee"}, {0: 0.3, 0.06: 1, 0.085: 0}))
              for index in range(3)]
    return reverb(mix(1.2, *sniffs, (0.38, 1, clatter(0.16, {0: 70}, 700, 1500)),
                      (0.55, 0.9, fry({0: 14, 0.5: 44}, {0: 0.3, 0.4: 1, 0.5: 0}))), 0.7, 0.3)


def gleaner_feed() -> np.ndarray:
    """It hums over its work, two notes of a lullaby."""
    hum = cry(MOURNER, {0: 311, 0.5: 309, 0.62: 262, 1.15: 250}, {0: "oo"},
              {0: 0.1, 0.15: 1, 0.5: 0.6, 0.7: 1, 1.15: 0})
    return reverb(mix(1.35, (0, 1, hum), (0, 0.45, clatter(1.15, {0: 22}, 1200, 2600))), 0.8, 0.4)


def gleaner_hiss() -> np.ndarray:
    swell = {0: 0.45, 1.05: 1, 1.2: 0}
    return drive(mix(1.2, (0, 1, exhale(0.7, {0: "ah", 1.2: "ee"}, swell)),
                     (0, 0.9, fry({0: 18, 1.2: 75}, swell)), (0, 0.6, clatter(0.5, {0: 60})),
                     (0, 0.5, choir({0: 130, 1.2: 420}, {0: "oh", 1.2: "ah"},
                                    {0: 0, 1.1: 1, 1.2: 0}))), 1.8)


def gleaner_scream() -> np.ndarray:
    voices = choir({0: 420, 0.15: 880, 0.9: 960, 1.3: 560}, {0: "ah", 0.5: "eh", 1.3: "ah"},
                   {0: 0.4, 0.08: 1, 1.0: 0.9, 1.3: 0})
    return reverb(drive(mix(1.7, (0, 1, voices), (0, 0.5, boom(0.1, 50))), 2.6), 0.9, 0.4)


def gleaner_seize() -> np.ndarray:
    shriek = choir({0: 1100, 0.5: 700}, {0: "ee", 0.5: "ah"}, {0: 0.8, 0.03: 1, 0.5: 0})
    return drive(mix(0.7, (0, 1, shriek), (0.15, 1, boom(0.06, 58)),
                     (0.15, 0.9, clatter(0.25, {0: 140}))), 2.8)


def gleaner_sink() -> np.ndarray:
    return mix(1.25, (0, 0.5, exhale(1.3, {0: "ah", 0.7: "oo"}, {0: 1, 0.7: 0})),
               (0, 1, clatter(1.15, {0: 20, 0.5: 170, 1.15: 10})), (0.55, 0.6, boom(0.05, 65)))


def gleaner_rise() -> np.ndarray:
    """A collapse in reverse, and a first breath."""
    gasp = choir({0: 110, 0.6: 240}, {0: "oh", 0.6: "ah"}, {0: 0, 0.5: 1, 0.6: 0})
    return drive(mix(2, (0, 0.9, boom(0.09, 48)),
                     (0, 0.9, clatter(1.6, {0: 40, 1.2: 150, 1.6: 20})),
                     (0, 0.5, scrape({0: 0.3, 1.2: 1, 1.6: 0}, 60, 300, 18)),
                     (1.3, 0.8, gasp)), 1.6)


def heartbeat() -> np.ndarray:
    return mix(0.42, (0, 1, thump(0.03, 115, 58)), (0.17, 0.65, thump(0.026, 135, 68)))


if __name__ == "__main__":
    save_all(gleaner_breath, gleaner_stir, gleaner_feed, gleaner_hiss, gleaner_scream,
             gleaner_seize, gleaner_sink, gleaner_rise, heartbeat, grade=DARK)
    for variant in (1, 2):
        save(f"gleaner_step_{variant}", gleaner_step, DARK)

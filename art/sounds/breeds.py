"""Hatchlings, embers, and critters rising and bursting. The watcher's voice is in beasts.py.

A wind-up lasts the 0.6 s before its attack, and rising the 1.1 s that it takes.
"""

import numpy as np

from kit.foley import STONE, WOOD, boom, debris, flames, knock, scrape, squelch
from kit.synth import (DARK, WARM, Curve, burst, clock, curve, decay, drive, grains, mix, phase,
                       random, save_all, thump, whoosh)
from kit.voice import Throat, cry, exhale

HATCHLING = Throat(size=0.3, jitter=0.02, rasp=0.25, breath=0.2, strain=0.7)
EMBER = Throat(size=1.15, jitter=0.035, rasp=0.9, breath=0.6, strain=0.75)


def peep(pitch: Curve) -> np.ndarray:
    length = max(pitch)
    voice = cry(HATCHLING, pitch, {0: "oh", length: "eh"}, {0: 0.2, 0.008: 1, length: 0})
    return voice * (1 + 0.4 * np.sin(2 * np.pi * 70 * clock(length)))


def skitter(length: float, count: int) -> np.ndarray:
    """Small claws on stone."""
    return mix(length + 0.03, *((start + random.uniform(0, 0.01), random.uniform(0.4, 1),
                                 knock(0.003, random.uniform(1900, 3000), WOOD[:3]))
                                for start in np.linspace(0, length, count)))


def croak(pitch: Curve, vowels: dict[float, str], loudness: Curve) -> np.ndarray:
    """The watcher's two reeds, grown slack and slow, with a fire behind them."""
    length = max(loudness)
    reeds = sum(gain * cry(EMBER, {time: ratio * hertz for time, hertz in pitch.items()}, vowels,
                           loudness) for ratio, gain in ((1, 1), (1.41, 0.5)))
    flutter = 1 + 0.55 * np.sin(2 * np.pi * 19 * clock(length))
    coals = grains(length, {0: 90}, 1200, 5500, 0.001) * curve(length, loudness)
    return drive(reeds * flutter + 0.5 * coals, 2.2)


def hatchling_chirp() -> np.ndarray:
    peeps = [(0.085 * index, 1, peep({0: hertz, 0.03: 1.35 * hertz, 0.07: 1.2 * hertz}))
             for index, hertz in enumerate((1500, 1620, 1850))]
    return mix(0.36, *peeps, (0, 0.35, skitter(0.32, 10)))


def hatchling_hiss() -> np.ndarray:
    """Its jaws chatter faster and faster."""
    swell = {0: 0.25, 0.42: 1, 0.5: 0}
    chatter = 1 + 0.8 * np.sin(phase(curve(0.5, {0: 16, 0.5: 48})))
    hiss = exhale(0.4, {0: "ah", 0.5: "ee"}, swell)
    whine = cry(HATCHLING, {0: 1100, 0.5: 2100}, {0: "oh"}, swell)
    return (hiss + 0.35 * whine) * chatter


def hatchling_nip() -> np.ndarray:
    return drive(mix(0.16, (0, 0.5, peep({0: 2300, 0.04: 1700})),
                     (0.025, 1, knock(0.006, 1500, WOOD)), (0.04, 0.7, knock(0.005, 2200, WOOD)),
                     (0.025, 0.4, thump(0.012, 420, 190))), 1.8)


def hatchling_death() -> np.ndarray:
    """A shell cracks, and a squeak runs down."""
    return mix(0.42, (0, 0.8, debris(0.08, 1500, 1500, 6000)), (0, 0.5, thump(0.018, 480, 160)),
               (0.01, 0.9, peep({0: 2000, 0.04: 2500, 0.3: 750})),
               (0.02, 0.4, squelch(0.16, 14, 700, 2600)), (0.27, 0.2, skitter(0.1, 3)))


def ember_growl() -> np.ndarray:
    return mix(0.55, (0, 1, croak({0: 105, 0.15: 165, 0.55: 95}, {0: "oo", 0.2: "ah", 0.55: "oh"},
                                  {0: 0.3, 0.08: 1, 0.35: 0.8, 0.55: 0})),
               (0, 0.35, squelch(0.4, 14, 140, 420)))


def ember_kindle() -> np.ndarray:
    """A breath drawn in over coals, while something boils up its throat."""
    swell = {0: 0.2, 0.5: 1, 0.6: 0}
    return drive(mix(0.6, (0, 0.7, exhale(1.2, {0: "oo", 0.6: "eh"}, swell)),
                     (0, 0.6, croak({0: 70, 0.6: 190}, {0: "oo", 0.6: "oh"}, swell)),
                     (0, 0.6, flames(0.6, 30) * curve(0.6, swell)),
                     (0.05, 0.5, squelch(0.45, 26, 180, 900)[::-1])), 1.6)


def ember_spit() -> np.ndarray:
    """A cough, and the fire leaving it."""
    cough = croak({0: 230, 0.14: 120}, {0: "ah", 0.14: "oo"}, {0: 0.6, 0.015: 1, 0.14: 0})
    rush = whoosh(0.42, {0: 2200, 0.42: 450}, 1.1) * decay(0.42, 0.13, 0.02)
    return drive(mix(0.45, (0, 0.9, cough), (0, 0.7, thump(0.03, 260, 85)), (0.03, 1.2, rush)), 1.8)


def ember_death() -> np.ndarray:
    """It groans, drops, and goes out like a coal in water."""
    groan = croak({0: 210, 0.1: 240, 0.55: 55}, {0: "eh", 0.2: "ah", 0.55: "oo"},
                  {0: 0.5, 0.04: 1, 0.55: 0})
    steam = whoosh(0.55, {0: 5000, 0.55: 2600}, 0.6) * decay(0.55, 0.22, 0.04)
    return mix(0.9, (0, 1, groan), (0.42, 0.8, boom(0.045, 62)), (0.35, 0.5, steam),
               (0, 0.4, squelch(0.2, 18, 180, 900)))


def watcher_gulp() -> np.ndarray:
    """Acid gurgles up."""
    rising = [(0.1 * index, 0.5 + 0.15 * index, squelch(0.1, 9, hertz, 2 * hertz))
              for index, hertz in enumerate((220, 310, 440, 620))]
    return mix(0.46, (0, 0.5, thump(0.02, 150, 260)), *rising)


def critter_rise() -> np.ndarray:
    """A flagstone cracks, the earth heaves, and rubble slides off what comes up."""
    heave = {0: 0.4, 0.6: 1, 1.05: 0}
    slabs = [(start, 0.45, knock(0.02, hertz, STONE))
             for start, hertz in ((0.3, 260), (0.52, 340), (0.8, 210))]
    return drive(mix(1.05, (0, 0.9, knock(0.03, 170, STONE)), (0, 0.7, boom(0.05, 55)), *slabs,
                     (0, 0.9, scrape(heave, 55, 320, 22)),
                     (0, 0.5, grains(1.05, {0: 260}, 350, 3000, 0.003) * curve(1.05, heave))), 1.7)


def critter_burst() -> np.ndarray:
    """A skin splits with a bang, and what it held comes down."""
    return drive(mix(0.55, (0, 1, thump(0.05, 420, 62)), (0, 0.9, burst(0.02, 500, 6000)),
                     (0, 0.7, flames(0.5, 35) * decay(0.5, 0.12)),
                     (0.02, 0.7, squelch(0.45, 60, 220, 2400))), 2.4)


if __name__ == "__main__":
    save_all(hatchling_chirp, hatchling_nip, grade=WARM)
    save_all(hatchling_hiss, hatchling_death, ember_growl, ember_kindle, ember_spit, ember_death,
             watcher_gulp, critter_rise, critter_burst, grade=DARK)

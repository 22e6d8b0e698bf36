"""The critters, the Minotaur and the far wolf.

The Minotaur's roar, snort, leap and death start with their clips, and keep their time.
"""

import numpy as np

from kit.bull import bellow, snort
from kit.foley import STEEL, WOOD, boom, debris, knock, scrape, squelch
from kit.synth import (DARK, Curve, burst, clock, curve, drive, filtered, grains, mix, random,
                       reverb, save_all, unit, whoosh, wobble)
from kit.voice import Throat, cry, exhale

CRITTER = Throat(size=0.48, jitter=0.03, rasp=0.6, breath=0.4, strain=0.8)
WOLF = Throat(size=0.85, jitter=0.0025, rasp=0.03, breath=0.04, strain=0.0)


def squeal(pitch: Curve, vowels: dict[float, str], loudness: Curve) -> np.ndarray:
    """Two reeds a tritone apart, fluttering like an insect's wing."""
    second = {time: 1.41 * hertz for time, hertz in pitch.items()}
    reeds = cry(CRITTER, pitch, vowels, loudness) + 0.5 * cry(CRITTER, second, vowels, loudness)
    return drive(reeds * (1 + 0.4 * np.sin(2 * np.pi * 43 * clock(max(loudness)))), 1.8)


def critter_shriek() -> np.ndarray:
    voice = squeal({0: 620, 0.05: 1080, 0.2: 960, 0.42: 520}, {0: "eh", 0.1: "ah", 0.42: "oh"},
                   {0: 0.3, 0.02: 1, 0.22: 0.8, 0.43: 0})
    return reverb(mix(0.65, (0, 1, voice), (0, 0.3, squelch(0.12, 12, 400, 1800))), 0.6, 0.2)


def critter_alert() -> np.ndarray:
    starts = np.cumsum([0, 0.075, 0.065, 0.055, 0.05, 0.045, 0.042, 0.04])
    chirps = [(start, random.uniform(0.6, 1),
               squeal({0: 480 + 900 * start, 0.04: 700 + 900 * start}, {0: "oh", 0.04: "eh"},
                      {0: 0, 0.005: 1, 0.04: 0})) for start in starts]
    clicks = [(start, 0.6, knock(0.005, random.uniform(1300, 1900), WOOD)) for start in starts]
    query = squeal({0: 640, 0.12: 1020, 0.2: 1100}, {0: "oh", 0.2: "eh"}, {0: 0, 0.05: 1, 0.2: 0})
    return reverb(mix(0.85, *chirps, *clicks, (0.42, 0.75, query)), 0.6, 0.22)


def critter_spray() -> np.ndarray:
    jet = whoosh(0.6, {0: 1700, 0.08: 4600, 0.6: 2800}, 0.9) * np.exp(0.35 * wobble(0.6, 90))
    jet *= curve(0.6, {0: 0.3, 0.03: 1, 0.25: 0.6, 0.6: 0})
    throat = exhale(0.55, {0: "oh", 0.2: "ee"}, {0: 1, 0.1: 0.6, 0.35: 0})
    return drive(mix(0.7, (0, 1, unit(jet)), (0, 0.45, throat), (0, 0.6, burst(0.015, 180, 1200)),
                     (0, 0.4, squelch(0.55, 70, 450, 3200))), 1.8)


def critter_death() -> np.ndarray:
    voice = squeal({0: 900, 0.06: 1200, 0.3: 700, 0.55: 330, 0.8: 140},
                   {0: "eh", 0.25: "ah", 0.8: "oo"}, {0: 0.4, 0.03: 1, 0.3: 0.7, 0.6: 0.3, 0.8: 0})
    legs = [(start, 0.2, knock(0.007, random.uniform(800, 1500), WOOD))
            for start in (0.62, 0.69, 0.8, 0.86, 0.98)]
    return reverb(mix(1.25, (0, 0.9, voice), (0, 0.7, boom(0.028, 100)),
                      (0, 0.6, squelch(0.25, 35, 250, 1900)), (0.55, 0.4, boom(0.025, 90)),
                      (0.5, 0.3, squelch(0.45, 30, 200, 1000)), *legs), 0.6, 0.2)


def hoof_scrape() -> np.ndarray:
    drag = {0: 0.3, 0.07: 1, 0.17: 0.8, 0.25: 0}
    return mix(0.45, (0, 0.7, boom(0.03, 66)), (0.01, 0.8, scrape(drag, 220, 1900, 110)),
               (0.01, 0.6, grains(0.25, {0: 900}, 600, 4200) * curve(0.25, drag)),
               (0.2, 0.2, debris(0.24, 200, 900, 4500)))


def minotaur_roar() -> np.ndarray:
    """A growl behind shut jaws, which swells as they open."""
    voice = bellow({0: 60, 0.26: 76, 0.38: 128, 0.55: 152, 0.95: 136, 1.18: 96, 1.38: 60},
                   {0: "oo", 0.26: "oo", 0.36: "oh", 0.46: "ah", 1.05: "ah", 1.38: "oh"},
                   {0: 0.1, 0.26: 0.2, 0.36: 0.8, 0.48: 1, 1.02: 0.85, 1.24: 0.25, 1.38: 0})
    return reverb(mix(1.7, (0, 1, voice)), 1.1, 0.25, brightness=3000)


def minotaur_hurt() -> np.ndarray:
    voice = bellow({0: 150, 0.07: 310, 0.25: 335, 0.45: 215, 0.68: 95},
                   {0: "uh", 0.08: "eh", 0.3: "ah", 0.68: "oh"},
                   {0: 0.3, 0.03: 1, 0.35: 0.8, 0.55: 0.25, 0.68: 0})
    chest = bellow({0: 80, 0.1: 105, 0.6: 62}, {0: "oh"}, {0: 0.5, 0.05: 1, 0.6: 0})
    return reverb(mix(0.9, (0, 1, voice), (0, 0.4, chest)), 0.9, 0.22, brightness=3000)


def minotaur_snort() -> np.ndarray:
    return reverb(mix(1.2, (0, 1, snort(0.27)), (0.27, 0.8, hoof_scrape()), (0.48, 1, snort(0.33)),
                      (0.69, 0.9, hoof_scrape())), 0.5, 0.12)


def minotaur_step() -> np.ndarray:
    return mix(0.55, (0, 1, boom(0.07, 47)), (0, 0.7, knock(0.025, 240, WOOD)),
               (0.01, 0.2, debris(0.3, 380, 500, 3200)))


def minotaur_leap() -> np.ndarray:
    """A grunt as he crouches, the ground kicked away at 0.4 s, and his bulk through the air."""
    voice = bellow({0: 70, 0.3: 88, 0.42: 190, 0.85: 150}, {0: "oo", 0.32: "uh", 0.45: "ah"},
                   {0: 0.15, 0.12: 0.35, 0.32: 0.1, 0.43: 1, 0.65: 0.6, 0.85: 0})
    rush = whoosh(0.55, {0: 250, 0.55: 1300}, 0.9) * curve(0.55, {0: 0, 0.4: 1, 0.55: 0})
    return drive(mix(0.95, (0, 1, voice), (0.38, 0.9, boom(0.06, 50)), (0.4, 0.7, rush),
                     (0.4, 0.25, debris(0.4, 300, 500, 3500))), 1.5)


def minotaur_land() -> np.ndarray:
    return drive(mix(1.4, (0, 1, boom(0.17, 37)), (0.05, 0.6, boom(0.07, 54)),
                     (0, 0.8, knock(0.04, 190, WOOD)), (0, 0.6, burst(0.08, 250, 2400)),
                     (0.02, 0.3, scrape({0: 1, 0.4: 0.5, 1.3: 0}, 40, 190, 18)),
                     (0.08, 0.26, debris(1.2, 300, 450, 4500))), 1.9)


def minotaur_death() -> np.ndarray:
    voice = bellow({0: 130, 0.15: 235, 0.5: 212, 0.62: 150, 0.75: 168, 1.2: 92, 1.8: 42},
                   {0: "uh", 0.15: "ah", 0.8: "ah", 1.25: "oh", 1.8: "oo"},
                   {0: 0.25, 0.08: 1, 0.5: 0.9, 0.63: 0.4, 0.78: 0.7, 1.3: 0.22, 1.85: 0})
    last_breath = exhale(1.7, {0: "oh", 0.9: "oo"}, {0: 0, 0.25: 1, 0.9: 0})
    knees, face = (1.27, 0.4, boom(0.06, 52)), (2.08, 0.95, boom(0.13, 39))
    return reverb(mix(3.0, (0, 1, voice), knees, face,
                      (2.13, 0.2, debris(0.7, 260, 500, 4000)), (2.0, 0.14, last_breath),
                      (2.17, 0.14, knock(0.04, 620, STEEL))), 1.2, 0.25, brightness=3000)


def howl() -> np.ndarray:
    pitch: Curve = {0: 290, 0.15: 345, 0.36: 385, 0.43: 505, 0.8: 540, 1.5: 522, 1.95: 488,
                    2.04: 405, 2.4: 362, 2.7: 290}
    voice = cry(WOLF, pitch, {0: "oo", 0.45: "oh", 1.6: "oh", 2.4: "oo"},
                {0: 0.1, 0.2: 0.5, 0.6: 1, 1.6: 0.85, 2.2: 0.45, 2.7: 0})
    voice = filtered(voice, 200, 1900)
    hills = [(delay, gain, filtered(voice, 250, 1100))
             for delay, gain in ((0.42, 0.33), (0.85, 0.18), (1.3, 0.08))]
    return reverb(mix(4.0, (0, 1, voice), *hills), 2.4, 0.55, brightness=2000)


if __name__ == "__main__":
    save_all(critter_shriek, critter_alert, critter_spray, critter_death, minotaur_roar,
             minotaur_hurt, minotaur_snort, minotaur_step, minotaur_land, minotaur_death, howl)
    save_all(minotaur_leap, grade=DARK)

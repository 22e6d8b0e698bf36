"""The prowlers. The snarl lasts as long as its clip, and the death's thud falls with the body."""

import numpy as np

from kit.foley import WOOD, boom, debris, knock, squelch
from kit.synth import (Curve, burst, curve, drive, filtered, mix, phase, reverb, save_all, whoosh,
                       wobble)
from kit.voice import Throat, cry, exhale

HOWLING = Throat(size=0.85, jitter=0.005, rasp=0.14, breath=0.1, strain=0.25)
GROWLING = Throat(size=1.1, jitter=0.035, rasp=0.95, breath=0.8, strain=0.95)
WHINING = Throat(size=0.68, jitter=0.012, rasp=0.2, breath=0.18, strain=0.55)


def growl(pitch: Curve, vowels: dict[float, str], loudness: Curve) -> np.ndarray:
    """A rough voice, chopped by the rattle of the tongue."""
    rattle = 1 + 0.6 * np.sin(phase(36 + 6 * wobble(max(loudness), 9)))
    return drive(cry(GROWLING, pitch, vowels, loudness) * rattle, 3)


def call(length: float, hertz: float) -> np.ndarray:
    """One howl, whose voice breaks upward on to `hertz`."""
    contour = {0: 0.55, 0.1: 0.74, 0.14: 0.95, 0.3: 1, 0.7: 0.96, 0.85: 0.8, 1: 0.62}
    return cry(HOWLING, {length * along: hertz * ratio for along, ratio in contour.items()},
               {0: "uh", 0.2 * length: "oh", 0.8 * length: "oo"},
               {0: 0.25, 0.18 * length: 1, 0.65 * length: 0.8, length: 0})


def prowler_howl() -> np.ndarray:
    """The leader, close by, and two that answer out of tune with it."""
    return reverb(mix(3.0, (0, 0.4, growl({0: 90, 0.3: 150}, {0: "oh"}, {0: 0.6, 0.1: 1, 0.35: 0})),
                      (0.05, 1, call(1.7, 470)), (0.55, 0.55, filtered(call(1.6, 640), 250, 2200)),
                      (0.9, 0.45, filtered(call(1.5, 395), 200, 1600))), 1.6, 0.35, brightness=2600)


def prowler_snarl() -> np.ndarray:
    swell = {0: 0.4, 0.06: 0.9, 0.25: 0.75, 0.48: 1, 0.6: 0}
    voice = growl({0: 85, 0.15: 120, 0.3: 112, 0.52: 175}, {0: "oh", 0.15: "ah", 0.5: "eh"}, swell)
    teeth = exhale(0.75, {0: "eh", 0.5: "ee"}, swell)
    return reverb(mix(0.75, (0, 1, voice), (0, 0.35, teeth),
                      (0.05, 0.1, squelch(0.4, 25, 900, 3000))), 0.5, 0.12)


def prowler_bite() -> np.ndarray:
    bark = growl({0: 210, 0.04: 300, 0.12: 170}, {0: "ah", 0.12: "uh"}, {0: 0.5, 0.02: 1, 0.12: 0})
    rip = whoosh(0.2, {0: 3200, 0.2: 1200}) * np.exp(0.5 * wobble(0.2, 140))
    return drive(mix(0.4, (0, 0.6, bark), (0.07, 1, knock(0.009, 1250, WOOD)),
                     (0.082, 0.6, knock(0.006, 1900, WOOD)), (0.07, 0.6, boom(0.025, 95)),
                     (0.09, 0.25, rip * curve(0.2, {0: 1, 0.2: 0})),
                     (0.09, 0.25, squelch(0.15, 16, 350, 1600))), 2)


def prowler_yelp() -> np.ndarray:
    voice = cry(WHINING, {0: 620, 0.03: 1150, 0.09: 1060, 0.22: 540},
                {0: "eh", 0.06: "ah", 0.22: "oo"}, {0: 0.3, 0.015: 1, 0.1: 0.8, 0.23: 0})
    struck = burst(0.015, 200, 1500)
    return reverb(mix(0.45, (0, 1, drive(voice, 1.8)), (0, 0.3, struck)), 0.5, 0.16)


def prowler_death() -> np.ndarray:
    scream = cry(WHINING, {0: 640, 0.05: 1080, 0.2: 930, 0.5: 430},
                 {0: "eh", 0.1: "ah", 0.5: "oo"}, {0: 0.3, 0.02: 1, 0.22: 0.75, 0.52: 0})
    whimper = cry(WHINING, {0: 600, 0.08: 690, 0.4: 380}, {0: "oo"}, {0: 0, 0.07: 1, 0.42: 0})
    breath = exhale(1.0, {0: "uh", 0.5: "oo"}, {0: 0, 0.1: 1, 0.5: 0})
    return reverb(mix(1.5, (0, 1, drive(scream, 1.8)), (0.6, 0.65, boom(0.05, 62)),
                      (0.61, 0.14, debris(0.3, 350, 700, 4000)), (0.72, 0.22, whimper),
                      (0.85, 0.1, breath)), 0.7, 0.18)


if __name__ == "__main__":
    save_all(prowler_howl, prowler_snarl, prowler_bite, prowler_yelp, prowler_death)

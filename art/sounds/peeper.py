"""The peeper, the leaves that its stare opens, and an urn breaking. Its rattle lasts the 0.8 s
before its lash."""

import numpy as np

from kit.foley import STONE, WOOD, debris, knock, scrape, squelch
from kit.synth import (DARK, Curve, burst, clock, curve, decay, drive, grains, mix, phase, random,
                       save_all, thump, whoosh)
from kit.voice import Throat, cry

REED = Throat(size=0.55, jitter=0.012, rasp=0.1, breath=0.35, strain=0.25)


def rustle(loudness: Curve) -> np.ndarray:
    length = max(loudness)
    return grains(length, {0: 700}, 1500, 6500, 0.003) * curve(length, loudness)


def peeper_shut() -> np.ndarray:
    """A gasp, and six husks clap together."""
    claps = [(0.05 + 0.006 * index, 0.8, knock(0.012, random.uniform(420, 800), WOOD))
             for index in range(6)]
    gasp = cry(REED, {0: 700, 0.06: 1150}, {0: "ee"}, {0: 0.4, 0.04: 1, 0.06: 0})
    return mix(0.3, (0, 0.5, gasp), *claps, (0.05, 0.7, thump(0.02, 330, 140)),
               (0.07, 0.25, rustle({0: 1, 0.2: 0})))


def peeper_creep() -> np.ndarray:
    taps = [(start, 1, knock(0.005, random.uniform(800, 1300), WOOD[:3]))
            for start in (0, 0.03, 0.2, 0.235)]
    return mix(0.36, *taps, (0, 0.35, rustle({0: 1, 0.12: 0.2, 0.2: 1, 0.35: 0})))


def peeper_coo() -> np.ndarray:
    """It has seen something wonderful."""
    swell = {0: 0.15, 0.2: 1, 0.6: 0.8, 0.85: 0}
    voices = [(0, gain, cry(REED, {0: 330 * ratio, 0.3: 440 * ratio, 0.85: 587 * ratio},
                            {0: "oo", 0.85: "oh"}, swell)) for ratio, gain in ((1, 1), (1.5, 0.4))]
    return mix(0.85, *voices, (0, 0.4, rustle({0: 1, 0.3: 0})))


def peeper_rattle() -> np.ndarray:
    """Dry seeds, shaken faster and faster."""
    shakes = (0.5 + 0.5 * np.cos(phase(curve(0.76, {0: 11, 0.76: 27})))) ** 2
    return grains(0.76, {0: 2400}, 2200, 7000, 0.001) * shakes * curve(0.76, {0: 0.5, 0.7: 1})


def peeper_lash() -> np.ndarray:
    swish = whoosh(0.1, {0: 900, 0.1: 4200}, 0.6) * curve(0.1, {0: 0.3, 0.06: 1, 0.1: 0})
    return drive(mix(0.25, (0, 0.6, swish), (0.05, 1, burst(0.008, 1200, 7500)),
                     (0.05, 0.5, thump(0.018, 400, 150))), 2)


def peeper_squeal() -> np.ndarray:
    voice = cry(REED, {0: 900, 0.05: 1300, 0.28: 760}, {0: "ee", 0.28: "eh"},
                {0: 0.5, 0.03: 1, 0.28: 0})
    return mix(0.32, (0, 1, drive(voice * (1 + 0.5 * np.sin(2 * np.pi * 46 * clock(0.28))), 2)))


def peeper_death() -> np.ndarray:
    """A pod pops, and its coo runs down."""
    sigh = cry(REED, {0: 1000, 0.1: 820, 0.7: 210}, {0: "ee", 0.3: "oh", 0.7: "oo"},
               {0: 0.6, 0.05: 1, 0.7: 0})
    return mix(1, (0, 1, thump(0.025, 520, 120)), (0, 0.6, squelch(0.2, 20, 400, 2200)),
               (0.02, 0.7, sigh), (0.55, 0.4, rustle({0: 0.2, 0.2: 1, 0.45: 0})))


def leaf_open() -> np.ndarray:
    """A creak, and then a sail filling."""
    return mix(0.5, (0, 0.5, scrape({0: 0.5, 0.15: 1, 0.22: 0}, 300, 900, 70)),
               (0, 0.4, rustle({0: 0.3, 0.2: 1, 0.45: 0})), (0.19, 1, thump(0.04, 150, 196)))


def leaf_furl() -> np.ndarray:
    return mix(0.4, (0, 1, rustle({0: 0.6, 0.1: 1, 0.4: 0})),
               (0, 0.8, whoosh(0.3, {0: 1500, 0.3: 400}) * decay(0.3, 0.12)))


def urn_break() -> np.ndarray:
    sherds = [(0.6 * along, 0.7 - 0.5 * along, knock(0.012, random.uniform(900, 2600), STONE))
              for along in random.uniform(0.05, 1, 14) ** 1.7]
    return drive(mix(0.75, (0, 1, knock(0.03, 520, STONE)), (0, 0.8, thump(0.03, 300, 170)),
                     *sherds, (0.01, 0.6, debris(0.5, 700, 1200, 6000))), 1.6)


if __name__ == "__main__":
    save_all(peeper_shut, peeper_creep, peeper_coo, peeper_rattle, peeper_lash, peeper_squeal,
             peeper_death, leaf_open, leaf_furl, urn_break, grade=DARK)

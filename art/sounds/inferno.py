"""The attacks of the Minotaur's second form.

The fan, the heave and the brace start with his fan, stomp and brace clips, and keep their time.
"""

import numpy as np

from kit.bull import bellow, snort
from kit.foley import STONE, WOOD, boom, debris, flames, knock, scrape
from kit.synth import (DARK, burst, curve, drive, grains, mix, random, reverb, save_all, unit,
                       whoosh, wobble)
from kit.voice import exhale


def inferno_fan() -> np.ndarray:
    """One jet of fire parts into five, all rising until he lets them go."""
    swell = curve(0.9, {0: 0.2, 0.3: 0.35, 0.78: 1, 0.9: 0.9})
    jets = np.sum([whoosh(0.9, {0: 800, 0.3: 1100 * spread ** 0.4, 0.9: 3000 * spread}, 0.25)
                   * np.exp(0.25 * wobble(0.9, 40))
                   for spread in (0.4, 0.65, 1, 1.55, 2.4)], axis=0)
    crackle = grains(0.9, {0: 40, 0.9: 320}, 1400, 7500, 0.001)
    fire = mix(0.9, (0, 1, unit(jets)), (0, 0.45, flames(0.9, 22)), (0, 0.35, crackle))
    return drive(mix(0.9, (0, 1, fire * swell), (0, 0.2, burst(0.03, 200, 1800))), 1.8)


def inferno_flare() -> np.ndarray:
    """The furnace in his chest, which answers whenever he gives voice."""
    swell = curve(1.2, {0: 0.3, 0.3: 1, 0.7: 0.7, 1.2: 0})
    pipe = bellow({0: 33, 0.35: 49, 1.2: 31}, {0: "oo", 0.35: "oh"}, {0: 1, 1.2: 1})
    blast = whoosh(1.2, {0: 400, 0.3: 1500, 1.2: 500}, 1.2) * np.exp(0.35 * wobble(1.2, 28))
    return drive(swell * mix(1.2, (0, 0.6, pipe), (0, 0.8, blast), (0, 0.9, flames(1.2, 26)),
                             (0, 0.5, grains(1.2, {0: 160, 1.2: 50}, 1200, 6000, 0.001))), 2)


def inferno_heave() -> np.ndarray:
    """A bellow drawn inward: it climbs, and catches just before the blow."""
    voice = bellow({0: 44, 0.4: 58, 0.8: 98}, {0: "oo", 0.4: "oh", 0.8: "ah"},
                   {0: 0.12, 0.35: 0.3, 0.72: 1, 0.8: 0})
    air = exhale(1.8, {0: "oo", 0.8: "ah"}, {0: 0.2, 0.4: 0.45, 0.74: 1, 0.8: 0})
    return reverb(mix(1.05, (0, 1, voice), (0, 0.55, air)), 0.9, 0.2, brightness=2500)


def shockwave() -> np.ndarray:
    """Two fists strike, and a ring of fire rolls away over the floor."""
    ring = whoosh(1.7, {0: 1900, 0.35: 750, 1.7: 190}, 1.3) * np.exp(0.35 * wobble(1.7, 26))
    rolling = (unit(ring) + 0.6 * flames(1.7, 16)) * curve(1.7, {0: 0.3, 0.2: 1, 0.9: 0.55, 1.7: 0})
    return reverb(drive(mix(2.0, (0, 1, boom(0.19, 33)), (0.03, 0.6, boom(0.07, 58)),
                            (0, 0.8, knock(0.035, 260, STONE)), (0.02, 0.85, rolling),
                            (0.1, 0.2, debris(1.3, 240, 600, 5000))), 2.0), 1.5, 0.25, 3000)


def inferno_brace() -> np.ndarray:
    """A fist set down, then one long blast of steam over a hoof that grinds ever higher."""
    drag = {0: 0, 0.08: 0.7, 0.5: 1, 0.62: 0}
    grind = whoosh(0.62, {0: 900, 0.62: 2300}, 0.14) + whoosh(0.62, {0: 1400, 0.62: 3500}, 0.1)
    grind *= np.exp(0.5 * wobble(0.62, 70)) * curve(0.62, drag)
    steam = whoosh(0.7, {0: 5200, 0.7: 2600}, 0.7) * curve(0.7, {0: 0.4, 0.04: 1, 0.7: 0})
    return reverb(drive(mix(1.2, (0, 0.8, snort(0.75)), (0, 0.5, unit(steam)),
                            (0.29, 0.55, boom(0.04, 60)), (0.36, 1, unit(grind)),
                            (0.36, 0.5, scrape(drag, 160, 1100, 45))), 1.6), 0.9, 0.18)


def inferno_crash() -> np.ndarray:
    """One horn strikes and then the other; he groans, and the rubble comes down."""
    groan = bellow({0: 125, 0.2: 100, 0.8: 48}, {0: "uh", 0.8: "oo"}, {0: 0, 0.08: 1, 0.8: 0})
    stones = [(start, random.uniform(0.4, 0.8) * (1 - start / 2.6),
               knock(random.uniform(0.012, 0.03), random.uniform(170, 750), STONE))
              for start in 0.3 + 1.4 * random.uniform(size=26) ** 1.2]
    return reverb(drive(mix(2.3, (0, 1, knock(0.05, 430, WOOD)), (0, 0.9, burst(0.05, 600, 6500)),
                            (0.035, 0.9, knock(0.06, 310, STONE)), (0, 1, boom(0.14, 42)),
                            (0.2, 0.2, groan), (0.55, 0.35, boom(0.05, 70)), *stones,
                            (0.3, 0.6, debris(2.0, 380, 500, 5500))), 2.2), 1.5, 0.28, 4000)


if __name__ == "__main__":
    save_all(inferno_fan, inferno_heave, shockwave, inferno_brace, inferno_crash)
    save_all(inferno_flare, grade=DARK)

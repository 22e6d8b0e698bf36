"""The Minotaur's flight and rising, the rock that he breaks, and his dealings with the thread.

Those that go with a clip start with it, and keep its time.
"""

import numpy as np

from kit.bull import bellow, snort
from kit.foley import BELL, STEEL, STONE, boom, debris, flames, knock, scrape, sparkle
from kit.synth import (DARK, burst, curve, drive, grains, mix, random, reverb, save_all, struck,
                       unit, whoosh)
from kit.voice import exhale


def _rubble(length: float) -> np.ndarray:
    stones = [(start, random.uniform(0.4, 0.9) * (1 - start / length),
               knock(random.uniform(0.015, 0.04), random.uniform(130, 620), STONE))
              for start in 0.1 + 0.7 * length * random.uniform(size=34) ** 1.3]
    return mix(length, (0, 1, boom(0.2, 34)), (0, 0.9, burst(0.06, 500, 6000)),
               (0.35, 0.6, boom(0.1, 48)), (0.9, 0.5, boom(0.16, 30)), *stones,
               (0.15, 0.55, debris(length - 0.2, 420, 400, 5000)))


def _pluck(hertz: float) -> np.ndarray:
    return struck(0.28, hertz, (1, 2, 3, 4.01, 5.02, 6.05))


def minotaur_kneel() -> np.ndarray:
    """A cry that breaks, a knee on the ground, and then for the first time a whimper."""
    cry = bellow({0: 110, 0.2: 150, 0.9: 60}, {0: "ah", 0.9: "oh"}, {0: 0.4, 0.1: 1, 0.9: 0})
    whimper = bellow({0: 120, 0.3: 178, 0.7: 140}, {0: "oo", 0.7: "uh"}, {0: 0, 0.2: 1, 0.7: 0})
    pants = [(start, 0.3, snort(0.22)) for start in (1.15, 2.3, 2.6)]
    return reverb(mix(3.2, (0, 1, cry), (0.85, 0.8, boom(0.08, 48)), (1.55, 0.35, whimper),
                      *pants), 1.1, 0.22, brightness=3000)


def rooster_seized() -> np.ndarray:
    """Gold on stone, and clockwork shaken."""
    rattle = [(0.05 + 0.045 * index, 0.5 * 0.85 ** index,
               knock(0.012, random.uniform(1500, 2600), STEEL)) for index in range(9)]
    return reverb(mix(1.4, (0, 0.6, scrape({0: 0.4, 0.06: 1, 0.2: 0}, 900, 4200, 60)),
                      (0, 0.8, struck(0.2, 587, BELL)), *rattle), 0.9, 0.2)


def rock_break() -> np.ndarray:
    return reverb(drive(_rubble(2.4), 2.2), 1.8, 0.3, 3500)


def rock_crack() -> np.ndarray:
    """Stone under strain: snaps that come faster, and grit."""
    snaps = [(1.05 * (1 - 0.72 ** index), 0.5 + 0.06 * index,
              knock(0.012, random.uniform(500, 1100), STONE)) for index in range(8)]
    grit = scrape({0: 0, 0.3: 0.5, 1.1: 1, 1.3: 0}, 900, 4200, 60)
    return reverb(mix(1.6, (0, 0.25, grit), *snaps), 0.9, 0.25, 3500)


def rock_fall() -> np.ndarray:
    """One boulder, and its pieces."""
    pieces = [(random.uniform(0.04, 0.6), random.uniform(0.1, 0.4),
               knock(0.015, random.uniform(250, 900), STONE)) for _ in range(12)]
    return reverb(drive(mix(1.5, (0, 1, boom(0.12, 46)), (0, 0.8, knock(0.04, 170, STONE)),
                            *pieces), 1.6), 1.0, 0.25, 3000)


def rock_mend() -> np.ndarray:
    """The same fall, backward."""
    fall = reverb(drive(_rubble(2.4), 1.6), 1.2, 0.3, 3500)[::-1]
    return mix(3.0, (0, 0.3, knock(0.03, 240, STONE)),
               (0.1, 1, fall * curve(2.4, {0: 0, 0.3: 1, 2.38: 1, 2.4: 0})),
               (0.4, 0.2, sparkle(2, 26, "D5 A5 D6 F6")), (2.5, 0.5, boom(0.06, 55)))


def minotaur_fooled() -> np.ndarray:
    """A grunt that rises like a question."""
    grunt = bellow({0: 62, 0.3: 70, 0.55: 128}, {0: "uh", 0.55: "oh"}, {0: 0.3, 0.1: 1, 0.55: 0})
    return reverb(mix(0.9, (0, 1, grunt)), 0.8, 0.2, brightness=3000)


def minotaur_sniff() -> np.ndarray:
    """Three sniffs, each higher than the last, and a growl."""
    sniffs = [(start, 0.8, unit(whoosh(0.14, {0: hertz, 0.14: 1.8 * hertz}, 0.6))
               * curve(0.14, {0: 0, 0.1: 1, 0.14: 0}))
              for start, hertz in ((0.22, 1100), (0.5, 1300), (0.78, 1600))]
    growl = bellow({0: 70, 0.7: 42}, {0: "ah", 0.7: "oo"}, {0: 0, 0.08: 1, 0.4: 0.8, 0.7: 0})
    return reverb(mix(2.1, (0, 0.3, snort(0.15)), *sniffs, (1.15, 1, growl)), 0.9, 0.2, 3500)


def minotaur_tangled() -> np.ndarray:
    """Strings pulled tight round a bellow."""
    strings = [(0.09 * index, 0.45, _pluck(147 * 1.19 ** index)) for index in range(7)]
    voice = bellow({0: 80, 0.4: 118, 0.7: 84, 1.1: 124, 1.5: 66}, {0: "uh", 0.5: "ah", 1.5: "oh"},
                   {0: 0, 0.15: 1, 0.7: 0.6, 1.1: 1, 1.5: 0})
    return reverb(mix(2.2, *strings, (0.25, 0.8, voice)), 0.9, 0.2)


def inferno_rise() -> np.ndarray:
    """The bird ticks, a death cry runs backward, and the fire takes hold."""
    ticks = [(start, 0.9, mix(0.3, (0, 1, knock(0.02, 1250, STEEL)), (0, 0.7, boom(0.035, 60))))
             for start in (0, 0.45, 1.05, 1.65, 2.2, 2.75, 3.1, 3.4, 3.62, 3.8, 3.94, 4.05, 4.14)]
    cry = bellow({0: 34, 1.4: 58, 2.2: 120}, {0: "oo", 1.4: "oh", 2.2: "ah"},
                 {0: 0, 1.2: 0.4, 2.1: 1, 2.2: 0})
    fire = (flames(4.4, 20) + 0.5 * grains(4.4, {0: 10, 4.4: 300}, 1200, 6500, 0.001))
    return reverb(drive(mix(4.8, *ticks, (2.15, 0.7, cry),
                            (0, 0.6, fire * curve(4.4, {0: 0, 2: 0.25, 4.2: 1, 4.4: 0}))), 1.6),
                  1.4, 0.25, 4000)


def inferno_cool() -> np.ndarray:
    """Steam, and stone that cracks as it sets."""
    steam = unit(whoosh(1.5, {0: 6000, 1.5: 1800}, 0.8)) * curve(1.5, {0: 0.3, 0.08: 1, 1.5: 0})
    cracks = [(start, 0.7, knock(0.02, 900 - 450 * start, STONE))
              for start in (0.2, 0.45, 0.62, 0.9, 1.05, 1.3)]
    return reverb(mix(1.9, (0, 0.7, steam), *cracks), 1.2, 0.25)


def inferno_knot() -> np.ndarray:
    """A thread is drawn out and wound twice, and sounds an octave under Mark's as it tightens."""
    drawn = scrape({0: 0, 0.3: 1, 0.5: 0.3, 0.8: 0.9, 1.0: 0.3, 1.25: 1, 1.4: 0}, 700, 2600, 40)
    breath = exhale(1.8, {0: "oo", 1.4: "ah"}, {0: 0, 1.2: 1, 1.4: 0})
    roar = bellow({0: 90, 0.2: 124, 0.8: 70}, {0: "ah", 0.8: "oh"}, {0: 0.3, 0.1: 1, 0.8: 0})
    return reverb(mix(3.2, (0, 0.4, boom(0.05, 60)), (0.25, 0.35, drawn),
                      (0.25, 0.3, breath), (1.7, 1, _pluck(73.4)),
                      (1.7, 0.7, _pluck(103.8)), (1.72, 0.6, roar)), 1.5, 0.28)


def inferno_echo() -> np.ndarray:
    """Sounds over the warning of each attack that his echo repeats."""
    return reverb(mix(1.4, (0, 1, _pluck(146.8)), (0.09, 0.8, _pluck(207.7)),
                      (0.18, 0.7, _pluck(293.7))), 1.2, 0.3)


if __name__ == "__main__":
    save_all(rooster_seized, inferno_cool, inferno_echo)
    save_all(minotaur_kneel, minotaur_fooled, minotaur_sniff, minotaur_tangled, rock_break,
             rock_mend, rock_crack, rock_fall, inferno_rise, inferno_knot, grade=DARK)

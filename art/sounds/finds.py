"""What Mark finds off the direct way: journal stones and herbs. Both are tuned in D."""

import numpy as np

from kit.foley import BELL, STONE, WOOD, arpeggio, knock, notes, scrape, sparkle
from kit.synth import curve, grains, mix, reverb, save_all, struck


def stone_read() -> np.ndarray:
    """A hand drawn over stone, and a low bell with a minor answer."""
    touch = scrape({0: 0.6, 0.12: 1, 0.55: 0}, 180, 1500, 70)
    return reverb(mix(2.8, (0, 0.35, knock(0.03, 210, STONE)), (0, 0.3, touch),
                      (0.08, 1, struck(0.8, notes("D3")[0], BELL)),
                      *arpeggio("A3 F4", 0.36, 0.3, 0.36, 0.55)), 2.0, 0.4, brightness=2500)


def herb() -> np.ndarray:
    """Leaves rustle, a stalk snaps, and three notes rise."""
    rustle = grains(0.25, {0: 1400}, 1500, 7000) * curve(0.25, {0: 0.6, 0.07: 1, 0.25: 0})
    return reverb(mix(1.2, (0, 0.6, rustle), (0.09, 0.6, knock(0.006, 900, WOOD)),
                      *arpeggio("F#5 A5 D6", 0.13, 0.08, 0.36, 0.2),
                      (0.25, 0.08, sparkle(0.35, 7, "A6 D7 F#7"))), 0.9, 0.35)


if __name__ == "__main__":
    save_all(stone_read, herb)

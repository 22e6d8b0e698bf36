"""The shotgun, the Super Gun, and what their pellets hit."""

import numpy as np

from kit.foley import (BELL, STEEL, STONE, WOOD, boom, debris, flames, knock, notes, scrape,
                       sparkle, squelch)
from kit.synth import (burst, decay, drive, grains, mix, reverb, save_all, struck, thump, unit,
                       whoosh)


def blast(weight: float) -> np.ndarray:
    """A crack, a bark of hot gas and a blow to the chest, clipped together into one report."""
    length = 0.8
    gas = whoosh(length, {0: 2200, 0.05: 900 / weight, 0.4: 260 / weight}, 1.9)
    report = drive(mix(
        length,
        (0, 1.0, burst(0.006, 1200, 12000)),
        (0, 0.7, burst(0.03, 700, 6000)),
        (0, 1.5, gas * decay(length, 0.095 * weight)),
        (0.002, 0.5, thump(0.05 * weight, 210 / weight, 58 / weight ** 0.5)),
        (0.004, 0.6, burst(0.09 * weight, 70, 380)),
    ), 7)
    return unit(reverb(report, 1.3, 0.22, brightness=3200))


def pump() -> np.ndarray:
    """The fore-end drawn back against its stop, then slammed home; 0.3 s in all."""
    return drive(mix(
        0.4,
        (0, 0.4, knock(0.006, 2100, STEEL)),
        (0.005, 0.4, scrape({0: 0.3, 0.05: 1, 0.07: 0}, 1100, 5200, 260)),
        (0.06, 0.85, knock(0.018, 1130, STEEL)),
        (0.06, 0.45, knock(0.014, 380, WOOD)),
        (0.15, 0.4, scrape({0: 0, 0.055: 1, 0.07: 0}, 800, 4000, 300)),
        (0.21, 1.0, knock(0.02, 790, STEEL)),
        (0.21, 0.7, knock(0.02, 230, WOOD)),
        (0.228, 0.5, knock(0.01, 1750, STEEL)),
    ), 2)


def shell_pushed_in(pitch: float) -> np.ndarray:
    """The shell finds the gate and slides; the catch snaps behind it 0.07 s later."""
    return drive(mix(
        0.25,
        (0, 0.25, knock(0.006, 1500 * pitch, STEEL)),
        (0.005, 0.25, scrape({0: 0.2, 0.05: 1, 0.07: 0}, 700, 3400, 200)),
        (0.07, 0.8, knock(0.012, 1280 * pitch, STEEL)),
        (0.072, 0.8, knock(0.022, 310 * pitch, WOOD)),
        (0.09, 0.15, struck(0.025, 2300 * pitch, STEEL[:4])),
    ), 1.5)


def shotgun() -> np.ndarray:
    return drive(mix(0.95, (0, 1, blast(1.0)), (0.35, 0.42, pump())), 1.5)


def supergun() -> np.ndarray:
    ringing = [(0.005, 0.24, struck(0.42, hertz, BELL, 0.35)) for hertz in notes("D3 A3 D5")]
    return drive(mix(
        0.9,
        (0, 1, blast(1.6)),
        (0, 0.3, thump(0.17, 130, 41)),
        (0.02, 0.7, drive(flames(0.88, 45), 3) * decay(0.88, 0.26, 0.04)),
        (0, 0.3, whoosh(0.9, {0: 8000, 0.9: 2200}, 0.5) * decay(0.9, 0.28, 0.03)),
        (0.04, 0.25, sparkle(0.6, 45, "D7 F#7 A7 E7") * decay(1.1, 0.4)),
        *ringing,
    ), 1.4)


def reload() -> np.ndarray:
    shells = [(seated - 0.07, 0.75, shell_pushed_in(pitch))
              for seated, pitch in ((0.45, 1.0), (0.8, 1.06), (1.15, 1.13))]
    sleeve = {0: 0.6, 0.08: 1, 0.28: 0.1, 0.58: 0.1, 0.64: 0.5, 0.75: 0.1, 0.98: 0.5, 1.1: 0.1,
              1.35: 0.7, 1.5: 0}
    handling = mix(1.8, (0, 0.25, knock(0.016, 420, WOOD)), (0.03, 0.15, knock(0.01, 1900, STEEL)),
                   (0, 0.09, scrape(sleeve, 500, 4500, 60)), *shells, (1.44, 1, pump()))
    return reverb(drive(handling, 1.5), 0.25, 0.12)


def hit_marker() -> np.ndarray:
    return drive(mix(0.07, (0, 1, knock(0.006, 1900, WOOD)), (0, 0.3, knock(0.005, 620, WOOD))), 2)


def impact_stone() -> np.ndarray:
    ricochet = whoosh(0.25, {0: 4600, 0.25: 2300}, 0.09) * decay(0.25, 0.07, 0.015)
    return drive(mix(0.42, (0, 1, knock(0.014, 1250, STONE)), (0, 0.6, burst(0.016, 140, 700)),
                     (0, 0.3, burst(0.04, 1500, 7000)), (0.01, 0.15, ricochet),
                     (0.03, 0.28, debris(0.38, 170, 1500, 7000))), 2.2)


def impact_wood() -> np.ndarray:
    return drive(mix(0.32, (0, 1, knock(0.03, 290, WOOD)), (0.006, 0.5, knock(0.014, 720, WOOD)),
                     (0, 0.6, burst(0.025, 110, 500)),
                     (0.01, 0.4, debris(0.25, 300, 900, 4200))), 2.2)


def impact_earth() -> np.ndarray:
    return drive(mix(0.38, (0, 0.8, boom(0.026, 85)), (0, 0.6, burst(0.035, 300, 2400)),
                     (0.03, 0.25, debris(0.33, 420, 700, 4500))), 1.6)


def impact_flesh() -> np.ndarray:
    tearing = grains(0.15, {0: 700, 0.15: 50}, 600, 3500) * decay(0.15, 0.06)
    return drive(mix(0.3, (0, 0.8, boom(0.03, 78)), (0, 1, burst(0.012, 500, 3400)),
                     (0.008, 0.5, tearing), (0.015, 0.4, squelch(0.17, 22, 280, 1500))), 2)


if __name__ == "__main__":
    save_all(shotgun, supergun, reload, hit_marker,
             impact_stone, impact_wood, impact_earth, impact_flesh)

"""Gates, scales, ice, cold water, a carried flame, and the mist as it opens."""

import numpy as np

from kit.foley import (BELL, STEEL, STONE, WOOD, arpeggio, boom, debris, flames, knock, notes,
                       scrape, sparkle, squelch)
from kit.synth import (DARK, burst, curve, decay, grains, mix, noise, random, reverb, save_all,
                       struck, thump, unit, whoosh)


def links(length: float, rate: float) -> np.ndarray:
    """A chain that runs over a wheel at so many links a second."""
    return unit(mix(length + 0.2, *(
        (start + random.uniform(0, 0.3 / rate), random.uniform(0.4, 1),
         knock(0.012, random.uniform(700, 1300), STEEL))
        for start in np.arange(0, length, 1 / rate))))


def creak(length: float, hertz: float) -> np.ndarray:
    """Timber that takes a load: its fibres slip ever faster."""
    slips = grains(length, {0: 35, length: 150}, hertz, 1.5 * hertz, 0.005)
    return slips * curve(length, {0: 0.5, 0.6 * length: 1, length: 0})


def gate_hoist() -> np.ndarray:
    runners = scrape({0: 0.3, 0.2: 1, 1.1: 0.8, 1.25: 0}, 90, 600, 20)
    return reverb(mix(1.6, (0, 0.8, knock(0.04, 240, STEEL)), (0.02, 0.5, creak(0.4, 330)),
                      (0.05, 0.6, links(1.1, 17)), (0.03, 0.5, runners),
                      (1.2, 0.7, knock(0.035, 150, WOOD))), 0.8, 0.25)


def gate_slam() -> np.ndarray:
    return reverb(mix(1.2, (0, 1, boom(0.09, 52)), (0, 0.8, knock(0.04, 130, WOOD)),
                      (0.01, 0.4, knock(0.07, 310, STEEL)),
                      (0.04, 0.4, links(0.45, 30) * decay(0.65, 0.2)),
                      (0.1, 0.12, debris(0.7, 90, 1200, 5000))), 0.9, 0.3)


def scales_tip() -> np.ndarray:
    return reverb(mix(2.2, (0, 0.6, struck(0.3, notes("D3")[0], BELL)), (0, 0.6, links(0.25, 25)),
                      (0.1, 0.9, creak(1.1, 210)), (0.9, 0.7, creak(1.1, 290)),
                      (0.5, 0.2, links(1.4, 6))), 0.7, 0.2)


def scales_settle() -> np.ndarray:
    """Bronze meets rock, and rings like the gong that it is."""
    return reverb(mix(1.6, (0, 0.8, boom(0.05, 60)), (0, 0.8, struck(0.45, notes("A2")[0], BELL)),
                      (0, 0.5, knock(0.03, 260, STONE)), (0.05, 0.25, links(0.3, 22))), 0.8, 0.25)


def ice_crack() -> np.ndarray:
    """A crack runs through the sheet, and its high notes arrive first."""
    return mix(0.5, (0, 1, knock(0.006, 1700, STONE)), (0, 0.5, thump(0.06, 3200, 330)),
               (0.04, 0.5, creak(0.35, 900)))


def ice_break() -> np.ndarray:
    slop = whoosh(0.7, {0: 1500, 0.7: 500}, 1.2) * decay(0.7, 0.22, 0.04)
    return mix(0.85, (0, 0.9, knock(0.012, 800, STONE)), (0, 0.5, boom(0.03, 85)),
               (0.02, 0.6, debris(0.5, 260, 1500, 6500)), (0.08, 0.8, slop),
               (0.15, 0.4, squelch(0.55, 22, 300, 1300)))


def ice_form() -> np.ndarray:
    frost = grains(0.45, {0: 500, 0.45: 80}, 2500, 6500, 0.001) * decay(0.45, 0.25)
    return mix(0.7, (0, 0.5, frost), (0.05, 0.6, sparkle(0.25, 6, "D6 A6 D7 E7")))


def plunge() -> np.ndarray:
    wash = whoosh(1.1, {0: 2500, 0.25: 900, 1.1: 400}, 1.5) * decay(1.1, 0.3, 0.005)
    return mix(1.5, (0, 0.7, thump(0.07, 190, 60)), (0, 1, wash),
               (0.12, 0.5, squelch(0.9, 50, 180, 1100)), (0.8, 0.2, squelch(0.6, 9, 1200, 2600)))


def flame_take() -> np.ndarray:
    flare = (whoosh(0.8, {0: 300, 0.12: 1500, 0.8: 500}) + flames(0.8, 20)) * decay(0.8, 0.25, 0.05)
    return mix(0.85, (0, 0.3, burst(0.01, 300, 2000)), (0, 1, flare),
               (0.05, 0.35, debris(0.7, 120, 1500, 6000)))


def flame_gutter() -> np.ndarray:
    """It flaps twice and drowns, and the bowl sinks a semitone."""
    toll = [(start, 0.3, struck(0.2, hertz, BELL))
            for start, hertz in zip((0, 0.22), notes("A3 G#3"))]
    return mix(1.1, (0, 0.7, flames(0.4, 9) * decay(0.4, 0.2)), *toll,
               (0.15, 0.5, noise(0.9, 2500, 6500) * decay(0.9, 0.25, 0.05)))


def vista() -> np.ndarray:
    """A gust tears the mist, and a ship's bell answers from far off."""
    gust = whoosh(3.5, {0: 250, 1.2: 900, 3.5: 350}, 0.8) * curve(3.5, {0: 0.2, 1.1: 1, 3.5: 0})
    bell = [(start, 0.2, struck(0.35, notes("A5")[0], BELL[:5])) for start in (2.7, 3.05)]
    return reverb(mix(4.6, (0, 0.7, gust), *arpeggio("D4 A4 E5 F#5", 0.5, 0.4, 0.25, 0.8), *bell),
                  2, 0.4)


if __name__ == "__main__":
    save_all(gate_hoist, gate_slam, scales_tip, scales_settle, ice_crack, ice_break, ice_form,
             plunge, flame_take, flame_gutter, vista, grade=DARK)

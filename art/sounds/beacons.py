"""A beacon's life: kindled, smouldering while Mark guards it, catching, and ablaze. Tuned in D."""

import numpy as np

from kit.foley import BELL, STEEL, WOOD, arpeggio, boom, debris, flames, knock, notes, scrape
from kit.synth import (DARK, Grade, curve, decay, drive, grains, mix, noise, reverb, save_all,
                       save_loop, struck, whoosh, wobble)


def flint(hertz: float) -> np.ndarray:
    return mix(0.16, (0, 0.7, knock(0.005, hertz, STEEL)),
               (0, 0.8, scrape({0: 1, 0.03: 0.7, 0.08: 0}, 2500, 9000, 300)),
               (0.03, 0.4, debris(0.12, 300, 4000, 9000)))


def beacon_kindle() -> np.ndarray:
    """Two strokes of a flint. The tinder takes, and the bowl tolls a tritone for what will come."""
    taking = curve(1.05, {0: 0, 0.12: 1, 0.4: 0.5, 1.05: 0})
    tinder = mix(1.05, (0, 0.7, whoosh(1.05, {0: 300, 0.15: 1300, 1.05: 600})),
                 (0, 0.7, flames(1.05, 18)), (0, 0.5, grains(1.05, {0: 150, 1: 40}, 1500, 7000)))
    toll = [(0.3, gain, struck(0.4, hertz, BELL))
            for gain, hertz in zip((0.45, 0.25), notes("D3 G#3"))]
    return reverb(mix(1.3, (0, 0.8, flint(2300)), (0.17, 1, flint(2600)),
                      (0.22, 1, tinder * taking), *toll), 0.8, 0.2)


def beacon_catch() -> np.ndarray:
    """The fire draws breath and goes up, and the bowl rings the fifth that the tritone wanted."""
    breath = whoosh(0.3, {0: 300, 0.3: 2200}, 0.8) * curve(0.3, {0: 0.15, 0.27: 1, 0.3: 0})
    column = whoosh(1.7, {0: 1800, 0.3: 900, 1.7: 400}, 1.5) + flames(1.7, 24)
    fire = drive(mix(2, (0, 0.5, breath), (0.27, 0.9, boom(0.12, 49)),
                     (0.27, 1, column * decay(1.7, 0.5, 0.03)),
                     (0.35, 0.35, debris(1.6, 170, 1200, 6500))), 2)
    return reverb(mix(2, (0, 1, fire), (0.27, 0.45, struck(0.7, notes("D3")[0], BELL[:2] + (3, 4))),
                      *arpeggio("A3 D4 A4", 0.42, 0.15, 0.3, 0.55)), 1.2, 0.25)


def beacon_smoulder() -> np.ndarray:
    """Damp wood that hisses and spits, over a flame that gutters."""
    sap = noise(1.7, 2500, 6000) * np.exp(0.6 * wobble(1.7, 9))
    return drive(mix(1.7, (0, 0.3, flames(1.7, 7)), (0, 0.05, sap),
                     (0.3, 0.8, grains(1.7, {0: 45}, 1200, 6500, 0.001)),
                     (0.7, 0.3, knock(0.005, 900, WOOD)), looped=True), 2.5)


def beacon_blaze() -> np.ndarray:
    """A tall fire: its roar, the draught that feeds it, and the bowl humming with both."""
    draught = noise(2, 500, 1500) * np.exp(0.35 * wobble(2, 5))
    hum = [(0, 0.16, noise(2, hertz - 2, hertz + 2)) for hertz in notes("D3 A3")]
    return drive(mix(2, (0, 1, flames(2, 20)), (0, 0.18, draught), *hum,
                     (0.5, 0.45, grains(2, {0: 70}, 900, 6000, 0.0012)), looped=True), 1.8)


if __name__ == "__main__":
    save_all(beacon_kindle, beacon_catch, grade=DARK)
    for loop in (beacon_smoulder, beacon_blaze):
        save_loop(loop, Grade(DARK.rate, -1))  # noise hides the codec's own

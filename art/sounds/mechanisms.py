"""Doors, dials, clockwork and the menus."""

import numpy as np

from kit.foley import (BELL, STEEL, STONE, WOOD, arpeggio, boom, debris, knock, notes, scrape,
                       sparkle)
from kit.synth import (DARK, Curve, curve, drive, grains, mix, reverb, save_all, struck,
                       thump, unit, wobble)


def grind(loudness: Curve, pitch: float) -> np.ndarray:
    """Stone dragged over stone: a rumble, the judder of the slab, and grit being crushed."""
    length = max(loudness)
    envelope = curve(length, loudness) * np.exp(0.2 * wobble(length, 7))
    judder = grains(length, {0: 110 * pitch}, 130 * pitch, 650 * pitch, 0.008)
    return drive(mix(length, (0, 0.9, scrape(loudness, 45 * pitch, 200 * pitch, 24)),
                     (0, 0.55, scrape(loudness, 300 * pitch, 1300 * pitch, 90)),
                     (0, 0.8, unit(judder * envelope)),
                     (0, 0.25, grains(length, {0: 350}, 1200, 5000, 0.001) * envelope)), 1.8)


def door_locked() -> np.ndarray:
    return reverb(mix(0.9, (0, 0.9, boom(0.045, 62)), (0, 0.6, knock(0.03, 210, STONE)),
                      (0.02, 0.3, grind({0: 1, 0.16: 0}, 1.2)), (0.17, 0.6, boom(0.04, 70)),
                      (0.17, 0.6, knock(0.05, 330, STEEL)), (0.25, 0.2, knock(0.03, 410, STEEL)),
                      (0.2, 0.1, debris(0.5, 70, 1500, 5500))), 0.9, 0.3, brightness=3000)


def door_frozen() -> np.ndarray:
    """The slab does not stir. Its ice creaks, a crack sings through it, and rime falls."""
    creak = grains(0.26, {0: 60, 0.26: 260}, 700, 1100, 0.004) * curve(0.26, {0: 0.4, 0.26: 1})
    return mix(0.7, (0, 0.6, boom(0.025, 80)), (0.02, 0.6, creak),
               (0.27, 1, knock(0.008, 1900, STONE)), (0.27, 0.4, thump(0.05, 3400, 420)),
               (0.32, 0.16, sparkle(0.15, 9, "A6 D7 E7 A7")))


def door_open() -> np.ndarray:
    slab = grind({0: 0, 0.3: 0.8, 0.8: 0.7, 1.3: 1, 1.95: 0.85, 2.05: 0}, 1.0)
    return reverb(mix(3.0, (0, 0.6, knock(0.05, 280, STEEL)), (0, 0.6, boom(0.05, 60)),
                      (0.12, 0.8, slab), (2.12, 1, boom(0.11, 43)),
                      (2.12, 0.5, knock(0.04, 190, STONE)),
                      (2.16, 0.16, debris(0.75, 130, 900, 5000))), 1.1, 0.3, brightness=3000)


def dial_turn() -> np.ndarray:
    ratchet = [(start, 0.35, knock(0.008, 1250 + 900 * start, STEEL)) for start in (0, 0.07, 0.135)]
    return reverb(mix(0.55, (0, 0.5, grind({0: 0.4, 0.06: 1, 0.2: 0.8, 0.25: 0}, 1.9)), *ratchet,
                      (0.22, 0.8, knock(0.024, 340, STONE)), (0.22, 0.55, boom(0.024, 88)),
                      (0.225, 0.2, struck(0.05, 880, STEEL))), 0.5, 0.2)


def dials_reset() -> np.ndarray:
    """A pawl lifts, the train runs back, and the four dials drop home."""
    ratchet = [(0.03 + 0.3 * along ** 0.7, 0.3, knock(0.005, 1700 - 700 * along, STEEL))
               for along in np.linspace(0, 1, 13)]
    homes = [(0.36 + 0.04 * dial, 0.6, knock(0.018, 380 - 35 * dial, STONE)) for dial in range(4)]
    return mix(0.65, (0, 0.6, knock(0.015, 620, STEEL)), *ratchet, *homes,
               (0.02, 0.35, grind({0: 0.3, 0.25: 1, 0.36: 0}, 2.3)), (0.48, 0.5, boom(0.022, 80)))


def puzzle_solved() -> np.ndarray:
    """Four bolts fall, and the clock strikes noon."""
    bolts = [(0.11 * bolt, 0.5, knock(0.026, 300 + 45 * bolt, STEEL)) for bolt in range(4)]
    return reverb(mix(3.0, *bolts, (0.46, 0.3, boom(0.08, 52)),
                      (0.46, 0.55, struck(0.9, notes("D3")[0], (1, 2, 3.01, 4.02, 5.04, 6.7), 0.5)),
                      *arpeggio("D4 A4 D5 F#5 A5 D6", 0.46, 0.11, 0.4, 0.6)), 1.8, 0.4)


def clock_tick() -> np.ndarray:
    """The pallet strikes, the escape wheel drops, and the case answers."""
    return reverb(drive(mix(0.4, (0, 0.7, knock(0.007, 1850, STEEL)),
                            (0.002, 1, knock(0.022, 470, WOOD)),
                            (0.002, 0.4, knock(0.02, 190, WOOD)),
                            (0.028, 0.25, knock(0.006, 2500, STEEL)),
                            (0, 0.05, struck(0.06, 1480, STEEL))), 1.6), 0.45, 0.2)


def ui_move() -> np.ndarray:
    return reverb(mix(0.18, (0, 1, knock(0.012, notes("A5")[0], WOOD)),
                      (0, 0.4, struck(0.024, notes("A4")[0], WOOD))), 0.2, 0.15)


def ui_select() -> np.ndarray:
    return reverb(mix(0.7, (0, 0.7, knock(0.016, notes("D5")[0], WOOD)),
                      (0, 0.25, thump(0.03, 220, 110)), *arpeggio("D5 A5", 0, 0.055, 0.4, 0.13),
                      (0, 0.25, struck(0.14, notes("D4")[0], BELL))), 0.7, 0.3)


def ui_back() -> np.ndarray:
    """The two notes of a choice, falling."""
    return mix(0.35, (0, 0.6, knock(0.012, notes("A4")[0], WOOD)),
               *arpeggio("A4 D4", 0, 0.06, 0.5, 0.07))


def ui_refuse() -> np.ndarray:
    """Two dead knocks, a semitone apart."""
    return mix(0.3, *((start, gain, layer) for start, hertz in zip((0, 0.11), notes("D#3 D3"))
                      for gain, layer in ((1, knock(0.022, hertz, WOOD)),
                                          (0.5, thump(0.022, 1.5 * hertz, hertz)))))


if __name__ == "__main__":
    save_all(door_locked, door_open, dial_turn, puzzle_solved, clock_tick, ui_move, ui_select)
    save_all(door_frozen, dials_reset, ui_back, ui_refuse, grade=DARK)

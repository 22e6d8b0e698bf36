"""The thread and its echoes. The two that are tuned are in D, and the game transposes them."""

import numpy as np

from kit.foley import WOOD, knock, notes, scrape
from kit.synth import (DARK, WARM, Curve, burst, clock, curve, decay, drive, grains, mix, phase,
                       random, reverb, save_all, thump, unit, whoosh)


def string(length: float, hertz: float, fall: float, bend: Curve = {0: 1},
           bright: float = 1.0) -> np.ndarray:
    """Plucked a seventh of the way along. Its upper modes die first."""
    turning = phase(hertz * curve(length, bend))
    modes = [np.sin(np.pi * mode / 7) / mode ** (2.2 - bright) * np.sin(mode * turning)
             * decay(length, fall / mode ** 0.75, 0.001)
             for mode in range(1, min(int(9000 / hertz), 30))]
    return unit(mix(length, (0, 1, unit(np.sum(modes, axis=0))),
                    (0, 0.25, burst(0.003, 900, 6000))))


def zip_through(loudness: Curve, rate: Curve) -> np.ndarray:
    """Thread drawn through itself, catching `rate` times a second."""
    length = max(loudness)
    catching = (0.5 + 0.5 * np.sin(phase(curve(length, rate)))) ** 3
    return unit(scrape(loudness, 1400, 6500, 60) * (0.25 + catching))


def thread_note() -> np.ndarray:
    return reverb(string(1.1, notes("D4")[0], 0.42), 0.9, 0.3)


def thread_pluck() -> np.ndarray:
    """The whole thread, let go: sharp at first, as a string is that was pulled hard."""
    sharp = {0: 1.045, 0.07: 1.008, 0.25: 1}
    low, fifth, high = notes("D3 A3 D4")
    return reverb(drive(mix(1.7, (0, 1, string(1.7, low, 0.6, sharp, 1.3)),
                            (0.02, 0.5, string(1.5, fifth, 0.5, sharp)),
                            (0.04, 0.45, string(1.5, high, 0.55, sharp)),
                            (0, 0.6, thump(0.05, 150, low / 2))), 1.5), 1.3, 0.35)


def thread_tie() -> np.ndarray:
    cinch = zip_through({0: 0.5, 0.09: 1, 0.11: 0}, {0: 90, 0.11: 330})
    return mix(0.34, (0, 0.6, cinch), (0.1, 0.8, knock(0.014, 620, WOOD)),
               (0.1, 0.6, thump(0.025, 210, 120)))


def thread_reel() -> np.ndarray:
    return mix(0.12, (0, 1, knock(0.006, 1500, WOOD)))


def thread_pull() -> np.ndarray:
    """All that he did, run backward in a third of a second."""
    swell = curve(0.38, {0: 0.35, 0.12: 0.55, 0.31: 1, 0.35: 0.2, 0.38: 0}) ** 2
    whine = np.sin(phase(curve(0.38, {0: 180, 0.15: 420, 0.33: 1500})))
    rush = mix(0.38, (0, 1, whoosh(0.38, {0: 300, 0.15: 900, 0.33: 3800}, 1.1)), (0, 0.16, whine),
               (0, 0.5, zip_through({0: 1, 0.38: 1}, {0: 40, 0.33: 260})))
    return drive(mix(0.4, (0, 1, rush * swell), (0, 0.45, thump(0.03, 130, 60))), 1.6)


def thread_loose() -> np.ndarray:
    slack = string(0.6, 165, 0.16, {0: 1, 0.1: 0.85, 0.5: 0.5}, 0.7)
    return mix(0.7, (0, 1, slack * (1 + 0.3 * np.sin(90 * clock(0.6)))),
               (0.03, 0.35, zip_through({0: 1, 0.55: 0}, {0: 120, 0.55: 18})))


def thread_refused() -> np.ndarray:
    """Two tugs on a string that is held still."""
    return mix(0.26, (0, 1, string(0.14, 123, 0.028)), (0.1, 0.8, string(0.15, 110, 0.03)))


def thread_trade() -> np.ndarray:
    """Two strings, sliding past each other."""
    return reverb(mix(0.75, (0, 0.7, string(0.7, 220, 0.2, {0: 1, 0.16: 2}, 1.2)),
                      (0, 0.7, string(0.7, 440, 0.2, {0: 1, 0.16: 0.5}, 1.2)),
                      (0, 0.9, whoosh(0.4, {0: 3200, 0.4: 400}) * decay(0.4, 0.1, 0.01)),
                      (0, 0.6, thump(0.04, 170, 70))), 0.6, 0.3)


def thread_wakes() -> np.ndarray:
    return reverb(mix(1.3, (0, 0.5, knock(0.012, 900, WOOD)),
                      (0, 0.5, zip_through({0: 0.5, 0.5: 1, 1.1: 0}, {0: 14, 1.1: 90})),
                      (0, 0.3, whoosh(1.2, {0: 900, 1.2: 5000}, 0.5)
                       * curve(1.2, {0: 0, 0.6: 1, 1.2: 0}))), 0.9, 0.4)


def echo_step() -> np.ndarray:
    return mix(0.13, (0, 1, burst(0.016, 500, 2600, 0.004)), (0, 0.5, thump(0.015, 190, 110)))


def echo_frays() -> np.ndarray:
    return mix(0.25, (0, 1, grains(0.2, {0: 500, 0.2: 40}, 1200, 5000) * decay(0.2, 0.08)),
               (0, 0.8, string(0.22, 520, 0.04, {0: 1, 0.2: 0.8})))


def echo_unravels() -> np.ndarray:
    """Strand after strand gives way, each lower than the last."""
    snaps = [(0.62 * along ** 1.3, 0.7 - 0.45 * along,
              string(0.25, random.uniform(0.9, 1.1) * 900 * 0.25 ** along, 0.05, {0: 1, 0.2: 0.8}))
             for along in np.linspace(0, 1, 11)]
    return reverb(mix(1.0, *snaps, (0, 0.35, zip_through({0: 1, 0.9: 0}, {0: 200, 0.9: 25}))),
                  0.7, 0.3)


if __name__ == "__main__":
    save_all(thread_pluck, thread_tie, thread_pull, thread_trade, grade=WARM)
    save_all(thread_note, thread_reel, thread_loose, thread_refused, thread_wakes, echo_step,
             echo_frays, echo_unravels, grade=DARK)

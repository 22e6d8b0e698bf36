"""Dungeon Revival's lasso, helpings, dozers and hop, on the same toy instruments."""

import numpy as np

from kit.foley import WOOD, bubble, knock, notes, sparkle
from kit.synth import DARK, burst, clock, curve, decay, drive, mix, reverb, save, thump, whoosh
from sounds.dungeon import HIGH_NOTES, bell, harmonics, held, marimba, pipe, plucked, run, slide


def string(hertz: float, length: float) -> np.ndarray:
    return plucked(hertz, length, {1: 1, 2: 0.7, 3: 0.55, 4: 0.4, 5: 0.3, 6: 0.2, 8: 0.1})


def zip_up(length: float) -> np.ndarray:
    """Thread running through a knot, faster and faster."""
    rasp = 0.6 + 0.4 * np.sin(2 * np.pi * (40 + 260 * clock(length)) * clock(length))
    return whoosh(length, {0: 700, length: 6500}, 0.5) * rasp * curve(length, {0: 0.3, length: 1})


def loop() -> np.ndarray:
    """A crack as it closes, and a chord as it comes tight a third of a second later."""
    return reverb(mix(1.2, (0, 0.7, burst(0.008, 1500, 7000)), (0, 0.5, string(392, 0.2)),
                      (0.01, 0.5, zip_up(0.3)), (0.02, 0.3, slide({0: 300, 0.29: 1050})),
                      (0.31, 1, thump(0.05, 300, 85)), (0.31, 0.6, burst(0.012, 1200, 8000)),
                      *run(string, "C3 G3 C4 E4", 0.012, 0.8, 0.31, 0.45)), 0.5, 0.18)


def loop_empty() -> np.ndarray:
    return mix(0.6, (0, 0.4, zip_up(0.3)), (0.31, 0.7, string(262, 0.28)),
               (0.31, 0.4, thump(0.02, 300, 120)))


def loop_ready() -> np.ndarray:
    return mix(0.4, *run(string, "G5 C6", 0.05, 0.3))


def thread_dropped() -> np.ndarray:
    slack = slide({0: 420, 0.3: 130}, warble=0.12) * decay(0.3, 0.15)
    return mix(0.4, (0, 0.7, string(740, 0.08)), (0.03, 0.8, slack))


def grumble(pitch: float, length: float) -> np.ndarray:
    """One syllable through a shut mouth."""
    hertz = curve(length, {0: pitch, 0.3 * length: 1.25 * pitch, length: 0.8 * pitch})
    return harmonics(hertz, (0.6, 1, 0.8, 0.45, 0.2, 0.1)) * held(length, 0.015)


def tied() -> np.ndarray:
    return drive(mix(1.2, (0, 0.5, bubble(340, 0.015)),
                     (0.45, 0.8, grumble(210, 0.12)), (0.61, 0.8, grumble(190, 0.1)),
                     (0.76, 1, grumble(240, 0.32)),
                     (0.3, 0.4, slide({0: 900, 0.08: 1500}, warble=0.1))), 1.6)


def untied() -> np.ndarray:
    return mix(0.45, (0, 0.7, burst(0.008, 1000, 6000)), *run(string, "A4 D#4", 0.04, 0.2),
               (0.1, 0.6, grumble(260, 0.2)))


def helping() -> np.ndarray:
    return reverb(mix(1.3, *run(marimba, "C5 E5 G5 C6 E6 G6", 0.06, 0.35, gain=0.7),
                      *run(pipe, "E5 G5 C6", 0, 0.35, 0.38, 0.3),
                      (0.38, 0.6, bell(notes("C7")[0], 0.7)),
                      (0.4, 0.25, sparkle(0.6, 14, HIGH_NOTES))), 0.6, 0.22)


def strays() -> np.ndarray:
    return mix(0.6, *[(0.13 * index, 0.8, slide({0: low, 0.1: 1.8 * low}, warble=0.05))
                      for index, low in enumerate((440, 523, 659))])


def racing() -> np.ndarray:
    """In D, the key that the music moves to."""
    return mix(0.6, (0, 0.6, whoosh(0.5, {0: 600, 0.5: 5000}, 0.7) * held(0.5, 0.1)),
               *run(pipe, "D5 F#5 A5 D6", 0.055, 0.12, gain=0.7))


def wake() -> np.ndarray:
    return mix(0.25, (0, 0.5, bubble(500, 0.012)),
               (0.03, 0.8, slide({0: 620, 0.05: 560, 0.17: 1180})))


def pop() -> np.ndarray:
    return mix(0.3, (0, 0.9, bubble(523, 0.014)), (0, 0.5, thump(0.018, 480, 160)),
               *run(marimba, "C5", 0, 0.28))


def hop() -> np.ndarray:
    return mix(0.2, (0, 0.5, thump(0.012, 380, 200)), (0, 0.8, slide({0: 300, 0.15: 720})))


def spring() -> np.ndarray:
    boing = slide({0: 150, 0.06: 330, 0.5: 620}, warble=0.22) * decay(0.5, 0.25)
    return mix(0.55, (0, 0.8, thump(0.03, 260, 90)), (0, 1, boing))


def splash() -> np.ndarray:
    drops = [(0.04 * index, 0.5, bubble(hertz, 0.012))
             for index, hertz in enumerate((520, 780, 640, 940))]
    return mix(0.3, (0, 0.7, whoosh(0.25, {0: 2600, 0.25: 1100}, 0.9) * decay(0.25, 0.07, 0.008)),
               *drops)


def clatter() -> np.ndarray:
    return mix(0.4, *[(start, gain, knock(0.02, hertz, WOOD))
                      for start, gain, hertz in ((0, 1, 420), (0.11, 0.7, 560), (0.18, 0.4, 500))])


def main() -> None:
    for make in (loop, loop_empty, loop_ready, thread_dropped, tied, untied, helping, strays,
                 racing, wake, pop, hop, spring, splash, clatter):
        save(f"dungeon/{make.__name__}", make, DARK)


if __name__ == "__main__":
    main()

"""Dungeon Revival's bosses: a voice for each, and their attacks, on the same toy instruments."""

import numpy as np

from kit.foley import sparkle
from kit.synth import DARK, Curve, burst, clock, curve, drive, mix, reverb, save, thump, whoosh
from sounds.dungeon import HIGH_NOTES, bell, brass, harmonics, held, pipe, run, slide


def cry(pitch: Curve, gains: tuple[float, ...], rattle: float, depth: float) -> np.ndarray:
    """A voice that follows a path in hertz, and rattles so many times a second."""
    length = max(pitch)
    flutter = 1 - depth * (0.5 + 0.5 * np.sin(2 * np.pi * rattle * clock(length)))
    return harmonics(curve(length, pitch), gains) * flutter * held(length, 0.03)


def toad() -> np.ndarray:
    throat = (0.6, 0.8, 1, 0.9, 0.6, 0.7, 0.4, 0.2)
    return drive(mix(0.95, (0, 1, cry({0: 105, 0.28: 135}, throat, 27, 0.9)),
                     (0.36, 1, cry({0: 120, 0.15: 165, 0.55: 95}, throat, 33, 0.9))), 1.6)


def penguin() -> np.ndarray:
    beak = (0.4, 0.7, 1, 0.8, 0.7, 0.4, 0.3)
    honk = cry({0: 290, 0.05: 380, 0.16: 330}, beak, 70, 0.5)
    return drive(mix(0.95, (0, 0.8, honk), (0.2, 0.8, honk),
                     (0.4, 1, cry({0: 300, 0.1: 470, 0.5: 310}, beak, 55, 0.6))), 1.6)


def sphinx() -> np.ndarray:
    mew = cry({0: 420, 0.25: 760, 0.5: 690, 0.85: 360}, (1, 0.8, 0.6, 0.35, 0.2), 24, 0.25)
    return reverb(mix(1.1, (0, 1, mew), (0.1, 0.25, sparkle(0.6, 10, HIGH_NOTES))), 0.7, 0.3)


def boss_warns() -> np.ndarray:
    return mix(0.7, *run(brass, "C4 F#4", 0, 0.14, gain=0.6),
               (0.1, 0.5, slide({0: 1300, 0.55: 520})))


def boss_thud() -> np.ndarray:
    return drive(mix(0.6, (0, 1, thump(0.11, 190, 55)), (0, 0.5, burst(0.07, 200, 2500))), 2)


def boss_rush() -> np.ndarray:
    return mix(0.8, (0, 1, whoosh(0.8, {0: 600, 0.3: 3500, 0.8: 900}, 0.6) * held(0.8, 0.1)),
               (0, 0.25, slide({0: 330, 0.7: 660}, warble=0.05)))


def boss_pants() -> np.ndarray:
    puff = whoosh(0.2, {0: 1500, 0.2: 800}, 0.5) * held(0.2, 0.04)
    return mix(1, *((0.3 * index, 0.7, puff) for index in range(3)),
               *run(bell, "G5 E6 G5 E6", 0.15, 0.3, gain=0.35))


def boss_slips() -> np.ndarray:
    return mix(0.65, *run(pipe, "G5 E5 A5 G5 E5", 0.11, 0.1))


def boss_hit() -> np.ndarray:
    return mix(0.8, (0, 1, thump(0.07, 420, 80)), (0, 0.5, burst(0.03, 800, 6000)),
               *run(brass, "C5 E5 G5", 0.07, 0.2, 0.08, 0.5), *run(bell, "C7", 0, 0.5, 0.28, 0.4))


def boss_beaten() -> np.ndarray:
    return reverb(mix(1.8, (0, 0.7, slide({0: 900, 1.1: 130}, warble=0.09)),
                      (1.1, 1, thump(0.1, 220, 60)), (1.1, 0.4, sparkle(0.5, 14, HIGH_NOTES))),
                  0.6, 0.2)


if __name__ == "__main__":
    for make in (toad, penguin, sphinx, boss_warns, boss_thud, boss_rush, boss_pants, boss_slips,
                 boss_hit, boss_beaten):
        save(f"dungeon/{make.__name__}", make, DARK)

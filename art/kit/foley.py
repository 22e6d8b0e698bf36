"""Small sounds of materials, from which larger effects are assembled."""

from typing import Sequence

import numpy as np

from kit.synth import (Curve, Layer, burst, clock, curve, decay, drive, grains, mix, noise, phase,
                       random, struck, thump, unit, wobble)

STEEL = (1, 1.47, 2.09, 2.56, 3.39, 4.18, 5.43)
WOOD = (1, 1.58, 2.42, 3.1, 4.6)
STONE = (1, 1.31, 1.83, 2.37, 2.9, 3.7)
CHIME = (1, 2.0, 2.76, 4.07, 5.4)
BELL = (1, 2, 2.38, 3.01, 4.02, 5.33, 6.7)

SEMITONES = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}


def notes(names: str) -> list[float]:
    """The frequencies of notes written like "D4 F#4 A4"."""
    return [440 * 2 ** ((SEMITONES[name[0]] + name.count("#")) / 12 + int(name[-1]) - 4)
            for name in names.split()]


def knock(fall: float, hertz: float, material: Sequence[float]) -> np.ndarray:
    """A hard contact: a click, the body's modes, and noise for the modes too dense to count."""
    return unit(mix(6 * fall, (0, 0.8, burst(0.0015, 2 * hertz, 10000)),
                    (0, 0.75, struck(fall, hertz, material)),
                    (0, 0.8, burst(0.6 * fall, 0.7 * hertz, 4 * hertz))))


def scrape(loudness: Curve, low: float, high: float, chatter: float) -> np.ndarray:
    """Two surfaces that stick and slip about `chatter` times a second."""
    length = max(loudness)
    slips = np.exp(0.55 * wobble(length, chatter))
    return unit(noise(length, low, high) * slips * curve(length, loudness))


def debris(length: float, density: float, low: float, high: float) -> np.ndarray:
    """Fragments pattering down."""
    patter = grains(length, {0: density, length / 3: density / 3, length: density / 20}, low, high)
    return unit(patter * decay(length, length / 2.5))


def bubble(hertz: float, fall: float) -> np.ndarray:
    """A drip or a bubble, whose pitch rises as it nears the surface."""
    rising = hertz * (1 + 0.16 * clock(6 * fall) / fall)
    return np.sin(phase(rising)) * decay(6 * fall, fall)


def squelch(length: float, count: int, low: float, high: float) -> np.ndarray:
    """A wet cluster of bubbles that thins out."""
    return unit(mix(length + 0.06, *(
        (length * along, (1 - 0.8 * along) * random.uniform(0.3, 1),
         bubble(low * (high / low) ** random.uniform(), random.uniform(0.003, 0.01)))
        for along in random.uniform(size=count) ** 1.6)))


def boom(fall: float, hertz: float) -> np.ndarray:
    """Something heavy meeting the ground."""
    return drive(mix(7 * fall, (0, 0.5, thump(fall, 2.2 * hertz, hertz)),
                     (0, 1.0, burst(fall, 1.5 * hertz, 7 * hertz, 0.002)),
                     (0, 0.7, burst(fall / 2.2, 200, 1400))), 2.2)


def flames(length: float, flutter: float) -> np.ndarray:
    """The steady, flapping roar of fire, without its crackle. It loops."""
    flap = np.exp(0.4 * wobble(length, flutter))
    return unit(flap * (noise(length, 60, 380) + 0.3 * flap * noise(length, 350, 1700)))


def arpeggio(names: str, start: float, step: float, gain: float, fall: float) -> list[Layer]:
    return [(start + step * index, gain, struck(fall, hertz, CHIME, damping=1.1))
            for index, hertz in enumerate(notes(names))]


def sparkle(length: float, count: int, names: str) -> np.ndarray:
    """Tiny chimes scattered at random over the given notes."""
    return unit(mix(length + 0.5, *(
        (start, random.uniform(0.2, 1),
         struck(random.uniform(0.03, 0.08), random.choice(notes(names)), CHIME[:3]))
        for start in random.uniform(0, length, count))))

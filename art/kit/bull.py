"""The Minotaur's voice, in both his forms."""

import numpy as np

from kit.synth import Curve, burst, curve, drive, mix, phase, wobble
from kit.voice import Throat, cry, exhale

# The Minotaur speaks with three throats at once: (throat, pitch ratio, gain).
BULL = (
    (Throat(size=1.55, jitter=0.014, rasp=0.5, breath=0.35, strain=0.85), 1.0, 1.0),
    (Throat(size=2.4, jitter=0.02, rasp=0.5, breath=0.2, strain=0.55), 0.5, 0.6),
    (Throat(size=1.05, jitter=0.035, rasp=0.9, breath=1.1, strain=0.95), 1.51, 0.5),
)


def bellow(pitch: Curve, vowels: dict[float, str], loudness: Curve) -> np.ndarray:
    length = max(loudness)
    voices = [(0, gain, cry(throat, {time: ratio * hertz for time, hertz in pitch.items()},
                            vowels, {0: 1, length: 1})) for throat, ratio, gain in BULL]
    # The soft palate flaps about thirty times a second.
    flap = 1 + 0.25 * np.sin(phase(29 + 5 * wobble(length, 6)))
    return drive(mix(length, *voices) * flap * curve(length, loudness), 3.6)


def snort(length: float) -> np.ndarray:
    air = exhale(1.25, {0: "eh", length: "oh"}, {0: 0.5, 0.02: 1, 0.4 * length: 0.55, length: 0})
    nostrils = 1 + 0.75 * np.sin(phase(curve(length, {0: 62, length: 34})))
    grunt = bellow({0: 82, length: 55}, {0: "oo"}, {0: 0.3, 0.03: 1, 0.7 * length: 0})
    return drive(mix(length, (0, 1, air * nostrils), (0, 0.3, grunt),
                     (0, 0.3, burst(length / 4, 1500, 5000, 0.01))), 1.8)

"""Cries of men and beasts: glottal pulses and breath through moving formants."""

from dataclasses import dataclass

import numpy as np

from kit.synth import RATE, Curve, clock, curve, phase, random, reshape, unit, wobble

# A man's first four formants, in hertz.
VOWELS = {
    "ah": (760, 1220, 2550, 3500), "uh": (620, 1180, 2450, 3400), "eh": (580, 1750, 2550, 3550),
    "ee": (330, 2200, 2950, 3700), "oh": (490, 850, 2480, 3350), "oo": (330, 740, 2350, 3300),
}
BANDWIDTHS = (110, 130, 200, 280)
FORMANT_LEVELS = (1.0, 0.8, 0.5, 0.3)


@dataclass(frozen=True)
class Throat:
    size: float = 1.0     # The vocal tract's length, against a man's.
    jitter: float = 0.01  # Unsteadiness of pitch.
    rasp: float = 0.2     # How unequal successive pulses are, which gives a growl's subharmonics.
    breath: float = 0.2
    strain: float = 0.5   # From a soft, dark voice at 0 to a hard, bright one at 1.


def glottis(hertz: np.ndarray, throat: Throat) -> np.ndarray:
    """The pulses of the vocal folds, summed from harmonics so that none aliases."""
    length = len(hertz) / RATE
    hertz = hertz * (1 + throat.jitter * (wobble(length, 14) + wobble(length, hertz.mean() / 2)))
    angle = phase(hertz)
    pulses = np.zeros_like(angle)
    for harmonic in range(1, int(9000 / hertz.min())):
        audible = np.clip((9000 - harmonic * hertz) / 2000, 0, 1)
        pulses += audible * np.cos(harmonic * angle) / harmonic ** (1.5 - throat.strain)
    doubling = np.sin(angle / 2) * (0.7 + 0.3 * wobble(length, 7))
    pulses *= 1 + throat.rasp * (doubling + 0.55 * wobble(length, 70))
    # Air escapes while the folds are open, which binds the breath to the voice.
    air = random.normal(size=len(angle)) * (1 + 0.8 * np.cos(angle))
    return pulses / pulses.std() + throat.breath * air


def mouth(source: np.ndarray, vowels: dict[float, str], size: float) -> np.ndarray:
    """Filters the source through {time: vowel}, gliding from each to the next."""
    time = clock(len(source) / RATE)
    tracks = [np.interp(time, list(vowels), targets) / size
              for targets in zip(*(VOWELS[vowel] for vowel in vowels.values()))]

    def resonances(hertz: np.ndarray, at: np.ndarray) -> np.ndarray:
        # Complex gains make each formant ring on after a pulse, as a real throat does.
        peaks = [level / (1 + 1j * (hertz - track[at]) * size ** 0.5 / width) ** 2
                 for track, width, level in zip(tracks, BANDWIDTHS, FORMANT_LEVELS)]
        return np.sum(peaks, axis=0) + 0.16 / (1 + 1j * hertz * size / 500)

    return unit(reshape(source, resonances))


def cry(throat: Throat, pitch: Curve, vowels: dict[float, str], loudness: Curve) -> np.ndarray:
    """A voiced sound that lasts as long as its loudness curve."""
    length = max(loudness)
    voiced = mouth(glottis(curve(length, pitch), throat), vowels, throat.size)
    return unit(voiced * curve(length, loudness))


def exhale(size: float, vowels: dict[float, str], loudness: Curve) -> np.ndarray:
    """Breath alone."""
    envelope = curve(max(loudness), loudness)
    return unit(mouth(random.normal(size=len(envelope)), vowels, size) * envelope)

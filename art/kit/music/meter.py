"""Measures music: loudness by ITU-R BS.1770, peak, and the click at a loop's seam."""

import numpy as np
from scipy import signal

RATE = 32000
# The standard's shelf and high-pass filters, designed again for this rate.
K_WEIGHTING = np.array([[1.51117790, -2.46488941, 1.04163327, 1, -1.53904510, 0.62696686],
                        [1, -2, 1, 1, -1.98508967, 0.98514532]], np.float32)


def decibels(amplitude: float) -> float:
    return float(20 * np.log10(amplitude + 1e-9))


def power(sound: np.ndarray, pieces: int) -> np.ndarray:
    """The weighted power in each of so many equal pieces of a sound."""
    # The offset, which the filter removes, keeps silence from decaying into slow subnormals.
    weighted = signal.sosfilt(K_WEIGHTING, sound[:len(sound) // pieces * pieces].T + 1e-6)
    return (weighted ** 2).reshape(2, pieces, -1).mean(axis=2).sum(axis=0)


def loudness(sound: np.ndarray) -> float:
    """Integrated loudness in LUFS. Its gates leave out the rests."""
    blocks = np.convolve(power(sound, len(sound) * 10 // RATE), np.full(4, 0.25), "valid")
    blocks = blocks[blocks > 10 ** (-70 / 10)]
    return float(10 * np.log10(blocks[blocks > blocks.mean() / 10].mean()) - 0.691)


def at_loudness(sound: np.ndarray, lufs: float) -> np.ndarray:
    return sound * 10 ** ((lufs - loudness(sound)) / 20)


def peak(sound: np.ndarray) -> float:
    """In dB from full scale, including peaks between samples."""
    return decibels(abs(signal.resample_poly(sound, 4, 1, axis=0)).max())


def seam(sound: np.ndarray) -> float:
    """The sharpest bend in the wave where the end meets the start, in dB against the sharpest
    in the 20 ms on either side. Above 0, the join stands out as a click."""
    reach = RATE // 50
    bends = abs(np.diff(np.concatenate([sound[-reach:], sound[:reach]]), 2, axis=0))
    join = [reach - 2, reach - 1]
    return decibels(bends[join].max()) - decibels(np.delete(bends, join, axis=0).max())

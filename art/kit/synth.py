"""Building blocks for sound effects. A sound is an array of samples; times are in seconds.

Filters work on the whole spectrum at once, so they wrap round: noise shaped by them loops by
construction. Shape a sound first and give it its envelope afterwards.
"""

import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Callable, Sequence

import numpy as np
from scipy import fft, signal

RATE = 44100
SOUNDS = Path("data/sounds")
PEAK_DB = -2.0

Curve = dict[float, float]
# A layer is (start time, gain, sound).
Layer = tuple[float, float, np.ndarray]

random = np.random.default_rng(0)


@dataclass(frozen=True)
class Grade:
    """How finely a sound is stored."""
    rate: int
    quality: float


FULL = Grade(RATE, 2)
# For sounds with little above 10 kHz, and above 7 kHz. Each takes under half the room.
WARM = Grade(22050, 0)
DARK = Grade(16000, 0)


def clock(length: float) -> np.ndarray:
    return np.arange(round(length * RATE)) / RATE


def curve(length: float, points: Curve) -> np.ndarray:
    """A value for each sample, along straight lines between {time: value} points."""
    return np.interp(clock(length), list(points), list(points.values()))


def decay(length: float, fall: float, attack: float = 0.0005) -> np.ndarray:
    """An envelope that loses 8.7 dB in every `fall` seconds and ends in silence."""
    time = clock(length)
    return np.minimum(time / attack, 1) * np.exp(-time / fall) * (1 - (time / length) ** 6)


def unit(sound: np.ndarray) -> np.ndarray:
    return sound / abs(sound).max()


def filtered(sound: np.ndarray, low: float, high: float, order: int = 2) -> np.ndarray:
    """Keeps the band from `low` to `high` hertz; each order is 6 dB an octave."""
    hertz = np.maximum(fft.rfftfreq(len(sound), 1 / RATE), 1e-3)
    gain = ((1 + (low / hertz) ** (2 * order)) * (1 + (hertz / high) ** (2 * order))) ** -0.5
    return fft.irfft(fft.rfft(sound) * gain, len(sound))


def noise(length: float, low: float, high: float) -> np.ndarray:
    """A band of noise, with peaks of about 1."""
    band = filtered(random.normal(size=len(clock(length))), low, high)
    return band / band.std() / 3


def wobble(length: float, rate: float) -> np.ndarray:
    """A random drift of deviation 1 that changes up to about `rate` times a second."""
    drift = filtered(random.normal(size=len(clock(length))), rate / 8, rate, order=4)
    return drift / drift.std()


def reshape(sound: np.ndarray, gain: Callable[[np.ndarray, np.ndarray], np.ndarray]) -> np.ndarray:
    """A moving filter: `gain` is given a column of frequencies and a row of sample numbers."""
    hertz, times, spectrum = signal.stft(sound, RATE, nperseg=1024, noverlap=896)
    samples = np.minimum((times * RATE).astype(int), len(sound) - 1)
    spectrum *= gain(np.maximum(hertz, 1)[:, None], samples[None, :])
    return signal.istft(spectrum, RATE, nperseg=1024, noverlap=896)[1][:len(sound)]


def whoosh(length: float, centre: Curve, octaves: float = 1.0) -> np.ndarray:
    """Noise in a band whose centre moves."""
    path = curve(length, centre)
    air = reshape(random.normal(size=len(path)), lambda hertz, at:
                  np.exp(-(np.log2(hertz / path[at]) / octaves) ** 2) / np.sqrt(hertz))
    return air / air.std() / 3


def phase(hertz: np.ndarray) -> np.ndarray:
    return 2 * np.pi * np.cumsum(hertz) / RATE


def burst(fall: float, low: float, high: float, attack: float = 0.0005) -> np.ndarray:
    length = 7 * fall + attack
    return unit(noise(length, low, high) * decay(length, fall, attack))


def thump(fall: float, start: float, end: float) -> np.ndarray:
    """A drum-like tone that drops in pitch, driven so that small speakers carry it too."""
    hertz = end + (start - end) * np.exp(-clock(7 * fall) / (0.4 * fall))
    return drive(np.sin(phase(hertz)) * decay(7 * fall, fall, 0.001), 1.6)


def struck(fall: float, hertz: float, ratios: Sequence[float], damping: float = 0.7) -> np.ndarray:
    """A ringing body. Its upper modes die sooner, and each beats slowly against a twin."""
    time = clock(6 * fall)
    sound = np.zeros_like(time)
    for ratio in ratios:
        pair = sum(gain * np.sin(2 * np.pi * (hertz * ratio + detune) * time)
                   for gain, detune in ((1, 0), (0.4, random.uniform(0.8, 3))))
        sound += pair * decay(6 * fall, fall / ratio ** damping) / ratio ** 0.7
    return unit(sound)


def grains(length: float, density: Curve, low: float, high: float,
           fall: float = 0.002) -> np.ndarray:
    """Crackle, grit or rustle: tiny bursts of many sizes and colours, `density` to the second."""
    chance = curve(length, density) / RATE
    sound = np.zeros_like(chance)
    for start in np.flatnonzero(random.uniform(size=len(chance)) < chance):
        centre = low * (high / low) ** random.uniform()
        grain = burst(fall * random.uniform(0.5, 1.6), centre / 1.4, centre * 1.4)
        grain = grain[:len(sound) - start] * (0.12 + random.uniform() ** 3)
        sound[start:start + len(grain)] += grain
    return unit(sound)


def drive(sound: np.ndarray, amount: float) -> np.ndarray:
    """Soft clipping, which trades peaks for weight."""
    return np.tanh(amount * unit(sound)) / np.tanh(amount)


def mix(length: float, *layers: Layer, looped: bool = False) -> np.ndarray:
    """Sums layers. What runs past the end is cut off or, in a loop, comes round again."""
    total = np.zeros_like(clock(length))
    for start, gain, sound in layers:
        places = round(start * RATE) + np.arange(len(sound))
        kept = len(sound) if looped else int(np.searchsorted(places, len(total)))
        np.add.at(total, places[:kept] % len(total), gain * sound[:kept])
    return total


def reverb(sound: np.ndarray, tail: float, wet: float, brightness: float = 5000,
           looped: bool = False) -> np.ndarray:
    """Adds a room that takes `tail` seconds to fall by 60 dB, its treble dying first."""
    room = sum(gain * noise(tail, low, high) * decay(tail, share * tail / 6.9, 0.02)
               for gain, low, high, share in ((0.5, 90, brightness / 5, 1.0),
                                              (1.0, brightness / 5, brightness, 0.65)))
    echo = mix(len(sound) / RATE, (0.012, 1, signal.fftconvolve(sound, room)), looped=looped)
    return sound + wet * echo * sound.std() / echo.std()


def decibels(level: float) -> float:
    return 20 * np.log10(level)


def encode(path: Path, sound: np.ndarray, grade: Grade) -> np.ndarray:
    """Writes Ogg Vorbis and returns what a decoder gets back from it."""
    subprocess.run(["oggenc", "--quiet", "--raw", "--raw-chan=1", f"--raw-rate={grade.rate}",
                    "--serial=1", f"--quality={grade.quality}", f"--output={path}", "-"],
                   input=np.round(sound * 32767).astype("<i2").tobytes(), check=True)
    decoded = subprocess.run(["oggdec", "--quiet", "--raw", "--output", "-", str(path)],
                             stdout=subprocess.PIPE, check=True).stdout
    return np.frombuffer(decoded, "<i2") / 32768


def write(name: str, sound: np.ndarray, grade: Grade) -> np.ndarray:
    """Saves the sound so that it peaks at PEAK_DB once decoded, and returns it decoded."""
    wanted = 10 ** (PEAK_DB / 20)
    if grade.rate != RATE:
        sound = signal.resample(sound, len(sound) * grade.rate // RATE)
    sound = unit(sound) * wanted
    for _ in range(8):
        decoded = encode(SOUNDS / f"{name}.ogg", sound, grade)
        peak = abs(decoded).max()
        if abs(decibels(peak) - PEAK_DB) < 0.3:
            break
        sound = sound * min((wanted / peak) ** 0.7, 0.99 / abs(sound).max())
    assert abs(decibels(peak) - PEAK_DB) < 0.8, f"{name} peaks at {decibels(peak):.1f} dB"
    assert abs(decoded.mean()) < 0.003, f"{name} has an offset"
    assert len(decoded) == len(sound), f"{name} changed length"
    return decoded


def reseed(name: str) -> None:
    """Gives each sound its own random numbers, so that editing one leaves the others alone."""
    random.bit_generator.state = np.random.default_rng(list(name.encode())).bit_generator.state


def save(name: str, make: Callable[[], np.ndarray], grade: Grade = FULL) -> None:
    """Makes, checks and writes a sound that plays once."""
    reseed(name)
    sound = signal.sosfilt(signal.butter(2, 28, "highpass", fs=RATE, output="sos"), make())
    length = len(sound) / RATE
    sound *= curve(length, {0: 0, 0.0003: 1, 0.88 * length: 1, length: 0}) ** 2
    decoded = write(name, sound, grade)
    assert abs(decoded[:round(0.005 * grade.rate)]).max() > 0.01, f"{name} starts late"
    assert abs(decoded[-16:]).max() < 0.004, f"{name} ends with a click"


def save_all(*makers: Callable[[], np.ndarray], grade: Grade = FULL) -> None:
    """Saves each sound under the name of the function that makes it."""
    for make in makers:
        save(make.__name__, make, grade)


def save_loop(make: Callable[[], np.ndarray], grade: Grade = FULL) -> None:
    """Makes, checks and writes a loop, cut where the codec's errors at either end matter least."""
    name = make.__name__
    reseed(name)
    sound = filtered(make(), 28, 16000)
    for cut in range(0, RATE, 997):
        decoded = write(name, np.roll(sound, -cut), grade)
        # A click is a kink: compare the curvature across the seam with that on either side.
        kinks = abs(np.diff(np.concatenate([decoded[-1000:], decoded[:1000]]), 2))
        step = decibels(decoded[-4000:].std() / decoded[:4000].std())
        if kinks[998:1000].max() <= np.percentile(kinks, 90) and abs(step) < 2:
            return
    raise AssertionError(f"{name} clicks or jumps in level at its seam")

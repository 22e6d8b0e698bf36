"""Plays and mixes a score. A sound is an array of (left, right) samples.

Whatever rings on past the end of a loop is added to its start, so it joins by construction.
"""

import subprocess
import tempfile
from pathlib import Path

import numpy as np
from scipy import fft, signal

from kit.music import meter, midi
from kit.music.meter import RATE
from kit.music.orchestra import INSTRUMENTS, KIT
from kit.music.score import Part, Score

SOUNDFONT = "/usr/share/sounds/sf2/FluidR3_GM.sf2"
DRUM_CHANNEL = 9
MEZZO_FORTE = 88
MELODY_LUFS = -20
RING_SECONDS = 4
FADE_SECONDS = 1.0
# A held note grows and then tapers, as a breath or a bow does: {share of its length: expression}.
SWELL = {0.0: 112, 0.35: 127, 0.7: 120, 1.0: 100}
SWELL_FROM_SECONDS = 0.7
SHORT_NOTE_EXPRESSION = 118


def force(note: midi.Note) -> float:
    """A note's velocity, with pp to ff narrowed to 10 dB so that the game never buries it."""
    return 40 + 0.6 * note.velocity


def perform(part: Part, score: Score) -> list[midi.Event]:
    """The part as a player would give it: never quite on the beat, nor twice equally hard."""
    instrument = INSTRUMENTS[part.instrument]
    drums = part.instrument == "drums"
    channel = DRUM_CHANNEL if drums else 0
    random = np.random.default_rng(instrument.program)
    events = [(0.0, bytes([midi.PROGRAM | channel, instrument.program]))]
    for note in part.notes:
        start, end = note.start * 60 / score.tempo, note.end * 60 / score.tempo
        key = KIT[note.pitch] if drums else note.pitch
        accent = 5 if note.start % score.beats == 0 else -4 if note.start % 1 else 0
        velocity = round(force(note) + accent + random.uniform(-3, 3))
        events += [(start + random.uniform(0.002, 0.012),
                    bytes([midi.NOTE_ON | channel, key, velocity])),
                   (end, bytes([midi.NOTE_OFF | channel, key, 0]))]
        if instrument.sustains:
            held = end - start >= SWELL_FROM_SECONDS
            for share in np.linspace(0, 1, 24 if held else 1, endpoint=False):
                swell = float(np.interp(share, list(SWELL), list(SWELL.values())))
                level = round(swell) if held else SHORT_NOTE_EXPRESSION
                events.append((start + share * (end - start),
                               bytes([midi.CONTROL, midi.EXPRESSION, level])))
    # FluidSynth stops at the last event.
    return events + [(score.seconds + RING_SECONDS, bytes([midi.NOTE_OFF, 0, 0]))]


def synthesise(events: list[midi.Event]) -> np.ndarray:
    with tempfile.TemporaryDirectory() as folder:
        source, result = Path(folder, "part.mid"), Path(folder, "part.raw")
        source.write_bytes(midi.write_events(events))
        subprocess.run(["fluidsynth", "-niq", "-R0", "-C0", f"-r{RATE}", "-Traw", "-Ofloat",
                        "-o", "synth.dynamic-sample-loading=1", "-o", "synth.lock-memory=0",
                        "-F", result, SOUNDFONT, source], check=True)
        return np.fromfile(result, np.float32).reshape(-1, 2)


def fit(sound: np.ndarray, score: Score) -> np.ndarray:
    """Makes a sound exactly as long as the score."""
    length = round(score.seconds * RATE)
    if not score.loops:
        return sound[:length]
    return np.pad(sound, ((0, -len(sound) % length), (0, 0))).reshape(-1, length, 2).sum(axis=0)


def place(sound: np.ndarray, pan: float) -> np.ndarray:
    """Centres and narrows the soundfont's own stereo picture, then pans it."""
    sound = sound / sound.std(axis=0)
    angle = (pan + 1) * np.pi / 4
    narrowed = sound @ np.array([[0.8, 0.2], [0.2, 0.8]], np.float32)
    return narrowed * np.array([np.cos(angle), np.sin(angle)], np.float32)


def stem(part: Part, score: Score) -> np.ndarray:
    """One part, dry, at its place and level in the mix."""
    sound = place(synthesise(perform(part, score)), INSTRUMENTS[part.instrument].pan)
    # A soundfont's amplitude follows the square of the velocity.
    amplitudes = [(force(note) / MEZZO_FORTE) ** 2 for note in part.notes]
    dynamic = meter.decibels(float(np.mean(amplitudes)))
    return fit(meter.at_loudness(sound, MELODY_LUFS + part.level + dynamic), score)


def hall(seconds: float) -> np.ndarray:
    """An impulse response of unit gain: noise whose treble dies first, with no boom."""
    time = np.arange(round(seconds * RATE))[:, None] / RATE
    noise = np.random.default_rng(0).normal(size=(len(time), 2))
    response = np.zeros_like(noise)
    for band, lasts in (((180, 1200), 1.0), ((1200, 3500), 0.75), ((3500, 8000), 0.4)):
        bandpass = signal.butter(2, band, "bandpass", fs=RATE, output="sos")
        response += signal.sosfilt(bandpass, noise, axis=0) * 1e-3 ** (time / seconds / lasts)
    response *= np.clip((time - 0.015) / 0.02, 0, 1)
    # Measured where most of the music's energy lies.
    hertz = fft.rfftfreq(len(time), 1 / RATE)
    middle = fft.rfft(response, axis=0)[(hertz > 250) & (hertz < 1200)]
    return (response / np.sqrt(np.mean(abs(middle) ** 2))).astype(np.float32)


def mix(stems: list[np.ndarray], score: Score) -> np.ndarray:
    dry = np.sum(stems, axis=0)
    wet = fit(signal.oaconvolve(dry, hall(score.hall), axes=0), score)
    sound = dry + wet * 10 ** (score.wet / 20)
    if not score.loops:
        fade = round(FADE_SECONDS * RATE)
        sound[-fade:] *= np.linspace(1, 0, fade)[:, None] ** 2
    return sound

"""Seamless loops. Every part repeats with the loop's own period, so none needs a cross-fade."""

import numpy as np

from kit.foley import CHIME, bubble, flames, notes, squelch
from kit.synth import (burst, clock, curve, drive, grains, mix, noise, random, reverb, save_loop,
                       struck, unit, whoosh, wobble)


def steady_tone(length: float, hertz: float) -> np.ndarray:
    """A sine, retuned to fit a whole number of cycles into the loop."""
    return np.sin(2 * np.pi * (round(hertz * length) / length * clock(length) + random.uniform()))


def breaker() -> np.ndarray:
    """One wave: it gathers, falls, runs up the beach and drains back through the shingle."""
    length = 7.0
    body = whoosh(length, {0: 220, 1.4: 420, 1.9: 900, 3.2: 1300, 7: 2200}, 2.0)
    body *= curve(length, {0: 0, 1.3: 0.45, 1.85: 1, 2.7: 0.8, 4.5: 0.4, 7: 0}) ** 1.7
    fall = noise(length, 45, 240) * curve(length, {0: 0, 1.5: 0.3, 1.85: 1, 3.4: 0.2, 5: 0})
    foam = 0.5 * noise(length, 2500, 7500) + grains(length, {0: 420}, 1800, 7500, 0.001)
    foam *= curve(length, {1.7: 0, 3.0: 1, 4.6: 0.6, 7: 0})
    churn = np.exp(0.16 * wobble(length, 9))
    return unit(mix(length, (0, 1, body * churn), (0, 0.9, fall * churn), (0, 0.3, foam),
                    (2.6, 0.07, squelch(3.5, 110, 400, 2200))))


def sea() -> np.ndarray:
    far_surf = noise(10, 60, 650) * np.exp(0.2 * wobble(10, 0.5))
    return mix(10, (0, 0.14, far_surf), (0.5, 1, breaker()), (5.6, 0.75, breaker()), looped=True)


def gust(length: float, hertz: float) -> np.ndarray:
    """A rush through branches, whose moan rises with its strength."""
    strength = np.sin(np.pi * clock(length) / length) ** 2 * np.exp(0.14 * wobble(length, 2.5))
    times = np.linspace(0, length, 60)
    pitch = hertz * (0.65 + 0.45 * np.interp(times, clock(length), strength))
    voices = [gain * whoosh(length, dict(zip(times, ratio * pitch)), octaves)
              for gain, ratio, octaves in ((1, 1, 1.2), (0.5, 1.1, 0.09), (0.2, 1.9, 0.06))]
    needles = 0.2 * noise(length, 1800, 5500) * strength
    return unit((np.sum(voices, axis=0) + needles) * strength)


def wind() -> np.ndarray:
    buffeting = noise(12, 45, 330) * np.exp(0.25 * wobble(12, 1.5))
    return mix(12, (0, 0.24, buffeting), (0, 1, gust(6.5, 560)), (4.2, 0.55, gust(4.5, 420)),
               (7, 0.8, gust(6.5, 680)), looped=True)


def drip(hertz: float) -> np.ndarray:
    return mix(0.15, (0, 0.3, burst(0.001, 2000, 8000)), (0.004, 1, bubble(hertz, 0.016)))


def temple_air() -> np.ndarray:
    drone = [(0, gain, steady_tone(10, hertz + beat) * np.exp(0.3 * wobble(10, 0.4)))
             for hertz, gain in zip(notes("D2 A2 D3 D#3 A3"), (0.1, 0.06, 0.045, 0.018, 0.014))
             for beat in (0, 0.3)]
    draught = noise(10, 50, 260) + 0.14 * noise(10, 420, 700) * np.exp(0.5 * wobble(10, 0.4))
    drips = [(start, gain, drip(hertz))
             for start, gain, hertz in ((0.9, 0.6, 1150), (2.7, 0.2, 1700), (4.3, 0.45, 920),
                                        (4.62, 0.16, 1380), (6.9, 0.55, 1260), (8.4, 0.2, 1950))]
    echoing = reverb(mix(10, *drips), 2.6, 1.1, looped=True)
    return mix(10, *drone, (0, 0.3, draught), (0, 1, echoing))


def cave_air() -> np.ndarray:
    """A hollow hum, crystals faintly ringing, and drips near and far."""
    hum = [(0, gain, steady_tone(12, hertz + beat) * np.exp(0.25 * wobble(12, 0.4)))
           for hertz, gain in zip(notes("A1 A2 E3 A3 E5 B5"),
                                  (0.08, 0.07, 0.035, 0.018, 0.003, 0.002))
           for beat in (0, 0.25)]
    hollow = noise(12, 40, 170) * np.exp(0.2 * wobble(12, 0.5))
    near = [(start, gain, drip(hertz))
            for start, gain, hertz in ((0.6, 0.7, 820), (3.1, 0.5, 1040), (3.36, 0.25, 1420),
                                       (5.9, 0.75, 690), (8.2, 0.45, 1210), (10.3, 0.6, 860))]
    far = [(start, random.uniform(0.05, 0.18), drip(random.uniform(1100, 2600)))
           for start in random.uniform(0, 12, 22)]
    drips = mix(12, *near, *far, looped=True)
    echoing = reverb(mix(12, (0, 1, drips), (0.31, 0.3, drips), looped=True), 3.6, 1.3, looped=True)
    return mix(12, *hum, (0, 0.3, hollow), (0, 1, echoing))


def fire() -> np.ndarray:
    hiss = noise(3, 2200, 7000) * np.exp(0.5 * wobble(3, 12))
    return drive(mix(3, (0, 0.8, flames(3, 11)), (0, 0.03, hiss),
                     (0.4, 0.36, grains(3, {0: 30}, 1500, 7500, 0.0009)),
                     (0.8, 0.5, grains(3, {0: 6}, 700, 3000, 0.003)), looped=True), 1.5)


def barrier_hum() -> np.ndarray:
    root = notes("D2")[0]
    hum = [(0, 1 / harmonic ** 0.9, steady_tone(3, root * harmonic + beat) * gain)
           for harmonic in range(1, 15) for beat, gain in ((0, 1), (harmonic / 3 + 0.3, 0.45))]
    glimmer = [(0, 0.09, steady_tone(3, hertz) * np.exp(0.6 * wobble(3, 3)))
               for hertz in notes("D5 A5 E6 G#6 A6 D7")]
    static = noise(3, 3000, 8000) * (1 + steady_tone(3, root)) * np.exp(0.4 * wobble(3, 4))
    return mix(3, *hum, *glimmer, (0, 0.06, static))


def rewind() -> np.ndarray:
    """A clock heard backwards: every tick and chime swells to a stop, over a tape's whirr."""
    ticks = [(0.125 * beat, 0.5 + 0.2 * (beat % 2), burst(0.02, 1400 + 900 * (beat % 2), 6000))
             for beat in range(16)]
    chimes = [(0.25 * beat, 0.6, struck(0.16, hertz, CHIME, damping=1.1))
              for beat, hertz in enumerate(notes("D5 F5 A5 D6 A5 C6 E6 A6"))]
    whirr = noise(2, 250, 1400) * (1 + 0.5 * steady_tone(2, 12))
    return mix(2, *ticks, *chimes, (0, 0.22, whirr), looped=True)[::-1]


if __name__ == "__main__":
    for loop in (sea, wind, temple_air, cave_air, fire, barrier_hum, rewind):
        save_loop(loop)

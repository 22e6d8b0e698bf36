"""Fireballs, blessings and the barrier. Whatever is tuned is in D."""

import numpy as np

from kit.foley import BELL, STEEL, arpeggio, boom, debris, flames, notes, scrape, sparkle
from kit.synth import (DARK, Curve, burst, clock, curve, decay, drive, grains, mix, phase, random,
                       reverb, save_all, struck, thump, unit, whoosh, wobble)
from kit.voice import Throat, cry

SINGER = Throat(size=0.92, jitter=0.004, rasp=0.02, breath=0.15, strain=0.3)
HIGH_NOTES = "D6 A6 D7 E7 F#7 A7"


def choir(names: str, vowels: dict[float, str], loudness: Curve) -> np.ndarray:
    """Three singers to a note, none quite in tune."""
    return unit(np.sum([cry(SINGER, {0: hertz * detune}, vowels, loudness)
                        for hertz in notes(names) for detune in (0.996, 1, 1.005)], axis=0))


def glass(names: str, bend: Curve) -> np.ndarray:
    """Rubbed glasses, each swelling on its own, all bent in pitch by the same ratio."""
    length = max(bend)
    tones = [np.sin(phase(hertz * curve(length, bend) * random.uniform(0.994, 1.006)))
             * np.exp(0.4 * wobble(length, 7)) / hertz ** 0.4
             for hertz in notes(names) for _ in range(3)]
    return unit(np.sum(tones, axis=0))


def fireball_charge() -> np.ndarray:
    swell = curve(0.7, {0: 0.1, 0.3: 0.35, 0.6: 1, 0.7: 0.8})
    flutter = 1 + 0.35 * np.sin(phase(curve(0.7, {0: 11, 0.7: 36})))
    draught = whoosh(0.7, {0: 220, 0.4: 600, 0.7: 1900}, 0.9) * flutter
    return drive(swell * mix(0.7, (0, 0.9, flames(0.7, 25)), (0, 0.7, draught),
                             (0, 0.3, glass("D2 A2 D3", {0: 0.8, 0.7: 1.9})),
                             (0, 0.6, grains(0.7, {0: 30, 0.7: 260}, 1200, 6500))), 1.8)


def fireball_throw() -> np.ndarray:
    rush = whoosh(0.8, {0: 700, 0.07: 1700, 0.3: 600, 0.8: 240}, 1.3) * decay(0.8, 0.19, 0.04)
    return drive(mix(0.8, (0, 1, rush), (0, 0.4, thump(0.06, 150, 58)),
                     (0, 0.9, flames(0.8, 32) * decay(0.8, 0.25, 0.02)),
                     (0.02, 0.25, debris(0.7, 130, 1400, 6500))), 2)


def fireball_burst() -> np.ndarray:
    gas = whoosh(1.2, {0: 2400, 0.15: 800, 1.2: 200}, 1.7) * decay(1.2, 0.18)
    explosion = mix(1.4, (0, 0.7, boom(0.13, 43)), (0, 0.8, burst(0.014, 800, 8000)), (0, 1.3, gas),
                    (0.03, 0.8, flames(1.3, 22) * decay(1.3, 0.35, 0.05)),
                    (0.08, 0.25, debris(1.25, 150, 1000, 6500)))
    return reverb(drive(explosion, 3), 1.1, 0.2, brightness=2500)


def heal() -> np.ndarray:
    breath = whoosh(0.9, {0: 900, 0.9: 5000}, 0.6) * curve(0.9, {0: 0, 0.25: 1, 0.9: 0})
    warmth = choir("D4 A4", {0: "oo", 0.6: "oh"}, {0: 0, 0.25: 1, 1.0: 0})
    return reverb(mix(1.5, *arpeggio("A4 D5 F#5 A5 D6", 0, 0.07, 0.4, 0.26), (0, 0.5, warmth),
                      (0, 0.08, breath), (0.2, 0.1, sparkle(0.5, 12, HIGH_NOTES))), 1.2, 0.5)


def balm() -> np.ndarray:
    swell = {0: 0.08, 0.7: 0.3, 1.45: 1, 2.0: 0.65, 2.8: 0}
    rise = whoosh(1.55, {0: 200, 0.9: 900, 1.55: 6000}, 0.8)
    rise *= curve(1.55, {0: 0, 1.45: 1, 1.55: 0}) ** 2
    return reverb(drive(mix(
        3.0,
        (0, 0.3, struck(0.7, notes("D3")[0], BELL)),
        (0, 1.0, choir("D3 A3 D4 F#4 A4 D5", {0: "oo", 0.8: "oh", 1.4: "ah"}, swell)),
        (0, 0.35, glass("D2 A2", {0: 1, 2.8: 1}) * curve(2.8, swell)),
        (0, 0.3, rise),
        (1.45, 0.45, boom(0.2, 36.7)),
        *arpeggio("D4 A4 D5 F#5 A5 D6", 1.45, 0.03, 0.16, 0.6),
        (1.1, 0.14, sparkle(1.3, 50, HIGH_NOTES)),
    ), 1.4), 1.8, 0.45)


def balm_asleep() -> np.ndarray:
    """Two slow heartbeats, under the Balm's chord, which stirs and sinks back."""
    stirring = glass("D4 F4 A4", {0: 0.97, 0.25: 1, 0.8: 0.9}) * curve(0.8, {0: 0, 0.2: 1, 0.8: 0})
    return mix(0.8, (0, 1, thump(0.04, 110, 55)), (0.2, 0.7, thump(0.05, 95, 49)),
               (0, 0.6, stirring), (0, 0.3, choir("D3", {0: "oo"}, {0: 0, 0.25: 1, 0.75: 0})))


def checkpoint() -> np.ndarray:
    return reverb(mix(1.8, *arpeggio("D5 A5", 0, 0.16, 0.7, 0.4),
                      (0, 0.3, struck(0.45, notes("D4")[0], BELL[:2]))), 1.5, 0.45)


def barrier_touch() -> np.ndarray:
    buzz = drive(glass("D2 D3 A3", {0: 1.5, 0.08: 1, 0.6: 0.94}), 7) * decay(0.6, 0.1)
    ripple = 1 + 0.6 * np.sin(2 * np.pi * 17 * clock(0.8))
    shiver = glass("D5 G#5 A5 E6", {0: 1.06, 0.1: 1, 0.8: 0.98}) * ripple * decay(0.8, 0.2)
    return reverb(mix(0.85, (0, 0.6, buzz), (0, 0.7, shiver), (0, 0.5, thump(0.04, 260, 73)),
                      (0, 0.5, debris(0.3, 450, 2200, 8500))), 0.8, 0.3)


def barrier_fall() -> np.ndarray:
    shards = [(1.4 * along ** 1.8, 0.25 * (1.1 - along),
               struck(random.uniform(0.03, 0.12), random.uniform(1200, 3400), STEEL[:5]))
              for along in random.uniform(size=80)]
    failing = drive(glass("D3 A3 D4 A4 E5", {0: 1, 0.3: 0.9, 1.0: 0.45, 2.0: 0.22}), 2)
    return reverb(drive(mix(2.5, (0, 0.8, boom(0.14, 44)), (0, 0.7, burst(0.1, 1800, 9000)),
                            (0, 0.55, failing * decay(2.0, 0.8)), *shards,
                            *arpeggio("A5 D5 A4 D4", 0.5, 0.2, 0.14, 0.4)), 1.5), 1.6, 0.4)


def vanish() -> np.ndarray:
    swell = {0: 0.25, 0.7: 1, 1.5: 0.6, 2.8: 0}
    dust = whoosh(2.8, {0: 250, 1.2: 1200, 2.8: 7000}, 0.8) * curve(2.8, swell)
    ghost = glass("D4 F4 A4 C#5 E5", {0: 1, 0.9: 1.03, 2.8: 2}) * curve(2.8, swell)
    return reverb(mix(3.0, (0, 0.5, boom(0.2, 38)), (0, 0.35, dust), (0, 0.6, ghost),
                      (0, 0.9, scrape({0: 0.6, 0.5: 1, 2.0: 0}, 40, 240, 14)),
                      (0.1, 0.2, debris(1.6, 120, 400, 3000)),
                      (1.0, 0.1, sparkle(1.5, 45, "D6 A6 D7 E7 F7 A7"))), 1.9, 0.6)


if __name__ == "__main__":
    save_all(fireball_charge, fireball_throw, fireball_burst, heal, balm, checkpoint,
             barrier_touch, barrier_fall, vanish)
    save_all(balm_asleep, grade=DARK)

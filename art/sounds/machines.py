"""The labyrinth's waterworks and forge."""

import numpy as np

from kit.foley import STEEL, STONE, WOOD, boom, bubble, debris, flames, knock, scrape, squelch
from kit.synth import (DARK, Layer, burst, curve, drive, grains, mix, noise, reverb, save_all,
                       save_loop, struck, wobble)


def pawl(times: np.ndarray, hertz: float, gain: float) -> list[Layer]:
    return [(start, gain, knock(0.008, hertz * (1 + 0.06 * (index % 3)), STEEL))
            for index, start in enumerate(times)]


def bubbles(length: float, count: int, low: float, high: float, fall: float) -> list[Layer]:
    """Spread by the golden ratio, so that they keep no beat and no tune."""
    shares = np.arange(count) * 0.618034
    return [(length * (share % 1), 0.2 + 0.3 * (7 * share % 1),
             bubble(low * (high / low) ** (13 * share % 1), fall)) for share in shares]


def wheel_turn() -> np.ndarray:
    """A dry axle, a pawl over its ratchet, and the stop."""
    axle = scrape({0: 0, 0.15: 1, 0.7: 0.7, 0.9: 0}, 380, 760, 55)
    return reverb(mix(1.4, (0, 0.4, axle), *pawl(np.linspace(0, 0.8, 9), 1150, 0.6),
                      (0.9, 0.9, knock(0.035, 240, STEEL)), (0.9, 0.6, boom(0.04, 75))), 0.9, 0.25)


def wheel_run() -> np.ndarray:
    """Let go, it gathers speed, and brings up hard."""
    return reverb(mix(1.4, *pawl(0.85 * np.linspace(0, 1, 24) ** 0.6, 1500, 0.4),
                      (0.88, 1, knock(0.03, 170, WOOD)), (0.88, 0.7, boom(0.05, 62))), 0.9, 0.25)


def hammer_hoist() -> np.ndarray:
    rods = scrape({0: 0, 0.3: 1, 1.0: 0.8, 1.3: 0}, 150, 700, 40)
    return reverb(mix(1.6, (0, 0.6, rods), *pawl(np.linspace(0, 1.2, 10), 520, 0.7)), 0.9, 0.25)


def hammer_fall() -> np.ndarray:
    blow = mix(1.8, (0, 1, boom(0.12, 44)), (0, 0.8, knock(0.04, 150, STONE)),
               (0, 0.5, burst(0.012, 900, 7000)), (0, 0.4, struck(0.3, 311, STEEL)),
               (0.03, 0.15, debris(0.7, 110, 1200, 6000)))
    return reverb(drive(blow, 1.7), 1.2, 0.3, brightness=3500)


def scald() -> np.ndarray:
    hiss = noise(1.1, 2500, 9000) * curve(1.1, {0: 0, 0.03: 1, 0.4: 0.5, 1.1: 0})
    return mix(1.2, (0, 0.6, hiss), (0, 0.7, squelch(0.5, 9, 90, 260)), (0, 0.6, boom(0.05, 70)),
               (0, 0.3, grains(0.9, {0: 300, 0.9: 10}, 1500, 7000)))


def water_pouring() -> np.ndarray:
    length = 4
    return reverb(mix(length, (0, 0.7, noise(length, 300, 3800) * np.exp(0.2 * wobble(length, 9))),
                      (0, 0.5, noise(length, 70, 300)), *bubbles(length, 260, 350, 1700, 0.012),
                      looped=True), 1.4, 0.35, looped=True)


def belt_running() -> np.ndarray:
    """Plates clack over the end roller, eight a second."""
    length = 2
    plates = [(index / 8, 0.5 + 0.2 * (index % 2), knock(0.016, 190 + 17 * (index % 3), STEEL))
              for index in range(16)]
    return reverb(mix(length, (0, 0.6, noise(length, 45, 220)), *plates,
                      (0, 0.15, grains(length, {0: 160}, 900, 3200)), looped=True),
                  0.7, 0.25, looped=True)


def melt_seething() -> np.ndarray:
    length = 5
    return reverb(mix(length, (0, 0.45, flames(length, 3)), (0, 0.4, noise(length, 35, 130)),
                      *bubbles(length, 26, 70, 240, 0.05), looped=True), 1.0, 0.3, looped=True)


if __name__ == "__main__":
    save_all(wheel_turn, wheel_run, hammer_hoist, hammer_fall, scald, grade=DARK)
    for loop in (water_pouring, belt_running, melt_seething):
        save_loop(loop, DARK)

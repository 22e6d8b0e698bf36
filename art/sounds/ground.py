"""Planks and shallow water underfoot, what falls on the ground, and arriving somewhere new."""

import numpy as np

from kit.foley import WOOD, boom, bubble, knock, squelch
from kit.synth import burst, curve, decay, grains, mix, random, reverb, save, save_all, whoosh


def step_wood() -> np.ndarray:
    """A heel, and then a toe."""
    hertz = random.uniform(150, 190)
    return mix(0.3, (0, 1, knock(0.022, hertz, WOOD)), (0, 0.6, boom(0.02, 80)),
               (random.uniform(0.06, 0.08), 0.4, knock(0.014, 1.3 * hertz, WOOD)))


def step_water() -> np.ndarray:
    slosh = whoosh(0.4, {0: 600, 0.1: 1700, 0.4: 900}) * decay(0.4, 0.11, 0.02)
    return mix(0.45, (0, 0.5, burst(0.015, 200, 1500)), (0, 1, slosh),
               (0.04, 0.45, squelch(0.3, 22, 500, 2400)))


def impact_water() -> np.ndarray:
    return mix(0.5, (0, 0.8, burst(0.012, 900, 7000)), (0.01, 0.7, bubble(420, 0.02)),
               (0.02, 0.4, burst(0.06, 1500, 8000, 0.02)), (0.1, 0.3, squelch(0.3, 14, 900, 3200)))


def droplet() -> np.ndarray:
    """A critter's acid lands, and fizzes."""
    fizz = grains(0.3, {0: 1500, 0.3: 200}, 2500, 8000, 0.001) * decay(0.3, 0.1, 0.01)
    return mix(0.3, (0, 1, squelch(0.04, 4, 700, 1800)), (0, 0.6, fizz))


def arrival() -> np.ndarray:
    """A soft footfall, and the air of another place."""
    air = whoosh(1, {0: 900, 1: 220}) * curve(1, {0: 0.2, 0.12: 1, 1: 0}) ** 2
    return reverb(mix(1.1, (0, 0.5, boom(0.04, 60)), (0, 1, air)), 0.8, 0.3, brightness=2000)


if __name__ == "__main__":
    save_all(impact_water, droplet, arrival)
    for step in step_wood, step_water:
        for take in 1, 2:
            save(f"{step.__name__}_{take}", step)

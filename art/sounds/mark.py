"""Mark's voice and feet."""

from functools import partial
from typing import Callable

import numpy as np

from kit.foley import STEEL, STONE, boom, debris, knock, scrape
from kit.synth import (DARK, burst, curve, decay, drive, grains, mix, random, reverb, save,
                       save_all, thump)
from kit.voice import Throat, cry, exhale

IN_PAIN = Throat(jitter=0.014, rasp=0.35, breath=0.45, strain=0.7)
SPENT = Throat(jitter=0.03, rasp=0.6, breath=0.7, strain=0.5)


def mark_hurt_1() -> np.ndarray:
    voice = cry(IN_PAIN, {0: 150, 0.04: 212, 0.12: 190, 0.27: 108},
                {0: "uh", 0.06: "ah", 0.27: "uh"},
                {0: 0.2, 0.02: 1, 0.12: 0.85, 0.2: 0.35, 0.28: 0})
    air = exhale(1, {0: "ah", 0.4: "uh"}, {0: 1, 0.05: 0.4, 0.22: 0.8, 0.4: 0})
    return drive(mix(0.42, (0, 1, voice), (0, 0.16, air)), 1.6)


def mark_hurt_2() -> np.ndarray:
    voice = cry(IN_PAIN, {0: 175, 0.05: 248, 0.17: 232, 0.28: 165, 0.36: 112},
                {0: "eh", 0.12: "ah", 0.36: "oh"}, {0: 0.2, 0.025: 1, 0.2: 0.8, 0.3: 0.3, 0.37: 0})
    air = exhale(1, {0: "eh", 0.48: "oh"}, {0: 1, 0.05: 0.4, 0.3: 0.8, 0.48: 0})
    return drive(mix(0.5, (0, 1, voice), (0, 0.15, air)), 1.6)


def mark_death() -> np.ndarray:
    scream = cry(IN_PAIN, {0: 180, 0.08: 285, 0.3: 268, 0.6: 190, 0.85: 115},
                 {0: "eh", 0.1: "ah", 0.55: "ah", 0.85: "uh"},
                 {0: 0.2, 0.04: 1, 0.45: 0.8, 0.7: 0.35, 0.86: 0})
    rattle = cry(SPENT, {0: 120, 0.25: 72, 0.5: 48}, {0: "uh", 0.5: "oh"}, {0: 0, 0.1: 1, 0.5: 0})
    sigh = exhale(1, {0: "uh", 0.9: "oo"}, {0: 0, 0.25: 1, 0.9: 0})
    return reverb(mix(1.8, (0, 1, drive(scream, 1.6)), (0.68, 0.4, rattle), (0.75, 0.1, sigh),
                      (0.95, 0.55, boom(0.05, 62)), (1.12, 0.35, boom(0.035, 75)),
                      (1.18, 0.2, knock(0.025, 700, STEEL))), 0.7, 0.15)


def mark_struck() -> np.ndarray:
    """His whole body meets rock or horn, the breath leaves him, and the gun clatters after."""
    winded = exhale(1, {0: "uh", 0.3: "oo"}, {0: 0.5, 0.03: 1, 0.3: 0})
    return drive(mix(0.5, (0, 1, boom(0.055, 52)), (0, 0.7, knock(0.018, 170, STONE)),
                     (0.005, 0.5, debris(0.12, 900, 700, 3500)), (0.03, 0.35, winded),
                     (0.17, 0.25, knock(0.02, 720, STEEL)),
                     (0.27, 0.12, knock(0.016, 910, STEEL))), 1.8)


def jump() -> np.ndarray:
    effort = cry(SPENT, {0: 128, 0.04: 148, 0.13: 112}, {0: "uh"}, {0: 0, 0.03: 1, 0.13: 0})
    return mix(0.32, (0, 0.4, boom(0.016, 85)), (0, 0.4, burst(0.025, 500, 3500)),
               (0.02, 0.8, effort), (0, 0.4, exhale(1, {0: "uh"}, {0: 0, 0.03: 1, 0.22: 0})),
               (0.02, 0.2, scrape({0: 0, 0.07: 1, 0.28: 0}, 700, 5000, 70)))


def land() -> np.ndarray:
    return mix(0.4, (0, 1, boom(0.036, 66)), (0.035, 0.6, boom(0.024, 88)),
               (0.005, 0.35, debris(0.22, 600, 700, 4500)), (0.07, 0.12, knock(0.014, 1500, STEEL)),
               (0.01, 0.2, scrape({0: 1, 0.1: 0.5, 0.3: 0}, 500, 3800, 70)))


def grass_contact() -> np.ndarray:
    stems = grains(0.2, {0: 1300, 0.2: 150}, 1400, 7500, 0.001) * decay(0.2, 0.06, 0.012)
    return mix(0.2, (0, 0.14, thump(0.018, random.uniform(115, 145), 68)),
               (0, 0.5, burst(0.024, 110, 700, 0.004)), (0, 0.7, stems),
               (0, 0.16, burst(0.045, 1800, 6500, 0.02)))


def stone_contact() -> np.ndarray:
    return mix(0.2, (0, 0.16, thump(0.012, random.uniform(190, 230), 100)),
               (0, 0.6, burst(0.014, 110, 600)),
               (0, 0.8, knock(0.009, random.uniform(430, 560), STONE)),
               (0, 0.4, burst(0.012, 900, 3800)), (0.004, 0.16, debris(0.12, 500, 2200, 7500)))


def sand_contact() -> np.ndarray:
    crunch = grains(0.22, {0: 3500, 0.22: 900}, 600, 4500, 0.0008)
    crunch *= curve(0.22, {0: 0.3, 0.03: 1, 0.09: 0.5, 0.22: 0}) ** 1.5
    return mix(0.22, (0, 0.5, burst(0.028, 70, 380, 0.005)), (0, 0.6, crunch),
               (0, 0.1, thump(0.018, random.uniform(100, 125), 62)))


def step(contact: Callable[[], np.ndarray], room: float) -> np.ndarray:
    """The heel, then the ball of the foot."""
    footfall = mix(0.34 + room / 2, (0, 1, contact()),
                   (random.uniform(0.06, 0.095), random.uniform(0.4, 0.6), contact()))
    return reverb(drive(footfall, 1.4), 0.7, room)


if __name__ == "__main__":
    save_all(mark_hurt_1, mark_hurt_2, mark_death, jump, land)
    save_all(mark_struck, grade=DARK)
    for take in (1, 2, 3):
        save(f"step_grass_{take}", partial(step, grass_contact, 0))
        save(f"step_stone_{take}", partial(step, stone_contact, 0.25))
        save(f"step_sand_{take}", partial(step, sand_contact, 0))

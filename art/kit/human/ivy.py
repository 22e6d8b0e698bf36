"""Ivy, dressed for a dig: sleeves rolled, a long skirt, and her spool at her belt."""

import numpy as np
from mathutils import Vector

from kit import mesh, paint, rig
from kit.human import body, face
from kit.human.skeleton import ELBOW, SHOULDER, WRIST
from kit.mesh import Object
from kit.sculpt import Clay

SKIN = (0.6, 0.37, 0.25)
LINEN = (0.62, 0.56, 0.44)
GREEN = (0.04, 0.125, 0.085)
LEATHER = (0.13, 0.06, 0.028)
SOLE = (0.03, 0.02, 0.015)
HAIR = (0.15, 0.045, 0.018)
KERCHIEF = (0.36, 0.045, 0.03)  # the scarf that Mark wears afterwards
GOLD = (0.9, 0.55, 0.12)
FACE = face.Face(SKIN, (0.5, 0.15, 0.115), (0.06, 0.13, 0.06), (0.09, 0.03, 0.014), jaw=0, age=0,
                 eye=0.0108, brow=0.0034, smile=0.0032, stubble=0, triangles=1150)


def _blouse() -> Clay:
    clay = Clay(mirrored=True)
    clay.use(LINEN, "chest", blend=0.035)
    clay.ball((0.025, 0.004, 1.32), (0.108, 0.088, 0.15))
    clay.limb((0.015, 0.025, 1.46), SHOULDER + Vector((-0.025, 0, -0.008)), 0.038, 0.034)
    clay.ball((0.052, -0.058, 1.305), (0.054, 0.052, 0.056))
    clay.use(bone="spine")
    clay.ball((0.012, 0, 1.16), (0.098, 0.08, 0.11))
    clay.use(blend=0.006)
    for x, y in ((0.035, -0.068), (0.075, -0.046), (0.04, 0.066), (0.085, 0.035)):
        clay.muscle((x, y, 1.09), (x * 1.25, y * 1.12, 1.27), 0.016)  # gathered into the belt
    body.sleeve(clay, LINEN, 0.045, 0.06)
    clay.use(bone="forearm.L", blend=0.003)
    clay.ball(ELBOW.lerp(WRIST, 0.15), (0.047, 0.047, 0.022), (-16, -24, 0))
    return clay


def _hair() -> list[Object]:
    """Swept back from a parting, tied at the nape, and loose below that."""
    random = np.random.default_rng(2)
    nape = np.array((0, 0.098, -0.04))
    locks = [face.scalp(np.multiply(HAIR, 0.6), lambda angle: float(np.interp(
        angle, (0, 30, 65, 90, 180), (52, 62, 92, 112, 140))))]
    for side in (1, -1):
        for root, temple, ear in (((-0.12, -0.8, 0.64), (0.66, -0.7, 0.25), (1, 0.05, -0.3)),
                                  ((-0.12, -0.62, 0.8), (0.72, -0.52, 0.46), (1, 0.25, -0.08)),
                                  ((-0.1, -0.35, 1), (0.66, -0.25, 0.7), (0.9, 0.5, 0.08)),
                                  ((-0.08, -0.05, 1), (0.52, 0.1, 0.85), (0.66, 0.75, 0.18)),
                                  ((-0.04, 0.2, 1), (0.3, 0.48, 0.82), (0.38, 0.92, 0.16)),
                                  ((0, 0.35, 1), (0.08, 0.7, 0.7), (0.12, 1, 0.1))):
            flip = np.array((side, 1, 1))
            start = np.array((-0.16, root[1], root[2]))
            path = [face.on_scalp(start, -0.002), face.on_scalp(flip * temple, 0.006),
                    face.on_scalp(flip * ear, 0.007), nape]
            lock = face.lock(path, (0.009, 0.018, 0.019, 0.013),
                             np.multiply(HAIR, random.uniform(0.8, 1.25)), 8)
            swept = mesh.positions(lock).reshape(-1, 5, 3)
            middles = swept.mean(axis=1, keepdims=True)
            # A smooth curve cuts corners, and so would sink into the skull.
            risen = face.on_scalp(middles - (0, 0.006, 0.024), 0.004)
            mesh.set_positions(lock, (swept + (risen - middles)).reshape(-1, 3))
            rig.pin(lock, "head")
            locks.append(face.set_on_neck(lock))
        wisp = face.lock([(side * 0.058, -0.052, 0.045), (side * 0.072, -0.04, -0.01),
                          (side * 0.064, -0.04, -0.06), (side * 0.068, -0.034, -0.105)],
                         (0.007, 0.008, 0.005, 0.001), HAIR)
        rig.pin(wisp, "head")
        locks.append(face.set_on_neck(wisp))
    for across in np.linspace(-1, 1, 6):
        out = 0.016 * (1 - across ** 2) + random.uniform(0, 0.012)
        fall = face.lock([nape + (0, -0.01, 0.012), (0.03 * across, 0.125 + out, -0.13),
                          (0.058 * across + 0.01, 0.118 + out, -0.27),
                          (0.04 * across - 0.012, 0.115, -0.43 - random.uniform(0, 0.06))],
                         (0.017, 0.023, 0.022, 0.002), np.multiply(HAIR, random.uniform(0.75, 1.2)))
        loose = np.clip((-0.04 - mesh.positions(fall)[:, 2]) / 0.12, 0, 1)
        rig.skin(fall, {"head": 1 - loose, "tress": loose})
        locks.append(face.set_on_neck(fall))
    return locks


def _trimmings(clay: Clay, blouse: Object) -> list[Object]:
    belt = body.band([(1.055, 0.124, 0.098, 0), (1.09, 0.117, 0.092, 0), (1.125, 0.118, 0.092, 0),
                      (1.127, 0.1, 0.075, 0)])
    kerchief = body.band([(1.462, 0.062, 0.072, 0.01), (1.49, 0.059, 0.063, 0.016),
                          (1.513, 0.04, 0.042, 0.02)], 12)
    ends = [mesh.tube(body.draped(blouse, [(0, 1.478), (x * 0.5, 1.43), (x, z)], -1, 0.012),
                      (0.011, 0.017, 0.002), 5) for x, z in ((0.034, 1.375), (-0.024, 1.36))]
    buttons = [mesh.ellipsoid((0.006, 0.004, 0.006), point, 1)
               for point in body.draped(blouse, [(0, 1.33), (0, 1.26), (0, 1.19)], -1, 0.001)]
    spool = mesh.lathe([(0, 0), (0.032, 0), (0.032, 0.008), (0.023, 0.01), (0.023, 0.06),
                        (0.032, 0.062), (0.032, 0.07), (0, 0.07)], 8)
    wound = abs(mesh.positions(spool)[:, 2] - 0.035) < 0.026
    return [body.worn(belt, LEATHER, clay), body.pinned(kerchief, KERCHIEF, "chest"),
            body.pinned(mesh.block((0.04, 0.01, 0.045), (0, -0.094, 1.09)), GOLD, "spine"),
            *(body.pinned(end, KERCHIEF, "chest") for end in ends),
            *(body.worn(button, LEATHER, clay) for button in buttons),
            body.pinned(mesh.place(spool, (-0.125, -0.115, 0.97), (-14, 10, 0)),
                        paint.mix(LEATHER, GOLD, wound), "hips")]


def build() -> Object:
    clay = _blouse()
    blouse = body.sculpted(clay, 0.007, 950)
    skirt = body.skirt(GREEN, [(1.07, 0.116, 0.09, 0), (0.97, 0.168, 0.122, 0.008),
                               (0.84, 0.196, 0.146, 0.012), (0.68, 0.218, 0.17, 0.008),
                               (0.52, 0.24, 0.196, 0.004), (0.38, 0.26, 0.218, 0.008),
                               (0.24, 0.28, 0.24, 0.014)])
    left = [body.lower_leg(LEATHER, SOLE, 0.95, 0.75), body.forearm(SKIN, 0.034),
            *body.hand(SKIN, SKIN, 0.92)]
    return body.assemble("ivy", [blouse, skirt, *_trimmings(clay, blouse),
                                 *(part for one in left for part in body.pair(one))],
                         [*face.head(FACE), *_hair()])

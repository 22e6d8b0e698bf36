"""Ah Beng, the ferryman: barefoot, in what six hundred years have left of his clothes."""

from typing import Any

import numpy as np
from mathutils import Vector

from kit import mesh, rig
from kit.human import body, face
from kit.human.skeleton import HIP, KNEE, SHOULDER
from kit.mesh import Object
from kit.sculpt import Clay

SKIN = (0.43, 0.27, 0.17)
INDIGO = (0.085, 0.115, 0.16)
HEMP = (0.26, 0.21, 0.14)
ROPE = (0.38, 0.28, 0.14)
HAIR = (0.62, 0.61, 0.57)
FACE = face.Face(SKIN, (0.33, 0.16, 0.11), (0.04, 0.024, 0.015), HAIR, jaw=0.35, age=1, eye=0.0066,
                 brow=0.006, smile=-0.002, stubble=0.2, triangles=1000)


def _tunic() -> Clay:
    clay = Clay(mirrored=True)
    clay.use(INDIGO, "chest", blend=0.035)
    clay.ball((0.03, 0.012, 1.31), (0.108, 0.095, 0.16))
    clay.ball((0, 0.06, 1.39), (0.1, 0.07, 0.095))  # bowed by the years
    clay.limb((0.02, 0.028, 1.455), SHOULDER + Vector((-0.008, 0, -0.008)), 0.042, 0.04)
    clay.use(bone="spine")
    clay.ball((0.02, 0, 1.13), (0.108, 0.092, 0.13))
    body.sleeve(clay, INDIGO, 0.049, 0.2)
    return clay


def _breeches() -> Object:
    clay = Clay()
    clay.use(HEMP, "thigh.L", blend=0.01)
    clay.limb(HIP + Vector((-0.012, 0, -0.08)), KNEE, 0.062, 0.055)
    clay.use(bone="shin.L")
    clay.ball(KNEE + Vector((0, 0.006, -0.05)), (0.058, 0.06, 0.04))
    return body.sculpted(clay, 0.012, 130)


def _hair() -> list[Object]:
    """A topknot, a long thin beard, and brows and a moustache that have never been cut."""
    random = np.random.default_rng(6)
    knot = np.array((0, 0.055, 0.108))
    strands: list[tuple[str, Any, tuple[float, ...]]] = [
        ("head", knot + ((0, -0.01, -0.02), (0, 0.004, 0.015), (0, 0.012, 0.05)),
         (0.014, 0.013, 0.027, 0.024, 0.002))]
    for side in (1, -1):
        flip = np.array((side, 1, 1))
        strands += [(bone, np.array(path) * flip, girth) for bone, path, girth in (
            ("head", ((0.003, -0.09, -0.048), (0.026, -0.085, -0.058), (0.034, -0.078, -0.1),
                      (0.032, -0.08, -0.155)), (0.004, 0.0065, 0.005, 0.001)),
            ("head", ((0.02, -0.083, 0.022), (0.05, -0.073, 0.022), (0.066, -0.062, -0.012)),
             (0.003, 0.005, 0.001)),
            ("jaw", ((0.006, -0.07, -0.085), (0.009, -0.088, -0.15), (0.002, -0.105, -0.28)),
             (0.011, 0.016, 0.011, 0.001)),
            ("jaw", ((0.022, -0.052, -0.085), (0.022, -0.072, -0.14), (0.012, -0.095, -0.23)),
             (0.011, 0.015, 0.009, 0.001)),
            ("head", ((0.064, 0.03, 0.03), (0.076, 0.04, -0.04), (0.07, 0.045, -0.14)),
             (0.008, 0.013, 0.001)),
            ("head", ((0.04, 0.075, 0.02), (0.048, 0.088, -0.05), (0.04, 0.09, -0.15)),
             (0.01, 0.018, 0.001)))]
    locks = []
    for bone, path, girth in strands:
        locks.append(face.lock(path, girth, np.multiply(HAIR, random.uniform(0.75, 1)), 6))
        rig.pin(face.set_on_neck(locks[-1]), bone)
    return [*locks, face.scalp(np.multiply(HAIR, 0.75), lambda angle: float(np.interp(
        angle, (0, 45, 75, 100, 180), (12, 22, 88, 108, 135))))]


def _trimmings(clay: Clay, tunic: Object) -> list[Object]:
    rope = body.band([(1.035, 0.13, 0.098, 0), (1.05, 0.146, 0.113, 0), (1.068, 0.13, 0.098, 0)])
    ends = [mesh.tube([(0.04, -0.112, 1.05), (x, -0.138, 0.96), (x + 0.01, -0.15, z)], 0.009, 5)
            for x, z in ((0.03, 0.82), (0.065, 0.87))]
    edges = [body.ribbon(body.draped(tunic, path, -1, lift), (0.017, 0, 0)) for path, lift in (
        ([(0.055, 1.48), (0.035, 1.42), (0, 1.35), (-0.045, 1.26), (-0.07, 1.16), (-0.075, 1.07)],
         0.016), ([(-0.055, 1.48), (-0.035, 1.42), (0, 1.35)], 0.012))]
    patch = body.ribbon(body.draped(tunic, [(0.06, 1.26), (0.065, 1.22), (0.068, 1.18)], -1, 0.013),
                        (0.026, 0.01, 0))
    return [*(body.pinned(part, ROPE, "hips") for part in (rope, *ends)),
            *(body.two_sided(body.worn(part, HEMP, clay)) for part in (*edges, patch))]


def build() -> Object:
    clay = _tunic()
    tunic = body.sculpted(clay, 0.008, 800)
    rags = body.skirt(INDIGO, [(1.05, 0.13, 0.098, 0), (0.95, 0.172, 0.125, 0.006),
                               (0.8, 0.195, 0.142, 0.006), (0.6, 0.21, 0.155, 0)], tatter=0.15)
    left = [_breeches(), body.lower_leg(SKIN, SKIN, 0.8, 0.9), body.forearm(SKIN, 0.03),
            *body.hand(SKIN, SKIN, 0.95)]
    return body.assemble("ah_beng", [tunic, rags, *_trimmings(clay, tunic),
                                     *(part for one in left for part in body.pair(one))],
                         [*face.head(FACE), *_hair()])

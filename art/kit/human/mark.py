"""Mark, in the hat, scarf and long coat of the cutscenes, with his shotgun."""

import numpy as np
from mathutils import Vector

from kit import mesh, paint, rig
from kit.gun.hands import COAT, FLEECE, SKIN
from kit.human import body, face
from kit.human.skeleton import ANKLE, ELBOW, GRIP, HIP, KNEE, MUZZLE, SHOULDER, WRIST
from kit.mesh import Object
from kit.sculpt import Clay

LEATHER = (0.11, 0.055, 0.026)
FELT = (0.13, 0.08, 0.042)
DARK = (0.025, 0.018, 0.014)
TROUSERS = (0.055, 0.048, 0.04)
SCARF = (0.36, 0.045, 0.03)
HAIR = (0.05, 0.03, 0.018)
WALNUT = (0.17, 0.065, 0.025)
STEEL = (0.12, 0.13, 0.145)
FACE = face.Face(SKIN, (0.42, 0.19, 0.13), (0.07, 0.1, 0.11), HAIR, jaw=1, age=0, eye=0.008,
                 brow=0.0055, smile=-0.001, stubble=0.5, triangles=700)


def _coat() -> Clay:
    clay = Clay(mirrored=True)
    clay.use(COAT, "chest", blend=0.04)
    clay.ball((0.045, -0.004, 1.31), (0.125, 0.122, 0.17))
    clay.limb((0.03, 0.025, 1.46), SHOULDER + Vector((0.018, 0, 0.012)), 0.055, 0.056)
    clay.use(bone="spine")
    clay.ball((0.03, 0, 1.12), (0.118, 0.108, 0.15))
    clay.use(bone="hips")
    clay.ball((0.03, 0, 1.0), (0.115, 0.1, 0.07))
    body.sleeve(clay, COAT, 0.06, 0.76)
    return clay


def _trousers() -> Object:
    clay = Clay()
    clay.use(TROUSERS, "hips", blend=0.02)
    clay.ball((0.04, 0, 0.94), (0.09, 0.09, 0.09))
    clay.use(bone="thigh.L")
    clay.limb(HIP + Vector((-0.008, 0, -0.05)), KNEE, 0.078, 0.06)
    clay.use(bone="shin.L", blend=0.008)
    clay.limb(KNEE, KNEE.lerp(ANKLE, 0.25), 0.059, 0.06)
    return body.sculpted(clay, 0.012, 190)


def _hat() -> Object:
    hat = mesh.lathe([(0.07, 0), (0.165, -0.002), (0.166, 0.005), (0.125, 0.008), (0.088, 0.011),
                      (0.086, 0.034), (0.083, 0.036), (0.073, 0.092), (0.055, 0.106), (0, 0.084)],
                     sides=18)
    x, y, z = mesh.positions(hat).T
    ribbon = (z > 0.01) & (z < 0.035)
    pinch = 1 - 2.6 * np.maximum(z - 0.03, 0) * np.clip(0.5 - y * 12, 0, 1.4)
    mesh.set_positions(hat, np.column_stack(
        [x * 0.94 * pinch, y * 1.14, z + 6 * abs(x) ** 3 - 3.5 * abs(y) ** 3]))
    body.pinned(hat, paint.mix(FELT, DARK, ribbon), "head")
    return face.set_on_neck(mesh.place(hat, (0, 0.004, 0.046), (-4, 3, 0)))


def _scarf() -> list[Object]:
    turn = body.band([(1.47, 0.058, 0.075, 0), (1.495, 0.072, 0.088, 0),
                      (1.525, 0.068, 0.078, 0.004), (1.55, 0.052, 0.056, 0.012)], 12)
    end = body.ribbon([(0.03, 0.09, 1.53), (0.05, 0.135, 1.46), (0.07, 0.15, 1.35),
                       (0.075, 0.155, 1.22), (0.09, 0.15, 1.1)], (0.036, -0.008, 0))
    loose = np.tile((0, 0.6, 1, 1, 1), 2)
    rig.skin(end, {"chest": 1 - loose, "tress": loose})
    return [body.pinned(turn, SCARF, "chest"), body.two_sided(paint.coat(end, SCARF))]


def _trimmings(clay: Clay, coat: Object) -> list[Object]:
    collar = body.band([(1.45, 0.1, 0.09, 0.03), (1.5, 0.092, 0.078, 0.036),
                        (1.56, 0.108, 0.07, 0.052), (1.555, 0.08, 0.055, 0.04)], 12)
    lapel = body.ribbon(body.draped(coat, [(0.075, 1.47), (0.075, 1.41), (0.052, 1.33),
                                           (0.022, 1.24)], -1, 0.022), (0.028, 0.006, 0))
    belt = body.band([(1.02, 0.166, 0.122, 0), (1.07, 0.163, 0.122, 0)])
    cuff = mesh.tube([ELBOW.lerp(WRIST, share) for share in (0.74, 0.76, 0.96, 0.98)],
                     (0.04, 0.051, 0.049, 0.025), 8, caps=False)
    sling = [(-0.12, 1.46), (-0.08, 1.39), (-0.02, 1.3), (0.05, 1.19), (0.115, 1.08)]
    strap = [*body.draped(coat, sling, -1, 0.028)[::-1], Vector((-0.125, 0.015, 1.505)),
             *body.draped(coat, sling, 1, 0.012)]
    satchel = mesh.block((0.075, 0.23, 0.18), (0.225, 0.03, 0.93), bevel=0.022)
    return [body.two_sided(body.pinned(collar, FLEECE, "chest")), body.worn(belt, LEATHER, clay),
            body.pinned(mesh.block((0.055, 0.012, 0.055), (0, -0.124, 1.045)), FLEECE, "hips"),
            *body.pair(body.two_sided(body.pinned(lapel, FLEECE, "chest"))),
            *body.pair(body.pinned(cuff, FLEECE, "forearm.L")),
            body.two_sided(body.worn(body.ribbon(strap, (0.022, 0, 0.006)), LEATHER, clay)),
            body.pinned(mesh.smooth(satchel), LEATHER, "hips")]


def _shotgun() -> list[Object]:
    sections = ((0.27, 0.02, -0.08, 0.045), (0.1, 0.018, -0.02, 0.04), (0.04, 0.016, -0.035, 0.03),
                (-0.03, 0.018, 0, 0.06))
    stock = mesh.loft([[(-half, y, low), (half, y, low), (half, y, high), (-half, y, high)]
                       for y, half, low, high in sections])
    muzzle = MUZZLE - GRIP
    parts = [(stock, WALNUT), (mesh.block((0.04, 0.2, 0.068), (0, -0.11, 0.036), 0.008), STEEL),
             (mesh.tube([(0, -0.2, muzzle.z), muzzle], 0.016, 6), STEEL),
             (mesh.tube([(0, -0.2, 0.022), (0, -0.62, 0.022)], 0.014, 6), STEEL),
             (mesh.tube([(0, -0.23, 0.016), (0, -0.42, 0.016)], 0.027, 6), WALNUT)]
    return [body.pinned(mesh.place(part, GRIP), colour, "gun") for part, colour in parts]


def build() -> Object:
    clay = _coat()
    coat = body.sculpted(clay, 0.008, 1000)
    tails = body.skirt(COAT, [(1.04, 0.155, 0.115, 0), (0.93, 0.195, 0.14, 0.008),
                              (0.8, 0.218, 0.158, 0.014), (0.64, 0.238, 0.178, 0.02),
                              (0.46, 0.26, 0.2, 0.03)], gap=0.6)
    left = [_trousers(), body.lower_leg(LEATHER, DARK, 1.2, 0.66), *body.hand(LEATHER, SKIN, 1.12)]
    hair = face.scalp(HAIR, lambda angle: float(np.interp(angle, (0, 60, 75, 100, 180),
                                                          (62, 75, 112, 100, 138))))
    return body.assemble("mark", [coat, tails, *_trimmings(clay, coat), *_scarf(), *_shotgun(),
                                  *(part for one in left for part in body.pair(one)), _hat()],
                         [*face.head(FACE), hair])

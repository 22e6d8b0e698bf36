"""The prowler's mesh: a gaunt, frost-grey wolf with a dark mask and a ragged mane."""

import math

import numpy as np
from mathutils import Vector
from mathutils.bvhtree import BVHTree

from kit import mesh, paint, rig
from kit.mesh import Object, Point
from kit.prowler.skeleton import EAR, EYE, FORE, HIND, NAPE, SKULL, TAIL
from kit.sculpt import Clay

FROST = (0.56, 0.56, 0.55)
COAT = (0.17, 0.175, 0.19)
SLATE = (0.055, 0.06, 0.072)
SOOT = (0.025, 0.027, 0.035)
GUM = (0.3, 0.03, 0.035)
IVORY = (0.95, 0.9, 0.76)


def build() -> Object:
    """The whole figure as one painted, weighted mesh."""
    clay = _trunk()
    _limbs(clay)
    body = _cast(clay, cell=0.012, triangles=900, floor=0)
    mane = _mane(body, clay)
    fur = mesh.join([body, _head(), _jaw(), _ear(1), _ear(-1)])
    streaks = 1 + 0.8 * paint.mottle(paint.corners(fur)[0], np.array([0.07, 0.2, 0.1]))
    paint.coat(fur, paint.colours(fur) * streaks[:, None])
    paint.bake_occlusion(fur, reach=0.14, strength=0.45)
    return mesh.join([fur, *mane, *_whiskers(), *_teeth(), _nose(), _eye(1), _eye(-1)], "prowler")


def _fur() -> paint.Material:
    return paint.material("fur")


def _cast(clay: Clay, cell: float, triangles: int, floor: float = -1) -> Object:
    part = clay.to_object("part", cell, triangles, floor)
    points = mesh.positions(part)
    rig.skin(part, clay.owners_at(points, 0.025))
    return paint.coat(part, clay.colours_at(points), _fur())


def _trunk() -> Clay:
    clay = Clay(mirrored=True)
    clay.use(COAT, "chest", blend=0.06)
    clay.ball((0, -0.2, 0.76), (0.185, 0.31, 0.25), (12, 0, 0))
    clay.ball((0, -0.3, 0.92), (0.16, 0.22, 0.15))
    clay.use(SLATE)
    clay.limb((0, -0.15, 0.93), (0, 0.1, 0.89), 0.1, 0.085)
    clay.use(bone="hips")
    clay.limb((0, 0.12, 0.89), (0, 0.44, 0.85), 0.085, 0.09)
    clay.use(COAT)
    clay.limb((0, 0.12, 0.8), (0, 0.42, 0.8), 0.125, 0.115)
    clay.use(FROST, "neck")
    clay.limb(NAPE - Vector((0, 0.04, 0.06)), SKULL + Vector((0, 0.05, -0.015)), 0.2, 0.135)
    clay.use(SLATE, "tail", blend=0.03)
    clay.limb(TAIL[0], TAIL[1], 0.045, 0.075)
    clay.use(COAT, "brush")
    clay.limb(TAIL[1].lerp(TAIL[2], 0.25), TAIL[2], 0.08, 0.025)
    return clay


def _limbs(clay: Clay) -> None:
    clay.use(COAT, "arm.L", blend=0.03)
    clay.limb(FORE.root, FORE.joint, 0.1, 0.062)
    clay.use(bone="forearm.L", blend=0.02)
    clay.limb(FORE.joint, FORE.ankle, 0.055, 0.029)
    clay.use(bone="thigh.L", blend=0.03)
    clay.muscle(HIND.root + Vector((-0.03, 0.03, 0.13)), HIND.joint - Vector((0, 0, 0.08)),
                0.082, 0.15)
    clay.use(bone="shin.L", blend=0.02)
    clay.limb(HIND.joint + Vector((0, 0.04, 0)), HIND.ankle, 0.064, 0.029)
    for leg in (FORE, HIND):
        clay.use(SLATE, leg.bones[2] + ".L")
        clay.limb(leg.ankle, leg.toe + Vector((0, 0.04, 0.04)), 0.032, 0.028)
        clay.ball(leg.toe + Vector((0, 0, 0.025)), (0.052, 0.078, 0.042))


def _on_skull(x: float, y: float, z: float) -> Vector:
    return SKULL + Vector((x, y, z))


def _head() -> Object:
    clay = Clay(mirrored=True)
    clay.use(COAT, "head", blend=0.03)
    clay.ball(_on_skull(0, -0.07, 0.015), (0.115, 0.135, 0.1))
    clay.use(FROST)
    clay.ball(_on_skull(0.07, -0.07, -0.04), (0.07, 0.1, 0.065))
    clay.use(SLATE)
    clay.limb(_on_skull(0, -0.17, 0.005), _on_skull(0, -0.36, -0.025), 0.05, 0.03)
    clay.use(COAT, blend=0.015)
    clay.limb(_on_skull(0.035, -0.16, -0.035), _on_skull(0.018, -0.345, -0.042), 0.04, 0.026)
    clay.use(SOOT, blend=0.008)
    clay.ball(EYE + Vector((0.012, -0.012, -0.004)), (0.045, 0.036, 0.03), carve=True)
    clay.use(SLATE, blend=0.012)
    clay.limb(_on_skull(0.028, -0.2, 0.05), _on_skull(0.088, -0.145, 0.082), 0.018, 0.02)
    head = _cast(clay, cell=0.006, triangles=380)
    points, normals = paint.corners(head)
    from_eye = np.linalg.norm(np.column_stack([abs(points[:, 0]), points[:, 1:]]) - EYE, axis=1)
    masked = paint.mix(paint.colours(head), SOOT, (0.078 - from_eye) / 0.025)
    in_mouth = (points[:, 1] < SKULL.y - 0.12) & (points[:, 2] < SKULL.z - 0.04)
    return paint.coat(head, paint.mix(masked, GUM, (-normals[:, 2] - 0.75) * 8 * in_mouth))


def _nose() -> Object:
    nose = mesh.ellipsoid((0.033, 0.03, 0.026), _on_skull(0, -0.378, -0.016), detail=1)
    rig.pin(nose, "head")
    return paint.coat(nose, SOOT, _fur())


def _jaw() -> Object:
    section = ((-1, 0), (-0.6, -1), (0.6, -1), (1, 0), (0, -0.15))
    stations = ((-0.04, -0.075, 0.085, 0.07), (-0.19, -0.08, 0.058, 0.05),
                (-0.35, -0.078, 0.032, 0.03), (-0.368, -0.076, 0.018, 0.012))
    jaw = mesh.smooth(mesh.loft([[_on_skull(x * half, y, top + z * depth) for x, z in section]
                                 for y, top, half, depth in stations]))
    rig.pin(jaw, "jaw")
    return paint.coat(jaw, np.tile((SOOT, FROST, FROST, SOOT, GUM), (len(stations), 1)), _fur())


def _spike(root: Vector, tip: Vector, across: Point, out: Point) -> Object:
    """A three-sided point. Its base spans `across` either way, and has a ridge towards `out`."""
    side, ridge = Vector(across), Vector(out)
    if side.cross(ridge).dot(tip - root) < 0:
        side.negate()
    return mesh.smooth(mesh.from_arrays([root - side, root + side, root + ridge, tip],
                                        [(0, 1, 3), (1, 2, 3), (2, 0, 3)]))


def _teeth() -> list[Object]:
    enamel = paint.material("enamel", roughness=0.4, emissive=(0.12, 0.11, 0.09))
    teeth = []
    for bone, x, y, z, length in (("head", 0.03, -0.345, -0.055, -0.07),
                                  ("head", 0.008, -0.368, -0.05, -0.035),
                                  ("head", 0.04, -0.295, -0.06, -0.036),
                                  ("head", 0.049, -0.25, -0.06, -0.042),
                                  ("jaw", 0.02, -0.35, -0.082, 0.05),
                                  ("jaw", 0.034, -0.28, -0.082, 0.028),
                                  ("jaw", 0.042, -0.23, -0.082, 0.03)):
        for sign in (1, -1):
            root = _on_skull(sign * x, y, z)
            tooth = _spike(root, root + Vector((sign * 0.006, 0, length)), (0, 0.013, 0),
                           (sign * 0.015, -0.004, 0))
            rig.pin(tooth, bone)
            teeth.append(paint.coat(tooth, IVORY, enamel))
    return teeth


def _eye(sign: int) -> Object:
    eye = mesh.place(mesh.ellipsoid((0.034, 0.018, 0.015), detail=1),
                     EYE * Vector((sign, 1, 1)), (0, -22 * sign, 36 * sign))
    rig.pin(eye, "eye.L" if sign > 0 else "eye.R")
    return paint.coat(eye, SOOT, paint.material("amber", emissive=(1.0, 0.42, 0.03)))


def _ear(sign: int) -> Object:
    """A pyramid whose front is hollowed."""
    corners = ((-0.05, -0.025, 0), (0.048, 0, -0.045), (0, 0.07, -0.02), (0.05, 0.01, 0.17),
               (0.005, 0.012, 0.02))
    ear = mesh.from_arrays([EAR + Vector(corner) for corner in corners],
                           [(1, 2, 3), (2, 0, 3), (0, 4, 3), (4, 1, 3), (0, 1, 4)])
    rig.pin(mesh.place(ear, scale=(sign, 1, 1)), "ear.L" if sign > 0 else "ear.R")
    return paint.coat(ear, np.array((COAT, FROST, COAT, SLATE, SOOT)), _fur())


def _whiskers() -> list[Object]:
    """The ruff on its cheeks, which makes the face a wedge from in front."""
    locks = []
    for sign in (1, -1):
        for z, droop in ((0.02, 0.02), (-0.03, -0.04), (-0.07, -0.11)):
            root = _on_skull(sign * 0.1, -0.1, z)
            lock = _spike(root, root + Vector((sign * (0.13 + droop / 3), 0.11, droop)),
                          (0, 0, 0.045), (0, 0.08, 0))
            rig.pin(lock, "head")
            locks.append(paint.coat(lock, np.array([COAT] * 3 + [FROST]), _fur()))
    return locks


def _mane(body: Object, clay: Clay) -> list[Object]:
    """Locks in collars round the neck and shoulders, then down the spine, belly, legs and tail."""
    random = np.random.default_rng(3)
    hide = BVHTree.FromPolygons(mesh.positions(body).tolist(),
                                [tuple(face.vertices) for face in body.data.polygons])
    # Each row: a point inside the body, degrees either way from straight up, locks, their length.
    rows = (((0, -0.63, 0.9), 164, 11, 0.22), ((0, -0.56, 0.88), 180, 13, 0.26),
            ((0, -0.47, 0.85), 166, 12, 0.28), ((0, -0.38, 0.86), 95, 9, 0.3),
            ((0, -0.27, 0.86), 75, 8, 0.28), ((0, -0.15, 0.86), 50, 5, 0.25),
            ((0, -0.03, 0.86), 25, 3, 0.22), ((0, 0.09, 0.86), 12, 2, 0.2),
            ((0, 0.22, 0.86), 0, 1, 0.18), ((0, 0.34, 0.84), 0, 1, 0.16))
    seeds = [(Vector(centre), angle + random.normal(0, 4), length, Vector((0, 1, -0.2)))
             for centre, spread, count, length in rows
             for angle in np.linspace(-spread, spread, count)]
    seeds += [(Vector((0, y, 0.75)), angle, 0.17, Vector((0, 1, -0.3)))
              for y, angle in ((-0.3, 180), (-0.18, 168), (-0.18, -168), (-0.05, 180))]
    seeds += [(TAIL[1].lerp(TAIL[2], along), angle + 200 * along, 0.2, TAIL[2] - TAIL[1])
              for along in (-0.2, 0.2, 0.55) for angle in (0, 90, 180, 270)]
    for side in (Vector((1, 1, 1)), Vector((-1, 1, 1))):
        seeds += [(Vector(centre) * side, angle * side.x, length, Vector((0, 1, -droop)))
                  for centre, angle, length, droop in (
                      ((0.13, -0.24, 0.58), 90, 0.17, 0.4), ((0.13, -0.3, 0.72), 90, 0.2, 0.6),
                      ((0.1, 0.46, 0.82), 70, 0.2, 0.7), ((0.1, 0.47, 0.72), 90, 0.2, 0.9),
                      ((0.12, 0.42, 0.62), 90, 0.18, 0.9), ((0, -0.14, 0.74), 95, 0.2, 0.5),
                      ((0, -0.1, 0.74), 130, 0.2, 0.3), ((0, -0.02, 0.8), 70, 0.2, 0.4))]
    locks = []
    for centre, degrees, length, flow in seeds:
        ray = Vector((math.sin(math.radians(degrees)), 0, math.cos(math.radians(degrees))))
        root, normal = hide.ray_cast(centre, ray)[:2]
        along = (flow - normal * flow.dot(normal)).normalized()
        tip = root + (along + normal * random.uniform(0.2, 0.42) + Vector(random.normal(0, 0.07, 3))
                      ) * length * random.uniform(0.75, 1.05)
        lock = _spike(root - normal * 0.015, tip, along.cross(normal) * length * 0.25,
                      (normal * 0.13 + along * 0.12) * length)
        shares = {bone: np.repeat(share, 4)
                  for bone, share in clay.owners_at(np.array([root]), 0.025).items()}
        if ray.z > 0.3 and -0.5 < centre.y < 0.1:
            shares["mane"] = np.array((0, 0, 0, 2.0))
        rig.skin(lock, shares)
        # Lit like the hide beneath them, the locks read as one coat and not as quills.
        mesh.set_normals(lock, [normal + corner.normal * 0.5 for corner in lock.data.vertices])
        base = clay.colours_at(np.array([root]))[0] * random.uniform(0.45, 0.85)
        locks.append(paint.coat(lock, np.array([base] * 3 + [FROST]), _fur()))
    return locks

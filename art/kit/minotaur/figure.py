"""Meshes the Minotaur's clay and adds what clay cannot hold: horns, teeth, fur and gear."""

import functools
import math
from typing import NamedTuple, Optional, Sequence

import numpy as np
from mathutils import Vector
from mathutils.bvhtree import BVHTree

from kit import mesh, paint, rig, surfaces
from kit.mesh import Object, Point
from kit.minotaur import flesh
from kit.minotaur.skeleton import ELBOW, EYE, SKULL, WRIST, on_head
from kit.noise import Noise
from kit.sculpt import Clay

IVORY = (0.72, 0.6, 0.39)
HORN_ROOT = (0.1, 0.07, 0.05)
GRIZZLE = (0.15, 0.095, 0.07)
BRONZE = (0.56, 0.33, 0.1)
TARNISH = (0.2, 0.125, 0.05)
LEATHER = (0.1, 0.055, 0.028)
CRIMSON = (0.3, 0.016, 0.012)
CHAR = (0.045, 0.01, 0.006)
CINDER = (0.1, 0.01, 0)

HAIR_TILE = 1.1  # metres

# The left horn's curve, as a cubic's control points on the head.
HORN = ((0.2, 0.06, 0.14), (0.86, 0.2, 0.2), (0.98, -0.16, 0.42), (0.56, -0.34, 0.8))


class Parts(NamedTuple):
    """The painted, weighted pieces of the figure. The hand, horn and trimmings are the left's."""
    body: Object
    head: Object
    jaw: Object
    hand: Object
    horn: Object
    trimmings: list[Object]
    fur: list[Object]


def build() -> Object:
    """The whole figure as one painted, weighted mesh."""
    pieces = parts()
    return assemble("minotaur", pieces, _scars(pieces.body))


def parts(horn: Sequence[Point] = HORN, body_triangles: int = 4500,
          hand_triangles: int = 520) -> Parts:
    clay = flesh.body()
    body = _sculpted(clay, cell=0.018, triangles=body_triangles, smoothing=3, floor=0.0)
    head = _sculpted(flesh.head(), cell=0.009, triangles=1320)
    jaw = _sculpted(flesh.jaw(), cell=0.014, triangles=150)
    hand = _sculpted(flesh.hand(), cell=0.009, triangles=hand_triangles, smoothing=1)
    return Parts(body, head, jaw, hand, _horn(horn),
                 [*_claws(), *_bracer(), _eye(head), *_teeth(), *_beard()], _coat(body, clay))


def assemble(name: str, pieces: Parts, marks: list[Object]) -> Object:
    """Mirrors the left side, adds the marks on his hide and his gear, and joins them all."""
    left = [pieces.hand, pieces.horn, *pieces.trimmings]
    figure = mesh.join([pieces.body, pieces.head, pieces.jaw, *left, *map(_mirrored, left),
                        *pieces.fur, *marks, _nose_ring(), _throat(), *_belt(),
                        _flap("flap.front", -1), _flap("flap.back", 1)], name)
    return paint.project_uvs(paint.bake_occlusion(figure, reach=0.4, strength=1.0), HAIR_TILE)


@functools.cache
def _hide() -> paint.Material:
    """Short, coarse hair that lies downward in tufts."""
    noise = Noise(256, 256, seed=5)
    hairs = noise.warp(noise.fractal(7, 0.6, stretch=0.14), 1.6, 50)
    tufts = noise.fractal(26, 1.2, stretch=0.4)
    return surfaces.grained("hide", 0.76 + 0.13 * hairs + 0.08 * tufts, roughness=0.6)


def _plain() -> paint.Material:
    """Horn, tooth, leather and cloth."""
    return paint.material("plain", roughness=0.85, double_sided=True)


def _bronze() -> paint.Material:
    return paint.material("bronze", roughness=0.35, metallic=0.7)


def ember() -> paint.Material:
    return paint.material("ember", emissive=(1.0, 0.2, 0.015))


def _sculpted(clay: Clay, cell: float, triangles: int, smoothing: int = 0,
              floor: Optional[float] = None) -> Object:
    part = clay.to_object("flesh", cell, triangles, floor)
    points = mesh.positions(part)
    blotches = 1 + 0.25 * paint.mottle(points, 0.3) + 0.12 * paint.mottle(points, 0.07)
    paint.coat(part, clay.colours_at(points, softness=0.012) * blotches[:, None], _hide())
    rig.skin(part, clay.owners_at(points), smoothing)
    return part


def _rigid(part: Object, bone: str, colour: paint.Colour,
           surface: Optional[paint.Material] = None) -> Object:
    rig.pin(part, bone)
    return paint.coat(part, colour, surface or _plain())


def _mirrored(part: Object) -> Object:
    twin = mesh.place(mesh.copy(part), scale=(-1, 1, 1))
    for group in twin.vertex_groups:
        group.name = group.name.replace(".L", ".R")
    return twin


def _spike(root: Point, middle: Point, tip: Point, radii: tuple[float, float],
           sides: int) -> Object:
    """A curved point: an open tube whose last ring is a single vertex."""
    return mesh.smooth(mesh.weld(mesh.tube((root, middle, tip), (*radii, 0), sides, caps=False)))


def _horn(controls: Sequence[Point]) -> Object:
    sides, along = 8, np.linspace(0, 1, 14)
    a, b, c, d = (np.array(on_head(*point)) for point in controls)
    t = along[:, None]
    path = a * (1 - t) ** 3 + 3 * b * t * (1 - t) ** 2 + 3 * c * t * t * (1 - t) + d * t ** 3
    ridges = np.arange(len(along)) % 2 * (1 - along)
    horn = mesh.tube(path, 0.142 * (1 - along ** 2.2) * (1 - 0.08 * ridges) + 0.003, sides, False)
    colours = paint.mix(HORN_ROOT, IVORY, along * 1.7 - 0.1) * (1 - 0.55 * ridges[:, None])
    return _rigid(horn, "head", np.repeat(colours, sides, axis=0))


def _eye(head: Object) -> Object:
    socket = _surface(head).find_nearest(EYE)[0]
    # Widest near the temple and drawn to a point at the nose, which makes it glare.
    slit = mesh.lathe(((0, -0.115), (0.02, -0.05), (0.036, 0.025), (0.028, 0.07), (0, 0.105)), 6)
    eye = mesh.place(slit, socket + Vector((0, -0.018, 0.004)), (0, 62, 36))
    return _rigid(eye, "head", CINDER, ember())


def _throat() -> Object:
    """The furnace that shows when he roars."""
    glow = mesh.ellipsoid((0.105, 0.09, 0.06), on_head(0, -0.15, -0.31))
    return _rigid(glow, "head", CINDER, ember())


def _scars(body: Object) -> list[Object]:
    """Three slashes across his chest, through which the heat shows. They char the hide."""
    surface, random = _surface(body), np.random.default_rng(3)
    along = np.linspace(0, 1, 8)
    scars = []
    for start, end in (((0.6, 2.93), (0.24, 2.63)), ((0.5, 2.99), (0.1, 2.66)),
                       ((0.64, 2.82), (0.39, 2.63))):
        spots = np.linspace(start, end, len(along)) + random.normal(0, 0.008, (len(along), 2))
        path = [surface.ray_cast((x, -2, z), (0, 1, 0))[0] for x, z in spots]
        scar = mesh.weld(mesh.tube(path, 0.014 * np.sin(math.pi * along), 3, caps=False))
        follow(scar, body)
        scars.append(paint.coat(scar, CINDER, ember()))
    gashes = np.vstack([mesh.positions(scar) for scar in scars])
    gaps = np.linalg.norm(paint.corners(body)[0][:, None] - gashes, axis=2).min(axis=1)
    paint.coat(body, paint.mix(CHAR, paint.colours(body), 0.1 + gaps / 0.13))
    return scars


def follow(part: Object, body: Object) -> None:
    """Gives each vertex of the part the weights of the skin nearest to it."""
    gaps = np.linalg.norm(mesh.positions(part)[:, None] - mesh.positions(body), axis=2)
    weights = rig.weights(body)[gaps.argmin(axis=1)]
    rig.skin(part, {group.name: weights[:, group.index] for group in body.vertex_groups})


def _teeth() -> list[Object]:
    tusk = _spike(on_head(0.11, -0.42, -0.4), on_head(0.19, -0.46, -0.32),
                  on_head(0.225, -0.44, -0.16), (0.04, 0.03), sides=5)
    teeth = [_rigid(tusk, "jaw", IVORY)]
    for bone, x, y, z, length in (("jaw", 0.035, -0.53, -0.39, 0.07),
                                  ("jaw", 0.11, -0.32, -0.34, 0.07),
                                  ("head", 0.095, -0.54, -0.3, -0.15),
                                  ("head", 0.135, -0.38, -0.3, -0.11)):
        tooth = mesh.tube((on_head(x, y, z), on_head(x, y, z + length)), (0.027, 0), 3, False)
        teeth.append(_rigid(mesh.weld(tooth), bone, IVORY))
    return teeth


def _claws() -> list[Object]:
    digits = [("claws.L", joints) for joints in flesh.finger_joints()] + [("thumb.L", flesh.THUMB)]
    claws = []
    for bone, (_, middle, tip) in digits:
        claw = mesh.tube((tip, tip + (tip - middle).normalized() * 0.12), (0.043, 0), 4, False)
        claws.append(_rigid(mesh.smooth(mesh.weld(claw)), bone, np.multiply(IVORY, 0.6)))
    return claws


def _nose_ring() -> Object:
    path = [on_head(0.085 * math.sin(angle), -0.645 + 0.012 * math.cos(angle),
                    -0.3 + 0.085 * math.cos(angle)) for angle in np.linspace(0.3, 5.98, 11)]
    return _rigid(mesh.tube(path, 0.019, 4, caps=False), "head", BRONZE, _bronze())


def _bracer() -> list[Object]:
    sides = 10
    profile = ((0.47, 0.2, TARNISH), (0.46, 0.268, BRONZE), (0.56, 0.265, BRONZE),
               (0.585, 0.247, TARNISH), (0.88, 0.198, TARNISH), (0.9, 0.215, BRONZE),
               (1.0, 0.205, BRONZE), (0.99, 0.12, TARNISH))
    axis = WRIST - ELBOW
    cuff = mesh.lathe([(radius, along * axis.length) for along, radius, _ in profile], sides, False)
    cuff.data.transform(axis.to_track_quat("Z", "Y").to_matrix().to_4x4())
    colours = np.repeat([colour for _, _, colour in profile], sides, axis=0)
    parts = [_rigid(mesh.place(cuff, ELBOW), "forearm.L", colours, _bronze())]
    for lean in (-0.9, 0, 0.9):
        out = axis.cross(Vector((math.cos(lean), math.sin(lean), 0)).cross(axis)).normalized()
        root = ELBOW.lerp(WRIST, 0.73) + out * 0.19
        stud = mesh.tube((root, root + out * 0.17 - axis * 0.04), (0.065, 0), 5, False)
        parts.append(_rigid(mesh.weld(stud), "forearm.L", BRONZE, _bronze()))
    return parts


def _belt() -> list[Object]:
    angles = np.linspace(0, math.tau, 16, endpoint=False)
    strap = mesh.loft([[((0.5 + out) * math.sin(a), 0.04 - (0.41 + out) * math.cos(a),
                         2.0 + up - 0.06 * math.cos(a)) for a in angles]
                       for out, up in ((-0.03, -0.11), (0.05, -0.08), (0.02, 0.07), (-0.1, 0.1))],
                      caps=False)
    boss = mesh.lathe(((0.19, 0), (0.18, 0.06), (0.145, 0.06), (0.125, 0.035), (0.06, 0.1),
                       (0, 0.115)), 10, caps=False)
    return [_rigid(mesh.smooth(strap, 50), "hips", LEATHER),
            _rigid(mesh.place(boss, (0, -0.39, 1.93), (95, 0, 0)), "hips", BRONZE, _bronze())]


def _flap(bone: str, facing: int) -> Object:
    """Half of the loincloth, pleated and torn, in front (facing -1) or behind (1)."""
    drop, across = np.meshgrid(np.linspace(0, 1, 5), np.linspace(-1, 1, 9), indexing="ij")
    pleat = np.arange(9) % 2
    length = np.array((0.46, 0.66, 0.55, 0.8, 0.62, 0.73, 0.47, 0.62, 0.43))
    depth = 0.39 + 0.1 * drop ** 0.5 - 0.08 * across ** 2 * (1 - drop) + 0.04 * drop * pleat
    rows = np.dstack([across * (0.31 - 0.07 * drop), 0.07 + facing * (depth + 0.04),
                      1.95 + 0.04 * facing - drop * length])
    flap = mesh.loft(list(rows), closed=False)
    swing = np.minimum(drop.ravel() * 3, 1)
    rig.skin(flap, {"hips": 1 - swing, bone: swing})
    shade = (1 - 0.45 * drop ** 2) * (0.72 + 0.28 * pleat)
    return paint.coat(mesh.smooth(flap), shade.reshape(-1, 1) * CRIMSON, _plain())


def _lock(root: Vector, lift: Vector, flow: Vector, radius: float) -> Object:
    """A lock of fur, grizzled at the tip, that rises by `lift` and then falls along `flow`."""
    lock = _spike(root, root + lift * 0.8 + flow * 0.4, root + lift + flow,
                  (radius * 0.75, radius * 0.7), sides=3)
    reach = np.linalg.norm(mesh.positions(lock) - root, axis=1) / (lift + flow).length
    return paint.coat(lock, paint.mix(flesh.FUR, GRIZZLE, reach ** 2), _hide())


def _coat(body: Object, clay: Clay) -> list[Object]:
    """The mane, the ruff and the shag of the legs, scattered over the skin."""
    random = np.random.default_rng(4)
    points = mesh.positions(body)
    x, y, z = abs(points[:, 0]), points[:, 1], points[:, 2]
    # Each patch: where it grows, the way it flows, the gap between locks, and their size.
    patches = (((z > 3.3) & (x < 0.68) & (y > -0.36), (0, 1, -0.1), 0.145, 1.25),
               ((z > 2.75 + 1.2 * x) & (y > 0.3), (0, 0.2, -1), 0.16, 1.15),
               ((z > 2.9 + 0.4 * x) & (x < 0.42) & (y < -0.25), (0, 0, -1), 0.15, 1.0),
               ((z > 0.38) & (z < 0.52), (0, 0, -1), 0.115, 0.9),
               ((z > 0.76) & (z < 0.9) & (y > 0.16), (0, 0.3, -1), 0.13, 0.9))
    locks = []
    for patch, flow, gap, size in patches:
        roots: list[Vector] = []
        for index in random.permutation(np.flatnonzero(patch)):
            vertex = body.data.vertices[index]
            if any((vertex.co - root).length < gap for root in roots):
                continue
            roots.append(vertex.co)
            comb = Vector(flow) + Vector(random.normal(0, 0.1, 3))
            comb = (comb - vertex.normal * comb.dot(vertex.normal)).normalized()
            scale = size * random.uniform(0.8, 1.2)
            lock = _lock(vertex.co - (vertex.normal * 0.04 + comb * 0.05) * scale,
                         vertex.normal * 0.095 * scale, comb * 0.4 * scale, 0.105 * scale)
            rig.skin(lock, clay.owners_at(np.tile(vertex.co, (len(lock.data.vertices), 1)), 0.04))
            locks.append(lock)
    return locks


def _beard() -> list[Object]:
    locks = []
    for bone, spot, flow, radius in (
            ("jaw", (0.035, -0.42, -0.42), (-0.02, 0.02, -0.28), 0.075),
            ("jaw", (0.07, -0.27, -0.4), (-0.01, 0.02, -0.33), 0.1),
            ("jaw", (0.15, -0.1, -0.33), (0.02, 0.02, -0.3), 0.11),
            ("jaw", (0.1, -0.2, -0.36), (0.02, 0.04, -0.24), 0.11),
            ("jaw", (0.04, -0.35, -0.41), (0, 0.03, -0.22), 0.1),
            ("head", (0.24, 0, -0.2), (0.1, 0.12, -0.24), 0.1),
            ("head", (0.25, -0.05, -0.13), (0.12, 0.2, -0.14), 0.08),
            ("head", (0.05, -0.03, 0.24), (-0.03, -0.26, -0.05), 0.09),
            ("head", (0.14, 0.02, 0.24), (0.02, -0.2, -0.04), 0.08)):
        lift = (on_head(*spot) - SKULL).normalized() * 0.05
        locks.append(_lock(on_head(*spot), lift, Vector(flow), radius))
        rig.pin(locks[-1], bone)
    return locks


def _surface(part: Object) -> BVHTree:
    return BVHTree.FromPolygons(mesh.positions(part).tolist(),
                                [face.vertices for face in part.data.polygons])

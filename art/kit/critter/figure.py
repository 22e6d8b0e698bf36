"""The critter's mesh: an eyeball in a warty socket, on six spider's legs."""

import math
from typing import Optional

import bpy
import numpy as np
from mathutils import Vector
from PIL import Image, ImageDraw, ImageFilter

from kit import mesh, paint, rig
from kit.critter.skeleton import (EYE, EYE_RADIUS, FANG, LEGS, LOWER_RIM, SAC, THORAX, UPPER_RIM,
                                  Leg)
from kit.mesh import Object
from kit.sculpt import Clay

FLESH = (0.32, 0.135, 0.11)
RAW = (0.46, 0.06, 0.05)
BRUISE = (0.12, 0.055, 0.07)
BILE = (0.42, 0.36, 0.1)
CHITIN = (0.06, 0.035, 0.04)
BONE = (0.62, 0.53, 0.38)
PUPIL = (0.004, 0.002, 0.002)

IRIS_RADIUS = 0.215
VEIN_MAP_SIZE = 512
VEIN_MAP_DEGREES = 135  # from the pupil, in the middle of the map, to the map's edge


def build() -> Object:
    """The whole figure as one painted, weighted mesh."""
    skin = mesh.join([_body(), *_lid("lid.upper", UPPER_RIM, 1), *_lid("lid.lower", LOWER_RIM, -1),
                      *map(_leg, LEGS), *map(_spur, LEGS), *_spines(),
                      _fang("L", 1), _fang("R", -1)])
    blotches = 1 + 0.5 * paint.mottle(paint.corners(skin)[0], 0.1)
    paint.coat(skin, paint.colours(skin) * blotches[:, None])
    # The eyeball rolls, so no shade may be baked into it.
    paint.bake_occlusion(skin, reach=0.16, strength=0.6)
    return mesh.join([skin, _sclera(), *_iris()], "critter")


def _skin() -> paint.Material:
    return paint.material("skin", roughness=0.4)


def _rigid(part: Object, bone: str, colour: paint.Colour,
           surface: Optional[paint.Material] = None) -> Object:
    rig.pin(part, bone)
    return paint.coat(part, colour, surface or _skin())


def _body() -> Object:
    clay = Clay(mirrored=True)
    clay.use(BRUISE, "socket", blend=0.05)
    clay.ball(EYE + Vector((0, 0.11, 0)), (0.46, 0.43, 0.47))
    clay.use(FLESH, blend=0.03)
    rim = [EYE + Vector((0.45 * math.sin(a), 0.07 - 0.15 * math.sin(a) ** 2, 0.45 * math.cos(a)))
           for a in np.linspace(0, math.pi, 9)]
    for start, end in zip(rim, rim[1:]):
        clay.limb(start, end, 0.055, 0.055)
    for heading in (15, 50):  # sinews run over the back of the socket
        cord = [EYE + Vector((0, 0.1, 0)) + rig.rotation((-pitch, 0, -heading))
                @ Vector((0, 0, 0.44)) for pitch in range(25, 160, 22)]
        for start, end in zip(cord, cord[1:]):
            clay.limb(start, end, 0.04, 0.04)
    clay.use(BRUISE, "body", blend=0.08)
    clay.ball(THORAX, (0.27, 0.3, 0.16))
    clay.use(BILE, "sac", blend=0.015)
    for offset, radius in (((0, 0.15, -0.1), 0.17), ((0.16, 0.08, -0.08), 0.125),
                           ((0.1, 0.24, 0.06), 0.11), ((0.08, 0.02, -0.21), 0.1)):
        clay.ball(SAC + Vector(offset), radius)  # a cluster of venom glands
    body = clay.to_object("body", cell=0.014, triangles=700)
    points = mesh.positions(body)
    rig.skin(body, clay.owners_at(points))
    return paint.coat(body, clay.colours_at(points), _skin())


def _lid(bone: str, rim: float, away: int) -> list[Object]:
    """A shell that slides over the eyeball about X, with a swollen rim and thorns for lashes."""
    def at(across: float, degrees: float, height: float) -> Vector:
        pitch = math.radians(rim + away * degrees)
        return EYE + (EYE_RADIUS + height) * Vector((
            math.sin(across) * away, -math.cos(across) * math.cos(pitch),
            math.cos(across) * math.sin(pitch)))

    folds = ((1, -0.012, RAW), (-1, 0.04, RAW), (7, 0.066, FLESH), (17, 0.03, BRUISE),
             (29, 0.052, FLESH), (54, 0.03, FLESH), (84, 0.028, BRUISE), (112, 0.012, BRUISE))
    columns = np.linspace(-1.4, 1.4, 10)
    folds_used = folds if away > 0 else folds[:-1]  # the lower lid has less far to travel
    lid = mesh.loft([[at(across, degrees, height) for across in columns]
                     for degrees, height, _ in folds_used], closed=False)
    colours = np.repeat([colour for _, _, colour in folds_used], len(columns), axis=0)
    parts = [_rigid(mesh.smooth(lid), bone, colours)]
    for across in np.linspace(-0.95, 0.95, 7 if away > 0 else 6):
        length = 0.2 if away > 0 else 0.15
        parts.append(_rigid(_thorn(at(across, 4, 0.03), at(across * 1.08, 3, length), 0.022),
                            bone, BONE))
    return parts


def _thorn(root: Vector, tip: Vector, radius: float) -> Object:
    return mesh.smooth(mesh.weld(mesh.tube((root, tip), (radius, 0), 3, caps=False)))


def _spines() -> list[Object]:
    spines = []
    for lean, pitch, length in ((0, 12, 0.24), (32, 10, 0.19), (-32, 10, 0.19), (62, 4, 0.13),
                                (-62, 4, 0.13), (0, 48, 0.2), (0, 82, 0.16)):
        out = rig.rotation((-pitch, lean, 0)) @ Vector((0, 0, 1))
        root = EYE + out * (0.46 + 0.0007 * pitch)
        spine = _thorn(root, root + (out + Vector((0, 0.4, 0))) * length, 0.06)
        rise = np.linalg.norm(mesh.positions(spine) - root, axis=1) / length
        spines.append(_rigid(spine, "socket", paint.mix(CHITIN, BONE, rise ** 2)))
    return spines


def _fang(side: str, sign: int) -> Object:
    path = [(FANG + Vector(offset)) * Vector((sign, 1, 1)) for offset in (
        (-0.01, 0.06, 0), (0.05, -0.09, -0.05), (0.03, -0.15, -0.17), (-0.05, -0.13, -0.3))]
    fang = mesh.tube(path, (0.05, 0.058, 0.034, 0.002), 4, caps=False)
    return _rigid(mesh.smooth(fang), f"fang.{side}", np.repeat((BRUISE, RAW, BONE, BONE), 4, 0))


def _leg(leg: Leg) -> Object:
    sides = 5
    out = Vector((*leg.foot.xy, 0)).normalized()
    # Each ring: its centre, radius, colour, and how much it follows the shin.
    rings = ((leg.hip, 0.06, BRUISE, 0), (leg.hip.lerp(leg.knee, 0.4), 0.078, FLESH, 0),
             (leg.hip.lerp(leg.knee, 0.8), 0.042, BRUISE, 0),
             (leg.knee + Vector((0, 0, 0.02)), 0.062, FLESH, 0.5),
             (leg.knee.lerp(leg.foot, 0.12) + out * 0.02, 0.044, CHITIN, 1),
             (leg.knee.lerp(leg.foot, 0.3) + out * 0.045, 0.06, BRUISE, 1),
             (leg.knee.lerp(leg.foot, 0.56) + out * 0.06, 0.028, CHITIN, 1),
             (leg.knee.lerp(leg.foot, 0.63) + out * 0.065, 0.042, FLESH, 1),
             (leg.foot, 0.004, BONE, 1))
    path, radii, colours, shares = zip(*rings)
    limb = mesh.smooth(mesh.tube(path, radii, sides, caps=False))
    share = np.repeat(shares, sides)
    rig.skin(limb, {leg.thigh: 1 - share, leg.shin: share})
    return paint.coat(limb, np.repeat(colours, sides, axis=0), _skin())


def _spur(leg: Leg) -> Object:
    tip = leg.knee + leg.foot * 0.06 + Vector((0, 0, 0.19))
    return _rigid(_thorn(leg.knee, tip, 0.04), leg.shin, BONE)


def _sclera() -> Object:
    angles = np.radians(np.linspace(VEIN_MAP_DEGREES, 27, 6))
    ball = mesh.lathe([(EYE_RADIUS * math.sin(a), EYE_RADIUS * math.cos(a)) for a in angles],
                      16, caps=False)
    points, _ = paint.corners(ball)
    spread = np.degrees(np.arccos(points[:, 2:] / EYE_RADIUS)) / VEIN_MAP_DEGREES
    uvs = 0.5 + 0.5 * spread * points[:, :2] / np.linalg.norm(points[:, :2], axis=1, keepdims=True)
    ball.data.uv_layers.new().data.foreach_set("uv", uvs.ravel())
    return _rigid(mesh.place(ball, EYE, (90, 0, 0)), "eye", (1, 1, 1),
                  paint.material("sclera", roughness=0.2, texture=_vein_map()))


def _vein_map() -> str:
    """Paints veins that fork as they creep towards the iris, and returns the picture's path."""
    random = np.random.default_rng(7)
    size = 2 * VEIN_MAP_SIZE
    spread = np.hypot(*np.meshgrid(np.linspace(-1, 1, size), np.linspace(-1, 1, size)))
    picture = Image.fromarray(np.uint8(paint.mix((228, 220, 190), (190, 105, 95),
                                                 (spread - 0.3) * 2.4)))
    pen = ImageDraw.Draw(picture)
    veins = [(0.8 * np.exp(1j * angle), 0.0, 11.0) for angle in np.linspace(0, math.tau, 19)[1:]]
    while veins:
        here, veer, width = veins.pop()
        veer = 0.85 * veer + random.normal(0, 0.38)
        there = here - 0.018 * here / abs(here) * np.exp(1j * veer)
        pen.line([size / 2 * (1 + part) for end in (here, there) for part in (end.real, end.imag)],
                 fill=(150, 22, 26), width=round(width))
        if width > 1.2 and abs(there) > 0.22:
            veins.append((there, veer, width * 0.958))
            if random.random() < 0.12:
                veins.append((there, veer + random.choice((-1.2, 1.2)), width * 0.6))
    path = bpy.app.tempdir + "veins.jpg"
    picture.filter(ImageFilter.GaussianBlur(1)).reduce(2).save(path, quality=88)
    return path


def _iris() -> list[Object]:
    """Bands from the outside in: a dark rim, amber, a star of gold, and the slit."""
    angles = np.linspace(0, math.tau, 48, endpoint=False)
    circle = np.column_stack([np.cos(angles), np.sin(angles)])
    slit = np.column_stack([0.042 * circle[:, 0] * abs(circle[:, 0]), 0.18 * circle[:, 1]])
    edge = circle * (IRIS_RADIUS - 0.018)
    rays = np.tile((0.55, 0.12), 24) + np.random.default_rng(2).uniform(0, 0.3, 48)
    star = slit + (edge - slit) * rays[:, None]
    amber = paint.material("amber", roughness=0.2, emissive=(0.8, 0.17, 0.005))
    gold = paint.material("gold", roughness=0.2, emissive=(1.0, 0.42, 0.02))
    bands = ((circle[::2] * IRIS_RADIUS, edge[::2] * 0.98, _skin(), 0.003),
             (edge, star, amber, 0), (star, slit, gold, 0),
             (slit[::2] * 1.06, slit[::2] * (0, 1), _skin(), 0.003))
    return [_rigid(_cornea_band(outer, inner, lift), "eye", PUPIL, surface)
            for outer, inner, surface, lift in bands]


def _cornea_band(outer: np.ndarray, inner: np.ndarray, lift: float) -> Object:
    """The band between two outlines, as seen from in front, laid on the eyeball."""
    outlines = np.array([outer, inner])
    depth = np.sqrt((EYE_RADIUS + 0.002 + lift) ** 2 - (outlines ** 2).sum(axis=2))
    rings = np.dstack([outlines[..., 0], -depth, outlines[..., 1]]) + EYE
    return mesh.smooth(mesh.weld(mesh.loft(list(rings), caps=False)))

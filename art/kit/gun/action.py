"""The pump-action itself, in gun space: the bore lies along -Y from the back of the receiver.

The camera sees the left (+X) side and the top, so that is where the ports and the detail are.
"""

import math
from typing import Sequence

import bpy
import numpy as np

from kit import mesh, paint, relief, rig
from kit.gun.finish import Finish, firm_normals, polish
from kit.mesh import Object, Point

HALF_WIDTH = 0.022
BARREL_RADIUS = 0.0155
BARREL_END = -0.66
MAGAZINE_Z = -0.034
PUMP = np.array((0, -0.365, -0.038))
PUMP_RADIUS = 0.026
PUMP_TRAVEL = 0.075
HAMMER = (0, 0.004, -0.012)
EJECTION_PORT = (HALF_WIDTH - 0.006, -0.145, 0.0)
LOADING_PORT = (0, -0.135, -0.056)
SHELL_LENGTH = 0.062
SHELL_RED = (0.62, 0.03, 0.02)


def parts(finish: Finish, with_barrel: bool) -> list[Object]:
    """Every part, painted and pinned to its bone."""
    by_bone = {
        "gun": [*_receiver(finish), *_magazine(finish), *_stock(finish), *_trigger(finish),
                *(_barrel(finish) if with_barrel else [])],
        "pump": _pump(finish),
        "hammer": [_hammer(finish)],
    }
    for bone, pieces in by_bone.items():
        for piece in pieces:
            rig.pin(piece, bone)
    return [piece for pieces in by_bone.values() for piece in pieces]


def shell(finish: Finish, base: Point, bone: str) -> Object:
    """A cartridge pointing forward from `base`."""
    head = turned([(0.0118, 0), (0.0118, -0.002), (0.0105, -0.016)], 8)
    hull = turned([(0.0102, -0.016), (0.0102, -SHELL_LENGTH)], 8)
    whole = mesh.join([polish(finish.trim(head)), finish.soft.tinted(SHELL_RED)(hull)])
    rig.pin(whole, bone)
    return mesh.place(whole, base)


def turned(profile: Sequence[tuple[float, float]], sides: int, z: float = 0.0,
           caps: bool = True) -> Object:
    """A round part on an axis parallel to the bore, from (radius, y) pairs listed back to front."""
    part = mesh.lathe([(radius, -y) for radius, y in profile], sides, caps)
    return mesh.place(part, (0, 0, z), (90, 0, 0))


def on_side(drawing: Object, lift: float = 0.0) -> Object:
    """Lays a drawing in (y, z) on the receiver's left wall."""
    return mesh.place(drawing, (HALF_WIDTH + lift, 0, 0), relief.FACE_LEFT)


def _receiver_section(y: float, top: float, bottom: float, half: float) -> list[Point]:
    """Flat walls under a round back, with a sighting groove along it."""
    left = [(half - 0.004, bottom), (half, bottom + 0.004), (half, top - 0.015),
            (half * 0.9, top - 0.008), (half * 0.62, top - 0.0025), (half * 0.27, top),
            (half * 0.16, top - 0.003)]
    return [(x, y, z) for x, z in left] + [(-x, y, z) for x, z in reversed(left)]


def _receiver(finish: Finish) -> list[Object]:
    body = mesh.loft([_receiver_section(*station) for station in (
        (0.022, -0.006, -0.056, 0.019), (0.006, 0.008, -0.056, HALF_WIDTH),
        (-0.012, 0.019, -0.056, HALF_WIDTH), (-0.04, 0.025, -0.056, HALF_WIDTH),
        (-0.2, 0.025, -0.056, HALF_WIDTH), (-0.206, 0.021, -0.053, 0.019))])
    for size, centre in (((0.02, 0.078, 0.021), (HALF_WIDTH, -0.145, -0.002)),
                         ((0.027, 0.1, 0.034), LOADING_PORT)):
        cutter = mesh.block(size, centre, bevel=0.004)
        mesh.modify(body, "BOOLEAN", object=cutter)
        bpy.data.objects.remove(cutter)
    finish.steel.lengthwise(firm_normals(body, 42))
    points, normals = paint.corners(body)
    recessed = (points[:, 0] < 0.016) & (points[:, 1] < -0.08) & (points[:, 1] > -0.19) \
        & (points[:, 2] < 0.012) & (points[:, 2] > -0.05)
    # Hands and holsters rub the finish off the shoulders first.
    rubbed = np.abs(normals[:, 0] * normals[:, 2]) * 1.3
    paint.coat(body, paint.colours(body) * np.where(recessed, 0.12, 1 + rubbed)[:, None])

    plate = [(-0.192, -0.05), (-0.004, -0.05), (0.002, -0.03), (-0.008, -0.006), (-0.034, 0.007),
             (-0.088, 0.007), (-0.098, -0.012), (-0.11, -0.019), (-0.192, -0.019)]
    return [body, finish.plate(on_side(relief.raised(plate, 0.0018, 0.0016))),
            *(_screw(finish, y, z) for y, z in ((-0.016, -0.036), (-0.18, -0.035)))]


def _screw(finish: Finish, y: float, z: float) -> Object:
    head = polish(finish.steel(relief.raised(relief.circle(0.0055, 10), 0.002, 0.0012), 1.3))
    slot = finish.steel(relief.stroke([(-0.003, -0.003), (0.003, 0.003)], 0.0014), 0.1)
    screw = mesh.join([head, mesh.place(slot, (0, 0, 0.0022))])
    return on_side(mesh.place(screw, (y, z, 0)), 0.0018)


def _barrel(finish: Finish) -> list[Object]:
    radius = BARREL_RADIUS
    barrel = turned([(0.019, -0.204), (0.019, -0.235), (radius + 0.001, -0.25), (radius, -0.33),
                     (radius, -0.45), (radius, -0.56), (radius, BARREL_END)], 14, caps=False)
    rib = mesh.block((0.008, 0.43, 0.002), (0, -0.435, radius + 0.0055))
    posts = [relief.cull(mesh.block((0.006, 0.018, 0.006), (0, y, radius + 0.002)),
                         lambda face: abs(face.normal.z) > 0.5)
             for y in np.linspace(-0.27, -0.64, 7)]
    crown = turned([(0.018, BARREL_END + 0.014), (0.018, BARREL_END)], 14)
    bead = mesh.ellipsoid((0.0045,) * 3, (0, -0.64, radius + 0.0105), detail=1)
    return [finish.steel.lengthwise(barrel), polish(finish.steel(rib, 1.3)),
            *(polish(finish.steel(post, 0.8)) for post in posts),
            *(polish(finish.trim(part)) for part in (crown, bead))]


def _magazine(finish: Finish) -> list[Object]:
    """The tube and its cap, and the clamp and collar that tie the barrel to the rest."""
    tube = turned([(0.013, -0.204), (0.013, -0.28), (0.013, -0.5), (0.013, -0.6)], 10, MAGAZINE_Z,
                  caps=False)
    cap = turned([(0.016, -0.595), (0.016, -0.615), (0.006, -0.625)], 10, MAGAZINE_Z)
    outline = [(x, z + (0 if z > 0 else MAGAZINE_Z)) for x, z in relief.circle(0.0185, 12, 0.5)]
    clamp = mesh.smooth(mesh.place(relief.slab(outline, 0.022), (0, -0.56, 0), relief.FACE_FRONT),
                        50)
    collar = turned([(0.019, -0.205), (0.0215, -0.208), (0.0215, -0.22), (0.019, -0.223)], 14,
                    caps=False)
    return [finish.steel.lengthwise(tube, 0.8),
            *(polish(finish.trim(part)) for part in (cap, clamp, collar))]


def _pump(finish: Finish) -> list[Object]:
    """A ribbed forend, with the action bar and the bolt that it drives."""
    full, groove = PUMP_RADIUS, PUMP_RADIUS - 0.0028
    profile = [(0.017, 0.088), (full - 0.003, 0.084), (full + 0.001, 0.07)]
    for y in np.linspace(0.055, -0.065, 7):
        profile += [(full, y + 0.004), (groove, y), (full, y - 0.004)]
    profile += [(full + 0.001, -0.085), (0.018, -0.1)]
    forend = finish.wood.lengthwise(mesh.smooth(turned(profile, 14), 62))
    points = paint.corners(forend)[0]
    in_groove = np.isclose(np.hypot(points[:, 0], points[:, 2]), groove, atol=5e-5)
    paint.coat(forend, paint.colours(forend) * np.where(in_groove, 0.3, 1.1)[:, None])
    bar = mesh.block((0.003, 0.1, 0.008), (0.0165, -0.24, -0.027))
    bolt = turned([(0.0105, -0.1), (0.0105, -0.182)], 8, -0.002)
    bright = finish.steel.tinted(np.add(finish.steel.colour, 0.3))
    return [mesh.place(forend, PUMP), polish(bright(bar)),
            polish(bright(mesh.place(bolt, (0.009, 0, 0))))]


def _hammer(finish: Finish) -> Object:
    outline = [(-0.004, -0.01), (0.014, -0.01), (0.016, 0.01), (0.024, 0.017), (0.036, 0.021),
               (0.037, 0.026), (0.022, 0.025), (0.012, 0.022), (0.004, 0.028), (-0.003, 0.022)]
    hammer = mesh.place(relief.slab(outline, 0.009, 0.0012), turn=relief.FACE_LEFT, scale=0.8)
    return polish(finish.steel(firm_normals(hammer, 60), 1.2))


def _trigger(finish: Finish) -> list[Object]:
    guard = [(0, -0.028 - 0.033 * math.cos(angle), -0.054 - 0.034 * math.sin(angle) ** 0.6)
             for angle in np.linspace(0, math.pi, 11)]
    blade = [(0, -0.02, -0.054), (0, -0.018, -0.068), (0, -0.028, -0.081)]
    return [polish(finish.trim(mesh.place(mesh.tube(path, 0.0025, 4, False), scale=(2.6, 1, 1))))
            for path in (guard, blade)]


def _stock(finish: Finish) -> list[Object]:
    stations = ((0.34, -0.125, 0.022, 0.068), (0.19, -0.088, 0.022, 0.046),
                (0.135, -0.078, 0.02, 0.036), (0.1, -0.064, 0.0185, 0.027),
                (0.06, -0.045, 0.0185, 0.025), (0.018, -0.031, 0.021, 0.027))
    outline = relief.circle(1, 14, 0.5)
    squarish = np.sign(outline) * np.abs(outline) ** 0.8
    stock = mesh.loft([[(x * width, y, middle + z * depth) for x, z in squarish]
                       for y, middle, width, depth in stations])
    tang = mesh.tube([(0, 0.018, -0.005), (0, 0.06, -0.0205), (0, 0.072, -0.027)],
                     (0.002, 0.002, 0.001), 6)
    return [finish.wood.lengthwise(mesh.smooth(stock, 60)),
            polish(finish.trim(mesh.place(tang, scale=(3.6, 1, 1))))]

"""Two bronze gearwheels in mesh, drawn flat and then stood against the wall."""

import math
from typing import NamedTuple

import numpy as np

from kit import mesh, relief
from kit.furniture.finish import baked, plain
from kit.mesh import Object

BRONZE, WORN, DARK = (0.62, 0.39, 0.14), (0.9, 0.7, 0.34), (0.3, 0.16, 0.06)
VERDIGRIS = (0.55, 0.85, 1.05)
BACK, FACE = 0.06, 0.2  # from the wall
TOOTH = 0.15


class Wheel(NamedTuple):
    x: float
    z: float
    radius: float  # to the teeth's tips
    bore: float  # to the inside of the rim
    teeth: int
    bars: int  # each is two spokes
    degrees: float


WHEELS = (Wheel(-0.35, 1.75, 0.8, 0.5, 11, 3, -15), Wheel(0.6, 2.39, 0.48, 0.235, 6, 2, 3))


def _rim(wheel: Wheel) -> Object:
    """Thirteen triangles a tooth: toward the wall, each tip and each gap narrows to a point."""
    root, tip = wheel.radius - TOOTH, wheel.radius
    crest, foot = (half * wheel.teeth / (math.tau * reach)
                   for half, reach in ((0.06, tip), (0.09, root)))
    corners = ((-foot, root, FACE), (-crest, tip, FACE), (crest, tip, FACE), (foot, root, FACE),
               (-0.5, wheel.bore, FACE), (-0.5, wheel.bore, BACK), (-0.5, root, BACK),
               (0, tip, BACK))
    faces = ((0, 1, 2, 3), (4, 0, 3, 12), (3, 8, 12), (4, 12, 13, 5),
             (0, 6, 7, 1), (1, 7, 2), (2, 7, 14, 3), (3, 14, 8))
    points = [(reach * math.cos(angle), reach * math.sin(angle), z)
              for tooth in range(wheel.teeth) for share, reach, z in corners
              for angle in [math.tau * (tooth + share) / wheel.teeth]]
    return mesh.from_arrays(points, [(np.array(face) + first) % len(points) for face in faces
                                     for first in range(0, len(points), len(corners))])


def _spokes(wheel: Wheel) -> list[Object]:
    half = 0.03 + 0.05 * wheel.radius
    rows = [[(x, y, z) for x in (-wheel.bore - 0.02, wheel.bore + 0.02)]
            for y, z in ((-half, BACK + 0.03), (0, FACE - 0.01), (half, BACK + 0.03))]
    return [mesh.place(mesh.loft(rows, closed=False), turn=(0, 0, 180 * bar / wheel.bars + 30))
            for bar in range(wheel.bars)]


def _coarse(wheel: Wheel) -> list[Object]:
    hub = mesh.lathe([(0.27 * wheel.radius, FACE - 0.04), (0, FACE + 0.09)], 7, caps=False)
    return [_rim(wheel), *_spokes(wheel), hub]


def _fine(wheel: Wheel) -> list[Object]:
    root, hub = wheel.radius - TOOTH, 0.27 * wheel.radius
    rim = mesh.modify(_rim(wheel), "BEVEL", width=0.016, segments=2)
    beads = [mesh.lathe([(reach + 0.016, FACE), (reach, FACE + 0.018), (reach - 0.016, FACE)], 48,
                        caps=False) for reach in (root - 0.025, wheel.bore + 0.01)]
    rivets = [mesh.ellipsoid((0.024, 0.024, 0.024), (x, y, FACE))
              for x, y in relief.circle((root + wheel.bore) / 2 - 0.007, 2 * wheel.teeth)]
    boss = mesh.lathe([(hub, FACE - 0.06), (0.8 * hub, FACE - 0.02), (0.6 * hub, FACE),
                       (0.55 * hub, FACE - 0.02)], 24, caps=False)
    axle = mesh.ellipsoid((0.45 * hub, 0.45 * hub, 0.08), (0, 0, FACE), 3)
    well = relief.sheet(relief.circle(0.6 * hub, 12), FACE - 0.005)
    return [*(plain(part, BRONZE) for part in (rim, boss, *_spokes(wheel))), plain(well, DARK),
            *(plain(part, WORN) for part in (*beads, *rivets, axle))]


def _hung(wheel: Wheel, parts: list[Object]) -> Object:
    flat = mesh.place(mesh.join(parts), turn=(0, 0, wheel.degrees))
    return mesh.place(flat, (wheel.x, 0, wheel.z), relief.FACE_FRONT)


def build() -> Object:
    return baked([_hung(wheel, _coarse(wheel)) for wheel in WHEELS],
                 [_hung(wheel, _fine(wheel)) for wheel in WHEELS], 320, VERDIGRIS, gap=0.04)

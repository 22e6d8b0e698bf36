"""Eyes, brows and mouths. Lids, pupils and lips slide over the globes that they lie on."""

import math
from dataclasses import dataclass
from typing import Sequence

import numpy as np
from mathutils import Vector

from kit import mesh, rig
from kit.mesh import Object
from kit.paint import Colour
from kit.toys.anatomy import Anatomy
from kit.toys.shapes import INK, WHITE, Globe, both_sides, by_face, coat, fan, hose, rigid

THROAT = (0.07, 0.002, 0.012)
TONGUE = (0.95, 0.16, 0.22)
JAW_DROP = 24  # degrees that the mouth is open at rest
LIP_GAP = 3  # and when shut

Tooth = tuple[float, float, float]  # across the mouth from 0 to 1; half its width; its tip's share


@dataclass(frozen=True)
class Mouth:
    elevation: float  # of the upper lip, in degrees
    half_width: float
    teeth: Sequence[Tooth] = ()
    tooth_length: float = 11  # degrees


def eyes(anatomy: Anatomy, lid: Colour, iris: Colour, brow: Colour) -> list[Object]:
    eye = anatomy.eye
    return both_sides([rigid(eye.ball(10, 6), WHITE, "head"), *_pupil(eye, iris), _lid(eye, lid),
                       _sleep_line(eye), _brow(anatomy, brow)])


def mouth(head: Globe, shape: Mouth) -> list[Object]:
    across, down = (grid.ravel() for grid in np.meshgrid(np.linspace(-1, 1, 9), (1, 0.55, 0)))
    corner = _corner_share(across)
    drop = down * (1 - corner)
    points = [head.point(u * shape.half_width, shape.elevation - angle, 0.012)
              for u, angle in zip(across, drop * JAW_DROP + down * LIP_GAP)]
    gape = mesh.smooth(mesh.loft([points[:9], points[9:18], points[18:]], closed=False))
    coat(gape, [TONGUE if share > 0.85 else THROAT for share in drop])
    rig.skin(gape, {"smile": corner, "jaw": drop, "head": 1 - corner - drop})
    return [gape, *both_sides([_tooth(head, shape, tooth) for tooth in shape.teeth])]


def _corner_share(across: np.ndarray) -> np.ndarray:
    return np.abs(across) ** 2.5


def _tooth(head: Globe, shape: Mouth, tooth: Tooth) -> Object:
    middle, half, tip = tooth
    across = middle + half * np.array((-1, -tip, tip, 1))
    points = [head.point(u * shape.half_width, shape.elevation - down * shape.tooth_length, 0.02)
              for u, down in zip(across, (0, 1, 1, 0))]
    part = coat(mesh.smooth(mesh.from_arrays(points, [range(4)])), WHITE)
    rig.skin(part, {"smile": _corner_share(across), "head": 1 - _corner_share(across)})
    return part


def _pupil(eye: Globe, iris: Colour) -> list[Object]:
    lift, inward = eye.radius * 0.045, -0.1 * eye.half_width
    angles = np.linspace(0, math.tau, 10, endpoint=False)
    rim = [eye.point(inward + 0.56 * eye.half_width * math.cos(a), 34 * math.sin(a), lift)
           for a in angles]
    colours = [iris if math.sin(a) < -0.1 else INK for a in angles]
    disc = fan(eye.point(inward, 0, lift), rim)
    glint = eye.spot(inward + 0.17 * eye.half_width, 14, 0.17 * eye.half_width, 9, 6, lift * 1.2)
    return [rigid(disc, [*colours, INK], "pupil.L"), rigid(glint, WHITE, "pupil.L")]


def _lid(eye: Globe, colour: Colour) -> Object:
    """A dome over the eye's upper half, edged with a lash line."""
    profile = [(math.cos(a), math.sin(a)) for a in np.radians((0, 9, 38, 65, 90))]
    dome = mesh.smooth(mesh.lathe(profile, 10, caps=False))
    colours = by_face(dome, [INK if face.center.z < 0.15 else colour
                             for face in dome.data.polygons])
    radii = 1.1 * np.array((eye.half_width, eye.radius, eye.radius))
    return rigid(mesh.place(dome, eye.centre, scale=radii), colours, "lid.L")


def _sleep_line(eye: Globe) -> Object:
    """A curve that the lid brings round to the front as it shuts."""
    rows = [[eye.point(u * eye.half_width, 50 + 30 * u * u + thickness * (1 - u * u),
                       eye.radius * 0.12) for u in np.linspace(-0.85, 0.85, 7)]
            for thickness in (0, 15)]
    return rigid(mesh.smooth(mesh.loft(rows, closed=False)), INK, "lid.L")


def _brow(anatomy: Anatomy, colour: Colour) -> Object:
    size = anatomy.eye.radius
    path = [anatomy.brow + Vector(offset) * size for offset in (
        (-0.9, -0.12, -0.1), (-0.65, -0.12, 0), (0.45, 0, 0.05), (1.05, 0.22, -0.2))]
    return rigid(hose(path, np.array((0, 0.25, 0.22, 0)) * size, 5), colour, "brow.L")

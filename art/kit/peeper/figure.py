"""The peeper's mesh. Shut, it is a thorny striped pod; open, a crimson flower round one eye."""

import math

import numpy as np
from mathutils import Vector

from kit import mesh, paint, rig
from kit.mesh import Object
from kit.peeper.skeleton import (BULB, CURL, EYE, EYE_RADIUS, NAPE, PETAL, PETALS, ROOTS, WHIP,
                                 on_petal)

BARK, HUSK, SHOOT = (0.13, 0.085, 0.045), (0.07, 0.15, 0.04), (0.3, 0.42, 0.1)
THORN, WHITE, PUPIL = (0.7, 0.6, 0.36), (0.85, 0.82, 0.66), (0.003, 0.004, 0.002)
WINE = (0.42, 0.06, 0.2)
THROAT, CRIMSON, BLUSH = (0.1, 0.004, 0.03), (0.62, 0.03, 0.12), (0.95, 0.42, 0.36)


def build() -> Object:
    """The whole figure as one painted, weighted mesh."""
    plant = mesh.join([*_stalk(), *_whip(), *map(_root, range(len(ROOTS))), *map(_leaf, range(5))])
    paint.bake_occlusion(plant, reach=0.2, strength=0.6, rays=24)
    # The petals open, so no shade may be baked into them.
    plant = mesh.join([plant, *(part for petal in range(PETALS) for part in _petal(petal))])
    blotches = 1 + 0.45 * paint.mottle(paint.corners(plant)[0], 0.09)
    paint.coat(plant, paint.colours(plant) * blotches[:, None])
    return mesh.join([plant, *_eye()], "peeper")


def _skin() -> paint.Material:
    return paint.material("skin", roughness=0.45)


def _rigid(part: Object, bone: str, colour: paint.Colour) -> Object:
    rig.pin(part, bone)
    return paint.coat(part, colour, _skin())


def _thorn(root: Vector, tip: Vector, radius: float, bone: str) -> Object:
    return _rigid(mesh.smooth(mesh.weld(mesh.tube((root, tip), (radius, 0), 3, caps=False))), bone,
                  THORN)


def _limb(rings: list[tuple[Vector, float, paint.Colour, str]], sides: int) -> Object:
    """Each ring is its centre, radius, colour and bone."""
    path, radii, colours, owners = zip(*rings)
    limb = mesh.smooth(mesh.tube(path, radii, sides, caps=False))
    rig.skin(limb, {bone: np.repeat([owner == bone for owner in owners], sides)
                    for bone in dict.fromkeys(owners)})
    return paint.coat(limb, np.repeat(colours, sides, axis=0), _skin())


def _stalk() -> list[Object]:
    def above(height: float, back: float = 0) -> Vector:
        return BULB + Vector((0, back, height))

    return [_limb([(above(-0.3), 0.01, BARK, "bulb"), (above(-0.16), 0.2, BARK, "bulb"),
                   (above(0), 0.27, BARK, "bulb"), (above(0.16), 0.19, HUSK, "bulb"),
                   (above(0.3, 0.04), 0.09, SHOOT, "stalk"),
                   (above(0.55, 0.2), 0.07, HUSK, "stalk"),
                   (NAPE + Vector((0, 0.06, -0.04)), 0.08, SHOOT, "stalk"),
                   (NAPE + Vector((0, -0.05, 0.04)), 0.13, HUSK, "head"),
                   (EYE + Vector((0, 0.24, 0)), 0.25, HUSK, "head"),
                   (EYE + Vector((0, 0.12, 0)), 0.28, THROAT, "head")], 8)]


def _whip() -> list[Object]:
    parts = [_limb(list(zip(WHIP, (0.07, 0.05, 0.04, 0.05, 0.004),
                            (BARK, HUSK, HUSK, CRIMSON, THORN),
                            ("whip0", "whip1", "whip2", "whip3", "whip3"))), 5)]
    for index in range(14):
        joint, along = divmod(1 + index * 0.2, 1)
        root = WHIP[int(joint)].lerp(WHIP[int(joint) + 1], along)
        out = Vector((math.cos(2.4 * index), 0.7 * math.sin(2.4 * index), -0.3))
        parts.append(_thorn(root, root + out * (0.1 + 0.008 * index), 0.025, f"whip{int(joint)}"))
    return parts


def _root(index: int) -> Object:
    hip, knee, foot = ROOTS[index]
    thigh, shin = f"thigh{index}", f"shin{index}"
    kink = (foot - hip).cross(Vector((0, 0, 0.07)))
    return _limb([(hip, 0.1, BARK, thigh), (hip.lerp(knee, 0.55) + kink, 0.06, BARK, thigh),
                  (knee, 0.075, HUSK, shin), (knee.lerp(foot, 0.3) - kink, 0.045, BARK, shin),
                  (knee.lerp(foot, 0.65) + kink, 0.035, BARK, shin), (foot, 0.005, THORN, shin)], 5)


def _leaf(index: int) -> Object:
    rows = [[(across * half, -out, up + abs(across) * half * 0.4) for across in (-1, 0, 1)]
            for out, up, half in ((0.05, 0, 0.02), (0.25, 0.2, 0.15), (0.48, 0.22, 0.13),
                                  (0.68, 0.06, 0))]
    leaf = mesh.place(mesh.smooth(mesh.loft(rows, closed=False)), BULB + Vector((0, 0, 0.18)),
                      (0, 0, 72 * index))
    rig.pin(leaf, "bulb")
    return paint.coat(leaf, np.tile((HUSK, SHOOT, HUSK), (4, 1)),
                      paint.material("leaf", double_sided=True))


def _petal(petal: int) -> list[Object]:
    """A husk with a keel of thorns, lined with flesh, and toothed along its edges."""
    base, tip = f"petal{petal}", f"tip{petal}"
    across = (-0.56, -0.28, 0, 0.28, 0.56)
    bends = np.repeat(np.clip(np.arange(len(PETAL)) - CURL + 0.5, 0, 1), len(across))
    keel = np.tile((0, 0.35, 1, 0.35, 0), len(PETAL))
    along = np.repeat(np.linspace(0, 1, len(PETAL)), len(across))
    lining = paint.mix(paint.mix(THROAT, CRIMSON, along * 2.2), BLUSH, (1 - keel) * along)
    parts = []
    for way, colours in ((1, paint.mix(paint.mix(WINE, WHITE, keel ** 2), HUSK, 1 - along * 3)),
                         (-1, lining)):
        rows = [[on_petal(petal, -way * step, ahead,
                          out + way * (0.045 if way > 0 else 0.01) * (1 - abs(step) / 0.56))
                 for step in across] for ahead, out in PETAL]
        sheet = mesh.smooth(mesh.loft(rows, closed=False))
        rig.skin(sheet, {base: 1 - bends, tip: bends})
        parts.append(paint.coat(sheet, colours, _skin()))
    for point in (1, 2, 4):
        ahead, out = PETAL[point]
        parts.append(_thorn(on_petal(petal, 0, ahead, out),
                            on_petal(petal, 0, ahead - 0.06, out + 0.17), 0.04,
                            base if point < CURL else tip))
    for point, side in ((2, 1), (2, -1), (4, 1), (4, -1)):
        ahead, out = PETAL[point]
        parts.append(_thorn(on_petal(petal, 0.45 * side, ahead, out),
                            on_petal(petal, 0.95 * side, ahead + 0.03 * side, out + 0.03), 0.018,
                            base if point < CURL else tip))
    return parts


def _eye() -> list[Object]:
    """Bands from behind to the pupil, each by its degrees from the line of sight."""
    def band(degrees: tuple[float, ...], colours: paint.Colour, surface: paint.Material,
             sides: int = 24) -> Object:
        rings = [[(EYE_RADIUS * math.sin(polar) * math.cos(turn),
                   EYE_RADIUS * math.sin(polar) * math.sin(turn), EYE_RADIUS * math.cos(polar))
                  for turn in np.linspace(0, math.tau, sides, endpoint=False)]
                 for polar in np.radians(degrees)]
        part = mesh.place(mesh.smooth(mesh.loft(rings, caps=False)), EYE, (90, 0, 0))
        rig.pin(part, "eye")
        return paint.coat(part, colours, surface)

    veins = np.random.default_rng(4).uniform(0, 1, 24) ** 2
    sclera = np.vstack([paint.mix(WHITE, CRIMSON, veins * blood + blood - 0.45)
                        for blood in (1.2, 0.8, 0.5, 0.3)])
    fibres = np.vstack([paint.mix((0.01, 0.05, 0), (0.8, 0.9, 0.2), np.tile((1, 0.1), 12) * light)
                        for light in (0.1, 1)])
    return [band((125, 90, 62, 42), sclera, _skin()), band((42, 38), PUPIL, _skin()),
            band((38, 19), fibres, paint.material("iris", 0.2, emissive=(0.3, 0.62, 0.04))),
            band((19, 0.01), PUPIL, _skin())]

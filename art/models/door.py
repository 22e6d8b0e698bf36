"""The labyrinth's exit. It is drawn flat, x across and y up, and stood against the wall last."""

from typing import Sequence

import numpy as np

from kit import export, masonry, mesh, paint, relief
from kit.mesh import Object

OAK = (0.24, 0.13, 0.065)
GILT = (1, 0.62, 0.16)
SHADOW = (0.16, 0.145, 0.125)
HALF_OPENING = 0.92
OPENING_HEIGHT = 2.7
LEAF_DEPTH = 0.05
SUN = (0, 1.72, LEAF_DEPTH)


def panel(left: float, right: float, bottom: float, top: float, depth: float,
          chamfer: float = 0.02, base: float = 0.0) -> Object:
    outline = [(left, bottom), (right, bottom), (right, top), (left, top)]
    return mesh.place(relief.raised(outline, depth - base, chamfer), (0, 0, base))


def upright(parts: Sequence[Object]) -> list[Object]:
    return [mesh.place(part, turn=relief.FACE_FRONT) for part in parts]


def with_mirror_images(parts: Sequence[Object]) -> list[Object]:
    return [*parts, *(mesh.place(mesh.copy(part), scale=(-1, 1, 1)) for part in parts)]


def frame() -> list[Object]:
    joints = np.linspace(0.34, 2.46, 4)
    jamb = [panel(HALF_OPENING, 1.36, bottom, top, 0.16) for bottom, top in zip(joints, joints[1:])]
    jamb += [panel(0.88, 1.44, 0, 0.34, 0.215, 0.03), panel(0.88, 1.42, 2.46, 2.7, 0.205, 0.03)]
    gable = relief.raised([(-1.36, 3.17), (1.36, 3.17), (1.36, 3.22), (0, 3.5), (-1.36, 3.22)],
                          0.15, 0.02)
    head = [panel(-1.38, 1.38, OPENING_HEIGHT, 3.06, 0.17), panel(-1.45, 1.45, 3.06, 3.17, 0.22),
            gable, panel(-0.88, 0.88, 0, 0.06, 0.2, 0.012)]
    carved = [mesh.place(masonry.letter(index, 0.2), (x, 2.88, 0.174))
              for index, x in enumerate(np.linspace(-1.12, 1.12, 9))]
    flutes = [mesh.place(relief.stroke([(x, 0.44), (x, 2.36)], 0.04), (0, 0, 0.164))
              for x in (1.03, 1.14, 1.25)]
    return [*map(masonry.stone, upright([*with_mirror_images(jamb), *head])),
            *(masonry.stone(cut, SHADOW) for cut in upright(with_mirror_images(flutes) + carved))]


def leaves() -> list[Object]:
    edges = np.linspace(0, HALF_OPENING, 4)
    planks = upright(with_mirror_images([panel(left, right, 0.06, OPENING_HEIGHT, LEAF_DEPTH, 0.014)
                                         for left, right in zip(edges, edges[1:])]))
    for plank, shade in zip(planks, (1, 0.72, 1.1, 0.8, 1.15, 0.85)):
        paint.coat(plank, np.array(OAK) * shade, paint.material("stone"))
    bindings = [panel(0.008, 0.085, 0.06, OPENING_HEIGHT, 0.066, 0.008, LEAF_DEPTH)]
    for y in (0.3, 0.92, 2.5):
        bindings.append(panel(0.085, HALF_OPENING, y - 0.075, y + 0.075, 0.07, 0.012, LEAF_DEPTH))
        bindings += [mesh.place(mesh.lathe([(0.038, 0), (0, 0.035)], 4, False), (x, y, 0.07))
                     for x in (0.46, 0.64, 0.82)]
    ring = mesh.lathe([(0.105, 0), (0.085, 0.025), (0.065, 0)], 8, caps=False)
    bindings += [mesh.place(ring, (0.22, 0.83, 0.072)),
                 mesh.place(mesh.lathe([(0.05, 0), (0, 0.06)], 5, False), (0.22, 0.92, 0.07))]
    return [*planks, *map(masonry.bronze, upright(with_mirror_images(bindings)))]


def sun() -> tuple[list[Object], list[Object]]:
    """The emblem's bronze, and its inlay."""
    disc = mesh.lathe([(0.62, 0), (0.585, 0.07), (0.54, 0.04), (0, 0.04)], 32, caps=False)
    bezel = mesh.lathe([(0.25, 0.04), (0.22, 0.09), (0.185, 0.06), (0, 0.11)], 24, caps=False)
    inlay = [mesh.flat(mesh.lathe([(0.15, 0.07), (0.09, 0.16), (0, 0.19)], 8, caps=False))]
    gem = paint.material("gem", 0.25, emissive=(0.35, 0.1, 0.01))
    rays = []
    for ray in range(12):
        tip = 0.44 if ray % 2 else 0.525
        blade = mesh.from_arrays([(0.24, -0.065, 0.04), (tip, 0, 0.04), (0.24, 0.065, 0.04),
                                  (0.24, 0, 0.095)], [(0, 1, 3), (1, 2, 3)])
        rays.append(mesh.place(mesh.flat(blade), turn=(0, 0, ray * 30)))
    for part in (disc, bezel, *rays, *inlay):
        mesh.place(part, SUN)
    return ([masonry.bronze(part) for part in upright([mesh.smooth(disc, 30), bezel])]
            + [paint.coat(part, GILT, paint.material("bronze")) for part in upright(rays)],
            [paint.coat(part, (0.9, 0.3, 0.03), gem) for part in upright(inlay)])


def comb(model: Object) -> None:
    """Draws the stone's texture out along the planks, where it passes for grain."""
    data = model.data
    for face in data.polygons:
        x, _, z = face.center
        if abs(x) < HALF_OPENING and 0.1 < z < OPENING_HEIGHT:
            for corner in face.loop_indices:
                uv = data.uv_layers.active.data[corner].uv
                uv.x, uv.y = 1.6 * uv.x, 0.07 * uv.y


mesh.empty_scene()
emblem, glow = sun()
door = paint.bake_occlusion(mesh.join([*frame(), *leaves(), *emblem]), 0.25, 0.6, inset=0.1)
comb(masonry.pitted(mesh.join([door, *glow], "door")))
export.glb("door", 900)

"""A stele that carries a page of Ah Beng's journal, in letters that glow."""

import numpy as np

from kit import crag, export, masonry, mesh, paint, relief, surfaces
from kit.mesh import Object

THICKNESS = 0.24
FACE = THICKNESS / 2
# The outline from in front, anticlockwise. One shoulder has broken away.
OUTLINE = ((-0.41, -0.25), (0.41, -0.25), (0.42, 0.14), (0.39, 0.52), (0.385, 0.8), (0.3, 0.87),
           (0.27, 1.02), (0.12, 1.12), (-0.08, 1.14), (-0.27, 1.07), (-0.37, 0.92), (-0.385, 0.5),
           (-0.42, 0.16))


def stone() -> Object:
    parts = [mesh.place(relief.slab(OUTLINE, THICKNESS, 0.045), turn=relief.FACE_FRONT)]
    for seed, (x, y, size) in enumerate(((-0.42, -0.1, 0.24), (0.44, 0.02, 0.2))):
        chock = mesh.decimate(crag.boulder(seed, detail=2), 16)
        parts.append(mesh.flat(mesh.place(chock, (x, y, -0.02), scale=(size, size, size * 0.8))))
    whole = paint.coat(mesh.join(parts), lambda p, n: 0.8 * crag.weathered(p, n, 0.5),
                       surfaces.granite(256))
    return paint.project_uvs(whole, 1.3)


def glowing(drawing: Object) -> Object:
    return paint.coat(drawing, (0, 0, 0), paint.material("script", emissive=(1.0, 0.45, 0.06)))


def horns(size: float) -> Object:
    """The bull's head with which he signed each page."""
    angles = np.radians((-115, -80, -42, 0, 42, 80, 115))
    crescent = relief.stroke(np.column_stack([np.sin(angles), 0.55 - 0.75 * np.cos(angles)]),
                             (0, 0.2, 0.3, 0.36, 0.3, 0.2, 0))
    muzzle = relief.sheet([(-0.4, -0.2), (-0.17, -0.85), (0.17, -0.85), (0.4, -0.2)])
    return glowing(mesh.place(mesh.join([crescent, muzzle]), scale=size))


def page() -> list[Object]:
    """Four lines that stray further from the level as they go."""
    random = np.random.default_rng(3)
    parts = [masonry.on_face(horns(0.16), FACE + 0.01, 0.935, 0, -0.03)]
    for line, count in enumerate((6, 6, 6, 5)):
        for place in range(count):
            letter = masonry.letter(line * 6 + place, 0.115)
            mesh.place(letter, turn=(0, 0, random.normal(0, 1 + 3 * line)))
            parts.append(masonry.on_face(glowing(letter), FACE + 0.008,
                                         0.69 - 0.148 * line - 0.002 * line * place, 0,
                                         0.1 * place - 0.25))
    return parts


def tally() -> list[Object]:
    """His count of the days, notched up both edges, where it is seen from the side."""
    random, notches = np.random.default_rng(1), []
    for edge in (OUTLINE[2:5], OUTLINE[:-4:-1]):
        reaches, heights = np.array(edge).T
        for z in (0.28, 0.33, 0.38, 0.47, 0.52, 0.61, 0.66, 0.71, 0.76):
            x = np.interp(z, heights, reaches) * 1.015
            half, slant = random.uniform(0.55, 0.9), random.normal(0, 0.012)
            ends = [(x * (1 - 0.11 * half), side * half * FACE, z + side * slant)
                    for side in (-1, 1)]
            faces = np.array([(0, 2, 3), (1, 3, 2)])[:, ::1 if x > 0 else -1]
            notches.append(glowing(mesh.from_arrays([*ends, (x, 0, z - 0.015), (x, 0, z + 0.015)],
                                                    faces)))
    return notches


def main() -> None:
    mesh.empty_scene()
    mesh.join([stone(), *page(), *tally(), masonry.on_face(horns(0.25), FACE + 0.01, 0.66, 180)])
    export.glb("journal_stone", budget=400)


main()

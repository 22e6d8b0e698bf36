"""The ship that passes the ridge: a junk 24 m long, seen only from afar. Its bow is the front."""

import numpy as np

from kit import export, mesh, paint

HULL = (0.08, 0.05, 0.04)
SAIL = (0.5, 0.2, 0.1)


def hull() -> mesh.Object:
    stations = ((-12, 0.9, 4.2, 3), (-9, 2, 3.1, 0), (-3, 3, 2.3, -1), (4, 3, 2.6, -1),
                (6, 2.9, 4.4, -1), (10, 2.4, 5.4, 0), (12, 2, 6.2, 3.5))
    return mesh.loft([[(-half, y, deck), (half, y, deck), (0.6 * half, y, keel),
                       (-0.6 * half, y, keel)] for y, half, deck, keel in stations])


def sail(y: float, foot: float, height: float, chord: float) -> list[mesh.Object]:
    """A lug sail: its battens fan out from the mast, and the cloth is scalloped between them."""
    rows = []
    for index, up in enumerate(np.linspace(0, 1, 11)):
        reach = chord * (1 + 0.25 * np.sin(3 * up) - 0.45 * up ** 3) * (1 - 0.07 * (index % 2))
        luff = np.array([0, y - 0.2 * chord, foot + 0.72 * height * up])
        rows.append([luff, luff + (0.25 * reach, reach, height * (0.04 + 0.3 * up ** 1.5))])
    lit = paint.material("sail", emissive=(0.16, 0.055, 0.018), double_sided=True)
    spars = [mesh.tube(row, 0.11, 3, caps=False) for row in rows[::2]]
    spars.append(mesh.tube([(0, y, 2), (0, y, foot + 1.05 * height)], [0.25, 0.1], 4))
    return [paint.coat(mesh.loft(rows, closed=False), SAIL, lit),
            *(paint.coat(spar, HULL, paint.material("plain")) for spar in spars)]


def main() -> None:
    mesh.empty_scene()
    mesh.join([paint.coat(hull(), HULL, paint.material("plain")), *sail(-8.5, 4.5, 10, 5),
               *sail(-1, 4.5, 16, 8), *sail(9.5, 6.6, 7, 4)])
    export.glb("junk", 300)


main()

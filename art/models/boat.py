"""Mark's clinker-built sailing boat, upright on its keel with the sail furled, and its solids."""

import math

import numpy as np

from kit import export, mesh, paint, surfaces
from kit.solids import Solids

STATIONS = np.array([0, 0.06, 0.16, 0.3, 0.48, 0.66, 0.84, 1])  # from the stem to the transom
STRAKES = 5
MAST = np.array([0, -0.85, 0])
MASTHEAD = MAST + (0, 0.15, 5.0)
LANTERN = np.array([0, -2.62, 1.42])

TAR = (0.07, 0.06, 0.055)
OAK = (0.4, 0.26, 0.15)
PALE = (0.55, 0.43, 0.28)
BLUE = (0.12, 0.24, 0.32)
CHEST = (0.25, 0.1, 0.06)
CANVAS = (0.7, 0.63, 0.5)
ROPE = (0.3, 0.24, 0.15)
IRON = (0.04, 0.04, 0.045)


def skin(along: float, up: float, out: float = 0) -> np.ndarray:
    """A point on the +X side of the hull; `up` runs from 0 at the keel to 1 at the gunwale."""
    beam = np.interp(along, STATIONS, (0.02, 0.26, 0.58, 0.84, 0.95, 0.92, 0.77, 0.54))
    sheer = 0.72 + 1.15 * (along - 0.6) ** 2
    keel = -0.15 + 0.3 * (2 * along - 1) ** 4
    rake = 0.5 * (1 - up) ** 2 * (1 - along) ** 4
    return np.array([beam * math.sin(up * math.pi / 2) ** 0.9 + out, -2.4 + 4.8 * along + rake,
                     keel + (sheer - keel) * up ** 1.7])


def both_sides(part: mesh.Object) -> list[mesh.Object]:
    return [part, mesh.place(mesh.copy(part), scale=(-1, 1, 1))]


def timber(part: mesh.Object, colour: paint.Colour) -> mesh.Object:
    return paint.coat(part, lambda points, _: np.outer(1 + 0.4 * paint.mottle(points, 0.8), colour),
                      paint.material("wood"))


def plain(part: mesh.Object, colour: paint.Colour) -> mesh.Object:
    return paint.coat(part, colour, paint.material("plain"))


def hull() -> list[mesh.Object]:
    parts = []
    for strake, colour in enumerate((TAR, TAR, OAK, OAK, BLUE)):
        low, high = strake / STRAKES, (strake + 1) / STRAKES
        plank = timber(mesh.smooth(mesh.loft(
            [[skin(along, up, out) for along in STATIONS] for up, out in ((low, 0.03), (high, 0))],
            closed=False)), colour)
        # Each plank lies in the shadow of the one that laps over it.
        lapped = np.array([corner.vertex_index >= len(STATIONS) for corner in plank.data.loops])
        parts += both_sides(paint.coat(plank, paint.colours(plank) * (1.2 - 0.8 * lapped[:, None])))
    lining = mesh.loft([[skin(along, up, -0.02) for along in STATIONS]
                        for up in (1, 0.7, 0.4)], closed=False)
    parts += both_sides(timber(mesh.smooth(lining), OAK))
    parts += both_sides(timber(mesh.tube([skin(a, 1) for a in STATIONS], 0.055, 4), PALE))
    for along in (0.22, 0.4, 0.57, 0.75):
        rib = mesh.tube([skin(along, up, -0.04) for up in (0.4, 0.7, 0.98)], 0.035, 3, caps=False)
        parts += both_sides(timber(rib, PALE))
    boards = [[skin(along, 0.5) * (side, 1, 1) for along in STATIONS] for side in (1, -1)]
    parts.append(timber(mesh.loft(boards, closed=False), OAK))
    edge = [skin(1, up, 0.02) for up in np.linspace(0.05, 1, 5)]
    transom = np.array(edge + [point * (-1, 1, 1) for point in reversed(edge)])
    parts.append(timber(mesh.loft([transom + (0, 0.03, 0), transom - (0, 0.04, 0)]), OAK))
    stem = [skin(0.1, 0), *(skin(0, up) for up in (0, 0.4, 0.7, 1)), (0, -2.36, 1.5)]
    return [*parts, timber(mesh.tube(stem, 0.065, 4), PALE)]


def fittings() -> list[mesh.Object]:
    parts = []
    for along in (0.32, 0.62, 0.92):
        x, y, z = skin(along, 0.86)
        parts.append(timber(mesh.block((2 * x - 0.06, 0.3, 0.05), (0, y, z)), PALE))
    oar = mesh.join([mesh.tube([(0, -1.2, 0), (0, 0.9, 0)], 0.028, 4),
                     mesh.block((0.16, 0.65, 0.025), (0, 1.1, 0))])
    return [*parts, timber(mesh.place(oar, (0.5, 0.5, 0.7), (5, 0, -9)), PALE),
            timber(mesh.block((0.05, 0.36, 1.1), (0, 2.58, 0.45)), OAK),
            timber(mesh.tube([(0, 2.6, 1.0), (-0.15, 1.6, 1.08)], [0.04, 0.025], 4), PALE),
            timber(mesh.block((0.6, 0.42, 0.36), (-0.25, -0.1, 0.3), bevel=0.04), CHEST)]


def rig() -> list[mesh.Object]:
    heel, end = MAST + (0, 0.05, 1.45), np.array([0.1, 2.1, 1.85])
    bunches = np.array([0.06, 0.17, 0.09, 0.17, 0.085, 0.14, 0.07, 0.11, 0.03])
    sail = mesh.tube(np.linspace(heel, end, 10)[:-1] + np.outer(0.1 - bunches, (0, 0, 1)),
                     bunches, 6)
    pennant = mesh.tube(MASTHEAD + np.array([(0, 0, -0.12), (0.1, 0.4, -0.25), (0, 0.85, -0.5)]),
                        [0.1, 0.07, 0], 3)
    parts = [timber(mesh.tube([MAST, MASTHEAD], [0.075, 0.04], 6), PALE),
             timber(mesh.tube([heel + (0, 0, 0.08), end + (0, 0, 0.08)], 0.04, 4), PALE),
             plain(mesh.smooth(sail), np.repeat(paint.mix(ROPE, CANVAS, bunches * 14 - 1), 6, 0)),
             plain(pennant, (0.4, 0.05, 0.04))]
    for anchor in (skin(0, 1), skin(0.42, 1), skin(0.42, 1) * (-1, 1, 1), end):
        parts.append(plain(mesh.tube([anchor, MASTHEAD - (0, 0, 0.3)], 0.012, 3, False), ROPE))
    return parts


def lantern() -> list[mesh.Object]:
    """It hangs from an iron hook on the stem."""
    glass = mesh.lathe([(0.07, -0.11), (0.095, 0.1)], sides=4, caps=False)
    iron = [mesh.lathe([(0.125, 0.1), (0, 0.22)], sides=4),
            mesh.lathe([(0.095, -0.15), (0.085, -0.11)], sides=4),
            mesh.tube([(0, 0.26, 0), (0, 0.22, 0.33), (0, 0, 0.36), (0, 0, 0.2)], 0.013, 3, False)]
    iron += [mesh.place(mesh.tube([(0.075, 0, -0.11), (0.1, 0, 0.1)], 0.011, 3, False),
                        turn=(0, 0, 90 * corner)) for corner in range(4)]
    paint.coat(glass, (0.1, 0.06, 0.02), paint.material("glass", emissive=(1, 0.62, 0.22)))
    return [mesh.place(part, LANTERN) for part in (glass, *(plain(bar, IRON) for bar in iron))]


def write_solids() -> None:
    solids = Solids("boat")
    solids.heading("The hull is solid up to the thwarts")
    solids.box((1.7, 2.8, 1.7), (0, 0.2, -0.15))
    solids.box((1.2, 0.9, 1.8), (0, 2.0, -0.1))
    solids.cylinder((0, -1.2), 0.72, -1, 0.85)
    solids.cylinder((0, -2.05), 0.34, -1, 1.1)
    solids.heading("Mast and lantern")
    solids.cylinder(MAST, 0.08, 0, MASTHEAD[2])
    solids.point("fire", LANTERN)
    solids.write()


def main() -> None:
    mesh.empty_scene()
    surfaces.wood()
    boat = paint.project_uvs(mesh.join(hull() + fittings() + rig() + lantern(), "boat"), 1.2)
    paint.bake_occlusion(boat, reach=0.5, strength=0.5, inset=0.08)
    export.glb("boat", 1200)
    write_solids()


main()

"""The ruined Doric temple, whole on its left side and fallen on its right, and its solids."""

import math

import numpy as np

from kit import export, mesh, paint, surfaces
from kit.solids import Solids

HALF_BASE = np.array([8.0, 10.0])
STEPS, RISE, TREAD = 4, 0.28, 0.64
FLOOR = STEPS * RISE
SHAFT, RADIUS, FLUTES = 7.4, 0.58, 10
BEAM = FLOOR + 8  # the underside of the architrave
EAVES = BEAM + 1.75
OUTER, INNER, FRONT = 5.15, 2.15, -7.15  # column lines
CELLA_HALF, CELLA_FRONT, CELLA_BACK = 3.0, -3.9, 4.9
DOOR_HALF, DOOR_HEIGHT, DOOR_FACE = 1.45, 5.6, CELLA_FRONT - 0.08
TILE = 4.2

# The height of each shaft, front to back; None where nothing is left.
LEFT_ROW = (SHAFT, SHAFT, SHAFT, SHAFT, 5.2, SHAFT)
RIGHT_ROW = (4.9, 2.3, None, SHAFT, 3.4, 6.1)
BACK_PAIR = (SHAFT, 2.7)

STONE = (0.56, 0.55, 0.5)
STAINED = (0.3, 0.32, 0.31)
MOSS = (0.13, 0.2, 0.09)
BRONZE = (0.3, 0.18, 0.07)
VERDIGRIS = (0.07, 0.17, 0.14)
GLOW = (0.85, 0.5, 0.16)


def stained(points: np.ndarray, normals: np.ndarray) -> np.ndarray:
    colour = paint.mix(STONE, STAINED, 0.35 + paint.mottle(points, np.array([2, 2, 5])))
    damp = 0.35 - points[:, 2] * 0.2 + 0.15 * normals[:, 2] + 0.8 * paint.mottle(points, 2.5, 1)
    return paint.mix(colour, MOSS, np.minimum(damp, 0.8))


def tarnished(points: np.ndarray, _: np.ndarray) -> np.ndarray:
    return paint.mix(BRONZE, VERDIGRIS, 0.35 + paint.mottle(points, 0.5))


def sheet(origin: mesh.Point, across: mesh.Point, up: mesh.Point, columns: int,
          rows: int) -> mesh.Object:
    """A rectangle, divided so that it has vertices to carry shade and stains."""
    return mesh.loft([[np.array(origin) + np.array(across) * u + np.array(up) * v
                       for u in np.linspace(0, 1, columns + 1)]
                      for v in np.linspace(0, 1, rows + 1)], closed=False)


def outline(half: np.ndarray, height: float, divisions: int) -> np.ndarray:
    """Points round a rectangle, anticlockwise from its front left corner."""
    corners = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1)]) * half
    plan = np.vstack([np.linspace(a, b, divisions, endpoint=False)
                      for a, b in zip(corners, corners[1:])])
    return np.column_stack([plan, np.full(len(plan), height)])


def slab(profile: list[tuple[float, float]], front: float, back: float) -> mesh.Object:
    """An (x, z) outline, anticlockwise from the front, given depth."""
    return mesh.loft([[(x, y, z) for x, z in profile] for y in (back, front)])


class Temple:
    def __init__(self) -> None:
        self.rng = np.random.default_rng(9)
        self.solids = Solids("temple")
        self.parts: list[mesh.Object] = []
        self.ashlar, self.drums = surfaces.ashlar(), surfaces.drums()
        self.bronze = paint.material("bronze", roughness=0.5, metallic=0.6)
        self.inlay = paint.material("inlay", emissive=GLOW)

    def masonry(self, part: mesh.Object, tone: float = 1) -> None:
        self.parts.append(paint.coat(part, lambda p, n: stained(p, n) * tone, self.ashlar))

    def carved(self, part: mesh.Object, tone: float = 1) -> None:
        self.parts.append(paint.coat(part, lambda p, n: stained(p, n) * tone, self.drums))

    def metal(self, part: mesh.Object) -> None:
        self.parts.append(paint.coat(part, tarnished, self.bronze))

    def base(self) -> None:
        self.solids.heading("Steps")
        rings = [outline(HALF_BASE, -2, 7)]
        for step in range(STEPS):
            half, top = HALF_BASE - step * TREAD, (step + 1) * RISE
            self.solids.box((*(half * 2), top + 2), (0, 0, top / 2 - 1))
            nosing = outline(half, top, 7)
            nosing[:, 2] -= self.rng.random(len(nosing)) ** 3 * 0.07
            rings += [nosing, outline(half - TREAD, top, 7)]
        steps = mesh.loft(rings, caps=False)
        # Risers are darker than treads, so that the stair reads even in flat light.
        self.parts.append(paint.coat(steps, lambda p, n: stained(p, n) * (0.7 + 0.3 * n[:, 2:]),
                                     self.ashlar))
        x, y = HALF_BASE - STEPS * TREAD
        self.masonry(sheet((-x, -y, FLOOR), (2 * x, 0, 0), (0, 2 * y, 0), 7, 7))

    def shaft(self, height: float, broken: bool) -> mesh.Object:
        """A fluted, gently tapering shaft standing on the origin."""
        angles = np.linspace(0, math.tau, 2 * FLUTES, endpoint=False)
        groove = np.arange(2 * FLUTES) % 2
        rings = []
        for z in np.linspace(0, height, 2 + int(height / 3.6)):
            radii = RADIUS * (1 - 0.2 * (z / SHAFT) ** 1.4) * (1 - 0.14 * groove)
            rings.append(np.column_stack([radii * np.cos(angles), radii * np.sin(angles),
                                          np.full(len(angles), z)]))
        if broken:
            rings[-1][:, 2] += min(0.3, height * 0.08) * (
                np.sin(angles + self.rng.uniform(0, 6)) + self.rng.uniform(-0.4, 0.4, len(angles)))
        return mesh.loft(rings, caps=broken)

    def fluted(self, shaft: mesh.Object) -> None:
        self.carved(shaft)
        groove = np.array([corner.vertex_index % 2 for corner in shaft.data.loops])
        paint.coat(shaft, paint.colours(shaft) * (1.15 - 0.5 * groove[:, None]))

    def column(self, x: float, y: float, height: float) -> None:
        whole = height == SHAFT
        self.fluted(mesh.place(self.shaft(height, not whole), (x, y, FLOOR)))
        self.solids.cylinder((x, y), RADIUS - 0.03, FLOOR, BEAM if whole else FLOOR + height)
        if whole:
            echinus = mesh.lathe([(0.4, -0.06), (0.72, 0.33)], sides=10, caps=False)
            self.carved(mesh.place(echinus, (x, y, FLOOR + SHAFT)))
            self.carved(mesh.block((1.5, 1.5, 0.28), (x, y, BEAM - 0.14)))

    def colonnade(self) -> None:
        self.solids.heading("Columns")
        for side, row, back in zip((-1, 1), (LEFT_ROW, RIGHT_ROW), BACK_PAIR):
            for y, height in zip(np.linspace(FRONT, -FRONT, len(row)), row):
                if height:
                    self.column(side * OUTER, y, height)
            self.column(side * INNER, FRONT, SHAFT)
            self.column(side * INNER, -FRONT, back)

    def entablature(self, start: tuple[float, float], length: float, yaw: float) -> None:
        """Architrave, frieze and cornice running from `start` to a broken end."""
        pieces = [slab([(0, 0), (length, 0), (length + 0.25, 0.3), (length - 0.1, 0.72), (0, 0.72)],
                       -0.56, 0.56),
                  mesh.block((length - 0.3, 1.26, 0.1), (length / 2 - 0.22, 0, 0.77)),
                  slab([(0.06, 0.8), (length - 0.3, 0.8), (length - 0.7, 1.5), (0.06, 1.5)],
                       -0.48, 0.48),
                  mesh.block((length - 0.4, 1.9, 0.26), (length / 2 - 0.6, 0, 1.62))]
        pieces += [mesh.block((0.5, 1.14, 0.7), (x, 0, 1.16))
                   for x in np.arange(0.3, length - 0.9, 1.28)]
        for piece, tone in zip(pieces, [1, 1.1, 0.6] + [1.1] * len(pieces)):
            self.carved(mesh.place(piece, (*start, BEAM), (0, 0, yaw)), tone)
        along = np.array([math.cos(math.radians(yaw)), math.sin(math.radians(yaw))])
        self.solids.box((length, 1.2, EAVES - BEAM),
                        (*(start + along * length / 2), (BEAM + EAVES) / 2), yaw)

    def roof(self) -> None:
        self.solids.heading("Beams and pediment")
        self.entablature((-OUTER - 0.6, FRONT), 9.3, 0)
        self.entablature((-OUTER, FRONT + 1.36), 8.1, 90)
        self.entablature((-OUTER - 0.6, -FRONT), 4.5, 0)
        left, peak = -OUTER - 1.05, EAVES + 2.5
        self.masonry(slab([(left + 0.4, EAVES), (2.5, EAVES), (2.35, EAVES + 0.55),
                           (1.75, EAVES + 0.7), (1.85, EAVES + 1.3), (1.05, EAVES + 1.45),
                           (0.7, peak - 0.25), (0, peak)], FRONT - 0.35, FRONT + 0.4), 0.8)
        self.carved(slab([(left, EAVES), (left + 0.45, EAVES), (0, peak - 0.1), (0.75, peak - 0.4),
                          (1.0, peak - 0.1), (0, peak + 0.35), (left - 0.1, EAVES + 0.3)],
                         FRONT - 0.95, FRONT + 0.6), 1.1)
        self.solids.box((3.6, 1, 2.2), (-0.2, FRONT, EAVES + 1.1))
        self.solids.box((2.6, 1, 1.1), (-3.3, FRONT, EAVES + 0.55))
        self.dial((0, FRONT - 0.37, EAVES + 1.15), 0.8, hour=0)

    def cella(self) -> None:
        half = np.array([CELLA_HALF, (CELLA_BACK - CELLA_FRONT) / 2])
        middle = (CELLA_BACK + CELLA_FRONT) / 2
        courses = [(0.14, FLOOR), (0.14, FLOOR + 0.7), (0, FLOOR + 0.8), (0, FLOOR + 4),
                   (0, BEAM - 0.9), (0.25, BEAM - 0.6), (0.25, BEAM - 0.25)]
        walls = mesh.loft([outline(half + out, z, 3) for out, z in courses[2:]])
        self.masonry(mesh.place(walls, (0, middle, 0)), 0.85)
        # The plinth stops short of the front wall, where the door comes down to the floor.
        plinth = mesh.loft([outline(half + (out, -0.1), z, 3) for out, z in courses[:3]], False)
        self.carved(mesh.place(plinth, (0, middle, 0)), 0.8)
        self.masonry(mesh.block((*(half * 2), 0.8), (0, middle, FLOOR + 0.4)), 0.7)
        for x, y, length, height in ((-2.6, -1.2, 5.2, 1.3), (-2.6, 2.5, 2.2, 0.65)):
            self.masonry(mesh.block((0.8, length, height), (x, y, BEAM - 0.25 + height / 2)))
        self.masonry(slab([(-2.2, BEAM - 0.25), (2.4, BEAM - 0.25), (2.2, BEAM + 0.4),
                           (0.6, BEAM + 0.45), (0.4, BEAM + 1.05), (-2.2, BEAM + 1.05)],
                          CELLA_FRONT + 0.1, CELLA_FRONT + 0.9))
        self.solids.heading("Cella")
        self.solids.box((half[0] * 2 + 0.2, half[1] * 2 + 0.16, 8), (0, middle, FLOOR + 4))

    def dial(self, at: mesh.Point, radius: float, hour: float) -> None:
        """A glowing clock face on a wall that looks to the front."""
        marks = [mesh.lathe([(1, 0), (0.94, 0)], sides=16, caps=False)]
        for mark in range(12):
            width, inner = (0.04, 0.72) if mark % 3 else (0.07, 0.6)
            tick = mesh.from_arrays([(0, inner, 0), (width, 0.87, 0), (-width, 0.87, 0)],
                                    [range(3)])
            marks.append(mesh.place(tick, turn=(0, 0, mark * 30)))
        hand = mesh.from_arrays([(0, -0.2, 0), (0.08, 0, 0), (0, 0.58, 0), (-0.08, 0, 0)],
                                [range(4)])
        marks.append(mesh.place(hand, turn=(0, 0, -hour * 30)))
        face = mesh.place(mesh.join(marks), at, (90, 0, 0), radius)
        self.parts.append(paint.coat(face, (0.05, 0.03, 0.01), self.inlay))

    def door(self) -> None:
        top = FLOOR + DOOR_HEIGHT
        for side in (-1, 1):
            self.carved(mesh.block((0.5, 0.44, DOOR_HEIGHT),
                                   (side * (DOOR_HALF + 0.25), CELLA_FRONT, top - DOOR_HEIGHT / 2)),
                        1.15)
            centre = side * (DOOR_HALF / 2 + 0.01)
            self.carved(mesh.block((DOOR_HALF - 0.03, 0.1, DOOR_HEIGHT),
                                   (centre, DOOR_FACE + 0.05, top - DOOR_HEIGHT / 2)), 0.36)
            for z, height in ((0.8, 1.2), (4.05, 2.6)):
                panel = mesh.loft([outline(np.array([0.55, height / 2]) - inset, depth, 1)
                                   for inset, depth in ((0, 0), (0.05, 0.06), (0.16, 0.02))])
                self.carved(mesh.place(panel, (centre, DOOR_FACE, FLOOR + z), (90, 0, 0)), 0.55)
            for x, hour in ((centre - 0.35, 5 + 3 * side), (centre + 0.35, 7 - 3 * side)):
                boss = mesh.lathe([(0.345, 0), (0.32, 0.07)], sides=16)
                self.carved(mesh.place(boss, (x, DOOR_FACE, FLOOR + 2.05), (90, 0, 0)), 0.5)
                self.dial((x, DOOR_FACE - 0.09, FLOOR + 2.05), 0.3, hour)
        seam = sheet((-0.025, DOOR_FACE + 0.04, FLOOR), (0.05, 0, 0), (0, 0, DOOR_HEIGHT), 1, 1)
        self.parts.append(paint.coat(seam, (0.05, 0.03, 0.01), self.inlay))
        self.carved(mesh.block((4.1, 0.5, 0.6), (0, CELLA_FRONT, top + 0.3)), 1.15)
        self.carved(mesh.block((4.7, 0.95, 0.22), (0, CELLA_FRONT, top + 0.71)), 1.15)
        self.solids.point("door", (0, DOOR_FACE, FLOOR))

    def brazier(self, x: float) -> None:
        y, foot = -9.3, FLOOR + 0.1
        size, centre = (1.3, 2.6, foot + 1), (x, y + 0.05, foot / 2 - 0.5)
        self.masonry(mesh.block(size, centre, bevel=0.06))
        y -= 0.5
        bowl = mesh.lathe([(0.36, 0), (0.1, 0.2), (0.09, 0.55), (0.48, 0.78), (0.62, 1.05),
                           (0.5, 1.0)], sides=9, caps=False)
        self.metal(mesh.place(bowl, (x, y, foot)))
        coals = mesh.lathe([(0.51, 1.0), (0, 1.1)], sides=9, caps=False)
        self.parts.append(paint.coat(mesh.place(coals, (x, y, foot)), (0.3, 0.05, 0), self.inlay))
        self.solids.box(size, centre)
        self.solids.cylinder((x, y), 0.45, foot, foot + 1.05)
        self.solids.point("fire", (x, y, foot + 1.1))

    def rubble(self) -> None:
        self.solids.heading("Fallen stones")
        for x, y, z, length, yaw in ((9.3, -7.6, 0.36, 2.2, 25), (11.6, -5.4, 0.3, 1.4, 70),
                                     (9.6, 0.5, 0.36, 2.6, -15), (-9.6, 4.8, 0.3, 1.7, 115)):
            drum = mesh.place(self.shaft(length, True), (0, 0, -length / 2))
            self.fluted(mesh.place(drum, (x, y, z), (0, 90, yaw)))
            self.solids.box((length, 1.0, z + 1.55), (x, y, z / 2 - 0.225), yaw)
        for size, at, yaw in (((2.3, 1.1, 1.3), (6.6, -11.7, 0.1), -20),
                              ((1.5, 1.5, 0.8), (10.2, -10.4, 0), 35)):
            self.carved(mesh.place(mesh.block(size, bevel=0.09), at, (6, 4, yaw)))
            self.solids.box(size, at, yaw)


def main() -> None:
    mesh.empty_scene()
    temple = Temple()
    temple.base()
    temple.colonnade()
    temple.roof()
    temple.cella()
    temple.door()
    temple.solids.heading("Braziers")
    for x in (-3.0, 3.0):
        temple.brazier(x)
    temple.rubble()
    whole = paint.project_uvs(mesh.join(temple.parts, "temple"), TILE)
    paint.bake_occlusion(whole, reach=2.5, strength=0.75, inset=0.2)
    export.glb("temple", 5000)
    temple.solids.write()


main()

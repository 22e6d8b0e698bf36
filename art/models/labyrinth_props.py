"""What furnishes the labyrinth's passages: piers, healing moss, rubble and bones."""

import math

import numpy as np

from kit import export, masonry, mesh, paint, relief, surfaces
from kit.mesh import Object, Point

BRICK = (0.62, 0.6, 0.54)
TERRACOTTA = (0.45, 0.19, 0.09)
BONE = (0.72, 0.66, 0.5)
HOLLOW = (0.02, 0.016, 0.012)


def pier() -> Object:
    shaft = masonry.stone(masonry.column(
        [(0.25, 0), (0.25, 0.24), (0.205, 0.3), (0.205, 0.37), (0.17, 0.42), (0.17, 1.05),
         (0.17, 1.75), (0.17, 2.45), (0.17, 3.1), (0.2, 3.13), (0.185, 3.2), (0.25, 3.4),
         (0.25, 3.6)], 4), (0.68, 0.65, 0.57))
    return masonry.pitted(paint.bake_occlusion(shaft, 0.25, 0.7, inset=0.02))


def healing_moss() -> Object:
    # Each cushion is (x, y, radius, height).
    cushions = ((0.02, 0.03, 0.42, 0.2), (-0.3, -0.12, 0.26, 0.13), (0.29, -0.17, 0.26, 0.11),
                (0.06, 0.33, 0.22, 0.1))
    tufts = 0.55 + 0.22 * surfaces.blotches(1.5, 1.5, 1) + 0.16 * surfaces.blotches(5, 5, 2)
    moss = surfaces.grained("moss", tufts)
    parts = []
    for x, y, radius, height in cushions:
        dome = mesh.lathe([(radius, 0), (radius * 0.68, height * 0.72), (0, height)], 9, False)
        mesh.smooth(mesh.place(dome, (x, y, 0), (0, 0, 300 * x)))
        parts.append(paint.coat(dome, lambda points, _: paint.mix(
            (0.07, 0.09, 0.06), (0.62, 0.22, 0.3),
            points[:, 2] * 6 + 0.5 * paint.mottle(points, 0.15)), moss))

    def ground(x: float, y: float) -> float:
        return max(height * (1 - math.hypot(x - cx, y - cy) ** 1.7 / radius ** 1.7)
                   for cx, cy, radius, height in cushions)

    random = np.random.default_rng(5)
    for index in range(21):
        spread, angle = 0.43 * math.sqrt((index + 0.3) / 21), index * 2.4
        x, y = spread * math.cos(angle), spread * math.sin(angle)
        size = random.uniform(0.75, 1.1) * (1.15 - spread)
        growth = toadstool() if index % 3 == 0 else bud()
        parts.append(mesh.place(growth, (x, y, max(ground(x, y) - 0.015, 0)), (-70 * y, 70 * x, 0),
                                size))
    return paint.project_uvs(mesh.join(parts), 0.8)


def toadstool() -> Object:
    stalk = mesh.lathe([(0.016, 0), (0, 0.16)], 3, caps=False)
    cap = mesh.lathe([(0.07, 0.115), (0.048, 0.155), (0, 0.17)], 6, caps=False)
    return mesh.join([paint.coat(stalk, (0.9, 0.7, 0.7), paint.material("moss")),
                      paint.coat(cap, lambda points, _: paint.mix(
                          (0.1, 0.01, 0.05), (0.8, 0.7, 0.7), (points[:, 2] - 0.115) * 18),
                          paint.material("cap", emissive=(0.8, 0.11, 0.27)))])


def bud() -> Object:
    return paint.coat(mesh.lathe([(0, 0), (0.026, 0.06), (0, 0.095)], 3), (0.6, 0.4, 0.4),
                      paint.material("bud", emissive=(1.0, 0.33, 0.5)))


def rubble() -> Object:
    # Each brick is (length, centre, turn).
    bricks = ((0.32, (-0.1, 0.08, 0.05), (0, 0, 20)), (0.3, (0.07, 0.03, 0.115), (4, 27, -25)),
              (0.17, (-0.27, -0.17, 0.045), (5, 0, 65)), (0.15, (0.17, 0.3, 0.045), (0, -6, -40)))
    random = np.random.default_rng(2)
    parts = []
    for length, centre, turn in bricks:
        x, y = length / 2, 0.08
        broken = [(-x, -y), (x * 0.75, -y), (x, y * 0.1), (x * 0.85, y), (-x, y)]
        brick = mesh.place(relief.raised(broken, 0.1, 0.005), (0, 0, -0.05))
        parts.append(paint.coat(mesh.place(brick, centre, turn),
                                np.array(BRICK) * random.uniform(0.8, 1.15),
                                paint.material("stone")))
    for x, y in ((0.38, 0.06), (-0.33, 0.24), (-0.05, -0.38), (-0.12, -0.14), (-0.02, 0.36)):
        chip = relief.raised(relief.circle(random.uniform(0.035, 0.06, 3), 3, x * 9), 0.035, 0.008)
        parts.append(masonry.stone(mesh.place(chip, (x, y, 0)), BRICK))
    for centre, degrees, size in (((0.12, -0.24, 0), 30, 1.2), ((0.32, -0.2, 0), 140, 0.7),
                                  ((-0.4, 0.02, 0), 260, 0.6)):
        parts.append(mesh.place(potsherd(), centre, (0, 0, degrees), size))
    return paint.bake_occlusion(mesh.join(parts), 0.15, 0.6, ground=True, inset=0.02)


def potsherd() -> Object:
    """A piece of a pot's shoulder lying hollow side down, with a band of black glaze."""
    rows = [[(radius * math.sin(angle), y + 0.02 * angle, radius * (math.cos(angle) - 0.6))
             for angle in (-0.92, 0, 0.92)]
            for y, radius in ((-0.08, 0.05), (0, 0.11), (0.06, 0.09))]
    sherd = mesh.smooth(mesh.loft(rows, closed=False))
    return paint.coat(sherd, np.repeat([TERRACOTTA, TERRACOTTA, (0.07, 0.04, 0.03)], 3, axis=0),
                      paint.material("stone"))


def bones() -> Object:
    parts = [mesh.place(skull(), (0, -0.08, 0.012), (-14, 8, 15), 1.15),
             long_bone((-0.38, -0.1, 0.02), (-0.06, 0.24, 0.02)),
             long_bone((0.14, -0.3, 0.02), (0.38, -0.04, 0.02))]
    for index in range(4):
        x = 0.09 + 0.06 * index
        path = [(x + 0.03, 0.1, 0.04), (x + 0.02, 0.18, 0.12 - 0.015 * index), (x, 0.29, 0.08),
                (x, 0.33, 0)]
        parts.append(ivory(mesh.smooth(mesh.weld(mesh.tube(path, (0, 0.013, 0.013, 0), 3, False)))))
    parts.append(ivory(mesh.tube([(0.04, 0.33, 0.008), (0.32, 0.33, 0.008)], 0.018, 4)))
    return paint.bake_occlusion(mesh.join(parts), 0.08, 0.5, ground=True)


def ivory(part: Object, colour: paint.Colour = BONE) -> Object:
    return paint.coat(part, colour, paint.material("bone", 0.7))


def long_bone(start: Point, end: Point) -> Object:
    path = np.add(start, np.outer((0, 0.05, 0.2, 0.8, 0.95, 1), np.subtract(end, start)))
    shaft = mesh.tube(path, (0, 0.036, 0.016, 0.014, 0.033, 0), 3, caps=False)
    return ivory(mesh.smooth(mesh.weld(shaft)))


def skull() -> Object:
    """Rings from the teeth up to the crown. The face is flat, and its hollows are laid on it."""
    face = -0.085
    rings = []
    for z, front, cheek, half, back in ((0, 0.022, 0.034, 0.036, -0.02),
                                        (0.04, 0.028, 0.042, 0.045, 0.05),
                                        (0.056, 0.056, 0.07, 0.062, 0.085),
                                        (0.118, 0.054, 0.066, 0.074, 0.1)):
        left = [(front, face, z), (cheek, -0.055, z), (half, back * 0.5 - 0.02, z),
                (half * 0.5, back, z)]
        rings.append(left + [(-x, y, z) for x, y, _ in reversed(left)])
    rings += [[(x * 0.72, y * 0.72, 0.158) for x, y, _ in rings[-1]], [(0, 0.005, 0.172)] * 8]
    cranium = ivory(mesh.smooth(mesh.weld(mesh.loft(rings, caps=False))))
    socket = np.array([(0.01, 0.072), (0.034, 0.063), (0.051, 0.076), (0.048, 0.104), (0.012, 0.1)])
    hollows = [socket, socket[::-1] * (-1, 1), [(-0.013, 0.038), (0.013, 0.038), (0, 0.07)]]
    hollows += [[(x - 0.003, 0), (x + 0.003, 0), (x, 0.024)] for x in (-0.012, 0, 0.012)]
    return mesh.join([cranium, *(ivory(masonry.on_face(relief.sheet(outline), 0.0865, 0, 0), HOLLOW)
                                 for outline in hollows)])


for build, budget in ((pier, 110), (healing_moss, 350), (rubble, 120), (bones, 200)):
    mesh.empty_scene()
    build()
    export.glb(build.__name__, budget)

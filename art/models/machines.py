"""The labyrinth's waterworks and forge. Each stands on the origin, unless it says otherwise."""

import math

import numpy as np

from kit import export, masonry, mesh, paint, relief, surfaces
from kit.furniture.finish import top_lit
from kit.mesh import Object

IRON, RUST = (0.2, 0.2, 0.22), (0.3, 0.14, 0.07)
OAK, SODDEN = (0.62, 0.45, 0.28), (0.2, 0.22, 0.16)
UPRIGHT = (90, 0, 0)


def iron(part: Object, shade: float = 1.0) -> Object:
    return paint.coat(
        part, lambda points, _: shade * paint.mix(IRON, RUST, 0.2 + paint.mottle(points, 0.7, 3)),
        paint.material("iron", 0.55, 0.5))


def oak(part: Object, shade: float = 1.0, waterline: float = -9) -> Object:
    return paint.coat(
        part, lambda points, _: paint.mix(SODDEN, np.multiply(OAK, shade),
                                          3 * (points[:, 2] - waterline)),
        paint.material("oak"))


def grained(model: Object) -> Object:
    model.data.materials[model.data.materials.find("oak")] = surfaces.wood()
    return paint.project_uvs(model, 1.6)


def hoop(radius: float, thickness: float, segments: int, z: float = 0) -> Object:
    corners = ((1, 0), (0, 1), (-1, 0), (0, -1), (1, 0))
    return mesh.lathe([(radius + thickness * out, z + thickness * up) for out, up in corners],
                      segments, caps=False)


def about(part: Object, count: int, first: float = 0) -> list[Object]:
    """Copies, evenly round Z."""
    copies = [mesh.place(mesh.copy(part), turn=(0, 0, first + 360 * index / count))
              for index in range(count)]
    mesh.remove(part)
    return copies


def finished(parts: list[Object], reach: float = 0.4) -> Object:
    model = paint.bake_occlusion(mesh.join(parts), reach, 0.6, rays=24, inset=0.02)
    return top_lit(model, shadow=0.45)


def post() -> None:
    """Bears a wheel or a lever, on an axle 1.1 m up."""
    stone = masonry.column(((0.42, 0), (0.42, 0.14), (0.3, 0.2), (0.2, 0.3), (0.17, 0.86),
                            (0.23, 0.92), (0.23, 0.97), (0, 0.97)), 4)
    bearing = mesh.place(mesh.lathe(((0.13, -0.2), (0.16, -0.16), (0.16, 0.16), (0.13, 0.2),
                                     (0.05, 0.2), (0.05, 0.34)), 8), (0, 0, 1.1), UPRIGHT)
    letters = [masonry.amber(masonry.on_face(masonry.letter(side, 0.2), 0.195, 0.56, 90 * side))
               for side in range(4)]
    masonry.pitted(finished([masonry.stone(stone), masonry.bronze(mesh.smooth(bearing, 40)),
                             *letters]))


def wheel() -> None:
    """Centred on its axle."""
    spoke = mesh.tube([(0.08, 0, 0), (0.3, 0, 0), (0.5, 0, 0)], (0.04, 0.026, 0.034), 5, False)
    grip = mesh.tube([(0.52, 0, 0), (0.66, 0, 0), (0.72, 0, 0)], (0.024, 0.042, 0.02), 5)
    hub = mesh.lathe(((0.12, -0.05), (0.12, 0.05), (0.06, 0.09), (0, 0.1)), 8)
    metal = [hoop(0.5, 0.05, 18), hoop(0.26, 0.022, 12), hub, *about(spoke, 6)]
    parts = [*(masonry.bronze(mesh.smooth(part, 50)) for part in metal),
             *(oak(part) for part in about(grip, 6))]
    mesh.place(finished(parts, 0.1), turn=UPRIGHT)


def lever() -> None:
    """It turns about the origin, and stands straight up."""
    quadrant = mesh.place(relief.slab(relief.circle(0.19, 10), 0.07, 0.015), turn=UPRIGHT)
    arm = mesh.tube([(0, 0, -0.2), (0, 0, 0.1), (0, 0, 0.55)], (0.03, 0.045, 0.026), 6)
    grip = mesh.tube([(0, 0, 0.52), (0, 0, 0.6), (0, 0, 0.78)], (0.03, 0.046, 0.036), 6)
    finished([masonry.bronze(quadrant), masonry.bronze(arm), oak(grip),
              masonry.bronze(mesh.ellipsoid((0.075,) * 3, (0, 0, -0.24), 1))], 0.1)


def planking(generator: np.random.Generator) -> list[Object]:
    """A deck 2.8 m square, with its top at 0."""
    boards = [oak(mesh.block((2.8 - generator.uniform(0, 0.16), 0.37, 0.09),
                             (generator.uniform(-0.04, 0.04), y, -0.045)),
                  generator.uniform(0.7, 1.1)) for y in np.linspace(-1.2, 1.2, 7)]
    joists = [oak(mesh.block((0.2, 2.9, 0.16), (x, 0, -0.16)), 0.7) for x in (-1.15, 1.15)]
    cleat = mesh.lathe(((0.07, 0), (0.05, 0.16), (0.09, 0.2), (0, 0.25)), 6)
    return [*boards, *joists,
            *(masonry.bronze(part) for part in about(mesh.place(cleat, (1.2, 1.2, 0)), 4))]


def raft() -> None:
    """Casks under a deck, whose top is at 0. It floats with that 0.6 m out of the water."""
    cask = ((0, -1.3), (0.3, -1.3), (0.37, -0.6), (0.37, 0.6), (0.3, 1.3), (0, 1.3))
    parts = planking(np.random.default_rng(4))
    for y in (-0.95, 0, 0.95):
        parts.append(oak(mesh.place(mesh.smooth(mesh.lathe(cask, 8), 50), (0, y, -0.58),
                                    (0, 90, 0)), 0.85, -0.7))
        parts += [iron(mesh.place(mesh.lathe(((0.385, -0.04), (0.385, 0.04)), 8, caps=False),
                                  (x, y, -0.58), (0, 90, 0))) for x in (-0.62, 0.62)]
    grained(finished(parts))


def scaffold() -> None:
    """Stands on a raft. Its deck is at 0, and its feet 3 m below that."""
    leg = mesh.block((0.2, 0.2, 2.8), (1.2, 1.2, -1.6))
    braces = [mesh.tube([(-1.2 * way, 1.24, -2.85), (1.2 * way, 1.24, -0.35)], 0.075, 4, False)
              for way in (-1, 1)]
    frame = about(mesh.join([leg, *braces]), 4)
    grained(finished([*planking(np.random.default_rng(5)), *(oak(part, 0.8) for part in frame)]))


def spout() -> None:
    """A bull's head against a wall, whose mouth is 0.5 m in front of the origin."""
    head = mesh.tube([(0, 0.35, 0.42), (0, 0, 0.38), (0, -0.25, 0.22), (0, -0.48, 0.08),
                      (0, -0.52, 0.06)], (0.4, 0.4, 0.3, 0.22, 0.15), 8)
    parts = [head, mesh.place(hoop(0.56, 0.09, 12), (0, 0.3, 0.4), UPRIGHT)]
    eyes = []
    for side in (-1, 1):
        parts.append(mesh.tube([(side * 0.3, 0, 0.6), (side * 0.68, -0.08, 0.68),
                                (side * 0.8, -0.22, 0.95), (side * 0.7, -0.3, 1.2)],
                               (0.11, 0.09, 0.06, 0), 5, False))
        parts.append(mesh.ellipsoid((0.17, 0.05, 0.09), (side * 0.5, 0.02, 0.4), 1))
        eyes.append(masonry.amber(mesh.ellipsoid((0.05,) * 3, (side * 0.24, -0.24, 0.42), 1)))
    finished([*(masonry.bronze(part) for part in parts), *eyes])


def chevron(width: float) -> Object:
    """It points down, and is thick enough to keep its shape in a far model."""
    arm = mesh.block((0.62 * width, 0.14, 0.17 * width))
    arms = [mesh.place(mesh.copy(arm), (way * 0.2 * width, 0, 0), (0, -way * 35, 0))
            for way in (-1, 1)]
    mesh.remove(arm)
    return masonry.amber(mesh.join(arms))


def hammer() -> None:
    """A head 2.8 m square and 2 m high, whose face is hot."""
    face = masonry.column(((0, 0), (1.2, 0), (1.34, 0.14)), 4)
    body = masonry.column(((1.34, 0.14), (1.4, 0.22), (1.4, 0.5), (1.28, 0.56), (1.28, 1.64)), 4)
    collar = masonry.column(((1.28, 1.64), (1.4, 1.68), (1.4, 1.94), (1.34, 2), (1.15, 2)), 4)
    deck = masonry.column(((1.15, 2), (0, 2)), 4)
    side = [masonry.bronze(mesh.block((0.24, 0.16, 1.1), (x, -1.3, 1.1))) for x in (-1.1, 1.1)]
    side += [mesh.place(chevron(1.1), (0, -1.3, z)) for z in (0.9, 1.32)]
    mesh.join([masonry.amber(face), iron(body, 0.4), masonry.bronze(collar), iron(deck, 0.5),
               *about(mesh.join(side), 4)])


def sledge() -> None:
    """The great hammer's upper head, on posts that stand on its deck. Its eye is 3.5 m up."""
    face = masonry.column(((0, 2.5), (1.0, 2.5), (1.2, 2.62)), 8)
    body = masonry.column(((1.2, 2.62), (1.36, 2.75), (1.36, 2.95), (1.1, 3.1), (1.1, 3.9),
                           (1.36, 4.05), (1.36, 4.3), (1.15, 4.5), (0, 4.5)), 8)
    bands = [masonry.column(((1.36, z), (1.42, z), (1.42, z + 0.16), (1.36, z + 0.16)), 8)
             for z in (2.77, 4.1)]
    leg = mesh.tube([(1.2, 1.2, 0), (1.2, 1.2, 2.1), (0.9, 0.9, 2.85)], (0.15, 0.12, 0.2), 6)
    signs = about(mesh.place(chevron(0.8), (0, -1.12, 3.5)), 4)
    mesh.join([masonry.amber(face), iron(body, 0.4), *signs,
               *(masonry.bronze(part) for part in (*bands, *about(leg, 4)))])


def helve() -> None:
    """The great hammer's handle, from the origin to its axle, 12 m in front."""
    beam = mesh.block((0.7, 12, 0.8), (0, -6, 0), 0.1)
    straps = [mesh.block((0.82, 0.35, 0.92), (0, -y, 0), 0.1) for y in (1.6, 2.3, 6, 9.7, 10.4)]
    axle = mesh.place(mesh.lathe(((0.75, -0.7), (0.75, 0.7)), 10), (0, -11.6, 0), (0, 90, 0))
    grained(finished([oak(beam), *(masonry.bronze(part) for part in straps), iron(axle, 0.5)]))


def rod() -> None:
    """A metre of what a hammer slides on."""
    iron(mesh.smooth(mesh.lathe(((0.08, 0), (0.08, 1)), 6, caps=False)), 0.6)


def cage() -> None:
    heights = ((1.2, 0.2), (1.25, 1.2), (1.2, 2.1), (0.85, 2.8), (0.1, 3.15))
    bar = mesh.tube([(reach, 0, z) for reach, z in heights], 0.04, 4, False)
    hoops = [hoop(1.21, 0.06, 14, z) for z in (0.3, 2.1)]
    crown = mesh.lathe(((0.3, 3.05), (0.16, 3.25), (0.05, 3.3), (0, 3.7)), 7)
    hearth = masonry.column(((1.45, -0.4), (1.45, 0.08), (1.3, 0.2), (1.15, 0.2), (1.1, 0.04),
                             (0, 0.04)), 8)
    bars = [iron(part, 0.7) for part in (*about(bar, 14, 13), *hoops, crown)]
    masonry.pitted(finished([*bars, masonry.stone(hearth, (0.3, 0.27, 0.25))]))


def cresset() -> None:
    """A fire basket on three legs, with its coals 1.2 m up."""
    leg = mesh.tube([(0.5, 0, 0), (0.36, 0, 0.12), (0.12, 0, 0.5), (0.16, 0, 0.95)],
                    (0.06, 0.045, 0.04, 0.045), 4)
    rib = mesh.tube([(0.1, 0, 0.92), (0.42, 0, 1.08), (0.52, 0, 1.45), (0.64, 0, 1.7)],
                    (0.035, 0.035, 0.03, 0), 4, False)
    coals = mesh.lathe(((0.1, 0.96), (0.4, 1.1), (0.42, 1.24), (0, 1.36)), 8, caps=False)
    metal = (*about(leg, 3), *about(rib, 8), hoop(0.52, 0.035, 12, 1.42), hoop(0.14, 0.04, 6, 0.52))
    finished([*(masonry.bronze(part) for part in metal), iron(mesh.flat(coals), 0.3)], 0.2)


def anvil() -> None:
    """Its face is 1 m up."""
    def section(x: float, half: float, bottom: float, top: float) -> list[tuple[float, ...]]:
        return [(x, -half, bottom), (x, half, bottom), (x, half, top), (x, -half, top)]

    body = mesh.loft([section(-0.85, 0.01, 0.95, 0.96), section(-0.55, 0.08, 0.84, 0.97),
                      section(-0.3, 0.14, 0.76, 0.97), section(-0.29, 0.17, 0.76, 1),
                      section(0.3, 0.17, 0.76, 1), section(0.58, 0.17, 0.91, 1)])
    waist = mesh.place(masonry.column(((0.24, 0.45), (0.24, 0.52), (0.11, 0.62), (0.15, 0.78)), 4),
                       scale=(1.7, 1, 1))
    base = masonry.column(((0.62, 0), (0.62, 0.12), (0.52, 0.18), (0.5, 0.45), (0, 0.45)), 8)
    masonry.pitted(finished([iron(mesh.flat(body), 1.3), iron(waist), masonry.stone(base)]))


def bobbin() -> None:
    """Centred, and upright."""
    frame = ((0, -0.16), (0.14, -0.16), (0.14, -0.13), (0.05, -0.12), (0.05, 0.12), (0.14, 0.13),
             (0.14, 0.16), (0, 0.16))
    turns = [(0.105 + 0.008 * (index % 2), z) for index, z in enumerate(np.linspace(-0.125, 0.125,
                                                                                    13))]
    mesh.join([masonry.bronze(mesh.smooth(mesh.lathe(frame, 12), 40)),
               masonry.amber(mesh.lathe(turns, 10, caps=False))])


def seal() -> None:
    """A boss in the floor, with a socket in the shape of the Balm."""
    disc = masonry.column(((1.45, 0), (1.38, 0.07), (1.22, 0.07), (1.2, 0.04), (0, 0.04)), 16)
    rings = [masonry.bronze(hoop(radius, 0.04, 20, 0.05)) for radius in (0.55, 1.1)]
    letters = [mesh.place(masonry.letter(index, 0.28), (0, -0.83, 0.045)) for index in range(12)]
    for index, letter in enumerate(letters):
        mesh.place(letter, turn=(0, 0, math.degrees(math.tau * index / 12)))
    jewel = mesh.flat(mesh.lathe(((0.36, 0.04), (0.22, 0.1), (0, 0.11)), 8, caps=False))
    masonry.pitted(mesh.join([masonry.stone(disc, (0.3, 0.22, 0.16)), *rings,
                              *(masonry.amber(part) for part in (*letters, jewel))]))


def main() -> None:
    for build, budget in ((post, 300), (wheel, 600), (lever, 200), (raft, 700), (scaffold, 500),
                          (spout, 400), (hammer, 500), (sledge, 600), (helve, 400), (rod, 12),
                          (cage, 850), (cresset, 550), (anvil, 200), (bobbin, 400),
                          (seal, 700)):
        mesh.empty_scene()
        build()
        export.glb(build.__name__, budget)


main()

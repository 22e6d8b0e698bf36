"""What the Tiger Balm adds to the gun: a tiger's head for a muzzle, burning stripes, the jewel."""

import math

import numpy as np

from kit import mesh, paint, relief, rig, sculpt
from kit.gun import action
from kit.gun.finish import Coating, Finish, polish
from kit.mesh import Object, Point

MUZZLE_Y = -0.755
IVORY = (0.85, 0.8, 0.62)
HEAD = np.array((0, -0.665, 0.006))
SETTING = np.array((0, -0.1, 0.024))


def parts(finish: Finish) -> list[Object]:
    glow = Coating((0.2, 0.08, 0.01), paint.material("amber", 0.2, emissive=(0.95, 0.24, 0.01)), 1)
    pieces = [*_head(finish, glow), *_barrel(finish, glow), *_jewel(finish, glow)]
    for piece in pieces:
        rig.pin(piece, "gun")
    return pieces


def _both_sides(part: Object) -> list[Object]:
    return [part, mesh.place(mesh.copy(part), scale=(-1, 1, 1))]


def _spike(root: Point, tip: Point, radius: float) -> Object:
    return mesh.smooth(mesh.weld(mesh.tube([root, tip], (radius, 0), 4, caps=False)))


def _head(finish: Finish, glow: Coating) -> list[Object]:
    clay = sculpt.Clay(mirrored=True)
    clay.use(finish.steel.colour, blend=0.008)
    clay.ball((0, 0, 0.004), (0.037, 0.042, 0.036))
    clay.limb((0, -0.02, 0.022), (0, -0.068, 0.026), 0.016, 0.011)
    clay.limb((0.012, -0.028, 0.029), (0.027, -0.018, 0.029), 0.008, 0.008)
    clay.use(finish.trim.colour, blend=0.004)
    clay.ball((0.013, -0.062, 0.016), (0.016, 0.02, 0.012))
    clay.limb((0.012, -0.012, -0.024), (0.006, -0.062, -0.044), 0.015, 0.009)
    clay.ball((0.028, 0.008, 0.036), (0.014, 0.006, 0.014), (0, 25, 0))
    clay.use((0.2, 0.02, 0.01))
    clay.limb((0, -0.03, -0.008), (0, -0.09, -0.016), 0.012, 0.021, carve=True)
    skull = finish.steel.lengthwise(mesh.smooth(clay.to_object("tiger", 0.002, 440)))
    paint.coat(skull, clay.colours_at(mesh.positions(skull), 0.003))

    left = [glow(mesh.ellipsoid((0.006, 0.009, 0.0045), (0.024, -0.029, 0.02), detail=1))]
    for root, tip in (((0.018, -0.068, 0.01), (0.018, -0.072, -0.018)),
                      ((0.01, -0.061, -0.04), (0.012, -0.07, -0.022))):
        left.append(polish(finish.trim.tinted(IVORY)(_spike(root, tip, 0.005))))
    # The ruff is what makes it a tiger from behind, which is how Mark sees it.
    for degrees in (12, -14, -40):
        out = np.array((math.cos(math.radians(degrees)), 0, math.sin(math.radians(degrees))))
        left.append(polish(finish.trim(_spike(out * 0.026, out * 0.056 + (0, 0.016, -0.01),
                                              0.019))))
    left.append(finish.wood(mesh.place(mesh.ellipsoid((0.009, 0.003, 0.009), detail=1),
                                       (0.03, 0.013, 0.039)), 0.3))
    pairs = [part for half in left for part in _both_sides(half)]
    return [mesh.place(part, HEAD, scale=1.3) for part in (skull, *pairs)]


def _stripe(radius: float, y: float, width: float, start: float, end: float,
            sweep: float) -> Object:
    """A stripe wrapped round the bore between two angles (0 is left, 90 is up), tapering away."""
    flat = relief.stroke([(0, step) for step in range(6)], (0.8, 1, 1, 0.85, 0.55, 0))
    across, along = mesh.positions(flat)[:, 0], mesh.positions(flat)[:, 1] / 5
    angles = np.radians(start + (end - start) * along)
    lengthwise = y + across * width * np.sign(end - start) + sweep * along ** 2
    return mesh.smooth(mesh.set_positions(flat, np.column_stack(
        [radius * np.cos(angles), lengthwise, radius * np.sin(angles)])))


def _barrel(finish: Finish, glow: Coating) -> list[Object]:
    """A dark barrel, for the stripes to burn against, flaring into the neck."""
    sleeve = action.turned([(0.018, -0.221), (0.0225, -0.226), (0.0225, -0.4), (0.0225, -0.575)],
                           12, caps=False)
    neck = action.turned([(0.0225, -0.565), (0.027, -0.57), (0.024, -0.582), (0.026, -0.625)], 12,
                         caps=False)
    stripes = [glow(_stripe(0.0238, y, 0.02, 125, -25 + 25 * (index % 2), 0.022))
               for index, y in enumerate(np.linspace(-0.255, -0.55, 7))]
    for index, y in enumerate(np.linspace(-0.032, -0.164, 6)):
        top = -0.022 if y < -0.09 else -0.012 if index == 0 else 0.003
        heights = np.linspace(-0.047, top, 5)[::1 if index % 2 else -1]
        slash = relief.stroke(np.column_stack([y + np.array((4, -2, 1, -3, -8)) / 1000, heights]),
                              (0.008, 0.012, 0.009, 0.006, 0))
        stripes.append(glow(action.on_side(slash, 0.0024)))
    return [finish.wood.lengthwise(sleeve, 0.4), polish(finish.trim(neck)), *stripes]


def _jewel(finish: Finish, glow: Coating) -> list[Object]:
    """The Balm, gripped by four claws on top of the receiver."""
    stone = glow(relief.jewel([(0.019, 0), (0.019, 0.011), (0.011, 0.021)], 7))
    facets = np.random.default_rng(4).uniform(0, 1, len(stone.data.polygons))
    paint.coat(stone, np.outer(np.repeat(facets, 3), (0.4, 0.5, 0.08)))
    collar = mesh.lathe([(0.0225, -0.012), (0.0225, 0.001), (0.018, 0.004)], 10, caps=False)
    claws = [mesh.place(mesh.tube([(0.021, 0, 0), (0.021, 0, 0.012), (0.013, 0, 0.021)],
                                  (0.0045, 0.0035, 0.0005), 3, caps=False), turn=(0, 0, degrees))
             for degrees in (45, 135, 225, 315)]
    metal = [finish.plate(collar), *(polish(finish.steel(claw, 0.45)) for claw in claws)]
    return [mesh.place(part, SETTING, scale=(1, 1.5, 1)) for part in (stone, *metal)]

"""Ivy's spool, on a spindle in Mark's left fist. Its axis is Z, with the origin at its middle.

The game spins the bone `reel`, and thins `winding` as the thread runs out.
"""

import math

import numpy as np

from kit import export, mesh, paint, rig
from kit.gun import hands
from kit.gun.finish import Coating, Finish
from kit.mesh import Object

FULL = 0.031  # the radius of the winding, in metres
HALF = 0.024  # its length from the middle
WOOD = (0.3, 0.125, 0.045)
BRASS = (0.62, 0.39, 0.12)
IVY = (0.03, 0.2, 0.07)


def round_spindle(degrees: float, z: float, radius: float) -> tuple[float, float, float]:
    """0 degrees is the left side, and 90 is toward the eye."""
    return radius * math.cos(math.radians(degrees)), radius * math.sin(math.radians(degrees)), z


FIST = hands.Hand(
    "L", wrist=np.array((0.04, 0.075, -0.108)), elbow=np.array((0.13, 0.25, -0.27)),
    back=np.array((0.95, 0.1, 0.2)),
    thumb=np.array([(0.027, 0.06, -0.088), (0.004, 0.045, -0.066), (-0.017, 0.022, -0.052),
                    (-0.027, -0.002, -0.052)]),
    fingers=np.array([[round_spindle(degrees, z - drop, radius)
                       for degrees, radius, drop in ((-12, 0.041, 0), (-80, 0.036, 0.002),
                                                     (-148, 0.028, 0.008), (-205, 0.022, 0.014))]
                      for z in (-0.056, -0.076, -0.096, -0.114)]),
    glove_triangles=420)


def reel(finish: Finish) -> list[Object]:
    """Turned wood with brass rims, and a ring of ivy leaves inlaid in its top."""
    profile = [(0.008, -0.034), (0.034, -0.033), (0.038, -0.029), (0.035, -HALF), (0.0105, -HALF),
               (0.0105, HALF), (0.035, HALF), (0.038, 0.029), (0.034, 0.033), (0.008, 0.033),
               (0.007, 0.038), (0, 0.041)]
    bobbin = mesh.lathe(profile, 20)
    x, y, z = mesh.positions(bobbin).T
    radius = np.hypot(x, y)
    paint.coat(finish.wood(bobbin), paint.mix(WOOD, BRASS, (radius > 0.036) | (z > 0.034)))
    outline = np.array([(0.011, 0), (0.013, -0.007), (0.019, -0.0085), (0.022, -0.004), (0.031, 0),
                        (0.022, 0.004), (0.019, 0.0085), (0.013, 0.007)])
    leaves = [mesh.place(mesh.from_arrays(np.column_stack([outline, np.full(8, 0.0334)]),
                                          [range(8)]), turn=(0, 0, 90 * index))
              for index in range(4)]
    return [bobbin, *(finish.wood.tinted(IVY)(leaf) for leaf in leaves)]


def winding() -> Object:
    """Coils that wander up and down, so that its turning shows."""
    coils, sides = 12, 14
    angles = np.linspace(0, math.tau, sides, endpoint=False)
    rings, shades = [], []
    for row in range(2 * coils + 1):
        height, is_crest = row / coils - 1, row % 2
        radius = FULL * (1 - 0.1 * height ** 4) - 0.0013 * (1 - is_crest)
        slant = 0.005 * (1 - height ** 2) * np.sin(angles + 2 * height)
        rings.append(np.column_stack([radius * np.cos(angles), radius * np.sin(angles),
                                      HALF * height + slant]))
        shades.append((0.12 + 0.88 * is_crest) * (0.8 + 0.2 * np.sin(2 * angles + 1.7 * row)))
    thread = mesh.smooth(mesh.loft(rings, caps=False))
    paint.coat(thread, np.outer(np.concatenate(shades), (1, 0.58, 0.12)),
               paint.material("thread", 0.6, emissive=(0.36, 0.145, 0.01)))
    return paint.project_uvs(thread, 1)


def main() -> None:
    mesh.empty_scene()
    plain = Coating((0.125, 0.062, 0.03), paint.material("plain", 0.6), 1)
    wood = plain.tinted(WOOD)
    finish = Finish(plain, plain.tinted(BRASS), plain, wood, plain)
    spindle = wood(mesh.lathe([(0, -0.145), (0.014, -0.138), (0.0105, -0.12), (0.0105, -0.032)], 8))
    rig.pin(spindle, "hand.L")
    turning, thread = reel(finish), winding()
    for part in turning:
        rig.pin(part, "reel")
    rig.pin(thread, "winding")
    held = mesh.join([*hands.parts(FIST, finish), spindle, *turning])
    model = mesh.join([paint.bake_occlusion(held, 0.02, 0.5), thread], "spool")
    model.data.uv_layers.remove(model.data.uv_layers[0])
    up = ((0, 0, 0), (0, 0, 0.03))
    rig.bind(model, rig.armature("rig", [
        rig.Bone("gun", *up), *hands.bones(FIST), rig.Bone("reel", *up, "gun"),
        rig.Bone("winding", *up, "reel")]))
    export.glb("spool", budget=3000)


main()

"""Roots that have come through the ceiling and grope down the wall. They have no backs."""

import numpy as np

from kit import mesh, paint, picture
from kit.carving import spline
from kit.furniture.finish import mapped, pictured, plain, top_lit
from kit.mesh import Object
from kit.noise import Noise, smoothstep

BARK_LENGTH = 1.3  # metres to a repeat of the picture
# Each root is its first radius, its joints, and the (x, out from the wall, z) that it passes.
ROOTS = (
    (0.21, 14, ((-0.3, 0.12, 3.7), (-0.4, 0.08, 2.95), (-0.02, 0.1, 2.2), (-0.2, 0.04, 1.3),
                (0.14, 0.04, 0.55), (0.05, 0.12, 0.05), (0.25, 0.4, 0))),
    (0.16, 11, ((0.2, 0.1, 3.7), (0.52, 0.06, 3.05), (0.42, 0.05, 2.3), (0.8, 0.03, 1.6),
                (0.66, 0.03, 0.8), (0.9, 0.03, 0.1))),
    (0.12, 10, ((0.72, 0.08, 3.7), (0.32, 0.22, 3.1), (-0.25, 0.22, 2.6), (-0.66, 0.05, 2.0),
                (-0.6, 0.03, 1.2), (-0.88, 0.02, 0.45))),
    (0.09, 7, ((-0.4, 0.06, 3.45), (-0.85, 0.04, 3.05), (-0.88, 0.03, 2.45), (-1.1, 0.02, 1.75))),
    (0.07, 7, ((0.44, 0.04, 2.45), (0.26, 0.12, 1.75), (-0.2, 0.16, 1.1), (-0.42, 0.02, 0.2))),
    (0.065, 4, ((0.5, 0.05, 3.2), (0.92, 0.03, 2.8), (1.08, 0.02, 2.1))),
    (0.05, 4, ((-0.12, 0.04, 1.7), (0.28, 0.03, 1.25), (0.44, 0.02, 0.5))),
    (0.04, 4, ((-0.62, 0.04, 2.1), (-0.92, 0.03, 1.6), (-1.02, 0.02, 1.05))),
)


def _root(radius: float, joints: int, course: mesh.Points) -> Object:
    curve = spline(np.multiply(course, (1, -1, 1)))
    path = curve[np.linspace(0, len(curve) - 1, joints).astype(int)]
    along = np.gradient(path, axis=0)
    side = np.cross(along, (0, 1, 0))
    side /= np.linalg.norm(side, axis=1, keepdims=True)
    out = np.cross(along, side) / np.linalg.norm(along, axis=1, keepdims=True)
    radii = radius * np.linspace(1, 0, joints) ** 0.7 * (1 + 0.14 * np.sin(np.arange(joints) * 2.3))
    angles = np.radians(np.linspace(-115, 115, 4 if radius > 0.1 else 3))
    rows = [path + radii[:, None] * (side * np.sin(angle) + out * np.cos(angle))
            for angle in angles]
    run = np.cumsum(np.linalg.norm(along, axis=1)) / BARK_LENGTH
    root = mapped(mesh.loft(rows, closed=False),
                  [(across, down) for across in np.linspace(0, 1, len(rows)) for down in run])
    return plain(mesh.smooth(mesh.weld(root)))


def _bark() -> np.ndarray:
    """Furrowed and mossy, and dark toward its edges, which rounds the root."""
    noise = Noise(128, 256, seed=22)
    furrows = np.abs(noise.warp(noise.fractal(26, 1.8, stretch=0.12), 3, 90)) ** 0.6
    colour = picture.gradient(furrows, {0: (0.48, 0.34, 0.22), 0.6: (0.96, 0.76, 0.54),
                                        1.5: (1, 0.92, 0.72)})
    colour = picture.mix(colour, (0.6, 0.78, 0.36), smoothstep(0.7, 1.6, noise.fractal(90, 1.1)))
    roundness = 0.42 + 0.72 * np.sin(np.linspace(0, np.pi, 128)) ** 1.3
    return picture.shade(colour, 2 * furrows) * roundness[:, None]


def build() -> Object:
    tangle = mesh.join([_root(*root) for root in ROOTS])
    return pictured(top_lit(paint.bake_occlusion(tangle, 0.25, 0.45), shadow=0.6), _bark())

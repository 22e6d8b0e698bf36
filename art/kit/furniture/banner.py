"""A crimson hanging with the bull's head worked in gold, rotted to tatters at its foot."""

import numpy as np

from kit import mesh, motifs, paint, picture
from kit.carving import Stencil, star
from kit.furniture.finish import mapped, pictured, plain
from kit.mesh import Object
from kit.noise import Noise, blur, smoothstep

CRIMSON, GOLD = (0.86, 0.22, 0.18), (1.1, 0.92, 0.48)
HALF_WIDTH, TOP, DROP = 0.55, 3.2, 2.55
# The share of the full drop that is left, from one edge to the other.
HEM = (0.86, 0.93, 0.87, 0.98, 1, 0.9, 0.94, 0.69, 0.88, 0.96, 0.89, 0.91, 0.79, 0.83, 0.74, 0.8,
       0.72)
ROWS = (0, 0.08, 0.22, 0.38, 0.54, 0.66)
SHAPE = (512, 224)


def _cloth() -> Object:
    down = np.array([*(np.full(len(HEM), row) for row in ROWS), HEM])
    across = np.broadcast_to(np.linspace(0, 1, len(HEM)), down.shape)
    fold, _ = _folds(across, down)
    x = HALF_WIDTH * (2 * across - 1) * (1 - 0.12 * np.sin(down * 2.6))
    sag = 0.035 * (1 - np.cos(across * 8 * np.pi)) * (down == 0)
    points = np.dstack([x, -0.11 - 0.06 * fold, TOP + 0.03 - DROP * down - sag])
    cloth = mesh.smooth(mesh.loft(list(points[::-1]), closed=False))
    return plain(mapped(cloth, np.dstack([across, down])[::-1].reshape(-1, 2) * 0.99 + 0.005))


def _folds(across: np.ndarray, down: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """How far the cloth stands forward, and how far it turns to the left, each from -1 to 1."""
    phase = 8 * np.pi * across + 1.5 * down * np.sin(across * 7 + down * 2.5)
    depth = 0.55 + 0.45 * down
    return depth * np.cos(phase), -depth * np.sin(phase)


def _embroidery() -> np.ndarray:
    middle = SHAPE[1] / 2
    thread, near, cut = (Stencil(SHAPE).place((middle, 178), 72) for _ in range(3))
    motifs.bull_head(thread, near, cut)
    thread.place((middle, 104), 24).polygon(star(12, 1, 0.55))
    thread.place((0, 0), 1)
    thread.box(0, 0, SHAPE[1], 16)
    for x in (12, SHAPE[1] - 12):
        thread.box(x - 3, 0, x + 3, SHAPE[0])
    for y in (28, 284):
        motifs.key_pattern(thread, (22, y), 30, 6)
    motifs.write_glyphs(thread, np.random.default_rng(6), (52, 350), (SHAPE[1] - 52, 350), 4, 17)
    return np.maximum(thread.mask(), near.mask()) * (1 - cut.mask())


def _weave() -> np.ndarray:
    noise = Noise(SHAPE[1], SHAPE[0], seed=23)
    down, across = np.indices(SHAPE) / np.reshape(SHAPE, (2, 1, 1))
    gold = _embroidery() * smoothstep(-2.4, -1.2, noise.fractal(30, 0.8))
    colour = picture.mix(np.multiply.outer(1 - 0.5 * blur(gold, 2), CRIMSON), GOLD, gold)
    to_hem = np.interp(across, np.linspace(0, 1, len(HEM)), HEM) - down
    rot = smoothstep(0.16, -0.04, to_hem + 0.03 * noise.fractal(50, 1.1, stretch=0.2))
    colour = picture.mix(colour, (0.26, 0.13, 0.1), 0.8 * rot)
    fold, turn = _folds(across, down)
    tone = 0.85 + 0.2 * fold + 0.14 * turn + 0.04 * noise.fractal(90, 1.0, stretch=0.4)
    return colour * tone[..., None]


def _rod() -> Object:
    """It takes its colour from the gold band at the top of the cloth."""
    rod = mesh.lathe([(0, -0.78), (0.065, -0.67), (0.028, -0.62), (0.028, 0.62), (0.065, 0.67),
                      (0, 0.78)], 5, caps=False)
    mesh.place(rod, (0, -0.11, TOP), (0, 90, 0))
    return plain(mapped(rod, [(0.5, 0.015)] * len(rod.data.vertices)),
                 lambda _, normals: paint.mix((0.15, 0.12, 0.1), (1, 1, 1), 0.6 + normals[:, 2]))


def build() -> Object:
    return pictured(mesh.join([_cloth(), _rod()]), _weave())

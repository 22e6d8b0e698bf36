"""The particle atlas: sixteen grey shapes for the game to tint, drawn at twice their size."""

import numpy as np

from kit.carving import Stencil, on_dial
from kit.noise import Noise, blur, smoothstep
from kit.picture import atlas, save_png, shrink

SIDE = 256
MIDDLE = (SIDE / 2, SIDE / 2)
Y, X = (np.indices((SIDE, SIDE)) + 0.5) / (SIDE / 2) - 1
RADIUS = np.hypot(X, Y)


def sprite(alpha: np.ndarray, grey: np.ndarray = np.ones_like(X)) -> np.ndarray:
    border = smoothstep(0.98, 0.9, np.maximum(abs(X), abs(Y)))
    return shrink(np.dstack([grey, grey, grey, np.clip(alpha, 0, 1) * border]))


def bell(distance: np.ndarray, width: float) -> np.ndarray:
    return np.exp(-(distance / width) ** 2)


def billows(noise: Noise) -> np.ndarray:
    """Round lumps parted by creases, of mean 0 and deviation 1."""
    lumps = np.sum([abs(noise.fractal(size, 2, finest=size / 2)) * size
                    for size in (120, 60, 30, 15)], axis=0)
    return noise.warp((lumps - lumps.mean()) / lumps.std(), 3, 60)


def glow() -> np.ndarray:
    return sprite((0.65 * bell(RADIUS, 0.5) + 0.35 * bell(RADIUS, 0.22))
                  * smoothstep(1, 0.55, RADIUS))


def spark() -> np.ndarray:
    return sprite(smoothstep(0.24, 0.15, RADIUS) + 0.5 * smoothstep(0.95, 0, RADIUS) ** 3)


def smoke(noise: Noise) -> np.ndarray:
    lumps = blur(billows(noise), 1.5)
    thickness = 1 - RADIUS / 0.82 + 0.13 * lumps
    lit = np.clip(lumps - np.roll(lumps, (7, 4), (0, 1)), -1.5, 1.5)
    alpha = smoothstep(-0.1, 0.7, thickness) * smoothstep(0.98, 0.7, RADIUS)
    return sprite(alpha * (0.85 + 0.06 * lumps), 0.82 + 0.07 * blur(lit, 2) - 0.1 * Y)


def flame(noise: Noise, lean: int) -> np.ndarray:
    """One tall tongue, with a shorter one licking away from either side."""
    heat = np.zeros_like(X)
    tongues = ((1.8, 0.05 - 0.1 * lean, 1.15), (1.4, 0.3 + 0.1 * lean, 0.85), (1.1, -0.5, 0.9))
    for reach, drift, girth in tongues:
        rise = np.clip((0.86 - Y) / reach, 0, 1)
        across = lean * X - rise * (drift + 0.14 * np.sin(7 * rise + 4 * drift))
        width = girth * rise ** 0.5 * (1 - rise) ** 1.15
        heat = np.maximum(heat, (width - abs(across)) / 0.4)
    heat = blur(noise.warp(heat, 2.5, 60), 2.5) * (1 + 0.18 * noise.fractal(50, 1.8, 0.25))
    return sprite(smoothstep(0, 0.5, heat) * smoothstep(0.9, 0.5, Y),
                  0.7 + 0.3 * smoothstep(0.1, 0.8, heat))


def muzzle_flash(noise: Noise, jets: int) -> np.ndarray:
    stencil, random = Stencil(noise.shape), noise.random
    for count, reach, width, ink in ((jets * 5, 0.85, 0.03, 0.5), (jets, 1.05, 0.19, 1.0)):
        for jet in range(count):
            stencil.place(MIDDLE, SIDE / 2, (jet + random.uniform(-0.25, 0.25)) / count)
            length = reach * random.uniform(0.75, 1)
            stencil.line([(0, 0), (0, 0.4 * length), (0, length)], width / 2, width, 0, ink=ink)
    fire = noise.warp(stencil.mask(), 2.2, 30)
    fire = (0.7 * blur(fire, 2) + 0.55 * blur(fire, 8)) * (1 + 0.14 * noise.fractal(30))
    return sprite(fire * (0.8 - 0.25 * RADIUS) + 0.7 * bell(RADIUS, 0.3))


def ring() -> np.ndarray:
    return sprite(bell(RADIUS - 0.82, 0.03) + 0.25 * bell(RADIUS - 0.78, 0.08))


def splat(noise: Noise) -> np.ndarray:
    stencil, random = Stencil(noise.shape).place(MIDDLE, SIDE / 2), noise.random
    stencil.disc((0, 0), 0.3)
    for arm in range(11):
        tip = on_dial((arm + random.uniform(-0.4, 0.4)) / 11, random.uniform(0.38, 0.72))
        stencil.line(np.outer((0.3, 0.75, 1), tip), 0.22, 0.05, random.uniform(0.07, 0.14))
    for drop in on_dial(random.uniform(size=22), random.uniform(0.5, 0.86, 22)):
        stencil.disc(drop, random.uniform(0.02, 0.05))
    liquid = blur(noise.warp(stencil.mask(), 2, 70), 2.5)
    return sprite(smoothstep(0.35, 0.55, liquid), 1 - 0.25 * blur(liquid, 8))


def chip(noise: Noise) -> np.ndarray:
    corners = [(-0.8, 0.1), (-0.3, -0.45), (0.6, -0.78), (0.7, 0.1), (0.2, 0.4), (-0.3, 0.72)]
    outline, facets = (Stencil(noise.shape).place(MIDDLE, SIDE / 2) for _ in range(2))
    outline.polygon(corners)
    facets.box(-1, -1, 1, 1, ink=0.7)
    for corner, grey in enumerate((0.8, 1.0, 0.88, 0.62, 0.42, 0.55)):
        facets.polygon([corners[corner - 1], corners[corner], (0.12, -0.1)], grey)
    return sprite(outline.mask(), facets.mask() + 0.035 * noise.fractal(40, 1))


def twinkle() -> np.ndarray:
    rays = sum(bell(across / (1.05 - np.minimum(abs(along), 1)) ** 2, 0.07) * (1 - abs(along) ** 2)
               for across, along in ((X, Y), (Y, X)))
    return sprite(rays + 0.8 * bell(RADIUS, 0.16) + 0.22 * bell(RADIUS, 0.42))


def pellet_hole(noise: Noise) -> np.ndarray:
    cracks, random = Stencil(noise.shape).place(MIDDLE, SIDE / 2), noise.random
    for tip in on_dial((np.arange(9) + random.uniform(size=9)) / 9, random.uniform(0.5, 0.85, 9)):
        cracks.line([(0, 0), tip], 0.08, 0.005)
    ragged = RADIUS * (1 + 0.13 * noise.fractal(50, 1.3))
    pit = smoothstep(0.36, 0.28, ragged)
    soot = 0.7 * smoothstep(0.85, 0.15, ragged)
    return sprite(np.max([pit, soot, 0.9 * noise.warp(cracks.mask(), 2.5, 40)], axis=0),
                  1 - 0.7 * smoothstep(0.32, 0.16, ragged))


def mist(noise: Noise) -> np.ndarray:
    body = smoothstep(1, 0, np.hypot(X, (Y + 0.06 * noise.fractal(200, 2.5)) / 0.58))
    return sprite(body * (0.75 + 0.2 * noise.fractal(70, 1.9, 3.0, finest=6)))


def fireball(noise: Noise) -> np.ndarray:
    lumps = billows(noise)
    heat = 1 - RADIUS / 0.8 + 0.11 * lumps
    return sprite(smoothstep(-0.05, 0.3, heat) * smoothstep(0.97, 0.8, RADIUS),
                  np.clip(0.52 + 0.6 * heat + 0.1 * lumps, 0.3, 1))


def disc() -> np.ndarray:
    return sprite(smoothstep(0.96, 0.4, RADIUS))


if __name__ == "__main__":
    source = Noise(SIDE, SIDE, seed=41)
    sheet = atlas([
        glow(), spark(), smoke(source), smoke(source),
        flame(source, 1), flame(source, -1), muzzle_flash(source, 5), muzzle_flash(source, 7),
        ring(), splat(source), chip(source), twinkle(),
        pellet_hole(source), mist(source), fireball(source), disc(),
    ], columns=4)
    save_png("sprites", sheet[..., :3], sheet[..., 3])

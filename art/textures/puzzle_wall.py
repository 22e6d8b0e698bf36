"""The temple's door by firelight: the backdrop on which the game draws the puzzle's dials."""

import numpy as np

from kit import motifs
from kit.carving import Stencil, band, emboss
from kit.noise import Noise, smoothstep
from kit.picture import cavity, normals, save_jpeg, shadow, shrink
from kit.stonework import Stonework, blockwork

WIDTH, HEIGHT = 2560, 1440
Y, X = np.indices((HEIGHT, WIDTH)) + 0.5
SIDEWAYS = abs(X - WIDTH / 2)
DOOR_HALF_WIDTH = 1130
CALM_TOP, CALM_BOTTOM = 430, 1040


def ornaments(noise: Noise) -> tuple[np.ndarray, np.ndarray]:
    """Masks of the raised meanders and of the sunken inscriptions."""
    keys, glyphs = Stencil(noise.shape), Stencil(noise.shape)
    for top in (CALM_TOP - 84, CALM_BOTTOM + 36):
        motifs.key_pattern(keys, (WIDTH / 2 - 19 * 60, top), 60, 38)
    for jamb in (66, WIDTH - 66):
        motifs.write_glyphs(glyphs, noise.random, (jamb, 60), (jamb, HEIGHT - 60), 13, 38)
    for first, last in ((660, 1020), (1540, 1900)):
        for row in (110, 220):
            motifs.write_glyphs(glyphs, noise.random, (first, row), (last, row), 6, 36)
    return keys.mask() * (SIDEWAYS < DOOR_HALF_WIDTH), glyphs.mask()


def door(noise: Noise) -> Stonework:
    stone = blockwork(noise, [(1, 16)] * 11, (0.74, 0.7, 0.63), (0.4, 0.37, 0.32))
    dressed = (Y < CALM_BOTTOM + 130) | (SIDEWAYS > DOOR_HALF_WIDTH)
    stone.stain((0.74, 0.7, 0.63), dressed)
    stone.height = stone.height * (1 - dressed) + 12 * dressed

    keys, glyphs = ornaments(noise)
    calm = smoothstep(CALM_TOP, CALM_TOP + 14, Y) * smoothstep(CALM_BOTTOM, CALM_BOTTOM - 14, Y)
    relief = 6 * emboss(keys, 4) - 16 * calm - 9 * calm * smoothstep(6, 1, SIDEWAYS)
    for top in (CALM_TOP - 122, CALM_TOP - 24, CALM_BOTTOM - 2, CALM_BOTTOM + 96):
        relief += 12 * band(Y, top, top + 26)
    relief += 1.3 * motifs.carve(motifs.rooster, noise.shape, (420, 165), 122)
    relief += 1.3 * motifs.carve(motifs.falling_star, noise.shape, (WIDTH - 420, 165), 122)

    medallion = np.hypot(SIDEWAYS, Y - 205)
    relief *= smoothstep(186, 192, medallion)
    relief += 1.2 * motifs.carve(motifs.clock_ring, noise.shape, (WIDTH / 2, 205), 196)
    head = motifs.carve(motifs.bull_head, noise.shape, (WIDTH / 2, 205), 168)
    relief = np.maximum(relief, np.where(head > 0.3, 1.6 * head + 14, -np.inf))

    jambs = smoothstep(DOOR_HALF_WIDTH - 6, DOOR_HALF_WIDTH + 14, SIDEWAYS)
    stone.height += (relief * (1 - jambs) + 34 * jambs - 6 * emboss(glyphs, 4)
                     + 12 * band(SIDEWAYS, DOOR_HALF_WIDTH, DOOR_HALF_WIDTH + 34))
    stone.tint((1 - 0.35 * glyphs) * (1 - 0.3 * calm * (1 - jambs)))
    stone.tint(1 + 0.2 * smoothstep(2, 14, relief) * (1 - jambs))
    stone.tint(1 - 0.4 * smoothstep(160, 150, medallion) * (head < 0.3))
    stone.tint(1 + 0.045 * noise.fractal(420, 1.4))
    stone.weather(1.25)
    stone.crack(40, rarity=0.7)
    stone.stain((0.3, 0.29, 0.24), 0.4 * smoothstep(0, 2.6, noise.fractal(220, 1.5, 0.15)))
    stone.grow_moss(-0.1)
    return stone


def firelit(stone: Stonework) -> np.ndarray:
    """Lights the door from two braziers just out of sight below, and the night sky above."""
    normal = normals(stone.height)
    moon = np.maximum(normal @ (0, -0.7, 0.7), 0) * (1.15 - Y / HEIGHT)
    light = (0.14 + moon ** 1.5)[..., None] * (0.1, 0.19, 0.32)
    for brazier_x, lean in ((260, -0.6), (WIDTH - 260, 0.6)):
        towards = np.dstack([brazier_x - X, 1300 - Y, np.full_like(X, 400)])
        distance = np.linalg.norm(towards, axis=-1)
        facing = np.maximum((normal * towards).sum(axis=-1) / distance, 0)
        strength = facing * (560 / distance) ** 1.7 * shadow(stone.height, (lean, 0.7, 0.5), 26)
        light += strength[..., None] * (1.5, 0.62, 0.15)
    vignette = smoothstep(1.45, 0.4, np.hypot(SIDEWAYS / (WIDTH / 2), Y / (HEIGHT / 2) - 1))
    exposure = (0.04 + 0.96 * vignette) * cavity(stone.height, 14) ** 1.6
    return shrink((stone.colour ** 2.2 * light * exposure[..., None]) ** (1 / 2.2))


if __name__ == "__main__":
    save_jpeg("puzzle_wall", firelit(door(Noise(WIDTH, HEIGHT, seed=61))))

"""The labyrinth's walls, ceiling and floor, drawn at twice their final size."""

import numpy as np
from PIL import Image

from kit import motifs
from kit.carving import Stencil, band, emboss, on_dial
from kit.noise import Noise, blur, smoothstep
from kit.picture import save_jpeg, to_image
from kit.stonework import Stonework, blockwork, plain_stone

SIDE = 1024
WHITE = (0.91, 0.895, 0.85)
MORTAR = (0.6, 0.58, 0.52)
GRIME = (0.5, 0.5, 0.42)

# The ceiling is seen from every side, so its light comes from nearly straight on.
HEAD_ON = (-0.28, -0.4, 0.85)


def streak(stone: Stonework, strength: float) -> None:
    """Leaves the stains of water running down a wall."""
    stone.stain(GRIME, strength * smoothstep(0.2, 2.6, stone.noise.fractal(110, 1.4, 0.12)))


def brick_upper() -> np.ndarray:
    noise = Noise(SIDE, SIDE, seed=11)
    wall = blockwork(noise, [(1, 6)] * 12, WHITE, MORTAR)
    wall.stain((0.72, 0.6, 0.48), 0.45 * smoothstep(1.95, 2.15, noise.fractal(110)))
    wall.weather()
    wall.crack(30, rarity=0.9)
    streak(wall, 0.26)
    wall.grow_moss(0.1)
    return wall.bake()


def brick_lower() -> np.ndarray:
    noise = Noise(SIDE, SIDE // 2, seed=12)
    y = np.indices(noise.shape)[0] + 0.5
    wall = blockwork(noise, [(142, 2), (185, 4), (185, 4)], (0.79, 0.8, 0.78), GRIME, chipping=1.3)

    frieze = Stencil(noise.shape)
    motifs.key_pattern(frieze, (-SIDE / 12, 38), SIDE / 12, 14)
    keys = frieze.mask()
    moulding = smoothstep(144, 138, y)
    wall.stain((0.86, 0.86, 0.82), 0.7 * moulding)
    wall.tint(1 - 0.2 * (1 - keys) * (y > 24) * (y < 120))
    wall.height += 4 * moulding + 9 * band(y, -2, 25) + 9 * band(y, 119, 143) + 5 * emboss(keys, 4)

    wall.weather(1.2)
    wall.crack(14, rarity=0.5)
    streak(wall, 0.4)
    rising_damp = smoothstep(250, 560, y + 40 * noise.fractal(130, 1.6, 0.4))
    wall.stain((0.42, 0.46, 0.41), 0.62 * rising_damp)
    wall.grow_moss(0.2)
    return wall.bake()


def carved() -> np.ndarray:
    """The panel is drawn in its true proportions, then squeezed into a square."""
    noise = Noise(1280, SIDE, seed=13)
    shape = noise.shape
    panel = plain_stone(noise, WHITE)

    frame = Stencil(shape)
    frame.box(5, 5, 1275, 1019)
    frame.box(44, 148, 1236, 876, ink=0)
    raised = 16 * emboss(frame.mask(), 12)

    glyphs = Stencil(shape)
    for row in (77, 947):
        motifs.write_glyphs(glyphs, noise.random, (78, row), (1202, row), 16, 38)
        for rule in (row - 52, row + 52):
            glyphs.place((0, rule), 1).line([(28, 0), (1252, 0)], 5)

    figures = 0.62 * motifs.carve(motifs.clock_ring, shape, (640, 500), 342)
    for emblem, centre, size in ((motifs.guardian, (640, 566), 305),
                                 (motifs.bull_head, (640, 340), 132),
                                 (motifs.rooster, (196, 712), 152),
                                 (motifs.falling_star, (1090, 310), 135)):
        relief = motifs.carve(emblem, shape, centre, size)
        covered = smoothstep(0, 3, relief)
        figures = figures * (1 - covered) + covered * (0.6 * blur(figures, 8) + 3) + relief
    for column, top in ((105, 215), (195, 215), (1085, 570), (1175, 570)):
        motifs.write_glyphs(glyphs, noise.random, (column, top), (column, top + 240), 3, 40)

    # What is left of the paint on the background sets the figures off in any light.
    background = smoothstep(2.5, 0.5, raised + figures)
    panel.stain((0.56, 0.55, 0.5), background * (0.72 + 0.1 * noise.fractal(120, 1.2)))
    panel.tint(1 - 0.3 * glyphs.mask())
    panel.height = raised + figures - 5 * emboss(glyphs.mask(), 4)
    panel.weather(0.7)
    panel.crack(9, rarity=0.5)
    streak(panel, 0.25)
    panel.grow_moss(-0.35)
    squeezed = to_image(panel.bake()).resize((SIDE // 2, SIDE // 2), Image.Resampling.LANCZOS)
    return np.asarray(squeezed) / 255


def ceiling() -> np.ndarray:
    """Four stepped coffers, each with a rosette and a border of beads."""
    noise = Noise(SIDE, SIDE, seed=14)
    coffer = SIDE // 2
    y, x = np.indices(noise.shape) % coffer - (coffer - 1) / 2
    outwards = noise.warp(np.maximum(abs(x), abs(y)), 0.7, 60)
    slab = plain_stone(noise, (0.92, 0.89, 0.8))
    for edge in (206, 178, 136):
        step = smoothstep(edge + 5, edge - 5, outwards)
        slab.height -= 11 * step
        slab.tint(1 - 0.06 * step)

    petals, veins = Stencil((coffer, coffer)), Stencil((coffer, coffer))
    middle = (coffer / 2, coffer / 2)
    for petal in range(12):
        petals.place(middle, 1, petal / 12).line([(0, -36), (0, -78), (0, -106)], 12, 36, 4)
        veins.place(middle, 1, petal / 12).line([(0, -48), (0, -88)], 3, 6)
    petals.disc((0, 0), 24)
    for side in range(4):
        for bead in np.linspace(-157, 157, 13):
            petals.place(middle, 1, side / 4).disc((bead, 157), 10)
        petals.line(on_dial(1 / 8, np.array([122, 138, 166])), 4, 22, 3)
    ornament = np.tile(emboss(petals.mask(), 11) - 0.3 * emboss(veins.mask(), 3), (2, 2))
    joints = smoothstep(252, 256, outwards)
    slab.height += 10 * ornament - 4 * joints
    slab.tint(1 + 0.14 * ornament - 0.15 * joints)
    slab.stain((0.6, 0.53, 0.4), 0.35 * smoothstep(0.3, 2.2, noise.fractal(280, 1.4)))
    slab.weather(1.1)
    slab.crack(12, rarity=0.4)
    return slab.bake(HEAD_ON, reach=12)


def floor() -> np.ndarray:
    noise = Noise(SIDE, SIDE, seed=15)
    flags = blockwork(noise, [(1.15, 3), (0.85, 4), (1.1, 3), (0.9, 3)], (0.61, 0.51, 0.42),
                      (0.3, 0.26, 0.21), variety=0.07, chipping=1.2)
    face = smoothstep(2, 5, flags.height)
    for mineral, rarity in (((0.76, 0.62, 0.52), 0.7), ((0.24, 0.19, 0.17), 1.0),
                            ((0.82, 0.78, 0.72), 1.9)):
        crystals = smoothstep(rarity, rarity + 0.5, noise.fractal(17, 0.8, finest=5))
        flags.stain(mineral, 0.62 * crystals * face)
    flags.tint(1 + 0.05 * noise.fractal(220, 1.4))
    flags.weather(1.3)
    flags.crack(16, rarity=0.3)
    flags.grow_moss(-0.2)
    return flags.bake()


if __name__ == "__main__":
    for texture in (brick_upper, brick_lower, carved, ceiling, floor):
        save_jpeg(texture.__name__, texture())

"""The plan's tiles for both games, ten to a row, and a Tiled tileset whose ids are our numbers."""

from pathlib import Path

import numpy as np

from kit.carving import on_dial, scroll, star
from kit.noise import blur
from kit.picture import atlas, mix, shrink, to_image
from kit.toybox.colour import rgb
from textures.icons import (GOLD, INK, SIDE, WHITE, X, Y, Coat, box, coin, disc, gem, heart, icon,
                            key, line, padlock, polygon, union)

FOLDER = Path("data/editor")
TILE = 64
COLUMNS = 10
NAMES = ("floor coin gem start hunter ambusher flanker warden dozer unused block pillar hedge "
         "fence crystal turret crate bush pond mushroom key door teleporter other-teleporter ice "
         "gate-north gate-east gate-south gate-west spikes heart hurdle brook mill "
         "slide steps spring").split()
FIRST_HELPINGS, FIRST_MOVING_WALL = 41, 81
HELPING_COLOURS = (0xF0B820, 0xF06040, 0x30B050, 0x3080F0, 0xA050E0)
SETS = ["".join(str(bit + 1) for bit in range(5) if chosen >> bit & 1) for chosen in range(1, 32)]
NAMES += ["unused"] * (FIRST_HELPINGS - len(NAMES)) + [f"helping-{each}" for each in SETS]
NAMES += ["unused"] * (FIRST_MOVING_WALL - len(NAMES)) + [f"moving-wall-{each}" for each in SETS]
EDGE = np.maximum(abs(X), abs(Y))
PAPER, DARK = (WHITE, 0xDCE4F4), (INK, INK)


def flat(*coats: Coat) -> np.ndarray:
    """A tile of these coats, of which the first fills it."""
    colour = np.zeros((SIDE, SIDE, 3))
    for mask, (top, bottom) in coats:
        colour = mix(colour, mix(rgb(top), rgb(bottom), 0.5 + Y / 2), mask)
    return shrink(colour, SIDE // TILE)


def ground(fill: int, seam: int, *coats: Coat) -> np.ndarray:
    return flat((EDGE < 2, (fill, fill)), (EDGE > 0.94, (seam, seam)), *coats)


def slab(top: int, bottom: int, side: int, *coats: Coat) -> np.ndarray:
    return flat((EDGE < 2, (side, side)), (box(-0.8, -0.82, 0.8, 0.66, 0.13), (top, bottom)),
                *coats)


def upon(tile: np.ndarray, picture: np.ndarray, scale: float = 0.94) -> np.ndarray:
    """Stands an icon in the middle of a tile."""
    side = 2 * round(TILE * scale / 2)
    small = np.asarray(to_image(picture).resize((side, side))) / 255
    whole = np.pad(small, [((TILE - side) // 2,) * 2] * 2 + [(0, 0)])
    return mix(tile, whole[..., :3], whole[..., 3])


def tone(colour: int) -> tuple[int, int]:
    return colour, colour


def both(points: list[tuple[float, float]], rounding: float = 0.03) -> np.ndarray:
    half = polygon(points, rounding)
    return union(half, half[:, ::-1])


def ring(radius: float, width: float) -> np.ndarray:
    return disc(0, 0, radius) * (1 - disc(0, 0, radius - width))


def monster(features: np.ndarray, colours: tuple[int, int]) -> np.ndarray:
    eyes = union(disc(-0.24, 0.12, 0.19), disc(0.24, 0.12, 0.19))
    pupils = union(disc(-0.21, 0.15, 0.1), disc(0.21, 0.15, 0.1))
    return icon((union(disc(0, 0.22, 0.62), features), colours), (eyes, PAPER), (pupils, DARK),
                (line([(-0.2, 0.53), (0.2, 0.53)], 0.09), DARK))


def hero() -> np.ndarray:
    face = disc(0, 0.18, 0.62)
    return icon((face, (0xFFDDB8, 0xF5B888)), (disc(0, 0.02, 0.7) * (Y < 0), (0x4890FF, 0x2060D8)),
                (line([(-0.66, -0.02), (0.66, -0.02)], 0.16), GOLD),
                (disc(0.1, -0.68, 0.17), PAPER),
                (union(disc(-0.24, 0.3, 0.09), disc(0.24, 0.3, 0.09)), DARK),
                (line([(-0.16, 0.54), (0, 0.6), (0.16, 0.54)], 0.07), DARK))


def bricks(rows: int) -> np.ndarray:
    course = (Y + 1) / 2 * rows
    return ((course % 1 < 0.13) | ((X + 1 + 0.5 * (np.floor(course) % 2)) % 1 < 0.09)).astype(float)


def dungeon_walls() -> list[np.ndarray]:
    def leaves(radius: float) -> np.ndarray:
        return union(*(disc(x, y - 0.08, radius) for x in (-0.4, 0.4) for y in (-0.36, 0.36)))

    def stone(*coats: Coat) -> np.ndarray:
        return slab(0x7D8CB8, 0x6676A4, 0x3C466C, *coats)

    rails = union(*(line([(-0.7, y), (0.7, y)], 0.15) for y in (-0.3, 0.22)),
                  *(line([(x, -0.6), (x, 0.5)], 0.2) for x in (-0.5, 0, 0.5)))
    keep = union(box(-0.42, -0.25, 0.42, 0.55, 0.01),
                 *(box(x - 0.12, -0.62, x + 0.12, -0.15, 0.01) for x in (-0.42, 0, 0.42)))
    brace = union(line([(-0.6, -0.64), (0.6, 0.5)], 0.16), line([(0.6, -0.64), (-0.6, 0.5)], 0.16),
                  line([(-0.64, -0.68), (0.64, -0.68), (0.64, 0.54), (-0.64, 0.54), (-0.64, -0.68)],
                       0.15))
    ripples = union(*(line([(x + 0.06 * i, y + 0.05 * np.sin(1.3 * i)) for i in range(11)], 0.08)
                      for x, y in ((-0.5, -0.3), (-0.1, 0.14))))
    spots = union(disc(-0.32, -0.2, 0.11), disc(0.04, -0.44, 0.12), disc(0.36, -0.16, 0.1))
    return [
        stone((bricks(3) * box(-0.9, -0.75, 0.9, 0.7, 0.01), tone(0x56648F))),
        stone((disc(0, 0, 0.66), tone(0x3C466C)), (disc(0, -0.08, 0.62), (0xE6ECFA, 0xAAB6D8)),
              (np.roll(ring(0.38, 0.09), -10, 0), tone(0x8492BC))),
        slab(0x379A50, 0x2A8044, 0x18502E, (leaves(0.3), (0x58BC62, 0x389850))),
        slab(0x6A5640, 0x5A4836, 0x382A20, (rails, (0xF0CC90, 0xC89858))),
        slab(0x5A4A98, 0x483A80, 0x2C2254,
             (both([(0, -0.72), (0.42, -0.15), (0, 0.6)]), (0xD8B0FF, 0x9868F0)),
             (polygon([(0, -0.72), (-0.42, -0.15), (0, 0.6)]), (0xF8E8FF, 0xC098FF))),
        stone((keep, (0xF0F2FA, 0xB8C2DC)), (line([(0, 0.22), (0, 0.45)], 0.26), tone(0x3C466C))),
        slab(0xB07840, 0x986030, 0x5A3418, (brace, (0xE8B870, 0xD09850))),
        slab(0x4A7A40, 0x3E6838, 0x24401F,
             (polygon(star(9, 0.62, 0.48) + (0, -0.08), 0.08), (0x98D850, 0x58A838)),
             (0.9 * spots, tone(0xFF7080))),
        stone((box(-0.45, -0.5, 0.45, 0.34, 0.3), (0x48B8F8, 0x2080E0)), (ripples, PAPER)),
        slab(0x4A7A40, 0x3E6838, 0x24401F, (line([(0, 0), (0, 0.42)], 0.36), PAPER),
             (disc(0, 0, 0.7) * (Y < 0.06), (0xFF6858, 0xD83040)), (spots, PAPER))]


def pips(chosen: int) -> list[Coat]:
    """A large one for each helping that is chosen, clockwise from the top."""
    return [(disc(x, y, 0.27 if chosen >> bit & 1 else 0.08),
             tone(HELPING_COLOURS[bit] if chosen >> bit & 1 else 0xB8A880))
            for bit, (x, y) in enumerate(on_dial(np.arange(5) / 5, 0.64))]


def helpings(chosen: int) -> np.ndarray:
    return upon(ground(0xEFE3C4, 0xDACBA6, *pips(chosen)), coin(), 0.42)


def moving_wall(chosen: int) -> np.ndarray:
    return ground(0x7A1C48, 0x501030, (abs(X) + abs(Y) < 0.3, tone(0xFFEAD0)), *pips(chosen))


def obstacles() -> list[np.ndarray]:
    poles = union(*(line([(-0.8, y), (0.8, y)], 0.26) for y in (-0.5, 0, 0.5)))
    waves = union(*(line([(0.1 * i - 0.7, y + 0.08 * np.sin(1.2 * i)) for i in range(15)], 0.1)
                    for y in (-0.4, 0.4)))
    sails = union(line([(-0.62, -0.62), (0.62, 0.62)], 0.32),
                  line([(0.62, -0.62), (-0.62, 0.62)], 0.32))
    return [ground(0xEFE3C4, 0xDACBA6, (poles, tone(0xE83830)),
                   (poles * (abs(abs(X) - 0.4) < 0.18), tone(WHITE))),
            ground(0x3898E8, 0x3088D8, (waves, PAPER)),
            ground(0x7A6044, 0x382A20, (sails, PAPER), (disc(0, 0, 0.34), tone(0x3068C8))),
            flat((EDGE < 2, (0xF8D890, 0xB87838)), (abs((X + 1) % 0.5 - 0.25) < 0.04, tone(WHITE))),
            ground(0xF4ECD8, 0xA89870, ((Y + 1) % 0.5 > 0.3, tone(0xA89870))),
            ground(0xEFE3C4, 0xDACBA6, (disc(0, 0, 0.84), tone(0x188858)),
                   (union(ring(0.68, 0.16), disc(0, 0, 0.3)), PAPER))]


def dungeon_tiles() -> list[np.ndarray]:
    floor = ground(0xEFE3C4, 0xDACBA6)
    unused = flat((EDGE < 2, tone(0x303038)))
    claws = both([(0.5, 0.1), (0.82, -0.25), (0.72, -0.7), (0.6, -0.38), (0.36, -0.58)], 0.05)
    ears = union(*(line([(0.22 * x, -0.2), (0.32 * x, -0.7)], 0.24, 0.3) for x in (-1, 1)))
    crown = both([(0, -0.3), (0, -0.8), (0.22, -0.52), (0.5, -0.74), (0.46, -0.2)])
    nightcap = polygon([(-0.5, -0.2), (0, -0.76), (0.76, -0.66), (0.3, -0.5), (0.5, -0.2)])
    chevrons = union(*(line([(-0.5, y + 0.36), (0, y - 0.1), (0.5, y + 0.36)], 0.22)
                       for y in (-0.46, 0.2)))
    gate = ground(0xC4ECC0, 0xDACBA6, (chevrons, tone(0x187838)))
    teeth = union(*(polygon([(x - 0.3, y + 0.3), (x, y - 0.36), (x + 0.3, y + 0.3)])
                    for x in (-0.42, 0.42) for y in (-0.42, 0.44)))
    glints = union(line([(-0.6, 0.1), (0.1, -0.6)], 0.13), line([(-0.2, 0.55), (0.55, -0.2)], 0.08))
    lozenge = polygon(on_dial(np.arange(4) / 4, 0.78), 0.05)
    return [
        floor, upon(floor, coin(), 0.5), upon(floor, gem()),
        upon(ground(0xFFFFFF, 0x2878F0), hero()),
        upon(floor, monster(both([(0.2, -0.3), (0.66, -0.8), (0.6, 0)]), (0xFF5850, 0xD02030))),
        upon(floor, monster(ears, (0xFF90D8, 0xE850B0))),
        upon(floor, monster(claws, (0xFFB040, 0xF07818))),
        upon(floor, monster(crown, (0xB880FF, 0x7840D8))),
        upon(floor, monster(nightcap, (0x90F098, 0x30B060)), 0.76), unused, *dungeon_walls(),
        upon(floor, key()), upon(ground(0x8A5028, 0x502810), padlock(), 0.84),
        upon(floor, icon((disc(0, 0, 0.8), (0x40E8FF, 0x1090D8)), (ring(0.5, 0.15), PAPER))),
        upon(floor, icon((lozenge, (0xFF78F0, 0xC030C0)), (polygon(star(4, 0.5, 0.16)), PAPER))),
        ground(0xB4E4FA, 0x94CCEC, (glints, tone(WHITE))), *(np.rot90(gate, -i) for i in range(4)),
        ground(0xE8B8A0, 0xDACBA6, (teeth, (0x606878, 0x282C3C))), upon(floor, heart(True), 0.86),
        *obstacles(), *[unused] * NAMES[10:FIRST_HELPINGS].count("unused"),
        *map(helpings, range(1, 32)), *[unused] * NAMES[FIRST_HELPINGS:].count("unused"),
        *map(moving_wall, range(1, 32))]


def temple_tiles() -> list[np.ndarray]:
    def glowing(colour: int) -> np.ndarray:
        return ground(0x222C33, 0x1A2228, (0.6 * blur(disc(0, 0, 0.62), 22), tone(colour)))

    floor = ground(0x222C33, 0x1A2228)
    arch = union(disc(0, -0.2, 0.52), box(-0.5, -0.2, 0.5, 0.8, 0.02))
    legs = union(*(line([(0, 0), (0.6 * x, y - 0.2), (0.8 * x, y + 0.1)], 0.12)
                   for x in (-1, 1) for y in (-0.4, 0.1, 0.55)))
    cross = union(line([(-0.5, 0), (0.5, 0)], 0.36), line([(0, -0.5), (0, 0.5)], 0.36))
    script = union(*(line([(-0.26, y), (0.26, y)], 0.09) for y in (-0.3, 0, 0.3)))
    tufts = union(disc(0, 0, 0.22), *(disc(x, y, 0.15) for x, y in on_dial(np.arange(6) / 6, 0.5)))
    return [
        flat((EDGE < 2, (0x94A094, 0x879388)), (bricks(3), tone(0x66726A))),
        slab(0xC8B484, 0xAC9868, 0x6C5E40,
             (line(scroll(0.6, 2) - (0, 0.08), 0.13), tone(0x6C5E40))),
        flat((EDGE < 2, tone(0x4A6AA8)), (arch, (0xE0F0FF, 0x88B8FF)),
             (polygon([(0, -0.36), (0.32, 0.1), (0.12, 0.1), (0.12, 0.55), (-0.12, 0.55),
                       (-0.12, 0.1), (-0.32, 0.1)]), tone(0x203870))),
        floor,
        upon(floor, icon((union(legs, disc(0, 0, 0.46)), (0xFF7850, 0xC83828)),
                         (union(disc(-0.17, -0.08, 0.11), disc(0.17, -0.08, 0.11)), GOLD))),
        upon(glowing(0xFFA030), icon((box(-0.46, -0.12, 0.46, 0.54, 0.14), (0xFF7040, 0xD03020)),
                                     (box(-0.5, -0.56, 0.5, -0.3, 0.08), GOLD),
                                     (polygon(star(4, 0.3, 0.12) + (0, 0.24)), GOLD))),
        upon(glowing(0x70A0FF), icon((union(disc(0, -0.42, 0.34),
                                            disc(0, 0.66, 0.66) * (Y < 0.74)), PAPER))),
        upon(glowing(0x50D070), icon((tufts, (0xC8FF98, 0x68E088)))),
        upon(glowing(0xE04878), icon((cross, (0xFFB0C8, 0xFF6090))), 0.8),
        upon(floor, icon((box(-0.36, -0.56, 0.36, 0.6, 0.18), (0xD8E0E8, 0x909CB0)),
                         (script, tone(0x304878))))]


def save(name: str, tiles: list[np.ndarray]) -> None:
    spare = [np.full_like(tiles[0], 0.19)] * (-len(tiles) % COLUMNS)
    sheet = to_image(atlas(tiles + spare, COLUMNS))
    sheet.save(FOLDER / f"{name}.png", optimize=True)


def save_tileset() -> None:
    # A property called "name" would be exported in place of the id, so these are classes.
    classes = "".join(f' <tile id="{number}" type="{name}"/>\n'
                      for number, name in enumerate(NAMES))
    rows = -(-len(NAMES) // COLUMNS)
    (FOLDER / "dungeon.tsx").write_text(
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<tileset version="1.8" name="Dungeon Revival" tilewidth="{TILE}" tileheight="{TILE}" '
        f'tilecount="{rows * COLUMNS}" columns="{COLUMNS}">\n'
        f' <image source="dungeon.png" width="{COLUMNS * TILE}" height="{rows * TILE}"/>\n'
        f"{classes}</tileset>\n")


def save_starter_map(width: int = 15, height: int = 11) -> None:
    """A walled yard with a start and a ring of coins. Tiled stores each id plus one."""
    cells = np.pad(np.pad(np.zeros((height - 4, width - 4), int), 1, constant_values=1), 1,
                   constant_values=10)
    cells[height // 2, width // 2] = 3
    rows = ",\n".join(",".join(map(str, row + 1)) for row in cells)
    size = f'width="{width}" height="{height}"'
    (FOLDER / "dungeon.tmx").write_text(
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<map version="1.8" orientation="orthogonal" renderorder="right-down" {size} '
        f'tilewidth="{TILE}" tileheight="{TILE}" infinite="0" nextlayerid="2" nextobjectid="1">\n'
        ' <tileset firstgid="1" source="dungeon.tsx"/>\n'
        f' <layer id="1" name="Cells" {size}>\n  <data encoding="csv">\n{rows}\n</data>\n'
        " </layer>\n</map>\n")


def main() -> None:
    save("dungeon", dungeon_tiles())
    save("temple", temple_tiles())
    save_tileset()
    save_starter_map()


if __name__ == "__main__":
    main()

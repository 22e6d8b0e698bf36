"""The editor's white glyphs for a temple's things, ten to a row, in the order of
src/editor/kinds.h and kinds.c."""

import numpy as np

from kit.carving import on_dial, star
from kit.picture import atlas, shrink, to_image
from textures.editor_icons import arc, cross, frame, pen, without
from textures.icons import X, Y, box, disc, line, polygon, union

COLUMNS = 10
SHADES = 15  # so few keep the file small


def both(mask: np.ndarray) -> np.ndarray:
    return union(mask, mask[:, ::-1])


def oval(x: float, y: float, wide: float, tall: float) -> np.ndarray:
    return polygon(on_dial(np.arange(40) / 40, 1) * (wide, tall) + (x, y))


def wave(y: float, reach: float = 0.75) -> np.ndarray:
    return pen([(x, y + 0.09 * np.sin(9 * x)) for x in np.linspace(-reach, reach, 30)])


def arrow(x: float, start: float, end: float) -> np.ndarray:
    back = end + 0.24 * np.sign(start - end)
    return pen([(x, start), (x, end)], [(x - 0.24, back), (x, end), (x + 0.24, back)])


def flame(y: float, size: float, x: float = 0) -> np.ndarray:
    tongue = np.array([(0.1, -1), (0.58, 0.05), (0, 0.6), (-0.58, 0.1), (-0.42, -0.45),
                       (-0.2, -0.2)])
    return union(polygon(tongue * size + (x, y)), disc(x, y + 0.25 * size, 0.6 * size))


def eye(y: float, size: float, x: float = 0) -> np.ndarray:
    return union(without(oval(x, y, size, 0.62 * size), disc(x, y, 0.48 * size)),
                 disc(x, y, 0.26 * size))


def rays(count: int, near: float, far: float, y: float = 0) -> np.ndarray:
    turns = np.arange(count) / count
    return pen(*([a, b] for a,
                 b in zip(on_dial(turns, near) + (0, y), on_dial(turns, far) + (0, y))))


def person(x: float = 0) -> np.ndarray:
    return union(disc(x, -0.5, 0.24), polygon([(x - 0.16, -0.12), (x + 0.16, -0.12),
                                               (x + 0.3, 0.68), (x - 0.3, 0.68)], 0.07))


def query(y: float, size: float) -> np.ndarray:
    return union(arc(-0.25, 0.45, 0.4 * size, 0, y - 0.35 * size), disc(0, y + 0.7 * size, 0.11),
                 pen([(0.12 * size, y + 0.03 * size), (0, y + 0.3 * size)]))


def bull(*more: np.ndarray) -> np.ndarray:
    head = polygon([(-0.36, -0.2), (0.36, -0.2), (0.2, 0.66), (-0.2, 0.66)], 0.1)
    horns = both(line([(0.3, -0.14), (0.68, -0.3), (0.7, -0.76)], 0.24, 0.2, 0.05))
    return without(union(head, horns, *more), both(disc(0.19, 0.1, 0.09)),
                   both(disc(0.1, 0.56, 0.06)))


def wolf(*more: np.ndarray) -> np.ndarray:
    head = polygon([(-0.5, -0.7), (-0.16, -0.34), (0.16, -0.34), (0.5, -0.7), (0.56, 0.1),
                    (0, 0.72),
                    (-0.56, 0.1)], 0.04)
    return without(union(head, *more), both(line([(0.14, 0.08), (0.36, -0.06)], 0.12)))


def brushes() -> list[np.ndarray]:
    return [query(0, 1),
            union(box(-0.7, 0.3, 0.7, 0.66, 0.04), arrow(0, 0.05, -0.7)),
            union(pen([(-0.8, -0.3), (-0.5, -0.3), (-0.5, 0.66), (0.5, 0.66), (0.5, -0.3),
                       (0.8, -0.3)]), arrow(0, -0.6, 0.32)),
            union(box(-0.7, -0.7, 0.7, -0.5, 0.04), arrow(0, 0.7, -0.25)),
            polygon([(-0.72, 0.66), (-0.72, 0.22), (-0.24, 0.22), (-0.24, -0.22), (0.24, -0.22),
                     (0.24, -0.66), (0.72, -0.66), (0.72, 0.66)]),
            polygon([(-0.74, 0.56), (0.72, -0.5), (0.72, 0.56)], 0.04),
            without(oval(0, 0, 0.8, 0.68), disc(-0.42, 0, 0.14), disc(-0.14, -0.34, 0.14),
                    disc(0.3, -0.3, 0.14), disc(0.36, 0.46, 0.26))]


def dungeon_bosses() -> list[np.ndarray]:
    toad = without(union(oval(0, 0.22, 0.8, 0.5), both(disc(0.4, -0.3, 0.28))),
                   both(disc(0.4, -0.32, 0.12)), arc(0.38, 0.62, 0.8, 0, -0.4))
    penguin = union(without(oval(0, 0, 0.52, 0.8), oval(0, 0.3, 0.32, 0.38),
                            both(disc(0.17, -0.42, 0.08)),
                            polygon([(-0.1, -0.3), (0.1, -0.3), (0, -0.14)])),
                    both(line([(0.46, -0.1), (0.76, 0.36)], 0.18, 0.08)))
    sphinx = union(without(polygon([(-0.36, -0.7), (0.36, -0.7), (0.78, 0.36), (0.46, 0.7),
                                    (-0.46, 0.7), (-0.78, 0.36)]), oval(0, 0.1, 0.4, 0.52)),
                   without(oval(0, 0.1, 0.3, 0.42), both(disc(0.13, 0, 0.07))))
    return [toad, penguin, sphinx]


def creatures() -> list[np.ndarray]:
    legs = both(pen([(0.3, 0.2), (0.66, 0.3), (0.72, 0.7)], [(0.14, 0.3), (0.28, 0.7)]))
    skull = without(union(disc(0, -0.2, 0.54), box(-0.24, 0.2, 0.24, 0.66, 0.06)),
                    both(disc(0.23, -0.12, 0.16)), both(line([(0.1, 0.45), (0.1, 0.8)], 0.06)))
    return [union(eye(-0.2, 0.72), legs),
            union(eye(-0.38, 0.42), eye(0.3, 0.42, -0.44), eye(0.3, 0.42, 0.44)),
            union(without(flame(0.06, 0.88), disc(0, 0.28, 0.3)), disc(0, 0.28, 0.14)),
            wolf(), wolf(polygon(star(9, 0.9, 0.6)) * (Y > -0.25)),
            union(eye(-0.4, 0.52), pen([(0, -0.1), (0, 0.76)]),
                  both(line([(0.06, 0.6), (0.34, 0.36), (0.6, 0.26)], 0.08, 0.26, 0.04))),
            union(eye(0, 0.52), rays(10, 0.64, 0.8)), skull, bull(), bull(flame(-0.46, 0.42)),
            bull(both(pen([(0.6, 0.2), (0.82, 0.2)], [(0.5, 0.5), (0.76, 0.5)])))]


def rock(x: float, y: float, size: float) -> np.ndarray:
    return polygon(on_dial(np.array([0.05, 0.22, 0.45, 0.62, 0.85]) + x, size) + (x, y))


def collapses() -> list[np.ndarray]:
    return [without(box(-0.76, -0.34, 0.76, 0.5, 0.03), oval(0, 0.56, 0.54, 0.56),
                    line([(0.1, -0.5), (-0.06, -0.2), (0.06, 0.1)], 0.09)),
            union(rock(-0.46, -0.06, 0.34), rock(0.46, -0.06, 0.34), rock(0, -0.42, 0.36),
                  pen([(-0.74, 0.66), (0.74, 0.66)])),
            union(rock(-0.46, 0.44, 0.36), rock(-0.46, -0.2, 0.28), rock(0.14, 0.5, 0.26),
                  rock(-0.2, -0.64, 0.17), arrow(-0.14, 0.05, 0.78).T),
            union(pen([(-0.72, -0.66), (0.72, -0.66)]),
                  polygon([(-0.26, -0.66), (0.26, -0.66), (0, 0.76)]),
                  both(polygon([(0.34, -0.66), (0.7, -0.66), (0.52, 0)])))]


def people() -> list[np.ndarray]:
    return [person(), union(person(-0.36), arrow(0.2, 0.15, 0.76).T)]


def switches() -> list[np.ndarray]:
    bowl = union(disc(0, 0, 0.62) * (Y > 0.16), box(-0.3, 0.66, 0.3, 0.72, 0.05))
    return [union(box(-0.7, 0.52, 0.7, 0.62, 0.05), box(-0.44, 0.22, 0.44, 0.32, 0.05),
                  arrow(0, -0.7, -0.06)),
            union(disc(0, 0.66, 0.46) * (Y < 0.66), pen([(0, 0.5), (0.42, -0.46)]),
                  disc(0.44, -0.5, 0.24)),
            union(arc(0, 1, 0.52), rays(6, 0, 0.78), disc(0, 0, 0.18)),
            union(arc(0, 1, 0.72), arc(0, 1, 0.4), disc(0, 0, 0.14)),
            union(*(arc(i / 8, i / 8 + 0.06, 0.7) for i in range(8)), disc(0, 0, 0.16)),
            union(arc(0, 1, 0.72), polygon([(0, -0.46), (0.34, 0), (0, 0.46), (-0.34, 0)])),
            union(bowl, flame(-0.32, 0.46)),
            union(flame(-0.22, 0.6), both(pen([(-0.6, 0.4), (0.6, 0.72)]))),
            union(flame(-0.44, 0.38), pen([(-0.36, -0.08), (0, 0.22), (0.36, -0.08)],
                                          [(0, 0.2), (0, 0.78)])),
            union(oval(0, 0.16, 0.52, 0.54), box(-0.16, -0.6, 0.16, 0.7, 0.04),
                  pen([(-0.32, -0.66), (0.32, -0.66)]))]


def ways() -> list[np.ndarray]:
    arch = union(disc(0, -0.18, 0.58), box(-0.58, -0.18, 0.58, 0.72, 0))
    return [without(arch, line([(0, -0.8), (0, 0.8)], 0.07), both(disc(0.2, 0.16, 0.08))),
            union(pen([(0.1, -0.68), (-0.6, -0.68), (-0.6, 0.68), (0.1, 0.68)]),
                  arrow(0, -0.2, 0.76).T),
            union(box(-0.62, -0.08, 0.62, 0.08, 0.05), arrow(0, -0.34, -0.8), arrow(0, 0.34, 0.8)),
            without(line([(-0.62, 0.62), (-0.3, 0.3), (0.05, -0.05), (0.66, -0.66)],
                         0.1, 0.6, 0.86, 0.04), line([(-0.4, 0.4), (0.3, -0.3)], 0.07)),
            union(arc(-0.25, 0.25, 0.72, 0, 0.36), arc(-0.25, 0.25, 0.4, 0, 0.36),
                  pen([(-0.8, 0.52), (0.8, 0.52)]))]


def machines() -> list[np.ndarray]:
    return [union(without(line([(-0.52, 0.36), (0.52, 0.36)], 0.56),
                          *(disc(x, 0.36, 0.15) for x in (-0.5, 0, 0.5))),
                  arrow(-0.36, -0.5, 0.5).T),
            union(box(-0.54, -0.66, 0.54, -0.2, 0.06), line([(0, -0.2), (0, 0.72)], 0.2)),
            union(arc(-0.25, 0.25, 0.54, 0, -0.2), arc(-0.25, 0.25, 0.18, 0, -0.2),
                  pen([(-0.66, 0.68), (0.66, 0.68)]),
                  *(pen([(x, -0.2), (x, 0.68)]) for x in (-0.54, -0.18, 0.18, 0.54))),
            union(pen([(0, -0.7), (0, 0.68)], [(-0.52, -0.44), (0.52, -0.44)],
                      [(-0.3, 0.68), (0.3, 0.68)]),
                  both(union(disc(0.52, 0.06, 0.32) * (Y > 0.06),
                             line([(0.24, 0.08), (0.52, -0.44), (0.8, 0.08)], 0.06)))),
            union(*(arc(0, 1, 0.28, i, -i) for i in (-0.42, 0, 0.42))),
            union(arc(0.25, 0.75, 0.62, 0, -0.2), both(disc(0.62, -0.3, 0.2))),
            pen([(-0.72, 0.5), (-0.24, 0.5), (-0.24, -0.5), (0.24, -0.5), (0.24, 0.2),
                 (0.72, 0.2)])]


def waters() -> list[np.ndarray]:
    return [union(wave(-0.42), wave(0), wave(0.42)),
            union(wave(0.5), *(disc(x, 0.02, 0.2) for x in (-0.6, -0.2, 0.2, 0.6))),
            union(line([(-0.7, -0.52), (0.2, -0.52), (0.2, -0.3)], 0.3), disc(0.2, 0.46, 0.26),
                  polygon([(0.2, -0.04), (0.43, 0.36), (-0.03, 0.36)])),
            without(polygon([(-0.74, -0.1), (-0.3, -0.56), (0.5, -0.48), (0.76, 0.16), (0.2, 0.56),
                             (-0.5, 0.44)]), line([(0.1, -0.6), (-0.1, -0.1), (0.2, 0.1), (0, 0.6)],
                                                  0.08)),
            union(wave(-0.5), arrow(0, -0.1, 0.7))]


def stonework() -> list[np.ndarray]:
    return [without(polygon(on_dial(np.arange(6) / 6, 0.8)),
                    line([(-0.7, -0.4), (0, 0), (0.7, -0.4)], 0.08),
                    line([(0, 0), (0, 0.8)], 0.08)),
            union(*(line([(x, -0.5), (x, 0.5)], 0.2) for x in (-0.44, 0, 0.44)),
                  box(-0.68, -0.68, 0.68, -0.56, 0.03), box(-0.68, 0.56, 0.68, 0.68, 0.03)),
            union(disc(0, 0, 0.32), rays(8, 0.54, 0.76)),
            union(disc(0, -0.36, 0.42), both(disc(0.38, -0.06, 0.36)),
                  line([(0, 0), (0, 0.7)], 0.22))]


def finds() -> list[np.ndarray]:
    return [without(disc(0, 0, 0.8), polygon([(0, -0.56), (0.42, 0.42), (0, 0.2), (-0.42, 0.42)])),
            union(without(box(-0.52, -0.1, 0.52, 0.56, 0.12), disc(0, 0.23, 0.2)),
                  box(-0.46, -0.56, 0.46, -0.36, 0.06)),
            union(pen([(0, 0.76), (0, 0)]), oval(0, -0.36, 0.22, 0.44),
                  both(line([(0.04, 0.46), (0.38, 0.18), (0.68, -0.02)], 0.06, 0.36, 0.04))),
            union(box(-0.14, -0.62, 0.14, 0.62, 0.06), box(-0.62, -0.14, 0.62, 0.14, 0.06)),
            polygon([(-0.8, -0.42), (0.66, -0.42), (0.66, -0.1), (0.24, 0.06), (0.5, 0.54),
                     (-0.4, 0.54), (-0.14, 0.04), (-0.5, -0.08)], 0.03),
            union(pen([(-0.54, -0.64), (0.54, -0.64)], [(-0.54, 0.64), (0.54, 0.64)]),
                  *(line([(-0.32, y + 0.05), (0.32, y - 0.05)], 0.17) for y in (-0.36, -0.12, 0.12,
                                                                                0.36))),
            without(polygon([(-0.44, -0.56), (0.44, -0.56), (0.78, -0.14), (0, 0.72),
                             (-0.78, -0.14)]),
                    line([(-0.8, -0.14), (0.8, -0.14)], 0.07))]


def logic() -> list[np.ndarray]:
    cup = union(disc(0, -0.3, 0.44) * (Y > -0.3), box(-0.44, -0.68, 0.44, -0.3, 0))
    return [union(disc(0.1, 0, 0.42), box(-0.3, -0.42, 0.1, 0.42, 0), pen([(0.4, 0), (0.8, 0)]),
                  *(pen([(-0.78, y), (-0.3, y)]) for y in (-0.24, 0.24))),
            union(pen([(-0.46, -0.72), (-0.46, 0.74)]),
                  polygon([(-0.46, -0.68), (0.7, -0.28), (-0.46, 0.12)])),
            union(arc(0, 1, 0.6, 0, 0.12), pen([(0, -0.22), (0, 0.12), (0.26, 0.26)],
                                               [(-0.2, -0.74), (0.2, -0.74)])),
            polygon([(0.26, -0.82), (-0.5, 0.14), (-0.04, 0.14), (-0.26, 0.82), (0.5, -0.18),
                     (0.04, -0.18)]),
            polygon([(-0.44, -0.68), (0.44, -0.68), (0.44, 0.7), (0, 0.3), (-0.44, 0.7)], 0.04),
            union(cup, both(arc(0, 0.55, 0.22, 0.48, -0.34)), pen([(0, 0), (0, 0.6)]),
                  box(-0.34, 0.56, 0.34, 0.68, 0.03)),
            polygon([(0, -0.72), (0.58, -0.5), (0.5, 0.26), (0, 0.72), (-0.5, 0.26), (-0.58, -0.5)],
                    0.04)]


def words() -> list[np.ndarray]:
    lines = [line([(-0.3, y), (0.3, y)], 0.1) for y in (-0.24, 0.06, 0.36)]
    return [polygon(star(5, 0.8, 0.38) + (0, 0.06), 0.05),
            union(disc(0, -0.26, 0.48), box(-0.16, 0.1, 0.16, 0.36, 0.05),
                  pen([(-0.14, 0.64), (0.14, 0.64)])),
            without(union(disc(0, -0.22, 0.54), box(-0.54, -0.22, 0.54, 0.72, 0)), *lines),
            without(union(oval(0, -0.12, 0.78, 0.54),
                          polygon([(-0.5, 0.2), (0, 0.3), (-0.56, 0.74)])),
                    *(disc(x, -0.12, 0.1) for x in (-0.34, 0, 0.34))),
            without(union(disc(0, -0.28, 0.5), polygon([(-0.44, -0.04), (0.44, -0.04), (0, 0.8)])),
                    disc(0, -0.28, 0.2)),
            union(oval(-0.3, -0.26, 0.2, 0.38), disc(-0.3, 0.32, 0.15), oval(0.3, 0.06, 0.2, 0.38),
                  disc(0.3, 0.64, 0.15))]


def story() -> list[np.ndarray]:
    return [union(box(-0.7, -0.64, 0.7, -0.36, 0.04),
                  *(line([(x, -0.4), (x, y)], 0.18, 0.28) for x,
                    y in ((-0.48, 0.14), (0, 0.6), (0.48, 0.3)))),
            union(frame(-0.72, -0.54, 0.72, 0.54),
                  polygon([(-0.16, -0.28), (0.3, 0), (-0.16, 0.28)])),
            union(pen([(0, 0.74), (0, 0.1)]),
                  both(pen([(0, 0.1), (0.54, -0.56)],
                           [(0.18, -0.58), (0.56, -0.58), (0.6, -0.2)]))),
            union(disc(0, 0.2, 0.42) * (Y < 0.2), rays(10, 0.6, 0.78, 0.2) * (Y < 0.2), wave(0.5)),
            union(polygon(star(4, 0.6, 0.16) + (-0.2, 0.14)),
                  polygon(star(4, 0.34, 0.1) + (0.46, -0.44))),
            union(frame(-0.72, -0.54, 0.72, 0.54), cross(0.2))]


def main() -> None:
    glyphs = (brushes() + dungeon_bosses() + creatures() + collapses() + people() + switches()
              + ways() + machines() + waters() + stonework() + finds() + logic() + words()
              + story())
    glyphs += [np.zeros_like(X)] * (-len(glyphs) % COLUMNS)
    cover = np.round(atlas([shrink(glyph, 4) for glyph in glyphs], COLUMNS) * SHADES) / SHADES
    to_image(np.dstack([np.ones_like(cover), cover])).save("data/editor/things.png", optimize=True)


if __name__ == "__main__":
    main()

"""The editor's white icons, eight to a row, in the order of src/shell/maps/artwork.h."""

import numpy as np

from kit.carving import Points, on_dial, star
from kit.picture import atlas, shrink, to_image
from textures.icons import X, Y, box, disc, line, polygon, union

STROKE = 0.14


def pen(*paths: Points) -> np.ndarray:
    return union(*(line(path, STROKE) for path in paths))


def frame(left: float, top: float, right: float, bottom: float) -> np.ndarray:
    return pen([(left, top), (right, top), (right, bottom), (left, bottom), (left, top)])


def arc(start: float, end: float, radius: float, x: float = 0, y: float = 0) -> np.ndarray:
    return pen(on_dial(np.linspace(start, end, 40), radius) + (x, y))


def without(mask: np.ndarray, *holes: np.ndarray) -> np.ndarray:
    return mask * (1 - union(*holes))


def quarters(mask: np.ndarray) -> np.ndarray:
    return union(*(np.rot90(mask, turns) for turns in range(4)))


def cross(reach: float, x: float = 0, y: float = 0) -> np.ndarray:
    return pen([(x - reach, y), (x + reach, y)], [(x, y - reach), (x, y + reach)])


def tools() -> list[np.ndarray]:
    brush = union(line([(0.68, -0.68), (-0.02, 0.02)], 0.16, 0.3),
                  polygon([(-0.3, 0.14), (-0.14, 0.3), (-0.26, 0.6), (-0.72, 0.7), (-0.52, 0.3)],
                          0.05))
    bucket = union(pen([(-0.3, -0.74), (0.42, -0.02), (-0.2, 0.6), (-0.74, 0.06), (-0.14, -0.54)]),
                   polygon([(0.42, 0), (-0.2, 0.6), (-0.74, 0.06)]), disc(0.64, 0.56, 0.17),
                   polygon([(0.64, 0.16), (0.79, 0.5), (0.49, 0.5)]))
    dropper = union(line([(0.58, -0.58), (0.36, -0.36)], 0.4), pen([(-0.02, -0.44), (0.44, 0.02)]),
                    line([(0.2, -0.2), (-0.45, 0.45), (-0.7, 0.7)], 0.26, 0.24, 0.08))
    mirror = union(polygon([(-0.26, -0.5), (-0.26, 0.5), (-0.8, 0.5)], 0.03),
                   pen([(0.3, -0.46), (0.3, 0.48), (0.78, 0.48), (0.3, -0.46)]),
                   line([(0, -0.8), (0, 0.8)], 0.08))
    return [brush, union(pen([(-0.6, 0.6), (0.6, -0.6)]), disc(-0.6, 0.6, 0.18),
                         disc(0.6, -0.6, 0.18)),
            frame(-0.66, -0.56, 0.66, 0.56), box(-0.66, -0.56, 0.66, 0.56, 0.07), bucket,
            quarters(pen([(-0.66, -0.4), (-0.66, -0.66), (-0.4, -0.66)],
                         [(-0.08, -0.66), (0.08, -0.66)])), dropper,
            quarters(pen([(0, 0), (0, -0.76)], [(-0.22, -0.54), (0, -0.76), (0.22, -0.54)])),
            mirror, mirror.T]


def files() -> list[np.ndarray]:
    page = pen([(-0.54, -0.72), (0.18, -0.72), (0.54, -0.36), (0.54, 0.72), (-0.54, 0.72),
                (-0.54, -0.72)])
    disk = union(pen([(-0.64, -0.64), (0.36, -0.64), (0.64, -0.36), (0.64, 0.64), (-0.64, 0.64),
                      (-0.64, -0.64)]), box(-0.34, -0.64, 0.16, -0.26, 0.02), disc(0, 0.2, 0.2))
    undo = union(arc(0, 0.5, 0.44, 0.22, 0.16), pen([(0.22, -0.28), (-0.66, -0.28)],
                 [(-0.32, -0.62), (-0.66, -0.28), (-0.32, 0.06)], [(0.22, 0.6), (-0.25, 0.6)]))
    sliders = union(*(union(pen([(-0.7, y), (0.7, y)]), disc(x, y, 0.2))
                      for x, y in ((-0.3, -0.52), (0.34, 0), (-0.1, 0.52))))
    return [union(page, cross(0.22, 0, 0.1)),
            pen([(-0.72, 0.56), (-0.72, -0.56), (-0.24, -0.56), (-0.08, -0.36), (0.56, -0.36),
                 (0.56, -0.08)],
                [(-0.72, 0.56), (-0.46, -0.08), (0.8, -0.08), (0.54, 0.56), (-0.72, 0.56)]),
            disk, union(without(disk, disc(0.56, 0.56, 0.5)), cross(0.26, 0.56, 0.56)),
            undo, undo[:, ::-1], sliders,
            union(frame(-0.68, 0.02, -0.02, 0.68), pen([(0.16, -0.16), (0.68, -0.68)],
                  [(0.16, -0.68), (0.68, -0.68), (0.68, -0.16)])),
            union(arc(0, 1, 0.76), arc(-0.25, 0.42, 0.24, 0, -0.2), pen([(0.1, 0.02), (0, 0.14)]),
                  disc(0, 0.42, 0.1)),
            pen([(0.7, 0), (-0.66, 0)], [(-0.16, -0.5), (-0.66, 0), (-0.16, 0.5)])]


def views() -> list[np.ndarray]:
    lens = union(arc(0, 1, 0.54, -0.16, -0.16), line([(0.28, 0.28), (0.72, 0.72)], 0.2))
    robot = without(union(box(-0.52, -0.2, 0.52, 0.52, 0.16), pen([(0, -0.3), (0, -0.66)]),
                          disc(0, -0.68, 0.15)), disc(-0.28, 0.04, 0.15), disc(0.28, 0.04, 0.15),
                    line([(-0.22, 0.42), (0.22, 0.42)], 0.1))
    return [polygon([(-0.42, -0.58), (0.6, 0), (-0.42, 0.58)], 0.08),
            union(arc(0, 1, 0.52), quarters(pen([(0, -0.52), (0, -0.82)])), disc(0, 0, 0.17)),
            robot,
            union(pen([(-0.6, 0.6), (-0.6, 0), (0.6, 0), (0.6, -0.6)]), disc(-0.6, 0.6, 0.2),
                  disc(0.6, -0.6, 0.2)),
            union(lens, cross(0.22, -0.16, -0.16)),
            union(lens, pen([(-0.38, -0.16), (0.06, -0.16)])),
            union(quarters(pen([(-0.68, -0.3), (-0.68, -0.68), (-0.3, -0.68)])),
                  box(-0.2, -0.2, 0.2, 0.2, 0.04))]


def clippings() -> list[np.ndarray]:
    return [union(pen([(-0.44, -0.74), (0.28, 0.3)], [(0.44, -0.74), (-0.28, 0.3)]),
                  arc(0, 1, 0.23, -0.42, 0.5), arc(0, 1, 0.23, 0.42, 0.5)),
            union(frame(-0.26, -0.26, 0.68, 0.68),
                  pen([(-0.68, 0.3), (-0.68, -0.68), (0.3, -0.68)])),
            union(frame(-0.56, -0.54, 0.56, 0.72), box(-0.22, -0.72, 0.22, -0.4, 0.06)),
            pen([(-0.68, -0.46), (0.68, -0.46)], [(-0.2, -0.7), (0.2, -0.7)],
                [(-0.5, -0.46), (-0.4, 0.7), (0.4, 0.7), (0.5, -0.46)], [(0, -0.14), (0, 0.4)]),
            pen([(-0.74, 0), (0.74, 0)], [(-0.4, -0.34), (-0.74, 0), (-0.4, 0.34)],
                [(0.4, -0.34), (0.74, 0), (0.4, 0.34)]),
            union(arc(0.33, 1.17, 0.62), pen([(0.62, -0.7), (0.6, -0.26), (0.16, -0.28)]))]


def signs() -> list[np.ndarray]:
    skull = without(union(disc(0, -0.14, 0.68), box(-0.3, 0.3, 0.3, 0.68, 0.08)),
                    disc(-0.28, -0.06, 0.2), disc(0.28, -0.06, 0.2),
                    *(line([(x, 0.5), (x, 0.8)], 0.07) for x in (-0.13, 0.13)))
    return [without(disc(0, 0, 0.88), line([(-0.42, 0.02), (-0.12, 0.32), (0.42, -0.3)], 0.2)),
            without(polygon([(0, -0.72), (0.8, 0.66), (-0.8, 0.66)], 0.1),
                    line([(0, -0.28), (0, 0.16)], 0.18), disc(0, 0.48, 0.11)),
            without(polygon(on_dial((np.arange(8) + 0.5) / 8, 0.92)),
                    *(line([(-0.32, y), (0.32, -y)], 0.2) for y in (-0.32, 0.32))),
            skull, np.clip(1 - np.hypot(X, Y), 0, 1) ** 1.2,
            0.25 + 0.6 * ((X + Y) % 1 < 0.26), polygon(star(5, 0.84, 0.4) + (0, 0.06), 0.06)]


def controls() -> list[np.ndarray]:
    chevron = pen([(-0.5, 0.25), (0, -0.25), (0.5, 0.25)])
    return [polygon([(-0.42, -0.72), (0.56, 0.14), (0.1, 0.2), (0.34, 0.66), (0.14, 0.76),
                     (-0.1, 0.3), (-0.42, 0.6)], 0.04),
            union(disc(-0.56, 0.5, 0.24), box(0.42, -0.64, 0.7, -0.36, 0.08),
                  pen([(-0.56, 0.5), (-0.1, 0.46), (0.02, 0.2), (-0.02, -0.2), (0.1, -0.46),
                       (0.56, -0.5)])),
            union(*(union(disc(-0.6, y, 0.13), pen([(-0.26, y), (0.7, y)]))
                    for y in (-0.5, 0, 0.5))),
            pen([(-0.45, -0.45), (0.45, 0.45)], [(0.45, -0.45), (-0.45, 0.45)]), cross(0.55),
            pen([(-0.55, 0), (0.55, 0)]), chevron, chevron[::-1]]


def main() -> None:
    icons = tools() + files() + views() + clippings() + signs() + controls()
    icons += [np.zeros_like(X)] * (-len(icons) % 8)
    cover = atlas([shrink(icon, 4) for icon in icons], 8)
    to_image(np.dstack([np.ones_like(cover), cover])).save("data/editor/icons.png", optimize=True)


if __name__ == "__main__":
    main()

"""Three spruces, and the sheet of billboards that stands in for them far away."""

import numpy as np
from PIL import Image, ImageDraw

from kit import export, mesh, paint, picture
from kit.spruce import CROWN_RADIUS, HABITS, HEIGHT, grow

BUDGET = 1100
CELL = (256, 512)
SUPERSAMPLING = 4


def billboard(tree: mesh.Object) -> np.ndarray:
    """The tree's albedo seen from the front, as one RGBA cell."""
    width, height = (side * SUPERSAMPLING for side in CELL)
    canvas = Image.new("RGBA", (width, height))
    pen = ImageDraw.Draw(canvas)
    points, colours = paint.corners(tree)[0], paint.colours(tree)
    for face in sorted(tree.data.polygons, key=lambda face: -face.center.y):
        corners = list(face.loop_indices)
        srgb = 1.055 * colours[corners].mean(axis=0) ** (1 / 2.4) - 0.055
        pen.polygon([((0.5 + x / CROWN_RADIUS / 2) * width, (1 - z / HEIGHT) * height)
                     for x, _, z in points[corners]], (*(round(c * 255) for c in srgb), 255))
    return np.array(canvas.resize(CELL, Image.Resampling.BOX)) / 255


def main() -> None:
    cells = []
    for name, habit in HABITS.items():
        mesh.empty_scene()
        cells.append(billboard(grow(habit, BUDGET)))
        export.glb(name, BUDGET)
    sheet = np.hstack(cells)
    picture.save_png("pines", sheet[..., :3], sheet[..., 3])


main()

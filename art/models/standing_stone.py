"""A menhir: data/models/standing_stone.clm, and data/tale/standing_stone.solids."""

import numpy as np

from kit import crag, export, mesh, paint, surfaces
from kit.solids import Solids

HEIGHT, BURIED = 4.5, 0.6
OCHRE_LICHEN = (0.46, 0.38, 0.15)
PALE_LICHEN = (0.45, 0.52, 0.42)


def slab() -> mesh.Object:
    """A boulder drawn out into a blade, with a shoulder on one side and a slanting crown."""
    stone = crag.boulder(5, cuts=44, detail=5)
    x, y, z = mesh.positions(stone).T
    # The bottom of the ball is flattened, and the rest swollen until its sides stand upright.
    up = np.interp(z, (-0.45, z.max()), (0, 1))
    swell = np.maximum(1 - (np.maximum(z, -0.45) / z.max()) ** 2, 0.1) ** -0.33
    width = np.interp(up, (0, 0.35, 0.66, 0.76, 1), (1.1, 1.08, 1.0, 0.8, 0.62))
    across = x * swell * width + np.interp(up, (0, 0.66, 0.76, 1), (0, 0.02, 0.2, 0.26))
    points = np.column_stack([across, y * swell * (0.7 - 0.26 * up), up * (5 + 0.6 * across)])
    points[:, :2] *= 1 + 0.13 * paint.mottle(points, np.array([0.5, 0.5, 1.6]))[:, None]
    points = mesh.positions(mesh.decimate(mesh.set_positions(stone, points), 246))
    points[:, 2] = np.interp(points[:, 2], (0, points[:, 2].max()), (-BURIED, HEIGHT))
    return mesh.smooth(mesh.set_positions(stone, points), 26)


def lichened(points: np.ndarray, normals: np.ndarray) -> np.ndarray:
    rain = 1.15 + 0.6 * paint.mottle(points, np.array([0.3, 0.3, 3]), 4)
    colour = crag.weathered(points, normals, 1.1) * rain[:, None]
    colour = paint.mix(colour, PALE_LICHEN, np.minimum(3 * paint.mottle(points, 0.7, 5) - 0.3, 0.8))
    high = points[:, 2] / HEIGHT
    return paint.mix(colour, OCHRE_LICHEN,
                     np.minimum(3 * paint.mottle(points, 0.5, 6) + high - 1.1, 0.8))


def write_solids(stone: mesh.Object) -> None:
    """The foot and the narrower head, each a row of posts for Mark to slide round."""
    solids, points = Solids("standing_stone"), mesh.positions(stone)
    solids.heading("A row of posts up to the shoulder, and a row of thinner ones above it")
    for bottom, top in ((-BURIED, 3.0), (3.0, HEIGHT - 0.2)):
        band = points[(points[:, 2] > max(bottom, 0) + 0.2) & (points[:, 2] < top)]
        low, high = np.percentile(band, (2, 98), axis=0)
        radius = (high[1] - low[1]) / 2
        for x in np.linspace(low[0] + radius, high[0] - radius, 3):
            solids.cylinder((x, low[1] + radius), radius, bottom, top)
    solids.write()


def main() -> None:
    mesh.empty_scene()
    stone = paint.project_uvs(paint.coat(slab(), lichened, surfaces.granite(256)), 2.4)
    export.glb("standing_stone", budget=250)
    write_solids(stone)


main()

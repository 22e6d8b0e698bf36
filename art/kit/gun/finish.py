"""The two guns' materials, and the small grey textures that give them grain and wear."""

import math
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from kit import mesh, paint
from kit.mesh import Object
from kit.surfaces import GRAIN_SIZE as SIZE, blotches, grained


@dataclass(frozen=True)
class Coating:
    """Call it on a part to paint the part and map its texture."""

    colour: paint.Colour
    surface: paint.Material
    tile: float  # metres to a repeat of the texture

    def __call__(self, part: Object, shade: float = 1.0) -> Object:
        paint.coat(part, np.array(self.colour) * shade, self.surface)
        return paint.project_uvs(part, self.tile)

    def tinted(self, colour: paint.Colour) -> "Coating":
        return Coating(colour, self.surface, self.tile)

    def lengthwise(self, part: Object, shade: float = 1.0) -> Object:
        """Paints a long, round part so that the grain runs down it without seams."""
        self(part, shade)
        points = paint.corners(part)[0]
        girth = points[:, 2] - 0.8 * np.abs(points[:, 0])
        uvs = np.column_stack([points[:, 1] * 0.7, girth]) / self.tile
        part.data.uv_layers.active.data.foreach_set("uv", uvs.ravel())
        return part


@dataclass(frozen=True)
class Finish:
    steel: Coating
    trim: Coating
    plate: Coating  # the receiver's side
    wood: Coating
    soft: Coating  # leather, cloth and skin


def worn() -> Finish:
    brass = grained("brass", _scrollwork(), 0.38, 0.9)
    return Finish(
        steel=Coating((0.125, 0.145, 0.19), grained("steel", _scuffs(), 0.36, 0.8), 0.14),
        trim=Coating((0.62, 0.39, 0.12), brass, 0.064),
        plate=Coating((0.48, 0.3, 0.1), brass, 0.05),
        wood=Coating((0.25, 0.095, 0.036), grained("walnut", _figure(), 0.45), 0.11),
        soft=_leather())


def gilded() -> Finish:
    gold = grained("gold", _tiger_stripes(), 0.3, 0.9)
    lacquer = Coating((0.13, 0.016, 0.01), grained("lacquer", _figure(), 0.3), 0.11)
    return Finish(
        steel=Coating((0.8, 0.38, 0.07), gold, 0.13),
        trim=Coating((0.85, 0.47, 0.12), gold, 0.064),
        plate=lacquer.tinted((0.03, 0.008, 0.006)),
        wood=lacquer,
        soft=_leather())


def polish(part: Object) -> Object:
    """Leaves a painted part plain, by mapping all of it to the texture's bare corner."""
    part.data.uv_layers.active.data.foreach_set("uv", [0.0] * 2 * len(part.data.loops))
    return part


def firm_normals(part: Object, crease: float = 50) -> Object:
    """Keeps broad faces flat and lets the narrow ones between them do the curving."""
    return mesh.modify(mesh.smooth(part, crease), "WEIGHTED_NORMAL", keep_sharp=True)


def _leather() -> Coating:
    pores = 0.86 + 0.035 * blotches(1.2, 1.2, 1) + 0.045 * blotches(9, 9, 2)
    return Coating((0.15, 0.075, 0.036), grained("leather", pores, 0.65), 0.12)


def _figure() -> np.ndarray:
    rings = np.arange(SIZE)[:, None] / SIZE * 13 + 0.55 * blotches(34, 16, 3)
    return (0.8 - 0.42 * (rings % 1) ** 3 + 0.07 * blotches(9, 0.7, 4)
            + 0.08 * blotches(40, 9, 5))


def _scuffs() -> np.ndarray:
    scratches = np.maximum(blotches(16, 0.6, 6) - 2, 0)
    return 0.66 + 0.07 * blotches(14, 7, 7) + 0.04 * blotches(2, 2, 8) + 0.45 * scratches


def _tiger_stripes() -> np.ndarray:
    """Black enamel stripes that waver, taper and break."""
    waves = np.cos((np.arange(SIZE) / SIZE * 4 + 0.5 + 0.11 * blotches(22, 16, 10)) * math.tau)
    return 1 - 0.94 * np.clip((waves + 0.3 * blotches(14, 20, 11) - 0.62) * 7, 0, 1)


def _scrollwork() -> np.ndarray:
    """Two rows of engraved vine scrolls."""
    canvas = Image.new("L", (SIZE * 2, SIZE * 2), 255)
    pen = ImageDraw.Draw(canvas)
    for column, row in np.ndindex(2, 2):
        hand = 1 if column == row else -1
        turns = np.linspace(0, 1, 70)
        angles, radii = turns * 2.2 * math.tau + math.pi, 128 * (1 - turns) ** 1.15 + 6
        spiral = np.column_stack([np.cos(angles), hand * np.sin(angles)]) * radii[:, None]
        centre = np.array([column + 0.5, row + 0.5]) * SIZE
        pen.line([tuple(point) for point in spiral + centre], fill=60, width=11, joint="curve")
        for stem, tip in zip(spiral[2:44:4], spiral[5::4]):
            pen.line([tuple(stem + centre), tuple(tip * 0.68 + centre)], fill=110, width=7)
    cuts = np.array(canvas.filter(ImageFilter.GaussianBlur(1.5)).resize((SIZE, SIZE))) / 255
    return cuts * (0.94 + 0.035 * blotches(8, 8, 9))

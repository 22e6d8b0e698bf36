"""Colouring, lighting and saving of pictures: arrays [row, column, channel] of sRGB in 0..1."""

from pathlib import Path
from typing import Sequence, Union

import numpy as np
from PIL import Image
from scipy import ndimage

from kit.noise import blur

Colour = Union[Sequence[float], np.ndarray]
TEXTURES = Path("data/textures")

# Directions are (right, down, towards the viewer).
UPPER_LEFT = (-0.4, -0.65, 0.65)


def mix(under: Colour, over: Colour, amount: np.ndarray) -> np.ndarray:
    """Lays one colour or picture over another through a mask."""
    weight = np.clip(amount, 0, 1)[..., None]
    return np.asarray(under) * (1 - weight) + np.asarray(over) * weight


def gradient(value: np.ndarray, stops: dict[float, Colour]) -> np.ndarray:
    """Colours a field by interpolating between ascending stops."""
    channels = np.array(list(stops.values())).T
    return np.stack([np.interp(value, list(stops), channel) for channel in channels], axis=-1)


def normals(height: np.ndarray) -> np.ndarray:
    """Unit normals of a tiling height field measured in pixels."""
    slopes = [(np.roll(height, 1, axis) - np.roll(height, -1, axis)) / 2 for axis in (1, 0)]
    normal = np.stack([*slopes, np.ones_like(height)], axis=-1)
    return normal / np.linalg.norm(normal, axis=-1, keepdims=True)


def cavity(height: np.ndarray, reach: float) -> np.ndarray:
    """How much open sky each point sees, from 1 on a crest towards 0 in a deep hollow."""
    sunk = sum(np.maximum(blur(height, radius) - height, 0) / radius
               for radius in (reach / 4, reach, reach * 3))
    return np.exp(-0.75 * sunk)


def shadow(height: np.ndarray, light: Colour, reach: int) -> np.ndarray:
    """1 where the light arrives, 0 where relief up to `reach` pixels away blocks it."""
    right, down, up = np.asarray(light) / np.hypot(light[0], light[1])
    blocked = np.zeros_like(height)
    for step in range(2, reach, 2):
        ahead = np.roll(height, (-round(down * step), -round(right * step)), (0, 1))
        blocked = np.maximum(blocked, (ahead - height) / step - up * 0.6)
    return 1 - np.clip(blur(blocked, 1.2) / (up * 0.7), 0, 1)


def shade(colour: np.ndarray, height: np.ndarray, light: Colour = UPPER_LEFT,
          reach: int = 10) -> np.ndarray:
    """Bakes relief into a colour; flat, open ground keeps its brightness."""
    direct = np.maximum(normals(height) @ np.asarray(light), 0) / light[2]
    lit = 0.52 + 0.48 * direct * shadow(height, light, reach * 2)
    return colour * (lit * (0.3 + 0.7 * cavity(height, reach)))[..., None]


def shrink(picture: np.ndarray, factor: int = 2) -> np.ndarray:
    """Averages blocks of pixels; drawing large and shrinking gives clean edges."""
    rows, columns = picture.shape[0] // factor, picture.shape[1] // factor
    return picture.reshape(rows, factor, columns, factor, *picture.shape[2:]).mean(axis=(1, 3))


def atlas(cells: Sequence[np.ndarray], columns: int) -> np.ndarray:
    """Lays equal cells out in reading order."""
    return np.vstack([np.hstack(cells[first:first + columns])
                      for first in range(0, len(cells), columns)])


def to_image(picture: np.ndarray) -> Image.Image:
    """Rounds a grey, RGB or RGBA picture to eight bits."""
    return Image.fromarray(np.round(np.clip(picture, 0, 1) * 255).astype(np.uint8))


def save_jpeg(name: str, picture: np.ndarray, quality: int = 88) -> None:
    """Writes an opaque texture, grey or RGB, as a three-channel JPEG."""
    to_image(picture).convert("RGB").save(TEXTURES / f"{name}.jpg", quality=quality, optimize=True)


def save_png(name: str, colour: np.ndarray, alpha: np.ndarray) -> None:
    """Writes a texture with straight alpha.

    Transparent pixels take the nearest visible colour, so that filtering draws no dark fringe.
    """
    nearest = ndimage.distance_transform_edt(alpha < 0.5 / 255, return_distances=False,
                                             return_indices=True)
    bled = colour[nearest[0], nearest[1]]
    to_image(np.dstack([bled, alpha])).save(TEXTURES / f"{name}.png", optimize=True)

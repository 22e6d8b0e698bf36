"""Turns rendered light into a finished JPEG: sparks, bloom, vignette and a soft shoulder."""

from pathlib import Path

import numpy as np
from scipy import ndimage

from kit import picture
from kit.still.sky import Spot

Spark = tuple[Spot, float, np.ndarray]  # place, radius in frame widths, colour
SHOULDER = 0.6


def develop(light: np.ndarray, sparks: list[Spark]) -> np.ndarray:
    """Linear light in, sRGB out."""
    height, width = light.shape[:2]
    light = np.clip(light, 0, 12)
    for (u, v), radius, colour in sparks:
        _draw_spark(light, u * width, v * height, radius * width, colour)
    excess = np.maximum(light - 0.75, 0)
    for spread, share in ((0.003, 0.3), (0.012, 0.3), (0.04, 0.3)):
        light += share * ndimage.gaussian_filter(excess, (spread * width, spread * width, 0))
    rows, columns = np.indices((height, width))
    light *= (1 - 0.9 * ((columns / width - 0.5) ** 2 + (rows / height - 0.42) ** 2))[..., None]
    over = np.maximum(light - SHOULDER, 0)
    light += (1 - SHOULDER) * np.tanh(over / (1 - SHOULDER)) - over
    return np.where(light < 0.0031308, 12.92 * light, 1.055 * light ** (1 / 2.4) - 0.055)


def save(colours: np.ndarray, path: Path, kilobytes: int) -> None:
    """Writes the best JPEG that fits. A trace of grain keeps the mist from banding."""
    grain = np.random.default_rng(0).normal(0, 0.5 / 255, (*colours.shape[:2], 1))
    image = picture.to_image(colours + grain)
    for quality in range(95, 50, -1):
        image.save(path, quality=quality, optimize=True, subsampling=0)
        if path.stat().st_size <= 1000 * kilobytes:
            return
    raise ValueError(f"{path} does not fit in {kilobytes} KB")


def _draw_spark(light: np.ndarray, x: float, y: float, radius: float, colour: np.ndarray) -> None:
    # A spark smaller than a pixel keeps its energy, spread over one.
    drawn = max(radius, 0.7)
    reach = 3 * drawn
    rows, columns = (np.arange(max(int(centre - reach), 0), min(int(centre + reach) + 2, end))
                     for centre, end in zip((y, x), light.shape))
    shape = np.exp(-((rows[:, None] - y) ** 2 + (columns - x) ** 2) / drawn ** 2)
    light[np.ix_(rows, columns)] += shape[..., None] * colour * (radius / drawn) ** 2

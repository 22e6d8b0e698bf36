"""Small grey textures, embedded in a model, that add grain to its vertex colours."""

import bpy
import numpy as np
from PIL import Image
from scipy.ndimage import gaussian_filter

from kit import paint

SIZE = 256


def blotches(length: float, width: float, seed: int) -> np.ndarray:
    """Tiling noise of unit spread, drawn out to so many pixels each way."""
    white = np.random.default_rng(seed).normal(size=(SIZE, SIZE))
    blurred = gaussian_filter(white, (width, length), mode="wrap")
    return blurred / blurred.std()


def material(name: str, shade: np.ndarray, roughness: float = 0.9,
             metallic: float = 0.0) -> paint.Material:
    """A material whose vertex colours are multiplied by the linear picture `shade`."""
    path = f"{bpy.app.tempdir}{name}.jpg"
    encoded = np.clip(shade, 0, 1) ** (1 / 2.2) * 255
    Image.fromarray(encoded.astype(np.uint8)).convert("RGB").save(path, quality=88)
    return paint.material(name, roughness, metallic, texture=path)

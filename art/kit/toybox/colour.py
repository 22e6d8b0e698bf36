"""Colours as they are written in a paint program."""

import numpy as np


def rgb(code: int) -> np.ndarray:
    """0xRRGGBB as display values from 0 to 1."""
    return np.array([code >> 16, code >> 8 & 255, code & 255]) / 255

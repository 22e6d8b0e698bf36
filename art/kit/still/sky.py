"""The sky, painted flat in the picture's own frame, in linear light.

Places in the frame are (u, v): 0..1 from the left and from the top. The mist takes its colour
from a blurred copy, so a glow painted here shines behind near shapes and through far ones.
"""

import numpy as np
from scipy import ndimage

from kit import picture
from kit.noise import Noise, smoothstep

WIDTH, HEIGHT = 1280, 720
ASPECT = WIDTH / HEIGHT

Spot = tuple[float, float]
Palette = dict[float, picture.Colour]  # by distance from the brightest spot, in frame widths

NIGHT: Palette = {0: (0.66, 0.75, 0.79), 0.16: (0.25, 0.35, 0.44), 0.38: (0.07, 0.115, 0.175),
                  0.8: (0.011, 0.02, 0.038)}
MIDNIGHT: Palette = {0: (0.3, 0.4, 0.5), 0.18: (0.11, 0.175, 0.26), 0.42: (0.032, 0.058, 0.1),
                     0.8: (0.006, 0.011, 0.024)}
DAWN: Palette = {0: (1.3, 0.95, 0.5), 0.1: (1.0, 0.56, 0.22), 0.24: (0.55, 0.28, 0.17),
                 0.45: (0.16, 0.15, 0.2), 0.85: (0.025, 0.045, 0.085)}
WARM = np.array([1.0, 0.42, 0.1])

V, U = (np.indices((HEIGHT, WIDTH)) + 0.5) / np.array([HEIGHT, WIDTH])[:, None, None]


def distance_from(spot: Spot, squash: float = 1) -> np.ndarray:
    """Each pixel's distance from a spot, in frame widths."""
    return np.hypot(U - spot[0], (V - spot[1]) / ASPECT * squash)


class Sky:
    """Cloud lit from behind at `bright`, receding to a horizon at height `horizon` in the frame."""

    def __init__(self, bright: Spot, horizon: float, palette: Palette = NIGHT, seed: int = 1,
                 squash: float = 1.15) -> None:
        self.horizon = horizon
        noise = Noise(1024, 1024, seed)
        altitude = np.maximum(horizon - V, 0)
        depth = 1 / (altitude + 0.28)
        overhead = [depth * 230, (U - 0.5) * depth * 210 + depth * 25]
        veil, banks = (ndimage.map_coordinates(field, overhead, order=1, mode="grid-wrap")
                       for field in (noise.fractal(200, 1.55, 1.6), noise.fractal(330, 1.7, 1.5)))
        clear = smoothstep(0, 0.25, altitude)
        away = distance_from(bright, squash)
        # A bank of cloud is dark in its body and silvered at its edge.
        thickness = 0.085 * smoothstep(0.1, 1.5, banks) - 0.028 * np.exp(-(banks / 0.35) ** 2)
        self.clouds = picture.gradient(away + clear * (0.022 * veil + thickness), palette)
        self.mist = 0.86 * ndimage.gaussian_filter(self.clouds[::4, ::4], (7, 7, 0))

    def glow(self, spot: Spot, radius: float, colour: picture.Colour, squash: float = 1) -> None:
        """Lights the air around a spot."""
        halo = (1 + (distance_from(spot, squash) / radius) ** 2)[..., None] ** -1.6 * colour
        self.clouds += halo
        self.mist += halo[::4, ::4]

    def disc(self, spot: Spot, radius: float, colour: picture.Colour) -> None:
        """The sun or the moon, dimmed where cloud crosses it."""
        cover = self.clouds.mean(axis=2) / self.clouds.mean(axis=2).max()
        shape = smoothstep(radius * 1.06, radius * 0.94, distance_from(spot))
        self.clouds += (shape * cover ** 2)[..., None] * colour

"""Two-dimensional noise that tiles by construction. Arrays are indexed [row, column]."""

import numpy as np
from scipy import fft, ndimage, spatial


class Noise:
    """A seeded source of tiling fields, all of one size. Every call gives a new field."""

    def __init__(self, width: int, height: int, seed: int) -> None:
        self.shape = (height, width)
        self.random = np.random.default_rng(seed)

    def fractal(self, size: float, smoothness: float = 1.5, stretch: float = 1.0,
                finest: float = 2.0) -> np.ndarray:
        """Noise of mean 0 and deviation 1, with wavelengths from `finest` to `size` pixels.

        A `smoothness` of 0.5 is gritty and 2 is rolling; a `stretch` above 1 draws the features
        out sideways, and one below 1 downwards.
        """
        across = fft.rfftfreq(self.shape[1])[None, :] * max(stretch, 1.0)
        down = fft.fftfreq(self.shape[0])[:, None] / min(stretch, 1.0)
        frequency = np.maximum(np.hypot(across, down), 1e-6)
        gain = frequency ** -smoothness * smoothstep(0.6, 1.0, frequency * size)
        gain *= np.exp(-(frequency * finest / 2) ** 2)
        field = fft.irfft2(fft.rfft2(self.random.normal(size=self.shape)) * gain, self.shape)
        return field / field.std()

    def cells(self, count: int) -> tuple[np.ndarray, np.ndarray]:
        """Voronoi cells: each pixel's cell number, and roughly its distance from a border."""
        seeds = self.random.uniform(0, 1, (count, 2)) * self.shape
        pixels = np.indices(self.shape).transpose(1, 2, 0)
        distance, number = spatial.cKDTree(seeds, boxsize=self.shape).query(pixels, k=2)
        return number[..., 0], (distance[..., 1] - distance[..., 0]) / 2

    def warp(self, field: np.ndarray, pixels: float, size: float) -> np.ndarray:
        """The field with its points pushed about by some `pixels`, in swirls up to `size` wide."""
        push = np.stack([self.fractal(size, 2.0), self.fractal(size, 2.0)]) * pixels
        return ndimage.map_coordinates(field, np.indices(self.shape) + push, order=1,
                                       mode="grid-wrap")


def blur(field: np.ndarray, pixels: float) -> np.ndarray:
    """A Gaussian blur of one channel that wraps round the edges."""
    spectrum = ndimage.fourier_gaussian(fft.rfft2(field), pixels, n=field.shape[1])
    return fft.irfft2(spectrum, field.shape)


def smoothstep(start: float, end: float, value: np.ndarray) -> np.ndarray:
    """0 at `start`, easing to 1 at `end`, which may be the smaller of the two."""
    along = np.clip((value - start) / (end - start), 0, 1)
    return along * along * (3 - 2 * along)

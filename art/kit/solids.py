"""Collects a model's collision shapes in Blender's coordinates and writes them in the game's."""

import math
from pathlib import Path

from kit.mesh import Point

MAX_SHAPES = 48


class Solids:
    def __init__(self, name: str) -> None:
        self.name = name
        self.shapes = 0
        self.lines = [f"# Made by art/models/{name}.py. Metres and degrees; Y is up, +Z the front.",
                      "#   box = x z half_x half_z yaw bottom top",
                      "#   cylinder = x z radius bottom top",
                      "#   point = NAME x y z"]

    def heading(self, text: str) -> None:
        self.lines += ["", f"# {text}"]

    def box(self, size: Point, at: Point, yaw: float = 0) -> None:
        """The box that `mesh.block(size, at)` draws, turned about its own centre."""
        self.shapes += 1
        self._add("box =", at[0], -at[1], size[0] / 2, size[1] / 2, yaw,
                  at[2] - size[2] / 2, at[2] + size[2] / 2)

    def wall(self, start: Point, end: Point, thickness: float, bottom: float, top: float) -> None:
        """A box with one face from `start` to `end` in plan, and its bulk to the left of that."""
        dx, dy = end[0] - start[0], end[1] - start[1]
        length = math.hypot(dx, dy)
        centre = (start[0] + (dx - dy * thickness / length) / 2,
                  start[1] + (dy + dx * thickness / length) / 2, (bottom + top) / 2)
        self.box((length, thickness, top - bottom), centre, math.degrees(math.atan2(dy, dx)))

    def cylinder(self, at: Point, radius: float, bottom: float, top: float) -> None:
        self.shapes += 1
        self._add("cylinder =", at[0], -at[1], radius, bottom, top)

    def point(self, name: str, at: Point) -> None:
        self._add(f"point = {name}", at[0], at[2], -at[1])

    def write(self) -> None:
        if self.shapes > MAX_SHAPES:
            raise ValueError(f"{self.name} has {self.shapes} solids; the limit is {MAX_SHAPES}")
        Path(f"data/tale/{self.name}.solids").write_text("\n".join(self.lines) + "\n")

    def _add(self, start: str, *numbers: float) -> None:
        # Adding zero turns -0 into 0.
        self.lines.append(" ".join([start, *(f"{round(value, 2) + 0.0:g}" for value in numbers)]))

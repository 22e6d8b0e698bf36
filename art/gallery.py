"""The README's pictures and animations, from the real game."""

import subprocess
import tempfile
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).resolve().parent.parent
CLEW = ROOT / "build/release/clew"
PICTURES = ROOT / "docs/pictures"

STILLS = ["prologue", "sea-gate", "ice", "forge", "tale-menu", "fan", "level-5", "editor"]
FILMS = {"tale-of-time": "pull", "dungeon-revival": "lasso-glow"}
FILM_FRAMES = 90
FRAME_MILLISECONDS = 50  # `clew shot --frames` takes every third tick


def shoot(scene: str, size: str, path: Path, *more: str) -> None:
    subprocess.run([str(CLEW), "shot", scene, "--quality", "high", "--size", size, "-o", str(path),
                    *more], check=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for scene in STILLS:
            shoot(scene, "1280x720", folder / "still.png")
            Image.open(folder / "still.png").save(PICTURES / f"gallery-{scene}.jpg", quality=82)
        for game, scene in FILMS.items():
            shoot(scene, "640x360", folder / f"{game}.png", "--frames", str(FILM_FRAMES))
            first, *rest = [Image.open(path) for path in sorted(folder.glob(f"{game}-*.png"))]
            first.save(PICTURES / f"{game}.webp", save_all=True, append_images=rest,
                       duration=FRAME_MILLISECONDS, quality=45)


main()

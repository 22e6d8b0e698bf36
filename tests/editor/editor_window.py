"""What the tests of the editor and of the player's maps need, beyond a window."""

from dropping import drop_files
from window import WindowTest


def corridor(title, cells="0"):
    """A dungeon of 5 × 3 cells or longer, which is won by walking ahead."""
    row = f"10,3,{cells},1,10"
    walls = ",".join(["10"] * len(row.split(",")))
    return f"title = {title}\n{walls}\n{row}\n{walls}\n"


class EditorWindow(WindowTest):
    size = (21, 15)

    @property
    def maps(self):
        return self.store / "maps"

    def put(self, path, text):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def stored(self):
        """The text of each of the player's maps, by its path among them."""
        return {str(path.relative_to(self.maps)): path.read_text()
                for path in self.maps.rglob("[!.]*") if path.is_file()}

    def cell(self, column, row):
        """Where a cell is, counted from 1 as the status line does."""
        first, last = self.place_of("first cell"), self.place_of("last cell")
        return [round(first[axis] + (last[axis] - first[axis]) * (number - 1) / (side - 1))
                for axis, (number, side) in enumerate(zip((column, row), self.size))]

    def drop(self, *paths):
        drop_files(self.environment["DISPLAY"], paths)
        self.settle()

    def texts(self):
        return [line[0] for line in self.settle()["texts"]]

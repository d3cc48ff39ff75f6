"""The cells of some rows, kept so that a whole column is one slice."""

import attrs

from cardkit.rso.formats.tables.cells import BLANK, Cell, read_cell
from cardkit.rso.names import Names


@attrs.define(eq=False, repr=False)
class Grid:
    """Rows of one width, end to end. Lists share it, so it is never changed."""

    width: int
    cells: list[Cell]
    sorts: str
    """The sort of each cell."""

    @property
    def height(self) -> int:
        """The number of rows."""
        return len(self.sorts) // self.width

    def row(self, number: int) -> list[Cell]:
        """One row, counted from 0."""
        return self.cells[number * self.width : (number + 1) * self.width]

    def column(self, place: int) -> list[Cell]:
        """One column, from the top."""
        return self.cells[place :: self.width]

    def widened(self, width: int) -> "Grid":
        """With blank cells at the end of each row."""
        blanks = [BLANK] * (width - self.width)
        rows = map(self.row, range(self.height))
        return _grid(width, [cell for row in rows for cell in row + blanks])


def read_grid(typed: list[str], width: int, names: Names) -> Grid:
    """Read rows that lie end to end."""
    return _grid(width, [*map(names.remembering(read_cell), typed)])


def stacked(grids: list[Grid], width: int) -> Grid:
    """All their rows, made this wide."""
    if len(grids) == 1 and grids[0].width == width:
        return grids[0]
    cells: list[Cell] = []
    sorts = []
    for grid in grids:
        whole = grid if grid.width == width else grid.widened(width)
        cells += whole.cells
        sorts.append(whole.sorts)
    return Grid(width, cells, "".join(sorts))


def _grid(width: int, cells: list[Cell]) -> Grid:
    return Grid(width, cells, "".join([cell.sort for cell in cells]))

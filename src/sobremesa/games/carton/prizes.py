"""The prizes that can be played for, each with the shapes that win it."""

from enum import StrEnum

SIDE = 6

Shape = tuple[tuple[int, int], ...]  # Squares of a card, as (row, column).


class Prize(StrEnum):
    """A pattern that wins, roughly from the quickest to the slowest."""

    LINE = "line"
    CORNERS = "corners"
    ROW = "row"
    COLUMN = "column"
    DIAGONAL = "diagonal"
    X = "x"
    FRAME = "frame"
    FULL = "full"

    @property
    def shapes(self) -> tuple[Shape, ...]:
        """The ways to win it; any one is enough."""
        return _SHAPES[self]


_ALL = tuple((row, column) for row in range(SIDE) for column in range(SIDE))
_EDGES = (0, SIDE - 1)
_ROWS = tuple(tuple((row, column) for column in range(SIDE)) for row in range(SIDE))
_COLUMNS = tuple(zip(*_ROWS, strict=True))
_DIAGONALS = (
    tuple((row, row) for row in range(SIDE)),
    tuple((row, SIDE - 1 - row) for row in range(SIDE)),
)
_SHAPES: dict[Prize, tuple[Shape, ...]] = {
    Prize.LINE: _ROWS + _COLUMNS + _DIAGONALS,
    Prize.CORNERS: (tuple((r, c) for r, c in _ALL if r in _EDGES and c in _EDGES),),
    Prize.ROW: _ROWS,
    Prize.COLUMN: _COLUMNS,
    Prize.DIAGONAL: _DIAGONALS,
    Prize.X: (_DIAGONALS[0] + _DIAGONALS[1],),
    Prize.FRAME: (tuple((r, c) for r, c in _ALL if r in _EDGES or c in _EDGES),),
    Prize.FULL: (_ALL,),
}

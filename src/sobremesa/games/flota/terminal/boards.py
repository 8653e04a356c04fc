"""Drawing Hundir la Flota's boards: shots, fleets and odds."""

from collections.abc import Callable, Collection, Iterable, Sequence

from rich.text import Text

from sobremesa.games.flota.board import CELLS, COLUMNS, SIZE, Cell
from sobremesa.games.flota.fleet import Symbol
from sobremesa.locale import _
from sobremesa.terminal.screen import keys

_STYLES = {
    Symbol.UNKNOWN: "#87afd7 on #005f87",
    Symbol.WATER: "#005f87 on #afd7ff",
    Symbol.SHIP: "bold #ffffff on #444444",
    Symbol.HIT: "bold #000000 on #ffaf00",
    Symbol.SUNK: "bold #ffffff on #af0000",
}
_RULED_OUT = "#005f87 on #5fafd7"  # Not shot at, but it can only be water.
_HATCH = "///"
_HEAT = ("#ffffd7", "#ffffaf", "#ffd787", "#ffaf5f", "#ff875f", "#ff5f5f")


def board(
    title: str,
    chart: Sequence[Sequence[str]],
    ruled_out: Collection[str] = (),
    latest: str | None = None,
) -> Text:
    """Draw a chart, shading the cells that must be water and underlining the latest shot."""

    def square(cell: Cell) -> Text:
        symbol = Symbol(chart[cell.row][cell.column])
        shaded = symbol is Symbol.UNKNOWN and str(cell) in ruled_out
        drawn = Text(f" {symbol} ", _RULED_OUT if shaded else _STYLES[symbol])
        if str(cell) == latest:
            drawn.stylize("bold underline", 1, 2)
        return drawn

    return _grid(title, square, "{:^3}")


def per_cent(chance: float) -> int:
    """Round a chance, keeping 0 and 100 for what is certain."""
    return int(100 * chance) if chance in (0, 1) else min(99, max(1, int(100 * chance + 0.5)))


def heat_map(
    title: str, chart: Sequence[str], odds: Sequence[Sequence[float]], best: str, own: str = ""
) -> Text:
    """Draw each open cell's chance of a ship, marking the coach's cell and the player's `own`."""
    open_cells = [cell for cell in CELLS if chart[cell.row][cell.column] == Symbol.UNKNOWN]
    highest = max(odds[cell.row][cell.column] for cell in open_cells)

    def square(cell: Cell) -> Text:
        if cell not in open_cells:
            symbol = Symbol(chart[cell.row][cell.column])
            return Text(f"{symbol:>4} ", _STYLES[symbol])
        chance = odds[cell.row][cell.column]
        figure, style = _HATCH, _RULED_OUT
        if chance:
            figure = str(per_cent(chance))
            style = f"#000000 on {_HEAT[round(chance / highest * (len(_HEAT) - 1))]}"
        if str(cell) == own:
            return Text(f"{f'[{figure}]':>5}", f"bold underline {style}")
        if str(cell) == best:
            return Text(f"{f'>{figure}':>4} ", f"bold reverse {style}")
        return Text(f"{figure:>4} ", style)

    return _grid(title, square, "{:>4} ")


def heat_legend(*, own: bool = False) -> Text:
    """Say what a heat map's marks mean."""
    marks = {"1-99": _("% de que haya barco"), "100": _("barco seguro")}
    marks |= {_HATCH: _("solo puede ser agua"), ">": _("la casilla del entrenador")}
    return keys(marks | ({"[ ]": _("tu tirada")} if own else {}))


def hulls(lengths: Iterable[int]) -> str:
    """Draw ships of these lengths in a row."""
    return " ".join("■" * length for length in lengths)


def legend(symbols: Iterable[Symbol] = Symbol) -> Text:
    """Say what the symbols mean."""
    meanings = {
        Symbol.UNKNOWN: _("sin disparar"),
        Symbol.WATER: _("agua"),
        Symbol.SHIP: _("barco"),
        Symbol.HIT: _("tocado"),
        Symbol.SUNK: _("hundido"),
    }
    return keys({symbol: meanings[symbol] for symbol in symbols})


def _grid(title: str, square: Callable[[Cell], Text], letter: str) -> Text:
    letters = Text("   " + "".join(map(letter.format, COLUMNS)), "bold")
    heading = Text(f"   {title}", "accent")
    heading.truncate(len(letters), overflow="ellipsis")
    rows = (
        Text.assemble((f"{row + 1:>2} ", "bold"), *(square(Cell(row, c)) for c in range(SIZE)))
        for row in range(SIZE)
    )
    return Text("\n").join([heading, letters, *rows])

"""Count the layouts of the regulation fleet, and write the coach's book for the empty board.

Run `python -m tools.flota_count`; with `--check` it compares with the book and writes nothing.
"""

import json
import math
from functools import partial
from pathlib import Path

import click
from rich.console import Console
from rich.progress import track

from sobremesa.games.flota.board import CELLS, SIZE
from sobremesa.games.flota.coach.berths import HULL, SHIPS
from sobremesa.games.flota.coach.counting import Census
from sobremesa.games.flota.coach.odds import BOOKS, EMPTY_BOARD, open_book
from sobremesa.games.flota.coach.position import Position
from sobremesa.games.flota.fleet import REGULATION

_progress = partial(track, console=Console(stderr=True))


def full_census() -> Census:
    """Count the layouts on the empty board, showing the progress."""
    counting = partial(_progress, description="Counting layouts")
    census = Census.take(Position.after([], REGULATION), math.inf, counting)
    assert census is not None
    return census


@click.command()
@click.option("--check", is_flag=True, help="Fail if the stored book differs; write nothing.")
def main(check: bool) -> None:
    """Print the number of layouts, in all and with a ship in each cell."""
    census = full_census()
    by_berth = census.by_berth(partial(_progress, description="Counting by cell")).astype(int)
    click.echo(f"{int(census.total):,} layouts")
    for cell, count in zip(CELLS, by_berth @ HULL.astype(int), strict=True):
        click.echo(f"{cell!s:>3} {count:>21,}  ", nl=cell.column % (SIZE // 2) == SIZE // 2 - 1)
    ships = dict(zip(map(str, SHIPS), by_berth.tolist(), strict=True))
    book, path = {"layouts": int(census.total), "ships": ships}, Path(str(BOOKS / EMPTY_BOARD))
    if not check:
        path.write_text(json.dumps(book) + "\n", encoding="utf-8")
    elif open_book(EMPTY_BOARD) != book:
        raise click.ClickException(f"{path} differs from this count")


if __name__ == "__main__":
    main()

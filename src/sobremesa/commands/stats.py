"""`sobremesa stats`: the history, as tables, JSON or CSV."""

import sys
from functools import partial

import click

from sobremesa.locale import N_, _
from sobremesa.store.folder import data_folder
from sobremesa.terminal.streams import print_json
from sobremesa.terminal.usage import Command, Misuse
from sobremesa.words.parlour import TITLES


@click.command(
    cls=Command,
    short_help=N_("Muestra las estadísticas."),
    help=N_(
        "Muestra el historial de un juego (picas, carton o flota) o de los tres, tanto de la "
        "terminal como del navegador."
    ),
    examples={
        "sobremesa stats flota": N_("Muestra las tiradas y los aciertos de cada jugador."),
        "sobremesa stats picas --csv > picas.csv": N_("Guarda el historial para Excel."),
    },
)
@click.argument(
    "game",
    type=click.Choice(list(TITLES), case_sensitive=False),
    required=False,
    metavar=N_("JUEGO"),
)
@click.option("--json", "as_json", is_flag=True, help=N_("Escribe el resultado en JSON."))
@click.option("--csv", "as_csv", is_flag=True, help=N_("Escribe todas las partidas en CSV."))
def stats(game: str | None, as_json: bool, as_csv: bool) -> None:
    """Print one game's history, or every game's."""
    if as_json and as_csv:
        raise Misuse(_("Elige --json o --csv, pero no los dos."), click.get_current_context())
    from sobremesa.tables.exports import history_csv
    from sobremesa.tables.local import local_parlour
    from sobremesa.tables.statistics import statistics
    from sobremesa.terminal.screen import Screen
    from sobremesa.terminal.statistics import show_statistics

    games = [game] if game else list(TITLES)
    with local_parlour(data_folder()) as parlour:
        if as_csv:
            sys.stdout.buffer.write(parlour.read(partial(history_csv, game=game)))
        elif as_json:
            summaries = {each: parlour.read(partial(statistics, game=each)) for each in games}
            print_json(summaries[game] if game else summaries)
        else:
            for each in games:
                show_statistics(Screen(each), parlour, each)

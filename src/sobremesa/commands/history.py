"""The commands about finished games: `stats` sums them up, and `verify` checks one's record."""

import sys
from functools import partial
from pathlib import Path

import click

from sobremesa.locale import N_, _
from sobremesa.refusals import Malformed, Missing
from sobremesa.registry import find_game, played_games
from sobremesa.store.folder import data_folder
from sobremesa.terminal.streams import print_json
from sobremesa.terminal.usage import Command, Misuse

_NAMES = [game.name for game in played_games()]


@click.command(
    cls=Command,
    short_help=N_("Muestra las estadísticas."),
    help=N_(
        "Muestra el historial de un juego, o de todos, tanto de la terminal como del navegador."
    ),
    examples={
        **{f"sobremesa stats {name}": N_("Muestra solo ese juego.") for name in _NAMES},
        "sobremesa stats --csv > historial.csv": N_("Guarda el historial para Excel."),
    },
)
@click.argument(
    "game",
    type=click.Choice(_NAMES, case_sensitive=False),
    required=False,
    metavar=N_("JUEGO"),
)
@click.option("--json", "as_json", is_flag=True, help=N_("Escribe el resultado en JSON."))
@click.option("--csv", "as_csv", is_flag=True, help=N_("Escribe todas las partidas en CSV."))
def stats(game: str | None, as_json: bool, as_csv: bool) -> None:
    """Print one game's history, or every game's."""
    if as_json and as_csv:
        raise Misuse(_("Elige --json o --csv, pero no los dos."), click.get_current_context())
    from sobremesa.store.read_only import only_to_read
    from sobremesa.tables.history import history_csv, statistics
    from sobremesa.tables.local import local_parlour
    from sobremesa.terminal.screen import Screen
    from sobremesa.terminal.statistics import show_statistics

    games = [game] if game else _NAMES
    with only_to_read(data_folder(), local_parlour) as parlour:
        if as_csv:
            sys.stdout.buffer.write(parlour.read(partial(history_csv, game=game)))
        elif as_json:
            summaries = {each: parlour.read(partial(statistics, game=each)) for each in games}
            print_json(summaries[game] if game else summaries)
        else:
            for each in map(find_game, games):
                show_statistics(Screen(each), parlour, each)


@click.command(
    cls=Command,
    short_help=N_("Comprueba el registro de una partida."),
    help=N_(
        "Repite la partida de un registro y comprueba sus huellas, sus respuestas y sus "
        "ganadores. Si algo no coincide, dice qué y termina con el código 1."
    ),
    examples={
        "sobremesa verify ronda.json": N_("Comprueba que el registro es coherente."),
        "sobremesa verify ronda.json --fingerprint 3f9a…": N_(
            "Comprueba además que es la partida cuya huella anotaste."
        ),
    },
)
@click.argument("file", metavar=N_("ARCHIVO"))
@click.option(
    "--fingerprint", metavar=N_("HUELLA"), help=N_("Una huella entera, vista durante la partida.")
)
def verify(file: str, fingerprint: str | None) -> None:
    """Say that a record holds, or refuse it with the reason."""
    from sobremesa.tables import records
    from sobremesa.terminal.screen import Screen

    holds, *rest = records.verdict(_read(file, records.MAX_RECORD_BYTES + 1), fingerprint)
    screen = Screen()
    screen.say(holds, "accent")
    for line in rest:
        screen.say(line)


def _read(file: str, most: int) -> bytes:
    try:
        with Path(file).open("rb") as source:
            return source.read(most)
    except FileNotFoundError:
        raise Missing("file_missing", path=file) from None
    except OSError:
        raise Malformed("record_unreadable", path=file) from None

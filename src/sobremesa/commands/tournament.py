"""`sobremesa tournament`: pupils' bots play the same games, and are ranked."""

import secrets
import sys
from pathlib import Path

import click

from sobremesa.locale import N_, _
from sobremesa.registry import find_game, played_games
from sobremesa.store.folder import data_folder
from sobremesa.terminal.streams import harmless, print_json
from sobremesa.terminal.usage import Command, Misuse, only_these

MOST_GAMES = 10_000

_NAMES = [game.name for game in played_games() if game.bots]


@click.command(
    cls=Command,
    short_help=N_("Enfrenta bots escritos en Python."),
    help=N_(
        "Juega las mismas partidas con cada bot, y los ordena junto al entrenador. Un bot es un "
        "archivo de Python con una función jugar; una carpeta vale por todos sus archivos. Un bot "
        "puede hacer lo mismo que cualquier programa: usa solo los de gente de confianza."
    ),
    examples={
        f"sobremesa tournament {_NAMES[0]} --template > mi_bot.py": N_(
            "Escribe un bot para empezar."
        ),
        f"sobremesa tournament {_NAMES[0]} mi_bot.py": N_("Lo prueba."),
        f"sobremesa tournament {_NAMES[-1]} entregas --html torneo.html": N_(
            "Enfrenta los de una carpeta, y hace una página para el proyector."
        ),
    },
)
@click.argument("game", type=click.Choice(_NAMES, case_sensitive=False), metavar=N_("JUEGO"))
@click.argument("files", type=Path, nargs=-1, metavar=N_("ARCHIVO..."))
@click.option("--template", is_flag=True, help=N_("Escribe un bot que ya funciona, y termina."))
@click.option(
    "--games",
    type=click.IntRange(1, MOST_GAMES),
    default=200,
    metavar="N",
    help=N_("Las partidas de cada bot; 200 si no se indica."),
)
@click.option("--seed", type=int, metavar="N", help=N_("Con la misma semilla sale la misma tabla."))
@click.option(
    "--digits", type=int, metavar="N", help=N_("Las cifras del número secreto; 4 si no se indica.")
)
@click.option(
    "--time-limit",
    type=click.IntRange(1, 3600),
    metavar=N_("SEGUNDOS"),
    help=N_("El tiempo de un bot en cada partida; 5 si no se indica, y 30 con 6 o 7 cifras."),
)
@click.option(
    "--html",
    type=Path,
    metavar=N_("ARCHIVO"),
    help=N_("Guarda además una página con los resultados."),
)
@click.option("--json", "as_json", is_flag=True, help=N_("Escribe el resultado en JSON."))
@click.option("--csv", "as_csv", is_flag=True, help=N_("Escribe la tabla en CSV."))
def tournament(
    game: str,
    files: tuple[Path, ...],
    *,
    template: bool,
    games: int,
    seed: int | None,
    digits: int | None,
    time_limit: int | None,
    html: Path | None,
    as_json: bool,
    as_csv: bool,
) -> None:
    """Hold a tournament, or print a bot to start from."""
    arena, context = find_game(game).arena, click.get_current_context()
    if template:
        sys.stdout.buffer.write(arena.template().encode())  # What Python reads, on any console.
        return
    if as_json and as_csv:
        raise Misuse(_("Elige --json o --csv, pero no los dos."), context)
    if not files:
        raise Misuse(_("Falta indicar {parameter}.").format(parameter=_("ARCHIVO")), context)
    if digits is not None and digits not in arena.digits:
        lengths = only_these("--digits", list(map(str, sorted(arena.digits))))
        raise Misuse(lengths if arena.digits else _("En este juego no hay cifras."), context)
    if html and html.suffix.lower() == ".py":
        raise Misuse(_("Tras --html va la página que se guarda, no un bot."), context)
    from sobremesa.files.saving import save
    from sobremesa.terminal.progress import progress_bar
    from sobremesa.tournament import reports
    from sobremesa.tournament.refereeing import Terms
    from sobremesa.tournament.running import find_bots, hold

    seed = secrets.randbelow(10**6) if seed is None else seed
    digits = digits or next(iter(arena.digits), 0)
    terms = Terms(game, games, seed, digits, time_limit or (5 if digits < 6 else 30))
    with progress_bar(_("Jugando")) as progress:
        outcome = hold(find_bots(files), terms, progress)
    if as_json:
        print_json(reports.as_json(outcome))
    elif as_csv:
        sys.stdout.buffer.write(reports.as_csv(outcome))
    else:
        reports.show(outcome)
    if html:
        saved = save(reports.as_page(outcome), html, data_folder())
        print(harmless(_("La página está en {path}").format(path=saved)), file=sys.stderr)

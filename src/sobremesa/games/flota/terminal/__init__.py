"""`sobremesa flota`: Hundir la Flota's menu, and `sobremesa flota check`."""

from pathlib import Path

import click
from click.core import ParameterSource

from sobremesa.games.flota.game import GAME
from sobremesa.locale import N_, _
from sobremesa.refusals import Malformed
from sobremesa.tables.names import clean_name
from sobremesa.terminal.streams import print_json
from sobremesa.terminal.usage import Command, Group, Misuse, daily_option


@click.command(
    cls=Command,
    short_help=N_("Comprueba un archivo de flota."),
    help=N_(
        "Lee un archivo de flota (xls, xlsx, ods, CSV, texto o HTML) y muestra sus barcos. "
        "Si no se puede jugar, dice por qué y termina con el código 1."
    ),
    examples={"sobremesa flota check flota.xls --json": N_("Da los barcos en JSON.")},
)
@click.argument("file", metavar=N_("ARCHIVO"))
@click.option("--json", "as_json", is_flag=True, help=N_("Escribe el resultado en JSON."))
def check(file: str, as_json: bool) -> None:
    """Read a fleet file, and show what it holds."""
    from sobremesa.games.flota.files.fleet_reader import find_fleet_file

    reading = find_fleet_file(Path(file))
    fleet = reading.fleet
    if as_json:
        noted = {"note": reading.note} if reading.note else {}
        print_json({"ships": fleet.notation, "regulation": fleet.regulation, **noted})
        return
    from sobremesa.games.flota.terminal.fleets import show_fleet
    from sobremesa.terminal.screen import Screen

    show_fleet(Screen(GAME), reading)


@click.group(
    GAME.name,
    cls=Group,
    commands=[check],
    params=[daily_option()],
    short_help=N_("Juega a Hundir la Flota en la terminal."),
    help=N_(
        "Hundir la Flota: a solas contra la flota de un archivo, entre dos personas o contra la "
        "máquina. Cada partida deja su tablero final en Salida.xls."
    ),
    examples={
        "sobremesa flota --name Ana --name Luis": N_("Abre el menú con los nombres ya puestos."),
        "sobremesa flota --file clase.ods --reveal": N_("Juega contra esa flota, a la vista."),
    },
)
@click.option(
    "--file",
    default="flota.xls",
    metavar=N_("ARCHIVO"),
    help=N_("La flota de la opción 1; si no se indica, flota.xls."),
)
@click.option(
    "--name",
    "names",
    multiple=True,
    metavar=N_("NOMBRE"),
    help=N_("El nombre de un jugador; repítela para el segundo."),
)
@click.option("--reveal", is_flag=True, help=N_("Muestra la flota después de cada tirada."))
@click.pass_context
def command(
    context: click.Context, /, file: str, names: tuple[str, ...], reveal: bool, daily: str | None
) -> None:
    """Show the menu, unless `check` or a challenge is named."""
    if context.invoked_subcommand:
        return
    if len(names) > 2:
        raise Misuse(_("Juegan dos personas como mucho: sobra algún --name."), context)
    for option in ("file", "reveal") if daily is not None else ():
        if context.get_parameter_source(option) is ParameterSource.COMMANDLINE:
            raise Malformed("daily_conflict", option=f"--{option}")
    players = [clean_name(name) for name in names]
    from sobremesa.games.flota.terminal.menu import run_menu
    from sobremesa.terminal.session import visit

    with visit(GAME) as session:
        if daily is None:
            run_menu(session, Path(file), players, reveal=reveal)
        else:
            from sobremesa.games.flota.terminal.modes import Games

            Games(session, Path(file), players, reveal=False).challenges(daily)

"""The game's command. It is loaded at every start, so what is heavy is imported inside it."""

import click

from sobremesa.locale import N_, _
from sobremesa.terminal.usage import Command

from .game import GAME


@click.command(GAME.name, cls=Command, short_help=N_("Echa una moneda."))
def command() -> None:
    """Play one game."""
    from sobremesa.terminal.session import visit

    with visit(GAME) as session:
        table = session.open_table(session.ask.name(1))
        view = table.move(
            1, "call", side=session.ask.pick({"cara": "Cara", "cruz": "Cruz"}, "cara")
        )
        session.screen.say(_("Salió {secret}.").format(**view))

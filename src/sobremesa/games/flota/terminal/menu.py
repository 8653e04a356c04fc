"""Hundir la Flota's menu. It must appear at once, so what it leads to is imported on choosing."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from sobremesa.games.flota.game import GAME
from sobremesa.locale import _
from sobremesa.terminal.session import Session

if TYPE_CHECKING:
    from sobremesa.games.flota.terminal.modes import Games

SOLO, DUEL, STATISTICS, LEAVE, COMPUTER, TRAINING, INSTRUCTIONS, CHALLENGE = "12345678"


def run_menu(session: Session, file: Path, names: Sequence[str | None], *, reveal: bool) -> None:
    """Show the menu, again after every game, until the player leaves."""
    options = {
        SOLO: _("Un jugador, contra la flota de {file}").format(file=file.name),
        DUEL: _("Dos jugadores"),
        STATISTICS: _("Estadísticas"),
        LEAVE: _("Abandonar el juego"),
        COMPUTER: _("Contra la máquina"),
        TRAINING: _("Entrenamiento: una flota al azar, con pistas en cada tirada"),
        INSTRUCTIONS: _("Instrucciones"),
        CHALLENGE: _("Reto del día"),
    }

    def show() -> None:
        session.screen.heading(GAME.title)
        session.ask.list_options(options)

    @cache
    def games() -> "Games":
        from sobremesa.games.flota.terminal.modes import Games

        return Games(session, file, names, reveal=reveal)

    actions = {
        SOLO: lambda: games().solo(),
        DUEL: lambda: games().duel(),
        STATISTICS: lambda: games().statistics(),
        COMPUTER: lambda: games().against_computer(),
        TRAINING: lambda: games().training(),
        INSTRUCTIONS: lambda: games().instructions(),
        CHALLENGE: lambda: games().challenges(),
    }
    show()
    if session.may_resume and games().resume():
        show()
    while (chosen := session.ask.choice(options)) != LEAVE:
        actions[chosen]()
        show()

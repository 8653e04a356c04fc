"""A game's history, in the terminal."""

from functools import partial

from sobremesa.engine.game import Game
from sobremesa.locale import _
from sobremesa.tables.history import Listing, statistics
from sobremesa.tables.local import LocalParlour
from sobremesa.terminal.screen import Screen, sheet


def show_statistics(screen: Screen, tables: LocalParlour, game: Game) -> None:
    """Draw a game's history, or say that it has none."""
    summary = tables.read(partial(statistics, game=game.name))
    screen.heading(_("Estadísticas de {game}").format(game=_(game.title)))
    nothing = [_("Todavía no hay ninguna partida terminada.")]
    for part in game.history.report(summary) if summary["games"] else nothing:
        if isinstance(part, str):
            screen.say(part)
        else:
            show_listing(screen, part)


def show_listing(screen: Screen, listing: Listing) -> None:
    """Draw a listing, under its title if it has one."""
    screen.say()
    if listing.title:
        screen.say(listing.title, "bold")
    screen.show(sheet(listing.headings, listing.rows, listing.align))

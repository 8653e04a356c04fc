"""Inicio: where a visit to Picas y Fijas starts, and what it leads to."""

from contextlib import suppress

from sobremesa import __version__
from sobremesa.games.picas.game import GAME
from sobremesa.games.picas.rules.solo import SoloView
from sobremesa.games.picas.rules.state import PLAYER
from sobremesa.games.picas.terminal.guessing import Guessing, Next
from sobremesa.games.picas.terminal.options import Options, change_options, show_instructions
from sobremesa.games.picas.words import LEVELS
from sobremesa.locale import _
from sobremesa.refusals import Illegal
from sobremesa.tables.local import LocalTable
from sobremesa.terminal.challenge import Challenges
from sobremesa.terminal.session import Session
from sobremesa.terminal.statistics import show_statistics

PLAY, INSTRUCTIONS, OPTIONS, RANKING, ABOUT, LEAVE, CHALLENGE = "1234567"


def run_picas(session: Session, options: Options, *, at_once: bool) -> None:
    """Run a visit. A pipe plays one game; `at_once` starts a person's first game without Inicio."""
    if not session.ask.interactive:
        Guessing(session, _new_game(session, options), options.colours).play()
        return
    unfinished = session.resume(_describe, _give_up)
    if unfinished or at_once:
        _play(session, options, unfinished)
    while (chosen := _home(session, options)) != LEAVE:
        if chosen == PLAY:
            _play(session, options)
        elif chosen == OPTIONS:
            change_options(session, options)
        elif chosen == CHALLENGE:
            run_challenges(session, options)
        else:
            _read_page(session, chosen)


def run_challenges(session: Session, options: Options, day: str = "") -> None:
    """Go to the daily challenge: today's, unless a `day` is given."""
    if not options.named:
        options.rename(session)
    Challenges(
        session, options.name, lambda table: Guessing(session, table, options.colours).play()
    ).run(day)


def _home(session: Session, options: Options) -> str:
    session.screen.heading(GAME.title, options.colours.tabs)
    play = _("Jugar (cifras: {digits}; nivel: {level})")
    choices = {
        PLAY: play.format(digits=options.digits, level=_(LEVELS[options.level])),
        INSTRUCTIONS: _("Instrucciones"),
        OPTIONS: _("Opciones"),
        RANKING: _("Clasificación"),
        ABOUT: _("Acerca de"),
        LEAVE: _("Salir"),
        CHALLENGE: _("Reto del día"),
    }
    return session.ask.menu(choices, PLAY)


def _read_page(session: Session, page: str) -> None:
    screen = session.screen
    if page == INSTRUCTIONS:
        show_instructions(screen)
    elif page == RANKING:
        show_statistics(screen, session.parlour, GAME)
        screen.say(_("Para llevarlo a Excel: sobremesa stats picas --csv > picas.csv"), "faint")
    else:
        screen.heading(_("Acerca de"))
        about = _("Picas y Fijas es parte de Sobremesa {version}, software libre con licencia MIT.")
        screen.say(about.format(version=__version__))
    session.ask.pause()


def _play(session: Session, options: Options, table: LocalTable[SoloView] | None = None) -> None:
    """Play games, starting with `table` if there is one, until the player goes to Inicio."""
    while (
        Guessing(session, table or _new_game(session, options), options.colours).play()
        is Next.RULES
    ):
        table = None


def _new_game(session: Session, options: Options) -> LocalTable[SoloView]:
    if not options.named:
        options.rename(session)
    rules = {"digits": options.digits, "level": options.level, "time_limit": options.time_limit}
    return session.open_table(options.name, **rules)


def _describe(table: LocalTable[SoloView]) -> str:
    view = table.view(PLAYER)
    sentence = _(
        "Tienes una partida sin terminar (cifras: {digits}; nivel: {level}; intentos que quedan: "
        "{tries_left}). Si no la continúas, cuenta como abandonada."
    )
    return sentence.format_map({**view, "level": _(LEVELS[view["level"]])})


def _give_up(table: LocalTable[SoloView]) -> None:
    with suppress(Illegal):  # Its time may have run out during the question.
        table.move(PLAYER, "surrender")

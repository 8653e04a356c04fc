"""Opciones and Instrucciones: what a player can choose, and what each choice means."""

from dataclasses import dataclass, field
from typing import Self

from pydantic import TypeAdapter

from sobremesa.engine.messages import Json, parse
from sobremesa.games.picas.rules.moves import Level, PicasOptions
from sobremesa.games.picas.rules.state import PLAYER
from sobremesa.games.picas.scoring import MAX_DIGITS, MAX_TIME_LIMIT
from sobremesa.games.picas.words import LEVELS
from sobremesa.locale import N_, _, clock, percent
from sobremesa.terminal.screen import Screen
from sobremesa.terminal.session import Session
from sobremesa.words import player_name

DIGITS, LEVEL, NAME, TIME_LIMIT, BACKGROUND, TABS, TABLE, BACK = "12345678"

_TINTS = {  # Each style sets its own ink, so that text stays readable on any of them.
    "": N_("el de la terminal"),
    "#000000 on #ffffff": N_("blanco"),
    "#000000 on #ffffd7": N_("crema"),
    "#000000 on #d7ffd7": N_("verde"),
    "#000000 on #d7ffff": N_("celeste"),
    "#000000 on #ffd7d7": N_("rosa"),
    "#ffffff on #00005f": N_("azul noche"),
}


@dataclass
class Colours:
    """The styles of the game's background, its title bar and its history table."""

    background: str = ""
    tabs: str = ""
    table: str = ""


@dataclass
class Options:
    """How the next game is played. `named` is whether the name has been given or asked for."""

    digits: int
    level: Level
    time_limit: int | None
    name: str | None
    named: bool
    colours: Colours = field(default_factory=Colours)

    @classmethod
    def starting_with(cls, chosen: Json, name: str | None) -> Self:
        """Take the command line's choices, and the game's defaults for the rest."""
        rules = parse(TypeAdapter(PicasOptions), chosen)
        return cls(rules.digits, rules.level, rules.time_limit, name, named=name is not None)

    def rename(self, session: Session) -> None:
        """Ask for the player's name."""
        self.name, self.named = session.ask.name(PLAYER, self.name), True


def change_options(session: Session, options: Options) -> None:
    """Show the options and change them, one at a time, until the player goes back."""
    ask, colours = session.ask, options.colours
    while (chosen := _choose(session, options)) != BACK:
        if chosen == DIGITS:
            options.digits = ask.number(_("Cifras"), range(1, MAX_DIGITS + 1), options.digits)
        elif chosen == LEVEL:
            options.level = ask.pick(
                {level: describe_level(level) for level in Level}, options.level
            )
        elif chosen == NAME:
            options.rename(session)
        elif chosen == TIME_LIMIT:
            question, allowed = _("Segundos (0 quita el límite)"), range(MAX_TIME_LIMIT + 1)
            options.time_limit = ask.number(question, allowed, options.time_limit or 0) or None
        elif chosen == BACKGROUND:
            colours.background = _tint(session, colours.background)
        elif chosen == TABS:
            colours.tabs = _tint(session, colours.tabs)
        else:
            colours.table = _tint(session, colours.table)


def _choose(session: Session, options: Options) -> str:
    colours = options.colours
    limit = clock(options.time_limit) if options.time_limit else _("sin límite")
    session.screen.heading(_("Opciones"), colours.tabs)
    _note_odds(session.screen, options)
    choices = {
        DIGITS: _("Cifras: {digits}").format(digits=options.digits),
        LEVEL: _("Nivel: {level}").format(level=_(LEVELS[options.level])),
        NAME: _("Nombre: {name}").format(name=player_name(PLAYER, options.name)),
        TIME_LIMIT: _("Tiempo: {time}").format(time=limit),
        BACKGROUND: _("Color del fondo: {colour}").format(colour=_(_TINTS[colours.background])),
        TABS: _("Color de las pestañas: {colour}").format(colour=_(_TINTS[colours.tabs])),
        TABLE: _("Color de la tabla: {colour}").format(colour=_(_TINTS[colours.table])),
        BACK: _("Volver a Inicio"),
    }
    return session.ask.menu(choices, BACK)


def _tint(session: Session, current: str) -> str:
    if not session.screen.colour:
        session.screen.warn(_("Esta terminal está sin colores, así que no notarás el cambio."))
    return session.ask.pick({style: _(name) for style, name in _TINTS.items()}, current)


def _note_odds(screen: Screen, options: Options) -> None:
    """Say so when a setting cannot always be won."""
    from sobremesa.games.picas.coach import share_won

    share = share_won(options.digits, options.level.tries, easy=options.level is Level.EASY)
    if share < 1:
        sentence = _("Que se sepa, así no se puede ganar siempre: el entrenador gana el {share}.")
        if options.digits == 1:  # Ten secrets and no clue but "no": it is certain.
            sentence = _("Así no se puede ganar siempre: ni el entrenador pasa del {share}.")
        screen.warn(sentence.format(share=percent(min(share, 0.999), 1)))  # Never a round 100.


def show_instructions(screen: Screen) -> None:
    """Write the page."""
    screen.heading(_("Instrucciones"))
    for paragraph in (
        _(
            "Adivina el número secreto. Sus cifras son todas distintas, como las de tus intentos, "
            "y puede empezar por 0."
        ),
        _(
            "Una fija es una cifra que está en su sitio; una pica, una cifra que está, pero en "
            "otro sitio. Si el secreto es 3256, 3987 tiene una fija y 9873 tiene una pica."
        ),
        _(
            "Escribe un número y pulsa Intro; si no es válido, no gastas el intento. Cada P da una "
            "pista más: cuántos números encajan, qué se sabe de cada cifra y qué jugar. Con "
            "pistas, la partida no entra en la clasificación. La libreta es gratis: T 47 tacha el "
            "4 y el 7, o los recupera."
        ),
    ):
        screen.say(paragraph)
        screen.say()
    for level in Level:
        screen.say(describe_level(level))


def describe_level(level: Level) -> str:
    """Say what a level gives the player."""
    if level is Level.EASY:
        sentence = _("{level}: {tries} intentos, y ves qué cifras son fijas y cuáles picas")
    else:
        sentence = _("{level}: {tries} intentos, y ves cuántas fijas y picas hay")
    return sentence.format(level=_(LEVELS[level]), tries=level.tries)

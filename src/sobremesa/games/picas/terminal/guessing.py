"""Juego: one game of Picas y Fijas, from the first guess to what comes after it."""

from enum import Enum, auto
from string import digits as DIGITS  # noqa: N812 - it is a constant

from rich.console import Group
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from sobremesa.clock import now
from sobremesa.engine.rules import Status
from sobremesa.games.picas.game import GAME
from sobremesa.games.picas.rules.solo import SoloView
from sobremesa.games.picas.rules.state import PLAYER
from sobremesa.games.picas.scoring import parse_code
from sobremesa.games.picas.terminal.advice import show_hint
from sobremesa.games.picas.terminal.options import Colours, show_instructions
from sobremesa.games.picas.terminal.review import show_review
from sobremesa.games.picas.words import LEVELS
from sobremesa.locale import _, clock, ngettext
from sobremesa.refusals import Malformed
from sobremesa.tables.local import LocalTable
from sobremesa.terminal.prompts import Overtaken
from sobremesa.terminal.screen import keys, sheet
from sobremesa.terminal.session import Session

HINT, CROSS_OUT, INSTRUCTIONS, NEW_GAME, SURRENDER = "PTINR"


class Next(Enum):
    """Where a player goes from a game."""

    RULES = auto()
    HOME = auto()


class Guessing:
    """Asks for guesses until the game ends, which the clock can do in the middle of a prompt."""

    def __init__(self, session: Session, table: LocalTable[SoloView], colours: Colours) -> None:
        self._screen, self._ask = session.screen, session.ask
        self._table, self._colours = table, colours
        self._crossed_out: set[str] = set()

    def play(self) -> Next:
        """Play to the end, and return where the player wants to go then."""
        leaving = None
        self._show()
        try:
            while not self._over():
                number = len(self._table.view(PLAYER)["guesses"]) + 1
                question = _("Intento {number}:").format(number=number)
                leaving = self._ask.answer(question, self._take, self._over)
        except Overtaken:
            self._show_ending()
            self._ask.pause()  # This also swallows a half-typed guess.
        else:
            self._show_ending()
        return leaving or self._afterwards()

    def _over(self) -> bool:
        return bool(self._table.view(PLAYER)["status"] == Status.FINISHED)

    def _take(self, text: str) -> Next | None:
        key = text.upper()
        if key == SURRENDER or (key == NEW_GAME and not self._table.view(PLAYER)["daily"]):
            return self._give_up(Next.RULES if key == NEW_GAME else None)
        if key == HINT:
            self._table.move(PLAYER, "hint")
            show_hint(self._screen, self._table)
            return None
        if key == INSTRUCTIONS:
            show_instructions(self._screen)
        elif key.startswith(CROSS_OUT):
            self._cross_out(text[1:])
        elif not self._guess(text):
            return None
        self._show()
        return None

    def _guess(self, text: str) -> bool:
        view = self._table.view(PLAYER)
        code = parse_code(text, view["digits"])
        if any(row["code"] == code for row in view["guesses"]):
            self._screen.warn(_("Ya has probado el {code}.").format(code=code))
            if not self._ask.confirm(_("¿Gastas un intento en repetirlo?"), unless=self._over):
                return False
        self._table.move(PLAYER, "guess", code=code)
        return True

    def _give_up(self, then: Next | None) -> Next | None:
        if not self._ask.confirm(_("¿Abandonas esta partida?"), unless=self._over):
            return None
        self._table.move(PLAYER, "surrender")
        return then

    def _cross_out(self, text: str) -> None:
        chosen = set(text) - set(" ,-")
        if not chosen or not chosen <= set(DIGITS):
            raise Malformed("bad_cross_out")
        self._crossed_out ^= chosen

    def _show(self) -> None:
        view = self._table.view(PLAYER)
        title = ngettext(
            "{game} · {digits} cifra · {level}",
            "{game} · {digits} cifras · {level}",
            view["digits"],
        ).format(game=GAME.title, digits=view["digits"], level=_(LEVELS[view["level"]]))
        self._screen.heading(title, self._colours.tabs)
        parts: list[Table | Text] = [_history(view, self._colours.table)] if view["guesses"] else []
        if view["status"] == Status.PLAYING:
            parts += [*([Text()] if parts else []), _standing(view), self._notepad()]
        self._screen.show(Padding(Group(*parts), (0, 2), style=self._colours.background))
        if view["status"] == Status.PLAYING:
            self._screen.show(_commands(view))

    def _notepad(self) -> Text:
        left = " ".join("-" if digit in self._crossed_out else digit for digit in DIGITS)
        return Text(_("Libreta: {digits}").format(digits=left))

    def _show_ending(self) -> None:
        view = self._table.view(PLAYER)
        verdicts = {
            "won": _("¡Has ganado!"),
            "lost": _("Se acabaron los intentos."),
            "timed_out": _("Se acabó el tiempo."),
            "surrendered": _("Has abandonado la partida."),
        }
        self._screen.say()
        self._screen.say(verdicts[str(view["outcome"])], "accent")
        summary = _("El número secreto era {secret}. Jugadas: {moves}. Tiempo: {time}.")
        moves, taken = len(view["guesses"]), clock(view["seconds"] or 0)
        self._screen.say(summary.format(secret=view["secret"], moves=moves, time=taken))
        if view["outcome"] == "won" and view["hints"] and not view["daily"]:
            self._screen.say(_("Has usado pistas, así que no entra en la clasificación."), "faint")

    def _afterwards(self) -> Next:
        if not self._ask.interactive:
            return Next.HOME
        choices: dict[Next | None, str] = {
            Next.RULES: _("Nuevo juego"),
            Next.HOME: _("Ir a Inicio"),
        }
        view = self._table.view(PLAYER)
        if view["daily"]:
            choices = {Next.RULES: _("Ver el reto y mi racha")}
        if view["guesses"]:
            choices[None] = _("Repasar la partida con el entrenador")
        while True:
            self._screen.say()
            if chosen := self._ask.pick(choices, Next.RULES):
                return chosen
            show_review(self._screen, self._table)
            del choices[None]


def _history(view: SoloView, style: str) -> Table:
    def clue(count: int, digits: str | None) -> str:
        return str(count) if digits is None else "".join(f"[{d}]" for d in digits) or "-"

    easy = view["level"] == "easy"
    headings = (_("Son fijas"), _("Son picas")) if easy else (_("Fijas"), _("Picas"))
    newest = len(view["guesses"])
    rows = (
        (
            f"> {number}" if number == newest else number,
            row["code"],
            clue(row["fijas"], row.get("fija_digits")),
            clue(row["picas"], row.get("pica_digits")),
        )
        for number, row in enumerate(view["guesses"], 1)
    )
    table = sheet((_("Jugada"), _("Número"), *headings), rows, ">>>>")
    table.style, table.header_style, table.row_styles = style, f"bold {style}", [style]
    table.rows[-1].style = "bold"
    return table


def _standing(view: SoloView) -> Text:
    tries = ngettext("Te queda {count} intento.", "Te quedan {count} intentos.", view["tries_left"])
    elapsed = max(0, now() - (view["clock_zero"] or 0))
    if view["time_limit"]:
        left = max(0, round(view["time_limit"] - elapsed))
        timing = _("Tiempo restante: {time}").format(time=clock(left))
    else:
        timing = _("Tiempo: {time}").format(time=clock(elapsed))
    return Text.assemble((tries.format(count=view["tries_left"]), "bold"), " ", timing)


def _commands(view: SoloView) -> Text:
    return keys(
        {
            HINT: _("pista"),
            f"{CROSS_OUT} 47": _("tachar"),
            INSTRUCTIONS: _("instrucciones"),
            **({} if view["daily"] else {NEW_GAME: _("nuevo juego")}),
            SURRENDER: _("rendirse"),
        }
    )

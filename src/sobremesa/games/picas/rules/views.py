"""What every mode of Picas y Fijas shows, and the parts that each builds its own view from."""

from typing import NotRequired

from typing_extensions import TypedDict

from sobremesa.engine.contest import Ending
from sobremesa.engine.rules import GameView, TableView, Viewer
from sobremesa.games.picas.rules.moves import Level, Mode
from sobremesa.games.picas.rules.state import Picas, Turns
from sobremesa.games.picas.scoring import Told


class ClueView(TypedDict):
    """A clue: always the counts, and on Fácil the digits too."""

    fijas: int
    picas: int
    fija_digits: NotRequired[str]
    pica_digits: NotRequired[str]


class ScoredGuess(ClueView):
    """A guess and its clue."""

    code: str


class Progress(TypedDict):
    """What others may know of a player: the tries used, and whether they have finished."""

    player: int
    tries_used: int
    outcome: Ending | None
    seconds: float | None


class OwnEnding(TypedDict, total=False):
    """How the viewer's own attempt ended, once it has."""

    outcome: Ending | None
    seconds: float | None
    secret: str | None


class PicasView(GameView, OwnEnding):
    """A table's setting, and the viewer's own guesses."""

    mode: Mode
    digits: int
    level: Level
    time_limit: int | None
    tries: int
    clock_zero: float | None
    closed: bool
    tries_left: int
    guesses: list[ScoredGuess]


def attempt_view(state: Picas, table: TableView, player: Viewer) -> PicasView:
    """Show one player's own guesses and clues; their secret only once nobody can still play."""
    options, attempt = state.setting(player), state.attempts.get(player or 0)
    guesses = guess_rows(state.turns(player)) if player and attempt else []
    ending = OwnEnding()
    if attempt and attempt.outcome:
        ending |= {"outcome": attempt.outcome, "seconds": attempt.seconds}
    if state.played_out:
        ending |= {"secret": attempt.secret} if attempt else {"secret": None, "outcome": None}
    return {
        **table,
        **ending,
        "fingerprints": state.once(fingerprints),
        "mode": options.mode,
        "digits": options.digits,
        "level": options.level,
        "time_limit": options.time_limit,
        "tries": options.level.tries,
        "clock_zero": state.clock_zero,
        "closed": state.closed,
        "tries_left": options.level.tries - len(guesses),
        "guesses": guesses,
    }


def progress(state: Picas, player: int) -> Progress:
    """Show how far a player has got."""
    attempt = state.attempts.get(player)
    return {
        "player": player,
        "tries_used": len(attempt.guesses) if attempt else 0,
        "outcome": attempt.outcome if attempt else None,
        "seconds": attempt.seconds if attempt else None,
    }


def fingerprints(state: Picas) -> list[str]:
    """List the fingerprint of each different secret, in the order of the players who seek it."""
    attempts = (state.attempts[player] for player in sorted(state.attempts))
    return [each.fingerprint for each in {(a.secret, a.salt): a for a in attempts}.values()]


def guess_rows(turns: Turns) -> list[ScoredGuess]:
    """List guesses with their clues."""
    return [{"code": code, **clue_fields(told)} for code, told in turns]


def clue_fields(told: Told) -> ClueView:
    """Write a clue."""
    fijas, picas = told
    if isinstance(fijas, str) and isinstance(picas, str):
        return {
            "fijas": len(fijas),
            "picas": len(picas),
            "fija_digits": fijas,
            "pica_digits": picas,
        }
    return {"fijas": int(fijas), "picas": int(picas)}

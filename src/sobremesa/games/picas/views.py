"""What each viewer sees of a game of Picas y Fijas."""

from sobremesa.games.game import Status, Viewer
from sobremesa.games.messages import Json
from sobremesa.games.picas.moves import Level
from sobremesa.games.picas.state import PLAYER, Attempt, Picas


def view(state: Picas, _viewer: Viewer) -> Json:
    """Show the guesses and their clues; the secret only once the game is over."""
    attempt = state.attempts[PLAYER]
    seen: Json = {
        **state.options.model_dump(mode="json"),
        "tries": state.options.level.tries,
        "tries_left": state.tries_left(PLAYER),
        "guesses": guess_rows(attempt, state.options.level),
        "hints": attempt.hints,
        "hint_step": attempt.hint_step,
        "clock_zero": state.clock_zero,
        "fingerprints": [attempt.fingerprint],
    }
    if state.status is Status.FINISHED:
        seen |= {"secret": attempt.secret, "outcome": attempt.outcome, "seconds": attempt.seconds}
    return seen


def guess_rows(attempt: Attempt, level: Level) -> list[Json]:
    """List an attempt's guesses with as much of each clue as the level gives."""
    rows: list[Json] = []
    for code, clue in attempt.clues:
        rows.append({"code": code, "fijas": clue.fijas, "picas": clue.picas})
        if level is Level.EASY:
            rows[-1] |= {"fija_digits": clue.fija_digits, "pica_digits": clue.pica_digits}
    return rows

"""The parts that the modes' views are built from."""

from sobremesa.engine.messages import Json
from sobremesa.engine.rules import Status, Viewer
from sobremesa.games.picas.rules.state import Picas, Turns
from sobremesa.games.picas.scoring import Told


def table_view(state: Picas) -> Json:
    """Show what anyone may know of any table."""
    return {
        **state.options.model_dump(mode="json"),
        "tries": state.options.level.tries,
        "clock_zero": state.clock_zero,
        "fingerprints": state.once(fingerprints),
    }


def attempt_view(state: Picas, player: Viewer) -> Json:
    """Show one player's own guesses and clues; their secret only once nobody can still play."""
    if player is None or player not in state.attempts:
        ending = {"secret": None, "outcome": None} if state.status is Status.FINISHED else {}
        return {"tries_left": state.options.level.tries, "guesses": [], **ending}
    attempt = state.attempts[player]
    seen: Json = {
        "tries_left": state.tries_left(player),
        "guesses": guess_rows(state.turns(player)),
    }
    if attempt.outcome:
        seen |= {"outcome": attempt.outcome, "seconds": attempt.seconds}
    if state.status is Status.FINISHED:
        seen["secret"] = attempt.secret
    return seen


def progress(state: Picas, player: int) -> Json:
    """Show what others may know of a player: the tries used, and whether they have finished."""
    attempt = state.attempts.get(player)
    return {
        "player": player,
        "tries_used": len(attempt.guesses) if attempt else 0,
        "outcome": attempt and attempt.outcome,
        "seconds": attempt and attempt.seconds,
    }


def fingerprints(state: Picas) -> list[str]:
    """List the fingerprint of each different secret, in the order of the players who seek it."""
    attempts = (state.attempts[player] for player in sorted(state.attempts))
    return [each.fingerprint for each in {(a.secret, a.salt): a for a in attempts}.values()]


def guess_rows(turns: Turns) -> list[Json]:
    """List guesses with their clues."""
    return [{"code": code, **clue_fields(told)} for code, told in turns]


def clue_fields(told: Told) -> Json:
    """Write a clue: always the counts, and on Fácil the digits too."""
    match told:
        case (str(fijas), str(picas)):
            counts = {"fijas": len(fijas), "picas": len(picas)}
            return counts | {"fija_digits": fijas, "pica_digits": picas}
    return {"fijas": told[0], "picas": told[1]}

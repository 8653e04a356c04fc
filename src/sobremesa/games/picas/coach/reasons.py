"""Why a guess got its verdict: facts about its position that a player can check."""

from dataclasses import dataclass

from sobremesa.games.picas.coach.appraisal import Split
from sobremesa.games.picas.coach.codes import Codes, keys_of, marks_of
from sobremesa.games.picas.coach.position import Position, Turn
from sobremesa.games.picas.scoring import score

_ABSENT, _PICA, _FIJA = range(3)


@dataclass(frozen=True, slots=True)
class Reason:
    """A kind of sentence, and what fills it. `words.REASONS` has the sentences."""

    kind: str
    facts: dict[str, int | str]


def _reason(kind: str, **facts: int | str) -> Reason:
    return Reason(kind, facts)


def praise(position: Position, played: Split, coachs: Split, tries_left: int | None) -> Reason:
    """Say why nothing was better than a guess."""
    if not position.turns:
        return _reason("opening")
    if played.secrets == 1:
        return _reason("found")
    if played.secrets == 2 or tries_left == 1 or position.digits == 1:
        return _reason("any", count=played.secrets)
    if played.possible and played.worst == 1:
        return _reason("decisive", count=played.secrets)
    if played.code == coachs.code:
        return _reason("same")
    return _reason("equal" if played.possible else "probe", coach=coachs.code)


def waste(position: Position, played: Split, coachs: Split, tries_left: int | None) -> Reason:
    """Say why a guess was of no use at all."""
    tried = [turn.guess for turn in position.turns]
    if played.code in tried:
        return _reason("repeated", move=tried.index(played.code) + 1, coach=coachs.code)
    if played.secrets == 1:
        return _reason("missed", coach=coachs.code)
    if tries_left == 1:
        return _reason("last_try", coach=coachs.code)
    return _reason("foregone", count=played.secrets, coach=coachs.code)


def shortfall(played: Split, coachs: Split, tries_left: int | None) -> Reason:
    """Say what the coach's guess does that this one does not."""
    both: dict[str, int | str] = {"count": played.secrets, "coach": coachs.code}
    if tries_left == 2 and coachs.answers > played.answers:  # Each clue wins one game.
        return _reason("two_tries", **both, own=played.answers, best=coachs.answers)
    if played.secrets == 2:
        return _reason("two_left", coach=coachs.code)
    if coachs.worst == 1 < played.worst:
        return _reason("undecided", **both, own=played.worst)
    if coachs.worst < played.worst:
        return _reason("worst_case", **both, own=played.worst, best=coachs.worst)
    if coachs.answers > played.answers:
        return _reason("fewer_answers", **both, own=played.answers, best=coachs.answers)
    if coachs.possible and not played.possible:
        return _reason("no_chance", **both)
    return _reason("slower", coach=coachs.code)


def clashes(position: Position, guess: str) -> list[int]:
    """The indices of the turns whose clues show that a guess is not the secret."""
    as_secret = Codes.of(guess)
    return [
        index
        for index, turn in enumerate(position.turns)
        if keys_of(as_secret, turn.guess, position.easy)[0] != turn.key
    ]


def contradiction(position: Position, guess: str) -> Reason:
    """Say what a guess that `clashes` lacks to be the secret: a single digit, if that shows it."""
    found = [_contradiction(position, guess, index) for index in clashes(position, guess)]
    return next((reason for reason in found if "digit" in reason.facts), found[0])


def _contradiction(position: Position, guess: str, index: int) -> Reason:
    turn, move = position.turns[index], index + 1
    for place, (digit, marks) in enumerate(zip(turn.guess, _marks(position, turn), strict=True)):
        where: dict[str, int | str] = {"move": move, "digit": digit, "place": place + 1}
        if marks == {_ABSENT} and digit in guess:
            return _reason("absent", move=move, digit=digit)
        if _ABSENT not in marks and digit not in guess:
            return _reason("present", move=move, digit=digit)
        if marks == {_FIJA} and guess[place] != digit:
            return _reason("placed", **where)
        if _FIJA not in marks and guess[place] == digit:
            return _reason("misplaced", **where)
    fijas, picas = divmod(turn.key, position.digits + 1)
    own = score(guess, turn.guess)
    if (shared := own.fijas + own.picas) != fijas + picas:
        return _reason("shared", move=move, other=turn.guess, needed=fijas + picas, own=shared)
    return _reason("in_place", move=move, other=turn.guess, needed=fijas, own=own.fijas)


def _marks(position: Position, turn: Turn) -> list[set[int]]:
    """The marks that each digit of a guess may have earned, going by its clue alone."""
    if position.easy:
        return [{mark} for mark in marks_of(turn.key, position.digits)]
    fijas, picas = divmod(turn.key, position.digits + 1)
    counts = {_ABSENT: position.digits - fijas - picas, _PICA: picas, _FIJA: fijas}
    return [{mark for mark, count in counts.items() if count}] * position.digits

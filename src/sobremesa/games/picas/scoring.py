"""Codes, and the clue that a guess earns against a secret."""

import re
from dataclasses import dataclass
from random import Random
from string import digits as DIGITS  # noqa: N812 - it is a constant

from sobremesa.refusals import Malformed

MAX_DIGITS = 7
MAX_TIME_LIMIT = 86_400  # Seconds.

_SEPARATOR = re.compile(r"(?<=\d)[-,;./\u2010-\u2015\u2212](?=\d)")  # `keypad.js` has it too.

Told = tuple[int, int] | tuple[str, str]  # Fijas and picas: counts, or on Fácil the digits.


def parse_code(text: str, digits: int) -> str:
    """Return `text` as a code of `digits` distinct digits, however separated, or say why not."""
    code = _SEPARATOR.sub("", "".join(text.split()))
    if any(digit not in DIGITS for digit in code):
        raise Malformed("not_digits")
    if len(code) != digits:
        raise Malformed("wrong_length", digits=digits, given=len(code))
    for digit in code:
        if code.count(digit) > 1:
            raise Malformed("repeated_digit", digit=digit)
    return code


def random_code(digits: int, chance: Random) -> str:
    """Draw a code uniformly; it may start with 0."""
    return "".join(chance.sample(DIGITS, digits))


@dataclass(frozen=True, slots=True)
class Clue:
    """The fijas and picas of a guess, in the guess's order: the secret's order would leak it."""

    fija_digits: str
    pica_digits: str

    @property
    def fijas(self) -> int:
        """How many digits are in their place."""
        return len(self.fija_digits)

    @property
    def picas(self) -> int:
        """How many digits are in the secret, but elsewhere."""
        return len(self.pica_digits)

    def told(self, *, easy: bool) -> Told:
        """As much of the clue as a level gives."""
        return (self.fija_digits, self.pica_digits) if easy else (self.fijas, self.picas)


def score(secret: str, guess: str) -> Clue:
    """Score a guess against a secret of the same length."""
    pairs = list(zip(guess, secret, strict=True))
    return Clue(
        "".join(guessed for guessed, true in pairs if guessed == true),
        "".join(guessed for guessed, true in pairs if guessed != true and guessed in secret),
    )


def parse_answer(guess: str, fijas: int | str, picas: int | str, *, easy: bool) -> Told:
    """Return a person's answer to a guess, unless no secret at all would earn it."""
    if easy and isinstance(fijas, str) and isinstance(picas, str):
        clue = Clue(*("".join(d for d in guess if d in named) for named in (fijas, picas)))
        named_once = len(set(clue.fija_digits + clue.pica_digits)) == len(fijas + picas)
        if named_once and _can_earn(len(guess), clue.fijas, clue.picas):
            return clue.told(easy=True)
    elif not easy and isinstance(fijas, int) and isinstance(picas, int):
        if _can_earn(len(guess), fijas, picas):
            return fijas, picas
    else:
        raise Malformed("answer_needs_digits") if easy else Malformed("answer_needs_counts")
    raise Malformed("impossible_answer", guess=guess)


def _can_earn(digits: int, fijas: int, picas: int) -> bool:
    fewest_shared = 2 * digits - len(DIGITS)
    pica_has_no_place = picas == 1 and fijas == digits - 1
    in_range = min(fijas, picas) >= 0 and fewest_shared <= fijas + picas <= digits
    return in_range and not pica_has_no_place

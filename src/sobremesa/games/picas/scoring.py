"""Codes, and the clue that a guess earns against a secret."""

from dataclasses import dataclass
from random import Random
from string import digits as DIGITS  # noqa: N812 - it is a constant

from sobremesa.refusals import Malformed

MAX_DIGITS = 7


def parse_code(text: str, digits: int) -> str:
    """Return `text` as a code of `digits` distinct digits, ignoring spaces, or say why not."""
    code = "".join(text.split())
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


def score(secret: str, guess: str) -> Clue:
    """Score a guess against a secret of the same length."""
    pairs = list(zip(guess, secret, strict=True))
    return Clue(
        "".join(guessed for guessed, true in pairs if guessed == true),
        "".join(guessed for guessed, true in pairs if guessed != true and guessed in secret),
    )

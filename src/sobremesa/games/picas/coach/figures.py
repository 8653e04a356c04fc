"""How the coach fares against every secret, as measured when the books were built."""

import json
from functools import cache
from importlib.resources import files

from sobremesa.games.picas.coach.position import check_digits, check_tries


def share_won(digits: int, tries: int, *, easy: bool) -> float:
    """The share of secrets, from 0 to 1, that the coach wins within `tries` guesses."""
    check_digits(digits)
    check_tries("tries", tries)
    figures = _figures()[f"{digits}-easy" if easy else str(digits)]
    return sum(figures[:tries]) / sum(figures)


@cache
def _figures() -> dict[str, list[int]]:
    figures: dict[str, list[int]] = json.loads(
        (files(__package__) / "books" / "figures.json").read_bytes()
    )
    return figures

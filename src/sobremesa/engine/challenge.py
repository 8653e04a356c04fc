"""The daily challenge's rules: which dates can be played, and the numbers that a date gives."""

import hashlib
import re
from calendar import monthrange
from collections.abc import Mapping, Sequence
from itertools import count
from typing import Annotated, TypeVar

from pydantic import Field

from sobremesa.engine.messages import Open
from sobremesa.refusals import Illegal, Malformed, excerpt

T = TypeVar("T")

MODE = "daily"  # Of its results, which keeps them out of the rankings: its answer can be known.

# It is left out when empty, so that other tables' options and records read as they always have.
Daily = Annotated[
    str | None,
    Field(exclude_if=lambda day: day is None, description="A date, YYYY-MM-DD: its challenge."),
]

_DATE = re.compile(r"(?!0000)([0-9]{4})-(0[1-9]|1[0-2])-([0-9]{2})")


def read_day(text: str, today: str | None = None) -> str:
    """Return a date written as YYYY-MM-DD, unless there is no such day or it comes after today."""
    match = _DATE.fullmatch(text)
    if not (match and 1 <= int(match[3]) <= monthrange(int(match[1]), int(match[2]))[1]):
        raise Malformed("daily_bad_date", text=excerpt(text))
    if today and text > today:
        raise Illegal("daily_in_future", day=text, today=today)
    return text


def admit(day: str | None, opening: Open, conflicts: Mapping[str, bool]) -> None:
    """Refuse to open a day's table too soon, for a group, or with an option that `conflicts`."""
    if day is None:
        return
    read_day(day, opening.today)
    if opening.parent:
        raise Illegal("daily_not_in_group")
    for option, conflicting in conflicts.items():
        if conflicting:
            raise Malformed("daily_conflict", option=option)


class Lots:
    """The choices that a game's name and a date fix for good. Changing this changes every day."""

    def __init__(self, game: str, day: str) -> None:
        self._texts = (f"sobremesa:{game}:{day}:{nth}" for nth in count())

    def pick(self, among: Sequence[T]) -> T:
        """Choose by the remainder of the next SHA-256, whose 256 bits leave no bias to speak of."""
        digest = hashlib.sha256(next(self._texts).encode("ascii")).digest()
        return among[int.from_bytes(digest, "big") % len(among)]

"""Reading a pupil's answer, and recognising the slip behind a wrong one."""

import re
from collections.abc import Iterator
from enum import StrEnum

from sobremesa.bases import BASES, spell
from sobremesa.bases.conversion import BITS_PER_DIGIT, split
from sobremesa.refusals import Malformed

MAX_DIGITS = 12
NUMBER = rf"[0-9A-F]{{1,{MAX_DIGITS}}}"
PREFIXES = {2: "0b", 8: "0o", 16: "0x"}


class Slip(StrEnum):
    """A known way to get a conversion wrong."""

    READ_AS_DECIMAL = "read_as_decimal"
    COPIED = "copied"
    REVERSED = "reversed"
    LEFT_IN_DECIMAL = "left_in_decimal"
    LETTER_AS_NUMBER = "letter_as_number"
    SHORT_GROUPS = "short_groups"
    GROUPED_FROM_LEFT = "grouped_from_left"
    READ_BACKWARDS = "read_backwards"
    OTHER_BASE = "other_base"
    FOREIGN_DIGIT = "foreign_digit"


def read_answer(text: str, base: int, most: int = MAX_DIGITS) -> str:
    """Tidy an answer due in a base, or refuse what is no number of at `most` so many digits.

    Case, spaces, leading zeros and that base's own prefix mean nothing. No other prefix is
    dropped: `0B1` is a hexadecimal number, and `0x25` is not the decimal 25.
    """
    digits = "".join(text.split())
    if len(digits) > 2 and digits[:2].lower() == PREFIXES.get(base):
        digits = digits[2:]
    if len(digits) > most or not re.fullmatch("[0-9A-Fa-f]+", digits):
        raise Malformed("bad_answer", most=most)
    return _bare(digits.upper())


def find_slip(text: str, number: int, base: int, target: int) -> Slip | None:
    """Name the likeliest slip that gives a tidied answer; None if it is right, or no slip does."""
    if text == spell(number, target):
        return None
    for slip, result in _slips(number, base, target):
        if _bare(result) == text:
            return slip
    return Slip.FOREIGN_DIGIT if any(int(digit, 16) >= target for digit in text) else None


def _slips(number: int, base: int, target: int) -> Iterator[tuple[Slip, str]]:
    """Make each slip on purpose, the likeliest first."""
    written, right = spell(number, base), spell(number, target)
    values = [int(digit, base) for digit in written]
    in_tens = sum(value * 10**place for place, value in enumerate(reversed(values)))
    yield Slip.READ_AS_DECIMAL, spell(in_tens, target)
    yield Slip.COPIED, written
    yield Slip.REVERSED, right[::-1]
    yield Slip.LEFT_IN_DECIMAL, spell(number, 10)
    if target == 16:
        yield Slip.LETTER_AS_NUMBER, "".join(str(int(digit, 16)) for digit in right)
    if base == 16 and target == 10:
        yield Slip.LETTER_AS_NUMBER, "".join(map(str, values))
    if base in BITS_PER_DIGIT and target != 10:
        yield Slip.SHORT_GROUPS, spell(int("".join(spell(v, 2) for v in values), 2), target)
    if target in BITS_PER_DIGIT and base != 10:
        groups = split(spell(number, 2), BITS_PER_DIGIT[target])
        yield Slip.GROUPED_FROM_LEFT, "".join(spell(int(group, 2), target) for group in groups)
    yield Slip.READ_BACKWARDS, spell(int(written[::-1], base), target)
    for other in BASES:
        yield Slip.OTHER_BASE, spell(number, other)


def _bare(digits: str) -> str:
    return digits.lstrip("0") or "0"

"""The cards: how a set is made, and what a card lacks for a prize."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from random import Random

from sobremesa.engine.fingerprints import fingerprint
from sobremesa.games.carton.variant import Prize, Rows, Variant
from sobremesa.refusals import Malformed, excerpt

CARDS = range(1, 101)  # CARTON's set.
MOST_CARDS = 1200
# A bought card has no number of its own. One that wins is lent one of these, and so is its holder.
BOUGHT = range(2001, 2201)

_DASH = r"[-\u2010-\u2015\u2212\ufe58\ufe63\uff0d]"
_UP_TO = re.compile(rf" ?{_DASH} ?|(?<=[0-9]) ?(?:al?|hasta(?: el)?|to|\.\.\.?|…) ?(?=[0-9])")
_LEAD_IN = re.compile(r"\b(?:(?:y|and|del?|desde|el|from|los|cartones|cards) ){1,4}(?=[0-9])")


@dataclass(frozen=True)
class Card:
    """A numbered card of some variant."""

    id: int
    rows: Rows
    variant: Variant
    _ways: dict[Prize, tuple[int, ...]] = field(default_factory=dict, compare=False, repr=False)
    _lacked: dict[Prize, tuple[int, int]] = field(default_factory=dict, compare=False, repr=False)

    @cached_property
    def numbers(self) -> frozenset[int]:
        """The numbers on it."""
        return frozenset(number for row in self.rows for number in row if number)

    @cached_property
    def _bits(self) -> int:
        return bits(filter(None, chain(*self.rows)))

    def ways(self, prize: Prize) -> tuple[int, ...]:
        """Return the sets of balls, as `bits`, that would each win it a prize."""
        if prize not in self._ways:
            self._ways[prize] = tuple(
                bits(filter(None, (self.rows[row][column] for row, column in shape)))
                for shape in self.variant.shapes[prize]
            )
        return self._ways[prize]

    def lacks(self, prize: Prize, drawn: int) -> int:
        """Count the balls it still needs for a prize, given the `bits` of those drawn."""
        own, last = drawn & self._bits, self._lacked.get(prize)
        if last is None or last[0] != own:  # Most balls are not on it, and change nothing.
            count = min(map(int.bit_count, map((~own).__and__, self.ways(prize))))
            last = self._lacked[prize] = own, count
        return last[1]

    def nearest(self, prize: Prize, drawn: int) -> list[int]:
        """List the balls, drawn or not, of its nearest way to win a prize."""
        way = min(self.ways(prize), key=lambda way: (way & ~drawn).bit_count())
        return [ball for ball in self.variant.balls if way >> ball & 1]


def bits(balls: Iterable[int]) -> int:
    """Pack balls into an integer, a bit each: a hall's cards are compared with every ball drawn."""
    return sum(1 << ball for ball in balls)


def make_cards(
    variant: Variant, size: int, chance: Random, kept: Sequence[Card] = ()
) -> tuple[Rows, ...]:
    """Fill a set of cards, no two with the same numbers, that begins with those `kept`."""
    made = {card.numbers: card.rows for card in kept[:size]}
    while len(made) < size:
        strip = {Card(0, rows, variant).numbers: rows for rows in variant.fill(chance)}
        if made.keys().isdisjoint(strip):
            made |= strip
    return tuple(made.values())


def number_cards(variant: Variant, grids: Iterable[Rows]) -> tuple[Card, ...]:
    """Give a set's cards their numbers, from 1."""
    return tuple(Card(number, rows, variant) for number, rows in enumerate(grids, start=1))


def set_code(cards: Sequence[Card]) -> str:
    """Name a set in six characters, so that paper from another set is noticed."""
    if cards and cards[0].variant.ordinary:  # Such a set can grow, and is still the same one.
        cards = cards[:1]
    return fingerprint("", [card.rows for card in cards])[:6].upper() if cards else ""


def parse_numbers(text: str, most: int) -> tuple[int, ...]:
    """Read numbers such as `1-60, 72` or `del 1 al 60 y 72`, from 1 to `most`, in order."""
    tidy = " ".join(text.lower().replace(",", " ").replace(";", " ").split())
    numbers: set[int] = set()
    for part in _LEAD_IN.sub("", _UP_TO.sub("-", re.sub(r"(?<=[0-9])\.$", "", tidy))).split():
        ends = part.split("-")
        if len(ends) > 2 or not all(e.isascii() and e.isdigit() and len(e) < 9 for e in ends):
            raise Malformed("bad_range", text=excerpt(part))
        first, last = int(ends[0]), int(ends[-1])
        if not 1 <= first <= last <= most:
            raise Malformed("range_outside", text=excerpt(part), most=most)
        numbers.update(range(first, last + 1))
    return tuple(sorted(numbers))


def write_numbers(numbers: Iterable[int]) -> str:
    """Write numbers as `parse_numbers` reads them, runs shortened: `1-60, 72`."""
    runs: list[list[int]] = []
    for number in sorted(numbers):
        if runs and runs[-1][1] == number - 1:
            runs[-1][1] = number
        else:
            runs.append([number, number])
    return ", ".join(str(first) if first == last else f"{first}-{last}" for first, last in runs)

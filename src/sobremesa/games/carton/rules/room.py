"""Who is in the room, and who holds each card."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import compress, count
from operator import ne
from typing import Any, Literal, Self, get_args

from sobremesa.engine.messages import Data
from sobremesa.games.carton.cards import CARDS
from sobremesa.refusals import Illegal

Holders = tuple[int | None, ...]  # The player of card 1, card 2 and so on; None if nobody's.
Group = Literal["phones", "paper", "absent", "listed", "departed"]


class Room(Data):
    """The deal and the people. A number can hold cards with neither a phone nor a paper mark.

    Attributes:
        listed: The paper players who are there only because a list of names had them; in an
            ordinary bingo, all those whom a list has named.
        departed: Those who have left, and keep their number until the round is put away.
    """

    holders: Holders = (None,) * len(CARDS)
    phones: frozenset[int] = frozenset()
    paper: frozenset[int] = frozenset()
    absent: frozenset[int] = frozenset()
    locked: bool = False
    listed: frozenset[int] = frozenset()
    departed: frozenset[int] = frozenset()

    @property
    def people(self) -> frozenset[int]:
        """The numbers that somebody has, on a phone or on paper."""
        return self.phones | self.paper

    @property
    def dealt(self) -> frozenset[int]:
        """The numbers that hold cards."""
        return frozenset(filter(None, self.holders))

    @property
    def waiting(self) -> list[int]:
        """The people with no cards."""
        return sorted(self.people - self.dealt)

    @property
    def reserve(self) -> list[int]:
        """The cards that nobody holds."""
        return self.cards_of(None)

    @property
    def in_play(self) -> Holders:
        """The holders of the cards that can win: an absent player's are nobody's."""
        if not self.absent:
            return self.holders
        return tuple(None if player in self.absent else player for player in self.holders)

    def cards_of(self, player: int | None) -> list[int]:
        """List a player's cards."""
        return [card for card, holder in enumerate(self.holders, 1) if holder == player]

    def free_numbers(self, last: int, avoiding: Iterable[int] = ()) -> Iterator[int]:
        """Yield the numbers that are neither a phone's nor a paper player's, then refuse."""
        people = self.people.union(avoiding)
        yield from (player for player in range(1, last + 1) if player not in people)
        raise Illegal("table_full")

    def changed(self, **changes: Any) -> Self:
        """Return the room with some fields replaced."""
        return self.model_copy(update=changes)

    def on_paper(self, players: Iterable[int]) -> Self:
        """Return the room once these play on paper. Those who have just come are not absent."""
        come = frozenset(players) - self.people
        return self.changed(paper=self.paper.union(players), absent=self.absent - come)

    def without(self, players: Iterable[int]) -> Self:
        """Return the room with these numbers in none of its groups."""
        gone = frozenset(players)
        return self.changed(**{group: getattr(self, group) - gone for group in get_args(Group)})

    def giving(self, cards: Mapping[int, int | None]) -> Self:
        """Return the room once each of these cards is that player's, or nobody's."""
        return self.changed(holders=with_moved(self.holders, cards))


def moved_between(before: Holders, after: Holders) -> dict[int, int | None]:
    """Find the cards that changed hands, each with its new holder."""
    return {card: after[card - 1] for card in compress(count(1), map(ne, before, after))}


def with_moved(holders: Holders, moved: Mapping[int, int | None]) -> Holders:
    """Return the holders once some cards have changed hands."""
    after = list(holders)
    for card, holder in moved.items():
        after[card - 1] = holder
    return tuple(after)

"""Who is in the room, and who holds each card."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, Self

from sobremesa.engine.messages import Data
from sobremesa.games.carton.cards import CARDS
from sobremesa.refusals import Illegal

PLAYERS = range(1, 101)

Holders = tuple[int | None, ...]  # The player of card 1, card 2 and so on; None if nobody's.


class Room(Data):
    """The deal and the people. A number can hold cards with neither a phone nor a paper mark.

    Attributes:
        listed: The paper players who are there only because a list of names had them.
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
        return frozenset(player for player in self.holders if player)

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
        return tuple(None if player in self.absent else player for player in self.holders)

    def cards_of(self, player: int | None) -> list[int]:
        """List a player's cards."""
        return list(_hands(self.holders).get(player, ()))

    def free_number(self, avoiding: Iterable[int] = ()) -> int:
        """Return the lowest number that is neither a phone's nor a paper player's."""
        people = self.people.union(avoiding)
        for player in PLAYERS:
            if player not in people:
                return player
        raise Illegal("table_full")

    def changed(self, **changes: Any) -> Self:
        """Return the room with some fields replaced."""
        return self.model_copy(update=changes)

    def on_paper(self, players: Iterable[int]) -> Self:
        """Return the room once these play on paper. Those who have just come are not absent."""
        come = frozenset(players) - self.people
        return self.changed(paper=self.paper.union(players), absent=self.absent - come)

    def giving(self, cards: Iterable[int], player: int | None) -> Self:
        """Return the room once these cards are this player's, or nobody's."""
        given = set(cards)
        pairs = zip(CARDS, self.holders, strict=True)
        return self.changed(holders=tuple(player if c in given else holder for c, holder in pairs))


@lru_cache(maxsize=128)  # Every phone's view asks for its cards, at every ball.
def _hands(holders: Holders) -> dict[int | None, list[int]]:
    hands: dict[int | None, list[int]] = {}
    for card, holder in zip(CARDS, holders, strict=True):
        hands.setdefault(holder, []).append(card)
    return hands

"""One round: the balls drawn, and the judging of prizes by those balls alone."""

from dataclasses import dataclass, replace
from functools import cached_property, reduce
from typing import ClassVar, Self

from sobremesa.engine.fingerprints import fingerprint
from sobremesa.engine.rules import Status
from sobremesa.games.carton.cards import Card, bits
from sobremesa.games.carton.rules import events
from sobremesa.games.carton.rules.room import Holders
from sobremesa.games.carton.variant import Prize
from sobremesa.refusals import Illegal


@dataclass(frozen=True)
class Win:
    """A card that won a prize on the `nth` ball. After a void it may be `awarded` later."""

    card: int
    player: int | None
    prize: Prize
    nth: int
    awarded: int


@dataclass(frozen=True)
class Round:
    """A round from its start. Prizes are played one after another, in the programme's order."""

    mode: ClassVar[str] = "bingo"  # As the history calls it.

    round: int
    base: int
    cards: tuple[Card, ...]
    prizes: tuple[Prize, ...]
    dealt: Holders  # At the start; `holders` is now.
    holders: Holders
    order: tuple[int, ...]
    fingerprints: tuple[str, ...]
    opening: events.Started
    balls: tuple[int, ...] = ()
    winners: tuple[Win, ...] = ()
    voided: tuple[Win, ...] = ()
    incidents: tuple[tuple[int, events.RoundEvent], ...] = ()  # Each after that many balls.
    exposed: bool = False  # A void reopened it just now, after its record had shown the order.

    @classmethod
    def begin(
        cls,
        number: int,
        base: int,
        cards: tuple[Card, ...],
        prizes: tuple[Prize, ...],
        holders: Holders,
        opening: events.Started,
    ) -> "Round":
        """Start a round, fixing its fingerprint."""
        unsealed = cls(number, base, cards, prizes, holders, holders, (), (), opening)
        return unsealed._sealed(opening.order, opening.salt)

    @cached_property
    def drawn(self) -> int:
        """The `bits` of the balls drawn."""
        return bits(self.balls)

    @cached_property
    def prize(self) -> Prize | None:
        """The prize being played for, or None once all are won."""
        won = {win.prize for win in self.winners}
        return next((prize for prize in self.prizes if prize not in won), None)

    @property
    def status(self) -> Status:
        """Finished with the last prize, or with the last ball."""
        over = self.prize is None or len(self.balls) == len(self.order)
        return Status.FINISHED if over else Status.PLAYING

    @property
    def contenders(self) -> list[Card]:
        """The cards that can win."""
        struck = {win.card for win in self.voided}
        return [card for card in self.cards if self.holders[card.id - 1] and card.id not in struck]

    @property
    def latest_wins(self) -> list[Win]:
        """The wins on the last ball that gave any: the only ones that can be voided."""
        last = max((win.nth for win in self.winners), default=0)
        return [win for win in self.winners if win.nth == last]

    @property
    def fresh_wins(self) -> list[Win]:
        """The wins awarded since the current ball came out."""
        return [win for win in self.winners if win.awarded == len(self.balls)]

    @property
    def needs_shuffle(self) -> bool:
        """Whether it is back in play with an order that anyone may have read."""
        return self.exposed and self.status is Status.PLAYING

    def has_prize(self, player: int) -> bool:
        """Say whether a player has won in it, even if that was voided."""
        return any(win.player == player for win in self.winners + self.voided)

    def remembers(self, player: int) -> bool:
        """Say whether it has a result that a player's number must stay theirs for."""
        return self.has_prize(player)

    def next_ball(self, nth: int) -> events.Drawn:
        """Draw the `nth` ball, if it is the next."""
        if self.status is Status.FINISHED:
            raise Illegal("round_over")
        if nth != len(self.balls) + 1:
            raise Illegal("not_next_ball", next=len(self.balls) + 1)
        return events.Drawn(ball=self.order[nth - 1])

    def void(self, card: int) -> events.Voided:
        """Strike a card out, if it is among the latest winners."""
        if all(win.card != card for win in self.latest_wins):
            raise Illegal("nothing_to_void", card=card)
        return events.Voided(card=card)

    def verdicts(self) -> list[events.Won]:
        """Award what the balls drawn have won: maybe nothing, maybe several prizes in a row.

        A prize goes to the cards that completed it first, counting from when it came into play.
        """
        prize = self.prize
        if prize is None:
            return []
        complete = [card for card in self.contenders if not card.lacks(prize, self.drawn)]
        if not complete:
            return []
        nth = max((win.nth for win in self.winners), default=1)
        while all(card.lacks(prize, bits(self.balls[:nth])) for card in complete):
            nth += 1
        first = tuple(card.id for card in complete if not card.lacks(prize, bits(self.balls[:nth])))
        won = events.Won(prize=prize, nth=nth, cards=first)
        return [won, *self.after(won).verdicts()]

    def judged(self) -> Self:
        """Return the round with its verdicts given."""
        return reduce(type(self).after, self.verdicts(), self)

    def after(self, event: events.RoundEvent) -> Self:
        """Return the round after an event."""
        match event:
            case events.Drawn(ball=ball):
                return replace(self, balls=(*self.balls, ball), exposed=False)
            case events.Won(prize=prize, nth=nth, cards=cards):
                wins = (
                    Win(card, self.holders[card - 1], prize, nth, len(self.balls)) for card in cards
                )
                return replace(self, winners=(*self.winners, *wins))
        noted = replace(self, incidents=(*self.incidents, (len(self.balls), event)))
        match event:
            case events.Voided(card=card):
                struck = tuple(win for win in self.latest_wins if win.card == card)
                standing = tuple(win for win in self.winners if win not in struck)
                exposed = self.status is Status.FINISHED
                return replace(
                    noted, winners=standing, voided=self.voided + struck, exposed=exposed
                )
            case events.Reshuffled(order=order, salt=salt):
                return replace(noted._sealed(order, salt), exposed=False)
            case events.HoldersChanged(holders=holders):
                return replace(noted, holders=holders)
        raise TypeError(event)

    def _sealed(self, order: tuple[int, ...], salt: str) -> Self:
        fixed = {
            "base": self.base,
            "cards": [card.rows for card in self.cards],
            "holders": self.dealt,
            "order": order,
            "prizes": self.prizes,
            "round": self.round,
        }
        return replace(
            self, order=order, fingerprints=(*self.fingerprints, fingerprint(salt, fixed))
        )

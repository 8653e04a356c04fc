"""One round: the balls drawn, and the judging of prizes by those balls alone."""

import operator
from bisect import bisect_left
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from itertools import accumulate
from typing import ClassVar, Self

from sobremesa.bases import spell
from sobremesa.engine.fingerprints import fingerprint
from sobremesa.engine.rules import Status
from sobremesa.games.carton.cards import BOUGHT, Card, bits
from sobremesa.games.carton.rules import events
from sobremesa.games.carton.rules.options import Terms
from sobremesa.games.carton.rules.room import Holders, with_moved
from sobremesa.games.carton.variant import Prize
from sobremesa.refusals import Illegal, Malformed


@dataclass(frozen=True)
class Win:
    """A card that won a prize on the `nth` ball. A claim or a void has it `awarded` later."""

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
    terms: Terms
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
        terms: Terms,
    ) -> "Round":
        """Start a round, fixing its fingerprint unless the balls come from a real drum."""
        unsealed = cls(number, base, cards, prizes, holders, holders, (), (), opening, terms)
        return unsealed if terms.drum == "real" else unsealed._sealed(opening.order, opening.salt)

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
        """Finished with the last prize; or with the last ball, if no shout can follow it."""
        over = self.prize is None or (
            self.emptied and self.terms.announce == "at_once" and not self.terms.geometry.ordinary
        )
        return Status.FINISHED if over else Status.PLAYING

    @cached_property
    def emptied(self) -> bool:
        """Whether every ball is out."""
        return len(self.balls) == len(self.terms.geometry.balls)

    @cached_property
    def contenders(self) -> list[Card]:
        """The cards that can win."""
        struck = {win.card for win in self.voided}
        return [card for card in self.cards if self.holders[card.id - 1] and card.id not in struck]

    @property
    def latest_wins(self) -> list[Win]:
        """The wins of the prizes on the last ball that gave any: those that can be voided."""
        last = max((win.nth for win in self.winners), default=0)
        prizes = {win.prize for win in self.winners if win.nth == last}
        return [win for win in self.winners if win.prize in prizes]

    @property
    def fresh_wins(self) -> list[Win]:
        """The wins awarded since the current ball came out."""
        return [win for win in self.winners if win.awarded == len(self.balls)]

    @property
    def shareable(self) -> Prize | None:
        """The prize that has just been given: until the next ball, a tie can still be shouted."""
        return self.fresh_wins[-1].prize if self.fresh_wins else None

    @cached_property
    def claimable(self) -> list[Win]:
        """What each card would get by a shout: first the ties, then the prize in play.

        A card that was passed over can claim until the prize is given. After that, only one that
        was completed by the current ball, or by the same ball as a winner, can share it.
        """
        given = [win for win in self.winners if win.prize == self.shareable]
        tying, won = {len(self.balls), *(win.nth for win in given)}, {win.card for win in given}
        ties = (w for w in self._complete(self.shareable) if w.nth in tying and w.card not in won)
        return [*ties, *self._complete(self.prize)]

    @property
    def bought(self) -> set[int]:
        """The numbers lent to the bought cards that have won, even if that was voided."""
        return {win.card for win in self.winners + self.voided if win.card in BOUGHT}

    @property
    def needs_shuffle(self) -> bool:
        """Whether it is back in play with an order that anyone may have read."""
        return self.exposed and self.status is Status.PLAYING and self.terms.drum == "program"

    def has_prize(self, player: int) -> bool:
        """Say whether a player has won in it, even if that was voided."""
        return any(win.player == player for win in self.winners + self.voided)

    def remembers(self, player: int) -> bool:
        """Say whether it has a result that a player's number must stay theirs for."""
        return self.has_prize(player)

    def require_balls(self) -> None:
        """Refuse unless the program has a ball to draw."""
        if self.status is Status.FINISHED:
            raise Illegal("round_over")
        if self.terms.drum == "real":
            raise Illegal("real_drum")
        if self.emptied:
            raise Illegal("drum_empty")

    def next_ball(self, nth: int) -> events.Drawn:
        """Draw the `nth` ball, if it is the next."""
        self.require_balls()
        self._require_next(nth)
        return events.Drawn(ball=self.order[nth - 1])

    def call(self, ball: int, nth: int) -> events.Drawn:
        """Take a real drum's word for the `nth` ball, if it can be that."""
        self._require_real_drum()
        if self.status is Status.FINISHED:
            raise Illegal("round_over")
        self.require_ball(ball)
        if ball in self.balls:
            raise Illegal("ball_already_out", nth=self.balls.index(ball) + 1)
        self._require_next(nth)
        return events.Drawn(ball=ball)

    def uncall(self, nth: int) -> events.Uncalled:
        """Take a real drum's `nth` ball back, if it is the last."""
        self._require_real_drum()
        if not self.balls or nth != len(self.balls):
            raise Illegal("not_last_ball")
        return events.Uncalled(ball=self.balls[-1])

    def require_ball(self, ball: int) -> None:
        """Refuse a number that no ball has."""
        if ball not in (balls := self.terms.geometry.balls):
            raise Malformed("no_such_ball", most=spell(balls[-1], self.base))

    def award(self, prize: Prize | None, cards: tuple[int, ...]) -> events.Awarded:
        """Give a prize to cards that can claim it. A bought card has the host's word."""
        if prize is None:
            raise Illegal("round_over")
        if prize not in (self.prize, self.shareable):
            raise Illegal("prize_not_in_play")
        if not cards:
            raise Malformed("nobody_to_award")
        able = {win.card for win in self.claimable if win.prize == prize}
        able.update(set(BOUGHT) - self.bought)
        for card in cards:
            if card not in able:
                raise Illegal("card_cannot_claim", card=card)
            able.remove(card)
        return events.Awarded(prize=prize, cards=cards)

    def void(self, card: int) -> events.Voided:
        """Strike a card out, if it is among the latest winners."""
        if all(win.card != card for win in self.latest_wins):
            raise Illegal("nothing_to_void", card=card)
        return events.Voided(card=card)

    def verdicts(self) -> list[events.Won]:
        """Award what the balls drawn have won: maybe nothing, maybe several prizes in a row.

        A prize goes to the cards that completed it first, counting from when it came into play.
        """
        complete = self._complete(self.prize) if self.terms.announce == "at_once" else []
        if not complete:
            return []
        nth = min(win.nth for win in complete)
        first = tuple(win.card for win in complete if win.nth == nth)
        won = events.Won(prize=complete[0].prize, nth=nth, cards=first)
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
            case events.Uncalled():
                return replace(
                    noted,
                    balls=self.balls[:-1],
                    winners=self._without_last_ball(self.winners),
                    voided=self._without_last_ball(self.voided),
                )
            case events.Awarded(prize=prize, cards=cards):
                nth, claims = len(self.balls), {w.card: w for w in self._complete(prize)}
                wins = (claims.get(card, Win(card, card, prize, nth, nth)) for card in cards)
                return replace(noted, winners=(*self.winners, *wins))
            case events.Voided(card=card):
                struck = tuple(win for win in self.latest_wins if win.card == card)
                standing = tuple(win for win in self.winners if win not in struck)
                exposed = self.status is Status.FINISHED
                return replace(
                    noted, winners=standing, voided=self.voided + struck, exposed=exposed
                )
            case events.Reshuffled(order=order, salt=salt):
                return replace(noted._sealed(order, salt), exposed=False)
            case events.HoldersChanged(holders=dict(moved)):
                return replace(noted, holders=with_moved(self.holders, moved))
            case events.HoldersChanged(holders=tuple(holders)):
                return replace(noted, holders=holders)
        raise TypeError(event)

    def _require_next(self, nth: int) -> None:
        if nth != len(self.balls) + 1:
            raise Illegal("not_next_ball", next=len(self.balls) + 1)

    def _require_real_drum(self) -> None:
        if self.terms.drum != "real":
            raise Illegal("program_drum")

    def _complete(self, prize: Prize | None) -> list[Win]:
        """List the cards that have a prize, each with its ball since that prize came into play."""
        if prize is None:
            return []
        drawn = list(accumulate((1 << ball for ball in self.balls), operator.or_, initial=0))
        since = max((win.nth for win in self.winners if win.prize != prize), default=0)

        def win(card: Card) -> Win:
            nth = bisect_left(drawn, True, since, key=lambda out: not card.lacks(prize, out))
            return Win(card.id, self.holders[card.id - 1], prize, nth, len(self.balls))

        return [win(card) for card in self.contenders if not card.lacks(prize, self.drawn)]

    def _without_last_ball(self, wins: tuple[Win, ...]) -> tuple[Win, ...]:
        left = len(self.balls) - 1
        return tuple(replace(w, awarded=min(w.awarded, left)) for w in wins if w.nth <= left)

    def _sealed(self, order: tuple[int, ...], salt: str) -> Self:
        fixed = {
            "base": self.base,
            "cards": [card.rows for card in self.cards],
            "holders": self.dealt,
            "order": order,
            "prizes": self.prizes,
            "round": self.round,
        }
        if (variant := self.terms.geometry).ordinary:
            fixed |= {"variant": variant.name, "figure": variant.figure}
        return replace(
            self, order=order, fingerprints=(*self.fingerprints, fingerprint(salt, fixed))
        )

"""What a finished round of CARTON leaves behind: its results and its record."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from pydantic import ConfigDict, Field, TypeAdapter

from sobremesa.engine.fingerprints import Salt
from sobremesa.engine.messages import Data, Json, parse
from sobremesa.engine.rules import HOST, Result, Status
from sobremesa.games.carton.cards import CARDS, MOST_CARDS, Card, number_cards
from sobremesa.games.carton.rules import events, moves
from sobremesa.games.carton.rules.options import Base, Programme, Terms, check_programme
from sobremesa.games.carton.rules.rounds import Round
from sobremesa.games.carton.rules.state import Carton
from sobremesa.games.carton.rules.views import win_rows
from sobremesa.games.carton.variant import Rows, Variant
from sobremesa.refusals import Malformed


@dataclass(frozen=True)
class RoundResult(Result):
    """A round's base, cards in play and balls drawn, with one player's `wins`, or the room's."""

    base: int
    cards: int
    balls: int
    wins: int


def results(state: Carton) -> tuple[RoundResult, ...]:
    """Give the host's line for the round, then a line for each player who won, or nearly did."""
    play = state.play
    if play is None or play.status is not Status.FINISHED:
        return ()
    wins = Counter(win.player for win in play.winners)
    size = sum(player is not None for player in play.holders)

    mode = play.terms.variant if play.terms.geometry.ordinary else play.mode

    def line(player: int, outcome: str, won: int) -> RoundResult:
        return RoundResult(player, mode, outcome, play.base, size, len(play.balls), won)

    players = sorted({win.player for win in play.winners + play.voided if win.player})
    return (
        line(HOST, "hosted", len(play.winners)),
        *(line(player, "won" if wins[player] else "voided", wins[player]) for player in players),
    )


def points(state: Carton) -> dict[int, int]:
    """Give 3 points for the round's last prize and 1 for each earlier one, to all who tie."""
    scored = Counter[int]()
    if play := state.play:
        for player, prize in {(win.player, win.prize) for win in play.winners if win.player}:
            scored[player] += 3 if prize == play.prizes[-1] else 1
    return scored


def round_record(play: Round) -> Json:
    """Write one finished round's record."""
    return {
        "round": play.round,
        **(play.terms.model_dump(mode="json") if play.terms != Terms() else {}),
        "base": play.base,
        "prizes": play.prizes,
        "cards": [{"id": c.id, "player": play.dealt[c.id - 1], "rows": c.rows} for c in play.cards],
        "order": play.opening.order or None,
        "salt": play.opening.salt or None,
        "balls": play.balls,
        "incidents": [
            {"after": after, "event": event.model_dump(mode="json")}
            for after, event in play.incidents
        ],
        "winners": win_rows(play.winners),
        "voided": win_rows(play.voided),
        "fingerprints": play.fingerprints,
    }


class _Card(Data):
    id: int
    player: moves.Number | None
    rows: Rows


class _Incident(Data):
    after: int
    event: (
        events.Voided | events.Reshuffled | events.HoldersChanged | events.Uncalled | events.Awarded
    )


class Played(Terms):
    """The part of a record that the rest follows from."""

    model_config = ConfigDict(extra="ignore")
    round: int
    base: Base
    prizes: Programme
    cards: Annotated[tuple[_Card, ...], Field(max_length=MOST_CARDS)]
    order: tuple[int, ...] | None
    salt: Salt | None
    balls: tuple[int, ...] = ()  # Read only for a real drum.
    incidents: tuple[_Incident, ...]


def begin(played: Played) -> Round:
    """Check a record's prizes, cards and order, and start its round again."""
    variant = played.geometry
    check_programme(variant, played.prizes, played.figure)
    cards = number_cards(variant, (card.rows for card in played.cards))
    _check_set(variant, cards)
    opening = events.Started(order=(), salt="")
    if played.drum == "program":
        _check_order(played.order or (), variant.balls, ())
        if played.order is None or played.salt is None:
            raise Malformed("field_invalid", field="salt")
        opening = events.Started(order=played.order, salt=played.salt)
    holders = tuple(card.player for card in played.cards)
    return Round.begin(
        played.round, played.base, cards, played.prizes, holders, opening, played.terms
    )


def _check_set(variant: Variant, cards: tuple[Card, ...]) -> None:
    if len(cards) % variant.strip or not (variant.ordinary or len(cards) == len(CARDS)):
        raise Malformed("field_invalid", field="cards")
    seen: set[frozenset[int]] = set()
    for index, card in enumerate(cards):
        strip = cards[index - index % variant.strip : index]
        shared = any(card.numbers & other.numbers for other in strip)
        if not variant.allows(card.rows) or card.numbers in seen or shared:
            raise Malformed("record_bad_card", card=card.id)
        seen.add(card.numbers)


def replay(claimed: Json) -> Json:
    """Draw a record's balls again, judging each, and return the record that this gives."""
    played = parse(TypeAdapter(Played), claimed)
    play = begin(played)
    # What a real drum gave in each place, last first: the balls taken back came before.
    called = {nth: [ball] for nth, ball in enumerate(played.balls, 1)}
    for incident in reversed(played.incidents):
        if isinstance(incident.event, events.Uncalled):
            called.setdefault(incident.after, []).append(incident.event.ball)

    def draw(play: Round) -> Round:
        nth = len(play.balls) + 1
        if played.drum == "program":
            return play.after(play.next_ball(nth)).judged()
        if not called.get(nth):
            raise Malformed("field_invalid", field="balls")
        return play.after(play.call(called[nth].pop(), nth)).judged()

    for incident in played.incidents:
        while len(play.balls) < incident.after:
            play = draw(play)
        play = play.after(allowed(play, incident.event)).judged()
    while play.status is Status.PLAYING:
        play = draw(play)
    return round_record(play)


def allowed(play: Round, event: events.RoundEvent) -> events.RoundEvent:
    """Return an incident of a record if the rules allow it at this point; else refuse it."""
    match event:
        case events.Voided(card=card):
            return play.void(card)
        case events.Uncalled():
            return play.uncall(len(play.balls))
        case events.Awarded(prize=prize, cards=cards):
            return play.award(prize, cards)
        case events.Reshuffled(order=order):
            if not play.needs_shuffle:
                raise Malformed("record_bad_shuffle")
            _check_order(order, play.order, play.balls)
        case events.HoldersChanged(holders=dict(moved)):
            if not all(1 <= card <= len(play.cards) for card in moved):
                raise Malformed("field_invalid", field="holders")
        case events.HoldersChanged(holders=holders) if len(holders) != len(play.cards):
            raise Malformed("field_invalid", field="holders")
    return event


def _check_order(order: tuple[int, ...], balls: Sequence[int], drawn: tuple[int, ...]) -> None:
    if sorted(order) != sorted(balls) or order[: len(drawn)] != drawn:
        raise Malformed("record_bad_order", count=len(balls))

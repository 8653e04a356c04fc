"""The state of a CARTON table, and how each event changes it."""

from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass, field, replace
from functools import cached_property

from sobremesa.engine.messages import Event, Outcome
from sobremesa.engine.rules import Shared, Status
from sobremesa.games.carton.cards import Card, number_cards, set_code
from sobremesa.games.carton.rules import events
from sobremesa.games.carton.rules.options import CartonOptions
from sobremesa.games.carton.rules.room import Holders, Room
from sobremesa.games.carton.rules.rounds import Round
from sobremesa.games.carton.variant import Prize

_NOT_TIMED = events.Timed(next_at=None)
_KEPT = events.Kept.model_fields.keys() - {"type"}
_NO_PAPER = events.Printed(cards=frozenset(), by_player=frozenset())


@dataclass(frozen=True)
class Carton(Shared):
    """A table: its cards and people, which last, and the round in `play`, None in setup."""

    options: CartonOptions
    cards: tuple[Card, ...] = ()
    set_code: str = ""
    room: Room = field(default_factory=Room)
    handed: Holders = Room().holders  # As the `arrival` deal last had them.
    printed: events.Printed = _NO_PAPER
    round: int = 1
    play: Round | None = None
    earlier: events.Earlier = field(default_factory=events.Earlier)
    timer: events.Timed = _NOT_TIMED
    repeats: int = 0
    checked: int | None = None
    checked_numbers: tuple[int, ...] = ()
    false_claims: Mapping[int, int] = field(default_factory=dict)  # By player: on which ball.
    evening_from: int = 1  # The round with which this evening began.
    voice: str | None = None
    marks: Mapping[int, frozenset[int]] = field(default_factory=dict)  # By card.
    by_hand: frozenset[int] = frozenset()
    stayed_on: frozenset[int] = frozenset()  # The phones still seated from an earlier lesson.
    shelved: CartonOptions | None = None  # The plain game's options, while another kind is played.

    @property
    def status(self) -> Status:
        """Setup until the host starts a round."""
        return self.play.status if self.play else Status.SETUP

    @property
    def recorded(self) -> tuple[int, ...]:
        """The rounds that have finished."""
        return self.earlier.recorded + (self.round,) * (self.status is Status.FINISHED)

    @property
    def tonight(self) -> list[int]:
        """The rounds of this evening that have finished."""
        return [number for number in self.recorded if number >= self.evening_from]

    @property
    def place(self) -> int:
        """This round's place in the evening, from 1. An abandoned round takes none."""
        return len(self.tonight) + (self.status is not Status.FINISHED)

    @cached_property
    def hands(self) -> dict[int | None, list[int]]:
        """The cards of each player who has any."""
        hands: dict[int | None, list[int]] = {}
        for card, holder in enumerate(self.room.holders, 1):
            hands.setdefault(holder, []).append(card)
        return hands

    @cached_property
    def prize(self) -> Prize:
        """The prize that cards are measured against: the one in play, else the first or last."""
        if self.play is None:
            return self.options.prizes[0]
        return self.play.prize or self.play.prizes[-1]

    def marking(self, card: int, marks: frozenset[int]) -> "Carton":
        """Set a card's marks, keeping all that was worked out `once`: none of it may read them."""
        after = copy(self)
        vars(after)["marks"] = {**self.marks, card: marks}
        return after


def evolve(state: Carton, event: Event) -> Carton:
    """Return the state after an event."""
    match event:
        case events.Drawn() | events.Uncalled() | events.Awarded() if state.play:
            claims = state.false_claims if isinstance(event, events.Drawn) else {}
            play = state.play.after(event)
            return replace(state, play=play, checked=None, checked_numbers=(), false_claims=claims)
        case events.RoundEvent() if state.play:
            return replace(state, play=state.play.after(event))
        case events.FalseClaim(player=player) if state.play:
            claims = {**state.false_claims, player: len(state.play.balls)}
            return replace(state, false_claims=claims)
        case events.Marked(card=card, ball=ball, marked=marked):
            before = state.marks.get(card, frozenset())
            return state.marking(card, before | {ball} if marked else before - {ball})
        case events.MarkingChosen(player=player, by_hand=by_hand):
            others = state.by_hand - {player}
            return replace(state, by_hand=others | {player} if by_hand else others)
        case events.Wiped(cards=cards):
            return replace(state, marks={c: m for c, m in state.marks.items() if c not in cards})
        case events.Timed():
            return replace(state, timer=event)
        case events.Repeated():
            return replace(state, repeats=state.repeats + 1)
        case events.Checked(card=shown):
            return replace(state, checked=shown, checked_numbers=())
        case events.NumbersChecked(numbers=numbers):
            return replace(state, checked=None, checked_numbers=numbers)
        case events.VoiceGiven(screen=screen):
            return replace(state, voice=screen)
    return _prepare(state, event)


def _prepare(state: Carton, event: Event) -> Carton:
    match event:
        case events.Configured(options=options):
            if options.figure != state.options.figure:
                cards = number_cards(options.geometry, (card.rows for card in state.cards))
                state = replace(state, cards=cards)
            return replace(state, options=options, shelved=None)
        case events.CardsMade(cards=grids):
            cards = number_cards(state.options.geometry, grids)
            return replace(state, cards=cards, set_code=set_code(cards))
        case events.Arranged(room=room):
            return _in_room(state, room)
        case events.Rearranged(holders=moved, toggled=toggled):
            groups = {str(name): getattr(state.room, name) ^ who for name, who in toggled.items()}
            return _in_room(state, state.room.giving(moved).changed(**groups))
        case events.Printed():
            return replace(state, printed=event)
        case events.Started():
            options, holders = state.options, state.room.in_play
            play = Round.begin(
                state.round,
                options.base,
                state.cards,
                options.prizes,
                holders,
                event,
                options.terms,
            )
            return replace(state, play=play, checked=None)
        case events.EveningBegun():
            return replace(state, evening_from=state.round)
        case events.Kept():
            return replace(state, **{name: getattr(event, name) for name in _KEPT})
        case events.Restarted() if state.play:
            return replace(
                state,
                round=state.round + 1,
                play=None,
                earlier=state.earlier.model_copy(update={"recorded": state.recorded}),
                timer=_NOT_TIMED,
                checked=None,
                checked_numbers=(),
                false_claims={},
                marks={},
            )
    raise TypeError(event)


def _in_room(state: Carton, room: Room) -> Carton:
    return replace(
        state,
        room=room,
        handed=room.holders if state.options.deal == "arrival" else state.handed,
        by_hand=state.by_hand & room.phones,
        false_claims={p: nth for p, nth in state.false_claims.items() if p in room.phones},
    )


def carry(state: Carton) -> list[Event]:
    """Bring the cards and the people to this round."""
    return [
        events.CardsMade(cards=tuple(card.rows for card in state.cards)),
        events.Kept(**{name: getattr(state, name) for name in _KEPT}),
    ]


class Draft:
    """A move being decided, for rules in which each step depends on the state after the last."""

    def __init__(self, state: Carton) -> None:
        self.state = state
        self.outcomes: list[Outcome] = []

    def add(self, *outcomes: Outcome) -> None:
        """Let these happen."""
        for outcome in outcomes:
            self.outcomes.append(outcome)
            if isinstance(outcome, Event):
                self.state = evolve(self.state, outcome)

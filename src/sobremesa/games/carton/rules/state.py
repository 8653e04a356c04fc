"""The state of a CARTON table, and how each event changes it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from sobremesa.engine.messages import Event, Outcome
from sobremesa.engine.rules import Shared, Status
from sobremesa.games.carton.cards import Card, number_cards, set_code
from sobremesa.games.carton.rules import events
from sobremesa.games.carton.rules.moves import CartonOptions
from sobremesa.games.carton.rules.room import Holders, Room
from sobremesa.games.carton.rules.rounds import Round
from sobremesa.games.carton.variant import Prize

_NOT_TIMED = events.Timed(next_at=None)
_KEPT = events.Kept.model_fields.keys() - {"type"}
NO_PAPER = events.Printed(cards=frozenset(), by_player=frozenset())


@dataclass(frozen=True)
class Carton(Shared):
    """A table: its cards and people, which last, and the round in `play`, None in setup."""

    options: CartonOptions
    cards: tuple[Card, ...] = ()
    set_code: str = ""
    room: Room = field(default_factory=Room)
    handed: Holders = Room().holders  # As the `arrival` deal last had them.
    printed: events.Printed = NO_PAPER
    round: int = 1
    play: Round | None = None
    earlier: events.Earlier = field(default_factory=events.Earlier)
    timer: events.Timed = _NOT_TIMED
    repeats: int = 0
    checked: int | None = None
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

    @cached_property
    def prize(self) -> Prize:
        """The prize that cards are measured against: the one in play, else the first or last."""
        if self.play is None:
            return self.options.prizes[0]
        return self.play.prize or self.play.prizes[-1]


def evolve(state: Carton, event: Event) -> Carton:
    """Return the state after an event."""
    match event:
        case events.RoundEvent() if state.play:
            checked = None if isinstance(event, events.Drawn) else state.checked
            return replace(state, play=state.play.after(event), checked=checked)
        case events.Marked(card=card, ball=ball, marked=marked):
            before = state.marks.get(card, frozenset())
            after = before | {ball} if marked else before - {ball}
            return replace(state, marks={**state.marks, card: after})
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
            return replace(state, checked=shown)
        case events.VoiceGiven(screen=screen):
            return replace(state, voice=screen)
    return _prepare(state, event)


def _prepare(state: Carton, event: Event) -> Carton:
    match event:
        case events.Configured(options=options):
            return replace(state, options=options, shelved=None)
        case events.CardsMade(cards=grids):
            cards = number_cards(state.options.geometry, grids)
            return replace(state, cards=cards, set_code=set_code(cards))
        case events.Arranged(room=room):
            if state.options.deal == "arrival":
                state = replace(state, handed=room.holders)
            return replace(state, room=room, by_hand=state.by_hand & room.phones)
        case events.Printed():
            return replace(state, printed=event)
        case events.Started():
            base, prizes = state.options.base, state.options.prizes
            play = Round.begin(state.round, base, state.cards, prizes, state.room.in_play, event)
            return replace(state, play=play, checked=None)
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
                marks={},
            )
    raise TypeError(event)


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

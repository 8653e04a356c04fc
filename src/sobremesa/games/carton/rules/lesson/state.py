"""A lesson's state: each ball is a question first, and joins the draw once it is revealed."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import ClassVar, Self

from pydantic import TypeAdapter

from sobremesa.engine.messages import Event, parse
from sobremesa.engine.rules import Status
from sobremesa.games.carton.cards import Card, bits
from sobremesa.games.carton.rules import events as plain_events
from sobremesa.games.carton.rules import state as plain
from sobremesa.games.carton.rules.events import Drawn, RoundEvent, Won
from sobremesa.games.carton.rules.lesson import events
from sobremesa.games.carton.rules.lesson.moves import Lesson, TableOptions, check_lesson, lesson_of
from sobremesa.games.carton.rules.options import CartonOptions
from sobremesa.games.carton.rules.room import Room
from sobremesa.games.carton.rules.rounds import Round, Win
from sobremesa.games.carton.rules.state import Carton
from sobremesa.refusals import Illegal


@dataclass(frozen=True)
class Question:
    """A ball, the pupils who were present when it came out, and each one's last answer."""

    ball: int
    present: frozenset[int]
    answers: Mapping[int, str] = field(default_factory=dict)

    @property
    def asked(self) -> frozenset[int]:
        """The pupils for whom it counts: a latecomer who answers it is one of them."""
        return self.present.union(self.answers)


@dataclass(frozen=True)
class LessonRound(Round):
    """A round whose `balls` are the revealed ones only; `questions` also has the open one.

    Attributes:
        pupils: Each pupil's first question, by index: a number can change hands.
        marked: For each card, the `bits` of the balls that were marked before their reveal.
        stayed_on: The pupils who were at an earlier lesson, and have answered nothing in this one.
        left: The pupils who have gone since it ended. Their results stay.
    """

    mode: ClassVar[str] = "lesson"

    lesson: Lesson = field(default_factory=Lesson)
    questions: tuple[Question, ...] = ()
    pupils: Mapping[int, int] = field(default_factory=dict)
    marked: Mapping[int, int] = field(default_factory=dict)
    stayed_on: frozenset[int] = frozenset()
    left: frozenset[int] = frozenset()
    ended: bool = False

    @classmethod
    def of(cls, play: Round, lesson: Lesson) -> "LessonRound":
        """Make a lesson of a round that has just begun."""
        return cls(**{each.name: getattr(play, each.name) for each in fields(play)}, lesson=lesson)

    @property
    def open(self) -> Question | None:
        """The ball that has been called and not yet revealed, if any."""
        return self.questions[-1] if len(self.questions) > len(self.balls) else None

    @property
    def graded(self) -> tuple[Question, ...]:
        """The questions whose ball has been revealed."""
        return self.questions[: len(self.balls)]

    @property
    def status(self) -> Status:
        """Finished as a plain round is, at its limit or by the teacher; never with a ball open."""
        if self.open:
            return Status.PLAYING
        over = self.ended or len(self.balls) == self.lesson.limit
        return Status.FINISHED if over else super().status

    def counted(self, card: Card) -> int:
        """Return the `bits` of the balls that count towards a card's prize."""
        return self.drawn if self.lesson.prize_by == "balls" else self.marked.get(card.id, 0)

    def shape(self, win: Win) -> list[int]:
        """List the balls with which a card won."""
        card = self.cards[win.card - 1]
        return card.nearest(win.prize, self.counted(card) & bits(self.balls[: win.nth]))

    def verdicts(self) -> list[Won]:
        """Award prizes by the balls revealed, or by each card's own right marks."""
        prize = self.prize
        if prize is None or self.lesson.prize_by == "balls":
            return super().verdicts()
        cards = tuple(c.id for c in self.contenders if not c.lacks(prize, self.counted(c)))
        won = Won(prize=prize, nth=len(self.balls), cards=cards)
        return [won, *self.after(won).verdicts()] if cards else []

    def after(self, event: RoundEvent) -> Self:
        """Return the round after an event."""
        match event:
            case events.Called(ball=ball, present=present):
                question = Question(ball, frozenset(present))
                return replace(self, questions=(*self.questions, question))
            case events.Answered(player=player, text=text):
                answers = {**self.questions[-1].answers, player: text}
                answered = self._asking(replace(self.questions[-1], answers=answers))
                return replace(answered, stayed_on=self.stayed_on - {player})
            case events.Revealed(marked=cards):
                ball = self.questions[-1].ball
                marked = {card: self.marked.get(card, 0) | bits([ball]) for card in cards}
                return replace(self.after(Drawn(ball=ball)), marked={**self.marked, **marked})
            case events.Ended():
                return replace(self, ended=True)
        return super().after(event)

    def remembers(self, player: int) -> bool:
        """Say whether a pupil has a prize or, while the lesson goes on, a graded answer."""
        answered = any(player in question.answers for question in self.graded)
        return self.has_prize(player) or (answered and self.status is Status.PLAYING)

    def counts_for(self, question: Question) -> frozenset[int]:
        """Return whom a ball is graded for: not the silent phones of a class that has left."""
        return question.asked - self.stayed_on

    def attended(self, room: Room) -> "LessonRound":
        """Follow the room: forget whoever was removed, and stop waiting for the absent."""
        if self.status is Status.FINISHED:
            return replace(self, left=self.left.union(self.pupils.keys() - room.phones))
        known = {player: first for player, first in self.pupils.items() if player not in self.left}
        pupils = {player: known.get(player, len(self.balls)) for player in sorted(room.phones)}
        stayed_on, question = self.stayed_on.intersection(known) & room.phones, self.open
        play = replace(self, pupils=pupils, stayed_on=stayed_on, left=frozenset())
        if question is None:
            return play
        answers = {player: text for player, text in question.answers.items() if player in pupils}
        present = question.present & room.phones - room.absent
        return play._asking(Question(question.ball, present, answers))

    def _asking(self, question: Question) -> Self:
        return replace(self, questions=(*self.graded, question))


def blank(options: TableOptions) -> Carton:
    """Begin a table. Without a lesson it has the plain options, which refuse binary."""
    check_lesson(options)
    if options.lesson:
        return Carton(options)
    return Carton(parse(TypeAdapter(CartonOptions), options.model_dump()))


def evolve(state: Carton, event: Event) -> Carton:
    """Return the state after an event."""
    if isinstance(event, events.LessonConfigured):
        shelved = state.shelved if lesson_of(state.options) else state.options
        return replace(state, options=event.options, shelved=shelved)
    before, state = state, plain.evolve(state, event)
    match event:
        case plain_events.Started() if state.play and (lesson := lesson_of(state.options)):
            play = LessonRound.of(state.play, lesson).attended(state.room)
            return replace(state, play=replace(play, stayed_on=state.stayed_on))
        case plain_events.Restarted() if isinstance(last := before.play, LessonRound):
            keyed = state.earlier.keyed + (last.round,) * bool(last.balls)
            earlier = plain_events.Earlier(
                recorded=state.recorded, reported=reported(before), keyed=keyed
            )
            stayed_on = state.room.phones.intersection(last.pupils) - last.left
            return replace(state, earlier=earlier, stayed_on=stayed_on)
        case plain_events.Arranged() | plain_events.Voided():  # A void can reopen a lesson.
            state = replace(state, stayed_on=state.stayed_on & state.room.phones)
            if isinstance(state.play, LessonRound):
                return replace(state, play=state.play.attended(state.room))
        case plain_events.Wiped(cards=cards) if isinstance(play_now := state.play, LessonRound):
            marked = {card: own for card, own in play_now.marked.items() if card not in cards}
            return replace(state, play=replace(play_now, marked=marked))
        case events.Called():
            return replace(state, checked=None)
        case events.Revealed():  # Wrong marks are rubbed out.
            balls = in_progress(state).balls
            marks = {card: marks.intersection(balls) for card, marks in state.marks.items()}
            return replace(state, marks=marks)
    return state


def in_progress(state: Carton) -> LessonRound:
    """Return the current round of a lesson, or refuse if the table is in setup."""
    if not isinstance(state.play, LessonRound):
        raise Illegal("round_not_started")
    return state.play


def reported(state: Carton) -> tuple[int, ...]:
    """List the rounds that were lessons, and have finished."""
    done = isinstance(state.play, LessonRound) and state.status is Status.FINISHED
    return state.earlier.reported + (state.round,) * done


def carry(state: Carton) -> list[Event]:
    """Bring the table to this round, with its options and those that a lesson has shelved."""
    chosen = (
        events.LessonConfigured(options=options)
        if isinstance(options, TableOptions)
        else plain_events.Configured(options=options)
        for options in (state.shelved, state.options)
        if options
    )
    return [*chosen, *plain.carry(state)]

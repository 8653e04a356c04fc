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
from sobremesa.games.carton.rules.lesson.moves import Lesson, TableOptions, check_bases, lesson_of
from sobremesa.games.carton.rules.moves import CartonOptions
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
    """

    mode: ClassVar[str] = "lesson"

    lesson: Lesson = field(default_factory=Lesson)
    questions: tuple[Question, ...] = ()
    pupils: Mapping[int, int] = field(default_factory=dict)
    marked: Mapping[int, int] = field(default_factory=dict)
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
                return self._asking(replace(self.questions[-1], answers=answers))
            case events.Revealed(marked=cards):
                ball = self.questions[-1].ball
                marked = {card: self.marked.get(card, 0) | bits([ball]) for card in cards}
                return replace(self.after(Drawn(ball=ball)), marked={**self.marked, **marked})
            case events.Ended():
                return replace(self, ended=True)
        return super().after(event)

    def attended(self, room: Room, newcomers: bool) -> "LessonRound":
        """Follow the room: forget whoever was removed, and stop waiting for the absent."""
        pupils = {
            player: self.pupils.get(player, len(self.balls))
            for player in sorted(room.phones)
            if newcomers or player in self.pupils
        }
        play, question = replace(self, pupils=pupils), self.open
        if question is None:
            return play
        answers = {player: text for player, text in question.answers.items() if player in pupils}
        present = question.present & room.phones - room.absent
        return play._asking(Question(question.ball, present, answers))

    def _asking(self, question: Question) -> Self:
        return replace(self, questions=(*self.graded, question))


def blank(options: TableOptions) -> Carton:
    """Begin a table. Without a lesson it has the plain options, which refuse binary."""
    check_bases(options)
    if options.lesson:
        return Carton(options)
    return Carton(parse(TypeAdapter(CartonOptions), options.model_dump()))


def evolve(state: Carton, event: Event) -> Carton:
    """Return the state after an event."""
    if isinstance(event, events.LessonConfigured):
        shelved = state.shelved if lesson_of(state.options) else state.options
        return replace(state, options=event.options, shelved=shelved)
    state = plain.evolve(state, event)
    match event:
        case plain_events.Started() if state.play and (lesson := lesson_of(state.options)):
            play = LessonRound.of(state.play, lesson)
            return replace(state, play=play.attended(state.room, newcomers=True))
        case plain_events.Arranged():
            earlier = tuple(_attended(state, play) for play in state.earlier)
            return replace(state, earlier=earlier, play=state.play and _attended(state, state.play))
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


def lessons(state: Carton) -> list[LessonRound]:
    """List the table's rounds that were lessons, the current one included."""
    return [play for play in (*state.earlier, state.play) if isinstance(play, LessonRound)]


def _attended(state: Carton, play: Round) -> Round:
    if not isinstance(play, LessonRound):
        return play
    return play.attended(state.room, newcomers=play is state.play and play.status is Status.PLAYING)

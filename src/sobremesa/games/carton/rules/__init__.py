"""CARTON's rules, as the tables see them: each question goes to the bingo or to the lesson."""

from collections import Counter
from random import Random
from typing import cast

from sobremesa.engine.messages import Json, Move, Outcome
from sobremesa.engine.rules import Rules, Seating, TableView, Viewer
from sobremesa.games.carton.rules import bingo, calling, events, moves, records, views
from sobremesa.games.carton.rules.calling import consult
from sobremesa.games.carton.rules.lesson import events as lesson_events
from sobremesa.games.carton.rules.lesson import moves as lesson_moves
from sobremesa.games.carton.rules.lesson import records as lesson_records
from sobremesa.games.carton.rules.lesson import summary, teaching
from sobremesa.games.carton.rules.lesson import views as lesson_views
from sobremesa.games.carton.rules.lesson.moves import TableOptions, lesson_of
from sobremesa.games.carton.rules.lesson.state import LessonRound, blank, carry, evolve
from sobremesa.games.carton.rules.options import PHONES, PLAYERS
from sobremesa.games.carton.rules.rounds import Round
from sobremesa.games.carton.rules.state import Carton


def _seating(state: Carton) -> Seating:
    room, ordinary = state.room, state.options.geometry.ordinary
    return Seating(
        fewest=0,
        most=PHONES if ordinary else PLAYERS,
        taken=len(room.phones if ordinary else room.people),
        host=True,
        late=True,
        locked=room.locked,
        paper=True,
    )


def _decide(state: Carton, seat: int, move: Move, chance: Random, now: float) -> list[Outcome]:
    taught = lesson_of(state.options) or isinstance(move, lesson_moves.MOVES)
    return (teaching.decide if taught else bingo.decide)(state, seat, move, chance, now)


def _view(state: Carton, table: TableView) -> views.CartonView:
    lesson = lesson_of(state.options)
    return lesson_views.view(state, table, lesson) if lesson else views.view(state, table)


def _own(state: Carton, player: int) -> views.Hand | None:
    return None if lesson_of(state.options) else views.hand(state, player)


def _named(state: Carton, viewer: Viewer) -> set[int] | None:
    named = views.named(state, viewer)
    return None if named is None else named.union(summary.points(state))


def _record(state: Carton) -> Json:
    play = cast(Round, state.play)
    if isinstance(play, LessonRound):
        return lesson_records.lesson_record(play)
    return records.round_record(play)


def _replay(claimed: Json) -> Json:
    return (lesson_records.replay if "lesson" in claimed else records.replay)(claimed)


RULES = Rules(
    options=TableOptions,
    moves=moves.MOVES + lesson_moves.MOVES,
    events=events.EVENTS + lesson_events.EVENTS,
    views=(
        *(views.PlayerView, views.RoomView, views.HostView),
        *(lesson_views.PupilView, lesson_views.ClassView, lesson_views.TeacherView),
    ),
    blank=blank,
    seating=_seating,
    decide=_decide,
    evolve=evolve,
    view=_view,
    results=records.results,
    record=_record,
    replay=_replay,
    carry=carry,
    alarm=calling.alarm,
    consult=consult,
    own=_own,
    named=_named,
    points=lambda state: Counter(records.points(state)) + summary.points(state),
    sheet=summary.sheet,
)

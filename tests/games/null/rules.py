"""The rules: a coin is tossed when the table opens, and shown once the player has called it."""

from dataclasses import dataclass, replace
from random import Random
from typing import Literal

from pydantic import TypeAdapter

from sobremesa.engine.fingerprints import Salt, fingerprint, new_salt
from sobremesa.engine.messages import Claim, Data, Event, Json, Move, Open, parse
from sobremesa.engine.rules import (
    GameView,
    Result,
    Rules,
    Seating,
    Status,
    TableView,
)
from sobremesa.refusals import Illegal

Side = Literal["cara", "cruz"]


class Options(Data):
    """There is nothing to choose."""


class Call(Move):
    """Say which side came up."""

    type: Literal["call"] = "call"
    side: Side


class Tossed(Event):
    """The coin fell."""

    type: Literal["tossed"] = "tossed"
    secret: Side
    salt: str


class Called(Event):
    """The player called it."""

    type: Literal["called"] = "called"
    side: Side


@dataclass(frozen=True)
class Toss:
    """The table's one round."""

    secret: Side = "cara"
    salt: str = ""
    called: Side | None = None
    round: int = 1

    @property
    def status(self) -> Status:
        """Finished once the coin is called."""
        return Status.FINISHED if self.called else Status.PLAYING


class TossView(GameView):
    """What anyone sees: the coin, only once it has been called."""

    secret: Side | None


@dataclass(frozen=True)
class TossResult(Result):
    """The side that the player called."""

    called: str


class _Played(Claim):
    secret: Side
    salt: Salt
    called: Side


def _decide(state: Toss, _seat: int, move: Move, chance: Random, _now: float) -> list[Event]:
    match move:
        case Open():
            return [Tossed(secret=chance.choice(("cara", "cruz")), salt=new_salt(chance))]
        case Call() if state.called:
            raise Illegal("coin_called")
        case Call(side=side):
            return [Called(side=side)]
    return []


def _evolve(state: Toss, event: Event) -> Toss:
    match event:
        case Tossed(secret=secret, salt=salt):
            return Toss(secret, salt)
        case Called(side=side):
            return replace(state, called=side)
    raise TypeError(event)


def _view(state: Toss, table: TableView) -> TossView:
    sealed = [fingerprint(state.salt, state.secret)]
    return {**table, "fingerprints": sealed, "secret": state.secret if state.called else None}


def _results(state: Toss) -> tuple[TossResult, ...]:
    outcome = "won" if state.called == state.secret else "lost"
    return (TossResult(1, "solo", outcome, state.called),) if state.called else ()


def _record(toss: Toss) -> Json:
    return vars(toss) | {"fingerprints": [fingerprint(toss.salt, toss.secret)]}


RULES = Rules(
    options=Options,
    moves=(Call,),
    events=(Tossed, Called),
    views=(TossView,),
    blank=lambda _options: Toss(),
    seating=lambda _state: Seating(),
    decide=_decide,
    evolve=_evolve,
    view=_view,
    results=_results,
    record=_record,
    replay=lambda claimed: _record(Toss(**dict(parse(TypeAdapter(_Played), claimed)))),
)

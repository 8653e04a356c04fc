"""What each move at a group leads to."""

from collections.abc import Iterable
from random import Random

from sobremesa.engine.fingerprints import draw_code
from sobremesa.engine.messages import (
    Join,
    Leave,
    Lock,
    Locked,
    Move,
    Named,
    Opening,
    Outcome,
    Released,
    Rematch,
    RematchBegun,
    Remove,
    Rename,
    Report,
    Seated,
    Unseated,
)
from sobremesa.engine.rules import HOST, HOUSE, Alarm, Status
from sobremesa.games.group.rules import events, moves
from sobremesa.games.group.rules.state import Group
from sobremesa.refusals import Forbidden, Illegal, Malformed, Missing

NIGHT = 10 * 3600  # Seconds after the last game at which a new day begins by itself.


def alarm(group: Group) -> Alarm | None:
    """Begin a new day overnight, so that next week does not add to this one."""
    return None if group.status is Status.SETUP else Alarm(group.active_at + NIGHT, Rematch())


def decide(group: Group, seat: int, move: Move, chance: Random, now: float) -> list[Outcome]:
    """Return what a move leads to, or refuse it."""
    own = isinstance(move, Leave) or (isinstance(move, moves.Dress) and move.player in (None, seat))
    if seat not in (HOST, HOUSE) and not own:
        raise Forbidden("host_only")
    match move:
        case moves.OpenGame():
            return _open(group, move, draw_code(chance), now)
        case Report():
            return _hear(group, move, now)
        case moves.Recall():
            return [events.Recalled()]
        case moves.EndDay() | Rematch() if group.status is Status.SETUP:
            raise Illegal("day_not_begun")
        case moves.EndDay():
            return [events.DayEnded()]
        case Rematch():
            return [RematchBegun()]
        case moves.Configure(title=title):
            return [events.Titled(title=title.strip())]
        case moves.LeaveOut(column=column, left_out=left_out):
            return [events.LeftOut(column=column, left_out=left_out)]
        case Lock(locked=locked):
            return [Locked(locked=locked)]
    return _manage(group, seat, move)


def _open(group: Group, move: moves.OpenGame, code: str, now: float) -> list[Outcome]:
    _require_members(group, move.players)
    return [
        *([RematchBegun()] if group.today.over else []),
        events.Opened(code=code, game=move.game, players=move.players, at=now),
        Opening(code, move.game, move.options or {}),
    ]


def _hear(group: Group, report: Report, now: float) -> list[Outcome]:
    """Keep whatever is new in a table's report. Most have nothing."""
    news: list[Outcome] = []
    known = group.days[group.day_of(report.code)].scores.get((report.code, report.round), {})
    if report.points != known:
        news.append(events.Scored(code=report.code, round=report.round, points=report.points))
    if group.current and group.current.code == report.code and report.finished != group.finished:
        news.append(events.Reported(finished=report.finished, at=now))
    return news


def _manage(group: Group, seat: int, move: Move) -> list[Outcome]:
    match move:
        case Join(player=player):
            player = player or group.last_number + 1
            return [events.Enrolled(player=player, device="phone"), Seated(player)]
        case moves.Add():
            return _add(group, move)
        case Leave():
            _require_members(group, [seat])
            return [events.Enrolled(player=seat, device="awaited"), Released(seat)]
        case moves.Release(player=player, on_paper=on_paper):
            _require_members(group, [player])
            device: events.Device = "paper" if on_paper else "awaited"
            return [events.Enrolled(player=player, device=device), Released(player)]
        case moves.Dress(colour=colour, emblem=emblem):
            _require_members(group, [player := move.player or seat])
            worn = group.members[player]
            colour, emblem = colour or worn.colour, emblem or worn.emblem
            return [events.Dressed(player=player, colour=colour, emblem=emblem)]
        case Rename(player=player, name=name):
            _require_members(group, [player])
            return [Named(player, name)]
        case Remove():
            _require_members(group, gone := tuple(sorted(move.everyone)))
            locking = [Locked(locked=True)] if move.lock else []
            return [events.Removed(players=gone), *map(Unseated, gone), *locking]
    return []  # The house opens it, or resumes it.


def _add(group: Group, move: moves.Add) -> list[Outcome]:
    if not all(map(str.strip, move.names)):
        raise Malformed("member_unnamed")
    if (count := len(group.members) + len(move.names)) > moves.MEMBERS:
        raise Illegal("group_too_big", most=moves.MEMBERS, count=count)
    device: events.Device = "paper" if move.on_paper else "awaited"
    return [
        outcome
        for player, name in enumerate(move.names, group.last_number + 1)
        for outcome in (events.Enrolled(player=player, device=device), Named(player, name))
    ]


def _require_members(group: Group, players: Iterable[int]) -> None:
    if unknown := set(players).difference(group.members):
        raise Missing("unknown_player", player=min(unknown))

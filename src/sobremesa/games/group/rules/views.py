"""What a group shows to its members, its television and its host."""

from typing_extensions import TypedDict

from sobremesa.engine.rules import HOST, GameView, TableView
from sobremesa.games.group.rules.events import Device
from sobremesa.games.group.rules.moves import Colour, Emblem
from sobremesa.games.group.rules.state import Day, Group


class MemberView(TypedDict):
    """One of the group's people."""

    player: int
    device: Device
    colour: Colour
    emblem: Emblem


class Current(TypedDict):
    """The table that the group was last sent to."""

    code: str
    game: str


class Standing(TypedDict):
    """A line of a scoreboard."""

    player: int
    points: int


class DayView(TypedDict):
    """An earlier day: when its first game opened, and those who scored."""

    begun: float
    standings: list[Standing]


class _Everybody(TypedDict):
    title: str
    members: list[MemberView]
    current: Current | None
    in_play: bool
    chosen: list[int]
    standings: list[Standing]
    gains: list[Standing]


class GroupView(GameView, _Everybody):
    """A group, whose `round` is the day's number.

    Everybody belongs at the `current` table while it is `in_play`; if some were `chosen` for it,
    the rest watch. `gains` is what its last round added to the day's `standings`.
    """


class HostView(GroupView):
    """The host also gets the earlier `days`, newest first."""

    days: list[DayView]


def view(group: Group, table: TableView) -> GroupView:
    """Return what the table's viewer sees."""
    seen: GroupView = {**table, **group.once(_for_everybody), "fingerprints": []}
    if table["player"] != HOST:
        return seen
    hosted: HostView = {**seen, "days": group.once(_earlier_days)}
    return hosted


def _for_everybody(group: Group) -> _Everybody:
    current, scores = group.current, group.today.scores
    last = max((heat for heat in scores if current and heat[0] == current.code), default=None)
    return {
        "title": group.title,
        "members": [
            MemberView(player=player, device=each.device, colour=each.colour, emblem=each.emblem)
            for player, each in group.members.items()
        ],
        "current": Current(code=current.code, game=current.game) if current else None,
        "in_play": current is not None and not group.finished,
        "chosen": list(current.players) if current else [],
        "standings": _standings(group, group.today),
        "gains": _scorers(group, Day(scores={last: scores[last]})) if last else [],
    }


def _earlier_days(group: Group) -> list[DayView]:
    days = reversed(group.days[:-1])
    return [DayView(begun=day.begun or 0, standings=_scorers(group, day)) for day in days]


def _standings(group: Group, day: Day) -> list[Standing]:
    ranked = sorted(group.members, key=lambda player: -day.points[player])
    return [Standing(player=player, points=day.points[player]) for player in ranked]


def _scorers(group: Group, day: Day) -> list[Standing]:
    return [line for line in _standings(group, day) if line["points"]]

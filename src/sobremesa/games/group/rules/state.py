"""A group at one moment: its members, where they are, and the points of each day."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import get_args

from sobremesa.engine.messages import Event, Locked, RematchBegun
from sobremesa.engine.rules import Lineup, Seating, Shared, Status
from sobremesa.games.group.rules import events
from sobremesa.games.group.rules.moves import MEMBERS, Colour, Emblem

_COLOURS: tuple[Colour, ...] = get_args(Colour)
_EMBLEMS: tuple[Emblem, ...] = get_args(Emblem)

Points = Mapping[int, int]
Heat = tuple[str, int]  # A round at a table: the table's code, and the round's number.


@dataclass(frozen=True)
class Member:
    """How somebody plays, and what they are known by besides their name."""

    device: events.Device
    colour: Colour
    emblem: Emblem

    @classmethod
    def numbered(cls, player: int, device: events.Device) -> "Member":
        """Make a newcomer. The lists' lengths share no factor, so the first 99 all differ."""
        nth = player - 1
        return cls(device, _COLOURS[nth % len(_COLOURS)], _EMBLEMS[nth % len(_EMBLEMS)])


@dataclass(frozen=True)
class Day:
    """One scoreboard. It was `begun` when its first table opened."""

    begun: float | None = None
    tables: frozenset[str] = frozenset()
    scores: Mapping[Heat, Points] = field(default_factory=dict)
    over: bool = False

    @cached_property
    def points(self) -> Counter[int]:
        """Each player's total."""
        return sum(map(Counter, self.scores.values()), Counter[int]())


@dataclass(frozen=True)
class Group(Shared):
    """A group. Each of its `days` is a round, and the last is today.

    Attributes:
        last_number: The highest that a member has ever had.
        current: The table that it has been sent to.
        finished: Whether that table's game has ended, so that everybody is back.
        active_at: When a game last began or ended.
        left_out: The gradebook's columns that do not count.
    """

    title: str
    members: Mapping[int, Member] = field(default_factory=dict)
    last_number: int = 0
    locked: bool = False
    current: events.Opened | None = None
    finished: bool = False
    active_at: float = 0
    days: tuple[Day, ...] = (Day(),)
    left_out: frozenset[str] = frozenset()

    @property
    def today(self) -> Day:
        """The scoreboard in use."""
        return self.days[-1]

    @property
    def round(self) -> int:
        """Today's number."""
        return len(self.days)

    @property
    def status(self) -> Status:
        """Playing from the day's first game until the host ends it."""
        if self.today.over:
            return Status.FINISHED
        return Status.PLAYING if self.today.tables else Status.SETUP

    @property
    def seating(self) -> Seating:
        """Open at any time. Once it is locked, only those already listed can come."""
        taken = len(self.members)
        return Seating(0, MEMBERS, taken, host=True, late=True, locked=self.locked, by_name=True)

    @property
    def lineup(self) -> Lineup | None:
        """Who plays at the current table."""
        if self.current is None:
            return None
        players = self.members.keys() & (self.current.players or self.members)
        on_paper = {player for player in players if self.members[player].device == "paper"}
        return Lineup(self.current.code, players, on_paper)

    def day_of(self, code: str) -> int:
        """Return the index of the day on which a table was opened: its points are that day's."""
        return next(i for i in reversed(range(len(self.days))) if code in self.days[i].tables)

    def _with_day(self, index: int, day: Day) -> "Group":
        return replace(self, days=(*self.days[:index], day, *self.days[index + 1 :]))

    def with_today(self, day: Day) -> "Group":
        """Return the group with another scoreboard for today."""
        return self._with_day(self.round - 1, day)

    def scoring(self, heat: Heat, points: Points) -> "Group":
        """Return the group once a round is worth these points."""
        index = self.day_of(heat[0])
        day = self.days[index]
        return self._with_day(index, replace(day, scores={**day.scores, heat: points}))


def evolve(group: Group, event: Event) -> Group:
    """Return the group after one event."""
    members, today = group.members, group.today
    match event:
        case events.Enrolled(player=player, device=device):
            member = replace(members.get(player) or Member.numbered(player, device), device=device)
            last = max(group.last_number, player)
            return replace(group, members={**members, player: member}, last_number=last)
        case events.Dressed(player=player, colour=colour, emblem=emblem):
            member = Member(members[player].device, colour, emblem)
            return replace(group, members={**members, player: member})
        case events.Removed(players=gone):
            return replace(group, members={p: m for p, m in members.items() if p not in gone})
        case events.Titled(title=title):
            return replace(group, title=title)
        case events.LeftOut(column=column, left_out=out):
            return replace(group, left_out=group.left_out - {column} | ({column} if out else set()))
        case Locked(locked=locked):
            return replace(group, locked=locked)
        case events.Opened(code=code, at=at):
            today = replace(today, begun=today.begun or at, tables=today.tables | {code})
            return replace(group.with_today(today), current=event, finished=False, active_at=at)
        case events.Reported(finished=finished, at=at):
            return replace(group, finished=finished, active_at=at)
        case events.Scored(code=code, round=number, points=points):
            return group.scoring((code, number), points)
        case events.Recalled():
            return replace(group, current=None)
        case events.DayEnded():
            return replace(group.with_today(replace(today, over=True)), current=None)
        case RematchBegun():
            return replace(group, days=(*group.days, Day()), current=None)
    raise TypeError(event)

"""Daily challenges: who is playing, which attempt counts, and what their attempts add up to.

Nothing is stored for them but ordinary tables. What ties one person's together is the `person` of
their seat, which is never made from a name, so that erasing the name leaves no trace of it.
"""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date
from functools import partial
from typing import Self, cast

from sqlalchemy import Connection
from typing_extensions import TypedDict

from sobremesa.clock import day_of
from sobremesa.engine.game import Challenge, Game
from sobremesa.locale import _, ngettext
from sobremesa.refusals import Missing
from sobremesa.store import challenges
from sobremesa.store.challenges import Attempt
from sobremesa.store.schema import new_person
from sobremesa.tables import tokens
from sobremesa.tables.batch import Batch
from sobremesa.tables.names import name_key
from sobremesa.tables.parlour import TERMINAL, Parlour
from sobremesa.tables.table import Table
from sobremesa.words import OUTCOMES

_PREFIX = "daily:"


@dataclass(frozen=True)
class Challenger:
    """Whoever has one attempt a day: a browser's secret, or a name in the terminal."""

    person: str
    name: str | None = None

    @classmethod
    def holding(cls, secret: str, name: str | None = None) -> Self:
        """Return the person for whom a browser made this secret up."""
        return cls(_PREFIX + tokens.digest(secret)[:24], name)

    @classmethod
    def called(cls, connection: Connection, name: str | None) -> Self:
        """Return the terminal's person of this name, or its one nameless person."""
        if name is None:
            return cls(_PREFIX + TERMINAL)
        known = challenges.people(connection, TERMINAL, _PREFIX)
        same = (person for other, person in known if name_key(other) == name_key(name))
        return cls(next(same, _PREFIX + new_person()), name)


class Day(TypedDict):
    """The first attempt at a day's challenge.

    Attributes:
        on_time: Whether it was begun on the day itself.
        summary: How it went, in a few words.
        share: The lines to pass on; empty until it is finished.
    """

    date: str
    code: str
    finished: bool
    won: bool
    moves: int
    helped: bool
    on_time: bool
    summary: str
    share: str


class Diary(TypedDict):
    """One person's challenges of one game: their `days`, oldest first, and their streaks."""

    name: str | None
    today: str
    streak: int
    best_streak: int
    days: list[Day]


async def take_up(parlour: Parlour, game: Game, who: Challenger, day: str, *, again: bool) -> Table:
    """Return the table of a day's first attempt or, if that is over, `again` one that won't count.

    A table is opened only if there is none to go on with, so asking twice gives the same one.
    """
    async with parlour.taking_up:
        made = await _attempts_at(parlour, game, who.person, day)
        if not made or (again and made[-1].outcome):
            opened = await parlour.create(game.name, {"daily": day}, who.name, person=who.person)
            return opened[0]
    table = await parlour.table(made[-1 if again else 0].code)
    if table.snapshot.ended:
        await table.reissue(table.snapshot.seating.opener)
    return table


async def token_at(table: Table, secret: str) -> str:
    """Return a person's token at their table: the same for every tab, so none unseats another."""

    def hand(batch: Batch) -> str:
        seat = batch.snapshot.seats[batch.snapshot.seating.opener]
        held = seat.key_hash == tokens.digest(secret)
        return tokens.recover(seat, secret) if held else batch.hand(seat, secret)

    return await table.ask(hand)


async def counts(parlour: Parlour, table: Table) -> bool:
    """Say whether a table is somebody's first attempt. One opened by its option alone is not."""
    snapshot = table.snapshot
    if not (snapshot.game.challenge and (day := snapshot.state.options.daily)):
        raise Missing("not_daily")
    person = snapshot.seats[snapshot.seating.opener].person
    if not person.startswith(_PREFIX):
        return False
    return (await _attempts_at(parlour, snapshot.game, person, day))[0].code == snapshot.row.code


def diary(connection: Connection, game: Game, who: Challenger, today: date) -> Diary:
    """Sum a person's first attempts up. Today's keeps the streak waiting until it is finished."""
    firsts: dict[str, Attempt] = {}
    for attempt in challenges.attempts(connection, game.name, who.person):
        firsts.setdefault(attempt.day, attempt)
    runs = _runs([day for day, each in firsts.items() if each.outcome == "won" and _on_time(each)])
    settled = str(today) in firsts and firsts[str(today)].outcome
    return {
        "name": challenges.name_of(connection, who.person),
        "today": str(today),
        "streak": runs.get(today.toordinal() - (not settled), 0),
        "best_streak": max(runs.values(), default=0),
        "days": [
            _day(game, firsts[day], runs.get(date.fromisoformat(day).toordinal(), 0))
            for day in sorted(firsts)
        ],
    }


def streak_text(days: int) -> str:
    """Write a streak."""
    return ngettext("Racha: {count} día", "Racha: {count} días", days).format(count=days)


async def _attempts_at(parlour: Parlour, game: Game, person: str, day: str) -> list[Attempt]:
    read = partial(challenges.attempts, game=game.name, person=person)
    return [attempt for attempt in await parlour.services.read(read) if attempt.day == day]


def _on_time(attempt: Attempt) -> bool:
    return str(day_of(attempt.begun_at)) <= attempt.day


def _runs(days: Collection[str]) -> dict[int, int]:
    """Give, by its ordinal, how many days in a row end with each of these."""
    runs: dict[int, int] = {}
    for ordinal in sorted(date.fromisoformat(day).toordinal() for day in days):
        runs[ordinal] = runs.get(ordinal - 1, 0) + 1
    return runs


def _day(game: Game, attempt: Attempt, streak: int) -> Day:
    challenge, won = cast(Challenge, game.challenge), attempt.outcome == "won"
    summary, lines = _("Sin terminar"), []
    if attempt.outcome:
        summary = challenge.count(attempt.moves) if won else _(OUTCOMES[attempt.outcome])
        summary = _("{result}, con ayuda").format(result=summary) if attempt.helped else summary
        lines = [
            f"Sobremesa · {game.title}",
            _("Reto del {day}: {result}").format(day=attempt.day, result=summary),
            challenge.picture(won, attempt.moves, attempt.hits),
            *([streak_text(streak)] if streak > 1 else []),
        ]
    return {
        "date": attempt.day,
        "code": attempt.code,
        "finished": bool(attempt.outcome),
        "won": won,
        "moves": attempt.moves,
        "helped": attempt.helped,
        "on_time": _on_time(attempt),
        "summary": summary,
        "share": "\n".join(lines),
    }

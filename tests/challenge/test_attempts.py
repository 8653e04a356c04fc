"""Which attempt counts, and what a person's attempts add up to, on a clock that the test moves."""

import asyncio
import json
import time
from contextlib import asynccontextmanager
from functools import partial

import pytest

from sobremesa import clock
from sobremesa.games.flota.board import CELLS
from sobremesa.games.flota.rules.daily import fleet_of
from sobremesa.games.picas.rules.daily import secret_of
from sobremesa.refusals import Refusal
from sobremesa.registry import find_game
from sobremesa.tables import challenges
from sobremesa.tables.challenges import Challenger
from sobremesa.tables.forgetting import forget
from sobremesa.tables.history import statistics
from sobremesa.tables.parlour import TERMINAL, open_parlour
from sobremesa.tables.records import record, verdict

ANA, LUIS = Challenger.holding("ana's secret", "Ana"), Challenger.holding("luis's secret", "Luis")
DAY = "2026-03-09"
MISS = {"type": "guess", "code": "0123"}


class Room:
    """A parlour in March 2026, by this computer's time zone."""

    def __init__(self, folder):
        self.folder = folder
        self.set_clock(9)

    def set_clock(self, day, hour=12, minute=0):
        self.now = time.mktime((2026, 3, day, hour, minute, 0, 0, 0, -1))
        self.today = f"2026-03-{day:02}"

    @asynccontextmanager
    async def running(self):
        async with open_parlour(self.folder, TERMINAL, clock=lambda: self.now) as self.parlour:
            yield

    async def take_up(self, game="picas", who=ANA, day=None, *, again=False):
        self.now += 1
        day = day or self.today
        return await challenges.take_up(self.parlour, find_game(game), who, day, again=again)

    async def solve(self, *before, **which):
        table = await self.take_up(**which)
        secret = secret_of(table.snapshot.state.options.daily)
        for move in (*before, {"type": "guess", "code": secret}):
            await table.move(1, move)
        return table

    async def diary(self, game="picas", who=ANA):
        today = clock.today(self.now)
        read = partial(challenges.diary, game=find_game(game), who=who, today=today)
        return await self.parlour.services.read(read)

    async def streaks(self):
        diary = await self.diary()
        return diary["streak"], diary["best_streak"]

    async def summaries(self, game="picas", who=ANA):
        return [day["summary"] for day in (await self.diary(game, who))["days"]]


@pytest.fixture
def in_room(tmp_path):
    """Run a coroutine function in the room. Each call is a restart."""
    room = Room(tmp_path / "data")

    async def main(play):
        async with room.running():
            return await play(room)

    return lambda play: asyncio.run(main(play))


async def refusal(attempt):
    with pytest.raises(Refusal) as refused:
        await attempt
    return refused.value.code


def test_a_second_tab_and_a_restart_go_on_with_the_first_attempt(in_room):
    async def begin(room):
        first, second = await asyncio.gather(room.take_up(), room.take_up(again=True))
        assert first is second
        tokens = await asyncio.gather(*(challenges.token_at(first, "key") for _ in range(2)))
        assert tokens[0] == tokens[1]
        await first.move(1, MISS)
        assert await room.summaries() == ["Sin terminar"]
        return first.snapshot.row.code, tokens[0]

    code, token = in_room(begin)

    async def go_on(room):
        table = await room.take_up()
        assert (table.snapshot.row.code, await challenges.token_at(table, "key")) == (code, token)
        await table.end()  # Closed from the settings, it opens again where it stood.
        await room.solve()
        assert table.seat_of(await challenges.token_at(table, "key")) == 1
        assert await room.summaries() == ["2 intentos"]

    in_room(go_on)


def test_only_each_persons_first_attempt_counts(in_room):
    async def play(room):
        first = await room.take_up()
        await first.move(1, {"type": "surrender"})
        assert await room.take_up() is first
        second, others = await room.solve(again=True), await room.solve(MISS, who=LUIS)
        bare, _token = await room.parlour.create("picas", {"daily": DAY}, "Ana")
        tables = (first, second, others, bare)
        counted = [await challenges.counts(room.parlour, table) for table in tables]
        assert counted == [True, False, True, False]
        assert await room.summaries() == ["Abandonada"]
        assert await room.summaries(who=LUIS) == ["2 intentos"]
        assert await room.streaks() == (0, 0)
        totals = await room.parlour.services.read(partial(statistics, game="picas"))
        assert (totals["games"], totals["rankings"], totals["players"]) == (3, [], [])

    in_room(play)


def test_a_streak_is_of_challenges_begun_on_their_day_and_solved(in_room):
    async def play(room):
        await room.solve()
        room.set_clock(10, 23, 58)
        await room.take_up()
        assert await room.streaks() == (1, 1)  # Today's is not lost yet.
        room.set_clock(11, 0, 5)
        await room.solve(day="2026-03-10")
        assert await room.streaks() == (2, 2)
        await room.solve({"type": "hint"})
        assert await room.streaks() == (3, 3)
        assert (await room.diary())["days"][-1]["share"].splitlines() == [
            "Sobremesa · Picas y Fijas",
            "Reto del 2026-03-11: 1 intento, con ayuda",
            "★□□□□□□□□□",
            "Racha: 3 días",
        ]
        room.set_clock(13)
        await room.solve(day="2026-03-12")  # The archive mends nothing.
        assert await room.streaks() == (0, 3)
        await room.solve()
        assert await room.streaks() == (1, 3)
        room.set_clock(14)
        await (await room.take_up()).move(1, {"type": "surrender"})
        assert await room.streaks() == (0, 3)

    in_room(play)


def test_the_lines_to_share_do_not_depend_on_where_anybody_shot(in_room):
    async def play(room):
        ships = list(fleet_of(DAY).ship_at)
        water = [cell for cell in CELLS if cell not in ships]
        for who, cells in ((ANA, water[:12] + ships), (LUIS, ships[:5] + water[-12:] + ships[5:])):
            table = await room.take_up("flota", who)
            assert await refusal(table.consult(1, "par")) == "not_finished"
            for cell in cells:
                await table.move(1, {"type": "shoot", "cell": str(cell)})
            assert (await room.diary("flota", who))["days"][0]["share"].splitlines() == [
                "Sobremesa · Hundir la Flota",
                "Reto del 2026-03-09: 41 tiradas",
                "■■■■■■■□□□ 71 % de aciertos",
            ]
        assert len(ships) < (await table.consult(None, "par"))["par"] < len(CELLS)
        assert await refusal(table.move(1, {"type": "rematch"})) == "daily_no_rematch"

    in_room(play)


def test_the_par_is_what_following_the_coachs_hints_takes(in_room):
    async def play(room):
        table = await room.take_up()
        assert await refusal(table.consult(1, "par")) == "not_finished"
        while table.view(1)["status"] == "playing":
            for _step in range(3):
                await table.move(1, {"type": "hint"})
            await table.move(1, {"type": "guess", "code": (await table.consult(1, "hint"))["code"]})
        assert await table.consult(None, "par") == {"par": len(table.view(1)["guesses"])}

    in_room(play)


def test_a_challenge_on_other_terms_or_too_soon_is_refused(in_room):
    async def play(room):
        room.set_clock(9, 23, 59)
        for game, other in [
            *(("picas", each) for each in ({"digits": 5}, {"level": "easy"}, {"time_limit": 60})),
            *((game, {"mode": m}) for game in ("picas", "flota") for m in ("duel", "bot", "race")),
            ("flota", {"fleet": ["1AH1"]}),
        ]:
            opening = room.parlour.create(game, {"daily": DAY} | other)
            assert await refusal(opening) == "daily_conflict"
        group, _token = await room.parlour.create("group", {})
        for game in ("picas", "flota"):
            opening = {"type": "open", "game": game, "options": {"mode": "solo", "daily": DAY}}
            assert await refusal(group.move(0, opening)) == "daily_not_in_group"
            assert await refusal(room.take_up(game, day="2026-03-10")) == "daily_in_future"
            for text in ("", "hoy", "2026-02-29", "2026-3-9", "20260309", f"{DAY}\n", "٢٠٢٦-03-09"):
                assert await refusal(room.parlour.create(game, {"daily": text})) == "daily_bad_date"

    in_room(play)


@pytest.mark.parametrize("game", ["picas", "flota"])
def test_a_record_holds_only_for_its_own_date(in_room, game):
    async def play(room):
        table = await room.take_up(game)
        await table.move(1, {"type": "surrender"})
        return json.dumps(await record(room.parlour.services, table.snapshot))

    kept = in_room(play)
    assert f"Es el reto del {DAY}" in " ".join(verdict(kept.encode(), None))
    with pytest.raises(Refusal, match="record_rejected"):
        verdict(kept.replace(DAY, "2026-03-08").encode(), None)


def test_forgetting_erases_the_name_and_a_browser_keeps_its_streak(in_room, tmp_path):
    in_room(lambda room: room.solve(who=Challenger.holding("ana's secret", "Anacleta")))
    assert in_room(Room.diary)["name"] == "Anacleta"
    assert forget(tmp_path / "data", "anacleta").tables == 1
    diary = in_room(Room.diary)
    assert (diary["name"], diary["streak"]) == (None, 1)
    assert b"anacleta" not in (tmp_path / "data/sobremesa.db").read_bytes().lower()

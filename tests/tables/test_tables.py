"""Tables in process: one order of moves, two writers, time, and leaving memory."""

import asyncio
import time
from contextlib import aclosing
from functools import partial
from types import SimpleNamespace

import pytest

from sobremesa.refusals import Forbidden, Illegal, Malformed
from sobremesa.store import history, ledger, owners
from sobremesa.tables import audience
from sobremesa.tables import parlour as parlours
from sobremesa.tables.local import local_parlour
from sobremesa.tables.names import clean_name
from sobremesa.tables.parlour import IDLE_SECONDS, TERMINAL, open_parlour


class Clock:
    def __init__(self, now):
        self.now = now

    def __call__(self):
        return self.now


@pytest.fixture
def with_parlour(tmp_path):
    """Run a coroutine function on a parlour whose clock the test moves."""

    def run(play):
        async def main():
            clock = Clock(1000.0)
            async with open_parlour(tmp_path, TERMINAL, clock=clock) as parlour:
                await play(parlour, clock)

        asyncio.run(main())

    return run


def test_simultaneous_moves_share_a_commit_and_only_one_draws_each_ball(with_parlour, monkeypatch):
    async def play(parlour, _clock):
        table, _token = await parlour.create("carton", {})
        await table.move(0, {"type": "start"})
        write, writes = parlour.services.database.write, []
        monkeypatch.setattr(
            parlour.services.database, "write", lambda w: writes.append(w) or write(w)
        )
        moves = (table.move(0, {"type": "draw", "nth": nth}) for nth in (1, 1, 2, 1, 2, 3))
        replies = await asyncio.gather(*moves, return_exceptions=True)
        assert [isinstance(reply, Illegal) for reply in replies] == [0, 1, 0, 1, 1, 0]
        assert (len(table.view(0)["balls"]), len(writes)) == (3, 1)

    with_parlour(play)


def test_nobody_sees_a_move_before_it_is_stored(with_parlour):
    async def play(parlour, _clock):
        table, _token = await parlour.create("picas", {})
        with parlour.services.database.alone():  # The writer cannot commit while this is held.
            moving = asyncio.create_task(table.move(1, {"type": "surrender"}))
            for _ in range(20):
                await asyncio.sleep(0)
            assert table.committing
            assert (moving.done(), table.view(None)["status"]) == (False, "playing")
        assert (await moving)["status"] == "finished"

    with_parlour(play)


def test_a_mark_wakes_its_own_seat_alone(with_parlour, monkeypatch):
    async def play(parlour, _clock):
        table, _token = await parlour.create("carton", {})
        await asyncio.gather(table.join("Ana"), table.join("Luis"))
        await table.move(0, {"type": "start"})
        card = table.view(1)["cards"][0]
        async with (
            aclosing(table.watch(lambda: 1)) as own,
            aclosing(table.watch(lambda: 2)) as other,
        ):
            await anext(own), await anext(other)
            await table.move(1, {"type": "mark", "card": card["id"], "ball": card["rows"][0][0]})
            woken = {w.viewer for w in table._audience._watchers if w.woken.is_set()}
            assert woken == {1}
            assert (await anext(own))["cards"][0]["marks"] == [card["rows"][0][0]]

    with_parlour(play)


def test_a_guess_after_the_limit_loses_to_the_clock(with_parlour):
    async def play(parlour, clock):
        table, _token = await parlour.create("picas", {"time_limit": 60})
        clock.now += 61
        with pytest.raises(Illegal, match="game_over"):
            await table.move(1, {"type": "guess", "code": "0123"})
        assert (table.view(1)["outcome"], table.view(1)["seconds"]) == ("timed_out", 60)

    with_parlour(play)


def test_unwatched_tables_leave_memory_and_a_timed_one_comes_back_on_time(with_parlour):
    async def play(parlour, clock):
        options = ({}, {}, {"time_limit": 600})
        idle, watched, timed = [(await parlour.create("picas", each))[0] for each in options]
        view = await idle.move(1, {"type": "guess", "code": "0123"})
        async with aclosing(watched.watch(lambda: None)) as views:
            await anext(views)
            clock.now += IDLE_SECONDS + 1
            await parlour.sweep()
            assert set(parlour.tables.values()) == {watched}
        assert (await parlour.table(view["code"].lower())).view(1) == view
        clock.now += 600
        await parlour.sweep()
        assert parlour.tables[timed.snapshot.row.code].view(1)["outcome"] == "timed_out"

    with_parlour(play)


def test_timed_tables_that_nobody_watches_make_way_for_new_ones(with_parlour, monkeypatch):
    monkeypatch.setattr(parlours, "MAX_TABLES", 2)

    async def play(parlour, clock):
        opened = [(await parlour.create("picas", {"time_limit": 600}))[0] for _table in range(6)]
        assert len(parlour.tables) == 2
        clock.now += 601
        await parlour.sweep()
        stored = await parlour.services.read(ledger.listing)
        assert [row.status for row in stored] == ["finished"] * len(opened)

    with_parlour(play)


def test_an_ended_table_stands_still_until_it_is_taken_back(with_parlour):
    async def play(parlour, clock):
        table, token = await parlour.create("picas", {"mode": "race", "time_limit": 600})
        await table.move(1, {"type": "start"})
        await table.end()
        clock.now += 3600
        await parlour.sweep()
        table = await parlour.table(table.snapshot.row.code)
        with pytest.raises(Forbidden, match="bad_token"):
            table.seat_of(token)
        with pytest.raises(Illegal, match="table_ended"):
            await table.join("Ana")
        assert table.seat_of(await table.reissue(1)) == 1
        assert (table.view(1)["status"], table.view(1)["clock_zero"]) == ("playing", clock.now)

    with_parlour(play)


def test_guesses_reach_the_guesser_at_once_and_the_others_in_bundles(with_parlour, monkeypatch):
    monkeypatch.setattr(audience, "SPREAD_RATE", 1e-6)

    async def play(parlour, _clock):
        table, _token = await parlour.create("picas", {"mode": "race", "digits": 7})
        async with (
            aclosing(table.watch(lambda: 2)) as own,
            aclosing(table.watch(lambda: None)) as other,
        ):
            await anext(other)
            await table.join("Ana")
            await anext(own)
            await table.move(1, {"type": "start"})
            assert [(await anext(each))["status"] for each in (own, other)] == ["playing"] * 2
            for code in ("0123456", "0123457"):
                await table.move(2, {"type": "guess", "code": code})
                assert (await anext(own))["guesses"][-1]["code"] == code
            assert not any(each.woken.is_set() for each in table._audience._watchers)
            table._audience._rested()
            assert [each["tries_used"] for each in (await anext(other))["players"]] == [0, 2]

    with_parlour(play)


@pytest.mark.parametrize("change", [-3600, 3600])
def test_setting_the_computers_clock_moves_no_timer_and_no_stopwatch(tmp_path, monkeypatch, change):
    with local_parlour(tmp_path) as parlour:
        picas, bingo = parlour.create("picas", {"time_limit": 600}), parlour.create("carton", {})
        bingo.move(0, "start")
        drawn, system = len(bingo.move(0, "auto", pace=3)["balls"]), time.time
        monkeypatch.setattr(time, "time", lambda: system() + change)
        assert len(bingo.wait(0, lambda view: len(view["balls"]) > drawn, 30)["balls"]) > drawn
        assert 1 < picas.move(1, "surrender")["seconds"] < 600
        (line,) = parlour.read(partial(history.lines, code=picas.code))
    assert line.at == pytest.approx(time.time(), abs=60)


@pytest.mark.parametrize("change", [-3600, 3600])
def test_a_clock_set_between_two_runs_is_not_charged(tmp_path, change):
    with local_parlour(tmp_path) as parlour:
        zero = parlour.create("picas", {"time_limit": 600}).view(1)["clock_zero"]
    with local_parlour(tmp_path, clock=(clock := Clock(zero + change))) as parlour:
        table = parlour.unfinished("picas")
        clock.now += 18
        assert 18 <= table.move(1, "surrender")["seconds"] < 600


def test_two_parlours_on_one_table_never_fork_its_log(tmp_path):
    with local_parlour(tmp_path) as one, local_parlour(tmp_path) as other:
        first = one.create("picas", {"digits": 7, "level": "easy"})
        second = other.table(first.code)
        codes = [f"012345{digit}" for digit in "6789"]
        for index, code in enumerate(codes):
            (first, second)[index % 2].move(1, "guess", code=code)
        for table in (first, second):
            view = table.wait(1, lambda view: len(view["guesses"]) == len(codes))
            assert [guess["code"] for guess in view["guesses"]] == codes


def test_time_with_nobody_keeping_the_table_is_not_charged(tmp_path):
    with local_parlour(tmp_path) as parlour:
        table = parlour.create("picas", {"time_limit": 600})
        zero = table.view(1)["clock_zero"]
    (seen,) = (tmp_path / "keepers").glob("*.seen")
    played = max(0, seen.stat().st_mtime - zero)
    with local_parlour(tmp_path, clock=Clock(zero + 86_400)) as parlour:
        view = parlour.unfinished("picas").move(1, "surrender")
    assert (view["outcome"], view["seconds"]) == ("surrendered", pytest.approx(played, abs=0.01))


@pytest.mark.parametrize("rounds_come_first", [True, False])
def test_an_hour_asleep_is_not_charged_and_pauses_a_timed_draw(
    with_parlour, monkeypatch, rounds_come_first
):
    async def play(parlour, clock):
        clock.now = time.time()
        monkeypatch.setattr(owners, "clock", SimpleNamespace(now=clock))
        timed, _token = await parlour.create("picas", {"time_limit": 600})
        untimed, _token = await parlour.create("picas", {})
        bingo, _token = await parlour.create("carton", {})
        await bingo.move(0, {"type": "start"})
        running = await bingo.move(0, {"type": "auto", "pace": 30})
        clock.now += 3600
        if rounds_come_first:
            await parlour.sweep()
            assert clock.now - timed.view(1)["clock_zero"] < 1
            assert clock.now - untimed.view(1)["clock_zero"] < 1
        clock.now += 5
        for table in (timed, untimed):
            view = await table.move(1, {"type": "surrender"})
            assert view["outcome"] == "surrendered"
            assert view["seconds"] == pytest.approx(5 * rounds_come_first, abs=1)
        await bingo.run_due()
        assert (running["timer"], bingo.view(0)["timer"]) == ("auto", "off")
        assert bingo.view(0)["balls"] == running["balls"]

    with_parlour(play)


def test_a_table_that_another_terminal_is_playing_is_not_offered(tmp_path):
    with local_parlour(tmp_path) as other:
        with local_parlour(tmp_path) as one:
            code = one.create("picas", {}).code
            assert other.unfinished("picas") is None
        assert other.unfinished("picas").code == code


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Ana \t María\n", "Ana María"),
        ("Mun\u0303oz", "Muñoz"),
        ("<b>=1+1", "<b>=1+1"),
        (" ", None),
    ],
)
def test_names_are_tidied_and_otherwise_left_alone(typed, kept):
    assert clean_name(typed) == kept


@pytest.mark.parametrize("typed", ["\x1b[31mAna", "a\0", "\x9b2J", "\u202eanA", "\ud800", "a" * 61])
def test_a_name_that_is_not_plain_text_is_refused(typed):
    with pytest.raises(Malformed, match="name_"):
        clean_name(typed)

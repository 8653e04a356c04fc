"""A hall followed live: every screen keeps the right view, and no work is done twice."""

import asyncio
from contextlib import aclosing
from random import Random

import orjson
import pytest

from benchmarks.clients import patched
from sobremesa.engine.rules import HOST
from sobremesa.games.carton.rules import views
from sobremesa.tables import audience, sights, snapshot
from sobremesa.tables.parlour import TERMINAL, open_parlour

PHONES = range(1, 13)


def as_json(value):
    return orjson.loads(orjson.dumps(value))


class Screen:
    """Builds its view from patches, as a page does."""

    def __init__(self):
        self.view, self.ready = None, asyncio.Event()

    def is_clear(self):
        return True

    def push(self, _sight, change):
        self.view = patched(self.view, as_json(change))

    async def follow(self, table, viewer):
        async with aclosing(table.watch(lambda: viewer, self)) as whole_views:
            async for view in whole_views:
                self.view = as_json(view)
                self.ready.set()


@pytest.fixture
def in_a_hall(tmp_path, monkeypatch):
    """Run a coroutine function on a started table and its screens. No bundle ever goes out."""
    monkeypatch.setattr(audience, "SPREAD_RATE", 1e-6)
    monkeypatch.setattr(audience, "HOST_DELAY", 1e6)

    async def main(play):
        async with open_parlour(tmp_path, TERMINAL, chance=Random(1)) as parlour:
            table, _token = await parlour.create("carton", {"variant": "75", "per_phone": 2})
            screens, following = {viewer: Screen() for viewer in (*PHONES, None, HOST)}, []
            for player in PHONES:
                await table.join(f"Vecina {player % 10}")
            for viewer, screen in screens.items():
                following.append(asyncio.create_task(screen.follow(table, viewer)))
                await screen.ready.wait()
            await table.move(HOST, {"type": "start"})
            await play(table, screens)
            for task in following:
                task.cancel()

    return lambda play: asyncio.run(main(play))


@pytest.fixture
def spy(monkeypatch):
    """Start listing the arguments of each call to a module's function."""

    def start(module, name):
        calls, function = [], getattr(module, name)
        monkeypatch.setattr(module, name, lambda *given: calls.append(given) or function(*given))
        return calls

    return start


def mark(table, player):
    card = table.view(player)["cards"][0]
    return table.move(player, {"type": "mark", "card": card["id"], "ball": card["rows"][0][0]})


def test_every_screen_has_each_ball_and_a_shout_at_once(in_a_hall):
    async def play(table, screens):
        def check():
            for viewer, screen in screens.items():
                assert screen.view == as_json(table.view(viewer))

        nth = 0
        while not (due := table.view(HOST)["claimable"]):
            await mark(table, PHONES[nth % len(PHONES)])
            await table.move(HOST, {"type": "draw", "nth": (nth := nth + 1)})
            check()
        await mark(table, due[0]["player"])
        table._audience.spread()  # As when somebody has just come in.
        assert (await table.move(due[0]["player"], {"type": "claim"}))["winners"]
        check()

    in_a_hall(play)


def test_a_ball_builds_and_compares_what_the_phones_share_once(in_a_hall, spy):
    async def play(table, _screens):
        built, walls, compared = spy(views, "for_player"), spy(views, "_wall"), spy(sights, "patch")
        await table.move(HOST, {"type": "draw", "nth": 1})
        assert (len(built), len(walls)) == (1, 1)
        wholes = [new for _old, new in compared if isinstance(new, dict) and "balls" in new]
        assert sum("by_hand" in new or "player" not in new for new in wholes) == 1

    in_a_hall(play)


def test_a_mark_goes_through_nobody_elses_cards_or_name(in_a_hall, spy):
    async def play(table, screens):
        work = [spy(views, name) for name in ("_wall", "_roster", "_in_play")]
        work.append(spy(snapshot, "name_key"))
        await table.move(HOST, {"type": "draw", "nth": 1})
        holders, done, hands = table.snapshot.holders, list(map(len, work)), spy(views, "hand")
        await mark(table, 1)
        table._audience._wake_host()
        assert screens[1].view["cards"][0]["marks"]
        assert {player for _state, player in hands} == {1}
        assert list(map(len, work)) == done
        assert table.snapshot.holders is holders

    in_a_hall(play)

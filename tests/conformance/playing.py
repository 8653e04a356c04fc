"""Random games of any game, played through a real table, with what each step did."""

import asyncio
from dataclasses import dataclass
from importlib import import_module
from random import Random

from sobremesa.refusals import Refusal
from sobremesa.tables.parlour import TERMINAL, open_parlour
from sobremesa.tables.records import record
from sobremesa.tables.snapshot import Snapshot

# Each has `OPTIONS` and `candidate_moves`. A new game joins the suite with a line here.
KINDS = [
    ("picas", "tests.games.picas.random_play"),
    ("carton", "tests.games.carton.random_play"),
    ("carton", "tests.games.carton.lesson.random_play"),
    ("flota", "tests.games.flota.random_play"),
]
CASES = [(game, module, each) for game, module in KINDS for each in import_module(module).OPTIONS]


@dataclass
class Step:
    before: Snapshot
    after: Snapshot
    refused: bool


@dataclass
class Played:
    steps: list[Step]
    last: Snapshot
    record: dict | None


def play(folder, game, module, options, seed, until=lambda snapshot: False):
    """Play until the round ends or `until` holds. The clock stands still, so no timer rings."""

    async def run():
        chance, steps = Random(seed), []
        services = {"chance": Random(seed), "clock": lambda: 1_800_000_000.0 + seed}
        async with open_parlour(folder, TERMINAL, **services) as parlour:
            table, _token = await parlour.create(game, options, "Ana")
            while table.snapshot.state.status != "finished" and not until(table.snapshot):
                assert len(steps) < 6000, "the game never ends"
                before = table.snapshot
                try:
                    await act(table, import_module(module).candidate_moves, chance)
                except Refusal:
                    steps.append(Step(before, table.snapshot, refused=True))
                else:
                    while table.snapshot.game.bot_turn(table.snapshot.state):
                        await table.wait_for_bot()
                        await table.tend()
                    steps.append(Step(before, table.snapshot, refused=False))
            finished = table.snapshot.state.status == "finished"
            kept = await record(parlour.house, table.snapshot) if finished else None
            return Played(steps, table.snapshot, kept)

    return asyncio.run(run())


async def act(table, candidate_moves, chance):
    seats = [player for player, seat in sorted(table.snapshot.seats.items()) if seat.token_hash]
    if chance.random() < (0.3 if len(seats) < 3 else 0.02):
        await table.join(f"Invitada {len(seats)}")
        return
    seat = seats[0] if chance.random() < 0.5 else chance.choice(seats)
    await table.move(seat, chance.choice(candidate_moves(table.snapshot.state, seat, chance)))

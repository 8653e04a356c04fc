"""Random games of any game, played through a real table, with what each step did.

A game's `random_play` module has:

- `OPTIONS`, the tables to open, and `candidate_moves(state, seat, chance)`, legal or not.
- `VOUCHED`, the fields of a record that cannot be altered unnoticed.
- `ALIKE`, if it has any: values of those fields that a record cannot tell from each other.
- `TWINS`: by the type of each event that fixes a hidden fact, a function of it, the log and the
  state. It returns the log with another fact that fits all that has been shown, and the viewers who
  may rightly tell the two apart; or None if nothing else fits.
"""

import asyncio
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from random import Random

from sobremesa.refusals import Refusal
from sobremesa.tables.parlour import TERMINAL, open_parlour
from sobremesa.tables.records import record
from sobremesa.tables.snapshot import Snapshot

GAMES = Path(__file__).parents[1] / "games"


def cases():
    """List each game, a `random_play` module in its tests' folder, and one of its `OPTIONS`."""
    paths = (path.relative_to(GAMES) for path in sorted(GAMES.rglob("random_play.py")))
    kinds = [(p.parts[0], ".".join(("tests.games", *p.with_suffix("").parts))) for p in paths]
    return [
        (game, module, each) for game, module in kinds for each in import_module(module).OPTIONS
    ]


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
                    while table.snapshot.rules.bot_turn(table.snapshot.state):
                        await table.wait_for_bot()
                        await table.run_due()
                    steps.append(Step(before, table.snapshot, refused=False))
            finished = table.snapshot.state.status == "finished"
            kept = await record(parlour.services, table.snapshot) if finished else None
            return Played(steps, table.snapshot, kept)

    return asyncio.run(run())


async def act(table, candidate_moves, chance):
    seats = [player for player, seat in sorted(table.snapshot.seats.items()) if seat.token_hash]
    if chance.random() < (0.3 if len(seats) < 3 else 0.02):
        await table.join(f"Invitada {len(seats)}")
        return
    seat = seats[0] if chance.random() < 0.5 else chance.choice(seats)
    await table.move(seat, chance.choice(candidate_moves(table.snapshot.state, seat, chance)))


def replaced(log, events, **changes):
    return [e.model_copy(update=changes) if any(e is each for each in events) else e for e in log]

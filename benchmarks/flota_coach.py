"""The Hundir la Flota coach beside the density shooter: shots, speed, accuracy, skill, fleets.

Run `python -m benchmarks.flota_coach`, or name some of its parts. Times are CPU time; set
OPENBLAS_NUM_THREADS=1 so that idle threads are not counted.
"""

import math
import tracemalloc
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random
from time import process_time
from typing import NamedTuple

import click
import numpy as np
from rich.console import Console
from rich.progress import track

from sobremesa.games.flota.board import CELLS, Answer, Cell
from sobremesa.games.flota.coach import advise, choose_shot, hide_fleet, review
from sobremesa.games.flota.coach.advice import advice_from, play_out
from sobremesa.games.flota.coach.aim import appraise
from sobremesa.games.flota.coach.berths import HULL, Indices, Reals, fleet_of, layout_of
from sobremesa.games.flota.coach.counting import Census
from sobremesa.games.flota.coach.levels import (
    EFFORT,
    density,
    hunt_and_target,
    shots_needed,
    strongest,
)
from sobremesa.games.flota.coach.odds import RunningOdds, odds_in
from sobremesa.games.flota.coach.position import Position
from sobremesa.games.flota.fleet import REGULATION, Fleet
from sobremesa.games.flota.placing import random_fleet
from tools.flota_count import full_census

History = list[tuple[str, str]]

_SEED = 2026  # Training draws its layouts with another.
_LATE = 20
_FEW = 20
_progress = partial(track, console=Console(stderr=True), transient=True)


class Call(NamedTuple):
    """One call of `advise`."""

    fired: int
    seconds: float
    exact: bool


def answer(fleet: Fleet, shots: History, text: str) -> tuple[str, str]:
    """Answer one more shot."""
    return text, fleet.answer(Cell.parse(text), [Cell.parse(cell) for cell, _ in shots])


def game(fleet: Fleet, choose: Callable[[History], str]) -> History:
    """Play to the last ship."""
    shots: History = []
    while sum(word == Answer.HUNDIDO for _, word in shots) < len(fleet):
        shots.append(answer(fleet, shots, choose(shots)))
    return shots


def timed_advice(calls: list[Call], shots: History) -> str:
    """Ask the coach, and note the call."""
    start = process_time()
    advice = advise(shots)
    calls.append(Call(len(shots), process_time() - start, advice.layouts is not None))
    return advice.cell


def styles(fleet: Fleet, chance: Random) -> Iterator[tuple[str, History]]:
    """Play as the coach does, and as people might."""
    yield "the coach", play_out(fleet)
    yield "hunt and target", game(fleet, lambda shots: choose_shot("easy", shots, chance))
    scattered = chance.sample(CELLS, len(CELLS))
    yield "random shots", game(fleet, lambda shots: str(scattered[len(shots)]))
    diagonals = sorted(CELLS, key=lambda cell: (cell.row + cell.column) % 3)
    yield "diagonals", game(fleet, lambda shots: str(diagonals[len(shots)]))


def coached(layouts: Indices) -> Indices:
    """Count the shots that following the advice takes against each layout."""
    return np.array([len(play_out(fleet_of(row))) for row in _progress(layouts, "Playing")])


def mean(values: Reals | Indices) -> str:
    """Write a mean with its standard error."""
    return f"{values.mean():6.2f} ± {values.std(ddof=1) / math.sqrt(len(values)):.2f}"


def print_calls(title: str, calls: Sequence[Call]) -> None:
    """Print the times of `advise`, and how often it was exact late in the game."""
    median, most, worst = np.percentile([call.seconds * 1000 for call in calls], [50, 99, 100])
    opening = np.median([call.seconds * 1000 for call in calls if call.fired < _LATE])
    exact = np.mean([call.exact for call in calls if call.fired >= _LATE])
    click.echo(
        f"  {title:<16} {len(calls):>7,} calls: median {median:.1f} ms ({opening:.1f} before shot"
        f" {_LATE}), 99% {most:.0f} ms, worst {worst:.0f} ms; exact from shot {_LATE}: {exact:.2%}"
    )


def strength(layouts: Indices) -> None:
    """Play every shooter against the same layouts."""
    chance, coach = np.random.default_rng(_SEED), coached(layouts)
    baseline = shots_needed(density, layouts, chance)
    click.echo(f"Shots to sink {len(layouts):,} exactly uniform layouts")
    click.echo(f"  hunt and target  {mean(shots_needed(hunt_and_target, layouts, chance))}")
    click.echo(f"  density          {mean(baseline)}")
    click.echo(f"  coach            {mean(coach)}, from {coach.min()} to {coach.max()}")
    click.echo(f"  saved on density {mean(baseline - coach)}")
    some = layouts[: len(layouts) // 4]
    hard = [
        shots_needed(partial(strongest, odds=RunningOdds(EFFORT)), layout[None], chance)[0]
        for layout in _progress(some, "Playing")
    ]
    click.echo(f"  the hard level   {mean(np.array(hard))}, on the first {len(some):,}")


def speed(layouts: Indices) -> None:
    """Time `advise` in every position of games of every style, and weigh the slowest."""
    chance, calls, positions, baseline = Random(_SEED), {}, [], []
    for layout in _progress(layouts[:25], "Timing"):
        for style, shots in styles(fleet_of(layout), chance):
            for fired in range(len(shots)):
                timed_advice(calls.setdefault(style, []), shots[:fired])
                positions.append((calls[style][-1].seconds, shots[:fired]))
                baseline.append(_seconds(choose_shot, "normal", shots[:fired], chance))
    click.echo("advise in every position")
    for style, made in calls.items():
        print_calls(style, made)
    click.echo(f"  the density shooter in the same positions: {np.median(baseline) * 1000:.1f} ms")
    tracemalloc.start()
    for _, shots in sorted(positions)[-30:]:
        advise(shots)
    click.echo(f"  most allocated by one call: {tracemalloc.get_traced_memory()[1] / 1e6:.0f} MB")
    tracemalloc.stop()


def accuracy(layouts: Indices) -> None:
    """Compare estimated odds with a full count, in openings of every style."""
    chance, errors, sure, shown = Random(_SEED), [], 0, 0
    for layout in _progress(layouts[:10], "Counting"):
        for _, shots in styles(fleet_of(layout), chance):
            opening = shots[: chance.randrange(1, _LATE)]
            if (advice := advise(opening)).layouts is None:
                position = Position.after(opening, REGULATION)
                census = Census.take(position, math.inf)
                exact = (census.by_berth() @ HULL.astype(float) / census.total)[~position.shot]
                estimated = np.ravel(advice.odds)[~position.shot]
                errors.append(np.abs(estimated - exact).max())
                sure += np.isin(exact, (0, 1)).sum()
                shown += np.isin(estimated, (0, 1)).sum()
    click.echo(f"Error of the worst cell, in {len(errors)} estimated positions")
    click.echo(f"  median {np.median(errors):.3f}, largest {max(errors):.3f}")
    click.echo(f"  cells that are certain, ship or water: {sure}; shown as such: {shown}")


def reasons(layouts: Indices) -> None:
    """Count the reasons in the coach's own games, and see how far another sample moves a merit."""
    grounds, moved = Counter[str](), []
    for layout in _progress(layouts[:_FEW], "Asking"):
        shots = play_out(fleet_of(layout))
        for fired in range(len(shots)):
            position = Position.after(shots[:fired], REGULATION)
            one = appraise(position, odds_in(position, np.random.default_rng(0)))
            reason = advice_from(position, one).reason
            grounds[reason.ground if reason else "the likeliest"] += 1
            if reason and not one.odds.exact:
                other = appraise(position, odds_in(position, np.random.default_rng(1)))
                pair = [one.cell, Cell.parse(reason.other).index]
                moved.append(np.diff(one.merits[pair] - other.merits[pair]))
    click.echo(f"Reasons in {grounds.total():,} hints")
    for ground, count in grounds.most_common():
        click.echo(f"  {ground:<16} {count / grounds.total():.1%}")
    click.echo(f"  another sample moves the gap to the likeliest by {np.std(moved):.4f} (sd)")


def skill(layouts: Indices) -> None:
    """Review whole games by six players."""
    chance, reviews = Random(_SEED), {}

    def anywhere_open(shots: History) -> str:
        position = Position.after(shots, REGULATION)
        return str(CELLS[chance.choice(np.flatnonzero(position.live & ~position.shot))])

    for layout in _progress(layouts[:_FEW], "Reviewing"):
        fleet = fleet_of(layout)
        games = dict(styles(fleet, chance))
        games["density"] = game(fleet, lambda shots: choose_shot("normal", shots, chance))
        games["the hard level"] = game(fleet, lambda shots: choose_shot("hard", shots, chance))
        games["random, open"] = game(fleet, anywhere_open)
        del games["diagonals"]
        for style, shots in games.items():
            found = review(shots, fleet, chance)
            lost = sum(step.cost for step in found.steps)
            luck = found.luck.expected - found.luck.misses
            reviews.setdefault(style, []).append((found.skill, lost, luck, len(shots)))
    click.echo(f"Reviews of {_FEW} games each")
    for style, rows in reviews.items():
        scores, lost, luck, fired = np.transpose(rows)
        click.echo(
            f"  {style:<16} skill {mean(scores)}, {scores.min():.0f} to {scores.max():.0f};"
            f" costs {mean(lost)}; hits over expected {mean(luck)}; shots {mean(fired)}"
        )


def fleets(_layouts: Indices) -> None:
    """Check that `random_fleet` is even, and what the hard level's fleets cost a shooter."""
    chance, luck = Random(_SEED), np.random.default_rng(_SEED)
    exact = np.ravel(advise([]).odds)
    click.echo("Fleets")
    for name, count, place in (
        ("random_fleet", 4000, random_fleet),
        ("hide_fleet, hard", 500, partial(hide_fleet, "hard")),
    ):
        start = process_time()
        layouts = np.array([layout_of(place(chance)) for _ in _progress(range(count), name)])
        each = (process_time() - start) / count
        share = HULL[layouts].sum(axis=(0, 1)) / count
        off = (share - exact) / np.sqrt(exact * (1 - exact) / count)
        games = math.ceil(2000 / count)
        shots = shots_needed(density, layouts.repeat(games, axis=0), luck).reshape(count, games)
        click.echo(
            f"  {name:<16} {count:,} fleets, {each * 1000:.0f} ms each;"
            f" density needs {mean(shots.mean(axis=1))}; likeliest cell {share.max():.0%};"
            f" cells off the exact odds by {np.sqrt(np.mean(off**2)):.2f} standard errors (rms),"
            f" {np.abs(off).max():.1f} at most"
        )
    click.echo(f"  the coach needs {mean(coached(layouts))} against the hard level's")


def _seconds(function: Callable[..., object], *arguments: object) -> float:
    start = process_time()
    function(*arguments)
    return process_time() - start


PARTS = {part.__name__: part for part in (strength, speed, accuracy, reasons, skill, fleets)}


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
@click.option("--games", default=2000, type=click.IntRange(25), help="Games for `strength`.")
def main(parts: Sequence[str], games: int) -> None:
    """Measure the coach."""
    layouts = full_census().draw(games, np.random.default_rng(_SEED))
    for name in parts or PARTS:
        PARTS[name](layouts)


if __name__ == "__main__":
    main()

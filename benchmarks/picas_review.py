"""The review of Picas y Fijas: the skill that it gives to known players, its time, and its error.

Times are processor times.
"""

from collections.abc import Callable
from itertools import product
from random import Random
from statistics import correlation, fmean, median
from time import process_time
from typing import Any

import click
import numpy as np
from rich.console import Console
from rich.table import Table

from sobremesa.engine.verdicts import Verdict
from sobremesa.games.picas.coach import History, Review, review, suggest
from sobremesa.games.picas.coach.codes import keys_of
from sobremesa.games.picas.coach.position import Position
from sobremesa.games.picas.rules.moves import Level
from sobremesa.games.picas.scoring import MAX_DIGITS, random_code
from tools.books.replay import played

Player = Callable[[int, Level, History, Random], str]


def coach(digits: int, level: Level, history: History, chance: Random) -> str:
    """Open anyhow, as the computer does in a duel, and then follow the hints."""
    if not history:
        return random_code(digits, chance)
    return suggest(digits, history, level.tries - len(history)).code


def consistent(digits: int, _level: Level, history: History, chance: Random) -> str:
    """Play any secret that still fits."""
    fitting = Position.parse(digits, history).secrets()
    return fitting.text(chance.randrange(len(fitting)))


def blind(digits: int, _level: Level, _history: History, chance: Random) -> str:
    """Play any code."""
    return random_code(digits, chance)


PLAYERS: dict[str, Player] = {"Coach": coach, "Random consistent": consistent, "Random": blind}


def game(player: Player, digits: int, level: Level, chance: Random) -> list[Any]:
    """Play against a random secret, until it is found or the tries run out."""
    secret, history = random_code(digits, chance), list[Any]()
    while len(history) < level.tries and not (history and history[-1][0] == secret):
        guess = player(digits, level, history, chance)
        history.append(played(secret, guess, level is Level.EASY))
    return history


def timed(work: Callable[..., object], *arguments: object) -> float:
    """Return the seconds that a call takes."""
    start = process_time()
    work(*arguments)
    return process_time() - start


def hints(digits: int, history: History, tries: int) -> None:
    """Find only the coach's choice at each turn, which no review can do without."""
    for turn in range(len(history)):
        suggest(digits, history[:turn], tries - turn, easy=isinstance(history[0][1], str))


def games_of(name: str, digits: int, level: Level, games: int) -> list[list[Any]]:
    """Play one player's games, the same ones every time."""
    chance = Random(f"{name} {digits} {level}")
    return [game(PLAYERS[name], digits, level, chance) for _ in range(games)]


def skill_table(lengths: list[int], games: int) -> Table:
    """Score each player at each setting."""
    table = Table("Digits", "Level", *PLAYERS, title="Skill: mean (lowest to highest)")
    fitting = list[Review]()
    for digits, level in product(lengths, Level):
        reviews = {
            name: [
                review(digits, each, level.tries) for each in games_of(name, digits, level, games)
            ]
            for name in PLAYERS
        }
        fitting += reviews["Random consistent"]
        skills = ([each.skill for each in own] for own in reviews.values())
        cells = (f"{fmean(own):.0f} ({min(own)} to {max(own)})" for own in skills)
        table.add_row(str(digits), level.value, *cells)
    luck = [each.luck for each in fitting]
    table.caption = f"Random consistent: mean luck {fmean(luck):+.2f}"
    if lengths != [1]:  # Where its skill is always 100.
        tie = correlation([each.skill for each in fitting], luck)
        table.caption += f", correlation with skill {tie:+.2f}"
    return table


def speed_table(lengths: list[int], games: int) -> Table:
    """Time the reviews of all the players at all levels, beside their hints alone."""
    table = Table("Digits", "Review", "Hints alone", title="Seconds: median (most)")
    for digits in lengths:
        calls = [
            (digits, history, level.tries)
            for name, level in product(PLAYERS, Level)
            for history in games_of(name, digits, level, games)
        ]
        times = ([timed(work, *call) for call in calls] for work in (review, hints))
        table.add_row(str(digits), *(f"{median(own):.3f} ({max(own):.3f})" for own in times))
    return table


def guesses_after(history: list[Any], guess: str) -> int:
    """Count the guesses over every secret of 4 digits that fits, if the coach plays on."""
    secrets = Position.parse(4, history).secrets()
    _keys, firsts = np.unique(keys_of(secrets, guess, easy=False), return_index=True)
    others = [secret for secret in map(secrets.text, firsts) if secret != guess]
    branches = ([*history, played(secret, guess, easy=False)] for secret in others)
    return len(secrets) + sum(guesses_after(each, suggest(4, each).code) for each in branches)


def error_table(games: int) -> Table:
    """Set the costs of second and third guesses beside what playing them out shows."""
    chance = Random(0)
    costs: dict[str, list[tuple[float, float]]] = {verdict: [] for verdict in Verdict}
    for player in (consistent, blind) * (games // 2):
        history = game(player, 4, Level.NORMAL, chance)[:3]
        for turn, step in list(enumerate(review(4, history, None)))[1:]:
            own, best = (guesses_after(history[:turn], c) for c in (step.code, step.coach_code))
            costs[step.verdict].append((step.cost, (own - best) / step.before))
    columns = ("Verdict", "Guesses", "Cost", "Played out", "Mean error", "Most error")
    table = Table(*columns, title="Costs at 4 digits")
    for verdict, pairs in costs.items():
        if pairs:
            given, true = np.array(pairs).T
            figures = (given.mean(), true.mean(), abs(given - true).mean(), abs(given - true).max())
            table.add_row(verdict, str(len(pairs)), *(f"{figure:.3f}" for figure in figures))
    return table


@click.command()
@click.argument("lengths", metavar="[DIGITS]...", nargs=-1, type=click.IntRange(1, MAX_DIGITS))
@click.option("--games", type=click.IntRange(2), default=40, help="For each player and setting.")
@click.option("--only", type=click.Choice(["skill", "speed", "error"]), help="Skip the rest.")
def main(lengths: tuple[int, ...], games: int, only: str | None) -> None:
    """Measure the review at some numbers of digits, or at all."""
    chosen = sorted(set(lengths) or range(1, MAX_DIGITS + 1))
    console = Console(width=100)
    if only in (None, "skill"):
        console.print(skill_table(chosen, games))
    if only in (None, "speed"):
        console.print(speed_table(chosen, games))
    if only in (None, "error"):
        console.print(error_table(games))


if __name__ == "__main__":
    main()

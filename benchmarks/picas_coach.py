"""The Picas y Fijas coach: the time and memory of a hint, then its play beside two baselines.

Every strategy plays every secret. Times are processor times.
"""

import resource
import sys
from collections.abc import Iterator
from random import Random
from time import process_time
from typing import Any

import click
import numpy as np
from rich.console import Console
from rich.table import Table

from sobremesa.games.picas.coach import History, suggest
from sobremesa.games.picas.coach.book import Outcome
from sobremesa.games.picas.coach.codes import Codes, all_codes, clue_keys, winning_key
from sobremesa.games.picas.coach.position import Position
from sobremesa.games.picas.coach.ratings import rate
from sobremesa.games.picas.rules.moves import Level
from sobremesa.games.picas.scoring import MAX_DIGITS, random_code
from tools.books.replay import Strategy, coach, played, replay

GAMES = 150  # For each kind of player, length of code and kind of clue.
PLAYERS = ("follows the coach", "guesses a secret that fits", "guesses at random")
HARD, NORMAL = Level.HARD.tries, Level.NORMAL.tries


def greedy_entropy(digits: int, easy: bool) -> Strategy:
    """Play the guess whose clue tells most, a possible secret if there is a tie.

    It looks at every guess up to 5 digits, and at the secrets and 2,000 others beyond.
    """
    everything = all_codes(digits)
    others = everything if digits <= 5 else everything.sample(2000)
    sizes = np.arange(len(everything) + 1, dtype=np.float64)
    surprise_lost = (sizes * np.log2(np.maximum(sizes, 1))).round(6)

    def choose(history: History, secrets: Codes, _tries: int | None) -> str:
        if not history or len(secrets) <= 2:
            return secrets.text(0)
        guesses = Codes.joined(secrets.sample(1000), others)
        ratings = rate(clue_keys(secrets, guesses, easy), winning_key(digits, easy), surprise_lost)
        return guesses.text(int(ratings.round(4).argmin()))

    return choose


def random_consistent() -> Strategy:
    """Play any secret that still fits."""
    chance = Random(0)
    return lambda _history, secrets, _tries: secrets.text(chance.randrange(len(secrets)))


def hint_times(player: str, digits: int, easy: bool) -> Iterator[float]:
    """Ask for a hint before each guess of some games, and give the milliseconds each took."""
    chance = Random(f"{player} {digits} {easy}")
    for _ in range(GAMES):
        secret = random_code(digits, chance)
        tries = Level.EASY.tries if easy else chance.choice([HARD, NORMAL])
        history: list[Any] = []
        for tries_left in range(tries, 0, -1):
            start = process_time()
            hint = suggest(digits, history, tries_left, easy=easy)
            if hint.remaining <= 2:  # Such hints cost nothing, and would flatter the figures.
                break
            yield (process_time() - start) * 1000
            guess = hint.code
            if player == PLAYERS[1]:
                fitting = Position.parse(digits, history).secrets()
                guess = fitting.text(chance.randrange(len(fitting)))
            elif player == PLAYERS[2] or not history:
                guess = random_code(digits, chance)
            history.append(played(secret, guess, easy))


def speed_table(lengths: list[int]) -> Table:
    """Time hints on and off the books; the first ones pay for loading."""
    table = Table("Digits", "Player", "Hints", "Median ms", "99% ms", "Most ms", title="A hint")
    for digits in lengths:
        for player in PLAYERS:
            taken = [*hint_times(player, digits, False), *hint_times(player, digits, True)]
            marks = np.percentile(taken, [50, 99, 100])
            table.add_row(str(digits), player, str(len(taken)), *(f"{ms:.1f}" for ms in marks))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    table.caption = f"Peak memory: {peak / (2**20 if sys.platform == 'darwin' else 2**10):.0f} MB"
    return table


def strength_table(digits: int) -> Table:
    """Play every secret of one length with the coach and with each baseline."""
    table = Table("", "Coach", "Greedy entropy", "Random consistent", title=f"Digits: {digits}")
    for easy in (False, True):
        strategies = (coach(digits, easy), greedy_entropy(digits, easy), random_consistent())
        outcomes = [replay(strategy, digits, easy, None) for strategy in strategies]
        prefix = "Fácil: " if easy else ""
        table.add_row(f"{prefix}total guesses", *(f"{each.guesses:,}" for each in outcomes))
        table.add_row(f"{prefix}mean", *(f"{each.guesses / each.games:.4f}" for each in outcomes))
        table.add_row(f"{prefix}longest game", *(str(len(each.won_on)) for each in outcomes))
        for tries in () if easy else (NORMAL, HARD):
            limited = [replay(coach(digits, easy), digits, easy, tries), *outcomes[1:]]
            table.add_row(f"won in {tries}", *(_won_within(tries, each) for each in limited))
    return table


def _won_within(tries: int, outcome: Outcome) -> str:
    won = sum(outcome.won_on[:tries])
    return f"{won / outcome.games:.3%} ({outcome.games - won:,} lost)"


@click.command()
@click.argument("lengths", metavar="[DIGITS]...", nargs=-1, type=click.IntRange(1, MAX_DIGITS))
@click.option("--only", type=click.Choice(["speed", "strength"]), help="Skip the other half.")
def main(lengths: tuple[int, ...], only: str | None) -> None:
    """Measure the coach at some numbers of digits, or at all."""
    chosen = sorted(set(lengths) or range(1, MAX_DIGITS + 1))
    console = Console(width=100)
    if only != "strength":
        console.print(speed_table(chosen))
    if only != "speed":
        for digits in chosen:
            console.print(strength_table(digits))


if __name__ == "__main__":
    main()

"""Train the network that aims the coach's shots, by self-play, and write its book.

Run `python -m tools.flota_train`; it needs the `books` extra.

Three networks explain each shot together: the misses still to come in a position, the luck of the
answer, and the regret of the choice. With the luck taken out, the few hundredths of a shot that
separate two choices can be measured. Only the last network is kept.
"""

import json
from pathlib import Path

import click
import numpy as np
from rich.progress import track

from sobremesa.games.flota.coach.aim import AIM, Network
from sobremesa.games.flota.coach.berths import Indices, Reals
from sobremesa.games.flota.coach.odds import BOOKS
from tools.flota_count import full_census
from tools.flota_network import Learner
from tools.flota_selfplay import Games, play

_SEED = 1889  # The benchmark draws its layouts with another.
_GAMES_A_ROUND = 128
_BATCHES_A_ROUND = 2
_STEPS_A_ROUND = 18
_SETTLING = 0.35  # After the last game, this share of steps again, at a falling rate.
_RATE = 2e-3
_DECAY = 0.7
_WHIM = (0.09, 0.05)  # In the first round and in the last.
_HINDSIGHT = 0.8  # How much of the next shot's surprise is laid on this one: the λ of TD(λ).
_REGRET_UNIT, _VALUE_UNIT = 0.2, 2.0  # In shots, for an output of 1.
_MISSES_A_NAT = 0.55


class Trainer:
    """The three networks."""

    def __init__(self, games: Games, chance: np.random.Generator) -> None:
        shots = games.inputs[games.policy > 0]
        self._merit = Learner(shots, [48, 24, 1], chance)
        self._value = Learner(games.summary, [96, 32, 1], chance)
        self._luck = Learner(shots, [48, 24, 4], chance)

    @property
    def network(self) -> Network:
        """The correction to the rule of thumb, as the coach uses it."""
        *hidden, (matrix, bias) = self._merit.layers()
        return [*hidden, (matrix * _REGRET_UNIT, bias * _REGRET_UNIT)]

    def step(self, games: Games, rate: float) -> None:
        """Learn from a batch of whole games."""
        rows, last = np.arange(len(games.game)), np.diff(games.game, append=-1) != 0
        value = self._value.answer(games.summary)[:, 0] * _VALUE_UNIT
        value += _MISSES_A_NAT * games.entropy

        # Whatever its network says, luck averages zero over the answers, so it adds no bias.
        upset = np.eye(3)[games.answer] - games.expected
        upset = np.column_stack([upset, (upset * np.log(games.expected.clip(1e-3))).sum(axis=1)])
        luck = (self._luck.answer(games.inputs[rows, games.taken]) * upset).sum(axis=1)

        free = np.flatnonzero(games.policy[:, 1] > 0)
        policy, taken = games.policy[free], np.eye(games.policy.shape[1])[games.taken[free]]
        correction = self._merit.answer(np.concatenate(games.inputs[free]))
        merit = games.index[free] + _REGRET_UNIT * correction.reshape(policy.shape)
        regret = np.zeros(len(rows))
        regret[free] = np.where(policy > 0, merit, -np.inf).max(axis=1) - (merit * taken).sum(
            axis=1
        )

        surprise = (games.answer == 0) + np.roll(value, -1) * ~last - value - regret - luck
        blame = _with_hindsight(surprise, games.game)
        self._value.learn(blame[:, None], rate, _DECAY / 10)
        self._luck.learn(surprise[:, None] * upset, rate, _DECAY / 10)
        self._merit.learn(((policy - taken) * blame[free, None]).reshape(-1, 1), rate, _DECAY)


def _with_hindsight(surprise: Reals, game: Indices) -> Reals:
    """Add to each shot's surprise the later ones of its game, fading."""
    shots = np.unique(game, return_counts=True)[1]
    turns = np.arange(shots.max())
    played = turns < shots[:, None]
    by_game = np.zeros(played.shape)
    by_game[played] = surprise
    return (by_game @ np.tril(_HINDSIGHT ** np.abs(turns[:, None] - turns)))[played]


@click.command()
@click.option("--rounds", default=400, type=click.IntRange(1), help="Rounds of 128 games.")
@click.option("--book", default=str(BOOKS / AIM), type=click.Path(dir_okay=False, path_type=Path))
def main(rounds: int, book: Path) -> None:
    """Play and learn in turns, then write the network."""
    chance = np.random.default_rng(_SEED)
    layouts = np.split(full_census().draw(rounds * _GAMES_A_ROUND, chance), rounds)
    trainer, batches = None, []
    for turn, whim in enumerate(track(np.linspace(*_WHIM, rounds).tolist(), "Playing")):
        games = play(layouts[turn], trainer.network if trainer else (), whim, chance)
        trainer = trainer or Trainer(games, chance)
        batches += [
            games.among(games.game % _BATCHES_A_ROUND == n) for n in range(_BATCHES_A_ROUND)
        ]
        for batch in chance.integers(len(batches), size=_STEPS_A_ROUND):
            trainer.step(batches[batch], _RATE)
    for rate in track(np.linspace(_RATE, 0, int(_SETTLING * rounds * _STEPS_A_ROUND)), "Settling"):
        trainer.step(batches[chance.integers(len(batches))], float(rate))
    layers = [[part.astype(float).round(6).tolist() for part in layer] for layer in trainer.network]
    book.write_text(json.dumps({"layers": layers}) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()

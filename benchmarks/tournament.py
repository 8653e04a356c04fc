"""Thirty of the template bots on 200 games each: `python -m benchmarks.tournament`.

The baseline calls the same function in this process, with the referee and no pipes, on one core.
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from typing import Any

from sobremesa.engine.game import Game
from sobremesa.registry import all_games

BOTS, GAMES = 30, 200


def whole(game: Game) -> float:
    """Time the command, with its coach and simple players."""
    with tempfile.TemporaryDirectory() as folder:
        for number in range(BOTS):
            Path(folder, f"bot{number}.py").write_text(game.arena.template(), encoding="utf-8")
        command = ["tournament", game.name, folder, "--games", str(GAMES), "--seed", "1", "--json"]
        start = time.perf_counter()
        subprocess.run(
            [sys.executable, "-m", "sobremesa", *command], check=True, capture_output=True
        )
        return time.perf_counter() - start


def bare(game: Game) -> float:
    """Time one bot's games in this process, and scale that to all."""
    arena, chance, bot = game.arena, Random(1), dict[str, Any]()
    exec(arena.template(), bot)
    digits = list(arena.digits[:1])
    secrets = [arena.hide(sum(digits), chance) for _game in range(GAMES)]
    start = time.process_time()
    for secret in secrets:
        judge, history, won = arena.referee(secret), [], False
        while not won:
            turn, won = judge(bot["jugar"](*digits, history))
            history.append(turn)
    return BOTS * (time.process_time() - start)


def main() -> None:
    """Print a line for each game."""
    for game in all_games():
        if game.bots:
            print(f"{game.name}: {whole(game):.1f} s; the bots alone, {bare(game):.1f} CPU-seconds")


if __name__ == "__main__":
    main()

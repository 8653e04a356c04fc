"""A whole tournament: finding the bots' files, and sharing all the games among the cores."""

import multiprocessing
import os
import signal
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import chain
from multiprocessing.pool import AsyncResult
from multiprocessing.sharedctypes import Synchronized
from pathlib import Path
from random import Random
from typing import Any

from charset_normalizer import from_bytes

from sobremesa.locale import N_, _
from sobremesa.refusals import Missing, TooLarge
from sobremesa.registry import find_game
from sobremesa.tournament.arena import Entrant
from sobremesa.tournament.refereeing import Bot, Terms, enter

MOST_BOTS = 500
MOST_BYTES = 2 * 2**20
COACH = N_("El entrenador")
_BATCH = 25  # Games of one of the house's players that make a job.

_played: "Synchronized[int]"  # In a worker: the games that all have played.


@dataclass(frozen=True)
class Outcome:
    """A played tournament. Its `bots` are best first."""

    terms: Terms
    secrets: Sequence[object]
    bots: list[Entrant]
    coach: Entrant
    rivals: list[Entrant]

    @property
    def table(self) -> list[tuple[int | None, Entrant]]:
        """Everybody, best first, with each bot's place among the bots. Those who tie share it."""
        places = [(1 + sum(b.rank < each.rank for b in self.bots), each) for each in self.bots]
        house = [(None, each) for each in (self.coach, *self.rivals)]
        return sorted([*house, *places], key=lambda line: line[1].rank)


def find_bots(places: Iterable[Path]) -> list[Bot]:
    """Read files, and the `.py` files of folders. Namesakes are told apart by their folders."""
    found: dict[Path, None] = {}
    for place in places:
        if not place.exists():
            raise Missing("file_missing", path=str(place))
        inside = sorted(place.glob("*.[pP][yY]")) if place.is_dir() else [place]
        if not (files := [each for each in inside if each.is_file() and each.name[0] != "."]):
            raise Missing("no_bots", path=str(place))
        found |= dict.fromkeys(each.resolve() for each in files)
    if len(found) > MOST_BOTS:
        raise TooLarge("too_many_bots", count=len(found), most=MOST_BOTS)
    named = Counter(path.stem for path in found)
    return [
        Bot(
            path.stem if named[path.stem] == 1 else f"{path.parent.name}/{path.stem}",
            path,
            _text(path),
        )
        for path in found
    ]


def _text(path: Path) -> str:
    if path.stat().st_size > MOST_BYTES:
        raise TooLarge("bot_too_large", path=str(path), megabytes=MOST_BYTES // 2**20)
    return str(from_bytes(path.read_bytes()).best() or "")


def hold(bots: Sequence[Bot], terms: Terms, progress: Callable[[int, int], None]) -> Outcome:
    """Play every bot, the coach and the simple players on the same secrets."""
    arena, chance = find_game(terms.game).arena, Random(terms.luck("secrets"))
    secrets = [arena.hide(terms.digits, chance) for _game in range(terms.games)]
    titles, starts = [COACH, *arena.rivals], range(0, terms.games, _BATCH)
    spawning = multiprocessing.get_context("spawn")
    played = spawning.Value("i", 0)
    with spawning.Pool(initializer=_prepare, initargs=(played,)) as pool:
        entered = [pool.apply_async(_enter, (bot, secrets, terms)) for bot in bots]
        house = {
            title: [
                pool.apply_async(_house, (title, secrets[at : at + _BATCH], at, terms))
                for at in starts
            ]
            for title in titles
        }
        for job in chain[AsyncResult[Any]](entered, *house.values()):
            while not job.ready():
                progress(played.value, terms.games * (len(bots) + len(titles)))
                job.wait(0.2)
        ranked = sorted((job.get() for job in entered), key=lambda each: (each.rank, each.name))
        coach, *rivals = (
            Entrant(_(title), [moves for job in jobs for moves in job.get()])
            for title, jobs in house.items()
        )
    return Outcome(terms, secrets, ranked, coach, rivals)


def _prepare(played: "Synchronized[int]") -> None:
    global _played
    _played = played
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the command, which ends the pool.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def _tick(games: int = 1) -> None:
    with _played.get_lock():
        _played.value += games


def _enter(bot: Bot, secrets: Sequence[object], terms: Terms) -> Entrant:
    return enter(bot, find_game(terms.game).arena, secrets, terms, _tick)


def _house(title: str, secrets: Sequence[Any], first: int, terms: Terms) -> list[int]:
    arena = find_game(terms.game).arena
    moves = arena.rivals.get(title, arena.coach)(secrets, Random(terms.luck(["house", first])))
    _tick(len(secrets))
    return moves

"""One bot's games. It is told its own moves' answers, and nothing else."""

import json
import os
import re
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import IO, Any, cast

from sobremesa.engine.fingerprints import fingerprint
from sobremesa.refusals import Refusal, excerpt
from sobremesa.tournament import cell
from sobremesa.tournament.arena import MOST_MOVES, Arena, Entrant, Fault, Turn

LOADING_SECONDS = 5  # Beyond a game's time, for a file to be read and to prepare itself.
PATIENCE = 2  # Games running out of time one after another, after which a bot plays no more.

_LINE = re.compile(rf'File "{cell.FILE}", line (\d+)'.encode())


@dataclass(frozen=True)
class Terms:
    """What every bot plays under. `digits` is 0 in a game that has none."""

    game: str
    games: int
    seed: int
    digits: int
    seconds: int

    def luck(self, purpose: object) -> str:
        """Derive a seed, from which the tournament's own cannot be read."""
        return fingerprint(str(self.seed), purpose)


@dataclass(frozen=True)
class Bot:
    """A bot's file, and its text."""

    name: str
    path: Path
    source: str


class _Faulted(Exception):
    def __init__(self, fault: Fault) -> None:
        self.fault = fault


class _Line:
    """The pipes to a bot's process. `printed` is the line that has printed in this game, if any."""

    def __init__(self, process: subprocess.Popen[bytes]) -> None:
        self._orders, self._replies = (
            cast(IO[bytes], process.stdin),
            cast(IO[bytes], process.stdout),
        )
        self.printed: int | None = None
        self.alive = True

    def ask(self, order: object) -> tuple[str, int | None]:
        """Return the bot's move and the line that gave it, or raise its fault."""
        with suppress(OSError):  # If it has died, its last words say why.
            self._orders.write(json.dumps(order).encode() + b"\n")
            self._orders.flush()
        reply = self._replies.readline()
        if not reply.startswith(b"["):
            self.alive, found = False, _LINE.search(self._replies.read())
            kind = "time" if reply.startswith(b"Timeout") else "died"
            raise _Faulted(Fault(kind, line=int(found[1]) if found else None))
        kind, detail, line, column, self.printed = json.loads(reply)
        if kind not in ("move", "ready"):
            raise _Faulted(Fault(kind, detail, line, column))
        return detail, line


def enter(
    bot: Bot, arena: Arena[Any], secrets: Sequence[object], terms: Terms, tick: Callable[[], None]
) -> Entrant:
    """Play a bot on each secret, in a new process whenever its last has died."""
    entrant, played, stalls = Entrant(bot.name), dict[int, list[Turn]](), 0
    waiting = list(enumerate(secrets))[::-1]
    try:
        while waiting:
            with _started(bot, terms, entrant) as line:
                while waiting and line.alive:
                    (index, secret), history = waiting.pop(), list[Turn]()
                    fault = _play(line, arena.referee(secret), terms.luck(index), history)
                    if line.printed:
                        _note(entrant, Fault("printing", line=line.printed, game=index + 1))
                    if fault:
                        _note(entrant, replace(fault, game=index + 1, history=history))
                    else:
                        played[index] = history
                    stalls = stalls + 1 if fault and fault.kind == "time" else 0
                    tick()
            if waiting and stalls == PATIENCE:
                raise _Faulted(Fault("retired"))
    except _Faulted as ended:
        _note(entrant, ended.fault)
    for _unplayed in waiting:
        tick()
    ranked = sorted(played.items(), key=lambda game: len(game[1]))
    entrant.moves, entrant.replays = list(map(len, played.values())), ranked[:1] + ranked[-1:]
    return entrant


@contextmanager
def _started(bot: Bot, terms: Terms, entrant: Entrant) -> Iterator[_Line]:
    command = [sys.executable, "-B", "-P", cell.__file__]
    settled = os.environ | {"PYTHONHASHSEED": "0"}  # Or the order of a set would vary.
    pipes: Any = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    process = subprocess.Popen(command, cwd=bot.path.parent, env=settled, **pipes)
    try:
        (line := _Line(process)).ask(
            {
                "path": str(bot.path),
                "source": bot.source,
                "arguments": [terms.digits] if terms.digits else [],
                "seed": terms.luck("loading"),
                "seconds": terms.seconds,
                "loading": terms.seconds + LOADING_SECONDS,
            }
        )
        if line.printed:
            _note(entrant, Fault("printing", line=line.printed))
        yield line
    finally:
        process.kill()
        with suppress(OSError), process:  # It closes the pipes, which may hold an unread order.
            pass


def _play(
    line: _Line, referee: Callable[[str], tuple[Turn, bool]], luck: str, history: list[Turn]
) -> Fault | None:
    """Play one game into `history`, and return the fault that ended it, if one did."""
    made, won = set[object](), False
    while not won:
        if len(history) == MOST_MOVES:
            return Fault("endless")
        try:
            move, where = line.ask(history[-1] if history else luck)
            turn, won = referee(move)
        except _Faulted as faulted:
            return faulted.fault
        except Refusal as refusal:
            return Fault("illegal", excerpt(move), where, refusal=refusal)
        if turn[0] in made:
            return Fault("repeated", str(turn[0]), where)
        made.add(turn[0])
        history.append(turn)
    return None


def _note(entrant: Entrant, fault: Fault) -> None:
    """Keep the first fault of each kind at each line, and count the rest."""
    for known in entrant.faults:
        if (known.kind, known.line) == (fault.kind, fault.line):
            known.games += bool(fault.game)
            return
    entrant.faults.append(fault)

"""Hundir la Flota for bots: the referee, the players that they are measured by, and a first one."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from random import Random

from sobremesa.games.flota.board import CELLS, COLUMNS, SIZE, Cell
from sobremesa.games.flota.fleet import Fleet
from sobremesa.games.flota.placing import random_fleet
from sobremesa.locale import N_, _
from sobremesa.tournament.arena import Arena, Square, Turn


@lru_cache(1024)
def _read(text: str) -> tuple[Cell, str]:
    return (cell := Cell.parse(text)), str(cell)


def _referee(fleet: Fleet) -> Callable[[str], tuple[Turn, bool]]:
    hits: set[Cell] = set()

    def judge(text: str) -> tuple[Turn, bool]:
        cell, written = _read(text)
        if cell in fleet.ship_at:
            hits.add(cell)
        return (written, fleet.answer(cell, hits).value), len(hits) == len(fleet.ship_at)

    return judge


def _coach(fleets: Sequence[Fleet], _chance: Random) -> list[int]:
    from sobremesa.games.flota.coach.advice import play_out

    return [len(play_out(fleet)) for fleet in fleets]


def _level(level: str, fleets: Sequence[Fleet], chance: Random) -> list[int]:
    import numpy as np

    from sobremesa.games.flota.coach.berths import layout_of
    from sobremesa.games.flota.coach.levels import generator, shooter_of, shots_needed

    layouts = np.array(list(map(layout_of, fleets)))
    return list(map(int, shots_needed(shooter_of(level), layouts, generator(chance))))


def _picture(fleet: Fleet, turns: Sequence[Turn]) -> list[list[Square]]:
    steps = {turn[0]: step for step, turn in enumerate(turns, 1)}

    def square(cell: Cell) -> Square:
        step, ship = steps.get(str(cell), 0), cell in fleet.ship_at
        return Square(str(step), step, "hit" if ship else "miss", ship) if step else Square("")

    rows = [
        [Square(str(row + 1), mark="head"), *map(square, CELLS[row * SIZE : (row + 1) * SIZE])]
        for row in range(SIZE)
    ]
    return [[Square(letter, mark="head") for letter in ("", *COLUMNS)], *rows]


def _template() -> str:
    return _(
        "import random\n"
        "\n"
        '# Todas las casillas: "1A", "1B"... hasta "10J".\n'
        'CASILLAS = [str(n) + letra for n in range(1, 11) for letra in "ABCDEFGHIJ"]\n'
        "\n"
        "def jugar(tiradas):\n"
        '    # tiradas tiene tus disparos, con su respuesta: [("1C", "TOCADO"), ...]\n'
        '    # Puede ser "AGUA", "TOCADO" o "HUNDIDO". Los barcos nunca se tocan.\n'
        "    hechas = dict(tiradas)\n"
        "    libres = [casilla for casilla in CASILLAS if casilla not in hechas]\n"
        "    # Dispara al azar. Para mejorarlo, dispara junto a lo que has TOCADO.\n"
        "    return random.choice(libres)\n"
    )


ARENA = Arena(
    hide=lambda _digits, chance: random_fleet(chance),
    referee=_referee,
    coach=_coach,
    rivals={
        N_("Rematar lo tocado"): partial(_level, "easy"),
        N_("Donde caben más barcos"): partial(_level, "normal"),
    },
    picture=_picture,
    template=_template,
    unit=N_("disparos"),
)

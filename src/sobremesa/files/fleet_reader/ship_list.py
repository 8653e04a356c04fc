"""Reads ships that are written out (`1BH3`), however they are laid out on a sheet."""

import re

from sobremesa.files.fleet_reader.sheet import Sheet
from sobremesa.files.fleet_reader.symbols import quote
from sobremesa.games.flota.board import CELLS, Ship
from sobremesa.games.flota.fleet import REGULATION, Fleet
from sobremesa.refusals import Malformed

_GAP = r"[\s,;|\"'-]{0,6}"
_SHIP = re.compile(
    rf"(?<![^\W_])([0-9]{{1,3}}){_GAP}([a-z]){_GAP}(?:(h)(?:orizontal)?|(v)(?:ertical)?)"
    rf"{_GAP}([0-9]{{1,3}})(?![^\W_])"
)
_NEARLY_A_SHIP = re.compile(
    r"\b(?!10x10)(?:[0-9]{1,3}[a-z]{2}[0-9]{1,3}|[a-z][0-9]{1,3} ?[hv] ?[0-9])\b"
)
_PERHAPS_A_SHIP = re.compile(
    r"\b(?!10 ?x ?10)(?:[0-9]{1,2} ?[a-z] ?[a-z]? ?[0-9]\w{0,9}|\w{0,2}[a-j] ?[hv] ?[0-9]"
    r"|[0-9]{1,2} ?[a-j] ?[hv]\w?)\b"
)
_ASIDE = re.compile(r"^\s*#(?![0-9])|\b(?:ejemplos?|ej|example|e\.g)\b")
_WORD = re.compile(r"[^\W\d_]{2,}")
_SENTENCE = 5  # So many words around a ship make it something talked about, not listed.


def listed_fleet(sheet: Sheet) -> Fleet | None:
    """Return the fleet that a sheet lists, or None if it names no ship."""
    ships: list[str] = []
    outside_sentences: list[str] = []
    leftovers = []
    for places in sheet.rows().values():
        line = " ".join(_ASIDE.split(sheet.cells[place], maxsplit=1)[0] for place in places)
        found = ["".join(parts).upper() for parts in _SHIP.findall(line)]
        rest = _SHIP.sub("/", line)
        ships += found
        if len(found) > 2 or len(_WORD.findall(rest)) < _SENTENCE:
            outside_sentences += found
            leftovers.append(rest)
    leftover = "\n".join(leftovers)
    if slip := _NEARLY_A_SHIP.search(leftover):
        Ship.parse(slip[0])  # Raises the reason.
    if len(ships) != len(REGULATION) and len(outside_sentences) * 2 >= len(ships):
        ships = outside_sentences
    if not ships:
        return None
    # A board cannot hold more ships than cells, so any fault shows among the first.
    fleet = Fleet.parse(ships[: len(CELLS)])
    if not fleet.regulation and (slip := _PERHAPS_A_SHIP.search(leftover)):
        raise Malformed("bad_ship", text=quote(slip[0].upper()))
    return fleet


def ships_named(sheet: Sheet) -> int:
    """Count the ships that a sheet names, rightly or not."""
    lines = (" ".join(sheet.cells[place] for place in row) for row in sheet.rows().values())
    return sum(len(_SHIP.findall(line)) for line in lines)

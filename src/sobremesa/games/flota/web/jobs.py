"""What Hundir la Flota's pages have the workers do. A worker imports no more than a job needs."""

from collections.abc import Sequence
from random import SystemRandom

from typing_extensions import TypedDict

from sobremesa.games.flota.placing import can_complete, complete_fleet
from sobremesa.games.flota.rules.battle import partial_fleet
from sobremesa.games.flota.rules.race import RaceView
from sobremesa.games.flota.rules.views import FlotaView
from sobremesa.games.flota.words import differences
from sobremesa.refusals import Malformed
from sobremesa.words import explain


class Verdict(TypedDict):
    """A fleet being placed: the cells that each ship keeps clear, and the lengths still lacking."""

    ships: tuple[str, ...]
    around: dict[str, list[str]]
    lacking: tuple[int, ...]
    warning: str | None


class Upload(TypedDict):
    """The ships in a fleet file, how they differ from the regulation fleet, and which was read."""

    ships: tuple[str, ...]
    differences: list[str]
    note: str | None


def judge_draft(ships: Sequence[str], *, complete: bool) -> Verdict:
    """Refuse a half-placed fleet, or give its ships with the water around each, and the rest."""
    fleet = partial_fleet(ships)
    if complete:
        fleet = complete_fleet(fleet, SystemRandom())
    return {
        "ships": fleet.notation,
        "around": {str(ship): list(map(str, sorted(ship.surroundings))) for ship in fleet},
        "lacking": fleet.lacking,
        "warning": None if can_complete(fleet) else explain(Malformed("rest_cannot_fit")),
    }


def read_upload(data: bytes) -> Upload:
    """Read a fleet file."""
    from sobremesa.games.flota.files.fleet_reader import find_fleet

    reading = find_fleet(data)
    fleet = reading.fleet
    return {"ships": fleet.notation, "differences": differences(fleet), "note": reading.note}


def write_salida(view: FlotaView) -> bytes:
    """Write a finished game's workbook."""
    from sobremesa.games.flota.files.salida import salida_workbook

    return salida_workbook(view)


def write_race_salida(view: RaceView) -> bytes:
    """Write a finished race's workbook."""
    from sobremesa.games.flota.files.salida import race_workbook

    return race_workbook(view)

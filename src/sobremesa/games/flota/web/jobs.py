"""What Hundir la Flota's pages have the workers do. A worker imports no more than a job needs."""

from collections.abc import Sequence
from random import SystemRandom

from sobremesa.engine.messages import Json
from sobremesa.games.flota.phrases import differences
from sobremesa.games.flota.placing import can_complete, complete_fleet
from sobremesa.games.flota.rules.battle import partial_fleet
from sobremesa.refusals import Malformed
from sobremesa.words import explain


def judge_draft(ships: Sequence[str], *, complete: bool) -> Json:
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


def read_upload(data: bytes) -> Json:
    """Give the ships in a fleet file, and how they differ from the regulation fleet."""
    from sobremesa.games.flota.files.fleet_reader import read_fleet

    fleet = read_fleet(data)
    return {"ships": fleet.notation, "differences": differences(fleet)}


def write_salida(view: Json) -> bytes:
    """Write a finished game's workbook."""
    from sobremesa.games.flota.files.salida import salida_workbook

    return salida_workbook(view)

"""`Salida.xls`: the workbook of a finished game of Hundir la Flota, made from its view."""

from sobremesa.games.flota.files.workbooks import Score, results_workbook
from sobremesa.games.flota.fleet import Symbol
from sobremesa.games.flota.rules.views import FlotaView
from sobremesa.games.flota.words import name_of, scores


def salida_workbook(view: FlotaView) -> bytes:
    """Write each fleet's final board, and each shooter's figures."""
    boards = [
        (
            None if view["mode"] == "solo" else name_of(view, side["owner"]),
            tuple(tuple(map(Symbol, row)) for row in side["open_chart"] or ()),
        )
        for side in view["boards"]
    ]
    return results_workbook(boards, [Score(*each) for each in scores(view)])

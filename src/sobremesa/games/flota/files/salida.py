"""`Salida.xls`: the workbook of a finished game of Hundir la Flota, made from its view."""

from sobremesa.games.flota.files.workbooks import Score, results_workbook
from sobremesa.games.flota.fleet import Chart, Symbol
from sobremesa.games.flota.rules.race import RaceView
from sobremesa.games.flota.rules.views import BoardView, FlotaView
from sobremesa.games.flota.words import name_of, scores
from sobremesa.words import name_in


def salida_workbook(view: FlotaView) -> bytes:
    """Write each fleet's final board, and each shooter's figures."""
    boards = [
        (None if view["mode"] == "solo" else name_of(view, side["owner"]), _chart(side))
        for side in view["boards"]
    ]
    return results_workbook(boards, [Score(*each) for each in scores(view)])


def race_workbook(view: RaceView) -> bytes:
    """Write the viewer's final board, and every racer's figures in the order of the standings."""
    racers = [
        Score(name_in(view, racer["player"]), racer["tries_used"], racer["hits"] or 0)
        for racer in view["players"]
    ]
    return results_workbook([(None, _chart(side)) for side in view["boards"]], racers)


def _chart(side: BoardView) -> Chart:
    return tuple(tuple(map(Symbol, row)) for row in side["open_chart"] or ())

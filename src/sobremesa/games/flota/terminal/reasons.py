"""The coach's reasons and its account of a shot, put into words."""

from collections.abc import Sequence

from sobremesa.engine.messages import Json
from sobremesa.games.flota.board import Cell
from sobremesa.games.flota.terminal.boards import per_cent
from sobremesa.games.flota.words import GROUNDS
from sobremesa.locale import _

Odds = Sequence[Sequence[float]]


def why_not_likeliest(reason: Json, cell: str, odds: Odds) -> str:
    """Say why the coach takes `cell` and passes over the likeliest."""
    other = reason["other"]
    return _("{other} es más probable ({odds}), pero {because}.").format(
        other=other, odds=_odds_at(odds, other), because=_because(reason, cell)
    )


def story(step: Json) -> list[str]:
    """Tell a reviewed shot, what the coach would have done, and why."""
    cell, coachs, odds = step["cell"], step["coach_cell"], step["odds"]
    flaw, reason = step["flaw"], step["reason"]
    fault = _because(flaw, coachs) if flaw else ""
    shot = _("{cell} tenía un {odds} de probabilidad.")
    if step["wasted"]:
        shot = _("{cell} solo podía ser agua: {because}.")
        choice = _("El entrenador habría elegido {cell}, con un {odds}.")
    elif flaw:
        choice = _("El entrenador habría elegido {cell}, con un {odds}: {because}.")
    elif coachs == cell:
        choice = _("El entrenador habría hecho lo mismo.")
    else:
        choice = _("Tan buena como la del entrenador: {cell}, con un {odds}.")
    told = [
        sentence.format(cell=at, odds=_odds_at(odds, at), because=fault)
        for sentence, at in ((shot, cell), (choice, coachs))
    ]
    if not reason or reason["other"] == cell:
        return told
    if flaw and flaw["ground"] == reason["ground"]:
        likewise = _("Por lo mismo no elige {other}, que tiene un {odds}.")
        return [*told, likewise.format(other=reason["other"], odds=_odds_at(odds, reason["other"]))]
    return [*told, why_not_likeliest(reason, coachs, odds)]


def _because(reason: Json, cell: str) -> str:
    own, others = (_share(round(100 * chance)) for chance in reason["chances"] or (0, 0))
    return _(GROUNDS[reason["ground"]]).format(
        cell=cell, other=reason["other"], own=own, others=others
    )


def _odds_at(odds: Odds, text: str) -> str:
    cell = Cell.parse(text)
    return _share(per_cent(odds[cell.row][cell.column]))


def _share(figure: int) -> str:
    return _("{share} %").format(share=figure).replace(" ", "\xa0")

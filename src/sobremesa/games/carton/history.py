"""The history of CARTON: its rounds, by the host's lines, and who has won at them."""

from collections.abc import Iterator

from sobremesa.bases.words import BASE_NAMES
from sobremesa.engine.messages import Json
from sobremesa.engine.rules import HOST
from sobremesa.games.carton.cards import BOUGHT
from sobremesa.games.carton.rules.records import RoundResult
from sobremesa.games.carton.telling import game_title, remarks
from sobremesa.games.carton.variant import CARTON, VARIANTS
from sobremesa.games.carton.words import OUTCOMES
from sobremesa.locale import N_, _, decimal
from sobremesa.tables.history import (
    LATEST,
    History,
    Listing,
    Past,
    Tally,
    by_person,
    day,
    newest,
    total,
)
from sobremesa.words import player_name


def _summarize(past: Past[RoundResult]) -> Json:
    tallies = past.tallies()
    hosted = [tally for tally in tallies if tally.is_host]
    winners = by_person(tally for tally in tallies if tally.totals["won"])
    return {
        **_figures(hosted),
        "variants": {
            name: _figures([tally for tally in hosted if _variant(tally.mode) == name])
            for name in VARIANTS
        },
        "players": [{"name": name, "wins": own["wins"]} for name, own in winners.items()],
        "latest": [
            {"date": line.date.isoformat(), "table": line.code, "round": line.round}
            | {each: getattr(line.result, each) for each in ("base", "cards", "balls", "wins")}
            | {"variant": _variant(line.result.mode)}
            for line in past.lines(LATEST, player=HOST)
        ],
    }


def _figures(hosted: list[Tally]) -> Json:
    rounds = total(hosted)
    return {figure: rounds[figure] for figure in ("games", "balls", "wins")}


def _report(summary: Json) -> Iterator[str | Listing]:
    totals = _("Rondas: {games}. Premios: {wins}. Bolas por ronda, de media: {mean}.")
    played = {name: own for name, own in summary["variants"].items() if own["games"]}
    for name, own in played.items():
        sentence = totals.format(**own, mean=decimal(own["balls"] / own["games"]))
        yield sentence if played.keys() == {CARTON.name} else f"{_title(name)} · {sentence}"
    if winners := [(each["name"], each["wins"]) for each in summary["players"]]:
        winners.sort(key=lambda winner: -winner[1])
        yield Listing((_("Jugador"), _("Premios")), winners, "<>")
    latest = (
        (
            *(day(game), game["table"], game["round"], _kind(game)),
            *(game["cards"], game["balls"], game["wins"]),
        )
        for game in newest(summary)
    )
    which = (
        _("Fecha"),
        _("Mesa"),
        _("Ronda"),
        _("Base") if played.keys() == {CARTON.name} else _("Juego"),
    )
    how = (_("Cartones"), _("Bolas"), _("Premios"))
    yield Listing((*which, *how), latest, "<<><>>>", _("Últimas rondas"))


def _kind(game: Json) -> str:
    """Say what a round was: CARTON by its base, and another bingo by its balls."""
    return (
        _(BASE_NAMES[game["base"]]) if game["variant"] == CARTON.name else _title(game["variant"])
    )


def _variant(mode: str) -> str:
    """Tell the variant from a result's mode: CARTON's own are `bingo` and `lesson`."""
    return mode if mode in VARIANTS else CARTON.name


def _title(variant: str) -> str:
    return game_title(VARIANTS[variant])


def _name(player: int, name: str | None) -> str:
    """Name a winner. The number lent to a bought card's holder is never shown."""
    return _("Cartón comprado") if player in BOUGHT and not name else player_name(player, name)


HISTORY = History(
    result=RoundResult,
    stored_in={"base": "level", "cards": "size", "balls": "moves", "wins": "hits"},
    summarize=_summarize,
    report=_report,
    csv={
        N_("Mesa"): lambda line: line.code,
        N_("Ronda"): lambda line: line.round,
        N_("Base"): lambda line: _(BASE_NAMES[line.result.base]),
        N_("Resultado"): lambda line: _(OUTCOMES[line.result.outcome]),
        N_("Cartones en juego"): lambda line: line.result.cards,
        N_("Bolas"): lambda line: line.result.balls,
        N_("Premios"): lambda line: line.result.wins,
        N_("Variante"): lambda line: _title(_variant(line.result.mode)),
    },
    remarks=remarks,
    name=_name,
)

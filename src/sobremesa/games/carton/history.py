"""The history of CARTON: its rounds, by the host's lines, and who has won at them."""

from collections.abc import Iterator

from sobremesa.bases.words import BASE_NAMES
from sobremesa.engine.messages import Json
from sobremesa.engine.rules import HOST
from sobremesa.games.carton.rules.records import RoundResult
from sobremesa.games.carton.words import INCIDENTS, OUTCOMES
from sobremesa.locale import N_, _, decimal
from sobremesa.tables.history import LATEST, History, Listing, Past, by_person, day, newest, total


def _summarize(past: Past[RoundResult]) -> Json:
    tallies = past.tallies()
    rounds = total(tally for tally in tallies if tally.is_host)
    winners = by_person(tally for tally in tallies if tally.totals["won"])
    return {
        **{figure: rounds[figure] for figure in ("games", "balls", "wins")},
        "players": [{"name": name, "wins": own["wins"]} for name, own in winners.items()],
        "latest": [
            {"date": line.date.isoformat(), "table": line.code, "round": line.round}
            | {each: getattr(line.result, each) for each in ("base", "cards", "balls", "wins")}
            for line in past.lines(LATEST, player=HOST)
        ],
    }


def _report(summary: Json) -> Iterator[str | Listing]:
    totals = _("Rondas: {games}. Premios: {wins}. Bolas por ronda, de media: {mean}.")
    yield totals.format(**summary, mean=decimal(summary["balls"] / summary["games"]))
    if winners := [(each["name"], each["wins"]) for each in summary["players"]]:
        winners.sort(key=lambda winner: -winner[1])
        yield Listing((_("Jugador"), _("Premios")), winners, "<>")
    latest = (
        (
            *(day(game), game["table"], game["round"], _(BASE_NAMES[game["base"]])),
            *(game["cards"], game["balls"], game["wins"]),
        )
        for game in newest(summary)
    )
    which = (_("Fecha"), _("Mesa"), _("Ronda"), _("Base"))
    how = (_("Cartones"), _("Bolas"), _("Premios"))
    yield Listing((*which, *how), latest, "<<><>>>", _("Últimas rondas"))


def _incidents(record: Json) -> Iterator[str]:
    """Tell what rests on the host's word, which no fingerprint covers."""
    for incident in record["incidents"]:
        yield _(INCIDENTS[incident["event"]["type"]]).format(**incident, **incident["event"])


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
    },
    remarks=_incidents,
)

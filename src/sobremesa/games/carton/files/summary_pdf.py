"""The printable summary of an evening: who won what, round by round."""

from collections.abc import Sequence

from sobremesa.engine.messages import Json
from sobremesa.files.printing import BOLD, Paper
from sobremesa.games.carton.files.minutes import Minutes
from sobremesa.games.carton.files.round_pdf import finished
from sobremesa.games.carton.telling import game_title, prize_title, variant_of, winner
from sobremesa.locale import _

_SIZE = 12


def abridged(record: Json) -> Json:
    """Leave out the bulk of a record, which a summary has no use for."""
    return {key: value for key, value in record.items() if key not in ("cards", "incidents")}


def summary_pdf(rounds: Sequence[Json], title: str, paper: Paper) -> bytes:
    """Print an evening from its rounds' records, under the hall's title."""
    first, heading = rounds[0], _("Resumen de la velada")
    sheet = Minutes(paper, heading)
    sheet.line(title or game_title(variant_of(first)), 22, BOLD)
    days = dict.fromkeys(f"{finished(record):%Y-%m-%d}" for record in (first, rounds[-1]))
    table = _("Mesa {table}").format(table=first["table"])
    sheet.line(f"{heading} · {' / '.join(days)} · {table}", _SIZE)
    for place, record in enumerate(rounds, 1):
        lines = len(record["prizes"]) + len(record["winners"])
        name = _("Ronda {round}").format(round=place)
        sheet.heading(f"{name} · {finished(record):%H:%M}", 1.5 * _SIZE * min(lines, 12))
        for prize in record["prizes"]:
            _prize(sheet, record, prize)
    return sheet.finish()


def _prize(sheet: Minutes, record: Json, prize: str) -> None:
    sheet.take(0, 3 * _SIZE)
    sheet.line(prize_title(record, prize), _SIZE, BOLD, indent=_SIZE)
    wins = [
        _("{winner}, en la {nth}.ª bola").format(winner=winner(record, win), nth=win["nth"])
        for win in record["winners"]
        if win["prize"] == prize
    ]
    for words in wins or [_("Sin ganador")]:
        sheet.line(words[0].upper() + words[1:], _SIZE, indent=2 * _SIZE)

"""The printable record of a round: prizes, winners and their cards, and the balls in order."""

from datetime import datetime

from sobremesa.bases.words import BASE_NAMES
from sobremesa.engine.messages import Json
from sobremesa.files.printing import BOLD, Box, Paper
from sobremesa.games.carton.cards import number_cards, set_code
from sobremesa.games.carton.files.cards_pdf import draw_grid
from sobremesa.games.carton.files.minutes import LEFT, Minutes
from sobremesa.games.carton.telling import (
    game_title,
    holder_name,
    incident,
    prize_title,
    real_drum,
    variant_of,
    winner,
)
from sobremesa.games.carton.variant import Variant
from sobremesa.locale import _

_BALLS_ACROSS, _BALL_HEIGHT = 10, 25
_GUTTER, _SQUARE = 18, 13


def round_pdf(record: Json, paper: Paper) -> bytes:
    """Print a round from its record."""
    title, variant = _("Acta de la ronda {round}").format(round=record["round"]), variant_of(record)
    sheet = Minutes(paper, title)
    if record.get("title"):
        sheet.line(record["title"], 22, BOLD)
    sheet.line(f"{game_title(variant)} · {title}", 18, BOLD)
    grids = (tuple(map(tuple, card["rows"])) for card in record["cards"])
    code = set_code(number_cards(variant, grids))
    facts = (
        _("Mesa {table}").format(table=record["table"]),
        code and _("Serie {code}").format(code=code),
        "" if variant.ordinary else _("Base: {base}").format(base=_(BASE_NAMES[record["base"]])),
        f"{finished(record):%Y-%m-%d %H:%M}",
    )
    sheet.line(" · ".join(filter(None, facts)))
    _prizes(sheet, record, variant)
    if "figure" in record["prizes"]:
        _figure(sheet, record, variant)
    _balls(sheet, record, variant)
    _corrections(sheet, record)
    _cards(sheet, record, variant)
    sheet.heading(_("Huella del sorteo"), 15)
    if record.get("drum") == "real":
        sheet.line(real_drum())
    for fingerprint in record["fingerprints"]:
        sheet.line(fingerprint, 9, "Courier")
    return sheet.finish()


def finished(record: Json) -> datetime:
    """Return when a round ended, by this computer's clock."""
    return datetime.fromtimestamp(record["finished_at"]).astimezone()


def _prizes(sheet: Minutes, record: Json, variant: Variant) -> None:
    sheet.heading(_("Premios"), 15)
    sentences = {
        "voided": _("{prize}, ANULADO: {winner}, con la bola n.º {nth} ({ball})."),
        "winners": _("{prize}: {winner}, con la bola n.º {nth} ({ball})."),
    }
    wins = [(sentence, win) for field, sentence in sentences.items() for win in record[field]]
    for prize in record["prizes"]:
        title = prize_title(record, prize)
        for sentence, win in wins:
            if win["prize"] == prize:
                who, nth = winner(record, win), win["nth"]
                # A bought card can be given a prize before any ball.
                ball = variant.call(record["balls"][nth - 1], record["base"]) if nth else "-"
                sheet.line(sentence.format(prize=title, winner=who, nth=nth, ball=ball))
        if all(win["prize"] != prize for win in record["winners"]):
            sheet.line(_("{prize}: sin ganador.").format(prize=title))


def _figure(sheet: Minutes, record: Json, variant: Variant) -> None:
    side, squares = variant.rows * _SQUARE, set(map(tuple, record["figure"]["squares"]))
    sheet.heading(" · ".join(filter(None, [_("Figura"), record["figure"]["name"]])), side)
    top, canvas = sheet.take(side), sheet.canvas
    canvas.setLineWidth(0.4)
    for row in range(variant.rows):
        for column in range(len(variant.columns)):
            left, bottom = LEFT + column * _SQUARE, top - (row + 1) * _SQUARE
            canvas.rect(left, bottom, _SQUARE, _SQUARE)
            if (row, column) in squares:
                canvas.circle(left + _SQUARE / 2, bottom + _SQUARE / 2, _SQUARE / 3, fill=1)


def _corrections(sheet: Minutes, record: Json) -> None:
    made = [each for each in record["incidents"] if each["event"]["type"] in ("uncalled", "voided")]
    if made:
        sheet.heading(_("Correcciones"), 15)
    for each in made:
        sheet.line(incident(record, **each))


def _balls(sheet: Minutes, record: Json, variant: Variant) -> None:
    sheet.heading(_("Bolas, en el orden en que salieron"), _BALL_HEIGHT)
    width, winning = sheet.room / _BALLS_ACROSS, {win["nth"] for win in record["winners"]}
    top = 0.0
    for index, ball in enumerate(record["balls"]):
        if index % _BALLS_ACROSS == 0:
            top = sheet.take(_BALL_HEIGHT)
        left = LEFT + index % _BALLS_ACROSS * width
        sheet.canvas.setLineWidth(2 if index + 1 in winning else 0.4)
        sheet.canvas.rect(left, top - _BALL_HEIGHT, width, _BALL_HEIGHT)
        sheet.text(str(index + 1), left + 3, top - 8, 6, width)
        sheet.text(
            variant.call(ball, record["base"]), left + width / 2, top - 19, 10, width - 4, BOLD, 0.5
        )


def _cards(sheet: Minutes, record: Json, variant: Variant) -> None:
    across, height = (2, 125) if variant.strip > 1 else (3, 185)
    wins = [win for win in record["winners"] if win["card"]]  # Nobody has seen a bought card.
    if wins:
        sheet.heading(_("Cartones ganadores"), height)
    width, top = (sheet.room + _GUTTER) / across - _GUTTER, 0.0
    base = record["lesson"]["card_base"] if "lesson" in record else record["base"]
    for index, win in enumerate(wins):
        if index % across == 0:
            top = sheet.take(height)
        left = LEFT + index % across * (width + _GUTTER)
        title = _("Cartón {number}").format(number=win["card"])
        prize = prize_title(record | {"prize_names": {}}, win["prize"])
        sheet.text(f"{title} · {prize}", left, top - 12, 10, width, BOLD)
        sheet.text(holder_name(record, win["player"]) or "", left, top - 25, 10, width)
        rows, drawn = record["cards"][win["card"] - 1]["rows"], record["balls"][: win["nth"]]
        draw_grid(sheet, variant, Box(left, top - 31, width, height - 40), rows, base, drawn)

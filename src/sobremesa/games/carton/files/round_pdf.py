"""The printable record of a CARTON round: balls in order, prizes, winners and their cards."""

from datetime import datetime

from sobremesa.bases.words import BASE_NAMES
from sobremesa.engine.messages import Json
from sobremesa.files.printing import BOLD, MARGIN, PLAIN, Box, Paper, Sheet
from sobremesa.games.carton.cards import number_cards, set_code
from sobremesa.games.carton.files.cards_pdf import draw_grid
from sobremesa.games.carton.game import GAME
from sobremesa.games.carton.variant import Variant
from sobremesa.games.carton.words import PRIZES
from sobremesa.locale import _
from sobremesa.words import name_and_number

_LEFT = 1.5 * MARGIN
_BALLS_ACROSS, _BALL_HEIGHT = 10, 25
_CARDS_ACROSS, _CARD_HEIGHT, _GUTTER = 3, 185, 18


class _Minutes(Sheet):
    """A sheet written from the top down, that turns the page when something would not fit."""

    def __init__(self, paper: Paper, title: str) -> None:
        super().__init__(paper, title)
        self.room = self.width - 2 * _LEFT
        self.y = self.height - _LEFT

    def take(self, height: float, keep: float = 0) -> float:
        """Return the top of a band of that height, with `keep` more free below it."""
        if self.y - height - keep < _LEFT:
            self.canvas.showPage()
            self.y = self.height - _LEFT
        self.y -= height
        return self.y + height

    def line(self, words: str, size: float = 10, font: str = PLAIN) -> None:
        """Write the next line."""
        self.text(words, _LEFT, self.take(1.5 * size) - size, size, self.room, font)

    def heading(self, words: str, keep: float) -> None:
        """Start a section, on the same page as its first `keep` points."""
        self.take(12, keep + 20)
        self.line(words, 13, BOLD)


def round_pdf(record: Json, variant: Variant, paper: Paper) -> bytes:
    """Print a round from its record."""
    title = _("Acta de la ronda {round}").format(round=record["round"])
    sheet = _Minutes(paper, title)
    grids = (tuple(map(tuple, card["rows"])) for card in record["cards"])
    sheet.line(f"{GAME.title} · {title}", 18, BOLD)
    sheet.line(
        _("Mesa {table} · Serie {code} · Base: {base} · {date}").format(
            table=record["table"],
            code=set_code(number_cards(variant, grids)),
            base=_(BASE_NAMES[record["base"]]),
            date=datetime.fromtimestamp(record["finished_at"])
            .astimezone()
            .strftime("%Y-%m-%d %H:%M"),
        )
    )
    _prizes(sheet, record, variant)
    _balls(sheet, record, variant)
    _cards(sheet, record, variant)
    sheet.heading(_("Huella del sorteo"), 15)
    for fingerprint in record["fingerprints"]:
        sheet.line(fingerprint, 9, "Courier")
    return sheet.finish()


def _prizes(sheet: _Minutes, record: Json, variant: Variant) -> None:
    sheet.heading(_("Premios"), 15)
    won = _("{prize}: cartón {card}, de {name}, con la bola n.º {nth} ({ball}).")
    voided = _("{prize}, ANULADO: cartón {card}, de {name}, con la bola n.º {nth} ({ball}).")
    for prize in record["prizes"]:
        wins = [(voided, win) for win in record["voided"]] + [
            (won, win) for win in record["winners"]
        ]
        for sentence, win in wins:
            if win["prize"] == prize:
                ball = variant.call(record["balls"][win["nth"] - 1], record["base"])
                words = win | {
                    "prize": _(PRIZES[prize]),
                    "name": name_and_number(record, win["player"]),
                    "ball": ball,
                }
                sheet.line(sentence.format(**words))
        if all(win["prize"] != prize for win in record["winners"]):
            sheet.line(_("{prize}: sin ganador.").format(prize=_(PRIZES[prize])))


def _balls(sheet: _Minutes, record: Json, variant: Variant) -> None:
    sheet.heading(_("Bolas, en el orden en que salieron"), _BALL_HEIGHT)
    width, winning = sheet.room / _BALLS_ACROSS, {win["nth"] for win in record["winners"]}
    top = 0.0
    for index, ball in enumerate(record["balls"]):
        if index % _BALLS_ACROSS == 0:
            top = sheet.take(_BALL_HEIGHT)
        left = _LEFT + index % _BALLS_ACROSS * width
        sheet.canvas.setLineWidth(2 if index + 1 in winning else 0.4)
        sheet.canvas.rect(left, top - _BALL_HEIGHT, width, _BALL_HEIGHT)
        sheet.text(str(index + 1), left + 3, top - 8, 6, width)
        sheet.text(
            variant.call(ball, record["base"]), left + width / 2, top - 19, 10, width - 4, BOLD, 0.5
        )


def _cards(sheet: _Minutes, record: Json, variant: Variant) -> None:
    if record["winners"]:
        sheet.heading(_("Cartones ganadores"), _CARD_HEIGHT)
    width, top = (sheet.room + _GUTTER) / _CARDS_ACROSS - _GUTTER, 0.0
    base = record["lesson"]["card_base"] if "lesson" in record else record["base"]
    for index, win in enumerate(record["winners"]):
        if index % _CARDS_ACROSS == 0:
            top = sheet.take(_CARD_HEIGHT)
        left = _LEFT + index % _CARDS_ACROSS * (width + _GUTTER)
        title = _("Cartón {number}").format(number=win["card"])
        sheet.text(f"{title} · {_(PRIZES[win['prize']])}", left, top - 12, 10, width, BOLD)
        sheet.text(name_and_number(record, win["player"]), left, top - 25, 10, width)
        rows, drawn = record["cards"][win["card"] - 1]["rows"], record["balls"][: win["nth"]]
        draw_grid(sheet, variant, Box(left, top - 31, width, _CARD_HEIGHT - 40), rows, base, drawn)

"""Cards and round records as PDF."""

import io
import re
from random import Random

import pytest
from pypdf import PdfReader

from sobremesa.files.printing import printable
from sobremesa.games.carton.cards import make_cards
from sobremesa.games.carton.files.cards_pdf import (
    CardSet,
    Layout,
    PrintedCard,
    cards_pdf,
    choose_layout,
)
from sobremesa.games.carton.files.round_pdf import round_pdf
from sobremesa.games.carton.rules import RULES
from sobremesa.games.carton.variant import CARTON
from tests.games.carton.play import Hall

GRIDS = make_cards(CARTON, 100, Random(1))


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
@pytest.mark.parametrize("per_page", [1, 2, 4])
def test_exactly_the_cards_asked_for_each_whole_on_its_page(paper, size, per_page):
    wanted = [3, 4, 5, 60, 100]
    cards = [
        PrintedCard(number, GRIDS[number - 1], "Íñigo (<b>) \\ " + "W" * 50) for number in wanted
    ]
    pages = PdfReader(
        io.BytesIO(
            cards_pdf(cards, CardSet(CARTON, "AB12CD", 16), paper, choose_layout(CARTON, per_page))
        )
    ).pages
    assert len(pages) == -(-len(wanted) // per_page)
    for index, page in enumerate(pages):
        places = []
        text = page.extract_text(
            visitor_text=lambda t, _c, m, *_f, at=places: t.strip() and at.append(m[4:])
        )
        assert (round(page.mediabox.width), round(page.mediabox.height)) == size
        assert all(20 < x < size[0] - 20 and 20 < y < size[1] - 20 for x, y in places)
        here = wanted[index * per_page : (index + 1) * per_page]
        assert re.findall(r"Cartón (\d+)", text) == [str(number) for number in here]
        for number in here:
            assert " ".join(f"{n:X}" for row in GRIDS[number - 1] for n in row) in " ".join(
                text.split()
            )
        for words in ("HEXADECIMAL", "Serie AB12CD", "Íñigo (<b>) \\"):
            assert text.count(words) == len(here)


def test_letters_outside_the_fonts_never_print_as_black_boxes():
    assert printable("Muñoz Ǩim 李 한") == "Muñoz Kim ? ?"


def test_latin_greek_and_cyrillic_names_are_printed_as_written():
    names = ["Łukasz Żółć", "Ștefan Nguyễn", "Αλέξανδρος", "Мария Їжак"]
    cards = [PrintedCard(1, GRIDS[0], name) for name in names]
    printed = cards_pdf(cards, CardSet(CARTON, "AB12CD"), "a4", Layout(2, 2))
    text = PdfReader(io.BytesIO(printed)).pages[0].extract_text()
    assert [name for name in names if name in text] == names


def test_a_rounds_record_has_its_balls_in_order_and_every_win():
    hall = Hall(base=8, prizes=["line", "frame", "corners", "full"])
    hall.move("start")
    (voided, *_tied) = hall.draw_to_a_win()
    hall.move("void", card=voided["card"])
    view = hall.finish()
    envelope = {"table": "BCDFG", "finished_at": 0, "names": {str(voided["player"]): "Toñi"}}
    pages = PdfReader(io.BytesIO(round_pdf(envelope | RULES.record(hall.state), "a4"))).pages
    text = "\n".join(page.extract_text() for page in pages)
    listed = text.partition("en que salieron")[2]
    assert re.findall(r"\b[CARTON] · (\d+)", listed) == [f"{ball:o}" for ball in view["balls"]]
    holder = f"Toñi · Jugador {voided['player']}"
    assert f"Línea, ANULADO: cartón {voided['card']}, de {holder}," in text
    assert re.findall(r"Cartón (\d+) · ", text) == [str(win["card"]) for win in view["winners"]]

"""Nothing but the variant knows a bingo's geometry: a small one plays, forecasts and prints."""

import io
from itertools import combinations

import pytest
from pypdf import PdfReader

from sobremesa.games.carton.coach import forecast
from sobremesa.games.carton.files.cards_pdf import CardSet, Layout, PrintedCard, cards_pdf
from sobremesa.games.carton.variant import VARIANTS, Prize, Variant
from tests.games.carton.play import Hall

SOL = Variant("sol", "SOL", (range(1, 6), range(6, 11), range(11, 16)))


@pytest.fixture
def hall(monkeypatch):
    monkeypatch.setitem(VARIANTS, "carton", SOL)
    monkeypatch.setitem(VARIANTS, "sol", SOL)
    return Hall(prizes=["corners", "full"])


def test_a_round_is_played_on_its_cards_with_its_balls(hall):
    hall.move("start")
    view = hall.finish()
    assert view["layout"] == {"letters": "SOL", "columns": [[1, 5], [6, 10], [11, 15]]}
    assert all(SOL.allows(card["rows"]) for card in view["cards"])
    assert set(view["balls"]) <= set(range(1, 16))
    shapes = {card["prize"]: len(card["shape"]) for card in view["winning_cards"]}
    assert shapes == {"corners": 4, "full": 9}


def test_its_cards_are_printed_under_its_letters(hall):
    view = hall.view()
    rows = view["cards"][0]["rows"]
    printed = cards_pdf([PrintedCard(1, rows)], CardSet(SOL, "AB12CD"), "a4", Layout(1, 1))
    (page,) = PdfReader(io.BytesIO(printed)).pages
    assert " ".join(map(str, ("S O L", *sum(rows, ())))) in " ".join(page.extract_text().split())


def test_its_forecast_is_the_mean_over_every_order():
    last_needed = [max(turns) for turns in combinations(range(1, 16), 9)]
    (found,) = forecast(SOL, (Prize.FULL,), 1)
    assert found.balls == pytest.approx(sum(last_needed) / len(last_needed), abs=0.02)

"""CARTON's four phases as prompts."""

import json
import re

import pytest

from sobremesa.engine.rules import HOST
from sobremesa.store import ledger
from sobremesa.store.folder import data_folder
from sobremesa.tables.local import local_parlour

TIE = 2  # A seed whose first round, with 20 players, has more than one winner.


def stored_view():
    with local_parlour(data_folder()) as parlour:
        return parlour.table(parlour.read(ledger.listing)[0].code).view(HOST)


def cards_shown(output):
    """Return the rows of each card drawn whole, by its number."""
    panels = re.findall(r"Cartón (\d+) ·.*\n.*\n((?:│.*\n){6})", output)
    return {int(n): [re.findall(r"\w+\*?", row) for row in rows.splitlines()] for n, rows in panels}


def test_a_hexadecimal_round_runs_to_its_winners_and_shows_them_whole(run):
    ran = run("carton", lines=["16", "20", "1", "F", "", "S"], seed=TIE)
    view = stored_view()
    assert re.findall(r"── Fase (\d)", ran.out) == list("123334")
    end = ran.out.split("Fase 4")[1]
    assert len(view["winners"]) > 1
    assert "¡Empate!" in end
    assert set(cards_shown(end)) == {win["card"] for win in view["winners"]}
    for win in view["winners"]:
        rows = view["cards"][win["card"] - 1]["rows"]
        assert cards_shown(end)[win["card"]] == [[f"{n:X}*" for n in row] for row in rows]
        assert f"Gana Jugador {win['player']} con el cartón {win['card']}," in end
    board = " ".join(re.findall(r"^ [CARTON] \|(.*)", end, re.MULTILINE))
    assert [int(n, 16) for n in re.findall(r"\w+", board)] == sorted(view["balls"])
    assert len(re.findall(r"Bola \d+: [CARTON] · ", ran.out)) == len(view["balls"])
    assert "La ronda ya ha terminado" in end
    assert json.loads(run("stats", "carton", "--json").out)["balls"] == len(view["balls"])
    assert "Rondas: 1." in run("stats", "carton").out


def test_one_press_draws_one_ball_and_lights_the_cards_that_hold_it(run):
    ran = run("carton", lines=["octal", "", "", "", "", "R", "7", "101"])
    view = stored_view()
    assert len(view["balls"]) == 2
    holding = [
        [card["id"] for card in view["cards"] if any(ball in row for row in card["rows"])]
        for ball in view["balls"]
    ]
    wall = ran.out.split("Bola 2 de 95")[1].split("tiene la última")[0]
    assert [int(number) for number in re.findall(r"\*(\d+)", wall)] == holding[1]
    log = ran.text.split("Los cartones de cada bola")[1]
    for ball, cards in zip(view["balls"], holding, strict=True):
        assert f"· {ball:o}. Está en {len(cards)} cartones: {', '.join(map(str, cards))}" in log
    marked = [
        [f"{n:o}" + "*" * (n in view["balls"]) for n in row] for row in view["cards"][6]["rows"]
    ]
    assert cards_shown(ran.out)[7] == marked
    assert "de 1 a 100" in ran.text


def test_all_cards_are_dealt_by_default_with_the_extra_ones_by_lot(run):
    ran = run("carton", lines=["2", "", "0", "7", "", "5"])
    view = stored_view()
    assert "Escribe una de estas: 8, 10, 16." in ran.text
    assert "por sorteo, los jugadores {}, {}.".format(*view["one_more"]) in ran.text
    assert view["reserve"] == 0
    own = [str(card["id"]) for card in view["cards"] if card["player"] == 7]
    assert f"Jugador 7: {', '.join(own)}" in ran.text


def test_equal_shares_leave_the_rest_in_reserve(run):
    ran = run("carton", lines=["", "7", "2", "1"])
    assert "Quedan 2 en reserva" in ran.text
    spare = [str(card["id"]) for card in stored_view()["cards"] if card["player"] is None]
    assert re.findall(r"(\d+)- ", ran.out) == spare


@pytest.mark.parametrize(
    ("option", "same_cards", "same_deal"),
    [("6", True, True), ("7", True, False), ("8", False, False)],
)
def test_the_three_restarts_ask_first_and_start_clean(run, option, same_cards, same_deal):
    def column(view, field):
        return [card[field] for card in view["cards"]]

    run("carton", lines=["", "", "", ""])
    before = stored_view()
    ran = run("carton", lines=["s", "C", "2", option, "n", "S"], person=True)
    assert "Reinicia primero" in ran.text
    assert stored_view()["balls"] == before["balls"]
    restart = ["s", "C", option, "s", *["s"] * (not same_cards), "2", "16"]
    run("carton", lines=restart, person=True, seed=2)
    after = stored_view()
    assert (after["round"], after["balls"], after["base"]) == (2, (), 16)
    assert (column(after, "rows") == column(before, "rows")) == same_cards
    assert (column(after, "player") == column(before, "player")) == same_deal


@pytest.mark.parametrize("typed", ["42", ""])
def test_a_person_is_asked_which_card_to_see_in_the_new_base(run, typed):
    ran = run("carton", lines=["16", typed, "5", "S"], person=True)
    offered, after = re.search(r"quieres ver\? \[(\d+)\](.*)", ran.out, re.DOTALL).groups()
    view, number = stored_view(), int(typed or offered)
    rows = view["cards"][number - 1]["rows"]
    assert cards_shown(after) == {number: [[f"{n:X}" for n in row] for row in rows]}
    assert view["players"] == 5

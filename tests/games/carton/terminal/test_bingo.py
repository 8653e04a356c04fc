"""90-ball and 75-ball bingo as prompts."""

import json
import re

import pytest
from pypdf import PdfReader

from sobremesa.games.carton.terminal.shouts import read_balls
from sobremesa.store.folder import data_folder
from sobremesa.tables.local import local_parlour
from tests.games.carton.terminal.test_play import stored_view

NINETY = ("carton", "--variant", "90")


def wins(view):
    return [(w["prize"], w["card"], view["names"].get(str(w["player"]))) for w in view["winners"]]


def test_a_real_drum_and_bought_cards_with_every_slip_and_a_break(run):
    slips = ["", "91", "7", "8 9", "8x", "70", "R"]
    before = run(*NINETY, lines=["2", "1", "7", *slips, 17, 27, 37, 47], person=True)
    for words in (
        "salen de un bombo de verdad: anota cada una",
        "van del 1 al 90",
        "ya ha salido: fue la 1.ª",
        "de una en una",
        "No entiendo «8x»",
        "Se retira el 70.",
        "Bola 5 de 90: 47 Antes: 37, 27, 17, 7",
    ):
        assert words in before.text
    line = "7, 17, 27, 37 y 47"
    false = ["N", "7 17 27 37 70", "N", "7 7", "7 17", "N", ""]
    shared = ["N", line, "s", "Toñi", "N", line, "1", "s", "Luis", "N", line, "2"]
    rest = [*range(50, 60), "N", f"{line} 50 51 52 53 54 55 56 57 58 59", "", ""]
    after = run("carton", lines=["s", *false, *shared, "A", "2", *rest, "S"], person=True)
    for words in (
        "sin terminar (Bingo de 90 bolas; bolas: 5)",
        "no ha salido el 70.",
        "El 7 está repetido.",
        "Línea: hacen falta 5 números, y se han leído 2.",
        "Bingo: hacen falta 15 números, y se han leído 5.",
        "Línea: cartón comprado, de Luis",
        "La ronda ha terminado.",
    ):
        assert words in after.text
    view = stored_view()
    assert view["balls"] == (7, 17, 27, 37, 47, *range(50, 60))
    assert wins(view) == [("line", None, "Toñi"), ("full", None, None)]


def test_printed_cards_are_checked_by_number_and_serve_another_day(run, folder):
    prepare = ["4", "12", "5", "1-13", "1-10", "6", "6", "", "3", "2, 12", "1", "T"]
    ran = run("carton", "--variant", "75", lines=prepare)
    assert "los números van de 1 a 12" in ran.text
    view = stored_view()
    (pdf,) = folder.glob(f"cartones-{view['set_code']}.pdf")
    assert (len(PdfReader(pdf).pages), view["prizes"]) == (2, ("corners", "full"))
    assert len(set(re.findall(r"Bola (\d+) de 75: +[BINGO] · ", ran.out))) == len(view["balls"])
    winner, *_tied = view["complete"]
    loser = min(set(view["in_play"]) - set(view["complete"]))
    assert re.search(rf"Cuatro esquinas sin cantar: cart\w+ {winner}\b", ran.text)

    checks = ["V", "13", "11", "V", loser, "V", winner, "V", winner, "S"]
    ran = run("carton", "--table", view["code"].lower(), lines=checks)
    for words in (
        "de 1 a 12",
        "no está en juego",
        "Cuatro esquinas: le falta",
        f"es correcto, desde la {len(view['balls'])}.ª bola",
        "ya tiene su premio",
        f"sobremesa carton --table {view['code']}",
    ):
        assert words in ran.text
    assert wins(stored_view()) == [("corners", winner, None)]


def test_taking_a_ball_back_undoes_its_prize_and_another_round_follows(run):
    with local_parlour(data_folder()) as parlour:
        options = {"variant": "90", "set_size": 6, "drum": "real", "prizes": ["line"]}
        table = parlour.create("carton", options | {"prize_names": {"line": "un jamón"}})
        row = table.move(0, "hand_out", cards="1")["cards"][0]["rows"][0]
    *first, last = filter(None, row)
    win = [last, "V", "1", "s"]
    lines = ["1", *first, *win, "R", "n", "R", "s", *win, "O", "C", "4", "7", "s", "4", "7", ""]
    ran = run("carton", "--table", table.code, lines=lines, person=True)
    assert ran.text.count("Línea (un jamón): cartón 1") == 2
    assert " ".join(f"{n}*" if n else "·" for n in row) in ran.text
    assert "solo se puede cambiar antes de empezar" in ran.text
    assert "tiras de seis: pide 6 o 12" in ran.text
    assert json.loads(run("stats", "carton", "--json").out)["variants"]["90"]["wins"] == 1


def test_a_figure_shouted_on_the_lines_ball_needs_all_its_numbers(run):
    figure = {"name": "Uve", "squares": [[0, 0], [1, 1], [2, 2], [1, 3], [0, 4]]}
    options = {"variant": "75", "drum": "real", "prizes": ["line", "figure"], "figure": figure}
    with local_parlour(data_folder()) as parlour:
        code = parlour.create("carton", options).code
    shouts = ["N", "1 16 46 61", "N", "1 16 46", "2", "N", "1 16 46 61", "2"]
    ran = run("carton", "--table", code, lines=["1", "B1", "i 16", "G-46", "61", *shouts])
    assert "Uve: hacen falta 4 números, y se han leído 3." in ran.text
    assert [win["prize"] for win in stored_view()["winners"]] == ["line", "figure"]


@pytest.mark.parametrize("game", ["picas", "carton"])
def test_a_table_of_another_game_is_refused(run, game):
    with local_parlour(data_folder()) as parlour:
        code = parlour.create(game, {}).code
    ran = run("carton", "--table", code)
    assert (ran.code, "no es de un bingo" in ran.err) == (1, True)


@pytest.mark.parametrize("text", ["7 22 41", "B7, I-22 y N · 41.", "07;22;41", "7-22-41"])
def test_balls_are_read_as_people_write_them(text):
    assert read_balls(text) == [7, 22, 41]

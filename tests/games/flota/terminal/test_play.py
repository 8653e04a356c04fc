"""Hundir la Flota's menu and games."""

import json
import re
import shutil
from itertools import pairwise

import pytest
import xlrd

from sobremesa.games.flota.board import CELLS
from sobremesa.games.flota.files.fleet_reader import read_fleet_file
from tests.games.flota.fleets import ANA, two_boards
from tests.support.terminal import FLEET_FILES, SHIP_CELLS, SHIPS, boards

MENU = "4. Abandonar el juego"


@pytest.fixture
def fleet_file(folder):
    shutil.copy(FLEET_FILES / "flota.xls", folder)


def history(run):
    return json.loads(run("stats", "flota", "--json").out)


def answers(output):
    return re.findall(r"^(.+) dispara a (\w+): (\w+)$", output, re.MULTILINE)


def test_the_five_singles_board_is_played_to_the_end_saved_and_counted(run, folder):
    shutil.copy(FLEET_FILES / "example-five-singles.xls", folder / "flota.xls")
    ran = run("flota", "--name", "Ana", lines=["1", "1A", *SHIP_CELLS, "10D", "3", "4"])
    assert ran.code == 0
    assert "Barcos de longitud 1: tiene 5 en lugar de 4." in ran.text
    assert "FLOTA HUNDIDA" in ran.out
    assert ran.text.count("Ana 31 30 1 96,8 % 3,2 %") == 2  # At the end, and in option 3.
    assert "Partidas: 1 De un jugador: 1 De dos jugadores: 0" in ran.text
    assert ran.out.count(MENU) == 3
    assert boards(ran.out)[-1][0] == "bb*bbb**bb"
    book = xlrd.open_workbook(folder / "Salida.xls")
    assert book.sheet_by_index(0).row_values(1) == [1, *"bb*bbb**bb"]
    assert book.sheet_by_index(1).row_values(1)[:4] == ["Ana", 31, 30, 1]
    assert history(run)["players"][0]["irregular"] == 1


def test_the_board_hides_the_fleet_until_the_surrender(run, fleet_file, folder):
    ran = run("flota", lines=["1", "1c", " 6 a ", "1A", "r", "4"])
    assert [result for *_, result in answers(ran.out)] == ["HUNDIDO", "TOCADO", "AGUA"]
    *during, final = boards(ran.out)
    assert not any("x" in row for board in during for row in board)
    assert (during[-1][0], during[-1][5]) == ("b·*·······", "H·········")
    assert (final[0], final[5]) == ("bb*bbbxxbb", "Hbbxbbxxxx")
    assert "FLOTA HUNDIDA" not in ran.out
    assert read_fleet_file(folder / "Salida.xls").notation == tuple(SHIPS)
    assert history(run)["latest"][0]["outcome"] == "surrendered"


def test_wrong_answers_get_their_reason_and_change_nothing(run, fleet_file):
    ran = run("flota", lines=["9", "", "1", "C7", "11A", "hola", "1C", "1C", "R", "4"])
    assert ran.text.count("Esa opción no existe") == 2
    for reason in ("escribe 7C", "fuera del tablero", "«hola» no es una", "Ya has disparado a 1C"):
        assert reason in ran.text
    assert history(run)["players"][0]["shots"] == 1


@pytest.mark.parametrize(("options", "typed"), [(["--reveal"], []), ([], ["v"])])
def test_the_fleet_can_be_shown_after_every_shot(run, fleet_file, options, typed):
    ran = run("flota", *options, lines=["1", *typed, "1C", "6A", "R", "4"])
    after_shots = [boards(part)[1] for part in ran.out.split(" dispara a ")[1:]]
    assert [board[5] for board in after_shots] == ["xbbxbbxxxx", "Hbbxbbxxxx"]
    assert history(run)["players"][0]["revealed"] == 1


def test_two_players_type_their_fleets_and_keep_the_turn_until_an_agua(run, folder):
    shots = ["1C", "1A", "V", "P", "6A", "6A", "1A", *(c for c in SHIP_CELLS if c != "1C")]
    ran = run("flota", lines=["2", *SHIPS, *reversed(SHIPS), *shots, "4"])
    assert [who[-1] for who, *_ in answers(ran.out)[:5]] == list("11221")
    assert "Solo se puede descubrir la flota" in ran.text
    assert "No hay pistas" in ran.text
    battle = ran.out[ran.out.index("adónde") : ran.out.index("FLOTA HUNDIDA")]
    assert not any("x" in row for board in boards(battle) for row in board)
    assert "Jugador 1 30 29 1 96,7 % 3,3 % Jugador 2 2 1 1 50,0 % 50,0 %" in ran.text
    assert "¡Gana Jugador 1!" in ran.out
    tabs = xlrd.open_workbook(folder / "Salida.xls").sheet_names()
    assert tabs == ["Flota de Jugador 1", "Flota de Jugador 2", "Estadísticas"]
    assert history(run)["two_player_games"] == 1


def test_a_duel_can_be_revealed_and_a_surrender_makes_the_other_win(run):
    names = ["--name", "Ana", "--name", "Luis"]
    ran = run("flota", "--reveal", *names, lines=["2", *SHIPS, *SHIPS, "1C", "R", "4"])
    assert boards(ran.out.split("1C: HUNDIDO")[1])[1][0] == "bb*bbbxxbb"
    assert "¡Gana Luis!" in ran.out


def test_typing_a_fleet_refuses_undoes_and_fills_in(run):
    typed = ["D", "1BH3", "2DV2", "10JH2", "5AH5", "7AH5", "d", "A"]
    ran = run("flota", lines=["2", *typed])
    for reason in ("ningún barco que quitar", "se tocan", "se sale del tablero", "7AH5 sobra"):
        assert reason in ran.text
    *_, with_five, undone, filled, _second_players = boards(ran.out)
    assert (with_five[4], undone[4]) == ("xxxxxb····", "··········")
    assert filled[0].startswith("bxxxb")
    assert "".join(filled).count("x") == 29


def test_it_says_when_the_rest_cannot_fit(run):
    crowded = ["2BH1", "2EH1", "2HH1", "5BH1", "5EH2", "5IH2", "8BV2", "8EH3", "8IV3"]
    ran = run("flota", lines=["2", *crowded, "A"])
    assert "ya no caben" in ran.out.split("Barco 9:")[1].split("Barco 10:")[0]
    assert "ya no caben" in ran.out.split("Barco 10: A")[1]


def test_a_game_against_the_computer_runs_to_its_end(run):
    others = [str(cell) for cell in CELLS]
    ran = run("flota", lines=["5", "1", *SHIPS, *others])
    shots = answers(ran.out)
    assert "FLOTA HUNDIDA" in ran.out
    assert {who for who, *_ in shots} == {"Jugador 1", "Grumete"}
    for (who, _cell, result), (following, *_) in pairwise(shots):
        assert (following == who) == (result != "AGUA")
    assert history(run)["bot_games"] == 1


def test_hints_are_labelled_and_mark_the_game(run):
    ran = run("flota", lines=["6", "R", "4"])
    assert "Probabilidades exactas. Flotas que aún encajan: 4 000 879 272 714 640." in ran.text
    (row,) = re.findall(r"^ ?(\d+) .*>\d+", ran.out, re.MULTILINE)
    assert f"dispararía a {row}" in ran.out
    assert "1C es más probable (44 %), pero en 1A es más fácil dar con un barco de una" in ran.text
    assert history(run)["players"][0]["hinted"] == 1


def test_estimated_odds_say_so_and_still_show_what_is_certain(run, fleet_file):
    ran = run("flota", lines=["1", "6A", "7A", "5A", "P"])
    assert "Probabilidades estimadas" in ran.out
    assert re.search(r"^ 7 +H +/// .*\n 8 +>100 +/// ", ran.out, re.MULTILINE)
    assert "100: barco seguro" in ran.text
    assert "///: solo puede ser agua" in ran.text


def test_the_review_opens_on_the_worst_shot_and_says_why(run, fleet_file):
    ran = run("flota", "--name", "Ana", lines=["1", "1C", "1B", "R", "s", "", "4"], person=True)
    assert ran.text.index("Tirada 2 de 2") < ran.text.index("Tirada 1 de 2")
    assert "[///]" in ran.out
    assert "1B solo podía ser agua: estaba pegada a un barco hundido" in ran.text
    assert "Desperdiciada (1): 1B" in ran.text
    assert re.search(r"Destreza: 1\d de 100.* Suerte normal. Fallos: 1,", ran.text)
    assert re.search(r"Grumete \d+, Capitán \d+, Almirante \d+", ran.text)
    assert "Ana: 2, pero quedaron 11 barcos a flote: no se pueden comparar." in ran.text
    assert "Tus tiradas" not in ran.text


def test_a_file_with_two_boards_says_which_was_read(run, folder):
    (folder / "dos.txt").write_bytes(two_boards())
    note = "El archivo tiene más de una flota. He leído el primer tablero."
    assert note in run("flota", "check", "dos.txt").text
    checked = json.loads(run("flota", "check", "dos.txt", "--json").out)
    assert checked == {"ships": ANA, "regulation": True, "note": note}
    assert note in run("flota", "--file", "dos.txt", lines=["1", "R", "4"]).text
    assert note in run("flota", lines=["1", "2", "dos.txt"], person=True).text


def test_a_pipe_is_offered_nothing_for_a_missing_file(run, folder):
    ran = run("flota", lines=["1", "3", "7", "4"])
    assert "No encuentro el archivo «flota.xls»" in ran.text
    assert "Todavía no hay ninguna partida" in ran.text
    assert not list(folder.iterdir())


def test_a_person_can_have_the_missing_file_written(run, folder):
    ran = run("flota", lines=["1", "1", "", "R", "", "4"], person=True)
    written = read_fleet_file(folder / "flota.xls")
    assert written.regulation
    assert read_fleet_file(folder / "Salida.xls") == written
    assert "Jugador 1 se rinde" in ran.out


def test_a_faulty_file_is_never_replaced_but_another_can_be_read(run, folder):
    shutil.copy(FLEET_FILES / "touching-at-a-corner.xls", folder / "flota.xls")
    other = f"'{FLEET_FILES / 'labels.ods'}'"
    ran = run("flota", lines=["1", "1", "nada.xls", other, "", "1C"], person=True)
    assert "se tocan" in ran.text
    assert "Crear" not in ran.out
    assert "No encuentro el archivo «nada.xls»" in ran.text
    assert "1C: HUNDIDO" in ran.out


def test_results_that_cannot_be_written_go_elsewhere(run, fleet_file, folder):
    (folder / "Salida.xls").mkdir()
    assert "está en Salida-2.xls" in run("flota", lines=["1", "R", "4"]).text
    assert (folder / "Salida-2.xls").is_file()


def test_an_unfinished_game_is_offered_to_a_person_and_not_to_a_pipe(run, fleet_file):
    assert "queda guardada" in run("flota", lines=["1", "1C"]).out
    assert "sin terminar" not in run("flota", lines=["4"]).out
    ran = run("flota", lines=["quizá", "", "1C", "R", "n", "4"], person=True)
    assert "Responde «s»" in ran.text
    assert "Ya has disparado a 1C" in ran.text
    assert "sin terminar" not in run("flota", lines=["4"], person=True).out


def test_a_declined_game_is_not_offered_again(run, fleet_file):
    run("flota", lines=["1", "1C"])
    assert "sin terminar" in run("flota", lines=["n", "4"], person=True).out
    assert "sin terminar" not in run("flota", lines=["4"], person=True).out
    assert history(run)["games"] == 0


def test_a_duel_left_between_the_fleets_goes_on_with_the_second(run):
    run("flota", "--name", "Ana", "--name", "Luis", lines=["2", *SHIPS])
    ran = run("flota", lines=["s", *SHIPS, "x", "", "", "1C"], person=True)
    assert "Ana, coloca" not in ran.out
    assert "La flota está completa" in ran.text
    assert "Ana dispara a 1C: HUNDIDO" in ran.out


@pytest.mark.parametrize(("start", "pause"), [(["2"], [""]), (["5", "1"], [])])
def test_a_half_typed_fleet_is_found_as_it_was_left(run, start, pause):
    assert "queda guardada" in run("flota", lines=[*start, "9AH1", "1BH3", "5AH5"]).out
    ran = run("flota", lines=["s", *pause, "D", "D"], person=True)
    assert ("si nadie más mira" in ran.text) == bool(pause)
    assert ["".join(board).count("x") for board in boards(ran.out)] == [9, 4, 1]
    assert "Barco 2:" in run("flota", lines=["s", *pause], person=True).out


@pytest.mark.parametrize("name", ["[bold red]A[/] :smile:", "Ñ" * 60])
def test_names_stay_text_and_fit(run, fleet_file, name):
    ran = run("flota", "--name", name, lines=["1", "1C", "R", "3", "4"])
    assert f"{name} dispara a 1C:" in ran.text
    assert history(run)["players"][0]["name"] == name

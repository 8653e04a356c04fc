"""Picas y Fijas as prompts."""

import json
import re
from random import Random

from sobremesa import __version__
from sobremesa.games.picas.scoring import random_code

SECRET = random_code(4, Random(1))
SWAPPED = SECRET[0] + SECRET[2] + SECRET[1] + min(set("0123456789") - set(SECRET))


def games(run):
    return json.loads(run("stats", "picas", "--json").out)["latest"]


def test_a_pipe_plays_one_game_and_invalid_guesses_cost_nothing(run):
    ran = run("picas", lines=["12", "1123", "abcd", "", SWAPPED, SECRET, "0123"])
    assert "está repetida" in ran.text
    assert "Escribe solo cifras" in ran.text
    assert f"> 1 {SWAPPED} 1 2 Te quedan 9 intentos." in ran.text
    assert f"¡Has ganado! El número secreto era {SECRET}. Jugadas: 2." in ran.text
    (game,) = games(run)
    assert (game["name"], game["outcome"], game["tries"]) == ("Jugador 1", "won", 2)


def test_easy_shows_the_digits_in_the_order_of_the_guess(run):
    ran = run("picas", "--level", "easy", lines=["-".join(SWAPPED)])
    assert "Son fijas Son picas" in ran.text
    assert f"{SWAPPED} [{SWAPPED[0]}] [{SWAPPED[1]}][{SWAPPED[2]}] Te quedan 14" in ran.text


def test_the_tries_run_out_and_a_pipe_is_only_warned_of_a_repeat(run):
    ran = run("picas", "--level", "hard", "--name", "Eva", lines=[SWAPPED] * 7)
    assert ran.text.count("Ya has probado") == 6
    assert "Se acabaron los intentos" in ran.text
    assert [(game["name"], game["outcome"]) for game in games(run)] == [("Eva", "lost")]


def test_a_person_confirms_a_repeat_and_a_surrender(run):
    typed = [SWAPPED, SWAPPED, "", "R", "n", SWAPPED, "s", "N", "s", "R", "s", "2", "6"]
    assert run("picas", "--digits", 4, "--name", "Eva", lines=typed, person=True).code == 0
    played = [(game["outcome"], game["tries"]) for game in games(run)]
    assert played == [("surrendered", 2), ("surrendered", 0)]


def test_hints_come_in_steps_and_keep_the_game_out_of_the_ranking(run):
    ran = run("picas", "--level", "easy", lines=[SWAPPED, "p", "p", "p", "p", SECRET])
    steps = ran.text.split("Intento 2: p")[1:]
    assert "Hay 18 números" in steps[0]
    assert f"Seguro que están: {', '.join(sorted(SECRET[:3]))}." in steps[1]
    assert f"No está el {SWAPPED[3]}." in steps[1]
    assert re.search(r"(Juega|jugaría) \d{4}", steps[2])
    assert "Ya tienes todas las pistas" in steps[3]
    assert "no entra en la clasificación" in ran.text
    assert "Clasificación" not in run("stats", "picas").out


def test_the_notepad_and_the_instructions_are_free(run):
    ran = run("picas", lines=["T 4, 7", "t7", "Tx", "I", SECRET])
    assert re.findall("Libreta: (.*)", ran.out)[1:3] == [
        "0 1 2 3 - 5 6 - 8 9",
        "0 1 2 3 - 5 6 7 8 9",
    ]
    assert "Después de la T" in ran.text
    assert "Una fija es una cifra" in ran.text
    assert "Clasificación con 4 cifras, nivel Normal" in run("stats", "picas").out


def test_the_review_gives_the_skill_then_the_worst_move_then_every_verdict(run):
    typed = [SWAPPED, SWAPPED, "s", SECRET, "3"]
    ran = run("picas", "--digits", 4, "--name", "Eva", lines=typed, person=True)
    assert re.search(
        r"Destreza: \d+ de 100 .* Tuviste suerte.* Donde más podías mejorar .* "
        rf"Jugada 2: {SWAPPED} · Desperdiciada .* Ya lo habías probado en la jugada 1\..* "
        rf"1 {SWAPPED} La mejor 216 ■+ 2 {SWAPPED} Desperdiciada 216",
        ran.text,
    )


def test_a_single_move_gets_no_score(run):
    ran = run("picas", "--digits", 4, "--name", "Eva", lines=[SECRET, "3"], person=True)
    assert "no se puede medir la destreza. Tuviste suerte" in ran.text
    assert "Destreza:" not in ran.text


def test_options_apply_to_the_next_game_and_own_up_to_bad_odds(run):
    options = ["3", "1", "8", "1", "2", "3", "3", "\x1b[2J", "Eva", "4", "90", "7", "2", ""]
    ran = run("picas", lines=[*options, "5", "", "1", "R", "s"], person=True)
    assert "de 1 a 7" in ran.text
    assert "ni el entrenador pasa del 70,0 %" in ran.text
    assert "caracteres de control" in ran.text
    assert "Color de la tabla: blanco" in ran.text
    assert f"Sobremesa {__version__}" in ran.text
    assert "Tiempo restante: 1:" in ran.text
    (game,) = games(run)
    assert (game["name"], game["digits"], game["level"]) == ("Eva", 1, "hard")


def test_an_unfinished_game_is_found_as_it_was_left(run):
    run("picas", lines=[SWAPPED])
    ran = run("picas", lines=["", SECRET], person=True, seed=2)
    assert "intentos que quedan: 9" in ran.text
    assert "Jugadas: 2." in ran.text


def test_a_declined_game_is_recorded_as_given_up(run):
    run("picas", lines=[SWAPPED])
    run("picas", lines=["n", "6"], person=True)
    assert [game["outcome"] for game in games(run)] == ["surrendered"]
    assert "sin terminar" not in run("picas", lines=["6"], person=True).out

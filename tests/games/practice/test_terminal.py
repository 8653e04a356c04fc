"""`sobremesa practice`."""

import json
import re

import pytest

from sobremesa.bases.exercises import Conversion
from sobremesa.games.practice.rules import asking

TERMS = ("--base", 2, "--base", 10)


def test_a_piped_round_explains_its_mistakes_and_enters_the_statistics(run):
    ran = run("practice", *TERMS, "--name", "Ana", lines=["doce", *["0"] * 10])
    assert "Escribe solo el número" in ran.text
    solved = re.findall(r"escribiste 0\..*? (\d+) en (binario|decimal) es (\d+) en", ran.text)
    assert len(solved) == 10
    for given, base, right in solved:
        bits, number = (given, right) if base == "binario" else (right, given)
        assert int(bits, 2) == int(number)
    assert (
        "Aciertos: 0 de 10 Volverán pronto: de binario a decimal, de decimal a binario" in ran.text
    )
    assert json.loads(run("stats", "practice", "--json").out)["players"][0]["asked"] == 10
    assert "Rondas: 1. Sin ningún fallo: 0." in run("stats", "practice").text
    assert run("stats", "practice", "--csv").out.splitlines()[1].endswith(";A solas;1;10;0")


def test_a_person_goes_on_from_where_they_left_even_between_rounds(run):
    seen = run("practice", *TERMS, "--max-level", 1, lines=["0"] * 3, person=True, seed=2)
    assert "La partida queda guardada" in seen.text
    back = run("practice", lines=["", *["0"] * 8, "n"], person=True)
    assert "Tienes una práctica empezada. Nivel 1: 4 bits." in back.text
    assert ("2/10" in back.text, "3/10" in back.text) == (False, True)
    again = run("practice", lines=[""], person=True)
    assert "Ronda 2" in again.text


@pytest.mark.parametrize(
    ("asked", "working"),
    [
        ((43, 16, 10), "y suma. B = 11 2×16 + 11×1 = 32 + 11 2B en hexadecimal es 43"),
        ((43, 10, 16), "43 ÷ 16 = 2, resto 11 = B 2 ÷ 16 = 0, resto 2 43 en decimal es 2B"),
        (
            (43, 8, 16),
            "5 = 101 3 = 011 Agrupa los bits de 4 en 4, desde la derecha. 0010 = 2 1011 = B",
        ),
    ],
)
def test_a_mistake_is_worked_out_step_by_step(run, monkeypatch, asked, working):
    monkeypatch.setattr(asking, "draw", lambda *_terms: Conversion(*asked))
    assert working in run("practice", lines=["0"]).text

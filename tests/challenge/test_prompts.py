"""The daily challenge in the terminal."""

from datetime import timedelta

import pytest

from sobremesa import clock
from sobremesa.games.flota.rules.daily import fleet_of

DAY, SECRET = "2026-01-01", "1532"


def test_a_name_goes_on_with_its_attempt_and_a_repeat_does_not_count(run):
    def play(name, *lines):
        return run("picas", "--daily", DAY, "--name", name, lines=lines).text

    assert "queda guardada" in play("Eva", "0123")
    won = f"Sobremesa · Picas y Fijas Reto del {DAY}: 2 intentos ■★□□□□□□□□"
    assert won in play("EVA", SECRET)
    again = play("Eva", SECRET)
    assert "esta partida no cuenta" in again
    assert won in again
    assert "1 intento. Par del entrenador" in play("Luis", SECRET)
    assert run("forget", "Eva").code == 0
    assert "no cuenta" not in play("Eva", SECRET)


def test_the_menu_leads_to_today_and_to_the_archive(run):
    cells = list(map(str, fleet_of(DAY).ship_at))
    typed = ["8", "2", "mañana", DAY, "1", "V", *cells, "", "", "3", "4"]
    ran = run("flota", "--name", "Eva", lines=typed, person=True)
    assert "Solo cuenta tu primera partida" in ran.text
    assert "«mañana» no es una fecha" in ran.text
    assert "no suma a la racha" in ran.text
    assert f"Reto del {DAY}: 29 tiradas ■" in ran.text
    assert "no admite «V»" in ran.text
    assert "Racha" not in ran.text


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["picas", "--daily", "--digits", 5], "no admite «--digits»"),
        (["flota", "--daily", "--reveal"], "no admite «--reveal»"),
        (["picas", "--daily", "30/12/2026"], "no es una fecha"),
        (["flota", "--daily", clock.today(clock.now()) + timedelta(2)], "aún no ha salido"),
    ],
    ids=["digits", "reveal", "date", "future"],
)
def test_what_cannot_be_played_is_refused(run, arguments, reason):
    ran = run(*arguments)
    assert ran.code == 1
    assert reason in " ".join(ran.err.split())

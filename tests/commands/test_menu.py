"""`sobremesa menu`, on a real terminal."""

from tests.support.terminal import answer, finish


def test_it_runs_a_game_in_its_language_and_comes_back_after_ctrl_c(spawn):
    child = spawn("menu", "--lang", "en")
    answer(child, ("Hundir la Flota", "3"))
    child.expect_exact("Two players")
    child.expect_exact("Choose an option")
    child.sendintr()
    answer(child, ("Picas y Fijas", "s"))
    finish(child)

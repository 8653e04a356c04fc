"""The words that every game's review shares."""

from sobremesa.engine.verdicts import Verdict
from sobremesa.terminal.screen import Screen
from sobremesa.terminal.verdicts import show_skill, verdict_tag


def test_each_verdict_has_its_own_word_best_first(capsys):
    Screen().show(*map(verdict_tag, Verdict))
    assert capsys.readouterr().out.splitlines() == ["La mejor", "Buena", "Dudosa", "Desperdiciada"]


def test_the_score_is_given_apart_from_luck(capsys):
    show_skill(Screen(), 0, "Tuviste suerte.")
    score, meaning, luck = capsys.readouterr().out.splitlines()
    assert (score, luck) == ("Destreza: 0 de 100", "Tuviste suerte.")
    assert meaning.endswith("La suerte no cuenta.")

"""The rules of the ordinary game, and its hints."""

import pytest

from sobremesa.engine.messages import Resume
from sobremesa.engine.rules import HOUSE
from sobremesa.games.picas.rules import RULES
from tests.games.picas.sitting import Sitting, refusal_of


@pytest.mark.parametrize(("level", "tries"), [("easy", 15), ("normal", 10), ("hard", 7)])
@pytest.mark.parametrize("outcome", ["won", "lost"])
def test_the_last_try_decides(level, tries, outcome):
    table = Sitting(level=level)
    for _ in range(tries - 1):
        view = table.miss()
    assert (view["tries_left"], "secret" in view) == (1, False)
    assert ("fija_digits" in view["guesses"][0]) == (level == "easy")
    view = table.find() if outcome == "won" else table.miss()
    assert (view["outcome"], view["tries_left"], view["secret"]) == (outcome, 0, table.secret())
    assert table.refusal(1, "guess", code="0123") == "game_over"


def test_the_other_modes_moves_are_refused():
    table = Sitting()
    assert refusal_of(table.join) == "table_full"
    assert table.refusal(1, "choose", code="0123") == "not_in_this_mode"
    assert table.refusal(1, "time_out") == table.refusal(1, "concede") == "unknown_move"


def test_time_that_nobody_kept_is_not_charged():
    table = Sitting(time_limit=60)
    table.now += 500
    table.make(HOUSE, Resume(since=1010))
    table.ring()
    assert table.now == 1550
    assert (table.view(1)["outcome"], table.view(1)["seconds"]) == ("timed_out", 60)


def test_a_hint_comes_in_three_steps_and_starts_again_after_a_guess():
    table = Sitting(digits=3)
    assert refusal_of(lambda: RULES.consult(table.state, 1, "hint")) == "hint_not_asked"
    given = []
    for _ in range(3):
        table.move(1, "hint")
        given.append(set(RULES.consult(table.state, 1, "hint")()) - {"step"})
    assert given == [
        {"remaining"},
        {"remaining", "digits"},
        {"remaining", "digits", "code", "optimal"},
    ]
    assert table.refusal(1, "hint") == "no_more_hints"
    assert refusal_of(lambda: RULES.consult(table.state, None, "hint")) == "not_seated"
    assert refusal_of(lambda: RULES.consult(table.state, 1, "review")) == "not_finished"
    assert table.miss()["hint_step"] == 0
    table.find()
    assert RULES.results(table.state)[0].hints == 3
    review = RULES.consult(table.state, 1, "review")()
    steps = review["steps"]
    assert set(review) == {"steps", "skill", "luck", "key_moves"}
    assert (steps[0]["before"], steps[-1]["after"]) == (720, 1)

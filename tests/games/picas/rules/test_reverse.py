"""The rules when the computer guesses."""

import pytest

from sobremesa.games.picas.rules import RULES
from sobremesa.games.picas.rules.events import Impasse
from sobremesa.games.picas.rules.moves import Concede
from tests.games.picas.sitting import Sitting, refusal_of, verified


def answer_truly(table, secret):
    """Answer until the computer finds the number or gives up."""
    while RULES.bot_turn(table.state):
        table.think()
        if table.view(1)["asking"]:
            table.answer_for(secret)
    return table.view(1)


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_true_answers_lead_it_to_the_number(level):
    table = Sitting(mode="reverse", level=level)
    view = answer_truly(table, "0917")
    assert (view["secret"], view["outcome"], view["mistakes"]) == ("0917", "lost", [])
    assert table.outcomes() == {1: "lost"}
    assert verified(table.record())["fingerprints"] == view["fingerprints"]


@pytest.mark.parametrize("level", ["easy", "normal"])
@pytest.mark.parametrize("seed", range(5))
def test_a_wrong_answer_is_found_out(level, seed):
    table = Sitting(seed, mode="reverse", level=level)
    table.think()
    first = table.view(1)["asking"]
    secret = first[1:] + first[0]
    table.answer_for(first[0] + "".join(sorted(set("0123456789") - set(first)))[:3])
    view = answer_truly(table, secret)
    if view["status"] == "playing":
        assert view["impasse"] == "contradiction"
        assert table.refusal(1, "answer", fijas=0, picas=0) == "not_your_turn"
        view = table.move(1, "reveal", code=secret)
    [mistake] = view["mistakes"]
    assert (mistake["index"], mistake["fijas"], mistake["picas"]) == (0, 0, 4)
    assert mistake.get("pica_digits") == (first if level == "easy" else None)
    assert verified(table.record())["outcome"] == "lost"


@pytest.mark.parametrize("honest", [True, False])
def test_the_player_wins_only_by_outlasting_it_truthfully(honest):
    table = Sitting(mode="reverse", digits=1, level="hard")
    for _ in range(7):
        table.think()
        view = table.move(1, "answer", fijas=0, picas=0)
    table.think()
    assert table.view(1)["impasse"] == "out_of_tries"
    tried = [row["code"] for row in view["guesses"]]
    secret = min(set("0123456789") - set(tried)) if honest else tried[2]
    view = table.move(1, "reveal", code=secret)
    assert view["outcome"] == ("won" if honest else "lost")
    assert view["mistakes"] == ([] if honest else [{"index": 2, "fijas": 1, "picas": 0}])
    assert verified(table.record())["impasse"] == "out_of_tries"


def test_moves_out_of_place_are_refused():
    table = Sitting(mode="reverse")
    assert table.refusal(1, "answer", fijas=0, picas=0) == "not_your_turn"
    assert table.refusal(1, "guess", code="0123") == table.refusal(1, "hint") == "not_in_this_mode"
    table.think()
    assert table.refusal(1, "reveal", code="0123") == "still_guessing"
    assert table.refusal(1, "answer", fijas=3, picas=1) == "impossible_answer"
    assert refusal_of(table.join) == "table_full"
    assert table.move(1, "surrender")["secret"] is None
    assert verified(table.record())["outcome"] == "surrendered"


def test_a_record_cannot_invent_a_contradiction():
    table = Sitting(mode="reverse")
    table.think()
    table.answer_for("0123")
    table.move(1, "surrender")
    forged = table.record() | {"impasse": "contradiction"}
    assert refusal_of(lambda: verified(forged)) == "record_differs"


@pytest.mark.parametrize("thought", [True, False])
def test_an_answer_can_be_taken_back_whether_or_not_the_computer_has_gone_on(thought):
    table = Sitting(mode="reverse")
    table.think()
    asked = table.view(1)
    assert table.refusal(1, "take_back") == "no_answer_yet"
    table.move(1, "answer", fijas=0, picas=0)
    if thought:
        table.think()
    assert table.move(1, "take_back") == asked
    assert RULES.bot_turn(table.state) is None
    assert refusal_of(lambda: table.make(2, Concede(reason=Impasse.CONTRADICTION)))
    table.answer_for("0917")
    assert answer_truly(table, "0917")["mistakes"] == []
    assert verified(table.record())["secret"] == "0917"
    assert table.refusal(1, "take_back") == "game_over"


def test_taking_an_answer_back_undoes_a_contradiction():
    table = Sitting(mode="reverse")
    for _ in range(2):
        table.think()
        table.move(1, "answer", fijas=0, picas=0)
    table.think()
    assert table.view(1)["impasse"] == "contradiction"
    view = table.move(1, "take_back")
    assert (view["impasse"], view["tries_left"], view["turn"]) == (None, 9, 1)

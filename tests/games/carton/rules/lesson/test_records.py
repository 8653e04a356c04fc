"""A lesson's record: it verifies, it cannot be altered, and it names nobody's mistakes."""

import json
from contextlib import suppress
from random import Random

import pytest

from sobremesa.engine.rules import HOST
from sobremesa.games.carton.rules import RULES
from sobremesa.refusals import Refusal
from sobremesa.tables.records import verify
from tests.games.carton.lesson.classroom import Classroom, refusal_of
from tests.games.carton.lesson.random_play import OPTIONS, candidate_moves


def verified(record, fingerprint=None):
    return verify(json.dumps(record).encode(), fingerprint)


def taught(wrong=2, pupils=3, **lesson):
    """Play a lesson in which one pupil gets the first ball wrong, and nobody errs afterwards."""
    room = Classroom(pupils, **lesson)
    while room.state.status == "playing":
        room.call()
        for pupil in room.pupils:
            room.answer(pupil, "ABC" if pupil == wrong and not room.state.play.balls else None)
        room.move("reveal")
    return room


@pytest.fixture(scope="module")
def record():
    return taught(prize_by="marks", by_hand=False).record()


def test_a_record_matches_the_fingerprints_seen_at_the_start_and_at_the_end():
    room = Classroom(options={"base": 2})
    (opening,) = room.view(None)["fingerprints"]
    room.call()
    first, closing = room.move("end")["fingerprints"]
    assert first == opening
    assert verified(room.record(), opening) == verified(room.record(), closing) == room.record()
    assert [(line.mode, line.base) for line in RULES.results(room.state)] == [("lesson", 2)]


def _swap(items):
    items[0], items[1] = items[1], items[0]


CHANGES = {
    "ball": lambda r: _swap(r["balls"]),
    "order": lambda r: _swap(r["order"]),
    "card": lambda r: _swap(r["cards"][0]["rows"]),
    "conversion": lambda r: r["questions"][0].update(answer="0"),
    "wrong answer": lambda r: r["questions"][0]["answers"].__setitem__(-1, "ABD"),
    "answer left out": lambda r: r["questions"][0]["answers"].pop(),
    "asked": lambda r: r["questions"][0].update(asked=4),
    "mark": lambda r: r["questions"][-1].update(winning_marks=[]),
    "one more question": lambda r: r["questions"].append(r["questions"][0]),
    "one question fewer": lambda r: r["questions"].pop(),
    "winner": lambda r: r["winners"][0].update(player=9),
    "card base": lambda r: r["lesson"].update(card_base=8),
    "term": lambda r: r["lesson"].update(letter=True),
    "no lesson": lambda r: r.pop("lesson"),
    "nonsense": lambda r: r.update(lesson=[]),
}


@pytest.mark.parametrize("change", CHANGES)
def test_any_change_fails(record, change):
    changed = verified(record)
    CHANGES[change](changed)
    assert refusal_of(lambda: verified(changed))


def test_a_record_is_the_same_whoever_made_the_mistake():
    first, second = taught(wrong=1, limit=3), taught(wrong=3, limit=3)
    assert "ABC" in first.record()["questions"][0]["answers"]
    assert first.record() == second.record()
    assert RULES.results(first.state) == RULES.results(second.state)
    seen, other = first.view(None), second.view(None)
    honours = {"honours": seen["summary"]["honours"]}  # They alone name anybody, on purpose.
    assert seen == {**other, "summary": other["summary"] | honours}


def test_two_pupils_answers_are_left_out():
    record = verified(taught(pupils=2, limit=1).record())
    assert record["questions"][0]["answers"] is None


def test_a_prize_settled_while_a_ball_is_open_waits_for_its_reveal():
    win = Classroom().finish()["winners"][0]
    room = Classroom()
    room.move("absent", players=room.pupils)
    for _ball in range(win["nth"] + 1):
        room.call()
    room.move("absent", players=room.pupils, absent=False)
    assert room.state.status == "playing"
    assert room.move("reveal")["winners"] == [win]
    assert len(verified(room.record())["balls"]) == win["nth"] + 1


@pytest.mark.parametrize("options", OPTIONS)
def test_random_lessons_end_in_a_sound_record(options):
    chance, room = Random(7), Classroom(start=False, options=options)
    while room.state.status != "finished":
        seat = chance.choice([HOST, *room.pupils])
        with suppress(Refusal):
            body = chance.choice(candidate_moves(room.state, seat, chance))
            room.make(seat, RULES.parse_move(body))
    assert verified(room.record())["balls"] == room.view(None)["balls"]

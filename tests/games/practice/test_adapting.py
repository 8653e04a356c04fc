"""Simulated pupils, straight through the rules. `pytest -rP` prints what they met."""

from collections import Counter
from itertools import groupby, pairwise, permutations
from random import Random
from statistics import mean

import pytest

from sobremesa.engine.messages import Open
from sobremesa.engine.rules import HOUSE
from sobremesa.games.practice.rules import RULES
from tests.games.practice.pupils import solution, value, way
from tests.support.rules import view_of

WAYS = list(permutations((2, 8, 10, 16), 2))


def simulate(count, fails=lambda _question, _nth: False, seed=0, **options):
    """Return the questions that a pupil is asked, each with the level shown beside it."""
    chance, state = Random(seed), RULES.blank(RULES.parse_options(options))

    def make(move, seat=1):
        return RULES.after(state, RULES.decide(state, seat, move, chance, 0))

    state, asked = make(Open(), HOUSE), []
    while len(asked) < count:
        view = view_of("practice", state, 1)
        move = {"type": "rematch"}
        if question := view["question"]:
            text = "0" if fails(question, len(asked)) else solution(question)
            asked.append(question | {"level": view["level"]})
            move = {"type": "answer", "text": text}
        state = make(RULES.parse_move(move))
    return asked


def test_a_direction_that_is_always_failed_comes_at_least_twice_as_often_as_any_other():
    ratios = []
    for seed, weak in enumerate(WAYS * 3):
        asked = simulate(100, lambda question, _nth, weak=weak: way(question) == weak, seed)
        counts = Counter(map(way, asked))
        assert len(counts) == 12
        ratios.append(counts.pop(weak) / max(counts.values()))
    print(f"Times the commonest other: least {min(ratios):.1f}, mean {mean(ratios):.1f}")
    assert min(ratios) >= 2


def test_a_pupil_who_never_fails_reaches_a_byte_within_30_questions_and_then_16_bits():
    for seed in range(20):
        asked = simulate(40, seed=seed)
        levels = [(level, len(list(run))) for level, run in groupby(q["level"] for q in asked)]
        assert levels == [(1, 8), (2, 8), (3, 8), (4, 8), (5, 8)]
        for question in asked:
            least, most = [(2, 15), (16, 63), (64, 255), (256, 4095), (4096, 65535)][
                question["level"] - 1
            ]
            assert least <= value(question) <= most
        assert any(128 <= value(question) <= 255 for question in asked[:30])


def test_a_mistake_comes_back_sooner_until_it_is_mastered_and_then_now_and_again():
    for seed in range(20):
        asked = simulate(100, lambda _question, nth: nth == 20, seed)
        turns = [nth for nth, each in enumerate(asked) if nth >= 20 and way(each) == way(asked[20])]
        gaps = [later - earlier for earlier, later in pairwise(turns)]
        assert gaps[0] <= 5
        assert max(gaps[:3]) <= 8 < min(gaps[3:])
        assert max(gaps) <= 16


def test_a_pupil_who_is_lost_goes_down_a_level_and_still_meets_every_direction():
    asked = simulate(80, lambda _question, nth: nth >= 16)
    assert [asked[nth]["level"] for nth in (16, 19, 20, 24, 79)] == [3, 3, 2, 1, 1]
    assert {way(question) for question in asked[40:]} == set(WAYS)


@pytest.mark.parametrize("bases", [(2, 8, 10, 16), (10, 16), (8, 10)])
def test_no_answer_is_spelled_like_its_question(bases):
    asked = simulate(200, bases=bases, max_level=1)
    assert {way(question) for question in asked} == set(permutations(bases, 2))
    assert [each for each in asked if solution(each) == each["text"] or each["level"] > 1] == []
    first_round = {(way(question), question["text"]) for question in asked[:10]}
    assert len(first_round) == 10

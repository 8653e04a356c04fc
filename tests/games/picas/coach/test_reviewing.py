"""A review's verdicts, skill and luck, and the truth of all that it says."""

from collections import Counter
from functools import cache
from itertools import permutations
from random import Random
from statistics import fmean
from string import Formatter

import pytest

from benchmarks.picas_review import blind, coach, consistent, game
from sobremesa.games.picas.coach import review
from sobremesa.games.picas.rules.moves import Level
from sobremesa.games.picas.scoring import score
from sobremesa.games.picas.words import REASONS
from tools.books.replay import played

CODES = ["".join(code) for code in permutations("0123456789", 3)]


def against(secret, *guesses, easy=False):
    return [played(secret, guess, easy) for guess in guesses]


def fitting(history, easy=False):
    return [code for code in CODES if all(played(code, t[0], easy) == t for t in history)]


def parts(secrets, guess, easy):
    return Counter(played(secret, guess, easy) for secret in secrets).values()


def claims(step, history, tries_left, easy):
    """For each kind of reason, a test of its sentence by brute force, given its facts."""
    code, secrets = step.code, fitting(history, easy)
    own, coachs = parts(secrets, code, easy), parts(secrets, step.coach_code, easy)

    def by(move):
        return fitting([history[move - 1]], easy)

    def sharing(other, number):
        return len(set(other) & set(number))

    return {
        "opening": lambda: not history,
        "found": lambda: secrets == [code],
        "any": lambda: code in secrets and (len(secrets) == 2 or tries_left == 1),
        "decisive": lambda: code in secrets and max(own) == 1,
        "same": lambda: code == step.coach_code,
        "equal": lambda: code in secrets and not step.cost,
        "probe": lambda: code not in secrets and not step.cost,
        "close": lambda: step.verdict == "good",
        "repeated": lambda move: history[move - 1][0] == code,
        "missed": lambda: secrets == [step.coach_code] != [code],
        "foregone": lambda: len(own) == 1 < len(secrets),
        "last_try": lambda: tries_left == 1 and code not in secrets and step.coach_code in secrets,
        "two_tries": lambda **n: (tries_left, len(own), len(coachs)) == (2, n["own"], n["best"]),
        "two_left": lambda: (
            len(secrets) == 2 and step.coach_code in secrets and code not in secrets
        ),
        "undecided": lambda **n: max(coachs) == 1 < max(own) == n["own"],
        "worst_case": lambda **n: max(own) == n["own"] > n["best"] == max(coachs),
        "fewer_answers": lambda **n: len(own) == n["own"] < n["best"] == len(coachs),
        "no_chance": lambda: step.coach_code in secrets and code not in secrets,
        "slower": lambda: step.cost > 0,
        "absent": lambda move, digit: digit in code and all(digit not in s for s in by(move)),
        "present": lambda move, digit: digit not in code and all(digit in s for s in by(move)),
        "placed": lambda move, digit, place: (
            {s[place - 1] for s in by(move)} == {digit} != {code[place - 1]}
        ),
        "misplaced": lambda move, digit, place: (
            code[place - 1] == digit not in {s[place - 1] for s in by(move)}
        ),
        "shared": lambda move, other, needed, own: (
            {sharing(other, s) for s in by(move)} == {needed} != {own} == {sharing(other, code)}
        ),
        "in_place": lambda move, other, needed, own: (
            {score(s, other).fijas for s in by(move)} == {needed}
            and needed != own == score(code, other).fijas
        ),
    }


def erratic(digits, level, history, chance):
    player = chance.choice([blind, blind, consistent, consistent, coach])
    return player(digits, level, history, chance)


def test_every_sentence_is_true_of_its_position():
    chance, said = Random(0), set()
    games = [(game(erratic, 3, level, chance), level) for level in [Level.EASY, Level.HARD] * 12]
    games.append((against("012", "345", "345", "678", "346", "129"), Level.HARD))
    games.append((against("012", "021", "102"), Level.HARD))
    games.append((against("012", "034", "506", easy=True), Level.EASY))
    for history, level in games:
        tries = len(history) if chance.random() < 0.5 else level.tries
        for turn, step in enumerate(review(3, history, tries)):
            tests = claims(step, history[:turn], tries - turn, level is Level.EASY)
            for reason in step.reasons:
                facts = dict(reason.facts)
                places = {name for _, name, _, _ in Formatter().parse(REASONS[reason.kind]) if name}
                assert places <= set(facts)
                assert facts.pop("count", step.before) == step.before
                assert facts.pop("coach", step.coach_code) == step.coach_code
                assert tests[reason.kind](**facts), (reason, history[: turn + 1])
                said.add(reason.kind)
    assert said == set(REASONS)


def test_a_cost_among_few_secrets_is_what_perfect_play_loses():
    @cache
    def total(secrets, guess):
        split = {}
        for secret in set(secrets) - {guess}:
            split.setdefault(played(secret, guess, easy=False), set()).add(secret)
        if len(split) == 1 and guess not in secrets:
            return 99
        return len(secrets) + sum(least(frozenset(part)) for part in split.values())

    @cache
    def least(secrets):
        size = len(secrets)  # A guess that is not one of them takes at least twice this.
        own = min(total(secrets, guess) for guess in secrets)
        return own if own <= 2 * size else min(total(secrets, guess) for guess in CODES)

    history = against("012", "034", "135", "067")
    secrets, costs = frozenset(fitting(history)), set()
    for guess in ("012", "019", "081", "128", "289", "912"):
        step = review(3, history + against("012", guess), None)[-1]
        lost = (total(secrets, guess) - least(secrets)) / len(secrets)
        assert step.cost == pytest.approx(min(1, lost))
        costs.add(step.cost)
    assert len(costs) >= 3


@pytest.mark.parametrize(
    ("guess", "tries", "verdict"),
    [
        ("2305", 10, "best"),
        ("2567", 10, "good"),
        ("1256", 10, "doubtful"),
        ("1234", 10, "wasted"),
        ("5678", 2, "wasted"),
    ],
)
def test_verdicts_after_two_picas(guess, tries, verdict):
    assert review(4, against("2093", "1234", guess), tries)[1].verdict == verdict


@pytest.mark.parametrize("level", Level)
def test_the_coach_scores_100_and_random_play_under_50(level):
    def skill(player):
        games = [game(player, 4, level, Random(seed)) for seed in range(4)]
        return fmean(review(4, history, level.tries).skill for history in games)

    assert skill(blind) < 50 < skill(consistent) < skill(coach) == 100


@pytest.mark.parametrize("easy", [False, True])
def test_the_answer_changes_the_luck_alone_and_luck_evens_out(easy):
    first = against("012", "013", easy=easy)
    games = [review(3, first + against(s, "045", easy=easy), 7) for s in fitting(first, easy)]
    assert len({each.skill for each in games}) == 1
    assert fmean(each[1].luck for each in games) == pytest.approx(0)
    fewest, most = (pick(games, key=lambda each: each[1].after) for pick in (min, max))
    assert fewest.luck > most.luck


def test_winning_at_once_is_all_luck():
    assert review(1, against("7", "7"), 10).luck == 4.5
    assert review(4, against("2093", "2093"), 10).key_moves == ()
    assert review(4, [], 10).skill == 0


@pytest.mark.parametrize(
    ("guesses", "key_moves"),
    [
        ("1234 1235 1236 1237 1238 1239", (4, 5, 6)),
        ("1234 1234 1234 1234 2305", (2, 5)),  # Stuck in one position, and then a stride.
        ("1234 2305 2093", (2, 3)),
    ],
)
def test_the_key_moves_are_the_worst_or_else_the_most_telling(guesses, key_moves):
    assert review(4, against("2093", *guesses.split()), 10).key_moves == key_moves

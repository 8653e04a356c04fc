"""The books, played through `suggest` and scored by the game's own rule."""

from collections import Counter, defaultdict
from itertools import permutations
from random import Random

import pytest

from sobremesa.games.picas.coach import advice, share_won, suggest
from sobremesa.games.picas.coach.book import SHELF, Book, figure_name, measured, open_book
from sobremesa.games.picas.rules.moves import Level
from sobremesa.games.picas.scoring import random_code
from tools.books.replay import coach, played, replay


@pytest.fixture
def no_search(monkeypatch):
    monkeypatch.setattr(advice, "search", lambda *_: pytest.fail("the coach left its book"))


def play_all(digits, tries=None, *, easy=False, opening=None):
    """Play every secret; count the games by their length (None: lost), and keep the hints."""
    lengths, given = Counter(), []

    def walk(history, secrets):
        if len(history) == tries:
            lengths[None] += len(secrets)
            return
        hint = suggest(digits, history, tries and tries - len(history), easy=easy)
        assert hint.remaining == len(secrets)
        given.append(hint)
        guess = opening if opening and not history else hint.code
        parts = defaultdict(list)
        for secret in secrets:
            if secret == guess:
                lengths[len(history) + 1] += 1
            else:
                parts[played(secret, guess, easy)].append(secret)
        for line, part in parts.items():
            walk([*history, line], part)

    walk([], ["".join(code) for code in permutations("0123456789", digits)])
    return lengths, given


def total(lengths):
    return sum(length * games for length, games in lengths.items())


@pytest.mark.usefixtures("no_search")
@pytest.mark.parametrize(
    ("digits", "least", "longest"), [(1, 55, 10), (2, 451, 7), (3, 3575, 7), (4, 26_274, 7)]
)
def test_the_books_reach_the_proved_minimum(digits, least, longest):
    lengths, given = play_all(digits)
    assert total(lengths) == least
    assert max(lengths) <= longest
    assert all(hint.optimal for hint in given)


@pytest.mark.usefixtures("no_search")
@pytest.mark.parametrize(("opening", "least"), [("94", 451), ("581", 3575), ("9052", 26_274)])
def test_any_opening_is_as_good_as_the_books(opening, least):
    assert total(play_all(len(opening), opening=opening)[0]) == least


@pytest.mark.usefixtures("no_search")
@pytest.mark.parametrize("opening", [None, "7315"])
def test_the_easy_book_uses_the_richer_clues(opening):
    assert total(play_all(4, easy=True, opening=opening)[0]) / 5040 < 3.83


@pytest.mark.usefixtures("no_search")
@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("digits", [1, 2, 3, 4])
def test_the_stored_figures_are_those_of_real_play(digits, level):
    easy = level is Level.EASY
    lengths, _ = play_all(digits, level.tries, easy=easy)
    stored = measured()[figure_name(digits, level.tries, easy)]
    assert lengths == Counter({None: stored.lost, **dict(enumerate(stored.won_on, 1))})
    share = 0.7 if (digits, level) == (1, Level.HARD) else 1
    assert share_won(digits, level.tries, easy=easy) == share


def test_the_stored_figures_of_the_long_codes_meet_their_targets():
    def outcome(digits, level):
        return measured()[figure_name(digits, level.tries, level is Level.EASY)]

    for digits, secrets, mean in [(5, 30_240, 5.69), (6, 151_200, 6.33), (7, 604_800, 7.145)]:
        assert {outcome(digits, level).games for level in Level} == {secrets}
        assert outcome(digits, Level.NORMAL).lost == outcome(digits, Level.EASY).lost == 0
        assert outcome(digits, Level.NORMAL).guesses / secrets <= mean
    assert outcome(5, Level.HARD).lost <= 8
    assert share_won(6, 7, easy=False) >= 0.94
    assert share_won(7, 7, easy=False) >= 0.62


@pytest.mark.usefixtures("no_search")
def test_the_five_digit_book_for_hard_plays_as_stored():
    assert replay(coach(5, False), 5, False, 7) == measured()[figure_name(5, 7, False)]


@pytest.mark.usefixtures("no_search")
@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("digits", [5, 6, 7])
def test_the_long_books_cover_games_from_any_opening(digits, level):
    chance, easy, won = Random(digits), level is Level.EASY, 0
    for _ in range(40):
        secret = random_code(digits, chance)
        history = [played(secret, random_code(digits, chance), easy)]
        while len(history) < level.tries and history[-1][0] != secret:
            hint = suggest(digits, history, level.tries - len(history))
            assert not hint.optimal or hint.remaining < 150 or len(history) == level.tries - 1
            history.append(played(secret, hint.code, easy))
        won += history[-1][0] == secret
    assert won >= (18 if level is Level.HARD else 40)


@pytest.mark.usefixtures("no_search")
@pytest.mark.parametrize("digits", [4, 7])
def test_a_whole_game_in_a_mirror_is_still_in_the_book(digits):
    chance = Random(digits)
    for _ in range(25):
        names, places = chance.sample("0123456789", 10), chance.sample(range(digits), digits)

        def mirror(code, names=names, places=places):
            return "".join(names[int(code[place])] for place in places)

        secret, history, mirrored = random_code(digits, chance), [], []
        while (hint := suggest(digits, history)).code != secret:
            twin = suggest(digits, mirrored)
            assert (twin.remaining, twin.optimal) == (hint.remaining, hint.optimal)
            history.append(played(secret, hint.code, False))
            mirrored.append(played(mirror(secret), mirror(hint.code), False))


@pytest.mark.usefixtures("no_search")
def test_a_repeated_guess_does_not_leave_the_book():
    assert suggest(4, [("0123", 0, 1)] * 3) == suggest(4, [("0123", 0, 1)])


@pytest.mark.parametrize(("digits", "tries"), [(4, 5), (5, None), (6, 10), (7, 7)])
def test_an_unproved_strategy_is_not_called_optimal(digits, tries):
    assert not suggest(digits, [], tries).optimal


def test_a_book_survives_being_written_and_read():
    book = open_book(3, False, False)
    copy = Book.from_bytes(book.to_bytes())
    assert (copy.tries, copy.nodes.tolist()) == (book.tries, book.nodes.tolist())


def test_the_books_fit_in_two_megabytes():
    assert sum(len(file.read_bytes()) for file in SHELF.iterdir()) < 2_000_000


@pytest.mark.parametrize(("digits", "tries"), [(0, 7), (4, 8), (4, 15), (4, "7"), (4, None)])
def test_a_share_that_was_not_measured_is_refused(digits, tries):
    with pytest.raises(ValueError, match="digits"):
        share_won(digits, tries, easy=False)

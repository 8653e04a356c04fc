"""Random games of every mode leave a record that holds, until anything in it is changed."""

from contextlib import suppress
from copy import deepcopy

import pytest

from sobremesa.games.picas.rules import RULES
from sobremesa.refusals import Refusal
from tests.games.picas.random_play import OPTIONS, candidate_moves
from tests.games.picas.sitting import Sitting, refusal_of, verified

PROVED = {"fijas", "picas", "fija_digits", "pica_digits", "secret", "salt", "winner", "place"}


def random_game(options, seed):
    table = Sitting(seed, **options)
    for _ in range(2):
        with suppress(Refusal):
            table.join()
    while table.state.status != "finished":
        table.now += 0.37
        if RULES.bot_turn(table.state):
            table.think()
            continue
        seat = table.chance.choice(table.state.people)
        with suppress(Refusal):
            table.make(seat, RULES.parse_move(candidate_moves(table.state, seat, table.chance)[0]))
    return table


def fields(value, path=()):
    """Yield the path and value of everything in a record."""
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
        yield (*path, key), inner
        if isinstance(inner, dict | list):
            yield from fields(inner, (*path, key))


def changed(record, path, value):
    forged = inner = deepcopy(record)
    for key in path[:-1]:
        inner = inner[key]
    inner[path[-1]] = value
    return forged


def another(value):
    if isinstance(value, str):
        return value.translate(str.maketrans("0123456789", "1234567890")) or "0"
    return (value or 0) + 1


@pytest.mark.parametrize("options", OPTIONS, ids=str)
@pytest.mark.parametrize("seed", range(3))
def test_no_answer_secret_or_winner_can_be_changed(options, seed):
    record = random_game(options, seed).record()
    assert verified(record) == record
    forgeries = [changed(record, p, another(v)) for p, v in fields(record) if p[-1] in PROVED]
    forgeries += [
        changed(record, path, "lost" if value == "won" else "won")
        for path, value in fields(record)
        if path[-1] == "outcome"
    ]
    assert len(forgeries) >= 2
    for forged in forgeries:
        assert refusal_of(lambda forged=forged: verified(forged))


@pytest.mark.parametrize("mode", ["solo", "duel", "race", "reverse"])
def test_rubbish_anywhere_in_a_record_is_refused_with_a_reason(mode):
    record = random_game({"mode": mode, "digits": 2, "level": "hard"}, 1).record()
    for path, value in fields(record):
        for rubbish in (-1, "?", [0], {}):
            if rubbish != value:
                forged = changed(record, path, rubbish)
                assert refusal_of(lambda forged=forged: verified(forged))

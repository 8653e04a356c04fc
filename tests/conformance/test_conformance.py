"""What every game must do, checked on random games of every mode through the same tables."""

import copy
import json
import operator
from dataclasses import replace
from functools import partial, reduce
from importlib import import_module
from random import Random

import orjson
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from sobremesa import registry
from sobremesa.refusals import Refusal
from sobremesa.store import ledger
from sobremesa.tables.batch import Batch
from sobremesa.tables.history import Past
from sobremesa.tables.local import local_parlour
from sobremesa.tables.records import Record, verify
from sobremesa.tables.snapshot import Snapshot
from sobremesa.words import explain
from tests.conformance.playing import cases, play

VIEWERS = (None, 0, 1, 2, 3)

CASES = cases()

JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=6),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3)
    ),
    max_leaves=5,
)


@pytest.fixture(params=range(len(CASES)), ids=lambda i: f"{CASES[i][0]}-{i}")
def game(request, tmp_path_factory, monkeypatch):
    monkeypatch.setattr(registry, "PACKAGES", [*registry.PACKAGES, "tests.games.null"])
    folder = tmp_path_factory.mktemp("conformance")
    played = play(folder, *CASES[request.param], seed=request.param)
    with local_parlour(folder) as parlour:
        code = played.last.row.code
        played.stored = parlour.read(partial(ledger.load, code=code))
        played.lines = parlour.read(lambda read: Past(read, played.last.game.name).lines(code=code))
    played.kind = import_module(CASES[request.param][1])
    return played


def views(snapshot, state=None):
    seated = [viewer for viewer in VIEWERS if viewer is None or viewer in snapshot.seats]
    return {
        viewer: replace(snapshot, state=state or snapshot.state).view(viewer) for viewer in seated
    }


def some_steps(game):
    return [*game.steps[:: 1 + len(game.steps) // 20], game.steps[-1]]


def leaves(value, path=()):
    if isinstance(value, dict | list) and value:
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from leaves(value[key], (*path, key))
    else:
        yield path, value


def with_leaf(record, path, value):
    changed = place = copy.deepcopy(record)
    for key in path[:-1]:
        place = place[key]
    place[path[-1]] = value
    return json.dumps(changed).encode()


def test_the_game(game):
    """One test a game, so that parallel workers do not each play it again."""
    check_replaying_the_log_gives_the_same_state(game)
    check_a_refusal_changes_nothing(game)
    check_every_view_is_plain_json(game)
    check_a_view_in_two_parts_is_the_same_view(game)
    check_replies_have_the_shapes_described(game)
    check_the_seating_says_who_sits_down(game)
    check_the_results_can_be_rebuilt_from_the_log(game)
    check_hidden_facts_do_not_reach_other_viewers(game)
    check_the_record_holds_and_no_altered_one_does(game)
    check_garbage_in_a_record_is_refused(game)


def check_replaying_the_log_gives_the_same_state(game):
    assert Snapshot.replay(game.stored) == game.last


def check_a_refusal_changes_nothing(game):
    for step in game.steps:
        assert (
            step.after is step.before if step.refused else step.after.row.seq > step.before.row.seq
        )


def check_every_view_is_plain_json(game):
    for step in some_steps(game):
        for view in views(step.after).values():
            assert orjson.loads(orjson.dumps(view)) == json.loads(json.dumps(view))


def check_a_view_in_two_parts_is_the_same_view(game):
    for step in some_steps(game):
        afresh = views(step.after, replace(step.after.state))  # With nothing worked out before.
        for viewer, view in afresh.items():
            if sight := step.after.sight(viewer):
                assert sight.view == view


def check_replies_have_the_shapes_described(game):
    described = TypeAdapter(reduce(operator.or_, game.last.rules.views))
    for step in some_steps(game):
        for view in views(step.after).values():
            assert described.validate_json(orjson.dumps(view), strict=True, extra="forbid")
    assert TypeAdapter(Record).validate_json(json.dumps(game.record), strict=True)["format"] == 1


def check_the_seating_says_who_sits_down(game):
    for step in some_steps(game):
        seating, batch = step.after.seating, Batch(step.after, {}, "", Random(0), 0)
        assert seating.taken <= seating.most
        assert step.after.seats[seating.opener].token_hash
        if step.after.view(None)["seat_free"]:
            batch.join("Sol", None)
            assert batch.snapshot.seating.taken == seating.taken + 1
        else:
            with pytest.raises(Refusal, match=r"table_full|room_locked"):
                batch.join("Sol", None)


def check_the_results_can_be_rebuilt_from_the_log(game):
    replayed = Snapshot.replay(game.stored)
    results = sorted(replayed.rules.results(replayed.state), key=lambda result: result.player)
    assert results
    assert [line.result for line in game.lines] == results


def check_hidden_facts_do_not_reach_other_viewers(game):
    rules, twins = game.last.rules, game.kind.TWINS
    blank = rules.blank(rules.options.model_validate_json(game.last.row.options))
    under_way = [s.before for s in game.steps if s.before.state.status != "finished"]
    compared = 0
    for snapshot in under_way[:: 1 + len(under_way) // 4]:
        entries = game.stored.entries[: snapshot.row.seq]
        log = [event for entry in entries for event in rules.read_events(entry.events)]
        for event in log:
            if found := event.type in twins and twins[event.type](event, log, snapshot.state):
                twin, knowing = found
                other = rules.after(blank, twin)
                for (viewer, one), two in zip(
                    views(snapshot).items(), views(snapshot, other).values(), strict=True
                ):
                    if viewer not in knowing:
                        assert one | {"fingerprints": None} == two | {"fingerprints": None}
                        compared += 1
    assert compared or not under_way[-1].view(None)["fingerprints"]  # Then nothing was hidden.


def check_the_record_holds_and_no_altered_one_does(game):
    record = json.loads(json.dumps(game.record))
    data = json.dumps(record).encode()
    for fingerprint in views(game.last)[None]["fingerprints"] or [None]:
        assert verify(data, fingerprint) == record
    with pytest.raises(Refusal, match="record_other_fingerprint"):
        verify(data, "0" * 64)
    kinds = {}
    for path, value in leaves(record):
        if {"salt", "fingerprints", *game.kind.VOUCHED}.intersection(path) and value is not None:
            kinds.setdefault(tuple(key for key in path if isinstance(key, str)), []).append(
                (path, value)
            )
    assert kinds
    for same_kind in kinds.values():
        for path, value in Random(1).sample(same_kind, min(3, len(same_kind))):
            alike = getattr(game.kind, "ALIKE", ())
            same = alike if value in alike else (value,)
            others = [other for _path, other in same_kind if other not in same]
            altered = (
                others[0] if others else value + 1 if isinstance(value, int) else value[::-1] or "9"
            )
            if altered != value:
                with pytest.raises(Refusal):
                    verify(with_leaf(record, path, altered))


def check_garbage_in_a_record_is_refused(game):
    record = json.loads(json.dumps(game.record))
    paths = sorted({path[:depth] for path, _ in leaves(record) for depth in (1, 2, 3, 4)}, key=str)
    shallow = [path for path in paths if not any(isinstance(k, int) and k > 1 for k in path)]

    @settings(max_examples=25)
    @given(st.sampled_from(shallow), JUNK)
    def check(path, junk):
        try:
            verify(with_leaf(record, path, junk))
        except Refusal as refusal:
            said = explain(refusal)
        else:
            said = "It changed nothing that the record vouches for."
        assert said

    check()


@given(
    st.binary(max_size=40) | JUNK.map(lambda junk: json.dumps({"format": 1, "game": junk}).encode())
)
def test_what_is_no_record_is_refused(data):
    with pytest.raises(Refusal):
        verify(data)

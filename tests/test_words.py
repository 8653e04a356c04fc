"""Every refusal that the code can raise has its sentence, and every sentence is raised."""

import ast
import string
from collections import Counter
from pathlib import Path

import sobremesa
from sobremesa import refusals, words
from sobremesa.registry import all_games

SENTENCES = [words.REFUSALS, *(game.refusals for game in all_games())]
REFUSALS = {code: own[code] for own in SENTENCES for code in own}
KINDS = {name for name, kind in vars(refusals).items() if isinstance(kind, type)}


def raised():
    for path in Path(sobremesa.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", None) in KINDS:
                yield f"{path.name}:{node.lineno}", node


def test_each_refusal_has_a_sentence_that_its_details_fill():
    for where, call in raised():
        code = call.args[0].value
        places = {name for _, name, _, _ in string.Formatter().parse(REFUSALS[code]) if name}
        given = {keyword.arg for keyword in call.keywords}
        assert None in given or places <= given, where


def test_no_sentence_is_left_over_or_given_twice():
    assert len(REFUSALS) == sum(map(len, SENTENCES))
    assert set(REFUSALS) == {call.args[0].value for _where, call in raised()}


def test_a_code_is_always_the_same_kind_of_refusal():
    kinds = {(call.args[0].value, call.func.id) for _where, call in raised()}
    assert [code for code, count in Counter(c for c, _kind in kinds).items() if count > 1] == []

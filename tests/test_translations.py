"""The English catalogue is whole, and current with the source. `make messages` updates it."""

import ast
import re

import pytest

from sobremesa.locale import _, catalogue, ngettext, percent, speaking
from tools.messages import PACKAGE, extract


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def places(text):
    return {place for form in forms(text) for place in re.findall(r"\{\w+", form)}


@pytest.fixture(scope="module")
def english():
    return [message for message in catalogue("en") if message.id]


def test_the_catalogue_has_exactly_the_sources_messages_and_knows_their_files(english):
    def files(messages):
        return {m.id: {path for path, _line in m.locations} for m in messages if m.id}

    assert files(english) == files(extract())


def test_every_message_is_translated_with_the_same_places(english):
    for message in english:
        assert all(forms(message.string)), message.id
        assert not message.fuzzy, message.id
        assert places(message.string) == places(message.id), message.id
        assert not re.search("[¿¡«»ñ]", "".join(forms(message.string))), message.id


def test_each_context_speaks_its_own_language():
    with speaking("en"):
        assert (_("Sacar bola"), percent(1, 8)) == ("Draw a ball", "12.5%")
        assert ngettext("{count} cartón", "{count} cartones", 2) == "{count} cards"
    assert (_("Sacar bola"), percent(1, 8)) == ("Sacar bola", "12,5 %")


def test_no_message_hides_where_extraction_does_not_look(english):
    """Before Python 3.12, Babel cannot see inside an f-string."""
    known = {forms(message.id)[0] for message in english}
    for path in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            marked = isinstance(node, ast.Call) and getattr(node.func, "id", "") in (
                "_",
                "N_",
                "ngettext",
            )
            if marked and isinstance(node.args[0], ast.Constant):
                assert node.args[0].value in known, path

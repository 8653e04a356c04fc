"""Turning a table into a lesson, changing its terms, and turning it back."""

from random import Random

from sobremesa.engine.messages import Outcome
from sobremesa.games.carton.rules import setup as plain
from sobremesa.games.carton.rules.events import Configured
from sobremesa.games.carton.rules.lesson import moves
from sobremesa.games.carton.rules.lesson.options import (
    CLASSROOM,
    Lesson,
    TableOptions,
    check_bases,
    lesson_of,
    other_base,
)
from sobremesa.games.carton.rules.moves import CartonOptions, Configure
from sobremesa.games.carton.rules.paper import guard_paper
from sobremesa.games.carton.rules.state import Draft


def change_kind(draft: Draft, move: moves.Teach | moves.PlayBingo, chance: Random) -> list[Outcome]:
    """Decide a move between lesson and bingo. The cards keep their base unless it is changed."""
    before = draft.state
    plain.require_setup(before)
    if isinstance(move, moves.Teach):
        _teach(draft, move, chance)
    elif lesson_of(before.options):
        _play_bingo(draft, chance)
    guard_paper(before, draft, move.confirm)
    return draft.outcomes


def _teach(draft: Draft, move: moves.Teach, chance: Random) -> None:
    changes = move.model_dump(exclude={"type", "confirm", "base"}, exclude_none=True)
    base: int = move.base or draft.state.options.base
    lesson = lesson_of(draft.state.options)
    was_bingo = lesson is None
    if lesson is None:
        card_base = move.card_base or draft.state.options.base
        if not move.card_base and card_base == move.base:
            card_base = other_base(card_base)
        lesson, base = Lesson(card_base=card_base), move.base or other_base(card_base)
    terms = {"base": base, "lesson": lesson.model_copy(update=changes)}
    options = TableOptions.model_validate(dict(draft.state.options) | terms)
    check_bases(options)
    draft.add(Configured(options=options))
    if was_bingo:
        plain.configure(draft, Configure(**CLASSROOM), chance)


def _play_bingo(draft: Draft, chance: Random) -> None:
    options, usual = draft.state.options, draft.state.shelved or CartonOptions()
    kept = {name: getattr(options, name) for name in CartonOptions.model_fields}
    base = usual.base if options.card_base == 2 else options.card_base
    draft.add(Configured(options=CartonOptions.model_validate(kept | {"base": base})))
    plain.configure(draft, Configure(**{name: getattr(usual, name) for name in CLASSROOM}), chance)

"""A lesson played straight through the rules, with every event passing through the log's format."""

import json

import pytest

from sobremesa.bases import spell
from sobremesa.engine.messages import Event
from sobremesa.engine.rules import HOST
from sobremesa.games.carton.rules import RULES
from sobremesa.refusals import Refusal
from sobremesa.tables.records import FORMAT
from sobremesa.words import explain
from tests.games.carton.play import Hall


class Classroom(Hall):
    def __init__(self, pupils=3, seed=1, start=True, options=None, **lesson):
        super().__init__(seed, **{"lesson": lesson} | (options or {}))
        self.pupils = [self.join() for _pupil in range(pupils)]
        if start:
            self.move("start")

    def make(self, seat, move):
        before, view = self.state, super().make(seat, move)
        stored = RULES.write_events(tuple(e for e in self.outcomes if isinstance(e, Event)))
        assert RULES.after(before, RULES.read_events(stored)) == self.state
        return view

    def view(self, viewer=HOST):
        return json.loads(json.dumps(super().view(viewer)))

    def call(self):
        """Draw a ball, and return it."""
        return self.draw()["balls"][-1]

    def card(self, pupil):
        return self.state.cards[self.cards_of(pupil)[0] - 1]

    def answer(self, pupil, text=None):
        """Answer the open ball; rightly, unless a text is given."""
        right = spell(self.state.play.open.ball, self.state.options.card_base)
        self.move("answer", pupil, text=text or right)

    def mark(self, pupil, ball):
        self.move("mark", pupil, card=self.card(pupil).id, ball=ball)

    def marks(self, pupil):
        return self.view(pupil)["cards"][0]["marks"]

    def refusal(self, kind, seat=HOST, **details):
        return refusal_of(lambda: self.move(kind, seat, **details))

    def counts(self):
        return {r["player"]: (r["right"], r["wrong"], r["missed"]) for r in self.view()["report"]}

    def record(self):
        played = RULES.finished_record(self.state)
        return json.loads(json.dumps({"format": FORMAT, "game": "carton", **played}))


def refusal_of(action):
    """Return the code with which something is refused; it must have a sentence."""
    with pytest.raises(Refusal) as refused:
        action()
    assert explain(refused.value)
    return refused.value.code

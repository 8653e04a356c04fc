"""A table of Picas y Fijas without a store: the rules alone, on a clock that the test sets."""

import json
from random import Random

import pytest

from sobremesa.engine.messages import Join, Open, Seated
from sobremesa.engine.rules import HOUSE
from sobremesa.games.picas.rules import RULES
from sobremesa.games.picas.scoring import score
from sobremesa.refusals import Refusal
from sobremesa.tables.records import FORMAT, verify
from sobremesa.words import explain
from tests.support.rules import admitted, view_of


class Sitting:
    def __init__(self, seed=0, **options):
        self.chance, self.now = Random(seed), 1000.0
        self.state = RULES.blank(RULES.parse_options(options))
        self.make(HOUSE, Open())

    def make(self, seat, move):
        outcomes = RULES.decide(
            self.state, seat, admitted(RULES, self.state, move), self.chance, self.now
        )
        self.state = RULES.after(self.state, outcomes)
        return outcomes

    def move(self, seat, kind, **details):
        self.make(seat, RULES.parse_move({"type": kind, **details}))
        return self.view(seat)

    def refusal(self, seat, kind, **details):
        """Return the code with which a move is refused; it must have a sentence."""
        return refusal_of(lambda: self.move(seat, kind, **details))

    def join(self):
        return next(each.player for each in self.make(HOUSE, Join()) if isinstance(each, Seated))

    def view(self, viewer):
        return json.loads(json.dumps(view_of("picas", self.state, viewer)))

    def secret(self, player=1):
        return self.state.attempts[player].secret

    def miss(self, player=1):
        """Play a wrong guess."""
        shifted = "".join(str((int(digit) + 1) % 10) for digit in self.secret(player))
        return self.move(player, "guess", code=shifted)

    def find(self, player=1):
        return self.move(player, "guess", code=self.secret(player))

    def think(self):
        """Let the computer move."""
        turn = RULES.bot_turn(self.state)
        self.make(turn.seat, turn.think(self.chance))

    def answer_for(self, secret):
        """Answer the computer's guess as if the number were `secret`."""
        fijas, picas = score(secret, self.view(1)["asking"]).told(easy=self.state.options.easy)
        return self.move(1, "answer", fijas=fijas, picas=picas)

    def ring(self):
        """Move the clock to the alarm, and make the house's move."""
        alarm = RULES.alarm(self.state)
        self.now = alarm.at
        self.make(HOUSE, alarm.move)

    def outcomes(self):
        return {line.player: line.outcome for line in RULES.results(self.state)}

    def record(self):
        played = RULES.finished_record(self.state)
        return json.loads(json.dumps({"format": FORMAT, "game": "picas", **played}))


def refusal_of(action):
    with pytest.raises(Refusal) as refused:
        action()
    assert explain(refused.value)
    return refused.value.code


def verified(record):
    return verify(json.dumps(record).encode())

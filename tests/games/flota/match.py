"""Hundir la Flota played by its rules alone, with no table around it."""

import json
from random import Random

import pytest

from sobremesa.engine.messages import Join, Open
from sobremesa.engine.rules import HOUSE
from sobremesa.games.flota.rules import RULES
from sobremesa.refusals import Refusal
from tests.games.flota.fleets import ANA, LUIS
from tests.support.rules import admitted, view_of


class Match:
    def __init__(self, seed=0, **options):
        self.chance = Random(seed)
        self.now = 0
        self.state = RULES.blank(RULES.parse_options(options))
        self.make(HOUSE, Open())

    @classmethod
    def begun(cls, mode="duel"):
        """Open a game of two in which player 1 has placed `ANA`, and player 2 `LUIS`."""
        match = cls(mode=mode)
        if mode == "duel":
            match.make(HOUSE, Join())
        match.move(1, "place", ships=ANA)
        match.move(2, "place", ships=LUIS)
        return match

    def make(self, seat, move):
        self.state = RULES.after(
            self.state,
            RULES.decide(
                self.state, seat, admitted(RULES, self.state, move), self.chance, self.now
            ),
        )

    def move(self, seat, kind, **details):
        self.make(seat, RULES.parse_move({"type": kind, **details}))

    def refusal(self, seat, kind, **details):
        """Return the code with which a move is refused."""
        with pytest.raises(Refusal) as refused:
            self.move(seat, kind, **details)
        return refused.value.code

    def shoot(self, seat, *cells):
        """Shoot at cells in turn, and return their answers."""
        for cell in cells:
            self.move(seat, "shoot", cell=cell)
        return [shot.answer for shot in self.state.shots[-len(cells) :]]

    def let_computer_move(self):
        turn = RULES.bot_turn(self.state)
        self.make(turn.seat, turn.think(self.chance))

    def view(self, viewer):
        return json.loads(json.dumps(view_of("flota", self.state, viewer)))

    def record(self):
        return json.loads(json.dumps(RULES.finished_record(self.state)))

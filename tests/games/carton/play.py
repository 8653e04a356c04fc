"""A CARTON table played straight through the rules, with no store behind it."""

from random import Random

from sobremesa.engine.messages import Join, Open, Seated
from sobremesa.engine.rules import HOST, HOUSE
from sobremesa.games.carton.rules import RULES
from tests.support.rules import admitted, view_of


class Hall:
    def __init__(self, seed=1, **options):
        self.chance, self.now = Random(seed), 0.0
        self.state = RULES.blank(RULES.parse_options(options))
        self.make(HOUSE, Open())

    def make(self, seat, move):
        self.outcomes = RULES.decide(
            self.state, seat, admitted(RULES, self.state, move), self.chance, self.now
        )
        self.state = RULES.after(self.state, self.outcomes)
        return self.view()

    def move(self, kind, seat=HOST, **details):
        return self.make(seat, RULES.parse_move({"type": kind, **details}))

    def join(self):
        self.make(HOUSE, Join())
        return next(each.player for each in self.outcomes if isinstance(each, Seated))

    def view(self, viewer=HOST):
        return view_of("carton", self.state, viewer)

    def cards_of(self, player):
        return [card["id"] for card in self.view(player)["cards"]]

    def draw(self):
        return self.move("draw", nth=len(self.view()["balls"]) + 1)

    def draw_to_a_win(self):
        wins = len(self.view()["winners"])
        while self.state.status == "playing" and len(self.view()["winners"]) == wins:
            self.draw()
        return self.view()["winners"][wins:]

    def finish(self):
        while self.state.status == "playing":
            self.draw()
        return self.view()

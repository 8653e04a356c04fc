"""Tables with the events that random play seldom reaches: rematches, voids, paper, a restart."""

from functools import partial
from random import Random

from sobremesa.engine.rules import HOST
from sobremesa.games.flota import random_fleet
from sobremesa.registry import find_game
from sobremesa.tables.challenges import Challenger
from sobremesa.tables.local import local_parlour
from tests.tables.test_tables import Clock

NOW = 1_800_001_000.0
CHALLENGER = Challenger.holding("the secret of a browser", "Ana")


def play_incidents(folder):
    """Play them, and return each table's module of random moves and its first seat's view."""
    with local_parlour(folder, chance=Random(0), clock=lambda: NOW) as parlour:
        views = [("tests.games." + module, script(parlour)) for module, script in SCRIPTS]
        left = parlour.create("picas", {}, "Ana").code
        nudged = nudged_rival(parlour).code
    with local_parlour(folder, clock=(clock := Clock(NOW + 60))) as parlour:
        views.append(("tests.games.picas.random_play", parlour.table(left).move(1, "hint")))
        waiting = parlour.table(nudged)
        clock.now += 3600
        return [*views, ("tests.games.flota.random_play", waiting.move(2, "end"))]


def rematch(table):
    table.move(1, "surrender")
    table.move(2, "rematch")
    return table.move(1, "rematch")


def picas_rematch(parlour):
    table = parlour.create("picas", {"mode": "duel"}, "Ana")
    for player in (1, table.join("Luis")):
        table.move(player, "choose", code="1234")
    return rematch(table)


def battle(parlour):
    table = parlour.create("flota", {"mode": "duel"}, "Ana")
    for player in (1, table.join("Luis")):
        table.move(player, "place", ships=list(random_fleet(Random(player)).notation))
    return table


def flota_rematch(parlour):
    return rematch(battle(parlour))


def nudged_rival(parlour):
    (table := battle(parlour)).move(2, "nudge")
    return table


def closed_table(game, parlour):
    return parlour.create(game, {"mode": "duel"}, "Ana").move(1, "close")


def hurried_rival(parlour):
    table = parlour.create("picas", {"mode": "duel"}, "Ana")
    for player in (1, table.join("Luis")):
        table.move(player, "choose", code="1234")
    return table.move(2, "end")


def second_race(parlour):
    table = parlour.create("picas", {"mode": "race"}, "Ana")
    leaving, staying = table.join("Luis"), table.join("Eva")
    for seat, kind in [(1, "start"), (leaving, "leave"), (1, "end"), (1, "rematch")]:
        table.move(seat, kind)
    return table.move(staying, "here")


def answer_taken_back(parlour):
    table = parlour.create("picas", {"mode": "reverse"}, "Ana")
    table.wait(1, lambda view: view["asking"])
    table.move(1, "answer", fijas=0, picas=1)
    return table.move(1, "take_back")


def seat_changing_hands(parlour):
    table = parlour.create("carton", {})
    player = table.join("Luis")
    table.move(HOST, "start")
    card = table.view(player)["cards"][0]
    table.move(player, "mark", card=card["id"], ball=card["rows"][0][0])
    table.move(HOST, "remove", player=player)
    return table.view(table.join("Eva"))


def dismissed_racer(parlour):
    table = parlour.create("picas", {"mode": "race"}, "Ana")
    return table.move(1, "dismiss", player=table.join("Luis"))


def policed_race(parlour):
    table = parlour.create("picas", {"mode": "race"}, "Ana")
    luis, eva = table.join("Luis"), table.join("Eva")
    table.move(1, "start", lock=True)
    table.move(1, "ease", player=eva)
    table.move(1, "strike", player=luis)
    return table.move(1, "remove", players=[luis, eva], lock=True)


def flota_races(parlour):
    table = parlour.create("flota", {"mode": "race"}, "Ana")
    luis, eva = table.join("Luis"), table.join("Eva")
    table.move(1, "start", lock=True)
    table.move(luis, "shoot", cell="1A")
    table.move(1, "remove", player=luis)
    table.move(1, "end")
    table.move(1, "rematch")
    table.move(eva, "here")
    return table.move(1, "start")


def voided_prize(parlour):
    def draw_to_the_end():
        while (view := table.view(HOST))["status"] == "playing":
            table.move(HOST, "draw", nth=len(view["balls"]) + 1)
        return view

    table = parlour.create("carton", {})
    table.move(HOST, "configure", base=8, prizes=["line"])
    table.move(HOST, "print", cards="1-10")
    table.move(HOST, "voice", screen="laptop")
    table.move(HOST, "start")
    winners = draw_to_the_end()["winners"]
    table.move(HOST, "repeat")
    for win in winners:
        table.move(HOST, "void", card=win["card"])
    draw_to_the_end()
    return table.move(HOST, "restart", keep="deal")


def another_evening(parlour):
    table = parlour.create("carton", {"variant": "90", "set_size": 6})
    table.join("Luis")
    table.move(HOST, "start")
    return table.move(HOST, "new_evening")


def lesson_cut_short(parlour):
    table = parlour.create("carton", {"lesson": {}})
    table.join("Luis")
    table.move(HOST, "start")
    table.move(HOST, "draw", nth=1)
    return table.move(HOST, "end")


def second_round_of_practice(parlour):
    table = parlour.create("practice", {}, "Ana")
    for _question in range(10):
        table.move(1, "answer", text="10")
    return table.move(1, "rematch")


def pupil_sent_away(parlour):
    table = parlour.create("practice", {"mode": "class"})
    table.move(HOST, "remove", player=table.join("Luis"), lock=True)
    return table.move(HOST, "lock", locked=False)


def challenge(game, parlour, **move):
    return parlour.take_up(find_game(game), CHALLENGER, "2026-01-01", again=False).move(1, **move)


SCRIPTS = [
    ("picas.random_play", partial(challenge, "picas", kind="guess", code="1532")),
    ("flota.random_play", partial(challenge, "flota", kind="shoot", cell="1A")),
    ("practice.random_play", second_round_of_practice),
    ("practice.random_play", pupil_sent_away),
    ("picas.random_play", picas_rematch),
    ("picas.random_play", dismissed_racer),
    ("picas.random_play", hurried_rival),
    ("picas.random_play", second_race),
    ("picas.random_play", answer_taken_back),
    ("picas.random_play", partial(closed_table, "picas")),
    ("flota.random_play", partial(closed_table, "flota")),
    ("picas.random_play", policed_race),
    ("flota.race.random_play", flota_races),
    ("flota.random_play", flota_rematch),
    ("carton.random_play", seat_changing_hands),
    ("carton.random_play", voided_prize),
    ("carton.ordinary.random_play", another_evening),
    ("carton.lesson.random_play", lesson_cut_short),
]

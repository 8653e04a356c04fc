"""Picas y Fijas through a real server: its pages, what a race lets out, and its statistics."""

import re

import pytest

from sobremesa.games.picas.rules.moves import Mode
from sobremesa.tables.records import verify
from tests.support.server import Seat, wait_until


def first_load(server, address):
    """Return the bytes transferred for a page and for everything that it links or imports."""
    waiting, sizes = [server.http.base_url.join(address)], {}
    while waiting:
        if (url := waiting.pop()) not in sizes:
            reply = server.http.get(url).raise_for_status()
            sizes[url] = reply.num_bytes_downloaded
            linked = re.findall(r'(?:src=|href=|from )"(/static/[^"]+|\.[^"]+\.js)"', reply.text)
            waiting += map(url.join, linked)
    assert any(url.path.endswith("/shared/live.js") for url in sizes)
    return sum(sizes.values())


@pytest.mark.parametrize("mode", Mode)
def test_every_mode_has_a_page_that_is_light_enough_for_a_phone(server, mode):
    assert first_load(server, f"/{server.open('picas', mode=mode).code}") < 150_000


def test_no_route_lets_the_secret_out_while_a_racer_can_play(server):
    opener = server.open("picas", "Profe", mode="race", digits=7, level="easy")
    ana, beto, spectator = opener.join("Ana"), opener.join("Beto"), Seat(server, opener.code)
    opener.move("start", plays=False)
    secret = server.events(opener.code, "secret_fixed")[0]["secret"]
    with beto.live() as heard:
        heard()
        ana.move("guess", code=secret)
        message = heard()
    assert (message["players"][0]["tries_used"], message["guesses"]) == (1, [])
    assert f"'{secret}'" not in str(message)
    for caller in (opener, beto, spectator):
        assert f'"{secret}"' not in caller.request("GET").text
    for caller in (opener, ana, beto, spectator):
        paths = ("/record", "/coach/hint", "/coach/review")
        errors = [caller.request("GET", path).json()["error"] for path in paths]
        assert errors == ["no_record", "no_hints_in_duel", "not_finished"]

    [fingerprint] = message["fingerprints"]
    assert beto.move("surrender")["secret"] == secret
    assert verify(spectator.request("GET", "/record").content, fingerprint)["winner"] == 2


def test_every_mode_is_recorded_and_only_solo_wins_are_ranked(own_server):
    def find(seat, player):
        fixed = own_server.events(seat.code, "secret_fixed")
        seat.move("guess", code=next(e["secret"] for e in fixed if e["player"] == player))

    find(own_server.open("picas", "Ana"), 1)
    own_server.open("picas", "Ana", mode="reverse").move("surrender")

    against_computer = own_server.open("picas", "Ana", mode="bot")
    against_computer.move("choose", code="1234")
    against_computer.move("surrender")

    first = own_server.open("picas", "Ana", mode="duel")
    second = first.join("Beto")
    first.move("choose", code="1234")
    second.move("choose", code="5678")
    find(first, 1)
    find(second, 2)

    opener = own_server.open("picas", "Profe", mode="race")
    racers = [opener.join(name) for name in ("Ana", "Beto", "Cris")]
    opener.move("start", plays=False)
    find(racers[0], 2)
    find(racers[1], 3)
    opener.move("end")

    summary = own_server.http.get("/api/stats/picas").json()
    assert (summary["games"], summary["won"]) == (5, 2)
    people = {each["name"]: (each["games"], each["won"]) for each in summary["players"]}
    assert people == {"Ana": (5, 2), "Beto": (2, 1), "Cris": (1, 0)}
    assert [[game["mode"] for game in r["best"]] for r in summary["rankings"]] == [["solo"]]
    history = own_server.http.get("/api/stats/picas/csv").text
    assert (history.count(";Carrera"), history.count(";Adivina la máquina")) == (3, 1)
    assert history.count(";Empatada;") == 2
    rows = [row.split(";") for row in history.splitlines()]
    assert rows[0][-1] == "Puesto"
    assert [(row[0], row[-1]) for row in rows[1:] if row[-1]] == [("Ana", "1"), ("Beto", "2")]


def test_a_signed_win_has_its_name_in_the_history_and_the_record(server):
    seat = server.open("picas", digits=6, level="hard")
    assert seat.send("sign", name="Firmante").json()["error"] == "no_win_to_sign"
    seat.move("guess", code=",".join(server.events(seat.code, "secret_fixed")[0]["secret"]))
    assert seat.move("sign", name=" Firmante ")["names"] == {"1": "Firmante"}
    assert seat.get("/record")["names"] == {"1": "Firmante"}
    assert "Firmante;" in server.http.get("/api/stats/picas/csv").text


def test_a_thought_about_an_answer_that_was_taken_back_is_dropped(server):
    seat = server.open("picas", mode="reverse", digits=7)
    first = wait_until(lambda: seat.get()["asking"])
    seat.move("answer", fijas=0, picas=4)
    seat.move("take_back")
    assert (seat.get()["asking"], seat.get()["guesses"]) == (first, [])
    seat.move("answer", fijas=0, picas=7)
    assert sorted(wait_until(lambda: seat.get()["asking"])) == sorted(first)


def test_the_computer_goes_on_guessing_after_a_restart(own_server):
    asked = own_server.open("picas", mode="reverse")
    asked.move("answer", fijas=1, picas=1)
    own_server.kill()
    own_server.start()
    assert wait_until(lambda: asked.get()["asking"]) != asked.get()["guesses"][0]["code"]


def test_a_racer_who_leaves_loses_the_seat_and_keeps_their_name_in_that_race(server):
    opener = server.open("picas", mode="race")
    ana = opener.join("Ana")
    opener.move("start")
    ana.move("leave")
    assert ana.send("here").json()["error"] == "bad_token"
    opener.move("end")
    assert opener.move("rematch")["names"] == {}
    opener.join("Beto")
    assert opener.get("/record")["names"] == {"2": "Ana"}

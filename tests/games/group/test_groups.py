"""Groups over HTTP: one seat each at every table, the scoreboard, and what stays private."""

import asyncio
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from random import Random

import pytest

from sobremesa.games.group.rules import hosting
from sobremesa.registry import all_games
from sobremesa.tables.parlour import TERMINAL, open_parlour
from tests.games.group.outings import ask_for_seat, crack, current, follow, scores
from tests.support.server import Seat, wait_until
from tests.tables.test_tables import Clock

ACTIVITIES = [(game.name, each) for game in all_games() for each in game.activities]


def family(server, *names):
    host = server.open("group", title="Familia")
    return host, *map(host.join, names)


def race(host, *misses):
    """Play a Picas race, in which each member misses so many times; return its leader's seat."""
    host.move("open", game="picas")
    leader, racers = follow(host), [(follow(member), count) for member, count in misses]
    leader.move("start", plays=False)
    for racer, count in racers:
        crack(racer, count)
    return leader


def error(reply):
    return reply.json()["error"]


@pytest.mark.parametrize(("game", "activity"), ACTIVITIES, ids=[a.title for _g, a in ACTIVITIES])
def test_every_activity_seats_its_members_under_their_names(server, game, activity):
    host, ana, luis, eva = family(server, "Ana", "Luis", "Eva")
    last = {each.option: [*each.answers][-1] for each in activity.questions}
    players = [2, 3] if activity.duel else []
    view = host.move("open", game=game, options={**activity.options, **last}, players=players)
    assert (view["current"]["game"], ana.get()["current"]) == (game, view["current"])
    for member, name in ((eva, "Eva"), (luis, "Luis")):
        seen = follow(member).get()
        assert seen["names"][str(seen["player"])] == name
        assert follow(member).token == follow(member).token
    if activity.duel:
        assert error(ask_for_seat(ana)) == error(ask_for_seat(host)) == "only_watching"
    else:
        assert "connected" in follow(host).get()
    assert error(current(host).request("POST", "/seats")) == "members_only"
    assert error(ask_for_seat(server.open("group"), current(host).code)) == "bad_token"


def test_a_class_has_cards_enough_for_a_strip_each(server):
    host, *members = family(server, *(f"Alumno {number}" for number in range(30)))
    (activity,) = (each for _game, each in ACTIVITIES if each.options.get("variant") == "90")
    host.move("open", game="carton", options={**activity.options, "per_phone": 6})
    assert {len(follow(member).get()["cards"]) for member in members} == {6}


@pytest.mark.parametrize("game", ["picas", "carton"])
def test_a_hundred_members_following_at_once_get_a_seat_each(server, game):
    host = server.open("group")
    with ThreadPoolExecutor(25) as pool:
        members = list(pool.map(host.join, ["Ana"] * 100))
        code = host.move("open", game=game)["current"]["code"]
        replies = list(pool.map(lambda member: ask_for_seat(member, code).json(), members * 2))
    assert replies[:100] == replies[100:]
    assert len({reply["player"] for reply in replies}) == 100
    assert len(follow(host).get()["names"]) == 100
    assert error(server.http.post(f"/api/tables/{host.code}/seats")) == "table_full"


def test_a_whole_group_can_watch_a_duel(server):
    host = server.open("group")
    host.move("open", game="flota", options={"mode": "duel"})
    with ExitStack() as screens:
        views = [screens.enter_context(current(host).live())() for _screen in range(100)]
    assert {view.get("game") for view in views} == {"flota"}


def test_a_repeated_request_opens_one_table_and_a_refused_one_none(server):
    host, ana = family(server, "Ana")
    body = {"id": "once", "type": "open", "game": "flota"}
    first, again = (host.request("POST", "/moves", json=body).json() for _twice in range(2))
    assert error(ana.send("open", game="picas")) == "host_only"
    assert error(host.send("open", game="group")) == "unknown_game"
    assert error(host.send("open", game="picas", options={"digits": 99})) == "field_too_high"
    assert error(host.send("open", game="carton", options={"variant": "90", "set_size": 7})) == (
        "strip_cut_short"
    )
    assert error(host.send("open", game="picas", players=[7])) == "unknown_player"
    assert first["current"] == again["current"] == host.get()["current"]
    assert len(server.events(host.code, "opened")) == 1


def test_races_add_up_and_a_struck_result_takes_its_points_back(server):
    host, ana, luis, eva = family(server, "Ana", "Luis", "Eva")
    first = race(host, (ana, 2), (luis, 0), (eva, 1))
    assert list(scores(host).items()) == [("Luis", 3), ("Eva", 2), ("Ana", 1)]
    assert not ana.get()["in_play"]
    first.move("rematch")
    assert ana.get()["in_play"]

    second = race(host, (ana, 0), (luis, 1), (eva, 2))
    assert error(first.send("start")) == "bad_token"  # It was left unfinished, and is closed.
    assert scores(host) == {"Luis": 5, "Ana": 4, "Eva": 3}
    host.move("open", game="carton")
    second.move("strike", player=2)
    assert scores(host) == {"Luis": 6, "Eva": 4, "Ana": 1}


def test_a_duels_winner_gets_three(server):
    host, ana, luis = family(server, "Ana", "Luis")
    host.move("open", game="picas", options={"mode": "duel"})
    rivals = [follow(luis), follow(ana)]
    for rival in rivals:
        rival.move("choose", code="1234")
    rivals[0].move("surrender")
    assert scores(host) == {"Ana": 3}


def test_bingo_scores_on_phones_on_paper_and_on_bought_cards_and_keeps_its_set(server):
    host, ana = family(server, "Ana")
    host.move("add", names=["Abuela"], on_paper=True)
    host.move("add", names=["Tío Paco"])
    options = {"variant": "90", "drum": "real", "prizes": ["line", "two_lines", "full"]}
    host.move("open", game="carton", options=options)
    desk, phone = follow(host), follow(ana)
    view = desk.move("start")
    assert (view["paper_cards"], view["names"]["1"]) == ("2", "Abuela")

    def complete(rows):
        for ball in {n for row in rows for n in row if n} - set(desk.get()["balls"]):
            desk.move("call", ball=ball, nth=len(desk.get()["balls"]) + 1)

    complete(phone.get()["cards"][0]["rows"][:1])
    phone.move("claim")
    desk.move("call", ball=min(set(range(1, 91)) - set(desk.get()["balls"])), nth=6)
    desk.move("award", names=["tío paco"])
    assert scores(host) == {"Ana": 1, "Tío Paco": 1}
    desk.move("call", ball=min(set(range(1, 91)) - set(desk.get()["balls"])), nth=7)
    complete(view["cards"][1]["rows"])
    desk.move("award", cards=[2])
    assert scores(host) == {"Abuela": 3, "Ana": 1, "Tío Paco": 1}
    desk.move("void", card=2)
    assert (scores(host), ana.get()["in_play"]) == ({"Ana": 1, "Tío Paco": 1}, True)

    host.move("open", game="carton", options=options)
    again = follow(host).get()
    assert (again["set_code"], again["paper_cards"]) == (view["set_code"], "2")


def test_a_list_lets_in_only_its_people_and_a_new_phone_keeps_the_history(server):
    host = server.open("group")
    host.move("add", names=["Ana Gil", "Luis"])
    host.move("lock")
    ana = host.join("ana gil")
    assert (ana.get()["player"], ana.get()["names"]["1"]) == (1, "Ana Gil")
    for name in ("Eva", "Ana Gil"):
        reply = server.http.post(f"/api/tables/{host.code}/seats", json={"name": name})
        assert error(reply) == "room_locked"
    assert error(host.send("add", names=["x"] * 99)) == "group_too_big"
    assert error(host.send("add", names=["Eva", " "])) == "member_unnamed"

    race(host, (ana, 0))
    host.move("open", game="carton")
    old = follow(ana)
    cards = old.get()["cards"]
    host.move("release", player=1)
    assert error(ana.request("GET")) == error(old.request("GET")) == "bad_token"
    new = host.join("Ana Gil")
    assert (follow(new).get()["cards"], scores(new)) == (cards, {"Ana Gil": 3})
    host.move("remove", player=1)
    assert (follow(host).get()["names"], scores(host)) == ({}, {})


def test_a_corrected_name_follows_its_person_both_ways(server):
    host, ana = family(server, "Anna")
    earlier = race(host, (ana, 0))
    host.move("open", game="carton")
    desk, phone = follow(host), follow(ana)
    host.move("rename", player=1, name="Ana")
    assert phone.get()["names"] == {"1": "Ana"}
    desk.move("rename", player=1, name="Anita", same_person=True)
    assert scores(host) == {"Anita": 3}
    assert earlier.get("/record")["names"] == {"2": "Anita"}

    race(host, (ana, 0))
    follow(ana).send("sign", name="Grosería")  # Only the host names the group's people.
    assert scores(host) == {"Anita": 6}


@pytest.mark.parametrize("leaving", ["recall", "end_day"])
def test_a_race_left_half_way_scores_those_who_had_finished(server, leaving):
    host, ana, luis = family(server, "Ana", "Luis")
    host.move("open", game="picas")
    leader, quick, _slow = map(follow, (host, ana, luis))
    leader.move("start", plays=False)
    crack(quick)
    host.move(leaving)
    wait_until(lambda: scores(host) == {"Ana": 3})


def test_a_closed_group_stays_closed_and_tidying_spares_its_tables(server):
    host, ana = family(server, "Ana")
    code = host.move("open", game="picas")["current"]["code"]
    assert code not in server.http.get("/api/stored/unplayed").json()
    leader, racer = follow(host), follow(ana)
    leader.move("start", plays=False)
    server.http.post(f"/api/stored/{host.code}/end")
    crack(racer)
    assert error(host.request("GET")) == "bad_token"
    server.http.post(f"/api/stored/{host.code}/token")
    assert scores(ana) == {"Ana": 3}


def test_a_bought_cards_points_outlast_a_change_of_name(server):
    host, _paco = family(server, "Paco")
    desks = []
    for _table in range(2):
        host.move("open", game="carton", options={"variant": "90", "drum": "real"})
        desks.append(desk := follow(host))
        desk.move("start")
        desk.move("call", ball=1, nth=1)
        desk.move("award", names=["paco"])
    host.move("rename", player=1, name="Tío Paco")
    desk.move("call", ball=2, nth=2)
    assert scores(host) == {"Tío Paco": 2}
    assert [*Seat(server, desks[0].code).get()["names"].values()] == ["Tío Paco"]
    assert error(desks[0].request("GET")) == "bad_token"  # It was left half way, and stays closed.


def test_paper_keeps_its_card_and_its_name_and_can_take_up_a_phone(server):
    def paper(view):
        held = (card for card in view["cards"] if card["player"])
        return {view["names"].get(str(card["player"])): card["id"] for card in held}

    (host,) = family(server)
    host.move("add", names=["Abuela", "Tito"], on_paper=True)
    host.move("open", game="carton", options={"variant": "90"})
    host.move("remove", player=1)
    assert paper(follow(host).get()) == {"Tito": 2}
    host.move("open", game="carton", options={"variant": "90"})
    desk = follow(host)
    assert paper(desk.move("new_evening")) == {"Tito": 2}
    desk.move("start")
    seen = follow(host.join("Tito")).move("claim")
    assert (paper(seen), seen["false_claim"]) == ({"Tito": 2}, True)


def test_a_pupil_who_leaves_after_a_lesson_keeps_its_points_and_can_come_back(server):
    host, ana = family(server, "Ana")
    host.move("open", game="carton", options={"lesson": {"card_base": 10}})
    desk, pupil = follow(host), follow(ana)
    desk.move("start")
    pupil.move("answer", text=str(desk.move("draw", nth=1)["balls"][0]))
    desk.move("end")
    pupil.move("leave")
    assert scores(host) == {"Ana": 3}
    pupil = follow(ana)
    desk.move("restart", keep="deal")
    assert (pupil.get()["absent"], scores(host)) == (False, {"Ana": 3})


def test_names_stay_out_of_the_statistics_and_go_with_forget_or_the_group(own_server):
    def stored(query):
        with closing(sqlite3.connect(own_server.folder / "sobremesa.db")) as database:
            return database.execute(query).fetchall()

    host, ana, luis = family(own_server, "Anacleta", "Luisito")
    leader = race(host, (ana, 0), (luis, 1))
    for path in ("/api/stats/picas", "/api/stats/picas/csv"):
        assert "Anacleta" not in own_server.http.get(path).text
    assert error(own_server.http.get("/api/stats/group")) == "unknown_game"
    assert [table["code"] for table in own_server.http.get("/api/stored").json()] == [host.code]

    # A crash between a table's commit and its group's is made up for when the group is next seen.
    own_server.kill()
    with closing(sqlite3.connect(own_server.folder / "sobremesa.db")) as database, database:
        database.execute("DELETE FROM log WHERE events LIKE '%scored%'")
        database.execute("UPDATE tables SET seq = seq - 1 WHERE code = ?", [host.code])
    own_server.start()
    wait_until(lambda: scores(host) == {"Anacleta": 3, "Luisito": 2})

    assert own_server.http.post("/api/forget", json={"name": "anacleta"}).json()["tables"] == 2
    assert b"Anacleta" not in (own_server.folder / "sobremesa.db").read_bytes()
    for seat, status in ((ana, 403), (host, 200)):
        headers = {"Authorization": f"Bearer {seat.token}"}
        reply = own_server.http.post(f"/api/groups/{host.code}/delete", headers=headers)
        assert reply.status_code == status
    assert error(Seat(own_server, leader.code).request("GET")) == "unknown_table"
    for place in ("tables", "log", "seats", "attendance", "results", "totals"):
        assert stored(f"SELECT * FROM {place}") == []


def test_days_end_by_hand_or_overnight_and_the_earlier_ones_are_kept(tmp_path):
    clock = Clock(1_800_000_000.0)

    async def play():
        async with open_parlour(tmp_path, TERMINAL, clock=clock, chance=Random(1)) as parlour:
            group, token = await parlour.create("group", {})
            _player, own = await group.join("Ana")

            async def win():
                view = await group.move(0, {"type": "open", "game": "picas"})
                table = await parlour.table(view["current"]["code"])
                for each in (token, own):
                    await parlour.family.seat(table, view["code"], each)
                await table.move(1, {"type": "start", "plays": False})
                code = table.snapshot.state.attempts[2].secret
                await table.move(2, {"type": "guess", "code": code})
                return table

            first = await win()
            assert (await group.move(0, {"type": "end_day"}))["status"] == "finished"
            await win()
            await win()
            assert group.view(None)["standings"] == [{"player": 1, "points": 6}]
            clock.now += hosting.NIGHT + 1
            await group.run_due()
            await first.move(1, {"type": "strike", "player": 2})
            return group.view(0)

    view = asyncio.run(play())
    assert (view["round"], view["current"], view["standings"][0]["points"]) == (3, None, 0)
    assert [day["standings"] for day in view["days"]] == [[{"player": 1, "points": 6}], []]


def test_a_code_that_is_taken_is_drawn_again(tmp_path, monkeypatch):
    async def play():
        async with open_parlour(tmp_path, TERMINAL) as parlour:
            group, _token = await parlour.create("group", {})
            codes = iter([group.snapshot.row.code, "BBBBB"])
            monkeypatch.setattr(hosting, "draw_code", lambda _chance: next(codes))
            return await group.move(0, {"type": "open", "game": "picas"})

    assert asyncio.run(play())["current"] == {"code": "BBBBB", "game": "picas"}

"""A seat is not a person: results stay with whoever played them, under their right name."""

import csv
import io

import pytest
from pypdf import PdfReader

from sobremesa.refusals import Refusal
from tests.games.carton.lesson.classroom import Classroom
from tests.games.carton.play import Hall


def play_out(host):
    view = host.move("start")
    while view["status"] == "playing":
        view = host.move("draw", nth=len(view["balls"]) + 1)


def teach(host, *pupils):
    host.move("start")
    (ball,) = host.move("draw", nth=1)["balls"]
    for pupil in pupils:
        pupil.move("answer", text=str(ball))
    return host.move("end")


def report(host, number):
    text = host.request("GET", f"/lesson/pupils.csv?round={number}").content.decode("utf-8-sig")
    return [tuple(row[1:3]) for row in csv.reader(io.StringIO(text), delimiter=";")][1:]


def winners(server):
    return {p["name"]: p["wins"] for p in server.http.get("/api/stats/carton").json()["players"]}


def test_a_correction_follows_its_person_and_a_new_holder_takes_nothing(own_server):
    host = own_server.open("carton", deal="arrival", prizes=["line"])
    host.join("Grosero")
    for _round in range(2):
        play_out(host)
        host.move("restart")
    host.move("rename", player=1, name="Gabriel", same_person=True)
    assert winners(own_server) == {"Gabriel": 2}
    host.move("rename", player=1, name="Bea")
    play_out(host)
    host.move("rename", player=1, name="Beatriz")
    assert winners(own_server) == {"Gabriel": 2, "Beatriz": 1}
    named = [host.get(f"/record?round={number}")["names"] for number in (1, 2, 3)]
    assert named == [{"1": "Gabriel"}, {"1": "Gabriel"}, {"1": "Beatriz"}]
    refused = host.send("rename", player=1, name="X", same_person=False)
    assert refused.json()["error"] == "winner_stays"


def test_a_winner_named_after_the_last_ball_is_named_in_the_printed_record(server):
    host = server.open("carton", players=1, prizes=["line"])
    play_out(host)
    host.move("rename", player=1, name="Remedios")
    page = PdfReader(io.BytesIO(host.request("GET", "/record.pdf").content)).pages[0]
    assert "de Remedios · Jugador 1" in page.extract_text()


def test_a_lessons_report_keeps_its_pupils_whoever_has_their_seats_later(server):
    host = server.open("carton", lesson={})
    ana, luis = host.join("Ana"), host.join("Luis")
    teach(host, ana, luis)
    host.move("remove", player=2)
    eva = host.join("Eva")
    assert (eva.get()["player"], eva.get()["score"], len(host.get()["report"])) == (2, None, 2)
    host.move("restart")
    host.move("rename", player=1, name="Bea")
    teach(host, ana)
    assert report(host, 1) == [("Ana", "1"), ("Luis", "1")]
    assert report(host, 2) == [("Bea", "1"), ("Eva", "0")]


def test_a_second_class_is_not_graded_with_the_one_that_left(server):
    host = server.open("carton", lesson={})
    teach(host, host.join("Ana"), host.join("Luis"))
    host.move("restart")
    view = teach(host, host.join("Eva"), host.join("Iker"))
    assert report(host, 2) == [("Eva", "1"), ("Iker", "1")]
    assert (view["asked"], view["hardest"][0]["right"], view["hardest"][0]["missed"]) == (2, 2, 0)


@pytest.mark.parametrize("deal", ["all", "arrival"])
def test_a_newcomer_gets_none_of_a_removed_players_marks(deal):
    hall = Hall(deal=deal)
    player = hall.join()
    hall.move("start")
    (card, *_rest) = hall.view(player)["cards"]
    hall.move("mark", player, card=card["id"], ball=card["rows"][0][0])
    hall.move("remove", player=player)
    again = hall.view(hall.join())["cards"][0]
    assert (again["id"], again["marks"]) == (card["id"], [])


def test_nor_do_they_count_towards_a_lessons_prize():
    room = Classroom(pupils=1, prize_by="marks", by_hand=False)
    while room.view(1)["cards"][0]["lacks"] == 6:
        room.call()
        room.answer(1)
        room.move("reveal")
    card = room.card(1).id
    room.move("remove", player=1)
    (own,) = room.view(room.join())["cards"]
    assert (own["id"], own["marks"], own["lacks"]) == (card, [], 6)


def test_a_phone_leaves_and_its_number_is_free_unless_the_round_has_its_results(server):
    host = server.open("carton", lesson={})
    ana, luis = host.join("Ana"), host.join("Luis")
    host.move("start")
    ana.move("answer", text=str(host.move("draw", nth=1)["balls"][0]))
    host.move("reveal")
    for pupil in (ana, luis):
        pupil.move("leave")
        assert pupil.request("GET").json()["error"] == "bad_token"
    assert host.join("Eva").get()["player"] == 2
    host.move("end")
    assert report(host, 1) == [("Ana", "1"), ("Eva", "0")]
    assert host.move("restart")["names"] == {"2": "Eva"}
    with pytest.raises(Refusal, match="players_only"):
        Hall().move("leave")


@pytest.mark.parametrize(("deal", "players"), [("all", 25), ("arrival", 20)])
def test_a_shorter_list_leaves_no_ghosts(deal, players):
    hall = Hall(deal=deal)
    hall.move("names", names=[f"Alumna {number}" for number in range(30)])
    view = hall.move("names", names=[f"Alumna {number}" for number in range(25)])
    assert (len(view["roster"]), view["paper_players"], view["players"]) == (25, "1-25", players)


def test_paper_players_who_never_had_a_name_are_not_ghosts():
    hall = Hall()
    hall.move("paper", players="1-12")
    assert hall.move("names", names=["Ana"])["paper_players"] == "1-12"

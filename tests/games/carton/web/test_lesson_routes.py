"""A lesson over HTTP: the public interface, its sheets and its CSV."""

import csv
import io
import json
import re

import pytest
from pypdf import PdfReader

from sobremesa.tables.records import verify
from tests.support.server import Seat


def pages(reply):
    assert reply.status_code == 200, reply.text
    return [page.extract_text() for page in PdfReader(io.BytesIO(reply.content)).pages]


def rows(reply, delimiter=";"):
    assert reply.status_code == 200, reply.text
    return list(csv.reader(io.StringIO(reply.content.decode("utf-8-sig")), delimiter=delimiter))


def test_a_program_gets_the_expected_counts_through_a_restart(own_server):
    host = own_server.open("carton", base=16, lesson={"card_base": 10})
    ana, beto, _cris = (host.join(name) for name in ("Ana", "Beto", "Cris"))
    host.move("start")
    for nth in range(1, 5):
        ball = host.move("draw", nth=nth)["balls"][-1]
        ana.move("answer", text=str(ball))
        beto.move("answer", text=str(ball + nth % 2))
        if nth == 2:
            own_server.kill()
            own_server.start()
        host.move("reveal")
    view = host.move("end")
    assert view["status"] == "finished"
    assert view["report"] == [
        {"player": 1, "right": 4, "wrong": 0, "missed": 0},
        {"player": 2, "right": 2, "wrong": 2, "missed": 0},
        {"player": 3, "right": 0, "wrong": 0, "missed": 4},
    ]
    spectator = Seat(own_server, host.code)
    assert "report" not in ana.get() | spectator.get()
    record = spectator.get("/record")
    assert verify(json.dumps(record).encode(), view["fingerprints"][-1]) == record
    assert not re.search("Ana|Beto|Cris", json.dumps(record))


def test_the_report_is_kept_as_csv_for_the_teacher_alone(server):
    host = server.open("carton", base=10, lesson={"card_base": 16})
    pupil = host.join("@Íñigo")
    host.move("start")
    (ball,) = host.move("draw", nth=1)["balls"]
    pupil.move("answer", text="1e2f")
    assert host.request("GET", "/lesson/pupils.csv").json()["error"] == "no_report"
    host.move("end")
    host.move("restart")
    assert rows(host.request("GET", "/lesson/pupils.csv?round=1")) == [
        ["N.º", "Alumno", "Aciertos", "Fallos", "Sin responder", "Errores"],
        ["1", "'@Íñigo", "0", "1", "0", f"{ball} → «1E2F»"],
    ]
    by_ball = rows(host.request("GET", "/lesson/balls.csv"))
    assert by_ball[1:] == [["1", str(ball), f"{ball:X}", "0", "1", "0", "«1E2F»"]]
    for caller in (pupil, Seat(server, host.code)):
        for file in ("pupils.csv", "balls.csv", "key.pdf"):
            assert caller.request("GET", f"/lesson/{file}").status_code in (401, 403)
    assert host.request("GET", "/lesson/pupils.csv?round=2").status_code == 404


def test_cards_are_printed_in_the_cards_base(server):
    host = server.open("carton", base=16, lesson={"card_base": 2})
    (text,) = pages(host.request("POST", "/cards.pdf", json={"cards": "7"}))
    numbers = [f"{ball:b}" for row in host.get()["cards"][6]["rows"] for ball in row]
    assert "BINARIO" in text
    assert re.findall(r"\b[01]+\b", text.split("Serie")[0]) == numbers


def test_the_key_has_the_revealed_balls_and_says_nothing_of_the_rest(server):
    host = server.open("carton", base=16, lesson={})
    (table,) = pages(host.request("GET", "/lesson/key.pdf"))
    host.move("start")
    for nth in (1, 2, 3):
        balls = host.move("draw", nth=nth)["balls"]
    first, second, _open = balls
    key, last = pages(host.request("GET", "/lesson/key.pdf"))
    assert last == table
    assert re.search(rf"\b1\s+2\s+Hexadecimal\s+{first:X}\s+{second:X}\s+Decimal", key)
    assert re.search(rf"Decimal\s+{first}\s+{second}\s+Cómo", key)


def test_an_earlier_rounds_key_outlasts_the_round_and_its_bases(server):
    host = server.open("carton", base=16, lesson={})
    host.move("start")
    host.move("draw", nth=1)
    host.move("draw", nth=2)
    key = pages(host.request("GET", "/lesson/key.pdf"))
    host.move("restart")
    host.move("lesson", base=2, card_base=8)
    assert host.get("/lesson/keys") == [1]
    assert pages(host.request("GET", "/lesson/key.pdf?round=1")) == key
    assert host.request("GET", "/lesson/key.pdf?round=3").json()["error"] == "no_key"


def test_a_prefixed_answer_is_right_and_the_english_report_says_so(server):
    host = server.open("carton", base=10, lesson={"card_base": 16})
    pupil = host.join("Ana")
    host.move("start")
    pupil.move("answer", text=hex(host.move("draw", nth=1)["balls"][0]))
    host.move("end")
    heading, line = rows(host.request("GET", "/lesson/pupils.csv?lang=en"), ",")
    assert (heading[2:5], line[2:5]) == (["Right", "Wrong", "Unanswered"], ["1", "0", "0"])


def test_the_conversion_table_pairs_every_ball(server):
    host = server.open("carton", base=8, lesson={"card_base": 2})
    (text,) = pages(host.request("GET", "/lesson/table.pdf?paper=letter"))
    lists = re.findall(r"Octal([\d\s]+)Binario([\d\s]+)", text)
    pairs = [
        pair for left, right in lists for pair in zip(left.split(), right.split(), strict=True)
    ]
    assert pairs == [(f"{ball:o}", f"{ball:b}") for ball in range(1, 96)]


@pytest.mark.parametrize(("limit", "lines"), [(12, 12), (60, 60), (95, 95)])
def test_the_answer_sheet_has_a_line_for_each_ball(server, limit, lines):
    host = server.open("carton", lesson={"limit": limit})
    text = " ".join(pages(host.request("GET", "/lesson/answers.pdf")))
    assert re.findall(r"\d+", text) == [str(nth) for nth in range(1, lines + 1)]


def test_other_tables_have_no_sheets(server):
    for game, code in [("carton", "only_in_lesson"), ("picas", "not_found")]:
        assert server.open(game).request("GET", "/lesson/key.pdf").json()["error"] == code

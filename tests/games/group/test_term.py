"""A term: a pasted class, a lesson and two days of practice, down to the gradebook and its CSV."""

import csv
import io
import re
from datetime import UTC, datetime, timedelta
from pathlib import Path

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.games.carton.web.screens import press
from tests.games.group.outings import follow
from tests.games.group.test_pages import BRISK, expect_at, seat_at
from tests.games.practice.pupils import answer, solution
from tests.support.screens import PHONE, PROJECTOR, check_screen, resize
from tests.support.server import Server, wait_until

CLASS = "Lista de 3.º B\n1. Zapata, Ana\n2. Ñíguez, Beto\n3. Álvarez, Cris\n4. Núñez, Dani"
ANA, BETO, CRIS, DANI = re.findall(r"\d\. (.*)", CLASS)


def saved(page, name):
    with page.expect_download() as download:
        press(page, name)
    return Path(download.value.path())


def test_a_term_ends_in_the_marks_that_its_answers_earned(tmp_path, device, monkeypatch):
    # Whatever the time here, it is about noon at the school: no day passes midnight.
    monkeypatch.setenv("TZ", f"SCHOOL{datetime.now(UTC).hour - 12:+}")
    monkeypatch.setenv("DAYS_LATER", "0")
    with Server(tmp_path / "data", program="tests.support.days_later") as server:
        play_term(server, device, monkeypatch)


def play_term(server, device, monkeypatch):
    host, today = server.open("group", title="3.º B"), datetime.now(UTC).date()
    address = f"{server.room_address}/{host.code}"
    desk = device(f"{address}/anfitrion#token={host.token}")
    press(desk, "Pegar una lista")
    desk.get_by_role("dialog").get_by_role("textbox").fill(CLASS)
    press(desk, "Seguir")
    press(desk, "Guardar")
    wait_until(lambda: len(host.get()["members"]) == 4)

    def anas_phone():
        phone = device(address, PHONE, BRISK)
        press(phone, ANA)
        press(phone, "Sí, soy yo")
        expect(phone.locator("#who")).to_have_text(ANA)
        return phone

    def days_later(days):
        server.kill()
        monkeypatch.setenv("DAYS_LATER", str(days))
        server.start()

    def back_to_the_group():
        desk.get_by_role("link", name="Volver al grupo").click()
        expect(desk.locator("#activities")).to_be_visible()

    def open_practice(*choices):
        press(desk, "Práctica de bases")
        for choice in choices:
            desk.get_by_role("dialog").get_by_label(choice).check()
        press(desk, "Abrir")
        expect(desk.locator("#pupils")).to_contain_text(ANA)
        return seat_at(phone, server, host.get()["current"]["code"])

    def type_answer(seat, right):
        question = seat.get()["question"]
        expect(phone.locator("#dots i[class]")).to_have_count(question["nth"] - 1)
        expect(phone.locator("#number")).to_have_text(question["text"])
        phone.keyboard.type(f"{solution(question) if right else '0'}\n")
        expect(phone.locator("#dots i[class]")).to_have_count(question["nth"])

    phone, (beto, cris, dani) = anas_phone(), map(host.join, (BETO, CRIS, DANI))

    # A lesson of three balls. Ana has 3, Beto 2, Cris 1 with one let go; Dani is away.
    press(desk, "Clase de bases")
    expect(phone.locator("#seat #who")).to_contain_text(ANA)
    teacher, pupils = follow(host), [follow(beto), follow(cris)]
    television = device(f"{server.room_address}/{teacher.code}/proyector", PROJECTOR)
    teacher.move("start")
    for nth, rights in enumerate([(True, True), (True, False), (False, None)], 1):
        ball = teacher.move("draw", nth=nth)["balls"][-1]
        expect(phone.locator("#count")).to_have_text(f"Bola {nth} de 95")
        phone.keyboard.type(f"{ball}\n")
        expect(phone.locator("#sent-note")).to_contain_text("Enviada")
        for pupil, right in zip(pupils, rights, strict=True):
            if right is not None:
                pupil.move("answer", text=str(ball) if right else "F")
    teacher.move("end")
    expect(television.locator("#escort-count")).to_contain_text(re.compile(r"[2-6]\d\ss"))
    press(television, "Quedarme")
    expect(television.locator(".honours li")).to_have_text([f"1.º {ANA}", f"2.º {BETO}"])
    expect(television.locator("#closing")).to_contain_text(re.compile(r"67\s%"))
    check_screen(television, "lesson-summary")
    television.goto(f"{address}/proyector")
    expect(television.locator("#standings")).to_contain_text("3 puntos")
    expect_at([phone], host.code)
    expect(phone.locator("#member")).to_be_visible()
    back_to_the_group()

    # Practice, two days on. Ana has 9 of 10, Beto 5 of 8, Dani 1 of 4; Cris only sits down.
    days_later(2)
    seat = open_practice("Binario y decimal")
    type_answer(seat, right=False)
    press(phone, "Seguir")
    type_answer(seat, right=True)
    answer(seat, [True] * 8)
    expect(phone.locator("#score")).to_have_text("9 / 10")
    follow(cris)
    answer(follow(beto), [False, True, True, False, True, True, False, True])
    answer(follow(dani), [True, False, False, False])
    expect(desk.locator("#pupils h3")).to_have_text([DANI, CRIS, BETO, ANA])
    expect(desk.locator(".stuck")).to_have_count(1)
    check_screen(desk, "practice-teacher")
    expect(television.locator("#places tr")).to_have_count(1)
    check_screen(television, "practice-projector")
    television.close()
    press(desk, "Terminar la práctica")
    press(desk, "Terminar")
    expect_at([phone], host.code)
    back_to_the_group()

    # A week on, Ana has another phone. The server dies half way, and the bell beats the teacher.
    days_later(7)
    host.move("release", player=1)
    phone = anas_phone()
    seat = open_practice("Las cuatro")
    expect(phone.locator("#level")).to_have_text("Nivel 2: 6 bits")
    type_answer(seat, right=True)
    answer(follow(cris), [True] * 11 + [False])
    days_later(7)
    type_answer(seat, right=True)
    answer(seat, [False])
    answer(follow(dani), [True, False])
    back_to_the_group()
    desk.get_by_role("link", name="Cuaderno de notas").click()

    def expect_marks(*lines):
        marks = "rows => rows.map(r => [...r.cells].map(c => c.firstChild?.textContent ?? ''))"
        shown = desk.locator("#rows tr, #means")
        wait_until(lambda: shown.evaluate_all(marks) == [line.split("|") for line in lines])

    def downloaded():
        text = saved(desk, "Descargar para Excel").read_bytes().decode("utf-8-sig")
        return [row[:-3] for row in csv.reader(io.StringIO(text), delimiter=";")]

    expect_marks(
        f"{CRIS}|6,3|3,3||9,2",  # 1/3 and 11/12; 6.25 rounds up.
        f"{DANI}|3,8||2,5|5,0",
        f"{BETO}|6,5|6,7|6,3|",  # 2/3 and 5/8.
        f"{ANA}|8,6|10,0|9,0|6,7",
        "Toda la clase|6,3|6,7|5,9|7,0",
    )
    lesson, second, third = (today + timedelta(days) for days in (0, 2, 7))
    assert downloaded() == [
        ["Alumno", f"{lesson} Clase", f"{second} Práctica", f"{third} Práctica", "Media"],
        [CRIS, "3,3", "", "9,2", "6,3"],
        [DANI, "", "2,5", "5,0", "3,8"],
        [BETO, "6,7", "6,3", "", "6,5"],
        [ANA, "10,0", "9,0", "6,7", "8,6"],
    ]
    check_screen(desk, "gradebook")
    resize(desk, 360, 400)
    press(desk, BETO)
    expect(desk.locator("dialog h2")).to_be_in_viewport()
    resize(desk, 1366, 768)
    expect(desk.locator("dialog circle")).to_have_count(2)
    expect(desk.locator("dialog")).to_contain_text("y no «F»")
    check_screen(desk, "gradebook-pupil")
    press(desk, "Cerrar")
    assert len(PdfReader(saved(desk, "Ficha de repaso")).pages) == 2

    desk.locator("#columns input").first.uncheck()
    expect_marks(
        f"{CRIS}|9,2|3,3||9,2",
        f"{DANI}|3,8||2,5|5,0",
        f"{BETO}|6,3|6,7|6,3|",
        f"{ANA}|7,9|10,0|9,0|6,7",
        "Toda la clase|6,8|6,7|5,9|7,0",
    )
    assert downloaded()[4] == [ANA, "9,0", "6,7", "7,9"]

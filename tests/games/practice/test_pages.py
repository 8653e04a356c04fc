"""Practice alone, on a phone."""

from playwright.sync_api import expect

from tests.games.carton.web.screens import press, tap_twice
from tests.games.practice.pupils import answer, solution
from tests.support.screens import PHONE, check_screen, press_key
from tests.support.server import Seat, wait_until


def test_a_round_from_the_front_page_and_the_way_back_to_it(server, device):
    page = device(server.room_address, PHONE)
    page.get_by_role("link", name="Práctica de bases").click()
    expect(page.locator("#level")).to_have_text("Nivel 1: 4 bits")
    kept = page.evaluate("JSON.parse(localStorage['sobremesa.seats'])[0]")
    seat = Seat(server, kept["code"], kept["token"])

    def asked():
        question = seat.get()["question"]
        expect(page.locator("#dots [class=right], #dots .wrong")).to_have_count(question["nth"] - 1)
        expect(page.locator("#number")).to_have_text(question["text"])
        return question

    for digit in solution(asked()):
        page.locator("#keypad").get_by_role("button", name=digit, exact=True).click()
    tap_twice(page, "Enviar", then=page.locator("#cheer b"))
    expect(page.locator("#cheer .visually-hidden").first).to_have_css("position", "absolute")
    page.get_by_text("Más opciones").click()
    page.get_by_role("checkbox", name="Octal").uncheck()
    page.get_by_role("checkbox", name="Hexadecimal").uncheck()
    page.get_by_label("Nivel mínimo").select_option("5")
    wait_until(lambda: seat.get()["min_level"] == 5)
    page.get_by_role("checkbox", name="Binario").click()
    expect(page.locator("#toasts")).to_have_text("Elige al menos dos bases distintas.")
    expect(page.get_by_role("checkbox", name="Binario")).to_be_checked()

    # A keyboard may space the digits. A wrong answer keeps its working through a reload.
    page.keyboard.type(f"{solution(asked())}\n")
    expect(page.locator("#level")).to_have_text("Nivel 5: 16 bits")
    while (question := asked())["from_base"] != 2:
        answer(seat, [True])
    page.keyboard.type(" ".join(wrong := f"{solution(question)}0"))
    expect(page.locator("#slate")).to_have_text(wrong)
    check_screen(page, "practice-question")
    press(page, "Enviar")
    expect(page.locator("#verdict")).to_contain_text(f"escribiste {wrong}")
    page.reload()
    expect(page.locator(".result")).to_contain_text(solution(question))
    check_screen(page, "practice-working")
    press(page, "Seguir")
    answer(seat, [True] * (10 - question["nth"]))
    expect(page.locator("#score")).to_have_text("9 / 10")
    expect(page.locator("#mistakes li")).to_have_count(1)
    check_screen(page, "practice-ending")

    page.goto(f"{server.room_address}/practica")
    expect(page.locator("#again")).to_be_focused()
    press_key(page, "Enter")
    expect(page.locator("#answering")).to_be_visible()
    assert seat.get()["round"] == 2

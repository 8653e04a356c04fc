"""Around a round of CARTON: who plays, getting a table back, the projector, and leaving."""

import pytest
from playwright.sync_api import expect

from tests.games.carton.web.screens import (
    button,
    draw_until,
    expect_count,
    host_page,
    join_phone,
    open_host,
    press,
    tap_twice,
)
from tests.support.screens import PHONE, PROJECTOR, check_screen, press_key
from tests.support.server import wait_until

LONG_NAME = "María de los Ángeles Fernández-Villaverde y García de Har"
WHOLE = "(box) => box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth"


def holders(view):
    return {view["cards"][card - 1]["player"] for card in view["in_play"]}


def test_with_the_defaults_the_main_button_deals_among_the_phones_that_came(server, device):
    page, host = open_host(server, device, size=PHONE)
    for name in ("Ana", "Beto", "Cris"):
        host.join(name)
    host.move("remove", player=2)
    expect(page.locator("#roster li")).to_have_count(2)
    tap_twice(page, "Empezar la ronda", then=page.get_by_role("dialog"))
    expect(page.get_by_role("dialog")).to_contain_text("Quedan 17 números libres")
    expect(page.locator("dialog .primary")).to_have_text("Repartir entre quienes están")
    check_screen(page, "carton-who-plays")
    tap_twice(page, "Repartir entre quienes están", then=button(page, "Sacar bola"))
    view = host.get()
    assert (holders(view), len(view["in_play"]), view["balls"]) == ({1, 3}, 100, [])


def test_cards_printed_for_their_players_are_not_dealt_again_at_the_start(server, device):
    host = server.open("carton")
    dealt = host.move("paper", players="1-3")["cards"]
    host.move("print", cards="1-100")
    page = host_page(host, device)
    press(page, "Empezar la ronda")
    press(page, "Jugar sin los números libres")
    expect(button(page, "Sacar bola")).to_be_enabled()
    assert (holders(host.get()), host.get()["cards"]) == ({1, 2, 3}, dealt)


def test_a_second_class_starts_without_the_first_and_with_whoever_is_back(server, device):
    host = server.open("carton", lesson={})
    _gone, back, new = (host.join(name) for name in ("Ana", "Beto", "Cris"))
    host.move("absent", players=[2])
    with back.live() as first, new.live() as second:
        assert (first()["player"], second()["player"]) == (2, 3)
        page = host_page(host, device)
        press(page, "Empezar la ronda")
        expect(page.get_by_label("no tienen el móvil conectado: Ana")).to_be_checked()
        press(page, "Empezar")
        expect(button(page, "Sacar bola")).to_be_enabled()
    assert [person["absent"] for person in host.get()["roster"]] == [True, False, False]


def test_the_paper_list_outlives_a_change_of_deal_and_the_log_follows_a_swap(server, device):
    host = server.open("carton")
    host.move("paper", players="1")
    page = host_page(host, device)
    page.get_by_label("Según vaya llegando").click()
    wait_until(lambda: host.get()["paper_cards"] == "1")
    host.move("start")
    cards = [{ball for row in card["rows"] for ball in row} for card in host.get()["cards"]]
    ball = host.move("draw", nth=1)["balls"][0]
    other = next(n for n, card in enumerate(cards, 1) if (ball in card) != (ball in cards[0]))
    counts = ["1 cartón", "0 cartones"][:: 1 if ball in cards[0] else -1]
    expect(page.locator("#log small").last).to_have_text(counts[0])
    host.move("hand_out", cards=str(other))
    expect(page.locator("#log small").last).to_have_text(counts[1])


def test_the_serving_computer_takes_a_table_back_with_its_voice(server, device):
    host = server.open("carton")
    host.join("Ana")
    host.move("start")
    host.move("voice", screen="a screen that is gone")
    page = device(f"{server.address}/carton")
    expect(page.locator("#tables button").first).to_contain_text(f"Mesa {host.code}")
    expect(page.locator("#tables button").first).to_contain_text("En juego · Ana")
    check_screen(page, "carton-stored")
    page.locator("#tables button").first.click()
    expect(page.get_by_label("Voz en esta pantalla")).to_be_checked()

    other = device(page.url)
    press(other, "Dirigirla desde aquí")
    expect(other.get_by_label("Voz en esta pantalla")).to_be_checked()
    expect(page.locator("#locked-out")).to_be_visible()
    page.goto(f"{server.room_address}/{host.code}/anfitrion")
    expect(page.locator("#locked-out")).to_contain_text("desde su portada")
    expect(page.locator("#locked-out").locator("button, code")).to_have_count(0)


@pytest.mark.parametrize("options", [{}, {"lesson": {}}], ids=["bingo", "lesson"])
def test_the_projector_lets_latecomers_in_and_passes_the_clicker_on_once(server, device, options):
    host = server.open("carton", **options)
    (fingerprint,) = host.move("start")["fingerprints"]
    page = host_page(host, device, size=PROJECTOR)
    second, projector = page.context.new_page(), page.context.new_page()
    second.goto(page.url)
    expect(second.locator("#desk")).to_be_visible()
    projector.goto(f"{server.room_address}/{host.code}/proyector")
    code = projector.locator("#latecomers img")
    expect(code).to_be_in_viewport(ratio=1)
    expect(code).to_have_attribute("data-url", f"{server.room_address}/{host.code}")
    expect(projector.locator("body")).not_to_contain_text(fingerprint)

    projector.keyboard.press("PageDown")
    expect_count([page, second, projector], 1)
    press_key(projector, "PageUp")
    wait_until(lambda: host.get()["repeats"])
    press_key(projector, "Space")
    expect(projector.locator(".revealed" if options else "#recent .ball")).to_be_visible()
    view = host.move("lock")
    expect(code).to_be_hidden()
    assert (len(view["balls"]), view["repeats"]) == (1 if options else 2, 1)


def test_long_names_are_whole_when_one_ball_away_and_on_a_checked_card(server, device):
    host = server.open("carton", players=4)
    for letter in "abcd":
        host.join(LONG_NAME + letter)
    projector = device(f"{server.room_address}/{host.code}/proyector", PROJECTOR)

    def near(view):
        return {view["cards"][card - 1]["player"] for card in view["one_away"]}

    for _attempt in range(50):  # Most rounds have three players one ball away at some point.
        host.move("start")
        view = draw_until(host, lambda view: len(near(view)) > 2 or view["winners"])
        if not view["winners"]:
            break
        host.move("restart")
    expect_count([projector], len(view["balls"]))
    wait_until(lambda: projector.locator("#near").evaluate(WHOLE))
    host.move("check", card=1)
    name = projector.locator("#spotlight figcaption span")
    expect(name).to_contain_text(LONG_NAME)
    assert name.evaluate("(box) => box.scrollWidth <= box.clientWidth")


@pytest.mark.parametrize("options", [{}, {"lesson": {}}], ids=["bingo", "lesson"])
def test_a_phone_leaves_the_table_after_a_question(server, device, options):
    host = server.open("carton", **options)
    phone = join_phone(host, device, "Ana")
    tap_twice(phone, "Dejar la mesa", then=phone.get_by_role("dialog"))
    assert host.get()["phones"] == 1
    press(phone, "Dejar la mesa")
    expect(phone).to_have_url(f"{server.room_address}/")
    assert host.get()["phones"] == 0

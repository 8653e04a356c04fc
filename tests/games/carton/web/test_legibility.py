"""The television and a phone at bingo: how large things are, and that all of them are in sight."""

import pytest
from playwright.sync_api import expect

from tests.games.carton.web.screens import button, draw_until, expect_count, join_phone
from tests.support.screens import PHONE, PROJECTOR, check_screen, resize, sideways
from tests.support.server import wait_until

LONG = "Una cesta de Navidad con jamón, queso, turrones y dos cavas"
# The smallest type among some elements, and those whose text leaves its place or the screen.
MEASURE = """(places) => {
  const spills = (place) => {
    const range = new Range();
    range.selectNodeContents(place);
    const [text, box] = [range, place].map((each) => each.getBoundingClientRect());
    const size = parseFloat(getComputedStyle(place).fontSize);
    const seen = box.left >= 0 && box.right <= innerWidth && box.bottom <= innerHeight;
    return text.width > box.width || size > box.height || !seen;
  };
  const sizes = places.map((place) => parseFloat(getComputedStyle(place).fontSize));
  return [Math.min(...sizes), places.filter(spills).map((place) => place.textContent)];
}"""
WHOLE = "(box) => box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth"


def legible(places, least):
    size, spilt = places.evaluate_all(MEASURE)
    return places.count() > 0 and size >= least and not spilt


@pytest.mark.parametrize(
    ("options", "balls"),
    [({"variant": "90"}, 90), ({"variant": "75"}, 75), ({"base": 16}, 95), ({"base": 8}, 95)],
    ids=["90", "75", "hexadecimal", "octal"],
)
def test_the_board_has_numbers_of_60_px_and_a_checked_card_fills_the_screen(
    server, device, options, balls
):
    host = server.open(
        "carton", screen="board", prizes=["full"], prize_names={"full": LONG}, **options
    )
    host.move("start")
    draw_until(host, lambda view: len(view["balls"]) == 6)
    page = device(f"{server.room_address}/{host.code}/proyector", PROJECTOR)
    numbers = page.locator("#board [data-ball]")
    expect(numbers).to_have_count(balls)
    expect(page.locator("#recent .ball")).to_have_count(5)
    expect(page.locator("#stake")).to_contain_text(LONG)
    for size, least in [((1024, 768), 32), ((1280, 720), 40), (PROJECTOR, 60)]:
        resize(page, *size)
        assert legible(numbers, least), (size, numbers.evaluate_all(MEASURE))
        wait_until(lambda: page.locator("#stake p").evaluate(WHOLE))
        expect(page.locator("#recent .ball").last).to_be_in_viewport(ratio=1)
        assert page.locator("html").evaluate(WHOLE)

    host.move("configure", contrast=True)
    expect(page.locator("#board .drawn:not(.latest)").first).to_have_css(
        "background-color", "rgb(255, 255, 255)"
    )
    expect(page.locator("main")).to_have_css("background-color", "rgb(0, 0, 0)")
    host.move("check", card=1)
    expect(page.locator("#board")).to_be_hidden()
    wait_until(lambda: legible(page.locator("#spotlight [data-ball]"), 50))
    if balls == 90:
        check_screen(page, "bingo-television-contrast")


def test_a_phone_takes_a_strip_and_keeps_the_ball_and_the_shout_in_sight(server, device):
    host = server.open("carton", variant="90")
    phone = join_phone(host, device, "Ana")
    phone.get_by_label("Jugar con una tira").click()
    expect(phone.locator("#cards .card")).to_have_count(6)
    host.move("start")
    (ball,) = host.move("draw", nth=1)["balls"]
    expect_count([phone], 1, 90)
    expect(phone.get_by_label("Jugar con una tira")).to_be_hidden()
    phone.get_by_label("Marcar a mano").click()
    expect(phone.locator("#cards .marked")).to_have_text([str(ball)])
    last = phone.locator("#cards .card").last
    for size, least in [(PHONE, 22), (PHONE[::-1], 28)]:
        resize(phone, *size)

        def readable(least=least):
            last.evaluate("(card) => card.scrollIntoView({block: 'center'})")
            return legible(last.locator("[data-ball]"), least)

        wait_until(readable)
        for part in (phone.locator("#current"), button(phone, "¡Línea!")):
            expect(part).to_be_in_viewport(ratio=1)
        assert sideways(phone) <= 0


def test_with_only_bought_cards_a_phone_has_the_board_whether_it_watches_or_sits(server, device):
    host = server.open("carton", variant="90", set_size=0)
    host.move("start")
    (ball,) = host.move("draw", nth=1)["balls"]
    phone = device(f"{server.room_address}/{host.code}", PHONE)
    button(phone, "Solo quiero mirar").click()
    expect(phone.locator("#current")).to_have_text(str(ball))
    play = phone.get_by_role("link", name="Quiero jugar")
    for part in (phone.locator("#current"), play):
        expect(part).to_be_in_viewport(ratio=1)
    play.click()
    button(phone, "Entrar").click()
    expect(phone.locator("#board .drawn")).to_be_visible()
    expect(phone.locator("#claim, #note, #marking").locator("visible=true")).to_have_count(0)

"""Each browser has its own language, and a phone's first load is light in either."""

import re

import pytest
from playwright.sync_api import expect

from tests.games.flota.fleets import ANA, LUIS
from tests.support.screens import PHONE, check_screen, press_key, sideways

SPANISH = re.compile(r"[¿¡ñ]|\b(el|la|los|las|del|con|una|para)\b", re.IGNORECASE)


def spanish_on(page):
    """Find Spanish anywhere in the page, hidden parts included, but the games' own titles."""
    text = page.evaluate("document.body.textContent").replace("Hundir la Flota", "")
    return SPANISH.findall(text)


def test_one_browser_turns_to_english_and_the_others_do_not(server, device):
    page = device(server.room_address)
    page.get_by_role("link", name="English").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("What shall we play?")
    expect(device(server.room_address).get_by_role("heading", level=1)).to_have_text(
        "¿A qué jugamos?"
    )
    assert page.locator("html").get_attribute("translate") == "no"

    page.locator(".game", has_text="Picas y Fijas").click()
    page.get_by_role("button", name="Play", exact=True).click()
    expect(page.get_by_text("Tries left", exact=True)).to_be_visible()
    assert not spanish_on(page)

    page.goto(f"{server.room_address}/flota")
    page.get_by_role("button", name="Play", exact=True).click()
    for cell, said in [("C7", "The row comes first"), ("7C", re.compile(r"\((water|hit|sunk)\)"))]:
        page.get_by_label("Type a cell").fill(cell)
        press_key(page, "Enter")
        expect(page.locator("body")).to_contain_text(said)
    assert not spanish_on(page)
    check_screen(page, "flota-english")

    page.goto(f"{server.room_address}/carton")
    page.get_by_role("button", name="Start the round").press("Enter")
    page.get_by_role("dialog").get_by_label("Players").press_sequentially("4")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Draw a ball")).to_be_focused()
    press_key(page, "Space")
    expect(page.locator("#count")).to_have_text("Ball 1 of 95")
    assert not spanish_on(page)


@pytest.mark.parametrize("game", ["picas", "carton", "flota", "practice"])
def test_a_phones_first_load_is_under_150_kb(server, device, game):
    seat = server.open(game)
    token = seat.join("Ana").token if game == "carton" else seat.token
    page = device(f"{server.room_address}/{seat.code}?lang=en#token={token}", PHONE)
    page.wait_for_load_state("networkidle")
    sizes = page.evaluate("performance.getEntries().map((entry) => entry.transferSize ?? 0)")
    assert 20_000 < sum(sizes) < 150_000
    print(game, sum(sizes))


def test_the_phones_screens_fit_in_english_too(own_server, device):
    server = own_server  # The shared one's history has Spanish names.
    page = device(f"{server.room_address}/?lang=en", (320, 568))
    bingo, lesson = server.open("carton"), server.open("carton", lesson={"card_base": 2})
    pupil, player, duel = lesson.join("Ana"), bingo.join("Ana"), server.open("flota", mode="duel")
    for host in (bingo, lesson):
        host.move("start")
        host.move("draw", nth=1)
    for seat, ships in [(duel, ANA), (duel.join("Luis"), LUIS)]:
        seat.move("place", ships=ships)
    duel.move("shoot", cell=next(ship for ship in LUIS if ship.endswith("1"))[:-2])
    seats = [
        bingo,
        lesson,
        pupil,
        player,
        duel,
        server.open("flota", mode="duel"),
        server.open("carton"),
    ]
    seats += [server.open("flota", mode="bot", level="easy")]
    seats += [server.open("picas", mode=mode) for mode in ("solo", "duel", "race", "reverse")]
    practice = server.open("practice", mode="class")
    seats += [practice, practice.join("Ana"), server.open("practice")]
    for path in [
        "",
        "picas",
        "flota",
        "flota/estadisticas",
        *(f"{s.code}#token={s.token}" for s in seats),
    ]:
        page.goto(f"{server.room_address}/{path}", wait_until="networkidle")
        assert sideways(page) <= 0, page.inner_text("body")
        assert not spanish_on(page), page.inner_text("body")

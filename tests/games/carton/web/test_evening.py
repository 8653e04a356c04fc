"""A whole evening of CARTON: a host, a projector and phones, through reloads and a restart."""

import re

from playwright.sync_api import expect
from pypdf import PdfReader

from sobremesa.games.carton.cards import number_cards
from sobremesa.games.carton.rules.events import Started
from sobremesa.games.carton.rules.options import Terms
from sobremesa.games.carton.rules.rounds import Round
from sobremesa.games.carton.variant import CARTON, Prize
from tests.games.carton.web.screens import (
    draw_until,
    expect_count,
    go_to,
    host_page,
    join_phone,
    more_options,
    open_host,
    press,
)
from tests.support.screens import PROJECTOR, check_screen, double_tap
from tests.support.server import Seat, wait_until


def foresee(host):
    """Play the round out from the stored order, as only someone with the data folder can."""
    view, started = host.get(), host.server.events(host.code, "started")[-1]
    cards = number_cards(CARTON, (tuple(map(tuple, card["rows"])) for card in view["cards"]))
    opening = Started(order=tuple(started["order"]), salt=started["salt"])
    holders = tuple(card["player"] for card in view["cards"])
    prizes = tuple(map(Prize, view["prizes"]))
    play = Round.begin(1, view["base"], cards, prizes, holders, opening, Terms())
    while play.status == "playing":
        play = play.after(play.next_ball(len(play.balls) + 1))
        for won in play.verdicts():
            play = play.after(won)
    return play.winners


def start_a_round_that_will_tie(host):
    """Chance is the system's, so abandon rounds until one is due to end in two players' tie."""
    for _attempt in range(200):  # About one round in six will do.
        wins = foresee(host)
        if len({win.player for win in wins if win.prize == "full"}) > 1 and wins[0].nth > 8:
            return wins
        host.move("restart", keep="deal")
        host.move("start")
    raise AssertionError("no round tied")


def test_line_then_full_card_with_a_tie_through_reloads_and_a_restart(own_server, device):
    page, host = open_host(own_server, device)
    projector = device(f"{own_server.room_address}/{host.code}/proyector", PROJECTOR)
    assert not projector.evaluate("isSecureContext")
    phones = [join_phone(host, device, "Abuela Toñi")]  # Before the number of players is set.
    page.get_by_label("¿Cuántos juegan?").fill("3")
    page.get_by_label("Octal").check()
    page.get_by_label("Línea", exact=True).check()
    expect(page.locator("#forecast th")).to_have_text(["Línea", "Cartón lleno"])
    phones += [join_phone(host, device, name) for name in ("Íñigo", "<i>Sol</i>")]
    expect(projector.locator("#arrivals")).to_have_text("Base: octal · 3 móviles en la sala")
    expect(projector.locator(".address")).to_have_text(
        f"sobremesa.test:{own_server.port}/{host.code}"
    )
    check_screen(projector, "carton-lobby")

    press(page, "Empezar la ronda")
    expect(page.get_by_role("button", name="Sacar bola")).to_be_enabled()
    wins = start_a_round_that_will_tie(host)
    screens = [page, projector, *phones]
    expect(projector.locator("#prize")).to_have_text("Se juega: Línea")
    expect(projector.locator(":is(button, a, input, select):visible")).to_have_count(0)

    # Marks by hand, a timed draw, and a reload of every screen.
    phones[0].get_by_label("Marcar a mano").click()
    square = phones[0].locator("#cards button").first
    double_tap(square, then=expect(phones[0].locator("#cards .marked")).to_be_visible)
    expect(square).to_have_attribute("aria-pressed", "true")
    more_options(page)
    page.get_by_label("Segundos entre bolas").select_option("30")
    press(page, "Sorteo automático")
    expect_count(screens, 1)
    for screen in screens:
        screen.reload()
    expect(page.locator("#draw")).to_have_text("Pausar")
    expect(phones[0].locator("#cards .marked")).to_have_count(1)

    # The server dies; a mark made meanwhile is delivered, and the draw comes back paused.
    own_server.kill()
    expect(phones[0].get_by_role("status")).to_contain_text("Sin conexión")
    phones[0].locator("#cards button:not(.marked)").first.click()
    own_server.start()
    expect(page.locator("#draw")).to_have_text("Sacar bola")
    expect(phones[0].get_by_role("status")).to_have_text("")
    token = phones[0].evaluate("JSON.parse(localStorage['sobremesa.seats'])[0].token")
    grandmother = Seat(own_server, host.code, token)
    wait_until(lambda: sum(len(card["marks"]) for card in grandmother.get()["cards"]) == 2)

    # A false shout; then the timed draw reaches the line, and pauses.
    view = draw_until(host, lambda view: len(view["balls"]) == wins[0].nth - 1)
    expect_count(screens, wins[0].nth - 1)
    expect(projector.locator("#near")).to_contain_text("A una bola")
    expect(projector.locator("#recent .ball")).to_have_count(5)
    expect(phones[1].locator("#announcer p").last).to_have_text(CARTON.call(view["balls"][-1], 8))
    lacks = [
        int(text.split()[1])
        for text in phones[1].locator("#cards figcaption span").all_inner_texts()
    ]
    assert lacks == sorted(card["lacks"] for card in view["cards"] if card["player"] == 2)
    check_screen(projector, "carton-projector")
    page.get_by_label("Cartón n.º").fill(str(wins[0].card))
    page.keyboard.press("Enter")
    expect(projector.locator("#spotlight")).to_contain_text(
        re.compile("No tiene premio.*le falta ")
    )
    expect(projector.locator("#spotlight .shape:not(.marked)")).to_have_count(1)
    check_screen(projector, "carton-check")
    press(page, "Seguir")
    press(page, "Despacio")
    expect(projector.locator("#spotlight h2")).to_contain_text("¡Línea!")
    expect(phones[wins[0].player - 1].locator("#won")).to_contain_text("¡Has ganado!")
    expect(page.locator("#draw")).to_have_text("Sacar bola")
    expect(projector.locator("#prize")).to_have_text("Se juega: Cartón lleno")

    # The full card, tied.
    more_options(page)
    press(page, "Sortear hasta el final")
    press(page, "Sortear")
    expect_count(screens, wins[-1].nth)
    expect(projector.locator("#spotlight h2")).to_have_text("¡Cartón lleno! Hay empate")
    names = [view["names"][str(win.player)] for win in reversed(wins) if win.prize == "full"]
    expect(projector.locator("#spotlight h3")).to_have_text(names)
    expect(page.locator("#winners h2")).to_have_text(
        ["¡Cartón lleno! Hay empate", "Premios anteriores"]
    )
    expect(page.locator("#winners .podium").first.locator("h3")).to_have_text(names)
    for player, phone in enumerate(phones, start=1):
        own = [f"Cartón {win.card}" for win in reversed(wins) if win.player == player]
        expect(phone.locator("#won figcaption b")).to_have_text(own)
    check_screen(projector, "carton-tie")
    with page.expect_download() as saved:
        page.locator("#winners").get_by_role("button", name="Acta de la ronda").click()
    minutes = "".join(sheet.extract_text() for sheet in PdfReader(saved.value.path()).pages)
    assert all(f"cartón {win.card}, de " in minutes for win in wins)

    go_to(page, "Configuración")
    press(page, "Mismos cartones y reparto")
    expect(projector.locator("#lobby")).to_be_visible()
    for phone in phones:
        expect(phone.locator("#won")).to_be_hidden()
        expect(phone.locator("#cards .marked")).to_have_count(0)


def test_a_win_that_nobody_claims_is_voided_and_the_draw_goes_on(server, device):
    host = server.open("carton", deal="arrival", base=16, per_phone=2, prizes=["corners"])
    phone = device(f"{server.room_address}/{host.code}")
    expect(phone.get_by_label("Tu nombre")).to_be_focused()
    check_screen(phone, "carton-join")
    phone = join_phone(host, device, "Marta")
    host.move("start")
    own = {ball for card in host.get()["cards"][-2:] for row in card["rows"] for ball in row}
    view = draw_until(host, lambda view: len(own.intersection(view["balls"])) == 3)
    expect_count([phone], len(view["balls"]))
    marked = phone.locator("#cards .marked").all_inner_texts()
    phone.get_by_label("Marcar a mano").click()
    expect(phone.locator("#cards button")).to_have_count(72)
    phone.reload()
    expect(phone.locator("#cards button")).to_have_count(72)
    expect(phone.locator("#cards .marked")).to_have_text(marked)
    check_screen(phone, "carton-phone")
    view = draw_until(host, lambda view: view["winners"])
    expect(phone.locator("#won")).to_be_visible()
    check_screen(phone, "carton-phone-win")

    page = host_page(host, device)
    for win in view["winners"]:
        press(page, f"Anular el cartón {win['card']}")
        press(page, "Anular")
    expect(phone.locator("#won")).to_be_hidden()
    assert host.get()["voided"] == view["winners"]
    expect(phone.locator("#note")).to_contain_text("ha anulado")
    expect(phone.locator("#cards figcaption span").last).to_have_text("Anulado")
    expect(phone.locator("#cards")).not_to_contain_text("¡Completo!")

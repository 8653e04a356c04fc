"""CARTON and 90-ball bingo in Firefox and WebKit: a desk, a television and a phone."""

from tests.games.carton.web.screens import draw_until
from tests.support.server import Seat


def fill_the_room(server, visitor, desk):
    """Bring a television and Ana to the desk's table. Return the host's seat, and them."""
    desk.sees("#desk")
    host = Seat(server, desk.seat["code"], desk.seat["token"])
    television, ana = visitor(1366, 860), visitor()
    television.driver.get(f"{server.room_address}/{host.code}/proyector")
    ana.join(f"{server.room_address}/{host.code}", "Ana")
    ana.sees("#cards .card")
    television.tap("#arrivals", "1 móvil")  # WebKit plays no film before a tap.
    return host, television, ana


def test_carton_is_drawn_to_a_full_card_with_every_screen_awake(server, visitor):
    desk = visitor(1366, 860)
    desk.driver.get(f"{server.room_address}/carton?nueva")
    host, television, ana = fill_the_room(server, visitor, desk)
    television.check_screen("carton-lobby")
    host.move("configure", players=25)
    ana.until(lambda: len(ana.shown("#cards .card")) == 4, "four cards")
    desk.press("Empezar la ronda")
    desk.press("Empezar así")
    desk.tap("#draw")
    for screen in (desk, television, ana):
        screen.sees("#count", "Bola 1 de 95")
        screen.stays_awake()
    draw_until(host, lambda view: len(view["balls"]) == 14)  # No card is full before its 15th.
    for screen, name in ((desk, "desk"), (television, "television"), (ana, "phone")):
        screen.sees("#count", "Bola 14 de 95")
        screen.check_screen(f"carton-{name}")

    desk.tap("#more summary")
    desk.press("Sortear hasta el final")
    desk.press("Sortear")
    television.sees("#spotlight .card")
    television.check_screen("carton-winners")
    ana.sees("#current", str(host.get()["balls"][-1]))
    assert host.get()["status"] == "finished"


def test_90_ball_bingo_is_claimed_from_a_phone(server, visitor):
    desk = visitor(1366, 860)
    desk.driver.get(f"{server.room_address}/bingo")
    desk.tap("label", "En el móvil")
    desk.sees("[value=phones]:checked")
    desk.check_screen("bingo-questions")
    desk.press("Empezar")
    host, television, ana = fill_the_room(server, visitor, desk)
    desk.press("Empezar la ronda")
    desk.tap("#draw")
    ana.sees("#current [role=img]")
    ana.tap("#cards button")
    ana.sees("#cards .marked")

    own = next(card["id"] for card in host.get()["cards"] if card["player"] == 1)
    for prize in ("Línea", "Bingo"):
        balls = draw_until(host, lambda view: own in view["complete"])["balls"]
        for screen, name in ((desk, "desk"), (television, "television"), (ana, "phone")):
            screen.sees("#current", str(balls[-1]))
            screen.check_screen(f"bingo-{name}")
        ana.tap("#claim", prize)
        ana.sees("#won", prize)
        television.sees("#spotlight", "Ana")
    ana.check_screen("bingo-won")
    television.check_screen("bingo-winner")
    assert [win["prize"] for win in host.get()["winners"]] == ["line", "full"]

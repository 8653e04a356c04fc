"""Picas y Fijas in Firefox and WebKit."""

from selenium.webdriver import Keys

from tests.games.picas.web.player import swapped


def guess(player, code):
    for digit in code:
        player.tap("#keys button", digit)
    player.tap("#send")


def test_a_lone_game_is_won_in_the_player_s_own_colours(server, visitor):
    ana = visitor()
    ana.driver.get(f"{server.room_address}/picas")
    ana.tap("#open-options")
    ana.tap("[data-colour=sheet] [title=Vino]")
    ana.check_screen("picas-options")
    ana.tap("#settings .primary")
    ana.tap("#begin button")
    secret = server.events(ana.seat["code"], "secret_fixed")[0]["secret"]
    guess(ana, swapped(secret))
    newest = ana.sees("#history [aria-selected=true] td", swapped(secret))
    colour = ana.run("return getComputedStyle(arguments[0]).backgroundColor", newest)
    assert colour == "rgb(59, 22, 33)"  # The wine, darkened.
    ana.check_screen("picas-game")
    guess(ana, secret)
    ana.sees("[data-outcome=won]")
    ana.check_screen("picas-won")


def test_a_race_is_won_on_a_phone_and_seen_on_the_big_screen(server, visitor):
    race = server.open("picas", "Ana", mode="race")
    screen, beto = visitor(1366, 860), visitor()
    screen.driver.get(f"{server.room_address}/{race.code}?projector")
    beto.join(f"{server.room_address}/{race.code}", "Beto")
    screen.sees("#lanes", "Beto")
    screen.check_screen("picas-gathering")
    race.move("start", plays=False)
    guess(beto, server.events(race.code, "secret_fixed")[-1]["secret"])
    beto.sees("#headline", "¡Has ganado la carrera!")
    screen.sees("#headline", "¡Beto gana la carrera!")
    beto.check_screen("picas-racer")
    screen.check_screen("picas-race")


def test_a_daily_challenge_is_copied_to_share(server, visitor):
    ana = visitor()
    ana.driver.get(f"{server.room_address}/reto/picas?dia=2026-01-01")
    ana.tap("#play")
    guess(ana, "1532")
    ana.press("Aceptar")
    # Firefox takes a request that leaving the page cuts short for a lost connection.
    ana.until(lambda: "repasa la" not in ana.run("return document.body.innerText"), "the review")
    ana.press("Ver el reto y mi racha")
    ana.sees("#par", "Par del entrenador")
    ana.check_screen("challenge")
    ana.tap("#copy")
    box = ana.run("return document.body.appendChild(document.createElement('textarea'))")
    box.send_keys(Keys.CONTROL, "v")
    lines = "Sobremesa · Picas y Fijas\nReto del 2026-01-01: 1 intento\n★□□□□□□□□□"
    ana.until(lambda: box.get_property("value") == lines, "the lines pasted")

"""Each game on a real pseudo-terminal."""

import re

from tests.support.terminal import SHIPS, answer, finish

WIPE = "\x1b[2J\x1b[3J"


def test_a_duel_hides_each_fleet_survives_ctrl_c_and_is_offered_again(spawn):
    child = spawn("flota")
    answer(child, ("Elige una opción", "2"), ("jugador 1", "Ana"), ("jugador 2", "Luis"))
    for name in ("Luis", "Ana"):
        answer(
            child, *((f"Barco {n}:", ship) for n, ship in enumerate(SHIPS, 1)), ("¿Te gusta", "")
        )
        child.expect_exact(WIPE)
        answer(child, (f"Le toca a {name}", ""))
    answer(child, ("Ana, ¿adónde", "1A"))
    child.expect_exact("Luis, ¿adónde")
    child.sendintr()
    assert re.search(r"\x1b\[[\d;]+mAGUA", finish(child))

    child = spawn("flota", NO_COLOR="1")
    answer(child, ("continuarla", ""), ("Luis, ¿adónde", "R"), ("repasar", "n"))
    child.expect_exact("Elige una opción")
    child.sendeof()
    written = finish(child)
    assert "¡Gana Ana!" in written
    assert re.search(r"Flota de Ana +Flota de Luis", written)
    assert "\x1b" not in written


def test_ctrl_c_while_the_computer_thinks_leaves_cleanly(spawn):
    child = spawn("flota", "--name", "Ana")
    answer(child, ("opción", "5"), ("[2]", "3"), ("Barco 1", "A"), ("¿Te gusta", ""))
    for cell in (f"{row}{column}" for row in (1, 3, 5, 7) for column in "ABCDEFGHIJ"):
        child.sendline(cell)
        child.expect(r"(AGUA|TOCADO|HUNDIDO)")
        if child.match[1] == "AGUA":
            break
    child.sendintr()
    assert "queda guardada" in finish(child)


def test_the_time_limit_ends_picas_while_a_guess_is_half_typed(spawn):
    child = spawn("picas", "--time-limit", "2", "--name", "Eva")
    child.expect_exact("Intento 1:")
    child.send("12")
    answer(child, ("Se acabó el tiempo", ""), ("Ir a Inicio", "2"), ("Acerca de", "6"))
    written = finish(child)
    assert "Jugadas: 0. Tiempo: 0:02." in written
    assert "Esa opción no existe" not in written


def test_the_timed_draw_pauses_on_enter(spawn):
    child = spawn("carton")
    answer(child, ("[10]", "16"), ("quieres ver", ""), ("juegan? [20]", ""))
    answer(child, ("[1]", ""), ("Intro o elige", "t"), ("[6]", "30"))
    answer(child, ("Bola 1 de 95", ""), ("Intro o elige", ""))
    child.expect_exact("Bola 2 de 95")
    answer(child, ("Intro o elige", "s"))
    written = finish(child)
    assert "Bola 3 de 95" not in written
    visible = re.sub(r"\x1b\[[\d;?]*\w", "", written.split("\x1b[?1049l")[1])
    assert max(map(len, visible.splitlines())) <= 80

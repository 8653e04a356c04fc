"""Tournaments: good bots are ranked, and each bad one fails alone, in words."""

import csv
import io
import json
from random import Random

import pytest
from playwright.sync_api import expect

from sobremesa.games.flota import advise, random_fleet
from sobremesa.games.flota.coach.advice import play_out
from tests.support.screens import PROJECTOR, check_screen

HEAD = "import os, random, sys\ndef jugar(cifras, historial):\n"
COUNTING = "    return [f'{n:02}' for n in range(99) if n % 11][len(historial)]\n"
# Each bot's text, the games of 4 that it finishes, and what its one fault says.
BAD = {
    "sintaxis": (
        "def jugar(cifras, historial)\n    pass",
        0,
        "línea 1, columna 29: Python no entiende",
    ),
    "sangria": (HEAD + "return 1", 0, "línea 3, columna 1: La sangría"),
    "sin_funcion": ("x = 1", 0, "sin_funcion.py: No tiene ninguna función"),
    "firma": ("def jugar(): pass", 0, "empezar así: def jugar(cifras, historial):"),
    "error": (
        HEAD + "    return historial[-1][0]",
        0,
        "línea 3: Python se ha parado con un error (IndexError",
    ),
    "al_cargar": (
        "import no_existe",
        0,
        "línea 1: Python se ha parado con un error (ModuleNotFound",
    ),
    "nada": (HEAD + "    x = 1", 0, "línea 3: La función termina sin devolver"),
    "numero": (HEAD + "    return 12", 0, "línea 3: Devuelve 12, que no es un texto"),
    "ilegal": (
        HEAD + "    return '11'",
        0,
        "Devuelve «11», que no es una jugada válida. La cifra 1",
    ),
    "repite": (
        HEAD + "    if historial:\n        return '0 1'\n    return '01'",
        0,
        "línea 4: Repite 01, que ya había jugado. Mira antes si está en la lista que recibe. "
        "Fue en la partida 1, jugada 2, tras recibir [('01', ",
    ),
    "teclado": (HEAD + "    return input('¿Cuál?')", 0, "línea 3: Pide algo por el teclado"),
    "sale": (HEAD + "    sys.exit()", 0, "línea 3: Cierra el programa"),
    "muere": (HEAD + "    os._exit(3)", 0, "muere.py: Su programa se ha cerrado de golpe"),
    "habla": (
        HEAD + "    print('['); os.write(1, b'[\\n')\n" + COUNTING,
        4,
        "línea 3: Escribe en la pantalla",
    ),
}


def write(folder, **bots):
    for name, text in bots.items():
        (folder / f"{name}.py").write_text(text, encoding="utf-8")


def results(run, *arguments):
    ran = run("tournament", *arguments, "--json")
    assert (ran.code, ran.err) == (0, "")
    return json.loads(ran.out)


def test_each_bad_bot_fails_alone_and_is_told_where(run, folder, tmp_path):
    write(folder, **{name: text for name, (text, _finished, _fault) in BAD.items()})
    write(folder, bucle=HEAD + "    while True:\n        sum(range(10**12))")
    # As PowerShell saves it.
    (folder / "Bueno.PY").write_text(
        run("tournament", "picas", "--template").out, encoding="utf-16"
    )
    found = results(
        run, "picas", folder, "--games", 4, "--seed", 1, "--digits", 2, "--time-limit", 2
    )
    bots = {bot["name"]: bot for bot in found["bots"]}
    assert list(bots)[:2] == ["Bueno", "habla"]
    assert (bots["Bueno"]["faults"], bots["Bueno"]["mean"]) == ([], found["rivals"][1]["mean"])
    for name, (_text, finished, fault) in BAD.items():
        (said,) = bots[name]["faults"]
        assert (bots[name]["finished"], bots[name]["mean"] is None) == (finished, not finished)
        assert said.startswith(f"{name}.py")
        assert fault in said
    stalled, retired = bots["bucle"]["faults"]
    assert stalled.startswith("bucle.py, línea 4: Se le ha acabado el tiempo")
    assert stalled.endswith("Le pasó en 2 partidas.")
    assert "no juega las demás" in retired
    assert not (tmp_path / "data").exists()


def test_a_seed_fixes_the_table_and_a_bot_is_never_told_the_secret(run, folder):
    spy = (
        "    open('visto', 'a').write(repr([sys.argv, sys._getframe(1).f_locals['self']._terms]))\n"
    )
    by_chance = "    left = {f'{n:02}' for n in range(99) if n % 11} - {g for g, *_ in historial}\n"
    write(
        folder,
        azar=HEAD + by_chance + "    return random.choice(list(left))",
        espia=HEAD + spy + COUNTING,
    )
    write(
        folder,
        lento=HEAD
        + "    return [f'{n:03}' for n in range(999) if len(set(f'{n:03}')) > 2][len(historial)]",
    )
    arguments = ("picas", "azar.py", "espia.py", "--games", 9, "--digits", 2, "--seed")
    first, again, other = (results(run, *arguments, seed) for seed in (987654, 987654, 2))
    assert first == again
    assert first["bots"] != other["bots"]
    assert "987654" not in (folder / "visto").read_text()
    (slow,) = results(run, "picas", "lento.py", "--games", 5, "--digits", 3, "--seed", 1)["bots"]
    assert "Ha hecho 100 jugadas" in slow["faults"][0]


def test_flota_as_a_table_a_sheet_and_a_page(run, folder, device):
    for place in ("ana", "luis"):
        (folder / place).mkdir()
    write(folder / "ana", bot=run("tournament", "flota", "--template", "--lang", "en").out)
    write(
        folder / "luis",
        bot="def play(shots): return 'A1'",
        **{"=<b>": "def play(shots): return '1A'"},
    )
    arguments = ("tournament", "flota", "ana", "luis", "--games", 2, "--seed", 3)
    ran = run(*arguments, "--html", "torneo.html")
    assert "luis/bot.py, línea 1: Devuelve «A1», que no es una jugada válida." in ran.text
    rows = list(csv.reader(io.StringIO(run(*arguments, "--csv").out), delimiter=";"))
    assert [row[:3] for row in rows[4:]] == [
        ["1", "ana/bot", "2"],
        ["2", "'=<b>", "0"],
        ["2", "luis/bot", "0"],
    ]

    page = device((folder / "torneo.html").as_uri(), PROJECTOR)
    expect(page.locator(".ranking a")).to_have_text(["ana/bot", "=<b>", "luis/bot"])
    best = page.locator(".replay").first
    expect(best.locator(".hit")).to_have_count(29)
    expect(best.locator(".hit, .miss")).to_have_count(int(rows[4][5]))
    best.get_by_role("slider").fill("10")
    expect(best.locator(":is(.hit, .miss):not(.later)")).to_have_count(10)
    check_screen(page, "tournament")


def test_the_coach_plays_out_as_it_advises():
    shots = play_out(random_fleet(Random(4)))
    assert [answer for _cell, answer in shots].count("HUNDIDO") == 12
    for played in range(len(shots)):
        assert advise(shots[:played]).cell == shots[played][0]


@pytest.mark.parametrize(
    ("arguments", "code", "reason"),
    [
        (["picas"], 2, "Falta indicar ARCHIVO"),
        (["picas", "no.py"], 1, "No encuentro el archivo «no.py»"),
        (["picas", "."], 1, "no hay ningún archivo de Python"),
        (["picas", ".", "--digits", 8], 2, "1, 2, 3, 4, 5, 6, 7"),
        (["flota", ".", "--digits", 4], 2, "no hay cifras"),
        (["flota", ".", "--html", "bot.py"], 2, "no un bot"),
    ],
)
def test_a_wrong_command_line_gets_its_reason(run, arguments, code, reason):
    ran = run("tournament", *arguments)
    assert (ran.code, ran.out) == (code, "")
    assert reason in ran.err

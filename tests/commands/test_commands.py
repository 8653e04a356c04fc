"""The command line: help, languages, errors, and the commands that are not games."""

import csv
import gettext
import io
import json
import re
import shlex
import subprocess
import sys
import threading
import webbrowser
from pathlib import Path

import httpx
import pytest

from sobremesa import __version__, locale
from sobremesa.commands.root import sobremesa
from sobremesa.web import server
from tests.support.terminal import FLEET_FILES, SHIPS

COMMANDS = {(): sobremesa, ("flota", "check"): sobremesa.commands["flota"].commands["check"]}
COMMANDS |= {(name,): command for name, command in sobremesa.commands.items()}


class Shouting(gettext.NullTranslations):
    """A language in which whatever went through gettext stands out."""

    def gettext(self, message):
        return re.sub(
            r"\{\w+\}|(.)", lambda found: found[0].upper() if found[1] else found[0], message
        )


@pytest.fixture
def english(monkeypatch):
    spoken = {"es": gettext.NullTranslations(), "en": Shouting()}
    monkeypatch.setattr(locale, "_translations", spoken.get)


def test_version(run):
    assert run("--version").out == f"Sobremesa {__version__}\n"


@pytest.mark.parametrize("words", COMMANDS)
def test_help_is_translated_when_shown_and_its_examples_parse(run, english, words):
    command = COMMANDS[words]
    assert "Ejemplos:" in run(*words, "--help").out
    translated = run(*words, "--help", "--lang", "en").out.split("EJEMPLOS:")[0]
    prose = re.sub(
        r"-[\w-]+|es\|en|sobremesa|" + "|".join(w for c in COMMANDS for w in c), "", translated
    )
    assert prose == prose.upper()
    for example in command.examples:
        arguments = shlex.split(example.split(">")[0])[1:]
        assert run(*arguments, "--help").code == 0


@pytest.mark.parametrize(
    ("command", "argument"), [("backup", "[CARPETA]"), ("stats", "[JUEGO]"), ("forget", "NOMBRE")]
)
def test_the_usage_line_brackets_an_optional_argument_once(run, command, argument):
    usage = run(command, "--help").out.splitlines()[0]
    assert usage == f"Uso: sobremesa {command} [OPCIONES] {argument}"


@pytest.mark.parametrize("words", COMMANDS)
def test_the_manual_has_every_command_and_option(words):
    manual = (Path(__file__).parents[2] / "docs" / "commands.md").read_text("utf-8")
    options = [name for p in COMMANDS[words].params for name in p.opts if name.startswith("--")]
    assert [x for x in (" ".join(("sobremesa", *words)), *options) if x not in manual] == []


def test_the_language_is_chosen_anywhere_and_the_option_wins(run, english, monkeypatch):
    assert "NO ENCUENTRO" in run("--lang", "en", "flota", "check", "x").err
    assert "NO ENCUENTRO" in run("flota", "--lang=EN", "check", "x").err
    assert "LA OPCIÓN --x NO EXISTE" in run("picas", "--x", "--lang", "en").err
    monkeypatch.setenv("SOBREMESA_LANG", "en")
    assert "NO ENCUENTRO" in run("flota", "check", "x").err
    assert "No encuentro" in run("flota", "check", "x", "--lang", "es").err
    monkeypatch.setenv("SOBREMESA_LANG", "fr")
    ran = run("stats")
    assert (ran.code, ran.err) == (2, "SOBREMESA_LANG solo admite estos valores: es, en.\n")


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("flotta", "La orden «flotta» no existe. ¿Querías decir flota?"),
        ("--prot 1", "La opción --prot no existe. ¿Querías decir --port?"),
        ("--port", "A la opción --port le falta su valor."),
        ("serve --lan=1", "La opción --lan no lleva ningún valor."),
        ("--lan stats", "La opción --lan no puede ir delante de «stats»."),
        ("--lang fr stats", "--lang solo admite estos valores: es, en."),
        ("picas --digits 8", "--digits debe ser un número entero, de 1 a 7."),
        ("picas --time-limit x", "--time-limit debe ser un número entero, de 1 a 86400."),
        ("picas --time-limit 999999", "--time-limit debe ser un número entero, de 1 a 86400."),
        ("carton ya", "Sobra «ya»."),
        ("verify", "Falta indicar ARCHIVO."),
        ("stats mus", "JUEGO solo admite estos valores: picas, carton, flota, practice."),
        ("stats --json --csv", "Elige --json o --csv, pero no los dos."),
        ("flota --name a --name b --name c", "Juegan dos personas como mucho: sobra algún --name."),
    ],
)
def test_usage_errors_name_their_cause(run, line, reason):
    ran = run(*line.split())
    assert (ran.code, ran.out, ran.err.splitlines()[0]) == (2, "", reason)


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["flota", "check", FLEET_FILES / "touching-at-a-corner.xls", "--json"], "se tocan"),
        (["flota", "check", "\x1b[2J\udcff"], "No encuentro el archivo «?[2J?»"),
        (["flota", "--name", "\x1b[31m"], "caracteres de control"),
        (["tables", "--link", "BBBBB"], "No hay ninguna mesa"),
        (["verify", "nada.json"], "No encuentro"),
        (["verify", "."], "No puedo leer"),
        (["verify", FLEET_FILES / "flota.xls"], "no es un registro"),
    ],
)
def test_refusals_go_to_standard_error(run, arguments, reason):
    ran = run(*arguments)
    assert (ran.code, ran.out) == (1, "")
    assert reason in ran.err


@pytest.mark.parametrize("command", ["stats", "picas", "carton"])
def test_a_damaged_store_is_explained_and_left_alone(run, tmp_path, command):
    database = tmp_path / "data" / "sobremesa.db"
    database.parent.mkdir()
    database.write_bytes(b"not a database" * 100)
    ran = run(command)
    assert ran.code == 1
    assert "está dañada" in ran.err
    assert database.read_bytes() == b"not a database" * 100


def test_flota_check(run):
    ran = run("flota", "check", FLEET_FILES / "labels.xlsx", "--json")
    assert json.loads(ran.out) == {"ships": SHIPS, "regulation": True}
    ran = run("flota", "check", FLEET_FILES / "example-five-singles.xls")
    assert " ".join(SHIPS) in ran.text
    assert "tiene 5 en lugar de 4" in ran.text


def test_stats_in_its_three_forms(run):
    assert run("stats").out.count("Todavía no hay") == 4
    run("picas", "--name", "=Ñ" + "a" * 58, lines=["R"])
    assert list(json.loads(run("stats", "--json").out)) == ["picas", "carton", "flota", "practice"]
    written = run("stats", "picas", "--csv").out
    assert written.startswith("\ufeff")
    (row,) = csv.DictReader(io.StringIO(written[1:]), delimiter=";")
    assert (row["Nombre"][:4], row["Resultado"]) == ("'=Ña", "Abandonada")
    assert "Abandonada" in run("stats").out


def test_a_link_and_a_record_from_a_running_server(run, folder, spawn):
    assert "ninguna mesa" in run("tables").out
    child = spawn("--port", "0", "--no-browser")
    child.expect(r"(http://127\.0\.0\.1:\d+)\s")
    address = child.match[1]
    with httpx.Client(base_url=f"{address}/api", trust_env=False) as api:
        code, lost = api.post("/tables", json={"game": "picas", "options": {}}).json().values()
        assert f"{code} Picas y Fijas En juego Navegador" in run("tables").text
        link, token = run("tables", "--link", code.lower()).out.strip().split("#token=")
        assert link == f"{address}/{code}"

        def surrender(token):
            move, headers = {"id": "1", "type": "surrender"}, {"Authorization": f"Bearer {token}"}
            return api.post(f"/tables/{code}/moves", json=move, headers=headers)

        (fingerprint,) = surrender(token).json()["fingerprints"]
        assert surrender(lost).json()["error"] == "bad_token"
        record = api.get(f"/tables/{code}/record").json()
    child.sendintr()
    child.expect_exact("se ha cerrado")
    assert child.wait() == 0
    assert "ábrelo antes" in run("tables", "--link", code).err
    assert "queda cerrada" in run("tables", "--end", code).out
    assert "No hay ninguna mesa" in run("tables", "--delete", code, "--delete", "BBBBB").err
    assert f"{code} Picas y Fijas Cerrada" in run("tables").text
    assert "queda borrada" in run("tables", "--delete", code).out
    assert "ninguna mesa" in run("tables").out

    (folder / "r.json").write_text(json.dumps(record))
    assert run("verify", "r.json", "--fingerprint", fingerprint).code == 0
    assert run("verify", "r.json", "--fingerprint", "0" * 64).code == 1
    (folder / "r.json").write_text(json.dumps(record | {"fingerprints": ["0" * 64]}))
    ran = run("verify", "r.json")
    assert ran.code == 1
    assert "no coincide con su huella" in ran.err


def test_serve_announces_its_addresses_and_opens_the_browser(run, monkeypatch):
    asked, opened, done = [], [], threading.Event()

    def serve(_folder, *, port, lan, on_ready):
        asked.append((port, lan))
        on_ready(server.Ready("http://127.0.0.1:8766", ["http://sala.test:8766"], moved=True))

    monkeypatch.setattr(server, "serve", serve)
    monkeypatch.setattr(webbrowser, "open", lambda address: (opened.append(address), done.set()))
    monkeypatch.setenv("DISPLAY", ":0")
    run("serve", "--port", 9000, "--no-browser")
    ran = run("--lan")
    assert done.wait(30)
    assert (asked, opened) == ([(9000, False), (None, True)], ["http://127.0.0.1:8766"])
    assert "estaba ocupado" in ran.out
    assert "Desde la sala: http://sala.test:8766" in ran.out


def test_the_menu_loads_nothing_heavy_and_a_spawned_worker_runs_no_command():
    script = (
        "import runpy, sys\n"
        "runpy.run_module('sobremesa.__main__', run_name='__mp_main__')\n"
        "from sobremesa.commands import main\n"
        "try: main(['flota'])\n"
        "finally: print({'numpy', 'pydantic', 'sqlalchemy', 'xlrd'} & set(sys.modules))"
    )
    ran = subprocess.run(
        [sys.executable, "-c", script], input=b"4\n", capture_output=True, timeout=90
    )
    assert ran.stdout.count(b"Abandonar el juego") == 1
    assert ran.stdout.split()[-1] == b"set()"

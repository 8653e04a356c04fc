"""The built installer and zip, used as a person would. Only `make test-windows` runs this file."""

import io
import json
import re
import shutil
import socket
import struct
import subprocess
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from random import Random
from zipfile import ZipFile

import httpx
import pytest
from pypdf import PdfReader

from sobremesa import __version__
from sobremesa.games.flota import random_fleet
from sobremesa.store.folder import DATABASE
from sobremesa.tables.records import verify
from tests.games.picas.web.player import Player
from tests.support.server import Seat, Server, wait_until
from tests.windows.wine import windows_in
from tools.windows.__main__ import INSTALLER, PORTABLE
from tools.windows.bundle import PROGRAM

OURS = {"Sobremesa.exe", "sobremesa.exe", "Sobremesa-terminal.exe", "python.exe", "pythonw.exe"}
SECONDS = 120
ENVIRONMENT = r"HKCU\Environment"
LONG_PATH = ";".join(rf"%USERPROFILE%\programa {number}" for number in range(50))


class Opened(Server):
    """The parlour that a double click has opened."""

    def __init__(self, windows, folder, *command):
        self.windows, self.folder = windows, folder
        self.process = windows.start(*command)

    def __enter__(self):
        address = self.folder / "server.address"
        seen = len(self.windows.opened())
        (shown,) = wait_until(lambda: self.windows.opened()[seen:], SECONDS)
        assert shown == address.read_text()
        self.port = int(shown.rpartition(":")[2])
        self.http = httpx.Client(base_url=shown, timeout=SECONDS, trust_env=False)
        return self

    def __exit__(self, *_error):
        if OURS & set(self.windows.programs()):
            self.http.post("/api/close")
        self.http.close()
        wait_until(lambda: not OURS & set(self.windows.programs()), SECONDS)
        assert "Traceback" not in log_of(self.windows).read_text()


def log_of(windows):
    (log,) = windows.home.glob("**/Temp/sobremesa.log")
    return log


@pytest.fixture(scope="module")
def windows(tmp_path_factory):
    with windows_in(tmp_path_factory.mktemp("wine")) as made:
        yield made


@pytest.fixture(scope="module")
def installed(windows):
    """The folder that it is installed in, which has a file of the user's too."""
    folder = windows.drive / "Juegos del año/Mi Sobremesa"
    folder.mkdir(parents=True)
    (folder / "mío.txt").touch()
    windows.register(ENVIRONMENT, "Path", LONG_PATH, "REG_EXPAND_SZ")
    assert install(windows, folder) == 0
    return folder


def users_path(windows):
    windows.call("reg", "export", ENVIRONMENT, r"C:\path.reg", "/y")
    exported = (windows.drive / "path.reg").read_text("utf-16").replace("\\\n", "")
    (digits,) = re.findall(r'"Path"=hex\(2\):(.*)', exported, re.IGNORECASE)
    return bytes.fromhex(digits.replace(",", " ")).decode("utf-16").rstrip("\0")


def install(windows, folder):
    """`/D=` takes no quotes, even with spaces, so its words go apart."""
    return windows.call(INSTALLER, "/S", *f"/D={windows.name(folder)}".split())


@pytest.fixture
def data(windows):
    return windows.home / "AppData/Local/sobremesa"


@pytest.fixture
def double_click(windows, installed, data):
    shortcut = windows.name(windows.home / "Desktop/Sobremesa.lnk")
    return lambda: Opened(windows, data, "start", shortcut)


@pytest.fixture
def sobremesa(windows, installed):
    """Type the command at a prompt. Wine ignores so long a PATH, so it is given the last part."""
    added = users_path(windows).rpartition(";")[2]
    return partial(windows.output, "cmd", "/c", "sobremesa", WINEPATH=added)


@contextmanager
def dialog(windows):
    """Wait for a message box, and press its first button afterwards."""
    found = ("search", "--onlyvisible", "--name", "^Sobremesa$")
    (box,) = wait_until(lambda: windows.on_screen(*found).split(), SECONDS)
    yield
    windows.on_screen("windowfocus", "--sync", box, "key", "Return")


def hint(seat):
    seat.move("hint")
    return seat.get("/coach/hint")


def call_to_the_end(host):
    view = host.move("start")
    while view["status"] == "playing":
        view = host.move("draw", nth=len(view["balls"]) + 1)
    return view


def test_the_installer_leaves_shortcuts_an_entry_in_settings_and_the_licences(windows, installed):
    shortcuts = {path.name for path in windows.home.glob("**/Start Menu/Programs/*.lnk")}
    assert shortcuts == {"Sobremesa.lnk", "Sobremesa en la terminal.lnk"}
    key = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Sobremesa"
    assert __version__ in windows.output("reg", "query", key, "/v", "DisplayVersion")
    licences = (installed / "Licencias de Sobremesa.txt").read_text("utf-8-sig")
    for words in ("PYTHON SOFTWARE FOUNDATION", "SIL OPEN FONT LICENSE", "OpenBLAS", "\nxlwt 1."):
        assert words in licences


def test_each_game_is_played_and_cards_are_printed(windows, double_click):
    with double_click() as parlour:
        ana = parlour.open("picas", "Ana Muñoz")
        assert hint(ana)["remaining"] == 5040
        (secret,) = parlour.events(ana.code, "secret_fixed")
        assert ana.move("guess", code=secret["secret"])["status"] == "finished"

        host = parlour.open("carton", prizes=["line"])
        with host.join("Iñaki").live() as hear:
            assert hear()["status"] == "setup"
            assert call_to_the_end(host)["winners"]
            wait_until(lambda: hear()["status"] == "finished")
        sheets = PdfReader(io.BytesIO(host.request("POST", "/cards.pdf", json={}).content))
        assert len(sheets.pages) == 25
        assert host.get()["set_code"] in sheets.pages[0].extract_text()

        sailor = parlour.open("flota", mode="bot", level="hard")
        sailor.move("place", ships=random_fleet(Random(1)).notation)
        with sailor.live() as hear:
            while (view := sailor.get())["status"] != "finished":
                if view["turn"] == 1:
                    sailor.move("shoot", cell=hint(sailor)["cell"])
                else:
                    hear()

        for seat in (ana, host, sailor):
            assert verify(seat.request("GET", "/record").content)
        running = windows.programs()
        assert "pythonw.exe" in running
        assert not {"python.exe", "conhost.exe"} & set(running)  # Nothing has a console.


def test_a_browser_plays_and_restores_a_backup(double_click, device):
    with double_click() as parlour:
        player = Player(parlour, device(f"{parlour.address}/picas"))
        secret = player.start()
        backup = parlour.http.post("/api/backups/download").content
        later = parlour.open("picas")
        parlour.http.post("/api/backups/file", content=backup).raise_for_status()

        def restored():
            with suppress(httpx.TransportError):
                return not parlour.http.get("/api/backup").json()["restoring"]

        wait_until(restored, SECONDS)
        assert later.request("GET").status_code == 404
        player.page.reload()
        player.press(*secret, "Jugar")
        player.expect_row(0, 1, secret, 4, 0)
        assert "Battleship" in parlour.http.get("/?lang=en").text


def test_a_second_double_click_shows_the_same_parlour_even_while_it_opens(
    windows, installed, double_click
):
    seen = len(windows.opened())
    clicks = [windows.start(installed / "Sobremesa.exe") for _click in range(2)]
    wait_until(lambda: any(click.poll() == 0 for click in clicks), SECONDS)
    assert windows.call(installed / "Sobremesa.exe") == 0
    wait_until(lambda: len(windows.opened()) == seen + 3)
    assert len(set(windows.opened()[seen:])) == windows.programs().count("Sobremesa.exe") == 1
    assert windows.call(installed / "Sobremesa.exe", "--close") == 0
    assert [click.wait(SECONDS) for click in clicks] == [0, 0]


def reset(port, after=b""):
    with socket.create_connection(("127.0.0.1", port), SECONDS) as connection:
        connection.sendall(after)
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))


def test_it_survives_reset_connections_and_holds_more_than_a_selector_could(double_click):
    with double_click() as parlour, ExitStack() as held:
        asked = b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n"
        for sent in (b"", asked[:9], asked):
            for _connection in range(100):
                reset(parlour.port, sent)
        hosts = [parlour.open("carton") for _table in range(12)]
        screens = [held.enter_context(host.live()) for host in hosts for _screen in range(50)]
        assert {hear()["status"] for hear in screens} == {"setup"}


def test_the_terminals_menu_runs_each_game(windows, installed, sobremesa):
    typed = "1\n0123\nR\n" + "2\n16\n20\n1\nF\nS\n" + "3\n6\n1C\nR\n4\n"
    typed += "4\n" + "0\n" * 10 + "S\n"
    shown = windows.output(installed / "Sobremesa-terminal.exe", typed=typed)
    assert shown.count("1. Picas y Fijas") == 5
    stats = json.loads(sobremesa("stats", "--json"))
    assert all(game["games"] for game in stats.values())


def test_the_command_is_on_the_path(windows, installed, sobremesa):
    assert users_path(windows) == f"{LONG_PATH};{windows.name(installed / PROGRAM / 'bin')}"
    assert re.search(r"5\D?040", sobremesa("picas", typed="P\nR\n"))


def test_a_tournament_runs_and_a_seed_fixes_its_table(windows, sobremesa):
    bots = windows.drive / "año de bots"
    bots.mkdir()
    by_set = "return next(iter({f'{n:02}' for n in range(99) if n % 11} - {t[0] for t in h}))"
    for name, body in (("conjunto", by_set), ("bucle", "while True: pass")):
        (bots / f"{name}.py").write_text(f"def jugar(cifras, h):\n    {body}")
    (bots / "bueno.py").write_text(sobremesa("tournament", "picas", "--template"), encoding="utf-8")
    terms = ("--games", 5, "--digits", 2, "--seed", 1, "--time-limit", 2, "--json")
    first, again = (sobremesa("tournament", "picas", windows.name(bots), *terms) for _ in range(2))
    ranked = json.loads(first)["bots"]
    assert first == again
    assert [(bot["name"], bot["finished"]) for bot in ranked] == [
        ("bueno", 5),
        ("conjunto", 5),
        ("bucle", 0),
    ]
    assert ranked[2]["faults"][0].startswith("bucle.py, línea 2: Se le ha acabado el tiempo")


def test_the_standard_library_is_there_for_other_programs(windows, installed):
    code = """
import importlib, pkgutil, sys, warnings
warnings.simplefilter("ignore")
for module in pkgutil.iter_modules([path for path in sys.path if not path.endswith("Lib")]):
    if module.name not in ("antigravity", "this"):
        try: importlib.import_module(module.name)
        except ImportError: print(module.name)
exit()
"""
    missing = windows.output(installed / PROGRAM / "python.exe", "-c", code).split()
    assert missing == ["crypt", "curses", "pty", "tty"]  # No Python for Windows has these.


def test_what_differs_on_windows(windows, installed):
    shutil.copy(__file__.replace("under_wine", "probe"), windows.drive)
    found = json.loads(windows.output(installed / PROGRAM / "python.exe", r"C:\probe.py"))
    assert found == {
        "clock_agrees": True,
        "priorities": [0x4000, 0x40],
        "files_in_place": True,
        "left_after_closing": [DATABASE],
        "awake": 0x80000003,  # Continuously, the system and the display.
        "closed_by_itself": 0,
    }


def test_a_failure_to_start_is_shown_and_logged(windows, installed):
    (windows.drive / "ocupado").touch()
    click = windows.start(installed / "Sobremesa.exe", SOBREMESA_DATA=r"C:\ocupado")
    with dialog(windows):
        logged = log_of(windows).read_text()
        log_of(windows).write_text("")
    assert "Sobremesa no ha podido abrirse" in logged
    assert r"C:\ocupado" in logged.rpartition("abrirse")[2]
    assert click.wait(SECONDS) == 1


def test_a_damaged_database_is_restored_on_request(windows, double_click, data):
    with double_click() as parlour:
        code = parlour.open("picas").code
    backup = data / "backups/2099-01-01-000000-daily"
    backup.mkdir(parents=True)
    shutil.copy(data / DATABASE, backup)
    (data / DATABASE).write_bytes(b"damaged" * 1000)
    opening = double_click()
    with dialog(windows):
        assert "¿La restauro?" in log_of(windows).read_text()
    with opening as parlour:
        assert Seat(parlour, code).get()["game"] == "picas"


def test_an_upgrade_waits_for_a_terminal_game_and_changes_nothing(windows, installed):
    game = windows.start(installed / "Sobremesa-terminal.exe", streams=subprocess.PIPE)
    game.stdout.read(1)
    before = sorted(installed.rglob("*"))
    assert install(windows, installed) == 2
    assert sorted(installed.rglob("*")) == before
    game.communicate(b"S\n", SECONDS)
    assert game.returncode == 0


def test_the_portable_zip_keeps_its_data_beside_it(windows):
    stick, moved = windows.drive / "Pendrive de Toño", windows.drive / "Otra letra"
    with ZipFile(PORTABLE) as archive:
        archive.extractall(stick)

    def opened(drive):
        return Opened(windows, drive / "Sobremesa/Datos", drive / "Sobremesa/Sobremesa.exe")

    with opened(stick) as parlour:
        ana = parlour.open("picas", "Ana")
        assert hint(ana)
    with opened(stick.rename(moved)) as parlour:
        assert Seat(parlour, ana.code, ana.token).get()["hints"] == 1

    alone = shutil.copy(moved / "Sobremesa/Sobremesa.exe", windows.drive)  # As from inside a zip.
    click = windows.start(alone)
    with dialog(windows):
        pass
    assert click.wait(SECONDS) == 1


def test_upgrading_in_mid_game_and_uninstalling_keep_the_data(
    windows, installed, double_click, data
):
    (stale := installed / PROGRAM / "Lib/stale.py").touch()
    with double_click() as parlour:
        ana = parlour.open("picas", "Ana", digits=7)
        guesses = ana.move("guess", code="0123456")["guesses"]
        assert hint(parlour.open("flota"))  # A worker is running too.
        assert windows.call(INSTALLER, "/S") == 0  # It finds where it was installed.
    assert not stale.exists()
    with double_click() as parlour:
        assert Seat(parlour, ana.code, ana.token).get()["guesses"] == guesses
        assert windows.call(installed / "Desinstalar.exe", "/S") == 0
        wait_until(lambda: not list(windows.home.rglob("Sobremesa*.lnk")), SECONDS)
    assert [path.name for path in installed.iterdir()] == ["mío.txt"]
    assert users_path(windows) == LONG_PATH

    wait_until(lambda: "Un.exe" not in windows.programs() and "Un_A.exe" not in windows.programs())
    assert windows.call(INSTALLER, "/S") == 0
    assert (windows.home / "AppData/Local/Programs/Sobremesa/Sobremesa.exe").exists()
    with double_click() as parlour:
        assert Seat(parlour, ana.code, ana.token).get()["guesses"] == guesses

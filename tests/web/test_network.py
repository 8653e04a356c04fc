"""Which of this computer's addresses phones are given, and the QR code of the room's Wi-Fi."""

import socket
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from sobremesa.web import network
from tests.support.qr import scan
from tests.support.screens import PROJECTOR, check_screen, resize

UP, DOWN = True, False


def plug_in(monkeypatch, adapters):
    """Give this computer other adapters. Nothing is ever sent to their addresses."""
    six = SimpleNamespace(family=socket.AF_INET6, address="fe80::1")
    addresses = {
        name: [six, SimpleNamespace(family=socket.AF_INET, address=host)]
        for name, host, _up in adapters
    }
    states = {name: SimpleNamespace(isup=up) for name, _host, up in adapters if up is not None}
    monkeypatch.setattr(network.psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(network.psutil, "net_if_stats", lambda: states)


def test_only_live_addresses_are_offered(monkeypatch):
    plug_in(
        monkeypatch,
        [
            ("Loopback Pseudo-Interface 1", "127.0.0.1", UP),
            ("Ethernet", "192.168.0.7", DOWN),  # The cable is out, and its address stays.
            ("Conexión de área local* 2", "192.168.137.1", DOWN),
            ("Conexión de red Bluetooth", "169.254.8.8", DOWN),
            ("Ethernet 2", "169.254.3.3", UP),  # No router has answered.
            ("Ethernet 3", "0.0.0.0", UP),
            ("Ethernet 4", "192.168.5.5", None),  # Unplugged between the two questions.
            ("Wi-Fi", "10.4.0.31", UP),
        ],
    )
    assert network.lan_hosts() == ["10.4.0.31"]


@pytest.mark.parametrize(
    "likeliest_first",
    [
        {
            "Conexión de área local* 10": "192.168.137.1",  # Windows' hotspot.
            "Wi-Fi": "10.4.0.31",
            "Ethernet": "192.168.1.20",
            "Ethernet 3": "172.16.0.9",
            "Ethernet 2": "192.168.56.1",  # VirtualBox.
            "vEthernet (WSL)": "172.29.0.1",
        },
        {"wlp2s0": "10.42.0.1", "eth0": "10.0.0.5", "tun0": "192.168.9.6", "docker0": "172.17.0.1"},
        {"en0": "10.0.0.5", "bridge100": "192.168.64.1", "utun3": "100.64.0.2"},
    ],
    ids=["windows", "linux", "macos"],
)
def test_a_hotspot_comes_first_and_virtual_adapters_last(monkeypatch, likeliest_first):
    plug_in(monkeypatch, [(name, host, UP) for name, host in reversed(likeliest_first.items())])
    assert network.lan_hosts() == list(likeliest_first.values())


def test_a_chosen_address_leads_for_as_long_as_it_is_live(monkeypatch):
    listener = network.Listener(8765, True, None, None, None, chosen="http://10.0.0.5:8765")
    plug_in(monkeypatch, [("Wi-Fi", "192.168.1.20", UP), ("Ethernet", "10.0.0.5", UP)])
    assert listener.addresses() == ["http://10.0.0.5:8765", "http://192.168.1.20:8765"]
    plug_in(monkeypatch, [("Wi-Fi", "192.168.1.20", UP), ("Ethernet", "10.0.0.5", DOWN)])
    assert listener.addresses() == ["http://192.168.1.20:8765"]


@pytest.mark.parametrize(
    ("wifi", "error"),
    [
        ({"name": ""}, "wifi_name"),
        ({"name": "ñ" * 17}, "wifi_name"),
        ({"name": "Casa", "password": "1234567"}, "wifi_password"),
        ({"name": "Casa", "password": "x" * 65}, "wifi_password"),
    ],
)
def test_a_wifi_that_cannot_exist_is_refused(server, wifi, error):
    assert server.http.post("/api/qr/wifi", json=wifi).json()["error"] == error


def pretend_open(page, **network):
    """Have the server say that it is open on Windows, which leaves it on loopback."""
    state = {"open": True, "was_open": True, "reached": False, "local": True, "system": "win32"}
    state |= {"addresses": ["http://192.168.1.20:8765"], **network}

    def answer(route):
        if route.request.method == "POST":
            state["addresses"].sort(key=route.request.post_data_json["address"].__ne__)
        route.fulfill(json=state)

    page.context.route("**/api/network", answer)
    return state


def test_the_host_is_told_what_windows_will_ask_and_then_what_to_check(server, device):
    duel = server.open("flota", mode="duel")
    page = device(server.address)
    state = pretend_open(page, open=False, was_open=False, addresses=[])
    page.clock.install()
    page.goto(f"{server.address}/{duel.code}#token={duel.token}")
    expect(page.locator(".invite")).to_contain_text("marca las redes privadas y las públicas")
    page.clock.run_for(60_000)  # Time spent shut is not time spent waiting for a phone.
    state |= {"open": True, "addresses": ["http://192.168.1.20:8765", "http://10.0.0.5:8765"]}
    page.clock.run_for(3000)
    page.get_by_text("¿No entran?").click()
    expect(page.get_by_text("a través de Firewall de Windows")).to_be_visible()
    page.get_by_label("Prueba otra dirección").select_option("http://10.0.0.5:8765")
    expect(page.locator(".invite .address")).to_have_text(f"10.0.0.5:8765/{duel.code}")


def test_the_wifi_is_shown_only_where_and_while_the_host_wants(server, device):
    race = server.open("picas", mode="race")
    host = device(server.address)
    state = pretend_open(host)
    host.context.clock.install()
    host.goto(f"{server.address}/{race.code}#token={race.token}")
    projector = host.context.new_page()
    resize(projector, *PROJECTOR)

    def projected():
        projector.goto(f"{server.address}/{race.code}?projector")
        projector.get_by_alt_text("Código QR para entrar").wait_for()
        return projector.get_by_alt_text("Código QR de la wifi").count() == 1

    def show():
        host.get_by_role("button", name="Mostrar", exact=True).click()

    code = host.get_by_alt_text("Código QR de la wifi")
    host.get_by_role("button", name="Mostrar la wifi").click()
    host.get_by_label("Nombre de la wifi").fill(' Peña "El 7"; 2,4 GHz ')
    host.get_by_label("Contraseña").fill("corta")
    show()
    expect(host.get_by_role("dialog")).to_contain_text("entre 8 y 63 caracteres")
    check_screen(host, "wifi-dialog")
    host.get_by_label("Contraseña").fill(r"<b>a\b:ñ</b>")
    show()
    assert scan(code) == r"WIFI:T:WPA;S:Peña \"El 7\"\; 2\,4 GHz;P:<b>a\\b\:ñ</b>;;"
    expect(host.locator(".wifi")).to_contain_text(r"<b>a\b:ñ</b>")
    assert not projected()

    host.get_by_role("button", name="Ocultar la wifi").click()
    host.get_by_role("button", name="Mostrar la wifi").click()
    host.get_by_label("Contraseña").fill("")
    host.get_by_label("Mostrarla también en el proyector").check()
    show()
    assert scan(code) == r"WIFI:T:nopass;S:Peña \"El 7\"\; 2\,4 GHz;;"
    assert projected()
    check_screen(projector, "wifi-projector")

    state["addresses"] = ["http://10.4.0.31:8765"]  # The laptop has gone to another hall.
    assert not projected()
    state["addresses"] = ["http://192.168.1.20:8765"]
    host.context.clock.fast_forward("13:00:00")
    assert not projected()
    host.get_by_role("button", name="Mostrar la wifi").click()
    host.get_by_role("button", name="Olvidarla").click()
    host.wait_for_function("() => !localStorage['sobremesa.wifi']")

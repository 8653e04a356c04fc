"""The caller's voice: which screen speaks, and what it says."""

from playwright.sync_api import expect

from sobremesa.games.carton.variant import CARTON
from sobremesa.games.carton.words import spoken_call
from tests.games.carton.web.screens import (
    FAKE_VOICES,
    button,
    expect_count,
    host_page,
    open_host,
    press,
)


def test_one_screen_calls_every_ball_with_an_offline_voice(server, device):
    host = server.open("carton", base=16)
    page, other = (host_page(host, device, script=FAKE_VOICES) for _ in range(2))
    press(page, "Empezar la ronda")
    expect(other.locator("#voice-note")).to_have_text("La voz suena en otra pantalla.")
    expect(page.get_by_role("button", name="Sacar bola")).to_be_enabled()
    for nth in range(1, 13):  # Far faster than any voice: the fake one never finishes a call.
        view = host.move("draw", nth=nth)
    expect_count([page, other], 12)
    other.keyboard.press("PageUp")
    page.wait_for_function("() => spoken.length === 13")
    calls = [
        ["installed", spoken_call(CARTON, ball, 16)] for ball in [*view["balls"], view["balls"][-1]]
    ]
    assert page.evaluate("spoken") == calls
    assert other.evaluate("spoken") == []


def test_without_a_spanish_voice_it_says_so_chimes_and_goes_on(server, device):
    count_notes = """
        speechSynthesis.getVoices = () => [];
        window.notes = 0;
        OscillatorNode.prototype.start = () => notes++;
        OscillatorNode.prototype.stop = () => {};
    """
    page = host_page(server.open("carton"), device, script=count_notes)
    press(page, "Empezar la ronda")
    expect(page.locator("#voice-note")).to_contain_text("sonará una campanilla")
    expect(page.get_by_role("button", name="Sacar bola")).to_be_enabled()
    page.keyboard.press("PageDown")
    expect_count([page], 1)
    assert page.evaluate("notes") > 0


def test_an_empty_table_asks_how_many_play_and_a_new_tab_keeps_the_voice(server, device):
    page, host = open_host(server, device, server.address)
    press(page, "Empezar la ronda")
    page.get_by_role("dialog").get_by_label("Jugadores").fill("4")
    press(page, "Empezar")
    expect(button(page, "Sacar bola")).to_be_visible()
    assert host.get()["players"] == 4
    expect(page.get_by_label("Voz en esta pantalla")).to_be_checked()
    later = page.context.new_page()
    later.goto(page.url)
    expect(later.get_by_label("Voz en esta pantalla")).to_be_checked()
    expect(page.get_by_label("Voz en esta pantalla")).not_to_be_checked()

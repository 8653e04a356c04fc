"""The caller's voice: which screen speaks, and what it says."""

from hashlib import sha256
from pathlib import Path

import pytest
from playwright.sync_api import expect

from sobremesa.games.carton.speech import phrases
from sobremesa.games.carton.variant import VARIANTS
from tests.games.carton.web.listening import CLIPS, EARS, INDEX, heard, spoken
from tests.games.carton.web.screens import button, expect_count, host_page, open_host, press

NEWS = """async ([view, before, manner]) => {
  const { news } = await import("/static/carton/host/calls.js");
  return news(view, before, manner).map((call) => call.phrases);
}"""
# A browser keeps a page silent until it is touched.
UNTOUCHED = """
let touched = false;
Object.defineProperty(BaseAudioContext.prototype, "state", {
  get() { window.context = this; return touched ? "running" : "suspended"; },
});
window.touch = () => { touched = true; context.dispatchEvent(new Event("statechange")); };
"""


def call(host, *balls):
    for ball in balls:
        host.move("call", ball=ball, nth=len(host.get()["balls"]) + 1)


def speaking_page(host, device, script="", **options):
    """Open the host's page with the voice's controls in sight, and give it the voice."""
    page = host_page(host, device, script=EARS + script, **options)
    take_voice(page)
    return page


def take_voice(page):
    show_controls(page)
    with page.expect_response("**/es.json"):
        page.locator("#voice").click()


def show_controls(page):
    expect(page.locator("#juego")).to_be_visible()
    page.locator("#voice").evaluate(
        "(box) => box.closest('details')?.toggleAttribute('open', true)"
    )


@pytest.fixture
def hall(server):
    host = server.open("carton", variant="90", drum="real", set_size=0)
    host.move("start")
    return host


def test_every_phrase_is_recorded_as_it_now_reads_in_under_two_megabytes():
    assert {name: words for name, (words, _start, _end) in INDEX.items()} == phrases()
    edges = [edge for _words, *bounds in INDEX.values() for edge in bounds]
    assert [*edges[::2], CLIPS.stat().st_size] == [0, *edges[1::2]]
    assert sum(file.stat().st_size for file in CLIPS.parent.iterdir()) < 2_000_000


def test_the_recordings_are_those_that_passed_the_recogniser():
    passed = Path(__file__).parents[4] / "tools/voice.sha256"
    assert sha256(CLIPS.read_bytes()).hexdigest() == passed.read_text("ascii").strip()


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=list(VARIANTS))
def test_every_ball_letter_and_prize_has_its_phrase(variant):
    needed = {*map(str, variant.balls), *(f"letter-{letter}" for letter in variant.letters)}
    needed |= {f"{moment}-{prize}" for moment in ("next", "won") for prize in variant.shapes}
    assert needed <= set(phrases())


def test_what_is_said_of_each_piece_of_news(server, device, hall):
    page, words, ninety = host_page(hall, device), phrases(), hall.get()
    carton, american = (
        {"variant": name, "layout": server.open("carton", variant=name).get()["layout"]}
        for name in ("carton", "75")
    )

    def said(change, was=None, manner="once"):
        before = ninety | (was or {})
        calls = page.evaluate(NEWS, [before | change, before, manner])
        return "; ".join(" ".join(words[name] for name in names) for names in calls)

    def won(prize, *cards):
        return {"winners": [{"card": c, "player": None, "prize": prize, "nth": 1} for c in cards]}

    assert said({}) == ""
    assert said({"balls": [67, 7]}) == "67; siete"
    assert said({"balls": [67, 7]}, manner="twice") == "67; Repito 67; siete; Repito siete"
    assert said({"balls": [60, 7]}, manner="digits") == "60; seis cero; siete"
    assert said({"balls": [15, 46]}, american) == "Letra be 15; Letra ge 46"
    assert said({"balls": [15]}, carton | {"base": 8}, "digits") == "Letra ce uno siete"
    assert said({"balls": [0x2B]}, carton | {"base": 16}) == "Letra erre dos be, de Barcelona"
    binary = {"lesson": {"base": 2, "letter": False}}
    assert said({"balls": [6]}, carton | binary) == "uno uno cero"
    assert said({"repeats": 1}, {"balls": [5, 67]}) == "67"
    assert said({"balls": [5, 76]}, {"balls": [5, 67]}) == "Bola anulada 67; 76"
    assert said({"balls": [], "round": 2, "status": "setup"}, {"balls": [5]}) == ""
    assert (
        said({"balls": [5], "status": "playing"}, {"status": "setup"}) == "Vamos para línea; cinco"
    )

    assert said({"balls": [5], "complete": [3]}) == "cinco"
    assert said(won("line", None) | {"prize": "full"}) == "¡Tenemos línea!; Vamos para bingo"
    over = {"status": "finished", "balls": [5]}
    assert said(won("full", 100, 1142) | over) == (
        "cinco; ¡Tenemos bingo! Cartón número 100 Cartón número 1000 ciento 42"
    )
    assert said(won("full", 207) | over, carton | {"timer": "rush"}) == (
        "¡Tenemos cartón lleno! Cartón número 200 siete"
    )
    reopened = {"balls": [], "winners": [], "status": "playing"}
    assert said(reopened, won("line", 3) | over) == "Bola anulada cinco; Vamos para línea"


def test_one_screen_fetches_the_voice_and_calls_every_ball_in_turn(server, device):
    host = server.open("carton", players=4)
    page, other = (host_page(host, device, script=EARS) for _ in range(2))
    projector = device(f"{server.room_address}/{host.code}/proyector")
    press(page, "Empezar la ronda")
    assert heard(page, 1) == ["Vamos para cartón lleno"]
    expect(other.locator("#voice-note")).to_have_text("La voz suena en otra pantalla.")
    for nth in range(1, 5):
        view = host.move("draw", nth=nth)
    expect_count([page, other, projector], 4)
    other.keyboard.press("PageUp")
    letter, words = VARIANTS["carton"].letter, phrases()
    balls = [*view["balls"], view["balls"][-1]]
    assert heard(page, 10) == [words[n] for b in balls for n in (f"letter-{letter(b)}", str(b))]
    fetched = "performance.getEntriesByType('resource').filter((r) => /mp3$/.test(r.name)).length"
    assert [screen.evaluate(fetched) for screen in (page, other, projector)] == [1, 0, 0]
    assert page.evaluate("spoken") == other.evaluate("played") == []


def test_the_manner_and_the_voice_are_chosen_and_kept(device, hall):
    page = speaking_page(hall, device)
    voices, manner = page.get_by_label("Con qué voz"), page.get_by_label("Decir cada bola")
    expect(voices.locator("option")).to_have_text(["La de Sobremesa", "Paulina", "broken", "mute"])
    manner.select_option("digits")
    call(hall, 76)
    assert heard(page, 3) == ["76", "siete", "seis"]
    hall.move("uncall", nth=1)
    assert heard(page, 2) == ["Bola anulada", "76"]

    for failing, ball, word in (("broken", 8, "ocho"), ("mute", 9, "nueve")):
        voices.select_option(failing)
        call(hall, ball)
        assert heard(page, 1) == [word]
    voices.select_option("Paulina")
    page.reload()
    show_controls(page)
    expect(voices).to_have_value("Paulina")
    page.get_by_text("Decir cada bola").click()
    call(hall, 76)
    assert spoken(page, 2) == [["Paulina", "76"], ["Paulina", "siete, seis"]]


def test_an_english_page_speaks_english_if_it_can(device, hall):
    page = host_page(hall, device, script=EARS)
    page.context.add_cookies([{"name": "lang", "value": "en", "url": hall.server.room_address}])
    page.reload()
    take_voice(page)
    call(hall, 7)
    assert spoken(page, 1) == [["Daniel", "seven"]]
    page.evaluate("() => { speechSynthesis.getVoices = () => []; }")
    call(hall, 8)
    assert heard(page, 1) == ["ocho"]


def test_a_backlog_loses_its_echoes_and_no_ball_in_a_browser_that_cannot_speak(device, hall):
    page = speaking_page(hall, device, "delete window.speechSynthesis;")
    expect(page.get_by_label("Con qué voz")).to_be_hidden()
    page.get_by_label("Decir cada bola").select_option("twice")
    page.evaluate("() => { AudioBufferSourceNode.prototype.addEventListener = (_, f) => go = f; }")
    call(hall, 11)
    assert heard(page, 1) == ["11"]
    call(hall, 22, 33)
    expect(page.locator("#count")).to_contain_text("3")
    page.evaluate("delete AudioBufferSourceNode.prototype.addEventListener; go()")
    assert heard(page, 4) == ["22", "33", "Repito", "33"]


def test_a_page_held_silent_asks_for_a_touch_and_then_says_only_the_latest(device, hall):
    page = speaking_page(hall, device, UNTOUCHED)
    call(hall, 11)
    expect(page.get_by_text("Toca la pantalla")).to_be_visible()
    call(hall, 22)
    expect(page.locator("#count")).to_contain_text("2")
    page.evaluate("touch()")
    assert heard(page, 1) == ["22"]


def test_the_clips_are_asked_for_until_they_come_and_then_need_no_server(device, hall):
    page = host_page(hall, device, script=EARS + "OscillatorNode.prototype.stop = () => rung = 1;")
    page.route("**/es.mp3", lambda route: route.abort())
    take_voice(page)
    call(hall, 11)
    page.wait_for_function("() => window.rung")
    page.unroute("**/es.mp3")
    call(hall, 22)
    assert heard(page, 1) == ["22"]
    page.context.set_offline(True)
    press(page, "Probar")
    assert heard(page, 1) == ["Probando. ¿Se me oye desde el fondo?"]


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

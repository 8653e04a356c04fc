"""What shared code does for a phone: saying why a page is empty, staying awake and being heard."""

import pytest
from playwright.sync_api import expect

from tests.support.screens import PHONE, check_screen

TOO_OLD = "Este navegador es demasiado antiguo"
NOT_LOADED = "La página no se ha cargado bien"

FILM_PLAYS = (
    "document.querySelector('video')?.currentTime > 0 && !document.querySelector('video').paused"
)
HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
COUNT_LOCKS = """
window.locks = 0;
const request = async () => (locks++, { release: () => locks-- });
if (navigator.wakeLock) navigator.wakeLock.request = request;
"""
# An iPhone's rule: a context runs only once it is resumed during a tap. Then it counts its notes.
IPHONE_AUDIO = """
window.heard = 0;
let running = false;
const get = () => (running ? "running" : "suspended");
Object.defineProperty(BaseAudioContext.prototype, "state", { get });
AudioContext.prototype.resume = async () => { running ||= window.event?.type === "click"; };
OscillatorNode.prototype.start = () => { heard += running; };
OscillatorNode.prototype.stop = () => null;
"""


@pytest.fixture
def race(server):
    return server.open("picas", "Ana", mode="race")


def test_an_older_browser_gets_one_sentence_and_nothing_that_half_works(server, device):
    page = device(f"{server.room_address}/picas", PHONE, "delete window.reportError")
    expect(page.get_by_role("alert")).to_contain_text(TOO_OLD)
    assert page.locator("body").inner_text() == page.get_by_role("alert").inner_text()


@pytest.mark.parametrize(
    ("script", "sentence"),
    [("let 1;", TOO_OLD), ("throw new TypeError();", NOT_LOADED), (None, NOT_LOADED)],
)
def test_a_script_that_cannot_run_leaves_a_sentence(server, browser, race, script, sentence):
    with browser.new_page() as page:
        page.route(
            "**/race.js",
            lambda asked: (
                asked.fulfill(body=script, content_type="text/javascript")
                if script
                else asked.abort()
            ),
        )
        page.goto(f"{server.room_address}/{race.code}")
        expect(page.get_by_text(sentence)).to_be_visible()
        expect(page.get_by_text("Cargando…")).to_be_hidden()


def test_a_page_says_that_it_is_loading_until_it_has_its_table(server, device, race):
    page, held, sockets = device("about:blank", PHONE), [], []
    loading = page.get_by_text("Cargando…")
    page.route("**/picas/race.js", lambda asked: held.append(asked))
    page.route(f"**/api/tables/{race.code}", lambda asked: held.append(asked), times=1)
    page.route_web_socket("**/live*", lambda socket: sockets.append(socket))
    page.goto(f"{server.room_address}/{race.code}", wait_until="commit")
    expect(loading).to_be_visible()
    with page.expect_request(f"**/api/tables/{race.code}"):
        held.pop().continue_()
    page.wait_for_load_state()
    check_screen(page, "loading")
    expect(loading).to_be_visible()
    held.pop().continue_()
    expect(page.get_by_label("Tu nombre")).to_be_visible()
    expect(loading).to_be_hidden()
    page.get_by_role("button", name="Entrar").click()
    expect(loading).to_be_visible()  # The socket has sent nothing.


def test_a_phone_stays_awake_while_the_table_moves(server, device, race):
    page = device("about:blank", PHONE, has_touch=True)
    page.clock.install()
    page.goto(f"{server.room_address}/{race.code}?projector")
    page.wait_for_function(f"() => {FILM_PLAYS}")
    expect(page.get_by_text("Cargando…")).to_be_hidden()
    film = page.locator("video")
    film.evaluate("(film) => { film.currentTime = 45; }")
    page.wait_for_function("() => document.querySelector('video').currentTime < 10")
    page.clock.fast_forward("11:00")
    expect(film).to_have_js_property("paused", True)
    race.join("Beto")
    expect(film).to_have_js_property("paused", False)


def test_a_lone_game_plays_no_film_which_would_stop_an_iphones_music(server, device):
    page = device(f"{server.room_address}/picas", PHONE, has_touch=True)
    page.locator("#begin button").first.click()
    page.locator("#keys button").first.click()
    expect(page.locator("video")).to_have_count(0)


def test_the_film_is_served_in_parts_as_safari_asks(server):
    reply = server.http.get("/static/shared/awake.mp4", headers={"Range": "bytes=0-1"})
    assert (reply.status_code, len(reply.content)) == (206, 2)


def test_the_serving_computer_holds_one_wake_lock_while_the_page_is_in_view(server, device, race):
    page = device(f"{server.address}/{race.code}?projector", script=COUNT_LOCKS)
    race.join("Beto")
    expect(page.locator("#lanes")).to_contain_text("Beto")
    assert page.evaluate("locks") == 1
    for hidden, locks in [(True, 0), (False, 1)]:
        page.evaluate(HIDE, hidden)
        assert page.evaluate("locks") == locks
    expect(page.locator("video")).to_have_count(0)


def test_an_iphone_whose_only_tap_took_its_seat_is_heard_when_it_wins(server, device, race):
    page = device(f"{server.room_address}/{race.code}", PHONE, IPHONE_AUDIO)
    page.get_by_label("Tu nombre").fill("Beto")
    page.get_by_role("button", name="Entrar").click()
    expect(page.locator("#lanes")).to_contain_text("Beto")
    race.move("start", plays=False)
    expect(page.locator("#entry")).to_be_visible()
    page.keyboard.type(server.events(race.code, "secret_fixed")[-1]["secret"] + "\n")
    page.wait_for_function("() => heard > 0")


def test_back_does_not_bring_up_a_seat_that_was_given_up(server, device, race):
    page = device(f"{server.room_address}/{race.code}", PHONE)
    page.get_by_role("button", name="Entrar").click()
    page.route("**/picas", lambda asked: asked.fulfill(status=204))  # The page stays as it is.
    page.get_by_role("button", name="Dejar la mesa").click()
    with page.expect_request("**/picas"):
        page.get_by_role("dialog").get_by_role("button", name="Dejar la mesa").click()
    page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))")
    expect(page.get_by_label("Tu nombre")).to_be_visible()

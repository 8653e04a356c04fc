"""Real Firefox and WebKit, each with the parlour's name mapped to loopback."""

import os
import shutil
from contextlib import ExitStack

import pytest
from selenium import webdriver

from tests.browsers.visitor import Visitor
from tests.support.server import ROOM_NAME
from tools.browsers import GECKODRIVER, OLD_FIREFOX

_FIREFOX = {
    "network.dns.localDomains": ROOM_NAME,
    "network.dns.disabled": True,  # No other name is looked up.
    "network.proxy.type": 0,
    # Selenium's profile already stops updates, telemetry and the other background requests.
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
    "media.gmp-manager.updateEnabled": False,
}


def firefox(_folder, program="firefox-esr"):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which(program)
    options.add_argument("--headless")
    for name, value in _FIREFOX.items():
        options.set_preference(name, value)
    return webdriver.Firefox(options, webdriver.FirefoxService(str(GECKODRIVER)))


def firefox_115(folder):
    return firefox(folder, str(OLD_FIREFOX))


def webkit(folder):
    hosts = folder / "hosts"
    hosts.write_text(f"127.0.0.1 localhost {ROOM_NAME}\n")
    mapped = {"LD_PRELOAD": "libnss_wrapper.so", "NSS_WRAPPER_HOSTS": str(hosts), "no_proxy": "*"}
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=os.environ | mapped)
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


@pytest.fixture(params=[firefox_115, firefox, webkit])
def visitor(request, server, tmp_path):
    """Give a function that opens a browser of its own. The narrowest window is about 500 px."""
    with ExitStack() as opened:

        def open_browser(width=500, height=900):
            driver = opened.enter_context(request.param(tmp_path))
            driver.set_window_size(width, height)
            somebody = Visitor(driver, request.param.__name__)
            # nss_wrapper can lose its first lookup, which WebKit makes from two threads at once.
            somebody.until(lambda: somebody.reaches(server.room_address), "the front page")
            return somebody

        yield open_browser

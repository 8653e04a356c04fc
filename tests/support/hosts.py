"""A laptop and a phone as two hosts: network namespaces of the test's own, joined by a cable."""

import shlex
import shutil
import subprocess
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

import pytest

from tests.support.server import Server
from tools.chromium import chromium_on_path


@dataclass
class Host:
    """A network namespace, which lasts as long as the process that holds it."""

    pid: int

    @property
    def prefix(self):
        """What runs a command on this host."""
        return ["nsenter", f"--target={self.pid}", "--user", "--net", "--preserve-credentials"]

    def ip(self, *commands):
        """Run some of `ip`'s commands here."""
        batch = "\n".join(commands)
        subprocess.run([*self.prefix, "ip", "-batch", "-"], input=batch, text=True, check=True)

    def browser(self, chromium, folder):
        """Start a Chromium here. Playwright drives it through pipes, which need no network."""
        script = folder / f"chromium-{self.pid}"
        command = shlex.join([*self.prefix, chromium_on_path() or chromium.executable_path])
        script.write_text(f'#!/bin/sh\nexec {command} "$@"\n')
        script.chmod(0o700)
        return chromium.launch(executable_path=script, args=["--no-proxy-server", "--disable-gpu"])


class HostedServer(Server):
    """A server on a `Host`, which only that host's browser and its neighbour's can reach."""

    def __init__(self, host, folder):
        super().__init__(folder)
        self.limit = host.prefix

    def require_health(self):
        """Do nothing: this process is on another network."""


@contextmanager
def two_hosts():
    """Give two hosts, each with an end of a cable named `wlan0`, and no way to anywhere else."""
    if missing := [tool for tool in ("unshare", "nsenter", "ip") if not shutil.which(tool)]:
        pytest.skip(f"network namespaces need {', '.join(missing)} (util-linux and iproute2)")
    alone = ["unshare", "--user", "--map-root-user", "--net"]
    cable = ["ip", "link", "add", "type", "veth"]
    tried = subprocess.run([*alone, *cable], capture_output=True, text=True, check=False)
    if tried.returncode:
        pytest.skip(f"network namespaces cannot be made here: {tried.stderr.strip()}")

    with ExitStack() as holders:

        def host(*command):
            holding = [*command, "sh", "-c", "echo; read end"]  # It ends when its input closes.
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
            holder = holders.enter_context(subprocess.Popen(holding, **pipes))
            assert holder.stdout.readline()
            return Host(holder.pid)

        first = host(*alone)
        second = host(*first.prefix, "unshare", "--net")
        first.ip(f"link add wlan0 type veth peer name wlan0 netns {second.pid}")
        for each in (first, second):
            each.ip("link set lo up", "link set wlan0 addrgenmode none", "link set wlan0 up")
        yield first, second

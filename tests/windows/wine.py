"""A Windows of the test's own, under Wine, on a screen of its own."""

import os
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path, PureWindowsPath

import psutil

from tools.windows.toolchain import require_debian, run, tool, windows_packages

# Wine 8 lacks some of Windows 10: WMI, parts of its C library, and a DLL that Rust's code calls.
_OVERRIDES = "mscoree,mshtml,wbemprox,winedbg.exe,winemenubuilder.exe=;ucrtbase=n,b"
_C_LIBRARY = ["ucrt=10.0.26100.0=h57928b3_0"]
_RANDOM = "LIBRARY bcryptprimitives\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"
_BROWSER = '#!/bin/sh\necho "$1" >> "$WINEPREFIX/opened.txt"\n'


class Windows:
    def __init__(self, prefix, display):
        self.prefix, self.drive = str(prefix), prefix / "drive_c"
        self.environment = {
            name: os.environ[name] for name in ("PATH", "HOME") if name in os.environ
        } | {
            "DISPLAY": display,
            "LC_ALL": "C.UTF-8",
            "PYTHONHOME": r"C:\another Python",  # The bundled one must not heed it.
            "USER": "Begoña Muñoz",
            "WINEPREFIX": self.prefix,
            "WINEARCH": "win64",
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": _OVERRIDES,
        }
        self.home = self.drive / "users" / self.environment["USER"]

    def set_up(self):
        self.drive.parent.mkdir(exist_ok=True)
        subprocess.run(["wineserver", "--persistent"], env=self.environment, check=True)
        self.call("wineboot", "--init")
        self.call("winecfg", "-v", "win10")
        browser = self.drive.parent / "browser"
        browser.write_text(_BROWSER)
        browser.chmod(0o755)
        self.register(r"HKCU\Software\Wine\WineBrowser", "Browsers", browser)
        self.register(r"HKCR\http\shell\open\command", "", "winebrowser.exe %1")
        self.call("reg", "delete", r"HKCR\http\shell\open\ddeexec", "/f")
        self.register(r"HKCR\.js", "Content Type", "text/plain")  # As some programs leave it.
        system = self.drive / "windows/system32"
        library = windows_packages("ucrt", _C_LIBRARY) / "ucrtbase.dll"
        (system / library.name).write_bytes(library.read_bytes())
        (self.drive / "random.def").write_text(_RANDOM)
        linker, output = tool("x86_64-w64-mingw32-ld"), system / "bcryptprimitives.dll"
        run(linker, "--shared", "-e", "0", self.drive / "random.def", "-o", output)

    def register(self, key, name, value, kind="REG_SZ"):
        """Write a value in the registry."""
        named = ("/v", name) if name else ("/ve",)
        assert self.call("reg", "add", key, *named, "/t", kind, "/d", value, "/f") == 0

    def name(self, path):
        """Write a path as Windows does."""
        return str(PureWindowsPath("C:/", path.relative_to(self.drive)))

    def start(self, *command, streams=subprocess.DEVNULL, **variables):
        return subprocess.Popen(
            ["wine", *map(str, command)],
            env=self.environment | variables,
            cwd=self.drive.parent,
            **dict.fromkeys(("stdin", "stdout", "stderr"), streams),
        )

    def call(self, *command, **variables):
        """Run a program to its end, and return its exit code."""
        return self.start(*command, **variables).wait(300)

    def output(self, *command, typed="", **variables):
        """Run a console program that must succeed, and return what it wrote."""
        variables["PYTHONIOENCODING"] = "utf-8"
        process = self.start(*command, streams=subprocess.PIPE, **variables)
        out, err = process.communicate(typed.encode(), 300)
        assert (process.returncode, err) == (0, b""), (out + err).decode(errors="replace")
        return out.decode(errors="replace").replace("\r\n", "\n")

    def opened(self):
        """List the addresses that the browser has been asked to open."""
        path = self.drive.parent / "opened.txt"
        return [line.rstrip("/") for line in path.read_text().split()] if path.exists() else []

    def programs(self):
        """List the running programs, by their files' names."""
        names = []
        for process in psutil.process_iter():
            with suppress(psutil.Error, IndexError):  # It may end meanwhile.
                name = PureWindowsPath(process.cmdline()[0]).name
                if name.endswith(".exe") and process.environ().get("WINEPREFIX") == self.prefix:
                    names.append(name)
        return names

    def on_screen(self, *words):
        """Work the screen with xdotool, and return what it says."""
        command = ["xdotool", *words]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True).stdout


@contextmanager
def windows_in(prefix: Path):
    require_debian("wine", "wine64", "xvfb", "xdotool")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1024x768x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        windows = Windows(prefix, f":{screen.stdout.readline().strip()}")
        try:
            windows.set_up()
            yield windows
        finally:
            subprocess.run(["wineserver", "--kill"], env=windows.environment)  # This prefix's only.
            screen.terminate()

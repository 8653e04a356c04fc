"""What the build and its test need, at pinned versions, and how it is installed."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
HERE = Path(__file__).parent
WORK = ROOT / "build/windows"

PYTHON = "3.12.14"
# What goes into the bundle besides the wheels, whose versions are in constraints.txt.
RUNTIME = [
    f"python={PYTHON}=hb12b558_0_cpython",
    "bzip2=1.0.8=h0ad9c76_10",
    "libexpat=2.8.1=hac47afa_1",
    "libffi=3.7.0=h3d046cb_1",
    "liblzma=5.8.3=hfd05255_1",
    "libsqlite=3.53.4=hf5d6505_1",
    "libzlib=1.3.2=hfd05255_3",
    "openssl=3.6.4=hf411b9b_0",
    "vc14_runtime=14.51.36247=habf1de7_41",
]
# The same Python, to compile its modules; and uv, since pip reads markers for the host it runs on.
TOOLS = [f"python={PYTHON}", "uv=0.12.21", "resvg=0.47.0", "gcc_impl_win-64=15.2.0"]


def run(*command: str | Path, cwd: Path = ROOT) -> str:
    """Run a program and return its output. If it fails, so does the build."""
    done = subprocess.run(command, cwd=cwd, stdout=subprocess.PIPE, text=True, check=False)
    if done.returncode:
        sys.exit(f"{done.stdout}\n{Path(command[0]).name} failed with code {done.returncode}.")
    return done.stdout


def tool(name: str) -> Path:
    """Return the path of one of the programs in `TOOLS`."""
    return conda_packages("tools", TOOLS) / "bin" / name


def windows_packages(name: str, packages: list[str]) -> Path:
    """Return a folder with exactly these conda-forge packages for Windows."""
    return conda_packages(name, packages, "--platform=win-64", "--no-deps")


def conda_packages(name: str, packages: list[str], *options: str) -> Path:
    """Return a folder with these conda-forge packages, which is made again if they change."""
    folder, wanted = WORK / name, " ".join(packages)
    stamp = folder / "pinned.txt"
    if not (stamp.exists() and stamp.read_text() == wanted):
        if not shutil.which("micromamba"):
            sys.exit(
                "The Windows build needs micromamba, to fetch Python for Windows from conda-forge."
                "\nInstall it, so that `micromamba` is on PATH, and run this again."
            )
        shutil.rmtree(folder, ignore_errors=True)
        channel = ("--override-channels", "--channel=conda-forge")
        run("micromamba", "create", "-qy", "--prefix", folder, *channel, *options, *packages)
        stamp.write_text(wanted)
    return folder


def require_debian(*packages: str) -> None:
    """Install those of these Debian packages that are missing, or say how to."""
    missing = [package for package in packages if not debian_licence(package).exists()]
    if not missing:
        return
    if os.geteuid() or not shutil.which("apt-get"):
        sys.exit(f"This needs Debian or Ubuntu, and: sudo apt-get install {' '.join(missing)}")
    run("apt-get", "update", "-qq")
    patient = "--option=DPkg::Lock::Timeout=600"
    run("apt-get", "install", "-y", "-qq", "--no-install-recommends", patient, *missing)


def debian_licence(package: str) -> Path:
    """Return the licence file that every installed Debian package has."""
    return Path("/usr/share/doc", package, "copyright")

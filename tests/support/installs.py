"""Installs the game outside the checkout, and checks that it plays, speaks Finnish, solves and hints.

Each argument is SOURCE:TOOL. The source is `wheel` or `git`, and the tool `pip`, `uv` or `pipx`,
or `lowest` for pip with the oldest version of each library that `pyproject.toml` allows.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import tomllib
from contextlib import chdir
from pathlib import Path
from zipfile import ZipFile

from tests.support.games import WIN, keys_for
from tests.support.terminal import Terminal

CHECKOUT = Path(__file__).parents[2]


def run(*command, **options):
    return subprocess.run(
        list(map(str, command)), check=True, stdout=subprocess.PIPE, text=True, **options
    ).stdout


def lowest_versions():
    requirements = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["project"]["dependencies"]
    floors = dict(re.match(r"([\w-]+)>=([\d.]+)", requirement).groups() for requirement in requirements)
    if sys.version_info >= (3, 13):
        del floors["numpy"]  # Its oldest version has no build for this Python.
    return [f"{name}=={version}" for name, version in floors.items()]


def install(source, tool, folder):
    """Install the game in the folder, and return the path of its program."""
    package = f"git+file://localhost{CHECKOUT.as_posix()}"  # pipx takes no URL without a host.
    if source == "wheel":
        run(sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", folder, CHECKOUT)
        (package,) = folder.glob("*.whl")
        assert not any(name.startswith("aces_up/tools/") for name in ZipFile(package).namelist())
    if tool in ("pip", "lowest"):
        run(sys.executable, "-m", "venv", folder)
        run(folder / "bin/pip", "install", "-q", package, *(lowest_versions() if tool == "lowest" else []))
    else:
        places = {"UV_TOOL_DIR": "uv", "UV_TOOL_BIN_DIR": "bin", "PIPX_HOME": "pipx", "PIPX_BIN_DIR": "bin"}
        env = os.environ | {name: str(folder / place) for name, place in places.items()}
        run(*(["uv", "tool"] if tool == "uv" else ["pipx"]), "install", "-q", package, env=env)
    return folder / "bin/aces-up"


def check(program):
    with Terminal("--deal", 24, "--lang", "fi", program=[program]) as terminal:
        terminal.type("w", "h")
        terminal.expect("Heitä 4♣ pois")
        terminal.expect("voitettavissa")
        terminal.type(*keys_for(WIN.moves))
        terminal.expect("Voitit!")
        terminal.type("?")
        terminal.expect("Näin pelaat")
    assert json.loads(run(program, "solve", "--deal", 1, "--best", "--json"))["best_score"] == 44
    assert json.loads(run(program, "hint", "-", "--json", input="deal: 24"))["move"] == "x1"


if __name__ == "__main__":
    for way in sys.argv[1:] or ["wheel:pip", "git:pip"]:
        with tempfile.TemporaryDirectory() as folder, chdir(folder):
            os.environ["ACES_UP_HOME"] = f"{folder}/home"
            check(install(*way.split(":"), Path(folder)))
        print(f"{way}: plays, speaks Finnish, solves and hints")

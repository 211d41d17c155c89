"""A crash is one line, and `--debug` tells the rest."""

import os
import subprocess
import sys

import pytest

CRASH = "import aces_up.cli.deal as module; module.deal.callback = lambda **options: 1 / 0"
FAILING_ENGINE = """
import queue, aces_up.cli.deal as module
from aces_up.engine.link import Engine
def ask(**options):
    replies = queue.SimpleQueue()
    Engine(60).ask("a question that cannot answer", replies.put)
    replies.get()
module.deal.callback = ask
"""


def run(setup, *args, debug=""):
    program = f"{setup}\nfrom aces_up.cli import main; main()"
    env = os.environ | {"ACES_UP_DEBUG": debug}
    ran = subprocess.run([sys.executable, "-c", program, *args], capture_output=True, text=True, env=env)
    return ran.returncode, ran.stderr


@pytest.mark.parametrize("debug", ["", "0"])
def test_a_crash_is_one_line_that_names_the_switch(debug):
    status, words = run(CRASH, "deal", debug=debug)
    assert (status, words.count("\n")) == (1, 1)
    assert "ZeroDivisionError" in words
    assert "--debug" in words


@pytest.mark.parametrize(
    ("args", "debug"), [(["--debug", "deal"], ""), (["deal", "--debug"], ""), (["deal"], "1")], ids=str
)
def test_the_switch_shows_the_traceback(args, debug):
    status, words = run(CRASH, *args, debug=debug)
    assert status == 1
    assert words.startswith("Traceback")
    assert "in <lambda>" in words


def test_the_switch_shows_the_engines_errors():
    assert run(FAILING_ENGINE, "deal") == (0, "")
    status, words = run(FAILING_ENGINE, "deal", "--debug")
    assert status == 0
    assert words.startswith("The engine raised an exception.\nTraceback")

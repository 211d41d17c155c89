import codecs
import os
import select
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

import aces_up
from aces_up import Deck
from tests.support.terminal import ACES_UP, Terminal, have_ended

ENDLESS = ("--deals", "1-99999999999999999999", "--jobs", "2")


@pytest.mark.parametrize(
    "command", [("solve",), ("simulate", "--player", "simple")], ids=lambda words: words[0]
)
def test_ctrl_c_leaves_no_process_and_no_traceback(command):
    with Terminal(*command, *ENDLESS, size=(120, 24)) as terminal:
        terminal.expect(b"/99999999999999999999")  # the progress bar
        parent = psutil.Process(terminal.process.pid)
        for _ in range(600):
            if len(children := parent.children()) < 2:
                terminal.idle(0.05)
        assert children
        terminal.send("\x03")
        assert terminal.status() == 130
        assert b"Traceback" not in terminal.output
        assert have_ended(children)


def test_workers_end_with_a_killed_parent():
    with subprocess.Popen(
        [*ACES_UP, "solve", *ENDLESS], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as solving:
        solving.stdout.readline()
        children = psutil.Process(solving.pid).children()
        os.kill(solving.pid, signal.SIGKILL)
    assert children
    assert have_ended(children)


# As the installed command starts. pipx adds -E, which also goes to the workers.
ROOT = str(Path(aces_up.__file__).parents[1])
SCRIPT = f"import sys; sys.path[0] = {ROOT!r}; from aces_up.cli import main; main()"


@pytest.mark.parametrize("command", ["solve --deck decks.txt", "simulate --player simple --deck decks.txt"])
def test_the_current_folder_is_not_code(tmp_path, command):
    for name in ("signal", "random", "dataclasses", "multiprocessing", "click", "numpy", "msvcrt"):
        (tmp_path / f"{name}.py").write_text("open(__file__ + '.ran', 'w').close()")
    (tmp_path / "decks.txt").write_text(" ".join(map(str, Deck.numbered(1).cards * 2)))
    program = [sys.executable, "-E", "-c", SCRIPT, *command.split(), "--jobs", "2"]
    ran = subprocess.run(program, cwd=tmp_path, capture_output=True)
    assert (ran.returncode, ran.stderr, list(tmp_path.glob("*.ran"))) == (0, b"", [])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le"])
def test_a_slow_pipe_gets_each_answer_in_utf_8_or_16(encoding):
    deck = "\xa0".join(map(str, Deck.numbered(1).cards)) + "\n"
    encode = codecs.getincrementalencoder(encoding)().encode
    program = [*ACES_UP, "solve", "--deck", "-", "--jobs", "1"]
    with subprocess.Popen(program, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as solving:
        for count in (1, 2):
            solving.stdin.write(encode(deck))
            assert select.select([solving.stdout], [], [], 60)[0]
            assert solving.stdout.readline().startswith(b"deck %d: cannot be won" % count)


def test_a_closed_pipe_ends_quietly():
    with subprocess.Popen(
        [*ACES_UP, "solve", *ENDLESS], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as solving:
        assert solving.stdout.readline().startswith(b"deal 1:")
        solving.stdout.close()
        assert (solving.stderr.read(), solving.wait()) == (b"", 0)


@pytest.mark.parametrize(
    ("ending", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, 143), (signal.SIGHUP, 129)]
)
def test_an_answer_comes_while_the_input_is_open_and_a_signal_ends_the_wait_quietly(ending, status):
    with subprocess.Popen(
        [*ACES_UP, "solve", "--deck", "-", "--jobs", "2"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        preexec_fn=lambda: signal.signal(ending, signal.SIG_DFL),  # A background job may ignore it.
    ) as solving:
        print(*Deck.numbered(1).cards, file=solving.stdin, flush=True)
        assert select.select([solving.stdout], [], [], 60)[0]
        assert solving.stdout.readline() == "deck 1: cannot be won (first row J♦ 2♦ 9♥ J♣)\n"
        solving.send_signal(ending)
        assert (solving.wait(60), solving.stderr.read()) == (status, "")

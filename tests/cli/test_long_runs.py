import os
import select
import signal
import subprocess

import psutil
import pytest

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
        text=True,
        preexec_fn=lambda: signal.signal(ending, signal.SIG_DFL),  # A background job may ignore it.
    ) as solving:
        print(*Deck.numbered(1).cards, file=solving.stdin, flush=True)
        assert select.select([solving.stdout], [], [], 60)[0]
        assert solving.stdout.readline() == "deck 1: cannot be won\n"
        solving.send_signal(ending)
        assert (solving.wait(60), solving.stderr.read()) == (status, "")

import os
import signal
import subprocess

import psutil
import pytest

from tests.terminal import ACES_UP, Terminal, have_ended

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

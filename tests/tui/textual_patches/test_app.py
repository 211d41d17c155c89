"""The patches in a real pseudo-terminal, on a small app that lists its input."""

import re
import signal
import sys

import psutil
import pytest

from aces_up.tui.textual_patches.output import terminal_colours
from tests.support.processes import have_ended, wait_until
from tests.support.terminal import Terminal

KEY_APP = (sys.executable, "-m", "tests.tui.textual_patches.key_app")
ENTER_THE_SCREEN, LEAVE_THE_SCREEN = b"\x1b[?1049h", b"\x1b[?1049l"


def in_shell(line, **options):
    return Terminal(program=("bash", "-c", line, "-", *KEY_APP), **options)


def test_writing_to_a_closed_window_does_not_hang():
    with Terminal("--noisy-exit", program=KEY_APP) as terminal:
        terminal.expect("♣")
        terminal.hang_up()
        assert terminal.process.wait(10) == 128 + signal.SIGHUP


def test_esc_without_the_kitty_protocol():
    with Terminal(program=KEY_APP, TEXTUAL_DISABLE_KITTY_KEY="1") as terminal:
        terminal.expect("♣")
        terminal.send("\x1b")
        terminal.expect("<escape>")
        terminal.send("\x1b23")
        terminal.expect("<escape> <None> <3>")


def test_the_size_with_output_redirected_a_long_paste_and_a_binding_on_other_layouts():
    with in_shell('COLUMNS=50 "$@" >/dev/null', size=(101, 31)) as terminal:
        terminal.expect("101x31")
        terminal.resize(90, 25)
        terminal.expect("90x25")
        terminal.send("\x1b[200~" + "1♣\r" * 100_000 + "\x1b[201~yYнd")
        terminal.expect("pasted:300000 <y> yes <Y> yes <н> yes <d>")


@pytest.mark.parametrize(
    ("term", "colours"),
    [
        *[(term, "true") for term in ("xterm-ghostty", "alacritty", "foot", "foot-extra", "wezterm")],
        *[("xterm-kitty", "true"), ("xterm-direct", "true"), ("screen-256color-bce", "256")],
        *[("tmux-256color", "256"), ("linux", "16"), ("xterm", "16"), ("", "16")],
    ],
)
def test_colours_without_colorterm(term, colours, monkeypatch):
    monkeypatch.delenv("COLORTERM")
    monkeypatch.setenv("TERM", term)
    assert terminal_colours() == colours


@pytest.mark.parametrize(
    ("env", "colours", "depths"),
    [
        ({"TERM": "xterm-ghostty"}, "true", {b"2"}),
        ({"TERM": "foot", "TEXTUAL_COLOR_SYSTEM": "256"}, "256", {b"5"}),
    ],
    ids=str,
)
def test_the_colours_are_really_written(env, colours, depths):
    """`test_terminal.py` tries the terminals with fewer colours, in the game itself."""
    with Terminal(program=KEY_APP, COLORTERM="", **env) as terminal:
        terminal.expect(f"{colours} ♣")
        assert set(re.findall(rb"[\[;][34]8;(\d)", terminal.output)) == depths


@pytest.fixture
def job():
    """The app as the foreground job of an interactive shell: the terminal, and the app's process."""
    with Terminal(program=("bash", "--norc", "-i", "+o", "history"), PS1="ready> ") as terminal:
        terminal.send(" ".join(KEY_APP) + "\n")
        terminal.expect("♣")
        (process,) = psutil.Process(terminal.process.pid).children()
        yield terminal, process
        if process.is_running():
            process.kill()


def suspend(terminal, process, how):
    terminal.forget()
    process.send_signal(how)
    terminal.expect(b"ready> ")


@pytest.mark.parametrize("how", [signal.SIGTSTP, signal.SIGSTOP])
@pytest.mark.parametrize("first", ["", "bg; sleep 0.5; "])
def test_a_suspended_app_can_be_killed(job, how, first):
    terminal, process = job
    suspend(terminal, process, how)
    terminal.send(first + "kill %1; echo sent$?\n")
    terminal.expect(b"sent0")
    assert have_ended([process])
    terminal.expect(LEAVE_THE_SCREEN)


@pytest.mark.parametrize("how", [signal.SIGTSTP, signal.SIGSTOP])
def test_a_suspended_app_comes_back_and_still_tidies_up(job, how):
    terminal, process = job
    for key in "12":
        suspend(terminal, process, how)
        terminal.send("fg\n")
        terminal.expect(ENTER_THE_SCREEN)
        terminal.expect("♣")
        terminal.send(key)
        terminal.expect(f"<{key}>")
    terminal.forget()
    process.terminate()
    terminal.expect(LEAVE_THE_SCREEN)


def test_an_app_started_in_the_background_waits_for_the_terminal():
    with in_shell('set -m; "$@" & read; fg') as terminal:
        shell = psutil.Process(terminal.process.pid)
        wait_until(lambda: [child.status() for child in shell.children()] == [psutil.STATUS_STOPPED])
        terminal.send("\n")
        terminal.expect("♣")
        terminal.send("\x03")
        assert terminal.status() == 0

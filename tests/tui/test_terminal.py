"""The real program in a real pseudo-terminal."""

import json
import re
import signal
import subprocess
import sys
from statistics import mode

import psutil
import pytest

from tests.support.games import WIN, keys_for, up_to
from tests.support.history import stored
from tests.support.processes import have_ended
from tests.support.terminal import ACES_UP, Terminal

LEAVE_THE_SCREEN, MOUSE_OFF = b"\x1b[?1049l", b"\x1b[?1000l"


def latest():
    return stored()[-1].state.record


def test_a_game_typed_before_the_first_frame_is_won_and_survives_a_kill_in_the_celebration():
    with Terminal("--deal", 24) as terminal:
        terminal.type(*keys_for(WIN.moves))
        terminal.expect("Next game")  # The score is 48 a move before the game is won.
    stats = json.loads(subprocess.check_output([*ACES_UP, "stats", "--json"]))
    assert (stats["played"], stats["won_clean"]) == (1, 1)


@pytest.mark.usefixtures("still_cards")
def test_a_killed_game_resumes_and_undoes_back_to_its_start():
    with Terminal("--deal", 24) as terminal:
        terminal.type(*keys_for(WIN.moves[:21]), "u", "w")
        terminal.expect("Score 13/48")
        terminal.expect("can be won")
        solver = psutil.Process(terminal.process.pid).children()
    assert solver
    assert have_ended(solver)
    with Terminal() as terminal:
        terminal.expect("Score 13/48")
        terminal.type("r")
        terminal.expect("Score 14/48")
        terminal.type(*"u" * 22, "q")
        terminal.status()
        assert latest() == up_to(WIN, 0)


def colour_codes(terminal):
    return {
        int(code) for codes in re.findall(rb"\x1b\[([\d;]+)m", terminal.output) for code in codes.split(b";")
    }


def has_no_colour(terminal):
    assert colour_codes(terminal) <= {0, 1, 7, 39, 49}  # bold, reverse, and the terminal's own colours


def has_sixteen_colours_with_a_true_red(terminal):
    used = colour_codes(terminal)
    assert 31 in used
    assert not used & {35, 38, 48, 95}


def has_256_colours_and_dark_green_felt(terminal):
    table = terminal.output.partition(b"Quit")[0]  # before the menu has dimmed it
    assert mode(re.findall(rb"48;5;(\d+)", table)) == b"22"
    assert set(re.findall(rb"[\[;][34]8;(\d)", terminal.output)) == {b"5"}


def is_ascii(terminal):
    assert b"QC" in terminal.output
    assert terminal.output.isascii()


@pytest.mark.parametrize(
    ("args", "env", "check", "end", "status"),
    [
        ([], {"NO_COLOR": "1"}, has_no_colour, "qq", 0),
        ([], {"TERM": "linux", "COLORTERM": ""}, has_sixteen_colours_with_a_true_red, "\x03", 0),
        ([], {"COLORTERM": ""}, has_256_colours_and_dark_green_felt, "\x11", 0),
        (["--ascii"], {}, is_ascii, signal.SIGTERM, 143),
        ([], {"LC_ALL": "C"}, is_ascii, signal.SIGHUP, 129),
        ([], {"PYTHONIOENCODING": "latin-1"}, is_ascii, signal.SIGQUIT, 131),
    ],
    ids=lambda value: getattr(value, "__name__", repr(value)),
)
@pytest.mark.usefixtures("still_cards")
def test_each_kind_of_terminal_and_each_way_to_end(args, env, check, end, status):
    """Starting the game is the costly part, so each start tries one of both."""
    with Terminal("--deal", 24, *args, **env) as terminal:
        terminal.expect("0/48")
        terminal.type("1")
        terminal.expect("1/48")
        if check is not is_ascii:  # The dialogs have colours of their own.
            terminal.type("n")
            terminal.expect("Firing Squad")
        terminal.send(end) if isinstance(end, str) else terminal.process.send_signal(end)
        assert terminal.status() == status
        check(terminal)
        assert LEAVE_THE_SCREEN in terminal.output
        assert MOUSE_OFF in terminal.output
        assert terminal.modes == terminal.modes_before
    assert latest() == up_to(WIN, 1)


def test_a_utf_8_locale_that_is_not_installed_gets_suits_and_its_language_and_a_closed_window_ends_it():
    with Terminal("--deal", 24, LC_ALL="fi_XX.UTF-8") as terminal:
        terminal.type("1")
        terminal.expect("Pisteet 1/48")
        terminal.expect("Q♣")
        terminal.hang_up()
        assert terminal.process.wait(30) == 129
    assert latest() == up_to(WIN, 1)


def test_a_record_can_be_piped_in_and_the_table_fills_the_window_with_output_redirected():
    line = 'echo "deal: 24" | "$@" --record - >/dev/null'
    with Terminal(program=("bash", "-c", line, "-", *ACES_UP), size=(120, 40)) as terminal:
        terminal.expect("Quit")
        lines = terminal.text.splitlines()
        assert "Quit" in lines[-1]
        assert any("▄" * 15 in line for line in lines)  # the edge of a large card
        terminal.type("1", "q")
        assert terminal.status() == 0
    assert latest() == up_to(WIN, 1)


def test_a_crash_is_one_line_and_status_1():
    program = "import aces_up.cli as cli, aces_up.play.reducer.moves as play; play.reduce = None; cli.main()"
    with Terminal(program=(sys.executable, "-c", program)) as terminal:
        terminal.type("1")
        assert terminal.status() == 1
        assert terminal.output.rpartition(LEAVE_THE_SCREEN)[2].count(b"\n") == 1


def test_numpy_and_the_solver_do_not_load_with_the_table():
    program = (
        "import sys, atexit, aces_up.cli; atexit.register(lambda: print(*sys.modules)); aces_up.cli.main()"
    )
    with Terminal("--level", "medium", program=(sys.executable, "-c", program)) as terminal:
        terminal.expect("Medium")
        terminal.type("h")
        terminal.expect("Chance of a win")
        terminal.type("q")
        terminal.status()
        modules = set(bytes(terminal.output).split())
        assert b"sqlite3" in modules
        assert not modules & {b"numpy", b"aces_up.analysis.solver", b"tomlkit"}

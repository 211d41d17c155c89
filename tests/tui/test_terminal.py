"""The real program in a real pseudo-terminal."""

import json
import re
import signal
import subprocess
import sys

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
        terminal.expect("Score 48/48")
    stats = json.loads(subprocess.check_output([*ACES_UP, "stats", "--json"]))
    assert (stats["played"], stats["won_clean"]) == (1, 1)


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


@pytest.mark.parametrize(
    ("end", "status"),
    [("q", 0), ("\x03", 0), ("\x11", 0), (signal.SIGTERM, 143), (signal.SIGHUP, 129), (signal.SIGQUIT, 131)],
    ids=repr,
)
def test_quitting_and_signals_save_and_restore_the_terminal(end, status):
    with Terminal("--deal", 24) as terminal:
        terminal.type("1")
        terminal.expect("Score 1/48")
        terminal.send(end) if isinstance(end, str) else terminal.process.send_signal(end)
        assert terminal.status() == status
        assert LEAVE_THE_SCREEN in terminal.output
        assert MOUSE_OFF in terminal.output
        assert terminal.modes == terminal.modes_before
    assert latest() == up_to(WIN, 1)


def test_a_closed_window_ends_the_program():
    with Terminal("--deal", 24) as terminal:
        terminal.type("1")
        terminal.expect("Score 1/48")
        terminal.hang_up()
        assert terminal.process.wait(30) == 129
    assert latest() == up_to(WIN, 1)


def test_raw_mouse_input_stray_bytes_a_dialog_and_a_resize():
    with Terminal("--deal", 24) as terminal:
        terminal.expect("Score 0/48")
        terminal.send(b"\xff\xe4" + b"\x1b[<0;20;5M\x1b[<0;20;5m" + b"\xc3 ?\x1b[27u2")
        terminal.expect("Score 2/48")
        assert latest() == up_to(WIN, 3)
        terminal.resize(40, 12)
        terminal.expect("44x20")


def colour_codes(**env):
    with Terminal("--deal", 24, **env) as terminal:
        terminal.expect("4♣")
        terminal.type("1", "n")
        terminal.expect("New deal")
        return {
            int(code)
            for codes in re.findall(rb"\x1b\[([\d;]+)m", terminal.output)
            for code in codes.split(b";")
        }


def test_no_color():
    assert colour_codes(NO_COLOR="1") <= {0, 1, 7, 39, 49}  # bold, reverse, and the terminal's own colours


def test_sixteen_colours_have_a_true_red():
    codes = colour_codes(TERM="linux", COLORTERM="")
    assert 31 in codes
    assert not codes & {35, 38, 48, 95}


@pytest.mark.parametrize(
    ("args", "env"),
    [(["--ascii"], {}), ([], {"LC_ALL": "C"}), ([], {"PYTHONIOENCODING": "latin-1"})],
    ids=str,
)
def test_ascii(args, env):
    with Terminal("--deal", 24, *args, **env) as terminal:
        terminal.expect("QC beats 4C")
        assert terminal.output.isascii()


def test_a_utf_8_locale_that_is_not_installed_still_gets_suits_and_its_language():
    with Terminal("--deal", 24, LC_ALL="fi_XX.UTF-8") as terminal:
        terminal.expect("Q♣")
        terminal.expect("Pisteet")


def test_a_record_can_be_piped_in():
    with Terminal(program=("bash", "-c", 'echo "deal: 24" | "$@" --record -', "-", *ACES_UP)) as terminal:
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

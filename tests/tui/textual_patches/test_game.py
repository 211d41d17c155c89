"""Other keyboards and odd terminals, in the real game. What was played is read from the saved game."""

import os
import re
import signal
import subprocess
import time
from statistics import mode

import pytest

from aces_up.storage import history
from aces_up.storage.database import Database
from aces_up.storage.paths import database_path
from tests.support.games import WIN, up_to
from tests.support.player import keys_for
from tests.support.terminal import ACES_UP, Terminal
from tests.tui.textual_patches.sequences import NOT_KEYS

FIRST_CARD = "4♣"  # on pile 1 of deal 24
ESC = "\x1b[27u"  # in the kitty protocol


def saved():
    return list(history.every_game(Database(database_path())))


def played(sent, **env):
    """The record of deal 24 after these bytes, which must also quit."""
    with Terminal("--deal", 24, **env) as terminal:
        terminal.expect(FIRST_CARD)
        terminal.send(sent)
        assert terminal.status() == 0
    (game,) = saved()
    return game.state.record


def in_shell(line, **options):
    return Terminal(program=("bash", "-c", line, "-", *ACES_UP), **options)


def test_no_sequence_or_paste_plays_a_card():
    no_keys = b"".join(NOT_KEYS.values()) + b"\x1b[200~1234 d\x1b[201~\xff\xe4"
    assert played(b"1" + no_keys + b" " + no_keys + b"q") == up_to(WIN, 2)


@pytest.mark.parametrize(
    "layout",
    [
        pytest.param("1234DMUQ", id="Caps Lock"),
        pytest.param("&é\"'dmuq", id="French"),
        pytest.param("1234вьгй", id="Russian"),
        pytest.param([*"1234вь", "\x1b[1103;5u", "\x1b[1089;5u"], id="Russian with Ctrl, in kitty"),
    ],
)
def test_other_keyboards(layout):
    sends = dict(zip(["1", "2", "3", "4", "space", "m", "u", "q"], layout, strict=True))
    keys = [*keys_for(WIN.moves[:12]), "u", "q"]
    assert set(keys) == set(sends)
    assert played("".join(sends[key] for key in keys)) == up_to(WIN, 11)


def test_punctuation_can_be_bound():
    """Each is bound to pile 1 in turn, Press and to play it."""
    with Terminal("--deal", 24) as terminal:
        for key in "+,\\":
            terminal.send(f"ok\r{key}{ESC}{ESC}{key}")
            terminal.expect("1/48")
            terminal.send("u")
            terminal.expect("0/48")


def test_esc_closes_a_dialog_without_the_kitty_protocol():
    with Terminal("--deal", 24, TEXTUAL_DISABLE_KITTY_KEY="1") as terminal:
        terminal.send("n")
        terminal.expect("New deal")
        terminal.send("\x1b")
        terminal.expect_no("New deal")
        terminal.send("1")
        terminal.expect("1/48")


def test_other_buttons_alt_keys_and_the_click_that_brings_the_window_forward_play_nothing():
    back_button, middle_button, click = (f"\x1b[<{code};20;6M\x1b[<{code};20;6m" for code in (128, 1, 0))
    blur, focus = "\x1b[O", "\x1b[I"
    sent = [
        back_button,
        middle_button,
        "\x1b1\x1ba\x1b\r\x1b[49;3;49u",
        blur,
        focus,
        click,
        blur,
        click,
        focus,
    ]
    with Terminal("--deal", 24) as terminal:
        terminal.expect(FIRST_CARD)
        terminal.send("".join(sent) + "n")
        terminal.expect("New deal")
        assert "0/48" in terminal.text
        terminal.idle(0.3)
        terminal.send(ESC + click)
        terminal.expect("1/48")


def test_ctrl_l_draws_the_whole_screen_again():
    with Terminal("--deal", 24) as terminal:
        for keys, words in [("", ["Score", FIRST_CARD, "Quit"]), ("n", ["Score", "New deal"])]:
            terminal.send(keys)
            terminal.expect(words[-1])
            terminal.idle(0.2)
            terminal.forget()
            terminal.send("\x0c")
            for word in words:
                terminal.expect(word)


def test_a_long_paste_is_refused_as_a_deal_number():
    assert played("1n\x1b[200~" + "12345 " * 5000 + f"\x1b[201~\r{ESC} q") == up_to(WIN, 2)


def test_in_256_colours_the_felt_is_dark_green():
    with Terminal("--deal", 24, COLORTERM="") as terminal:
        terminal.expect(FIRST_CARD)
        assert mode(re.findall(rb"48;5;(\d+)", terminal.output)) == b"22"


def test_with_output_redirected_the_table_is_the_same():
    def place_of_a_card(redirect):
        with in_shell(f'"$@" --deal 24 {redirect}', size=(120, 40)) as terminal:
            terminal.expect(FIRST_CARD)
            terminal.send("q")
            terminal.status()
            return terminal.text.index(FIRST_CARD)

    assert place_of_a_card(">/dev/null") == place_of_a_card("")


@pytest.mark.parametrize("line", ['TERM=dumb "$@"', '"$@" </dev/null', '"$@" 2>&1 | cat; exit $PIPESTATUS'])
def test_a_refusal_is_one_line_that_points_to_the_text_game(line):
    with in_shell(line) as terminal:
        assert terminal.status() == 2
        assert terminal.output.count(b"\n") == 1
        assert b"aces-up --text" in terminal.output


def test_suspending_adds_nothing_to_the_clock():
    with Terminal("--deal", 24) as terminal:
        terminal.send("1")
        terminal.expect("1/48")
        terminal.process.send_signal(signal.SIGTSTP)
        terminal.expect(b"\x1b[?1049l")
        pause = time.perf_counter()
        time.sleep(3)
        pause = time.perf_counter() - pause
        terminal.forget()
        terminal.process.send_signal(signal.SIGCONT)
        terminal.expect(FIRST_CARD)
        terminal.send("q")
        assert terminal.status() == 0
        awake = time.perf_counter() - terminal.started - pause
    assert saved()[0].seconds <= awake + 1  # The clock counts whole seconds.


def test_for_a_browser_the_game_runs_on_pipes_and_only_keys_play():
    """The server sends input as D, its length and its bytes. `tests.support.browser` tries a real browser."""
    env = os.environ | {"TEXTUAL_DRIVER": "textual.drivers.web_driver:WebDriver"}
    sent = b"1" + NOT_KEYS["Ctrl+1 in xterm"] + b"\x1b " + b"\x1b[<128;4;6M\x1b[<128;4;6m" * 3 + b"q"
    command = [*ACES_UP, "--deal", "24"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=env) as game:
        game.stdin.write(b"D" + len(sent).to_bytes(4, "big") + sent)
        game.stdin.flush()
        shown = game.stdout.read()
    assert (game.returncode, FIRST_CARD.encode() in shown) == (0, True)
    assert [game.state.record for game in saved()] == [up_to(WIN, 1)]

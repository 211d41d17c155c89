"""Other keyboards and odd terminals, in the real game. What was played is read from the saved game."""

import os
import signal
import subprocess
import time

import pytest

from aces_up.storage import history
from aces_up.storage.database import Database
from aces_up.storage.paths import database_path
from tests.support.games import WIN, up_to
from tests.support.player import keys_for
from tests.support.terminal import ACES_UP, Terminal
from tests.tui.textual_patches.sequences import NOT_KEYS

pytestmark = pytest.mark.usefixtures("still_cards")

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


def test_no_sequence_stray_byte_or_paste_plays_a_card_and_a_long_paste_is_no_deal_number():
    no_keys = b"".join(NOT_KEYS.values()) + b"\x1b[200~1234 d\x1b[201~\xff\xe4"
    in_the_menu = "n\x1b[200~" + "12345 " * 5000 + f"\x1b[201~\r{ESC}"
    assert played(b"1" + no_keys + in_the_menu.encode() + b"\xc3 " + no_keys + b"q") == up_to(WIN, 2)


def test_other_keyboards():
    layouts = {
        "Caps Lock": "1234DMU",
        "French": "&é\"'dmu",
        "Russian": "1234вьг",
        "Russian with Ctrl, in kitty": [*"1234вь", "\x1b[1103;5u"],
    }
    keys = [*keys_for(WIN.moves[:12]), "u"]
    with Terminal("--deal", 24) as terminal:
        for layout in layouts.values():
            sends = dict(zip(["1", "2", "3", "4", "space", "m", "u"], layout, strict=True))
            assert set(keys) == set(sends)
            terminal.send("".join(sends[key] for key in keys) + "t")
            terminal.expect("To come")  # `t` lists the stock, so every key before it has been handled.
            assert saved()[0].state.record == up_to(WIN, 11)
            terminal.type("home", "t")
            terminal.expect_no("To come")
        terminal.send("\x1b[1089;5u")  # Ctrl+C
        assert terminal.status() == 0


def test_punctuation_can_be_bound():
    with Terminal("--deal", 24) as terminal:
        terminal.send(f"ok\r++,+\\{ESC}{ESC}")  # Pile 1 gets one key in place of its own, and then two more.
        for key in "+,\\":
            terminal.send(key)
            terminal.expect("1/48")
            terminal.send("u")
            terminal.expect("0/48")


def test_raw_mouse_input_redrawing_and_resizing():
    back_button, middle_button, click = (f"\x1b[<{code};20;6M\x1b[<{code};20;6m" for code in (128, 1, 0))
    blur, focus = "\x1b[O", "\x1b[I"
    alt_keys = "\x1b1\x1ba\x1b\r\x1b[49;3;49u"
    bringing_forward = blur + focus + click + blur + click + focus
    with Terminal("--deal", 24) as terminal:
        terminal.expect(FIRST_CARD)
        redraw(terminal, "Score", FIRST_CARD, "Quit")
        terminal.send(back_button + middle_button + alt_keys + bringing_forward + "n")
        terminal.expect("New deal")
        redraw(terminal, "Score 0/48", "New deal")
        terminal.send("\x1b")
        terminal.expect_no("New deal")
        terminal.idle(0.3)
        terminal.send(click)
        terminal.expect("1/48")
        terminal.resize(40, 12)
        terminal.expect("44x20")


def redraw(terminal, *words):
    """Ctrl+L draws the whole screen again."""
    terminal.idle(0.2)
    terminal.forget()
    terminal.send("\x0c")
    for word in words:
        terminal.expect(word)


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

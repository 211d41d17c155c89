import string

import pytest
from hypothesis import given
from hypothesis import strategies as st
from textual import constants, events

from aces_up.tui.textual_patches import parser
from aces_up.tui.textual_patches.keys import key_of
from tests.tui.textual_patches.sequences import NOT_KEYS


def read(*parts):
    """The messages that these bytes give. A number is a pause, in seconds."""
    reader, messages, now = parser.InputParser(), [], 0
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(parser, "monotonic", lambda: now)
        for part in (*parts, 5):
            if isinstance(part, bytes):
                messages += reader.feed(part.decode(errors="surrogateescape"))
            else:
                now += part
                messages += reader.tick()
    return messages


def keys(*parts):
    return [key_of(message) for message in read(*parts) if isinstance(message, events.Key)]


def pastes(*parts):
    return [message.text for message in read(*parts) if isinstance(message, events.Paste)]


@pytest.mark.parametrize("name", NOT_KEYS)
def test_a_sequence_is_not_a_key_and_swallows_no_key(name):
    assert keys(b"a" + NOT_KEYS[name] + b"b") == ["a", "b"]


@pytest.mark.parametrize("name", NOT_KEYS)
def test_a_sequence_that_arrives_slowly_is_not_a_key(name):
    sequence = NOT_KEYS[name]
    assert keys(*(part for byte in sequence for part in (bytes([byte]), 0.01)), b"b") == ["b"]
    for cut in range(1, len(sequence) - 1):
        for pause in (0.2, 60):
            assert set(keys(sequence[:cut], pause, sequence[cut:])) <= {"escape"}


@given(st.binary(min_size=3, max_size=3).filter(lambda report: b"\x1b" not in report))
def test_no_old_style_mouse_report_is_a_key(report):
    assert keys((b"\x1b[M" + report) * 2) == []


@given(
    st.text("0123456789;:<=>?", max_size=50), st.sampled_from(sorted(set(string.ascii_letters + "~") - {"u"}))
)
def test_no_control_sequence_is_a_character(parameters, end):
    assert not set(keys(f"\x1b[{parameters}{end}".encode())) & {*string.printable, "space", "enter"}


@pytest.mark.parametrize("start", [b"\x1b[", b"\x1bO", b"\x1b]", b"\x1b[<35;1", b"\x1b[MC", b"\x1b[200~ab"])
def test_keys_work_after_a_sequence_that_never_ends(start):
    assert keys(start, 2, b"1") == ["1"]
    assert keys(start, 2, b"\x1b[C") == ["right"]


@pytest.mark.parametrize(
    ("sent", "meant"),
    [
        (b"\x1b", ["escape"]),
        (b"\x1bOP\x1b[[A\x1b[11~\x1b[1;5C\x1b[H", ["f1", "f1", "f1", "ctrl+right", "home"]),
        (b"\n\r \x1a", ["enter", "enter", "space", "ctrl+z"]),
        (b"\xff1\xe4\xc3\xa4", ["1", "ä"]),
        (string.punctuation.encode(), list(string.punctuation)),
        # The kitty protocol
        (b"\x1b[27u\x1b[13u\x1b[32;;32u\x1b[100;65;68u", ["escape", "enter", "space", "D"]),
        (b"\x1b[57441;2u\x1b[61;2;43u\x1b[57413;129;43u\x1b[57400;129;49u", ["+", "+", "1"]),
        (b"\x1b[1103;5u\x1b[122;69u", ["ctrl+z", "ctrl+z"]),  # on a Russian layout, and with Caps Lock
        (b"\x1b[49;3u", [None]),
        # Alacritty sends the text too: Alt with 1, Space, D and ä, and with a French keyboard's & and 1.
        (b"\x1b[49;3;49u\x1b[32;3;32u\x1b[100;4;68u\x1b[228;3;228u\x1b[38;3;38u\x1b[38;4;49u", [None] * 6),
        (b"\x1b[49;131;49u\x1b[49;9;49u", [None] * 2),  # Alt with Num Lock on; Super
        (b"\x1b[51;3;35u", ["#"]),  # A British Mac types it with Option.
    ],
    ids=repr,
)
def test_keys(sent, meant):
    assert keys(sent) == meant


def test_esc_without_the_kitty_protocol(monkeypatch):
    monkeypatch.setattr(constants, "DISABLE_KITTY_KEY", True)
    assert keys(b"\x1b", 1, b"\x1b", 0.05, b"2") == ["escape", "escape", "2"]


@pytest.mark.parametrize(
    ("sent", "name"),
    [
        (b"b", "b"),
        (b"1", "1"),
        (b" ", "space"),
        (b"\r", "enter"),
        (b"\x7f", "backspace"),
        (b"\x1a", "ctrl+z"),
        ("ä".encode(), "ä"),
        (b"\x1b", "escape"),
        (b"\x1b[D", "left"),
        (b"\x1bOA", "up"),
    ],
    ids=repr,
)
def test_a_key_that_comes_with_esc_is_one_key_with_alt(sent, name):
    for parts in ([b"\x1b" + sent], [b"\x1b", 0.01, sent]):
        assert [(key.key, key_of(key)) for key in read(*parts)] == [(f"alt+{name}", None)]


def test_alt_with_any_character_is_no_key_of_the_game_and_spoils_no_later_key():
    for character in range(128):
        assert list(filter(None, keys(bytes([0x1B, character]), 2, b"1"))) == ["1"]


def test_esc_counts_when_the_mouse_moves_at_the_same_moment():
    escape, hover = read(b"\x1b\x1b[<35;20;6M")
    assert (escape.key, type(hover)) == ("escape", events.MouseMove)


@pytest.mark.parametrize(
    ("code", "buttons"), [(0, [1, 1]), (2, [3, 3]), (16, [1, 1]), (1, []), (17, []), (128, []), (130, [])]
)
def test_only_the_left_and_right_buttons_click(code, buttons):
    assert [event.button for event in read(b"\x1b[<%d;20;6M\x1b[<%d;20;6m" % (code, code))] == buttons


def test_the_wheel_scrolls():
    assert list(map(type, read(b"\x1b[<64;9;6M\x1b[<65;9;6M"))) == [
        events.MouseScrollUp,
        events.MouseScrollDown,
    ]


def test_a_click_in_two_parts_is_a_click():
    (click,) = read(b"\x1b[<0;2", 0.5, b"0;5M")
    assert (type(click), click.x, click.y) == (events.MouseDown, 19, 4)


def test_a_paste_is_whole_whatever_it_holds():
    text = "1 2\r\n\x1b[31m♣\x1b" * 10_000
    sent = b"\x1b[200~" + text.encode() + b"\xff\x1b[201~"
    parts = sent[:3], sent[3:-3], 0.5, sent[-3:], b"d"
    assert pastes(*parts) == [text]
    assert keys(*parts) == ["d"]


def test_a_paste_that_stalls_is_never_typed():
    parts = b"\x1b[200~12", 60, b"34\x1b[201~"
    assert pastes(*parts) == ["12", "34"]
    assert keys(*parts) == []

"""Cuts input into whole keys, sequences and pastes before Textual parses it.

Textual treats an escape sequence that is unknown, or arrives slowly, as typed keys. It reads Alt+Space as
Space, drops Alt from a key that comes with its text, and reads the mouse's Back button as the left one.
Textual issue 6668 covers old-style mouse reports; no issue is known for the rest.
"""

import re
from collections.abc import Iterator
from time import monotonic

from textual import events
from textual._keyboard_protocol import FUNCTIONAL_KEYS, MODIFIER_FUNCTIONAL_KEYS
from textual._xterm_parser import BRACKETED_PASTE_END, BRACKETED_PASTE_START, FOCUSIN, XTermParser
from textual.message import Message

from aces_up.formats.codes import CODE
from aces_up.play.keys.layouts import layout_equivalents

ESCAPE_WAIT = 0.03  # seconds after which a lone Esc byte counts as the Esc key
SEQUENCE_WAIT = 1.0  # seconds after which a single character is a key, not the rest of a sequence

_ESC = "\x1b"
# Matches an escape sequence, or as much of one as has arrived. Each capturing group is the end of a sequence,
# so the sequence is complete if any group has matched.
_SEQUENCE = re.compile(
    r"""\x1b (?:
        \[M (?: ([^\x1b]{3}) | [^\x1b]* )               # an old-style mouse report, of any three bytes
      | \[ (?: (\[[A-E] | \d+\$) | \[ )                 # function keys of the Linux console and of rxvt
      | (?: \[ [ -?]* | O [\d;]* ) ([@-~])?             # other keys, the mouse, and reports
      | [\]P_^X] [^\x00-\x1f]* (\x07)?                  # a string, such as the answer to a query
      | (\\)                                            # the other end that a string may have
    )""",
    re.VERBOSE,
)
_FUNCTION_KEY = re.compile(r"\x1b\[(\d+)[\d:;]*([~A-FHPQS])")
# The kitty protocol's report of a key that types something: the key's code, its modifiers, and the text.
_KEY_WITH_TEXT = re.compile(r"\x1b\[(\d{1,7})[\d:]*;(\d{1,3})[\d:]*;[\d:]+u")
_MOUSE_REPORT = re.compile(r"\x1b\[<(\d{1,9});")
_NOT_UTF_8 = re.compile("[\ud800-\udfff\x00]")
_IGNORED_KEYS = {*MODIFIER_FUNCTIONAL_KEYS, "caps_lock", "num_lock"}

_Piece = tuple[list[Message], int]  # the messages for one piece of the input, and the index at which it ends


class InputParser:
    """Replaces Textual's `XTermParser`. Bytes that are not UTF-8 must be passed as surrogates."""

    def __init__(self, debug: bool = False) -> None:
        self._textual = XTermParser(debug)
        self._pending = ""  # the start of a sequence whose rest has not arrived yet
        self._timed_out = ""  # the same after a timeout; kept in case the rest still arrives
        self._last_input = 0.0

    def tick(self) -> Iterator[Message]:
        """Handles the timeout of an unfinished sequence. Call it regularly while no input arrives."""
        wait = ESCAPE_WAIT if self._pending in (_ESC, _ESC * 2) else SEQUENCE_WAIT
        if self._pending and self._seconds_since_input() >= wait:
            self._timed_out, self._pending = self._pending, ""
            if self._timed_out == _ESC:
                yield _escape_key_event()
            elif self._timed_out == _ESC * 2:
                yield _with_alt(_escape_key_event())
            elif self._timed_out.startswith(BRACKETED_PASTE_START):
                yield _paste_event(self._timed_out)
                self._timed_out = BRACKETED_PASTE_START

    def feed(self, data: str) -> Iterator[Message]:
        if not data:
            return
        text = (self._timed_out if self._is_late_rest(data) else self._pending) + data
        self._pending = ""
        self._timed_out = ""
        self._last_input = monotonic()
        if _ESC not in text and CODE.search(text):  # a paste, in a terminal that does not mark one
            yield _paste_event(text)
            return
        start = 0
        while start < len(text) and (piece := self._next_piece(text, start)):
            messages, start = piece
            yield from messages
        self._pending = text[start:]

    def _next_piece(self, text: str, start: int, may_have_alt: bool = True) -> _Piece | None:
        """The key, sequence or paste that begins at `start`, or None if its end has not come yet."""
        if text[start] != _ESC:
            return self._parse_character(text[start]), start + 1
        if text.startswith(BRACKETED_PASTE_START, start):
            end = text.find(BRACKETED_PASTE_END, start)
            if end < 0:
                return None
            return [_paste_event(text[start:end])], end + len(BRACKETED_PASTE_END)
        if sequence := _SEQUENCE.match(text, start):
            if sequence.lastindex:
                return self._parse_sequence(sequence[0]), sequence.end()
            if sequence.end() < len(text):  # Other input interrupted the sequence, so drop it.
                return [], sequence.end()
            return None
        if start + 1 == len(text):
            return None
        if not may_have_alt:
            return [_escape_key_event()], start + 1

        # Most terminals send Alt or Option with a key as Esc, followed at once by that key.
        following = self._next_piece(text, start + 1, may_have_alt=False)
        if following is None:
            return None
        messages, end = following
        if any(not isinstance(message, events.Key) for message in messages):
            return [_escape_key_event(), *messages], end  # Esc was pressed while the mouse moved, say.
        return [_with_alt(key) for key in messages if isinstance(key, events.Key)], end

    def _seconds_since_input(self) -> float:
        return monotonic() - self._last_input

    def _is_late_rest(self, data: str) -> bool:
        """Whether `data` is the rest of a timed-out sequence. That arrives in a burst, unlike typed keys."""
        is_burst = len(data) > 1 or (data == "[" and self._seconds_since_input() < SEQUENCE_WAIT)
        begun = self._timed_out.replace(_ESC * 2, _ESC)
        return is_burst and not data.startswith(_ESC) and bool(_SEQUENCE.match(begun + data))

    def _parse_character(self, character: str) -> list[Message]:
        if _NOT_UTF_8.match(character):
            return []
        # Enter comes as a line feed if it was typed before the terminal was in raw mode.
        return list(self._textual.feed(character.replace("\n", "\r")))

    def _parse_sequence(self, sequence: str) -> list[Message]:
        """What Textual makes of a whole sequence, if it knows it."""
        if _is_other_button(sequence):
            return []
        key = _FUNCTION_KEY.fullmatch(sequence)
        if key and key[1] + key[2] not in FUNCTIONAL_KEYS:
            return []  # Textual would read the number as a character code, so F18 would be the space bar.
        try:
            early = list(self._textual.feed(sequence[:-1]))
            messages = list(self._textual.feed(sequence[-1]))
            if early or not messages:
                # Feeding Textual a known sequence makes it abandon the unknown one.
                list(self._textual.feed(FOCUSIN))
                return []
        except (ValueError, ArithmeticError):  # The sequence had numbers that Textual cannot handle.
            self._textual = XTermParser()
            return []
        for message in messages:
            if isinstance(message, events.Key) and message.key in _IGNORED_KEYS:
                return []
            if isinstance(message, events.Key) and message.key.startswith("ctrl+"):
                message.key = _key_in_latin_layout(message.key)
            if isinstance(message, events.Key) and _has_lost_alt(sequence, message):
                return [_with_alt(message)]
        return messages


def _escape_key_event() -> events.Key:
    return events.Key("escape", _ESC)


def _with_alt(key: events.Key) -> events.Key:
    return events.Key(f"alt+{key.key}", None)


def _has_lost_alt(sequence: str, key: events.Key) -> bool:
    """Whether Alt was held with this key. A sign that a Mac types with Option does not count."""
    report = _KEY_WITH_TEXT.fullmatch(sequence)
    if not (report and key.character):
        return False
    modifiers = max(int(report[2]) - 1, 0)
    is_the_keys_own = int(report[1]) == ord(key.character.lower()[0])
    is_plain = key.character.isspace() or (key.character.isascii() and key.character.isalnum())
    return bool(modifiers & 0b10) and (is_the_keys_own or is_plain)


def _is_other_button(sequence: str) -> bool:
    """Whether this reports a mouse button other than the left one, the right one and the wheel."""
    if not (report := _MOUSE_REPORT.match(sequence)):
        return False
    button = int(report[1]) & ~0b111100  # These bits are Shift, Alt, Ctrl and motion.
    return button == 1 or button >= 128


def _key_in_latin_layout(key: str) -> str:
    """Converts Ctrl with a Cyrillic letter, which the kitty protocol reports, to the key's Latin letter."""
    return next(filter(str.isascii, (key, *layout_equivalents(key))), key)


def _paste_event(text: str) -> events.Paste:
    return events.Paste(_NOT_UTF_8.sub("", text.removeprefix(BRACKETED_PASTE_START)))

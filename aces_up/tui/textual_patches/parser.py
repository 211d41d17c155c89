"""Cuts input into whole keys, sequences and pastes before Textual parses it.

Textual types out as keys any sequence that it does not know, or that comes slowly, and loses a key that
follows Esc closely. Textual issue 6668 covers old-style mouse reports; no issue is known for the rest.
"""

import re
from collections.abc import Iterator
from time import monotonic

from textual import events
from textual._keyboard_protocol import FUNCTIONAL_KEYS, MODIFIER_FUNCTIONAL_KEYS
from textual._xterm_parser import BRACKETED_PASTE_END, BRACKETED_PASTE_START, FOCUSIN, XTermParser
from textual.message import Message

from aces_up.play.keys import layout_equivalents

ESCAPE_WAIT = 0.03  # seconds after which Esc alone is the key
SEQUENCE_WAIT = 1.0  # seconds after which a single character is a key, not the rest of a sequence

_ESC = "\x1b"
# As far as a sequence goes. It is whole if one of the groups, its end, has matched.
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
_NOT_UTF_8 = re.compile("[\ud800-\udfff\x00]")
_SILENT_KEYS = {*MODIFIER_FUNCTIONAL_KEYS, "caps_lock", "num_lock"}


class InputParser:
    """Stands in for Textual's `XTermParser`. Bytes that are not UTF-8 must come as surrogates."""

    def __init__(self, debug: bool = False) -> None:
        self._textual = XTermParser(debug)
        self._held = ""  # the start of a sequence, whose rest is awaited
        self._overdue = ""  # one that is awaited no more, though its rest may still come
        self._last_input = 0.0

    def tick(self) -> Iterator[Message]:
        """Call this while no input comes."""
        if self._held and self._silence() >= (ESCAPE_WAIT if self._held == _ESC else SEQUENCE_WAIT):
            self._overdue, self._held = self._held, ""
            if self._overdue == _ESC:
                yield events.Key("escape", _ESC)
            elif self._overdue.startswith(BRACKETED_PASTE_START):
                yield _paste(self._overdue)
                self._overdue = BRACKETED_PASTE_START

    def feed(self, data: str) -> Iterator[Message]:
        if not data:
            return
        text = (self._overdue if self._is_late_rest(data) else self._held) + data
        self._held, self._overdue, self._last_input = "", "", monotonic()
        start = 0
        while start < len(text):
            if text.startswith(BRACKETED_PASTE_START, start):
                if (end := text.find(BRACKETED_PASTE_END, start)) < 0:
                    break
                yield _paste(text[start:end])
                start = end + len(BRACKETED_PASTE_END)
            elif sequence := _SEQUENCE.match(text, start):
                if sequence.lastindex:
                    yield from self._parse(sequence[0])
                elif sequence.end() == len(text):
                    break
                start = sequence.end()
            elif start == len(text) - 1 and text[start] == _ESC:
                break
            else:
                yield from self._type(text[start])
                start += 1
        self._held = text[start:]

    def _silence(self) -> float:
        return monotonic() - self._last_input

    def _is_late_rest(self, data: str) -> bool:
        """A person's keys come one at a time, and the rest of a sequence in a burst."""
        is_burst = len(data) > 1 or (data == "[" and self._silence() < SEQUENCE_WAIT)
        return is_burst and not data.startswith(_ESC) and bool(_SEQUENCE.match(self._overdue + data))

    def _type(self, character: str) -> Iterator[Message]:
        if character == _ESC:
            yield events.Key("escape", _ESC)
        elif not _NOT_UTF_8.match(character):
            # Enter comes as a line feed if it was typed before the terminal was in raw mode.
            yield from self._textual.feed(character.replace("\n", "\r"))

    def _parse(self, sequence: str) -> list[Message]:
        """What Textual makes of a whole sequence, if it knows it."""
        key = _FUNCTION_KEY.fullmatch(sequence)
        if key and key[1] + key[2] not in FUNCTIONAL_KEYS:
            return []  # It would take the number for a character: F18 would be the space bar.
        try:
            early = list(self._textual.feed(sequence[:-1]))
            messages = list(self._textual.feed(sequence[-1]))
            if early or not messages:
                list(self._textual.feed(FOCUSIN))  # Another sequence makes it give this one up.
                return []
        except (ValueError, ArithmeticError):  # numbers that make no sense
            self._textual = XTermParser()
            return []
        for message in messages:
            if isinstance(message, events.Key) and message.key in _SILENT_KEYS:
                return []
            if isinstance(message, events.Key) and message.key.startswith("ctrl+"):
                message.key = _in_latin(message.key)
        return messages


def _in_latin(key: str) -> str:
    """Only the kitty protocol reports Ctrl with a Cyrillic letter. Other terminals send the Latin one."""
    return next(filter(str.isascii, (key, *layout_equivalents(key))), key)


def _paste(text: str) -> events.Paste:
    return events.Paste(_NOT_UTF_8.sub("", text.removeprefix(BRACKETED_PASTE_START)))

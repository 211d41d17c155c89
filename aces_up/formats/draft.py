"""Collects the lines of one record under their keys while it is being read, and skips a title."""

import re

from aces_up.core.record import Record
from aces_up.core.rules import CLASSIC, RULE_SETS
from aces_up.formats import errors
from aces_up.formats.cards import is_title
from aces_up.formats.text import normalised_text, words
from aces_up.formats.values import (
    KEYS,
    LOOKALIKES,
    ValueLines,
    could_begin_value,
    move_words,
    parse_move,
    parse_moves,
    record_of,
)

_KEY_AT_LINE_START = re.compile(r"""[^\w#]*([a-z]+)["'‘’“”*]*(?:\s*([:=])| *[,;\t])""", re.IGNORECASE)
_RULES_IN_TITLE = re.compile(
    rf"\W*(r\w*( set)?\W+|[\w. ]+[:=]\W*)(?P<name>{'|'.join(RULE_SETS).replace('-', '[- ]')})\W*"
    r"|\W*(rule|rule ?set)\s*[:=]\s*\S+",
    re.IGNORECASE,
)
_MOVES_IN_TITLE = re.compile(r"\bm[oves]{3,5}\b\W*(.+)", re.IGNORECASE)


def key_and_rest(line: str) -> tuple[str, str]:
    """The key that a line begins with, or "", and the rest of the line."""
    line = normalised_text(line)
    match = _KEY_AT_LINE_START.match(line)
    if match and match[1].lower() in KEYS:
        return match[1].lower(), line[match.end() :]
    return "", line


class RecordDraft:
    """A record that is still being read. `add` takes its lines, and `record` checks and returns it."""

    def __init__(self) -> None:
        self.values: dict[str, ValueLines] = {}
        self.first_line = 0  # the number of the first line that has a word on it
        self.after_blank_line = False  # whether the line that was added last is blank
        # Lines that may be a title or a mistake: `Deal: my best game` could be a bad value, and `move: x1` a
        # misspelt key. Such a line counts as a title only if the record also gives that key properly.
        self._doubtful_values: dict[str, ValueLines] = {}
        self._doubtful_keys: dict[str, errors.UnknownKey] = {}

    @property
    def is_complete(self) -> bool:
        """Whether the record has both rules and moves, so that another `rules:` begins the next record."""
        return "rules" in self.values and "moves" in self.values

    def add(self, number: int, line: str) -> None:
        if words(line):
            self.first_line = self.first_line or number
            if self.values or not self._accept_as_title(number, line):
                self._put_under_its_key(number, line)
        self.after_blank_line = not line.strip()

    def next_draft(self, number: int, line: str) -> "RecordDraft | None":
        """After a repeated key: a draft of the next record, if the repeat shows that one has begun.

        This happens when the current record lacks a key, and so runs into the next one.
        """
        key, rest = key_and_rest(line)
        draft = RecordDraft()
        if key != "rules":
            if self._last_key != "rules" or len(self.values) == 1:
                return None
            draft.values["rules"] = self.values["rules"]
        draft.values[key] = [(number, rest)]
        draft.first_line = draft.values["rules"][0][0]
        return draft

    def record(self) -> Record:
        given = set(self.values)
        if given & {"deal", "deck"}:  # Either of these keys can stand in for the other.
            given |= {"deal", "deck"}
        for key, error in self._doubtful_keys.items():
            if key not in given:
                raise error
        return record_of(
            self.values | {key: value for key, value in self._doubtful_values.items() if key not in given}
        )

    @property
    def _last_key(self) -> str:
        return next(reversed(self.values))

    def _put_under_its_key(self, number: int, line: str) -> None:
        key, rest = key_and_rest(line)
        if key in self.values:
            raise errors.RepeatedKey(key, line=number)
        if key:
            self.values[key] = [(number, rest)]
        elif not self.values:
            raise errors.NoDeal(line=number)
        elif (unknown := _KEY_AT_LINE_START.match(rest)) and unknown[2]:
            raise errors.UnknownKey(unknown[1], line=number)
        elif self.after_blank_line and self._last_key == "moves" and not could_begin_value("moves", rest):
            raise errors.UnknownMove(len(parse_moves(self.values)) + 1, move_words(rest)[0], line=number)
        else:
            self.values[self._last_key].append((number, rest))

    def _accept_as_title(self, number: int, line: str) -> bool:
        """Whether a line before the first key is a title. Remembers it if it may be a mistake instead."""
        key, rest = key_and_rest(line)
        if key:
            # A single word after `:` or `=` is always taken as a value, even a bad one.
            min_title_words = 2 if ":" in line or "=" in line else 1
            is_doubtful = len(words(rest)) >= min_title_words and not could_begin_value(key, rest)
            if is_doubtful:
                self._doubtful_values.setdefault(key, [(number, rest)])
            return is_doubtful
        uncommented = rest.partition("#")[0].strip()
        rules = _RULES_IN_TITLE.fullmatch(uncommented.translate(LOOKALIKES))
        moves = _MOVES_IN_TITLE.search(uncommented)
        if rules and (rules["name"] or "").lower() != CLASSIC.name:
            self._doubtful_keys.setdefault("rules", errors.UnknownKey(uncommented, line=number))
        if moves and (tokens := move_words(moves[1])) and all(map(parse_move, tokens)):
            self._doubtful_keys.setdefault("moves", errors.UnknownKey(uncommented, line=number))
        return is_title(words(line))

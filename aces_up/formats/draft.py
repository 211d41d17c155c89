"""A record in the making: sorts its lines under their keys, and passes over a title."""

import re

from aces_up.core.record import Record
from aces_up.core.rules import CLASSIC, RULE_SETS
from aces_up.formats import errors
from aces_up.formats.cards import is_title
from aces_up.formats.text import plain, words
from aces_up.formats.values import (
    KEYS,
    LOOKALIKES,
    Value,
    could_begin,
    move_spelt,
    move_words,
    moves_in,
    record_of,
)

_KEY = re.compile(r"""[^\w#]*([a-z]+)["'‘’“”*]*(?:\s*([:=])| *[,;\t])""", re.IGNORECASE)
_RULES_IN_TITLE = re.compile(
    rf"\W*(r\w*( set)?\W+|[\w. ]+[:=]\W*)(?P<name>{'|'.join(RULE_SETS).replace('-', '[- ]')})\W*"
    r"|\W*(rule|rule ?set)\s*[:=]\s*\S+",
    re.IGNORECASE,
)
_MOVES_IN_TITLE = re.compile(r"\bm[oves]{3,5}\b\W*(.+)", re.IGNORECASE)


def key_and_rest(line: str) -> tuple[str, str]:
    """The key that a line begins with, or "", and the rest of the line."""
    line = plain(line)
    match = _KEY.match(line)
    return (match[1].lower(), line[match.end() :]) if match and match[1].lower() in KEYS else ("", line)


class Draft:
    def __init__(self) -> None:
        self.values: dict[str, Value] = {}
        self.first_line = 0  # the first with any word
        self.after_break = False  # whether the line that was added last is blank
        # `Deal: my best game` may be a title or a bad value, and `move: x1` a title or a misspelt key.
        # Such a line is a title only if the record gives that key properly.
        self._odd_values: dict[str, Value] = {}
        self._odd_keys: dict[str, errors.UnknownKey] = {}

    @property
    def is_whole(self) -> bool:
        """Whether another `rules:` would begin the next record."""
        return "rules" in self.values and "moves" in self.values

    def add(self, number: int, line: str) -> None:
        if words(line):
            self.first_line = self.first_line or number
            if self.values or not self._takes_as_title(number, line):
                self._put_under_its_key(number, line)
        self.after_break = not line.strip()

    def successor(self, number: int, line: str) -> "Draft | None":
        """The record that has begun, if this line repeats a key because the record before it lacks one."""
        key, rest = key_and_rest(line)
        draft = Draft()
        if key != "rules":
            if self._last_key != "rules" or len(self.values) == 1:
                return None
            draft.values["rules"] = self.values["rules"]
        draft.values[key] = [(number, rest)]
        draft.first_line = draft.values["rules"][0][0]
        return draft

    def record(self) -> Record:
        given = {*self.values, "deal", "deck"} if self.values.keys() & {"deal", "deck"} else set(self.values)
        for key, error in self._odd_keys.items():
            if key not in given:
                raise error
        return record_of(
            self.values | {key: odd for key, odd in self._odd_values.items() if key not in given}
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
        elif (unknown := _KEY.match(rest)) and unknown[2]:
            raise errors.UnknownKey(unknown[1], line=number)
        elif self.after_break and self._last_key == "moves" and not could_begin("moves", rest):
            raise errors.UnknownMove(len(moves_in(self.values)) + 1, move_words(rest)[0], line=number)
        else:
            self.values[self._last_key].append((number, rest))

    def _takes_as_title(self, number: int, line: str) -> bool:
        key, rest = key_and_rest(line)
        if key:
            # One word after a colon is a value, however bad.
            is_odd = len(words(rest)) > (":" in line or "=" in line) and not could_begin(key, rest)
            if is_odd:
                self._odd_values.setdefault(key, [(number, rest)])
            return is_odd
        bare = rest.partition("#")[0].strip()
        rules, moves = _RULES_IN_TITLE.fullmatch(bare.translate(LOOKALIKES)), _MOVES_IN_TITLE.search(bare)
        if rules and (rules["name"] or "").lower() != CLASSIC.name:
            self._odd_keys.setdefault("rules", errors.UnknownKey(bare, line=number))
        if moves and (spelt := move_words(moves[1])) and all(map(move_spelt, spelt)):
            self._odd_keys.setdefault("moves", errors.UnknownKey(bare, line=number))
        return is_title(words(line))

"""Collects the lines of one record under their keys while it is being read, and skips a title and chatter."""

import re

from aces_up.core.record import MAX_MOVES, Record
from aces_up.core.rules import CLASSIC, RULE_SETS
from aces_up.formats import errors
from aces_up.formats.cards import card_words, is_title, parse_card
from aces_up.formats.chatter import AFTER_KEY, KEY_ANYWHERE, is_chatter, moves_and_chatter
from aces_up.formats.text import normalised_text, words
from aces_up.formats.values import (
    KEYS,
    LOOKALIKES,
    ValueLines,
    could_begin_value,
    move_words,
    parse_move,
    record_of,
)

PRACTICE_MARK = "# practice"  # a line under a record

_MOST_CHATTER_LINES = 1000  # With more, the file is no pasted record.
_KEY_AT_LINE_START = re.compile(rf"(?:[^\w#]|_)*([a-z]+){AFTER_KEY}(?:\s*([:=])| *[,;\t])", re.IGNORECASE)
_OTHER_RULES = "|".join(name.replace("-", "[- ]") for name in RULE_SETS if name != CLASSIC.name)
_RULES_IN_TITLE = re.compile(
    rf"\b(?:{_OTHER_RULES})\b|^\W*(?:rule|rule ?set)\s*[:=]\s*(?!{CLASSIC.name}$)\S+$", re.IGNORECASE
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

    def __init__(self, most_moves: int | None = MAX_MOVES) -> None:
        self.values: dict[str, ValueLines] = {}
        self.first_line = 0  # the number of the first line that has a word on it
        self.after_blank_line = False  # whether the line that was added last is blank
        # Lines that may be a title or a mistake: `Deal, Monday` could be a bad value, and `move: x1` a
        # misspelt key. Such a line counts as a title only if the record also gives that key properly.
        self._doubtful_values: dict[str, ValueLines] = {}
        self._doubtful_keys: dict[str, errors.UnknownKey] = {}
        self.is_practice = False
        self._most_moves = most_moves
        self._move_count = self._chatter_count = 0
        self._had_lead_in = False
        self._chatter_after_moves: errors.UnknownMove | None = None

    @property
    def is_complete(self) -> bool:
        """Whether the record has both rules and moves, so that another `rules:` begins the next record."""
        return "rules" in self.values and "moves" in self.values

    def add(self, number: int, line: str) -> None:
        """Takes one of the pieces that `pieces_of` makes of a line."""
        if words(line):
            self.first_line = self.first_line or number
            if self.values or not self._accept_as_title(number, line):
                self._put_under_its_key(number, line)
        self.is_practice |= bool(self.values) and line.strip() == PRACTICE_MARK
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
        if key and len(self.values) == 1 and not (self._had_lead_in or self._has_value(self._last_key)):
            self.values.clear()  # It only led in to the record, as in `Try this deal:`.
            self._had_lead_in = True
        if key in self.values:
            raise errors.RepeatedKey(key, line=number)
        if key:
            self.values[key] = []
            self._chatter_after_moves = None
        elif not self.values:
            raise errors.NoDeal(line=number)
        elif (unknown := _KEY_AT_LINE_START.match(rest)) and unknown[2] and words(rest[unknown.end() :]):
            raise errors.UnknownKey(unknown[1], line=number)
        elif self._is_chatter(rest):
            self._skip_chatter(number, rest)
            return
        if self._last_key == "moves":
            self._add_moves(number, rest)
        else:
            self.values[self._last_key].append((number, rest))

    def _add_moves(self, number: int, text: str) -> None:
        if self._chatter_after_moves:  # More moves follow, so it may have been meant as moves too.
            raise self._chatter_after_moves
        if self.after_blank_line and self.values["moves"] and not could_begin_value("moves", text):
            raise errors.UnknownMove(self._move_count + 1, move_words(text)[0], line=number)
        text, chatter = moves_and_chatter(text)
        self.values["moves"].append((number, text))
        self._move_count += len(move_words(text))
        if self._most_moves is not None and self._move_count > self._most_moves:
            raise errors.TooManyMoves(self._most_moves, line=number)
        if chatter:
            self._skip_chatter(number, chatter)

    def _has_value(self, key: str) -> bool:
        return any(words(text) for _, text in self.values[key])

    def _is_chatter(self, text: str) -> bool:
        """Whether a line without a key is no part of the value above it."""
        key = self._last_key
        if key == "deck":
            has_cards = could_begin_value(key, text) or parse_card(card_words(text)[0])
            return not has_cards and is_chatter(text)
        if key == "rules" and not could_begin_value(key, " ".join(part for _, part in self.values[key])):
            return False
        return (key == "moves" or self._has_value(key)) and is_chatter(text)

    def _skip_chatter(self, number: int, text: str) -> None:
        self._chatter_count += 1
        if self._chatter_count > _MOST_CHATTER_LINES:
            raise errors.UnknownKey(text.strip(), line=number)
        self._note_doubtful_keys(number, text)
        if self._last_key == "moves" and not self._chatter_after_moves:
            self._chatter_after_moves = errors.UnknownMove(self._move_count + 1, words(text)[0], line=number)

    def _accept_as_title(self, number: int, line: str) -> bool:
        """Whether a line before the first key is a title. Remembers it if it may be a mistake instead."""
        key, rest = key_and_rest(line)
        if not key:
            self._note_doubtful_keys(number, rest)
            return is_title(words(line))
        # Only a spreadsheet's line, such as `Rules,Value`, can be a header although it begins with a key.
        if KEY_ANYWHERE.search(line) or not words(rest) or could_begin_value(key, rest):
            return False
        self._doubtful_values.setdefault(key, [(number, rest)])
        return True

    def _note_doubtful_keys(self, number: int, text: str) -> None:
        """Remembers a skipped line that may give the rules or the moves, without their proper key."""
        text = text.partition("#")[0].strip()
        if _RULES_IN_TITLE.search(text.translate(LOOKALIKES)):
            self._doubtful_keys.setdefault("rules", errors.UnknownKey(text, line=number))
        moves = _MOVES_IN_TITLE.search(text)
        if (tokens := move_words(moves[1] if moves else text)) and all(map(parse_move, tokens)):
            self._doubtful_keys.setdefault("moves", errors.UnknownKey(text, line=number))

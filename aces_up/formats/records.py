"""Reads records, as text, JSON or a code. Every move is checked before its record is returned."""

import re
from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from typing import BinaryIO, NamedTuple

from aces_up.core.errors import BadInput
from aces_up.core.record import MAX_MOVES, Record
from aces_up.formats import errors
from aces_up.formats.chatter import pieces_of
from aces_up.formats.code_reader import find_code, holds_code
from aces_up.formats.codes import SentFive
from aces_up.formats.draft import PRACTICE_MARK, RecordDraft, key_and_rest
from aces_up.formats.objects import MAX_MEGABYTES, JsonObject, lines_and_objects, record_in_object
from aces_up.formats.text import Lines, check_size, lines, start_and_lines

_SPELT_OUT_GAME = re.compile(
    r"""\bmoves\W{1,20}(?:x\d|d\b|[\dr]-[\dr])|"record"\s*:|^\W{0,9}(?:deal:[ #]*(?:ms)?\d+\s*$|deck:)""",
    re.IGNORECASE | re.MULTILINE,
)


class RecordEntry(NamedTuple):
    """One game of a file: its record, or the error that says why it cannot be read."""

    line: int  # the line on which it begins
    record: Record | BadInput
    json: JsonObject | None = None  # the whole object, if the entry is JSON
    is_practice: bool = False


def read_record(file: BinaryIO) -> Record:
    """The record in a file, or the last one if it holds several."""
    return deque(read_records(file), maxlen=1)[0]


def read_records(file: BinaryIO) -> Iterator[Record]:
    """Each record in a file, or the game of its code. Raises `BadInput` at a bad one, or if there is none."""
    return records_in(*start_and_lines(file))


def records_in(start: str, all_lines: Lines) -> Iterator[Record]:
    """The same, from what `start_and_lines` returns."""
    if is_message_with_code(start):
        sent = find_code(start)
        if isinstance(sent, SentFive):
            raise errors.FiveInCode
        yield sent.record
        return
    entry = None
    for entry in _entries(all_lines, is_history=False):
        if isinstance(entry.record, BadInput):
            raise entry.record
        yield entry.record
    if entry is None:
        raise errors.NoDeal


def is_message_with_code(text: str) -> bool:
    """Whether the text is read for its code. A record that it spells out comes before any code beside it."""
    return holds_code(text) and not _SPELT_OUT_GAME.search(text)


def history_text(record: Record, is_practice: bool) -> str:
    """A record for an exported history. The mark of practice is a comment, which only `import` heeds."""
    return f"{record}{PRACTICE_MARK}\n" if is_practice else str(record)


def stored_record(text: str) -> Record:
    """A record that the game itself wrote and stored, which may be of any length."""
    draft = RecordDraft(most_moves=None)
    for number, line in enumerate(text.split("\n"), 1):
        draft.add(number, line)
    return draft.record()


def read_entries(file: BinaryIO) -> Iterator[RecordEntry]:
    """Each entry in an exported history, good or bad. It raises only if the file is not text.

    After a bad entry, reading goes on from the next `rules:` or JSON object.
    """
    return _entries(lines(file), is_history=True)


def _entries(all_lines: Lines, is_history: bool) -> Iterator[RecordEntry]:
    """In a history, text above the first JSON object is a bad entry and not a title."""
    draft: RecordDraft | None = RecordDraft()  # None while we skip the rest of a bad entry
    start = 0
    for number, part, size in _pieces_and_objects(all_lines):
        is_between_records = not draft or draft.is_complete
        if not isinstance(part, str) or (is_between_records and key_and_rest(part)[0] == "rules"):
            if draft and (draft.values or start or is_history):
                yield from _entry_of_finished_draft(draft)
            draft = RecordDraft()
            start = size
        if isinstance(part, dict):
            # A stored game must come back from a backup, however long it is.
            most_moves = None if is_history and part.get("saved") else MAX_MOVES
            yield _read_entry_or_error(number, partial(record_in_object, part, number, most_moves), part)
        elif isinstance(part, BadInput):
            yield RecordEntry(number, part)
        elif draft:
            try:
                check_size(size - start, MAX_MEGABYTES if draft.values else 1)
                draft.add(number, part)
            except BadInput as error:
                # A blank line separates the bad line from a complete record, so keep the record.
                if draft.is_complete and draft.after_blank_line:
                    yield from _entry_of_finished_draft(draft)
                    yield RecordEntry(number, error)
                else:
                    yield RecordEntry(draft.first_line or number, error)
                draft = draft.next_draft(number, part) if isinstance(error, errors.RepeatedKey) else None
    yield from _entry_of_finished_draft(draft)


def _pieces_and_objects(all_lines: Lines) -> Iterator[tuple[int, str | JsonObject | BadInput, int]]:
    for number, part, size in lines_and_objects(all_lines):
        for piece in pieces_of(part) if isinstance(part, str) else [part]:
            yield number, piece, size


def _entry_of_finished_draft(draft: RecordDraft | None) -> Iterator[RecordEntry]:
    """Yields the entry for a draft that has ended, or nothing if the draft is empty."""
    if draft and draft.first_line:
        yield _read_entry_or_error(draft.first_line, draft.record)._replace(is_practice=draft.is_practice)


def _read_entry_or_error(
    line: int, read: Callable[[], Record], json: JsonObject | None = None
) -> RecordEntry:
    """The entry with the record that `read` returns, or with the error that it raises."""
    try:
        return RecordEntry(line, read(), json)
    except BadInput as error:
        error.line = error.line or line
        return RecordEntry(line, error, json)

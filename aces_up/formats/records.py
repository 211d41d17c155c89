"""Reads records, as text or as JSON. Every move of a record is checked before the record is returned."""

from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from typing import BinaryIO, NamedTuple

from aces_up.core.errors import BadInput
from aces_up.core.record import Record
from aces_up.formats import errors
from aces_up.formats.draft import RecordDraft, key_and_rest
from aces_up.formats.objects import MAX_MEGABYTES, JsonObject, lines_and_objects, record_in_object
from aces_up.formats.text import check_size


class RecordEntry(NamedTuple):
    """One game of a file: its record, or the error that says why it cannot be read."""

    line: int  # the line on which it begins
    record: Record | BadInput
    json: JsonObject | None = None  # the whole object, if the entry is JSON


def read_record(file: BinaryIO) -> Record:
    """The record in a file, or the last one if it holds several."""
    return deque(read_records(file), maxlen=1)[0]


def read_records(file: BinaryIO) -> Iterator[Record]:
    """Each record in a file. Raises `BadInput` at a bad record, or if the file has none."""
    entry = None
    for entry in read_entries(file, titled=True):
        if isinstance(entry.record, BadInput):
            raise entry.record
        yield entry.record
    if entry is None:
        raise errors.NoDeal


def read_entries(file: BinaryIO, titled: bool = False) -> Iterator[RecordEntry]:
    """Each entry in a file, good or bad. It raises only if the file is not text.

    After a bad entry, reading goes on from the next `rules:` or JSON object. Text above the first JSON
    object is a bad entry, unless `titled` allows the file a title.
    """
    draft: RecordDraft | None = RecordDraft()  # None while we skip the rest of a bad entry
    start = 0
    for number, part, size in lines_and_objects(file):
        is_between_records = not draft or draft.is_complete
        if not isinstance(part, str) or (is_between_records and key_and_rest(part)[0] == "rules"):
            if draft and (draft.values or start or not titled):
                yield from _entry_of_finished_draft(draft)
            draft = RecordDraft()
            start = size
        if isinstance(part, dict):
            yield _read_entry_or_error(number, partial(record_in_object, part, number), part)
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


def _entry_of_finished_draft(draft: RecordDraft | None) -> Iterator[RecordEntry]:
    """Yields the entry for a draft that has ended, or nothing if the draft is empty."""
    if draft and draft.first_line:
        yield _read_entry_or_error(draft.first_line, draft.record)


def _read_entry_or_error(
    line: int, read: Callable[[], Record], json: JsonObject | None = None
) -> RecordEntry:
    """The entry with the record that `read` returns, or with the error that it raises."""
    try:
        return RecordEntry(line, read(), json)
    except BadInput as error:
        error.line = error.line or line
        return RecordEntry(line, error, json)

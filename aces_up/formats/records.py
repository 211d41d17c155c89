"""Reads records, as text or as JSON. Each is checked whole before anything uses it."""

from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from typing import BinaryIO, NamedTuple

from aces_up.core.errors import BadInput
from aces_up.core.record import Record
from aces_up.formats import errors
from aces_up.formats.draft import Draft, key_and_rest
from aces_up.formats.objects import MOST_MEGABYTES, JsonObject, lines_and_objects, record_in_object
from aces_up.formats.text import check_size


class Entry(NamedTuple):
    line: int  # where it begins
    record: Record | BadInput
    json: JsonObject | None = None  # the whole object, if the entry is JSON


def read_record(file: BinaryIO) -> Record:
    """The record in a file, or the last one if it holds several."""
    return deque(read_records(file), maxlen=1)[0]


def read_records(file: BinaryIO) -> Iterator[Record]:
    """Each record in a file. There is at least one, and a bad one raises."""
    entry = None
    for entry in read_entries(file, titled=True):
        if isinstance(entry.record, BadInput):
            raise entry.record
        yield entry.record
    if entry is None:
        raise errors.NoDeal


def read_entries(file: BinaryIO, titled: bool = False) -> Iterator[Entry]:
    """Each entry in a file, good or bad. Only a file that is not text raises.

    After a bad entry, reading goes on from the next `rules:` or JSON object. Text above the first JSON
    object is a bad entry, unless the file may be `titled`.
    """
    draft: Draft | None = Draft()  # None while the rest of a bad entry goes by
    start = 0
    for number, part, size in lines_and_objects(file):
        if not isinstance(part, str) or ((not draft or draft.is_whole) and key_and_rest(part)[0] == "rules"):
            if draft and (draft.values or start or not titled):
                yield from _finished(draft)
            draft, start = Draft(), size
        if isinstance(part, dict):
            yield _entry(number, partial(record_in_object, part, number), part)
        elif isinstance(part, BadInput):
            yield Entry(number, part)
        elif draft:
            try:
                check_size(size - start, MOST_MEGABYTES if draft.values else 1)
                draft.add(number, part)
            except BadInput as error:
                if draft.is_whole and draft.after_break:  # The bad line stands apart from the record.
                    yield from _finished(draft)
                    yield Entry(number, error)
                else:
                    yield Entry(draft.first_line or number, error)
                draft = draft.successor(number, part) if isinstance(error, errors.RepeatedKey) else None
    yield from _finished(draft)


def _finished(draft: Draft | None) -> Iterator[Entry]:
    if draft and draft.first_line:
        yield _entry(draft.first_line, draft.record)


def _entry(line: int, read: Callable[[], Record], json: JsonObject | None = None) -> Entry:
    try:
        return Entry(line, read(), json)
    except BadInput as error:
        error.line = error.line or line
        return Entry(line, error, json)

"""Checks each entry of an export, and writes the good ones in batches, through `imported_entries`."""

import sqlite3
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from functools import partial
from typing import Any

from aces_up.core.errors import BadInput
from aces_up.core.record import Record
from aces_up.core.state import GameState
from aces_up.formats.records import RecordEntry
from aces_up.model.clock import Clock
from aces_up.model.game import Game
from aces_up.model.merging import TimedVerdict
from aces_up.model.saving import first_copy
from aces_up.model.storage_errors import BadValue, DamagedGame, NewerExport, StorageError
from aces_up.storage import rows, schema
from aces_up.storage.database import Database
from aces_up.storage.earlier_formats import from_earlier_format
from aces_up.storage.exporting import GAME_COLUMNS, PUZZLE_COLUMNS
from aces_up.storage.friends_games import received_of
from aces_up.storage.imported_entries import (
    ImportResult,
    add_attempt,
    add_game,
    add_record,
    played_to,
    uid_of,
)
from aces_up.storage.row_checks import CHECKS
from aces_up.storage.window_lock import NO_WINDOW

# Entries in one transaction. Between transactions, an open window can save its game.
_ENTRIES_PER_TRANSACTION = 200
# Defaults for columns that an export of an earlier format lacks. The other new columns may be NULL.
_DEFAULTS: dict[str, Any] = {
    "kind": "puzzle",
    **dict.fromkeys(("late", "reopened", "clock_shift", "counts_apart", "skill_outdated", "decided_late"), 0),
}
_DERIVED_COLUMNS = {"is_valid": True, "spare": False, "superseded": False}


Row = dict[str, Any]
Change = Callable[[sqlite3.Connection], ImportResult]
OnBad = Callable[[int, BadInput | StorageError], None]


def import_entries(
    database: Database, entries: Iterable[RecordEntry], on_bad: OnBad, clock: Clock
) -> Counter[ImportResult]:
    """Import the entries, and count the results. Each bad entry goes to `on_bad` with its line number.

    If the disk fails, this raises, and the batches already written are kept.
    """
    results = Counter[ImportResult]()
    batch = list[Change]()

    def write() -> None:
        done = database.write(lambda connection: [change(connection) for change in batch])
        if database.failure:
            raise database.failure
        results.update(done)
        batch.clear()

    with closing(sqlite3.connect(":memory:")) as checker:
        for entry in entries:
            for part in _checks_for_entry(entry, clock):
                try:
                    batch.append(part(checker))
                except (BadInput, StorageError) as error:
                    results[ImportResult.BAD] += 1
                    on_bad(entry.line, error)
            if len(batch) >= _ENTRIES_PER_TRANSACTION:
                write()
    if batch:
        write()
    return results


def _checks_for_entry(entry: RecordEntry, clock: Clock) -> Iterator[Callable[[sqlite3.Connection], Change]]:
    """For each game, puzzle and seen tip or lesson, a function that checks it and returns its change.

    They are checked separately, so that a bad game does not lose a good puzzle on the same line.
    """
    line = entry.json or {}
    if line.get("saved", True) is not None:
        yield partial(_prepare_game, entry, clock.now())
    if line.get("friend") is not None and isinstance(entry.record, Record):
        yield partial(_prepare_friends_game, entry.record, line["friend"])
    for key, part in (
        ("puzzles", _prepare_attempt),
        ("seen", partial(_prepare_seen_item, "seen", rows.INSERT_SEEN)),
        ("seen_decks", partial(_prepare_seen_item, "seen_decks", rows.INSERT_SEEN_DECK)),
        ("seen_records", partial(_prepare_seen_item, "seen_records", rows.INSERT_SEEN_RECORD)),
    ):
        values = line.get(key, [])
        if not isinstance(values, list):
            values = [None]  # This fails its check, so the key is reported as bad.
        for value in values:
            yield partial(part, value)


def _prepare_game(entry: RecordEntry, now: float, checker: sqlite3.Connection) -> Change:
    record, line = entry.record, entry.json or {}
    if isinstance(record, BadInput):
        raise record
    facts = {key: line[key] for key in ("level", "daily", "seconds") if key in line}
    if "saved" not in line:
        if not record.moves:
            return lambda connection: ImportResult.SKIPPED
        game = played_to(
            Game(GameState.replaying(record), practice=entry.is_practice, uid=uid_of(record)), record
        )
        row = rows.game_row(first_copy(game, now, left=True)) | facts
        _check_row(row, "games", checker)
        return partial(add_record, rows.game_copy_of(row | _DERIVED_COLUMNS), record)

    saved = _DEFAULTS | _require_json_object(line["saved"], "saved")
    if isinstance(saved.get("format"), int) and saved["format"] > schema.VERSION:
        raise NewerExport
    row = {"rules": record.rules.name, "deal": record.deck.number, "cards": rows.spaced(record.deck.cards)}
    row |= (
        {"level": None, "daily": None, "skill_worst": None}
        | facts
        | {name: saved.get(name) for name in GAME_COLUMNS}
    )
    # The line gives `seconds` twice, inside `saved` and outside it. Both must be valid.
    _check_row(row | facts, "games", checker)
    _check_row(row, "games", checker)
    try:
        copy = rows.game_copy_of(
            row | _DERIVED_COLUMNS | {"seat": NO_WINDOW if saved.get("in_progress") else None}
        )
    except DamagedGame:
        raise BadValue("saved") from None
    if record not in (copy.game.record, copy.game.state.record):
        raise BadValue("saved")
    return partial(add_game, copy if "counts_apart" in line["saved"] else from_earlier_format(copy))


def _prepare_attempt(value: object, checker: sqlite3.Connection) -> Change:
    given = _DEFAULTS | _require_json_object(value, "puzzles")
    row = {name: given.get(name) for name in PUZZLE_COLUMNS}
    try:
        _check_row(row | {"puzzle": ""}, "puzzles", checker)
        copy = rows.attempt_copy_of(row | _DERIVED_COLUMNS)
    except (BadValue, DamagedGame):
        raise BadValue("puzzles") from None
    verdict = copy.attempt.verdict(copy.given_up)
    if verdict and not copy.decision:  # Format 2 did not store the verdict.
        copy = copy._replace(decision=TimedVerdict(copy.updated, verdict))
    return partial(add_attempt, copy)


def _prepare_friends_game(own: Record, value: object, checker: sqlite3.Connection) -> Change:
    given = _require_json_object(value, "friend")
    received = received_of(own, given.get("moves"), given.get("received"))

    def store(connection: sqlite3.Connection) -> ImportResult:
        received.store(connection)
        return ImportResult.OTHER

    return store


def _prepare_seen_item(key: str, statement: str, item: object, checker: sqlite3.Connection) -> Change:
    """`item` is a text, or a list of texts if the statement takes several."""
    texts = item if isinstance(item, list) else [item]
    if len(texts) != statement.count("?") or not all(
        isinstance(text, str) and _is_storable(text) for text in texts
    ):
        raise BadValue(key)

    def note(connection: sqlite3.Connection) -> ImportResult:
        connection.execute(statement, texts)
        return ImportResult.OTHER

    return note


def _require_json_object(value: object, key: str) -> Row:
    if not isinstance(value, dict):
        raise BadValue(key)
    return value


def _check_row(row: Row, table: str, checker: sqlite3.Connection) -> None:
    """Raise `BadValue` unless the row passes the checks that loading it from the database would make."""
    for name, value in row.items():
        if not _is_storable(value):
            raise BadValue(name)
    checks = CHECKS[table]
    values = ", ".join(f":{name} AS {name}" for name in row)
    passed = checker.execute(f"SELECT {', '.join(checks.values())} FROM (SELECT {values})", row).fetchone()
    for name, is_valid in zip(checks, passed, strict=True):
        if not is_valid:
            raise BadValue(name)


def _is_storable(value: object) -> bool:
    if isinstance(value, str):
        return value.isprintable()
    return value is None or (isinstance(value, int | float) and abs(value) < 2**63)

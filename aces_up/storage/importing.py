"""Adds an export to the history. What is there already is left alone, unless it was played on since."""

import hashlib
import sqlite3
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from typing import Any

from aces_up.core.errors import BadInput
from aces_up.core.record import Record
from aces_up.core.state import GameState
from aces_up.formats.records import Entry
from aces_up.model.game import Game
from aces_up.model.storage_errors import BadValue, DamagedGame, NewerExport, StorageError
from aces_up.storage import rows, schema
from aces_up.storage.database import Database
from aces_up.storage.exporting import GAME_COLUMNS, PUZZLE_COLUMNS
from aces_up.storage.history import HAS_PLAYED
from aces_up.storage.window_lock import NOBODY

_BATCH = 200  # entries in a transaction; between them, an open game gets its turn to write
_RECORD_UID = "record-"  # begins the uid of a game that came as a bare record
_MOVES = "replace(moves, '+', '')"  # as a record has them


class Result(Enum):
    GAME = auto()  # added
    UPDATED = auto()  # a game that was played on, or of which only the record was here
    SKIPPED = auto()  # a game that is here already, or a record without moves
    PUZZLE = auto()  # added or played on
    OTHER = auto()
    BAD = auto()


Row = dict[str, Any]
Change = Callable[[sqlite3.Connection], Result]
OnBad = Callable[[int, BadInput | StorageError], None]


def import_entries(database: Database, entries: Iterable[Entry], on_bad: OnBad) -> Counter[Result]:
    """Bad entries go to `on_bad` with their line. A failing disk raises, and keeps what has come in."""
    results, batch = Counter[Result](), list[Change]()

    def write() -> None:
        done = database.write(lambda connection: [change(connection) for change in batch])
        if database.failure:
            raise database.failure
        results.update(done)
        batch.clear()

    with closing(sqlite3.connect(":memory:")) as checker:
        for entry in entries:
            for part in _parts(entry):
                try:
                    batch.append(part(checker))
                except (BadInput, StorageError) as error:
                    results[Result.BAD] += 1
                    on_bad(entry.line, error)
            if len(batch) >= _BATCH:
                write()
    if batch:
        write()
    database.checkpoint()
    return results


def _parts(entry: Entry) -> Iterator[Callable[[sqlite3.Connection], Change]]:
    """What an entry holds. Each part is checked alone, so that a bad game does not cost a puzzle."""
    line = entry.json or {}
    if line.get("saved", True) is not None:
        yield partial(_game, entry.record, line)
    for key, part in (("puzzles", _puzzle), ("seen", _seen)):
        values = line.get(key, [])
        yield from (partial(part, value) for value in (values if isinstance(values, list) else [None]))


def _game(record: Record | BadInput, line: Mapping[str, Any], checker: sqlite3.Connection) -> Change:
    if isinstance(record, BadInput):
        raise record
    facts = {key: line[key] for key in ("level", "daily", "seconds") if key in line}
    if "saved" not in line:
        if not record.moves:
            return lambda connection: Result.SKIPPED
        row = _row_of_record(Game(GameState.replaying(record), uid=_uid_of(record)), record) | facts
        _check(row, "games", checker)
        return partial(_add_record, row, record)

    saved = _object(line["saved"], "saved")
    if isinstance(saved.get("format"), int) and saved["format"] > schema.VERSION:
        raise NewerExport
    row = {"rules": record.rules.name, "deal": record.deck.number, "cards": rows.spaced(record.deck.cards)}
    row |= {"level": None, "daily": None} | facts | {name: saved.get(name) for name in GAME_COLUMNS}
    _check(row | facts, "games", checker)
    _check(row, "games", checker)
    try:
        is_same_game = rows.game_of(row | {"is_sound": True}).record == record
    except DamagedGame:
        is_same_game = False
    if not is_same_game:
        raise BadValue("saved")
    return partial(_add_game, row | {"seat": NOBODY if saved.get("in_progress") else None}, record)


def _puzzle(value: object, checker: sqlite3.Connection) -> Change:
    row = {name: _object(value, "puzzles").get(name) for name in PUZZLE_COLUMNS}
    try:
        _check(row | {"puzzle": ""}, "puzzles", checker)
        row["puzzle"] = str(rows.puzzle_of(row | {"is_sound": True}).record)
    except (BadValue, DamagedGame):
        raise BadValue("puzzles") from None
    statement = f"{_replacing('puzzles', row)} WHERE updated < :updated AND NOT (solved OR given_up)"
    return lambda connection: Result.PUZZLE if connection.execute(statement, row).rowcount else Result.OTHER


def _seen(name: object, checker: sqlite3.Connection) -> Change:
    if not (isinstance(name, str) and _is_storable(name)):
        raise BadValue("seen")

    def note(connection: sqlite3.Connection) -> Result:
        connection.execute(rows.NOTE_SEEN, (name,))
        return Result.OTHER

    return note


def _add_game(row: Row, record: Record, connection: sqlite3.Connection) -> Result:
    if connection.execute("SELECT 1 FROM games WHERE uid = :uid", row).fetchone():
        # A win, and a first ending, are never written over.
        is_behind = (
            "updated < :updated AND outcome IS NOT 'won' "
            "AND (first_ended IS NULL OR first_ended = :first_ended)"
        )
        changed = connection.execute(f"{_replacing('games', row)} WHERE {is_behind}", row).rowcount
        return Result.UPDATED if changed else Result.SKIPPED
    if row["uid"].startswith(_RECORD_UID) and _has_record(record, connection):
        return Result.SKIPPED
    bare = "DELETE FROM games WHERE uid = ? AND moves = ?"
    replaced = connection.execute(bare, (_uid_of(record), rows.spaced(record.moves))).rowcount
    connection.execute(rows.insert("games", row), row)
    return Result.UPDATED if replaced else Result.GAME


def _add_record(row: Row, record: Record, connection: sqlite3.Connection) -> Result:
    if _has_record(record, connection):
        return Result.SKIPPED
    # The record that is printed when the disk fails goes on from a game that is still in progress here.
    waiting = f"{rows.SELECT_GAMES} WHERE cards = :cards AND seat IS NOT NULL AND outcome IS NULL"
    for game in rows.undamaged(connection.execute(waiting, row).fetchall(), rows.game_of):
        if game.record == replace(record, moves=record.moves[: game.state.cursor]):
            row = _row_of_record(game, record) | {"seat": NOBODY}
            connection.execute(_replacing("games", row), row)
            return Result.UPDATED
    is_replay = bool(connection.execute(HAS_PLAYED, (row["cards"],)).fetchone())
    connection.execute(rows.insert("games", row), row | {"practice": is_replay})
    return Result.GAME


def _row_of_record(game: Game, record: Record) -> Row:
    """A record does not tell whether it had help, so it is neither clean nor judged."""
    state = game.state if game.state.record == record else GameState.replaying(record)
    return rows.game_row(replace(replace(game, helped=True).at(state, moved=True), ending=None), time.time())


def _has_record(record: Record, connection: sqlite3.Connection) -> bool:
    """Whether a game here has this record, or came from it."""
    query = f"""SELECT 1 FROM games WHERE uid = :uid OR (cards = :cards AND rules = :rules
        AND CASE outcome WHEN 'won' THEN {_MOVES} = :moves
        ELSE cursor = :count AND instr({_MOVES}, :moves) = 1 END)"""
    values = {
        "uid": _uid_of(record),
        "cards": rows.spaced(record.deck.cards),
        "rules": record.rules.name,
        "moves": rows.spaced(record.moves),
        "count": len(record.moves),
    }
    return bool(connection.execute(query, values).fetchone())


def _uid_of(record: Record) -> str:
    text = rows.spaced((record.rules.name, *record.deck.cards, *record.moves))
    return _RECORD_UID + hashlib.sha256(text.encode()).hexdigest()[:24]


def _replacing(table: str, row: Row) -> str:
    return rows.upsert(table, row, {name: f":{name}" for name in row if name != "uid"})


def _object(value: object, key: str) -> Mapping[str, Any]:
    if not isinstance(value, dict):
        raise BadValue(key)
    return value


def _check(row: Row, table: str, checker: sqlite3.Connection) -> None:
    """Hold a row to the checks that it will meet in the database. Raises `BadValue`."""
    for name, value in row.items():
        if not _is_storable(value):
            raise BadValue(name)
    checks = rows.CHECKS[table]
    values = ", ".join(f":{name} AS {name}" for name in row)
    passed = checker.execute(f"SELECT {', '.join(checks.values())} FROM (SELECT {values})", row).fetchone()
    for name, is_sound in zip(checks, passed, strict=True):
        if not is_sound:
            raise BadValue(name)


def _is_storable(value: object) -> bool:
    if isinstance(value, str):
        return value.isprintable()
    return value is None or (isinstance(value, int | float) and abs(value) < 2**63)

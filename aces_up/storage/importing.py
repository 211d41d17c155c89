"""Adds an export to the history. `model.merging` decides what happens to a game that is already there."""

import hashlib
import sqlite3
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from typing import Any

from aces_up.core.deals import Deck
from aces_up.core.errors import BadInput
from aces_up.core.record import Record
from aces_up.core.state import GameState
from aces_up.formats.records import RecordEntry
from aces_up.model.clock import Clock
from aces_up.model.game import Game
from aces_up.model.merging import AttemptCopy, GameCopy, TimedVerdict, merge_attempts, merge_games, origin_of
from aces_up.model.saving import first_copy, version_of
from aces_up.model.storage_errors import BadValue, DamagedGame, NewerExport, StorageError
from aces_up.storage import rows, schema
from aces_up.storage.copies import change_attempt, change_game, with_known_ending
from aces_up.storage.database import Database
from aces_up.storage.exporting import GAME_COLUMNS, PUZZLE_COLUMNS
from aces_up.storage.history import SELECT_HAS_PLAYED
from aces_up.storage.row_checks import CHECKS, VALID_GAME
from aces_up.storage.window_lock import NO_WINDOW

# Entries in one transaction. Between transactions, an open window can save its game.
_ENTRIES_PER_TRANSACTION = 200
_RECORD_UID_PREFIX = "record-"  # The uid of a game that was imported from a plain record begins with this.
# Defaults for columns that an export of format 2 lacks. The other new columns may be NULL.
_DEFAULTS_FOR_FORMAT_3_COLUMNS: dict[str, Any] = {"late": 0, "reopened": 0, "kind": "puzzle"}
_DERIVED_COLUMNS = {"is_valid": True, "spare": False, "superseded": False}


class ImportResult(Enum):
    GAME = auto()  # a game that was added
    UPDATED = auto()  # a stored game that the import continued, or replaced with a fuller version
    PARTED = auto()  # a game that was played differently here, so that both copies are kept
    SKIPPED = auto()  # a game that is here already, or a record without moves
    PUZZLE = auto()  # an attempt at a puzzle that was added or continued
    OTHER = auto()
    BAD = auto()


Row = dict[str, Any]
Change = Callable[[sqlite3.Connection], ImportResult]
OnBad = Callable[[int, BadInput | StorageError], None]


def import_entries(
    database: Database, entries: Iterable[RecordEntry], on_bad: OnBad, clock: Clock
) -> Counter[ImportResult]:
    """Import the entries, and count the results. Each bad entry goes to `on_bad` with its line number.

    If the disk fails, this raises, and the batches already written are kept.
    """
    results, batch = Counter[ImportResult](), list[Change]()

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
    database.checkpoint()
    return results


# Reading an entry.


def _checks_for_entry(entry: RecordEntry, clock: Clock) -> Iterator[Callable[[sqlite3.Connection], Change]]:
    """For each game, puzzle and seen tip or lesson, a function that checks it and returns its change.

    They are checked separately, so that a bad game does not lose a good puzzle on the same line.
    """
    line = entry.json or {}
    if line.get("saved", True) is not None:
        yield partial(_prepare_game, entry.record, line, clock.now())
    for key, part in (
        ("puzzles", _prepare_attempt),
        ("seen", partial(_prepare_seen_item, "seen", rows.INSERT_SEEN)),
        ("seen_decks", partial(_prepare_seen_item, "seen_decks", rows.INSERT_SEEN_DECK)),
    ):
        values = line.get(key, [])
        if not isinstance(values, list):
            values = [None]  # This fails its check, so the key is reported as bad.
        for value in values:
            yield partial(part, value)


def _prepare_game(
    record: Record | BadInput, line: Mapping[str, Any], now: float, checker: sqlite3.Connection
) -> Change:
    if isinstance(record, BadInput):
        raise record
    facts = {key: line[key] for key in ("level", "daily", "seconds") if key in line}
    if "saved" not in line:
        if not record.moves:
            return lambda connection: ImportResult.SKIPPED
        game = _played_to(Game(GameState.replaying(record), uid=_uid_of(record)), record)
        row = rows.game_row(first_copy(game, now, left=True)) | facts
        _check_row(row, "games", checker)
        return partial(_add_record, rows.game_copy_of(row | _DERIVED_COLUMNS), record)

    saved = _DEFAULTS_FOR_FORMAT_3_COLUMNS | _require_json_object(line["saved"], "saved")
    if isinstance(saved.get("format"), int) and saved["format"] > schema.VERSION:
        raise NewerExport
    row = {"rules": record.rules.name, "deal": record.deck.number, "cards": rows.spaced(record.deck.cards)}
    row |= (
        {"level": None, "daily": None, "skill_worst": None}
        | facts
        | {name: saved.get(name) for name in GAME_COLUMNS}
    )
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
    return partial(_add_game, with_known_ending(copy))


def _prepare_attempt(value: object, checker: sqlite3.Connection) -> Change:
    given = _DEFAULTS_FOR_FORMAT_3_COLUMNS | _require_json_object(value, "puzzles")
    row = {name: given.get(name) for name in PUZZLE_COLUMNS}
    try:
        _check_row(row | {"puzzle": ""}, "puzzles", checker)
        copy = rows.attempt_copy_of(row | _DERIVED_COLUMNS)
    except (BadValue, DamagedGame):
        raise BadValue("puzzles") from None
    verdict = copy.attempt.verdict(copy.given_up)
    if verdict and not copy.decision:  # Format 2 did not store the verdict.
        copy = copy._replace(decision=TimedVerdict(copy.updated, verdict))
    return partial(_add_attempt, copy)


def _prepare_seen_item(key: str, statement: str, name: object, checker: sqlite3.Connection) -> Change:
    if not (isinstance(name, str) and _is_storable(name)):
        raise BadValue(key)

    def note(connection: sqlite3.Connection) -> ImportResult:
        connection.execute(statement, (name,))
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


# Adding it to the history.


def _add_game(copy: GameCopy, connection: sqlite3.Connection) -> ImportResult:
    game, replaces_record = copy.game, False
    if not connection.execute("SELECT 1 FROM games WHERE uid = ?", (origin_of(game.uid),)).fetchone():
        if game.uid.startswith(_RECORD_UID_PREFIX):
            if _has_record(game.history_record, connection) or _is_outdated_record(game, connection):
                return ImportResult.SKIPPED
        else:
            replaces_record = _remove_record(game.history_record, connection)
    result = _merge_game(copy, connection)
    replaces_record |= _remove_outdated_records(game.state.deck, connection)
    return ImportResult.UPDATED if replaces_record else result


def _merge_game(copy: GameCopy, connection: sqlite3.Connection) -> ImportResult:
    before, after = change_game(connection, copy.game.uid, lambda stored: merge_games([*stored, copy]))
    if not before:
        return ImportResult.GAME
    old_versions = {version_of(old.game) for old in before}
    if len(after) > 1 and any(version_of(new.game) not in old_versions for new in after):
        return ImportResult.PARTED
    return ImportResult.SKIPPED if after == before else ImportResult.UPDATED


def _add_attempt(copy: AttemptCopy, connection: sqlite3.Connection) -> ImportResult:
    before, after = change_attempt(
        connection, copy.attempt.uid, lambda stored: merge_attempts([*stored, copy])
    )
    return ImportResult.OTHER if after == before else ImportResult.PUZZLE


def _add_record(copy: GameCopy, record: Record, connection: sqlite3.Connection) -> ImportResult:
    if _has_record(record, connection) or _is_outdated_record(copy.game, connection):
        return ImportResult.SKIPPED
    cards = {"cards": rows.spaced(record.deck.cards)}
    # When saving fails, the game is printed as a record. Importing that continues the stored game.
    waiting = f"{rows.SELECT_GAMES} WHERE cards = :cards AND seat IS NOT NULL AND outcome IS NULL"
    for game in rows.undamaged(connection.execute(waiting, cards).fetchall(), rows.game_of):
        if game.state.record == replace(record, moves=record.moves[: game.state.cursor]):
            return _merge_game(first_copy(_played_to(game, record), copy.updated), connection)
    is_replay = bool(connection.execute(SELECT_HAS_PLAYED, cards).fetchone())
    return _merge_game(copy._replace(game=replace(copy.game, practice=is_replay)), connection)


def _played_to(game: Game, record: Record) -> Game:
    """The game played to the end of the record. It is marked as helped, since a record does not say."""
    state = game.state if game.state.record == record else GameState.replaying(record)
    return replace(replace(game, helped=True).with_state(state, moved=True), ending=None)


def _has_record(record: Record, connection: sqlite3.Connection) -> bool:
    """Whether the history has a game with these moves, or one that was imported from this record."""
    query = """SELECT 1 FROM games WHERE uid = :uid OR (cards = :cards AND rules = :rules AND (
        :moves IN (replace(moves, '+', ''), first_moves)
        OR (cursor = :count AND instr(replace(moves, '+', ''), :moves) = 1)))"""
    values = {
        "uid": _uid_of(record),
        "cards": rows.spaced(record.deck.cards),
        "rules": record.rules.name,
        "moves": rows.spaced(record.moves),
        "count": len(record.moves),
    }
    return bool(connection.execute(query, values).fetchone())


def _remove_record(record: Record, connection: sqlite3.Connection) -> bool:
    """Delete the game that was imported from this record, since the full game now replaces it.

    It is kept if the player has played on in it. Returns whether it was deleted.
    """
    uid = _uid_of(record)
    query = "SELECT 1 FROM games WHERE uid = ? AND moves = ?"
    if not connection.execute(query, (uid, rows.spaced(record.moves))).fetchone():
        return False
    change_game(connection, uid, lambda stored: merge_games(stored[1:]))
    return True


def _is_outdated_record(game: Game, connection: sqlite3.Connection) -> bool:
    """Whether this is only the record of an unfinished game, and the history has that game played further.

    A practice game or another record may be a second go at the deal, so those do not outdate a record.
    """
    record = game.history_record
    if game.outcome or game.uid != _uid_of(record):
        return False
    query = f"""SELECT 1 FROM games WHERE cards = :cards AND rules = :rules
        AND NOT practice AND uid NOT LIKE '{_RECORD_UID_PREFIX}%' AND {VALID_GAME}
        AND (instr(replace(moves, '+', ''), :moves) = 1 OR instr(first_moves, :moves) = 1)"""
    values = {
        "cards": rows.spaced(record.deck.cards),
        "rules": record.rules.name,
        "moves": rows.spaced(record.moves),
    }
    return bool(connection.execute(query, values).fetchone())


def _remove_outdated_records(deck: Deck, connection: sqlite3.Connection) -> bool:
    """Delete this deal's imported records that a longer game continues. Returns whether there were any.

    They are unfinished, and would otherwise count as losses.
    """
    query = f"{rows.SELECT_GAMES} WHERE cards = ? AND outcome ISNULL AND uid LIKE '{_RECORD_UID_PREFIX}%'"
    found = connection.execute(query, (rows.spaced(deck.cards),)).fetchall()
    outdated = [game for game in rows.undamaged(found, rows.game_of) if _is_outdated_record(game, connection)]
    for game in outdated:
        _remove_record(game.history_record, connection)
    return bool(outdated)


def _uid_of(record: Record) -> str:
    text = rows.spaced((record.rules.name, *record.deck.cards, *record.moves))
    return _RECORD_UID_PREFIX + hashlib.sha256(text.encode()).hexdigest()[:24]

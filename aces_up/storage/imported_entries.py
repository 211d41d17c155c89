"""Adds one imported game or puzzle to the history. `model.merging` decides how two copies are combined."""

import hashlib
import sqlite3
from dataclasses import replace
from enum import Enum, auto

from aces_up.core.deals import Deck
from aces_up.core.record import Record
from aces_up.core.state import GameState
from aces_up.model.game import Game
from aces_up.model.merging import AttemptCopy, GameCopy, merge_attempts, merge_games, origin_of
from aces_up.model.saving import first_copy, version_of
from aces_up.storage import rows
from aces_up.storage.copies import change_attempt, change_game
from aces_up.storage.history import SELECT_HAS_PLAYED
from aces_up.storage.row_checks import VALID_GAME

_RECORD_UID_PREFIX = "record-"  # The uid of a game that was imported from a plain record begins with this.


class ImportResult(Enum):
    GAME = auto()  # a game that was added
    UPDATED = auto()  # a stored game that the import continued, or replaced with a fuller version
    PARTED = auto()  # a game that was played differently here, so that both copies are kept
    SKIPPED = auto()  # a game that is here already, or a record without moves
    PUZZLE = auto()  # an attempt at a puzzle that was added or continued
    OTHER = auto()
    BAD = auto()


def add_game(copy: GameCopy, connection: sqlite3.Connection) -> ImportResult:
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


def add_attempt(copy: AttemptCopy, connection: sqlite3.Connection) -> ImportResult:
    before, after = change_attempt(
        connection, copy.attempt.uid, lambda stored: merge_attempts([*stored, copy])
    )
    return ImportResult.OTHER if after == before else ImportResult.PUZZLE


def add_record(copy: GameCopy, record: Record, connection: sqlite3.Connection) -> ImportResult:
    if _has_record(record, connection) or _is_outdated_record(copy.game, connection):
        return ImportResult.SKIPPED
    cards = {"cards": rows.spaced(record.deck.cards)}
    # When saving fails, the game is printed as a record. Importing that continues the stored game.
    waiting = f"{rows.SELECT_GAMES} WHERE cards = :cards AND seat IS NOT NULL AND outcome IS NULL"
    for game in rows.undamaged(connection.execute(waiting, cards).fetchall(), rows.game_of):
        if game.state.record == replace(record, moves=record.moves[: game.state.cursor]):
            return _merge_game(first_copy(played_to(game, record), copy.updated), connection)
    is_replay = bool(connection.execute(SELECT_HAS_PLAYED, cards).fetchone())
    return _merge_game(copy._replace(game=replace(copy.game, practice=is_replay)), connection)


def played_to(game: Game, record: Record) -> Game:
    """The game played to the end of the record. It is marked as helped, since a record does not say."""
    state = game.state if game.state.record == record else GameState.replaying(record)
    return replace(replace(game, helped=True).with_state(state, moved=True), ending=None)


def _has_record(record: Record, connection: sqlite3.Connection) -> bool:
    """Whether the history has a game with these moves, or one that was imported from this record."""
    query = """SELECT 1 FROM games WHERE uid = :uid OR (cards = :cards AND rules = :rules AND (
        :moves IN (replace(moves, '+', ''), first_moves)
        OR (cursor = :count AND instr(replace(moves, '+', ''), :moves) = 1)))"""
    values = {
        "uid": uid_of(record),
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
    uid = uid_of(record)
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
    if game.outcome or game.uid != uid_of(record):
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


def uid_of(record: Record) -> str:
    text = rows.spaced((record.rules.name, *record.deck.cards, *record.moves))
    return _RECORD_UID_PREFIX + hashlib.sha256(text.encode()).hexdigest()[:24]

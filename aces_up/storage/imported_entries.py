"""Adds one imported game or puzzle to the history. `model.merging` decides how two copies are combined."""

import hashlib
import sqlite3
from dataclasses import replace
from enum import Enum, auto

from aces_up.core.deals import Deck
from aces_up.core.record import Record
from aces_up.core.state import GameState
from aces_up.model.game import Game
from aces_up.model.merging import (
    RECORD_UID_PREFIX,
    AttemptCopy,
    GameCopy,
    merge_attempts,
    merge_games,
    origin_of,
)
from aces_up.model.saving import first_copy, version_of
from aces_up.storage import rows
from aces_up.storage.copies import change_attempt, change_game
from aces_up.storage.play_order import clock_shift
from aces_up.storage.row_checks import VALID_GAME
from aces_up.storage.shown_stock import SELECT_WAS_PLAYED, SELECT_WAS_SHOWN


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
        if game.uid.startswith(RECORD_UID_PREFIX):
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
    shift = clock_shift(connection, copy.updated)
    # A record that goes on from where a stored game stands is that game, played further.
    unfinished = f"""{rows.SELECT_GAMES} WHERE cards = :cards AND outcome IS NULL
        AND (seat IS NOT NULL OR NOT practice) AND uid NOT LIKE '{RECORD_UID_PREFIX}%'"""
    for stored in rows.undamaged(connection.execute(unfinished, cards).fetchall(), rows.game_copy_of):
        game = stored.game
        if game.state.record == replace(record, moves=record.moves[: game.state.cursor]):
            game = played_to(game, record)
            return _merge_game(
                first_copy(game, copy.updated, left=stored.left, clock_shift=shift), connection
            )
    # If the deal has other games, `model.counting` chooses between them.
    was_only_seen = (
        connection.execute(SELECT_WAS_SHOWN, cards).fetchone() is not None
        and not connection.execute(f"{SELECT_WAS_PLAYED} AND NOT practice", cards).fetchone()
    )
    game = replace(copy.game, practice=copy.game.practice or was_only_seen)
    return _merge_game(copy._replace(game=game, clock_shift=shift), connection)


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
        AND NOT practice AND uid NOT LIKE '{RECORD_UID_PREFIX}%' AND {VALID_GAME}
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
    query = f"{rows.SELECT_GAMES} WHERE cards = ? AND outcome ISNULL AND uid LIKE '{RECORD_UID_PREFIX}%'"
    found = connection.execute(query, (rows.spaced(deck.cards),)).fetchall()
    outdated = [game for game in rows.undamaged(found, rows.game_of) if _is_outdated_record(game, connection)]
    for game in outdated:
        _remove_record(game.history_record, connection)
    return bool(outdated)


def uid_of(record: Record) -> str:
    text = rows.spaced((record.rules.name, *record.deck.cards, *record.moves))
    return RECORD_UID_PREFIX + hashlib.sha256(text.encode()).hexdigest()[:24]

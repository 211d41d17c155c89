"""The games that friends have sent: the latest one for each deal and rule set."""

import sqlite3
from contextlib import suppress
from typing import NamedTuple

from aces_up.core.deals import Deck
from aces_up.core.errors import IllegalMove
from aces_up.core.moves import MOVE_NAMED
from aces_up.core.record import Record
from aces_up.core.rules import Rules
from aces_up.model.clock import Clock
from aces_up.model.friends_game import FriendsGame
from aces_up.model.storage_errors import BadValue
from aces_up.storage import rows
from aces_up.storage.database import Database
from aces_up.storage.row_checks import VALID_GAME

_OF_DEAL = "cards = :cards AND rules = :rules"
_SELECT = f"SELECT moves, received FROM friends_games WHERE {_OF_DEAL}"
# The moves break a tie, so that folders which have exchanged their histories keep the same game.
_KEEP_THE_LATEST = """INSERT INTO friends_games VALUES (:cards, :rules, :moves, :received)
    ON CONFLICT (cards, rules) DO UPDATE SET moves = :moves, received = :received
    WHERE typeof(received) != 'real' OR (:received, :moves) > (received, moves)"""
_SELECT_OWN_GAME = f"""SELECT uid, :moves IN (replace(moves, '+', ''), first_moves) FROM games
    WHERE {_OF_DEAL} AND begun AND {VALID_GAME} ORDER BY practice, spare, id"""
_LAST_TIME = 1e10  # the year 2286


class Received(NamedTuple):
    game: FriendsGame
    when: float  # Unix time

    def store(self, connection: sqlite3.Connection) -> None:
        connection.execute(_KEEP_THE_LATEST, _values_of(self.game.record) | {"received": self.when})

    def as_json(self) -> dict[str, object]:
        return {"moves": rows.spaced(self.game.record.moves), "received": self.when}


class FriendsGames:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._clock = database, clock

    def add(self, record: Record) -> None:
        """Keep a friend's game in place of any earlier one. The player's own code replaces none."""
        values = _values_of(record)
        earlier = self._stored(record.deck, record.rules)
        if earlier and any(
            is_same for _, is_same in self._database.read_or_nothing(_SELECT_OWN_GAME, values)
        ):
            return
        # The clock may have been set back since the earlier one came.
        when = max(self._clock.now(), min(earlier.when + 1, _LAST_TIME) if earlier else 0)
        self._database.queue(("friend", record), Received(FriendsGame.of(record), when).store)
        self._database.flush()

    def of_deal(self, deck: Deck, rules: Rules) -> FriendsGame | None:
        stored = self._stored(deck, rules)
        return stored.game if stored else None

    def own_game(self, record: Record) -> str | None:
        """The uid of the player's game of this deal by these rules, if they have made a move in one."""
        found = self._database.read_or_nothing(_SELECT_OWN_GAME, _values_of(record))
        return next((uid for uid, _ in found), None)

    def _stored(self, deck: Deck, rules: Rules) -> Received | None:
        deal = Record(deck, rules)
        return _undamaged(deal, self._database.read_or_nothing(_SELECT, _values_of(deal)))


def stored_with(connection: sqlite3.Connection, own: Record) -> Received | None:
    """The friend's game of the same deal as the player's own."""
    return _undamaged(own, connection.execute(_SELECT, _values_of(own)).fetchall())


def received_of(own: Record, moves: object, when: object) -> Received:
    """A friend's game of the same deal, from stored or imported values. Raises `BadValue`."""
    if isinstance(moves, str) and isinstance(when, int | float) and 0 <= when <= _LAST_TIME:
        with suppress(KeyError, IllegalMove):
            record = Record(own.deck, own.rules, tuple(MOVE_NAMED[name] for name in moves.split()))
            return Received(FriendsGame.of(record), float(when))
    raise BadValue("friend")


def _undamaged(own: Record, found: list[sqlite3.Row]) -> Received | None:
    with suppress(BadValue):
        return received_of(own, *found[0]) if found else None
    return None


def _values_of(record: Record) -> dict[str, object]:
    return {
        "cards": rows.spaced(record.deck.cards),
        "rules": record.rules.name,
        "moves": rows.spaced(record.moves),
    }

"""Lists of saved games, for the history and for export."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

from aces_up.core.deals import Deck
from aces_up.storage.database import Database
from aces_up.storage.errors import DamagedGame, StorageError
from aces_up.storage.game import SavedGame, cards_text

# A row whose values are not even of the right type is damaged, and would break every sum and list.
SOUND = (
    "typeof(rules) || typeof(level) || typeof(score) = 'texttextinteger' AND score BETWEEN 0 AND 48 "
    "AND seconds BETWEEN 0 AND 1e10 AND updated BETWEEN 0 AND 1e10"
)

_PLAYED = "begun OR (helped AND cursor)"  # the latter, a record that was opened
_PAGE = 500


@dataclass(frozen=True, slots=True)
class Entry:
    uid: str
    when: datetime
    rules: str
    deal: str | None
    level: str
    score: int
    seconds: float
    result: str  # won, lost, abandoned or playing
    clean: bool


def recent(database: Database, count: int, skip: int = 0) -> list[Entry]:
    """The games last played, latest first."""
    rows = database.read(
        "SELECT uid, updated, rules, deal, level, score, seconds, "
        "coalesce(outcome, CASE WHEN seat IS NULL THEN 'abandoned' ELSE 'playing' END), clean "
        f"FROM games INDEXED BY games_by_time WHERE begun AND {SOUND} ORDER BY updated DESC LIMIT ? OFFSET ?",
        (count, skip),
    )
    return [
        Entry(uid, datetime.fromtimestamp(updated), rules, deal, level, score, seconds, result, bool(clean))
        for uid, updated, rules, deal, level, score, seconds, result, clean in rows
    ]


def has_played(database: Database, deck: Deck) -> bool:
    """Whether the player has made a move in this deal, or asked about it."""
    with suppress(StorageError):
        return bool(
            database.read(
                "SELECT 1 FROM games WHERE cards = ? AND (begun OR helped) LIMIT 1", (cards_text(deck),)
            )
        )
    return False


def latest(database: Database) -> SavedGame | None:
    """The game last played. A table that was only looked at is not one, unless there is no other."""
    for condition in (_PLAYED, "1"):
        if rows := database.read(f"SELECT * FROM games WHERE {condition} ORDER BY updated DESC LIMIT 1"):
            return SavedGame.from_row(rows[0])
    return None


def every_game(database: Database) -> Iterator[SavedGame]:
    """All games, oldest first. If some are damaged, that is raised after the rest."""
    last, damage = 0, None
    query = f"SELECT * FROM games WHERE id > ? AND ({_PLAYED}) ORDER BY id LIMIT ?"
    while rows := database.read(query, (last, _PAGE)):
        last = rows[-1]["id"]
        for row in rows:
            try:
                yield SavedGame.from_row(row)
            except DamagedGame as error:
                damage = error
    if damage:
        raise damage

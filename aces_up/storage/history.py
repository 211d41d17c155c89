"""Lists of saved games, for the history and for export."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

from aces_up.core.deals import Deck
from aces_up.storage.database import Database
from aces_up.storage.game import SavedGame, cards_text
from aces_up.storage.troubles import DamagedGame, Trouble

# A row whose figures are not even numbers is damaged, and would break every sum and list.
SOUND = (
    "typeof(score) = 'integer' AND score BETWEEN 0 AND 48 "
    "AND seconds BETWEEN 0 AND 1e10 AND updated BETWEEN 0 AND 1e10"
)

_PAGE = 500


@dataclass(frozen=True, slots=True)
class Entry:
    uid: str
    when: datetime
    rules: str
    deal: str | None
    level: str | None  # or "daily"
    score: int
    seconds: float
    result: str  # won, lost, abandoned or playing
    clean: bool


def recent(database: Database, count: int, skip: int = 0) -> list[Entry]:
    """The games last played, latest first."""
    rows = database.read(
        "SELECT uid, updated, rules, deal, iif(daily IS NULL, level, 'daily'), score, seconds, "
        "coalesce(outcome, iif(seat IS NULL, 'abandoned', 'playing')), clean "
        f"FROM games INDEXED BY games_by_time WHERE begun AND {SOUND} ORDER BY updated DESC LIMIT ? OFFSET ?",
        (count, skip),
    )
    return [
        Entry(uid, datetime.fromtimestamp(updated), rules, deal, level, score, seconds, result, bool(clean))
        for uid, updated, rules, deal, level, score, seconds, result, clean in rows
    ]


def has_played(database: Database, deck: Deck) -> bool:
    with suppress(Trouble):
        return bool(
            database.read("SELECT 1 FROM games WHERE cards = ? AND begun LIMIT 1", (cards_text(deck),))
        )
    return False


def latest(database: Database) -> SavedGame | None:
    """The game last played. A table that was only looked at is not one, unless there is no other."""
    for condition in ("begun OR cursor", "true"):
        if rows := database.read(f"SELECT * FROM games WHERE {condition} ORDER BY updated DESC LIMIT 1"):
            return SavedGame.from_row(rows[0])
    return None


def every_game(database: Database) -> Iterator[SavedGame]:
    """All games, oldest first. If some are damaged, that is raised after the rest."""
    last, damage = 0, None
    query = "SELECT * FROM games WHERE id > ? AND (begun OR cursor) ORDER BY id LIMIT ?"
    while rows := database.read(query, (last, _PAGE)):
        last = rows[-1]["id"]
        for row in rows:
            try:
                yield SavedGame.from_row(row)
            except DamagedGame as error:
                damage = error
    if damage:
        raise damage

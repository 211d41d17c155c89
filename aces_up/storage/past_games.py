"""What the table needs to know of earlier games. A history that cannot be read counts as empty."""

from contextlib import suppress
from itertools import islice

from aces_up.core.deals import Deck
from aces_up.core.rules import CLASSIC
from aces_up.model.game import Game
from aces_up.model.storage_errors import StorageError
from aces_up.storage import rows
from aces_up.storage.database import Database
from aces_up.storage.recent_results import RecentResults, recent_results
from aces_up.storage.shown_stock import SELECT_WAS_PLAYED, SELECT_WAS_SHOWN

_SELECT_UNJUDGED = f"""{rows.SELECT_GAMES} WHERE first_ended NOTNULL
    AND (skill_choices ISNULL OR skill_outdated) AND NOT practice ORDER BY first_ended DESC"""


class PastGames:
    def __init__(self, database: Database) -> None:
        self._database = database

    def unjudged(self, limit: int) -> list[Game]:
        """The latest games whose first ending has not been judged, or only by an earlier release."""
        with suppress(StorageError), self._database.reading() as connection:
            return list(islice(rows.undamaged(connection.execute(_SELECT_UNJUDGED), rows.game_of), limit))
        return []

    def has_played(self, deck: Deck) -> bool:
        """Whether the player has made a move in this deal, asked about it, or seen its stock."""
        query = f"{SELECT_WAS_PLAYED} UNION ALL {SELECT_WAS_SHOWN} LIMIT 1"
        return bool(self._database.read_or_nothing(query, {"cards": rows.spaced(deck.cards)}))

    def is_first_visit(self) -> bool:
        return not self._database.read_or_nothing("SELECT 1 FROM games WHERE begun LIMIT 1")

    def recent_results(self, rules: str = CLASSIC.name) -> RecentResults:
        with suppress(StorageError):
            return recent_results(self._database, rules)
        return RecentResults()

"""The tips, warnings and lessons that the player has already had."""

from aces_up.storage import rows
from aces_up.storage.database import Database


class SeenNames:
    def __init__(self, database: Database) -> None:
        self._database = database

    def names(self) -> frozenset[str]:
        return frozenset(name for (name,) in self._database.read_or_nothing(rows.SELECT_SEEN))

    def add(self, name: str) -> None:
        self._database.queue_statement(("seen", name), rows.INSERT_SEEN, name)
        self._database.flush()

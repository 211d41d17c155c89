"""Separate data folders, which stand for several computers in the tests of export and import."""

import io
import json
import os
from contextlib import closing
from unittest.mock import patch

from aces_up.formats.records import read_entries
from aces_up.model.clock import Clock
from aces_up.storage import history, rows
from aces_up.storage.database import Database
from aces_up.storage.exporting import every_line
from aces_up.storage.importing import import_entries
from aces_up.storage.statistics import statistics
from tests.support.drivers import SessionDriver
from tests.support.services import TODAY, ClockAtNoon


class Folder:
    def __init__(self, path, clock=None):
        self.path, self.clock = path, clock or ClockAtNoon()

    def window(self, *args, **options):
        with patch.dict(os.environ, ACES_UP_HOME=str(self.path)):
            return SessionDriver(*args, **{"clock": self.clock} | options)

    @property
    def database(self):
        return Database(self.path / "games.sqlite3")

    def export(self):
        return "".join(f"{json.dumps(line)}\n" for line in every_line(self.database))

    def take(self, export):
        """Import the text of an export, and return how many entries had each result."""

        def on_bad(line, error):
            raise AssertionError(line, error)

        with closing(self.database) as database:
            results = import_entries(database, read_entries(io.BytesIO(export.encode())), on_bad, Clock())
        return {result.name: count for result, count in results.items() if result.name != "OTHER"}

    def sync_to(self, other):
        return other.take(self.export())

    @property
    def games(self):
        return list(history.every_game(self.database))

    @property
    def attempts(self):
        return [rows.attempt_copy_of(row) for row in self.database.read(rows.SELECT_PUZZLES)]

    @property
    def statistics(self):
        return statistics(self.database, ClockAtNoon(TODAY))

    @property
    def counts(self):
        """Games played, won, and won clean."""
        figures = self.statistics.overall
        return figures.played, figures.won, figures.won_clean

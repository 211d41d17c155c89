"""One window's access to the history, with a part for each job.

If the disk fails, everything goes on in memory, and every change tries the disk again.
"""

from pathlib import Path

from aces_up.model.clock import Clock
from aces_up.model.storage_errors import PlayedElsewhere, StorageError
from aces_up.storage.dailies import Dailies
from aces_up.storage.database import Database
from aces_up.storage.due_mistakes import Mistakes
from aces_up.storage.friends_games import FriendsGames
from aces_up.storage.open_games import OpenGames
from aces_up.storage.past_games import PastGames
from aces_up.storage.saved_puzzles import SavedPuzzles
from aces_up.storage.seen_names import SeenNames
from aces_up.storage.window_lock import WindowLock


class Saves:
    def __init__(self, path: Path, clock: Clock | None = None) -> None:
        self.clock = clock or Clock()
        self._window = WindowLock(path.parent / "windows")
        self.database = Database(path, can_lock=self._window.can_lock)
        self.games = OpenGames(self.database, self._window, self.clock)
        self.past = PastGames(self.database)
        self.puzzles = SavedPuzzles(self.database, self._window, self.clock)
        self.dailies = Dailies(self.database, self.clock)
        self.mistakes = Mistakes(self.database, self.clock)
        self.friends = FriendsGames(self.database, self.clock)
        self.seen = SeenNames(self.database)
        self._reported_errors: set[type[StorageError]] = set()

    @property
    def is_saving(self) -> bool:
        return self.database.failure is None

    def take_new_errors(self) -> list[StorageError]:
        """The errors that the player has not been told of.

        Each kind is returned once in a run, except that every change to the game on the table is told.
        """
        database, news = self.database, []
        for error in [*database.notices, database.failure]:
            if error and (isinstance(error, PlayedElsewhere) or type(error) not in self._reported_errors):
                self._reported_errors.add(type(error))
                news.append(error)
        database.notices.clear()
        return news

    def close(self) -> list[str]:
        """Try to write once more, and close. Returns what could not be saved, as the lines of an export."""
        self.database.flush(wait=True)
        unsaved = self._unsaved_lines() if self.database.failure else []
        self.database.close()
        self._window.release()
        return unsaved

    def _unsaved_lines(self) -> list[str]:
        # It loads the file formats, which would slow start-up.
        from aces_up.storage.exporting import lines_of

        return lines_of(self.database, self.games.unsaved(), self.puzzles.unsaved())

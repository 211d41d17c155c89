"""Reads the history for the menu and the statistics, so that no front end holds the database."""

from datetime import date

from aces_up.analysis.puzzles import grade_after
from aces_up.model.game_kind import GameKind
from aces_up.play.table.progress import Progress, days_on_offer
from aces_up.storage import history
from aces_up.storage.game_results import GameResults, game_results
from aces_up.storage.past_puzzles import PastPuzzle, past_puzzles
from aces_up.storage.saves import Saves
from aces_up.storage.statistics import Statistics, statistics


class HistoryReader:
    """All but `progress` raise a `StorageError` if the history cannot be read."""

    def __init__(self, saves: Saves) -> None:
        self._saves = saves

    def today(self) -> date:
        return self._saves.clock.today()

    def progress(self) -> Progress:
        saves = self._saves
        today = self.today()
        return Progress(
            today,
            puzzle_grades={game: grade_after(saves.puzzles.results(game)) for game in GameKind},
            mistakes=saves.mistakes.today(),
            calendar=saves.dailies.calendar(),
            deals={
                (day, game): saves.games.daily(day, game) for day in days_on_offer(today) for game in GameKind
            },
        )

    def statistics(self) -> Statistics:
        return statistics(self._saves.database, self._saves.clock)

    def game_results(self, game: GameKind) -> GameResults:
        return game_results(self._saves.database, self._saves.clock, game)

    def past_games(self, game: GameKind, count: int, skipped: int) -> list[history.PastGame]:
        """The latest first."""
        return history.recent(self._saves.database, count, skipped, game)

    def past_puzzles(self, rules: str | None, count: int, skipped: int) -> list[PastPuzzle]:
        """Puzzles of this rule set, or of any, the latest first."""
        return past_puzzles(self._saves.database, rules, count, skipped)

"""Statistics, derived from the saved games each time they are asked for."""

from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, timedelta

from aces_up.core.position import Status
from aces_up.storage.database import Database
from aces_up.storage.history import SOUND

_DAY = timedelta(days=1)


@dataclass(slots=True)
class Figures:
    won: int = 0
    won_clean: int = 0
    streak: int = 0  # wins in a row, up to the latest game
    best_streak: int = 0
    seconds: float = 0.0
    scores: Counter[int] = field(default_factory=Counter)

    def add(self, score: int, seconds: float, won: bool, clean: bool) -> None:
        self.scores[score] += 1
        self.seconds += seconds
        self.streak = self.streak + 1 if won else 0
        if won:
            self.won += 1
            self.won_clean += clean
            self.best_streak = max(self.best_streak, self.streak)

    @property
    def played(self) -> int:
        return self.scores.total()

    @property
    def win_rate(self) -> float | None:
        return self.won / self.played if self.scores else None

    @property
    def mean_score(self) -> float | None:
        total = sum(score * count for score, count in self.scores.items())
        return total / self.played if self.scores else None

    @property
    def best_score(self) -> int | None:
        return max(self.scores, default=None)


@dataclass(frozen=True, slots=True)
class Statistics:
    overall: Figures
    by_rules: dict[str, Figures]
    by_level: dict[tuple[str, str], Figures]  # by rule set and level
    daily_streak: int  # days in a row whose daily deal was played to its end
    best_daily_streak: int


def statistics(database: Database, today: date) -> Statistics:
    overall, days = Figures(), set[date]()
    by_rules, by_level = defaultdict[str, Figures](Figures), defaultdict[tuple[str, str], Figures](Figures)
    for rules, level, daily, score, seconds, outcome, clean in database.read(
        "SELECT rules, level, daily, score, seconds, outcome, clean FROM games "
        f"WHERE begun AND NOT practice AND (outcome IS NOT NULL OR seat IS NULL) AND {SOUND} "
        "ORDER BY coalesce(ended, updated)"
    ):
        for figures in (overall, by_rules[rules], by_level[rules, level]):
            figures.add(score, seconds, outcome == Status.WON, bool(clean))
        if daily and outcome:
            with suppress(ValueError, TypeError):
                days.add(date.fromisoformat(daily))

    runs: dict[date, int] = {}
    for day in sorted(days):
        runs[day] = runs.get(day - _DAY, 0) + 1
    # Yesterday's streak is still alive until today has passed.
    streak = runs.get(today) or runs.get(today - _DAY, 0)
    return Statistics(overall, dict(by_rules), dict(by_level), streak, max(runs.values(), default=0))

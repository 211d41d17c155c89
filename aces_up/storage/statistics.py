"""Statistics, derived from the saved games each time they are asked for."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from operator import itemgetter

from aces_up.core.position import Status
from aces_up.core.rules import CLASSIC, FIRING_SQUAD
from aces_up.model.clock import Clock
from aces_up.model.habits import HabitOpportunities
from aces_up.model.judged_games import JudgedGame, JudgedGames
from aces_up.model.puzzle import PuzzleResult
from aces_up.storage.dailies import calendar
from aces_up.storage.database import Database
from aces_up.storage.due_mistakes import todays_mistakes
from aces_up.storage.history import CLEAN, JUDGED, attempts
from aces_up.storage.play_order import ENDED_OR_LEFT, FIRST_ENDED
from aces_up.storage.row_checks import VALID_GAME
from aces_up.storage.rows import severities_and_habits

_COUNT_DAMAGED_GAMES = f"SELECT count() FROM games WHERE NOT coalesce({VALID_GAME}, 0)"
# The games that have ended or were abandoned. A spare one may still have its deal's first ending.
_SELECT_GAMES = f"""SELECT rules, level, score, seconds, outcome, {CLEAN},
        NOT spare, {JUDGED}, skill_choices,
        first_ended, skill_cost, skill_stake, first_score >= skill_par, {FIRST_ENDED}
    FROM games WHERE begun AND (outcome NOTNULL OR seat ISNULL) AND NOT practice AND {VALID_GAME}
    ORDER BY {ENDED_OR_LEFT}, uid"""


@dataclass(slots=True)
class GameTotals:
    """The totals of a group of games, such as all those of one rule set."""

    won: int = 0
    won_clean: int = 0
    streak: int = 0  # wins in a row, up to the latest game
    best_streak: int = 0
    seconds: float = 0.0
    scores: Counter[int] = field(default_factory=Counter)
    judged: JudgedGames = field(default_factory=JudgedGames)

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


class Attempts(list[PuzzleResult]):
    """A list of attempts at puzzles and at the daily five, oldest first."""

    @property
    def solved(self) -> int:
        """How many different puzzles were solved, with or without help."""
        return len({attempt.puzzle for attempt in self if attempt.solved})

    @property
    def met(self) -> int:
        """How many different puzzles were tried."""
        return len({attempt.puzzle for attempt in self})

    @property
    def tries(self) -> Counter[int]:
        """How many rated attempts there were at each grade."""
        return Counter(attempt.grade for attempt in self if attempt.rated)

    @property
    def first_tries(self) -> Counter[int]:
        """How many rated attempts were solved at the first try, at each grade."""
        return Counter(attempt.grade for attempt in self if attempt.rated and attempt.first_try)


@dataclass(frozen=True, slots=True)
class Statistics:
    overall: GameTotals
    by_rules: dict[str, GameTotals]
    by_level: dict[tuple[str, str], GameTotals]  # by rule set and level
    habits: dict[str, dict[str, HabitOpportunities]]  # by rule set and habit
    daily_streak: int  # days in a row on which any daily was finished on time
    best_daily_streak: int
    fives: int  # finished daily fives of both games, late ones too
    puzzles: dict[str, Attempts]  # by game
    mistakes_due: int
    mistakes_waiting: int
    damaged: int  # how many games are damaged, and so left out

    @property
    def attempts(self) -> Attempts:
        """The attempts at classic puzzles."""
        return self.puzzles[CLASSIC.name]


def statistics(database: Database, clock: Clock) -> Statistics:
    overall = GameTotals()
    by_rules = defaultdict[str, GameTotals](GameTotals)
    by_level = defaultdict[tuple[str, str], GameTotals](GameTotals)
    habits = defaultdict[str, dict[str, HabitOpportunities]](lambda: defaultdict(HabitOpportunities))
    judged = []
    with database.reading() as connection:
        ((damaged,),) = connection.execute(_COUNT_DAMAGED_GAMES)
        for (
            rules,
            level,
            score,
            seconds,
            outcome,
            clean,
            counts,
            is_judged,
            choices,
            *skill,
            order,
        ) in connection.execute(_SELECT_GAMES):
            if not (counts or is_judged):
                continue
            groups = overall, by_rules[rules], by_level[rules, level]
            won = outcome == Status.WON
            if counts:
                for figures in groups:
                    figures.add(score, seconds, won, bool(clean))
            if is_judged:
                judged.append((order, JudgedGame._make((*skill, won)), groups, rules, choices))
    judged.sort(key=itemgetter(0))
    for _order, game, groups, rules, choices in judged:
        for figures in groups:
            figures.judged.append(game)
        for severity, habit in severities_and_habits(choices or ""):
            habits[rules][habit].append(bool(severity))
    dailies, mistakes = calendar(database, clock.now()), todays_mistakes(database, clock.now())
    return Statistics(
        overall,
        dict(by_rules),
        dict(by_level),
        habits={rules: dict(found) for rules, found in habits.items()},
        daily_streak=dailies.streak.days,
        best_daily_streak=dailies.streak.best,
        fives=sum(five.is_finished for five in dailies.fives.values()),
        puzzles={rules.name: Attempts(attempts(database, rules.name)) for rules in (CLASSIC, FIRING_SQUAD)},
        mistakes_due=len(mistakes.due),
        mistakes_waiting=mistakes.waiting.total(),
        damaged=damaged,
    )

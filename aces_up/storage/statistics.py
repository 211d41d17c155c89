"""Statistics, derived from the saved games each time they are asked for."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from operator import itemgetter
from typing import NamedTuple

from aces_up.core.position import Status
from aces_up.core.rules import CLASSIC, FIRING_SQUAD
from aces_up.model.days import Streak, streak_of
from aces_up.model.game import accuracy_of, shown_accuracy
from aces_up.model.habits import HabitOpportunities
from aces_up.model.puzzle import PuzzleResult
from aces_up.storage.dailies import daily_five_results
from aces_up.storage.database import Database
from aces_up.storage.due_mistakes import due_mistakes
from aces_up.storage.history import CLEAN, JUDGED, attempts
from aces_up.storage.play_order import ENDED_OR_LEFT, FIRST_ENDED
from aces_up.storage.recent_results import RECENT_GAME_COUNT
from aces_up.storage.row_checks import VALID_GAME
from aces_up.storage.rows import severities_and_habits

# A damaged game has no name.
_SELECT_RULES = (
    f"SELECT CASE WHEN {VALID_GAME} THEN rules END AS name, max(begun), count() FROM games GROUP BY name"
)
# The games that have ended or were abandoned. A spare one may still be a day's result, or a first ending.
_SELECT_GAMES = f"""SELECT rules, level, CASE WHEN NOT late THEN daily END, score, seconds, outcome, {CLEAN},
        NOT spare, {JUDGED}, skill_choices,
        first_ended, skill_cost, skill_stake, first_score >= skill_par, {FIRST_ENDED}
    FROM games WHERE begun AND (outcome NOTNULL OR seat ISNULL) AND NOT practice AND {VALID_GAME}
    ORDER BY {ENDED_OR_LEFT}, uid"""


class JudgedGame(NamedTuple):
    """A first ending that was reached without help, and judged."""

    when: float
    cost: float
    stake: float
    made_par: bool


class JudgedGames(list[JudgedGame]):
    """A list of judged games, oldest first."""

    @property
    def accuracy(self) -> float | None:
        return accuracy_of(sum(game.cost for game in self), sum(game.stake for game in self))

    @property
    def shown_accuracy(self) -> float | None:
        return shown_accuracy(sum(game.cost for game in self), sum(game.stake for game in self))

    @property
    def pars_made(self) -> int:
        return sum(game.made_par for game in self)

    @property
    def par_made(self) -> float | None:
        """The share of the games in which the player made par."""
        return self.pars_made / len(self) if self else None

    @property
    def lately(self) -> "JudgedGames":
        return JudgedGames(self[-RECENT_GAME_COUNT:])

    @property
    def earlier(self) -> "JudgedGames":
        return JudgedGames(self[:-RECENT_GAME_COUNT])

    def spans(self, most: int, shortest: int) -> list["JudgedGames"]:
        """The games in at most `most` groups of about equal size, each of at least `shortest` games."""
        count = min(most, len(self) // shortest)
        return [
            JudgedGames(self[i * len(self) // count : (i + 1) * len(self) // count]) for i in range(count)
        ]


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
    """A list of attempts at puzzles, oldest first."""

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
    daily_streak: int  # days in a row whose daily deal was begun on its day and played to its end
    best_daily_streak: int
    five_streak: Streak  # days in a row on which the daily five was finished
    fives: int  # days whose five were all tried, late ones too
    has_tried_daily_five: bool
    rules_begun: frozenset[str]  # the rule sets with a begun game, even one that is not in the statistics yet
    puzzles: dict[str, Attempts]  # attempts at ordinary puzzles, by rule set
    mistakes_due: int
    damaged: int  # how many games are damaged, and so left out

    @property
    def attempts(self) -> Attempts:
        """The attempts at classic puzzles."""
        return self.puzzles[CLASSIC.name]


def statistics(database: Database, today: date) -> Statistics:
    overall = GameTotals()
    days = set[date]()
    by_rules = defaultdict[str, GameTotals](GameTotals)
    by_level = defaultdict[tuple[str, str], GameTotals](GameTotals)
    judged = []
    with database.reading() as connection:
        kinds = connection.execute(_SELECT_RULES).fetchall()
        for (
            rules,
            level,
            day,
            score,
            seconds,
            outcome,
            clean,
            counts,
            is_judged,
            choices,
            *skill,
        ) in connection.execute(_SELECT_GAMES):
            if day and outcome:
                days.add(date.fromisoformat(day))
            if not (counts or is_judged):
                continue
            groups = overall, by_rules[rules], by_level[rules, level]
            if counts:
                for figures in groups:
                    figures.add(score, seconds, outcome == Status.WON, bool(clean))
            if is_judged:
                judged.append((skill.pop(), JudgedGame(*skill), groups, rules, choices))
    judged.sort(key=itemgetter(0))
    for _order, game, groups, _rules, _choices in judged:
        for figures in groups:
            figures.judged.append(game)
    daily = streak_of(days, today)
    fives = daily_five_results(database).values()
    return Statistics(
        overall,
        dict(by_rules),
        dict(by_level),
        habits=_habit_opportunities_by_rules((rules, choices) for *_, rules, choices in judged if choices),
        daily_streak=daily.days,
        best_daily_streak=daily.best,
        five_streak=streak_of([five.day for five in fives if five.streak], today),
        fives=sum(five.is_finished for five in fives),
        has_tried_daily_five=bool(fives),
        rules_begun=frozenset(name for name, begun, _count in kinds if name is not None and begun),
        puzzles={rules.name: Attempts(attempts(database, rules.name)) for rules in (CLASSIC, FIRING_SQUAD)},
        mistakes_due=len(due_mistakes(database, today)),
        damaged=sum(count for name, _begun, count in kinds if name is None),
    )


def _habit_opportunities_by_rules(
    games: Iterable[tuple[str, str]],
) -> dict[str, dict[str, HabitOpportunities]]:
    """Each habit's opportunities by rule set.

    `games` has each game's rule set and stored choices, oldest first.
    """
    habits = defaultdict[str, dict[str, HabitOpportunities]](lambda: defaultdict(HabitOpportunities))
    for rules, choices in games:
        opportunities = habits[rules]
        for severity, habit in severities_and_habits(choices):
            opportunities[habit].append(bool(severity))
    return {rules: dict(opportunities) for rules, opportunities in habits.items()}

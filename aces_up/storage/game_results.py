"""What one game's page of progress is made from. It reads only the latest games, so it opens at once."""

from collections import defaultdict
from typing import NamedTuple

from aces_up.model.clock import Clock
from aces_up.model.days import DailyFiveResult, Streak
from aces_up.model.game_kind import GameKind
from aces_up.model.habits import HabitOpportunities
from aces_up.model.judged_games import RECENT_GAME_COUNT, JudgedGame, JudgedGames
from aces_up.model.puzzle import PuzzleResult
from aces_up.storage.dailies import calendar
from aces_up.storage.database import Database
from aces_up.storage.history import COUNTS_IN_STATISTICS, JUDGED, attempts
from aces_up.storage.play_order import ENDED_OR_LEFT, FIRST_ENDED
from aces_up.storage.row_checks import VALID_GAME, VALID_PUZZLE
from aces_up.storage.rows import severities_and_habits

_MOST_JUDGED_GAMES = 500  # enough for the latest opportunities of even a rare habit


class GameResults(NamedTuple):
    """The results under all the rule sets of a game. Each list has the oldest first."""

    game: GameKind
    wins: list[bool]
    judged: JudgedGames
    habits: dict[str, HabitOpportunities]
    mistakes_put_right: list[bool]  # for each mistake that came back, at its latest try
    attempts: list[PuzzleResult]
    fives: list[DailyFiveResult]  # those that are finished
    streak: Streak  # which both games share


def game_results(database: Database, clock: Clock, game: GameKind) -> GameResults:
    of_game = f"rules IN ({', '.join('?' * len(game.rule_sets))})"
    wins = database.read(
        f"SELECT outcome IS 'won' FROM games WHERE {of_game} AND {COUNTS_IN_STATISTICS} "
        f"ORDER BY {ENDED_OR_LEFT} DESC, uid DESC LIMIT {2 * RECENT_GAME_COUNT}",
        game.rule_sets,
    )
    judged = database.read(
        "SELECT first_ended, skill_cost, skill_stake, first_score >= skill_par, outcome IS 'won', "
        f"skill_choices FROM games WHERE {of_game} AND begun AND {JUDGED} AND {VALID_GAME} "
        f"ORDER BY {FIRST_ENDED} DESC, uid DESC LIMIT {_MOST_JUDGED_GAMES}",
        game.rule_sets,
    )
    mistakes = database.read(  # SQLite takes the verdict from the row that has the `max`.
        f"SELECT verdict = 'first-try', max(decided) FROM puzzles WHERE {of_game} AND kind = 'mistake' "
        f"AND verdict != 'skipped' AND NOT spare AND {VALID_PUZZLE} GROUP BY subject",
        game.rule_sets,
    )
    games, habits = JudgedGames(), defaultdict[str, HabitOpportunities](HabitOpportunities)
    for when, cost, stake, made_par, won, choices in reversed(judged):
        games.append(JudgedGame(when, cost, stake, bool(made_par), bool(won)))
        for severity, habit in severities_and_habits(choices or ""):
            habits[habit].append(bool(severity))
    dailies = calendar(database, clock.now())
    return GameResults(
        game,
        wins=[bool(won) for (won,) in reversed(wins)],
        judged=games,
        habits=dict(habits),
        mistakes_put_right=[bool(was_right) for was_right, _when in mistakes],
        attempts=attempts(database, game),
        fives=[
            five for _key, five in sorted(dailies.fives.items()) if five.game is game and five.is_finished
        ],
        streak=dailies.streak,
    )

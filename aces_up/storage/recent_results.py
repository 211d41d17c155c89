"""The player's recent results. Only the latest games are read, so this is quick however long the history."""

from itertools import takewhile
from typing import NamedTuple

from aces_up.core.position import Status
from aces_up.model.game import accuracy_of
from aces_up.model.judged_games import RECENT_GAME_COUNT
from aces_up.storage.database import Database
from aces_up.storage.history import COUNTS_IN_STATISTICS, JUDGED
from aces_up.storage.play_order import FIRST_ENDED, LAST_MOVED
from aces_up.storage.row_checks import VALID_GAME

MOST_GAMES_COUNTED = 100
_FEWEST_JUDGED_GAMES = 3


class RecentResults(NamedTuple):
    accuracy: float | None = None  # of the latest games that were judged, under one rule set
    rules_played: frozenset[str] = frozenset()  # the rule sets of the games counted in `games`
    games: int = 0  # how many games have ended, counted up to MOST_GAMES_COUNTED
    wins_in_a_row: int = 0  # of the latest games, under the one rule set


def recent_results(database: Database, rules: str) -> RecentResults:
    ((cost, stake, judged),) = database.read(
        "SELECT total(skill_cost), total(skill_stake), count() FROM "
        f"(SELECT * FROM games WHERE rules = ? AND {JUDGED} AND {VALID_GAME} "
        f"ORDER BY {FIRST_ENDED} DESC LIMIT {RECENT_GAME_COUNT})",
        (rules,),
    )
    games = database.read(
        f"SELECT rules, outcome FROM games WHERE {COUNTS_IN_STATISTICS} "
        f"ORDER BY {LAST_MOVED} DESC LIMIT {MOST_GAMES_COUNTED}"
    )
    accuracy = accuracy_of(cost, stake) if judged >= _FEWEST_JUDGED_GAMES else None
    results = (outcome == Status.WON for name, outcome in games if name == rules)
    wins_in_a_row = sum(takewhile(bool, results))
    return RecentResults(accuracy, frozenset(name for name, _outcome in games), len(games), wins_in_a_row)

"""How the player has done lately. It reads only the latest games, so it is quick in any history."""

from dataclasses import dataclass
from itertools import takewhile

from aces_up.core.position import Status
from aces_up.core.rules import CLASSIC
from aces_up.storage.database import Database
from aces_up.storage.game import accuracy_of
from aces_up.storage.history import COUNTS, JUDGED

LATELY = 20  # games; ten are enough to tell a planner's accuracy from the rule of thumb's
MOST_GAMES = 100


@dataclass(frozen=True, slots=True)
class Form:
    accuracy: float | None = None  # of the latest games that were judged
    classic_losses: int = 0  # in a row, up to now
    games: int = 0  # that have ended, up to MOST_GAMES


def form(database: Database) -> Form:
    ((cost, stake),) = database.read(
        "SELECT total(skill_cost), total(skill_stake) FROM "
        f"(SELECT * FROM games WHERE {JUDGED} AND {COUNTS} ORDER BY first_ended DESC LIMIT {LATELY})"
    )
    games = database.read(
        f"SELECT rules, outcome FROM games WHERE {COUNTS} ORDER BY updated DESC LIMIT {MOST_GAMES}"
    )
    classic = (outcome for rules, outcome in games if rules == CLASSIC.name)
    losses = list(takewhile(lambda outcome: outcome != Status.WON, classic))
    return Form(accuracy_of(cost, stake), len(losses), len(games))

"""The two games, and the data that the menu shows. The menu's entries are in `messages/menu.py`.

Classic can be played by any of four rule sets, which are called house rules. Firing Squad has only one.
"""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

from aces_up.core.rules import CLASSIC, FIRING_SQUAD
from aces_up.model.days import DailyFiveResult
from aces_up.model.game import Game
from aces_up.model.settings import Settings
from aces_up.play.events import ChangeSetting
from aces_up.play.state import TableState

GAMES = (CLASSIC.name, FIRING_SQUAD.name)
# The menu offers this many days, today included. The command line accepts earlier days too.
DAYS_ON_OFFER = 7


class Progress(NamedTuple):
    """How far the player has come. The session reads it from the history when the menu opens."""

    today: date
    puzzle_grades: Mapping[str, int]  # by game
    due_mistakes: Sequence[str]  # For each due mistake, the game in which it was made.
    fives: Mapping[date, DailyFiveResult]  # for each day on offer, the earliest first
    dailies: Mapping[date, Game | None]  # the same days; None for a deal that is not begun


def game_of(rules: str) -> str:
    """The game that a rule set belongs to."""
    return FIRING_SQUAD.name if rules == FIRING_SQUAD.name else CLASSIC.name


def other_game(game: str) -> str:
    return CLASSIC.name if game == FIRING_SQUAD.name else FIRING_SQUAD.name


def rules_of(game: str, settings: Settings) -> str:
    """The rule set of a new deal of this game."""
    return game if game == FIRING_SQUAD.name else settings.classic_rules


def current_game(state: TableState) -> str:
    """The game that the player is playing: Classic or Firing Squad.

    The daily deal is Classic for everyone, so while it is on the table the settings decide.
    """
    is_daily = state.viewed_game.daily and not state.overlays
    return game_of(state.settings.rules if is_daily else state.cards.rules.name)


def remember_rules(settings: Settings, rules: str) -> list[ChangeSetting]:
    """The changes of settings that make later games use these rules.

    A switch to Firing Squad keeps Classic's rule set in `house_rules`.
    """
    if rules == settings.rules:
        return []
    if rules == FIRING_SQUAD.name:
        return [ChangeSetting("house_rules", settings.classic_rules), ChangeSetting("rules", rules)]
    return [ChangeSetting("rules", rules)]


def change_house_rules(settings: Settings, rules: str) -> ChangeSetting:
    """The change of settings that sets Classic's rule set, without switching between the two games."""
    return ChangeSetting("house_rules" if settings.rules == FIRING_SQUAD.name else "rules", rules)

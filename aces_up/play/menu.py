"""The two games, and what the menu needs to know. Its entries are in `messages/menu.py`.

Classic is played by the house rules, which are one of four rule sets. Firing Squad has no house rules.
"""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

from aces_up.core.rules import CLASSIC, FIRING_SQUAD
from aces_up.model.days import FiveResult
from aces_up.model.game import Game
from aces_up.model.settings import Settings
from aces_up.play.events import ChangeSetting
from aces_up.play.state import TableState

GAMES = (CLASSIC.name, FIRING_SQUAD.name)
DAYS_ON_OFFER = 7  # with today; the command line takes any earlier day


class Progress(NamedTuple):
    """How far the player has come. The session reads it from the history when the menu opens."""

    today: date
    puzzle_grades: Mapping[str, int]  # by game
    due_mistakes: Sequence[str]  # the game of each
    fives: Mapping[date, FiveResult]  # for each day on offer, the earliest first
    dailies: Mapping[date, Game | None]  # likewise; None if it has not been begun


def game_of(rules: str) -> str:
    """The game that a rule set belongs to."""
    return FIRING_SQUAD.name if rules == FIRING_SQUAD.name else CLASSIC.name


def other_game(game: str) -> str:
    return CLASSIC.name if game == FIRING_SQUAD.name else FIRING_SQUAD.name


def rules_of(game: str, settings: Settings) -> str:
    """The rule set of a new deal of this game."""
    return game if game == FIRING_SQUAD.name else settings.classic_rules


def current_game(state: TableState) -> str:
    """The game on the table. The daily deal is classic for everyone, so it tells nothing of the player."""
    is_daily = state.viewed_game.daily and not state.overlays
    return game_of(state.settings.rules if is_daily else state.cards.rules.name)


def remember_rules(settings: Settings, rules: str) -> list[ChangeSetting]:
    """What to store so that later games have these rules, and Firing Squad does not erase the house rules."""
    if rules == settings.rules:
        return []
    if rules == FIRING_SQUAD.name:
        return [ChangeSetting("house_rules", settings.classic_rules), ChangeSetting("rules", rules)]
    return [ChangeSetting("rules", rules)]


def change_house_rules(settings: Settings, rules: str) -> ChangeSetting:
    """It does not change which game is played."""
    return ChangeSetting("house_rules" if settings.rules == FIRING_SQUAD.name else "rules", rules)

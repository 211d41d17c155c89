"""Finds the next thing that is left today, for the message after a daily."""

from collections.abc import Iterator
from dataclasses import replace

from aces_up.model.days import Calendar
from aces_up.model.game_kind import GameKind
from aces_up.play.table.requests import DailyFiveRequest, GameRequest, MistakesRequest
from aces_up.play.table.state import TableState
from aces_up.play.table.today import DailyRequest, Today
from aces_up.storage.saves import Saves


def with_today(saves: Saves, state: TableState, has_saved: bool) -> TableState:
    """The state with `today` read from the history while a daily is over, and otherwise without it."""
    if not state.mode.ends_a_daily:
        return replace(state, today=None) if state.today else state
    game = GameKind.of(state.cards.rules)
    if state.today and state.today.game is game and not has_saved:
        return state
    calendar = saves.dailies.calendar()
    left = next(_dailies_left(saves, calendar, game), None)
    if not left and saves.mistakes.any_is_due():
        left = MistakesRequest()
    # The other game's dailies are offered only to someone who plays it.
    of_other = None
    if not left and state.profile.rules_played & {*game.other.rule_sets}:
        of_other = next(_dailies_left(saves, calendar, game.other), None)
    return replace(state, today=Today(game, calendar.streak.days, left or of_other, of_other is not None))


def _dailies_left(saves: Saves, calendar: Calendar, game: GameKind) -> Iterator[DailyRequest]:
    today = saves.clock.today()
    deal = saves.games.daily(today, game)
    if not (deal and deal.outcome):
        yield GameRequest(rules=game, level="daily")
    if not calendar.five(today, game).is_finished:
        yield DailyFiveRequest(game=game)

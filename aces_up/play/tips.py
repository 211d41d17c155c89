"""Which tip the player gets, and when. There is at most one at a time, and each comes only once."""

from datetime import date

from aces_up.core.position import Status
from aces_up.core.rules import CLASSIC
from aces_up.play.state import TableState

_GAMES_BEFORE_PACE_TIP = 3
_LOSSES_BEFORE_FIRING_SQUAD_TIP = 4


def with_tip_before_game(
    state: TableState, today: date | None, *, is_first_visit: bool, has_played_daily: bool
) -> TableState:
    profile, todays_tip = state.profile, f"daily {today}"
    if is_first_visit and "guide" not in profile.seen and state.cards.rules == CLASSIC:
        return state.with_tip("guide")
    if profile.games and not (has_played_daily or state.viewed_game.daily) and todays_tip not in profile.seen:
        return state.with_tip("daily").having_seen(todays_tip)
    knows_pace = state.settings.pace == "choices" or "pace" in profile.seen
    if profile.games >= _GAMES_BEFORE_PACE_TIP and not knows_pace:
        return state.with_tip("pace").having_seen("pace")
    return state


def with_tip_after_game(state: TableState) -> TableState:
    game, profile = state.viewed_game, state.profile
    keeps_losing = game.outcome is Status.LOST and profile.classic_losses >= _LOSSES_BEFORE_FIRING_SQUAD_TIP
    if keeps_losing and game.state.rules == CLASSIC and not profile.seen & {"firing-squad", "reserve"}:
        return state.with_tip("firing-squad").having_seen("firing-squad")
    return state

"""Chooses the tip to show before or after a game. At most one is shown at a time."""

from datetime import date, timedelta

from aces_up.core.rules import CLASSIC
from aces_up.model.game_kind import GameKind
from aces_up.play.table.state import Profile, TableState

_GAMES_BEFORE_PACE_TIP = 3
_GAMES_BEFORE_OTHER_GAME_TIP = 3


def may_mention_mistakes(profile: Profile, today: date) -> bool:
    """Whether a tip about due mistakes may be shown today.

    It is never shown two days in a row, so that a player who ignores it is not nagged.
    """
    recent = {_daily_tip_marker(today), f"mistakes {today - timedelta(days=1)}"}
    return not profile.seen & recent


def _daily_tip_marker(today: date | None) -> str:
    """The name that is stored as seen once the day's one tip, on the daily deal or on mistakes, is shown."""
    return f"daily {today}"


def lessons_opened_marker(game: GameKind) -> str:
    """The name that is stored as seen once the player has opened a lesson of this game.

    After that they get no tip about the lessons.
    """
    return f"lessons:{game}"


def with_tip_before_game(
    state: TableState,
    today: date | None,
    *,
    is_first_visit: bool,
    has_played_daily: bool,
    has_due_mistakes: bool,
) -> TableState:
    profile = state.profile
    todays_tip = _daily_tip_marker(today)
    if _is_new_to_the_rules(state, is_first_visit=is_first_visit):
        return state.with_tip("guide")
    if has_due_mistakes and todays_tip not in profile.seen:
        return state.with_tip("mistakes").marked_seen(todays_tip).marked_seen(f"mistakes {today}")
    if profile.games and not (has_played_daily or state.viewed_game.daily) and todays_tip not in profile.seen:
        return state.with_tip("daily").marked_seen(todays_tip)
    knows_pace = state.settings.pace == "choices" or "pace" in profile.seen
    if profile.games >= _GAMES_BEFORE_PACE_TIP and not knows_pace:
        return state.with_tip("pace").marked_seen("pace")
    return state


def _is_new_to_the_rules(state: TableState, *, is_first_visit: bool) -> bool:
    """Whether the player has neither played this game nor opened one of its lessons."""
    rules, profile = state.cards.rules, state.profile
    game = GameKind.of(rules)
    if lessons_opened_marker(game) in profile.seen:
        return False
    if game is GameKind.FIRING_SQUAD:
        return rules.name not in profile.rules_played
    return rules == CLASSIC and is_first_visit and "guide" not in profile.seen


def with_tip_after_game(state: TableState) -> TableState:
    """From the third game on, suggest the other game once, unless the player has already tried it."""
    game, profile = state.viewed_game, state.profile
    other = GameKind.of(game.state.rules).other
    # `profile.games` does not yet include this game.
    games = profile.games if game.is_practice else profile.games + 1
    was_mentioned = profile.seen & {"other-game", "firing-squad"}  # Earlier releases stored the latter.
    if games < _GAMES_BEFORE_OTHER_GAME_TIP or was_mentioned or profile.rules_played & {*other.rule_sets}:
        return state
    return state.with_tip(other).marked_seen("other-game")

"""Chooses the tip to show before or after a game. At most one is shown at a time."""

from datetime import date, timedelta

from aces_up.core.position import Status
from aces_up.core.rules import CLASSIC
from aces_up.model.game_kind import GameKind
from aces_up.play.reducer.lessons_taken import has_opened_lessons
from aces_up.play.table.events import Open
from aces_up.play.table.state import DialogName, Profile, TableState

_WINS_IN_A_ROW_BEFORE_HARD = 3

# The dialog that each tip leads to, opened on the choice that the tip names.
_DIALOG_BY_TIP = {
    "daily": Open("new", "daily"),
    "mistakes": Open("new", "mistakes"),
    "firing-squad": Open("new", "game", GameKind.FIRING_SQUAD),
    "pace": Open("options", "pace", "choices"),
    "hard": Open("new", "level", "hard"),
}


def dialog_for_tip(state: TableState, dialog: DialogName) -> Open:
    """The event that opens this dialog: on the choice that the tip offers, if that is in it."""
    offered = _DIALOG_BY_TIP.get(state.notes.tip or "")
    return offered if offered and offered.dialog == dialog else Open(dialog)


def may_mention_mistakes(profile: Profile, today: date) -> bool:
    """Whether a tip about due mistakes may be shown today.

    It is never shown two days in a row, so that a player who ignores it is not nagged.
    """
    recent = {_daily_tip_marker(today), f"mistakes {today - timedelta(days=1)}"}
    return not profile.seen & recent


def _daily_tip_marker(today: date | None) -> str:
    """The name that is stored as seen once the day's one tip, on the daily deal or on mistakes, is shown."""
    return f"daily {today}"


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
    return state


def _is_new_to_the_rules(state: TableState, *, is_first_visit: bool) -> bool:
    """Whether the player has neither played this game nor opened one of its lessons."""
    rules, profile = state.cards.rules, state.profile
    game = GameKind.of(rules)
    if has_opened_lessons(profile, game):
        return False
    if game is GameKind.FIRING_SQUAD:
        return rules.name not in profile.rules_played
    return rules == CLASSIC and is_first_visit and "guide" not in profile.seen


def with_tip_after_game(state: TableState) -> TableState:
    """Offer the player the next thing to try. Each offer is made once, and never to one who has taken it."""
    game, profile, settings = state.viewed_game, state.profile, state.settings
    if state.is_viewing_other_game:
        return state
    if GameKind.of(game.state.rules) is GameKind.CLASSIC:
        has_tried = profile.rules_played & {*GameKind.FIRING_SQUAD.rule_sets}
        # Earlier releases stored either name.
        if not (has_tried or profile.seen & {"other-game", "firing-squad"}):
            return state.with_tip("firing-squad").marked_seen("other-game")
    elif settings.pace == "manual" and "quick pace" not in profile.seen:
        return state.with_tip("pace").marked_seen("quick pace")
    is_win = game.outcome is Status.WON and not game.is_practice
    wins_in_a_row = profile.wins_in_a_row + 1 if is_win else 0  # The profile does not yet have this game.
    knows_hard = "hard" in (game.level, settings.level, *profile.seen)
    if wins_in_a_row >= _WINS_IN_A_ROW_BEFORE_HARD and not knows_hard:
        return state.with_tip("hard").marked_seen("hard")
    return state

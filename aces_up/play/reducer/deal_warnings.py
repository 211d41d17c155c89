"""Warns a new player of Firing Squad before a deal that would block the reserve or bury a beaten card."""

from aces_up.core.moves import Deal, ToReserve
from aces_up.core.state import GameState
from aces_up.play.table.state import Notice, TableState

MOST_TIMES_SHOWN = 3  # Each warning is shown this many times, and then never again.

_STORED_NAME_BY_WARNING = {
    Notice.RESERVE_NOT_FREE: "reserve warning",
    Notice.BEATEN_CARD_LEFT: "beaten warning",
}


def _is_warning_shown(state: TableState) -> bool:
    return any(state.feedback.notice is notice for notice in _STORED_NAME_BY_WARNING)


def with_deal_warning(state: TableState) -> TableState | None:
    """The state with the warning that is due before a deal, or None if the deal may go ahead."""
    is_hinted = state.feedback.hint and state.feedback.hint.move == Deal()
    if _is_warning_shown(state) or is_hinted:
        return None
    for notice in _applicable_warnings(state):
        for count in range(1, MOST_TIMES_SHOWN + 1):
            name = f"{_STORED_NAME_BY_WARNING[notice]} {count}"
            if name not in state.profile.seen:
                return state.marked_seen(name).with_notice(notice)
    return None


def _applicable_warnings(state: TableState) -> list[Notice]:
    """The warnings about things that the player can still fix before dealing.

    There is no warning about a card that has been stuck in the reserve since an earlier row.
    """
    position, faults = state.position, []
    if not position.rules.reserve:
        return []
    # This warning comes first, since a discard may open a gap for the reserve's card.
    if position.beaten and state.shows_marks:
        faults.append(Notice.BEATEN_CARD_LEFT)
    if position.reserve and (position.gaps or _reserve_was_filled_in_this_row(state.cards)):
        faults.append(Notice.RESERVE_NOT_FREE)
    return faults


def _reserve_was_filled_in_this_row(cards: GameState) -> bool:
    steps = cards.steps[: cards.cursor]
    return any(isinstance(step.move, ToReserve) and step.position.row == cards.position.row for step in steps)

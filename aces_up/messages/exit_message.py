"""What is printed when the game has closed."""

from collections.abc import Sequence

from aces_up.core.record import Record
from aces_up.play.state import TableState


def exit_messages(state: TableState, unsaved: Sequence[Record]) -> tuple[str, ...]:
    lines = []
    if state.daily:
        from aces_up.messages.statistics import daily_result

        lines.append(daily_result(state.daily))
    if unsaved:
        from aces_up.messages.storage import not_saved

        lines.append(not_saved(unsaved))
    return tuple(lines)

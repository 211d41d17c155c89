"""What is printed when the game has closed."""

from collections.abc import Sequence

from aces_up.messages.sharing import shared_text
from aces_up.messages.storage import not_saved
from aces_up.play.table.state import TableState


def exit_messages(state: TableState, unsaved: Sequence[str]) -> tuple[str, ...]:
    lines: list[str] = []
    if shared := [one for one in (state.daily, state.five, state.copied) if one]:
        lines += dict.fromkeys(
            map(shared_text, shared)
        )  # without repeats: a result may also be the copied text
    if unsaved:
        lines.append(not_saved(unsaved))
    return tuple(lines)

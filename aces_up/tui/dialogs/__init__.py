"""What opens over the table. The state says which dialog is open, and a dialog changes it by events."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from aces_up.play.session.session import Session
from aces_up.play.table.events import Event
from aces_up.play.table.state import TableState
from aces_up.tui.drawing.render_options import RenderOptions

if TYPE_CHECKING:
    from aces_up.tui.dialogs.dialog import Dialog


def dialog_for(
    state: TableState, render_options: RenderOptions, send: Callable[[Event], None], session: Session
) -> "Dialog | None":
    """Each dialog is imported when it is first wanted, to keep start-up fast."""
    match state.dialog:
        case "new":
            from aces_up.tui.dialogs.menu import MenuDialog

            return MenuDialog(state, render_options, send, session.history().progress())
        case "stats":
            from aces_up.tui.dialogs.statistics import StatisticsDialog

            return StatisticsDialog(state, render_options, send, session.history())
        case "options":
            from aces_up.tui.dialogs.options import OptionsDialog

            return OptionsDialog(state, render_options, send)
        case "keys":
            from aces_up.tui.dialogs.key_editor import KeysDialog

            return KeysDialog(state, render_options, send)
        case "help":
            from aces_up.tui.dialogs.help import HelpDialog

            return HelpDialog(state, render_options, send)
    return None

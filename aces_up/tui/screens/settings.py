"""What the dialogs that change settings share. A change takes effect and is stored at once."""

from collections.abc import Callable

from textual.content import Content
from textual.widgets import Static

from aces_up.locale import _
from aces_up.storage.troubles import Trouble
from aces_up.tui.preferences import Preferences
from aces_up.tui.screens.dialog import Dialog
from aces_up.words.problems import trouble


class SettingsDialog(Dialog[None]):
    WIDEST = 48

    def __init__(self, preferences: Preferences, on_change: Callable[[], None]) -> None:
        super().__init__()
        self.preferences, self.on_change = preferences, on_change

    def keep(self, key: str, value: object) -> Content | None:
        """Change a setting. Returns a warning if it could not be stored."""
        try:
            self.preferences.keep(key, value)
        except Trouble as problem:
            return Content.styled(f"{_('The change lasts only until you quit.')} {trouble(problem)}", "$bad")
        finally:
            self.on_change()
        return None

    def say(self, note: Content) -> None:
        self.query_one("#note", Static).update(note)

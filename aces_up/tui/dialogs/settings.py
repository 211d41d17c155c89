"""What the dialogs that change settings share. A change takes effect and is stored at once."""

from collections.abc import Callable

from textual.content import Content
from textual.widgets import Static

from aces_up.storage.errors import StorageError
from aces_up.tui.dialogs.dialog import Dialog
from aces_up.tui.preferences import Preferences
from aces_up.words.locale import _
from aces_up.words.storage import storage_error


class SettingsDialog(Dialog[None]):
    WIDEST = 48

    def __init__(self, preferences: Preferences, on_change: Callable[[], None]) -> None:
        super().__init__()
        self.preferences, self.on_change = preferences, on_change

    def keep(self, key: str, value: object) -> Content | None:
        """Change a setting. Returns a warning if it could not be stored."""
        try:
            self.preferences.keep(key, value)
        except StorageError as problem:
            return Content.styled(
                f"{_('The change lasts only until you quit.')} {storage_error(problem)}", "$bad"
            )
        finally:
            self.on_change()
        return None

    def say(self, note: Content) -> None:
        self.query_one("#note", Static).update(note)

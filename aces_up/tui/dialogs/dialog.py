"""The frame that all dialogs share: a title, a body, and a footer of keys."""

from typing import ClassVar, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.screen import ModalScreen

from aces_up.tui.widgets.keybar import KeyBar, Tip
from aces_up.tui.widgets.toosmall import TooSmall
from aces_up.words.locale import _

Result = TypeVar("Result")


class Dialog(ModalScreen[Result | None]):
    """It closes with None, unless the player has chosen something."""

    CSS_PATH = "dialog.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape,q", "close"),
        Binding("up", "app.focus_previous"),
        Binding("down", "app.focus_next"),
    ]
    WIDEST: ClassVar[int] = 80

    def heading(self) -> str:
        raise NotImplementedError

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def tips(self) -> list[Tip]:
        return []

    def fit(self) -> None:
        """Draw whatever depends on the size of the window."""

    @property
    def room(self) -> int:
        """The width inside the frame."""
        return max(40, min(self.app.size.width, self.WIDEST) - 4)

    def compose(self) -> ComposeResult:
        with Vertical(id="frame") as frame:
            frame.border_title = self.heading()
            frame.styles.max_width = self.WIDEST
            yield from self.body()
            yield KeyBar(*self.tips(), Tip("esc", _("Close"), "close", right=True))
        yield TooSmall()

    def on_mount(self) -> None:
        self.on_resize()

    def on_resize(self) -> None:
        self.set_class(self.app.size.height >= 24, "roomy")
        for notice in self.query(TooSmall):  # There is none while the dialog is being composed again.
            notice.check()
            self.fit()

    def on_click(self, event: events.Click) -> None:
        # The second half of the double click that opened a dialog must not close it.
        if event.widget is self and event.chain == 1:
            self.action_close()

    def action_close(self) -> None:
        self.close_with(None)

    def close_with(self, result: Result | None) -> None:
        if self.is_active:
            self.dismiss(result)

"""What every screen with a table on it has: the state, and the widgets bound to it."""

from typing import ClassVar, TypeVar

from textual.app import ComposeResult
from textual.reactive import var
from textual.screen import Screen

from aces_up.core.moves import PILES
from aces_up.core.state import GameState
from aces_up.tui.drawing.geometry import geometry_for
from aces_up.tui.look import UNBOUND, Line, Look, Marks
from aces_up.tui.preferences import Preferences
from aces_up.tui.widgets.keybar import KeyBar
from aces_up.tui.widgets.message import MessageLine
from aces_up.tui.widgets.pile import PileWidget
from aces_up.tui.widgets.scorebar import ScoreBar
from aces_up.tui.widgets.stock import DiscardsWidget, StockWidget
from aces_up.tui.widgets.table import Table
from aces_up.tui.widgets.toosmall import TooSmall

Result = TypeVar("Result")


class TableScreen(Screen[Result]):
    TABLE: ClassVar[type[Table]] = Table

    state: var[GameState] = var(UNBOUND, init=False)
    marks: var[Marks] = var(Marks())
    look: var[Look] = var(Look())
    message: var[Line] = var(Line())

    def __init__(self, preferences: Preferences, state: GameState) -> None:
        super().__init__()
        self.preferences = preferences
        self.set_reactive(TableScreen.state, state)
        self.table, self.score_bar, self.key_bar = self.TABLE(), ScoreBar(), KeyBar()
        self.message_line, self.too_small = MessageLine(), TooSmall()
        self.restyle()

    def compose(self) -> ComposeResult:
        yield self.score_bar.data_bind(TableScreen.state, TableScreen.look)
        with self.table.data_bind(TableScreen.look, TableScreen.state):
            for column in (StockWidget("stock"), *map(PileWidget, PILES), DiscardsWidget("discards")):
                yield column.data_bind(TableScreen.state, TableScreen.marks, TableScreen.look)
        yield self.message_line.data_bind(TableScreen.message, TableScreen.look)
        yield self.key_bar
        yield self.too_small

    def describe(self) -> None:
        """Set the message, the marks and the footer to suit the state."""
        raise NotImplementedError

    def watch_state(self) -> None:
        self.describe()

    def on_mount(self) -> None:
        self.describe()

    def on_resize(self) -> None:
        self.restyle()
        self.too_small.check()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return not self.too_small.display  # No key plays on a table that cannot be seen.

    def restyle(self) -> None:
        self.look = Look(self.preferences.palette, geometry_for(self.app.size), self.preferences.settings)
        self.key_bar.margin = self.look.geometry.margin

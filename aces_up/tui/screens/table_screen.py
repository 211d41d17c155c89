"""The screen that holds the state. Every key, click, timer and answer goes through `dispatch`."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.reactive import var
from textual.screen import Screen
from textual.timer import Timer as TextualTimer

from aces_up.core.moves import PILES
from aces_up.messages.locale import set_language
from aces_up.messages.names import setting_choices
from aces_up.messages.sharing import shared_text
from aces_up.play.keys.commands import COMMANDS
from aces_up.play.reducer import moves
from aces_up.play.reducer.update import update
from aces_up.play.session.session import Services, Session
from aces_up.play.table.effects import CopyToClipboard
from aces_up.play.table.events import Answered, Event, RunCommand, Timer
from aces_up.play.table.requests import CodeRequest, Request
from aces_up.play.table.state import TableState
from aces_up.tui.bindings import changed_keys, command_binding
from aces_up.tui.dialogs import dialog_for
from aces_up.tui.drawing.geometry import geometry_for
from aces_up.tui.drawing.render_options import RenderOptions
from aces_up.tui.drawing.themes import Colours, palette_for
from aces_up.tui.widgets.canvas import PLACEHOLDER_STATE, TableEvent
from aces_up.tui.widgets.footer import Footer
from aces_up.tui.widgets.message import MessageWidget
from aces_up.tui.widgets.panel import PanelWidget
from aces_up.tui.widgets.pile import PileWidget
from aces_up.tui.widgets.score_bar import ScoreBar
from aces_up.tui.widgets.stock import DiscardsWidget, StockWidget
from aces_up.tui.widgets.table import TableWidget
from aces_up.tui.widgets.too_small import TooSmall

if TYPE_CHECKING:
    from aces_up.tui.dialogs.dialog import Dialog


class TableScreen(Screen[None], inherit_css=False, inherit_bindings=False):
    BINDINGS: ClassVar[list[BindingType]] = [
        command_binding(name, f"command('{name}')", priority=True) for name in COMMANDS
    ]

    state: var[TableState] = var(PLACEHOLDER_STATE, init=False)
    render_options: var[RenderOptions] = var(RenderOptions(), init=False)

    dialog: "Dialog | None" = None
    _next_step: TextualTimer | None = None

    def __init__(
        self,
        request: Request,
        flags: Mapping[str, Any],
        colours: Colours,
        ascii_only: bool,
        services: Services,
    ) -> None:
        super().__init__()
        self._colours, self._ascii_only = colours, ascii_only
        self._has_timers = services.has_timers
        self.session = Session(lambda event: self.post_message(TableEvent(event)), services)
        self.set_reactive(TableScreen.state, self.session.open(request, flags, setting_choices()))
        self.table_widget = TableWidget()
        self._message_widget = MessageWidget()
        self._apply_display_settings(self.state)

    def compose(self) -> ComposeResult:
        yield ScoreBar().data_bind(TableScreen.render_options, TableScreen.state)
        with self.table_widget.data_bind(TableScreen.render_options, TableScreen.state):
            yield StockWidget().data_bind(TableScreen.render_options, TableScreen.state)
            for pile in PILES:
                yield PileWidget(pile).data_bind(TableScreen.render_options, TableScreen.state)
            yield DiscardsWidget().data_bind(TableScreen.render_options, TableScreen.state)
        yield PanelWidget().data_bind(TableScreen.render_options, TableScreen.state)
        yield self._message_widget.data_bind(TableScreen.render_options, TableScreen.state)
        yield Footer().data_bind(TableScreen.render_options, TableScreen.state)
        yield TooSmall()

    def action_command(self, name: str) -> None:
        self.table_widget.finish_animations()
        self.dispatch(RunCommand(name))

    def on_key(self) -> None:
        """Even a key that is bound to nothing ends the fireworks."""
        self.table_widget.finish_animations()

    def on_paste(self, event: events.Paste) -> None:
        self.table_widget.finish_animations()
        self.dispatch(CodeRequest(event.text))

    def on_table_event(self, message: TableEvent) -> None:
        self.dispatch(message.event)

    def dispatch(self, event: Event) -> None:
        state = update(self.state, event)
        self._copy_results(state)
        state = self.session.save_and_fetch(state, event)  # saves it, and gives `update` any game it asks for
        if state.settings != self.state.settings:
            self._apply_display_settings(state)
        # A tick changes only the clock, unless its save has found that an import played the game on.
        is_only_a_tick = event is Timer.SECOND and state.position is self.state.position
        # An answer from the coach must not put off the next step, or lengthen the pause after a result.
        keeps_timer = isinstance(event, Answered) and moves.step_delay(state) == moves.step_delay(self.state)
        self.state = state  # At once, `data_bind` calls each widget's `watch_state`: see widgets/pile.py.
        if not is_only_a_tick:
            self.call_after_refresh(self._after_frame, keeps_timer)

    def watch_state(self, old: TableState, state: TableState) -> None:
        """Act on the changes that no widget handles: quitting, opening a dialog, and new key bindings."""
        if state.has_quit:
            self.app.exit()
        if state.dialog != old.dialog:
            self._swap_dialog(state)
        elif self.dialog:
            self.dialog.state = state
        if state.dialog != old.dialog or state.settings.keys != old.settings.keys:
            self._bind_keys()

    def on_mount(self) -> None:
        self._bind_keys()
        if self._has_timers:
            self.set_interval(1, self._count_second_of_play)
        self.call_after_refresh(self._after_frame)

    def on_resize(self) -> None:
        self._apply_display_settings(self.state)
        self.query_one(TooSmall).check()

    def _copy_results(self, state: TableState) -> None:
        for effect in state.effects:
            if isinstance(effect, CopyToClipboard):
                self.app.copy_to_clipboard(shared_text(effect.shared))

    def _bind_keys(self) -> None:
        reserved = self.dialog.own_keys() if self.dialog else set()
        self.app.set_keymap(changed_keys(self.state.settings, reserved))

    def _count_second_of_play(self) -> None:
        if self.app.app_focus and not self.query_one(TooSmall).display:
            self.dispatch(Timer.SECOND)

    def _after_frame(self, keeps_timer: bool = False) -> None:
        """Do the work that can wait until the move is painted: ask the coach, and time the next step."""
        self.session.think(self.state)
        if keeps_timer:
            return
        if self._next_step:
            self._next_step.stop()
        seconds = moves.step_delay(self.state)
        if seconds and self._has_timers:
            self._next_step = self.set_timer(seconds, lambda: self.dispatch(Timer.STEP))

    def _swap_dialog(self, state: TableState) -> None:
        if self.dialog:
            self.app.pop_screen()
        self.dialog = dialog_for(state, self.render_options, self.dispatch, self.session)
        if self.dialog:
            self.app.push_screen(self.dialog)

    def _apply_display_settings(self, state: TableState) -> None:
        settings, palette = state.settings, self.render_options.palette
        set_language(settings.language)
        self.render_options = RenderOptions(
            palette_for(settings.theme, self._colours),
            geometry_for(self.app.size),
            settings.four_colours,
            self._ascii_only,
            settings.language,
        )
        # In a tall window, the spare lines go above the table and below the message.
        spare = max(0, self.app.size.height - 2 - self.render_options.geometry.height)
        self.table_widget.styles.margin = (spare // 3, 0, 0, 0)
        self._message_widget.styles.margin = (0, 0, spare - spare // 3, 0)
        if self.dialog:
            self.dialog.render_options = self.render_options
        if self.is_mounted and self.render_options.palette != palette:
            self.app.refresh_css(animate=False)

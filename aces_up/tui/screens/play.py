"""A table to play on. Keys and the mouse reach the same methods, and every action goes through `dispatch`."""

from typing import ClassVar

from textual.binding import BindingType

from aces_up.core.actions import Action, DiscardAll, PlayPile, Redo, RedoAll, Restart, Undo
from aces_up.core.moves import PILES, Deal, Discard, Fill, Pile
from aces_up.core.reducer import reduce
from aces_up.core.refusals import Refused
from aces_up.core.state import GameState
from aces_up.tui import prompts
from aces_up.tui.keymap import bindings
from aces_up.tui.look import Marks
from aces_up.tui.screens.base import TableScreen
from aces_up.tui.widgets.mouse import MouseTable
from aces_up.tui.widgets.pile import PileWidget
from aces_up.tui.widgets.stock import DiscardsWidget, StockWidget


class PlayScreen(TableScreen[str | None]):
    TABLE = MouseTable
    BINDINGS: ClassVar[list[BindingType]] = bindings(
        *("pile_1", "pile_2", "pile_3", "pile_4", "left", "right", "play", "move", "cancel"),
        *("deal", "discard_all", "undo", "redo", "restart", "redo_all", "quit"),
    )

    cursor: Pile = 0

    def dispatch(self, action: Action) -> None:
        try:
            state = reduce(self.state, action, auto_discard=self.auto_discard)
        except Refused as refusal:
            self.explain(refusal)
        else:
            self.accept(action, state)

    @property
    def auto_discard(self) -> bool:
        return False

    def accept(self, action: Action, state: GameState) -> None:
        self.state = state

    def explain(self, refusal: Refused) -> None:
        self.describe()
        self.message = prompts.refused(refusal, self.state.position, self.preferences.keymap)

    def describe(self) -> None:
        self.marks = Marks(None if self.state.position.is_over else self.cursor)
        self.message = prompts.next_step(self.state.position, self.preferences.keymap)

    def action_pile(self, pile: Pile) -> None:
        held, self.cursor = self.marks.held, pile
        if held == pile:
            self.describe()
        else:
            self.dispatch(PlayPile(pile) if held is None else Fill(held, pile))

    def action_play(self) -> None:
        self.action_pile(self.cursor)

    def action_left(self) -> None:
        self._step_cursor(-1)

    def action_right(self) -> None:
        self._step_cursor(+1)

    def action_move(self) -> None:
        if self.marks.held is None:
            self._pick_up(self.cursor)
        else:
            self.put_back()

    def action_cancel(self) -> None:
        self.put_back()

    def action_deal(self) -> None:
        self.dispatch(Deal())

    def action_discard_all(self) -> None:
        self.dispatch(DiscardAll())

    def action_undo(self) -> None:
        self.dispatch(Undo())

    def action_redo(self) -> None:
        self.dispatch(Redo())

    def action_restart(self) -> None:
        self.dispatch(Restart())

    def action_redo_all(self) -> None:
        self.dispatch(RedoAll())

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        self.table.calm()  # A bound key never reaches `on_key`.
        return super().check_action(action, parameters)

    def on_key(self) -> None:
        self.table.calm()

    def on_mouse_down(self) -> None:
        self.table.calm()

    def on_mouse_table_clicked(self, click: MouseTable.Clicked) -> None:
        match click.column:
            case PileWidget(pile=pile) if click.right and self.marks.held is None:
                self._pick_up(pile)
            case PileWidget(pile=pile):
                self.action_pile(pile)
            case StockWidget() if not click.right:
                self.action_deal()
            case DiscardsWidget() if not click.right:
                self.action_discard_all()
            case _:
                self.put_back()

    def on_mouse_table_dropped(self, drop: MouseTable.Dropped) -> None:
        self.cursor = drop.pile
        match drop.column:
            case PileWidget(pile=pile) if pile != drop.pile:
                self.dispatch(Fill(drop.pile, pile))
            case DiscardsWidget():
                self.dispatch(Discard(drop.pile))
            case _:
                self.describe()

    def _step_cursor(self, step: int) -> None:
        stops = PILES if self.marks.held is None else self.state.position.gaps
        self.cursor = stops[(stops.index(self.cursor) + step) % len(stops)]
        if self.marks.cursor is not None:
            self.marks = self.marks._replace(cursor=self.cursor)

    def _pick_up(self, pile: Pile) -> None:
        position, self.cursor = self.state.position, pile
        if refusal := position.refusal_to_lift(pile):
            self.explain(refusal)
            return
        self.cursor = position.gaps[0]
        self.marks = Marks(self.cursor, held=pile)
        self.message = prompts.holding(position.piles[pile][-1], self.preferences.keymap)

    def put_back(self) -> None:
        if self.marks.held is not None:
            self.cursor = self.marks.held
        self.describe()

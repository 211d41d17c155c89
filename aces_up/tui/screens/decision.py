"""The table at a decision of a review. It closes with a record, to play on from there."""

from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar

from textual.binding import Binding, BindingType

from aces_up.analysis.review import Decision
from aces_up.core.record import Record
from aces_up.core.state import GameState
from aces_up.tui.keymap import bindings
from aces_up.tui.look import Line, Marks
from aces_up.tui.preferences import Preferences
from aces_up.tui.screens.base import TableScreen
from aces_up.tui.widgets.keybar import Tip
from aces_up.words import coaching
from aces_up.words.locale import _


class DecisionScreen(TableScreen[Record | None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left,up", "step(-1)"),
        Binding("right,down", "step(1)"),
        Binding("enter", "play_on"),
        Binding("escape", "dismiss"),
        *bindings("quit"),
    ]

    def __init__(
        self, preferences: Preferences, game: GameState, decisions: Sequence[Decision], at: int
    ) -> None:
        super().__init__(preferences, replace(game, cursor=decisions[at].move_number - 1))
        self.decisions, self.at = decisions, at

    def describe(self) -> None:
        decision = self.decisions[self.at]
        self.marks = Marks(hint=decision.advised)
        self.message = Line(coaching.comparison(decision), "bad" if decision.is_mistake else "ink")
        self.score_bar.show(
            titles=(_("Decision {number} of {total}").format(number=self.at + 1, total=len(self.decisions)),)
        )
        self.key_bar.tips = (
            Tip("enter", _("Play from here"), "play_on"),
            Tip("←", _("Back"), "step(-1)", 2),
            Tip("→", _("Next"), "step(1)", 1),
            Tip("esc", _("Close"), "dismiss", right=True),
        )

    def action_step(self, step: int) -> None:
        self.at = (self.at + step) % len(self.decisions)
        self.state = replace(self.state, cursor=self.decisions[self.at].move_number - 1)

    def action_play_on(self) -> None:
        self.dismiss(self.state.record)

"""The best line of a lost deal, played out on a table to watch and step through."""

from contextlib import suppress
from dataclasses import replace
from typing import ClassVar

from textual.binding import Binding, BindingType

from aces_up.core.actions import Action, Redo, RedoAll, Restart, Undo
from aces_up.core.reducer import reduce
from aces_up.core.refusals import Refused
from aces_up.core.state import GameState
from aces_up.tui.engine import Engine, EngineStopped
from aces_up.tui.keymap import bindings
from aces_up.tui.look import Line, Marks
from aces_up.tui.preferences import Preferences
from aces_up.tui.screens.base import TableScreen
from aces_up.tui.widgets.keybar import Tip
from aces_up.words.locale import _

_PACE = 0.55  # seconds a move


class BestLineScreen(TableScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left,u", "step(-1)"),
        Binding("right,r", "step(1)"),
        Binding("home", "jump(-1)"),
        Binding("end", "jump(1)"),
        Binding("space,enter", "pause"),
        Binding("escape,b", "dismiss"),
        *bindings("quit"),
    ]

    def __init__(self, preferences: Preferences, start: GameState, engine: Engine) -> None:
        super().__init__(preferences, start)
        self.engine = engine
        self.running = False
        self.waiting = Line(_("The solver is thinking…"))

    def on_mount(self) -> None:
        self.score_bar.show(titles=(_("Best line"),))
        self._timer = self.set_interval(_PACE, self._play_on, pause=True)
        self.run_worker(self._ask())

    async def _ask(self) -> None:
        self.waiting, moves = Line(_("The solver could not find the best line."), "bad"), None
        with suppress(EngineStopped):
            moves = (await self.engine.solve(self.state.position, best=True)).moves
        if moves:
            self.state = replace(GameState.replaying(replace(self.state.record, moves=moves)), cursor=0)
        self._run(bool(moves))

    def describe(self) -> None:
        steps, cursor = self.state.steps, self.state.cursor
        self.marks = Marks(hint=steps[cursor].move if cursor < len(steps) else None)
        self.message = self.waiting
        if steps:
            text = _("With the stock in view, the best score is {score}/48. Move {number} of {total}.")
            self.message = Line(text.format(score=steps[-1].position.score, number=cursor, total=len(steps)))
        self.key_bar.tips = (
            Tip("←", _("Back"), "step(-1)"),
            Tip("→", _("Next"), "step(1)"),
            Tip(_("space"), _("Pause") if self.running else _("Resume"), "pause", 1),
            Tip("esc", _("Close"), "dismiss", right=True),
        )

    def action_step(self, direction: int) -> None:
        self._go(Redo() if direction > 0 else Undo())
        self._run(False)

    def action_jump(self, direction: int) -> None:
        self._go(RedoAll() if direction > 0 else Restart())
        self._run(False)

    def action_pause(self) -> None:
        if self.state.position.is_over:
            self._go(Restart())
        self._run(not self.running)

    def _play_on(self) -> None:
        self._go(Redo())
        if self.state.position.is_over:
            self._run(False)

    def _go(self, action: Action) -> None:
        with suppress(Refused):  # at either end of the line
            self.state = reduce(self.state, action)

    def _run(self, running: bool) -> None:
        self.running = running
        (self._timer.reset if running else self._timer.pause)()
        self.describe()

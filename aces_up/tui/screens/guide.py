"""The guided game, on the real table and the real reducer. Nothing in it is saved or counted."""

from typing import ClassVar

from textual.binding import BindingType

from aces_up.core.actions import Action
from aces_up.core.moves import Discard, Fill
from aces_up.core.refusals import GameOver, Refused
from aces_up.core.state import GameState
from aces_up.tui import lessons
from aces_up.tui.captions import playing_tips, tip
from aces_up.tui.keymap import action_for, bindings
from aces_up.tui.look import Line
from aces_up.tui.preferences import Preferences
from aces_up.tui.screens.play import PlayScreen
from aces_up.words.locale import _


class GuideScreen(PlayScreen):
    """It closes with a command for the game, if the player gives one."""

    BINDINGS: ClassVar[list[BindingType]] = bindings("hint", "new", "help")

    def __init__(self, preferences: Preferences, game_is_over: bool) -> None:
        super().__init__(preferences, lessons.opening())
        self.game_is_over = game_is_over

    def accept(self, action: Action, state: GameState) -> None:
        lesson = lessons.lesson_at(self.state)
        move = state.steps[self.state.cursor].move if state.cursor > self.state.cursor else None
        if lesson and isinstance(move, Fill) and move != lesson.move:  # Only a gap offers a wrong turn.
            self._mark_next_move()
            self.message = Line(_("That is allowed, but here the marked card is the better move."), "bad")
        else:
            super().accept(action, state)

    def describe(self) -> None:
        super().describe()
        keymap, lesson = self.preferences.keymap, lessons.lesson_at(self.state)
        if not lesson:
            text = _("You won! Real deals are harder, so play for the score. Press {play} to begin.")
            self.message = Line(text.format(**keymap.in_text), "good")
        elif text := lesson.while_discarding if self.state.position.beaten else lesson.before_move:
            self.message = Line(text.format(**keymap.in_text))
        self.score_bar.show(titles=(_("Guided game"),))
        self.key_bar.tips = (
            *(playing_tips(keymap) if lesson else [tip(keymap, "play", _("Start"))]),
            tip(keymap, "undo", _("Undo"), 1, right=True),
            tip(keymap, "cancel", _("Leave the guide"), right=True),
        )

    def explain(self, refusal: Refused) -> None:
        if not isinstance(refusal, GameOver):
            super().explain(refusal)

    def action_hint(self) -> None:
        if self.marks.hint:
            self.dispatch(self.marks.hint)
        else:
            self._mark_next_move()

    def _mark_next_move(self) -> None:
        beaten, lesson = self.state.position.beaten, lessons.lesson_at(self.state)
        self.put_back()
        self.marks = self.marks._replace(
            hint=Discard(beaten[0]) if beaten else lesson.move if lesson else None
        )

    def action_play(self) -> None:
        if self.state.position.is_over:
            self.dismiss("new" if self.game_is_over else None)
        else:
            super().action_play()

    def action_cancel(self) -> None:
        if self.marks.held is None:
            self.dismiss()
        else:
            self.put_back()

    def action_help(self) -> None:
        from aces_up.tui.dialogs.help import HelpDialog

        self.app.push_screen(HelpDialog(self.look, self.preferences.keymap, self.state.rules), self._run)

    async def _run(self, command: str | None) -> None:
        """What asks about a game is left undone: it would be answered for the player's own, and spoil it."""
        if command in ("stats", "options"):
            self.dismiss(command)
        elif command == "quit" or (command != "cancel" and hasattr(self, f"action_{command}")):
            await self.run_action(action_for(str(command)))

    def action_new(self) -> None:
        self.dismiss("new")

"""The player's own game: it is saved and timed, and everything else opens from it."""

from typing import Any, ClassVar

from textual.binding import BindingType
from textual.screen import Screen, ScreenResultCallbackType

from aces_up.core.actions import Action, DiscardAll, Redo, RedoAll, Restart, Undo
from aces_up.core.position import Status
from aces_up.core.record import Record
from aces_up.core.reducer import reduce
from aces_up.core.state import GameState
from aces_up.storage.errors import StorageError
from aces_up.storage.game import SavedGame
from aces_up.tui import captions
from aces_up.tui.advisor import Advisor
from aces_up.tui.keymap import action_for, bindings
from aces_up.tui.look import Line
from aces_up.tui.preferences import Preferences
from aces_up.tui.screens.play import PlayScreen
from aces_up.tui.session import Session
from aces_up.tui.timekeeper import Timekeeper
from aces_up.words.locale import _


class GameScreen(PlayScreen):
    BINDINGS: ClassVar[list[BindingType]] = bindings(
        "new", "hint", "verdict", "review", "best_line", "share", "stats", "options", "guide", "help"
    )

    def __init__(self, preferences: Preferences, session: Session) -> None:
        super().__init__(preferences, session.game.state)
        self.session = session
        self.advisor = Advisor(self, session.note_help)
        self._offers_guide = session.saves.is_first_visit()

    def on_mount(self) -> None:
        self.timekeeper = Timekeeper(self, self.session, self._report_saving)
        self._show_game()
        self._report(self.preferences.troubles)

    def on_screen_suspend(self) -> None:
        self.timekeeper.follow()

    def on_screen_resume(self) -> None:
        self.timekeeper.follow()

    async def on_unmount(self) -> None:
        await self.advisor.close()

    # The way of a move: `dispatch` reduces, this saves, and the new state repaints the widgets.

    @property
    def auto_discard(self) -> bool:
        return self.preferences.settings.auto_discard

    def accept(self, action: Action, state: GameState) -> None:
        before = self.session.game.uid
        self.session.advance(state, moved=not isinstance(action, Undo | Redo | Restart | RedoAll))
        if self.session.game.uid != before:
            self.score_bar.show(titles=captions.titles(self.session.game))
        self._offers_guide &= state.position.rows_left == state.opening.rows_left
        self._show_state()

    def describe(self) -> None:
        super().describe()
        game, keys = self.session.game, self.preferences.keymap.in_text
        if game.daily and self.state.position.is_over:
            from aces_up.words.statistics import daily_result

            status = _("You won!") if self.state.position.status is Status.WON else _("Game over.")
            share = _("Press {share} to copy that.").format(**keys)
            self.message = self.message._replace(text=f"{status} {daily_result(game)}. {share}")
        offer = _("New here? {guide} is a two-minute guided game.").format(**keys)
        self.message_line.offer = offer * self._offers_guide
        self.key_bar.tips = captions.footer(
            self.preferences.keymap, self.state.position.status, bool(game.daily)
        )

    def _show_state(self) -> None:
        self.state = self.session.game.state
        self.advisor.follow()
        self.timekeeper.follow()
        self._report_saving()

    def _show_game(self) -> None:
        game, self.cursor = self.session.game, 0
        self.advisor.gives_verdict = False  # It would spoil the new deal.
        if self.auto_discard and not game.state.steps and game.state.position.beaten:
            self.session.advance(reduce(game.state, DiscardAll()), moved=False)
        self._show_state()
        self._show_words()

    def _show_words(self) -> None:
        self.score_bar.show(titles=captions.titles(self.session.game))
        self.describe()

    def _report_saving(self) -> None:
        self.score_bar.show(saving=self.session.is_saving)
        self._report(self.session.news())

    def _report(self, troubles: list[StorageError]) -> None:
        if troubles:
            from aces_up.words.storage import storage_error

            self.notify("\n".join(map(storage_error, troubles)), severity="warning", timeout=12, markup=False)

    # What opens from the table. Each is imported when it is first wanted, for a fast start.

    async def action_hint(self) -> None:
        await self.advisor.hint()

    def action_verdict(self) -> None:
        self.advisor.toggle_verdict()

    def action_best_line(self) -> None:
        self.advisor.show_best_line()

    def action_review(self) -> None:
        from aces_up.tui.dialogs.review import ReviewDialog

        self.session.note_help()
        self._open(ReviewDialog(self.preferences, self.state, self.advisor.coach), self._play_on)

    def action_share(self) -> None:
        from aces_up.words.statistics import daily_result

        own = self.session.game
        if game := own if own.daily and own.outcome else self.session.daily:
            self.app.copy_to_clipboard(daily_result(game))
            self.message = Line(
                _("Copied, if your terminal allows it. It is also printed when you quit."), "good"
            )
        else:
            self.message = Line(_("Finish the daily deal to get a result to share."), "bad")

    def action_new(self) -> None:
        from aces_up.tui.dialogs.newgame import NewGameDialog

        self._open(NewGameDialog(self.preferences, self.session), self._switch)

    def action_stats(self) -> None:
        from aces_up.tui.dialogs.stats import StatsDialog

        self._open(StatsDialog(self.session), self._switch)

    def action_options(self) -> None:
        from aces_up.tui.dialogs.options import OptionsDialog

        self._open(OptionsDialog(self.preferences, self._settings_changed))

    def action_guide(self) -> None:
        from aces_up.tui.screens.guide import GuideScreen

        self._offers_guide = False
        self.describe()
        self._open(GuideScreen(self.preferences, self.state.position.is_over), self._run)

    def action_help(self) -> None:
        from aces_up.tui.dialogs.help import HelpDialog

        self._open(HelpDialog(self.look, self.preferences.keymap, self.state.rules), self._run)

    def _open(self, screen: Screen[Any], callback: ScreenResultCallbackType[Any] | None = None) -> None:
        self.app.clear_notifications()  # They would cover it.
        self.app.push_screen(screen, callback)

    async def _run(self, command: str | None) -> None:
        if command:
            await self.run_action(action_for(command))

    def _play_on(self, record: Record | None) -> None:
        if record:
            self.session.play_on_from(record)
            self._show_game()

    def _switch(self, game: SavedGame | None) -> None:
        if game:
            self.session.switch(game)
            self._show_game()

    def _settings_changed(self) -> None:
        self.app.set_keymap(self.preferences.keymap.for_textual())
        self.app.refresh_css(animate=False)
        self.restyle()
        self.timekeeper.follow()
        self._show_words()
        self.advisor.follow()

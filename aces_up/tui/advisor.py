"""Asks the coach and the solver about a table, and puts their answers on it."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from textual.worker import Worker, WorkerError

from aces_up.core.position import Status
from aces_up.core.state import GameState
from aces_up.tui import prompts
from aces_up.tui.engine import Engine, EngineStopped
from aces_up.tui.look import Line
from aces_up.tui.screens.play import PlayScreen
from aces_up.words.locale import _

_HINT_PATIENCE = 2.5  # seconds that a second `h` waits for the hint that it is to play


class Advisor:
    def __init__(self, screen: PlayScreen, note_help: Callable[[], None]) -> None:
        # Two processes, so that a hint does not wait for a long search.
        self.coach, self._solver = Engine(), Engine()
        self._screen = screen
        self._note_help = note_help
        self._hinting: Worker[None] | None = None
        self._judging: Worker[None] | None = None
        self.gives_verdict = False
        self._plays_hint = False  # as soon as it comes, since it was asked for twice

    def follow(self) -> None:
        """The table has changed, so every open question is stale."""
        for worker in filter(None, (self._hinting, self._judging)):
            worker.cancel()
        self._hinting = None
        self._screen.score_bar.show(verdict=Line("… " + _("thinking")) if self.gives_verdict else Line())
        if self.gives_verdict:
            self._note_help()
            self._screen.call_after_refresh(self._start_judging)  # The table is drawn first.

    def toggle_verdict(self) -> None:
        self.gives_verdict = not self.gives_verdict
        self.follow()

    async def hint(self) -> None:
        """Show a hint, or play the one that is shown."""
        screen = self._screen
        if self._hinting and not self._hinting.is_finished:
            with suppress(WorkerError, TimeoutError):
                await asyncio.wait_for(asyncio.shield(self._hinting.wait()), _HINT_PATIENCE)
        if self._hinting and not self._hinting.is_finished:
            self._plays_hint = True
        elif screen.marks.hint:
            screen.dispatch(screen.marks.hint)
        elif screen.state.position.is_over:
            screen.describe()
        else:
            self._plays_hint = False
            screen.put_back()
            screen.message = Line(_("The coach is thinking…"))
            self._hinting = screen.run_worker(self._advise, group="hint", exclusive=True)

    def show_best_line(self) -> None:
        screen = self._screen
        if screen.state.position.status is not Status.LOST:
            screen.message = Line(_("The best line can be watched after a lost game."), "bad")
            return
        from aces_up.tui.screens.bestline import BestLineScreen

        self._note_help()
        start = GameState(screen.state.deck, screen.state.opening)
        screen.app.push_screen(BestLineScreen(screen.preferences, start, self.coach))

    async def close(self) -> None:
        await asyncio.gather(self.coach.close(), self._solver.close())

    async def _advise(self) -> None:
        screen = self._screen
        thinking = screen.message
        try:
            advice = await self.coach.advise(screen.state.position)
        except asyncio.CancelledError:
            if screen.message is thinking:
                screen.describe()
            raise
        except EngineStopped:
            screen.message = Line(_("The coach stopped. You can play on, or ask again."), "bad")
            return
        if advice and screen.marks.held is None:
            self._note_help()
            screen.marks = screen.marks._replace(hint=advice.move)
            screen.message = prompts.hint(advice, screen.preferences.keymap)
            if self._plays_hint:
                screen.dispatch(advice.move)

    def _start_judging(self) -> None:
        if self.gives_verdict:
            self._judging = self._screen.run_worker(self._judge, group="verdict", exclusive=True)

    async def _judge(self) -> None:
        bar, position = self._screen.score_bar, self._screen.state.position
        result = "unknown"
        with suppress(EngineStopped):
            result = (await self._solver.solve(position, best=False)).result
        if result != "unwinnable":
            can_be_won, unknown = Line("✓ " + _("can be won"), "good"), Line("? " + _("unknown"))
            bar.show(verdict=can_be_won if result == "winnable" else unknown)
            return
        bar.show(verdict=Line("× " + _("cannot be won"), "bad"))
        with suppress(EngineStopped):
            if (best := (await self._solver.solve(position, best=True)).best_score) is not None:
                bar.show(verdict=Line("× " + _("cannot be won, max {score}").format(score=best), "bad"))

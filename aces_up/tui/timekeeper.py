"""Runs the clock while there is a game to think about, and the player can see it."""

from collections.abc import Callable

from aces_up.tui.screens.play import PlayScreen
from aces_up.tui.session import Session

_SAVE_EVERY = 5  # seconds, so that a killed game loses little of its time


class Timekeeper:
    def __init__(self, screen: PlayScreen, session: Session, after_saving: Callable[[], None]) -> None:
        self._screen, self._session, self._after_saving = screen, session, after_saving
        self._timer = screen.set_interval(1, self._tick, pause=True)
        screen.watch(screen.app, "app_focus", self.follow, init=False)

    def follow(self) -> None:
        """Start or stop, as the game and the window now are."""
        game, screen = self._session.game, self._screen
        running = game.begun and not game.state.position.is_over and screen.is_active and screen.app.app_focus
        self._session.run_clock(running)
        (self._timer.resume if running else self._timer.pause)()
        self._show()

    def _tick(self) -> None:
        self._session.tick()
        self._show()
        if int(self._session.game.seconds) % _SAVE_EVERY == 0:
            self._session.save()
            self._after_saving()

    def _show(self) -> None:
        is_shown = self._screen.preferences.settings.clock
        self._screen.score_bar.show(seconds=int(self._session.game.seconds) if is_shown else None)

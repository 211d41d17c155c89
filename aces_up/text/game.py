"""`--text`: the game line by line. It reads a line, makes any automatic moves, and says what changed."""

import signal
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from time import monotonic

from aces_up.engine.link import Question
from aces_up.messages.exit_message import exit_messages
from aces_up.messages.names import setting_choices
from aces_up.messages.storage import storage_error
from aces_up.model.storage_errors import StorageError
from aces_up.play.derived.questions import SEARCH_SECONDS, Judge, questions
from aces_up.play.reducer import moves
from aces_up.play.reducer.update import update
from aces_up.play.session.session import REAL_SERVICES, Services, Session
from aces_up.play.table.events import Answered, Event, Open, SimpleEvent, Timer
from aces_up.play.table.prompts import GameSummary
from aces_up.play.table.requests import Request, ReviewRequest
from aces_up.play.table.state import TableState
from aces_up.text import pages, table
from aces_up.text.commands import meaning
from aces_up.text.spoken import aloud
from aces_up.text.statistics import statistics
from aces_up.text.typed_lines import typed_lines

Say = Callable[..., None]  # prints each of its arguments as a line

_TICK_SECONDS = 1.0
_LONGEST_WAIT_TICKS = 4 * SEARCH_SECONDS  # An engine gives up long before this.


def play_text(request: Request, flags: Mapping[str, str], say: Say) -> None:
    game = TextGame(request, flags, say)
    # Ctrl+C takes effect between two events, so that no move is lost.
    signal.signal(signal.SIGINT, lambda *_: game.post(SimpleEvent.QUIT))
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    game.play(typed_lines())


class TextGame:
    def __init__(
        self,
        request: Request,
        flags: Mapping[str, str],
        say: Say,
        services: Services = REAL_SERVICES,
    ) -> None:
        self._say = say
        self._inbox = SimpleQueue[Event | str | Exception]()  # from other threads: answers, and the next line
        self.post = self._inbox.put
        self._session = Session(self.post, services)
        self.state = self._session.open(request, flags, setting_choices())
        self._next_tick = monotonic() + _TICK_SECONDS

    def play(self, lines: Iterator[str]) -> None:
        try:
            self._say(pages.greeting(), *table.warnings(None, self.state))
            self._say_changes(None)
            while (line := self._next_line(lines)) is not None:
                self._respond_to_line(line)
        finally:
            for text in exit_messages(self.state, self._session.close(self.state)):
                self._say(aloud(text))

    def _respond_to_line(self, line: str) -> None:
        before = self.state
        lines, events = meaning(line, before, self._session.history())
        if lines:
            self._say(*lines)
        if events:
            for event in events:
                self._dispatch(event)
            self._say_changes(before)

    def _say_changes(self, before: TableState | None) -> None:
        self._wait_until_idle()
        state = self.state
        if state.has_quit:
            return
        self._say(*self._statistics_lines() if state.dialog else table.changes(before, state))
        # A dialog, a replay or a verdict would stay on a screen. Here it has been read out, so close it.
        if state.dialog:
            self._dispatch(Open(None))
        elif _leads_to_worst_row(before, state):
            self._dispatch(ReviewRequest())
            self._say_changes(state)
        elif state.mode.is_replay or _shows_summary(state):
            self._dispatch(SimpleEvent.CANCEL)
        elif state.analysis.verdict:
            self._dispatch(SimpleEvent.VERDICT)

    def _statistics_lines(self) -> list[str]:
        try:
            return statistics(self._session.history(), self.state)
        except StorageError as error:
            return [storage_error(error)]

    def _wait_until_idle(self) -> None:
        """Make the automatic moves, and wait for the answers that the player has asked for."""
        self._session.think(self.state)
        ticks = 0
        while not self.state.has_quit:
            if moves.step_delay(self.state) and not self.state.mode.is_replay:
                self._dispatch(Timer.STEP)
            elif not (question := _awaited_question(self.state)):
                return
            elif ticks >= _LONGEST_WAIT_TICKS:
                self._dispatch(Answered(question, None))
            else:
                ticks += self._wait_for_line_or_event() is Timer.SECOND

    def _next_line(self, lines: Iterator[str]) -> str | None:
        """The next typed line, or None on quitting. A thread reads it, so that the clock keeps running."""

        def read() -> None:
            try:
                self.post(next(lines, SimpleEvent.QUIT))
            except Exception as error:
                self.post(error)

        if not self.state.has_quit:
            Thread(target=read, daemon=True).start()
        while not self.state.has_quit:
            if isinstance(line := self._wait_for_line_or_event(), str):
                return line
        return None

    def _wait_for_line_or_event(self) -> Event | str:
        """Waits for a typed line, an event or the next tick, and returns it. Events are also dispatched.

        The clock counts ticks, so suspending the program for any time adds at most one second.
        """
        item: Event | str | Exception = Timer.SECOND
        with suppress(Empty):
            item = self._inbox.get(timeout=max(0, self._next_tick - monotonic()))
        if item is Timer.SECOND:
            self._next_tick = monotonic() + _TICK_SECONDS
        if isinstance(item, Exception):
            raise item
        if not isinstance(item, str):
            self._dispatch(item)
        return item

    def _dispatch(self, event: Event) -> None:
        before = self.state
        self.state = self._session.save_and_fetch(update(self.state, event), event)
        for warning in table.warnings(before, self.state):
            self._say(warning)
        if not self.state.has_quit:
            self._session.think(self.state)


def _shows_summary(state: TableState) -> bool:
    return isinstance(state.mode.prompt(state), GameSummary)


def _leads_to_worst_row(before: TableState | None, state: TableState) -> bool:
    """Whether the review has just been opened by its overview, after which it asks, as the screen does."""
    prompt = state.mode.prompt(state)
    was_open = before is not None and before.mode.row_strip()
    return isinstance(prompt, GameSummary) and prompt.judgement.worst is not None and not was_open


def _awaited_question(state: TableState) -> Question | None:
    """The question that the player is waiting on. The others are asked ahead of time."""
    asked = questions(state)
    analysis = state.analysis
    if state.request:
        return asked.finder
    waits_for_coach = (
        state.feedback.hint_presses
        or state.mode.question(state)
        or (state.shows_ended_game and isinstance(asked.coach, Judge))
        or (_shows_summary(state) and state.position.is_over and not analysis.review)
    )
    return asked.coach if waits_for_coach else asked.solver

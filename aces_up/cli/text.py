"""`--text`: the game line by line. It reads a line, lets the table come to rest, and says what changed."""

import signal
import sys
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import date
from queue import Empty, SimpleQueue
from threading import Thread
from time import monotonic

from aces_up.cli.options import refuse, say
from aces_up.cli.text_commands import meaning
from aces_up.cli.text_input import typed_lines
from aces_up.core.errors import BadInput
from aces_up.messages import spoken_pages, spoken_table
from aces_up.messages.exit_message import exit_messages
from aces_up.messages.locale import _
from aces_up.messages.names import setting_choices
from aces_up.messages.spoken import aloud
from aces_up.model.storage_errors import StorageError
from aces_up.play import pace
from aces_up.play.events import Answered, Do, Event, Open, Timer
from aces_up.play.questions import SECONDS, Question, questions
from aces_up.play.request import GameRequest, PuzzleRequest
from aces_up.play.session import Session
from aces_up.play.state import Replay, Retry, TableState
from aces_up.play.update import update

_TICK = 1.0  # seconds
_LONGEST_WAIT = 4 * SECONDS  # in ticks; an engine gives up long before that


def play_text(request: GameRequest | PuzzleRequest, flags: Mapping[str, str]) -> None:
    game = TextGame(request, flags)
    signal.signal(signal.SIGINT, lambda *_: game.post(Do.QUIT))  # between two events, so that no move is lost
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    game.play(typed_lines())


class TextGame:
    def __init__(self, request: GameRequest | PuzzleRequest, flags: Mapping[str, str]) -> None:
        self._inbox = SimpleQueue[Event | str | Exception]()  # from other threads: answers, and the next line
        self.post = self._inbox.put
        self._session = Session(self.post)
        self.state = self._session.open(request, flags, setting_choices())
        self._next_tick = monotonic() + _TICK

    def play(self, lines: Iterator[str]) -> None:
        try:
            say(spoken_pages.greeting(), *spoken_table.warnings(None, self.state))
            self._report(None)
            while (line := self._next_line(lines)) is not None:
                self._answer(line)
        except BadInput as error:
            raise refuse(error, _("standard input")) from None
        finally:
            for text in exit_messages(self.state, self._session.close(self.state)):
                say(aloud(text))

    def _answer(self, line: str) -> None:
        before = self.state
        lines, events = meaning(line, before)
        if lines:
            say(*lines)
        if events:
            for event in events:
                self._dispatch(event)
            self._report(before)

    def _report(self, before: TableState | None) -> None:
        self._come_to_rest()
        state = self.state
        if state.has_quit:
            return
        say(*self._page() if state.dialog else spoken_table.changes(before, state))
        # What a screen would go on showing has been read out, and is done with.
        if state.dialog:
            self._dispatch(Open(None))
        elif isinstance(state.mode, Replay):
            self._dispatch(Do.CANCEL)
        elif state.verdict:
            self._dispatch(Do.VERDICT)

    def _page(self) -> list[str]:
        if self.state.dialog == "review":
            from aces_up.messages.spoken_review import review

            return review(self.state)
        from aces_up.messages.storage import storage_error
        from aces_up.storage.statistics import statistics

        try:
            return spoken_pages.statistics(statistics(self._session.saves.database, date.today()))
        except StorageError as error:
            return [storage_error(error)]

    def _come_to_rest(self) -> None:
        """Make the automatic moves, and wait for the answers that the player has asked for."""
        self._session.think(self.state)
        ticks = 0
        while not self.state.has_quit:
            if pace.delay(self.state) and not isinstance(self.state.mode, Replay):
                self._dispatch(Timer.STEP)
            elif not (question := _awaited(self.state)):
                return
            elif ticks >= _LONGEST_WAIT:
                self._dispatch(Answered(question, None))
            else:
                ticks += self._take_next() is Timer.SECOND

    def _next_line(self, lines: Iterator[str]) -> str | None:
        """A thread waits for it, so that the clock runs and answers come in meanwhile."""

        def read() -> None:
            try:
                self.post(next(lines, Do.QUIT))
            except Exception as error:
                self.post(error)

        if not self.state.has_quit:
            Thread(target=read, daemon=True).start()
        while not self.state.has_quit:
            if isinstance(line := self._take_next(), str):
                return line
        return None

    def _take_next(self) -> Event | str:
        """A line is only returned. Time goes by ticks, so a suspension of any length is one at most."""
        item: Event | str | Exception = Timer.SECOND
        with suppress(Empty):
            item = self._inbox.get(timeout=max(0, self._next_tick - monotonic()))
        if item is Timer.SECOND:
            self._next_tick = monotonic() + _TICK
        if isinstance(item, Exception):
            raise item
        if not isinstance(item, str):
            self._dispatch(item)
        return item

    def _dispatch(self, event: Event) -> None:
        before, self.state = self.state, self._session.save_and_fetch(update(self.state, event), event)
        for warning in spoken_table.warnings(before, self.state):
            say(warning)
        if not self.state.has_quit:
            self._session.think(self.state)


def _awaited(state: TableState) -> Question | None:
    """The question that the player is waiting on. The others are asked ahead of time."""
    asked, mode = questions(state), state.mode
    if state.request:
        return asked.dealer
    waits_for_coach = (
        state.hint_presses
        or (state.has_ended and not state.judgement)
        or (state.dialog == "review" and not state.review)
        or (isinstance(mode, Retry) and mode.has_ended and not mode.result)
        or (isinstance(mode, Replay) and mode.diverges_at is None)
    )
    return asked.coach if waits_for_coach else asked.solver

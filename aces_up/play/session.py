"""What a pure `update` cannot do: find games, save them, and ask the coach and the solver.

A front end hands each new state to `save_and_fetch`. What the session has to say goes back in as an event.
"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from aces_up.core.record import Record
from aces_up.engine.link import Engine, EngineFailure
from aces_up.model.game import Game
from aces_up.model.puzzle import PuzzleAttempt
from aces_up.model.storage_errors import OpenElsewhere, StorageError
from aces_up.play import finder
from aces_up.play.answers import with_skill
from aces_up.play.events import AlreadyPlayed, Answered, ChangeSetting, Event, RequestFailed, Stored
from aces_up.play.keymap import keymap_for
from aces_up.play.questions import SECONDS, Judge, Question, Questions, questions
from aces_up.play.request import GameRequest, PuzzleRequest
from aces_up.play.state import TableState
from aces_up.play.update import update
from aces_up.storage.paths import database_path, settings_path
from aces_up.storage.saves import Saves
from aces_up.storage.settings import load_settings, store_setting

_SAVE_CLOCK_EVERY = 5  # seconds, so that a killed game loses little of its time


class Session:
    def __init__(self, post: Callable[[Event], object]) -> None:
        """`post` is called from other threads, and must hand its event to the front end's own."""
        self.saves = Saves(database_path())
        self._post = post
        self._engines = [Engine(SECONDS + 5) for _ in Questions._fields]
        self._asked = Questions()
        self._unjudged: tuple[Game, Judge] | None = None

    def open(
        self,
        request: GameRequest | PuzzleRequest,
        flags: Mapping[str, Any],
        choices: Mapping[str, Sequence[str]],
    ) -> TableState:
        """The first state. `flags` are settings for this run only, and `choices` the values allowed."""
        settings, errors = load_settings(settings_path(), choices)
        settings = replace(settings, **flags)
        opened, rest = finder.first_game(self.saves, request, settings)
        opened = opened._replace(is_stand_in=bool(rest))
        self._saved = TableState(
            opened.game, settings=settings, warnings=(*errors, *keymap_for(settings).errors)
        )
        state = self.save_and_fetch(update(self._saved, opened), opened)
        return self.save_and_fetch(update(state, rest), rest) if rest else state

    def save_and_fetch(self, state: TableState, event: Event) -> TableState:
        """Save a state before it is shown, and find what it asks for. `event` is the one that led to it."""
        if isinstance(event, Answered) and event.question not in questions(state):
            # It is done with, so it is asked anew if it comes up again.
            self._asked = Questions(*(None if old == event.question else old for old in self._asked))
        errors: list[StorageError] = []
        try:
            if isinstance(event, ChangeSetting):
                store_setting(settings_path(), *event)
            state = self._save(state, event)
            while state.request and (found := finder.find(self.saves, state)):
                state = self._save(update(state, found), found)
        except StorageError as error:
            if state.request:
                state = update(state, RequestFailed(error))
            else:  # If another window has the game, the state with the move is dropped unshown.
                state, errors = self._saved if isinstance(error, OpenElsewhere) else state, [error]
        errors += self.saves.news()
        if errors or state.is_saving != self.saves.is_saving:
            state = update(state, Stored(self.saves.is_saving, tuple(errors)))
        return state

    def think(self, state: TableState) -> None:
        """Set the processes to work on what this state wants to know, and stop them on anything else."""
        wanted = questions(state)
        if state.review and not wanted.coach and self._unjudged:
            wanted = wanted._replace(coach=self._unjudged[1])
        for engine, old, new in zip(self._engines, self._asked, wanted, strict=True):
            if new != old:
                engine.ask(new, partial(self._reply, new)) if new else engine.cancel()
        self._asked = wanted

    def close(self, state: TableState) -> list[Record]:
        """Returns the games that could not be saved."""
        with suppress(StorageError):
            self.saves.save(state.own, moved=False)
        for engine in self._engines:
            engine.close()
        return self.saves.close()

    def _reply(self, question: Question, answer: object) -> None:
        self._post(Answered(question, answer))

    def _save(self, state: TableState, event: Event) -> TableState:
        before, game = self._saved.own, state.own
        # Undo and redo keep the very same steps, and a move makes new ones.
        has_moved = game.uid == before.uid and game.begun and game.state.steps is not before.state.steps
        if has_moved and not (before.begun or game.helped) and self.saves.has_played(game.state.deck):
            state = update(state, AlreadyPlayed.THIS_DEAL)
        if state.own is not before and (
            game.seconds == before.seconds or int(game.seconds) % _SAVE_CLOCK_EVERY == 0
        ):
            self.saves.save(state.own, moved=has_moved and not state.is_looking)
        for mode in (*state.behind, state.mode):
            if isinstance(mode, PuzzleAttempt) and all(
                mode is not old for old in (*self._saved.behind, self._saved.mode)
            ):
                self.saves.save_puzzle(mode)
        if state.profile.seen is not self._saved.profile.seen:
            for name in state.profile.seen - self.saves.seen():
                self.saves.note_seen(name)
        if isinstance(event, Answered):
            self._catch_up_on_judging(state, event)
        self._saved = state
        return state

    def _catch_up_on_judging(self, state: TableState, event: Answered) -> None:
        """A game that was quit before the coach had judged it has its turn after a later one."""
        if self._unjudged and event.question == self._unjudged[1]:
            if isinstance(event.answer, EngineFailure):
                self._unjudged = None
                return
            self.saves.save(with_skill(self._unjudged[0], event.answer), moved=False)
        waiting = self.saves.unjudged(1) if state.review else []
        self._unjudged = next(
            ((game, Judge(game.ending_record)) for game in waiting if game.ending_record), None
        )

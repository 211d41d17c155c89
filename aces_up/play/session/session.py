"""Does what the pure `update` cannot: finds games, saves them, and asks the coach and the solver.

A front end passes each new state to `save_and_fetch`. The session's results go back to `update` as events.
"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from aces_up.engine.link import Engine, Question
from aces_up.model.clock import Clock
from aces_up.model.game_kind import GameKind
from aces_up.model.storage_errors import OpenElsewhere, StorageError
from aces_up.play.derived.questions import SEARCH_SECONDS, Questions, questions
from aces_up.play.keys.keymap import keymap_for
from aces_up.play.modes.game import GameMode
from aces_up.play.reducer.update import update
from aces_up.play.session.backlog import BacklogJudge
from aces_up.play.session.game_finder import GameFinder
from aces_up.play.session.saving import save
from aces_up.play.table.effects import SaveGame
from aces_up.play.table.events import (
    AlreadyPlayed,
    Answered,
    Event,
    RequestFailed,
    RequestFound,
    SavingStatus,
)
from aces_up.play.table.requests import Request
from aces_up.play.table.state import Notes, TableState
from aces_up.storage.paths import database_path, settings_path
from aces_up.storage.saves import Saves
from aces_up.storage.settings import load_settings

if TYPE_CHECKING:
    from aces_up.play.session.history_reader import HistoryReader


class Services(NamedTuple):
    """The session's outside dependencies, which a test replaces with its own."""

    new_engine: Callable[[float], Engine] = Engine  # Its argument is the time limit in seconds.
    clock: Clock = Clock()
    has_timers: bool = True  # If false, the front end sets no timers, and a test sends each `Timer` event.


REAL_SERVICES = Services()


class Session:
    def __init__(self, post: Callable[[Event], object], services: Services = REAL_SERVICES) -> None:
        """`post` is called from other threads, and must pass its event to the front end's thread."""
        self.clock = services.clock
        self.saves = Saves(database_path(), self.clock)
        self._finder = GameFinder(self.saves, self.clock)
        self._post = post
        self._engines = [services.new_engine(SEARCH_SECONDS + 5) for _ in Questions._fields]
        self._asked = Questions()
        self._backlog = BacklogJudge(self.saves, services.new_engine(SEARCH_SECONDS + 5), post)

    def open(
        self,
        request: Request,
        flags: Mapping[str, Any],
        choices: Mapping[str, Sequence[str]],
    ) -> TableState:
        """The first state. `flags` are settings for this run only, and `choices` the values allowed."""
        settings, errors = load_settings(settings_path(), choices)
        settings = replace(settings, house_rules=settings.rules_of(GameKind.CLASSIC), **flags)
        opening, rest = self._finder.first_game(request, settings)
        notes = Notes(warnings=(*errors, *keymap_for(settings).errors))
        self._saved = TableState((GameMode(opening.game),), settings=settings, notes=notes)
        found = RequestFound(replace(opening, is_placeholder=bool(rest)))
        state = self.save_and_fetch(update(self._saved, found), found)
        return self.save_and_fetch(update(state, rest), rest) if rest else state

    def save_and_fetch(self, state: TableState, event: Event) -> TableState:
        """Save a state before it is shown, and find what it asks for. `event` is the one that led to it."""
        if isinstance(event, Answered) and event.question not in questions(state):
            # Forget the answered question, so that it is asked again if it comes up later.
            self._asked = Questions(*(None if old == event.question else old for old in self._asked))
        errors: list[StorageError] = []
        try:
            state = self._save(state)
            self._backlog.on_event(state, event)
            while state.request and (found := self._finder.find(state)):
                state = self._save(update(state, found))
        except StorageError as error:
            if state.request:
                state = update(state, RequestFailed(error))
            else:
                errors = [error]
                if isinstance(error, OpenElsewhere):  # Another window has the game, so the move is dropped.
                    state = self._saved
        errors += self.saves.take_new_errors()
        if errors or state.notes.is_saving != self.saves.is_saving:
            state = update(state, SavingStatus(self.saves.is_saving, tuple(errors)))
        return state

    def think(self, state: TableState) -> None:
        """Send each process the question that this state needs answered, and cancel the outdated ones."""
        wanted = questions(state)
        for engine, old, new in zip(self._engines, self._asked, wanted, strict=True):
            if new == old:
                continue
            if new:
                engine.ask(new, partial(self._post_answer, new))
            else:
                engine.cancel()
        self._asked = wanted

    def history(self) -> "HistoryReader":
        from aces_up.play.session.history_reader import HistoryReader  # Only dialogs need it.

        return HistoryReader(self.saves)

    def close(self, state: TableState) -> list[str]:
        """Save the game, and stop the processes. Returns what could not be saved, as an export's lines."""
        with suppress(StorageError):
            self.saves.games.save(state.viewed_game, moved=False)
        for engine in self._engines:
            engine.close()
        self._backlog.close()
        return self.saves.close()

    def _post_answer(self, question: Question, answer: object) -> None:
        self._post(Answered(question, answer))

    def _save(self, state: TableState) -> TableState:
        effects = state.effects
        if self._was_begun_elsewhere(state):
            state = update(state, AlreadyPlayed())
            effects += state.effects
        state = save(self.saves, state, effects)
        self._saved = state
        return state

    def _was_begun_elsewhere(self, state: TableState) -> bool:
        """Whether this is the first move of a deal that another window has played since it was dealt."""
        game = state.viewed_game
        is_first_move = any(isinstance(effect, SaveGame) and effect.is_first_move for effect in state.effects)
        counts = not (game.practice or game.daily or game.helped)
        return is_first_move and counts and self.saves.past.has_played(game.state.deck)

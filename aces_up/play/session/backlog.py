"""Judges, in the background, the finished games that have no judgement yet, latest first.

The player quit before those were judged, or played them in an earlier release. The judging has a process of
its own, so that hints and reviews never wait for it.
"""

from collections.abc import Callable
from functools import partial

from aces_up.engine.link import Engine, EngineFailure
from aces_up.model.game import Game
from aces_up.play.derived.questions import Judge
from aces_up.play.reducer.coach_answers import with_skill
from aces_up.play.table.events import Answered, Event, Timer
from aces_up.play.table.state import TableState
from aces_up.storage.saves import Saves

_MOST_FAILURES = 3  # After this many failures in one run we assume that the coach is broken, and stop.


class BacklogJudge:
    def __init__(self, saves: Saves, engine: Engine, post: Callable[[Event], object]) -> None:
        self._saves, self._engine, self._post = saves, engine, post
        self._asked: tuple[Game, Judge] | None = None
        self._failed: set[str] = set()
        # The uid of the game that was on the table when a search last found nothing to judge.
        self._searched_during: str | None = None

    def on_event(self, state: TableState, event: Event) -> None:
        """Start judging, or save an answer and go on to the next game.

        To keep start-up fast, judging starts only at the first tick of the clock, or when a game has ended.
        """
        if not self._asked:
            is_quiet = event is Timer.SECOND or state.analysis.review
            if is_quiet and self._searched_during != state.viewed_game.uid:
                self._ask_next(state.viewed_game)
        elif isinstance(event, Answered) and event.question is self._asked[1]:
            game = self._asked[0]
            if event.answer is None or isinstance(event.answer, EngineFailure):
                self._failed.add(game.uid)
            else:
                self._saves.games.save_skill(with_skill(game, event.answer))
            self._ask_next(state.viewed_game)

    def close(self) -> None:
        self._engine.close()

    def _ask_next(self, viewed: Game) -> None:
        # The viewed game is skipped, since the table itself asks for its judgement.
        passed_over = self._failed if viewed.skill else {*self._failed, viewed.uid}
        waiting = []
        if len(self._failed) < _MOST_FAILURES:
            waiting = self._saves.past.unjudged(len(passed_over) + 1)
        for game in waiting:
            if game.uid not in passed_over and game.ending_record:
                question = Judge(game.ending_record)
                self._asked = game, question
                self._engine.ask(question, partial(self._post_answer, question))
                return
        if self._asked:
            self._engine.close()  # The next question starts a new process.
        self._asked, self._searched_during = None, viewed.uid

    def _post_answer(self, question: Judge, answer: object) -> None:
        self._post(Answered(question, answer))

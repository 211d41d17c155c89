"""The questions that the coach and the solver should be working on, as a function of the state.

Each question's `answer` runs in a child process. It does its slow imports there, so the table never waits for
them.
"""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from aces_up.core.moves import Move
from aces_up.core.position import Position
from aces_up.core.record import Record
from aces_up.engine.link import Question
from aces_up.model.game_kind import GameKind
from aces_up.play.table.requests import GameRequest
from aces_up.play.table.state import TableState

IsStale = Callable[[], bool]  # Returns true once the answer is no longer wanted.

SEARCH_SECONDS = 15.0  # the time limit of the longest search
_PRELOAD_COACH_FROM_ROW = 8  # The coach is loaded from this row on, to be ready when the game ends.


@dataclass(frozen=True)
class Advise:
    """Asks the coach for a hint."""

    position: Position

    def answer(self, is_stale: IsStale) -> object:
        from aces_up.analysis.coach.coach import advise
        from aces_up.analysis.coach.player_view import PlayerView

        return advise(PlayerView.of(self.position))


@dataclass(frozen=True)
class Solve:
    """Asks the solver whether the position can be won, or with `best` for its best score."""

    position: Position
    best: bool

    def answer(self, is_stale: IsStale) -> object:
        from aces_up.analysis.solver import Limit, solve

        return solve(self.position, Limit(SEARCH_SECONDS, cancelled=is_stale), best=self.best)


@dataclass(frozen=True)
class Judge:
    """Asks the coach for par and for the cost of each choice in a game."""

    record: Record

    def answer(self, is_stale: IsStale) -> object:
        from aces_up.analysis.review.reviewer import judge

        return judge(self.record)


class JudgeFriend(Judge):
    """The same about the friend's game."""


@dataclass(frozen=True)
class JudgeTry:
    """Asks the coach to judge these moves as the rest of a row. They do not include the deal."""

    start: Position
    moves: tuple[Move, ...]

    def answer(self, is_stale: IsStale) -> object:
        from aces_up.analysis.review.reviewer import judge_try

        return judge_try(self.start, self.moves)


@dataclass(frozen=True)
class MakeReview:
    record: Record
    seconds: float = 4.0

    def answer(self, is_stale: IsStale) -> object:
        from aces_up.analysis.review.reviewer import review
        from aces_up.analysis.solver import Limit

        return review(self.record, Limit(self.seconds, cancelled=is_stale))


@dataclass(frozen=True)
class FindBestLine:
    record: Record
    seconds: float = SEARCH_SECONDS

    def answer(self, is_stale: IsStale) -> object:
        from aces_up.analysis.review.reviewer import best_line
        from aces_up.analysis.solver import Limit

        return best_line(self.record, Limit(self.seconds, cancelled=is_stale))


@dataclass(frozen=True)
class FindDeal:
    """Asks for the number of a deal that has this level."""

    level: str
    game: GameKind

    def answer(self, is_stale: IsStale) -> object:
        from aces_up.analysis.deals.levels import Level, find_deal

        return find_deal(Level(self.level), is_stale, self.game)


@dataclass(frozen=True)
class FindDailyDeal:
    day: date
    game: GameKind = GameKind.CLASSIC

    def answer(self, is_stale: IsStale) -> object:
        from aces_up.analysis.deals.daily import daily_deal

        return daily_deal(self.day, self.game)


@dataclass(frozen=True)
class FindPuzzle:
    game: GameKind
    grade: int
    index: int  # its place in the order in which the grade's puzzles are played

    def answer(self, is_stale: IsStale) -> object:
        from aces_up.analysis.puzzles.catalogue import puzzle_at

        return puzzle_at(self.game, self.grade, self.index)


@dataclass(frozen=True)
class FindDailyPuzzle:
    day: date
    index: int  # which of the day's five, from 0
    game: GameKind = GameKind.CLASSIC

    def answer(self, is_stale: IsStale) -> object:
        from aces_up.analysis.puzzles.daily import DAILY_GRADES, daily_puzzle

        return daily_puzzle(self.day, DAILY_GRADES[self.index], self.game)


class Questions(NamedTuple):
    """The current question of each process. There are three, so that a hint never waits for a long search."""

    coach: Question | None = None
    solver: Question | None = None
    finder: Question | None = None


def questions(state: TableState) -> Questions:
    return Questions(_question_for_coach(state), _question_for_solver(state), _question_for_finder(state))


def _question_for_coach(state: TableState) -> Question | None:
    if state.feedback.hint_presses:
        return Advise(state.position)
    return state.mode.question(state) or _question_about_viewed_game(state)


def _question_about_viewed_game(state: TableState) -> Question | None:
    game, analysis = state.viewed_game.state, state.analysis
    if analysis.coach_failed:
        return None
    if game.position.is_over and not analysis.judgement:
        return Judge(game.record)
    if game.position.is_over and (friend := state.games[-1].friend) and not analysis.friends:
        return JudgeFriend(friend.record)
    if game.position.is_over:
        return None if analysis.review else MakeReview(game.record)
    if game.position.row >= _PRELOAD_COACH_FROM_ROW:
        return Judge(Record(game.deck, game.rules))  # Judging a game with no moves loads the coach.
    return None


def _question_for_solver(state: TableState) -> Question | None:
    verdict = state.analysis.verdict
    if verdict and not verdict.is_final and not state.overlays:
        return Solve(state.position, best=verdict.result == "unwinnable")
    return None


def _question_for_finder(state: TableState) -> Question | None:
    """The search that the player waits for, or else the one that they are likely to want next."""
    if state.request and state.searches.awaited:
        return state.searches.awaited
    likely = (state.mode.next_search, _search_for_next_deal(state))
    return next((search for search in likely if search and not state.searches.has_ended(search)), None)


def _search_for_next_deal(state: TableState) -> Question | None:
    wanted = GameRequest().with_defaults(state.settings.rules, state.settings.level)
    if wanted.level == "random":
        return None
    return FindDeal(str(wanted.level), GameKind.of(str(wanted.rules)))

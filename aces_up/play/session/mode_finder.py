"""Finds what a player asks for when it is not a game: a puzzle, a mistake, a lesson or a review."""

from collections.abc import Sequence
from functools import partial
from typing import assert_never

from aces_up.analysis.lessons.disguise import Disguise
from aces_up.analysis.puzzles import Puzzle, grade_after, next_puzzle, puzzle_of
from aces_up.analysis.puzzles.player_grade import puzzles_met
from aces_up.core.record import Record
from aces_up.core.state import GameState
from aces_up.model.days import PUZZLES_A_DAY, DailyFiveResult, daily_five_attempt
from aces_up.model.game_kind import GameKind
from aces_up.model.mistakes import MOST_MISTAKES_A_DAY
from aces_up.model.puzzle import AttemptKind, PuzzleAttempt, PuzzleResult
from aces_up.play.derived.questions import FindDailyPuzzle, FindPuzzle
from aces_up.play.modes.best_line import WatchBestLine
from aces_up.play.modes.both_ways import OpenBothWays
from aces_up.play.modes.daily_five import OpenDailyFive, OpenDailyFiveSummary, latest_result
from aces_up.play.modes.five_again import OpenFiveAgain
from aces_up.play.modes.lesson import OpenLesson
from aces_up.play.modes.mistakes import NoMistakeIsDue, OpenMistake, mistakes_tried_so_far
from aces_up.play.modes.puzzle import OpenPuzzle
from aces_up.play.modes.review import OpenReview
from aces_up.play.session.code_finder import open_code
from aces_up.play.table.events import ModeEvent
from aces_up.play.table.requests import (
    BestLineRequest,
    CodeRequest,
    DailyFiveRequest,
    LessonRequest,
    MistakesRequest,
    ModeRequest,
    PuzzleRequest,
    ReviewRequest,
)
from aces_up.play.table.state import TableState
from aces_up.storage.saves import Saves


def find_mode(saves: Saves, state: TableState, request: ModeRequest) -> ModeEvent:
    """The event that opens the mode. Raises `SearchNeeded` if its cards have not been found yet."""
    match request:
        case CodeRequest(text):
            return open_code(saves, text)
        case PuzzleRequest():
            return _find_puzzle(saves, state, request)
        case DailyFiveRequest(day, game, again):
            stored = saves.dailies.five(day or saves.clock.today(), game)
            return _next_of_daily_five(saves, state, latest_result(state, stored), again)
        case MistakesRequest(game):
            return _next_mistake(saves, state, game)
        case LessonRequest():
            return OpenLesson(request)
        case ReviewRequest(None) if state.games[-1].parting:
            return OpenBothWays()
        case ReviewRequest(row):
            return OpenReview(row)
        case BestLineRequest():
            return WatchBestLine()
    assert_never(request)


def _find_puzzle(saves: Saves, state: TableState, request: PuzzleRequest) -> ModeEvent:
    for mode in state.overlays:
        # The open puzzle is given up, unless the player only goes to practise another, or pastes one.
        left = mode.puzzle_attempt
        if (
            left
            and left.kind is AttemptKind.PUZZLE
            and not (request.is_practice or request.keeps_open_puzzle)
        ):
            saves.puzzles.leave(left)
    game = GameKind.of(request.record.rules if request.record else request.rules or state.cards.rules)
    is_next = request.grade is None and request.record is None
    attempt = saves.puzzles.resume(game) if is_next else None
    next_search = None
    if not attempt:
        met = saves.puzzles.results(game) + saves.puzzles.unfinished(game)
        if request.record:
            puzzle = puzzle_of(request.record)
        else:
            puzzle = next_puzzle(met, request.grade, game, partial(_found_puzzle, state))
            met.append(PuzzleResult(str(puzzle.record), puzzle.grade, is_next, solved=True, first_try=True))
            next_search = _search_for_next_puzzle(met, game)
        cards = GameState.replaying(puzzle.record)
        kind = AttemptKind.PRACTICE if request.is_practice else AttemptKind.PUZZLE
        attempt = PuzzleAttempt(cards, len(puzzle.record.moves), puzzle.grade, rated=is_next, kind=kind)
    return OpenPuzzle(attempt, tuple(saves.puzzles.results(game)), next_search)


def _found_puzzle(state: TableState, game: GameKind, grade: int, index: int) -> Puzzle:
    puzzle: Puzzle = state.searches.answer_to(FindPuzzle(game, grade, index))
    return puzzle


def _search_for_next_puzzle(results: Sequence[PuzzleResult], game: GameKind) -> FindPuzzle:
    grade = grade_after(results)
    return FindPuzzle(game, grade, len(puzzles_met(results, grade)))


def _next_of_daily_five(
    saves: Saves, state: TableState, result: DailyFiveResult, again: int | None
) -> ModeEvent:
    """The event that opens the next puzzle of a day's five. If all have been tried, it opens their result, or
    the one that is wanted `again`.
    """

    def puzzle_at(index: int) -> Puzzle:
        puzzle: Puzzle = state.searches.answer_to(FindDailyPuzzle(result.day, index, result.game))
        return puzzle

    index = result.next_index
    if index is not None:
        puzzle = puzzle_at(index)
        cards = GameState.replaying(puzzle.record)
        new = daily_five_attempt(result.day, index, cards, puzzle.grade, saves.clock.now())
        return OpenDailyFive(saves.puzzles.open(new), index, result)
    if again is not None:
        return OpenFiveAgain(puzzle_at(again), again, result)
    last = puzzle_at(PUZZLES_A_DAY - 1)
    won = Record(last.record.deck, last.record.rules, (*last.record.moves, *last.solution))
    return OpenDailyFiveSummary(GameState.replaying(won), result)


def _next_mistake(saves: Saves, state: TableState, game: GameKind | None) -> ModeEvent:
    """The event that opens the next due mistake.

    The mistakes tried so far are also counted in memory. So none repeats, and there are at most five in a
    row, even if midnight passes or the disk fails.
    """
    tried = dict(mistakes_tried_so_far(state))
    due = [mistake for mistake in saves.mistakes.today().due_in(game) if mistake.key not in tried]
    due = due[: MOST_MISTAKES_A_DAY - len(tried)]
    if not due:
        return NoMistakeIsDue(has_unjudged_games=bool(saves.past.unjudged(1)))
    mistake = due[0]
    today = saves.clock.today()
    # With this seed every window shows the same disguise, and each day has a new one.
    disguise = Disguise.from_seed(f"{mistake.key} {today}")
    cards = GameState.replaying(disguise.record(mistake.record))
    return OpenMistake(
        saves.puzzles.open(mistake.attempt(cards, today)),
        played=tuple(map(disguise.move, mistake.played)),
        was_solved_before=mistake.was_solved,
        misses_before=mistake.misses,
        still_to_come=len(due) - 1,
        game=game,
    )

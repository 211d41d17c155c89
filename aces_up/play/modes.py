"""Putting something else on the table, and coming back to what waited."""

from dataclasses import replace
from typing import TYPE_CHECKING

from aces_up.core.actions import Action, Restart, Seek, Undo
from aces_up.core.moves import Move
from aces_up.core.position import Status
from aces_up.core.record import Record
from aces_up.core.reducer import reduce
from aces_up.core.refusals import NothingToUndo
from aces_up.core.rules import CLASSIC
from aces_up.core.state import GameState
from aces_up.model.game import Game
from aces_up.model.puzzle import PuzzleAttempt
from aces_up.play.events import GameOpened
from aces_up.play.guide import new_guide
from aces_up.play.puzzle import way_to_win, wrong_turn
from aces_up.play.request import GameRequest, PracticeRequest
from aces_up.play.state import UNJUDGED, Mode, Notice, Replay, Retry, TableState

if TYPE_CHECKING:
    from aces_up.analysis.review.results import Choice

_GAMES_BEFORE_PACE_TIP = 3


def open_game(state: TableState, opened: GameOpened) -> TableState:
    saved, in_progress = opened.game, state.in_progress
    is_another = opened.only_to_look and saved.uid != in_progress.uid
    saved = in_progress if opened.only_to_look and not is_another else saved
    todays = opened.todays_daily
    is_dealt = state.next_deal and str(state.next_deal[1]) == saved.state.deck.number
    fresh = TableState(
        saved,
        behind=(in_progress,) if is_another else (),
        settings=state.settings,
        profile=opened.profile._replace(seen=opened.profile.seen | state.profile.seen),
        notice=state.notice,
        warnings=state.warnings,
        is_saving=state.is_saving,
        daily=todays if todays and todays.outcome else state.daily,
        next_deal=None if is_dealt else state.next_deal,
    )
    return _with_tip(fresh.with_own(saved), opened)


def _with_tip(state: TableState, opened: GameOpened) -> TableState:
    """At most one, and each only once."""
    profile, today = state.profile, f"daily {opened.today}"
    if state.position.is_over or opened.is_stand_in:
        return state
    if opened.is_first_visit and "guide" not in profile.seen and state.game.rules == CLASSIC:
        return replace(state, tip="guide")
    if profile.games and not (opened.todays_daily or state.own.daily) and today not in profile.seen:
        return replace(state, tip="daily").having_seen(today)
    if (
        profile.games >= _GAMES_BEFORE_PACE_TIP
        and state.settings.pace != "choices"
        and "pace" not in profile.seen
    ):
        return replace(state, tip="pace").having_seen("pace")
    return state


def enter(state: TableState, mode: Mode) -> TableState:
    """Only games wait, and a puzzle or a retry while its answer is watched."""
    shown = (*state.behind, state.mode)
    waiting = (Game, PuzzleAttempt, Retry) if isinstance(mode, Replay) else Game
    behind = tuple(other for other in shown if isinstance(other, waiting))
    return state.cleared(mode=mode, behind=behind, cursor=0, step_is_due=True, dialog=None, tip=None)


def leave(state: TableState) -> TableState:
    mode, back = state.mode, state.behind[-1]
    state = state.cleared(mode=back, behind=state.behind[:-1], cursor=0, step_is_due=False)
    if isinstance(mode, Game):
        return state.cleared(**UNJUDGED, verdict=None)
    came_from_review = isinstance(mode, Replay) and mode.choice and isinstance(back, Game)
    return replace(state, dialog="review" if came_from_review else None)


def bounded(state: TableState, action: Action) -> Action:
    """Undo stops where the puzzle, the row or the lesson began."""
    mode = state.mode
    if not isinstance(action, Undo | Restart):
        return action
    if isinstance(mode, Retry) and mode.has_ended and not state.can_undo:
        return Seek(state.start)  # The row was ended with no move, and this opens it again.
    if not state.can_undo:
        raise NothingToUndo
    turn = wrong_turn(mode) if isinstance(mode, PuzzleAttempt) and action == Undo() else None
    return Seek(max(state.start, reduce(state.game, action).cursor if turn is None else turn))


def open_guide(state: TableState) -> TableState:
    return enter(state.having_seen("guide"), new_guide())


def watch_best_line(state: TableState) -> TableState:
    if isinstance(puzzle := state.mode, PuzzleAttempt):
        solution = _continued(puzzle.record, way_to_win(puzzle.record.end()) or ())
        return enter(state.helped(), Replay(solution, puzzle.start, "solution", puzzle.start))
    if state.position.status is not Status.LOST:
        return state.cleared(notice=Notice.NOT_LOST)
    return enter(state.helped(), Replay(state.game, state.game.cursor, "best line"))


def show_choice(state: TableState, choice: "Choice | None") -> TableState:
    if not (choice := state.mode.choice if isinstance(state.mode, Retry) else choice):
        return state
    best_way = _continued(_before(state, choice), choice.best.moves)
    return replace(enter(state, Replay(best_way, choice.start, choice, choice.start)), step_is_due=False)


def try_again(state: TableState, choice: "Choice | None") -> TableState:
    shown = state.mode.choice if isinstance(state.mode, Replay) else None
    if not (choice := choice or shown or next(iter(state.mistakes), None)):
        return leave(state) if state.behind else state
    return enter(state.helped(), Retry(GameState.replaying(_before(state, choice)), choice.start, choice))


def next_game(state: TableState) -> GameRequest:
    return GameRequest(rules=None if state.own.daily else state.game.rules.name)


def play_on(state: TableState) -> PracticeRequest:
    """From a row that was tried again, or from the start of a daily deal that has its result."""
    game = state.game if isinstance(state.mode, Retry) else reduce(state.game, Seek(0))
    return PracticeRequest(game.record)


def _before(state: TableState, choice: "Choice") -> Record:
    return reduce(state.own.state, Seek(choice.start)).record


def _continued(record: Record, moves: tuple[Move, ...]) -> GameState:
    """The game at the end of a record, with these moves ready to be redone."""
    return reduce(GameState.replaying(replace(record, moves=record.moves + moves)), Seek(len(record.moves)))

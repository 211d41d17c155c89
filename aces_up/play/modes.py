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
from aces_up.play.events import GameOpened
from aces_up.play.guide import new_guide
from aces_up.play.puzzle import way_to_win, wrong_turn
from aces_up.play.request import GameRequest, PracticeRequest
from aces_up.play.state import UNJUDGED, Mode, Notice, Replay, Retry, TableState
from aces_up.storage.game import SavedGame
from aces_up.storage.puzzles import SavedPuzzle

if TYPE_CHECKING:
    from aces_up.analysis.review import Choice

_GAMES_BEFORE_PACE_TIP = 3


def open_game(table: TableState, opened: GameOpened) -> TableState:
    saved, in_progress = opened.game, table.in_progress
    is_another = opened.only_to_look and saved.uid != in_progress.uid
    saved = in_progress if opened.only_to_look and not is_another else saved
    todays = opened.todays_daily
    is_dealt = table.next_deal and str(table.next_deal[1]) == saved.state.deck.number
    fresh = TableState(
        saved,
        behind=(in_progress,) if is_another else (),
        settings=table.settings,
        profile=opened.profile._replace(seen=opened.profile.seen | table.profile.seen),
        notice=table.notice,
        warnings=table.warnings,
        is_saving=table.is_saving,
        daily=todays if todays and todays.outcome else table.daily,
        next_deal=None if is_dealt else table.next_deal,
    )
    return _with_tip(fresh.with_own(saved), opened)


def _with_tip(table: TableState, opened: GameOpened) -> TableState:
    """At most one, and each only once."""
    profile, today = table.profile, f"daily {opened.today}"
    if table.position.is_over or opened.is_stand_in:
        return table
    if opened.is_first_visit and "guide" not in profile.seen and table.game.rules == CLASSIC:
        return replace(table, tip="guide")
    if profile.games and not (opened.todays_daily or table.own.daily) and today not in profile.seen:
        return replace(table, tip="daily").having_seen(today)
    if (
        profile.games >= _GAMES_BEFORE_PACE_TIP
        and table.settings.pace != "choices"
        and "pace" not in profile.seen
    ):
        return replace(table, tip="pace").having_seen("pace")
    return table


def enter(table: TableState, mode: Mode) -> TableState:
    """Only games wait, and a puzzle or a retry while its answer is watched."""
    shown = (*table.behind, table.mode)
    waiting = (SavedGame, SavedPuzzle, Retry) if isinstance(mode, Replay) else SavedGame
    behind = tuple(other for other in shown if isinstance(other, waiting))
    return table.cleared(mode=mode, behind=behind, cursor=0, step_is_due=True, dialog=None, tip=None)


def leave(table: TableState) -> TableState:
    mode, back = table.mode, table.behind[-1]
    table = table.cleared(mode=back, behind=table.behind[:-1], cursor=0, step_is_due=False)
    if isinstance(mode, SavedGame):
        return table.cleared(**UNJUDGED, verdict=None)
    came_from_review = isinstance(mode, Replay) and mode.choice and isinstance(back, SavedGame)
    return replace(table, dialog="review" if came_from_review else None)


def bounded(table: TableState, action: Action) -> Action:
    """Undo stops where the puzzle, the row or the lesson began."""
    mode = table.mode
    if not isinstance(action, Undo | Restart):
        return action
    if isinstance(mode, Retry) and mode.has_ended and not table.can_undo:
        return Seek(table.start)  # The row was ended with no move, and this opens it again.
    if not table.can_undo:
        raise NothingToUndo
    turn = wrong_turn(mode) if isinstance(mode, SavedPuzzle) and action == Undo() else None
    return Seek(max(table.start, reduce(table.game, action).cursor if turn is None else turn))


def open_guide(table: TableState) -> TableState:
    return enter(table.having_seen("guide"), new_guide())


def watch_best_line(table: TableState) -> TableState:
    if isinstance(puzzle := table.mode, SavedPuzzle):
        solution = _continued(puzzle.record, way_to_win(puzzle.record.end()) or ())
        return enter(table.helped(), Replay(solution, puzzle.start, "solution", puzzle.start))
    if table.position.status is not Status.LOST:
        return table.cleared(notice=Notice.NOT_LOST)
    return enter(table.helped(), Replay(table.game, table.game.cursor, "best line"))


def show_choice(table: TableState, choice: "Choice | None") -> TableState:
    if not (choice := table.mode.choice if isinstance(table.mode, Retry) else choice):
        return table
    best_way = _continued(_before(table, choice), choice.best.moves)
    return replace(enter(table, Replay(best_way, choice.start, choice, choice.start)), step_is_due=False)


def try_again(table: TableState, choice: "Choice | None") -> TableState:
    shown = table.mode.choice if isinstance(table.mode, Replay) else None
    if not (choice := choice or shown or next(iter(table.mistakes), None)):
        return leave(table) if table.behind else table
    return enter(table.helped(), Retry(GameState.replaying(_before(table, choice)), choice.start, choice))


def next_game(table: TableState) -> GameRequest:
    return GameRequest(rules=None if table.own.daily else table.game.rules.name)


def play_on(table: TableState) -> PracticeRequest:
    """From a row that was tried again, or from the start of a daily deal that has its result."""
    game = table.game if isinstance(table.mode, Retry) else reduce(table.game, Seek(0))
    return PracticeRequest(game.record)


def _before(table: TableState, choice: "Choice") -> Record:
    return reduce(table.own.state, Seek(choice.start)).record


def _continued(record: Record, moves: tuple[Move, ...]) -> GameState:
    """The game at the end of a record, with these moves ready to be redone."""
    return reduce(GameState.replaying(replace(record, moves=record.moves + moves)), Seek(len(record.moves)))

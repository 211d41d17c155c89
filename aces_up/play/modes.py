"""Putting something else on the table, and coming back to what waited."""

from dataclasses import replace
from typing import TYPE_CHECKING

from aces_up.core.actions import Seek
from aces_up.core.moves import Move
from aces_up.core.position import Status
from aces_up.core.record import Record
from aces_up.core.reducer import reduce
from aces_up.core.rules import CLASSIC
from aces_up.core.state import GameState
from aces_up.play.events import GameOpened
from aces_up.play.guide import new_guide
from aces_up.play.puzzle import way_to_win
from aces_up.play.request import GameRequest, PracticeRequest
from aces_up.play.state import Mode, Notice, Replay, Retry, TableState
from aces_up.storage.game import SavedGame
from aces_up.storage.puzzles import SavedPuzzle

if TYPE_CHECKING:
    from aces_up.analysis.review import Choice

_GAMES_BEFORE_PACE_TIP = 3


def open_game(table: TableState, opened: GameOpened) -> TableState:
    game, in_progress = opened.game, table.in_progress
    is_another = opened.only_to_look and game.uid != in_progress.uid
    game = in_progress if opened.only_to_look and not is_another else game
    todays = opened.todays_daily
    fresh = TableState(
        game,
        behind=(in_progress,) if is_another else (),
        settings=table.settings,
        profile=opened.profile._replace(seen=opened.profile.seen | table.profile.seen),
        is_running=_goes_on(game.state),
        notice=table.notice,
        warnings=table.warnings,
        is_saving=table.is_saving,
        daily=todays if todays and todays.outcome else table.daily,
        next_deal=None
        if table.next_deal and str(table.next_deal[1]) == game.state.deck.number
        else table.next_deal,
    )
    return _with_tip(fresh.with_own(game), opened)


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
    return table.unmarked(mode=mode, behind=behind, cursor=0, is_running=True, dialog=None, tip=None)


def leave(table: TableState) -> TableState:
    mode, back = table.mode, table.behind[-1]
    table = table.unmarked(mode=back, behind=table.behind[:-1], cursor=0, is_running=_goes_on(back.state))
    if isinstance(mode, SavedGame):
        return replace(table.unjudged(), verdict=None)
    came_from_review = isinstance(mode, Replay) and mode.choice and isinstance(back, SavedGame)
    return replace(table, dialog="review" if came_from_review else None)


def open_guide(table: TableState) -> TableState:
    return enter(table.having_seen("guide"), new_guide())


def watch_best_line(table: TableState) -> TableState:
    if isinstance(puzzle := table.mode, SavedPuzzle):
        solution = _continued(puzzle.record, way_to_win(puzzle.record.end()) or ())
        return enter(table.helped(), Replay(solution, puzzle.start, "solution", puzzle.start))
    if table.position.status is not Status.LOST:
        return table.unmarked(notice=Notice.NOT_LOST)
    return enter(table.helped(), Replay(table.game, table.game.cursor, "best line"))


def show_choice(table: TableState, choice: "Choice | None") -> TableState:
    if not (choice := table.mode.choice if isinstance(table.mode, Retry) else choice):
        return table
    best_way = _continued(_before(table, choice), choice.best.moves)
    return replace(enter(table, Replay(best_way, choice.start, choice, choice.start)), is_running=False)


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


def _goes_on(game: GameState) -> bool:
    """Whether moves may be made for the player. After an undo they wait."""
    return not game.position.is_over and game.cursor == len(game.steps)


def _before(table: TableState, choice: "Choice") -> Record:
    return reduce(table.own.state, Seek(choice.start)).record


def _continued(record: Record, moves: tuple[Move, ...]) -> GameState:
    """The game at the end of a record, with these moves ready to be redone."""
    return reduce(GameState.replaying(replace(record, moves=record.moves + moves)), Seek(len(record.moves)))

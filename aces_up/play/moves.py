"""What a move means besides the cards: in a game, a puzzle, the guide, or a row that is tried again."""

from dataclasses import replace

from aces_up.core.moves import Deal, Discard, Fill, FromReserve, Move, ToReserve
from aces_up.core.state import GameState
from aces_up.play import guide
from aces_up.play.puzzle import needs_slide, wrong_turn
from aces_up.play.request import PracticeRequest
from aces_up.play.state import Guide, Hint, Notice, Retry, TableState, Verdict
from aces_up.storage.game import SavedGame
from aces_up.storage.puzzles import SavedPuzzle

_KNOWN_FROM_ROW = 3  # By then a player has discarded and dealt a few times.


def put_on_table(table: TableState, game: GameState, *, by_player: bool) -> TableState:
    mode, move = table.mode, game.steps[table.game.cursor].move
    table = _learn(table, move) if by_player else table
    table = table.unmarked(is_running=True)
    match mode:
        case SavedGame():
            # A result stands. From the first card it is a replay of the deal, and a day has one result.
            is_replayed = mode.outcome and (not mode.state.cursor or (mode.daily and table.is_looking))
            if is_replayed or mode.would_lose_its_win(game):
                return replace(table, request=PracticeRequest(game.record, has_moved=True))
            if by_player:  # If it was only looked at, it is now the game in progress.
                table = replace(table, behind=())
            if (by_player and not isinstance(move, Discard)) or game.position.is_over:
                table = replace(table, tip=None, warnings=())
            return _with_game(table, mode.at(game, moved=by_player or game.position.is_over))
        case SavedPuzzle():
            puzzle = mode.at(game)
            slipped = mode.slipped or (not puzzle.solved and wrong_turn(puzzle) is not None)
            table = table.having_seen("slide") if puzzle.solved and needs_slide(puzzle) else table
            return replace(table, mode=replace(puzzle, slipped=slipped))
        case Guide() if isinstance(move, Fill) and move != (lesson := guide.next_move(mode.state)):
            return replace(table, hint=Hint(lesson), notice=Notice.NOT_THE_LESSON)
        case Retry() if move == Deal():  # The next row stays unseen.
            return replace(table, mode=mode._replace(has_ended=True))
    return _at(table, game)


def after_seek(table: TableState, game: GameState) -> TableState:
    return _at(table.unmarked(is_running=False), game)


def _at(table: TableState, game: GameState) -> TableState:
    match mode := table.mode:
        case SavedGame():
            return _with_game(table, mode.at(game, moved=False))
        case SavedPuzzle():
            return replace(table, mode=replace(mode, state=game))
        case Retry():
            return replace(table, mode=_retry_at(mode, game))
    return replace(table, mode=mode._replace(state=game))


def _with_game(table: TableState, game: SavedGame) -> TableState:
    """What the coach and the solver said was about the table before."""
    return replace(table.with_own(game).unjudged(), verdict=table.verdict and Verdict())


def _retry_at(retry: Retry, game: GameState) -> Retry:
    position = game.position
    is_settled = not (position.beaten or position.uncovering or position.rules.reserve)
    return retry._replace(state=game, has_ended=position.is_over or is_settled, result=None)


def _learn(table: TableState, move: Move) -> TableState:
    """The message stops naming a key once the player has shown that they know it."""
    if isinstance(move, ToReserve | FromReserve):
        return table.having_seen("reserve" if isinstance(move, ToReserve) else "from reserve")
    if not isinstance(table.mode, SavedGame):
        return table
    if isinstance(move, Discard | Deal):
        name = "discard" if isinstance(move, Discard) else "deal"
        return table.having_seen(name) if table.position.row >= _KNOWN_FROM_ROW else table
    return table.having_seen("fill")

"""What a move counts for besides the cards: in a game, a puzzle, the guide, or a row that is tried again."""

from dataclasses import replace

from aces_up.core.moves import Deal, Discard, Fill, FromReserve, Move, ToReserve
from aces_up.core.state import GameState
from aces_up.model.game import Game
from aces_up.model.puzzle import PuzzleAttempt
from aces_up.play import guide
from aces_up.play.puzzle import needs_slide, wrong_turn
from aces_up.play.request import PracticeRequest
from aces_up.play.state import Guide, Hint, Notice, Retry, TableState

_KNOWN_FROM_ROW = 3  # By then a player has discarded and dealt a few times.


def count_move(before: TableState, after: TableState, *, by_player: bool) -> TableState:
    move = after.game.steps[before.game.cursor].move
    state = _held_back(before, after.game, move) or _counted(after, move, by_player)
    skill = _skill_shown(before, move) if by_player else None
    return state.having_seen(skill) if skill else state


def _counted(state: TableState, move: Move, by_player: bool) -> TableState:
    match mode := state.mode:
        case Game():
            is_over = state.position.is_over
            if by_player and state.behind:  # It was only looked at, and is now the game in progress.
                state = replace(state, behind=())
            if (state.tip or state.warnings) and (is_over or (by_player and not isinstance(move, Discard))):
                state = replace(state, tip=None, warnings=())
            return state if mode.begun else state.with_own(mode.at(mode.state, moved=by_player or is_over))
        case PuzzleAttempt():
            puzzle = mode.at(mode.state)
            slipped = mode.slipped or (not puzzle.solved and wrong_turn(puzzle) is not None)
            state = state.having_seen("slide") if puzzle.solved and needs_slide(puzzle) else state
            return replace(state, mode=replace(puzzle, slipped=slipped))
    return state


def _held_back(state: TableState, game: GameState, move: Move) -> TableState | None:
    """What happens in place of a legal move that this table does not take."""
    match mode := state.mode:
        case Game():
            # A result stands. From the first card it is a replay of the deal, and a day has one result.
            is_replayed = mode.outcome and (not state.can_undo or (mode.daily and state.is_looking))
            if is_replayed or mode.would_lose_its_win(game):
                return state.cleared(request=PracticeRequest(game.record, has_moved=True))
        case Guide() if isinstance(move, Fill) and move != (lesson := guide.next_move(mode.state)):
            return state.cleared(hint=Hint(lesson), notice=Notice.NOT_THE_LESSON)
        case Retry() if move == Deal():  # The next row stays unseen.
            return state.cleared(mode=mode._replace(has_ended=True))
    return None


def _skill_shown(state: TableState, move: Move) -> str | None:
    """The message stops naming a key once the player has shown that they know it."""
    if isinstance(move, ToReserve | FromReserve):
        return "reserve" if isinstance(move, ToReserve) else "from reserve"
    if not isinstance(state.mode, Game):
        return None
    if isinstance(move, Fill):
        return "fill"
    return None if state.position.row < _KNOWN_FROM_ROW else "deal" if move == Deal() else "discard"

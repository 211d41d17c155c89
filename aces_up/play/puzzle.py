"""A puzzle under way. Its search takes a millisecond or so, and so needs no process of its own."""

from aces_up.core.moves import Deal, Fill, Move
from aces_up.core.position import Position
from aces_up.core.state import GameState
from aces_up.model.puzzle import PuzzleAttempt


def way_to_win(position: Position) -> tuple[Move, ...] | None:
    from aces_up.analysis.puzzles import winning_line

    return winning_line(position)


def wrong_turn(puzzle: PuzzleAttempt) -> int | None:
    """If a row has ended with no win left: the count of moves at which that row can be played anew."""
    game = puzzle.state
    deals = [at + 1 for at in range(puzzle.start, game.cursor) if game.steps[at].move == Deal()]
    row_has_ended = not (game.position.beaten or game.position.gaps) or game.position.is_over
    last_end = game.cursor if row_has_ended else max(deals, default=puzzle.start)
    if way_to_win(_after(game, last_end)) is not None:
        return None
    at = max((at for at in deals if way_to_win(_after(game, at)) is not None), default=puzzle.start)
    while _after(game, at).beaten:
        at += 1
    return at


def needs_slide(puzzle: PuzzleAttempt) -> bool:
    position = _after(puzzle.state, puzzle.start)
    for move in way_to_win(position) or ():
        if is_slide(position, move):
            return True
        position = position.play(move)
    return False


def is_slide(position: Position, move: Move) -> bool:
    return isinstance(move, Fill) and len(position.piles[move.pile]) == 1


def _after(game: GameState, moves: int) -> Position:
    return game.steps[moves - 1].position if moves else game.opening

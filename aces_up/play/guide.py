"""The guided game: the last rows of a real game, which is won."""

from functools import cache

from aces_up.core.actions import Seek
from aces_up.core.deals import Deck
from aces_up.core.moves import MOVE_NAMED, Discard, Move
from aces_up.core.record import Record
from aces_up.core.reducer import reduce
from aces_up.core.state import GameState
from aces_up.play.state import Guide

_DEAL, _START = 15609, 58
_MOVES = (
    "x2 d x3 x3 x4 1-3 d x1 x2 x4 d x1 x2 x4 x3 d x1 x1 3-1 x4 x4 3-4 x4 2-4 d x3 x4 x2 d x3 x2 d x2 d x2 "
    "x2 x4 1-2 x1 x1 x2 1-2 x2 4-2 x4 x2 3-2 d x2 x1 x3 x3 x3 4-3 d x3 x1 x2 x4 d x4 x4 2-4 x3 x4 1-4 d "
    "x4 x2 x2 3-2 x2 1-2 "
)


@cache
def whole_game() -> GameState:
    return GameState.replaying(
        Record(Deck.numbered(_DEAL), moves=tuple(map(MOVE_NAMED.__getitem__, _MOVES.split())))
    )


def new_guide() -> Guide:
    return Guide(GameState.replaying(reduce(whole_game(), Seek(_START)).record), _START)


def lesson(game: GameState) -> int:
    """How many deals and moves into a gap the player has made. Discards may come in any order."""
    return len(_turns(game))


def next_move(game: GameState) -> Move:
    beaten = game.position.beaten
    return Discard(beaten[0]) if beaten else _turns(whole_game())[lesson(game)]


def _turns(game: GameState) -> list[Move]:
    return [move for move in game.record.moves[_START:] if not isinstance(move, Discard)]

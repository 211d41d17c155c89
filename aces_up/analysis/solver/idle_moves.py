"""Removes needless moves from a line of Firing Squad, by replaying the line in the core without each one."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from aces_up.core.cards import Card
from aces_up.core.moves import PILES, Deal, Discard, Fill, FromReserve, Move, ToReserve
from aces_up.core.position import Position


class _CardMove(NamedTuple):
    """A move with its card, so that it still makes sense when the card lies elsewhere."""

    move: Move
    card: Card | None


def without_idle_moves(position: Position, line: Sequence[Move]) -> tuple[Move, ...]:
    """The line, shortened until no move to a gap or the reserve can be dropped, even with other gaps."""
    moves = tuple(line)
    while (shorter := _drop_idle_moves_once(position, moves)) != moves:
        moves = shorter
    return moves


def _drop_idle_moves_once(start: Position, moves: tuple[Move, ...]) -> tuple[Move, ...]:
    """One pass from the last move to the first, which drops each move that the rest can do without."""
    positions = list(accumulate(moves, Position.play, initial=start))
    plays = list(map(_with_its_card, positions, moves))
    for index in reversed(range(len(moves))):
        if not isinstance(moves[index], Discard | Deal):
            rest = _replay(positions[index], plays[index + 1 :], set())
            if rest is not None:
                plays[index:] = rest
    return tuple(play.move for play in plays)


def _with_its_card(position: Position, move: Move) -> _CardMove:
    match move:
        case Deal():
            return _CardMove(move, None)
        case FromReserve():
            return _CardMove(move, position.reserve)
    return _CardMove(move, position.top(move.pile))


def _replay(
    position: Position, plays: list[_CardMove], visited: set[tuple[Position, int]]
) -> list[_CardMove] | None:
    """Replays `plays` from this position, choosing the gaps afresh. None if they cannot finish the game."""
    if not plays:
        return [] if position.is_over else None
    if (position, len(plays)) in visited:
        return None
    visited.add((position, len(plays)))
    play, later = plays[0], plays[1:]
    if _is_already_there(position, play) and (rest := _replay(position, later, visited)) is not None:
        return rest
    for move in _candidate_moves(position, play):
        if not position.refusal(move) and (rest := _replay(position.play(move), later, visited)) is not None:
            return [_CardMove(move, play.card), *rest]
    return None


def _is_already_there(position: Position, play: _CardMove) -> bool:
    """Whether the card is already where the move would put it."""
    if isinstance(play.move, ToReserve):
        return position.reserve == play.card
    return isinstance(play.move, Fill | FromReserve) and (play.card,) in position.piles


def _candidate_moves(position: Position, play: _CardMove) -> list[Move]:
    """The moves that would play this card in this position, whether or not they are legal."""
    piles = [pile for pile in PILES if position.top(pile) == play.card]
    match play.move:
        case Deal():
            return [play.move]
        case Discard():
            return list(map(Discard, piles))
        case ToReserve():
            return list(map(ToReserve, piles))
    if position.reserve == play.card:
        return list(map(FromReserve, position.gaps))
    return [Fill(pile, gap) for pile in piles for gap in position.gaps]

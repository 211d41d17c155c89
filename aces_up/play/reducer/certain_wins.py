"""Tells when a game is as good as won, so that the quick paces can finish it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from aces_up.core.moves import Fill, FromReserve, Move, ToReserve
from aces_up.core.position import Position, Status

# The search runs between two frames. With more positions than this, the player makes another move first.
_MOST_POSITIONS = 60


@lru_cache(maxsize=16)
def move_of_certain_win(position: Position) -> Move | None:
    """The first move of the shortest win, if every way to play on wins. Beaten cards go at once."""
    if position.stock or position.beaten or position.is_over:
        return None
    met = {_without_order_of_piles(position)}
    ways: list[tuple[Position, Move | None]] = [(position, None)]  # each with its first move
    winning_move = None
    for reached, first_move in ways:  # The list grows meanwhile, so the shortest ways come first.
        if reached.status is Status.LOST or len(ways) > _MOST_POSITIONS:
            return None
        if reached.status is Status.WON:
            winning_move = winning_move or first_move
        for move, after in _moves_with_their_discards(reached):
            if (key := _without_order_of_piles(after)) not in met:
                met.add(key)
                ways.append((after, first_move or move))
    return winning_move


def _moves_with_their_discards(position: Position) -> Iterator[tuple[Move, Position]]:
    """With no row to come all gaps are alike, so only the first is tried."""
    moves: list[Move] = [Fill(pile, position.gaps[0]) for pile in position.uncovering]
    moves += map(FromReserve, position.gaps[:1])
    moves += map(ToReserve, range(len(position.piles)))
    for move in moves:
        if not position.refusal(move):
            after = position.play(move)
            for discard in after.sweep():
                after = after.play(discard)
            yield move, after


def _without_order_of_piles(position: Position) -> Position:
    return replace(position, piles=tuple(sorted(position.piles)))

"""A friend's game of a deal, which the player tries to beat, and where the two games parted."""

from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from aces_up.core.moves import Move
from aces_up.core.position import Position
from aces_up.core.record import Record


class FriendsGame(NamedTuple):
    record: Record
    score: int

    @classmethod
    def of(cls, record: Record) -> "FriendsGame":
        """Raises `IllegalMove` if any move of the record is illegal."""
        return cls(record, record.end().score)


class Parting(NamedTuple):
    """The first row that two games of one deal ended differently."""

    row: int
    start: int  # how many of the player's moves led to the last position that both games had
    own_way: tuple[Move, ...]  # from there to the end of the row, without the deal
    friends_way: tuple[Move, ...]


@lru_cache(maxsize=4)
def parting_of(own: Record, friends: Record) -> Parting | None:
    """None if the games went alike for as long as both lasted. The order of moves does not matter."""
    for own_row, friends_row in zip(_rows_of(own), _rows_of(friends), strict=False):
        if _ends_alike(own_row, friends_row):
            continue
        shared = [position for position in own_row if position in friends_row]
        last = max(shared, key=own_row.__getitem__)
        return Parting(
            last.row,
            own_row[last],
            own.moves[own_row[last] : max(own_row.values())],
            friends.moves[friends_row[last] : max(friends_row.values())],
        )
    return None


def _rows_of(record: Record) -> list[dict[Position, int]]:
    """For each ended row, its positions, each with the count of moves after which the game last had it."""
    positions = record.positions()
    grouped = groupby(enumerate(positions), lambda counted: counted[1].row)
    rows = [{position: count for count, position in row} for _, row in grouped]
    return rows if positions[-1].is_over else rows[:-1]


def _ends_alike(own_row: dict[Position, int], friends_row: dict[Position, int]) -> bool:
    own, friends = (max(row, key=row.__getitem__) for row in (own_row, friends_row))
    # With no row to come, it does not matter where the cards lie.
    return own == friends if own.stock else own.score == friends.score

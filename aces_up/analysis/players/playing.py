"""Plays a game to its end, a row at a time."""

import random
from collections.abc import Callable
from typing import TYPE_CHECKING

from aces_up.analysis.fast.piles import codes, final_score
from aces_up.analysis.fast.rules import Board, fast_rules
from aces_up.analysis.players import classic, firing_squad
from aces_up.core.position import Position
from aces_up.core.rules import Rules

if TYPE_CHECKING:
    from aces_up.analysis.coach.coach import Coach

PLAYERS = ("coach", "simple", "random")

# Plays one row: takes the board and the stock's cards, and returns the board on which the row ends.
RowPlayer = Callable[[Board, bytes], Board]


def play_out(player: str, position: Position) -> int:
    """The score with which one of `PLAYERS` ends the game. The same position always gives the same score."""
    if player not in PLAYERS:
        raise ValueError(f"not a player: {player!r}")
    if player == "coach":
        return play_rows(load_coach(position.rules).play_row, position)
    return play_rows(_one_move_at_a_time(player, position), position)


def load_coach(rules: Rules) -> "Coach":
    """The coach loads NumPy, which the other players, and so the daily deals, must start without."""
    from aces_up.analysis.coach.coach import coach_for

    return coach_for(rules)


def play_rows(play_row: RowPlayer, position: Position) -> int:
    """The final score, when `play_row` plays this row and each later one."""
    fast = fast_rules(position.rules)
    board, stock = _board_and_stock(position)
    board = play_row(board, stock)
    while stock:
        row, stock = stock[:4], stock[4:]
        board = play_row(fast.dealt(board, row), stock)
    return final_score(board)


def _board_and_stock(position: Position) -> tuple[Board, bytes]:
    fast = fast_rules(position.rules)
    return fast.discard_forced(fast.board_of(position.piles, position.reserve)), codes(position.stock)


def _one_move_at_a_time(player: str, position: Position) -> RowPlayer:
    """The `simple` or `random` player: it discards all it can, and picks at random among its moves."""
    rules = position.rules
    game = firing_squad if rules.reserve else classic
    next_boards = game.simple_moves if player == "simple" else game.random_moves
    first_board, stock = _board_and_stock(position)
    rng = random.Random(b"|".join([*first_board, stock]))

    def play_row(board: Board, unseen: bytes) -> Board:
        if rules.reserve:
            board = fast_rules(rules).swept(board)
        while boards := next_boards(board, rules, last_row=not unseen):
            # random() gives the same numbers in every Python version, but choice() may not.
            board = boards[int(rng.random() * len(boards))]
        return board

    return play_row

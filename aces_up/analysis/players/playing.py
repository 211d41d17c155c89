"""Plays a game to its end, a row at a time."""

import random
from collections.abc import Callable

from aces_up.analysis.fast.piles import codes, final_score
from aces_up.analysis.fast.rules import Table, fast_rules
from aces_up.analysis.players import classic, firing_squad
from aces_up.core.position import Position

PLAYERS = ("coach", "simple", "random")

RowPlayer = Callable[[Table, bytes], Table]  # from a table and the unseen cards to the end of the row


def play_out(player: str, position: Position) -> int:
    """The score with which one of `PLAYERS` ends the game. The same position always gives the same score."""
    if player not in PLAYERS:
        raise ValueError(f"not a player: {player!r}")
    if player == "coach":
        from aces_up.analysis.coach.coach import coach_for  # loads numpy

        return play_rows(coach_for(position.rules).play_row, position)
    return play_rows(_one_move_at_a_time(player, position), position)


def play_rows(play_row: RowPlayer, position: Position) -> int:
    """The final score, when `play_row` plays this row and each later one."""
    fast = fast_rules(position.rules)
    table, stock = _start(position)
    table = play_row(table, stock)
    while stock:
        row, stock = stock[:4], stock[4:]
        table = play_row(fast.dealt(table, row), stock)
    return final_score(table)


def _start(position: Position) -> tuple[Table, bytes]:
    fast = fast_rules(position.rules)
    return fast.forced(fast.table_of(position.piles, position.reserve)), codes(position.stock)


def _one_move_at_a_time(player: str, position: Position) -> RowPlayer:
    """`simple` or `random`: it discards all it can, and draws lots among the moves that it likes."""
    rules = position.rules
    game = firing_squad if rules.reserve else classic
    next_tables = game.simple_moves if player == "simple" else game.random_moves
    first_table, stock = _start(position)
    lots = random.Random(b"|".join([*first_table, stock]))

    def play_row(table: Table, unseen: bytes) -> Table:
        if rules.reserve:
            table = fast_rules(rules).swept(table)
        while tables := next_tables(table, rules, last_row=not unseen):
            # Python keeps random() the same from version to version, but not choice().
            table = tables[int(lots.random() * len(tables))]
        return table

    return play_row

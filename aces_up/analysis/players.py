"""The three players who play a game out without seeing the stock."""

import random
from collections.abc import Callable

from aces_up.analysis.fast.piles import (
    Piles,
    codes,
    dealt,
    filled,
    final_score,
    is_ace,
    size,
    swept,
    table_of,
    uncovering,
)
from aces_up.analysis.firing_squad import players as firing_squad
from aces_up.core.moves import Pile
from aces_up.core.position import Position
from aces_up.core.rules import Rules

PLAYERS = ("coach", "simple", "random")


def play_out(player: str, position: Position) -> int:
    """The score with which the player ends the game. The same position always gives the same score."""
    if player not in PLAYERS:
        raise ValueError(f"not a player: {player!r}")
    if position.rules.reserve:
        return firing_squad.play_out(player, position)
    table, stock, rules = swept(table_of(position.piles)), codes(position.stock), position.rules
    if player == "coach":
        from aces_up.analysis.coach.plan import play_row  # loads numpy

        return _play(table, stock, lambda table, stock: play_row(table, frozenset(stock), rules))

    choices = rule_of_thumb if player == "simple" else uncovering
    fraction = random.Random(b"|".join([*table, stock])).random  # stable across versions, unlike choice()

    def fill_gaps(table: Piles, _stock: bytes) -> Piles:
        while piles := choices(table, rules):
            table = filled(table, piles[int(fraction() * len(piles))])
        return table

    return _play(table, stock, fill_gaps)


def rule_of_thumb(table: Piles, rules: Rules) -> list[Pile]:
    """The piles that `simple` picks among: aces first, then the moves that free the most discards."""
    piles = uncovering(table, rules)
    piles = [pile for pile in piles if is_ace(table[pile][-1])] or piles
    if len(piles) < 2:
        return piles
    left = {pile: size(filled(table, pile)) for pile in piles}
    return [pile for pile in piles if left[pile] == min(left.values())]


def _play(table: Piles, stock: bytes, play_row: Callable[[Piles, bytes], Piles]) -> int:
    table = play_row(table, stock)
    while stock:
        row, stock = stock[:4], stock[4:]
        table = play_row(dealt(table, row), stock)
    return final_score(table)

"""The moves that `simple` and `random` pick among where there is no reserve, as the tables after them."""

from aces_up.analysis.fast.piles import Piles, filled, is_ace, size, uncovering
from aces_up.core.moves import Pile
from aces_up.core.rules import Rules


def random_moves(table: Piles, rules: Rules, *, last_row: bool) -> list[Piles]:
    return [filled(table, pile) for pile in uncovering(table, rules)]


def simple_moves(table: Piles, rules: Rules, *, last_row: bool) -> list[Piles]:
    return [filled(table, pile) for pile in rule_of_thumb(table, rules)]


def rule_of_thumb(table: Piles, rules: Rules) -> list[Pile]:
    """The piles that `simple` picks among: aces first, then the moves that free the most discards."""
    piles = uncovering(table, rules)
    piles = [pile for pile in piles if is_ace(table[pile][-1])] or piles
    if len(piles) < 2:
        return piles
    cards_left = {pile: size(filled(table, pile)) for pile in piles}
    return [pile for pile in piles if cards_left[pile] == min(cards_left.values())]

"""The `simple` and `random` players under rules without a reserve.

`simple_moves` and `random_moves` return the board after each move that the player might pick.
"""

from aces_up.analysis.fast.piles import Piles, card_count, filled, is_ace, uncovering
from aces_up.core.moves import Pile
from aces_up.core.rules import Rules


def random_moves(board: Piles, rules: Rules, *, last_row: bool) -> list[Piles]:
    return [filled(board, pile) for pile in uncovering(board, rules)]


def simple_moves(board: Piles, rules: Rules, *, last_row: bool) -> list[Piles]:
    return [filled(board, pile) for pile in rule_of_thumb(board, rules)]


def rule_of_thumb(board: Piles, rules: Rules) -> list[Pile]:
    """The piles that `simple` may move from: aces first, then the moves that allow the most discards."""
    piles = uncovering(board, rules)
    piles = [pile for pile in piles if is_ace(board[pile][-1])] or piles
    if len(piles) < 2:
        return piles
    cards_left = {pile: card_count(filled(board, pile)) for pile in piles}
    return [pile for pile in piles if cards_left[pile] == min(cards_left.values())]

"""Picks the fast copy of the rules, for code that plays both games."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from aces_up.analysis.fast import cells, piles
from aces_up.core.cards import Card
from aces_up.core.position import Cards
from aces_up.core.rules import Rules

Board = piles.Piles | cells.Cells  # the four piles, and the reserve if the rules have one


class FastRules(NamedTuple):
    """The operations on a board that both games have."""

    board_of: Callable[[Sequence[Cards], Card | None], Board]  # from the piles and the reserve's card
    swept: Callable[[Board], Board]  # discards every beaten card
    discard_forced: Callable[[Board], Board]  # makes the discards that it never pays to postpone
    dealt: Callable[[Board, bytes], Board]  # deals a row, and then does `discard_forced`


_WITHOUT_RESERVE = FastRules(
    board_of=lambda cards, _reserve: piles.board_of(cards),
    swept=piles.swept,
    discard_forced=piles.swept,
    dealt=piles.dealt,
)
_WITH_RESERVE = FastRules(
    board_of=cells.cells_of,
    swept=cells.swept,
    # No discard is forced: a beaten card may first be needed to beat another.
    discard_forced=lambda board: board,
    dealt=cells.dealt,
)


def fast_rules(rules: Rules) -> FastRules:
    return _WITH_RESERVE if rules.reserve else _WITHOUT_RESERVE

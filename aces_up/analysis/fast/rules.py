"""Picks the fast copy of the rules, for code that plays both games."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from aces_up.analysis.fast import cells, piles
from aces_up.core.cards import Card
from aces_up.core.position import Cards
from aces_up.core.rules import Rules

Table = piles.Piles | cells.Cells  # the cards on the table: four piles, and the reserve if there is one


class FastRules(NamedTuple):
    table_of: Callable[[Sequence[Cards], Card | None], Table]  # from the piles and the reserve's card
    swept: Callable[[Table], Table]  # discards every beaten card
    forced: Callable[[Table], Table]  # makes the discards that no player gains by putting off
    dealt: Callable[[Table, bytes], Table]  # deals a row, and makes those discards


_WITHOUT_RESERVE = FastRules(
    table_of=lambda cards, _reserve: piles.table_of(cards),
    swept=piles.swept,
    forced=piles.swept,
    dealt=piles.dealt,
)
_WITH_RESERVE = FastRules(
    table_of=cells.cells_of,
    swept=cells.swept,
    forced=lambda table: table,  # A beaten card may be needed to beat another one first.
    dealt=cells.dealt,
)


def fast_rules(rules: Rules) -> FastRules:
    return _WITH_RESERVE if rules.reserve else _WITHOUT_RESERVE

"""Makes puzzles: by cutting a deal short, or by putting its last rows in another order."""

import math
from collections.abc import Iterable, Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

from aces_up.analysis.fast.piles import CODE, codes, size, uncovering, with_discards
from aces_up.analysis.puzzles.puzzle import MOST_ROWS, grade_of
from aces_up.analysis.puzzles.search import Endgame, odds, odds_after_row, ways_to_end_row
from aces_up.core.deals import Deck
from aces_up.core.moves import Deal, Move
from aces_up.core.position import Cards
from aces_up.core.record import Record
from aces_up.core.rules import CLASSIC

_SWAPS = 250  # after so many, another deal is more likely to reach the grade
_CARD_OF = {code: card for card, code in CODE.items()}

Cut = tuple[Endgame, tuple[Move, ...]]  # the start of a row, and the route to it


class Recipe(NamedTuple):
    """All that is needed to make a puzzle of a known grade again, in a moment."""

    deal: int
    stock: Cards = ()  # the deal's last rows, if they are put in another order

    def record(self, grade: int) -> Record:
        deck = Deck.numbered(self.deal)
        if self.stock:
            _, route = next(_late_rows(deck))
            deck = Deck(deck.cards[: -len(self.stock)] + self.stock)
        else:
            _, route = cuts_by_grade(deck)[grade]
        return Record(deck, CLASSIC, with_discards(Record(deck).end(), route))


def cuts_by_grade(deck: Deck) -> dict[int, Cut]:
    """The puzzles in a deal. Of two with one grade it gives the longer."""
    cuts: dict[int, Cut] = {}
    for start, route in _late_rows(deck):
        if _has_real_choice(start):
            cuts.setdefault(grade_of(odds(start)), (start, route))
    return cuts


def restocked(deals: Iterable[int], grade: int, random: Random) -> Iterator[Recipe]:
    """Puzzles from those of the deals whose last rows can be put in an order that has this grade.

    Only one deal in some thousands has a puzzle of grade 8 as it lies.
    """
    for deal in deals:
        for start, _ in islice(_late_rows(Deck.numbered(deal)), 1):
            if len(uncovering(start.table, CLASSIC)) > 1 and (stock := _stock_for(start, grade, random)):
                yield Recipe(deal, tuple(_CARD_OF[code] for code in stock))


def _late_rows(deck: Deck) -> Iterator[Cut]:
    """The start of each row that is late enough for a puzzle, if the deal is won by a quick, greedy player.

    That player looks one row ahead for the fewest cards, and in the late rows keeps to a win.
    """
    start = Endgame((b"",) * 4, codes(deck.cards)).after_deal()
    moves: tuple[Move, ...] = ()
    while start.stock:
        is_late = len(start.stock) // 4 - 1 <= MOST_ROWS
        ways = [
            (end.after_deal(), route)
            for end, route in ways_to_end_row(start).items()
            if not is_late or odds_after_row(end)
        ]
        if not ways:
            return
        start, route = min(ways, key=lambda way: size(way[0].table))
        moves = (*moves, *route.moves, Deal())
        if is_late:
            yield start, moves


def _has_real_choice(start: Endgame) -> bool:
    """Two cards or more could fill a gap, and it takes no slide to go wrong."""
    return len(uncovering(start.table, CLASSIC)) > 1 and any(
        not route.slides and not odds_after_row(end) for end, route in ways_to_end_row(start).items()
    )


def _stock_for(start: Endgame, grade: int, random: Random) -> bytes | None:
    """Shuffle the stock, then swap cards in pairs, keeping each swap that is no further from the grade."""
    stock, nearest = sorted(start.stock, key=lambda _: random.random()), math.inf
    for _ in range(_SWAPS):
        swapped, one, other = stock.copy(), _below(len(stock), random), _below(len(stock), random)
        swapped[one], swapped[other] = stock[other], stock[one]
        ending = Endgame(start.table, bytes(swapped))
        chance = odds(ending)
        if chance and grade_of(chance) == grade and _has_real_choice(ending):
            return ending.stock
        distance = abs(grade + math.log2(chance)) if chance else math.inf
        if distance <= nearest:
            stock, nearest = swapped, distance
    return None


def _below(count: int, random: Random) -> int:
    # Python keeps random() stable across versions, but not shuffle() or randrange().
    return int(random.random() * count)

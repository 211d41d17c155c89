"""Makes classic puzzles: by playing a deal up to one of its last rows, or by also reordering its stock."""

import math
from collections.abc import Iterable, Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

from aces_up.analysis.fast.piles import CARD_CODE, card_count, codes, uncovering, with_discards
from aces_up.analysis.puzzles.classic_search import Endgame, odds, odds_after_row, ways_to_end_row
from aces_up.analysis.puzzles.puzzle import MAX_STOCK_ROWS, grade_of
from aces_up.core.deals import Deck
from aces_up.core.moves import Deal, Move
from aces_up.core.position import Cards
from aces_up.core.record import Record
from aces_up.core.rules import CLASSIC

_MAX_SWAPS = 250  # After this many swaps, starting on another deal is more likely to reach the grade.
_CARD_BY_CODE = {code: card for card, code in CARD_CODE.items()}

PuzzleStart = tuple[
    Endgame, tuple[Move, ...]
]  # the position at the start of a row, and the moves that lead to it


class Recipe(NamedTuple):
    """The little that is stored of a puzzle. With the grade, it is enough to rebuild the puzzle quickly."""

    deal: int
    stock: Cards = ()  # the deal's last rows, if they are put in another order

    def record(self, grade: int) -> Record:
        deck = Deck.numbered(self.deal)
        if self.stock:
            _, route = next(_late_rows(deck))
            deck = Deck(deck.cards[: -len(self.stock)] + self.stock)
        else:
            _, route = starts_by_grade(deck)[grade]
        return Record(deck, CLASSIC, with_discards(Record(deck).end(), route))


def starts_by_grade(deck: Deck) -> dict[int, PuzzleStart]:
    """The puzzles that a deal contains, by grade. Of two with the same grade, the longer is kept."""
    starts: dict[int, PuzzleStart] = {}
    for start, route in _late_rows(deck):
        if _has_real_choice(start):
            starts.setdefault(grade_of(odds(start)), (start, route))
    return starts


def recipes_with_reordered_stock(deals: Iterable[int], grade: int, random: Random) -> Iterator[Recipe]:
    """Makes puzzles of this grade by reordering the last rows of deals, and skips deals where that fails.

    Without reordering, only one deal in several thousand has a puzzle of grade 8.
    """
    for deal in deals:
        for start, _ in islice(_late_rows(Deck.numbered(deal)), 1):
            if len(uncovering(start.board, CLASSIC)) > 1 and (
                stock := _stock_order_for_grade(start, grade, random)
            ):
                yield Recipe(deal, tuple(_CARD_BY_CODE[code] for code in stock))


def _late_rows(deck: Deck) -> Iterator[PuzzleStart]:
    """Plays the deal greedily, and yields the start of each row that is late enough for a puzzle.

    Each row ends in the way that leaves the fewest cards after the next deal. In the late rows only ways that
    can still win are considered, and if there is none, nothing more is yielded.
    """
    start = Endgame((b"",) * 4, codes(deck.cards)).after_deal()
    moves: tuple[Move, ...] = ()
    while start.stock:
        is_late = len(start.stock) // 4 - 1 <= MAX_STOCK_ROWS
        ways = [
            (end.after_deal(), route)
            for end, route in ways_to_end_row(start).items()
            if not is_late or odds_after_row(end)
        ]
        if not ways:
            return
        start, route = min(ways, key=lambda way: card_count(way[0].board))
        moves = (*moves, *route.moves, Deal())
        if is_late:
            yield start, moves


def _has_real_choice(start: Endgame) -> bool:
    """Whether at least two cards could fill a gap, and the player can lose the row without a slide."""
    return len(uncovering(start.board, CLASSIC)) > 1 and any(
        not route.slides and not odds_after_row(end) for end, route in ways_to_end_row(start).items()
    )


def _stock_order_for_grade(start: Endgame, grade: int, random: Random) -> bytes | None:
    """Searches for an order of the stock that gives this grade, or returns None.

    It shuffles the stock and then swaps random pairs of cards, keeping each swap that does not move the
    puzzle further from the grade.
    """
    stock = sorted(start.stock, key=lambda _: random.random())
    nearest = math.inf
    for _ in range(_MAX_SWAPS):
        swapped = stock.copy()
        one = _random_index(len(stock), random)
        other = _random_index(len(stock), random)
        swapped[one], swapped[other] = stock[other], stock[one]
        ending = Endgame(start.board, bytes(swapped))
        chance = odds(ending)
        if chance and grade_of(chance) == grade and _has_real_choice(ending):
            return ending.stock
        distance = abs(grade + math.log2(chance)) if chance else math.inf
        if distance <= nearest:
            stock, nearest = swapped, distance
    return None


def _random_index(count: int, random: Random) -> int:
    """A random whole number from 0 to `count` - 1."""
    # Python keeps random() stable across versions, but not shuffle() or randrange().
    return int(random.random() * count)

"""Lower bounds on the cards left at the end, found by solving an easier game that has far fewer boards.

In the easier game, beaten cards stay usable as *ghosts*. Any line under the relaxed rules can be copied in
it, and the copy leaves no more cards than the original. Its rules are:

- A beaten card is discarded, but stays as a ghost at the level of the pile where it lay. When the card under
  it is discarded, the ghost sinks one level. In a real game it would have had to go first.
- A ghost above a pile's top card can beat a card. That makes it real again, on top of that pile.
- When a real card moves or beats another, the ghosts above it are lost, as in a real game.
- Boards with the same real cards are merged into one, which has the ghosts of them all.
- The game may start at a later row, on four gaps that each hold every earlier card as a ghost. No real play
  could prepare a better board, and most lost deals are lost in their last few rows.
"""

from collections.abc import Iterator
from functools import lru_cache
from heapq import heappop, heappush

from aces_up.analysis.solver.bits import ACES, BIT, HIGHER, NUMBER, WIDTH, card_set, number_of
from aces_up.analysis.solver.budget import Budget
from aces_up.core.moves import PILES
from aces_up.core.position import Position

# A pile is the numbers of its real cards from the top down, then 0. Its ghosts are one int that holds a set
# of cards for each level, with the level above the top card in the lowest bits.
Piles = tuple[bytes, ...]
Ghosts = tuple[int, ...]

_GAP = b"\0"
_BYTES_BY_NUMBER = tuple(bytes([number]) for number in range(WIDTH))
# Masks for a pile's ghosts: the level above the top card, the other levels, and bit 0 of every level.
_TOP_LEVEL = (1 << WIDTH) - 1
_LOWER_LEVELS = ~_TOP_LEVEL
_EVERY_LEVEL = sum(1 << WIDTH * level for level in range(WIDTH))
_BYTES_PER_BOARD = 600


def lower_bounds(position: Position, budget: Budget) -> list["LowerBound"]:
    """An easier game for each row that it can start at: the last row first, the position itself last."""
    piles = [bytes(NUMBER[card] for card in reversed(pile)) + _GAP for pile in position.piles]
    stock = bytes(NUMBER[card] for card in position.stock)
    late_starts = [
        LowerBound([_GAP] * 4, card_set(b"".join(piles) + stock[:start]), stock[start:], budget)
        for start in reversed(range(0, len(stock), 4))
    ]
    return [*late_starts, LowerBound(piles, 0, stock, budget)]


class LowerBound:
    """An exhaustive search of one easier game. It runs in small steps, through `advance`."""

    def __init__(self, piles: list[bytes], ghosts: int, stock: bytes, budget: Budget) -> None:
        self._row, self._stock, self._budget = b"", stock, budget
        self._undealt: dict[Piles, Ghosts] = {}  # boards of the previous row, not yet dealt onto
        self._boards: dict[Piles, Ghosts] = {}
        self._queue: list[tuple[int, Piles]] = []
        self._queued: set[Piles] = set()
        self._fewest_left = len(NUMBER)
        self._plays_made = self._rows_dealt = 0
        self._store_board(piles, [ghosts] * 4)

    @property
    def fewest_left(self) -> int | None:
        """The fewest cards besides the aces that can be left, or None while the search is unfinished."""
        has_work_left = self._stock or self._undealt or self._queue
        if has_work_left and self._fewest_left > 0:
            return None
        return self._fewest_left

    @property
    def work_left(self) -> float:
        """An estimate of the plays still to search, assuming that each row takes the average so far."""
        return self._plays_made / max(self._rows_dealt, 1) * (len(self._stock) // 4 + 1)

    def advance(self) -> None:
        """Does one step of the search: deals onto one board, expands one board, or starts the next row."""
        if self._undealt:
            piles, ghosts = self._undealt.popitem()
            self._budget.refund(_BYTES_PER_BOARD)
            dealt = [_BYTES_BY_NUMBER[card] + pile for card, pile in zip(self._row, piles, strict=True)]
            self._store_board(dealt, [levels << WIDTH for levels in ghosts])
        elif self._queue:
            _, piles = heappop(self._queue)
            self._queued.remove(piles)
            for after in _plays_with_choice(piles, self._boards[piles]):
                self._store_board(*after)
        else:
            self._row, self._stock = self._stock[:4], self._stock[4:]
            self._undealt, self._boards = self._boards, {}
            self._rows_dealt += 1

    def close(self) -> None:
        """Returns this search's memory to the budget."""
        self._budget.refund(_BYTES_PER_BOARD * (len(self._boards) + len(self._undealt)))

    def _store_board(self, new_piles: list[bytes], new_ghosts: list[int]) -> None:
        """Stores a board after its discards, and queues it if it is new or has gained ghosts."""
        self._plays_made += 1
        _sweep(new_piles, new_ghosts, _beaters_of(self._stock))
        piles = tuple(new_piles)
        a, b, c, d = new_ghosts
        if not self._stock:
            # After the last row, nothing depends on the order of the piles.
            piles, (a, b, c, d) = zip(*sorted(zip(new_piles, new_ghosts, strict=True)), strict=True)
        known = self._boards.get(piles)
        self._budget.charge(0 if known else _BYTES_PER_BOARD)
        ghosts = (a | known[0], b | known[1], c | known[2], d | known[3]) if known else (a, b, c, d)
        if ghosts == known:
            return
        self._boards[piles] = ghosts
        if piles in self._queued:
            return
        cards = b"".join(piles)
        self._queued.add(piles)
        if self._stock:
            # Larger boards pass their ghosts on to smaller ones, so expanding them first repeats the least
            # work.
            heappush(self._queue, (-len(cards), piles))
        else:
            # Finding a win ends the search, and the smallest boards are nearest to a win.
            heappush(self._queue, (len(cards), piles))
            self._fewest_left = min(self._fewest_left, (card_set(cards) & ~ACES).bit_count())


def _plays_with_choice(piles: Piles, ghosts: Ghosts) -> Iterator[tuple[list[bytes], list[int]]]:
    """The plays that involve a choice: moves into gaps, and plays that use or lose ghosts.

    `_sweep` then makes the discards that they allow.
    """
    for other in PILES:
        top = piles[other][0]
        above = ghosts[other] & _TOP_LEVEL
        if top and not above:
            continue
        beaters = 0
        for pile in PILES:
            card = piles[pile][0]
            if pile == other or not card:
                continue
            beaters |= HIGHER[card]
            if not top:
                new_piles = list(piles)
                new_ghosts = list(ghosts)
                new_piles[pile], new_ghosts[pile] = piles[pile][1:], ghosts[pile] >> WIDTH
                new_piles[other] = _BYTES_BY_NUMBER[card] + _GAP
                new_ghosts[other] = 0
                yield new_piles, new_ghosts
        if beaters & BIT[top]:
            new_ghosts = list(ghosts)
            new_ghosts[other] ^= above
            yield list(piles), new_ghosts
        beaters &= above
        while beaters:
            beater = beaters & -beaters
            beaters ^= beater
            elsewhere = _mask_without_card(
                beater
            )  # The card is real again, so remove its ghost from every pile.
            new_piles = list(piles)
            new_ghosts = [levels & elsewhere for levels in ghosts]
            new_piles[other] = _BYTES_BY_NUMBER[number_of(beater)] + piles[other]
            new_ghosts[other] <<= WIDTH
            yield new_piles, new_ghosts


def _sweep(piles: list[bytes], ghosts: list[int], beaters_of_stock: int) -> None:
    """Makes, in place, every discard that loses no useful ghost."""
    while True:
        a, b, c, d = piles
        # A ghost with no lower card left to beat is of no use.
        useful = beaters_of_stock | _beaters_of(a) | _beaters_of(b) | _beaters_of(c) | _beaters_of(d)
        tops = within_reach = 0
        for pile in PILES:
            if above := ghosts[pile] & useful:
                within_reach |= above
            else:
                tops |= BIT[piles[pile][0]]
        swept = False
        for pile, cards in enumerate(piles):
            if tops & HIGHER[cards[0]]:
                piles[pile], swept = cards[1:], True
                ghosts[pile] = ghosts[pile] >> WIDTH | ghosts[pile] & _TOP_LEVEL | BIT[cards[0]]
        if not swept:
            break
    useful |= _LOWER_LEVELS
    for pile in PILES:
        # In a real game an undiscarded card could move into a gap, so each gap gets every usable ghost.
        ghosts[pile] = ghosts[pile] & useful if piles[pile][0] else within_reach


@lru_cache(maxsize=20_000)
def _beaters_of(cards: bytes) -> int:
    """The set of cards that beat at least one of these."""
    beaters = 0
    for card in cards:
        beaters |= HIGHER[card]
    return beaters


@lru_cache(maxsize=WIDTH)
def _mask_without_card(card: int) -> int:
    """A mask that clears this card's bit at every level of a pile's ghosts."""
    return _TOP_LEVEL * _EVERY_LEVEL ^ card * _EVERY_LEVEL

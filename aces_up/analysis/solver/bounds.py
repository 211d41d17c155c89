"""Proofs that cards must be left, from a kinder game that has far fewer tables.

Every line of the relaxed rules can be copied in the kinder game, and leaves no fewer cards than its copy:

- A beaten card is discarded at once, but stays as a ghost at the level of the pile where it lay. When the
  card under it goes, the ghost sinks a level, where in a real game it would be lost.
- A ghost above a pile's top card can still beat a card. That makes it real again, on top of that pile.
- Tables with the same real cards count as one, which has the ghosts of them all.
- The game may start at a later row, on four gaps that each hold every earlier card as a ghost. No real
  play could prepare a better table, and most lost deals are lost in their last few rows.
"""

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
_BYTE = tuple(bytes([number]) for number in range(WIDTH))
_TOP_LEVEL = (1 << WIDTH) - 1
_EVERY_LEVEL = sum(1 << WIDTH * level for level in range(WIDTH))
_TABLE_BYTES = 600


def bounds(position: Position, budget: Budget) -> list["Bound"]:
    """The kinder game from each row, the last row first, and then from the position itself."""
    piles = [bytes(NUMBER[card] for card in reversed(pile)) + _GAP for pile in position.piles]
    stock = bytes(NUMBER[card] for card in position.stock)
    late_starts = [
        Bound([_GAP] * 4, card_set(b"".join(piles) + stock[:start]), stock[start:], budget)
        for start in reversed(range(0, len(stock), 4))
    ]
    return [*late_starts, Bound(piles, 0, stock, budget)]


class Bound:
    """One kinder game, played out in full, a row at a time."""

    def __init__(self, piles: list[bytes], ghosts: int, stock: bytes, budget: Budget) -> None:
        self._stock, self._budget = stock, budget
        self._undealt: dict[Piles, Ghosts] = {}  # the tables of the row before
        self._tables: dict[Piles, Ghosts] = {}
        self._queue: list[tuple[int, Piles]] = []
        self._queued: set[Piles] = set()
        self._row = b""
        self._fewest_left = len(NUMBER)
        self._add(piles, [ghosts] * 4)

    @property
    def fewest_left(self) -> int | None:
        """How many cards besides the aces are left at best, once that is known."""
        playing = self._stock or self._undealt or self._queue
        return None if playing and self._fewest_left else self._fewest_left

    def advance(self) -> int:
        """Play on from one table. Returns how many plays that took."""
        if self._undealt:
            piles, ghosts = self._undealt.popitem()
            self._budget.refund(_TABLE_BYTES)
            dealt = [_BYTE[card] + pile for card, pile in zip(self._row, piles, strict=True)]
            self._add(dealt, [levels << WIDTH for levels in ghosts])
            return 1
        if self._queue:
            _, piles = heappop(self._queue)
            self._queued.remove(piles)
            return 1 + self._play(piles, self._tables[piles])
        self._row, self._stock = self._stock[:4], self._stock[4:]
        self._undealt, self._tables = self._tables, {}
        return 0

    def close(self) -> None:
        self._budget.refund(_TABLE_BYTES * (len(self._tables) + len(self._undealt)))

    def _play(self, piles: Piles, ghosts: Ghosts) -> int:
        plays = 0
        for other in PILES:
            is_gap = not piles[other][0]
            if not is_gap and not ghosts[other] & _TOP_LEVEL:
                continue
            for pile in PILES:
                card = piles[pile][0]
                if pile == other or not card:
                    continue
                beaters = ghosts[other] & HIGHER[card]
                while beaters:
                    beater = beaters & -beaters
                    beaters ^= beater
                    # There is only one such card, so it is a ghost nowhere else. The next sweep uses it.
                    elsewhere = ~(beater * _EVERY_LEVEL)
                    new_piles, new_ghosts = list(piles), [levels & elsewhere for levels in ghosts]
                    new_piles[other] = _BYTE[number_of(beater)] + piles[other]
                    new_ghosts[other] <<= WIDTH
                    self._add(new_piles, new_ghosts)
                    plays += 1
                if is_gap:
                    # The ghosts on the card and in the gap would be in the way, so they were not held.
                    new_piles, new_ghosts = list(piles), list(ghosts)
                    new_piles[pile], new_ghosts[pile] = piles[pile][1:], ghosts[pile] >> WIDTH
                    new_piles[other], new_ghosts[other] = _BYTE[card] + _GAP, 0
                    self._add(new_piles, new_ghosts)
                    plays += 1
        return plays

    def _add(self, new_piles: list[bytes], new_ghosts: list[int]) -> None:
        _sweep(new_piles, new_ghosts)
        piles, (a, b, c, d) = tuple(new_piles), new_ghosts
        known = self._tables.get(piles)
        self._budget.charge(0 if known else _TABLE_BYTES)
        ghosts = (a | known[0], b | known[1], c | known[2], d | known[3]) if known else (a, b, c, d)
        if ghosts == known:
            return
        self._tables[piles] = ghosts
        if piles in self._queued:
            return
        cards = b"".join(piles)
        self._queued.add(piles)
        heappush(self._queue, (len(cards), piles))
        if not self._stock:
            self._fewest_left = min(self._fewest_left, (card_set(cards) & ~ACES).bit_count())


def _sweep(piles: list[bytes], ghosts: list[int]) -> None:
    """Make every discard, in place."""
    while True:
        a, b, c, d = piles
        tops = BIT[a[0]] | BIT[b[0]] | BIT[c[0]] | BIT[d[0]]
        for pile, cards in enumerate(piles):
            if tops & HIGHER[cards[0]]:
                piles[pile] = cards[1:]
                ghosts[pile] = ghosts[pile] >> WIDTH | ghosts[pile] & _TOP_LEVEL | BIT[cards[0]]
                break
        else:
            break
    if _GAP in piles:
        # A held card could move into a gap, so each gap gets every ghost that is within reach.
        within_reach = (ghosts[0] | ghosts[1] | ghosts[2] | ghosts[3]) & _TOP_LEVEL
        for pile in PILES:
            if piles[pile] == _GAP:
                ghosts[pile] = within_reach

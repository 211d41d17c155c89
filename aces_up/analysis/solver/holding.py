"""The search for rules that let the player hold a beaten card, that is, postpone its discard.

A held card has one use: it may beat a lower card later. Otherwise it is only in the way. So the search
decides afterwards whether a card was held. A beaten card becomes a *ghost*, which stays in its pile and
blocks nothing. If a card under a ghost is played, the ghost counts as discarded when it was beaten. If a
ghost beats a card, it counts as held: it becomes real again, and has to be beaten again.

Most deals have far too many boards to try them all, so this is a best-first search with a queue for each row.
It takes from every queue in turn, which finds most wins early and still covers every board in the end.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from aces_up.analysis.solver.bits import ACES, BIT, HIGHER, LOWER, NUMBER, card_set
from aces_up.analysis.solver.budget import Budget
from aces_up.analysis.solver.lines import LineStep
from aces_up.core.moves import Pile
from aces_up.core.position import Position

# A pile is its card numbers from the top down, and a ghost's number has GHOST added to it. A board is its
# piles joined by `_PILE_SEPARATOR`.
GHOST = 64
_PILE_SEPARATOR = b"\0"

_BIT_UNLESS_GHOST = BIT + (0,) * (2 * GHOST - len(BIT))
_BYTES_BY_NUMBER = tuple(bytes([value]) for value in range(2 * GHOST))
_BYTES_PER_BOARD = 230
_BYTES_PER_PILE = 150


class _Successor(NamedTuple):
    """The piles after one play, and what that play was."""

    piles: list[bytes]
    card: int = 0  # the card that moved into `gap`, if one did
    gap: Pile = 0
    beater: int = 0  # the card that beat another, if one did


class HoldingSearch:
    def __init__(self, position: Position, budget: Budget) -> None:
        self._rules, self._budget = position.rules, budget
        # Ghosts are valid only if holding a card has no other effect. Without slides, holding lets the card
        # above it move. Where gaps must be filled, holding may change which moves are compulsory.
        self._uses_ghosts = self._rules.slides and not self._rules.must_fill and not self._rules.aces_only
        stock = bytes(NUMBER[card] for card in position.stock)
        self._rows = [stock[start : start + 4] for start in range(0, len(stock), 4)]
        # These three lists are indexed by the number of rows dealt.
        self._stock = [card_set(stock[start:]) for start in range(0, len(stock) + 1, 4)]
        self._came_from: list[dict[bytes, bytes]] = [{} for _ in self._stock]
        self._queues: list[list[tuple[int, bytes]]] = [[] for _ in self._stock]
        self._costs: dict[bytes, int] = {}

        self.fewest_left = len(NUMBER)  # cards left by the best line so far, besides the aces
        self._best = b""
        self._store_board([bytes(NUMBER[card] for card in reversed(pile)) for pile in position.piles], 0, b"")

    @property
    def exhausted(self) -> bool:
        """Whether every board has been searched."""
        return not any(self._queues)

    def advance(self) -> None:
        """Expands the most promising board of each row."""
        for row, queue in enumerate(self._queues):
            if not queue:
                continue
            _, board = heappop(queue)
            piles = board.split(_PILE_SEPARATOR)
            for play in self._successors(piles):
                self._store_board(play.piles, row, board)
            if row < len(self._rows) and not (self._rules.must_fill and self._can_uncover(piles)):
                self._store_board(self._piles_after_deal(piles, row), row + 1, board)

    def _store_board(self, piles: list[bytes], row: int, parent: bytes) -> None:
        """Stores and queues a board if it is new, and notes it if it is the best ending so far."""
        board = self._simplified_board(piles, row)
        if board in self._came_from[row]:
            self._budget.charge(0)
            return
        self._budget.charge(_BYTES_PER_BOARD)
        self._came_from[row][board] = parent
        heappush(self._queues[row], (sum(map(self._pile_badness, piles)), board))
        if row == len(self._rows) and (left := (_real_cards(board) & ~ACES).bit_count()) < self.fewest_left:
            self.fewest_left, self._best = left, board

    def _piles_after_deal(self, piles: list[bytes], row: int) -> list[bytes]:
        return [_BYTES_BY_NUMBER[card] + pile for card, pile in zip(self._rows[row], piles, strict=True)]

    def _simplified_board(self, piles: list[bytes], row: int) -> bytes:
        """Turns beaten top cards into ghosts and drops useless ghosts, in place. Returns the joined board."""
        changed = self._uses_ghosts
        while changed:
            changed = False
            tops = 0
            for pile in piles:
                if pile:
                    tops |= _BIT_UNLESS_GHOST[pile[0]]
            for index, pile in enumerate(piles):
                if not pile:
                    continue
                card = pile[0]
                if card < GHOST:
                    # A beaten card can always become a ghost, since a ghost can do all that it could.
                    if not tops & HIGHER[card]:
                        continue
                    piles[index] = _BYTES_BY_NUMBER[card + GHOST] + pile[1:]
                    card += GHOST
                # A ghost with no lower card left to beat is of no use.
                lower = LOWER[card - GHOST]
                if not lower & self._stock[row] and not lower & _all_cards(b"".join(piles)):
                    piles[index], changed = pile[1:], True
        return _PILE_SEPARATOR.join(piles)

    def _successors(self, piles: list[bytes]) -> Iterator[_Successor]:
        """Every possible discard and move. Playing a card removes the ghosts above it."""
        within_reach, real_tops, gaps = [], [], []
        for pile, cards in enumerate(piles):
            for depth, card in enumerate(cards):
                within_reach.append((pile, depth, card % GHOST))
                if card < GHOST:
                    real_tops.append((pile, depth, card))
                    break
            else:
                gaps.append(pile)

        for pile, depth, card in real_tops:
            for other, other_depth, beater in within_reach:
                if other != pile and BIT[beater] & HIGHER[card]:
                    after = piles.copy()
                    after[pile] = (_BYTES_BY_NUMBER[card + GHOST] if self._uses_ghosts else b"") + piles[
                        pile
                    ][depth + 1 :]
                    after[other] = _BYTES_BY_NUMBER[beater] + piles[other][other_depth + 1 :]
                    yield _Successor(after, beater=beater)

        for gap in gaps:
            for pile, depth, card in within_reach:
                if pile != gap and self._may_move(piles[pile]):
                    after = piles.copy()
                    after[gap] = _BYTES_BY_NUMBER[piles[pile][depth]]
                    after[pile] = piles[pile][depth + 1 :]
                    yield _Successor(after, card, gap)

    def _may_move(self, pile: bytes) -> bool:
        if self._rules.aces_only and not BIT[pile[0]] & ACES:
            return False
        return len(pile) > 1 or self._rules.slides

    def _can_uncover(self, piles: list[bytes]) -> bool:
        return not all(piles) and any(len(pile) > 1 and self._may_move(pile) for pile in piles)

    def _pile_badness(self, pile: bytes) -> int:
        """A heuristic for how bad a pile is. It only decides the order of the search."""
        cost = self._costs.get(pile)
        if cost is None:
            cost = under = 0
            for card in reversed(pile):
                if card > GHOST:
                    cost -= 2 + LOWER[card - GHOST].bit_count()
                    continue
                cost += 100 + (40 * under if BIT[card] & ACES else 0)
                under += 1
            self._costs[pile] = cost
            self._budget.charge(_BYTES_PER_PILE)
        return cost

    def best_steps(self) -> list[LineStep]:
        """The steps of the best line so far, traced backwards to learn which beaten cards it holds."""
        steps = []
        board = self._best
        row = len(self._rows)
        held = _real_cards(board)
        while parent := self._came_from[row][board]:
            piles = parent.split(_PILE_SEPARATOR)
            dealt = bool(row) and self._simplified_board(self._piles_after_deal(piles, row - 1), row) == board
            if dealt and parent in self._came_from[row - 1]:
                held |= _real_cards(parent)
                steps.append(LineStep(0, 0, held))
                row -= 1
            else:
                play = next(
                    play
                    for play in self._successors(piles)
                    if self._simplified_board(play.piles, row) == board
                )
                held |= _real_cards(parent) | BIT[play.beater]
                if play.card:
                    steps.append(LineStep(BIT[play.card], play.gap, held))
            board = parent
        return steps[::-1]


def _real_cards(board: bytes) -> int:
    """The set of cards on the board that are not ghosts."""
    return sum(_BIT_UNLESS_GHOST[card] for card in board)


def _all_cards(cards: bytes) -> int:
    """The set of these cards, ghosts included."""
    return sum([BIT[card % GHOST] for card in cards])

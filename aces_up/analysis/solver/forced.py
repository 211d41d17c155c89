"""The search for rules that force every discard, so that the only choices are moves into gaps.

It is a depth-first search from deal to deal. A branch that fails returns `seen`: a mask over the board's code
(see `stacks.py`) for the cards that it uncovered. The other cards played no part, so every board that equals
this one under the mask fails in the same way, and is skipped.
"""

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from itertools import permutations

from aces_up.analysis.solver.bits import ACES
from aces_up.analysis.solver.budget import Budget
from aces_up.analysis.solver.lines import DEAL, LineStep
from aces_up.analysis.solver.stacks import SLOTS, Stack, StackLayout, Stacks, sweep
from aces_up.core.moves import PILES, Pile
from aces_up.core.rules import Rules

# Returned instead of a mask when a line is found. It has every bit set, so `FOUND | mask` is still FOUND.
FOUND = -1

_BYTES_PER_BOARD = 400


class _RowAlwaysFails(Exception):
    """Some row fails whichever board it is dealt onto, so the whole search can stop."""


class ForcedSearch:
    def __init__(self, layout: StackLayout, rules: Rules, budget: Budget) -> None:
        self._layout, self._rules, self._budget = layout, rules, budget
        self._rows, self._alone = layout.rows, layout.alone
        self._may_enter = ACES if rules.aces_only else -1
        self._max_left = 0
        self._clear_failures()
        # The line that was found, last step first. An entry is a card that moved into a gap, or a board that
        # was dealt onto.
        self._path: list[int | Sequence[Stack]] = []

    def find(self, max_left: int) -> list[LineStep] | None:
        """A line that leaves at most `max_left` cards besides the aces, or None if there is none."""
        if max_left > self._max_left:
            # A board that failed a stricter limit may meet this one.
            self._clear_failures()
        self._max_left, self._path = max_left, []
        board = sweep(*self._layout.board)
        try:
            seen = (
                self._search_after_deal(board, 0)
                if all(stack.card for stack in board)
                else self._search_fills(board, 0)
            )
        except _RowAlwaysFails:
            return None
        return list(self._steps_of_found_line(board)) if seen == FOUND else None

    def _clear_failures(self) -> None:
        # Caches of failures, indexed by the row to be dealt next. `_failed` maps a mask to the masked codes
        # that fail. `_failed_gaps` maps a board with a gap to the mask that its failure returned.
        self._failed: list[dict[int, set[int]]] = [defaultdict(set) for _ in self._rows]
        self._failed_gaps: list[dict[tuple[int, int], int]] = [{} for _ in range(len(self._rows) + 1)]

    def _search_after_deal(self, board: Sequence[Stack], row: int) -> int:
        """Deals the next row and searches on. Returns FOUND or a mask. Most of the time is spent here."""
        if row == len(self._rows):
            return self._check_end(board)
        a, b, c, d = board
        code = a.code | b.code | c.code | d.code
        failed = self._failed[row]
        for mask, codes in failed.items():
            if code & mask in codes:
                return mask

        self._budget.charge(_BYTES_PER_BOARD)
        on_a, on_b, on_c, on_d = self._rows[row]
        a, b, c, d = after = sweep(on_a[a], on_b[b], on_c[c], on_d[d])
        full = a.card and b.card and c.card and d.card
        seen = self._search_after_deal(after, row + 1) if full else self._search_fills(after, row + 1)
        if seen == FOUND:
            self._path.append(board)
            return FOUND

        seen |= a.seen | b.seen | c.seen | d.seen
        if seen == on_a.seen | on_b.seen | on_c.seen | on_d.seen:
            # No card from before this row was seen, so no earlier choice can help.
            raise _RowAlwaysFails
        failed[seen].add(code & seen)
        return seen

    def _search_fills(self, board: Stacks, row: int) -> int:
        """Searches on from a board with a gap and no beaten card. Returns FOUND or a mask."""
        slides = self._rules.slides
        # The `loose` piles are the gaps and the lone cards. Slides can put them in any order without changing
        # what is beaten, so their order is chosen only at the deal.
        loose, uncovering, gaps = [], [], []
        fixed = loose_cards = seen = 0
        for pile, stack in enumerate(board):
            if not stack.card:
                gaps.append(pile)
                loose.append(pile)
            elif not stack.card & self._may_enter:
                fixed |= stack.code
            elif stack.height > 1:
                uncovering.append(pile)
                fixed |= stack.code
            else:
                seen |= stack.below.seen  # The result depends on there being no card under this one.
                if slides:
                    loose.append(pile)
                    loose_cards |= stack.card
                else:
                    fixed |= stack.code
        failed = self._failed_gaps[row]
        if known := failed.get((fixed, loose_cards)):
            return known
        self._budget.charge(_BYTES_PER_BOARD)

        options = []
        for pile in uncovering:
            for gap in gaps[:1] if slides else gaps:
                a, b, c, d = after = sweep(*self._layout.fill(board, pile, gap))
                seen |= a.seen | b.seen | c.seen | d.seen
                full = a.card and b.card and c.card and d.card
                options.append((full and a.height + b.height + c.height + d.height, pile, gap, after))
        options.sort()  # Boards that keep a gap come first, then the smallest: this finds wins soonest.
        for size, pile, _, after in options:
            seen |= self._deal_each_order(after, loose, row) if size else self._search_fills(after, row)
            if seen == FOUND:
                self._path.append(board[pile].card)
                return FOUND

        if not uncovering or (not self._rules.must_fill and row < len(self._rows)):
            seen |= self._deal_each_order(board, loose, row)
        if seen != FOUND:
            for pile in loose:
                seen |= self._alone[pile].seen
            failed[fixed, loose_cards] = seen
        return seen

    def _deal_each_order(self, board: Stacks, loose: list[Pile], row: int) -> int:
        """Deal onto each order of the loose piles."""
        # After the last row, nothing depends on the order of the piles.
        if len(loose) == 1 or not self._rules.slides or row == len(self._rows):
            return self._search_after_deal(board, row)
        arranged = list(board)
        seen = 0
        for cards in permutations([board[pile].card for pile in loose]):
            for pile, card in zip(loose, cards, strict=False):
                arranged[pile] = self._alone[pile][card]
            seen |= self._search_after_deal(arranged, row)
            # If no loose card was uncovered again, the other orders fail in the same way.
            if seen == FOUND or not seen & SLOTS:
                break
        return seen

    def _check_end(self, board: Sequence[Stack]) -> int:
        """Returns FOUND if few enough cards are left, or else a mask of the cards that prove too many are."""
        a, b, c, d = board
        to_see = self._max_left + 1 - ((a.card | b.card | c.card | d.card) & ~ACES).bit_count()
        stacks = list(board)
        seen = 0
        while to_see > 0:
            tallest = max(PILES, key=lambda pile: stacks[pile].height)
            if stacks[tallest].height <= 1:
                return FOUND
            stack = stacks[tallest] = stacks[tallest].below
            seen |= stack.seen
            to_see -= not stack.card & ACES
        return seen

    def _steps_of_found_line(self, board: Stacks) -> Iterator[LineStep]:
        """Turns the path of a successful search into the steps of a line."""
        row = 0
        cards = list[int]()
        for entry in reversed(self._path):
            if isinstance(entry, int):
                cards.append(entry)
                continue
            steps, board = self._steps_to_tops(board, cards, [stack.card for stack in entry])
            yield from (*steps, DEAL)
            board = sweep(*self._layout.deal(board, row))
            row = row + 1
            cards = []
        yield from self._steps_to_tops(board, cards, None)[0]

    def _steps_to_tops(
        self, start: Stacks, cards: list[int], tops: list[int] | None
    ) -> tuple[tuple[LineStep, ...], Stacks]:
        """The steps that move `cards` into gaps in order and end with these `tops`, by the fewest slides."""
        queue = deque([(start, 0, tuple[LineStep, ...]())])
        visited = set()
        while True:
            board, moved, steps = queue.popleft()
            showing = [stack.card for stack in board]
            if moved == len(cards) and tops in (None, showing):
                return steps, board
            if (key := (moved, *showing)) in visited:
                continue
            visited.add(key)
            for gap in reversed(PILES):
                if showing[gap]:
                    continue
                for pile, card in enumerate(showing):
                    uncovers = board[pile].height > 1
                    if uncovers and moved < len(cards) and card == cards[moved]:
                        after = sweep(*self._layout.fill(board, pile, gap))
                        queue.appendleft((after, moved + 1, (*steps, LineStep(card, gap))))
                    elif not uncovers and self._rules.slides and card & self._may_enter:
                        queue.append(
                            (self._layout.fill(board, pile, gap), moved, (*steps, LineStep(card, gap)))
                        )

"""The search for rules that force every discard, so that the only choices are moves into gaps.

It goes depth first from deal to deal. A branch that fails reports which cards it saw, as a mask over the
table's code. Cards that it never uncovered played no part, so every table that agrees with this one under
the mask fails in the same way, and is skipped.
"""

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from itertools import permutations

from aces_up.analysis.solver.bits import ACES
from aces_up.analysis.solver.budget import Budget
from aces_up.analysis.solver.lines import DEAL, LineStep
from aces_up.analysis.solver.stacks import SLOTS, Layout, Stack, Stacks, sweep
from aces_up.core.moves import PILES, Pile
from aces_up.core.rules import Rules

FOUND = -1  # in place of a mask; with every bit set, it survives being merged with one

_TABLE_BYTES = 400


class _Hopeless(Exception):
    """Some row fails whatever it is dealt onto."""


class ForcedSearch:
    def __init__(self, layout: Layout, rules: Rules, budget: Budget) -> None:
        self._layout, self._rules, self._budget = layout, rules, budget
        self._rows, self._alone = layout.rows, layout.alone
        self._may_enter = ACES if rules.aces_only else -1
        self._most_left = 0
        self._forget()
        # The way to a find, last first: a card that moved into a gap, or a table that was dealt onto.
        self._trail: list[int | Sequence[Stack]] = []

    def find(self, most_left: int) -> list[LineStep] | None:
        """A line that leaves at most so many cards besides the aces, or None if there is none."""
        if most_left > self._most_left:
            # What failed a harder task may pass this one.
            self._forget()
        self._most_left, self._trail = most_left, []
        table = sweep(*self._layout.table)
        try:
            seen = self._deal(table, 0) if all(stack.card for stack in table) else self._fill(table, 0)
        except _Hopeless:
            return None
        return list(self._steps(table)) if seen == FOUND else None

    def _forget(self) -> None:
        # By the row to be dealt next: the masked codes that fail, and the masks of tables with a gap.
        self._failed: list[dict[int, set[int]]] = [defaultdict(set) for _ in self._rows]
        self._failed_gaps: list[dict[tuple[int, int], int]] = [{} for _ in range(len(self._rows) + 1)]

    def _deal(self, table: Sequence[Stack], row: int) -> int:
        """Search on from a table on which a row has ended. Most of the time is spent here."""
        if row == len(self._rows):
            return self._finish(table)
        a, b, c, d = table
        code = a.code | b.code | c.code | d.code
        failed = self._failed[row]
        for mask, codes in failed.items():
            if code & mask in codes:
                return mask

        self._budget.charge(_TABLE_BYTES)
        on_a, on_b, on_c, on_d = self._rows[row]
        a, b, c, d = after = sweep(on_a[a], on_b[b], on_c[c], on_d[d])
        full = a.card and b.card and c.card and d.card
        seen = self._deal(after, row + 1) if full else self._fill(after, row + 1)
        if seen == FOUND:
            self._trail.append(table)
            return FOUND

        seen |= a.seen | b.seen | c.seen | d.seen
        if seen == on_a.seen | on_b.seen | on_c.seen | on_d.seen:
            # No card from before this row was seen, so no earlier choice can help.
            raise _Hopeless
        failed[seen].add(code & seen)
        return seen

    def _fill(self, table: Stacks, row: int) -> int:
        """Search on from a table with a gap and no beaten card."""
        slides = self._rules.slides
        # Slides can put the lone cards and gaps of the `loose` piles in any order, without changing what
        # is beaten. So their order is left open until the deal.
        loose, uncovering, gaps = [], [], []
        fixed = loose_cards = seen = 0
        for pile, stack in enumerate(table):
            if not stack.card:
                gaps.append(pile)
                loose.append(pile)
            elif not stack.card & self._may_enter:
                fixed |= stack.code
            elif stack.height > 1:
                uncovering.append(pile)
                fixed |= stack.code
            else:
                seen |= stack.below.seen  # it matters that the card is alone
                if slides:
                    loose.append(pile)
                    loose_cards |= stack.card
                else:
                    fixed |= stack.code
        failed = self._failed_gaps[row]
        if known := failed.get((fixed, loose_cards)):
            return known
        self._budget.charge(_TABLE_BYTES)

        options = []
        for pile in uncovering:
            for gap in gaps[:1] if slides else gaps:
                a, b, c, d = after = sweep(*self._layout.fill(table, pile, gap))
                seen |= a.seen | b.seen | c.seen | d.seen
                full = a.card and b.card and c.card and d.card
                options.append((full and a.height + b.height + c.height + d.height, pile, gap, after))
        options.sort()  # wins come soonest from keeping a gap, then from the smallest table
        for size, pile, _, after in options:
            seen |= self._arrange(after, loose, row) if size else self._fill(after, row)
            if seen == FOUND:
                self._trail.append(table[pile].card)
                return FOUND

        if not uncovering or (not self._rules.must_fill and row < len(self._rows)):
            seen |= self._arrange(table, loose, row)
        if seen != FOUND:
            for pile in loose:
                seen |= self._alone[pile].seen
            failed[fixed, loose_cards] = seen
        return seen

    def _arrange(self, table: Stacks, loose: list[Pile], row: int) -> int:
        """Deal onto each order of the loose piles."""
        # After the last row, nothing depends on the order of the piles.
        if len(loose) == 1 or not self._rules.slides or row == len(self._rows):
            return self._deal(table, row)
        arranged, seen = list(table), 0
        for cards in permutations([table[pile].card for pile in loose]):
            for pile, card in zip(loose, cards, strict=False):
                arranged[pile] = self._alone[pile][card]
            seen |= self._deal(arranged, row)
            # If no loose card was uncovered again, the other orders fail in the same way.
            if seen == FOUND or not seen & SLOTS:
                break
        return seen

    def _finish(self, table: Sequence[Stack]) -> int:
        """Look under the top cards only until it is plain that too many cards are left."""
        a, b, c, d = table
        to_see = self._most_left + 1 - ((a.card | b.card | c.card | d.card) & ~ACES).bit_count()
        stacks, seen = list(table), 0
        while to_see > 0:
            tallest = max(PILES, key=lambda pile: stacks[pile].height)
            if stacks[tallest].height <= 1:
                return FOUND
            stack = stacks[tallest] = stacks[tallest].below
            seen |= stack.seen
            to_see -= not stack.card & ACES
        return seen

    def _steps(self, table: Stacks) -> Iterator[LineStep]:
        row, cards = 0, list[int]()
        for entry in reversed(self._trail):
            if isinstance(entry, int):
                cards.append(entry)
                continue
            steps, table = self._route(table, cards, [stack.card for stack in entry])
            yield from (*steps, DEAL)
            table, row, cards = sweep(*self._layout.deal(table, row)), row + 1, []
        yield from self._route(table, cards, None)[0]

    def _route(
        self, start: Stacks, cards: list[int], tops: list[int] | None
    ) -> tuple[tuple[LineStep, ...], Stacks]:
        """Move `cards` into gaps in turn and end with these top cards, by the fewest slides."""
        queue, met = deque([(start, 0, tuple[LineStep, ...]())]), set()
        while True:
            table, moved, steps = queue.popleft()
            showing = [stack.card for stack in table]
            if moved == len(cards) and tops in (None, showing):
                return steps, table
            if (key := (moved, *showing)) in met:
                continue
            met.add(key)
            for gap in reversed(PILES):
                if showing[gap]:
                    continue
                for pile, card in enumerate(showing):
                    uncovers = table[pile].height > 1
                    if uncovers and moved < len(cards) and card == cards[moved]:
                        after = sweep(*self._layout.fill(table, pile, gap))
                        queue.appendleft((after, moved + 1, (*steps, LineStep(card, gap))))
                    elif not uncovers and self._rules.slides and card & self._may_enter:
                        queue.append(
                            (self._layout.fill(table, pile, gap), moved, (*steps, LineStep(card, gap)))
                        )

"""From what a search found to a line that a person would play: finished, and with no idle move."""

from typing import NamedTuple

from aces_up.analysis.solver.bits import ACES
from aces_up.analysis.solver.stacks import Layout, Stacks, sweep
from aces_up.core.moves import PILES, Deal, Discard, Fill, Move, Pile
from aces_up.core.rules import Rules


class LineStep(NamedTuple):
    """Discard every beaten card that is not `held`, then move `card` into a gap, or deal if there is none.

    Steps name cards, not piles, so they still make sense when an earlier step is taken out.
    """

    card: int
    gap: Pile
    held: int = 0


DEAL = LineStep(0, 0)

_DISCARDS = tuple(Discard(pile) for pile in PILES)


class _Point(NamedTuple):
    """Where a line stands just before a step."""

    table: Stacks
    row: int


class Line:
    """Steps from a layout to the end of the game."""

    def __init__(self, layout: Layout, rules: Rules, steps: list[LineStep]) -> None:
        self._layout, self._rules = layout, rules
        self._may_enter = ACES if rules.aces_only else -1
        self._steps: list[LineStep] = []
        self._points = [_Point(layout.table, 0)]
        for step in steps:
            self._append(step)
        # The game goes on while a move can uncover a card, which can only add to the score.
        while uncovering := self._uncovering(end := sweep(*self._points[-1].table)):
            self._append(LineStep(end[uncovering[0]].card, _gaps(end)[0]))
        self.left = _left(end)

    @property
    def slides(self) -> bool:
        return any(map(self._is_slide, range(len(self._steps))))

    def tidy(self) -> None:
        """Take out each move and each held card that the score does not need."""
        while self._drop_moves() | self._release_cards():
            pass

    def moves(self) -> tuple[Move, ...]:
        moves: list[Move] = []
        for step, point in zip(self._steps, self._points, strict=False):
            tops = [stack.card for stack in _discard(point.table, step.held, moves)]
            moves.append(Fill(tops.index(step.card), step.gap) if step.card else Deal())
        _discard(self._points[-1].table, 0, moves)
        return tuple(moves)

    def _append(self, step: LineStep) -> None:
        table, row = self._points[-1]
        table = _swept(table, step.held)
        if not step.card:
            point = _Point(self._layout.deal(table, row), row + 1)
        elif step.card in (tops := [stack.card for stack in table]):
            point = _Point(self._layout.fill(table, tops.index(step.card), step.gap), row)
        else:
            return  # the search moved a card that, as it turned out, need not have been held
        self._steps.append(step)
        self._points.append(point)

    def _is_slide(self, index: int) -> bool:
        step = self._steps[index]
        table = self._points[index].table
        return bool(step.card) and any(
            stack.card == step.card and stack.height == 1 for stack in _swept(table, step.held)
        )

    def _drop_moves(self) -> bool:
        before = len(self._steps)
        for index in reversed(range(before)):
            # Where gaps must be filled, only a slide is optional.
            if self._is_slide(index) if self._rules.must_fill else self._steps[index].card:
                self._try(index, self._steps[index + 1 :])
        return len(self._steps) < before

    def _release_cards(self) -> bool:
        released, index = False, 0
        while index < len(self._steps):  # letting a card go can shorten the line
            if self._steps[index].held and self._release_one(index):
                released = True
            else:
                index += 1
        return released

    def _release_one(self, index: int) -> bool:
        """Try discarding, for good, a beaten card that this step holds."""
        table = _swept(self._points[index].table, self._steps[index].held)
        tops = sum(stack.card for stack in table)
        return any(
            self._try(index, [step._replace(held=step.held & ~stack.card) for step in self._steps[index:]])
            for stack in table
            if tops & stack.beaters
        )

    def _try(self, index: int, steps: list[LineStep]) -> bool:
        """End the line with these steps from `index` on, if they do as well with some choice of gaps."""
        rest = self._follow(*self._points[index], steps, set())
        if rest is not None:
            del self._steps[index:], self._points[index + 1 :]
            for step in rest:
                self._append(step)
        return rest is not None

    def _follow(
        self, table: Stacks, row: int, steps: list[LineStep], met: set[tuple[Stacks, int]]
    ) -> list[LineStep] | None:
        """The steps with gaps that make them legal and as good as the line, or None if no gaps do."""
        if not steps:
            end = sweep(*table)
            return [] if _left(end) <= self.left and not self._uncovering(end) else None
        if (table, len(steps)) in met:
            return None
        met.add((table, len(steps)))
        step, later = steps[0], steps[1:]
        swept = _swept(table, step.held)

        if not step.card:
            if self._rules.must_fill and self._uncovering(swept):
                return None
            rest = self._follow(self._layout.deal(swept, row), row + 1, later, met)
            return None if rest is None else [step, *rest]

        tops = [stack.card for stack in swept]
        if step.card in tops:
            pile = tops.index(step.card)
            # A slide after the last row does nothing, and may come after the end of the game.
            if swept[pile].height > 1 or (self._rules.slides and row < len(self._layout.rows)):
                for gap in sorted(_gaps(swept), key=lambda gap: gap != step.gap):
                    rest = self._follow(self._layout.fill(swept, pile, gap), row, later, met)
                    if rest is not None:
                        return [LineStep(step.card, gap, step.held), *rest]
                return None
        # The card may have been discarded sooner than before, or be where it should be already.
        return None if self._rules.must_discard else self._follow(table, row, later, met)

    def _uncovering(self, table: Stacks) -> list[Pile]:
        a, b, c, d = table
        if a.card and b.card and c.card and d.card:
            return []
        return [pile for pile in PILES if table[pile].height > 1 and table[pile].card & self._may_enter]


def _gaps(table: Stacks) -> list[Pile]:
    return [pile for pile in PILES if not table[pile].card]


def _left(table: Stacks) -> int:
    """How many cards lie on the table besides the aces."""
    left = 0
    for stack in table:
        while stack.card:
            left += not stack.card & ACES
            stack = stack.below
    return left


def _swept(table: Stacks, held: int) -> Stacks:
    return _discard(table, held, []) if held else sweep(*table)


def _discard(table: Stacks, held: int, moves: list[Move]) -> Stacks:
    """Discard the beaten cards that are not held, from the left, and add those moves to `moves`."""
    stacks = list(table)
    while True:
        a, b, c, d = stacks
        tops = a.card | b.card | c.card | d.card
        for pile, stack in enumerate(stacks):
            if tops & stack.beaters and not stack.card & held:
                stacks[pile] = stack.below
                moves.append(_DISCARDS[pile])
                break
        else:
            return a, b, c, d

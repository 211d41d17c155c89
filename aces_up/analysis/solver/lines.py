"""Turns a search's steps into a line that a person would play: complete, and with no needless move."""

from typing import NamedTuple

from aces_up.analysis.solver.bits import ACES
from aces_up.analysis.solver.stacks import StackLayout, Stacks, sweep
from aces_up.core.moves import PILES, Deal, Discard, Fill, Move, Pile
from aces_up.core.rules import Rules


class LineStep(NamedTuple):
    """Discard each beaten card that is not in `held`, then move `card` into `gap`, or deal if `card` is 0.

    Steps name cards, not piles, so they still make sense when an earlier step is removed.
    """

    card: int
    gap: Pile
    held: int = 0


DEAL = LineStep(0, 0)

_DISCARD_BY_PILE = tuple(Discard(pile) for pile in PILES)


class _LineState(NamedTuple):
    """The board and the number of rows dealt, just before a step."""

    board: Stacks
    row: int


class SolutionLine:
    """The steps from a starting position to the end of the game. `left` counts the non-aces at the end."""

    def __init__(self, layout: StackLayout, rules: Rules, steps: list[LineStep]) -> None:
        self._layout, self._rules = layout, rules
        self._may_enter = ACES if rules.aces_only else -1
        self._steps: list[LineStep] = []
        self._states = [_LineState(layout.board, 0)]
        for step in steps:
            self._append_step(step)
        # The game goes on while a move can uncover a card, which can only add to the score.
        while uncovering := self._piles_that_can_uncover(end := sweep(*self._states[-1].board)):
            self._append_step(LineStep(end[uncovering[0]].card, _gaps(end)[0]))
        self.left = _cards_left(end)

    @property
    def has_slides(self) -> bool:
        """Whether the line has any slide."""
        return any(map(self._is_slide, range(len(self._steps))))

    def remove_needless_moves(self) -> None:
        """Removes each move, and each postponed discard, that the score does not need."""
        while self._drop_moves() | self._release_cards():
            pass

    def moves(self) -> tuple[Move, ...]:
        moves: list[Move] = []
        for step, state in zip(self._steps, self._states, strict=False):
            tops = [stack.card for stack in _discard_unless_held(state.board, step.held, moves)]
            moves.append(Fill(tops.index(step.card), step.gap) if step.card else Deal())
        _discard_unless_held(self._states[-1].board, 0, moves)
        return tuple(moves)

    def _append_step(self, step: LineStep) -> None:
        board, row = self._states[-1]
        board = _board_after_discards(board, step.held)
        if not step.card:
            state = _LineState(self._layout.deal(board, row), row + 1)
        elif step.card in (tops := [stack.card for stack in board]):
            state = _LineState(self._layout.fill(board, tops.index(step.card), step.gap), row)
        else:
            return  # The search moved a held card that has now been discarded, so the step is not needed.
        self._steps.append(step)
        self._states.append(state)

    def _is_slide(self, index: int) -> bool:
        step = self._steps[index]
        board = self._states[index].board
        return bool(step.card) and any(
            stack.card == step.card and stack.height == 1 for stack in _board_after_discards(board, step.held)
        )

    def _drop_moves(self) -> bool:
        """Tries the line without each of its moves. Returns whether any was removed."""
        before = len(self._steps)
        for index in reversed(range(before)):
            # Where gaps must be filled, only a slide is optional.
            is_optional = self._is_slide(index) if self._rules.must_fill else self._steps[index].card
            if is_optional:
                self._try_replacing(index, self._steps[index + 1 :])
        return len(self._steps) < before

    def _release_cards(self) -> bool:
        """Tries discarding each held card at once. Returns whether the line changed."""
        released, index = False, 0
        while index < len(self._steps):  # Discarding a held card can shorten the line.
            if self._steps[index].held and self._release_one(index):
                released = True
            else:
                index += 1
        return released

    def _release_one(self, index: int) -> bool:
        """Tries discarding one of the beaten cards that this step holds. Returns whether that worked."""
        board = _board_after_discards(self._states[index].board, self._steps[index].held)
        tops = sum(stack.card for stack in board)
        return any(
            self._try_replacing(
                index, [step._replace(held=step.held & ~stack.card) for step in self._steps[index:]]
            )
            for stack in board
            if tops & stack.beaters
        )

    def _try_replacing(self, index: int, steps: list[LineStep]) -> bool:
        """Replaces the steps from `index` on with `steps`, if they score as well with some choice of gaps."""
        rest = self._replay(*self._states[index], steps, set())
        if rest is not None:
            del self._steps[index:], self._states[index + 1 :]
            for step in rest:
                self._append_step(step)
        return rest is not None

    def _replay(
        self, board: Stacks, row: int, steps: list[LineStep], visited: set[tuple[Stacks, int]]
    ) -> list[LineStep] | None:
        """Replays `steps`, choosing gaps that make them legal and keep the score. None if no choice does."""
        if not steps:
            end = sweep(*board)
            return [] if _cards_left(end) <= self.left and not self._piles_that_can_uncover(end) else None
        if (board, len(steps)) in visited:
            return None
        visited.add((board, len(steps)))
        step, later = steps[0], steps[1:]
        swept = _board_after_discards(board, step.held)

        if not step.card:
            if self._rules.must_fill and self._piles_that_can_uncover(swept):
                return None
            rest = self._replay(self._layout.deal(swept, row), row + 1, later, visited)
            return None if rest is None else [step, *rest]

        tops = [stack.card for stack in swept]
        if step.card in tops:
            pile = tops.index(step.card)
            # Skip a slide after the last deal: it achieves nothing, and the game may already be over.
            if swept[pile].height > 1 or (self._rules.slides and row < len(self._layout.rows)):
                for gap in sorted(_gaps(swept), key=lambda gap: gap != step.gap):
                    rest = self._replay(self._layout.fill(swept, pile, gap), row, later, visited)
                    if rest is not None:
                        return [LineStep(step.card, gap, step.held), *rest]
                return None
        # The card may have been discarded sooner than before, or be where it should be already.
        return None if self._rules.must_discard else self._replay(board, row, later, visited)

    def _piles_that_can_uncover(self, board: Stacks) -> list[Pile]:
        a, b, c, d = board
        if a.card and b.card and c.card and d.card:
            return []
        return [pile for pile in PILES if board[pile].height > 1 and board[pile].card & self._may_enter]


def _gaps(board: Stacks) -> list[Pile]:
    return [pile for pile in PILES if not board[pile].card]


def _cards_left(board: Stacks) -> int:
    """How many cards lie on the board besides the aces."""
    left = 0
    for stack in board:
        while stack.card:
            left += not stack.card & ACES
            stack = stack.below
    return left


def _board_after_discards(board: Stacks, held: int) -> Stacks:
    """The board after discarding the beaten cards that are not in `held`."""
    return _discard_unless_held(board, held, []) if held else sweep(*board)


def _discard_unless_held(board: Stacks, held: int, moves: list[Move]) -> Stacks:
    """Discard the beaten cards that are not held, from the left, and add those moves to `moves`."""
    stacks = list(board)
    while True:
        a, b, c, d = stacks
        tops = a.card | b.card | c.card | d.card
        for pile, stack in enumerate(stacks):
            if tops & stack.beaters and not stack.card & held:
                stacks[pile] = stack.below
                moves.append(_DISCARD_BY_PILE[pile])
                break
        else:
            return a, b, c, d

"""Piles as linked lists that are built once and shared, so that a discard is one attribute look-up."""

from aces_up.analysis.solver.bits import BIT, HIGHER, NUMBER, WIDTH, number_of
from aces_up.core.moves import PILES, Pile
from aces_up.core.position import Position

# A board's *code* is one int that identifies it exactly. A card that lies where it was dealt sets its own
# bit, since its place is then known. A card that has moved must be at the bottom of a pile, and its number is
# stored in that pile's six-bit *slot*.
_SLOT_SHIFT = tuple(WIDTH + 6 * pile for pile in PILES)
_SLOT_MASK_BY_PILE = tuple(0b111111 << shift for shift in _SLOT_SHIFT)
SLOTS = sum(_SLOT_MASK_BY_PILE)  # the mask of all four slots


class Stack:
    """A pile: its top card as a bit, and the pile below that. A gap has no card."""

    __slots__ = ("beaters", "below", "card", "code", "height", "seen")

    def __init__(self, card: int, below: "Stack | None", code: int, seen: int) -> None:
        self.card = card
        self.beaters = HIGHER[card.bit_length() - 1] if card else 0
        self.below: Stack = below or self
        self.height: int = below.height + 1 if below else 0
        self.code = code  # this pile's part of the board's code
        self.seen = seen  # a mask of the code's bits that are known once this card is uncovered


Stacks = tuple[Stack, Stack, Stack, Stack]


def sweep(a: Stack, b: Stack, c: Stack, d: Stack) -> Stacks:
    """Makes every discard. Order does not matter: whatever beats a card's beater beats the card too."""
    while True:
        tops = a.card | b.card | c.card | d.card
        if tops & a.beaters:
            a = a.below
        elif tops & b.beaters:
            b = b.below
        elif tops & c.beaters:
            c = c.below
        elif tops & d.beaters:
            d = d.below
        else:
            return a, b, c, d


class StacksAfterDeal(dict[Stack, Stack]):
    """For one card: maps a stack to the stack that results when this card is dealt onto it."""

    __slots__ = ("card", "seen")

    def __init__(self, card: int, seen: int) -> None:
        self.card, self.seen = card, seen

    def __missing__(self, below: Stack) -> Stack:
        stack = self[below] = Stack(self.card, below, below.code | self.card, self.seen)
        return stack


class LoneCardStacks(dict[int, Stack]):
    """For one pile: maps a card to the stack that has only that card. Key 0 gives the gap."""

    def __init__(self, pile: Pile, column: int) -> None:
        self.shift = _SLOT_SHIFT[pile]
        self.seen = column | _SLOT_MASK_BY_PILE[pile]
        self[0] = Stack(0, None, 0, self.seen)

    def __missing__(self, card: int) -> Stack:
        stack = self[card] = Stack(card, self[0], number_of(card) << self.shift, self.seen)
        return stack


class StackLayout:
    """A position in the form of stacks: the board, and the rows still to be dealt."""

    def __init__(self, position: Position) -> None:
        self.alone: list[LoneCardStacks] = []
        board, columns = [], []
        for pile, cards in enumerate(position.piles):
            covers, column = [], 0
            for card in reversed(cards + position.stock[pile::4]):
                bit = BIT[NUMBER[card]]
                column |= bit
                covers.append(StacksAfterDeal(bit, column))
            covers.reverse()
            self.alone.append(LoneCardStacks(pile, column))
            stack = self.alone[pile][0]
            for cover in covers[: len(cards)]:
                stack = cover[stack]
            board.append(stack)
            columns.append(covers[len(cards) :])
        self.board: Stacks = (board[0], board[1], board[2], board[3])
        self.rows: list[tuple[StacksAfterDeal, ...]] = list(zip(*columns, strict=True))

    def deal(self, board: Stacks, row: int) -> Stacks:
        a, b, c, d = self.rows[row]
        return a[board[0]], b[board[1]], c[board[2]], d[board[3]]

    def fill(self, board: Stacks, pile: Pile, gap: Pile) -> Stacks:
        after = list(board)
        after[pile], after[gap] = board[pile].below, self.alone[gap][board[pile].card]
        return after[0], after[1], after[2], after[3]

"""Piles as linked stacks, made once and shared, so that a discard is one attribute look-up."""

from aces_up.analysis.solver.bits import BIT, HIGHER, NUMBER, WIDTH, number_of
from aces_up.core.moves import PILES, Pile
from aces_up.core.position import Position

# A table's code is one exact int. A card that lies where it was dealt sets its own bit, which also says
# where it is. A card that has moved is at the bottom of a pile, and writes its number in that pile's slot.
_SLOT_SHIFT = tuple(WIDTH + 6 * pile for pile in PILES)
_SLOT = tuple(0b111111 << shift for shift in _SLOT_SHIFT)
SLOTS = sum(_SLOT)


class Stack:
    """A pile: its top card as a bit, and the pile below that. A gap has no card."""

    __slots__ = ("beaters", "below", "card", "code", "height", "seen")

    def __init__(self, card: int, below: "Stack | None", code: int, seen: int) -> None:
        self.card = card
        self.beaters = HIGHER[card.bit_length() - 1] if card else 0
        self.below: Stack = below or self
        self.height: int = below.height + 1 if below else 0
        self.code = code  # this pile's part of the table's code
        self.seen = seen  # the bits of a code that are known once this card has been seen on top


Stacks = tuple[Stack, Stack, Stack, Stack]


def sweep(a: Stack, b: Stack, c: Stack, d: Stack) -> Stacks:
    """Make every discard. One order will do: whatever removes a card's beater beats the card too."""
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


class Cover(dict[Stack, Stack]):
    """What each stack becomes when one card is dealt onto it."""

    __slots__ = ("card", "seen")

    def __init__(self, card: int, seen: int) -> None:
        self.card, self.seen = card, seen

    def __missing__(self, below: Stack) -> Stack:
        stack = self[below] = Stack(self.card, below, below.code | self.card, self.seen)
        return stack


class Alone(dict[int, Stack]):
    """What one pile's gap becomes when each card moves into it."""

    def __init__(self, pile: Pile, column: int) -> None:
        self.shift = _SLOT_SHIFT[pile]
        self.seen = column | _SLOT[pile]
        self[0] = Stack(0, None, 0, self.seen)

    def __missing__(self, card: int) -> Stack:
        stack = self[card] = Stack(card, self[0], number_of(card) << self.shift, self.seen)
        return stack


class Layout:
    """A position as stacks: the table, and the rows still to be dealt."""

    def __init__(self, position: Position) -> None:
        self.alone: list[Alone] = []
        table, columns = [], []
        for pile, cards in enumerate(position.piles):
            covers, column = [], 0
            for card in reversed(cards + position.stock[pile::4]):
                bit = BIT[NUMBER[card]]
                column |= bit
                covers.append(Cover(bit, column))
            covers.reverse()
            self.alone.append(Alone(pile, column))
            stack = self.alone[pile][0]
            for cover in covers[: len(cards)]:
                stack = cover[stack]
            table.append(stack)
            columns.append(covers[len(cards) :])
        self.table: Stacks = (table[0], table[1], table[2], table[3])
        self.rows: list[tuple[Cover, ...]] = list(zip(*columns, strict=True))

    def deal(self, table: Stacks, row: int) -> Stacks:
        a, b, c, d = self.rows[row]
        return a[table[0]], b[table[1]], c[table[2]], d[table[3]]

    def fill(self, table: Stacks, pile: Pile, gap: Pile) -> Stacks:
        after = list(table)
        after[pile], after[gap] = table[pile].below, self.alone[gap][table[pile].card]
        return after[0], after[1], after[2], after[3]

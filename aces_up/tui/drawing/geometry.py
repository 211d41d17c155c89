"""How large the cards are in a window, and where they lie."""

from functools import cache
from typing import NamedTuple

from textual.geometry import Size

LEAST_SIZE = Size(44, 20)
TALLEST_PILE = 13

# The least window for each size of card, and the space between piles.
_CARD_SIZES = (
    (Size(150, 40), Size(19, 13), 4),
    (Size(108, 30), Size(15, 11), 2),
    (Size(78, 0), Size(11, 7), 2),
    (Size(66, 0), Size(9, 7), 2),
    (Size(0, 0), Size(7, 5), 1),
)


class Geometry(NamedTuple):
    window: Size
    card: Size
    pitch: int  # the width of a pile's column
    side_card: Size  # on the stock and the discard pile
    side: int  # the width of their columns
    room: int  # lines for a pile, below its label
    message: int  # lines for the message

    @property
    def width(self) -> int:
        return 4 * self.pitch + 2 * self.side

    @property
    def margin(self) -> int:
        """Beside the lines of text, which keep to the width of the table in a wide window."""
        return 1 + max(0, self.window.width - max(110, self.width)) // 2

    @property
    def inset(self) -> int:
        """From the edge of a pile's column to its cards."""
        return (self.pitch - self.card.width + 1) // 2

    def pile_lines(self, cards: int) -> list[int]:
        """How many lines each card of a pile gets. The deepest are the first to be squeezed to one."""
        covered = max(cards, 1) - 1
        top = min(self.card.height, self.room - covered)
        roomy = min(covered, self.room - covered - top)
        return [1] * (covered - roomy) + [2] * roomy + [top]


@cache
def geometry_for(window: Size) -> Geometry:
    width, height = max(window.width, LEAST_SIZE.width), max(window.height, LEAST_SIZE.height)
    card, space = next(
        (card, space) for least, card, space in _CARD_SIZES if width >= least[0] and height >= least[1]
    )
    pitch = card.width + space
    side = min((width - 4 * pitch) // 2, pitch + 5)
    side_card = card if side > card.width else Size(5, card.height)
    message = 2 if width >= 80 else 3
    room = min(height - message - 3, card.height + 2 * (TALLEST_PILE - 1))  # 3: score bar, labels and footer
    return Geometry(window, card, pitch, side_card, side, room, message)

"""Computes the size of the cards and the positions of the columns for a window size."""

from functools import cache
from typing import NamedTuple

from textual.geometry import Size

MIN_WINDOW_SIZE = Size(44, 20)
TALLEST_PILE = 13

# For each size of card, largest first: the smallest window that uses it, the card's size, and the widest
# space between piles. A card's height includes its top and bottom edges, each drawn as half a line.
_CARD_SIZES = (
    (Size(176, 46), Size(27, 22), 6),
    (Size(140, 38), Size(23, 20), 6),
    (Size(102, 30), Size(17, 14), 4),
    (Size(74, 0), Size(11, 9), 4),
    (Size(58, 0), Size(9, 7), 2),
    (Size(0, 0), Size(7, 6), 2),
)
_SMALLEST_CARD = Size(5, 4)


class Geometry(NamedTuple):
    """The table is six columns side by side: the stock, the four piles and the discards."""

    window: Size
    card: Size
    side_card: Size  # the size of the stock's card; smaller than `card` if the piles need the room
    reserve: Size  # the size of the card in the reserve, which is always smaller than `card`
    pile_width: int  # the width of a pile's column
    side_width: int  # the width of the two outer columns

    @property
    def width(self) -> int:
        return 4 * self.pile_width + 2 * self.side_width

    @property
    def height(self) -> int:
        """The lines for the columns and the message. It is capped, so the message stays near the cards."""
        return min(self.window.height - 2, pile_height(TALLEST_PILE, self) + (10 if self.is_large else 4))

    @property
    def is_large(self) -> bool:
        """Whether there is room for two lines of each covered card, and for a whole card on the discards."""
        return self.card.height > 10

    @property
    def left(self) -> int:
        """The x position of the table's left edge in the window."""
        return (self.window.width - self.width) // 2

    @property
    def inset(self) -> int:
        """The distance from the edge of a pile's column to its cards."""
        return (self.pile_width - self.card.width) // 2

    @property
    def margin(self) -> int:
        """The space on each side of the text in the score bar and the footer. It grows in a wide window."""
        return 1 + max(0, self.window.width - max(110, self.width)) // 2

    @property
    def text_width(self) -> int:
        """The width of the message and the end panel: that of the four piles, unless they are too narrow."""
        piles = 3 * self.pile_width + self.card.width
        return piles if piles >= 50 else min(self.window.width - 2, 56)

    @property
    def text_left(self) -> int:
        """The x position in the window of the message and the end panel."""
        return (self.window.width - self.text_width) // 2


@cache
def geometry_for(window: Size) -> Geometry:
    width = max(window.width, MIN_WINDOW_SIZE.width)
    height = max(window.height, MIN_WINDOW_SIZE.height)
    fitting = [row for row in _CARD_SIZES if width >= row[0].width and height >= row[0].height]
    _min_window, card, max_space = fitting[0]
    min_space = 1 if card.width < 11 else 2
    pile_width = card.width + max(min_space, min(max_space, (width // 6 - card.width) // 2 * 2))
    side_width = min((width - 4 * pile_width) // 2, pile_width + card.width // 2)
    sizes = [row[1] for row in fitting]
    side_card = next((size for size in sizes if size.width + 1 < side_width), _SMALLEST_CARD)
    reserve = next(
        (size for size in sizes if size.width < min(card.width, side_width - 2, 20)), _SMALLEST_CARD
    )
    return Geometry(Size(width, height), card, side_card, reserve, pile_width, side_width)


def pile_height(cards: int, geometry: Geometry) -> int:
    """The height of a pile with its label, with its top card whole and a line for each other."""
    return max(cards, 1) + geometry.card.height

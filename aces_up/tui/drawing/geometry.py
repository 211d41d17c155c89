"""How large the cards are in a window, and where the columns stand."""

from functools import cache
from typing import NamedTuple

from textual.geometry import Size

LEAST_SIZE = Size(44, 20)
TALLEST_PILE = 13

# The least window for each size of card, and the most space between piles.
# A card's first and last lines are its edges, half a line each.
_CARD_SIZES = (
    (Size(176, 46), Size(27, 22), 6),
    (Size(140, 38), Size(23, 20), 6),
    (Size(102, 30), Size(17, 14), 4),
    (Size(74, 0), Size(11, 9), 4),
    (Size(58, 0), Size(9, 7), 2),
    (Size(0, 0), Size(7, 6), 2),
)
_LEAST_CARD = Size(5, 4)


class Geometry(NamedTuple):
    """The table is six columns side by side: the stock, the four piles and the discards."""

    window: Size
    card: Size
    side_card: Size  # the stock; smaller than the other cards if that makes room for them
    reserve: Size  # the card in the reserve, which is always smaller
    pitch: int  # the width of a pile's column
    side: int  # the width of the two outer columns

    @property
    def width(self) -> int:
        return 4 * self.pitch + 2 * self.side

    @property
    def height(self) -> int:
        """Lines for the columns and the message together, which stays near the cards in a tall window."""
        return min(self.window.height - 2, pile_height(TALLEST_PILE, self) + 4)

    @property
    def left(self) -> int:
        return (self.window.width - self.width) // 2

    @property
    def inset(self) -> int:
        """From the edge of a pile's column to its cards."""
        return (self.pitch - self.card.width) // 2

    @property
    def margin(self) -> int:
        """Beside the text of the bars, which keeps to the width of the table in a wide window."""
        return 1 + max(0, self.window.width - max(110, self.width)) // 2

    @property
    def text_width(self) -> int:
        """Of the message and the end panel: as wide as the four piles, if a sentence fits that."""
        piles = 3 * self.pitch + self.card.width
        return piles if piles >= 50 else min(self.window.width - 2, 56)

    @property
    def text_left(self) -> int:
        """From the edge of the window."""
        return (self.window.width - self.text_width) // 2


@cache
def geometry_for(window: Size) -> Geometry:
    width, height = window = Size(max(window.width, LEAST_SIZE.width), max(window.height, LEAST_SIZE.height))
    fitting = [row for row in _CARD_SIZES if width >= row[0].width and height >= row[0].height]
    _least, card, most_space = fitting[0]
    least_space = 1 if card.width < 11 else 2
    pitch = card.width + max(least_space, min(most_space, (width // 6 - card.width) // 2 * 2))
    side = min((width - 4 * pitch) // 2, pitch + card.width // 2)
    sizes = [row[1] for row in fitting]
    side_card = next((size for size in sizes if size.width + 1 < side), _LEAST_CARD)
    reserve = next((size for size in sizes if size.width < min(card.width, side - 2, 20)), _LEAST_CARD)
    return Geometry(window, card, side_card, reserve, pitch, side)


def pile_height(cards: int, geometry: Geometry) -> int:
    """The lines that a pile wants when it is not squeezed, with its label."""
    return max(cards, 1) + geometry.card.height

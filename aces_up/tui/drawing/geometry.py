"""How large the cards are in a window, and where the columns stand."""

from functools import cache
from typing import NamedTuple

from textual.geometry import Size

LEAST_SIZE = Size(44, 20)
TALLEST_PILE = 13

# The least window for each size of card. A card's first and last lines are its edges, half a line each.
_CARD_SIZES = (
    (Size(150, 40), Size(23, 19)),
    (Size(114, 30), Size(17, 14)),
    (Size(78, 0), Size(11, 9)),
    (Size(60, 0), Size(9, 7)),
    (Size(0, 0), Size(7, 6)),
)


class Geometry(NamedTuple):
    """The table is six columns side by side: the stock, the four piles and the discards."""

    window: Size
    card: Size
    reserve: Size  # the card in the reserve
    pitch: int  # the width of a pile's column
    side: int  # the width of the two outer columns
    height: int  # lines for the columns and the message together

    @property
    def width(self) -> int:
        return 4 * self.pitch + 2 * self.side

    @property
    def left(self) -> int:
        return max(0, self.window.width - self.width) // 2

    @property
    def inset(self) -> int:
        """From the edge of a pile's column to its cards."""
        return (self.pitch - self.card.width) // 2

    @property
    def side_card(self) -> Size:
        """The stock, which is narrower than the other cards only in the narrowest windows."""
        return self.card if self.side > self.card.width else Size(5, 5)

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
        piles = 3 * self.pitch + self.card.width
        return max(1, self.left + self.side + self.inset - (self.text_width - piles) // 2)


@cache
def geometry_for(window: Size) -> Geometry:
    width, height = window = Size(max(window.width, LEAST_SIZE.width), max(window.height, LEAST_SIZE.height))
    card, *smaller = (card for least, card in _CARD_SIZES if width >= least.width and height >= least.height)
    pitch = max(card.width + 1, min(width // 6, card.width + 2 + card.width // 8 * 2 - 2 * (card.width < 11)))
    side = min((width - 4 * pitch) // 2, pitch + card.width // 2)
    reserve = smaller[0] if smaller else Size(5, 4)
    return Geometry(window, card, reserve, pitch, side, min(height - 2, pile_lines(TALLEST_PILE, card) + 4))


def pile_lines(cards: int, card: Size) -> int:
    return max(cards, 1) + card.height


def pile_height(cards: int, geometry: Geometry) -> int:
    """The lines that a pile wants when it is not squeezed, with its label."""
    return pile_lines(cards, geometry.card)

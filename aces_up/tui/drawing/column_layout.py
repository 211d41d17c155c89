"""Where things lie within a column of the table. Drawing, animations and clicks all use these places."""

from textual.geometry import Offset, Size

from aces_up.tui.drawing.geometry import TALLEST_PILE, Geometry, pile_height

_LINES_FROM_RESERVE = 22  # to the bottom of a large window: enough for the reserve and the review's panel


def lines_per_covered_card(tallest: int, geometry: Geometry, height: int) -> int:
    """It is the same in all four piles, so that a longer pile always holds more cards."""
    spread_out = pile_height(tallest, geometry) + tallest - 1
    return 2 if geometry.is_large and spread_out < height else 1  # The cursor takes one more line.


def card_offset(index: int, cards: int, tallest: int, geometry: Geometry, height: int) -> Offset:
    """The position in its column of one card of a pile of `cards` cards. Animations end there."""
    top = 1 if has_top_edge(cards, height) else 0
    return Offset(geometry.inset, top + index * lines_per_covered_card(tallest, geometry, height))


def discards_size(geometry: Geometry, has_reserve: bool) -> Size:
    """The discards are smaller than the cards in play, and are cut short where the reserve needs the room."""
    width, height = geometry.reserve
    height += 1  # for the edges of the cards beneath
    return Size(width, min(height, reserve_top(geometry) - 1) if has_reserve else height)


def stock_offset(geometry: Geometry) -> Offset:
    has_room_for_margin = geometry.side_width - geometry.side_card.width > 1
    return Offset(1 if has_room_for_margin else 0, 1)


def discards_offset(geometry: Geometry) -> Offset:
    width = geometry.card.width
    return Offset(min(discards_middle(geometry) - width // 2, geometry.side_width - width), 1)


def reserve_offset(geometry: Geometry) -> Offset:
    return Offset(discards_offset(geometry).x, reserve_top(geometry) + 2)


def reserve_top(geometry: Geometry) -> int:
    """The line of the discards' column at which the reserve begins, for drawing and for clicks."""
    beneath_whole_discards = min(geometry.reserve.height + 3, geometry.height - _LINES_FROM_RESERVE)
    return max(4 + geometry.card.height // 9, beneath_whole_discards if geometry.is_large else 0)


def discards_middle(geometry: Geometry) -> int:
    return geometry.side_width - 1 - stock_offset(geometry).x - geometry.side_card.width // 2


def has_top_edge(cards: int, height: int) -> bool:
    """Whether a pile of `cards` cards has room for its top edge in `height` lines."""
    return height >= cards + 3


def lines_above_face_up_rows(rows: int, height: int) -> int:
    """How many lines are left for a pile, above the stock's cards that a puzzle shows face up."""
    if rows > 0 and height > TALLEST_PILE + 4:
        return height - rows - 1  # Even the tallest pile fits, so leave a blank line below the rows.
    return height - rows

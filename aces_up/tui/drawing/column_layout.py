"""Where things lie within a column of the table. Drawing, animations and clicks all use these places."""

from textual.geometry import Offset

from aces_up.tui.drawing.geometry import TALLEST_PILE, Geometry


def card_offset(cards: int, geometry: Geometry, height: int) -> Offset:
    """The position in its column of the top card of a pile of `cards` cards. Animations end there."""
    cards = max(cards, 1)
    return Offset(geometry.inset, cards if has_top_edge(cards, height) else cards - 1)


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
    return 4 + geometry.card.height // 9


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

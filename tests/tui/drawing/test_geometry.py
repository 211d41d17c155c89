from itertools import product

from textual.geometry import Size

from aces_up.tui.drawing.geometry import MIN_WINDOW_SIZE, geometry_for


def test_the_table_and_its_text_fit_every_window():
    for window in map(Size._make, product(range(44, 260), (20, 24, 30, 38, 70))):
        geometry = geometry_for(window)
        assert 0 <= geometry.left <= window.width - geometry.width - geometry.left
        assert 1 <= geometry.text_left < window.width - geometry.text_width
        assert geometry.card.width < geometry.pile_width
        assert geometry.reserve.width <= geometry.side_card.width < geometry.side_width
        assert 18 <= geometry.height <= window.height - 2


def test_cards_grow_with_the_window():
    windows = [(44, 20), (60, 22), (80, 24), (120, 30), (160, 44)]
    assert [geometry_for(Size(*window)).card.width for window in windows] == [7, 9, 11, 17, 23]


def test_the_message_lines_up_with_the_piles():
    for window in (Size(80, 24), Size(120, 34), Size(201, 60)):
        geometry = geometry_for(window)
        assert geometry.text_left == geometry.left + geometry.side_width + geometry.inset
        assert geometry.text_width == 3 * geometry.pile_width + geometry.card.width


def test_a_window_that_is_too_small_is_drawn_at_the_minimum_size():
    assert geometry_for(Size(0, 0)) == geometry_for(MIN_WINDOW_SIZE)

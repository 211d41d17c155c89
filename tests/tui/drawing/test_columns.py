import pytest

from aces_up.core.cards import CARD_NAMED, CARDS
from aces_up.messages.plain import in_ascii
from aces_up.tui.drawing import column_layout
from aces_up.tui.drawing.columns import (
    DiscardsPicture,
    PilePicture,
    StockPicture,
    draw_discards,
    draw_pile,
    draw_stock,
)
from aces_up.tui.drawing.geometry import pile_height
from tests.tui.drawing.render_cases import in_every_style, options_for, text

TEN = CARD_NAMED["TH"]
THIRTEEN = (*CARDS[1::4][:12], TEN)
MARKS = ("beaten", "movable", "held", "hinted", "cursor")


def assert_fills(strips, width, height):
    assert [(len(strip.text), strip.cell_length) for strip in strips] == [(width, width)] * height


def assert_shows_in_order(lines, cards):
    rest = iter(lines)
    assert all(any(f"{card.label} " in line for line in rest) for card in cards), lines


@in_every_style
def test_every_card_of_a_pile_can_be_read_at_every_height(options):
    for count in (0, 1, 2, 3, 6, 9, 12, 13):
        cards = THIRTEEN[13 - count :]
        roomy = pile_height(count, options.geometry) + count + 1  # More lines only add felt.
        for height in range(count + 1, min(roomy, options.geometry.height) + 1):
            mark = MARKS[(count + height) % len(MARKS)]
            strips = draw_pile(PilePicture(cards, "ctrl+a", **{mark: True}), options, height)
            assert_fills(strips, options.geometry.pile_width, height)
            assert "ctrl+a" in strips[0].text
            assert_shows_in_order(text(strips), cards)


@in_every_style
def test_a_puzzle_shows_the_pile_and_the_rows_to_come_level_with_their_captions(options):
    for rows in (1, 2, 5, 12):
        for height in (*range(14, min(24, options.geometry.height)), options.geometry.height):
            strips = draw_pile(PilePicture(THIRTEEN[:-rows], "1", coming=THIRTEEN[-rows:]), options, height)
            stock = draw_stock(StockPicture(rows, face_up=True), options, height)
            assert_fills(strips, options.geometry.pile_width, height)
            assert_fills(stock, options.geometry.side_width, height)
            assert_shows_in_order(text(strips), THIRTEEN)
            beside = {
                line.split()[0]: pile.split()
                for line, pile in zip(text(stock), text(strips), strict=True)
                if line.strip()
            }
            assert beside["last"] == [TEN.label]
            assert rows == 1 or beside["next"] == [THIRTEEN[-rows].label]


@in_every_style
def test_the_marks_differ_by_shape(options):
    for height in (4, options.geometry.height):
        piles = [
            PilePicture(THIRTEEN[-3:], "1", **dict.fromkeys(marks, True))
            for marks in ((), *zip(MARKS), ("beaten", "hinted"), ("cursor", "hinted"))
        ]
        gaps = [
            PilePicture((), "1", **dict.fromkeys(marks, True)) for marks in ((), ("target",), ("cursor",))
        ]
        drawn = [in_ascii("".join(text(draw_pile(picture, options, height)))) for picture in piles + gaps]
        assert len(set(drawn)) == len(drawn)
        assert "?" not in "".join(drawn)


@pytest.mark.parametrize("window", [(44, 20), (80, 24), (160, 44)], ids=str)
def test_a_card_in_flight_lands_on_its_place(window):
    options = options_for(window)
    for count in (1, 2, 13):
        wanted = pile_height(count, options.geometry)
        for height in range(count + 1, wanted + count + 1):
            lines = text(draw_pile(PilePicture(THIRTEEN[-count:]), options, height))
            for index, card in enumerate(THIRTEEN[-count:]):
                x, y = column_layout.card_offset(index, count, count, options.geometry, height)
                assert lines[y + 1][x + 1 :].startswith(card.label)
            if height == wanted + 1 and count > 2:
                assert [bool(line.strip()) for line in lines[wanted - 1 :]] == [True, False]


@pytest.mark.parametrize(
    ("window", "tallest", "apart"), [((80, 24), 5, 1), ((120, 36), 5, 2), ((120, 36), 13, 1)]
)
def test_in_a_large_window_a_covered_card_has_two_lines_until_any_pile_is_too_tall(window, tallest, apart):
    options = options_for(window)
    lines = text(draw_pile(PilePicture(THIRTEEN[:5], tallest=tallest), options, options.geometry.height - 3))
    assert_shows_in_order(lines[2::apart], THIRTEEN[:5])
    assert THIRTEEN[1].label in lines[2 + apart]


@in_every_style
def test_the_stock_gives_its_count_once(options):
    for rows in range(13):
        for height in (10, options.geometry.height):
            plain, hinted = (draw_stock(StockPicture(rows, hint), options, height) for hint in (False, True))
            assert_fills(hinted, options.geometry.side_width, height)
            numbers = [word for word in " ".join(text(plain)).split() if word.isdigit()]
            assert numbers == ([str(rows)] if rows else [])
            assert not rows or text(plain) != text(hinted)


@in_every_style
def test_the_discards_and_the_reserve_are_no_piles(options):
    geometry, top = options.geometry, column_layout.reserve_top(options.geometry)
    for height in range(geometry.height - 8, geometry.height + 1):
        strips = draw_discards(DiscardsPicture((TEN, CARDS[0]), PilePicture((TEN,), "5")), options, height)
        assert_fills(strips, geometry.side_width, height)
        assert CARDS[0].label in strips[2].text
        assert strips[top].text.strip() in ("Reserve", "Res.")
        assert strips[top + 1].text.strip() == "5"
        assert TEN.label in strips[column_layout.reserve_offset(geometry).y + 1].text
    assert geometry.reserve.area < geometry.card.area
    none, one, more = (
        text(draw_discards(DiscardsPicture(THIRTEEN[13 - n :]), options, 20)) for n in range(3)
    )
    assert len({str(none), str(one), str(more)}) == 3  # Only several cards show the edges of a pile.
    assert (
        2 * sum(bool(line.strip()) for line in more[1:]) > geometry.reserve.width
    )  # It is taller than wide.


@in_every_style
def test_the_marks_of_the_reserve_differ_by_shape(options):
    full = [PilePicture((TEN,), "5", **dict.fromkeys(marks, True)) for marks in ((), *zip(MARKS))]
    empty = [PilePicture((), "5", **dict.fromkeys(marks, True)) for marks in ((), ("target",), ("cursor",))]
    drawn = [
        in_ascii(
            "".join(text(draw_discards(DiscardsPicture((), cell), options, options.geometry.height - 4)))
        )
        for cell in full + empty
    ]
    assert len(set(drawn)) == len(drawn)
    assert "?" not in "".join(drawn)

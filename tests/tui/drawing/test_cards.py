import re

import pytest

from aces_up.core.cards import CARDS, JACK, Suit
from aces_up.tui.drawing import cards, pixels
from tests.support.screenshot import cells_of
from tests.tui.drawing.render_cases import WINDOWS, in_every_style, options_for, text


@in_every_style
def test_a_card_is_a_rectangle_with_its_label_in_the_corners(options):
    size = options.geometry.card
    for card in CARDS:
        lines = text(cards.loose_card(card, options))
        assert [len(line) for line in lines] == [size.width] * size.height
        assert lines[1][1:].startswith(f"{card.label} ")
        assert size.width == 7 or lines[-2][:-1].endswith(card.label)


@in_every_style
def test_each_rank_has_its_own_picture(options):
    spades = [card for card in CARDS if card.suit == Suit.SPADES]
    pictures = {
        tuple(line for line in text(cards.loose_card(card, options)) if card.label not in line)
        for card in spades
    }
    assert len(pictures) == 13


@pytest.mark.parametrize("window", [(44, 20), (60, 22), (80, 24)], ids=str)
def test_a_number_card_has_its_number_of_pips(window):
    for card in CARDS:
        if card.rank < JACK:
            drawn = "".join(text(cards.loose_card(card, options_for(window)))).replace(card.label, "")
            assert drawn.count(card.suit.symbol) == card.rank


@pytest.mark.parametrize("window", [(120, 34), (160, 44)], ids=str)
def test_in_a_large_window_the_suit_is_drawn_and_not_only_typed(window):
    shapes = {
        tuple(text(cards.loose_card(card, options_for(window))[2:-2])) for card in CARDS if card.rank < JACK
    }
    assert len(shapes) == 36
    assert not re.search("[♣♦♥♠]", str(shapes))


@pytest.mark.parametrize("window", [(60, 22), (80, 24), (120, 34), (160, 44)], ids=str)
def test_a_suit_that_the_font_draws_wide_has_a_blank_cell_of_the_card_to_spill_into(window):
    options = options_for(window)
    for card in CARDS:
        drawing = (
            *cards.loose_card(card, options),
            *cards.covered(card, options.geometry.card._replace(height=1), options),
        )
        for line in cells_of([*drawing, [cards.label_card(card, options)]]):
            for x, (glyph, _ink, paper, *_rest) in enumerate(line):
                assert glyph != card.suit.symbol or line[x + 1][0:3:2] == (" ", paper)


def test_no_figure_needs_three_colours_in_a_cell():
    for sheet in (pixels.SMALL_COURTS, pixels.MEDIUM_COURTS, pixels.LARGE_COURTS):
        for rank, rows in sheet.items():
            assert len(set(map(len, rows))) == 1
            for y in range(0, len(rows) - 1, 2):
                for x in range(0, len(rows[0]), 2):
                    assert len(set(rows[y][x : x + 2] + rows[y + 1][x : x + 2])) <= 2, (rank, x, y)


@pytest.mark.parametrize("window", WINDOWS, ids=str)
@pytest.mark.parametrize(
    ("colours", "ascii_only", "font"),
    [("16", False, "cp437"), ("true", True, "ascii"), ("none", True, "ascii")],
)
def test_an_art_style_keeps_to_the_characters_that_its_terminal_has(window, colours, ascii_only, font):
    options = options_for(window, colours, ascii_only)
    drawings = [
        *(cards.loose_card(card, options) for card in CARDS),
        cards.back(options.geometry.card, options),
    ]
    glyphs = re.sub("[♣♦♥♠]", "", "".join(strip.text for drawing in drawings for strip in drawing))
    assert glyphs.encode(font, "replace").decode(font) == glyphs

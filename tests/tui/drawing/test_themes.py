from itertools import combinations, product

import pytest
from rich.color import Color, ColorSystem
from rich.terminal_theme import TerminalTheme

from aces_up.core.cards import Suit
from aces_up.messages.names import THEMES
from aces_up.tui.drawing.themes import TERMINAL_DEFAULT, palette_for
from tests.support.colour_vision import COLOUR_BLIND, contrast, distance

SYSTEMS = {"true": ColorSystem.TRUECOLOR, "256": ColorSystem.EIGHT_BIT, "16": ColorSystem.STANDARD}
TEXT = ("ink", "faint", "key", "good", "bad")
PAPERS = ("face", "covered", "lit", "pale", "held")
# The sixteen colours of the Linux console, except that its brown is dark yellow here.
DIM = [(170 * (n & 1), 85 * (n & 2), 170 * (n >> 2)) for n in range(8)]
CONSOLE = TerminalTheme(DIM[0], DIM[7], DIM, [tuple(value + 85 for value in colour) for colour in DIM])

every_theme = pytest.mark.parametrize("theme", ["green", "dark", "light", "contrast", "terminal"])
many_colours = pytest.mark.parametrize("colours", ["true", "256"])


def shown(colour, colours):
    return Color.parse(colour.removeprefix("ansi_")).downgrade(SYSTEMS[colours]).get_truecolor(CONSOLE)


def test_every_theme_that_a_player_can_choose_has_its_own_palette():
    assert len({palette_for(theme, "true") for theme in THEMES}) == len(THEMES)


@every_theme
@many_colours
def test_text_and_suits_have_a_contrast_of_4_5(theme, colours):
    palette = palette_for(theme, colours)._asdict()
    pairs = [*product(("black", "red", "blue", "green", "mark"), PAPERS)]
    if theme != "terminal":
        pairs += [*product(TEXT, ("felt", "bar")), ("ink", "tray")]
    assert [pair for pair in pairs if contrast(*(shown(palette[name], colours) for name in pair)) < 4.5] == []


@many_colours
@pytest.mark.parametrize("background", ["#000000", "#1e1e1e", "#ffffff", "#fdf6e3"])
def test_the_terminal_theme_suits_a_light_and_a_dark_background(colours, background):
    palette, paper = palette_for("terminal", colours), shown(background, "true")
    assert {palette.felt, palette.bar, palette.ink, palette.faint} == {TERMINAL_DEFAULT}
    # No colour reaches 4.5 on all of these.
    assert all(
        contrast(shown(ink, colours), paper) >= 3.4 for ink in (palette.key, palette.good, palette.bad)
    )
    assert contrast(shown(palette.face, colours), paper) >= 1.15


@every_theme
@pytest.mark.parametrize("colours", SYSTEMS)
def test_the_four_suits_are_30_apart_to_a_colour_blind_eye(theme, colours):
    inks = {suit: shown(palette_for(theme, colours).suit_colour(suit, True), colours) for suit in Suit}
    close = [
        (one, other, eye)
        for (one, other), eye in product(combinations(Suit, 2), COLOUR_BLIND)
        if distance(inks[one], inks[other], eye) < 30
    ]
    assert close == []


def test_the_colour_blind_eye_confuses_a_plain_red_and_green():
    assert all(distance((173, 15, 36), (10, 92, 31), eye) < 20 for eye in COLOUR_BLIND)


@every_theme
def test_the_usual_deck_is_red_and_black(theme):
    palette = palette_for(theme, "true")
    inks = [palette.suit_colour(suit, False) for suit in Suit]
    assert inks == [palette.black, palette.red, palette.red, palette.black]


@every_theme
def test_a_terminal_with_256_colours_has_those_of_its_palette(theme):
    for colour in set(palette_for(theme, "256")) - {TERMINAL_DEFAULT}:
        wanted, got = shown(colour, "true"), shown(colour, "256")
        # Rich takes a light grey to a darker one, but it stays grey.
        assert got == wanted or len(set(wanted)) == len(set(got)) == 1

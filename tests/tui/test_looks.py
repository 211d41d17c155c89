from itertools import product

import pytest
from rich.color import Color, ColorSystem
from textual.geometry import Size

from aces_up.core.cards import CARDS, JACK, Suit
from aces_up.tui.drawing import cards
from aces_up.tui.drawing.geometry import geometry_for
from aces_up.tui.drawing.themes import PALETTES
from aces_up.tui.keymap import DEFAULT_KEYS, Keymap, describe
from aces_up.tui.look import Look
from aces_up.tui.screens.base import TableScreen
from aces_up.words.names import THEMES
from tests.support.camera import cells
from tests.support.tour import tour


def contrast(*colours):
    def luminance(colour):
        red, green, blue = (
            v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in (c / 255 for c in colour)
        )
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    dark, light = sorted(map(luminance, colours))
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("system", [ColorSystem.TRUECOLOR, ColorSystem.EIGHT_BIT], ids=["24-bit", "256"])
@pytest.mark.parametrize("theme", THEMES)
def test_text_and_suits_have_a_contrast_of_4_5(theme, system):
    palette = PALETTES[theme]._asdict()
    pairs = [
        *product(("ink", "faint", "key", "good", "bad"), ("felt", "bar")),
        *product(("black", "red", "blue", "green"), ("face", "lit", "spent")),
        *product(("mark",), ("face", "lit")),
    ]
    shown = {name: Color.parse(colour).downgrade(system).get_truecolor() for name, colour in palette.items()}
    assert [(ink, paper) for ink, paper in pairs if contrast(shown[ink], shown[paper]) < 4.5] == []


def test_the_four_colour_deck_has_four_colours():
    for palette in PALETTES.values():
        assert [len({palette.suit_colour(suit, four) for suit in Suit}) for four in (False, True)] == [2, 4]


@pytest.mark.parametrize(("theme", "language"), list(zip(THEMES, ["en", "fi"] * 2, strict=True)))
async def test_every_screen_is_readable_and_fits_80x24(theme, language):
    async for name, player in tour(theme=theme, language=language, four_colours=language == "fi"):
        screen = player.app.screen
        region = screen.region if isinstance(screen, TableScreen) else screen.query_one("#frame").region
        faint = {
            cell
            for y, line in enumerate(cells(player.app))
            for x, cell in enumerate(line)
            if region.contains(x, y)
            and (cell[0].isalnum() or cell[0] in "♣♦♥♠")
            and contrast(*cell[1:3]) < 4.5
        }
        assert not faint, name
        assert_nothing_is_clipped(player, name)
        assert not any(node.max_scroll_y for node in screen.query("VerticalScroll")), name


@pytest.mark.parametrize(
    ("size", "language"), [((44, 20), "en"), ((44, 20), "fi"), ((200, 60), "fi")], ids=str
)
async def test_every_screen_fits_other_windows(size, language):
    async for name, player in tour(size, language=language):
        assert_nothing_is_clipped(player, name)


def assert_nothing_is_clipped(player, name):
    screen = player.app.screen
    if isinstance(screen, TableScreen):
        assert player.sees(" ".join(screen.message.text.replace("`", "").split())), name
    for note in screen.query("#note"):
        assert note.content.get_height({}, note.size.width) <= note.size.height, name
        assert screen.region.contains_region(note.region), name
    for bar in screen.query("KeyBar"):
        assert all(player.sees(f"{tip.key} {tip.label}") for tip in bar.tips if not tip.rank), name


async def test_ascii_mode_has_nothing_else_on_any_screen():
    async for name, player in tour(ascii_only=True, language="fi"):
        text = "".join(cell[0] for line in cells(player.app) for cell in line)
        assert text.isascii(), name
        assert text.count("?") <= 3, f"{name} has a character with no ASCII lookalike"


@pytest.mark.parametrize("window", [(66, 24), (80, 24), (120, 36), (200, 60)], ids=str)
def test_a_card_has_its_label_in_two_corners_and_its_number_of_pips(window):
    size = geometry_for(Size(*window)).card
    faces = {card: [strip.text for strip in cards.face(card, size, Look())] for card in CARDS}
    for card, lines in faces.items():
        assert [len(line) for line in lines] == [size.width] * size.height
        assert lines[1].startswith(f"│{card.label}")
        assert lines[-2].endswith(f"{card.label}│")
        assert card.rank >= JACK or "".join(lines[2:-2]).count(card.suit.symbol) == card.rank
    assert len({"".join(lines[2:-2]) for lines in faces.values()}) == 52


def test_cursor_held_and_beaten_differ_by_shape():
    finishes = [
        cards.CardStyle(),
        cards.CardStyle(cards.CURSOR),
        cards.CardStyle(cards.HELD),
        cards.CardStyle(beaten=True),
    ]
    for size in (Size(11, 7), Size(7, 2)):
        assert (
            len({tuple(strip.text for strip in cards.face(CARDS[35], size, Look(), f)) for f in finishes})
            == 4
        )


@pytest.mark.parametrize(
    ("written", "keys", "named"),
    [
        ({"undo": "Ctrl+B, Z"}, {"undo": ("ctrl+b", "Z")}, []),
        ({"undo": ["Esc", "full_stop"], "cancel": 0}, {"undo": ("escape", "."), "cancel": ("0",)}, []),
        ({"undo": "r", "redo": "u"}, {"undo": ("r",), "redo": ("u",)}, []),
        ({"hint": "d"}, {"hint": ("d",), "deal": ("space",)}, []),
        ({"hint": "q"}, {"hint": ("h",), "quit": ("q",)}, ["keys.hint"]),
        ({"hint": "x", "new": "x"}, {"hint": ("x",), "new": ("n",)}, ["keys.new"]),
        (
            {"hint": "hyper+drive", "new": [], "fly": "f"},
            {"hint": ("h",)},
            ["keys.fly", "keys.hint", "keys.new"],
        ),
        ({"hint": "ctrl+c"}, {"hint": ("h",)}, ["keys.hint"]),
    ],
)
def test_key_bindings_are_checked(written, keys, named):
    keymap = Keymap(written)
    assert keymap.keys.items() >= keys.items()
    assert sorted(trouble.key for trouble in keymap.troubles) == named


def test_every_command_has_its_own_description():
    assert len(set(map(describe, DEFAULT_KEYS))) == len(DEFAULT_KEYS)

"""The colours. Each field of a palette is also a CSS variable: `felt` is `$felt`."""

from functools import cache
from typing import NamedTuple

from rich.style import Style

from aces_up.core.cards import Suit


class Palette(NamedTuple):
    felt: str
    bar: str  # behind the score bar, the footer and dialogs
    ink: str  # text, on either of those
    faint: str
    key: str
    good: str
    bad: str
    slot: str  # outlines that carry no text
    face: str = "#fbf8ee"
    lit: str = "#ffeeaa"  # the face of a held or hinted card
    spent: str = "#d0d9d0"  # the face of a discarded one
    edge: str = "#8f8c80"
    mark: str = "#9a5b00"  # the cursor and other marks on a face
    black: str = "#1a1a1a"
    red: str = "#ad0f24"
    blue: str = "#0b2cb8"  # diamonds, in the four-colour deck
    green: str = "#0a5c1f"  # and clubs
    back: str = "#24458c"
    pattern: str = "#a9c0f0"

    def suit_colour(self, suit: Suit, four_colours: bool) -> str:
        if four_colours and suit in (Suit.DIAMONDS, Suit.CLUBS):
            return self.blue if suit == Suit.DIAMONDS else self.green
        return self.red if suit in (Suit.DIAMONDS, Suit.HEARTS) else self.black

    def css_variables(self) -> dict[str, str]:
        # The terminal's own colours cannot be blended, so with those a dialog does not dim the table.
        return self._asdict() | {"veil": "#000000 45%" if self.felt.startswith("#") else "transparent"}


PALETTES = {
    "green": Palette(
        felt="#14532d",
        bar="#0b2818",
        ink="#f4f7f1",
        faint="#b4dcc2",
        key="#ffd04d",
        good="#8ff0a8",
        bad="#ffc4b0",
        slot="#4f9169",
    ),
    "dark": Palette(
        felt="#1c1f26",
        bar="#101217",
        ink="#e8eaf0",
        faint="#9aa3b5",
        key="#f0c05a",
        good="#7fd99a",
        bad="#ff9c94",
        slot="#565e70",
        face="#dcdee3",
        lit="#e8d894",
        spent="#c4c8d1",
        edge="#6f7480",
        mark="#6b2d00",
        red="#8c0618",
        blue="#0a2a99",
        green="#06481a",
        back="#2b3f73",
    ),
    "light": Palette(
        felt="#d5e0d5",
        bar="#e9ede6",
        ink="#1d2420",
        faint="#4a574e",
        key="#1c2f9c",
        good="#0a5c1f",
        bad="#ad0f24",
        slot="#8b998f",
        face="#ffffff",
        spent="#e6e8e2",
    ),
    "contrast": Palette(
        felt="#000000",
        bar="#000000",
        ink="#ffffff",
        faint="#ffffff",
        key="#ffff00",
        good="#00ff87",
        bad="#ffafaf",
        slot="#ffffff",
        face="#ffffff",
        lit="#ffff87",
        spent="#dadada",
        edge="#000000",
        mark="#0000af",
        black="#000000",
        red="#af0000",
        blue="#0000d7",
        green="#005f00",
        back="#0000af",
        pattern="#ffffff",
    ),
}

SIXTEEN_COLOURS = Palette(
    felt="ansi_black",
    bar="ansi_black",
    ink="ansi_bright_white",
    faint="ansi_white",
    key="ansi_bright_yellow",
    good="ansi_bright_green",
    bad="ansi_bright_red",
    slot="ansi_green",
    face="ansi_bright_white",
    lit="ansi_bright_white",
    spent="ansi_white",
    edge="ansi_black",
    mark="ansi_blue",
    black="ansi_black",
    red="ansi_red",
    blue="ansi_blue",
    green="ansi_green",
    back="ansi_blue",
    pattern="ansi_bright_white",
)
NO_COLOURS = Palette._make("ansi_default" for _ in Palette._fields)


@cache
def style(colour: str, background: str, bold: bool = False) -> Style:
    return Style(color=colour.removeprefix("ansi_"), bgcolor=background.removeprefix("ansi_"), bold=bold)

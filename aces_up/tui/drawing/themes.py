"""The colours of each theme, for each kind of terminal."""

from functools import cache
from typing import Any, Literal, NamedTuple

from rich.style import Style

from aces_up.core.cards import Suit

Colours = Literal["true", "256", "16", "none"]

TERMINAL_DEFAULT = "ansi_default"  # the terminal's own text or background colour


class Palette(NamedTuple):
    felt: str = "#17553a"  # the table's background
    bar: str = "#0c2b1e"  # behind the score bar, the footer and dialogs
    ink: str = "#f4f7f1"  # ordinary text, on `felt` or on `bar`
    faint: str = "#a8d5ba"  # less important text
    key: str = "#ffd257"  # names of keys, and other highlights
    good: str = "#8ff0a8"
    bad: str = "#ffb9a6"
    slot: str = "#55977a"  # the outlines of gaps and other empty places
    tray: str = "#2c6c4f"  # the face of a discarded card
    face: str = "#fdfaf1"  # the background of a top card
    covered: str = "#e6e1d0"  # the background of a card that lies under another
    lit: str = "#ffe486"  # the face of a card that is beaten or hinted at
    pale: str = "#fff2c2"  # the face of a card that could fill a gap
    held: str = "#cfe8ff"  # the face of a card that the player has picked up
    edge: str = "#aaa38c"  # the line between covered cards
    mark: str = "#7a4100"  # marks on a card's face, such as the cross on a beaten card
    black: str = "#121217"
    red: str = "#bf1618"
    blue: str = "#1636c9"  # diamonds, in the four-colour deck
    green: str = "#006c6c"  # clubs, in the four-colour deck
    back: str = "#27458f"
    pattern: str = "#4a6cbd"
    gold: str = "#e2a41c"  # this and the rest are for the court cards
    skin: str = "#f5c9a0"
    blush: str = "#e08f7a"
    hair: str = "#7d4722"
    silver: str = "#aeb2bf"

    def suit_colour(self, suit: Suit, four_colours: bool) -> str:
        if four_colours and suit in (Suit.DIAMONDS, Suit.CLUBS):
            return self.blue if suit == Suit.DIAMONDS else self.green
        return self.red if suit in (Suit.DIAMONDS, Suit.HEARTS) else self.black

    def paints(self) -> dict[str, str]:
        """The colour of each letter in the drawings."""
        figure = {
            "s": self.skin,
            "p": self.blush,
            "h": self.hair,
            "w": self.silver,
            "k": self.black,
            "m": self.red,
        }
        return figure | {"g": self.gold, "b": self.back, "l": self.green, "f": self.face}

    def css_variables(self) -> dict[str, str]:
        """The colours as CSS variables such as `$felt`, plus `$veil`, which dims the table for a dialog."""
        # The terminal's own colours cannot be blended, so with those nothing is dimmed.
        return self._asdict() | {"veil": "#000000 45%" if self.felt.startswith("#") else "transparent"}


_GREEN = Palette()
# A terminal with 256 colours would round the green theme to mint and teal, so it gets its own palette.
_GREEN_256 = Palette(
    felt="#005f00", bar="#1c1c1c", ink="#ffffff", faint="#afd7af", key="#ffd75f", good="#afffaf",
    bad="#ffd7af", slot="#5faf5f", tray="#008700", face="#ffffff", covered="#e6e6e6", lit="#ffff87",
    held="#afffff", edge="#9e9e9e", mark="#5f0000", black="#000000", red="#af0000", blue="#0000d7",
    green="#005f5f", back="#005faf", pattern="#5f87d7", gold="#d7af00", skin="#ffd7af", hair="#af5f00",
    silver="#b2b2b2", blush="#d78787", pale="#ffffd7",
)  # fmt: skip
_CONTRAST = _GREEN_256._replace(
    felt="#000000", bar="#000000", faint="#ffffff", key="#ffff00", good="#00ff87", bad="#ffafaf",
    slot="#ffffff", tray="#444444", edge="#000000", mark="#000000", back="#0000af", pattern="#5f87ff",
)  # fmt: skip
# The fields that the "terminal" theme leaves in the terminal's own colours.
_UNCOLOURED = dict.fromkeys(("felt", "bar", "ink", "faint", "tray"), TERMINAL_DEFAULT)

# Each theme's palette for true colour, and its palette for 256 colours.
_THEMES = {
    "green": (_GREEN, _GREEN_256),
    "dark": (
        _GREEN._replace(
            felt="#1c1f27", bar="#101217", ink="#e8eaf0", faint="#9aa3b5", key="#f0c05a", good="#7fd99a",
            bad="#ff9c94", slot="#565e70", tray="#323846", face="#e9e8e4", covered="#cfcfd0", lit="#f2dc8e",
            held="#bcd8f2", edge="#8c8e96", red="#a80b0b", green="#006166", back="#2b3f73", pattern="#46609f",
            pale="#f0e6c2", skin="#e9b88c", silver="#9a9eac",
        ),
        _GREEN_256._replace(
            felt="#262626", bar="#121212", ink="#f5f5f5", faint="#a8a8a8", good="#87d787", bad="#ffafaf",
            slot="#626262", tray="#444444", face="#f5f5f5", covered="#d6d6d6", edge="#8a8a8a",
            back="#005f87", pattern="#0087af",
        ),
    ),
    "light": (
        _GREEN._replace(
            felt="#c3d6c6", bar="#eef2ea", ink="#1d2420", faint="#3f5246", key="#1c2f9c", good="#0a5c1f",
            bad="#a30d22", slot="#7f9a86", tray="#a9c2ae", face="#ffffff", covered="#eeebe0",
        ),
        _GREEN_256._replace(
            felt="#afd7af", bar="#f5f5f5", ink="#121212", faint="#444444", key="#0000af", good="#005f00",
            bad="#870000", slot="#5f875f", tray="#87af87", covered="#f5f5f5",
        ),
    ),
    "contrast": (_CONTRAST, _CONTRAST),
    # This theme keeps the terminal's background, so its colours must stand out from both white and black.
    "terminal": (
        _GREEN._replace(
            **_UNCOLOURED,
            key="#b06a00", good="#1f8a45", bad="#d6453d", slot="#808080", face="#ece5d0",
            covered="#d8d0b8", lit="#ffdc73", held="#b9dcfa", edge="#968e76", red="#a80b0b", green="#006166",
            pale="#f8e6a8", skin="#efb98a", silver="#9a9eac",
        ),
        _GREEN_256._replace(
            **_UNCOLOURED,
            key="#af5f00", good="#008700", bad="#d75f5f", slot="#808080", face="#ebebeb",
            covered="#d6d6d6", lit="#ffd75f", held="#afd7ff", edge="#8a8a8a", silver="#9e9e9e",
            pale="#ffd787", skin="#ffaf87",
        ),
    ),
}  # fmt: skip

NO_COLOURS = Palette._make(TERMINAL_DEFAULT for _ in Palette._fields)
# With 16 colours the court cards are drawn in one colour, so their other colours are not set. Clubs of the
# four-colour deck are grey, since green and cyan are hard to read on white.
SIXTEEN_COLOURS = NO_COLOURS._replace(
    felt="ansi_black", bar="ansi_black", ink="ansi_bright_white", faint="ansi_white", slot="ansi_green",
    key="ansi_bright_yellow", good="ansi_bright_green", bad="ansi_bright_red", face="ansi_bright_white",
    covered="ansi_white", lit="ansi_bright_yellow", pale="ansi_bright_white", held="ansi_bright_white",
    edge="ansi_black", mark="ansi_black", black="ansi_black", red="ansi_red", blue="ansi_blue",
    green="ansi_bright_black", back="ansi_blue", pattern="ansi_cyan",
)  # fmt: skip
_TERMINAL_SIXTEEN = SIXTEEN_COLOURS._replace(
    **_UNCOLOURED,
    key="ansi_magenta",
    good="ansi_green",
    bad="ansi_red",
    face="ansi_white",
    pale="ansi_white",
    held="ansi_white",
)


def palette_for(theme: str, colours: Colours) -> Palette:
    if colours == "none":
        return NO_COLOURS
    if colours == "16":
        return _TERMINAL_SIXTEEN if theme == "terminal" else SIXTEEN_COLOURS
    in_true_colour, in_256_colours = _THEMES[theme]
    return in_256_colours if colours == "256" else in_true_colour


@cache
def style(colour: str, background: str, bold: bool = False, **more: Any) -> Style:
    """A cached Rich style, from colours as a `Palette` spells them."""
    return Style(
        color=colour.removeprefix("ansi_"), bgcolor=background.removeprefix("ansi_"), bold=bold, **more
    )

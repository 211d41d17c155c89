"""Text that is safe for any terminal."""

import unicodedata

_GLYPHS_BY_ASCII_LOOKALIKE = {
    "C": "♣",
    "D": "♦",
    "H": "♥",
    "S": "♠",
    "+": "╭╮╰╯┌┐└┘✓",
    "#": "┏┓┗┛┃█▉▊▋▌▐▆▇▙▛▜▟▚▞",
    "=": "━═▅",
    "-": "─–—−╌▃",
    "|": "│╎",
    "*": "◆╔╗╚╝║✦",
    ":": "┊░▍▎▏",
    "x": "×",
    ".": "·…▄▖▗▁▂",
    "'": "▀▘▝’‘",
    '"': "“”",
    ">": "→›►",
    "<": "←‹◄≤",
    "^": "↑▲",
    "~": "↔",
    "v": "↓▼",
    "o": "•",
}
_ASCII_BY_GLYPH = {glyph: plain for plain, glyphs in _GLYPHS_BY_ASCII_LOOKALIKE.items() for glyph in glyphs}


def in_ascii(text: str) -> str:
    """The text in ASCII. Each character becomes exactly one, so columns stay aligned."""
    if text.isascii():
        return text
    return "".join(
        _ASCII_BY_GLYPH.get(glyph)
        or unicodedata.normalize("NFKD", glyph)[0].encode("ascii", "replace").decode()
        for glyph in text
    )


def printable(text: object, most: int = 200) -> str:
    """Text from a user, as one short line without terminal codes."""
    whole = str(text)
    shown = "".join(glyph if glyph.isprintable() else "?" for glyph in whole[:most])
    return shown + "…" if len(whole) > most else shown


def quoted(text: str) -> str:
    return f"'{printable(text, 30)}'"

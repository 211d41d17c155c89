"""The pictures on the cards, as plain characters."""

from collections.abc import Sequence

from aces_up.core.cards import JACK, KING, QUEEN, Card

# How many pips stand on each line: of three lines, and of seven.
_PIPS = {
    2: ("101", "1000001"),
    3: ("111", "1001001"),
    4: ("202", "2000002"),
    5: ("212", "2001002"),
    6: ("222", "2002002"),
    7: ("232", "2102002"),
    8: ("323", "2102012"),
    9: ("333", "2021202"),
    10: ("343", "2120212"),
}

# Small and large; @ stands for the suit.
_COURTS = {
    JACK: (
        r"""
         ___/
        (• •)
        /|@|\
        """,
        r"""
           ____/
          /___/
          (• •) ▲
           \-/  │
          /\@/\ │
         / │@│ \│
        /__│_│__│
        """,
    ),
    QUEEN: (
        r"""
        .oOo.
        )• •(
        (_@_)
        """,
        r"""
          .oOo.
         ((• •))
         )) - ((
        (( \_/ ))
          / @ \
         / @ @ \
        (_______)
        """,
    ),
    KING: (
        r"""
        ▲▲▲▲▲
        (• •)
        /\@/\
        """,
        r"""
          ▲▲▲▲▲
          │___│
          (• •)
          /\W/\
         /│ @ │\
        /@│ @ │@\
        \_│___│_/
        """,
    ),
}

# Pixels, two to a line of text, with a space after each row.
_ACES = {
    "C": (
        "..###.. ..###.. ##.#.## ####### ##.#.## ...#...",
        "....###.... ...#####... ...#####... .##.###.##. ########### ########### .##..#..##. "
        ".....#..... ....###.... ...........",
    ),
    "D": (
        "...#... ..###.. .#####. .#####. ..###.. ...#...",
        ".....#..... ....###.... ...#####... ..#######.. .#########. ..#######.. ...#####... "
        "....###.... .....#..... ...........",
    ),
    "H": (
        ".##.##. ####### ####### .#####. ..###.. ...#...",
        ".###...###. #####.##### ########### ########### .#########. ..#######.. ...#####... "
        "....###.... .....#..... ...........",
    ),
    "S": (
        "...#... ..###.. .#####. ####### ##.#.## ...#...",
        ".....#..... ....###.... ...#####... ..#######.. .#########. ########### ########### "
        ".###.#.###. .....#..... ...#####...",
    ),
}


def picture(card: Card, width: int, height: int) -> list[str]:
    """What fills this much of a card, between its corners."""
    symbol, large = card.suit.symbol, height >= 7
    if height < 3 or width < 7:
        lines = [symbol if card.rank < JACK else f"·{symbol}·" if card.is_ace else f"({symbol})"]
    elif card.is_ace:
        lines = in_blocks(_ACES[card.suit][large].split())
    elif card.rank in _COURTS:
        lines = _block(_COURTS[card.rank][large].replace("@", symbol))
    else:
        spaces = {"2": 5 if large else 3}
        lines = [(" " * spaces.get(count, 1)).join(symbol * int(count)) for count in _PIPS[card.rank][large]]
    above = [""] * ((height - len(lines)) // 2)
    return [line.center(width) for line in (*above, *lines, *[""] * height)][:height]


def in_blocks(pixels: Sequence[str]) -> list[str]:
    return [
        "".join(" ▄▀█"[2 * (upper == "#") + (lower == "#")] for upper, lower in zip(*rows, strict=True))
        for rows in zip(pixels[::2], pixels[1::2], strict=True)
    ]


def _block(drawing: str) -> list[str]:
    lines = [line[8:] for line in drawing.splitlines()[1:-1]]
    return [line.ljust(max(map(len, lines))) for line in lines]

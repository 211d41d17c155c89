"""The drawings on the cards. A pixel is a quarter of a cell: half as wide as it is high.

`.` is the card's face and `#` its suit's colour; `Palette.paints` gives the colour of each letter.
"""

from aces_up.core.cards import JACK, Suit

Pixels = list[str]


def _split_sheet(sheet: str, stretch: int = 1) -> list[Pixels]:
    """Splits a sheet into the drawings that stand side by side on it. `stretch` 2 makes pixels square."""
    rows = (line.split() for line in sheet.strip().splitlines())
    wider = {ord(pixel): pixel * stretch for pixel in set(sheet)}
    return [[row.translate(wider) for row in drawing] for drawing in zip(*rows, strict=True)]


def _court_drawings(sheet: str, stretch: int = 1) -> dict[int, Pixels]:
    """The jack, the queen and the king of a sheet, by rank."""
    return dict(enumerate(_split_sheet(sheet, stretch), JACK))


def _suit_drawings(sheet: str) -> dict[Suit, Pixels]:
    """The four suits of a sheet. The sheet has the left half of each, which is mirrored."""
    return {
        suit: [row + row[::-1] for row in half] for suit, half in zip(Suit, _split_sheet(sheet), strict=True)
    }


SMALL_SUITS = _suit_drawings("""
    ....## .....# ..###. .....#
    ...### ....## .##### ....##
    .##.## ..#### .##### ..####
    ###### ..#### ..#### .#####
    .###.# ....## ....## .###.#
    ....## .....# .....# ....##
""")

PIPS = _suit_drawings("""
    ....## .....# .####. .....#
    ...### ....## ###### ....##
    ....## ...### ###### ..####
    .###.# .##### .##### .#####
    ###### ...### ..#### ######
    .###.# ....## ....## .###.#
    ....## .....# .....# ....##
""")

MEDIUM_SUITS = _suit_drawings("""
    ......### ........# ......... ........#
    .....#### .......## ..####... ......###
    .....#### ......### .#######. ....#####
    ......### ....##### .######## ..#######
    ..###...# ..####### .######## .########
    .######## ....##### ..####### .########
    .######## ......### ....##### .########
    ..###...# .......## ......### ..####..#
    ........# ........# ........# ........#
    ......### ......... ......... ......###
""")

LARGE_SUITS = _suit_drawings("""
    ............### ..............# ............... ..............#
    ..........##### .............## ....######..... .............##
    .........###### ............### ..##########... ...........####
    .........###### ...........#### .#############. .........######
    .........###### .........###### .############## .......########
    ..........##### .......######## .############## .....##########
    ....####....### .....########## .############## ...############
    ..########..### ...############ ..############# ..#############
    .############## .....########## ...############ .##############
    .############## .......######## .....########## .##############
    .############## .........###### .......######## .##############
    ..########...## ...........#### .........###### ..#########..##
    ....####.....## ............### ...........#### ....#####....##
    ............### .............## .............## ............###
    .........###### ..............# ..............# .........######
""")

_RANK_LETTER_DRAWINGS = _split_sheet(
    """
    .###. .###. ...#. ##### .###. ##### .###. .###. .#...###. ..### .###. #...#
    #...# #...# ..##. #.... #.... ....# #...# #...# ##..#...# ...#. #...# #..#.
    ....# ....# .#.#. ####. #.... ...#. #...# #...# .#..#...# ...#. #...# #.#..
    ...#. ..##. #..#. ....# ####. ...#. .###. .#### .#..#...# ...#. #...# ##...
    ..#.. ....# ##### ....# #...# ..#.. #...# ....# .#..#...# ...#. #.#.# #.#..
    .#... #...# ...#. #...# #...# ..#.. #...# ....# .#..#...# #..#. #..#. #..#.
    ##### .###. ...#. .###. .###. ..#.. .###. .###. .#...###. .##.. .##.# #...#
    """,
    stretch=2,
)
LETTERS = dict(enumerate(_RANK_LETTER_DRAWINGS, 2))  # by rank

SMALL_COURTS = _court_drawings("""
    ..######gg ..g.gg.g.. g...gg...g
    ########.. ..gggggg.. gggggggggg
    hhskssks.. hhsksskshh wwskssksww
    hhssssss.. hhsssssshh wwssssssww
    ..ggssgg.. hhhhsshhhh ##wwwwww##
    ####gg#### ##gggggg## ####ww####
""")

MEDIUM_COURTS = _court_drawings("""
    .............ggg.. ....g...gg...g.... ....g...gg...g....
    .....#######gg.... ....gggggggggg.... ....gg.gggg.gg....
    ..##############.. ...hhhhhhhhhhhh... ....ggggmmgggg....
    ..hhsssssssssshh.. ..hhhhsssssshhhh.. ....ssssssssss....
    ..hhsskssssksshh.. ..hhsskssssksshh.. ..wwssksssskssww..
    ..hhsssssssssshh.. ..hhsssssssssshh.. ..wwssssssssssww..
    ....sssppppsss.... .hhhssssmmsssshhh. ..wwwwwppppwwwww..
    ......ssssss...... .hhhhhsssssshhhhh. ....wwwwwwwwww....
    ..##ggbbbbbbgg##.. ..####ggssgg####.. ..gg##wwwwww##gg..
    .###ggbbggbbgg###. .#######gg#######. .#gg####ww####gg#.
""")

LARGE_COURTS = _court_drawings(
    """
    ..............gg..... .......g..g..g....... ......g...g...g...w..
    ........####ggg...w.. .......gg.g.gg....... ......gg.ggg.gg...w..
    .......######g....ww. .......gggmggg...m.m. ......ggggggggg...w..
    ......#########..wwww ......hhhhhhhhh..mmm. ......gmggbggmg...w..
    ......hhhhhsshh...ww. ......hhhssshhh..mmm. ......wsssssssw...w..
    ......hsssssssh...h.. ......hsssssssh...l.. ......wsssssssw...w..
    ......hsksssksh...h.. ......hsksssksh...l.l ......wsksssksw...w..
    ......hsksssksh...h.. ......hsksssksh...ll. ......wsksssksw...w..
    ......hsssssssh...h.. .....hhpsssssphh..l.. ......wswwwwwsw...w..
    .......sspppss....h.. .....hhhssmsshhh..l.. ......wwwpppwww..ggg.
    ........sssss.....h.. ....hhhhhssshhhhh.s.. .....gwwwwwwwwwg..s..
    .....#wwwssswww#.bs.. ....hhh#sssss#hhhbb.. ....#ggwwwwwwwgg#bb..
    ...##g##wwwww##g#bb.. ...#hh##ggggg##hh#b.. ...###gg#www#gg###b..
    ..b##g#########g##b.. ..b##g#########g##b.. ..b##g#########g##b..
    ..b##g#########g##b.. ..b##g#########g##b.. ..b##g#########g##b..
""",
    stretch=2,
)

# In one colour and square pixels: the suits, then the court cards.
_ONE_COLOUR_DRAWINGS = _split_sheet(
    """
    ...###... ....#.... ......... ....#.... .......## ..#.#.#.. .#..#..#.
    ..#####.. ...###... .###.###. ...###... ..#####.. ..#####.. .##.#.##.
    ..#####.. ..#####.. ######### ..#####.. .#######. .#######. .#######.
    ...###... .#######. ######### .#######. .#.....#. .#.....#. .#.....#.
    .##.#.##. ######### ######### ######### .#.#.#.#. .#.#.#.#. .#.#.#.#.
    ######### .#######. .#######. ######### .#.....#. ##.....## .#.....#.
    ######### ..#####.. ..#####.. ######### ..#...#.. ##..#..## .#######.
    .##.#.##. ...###... ...###... .##.#.##. ...###... ###...### ..##.##..
    ....#.... ....#.... ....#.... ....#.... .##...##. ...###... #..###..#
    ..#####.. ......... ......... ..#####.. ####.#### .#######. ##..#..##
    """,
    stretch=2,
)
ONE_COLOUR_SUITS = dict(zip(Suit, _ONE_COLOUR_DRAWINGS[:4], strict=True))
ONE_COLOUR_COURTS = dict(enumerate(_ONE_COLOUR_DRAWINGS[4:], JACK))

# The same in ASCII, eight columns apart. `@` is the card's suit.
_ASCII_SHEET = r"""
   _       .     _   _     .      ___/   .oOo.   \^^^/
  ( )     / \   ( `v' )   / \    /___\   (^^^)   |___|
 _ | _   (   )   \   /   /   \   (o o)   )o o(   (o o)
(_-+-_)   \ /     \ /   (_. ._)   \-/    (( ))   (\W/)
  /_\      '       '      /_\   /|_@_|\ /__@__\ /_\@/_\
"""
_ASCII_DRAWINGS = [
    [line[x : x + 7].ljust(7) for line in _ASCII_SHEET.splitlines()[1:]] for x in range(0, 56, 8)
]
ASCII_SUITS = dict(zip(Suit, _ASCII_DRAWINGS[:4], strict=True))
ASCII_COURTS = dict(enumerate(_ASCII_DRAWINGS[4:], JACK))

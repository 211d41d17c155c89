"""The drawings on the cards. A pixel is a quarter of a cell: half as wide as it is high.

`.` is the card's face and `#` its suit's colour; `Palette.paints` says what the letters are.
"""

from aces_up.core.cards import JACK, KING, QUEEN, Suit

Pixels = list[str]


def _cut(sheet: str, stretch: int = 1) -> list[Pixels]:
    """The drawings that stand side by side on a sheet. A stretch of 2 makes their pixels square."""
    rows = (line.split() for line in sheet.strip().splitlines())
    wider = {ord(pixel): pixel * stretch for pixel in set(sheet)}
    return [[row.translate(wider) for row in drawing] for drawing in zip(*rows, strict=True)]


def _courts(sheet: str, stretch: int = 1) -> dict[int, Pixels]:
    return dict(zip((JACK, QUEEN, KING), _cut(sheet, stretch), strict=True))


def _suits(sheet: str) -> dict[Suit, Pixels]:
    """The sheet has the left half of each suit."""
    return {suit: [row + row[::-1] for row in half] for suit, half in zip(Suit, _cut(sheet), strict=True)}


SMALL_SUITS = _suits("""
    ....## .....# ..##.. .....#
    ...### ....## .##### ...###
    .##.## ..#### .##### .#####
    ###### ..#### ..#### ######
    .##..# ....## ....## .###.#
    ....## .....# .....# ....##
""")

MEDIUM_SUITS = _suits("""
    ......### ........# ......... ........#
    .....#### .......## ..####... ......###
    .....#### .....#### .#######. ....#####
    ......### ...###### .######## ..#######
    .####..## .######## .######## .########
    ######### ...###### ..####### .########
    ######### .....#### ....##### .########
    .####...# .......## ......### ..####..#
    .......## ........# ........# .......##
    .....#### ......... ......... .....####
""")

LARGE_SUITS = _suits("""
    ...........#### ..............# ............... ..............#
    .........###### .............## ....######..... .............##
    ........####### ............### ..##########... ...........####
    ........####### ..........##### .#############. .........######
    ........####### ........####### .############## ......#########
    .........###### ......######### .############## ....###########
    ...#####..##### ....########### .############## ..#############
    .#########.#### ..############# ..############# .##############
    ############### ....########### ...############ .##############
    ############### ......######### .....########## .##############
    ############### ........####### .......######## .##############
    .#########...## ..........##### .........###### ..#########..##
    ...#####.....## ............### ...........#### ....#####....##
    ............### .............## .............## ............###
    .........###### ..............# ..............# .........######
""")

NUMERALS = _cut("""
    ..###. .######. .######. ....###. ######## .######. ######## .######. .######. .######.
    #####. ##....## ##....## ..#####. ##...... ##...... ......## ##....## ##....## ##....##
    ..###. ......## ......## .##..##. #######. ##...... .....##. ##....## ##....## ##....##
    ..###. ....###. ...####. ##...##. ......## #######. ....##.. .######. .####### ##....##
    ..###. ..###... ......## ######## ......## ##....## ...##... ##....## ......## ##....##
    ..###. ###..... ##....## .....##. ##....## ##....## ..##.... ##....## ......## ##....##
    ..###. ######## .######. .....##. .######. .######. ..##.... .######. .######. .######.
""")  # 1 to 9, then 0

SMALL_COURTS = _courts("""
    ..######gg ..g.gg.g.. g...gg...g
    ########.. .hggggggh. gggggggggg
    hhskssks.. hhsksskshh wwskssksww
    hhssssss.. hhsssssshh wwssssssww
    ..ggssgg.. hh.smms.hh ##wwwwww##
    ####gg#### ########## ####ww####
""")

MEDIUM_COURTS = _courts("""
    ..............ggg. .....g..gg..g..... ...g....gg....g...
    .....#######ggg... .....gggggggg..... ...ggg.gggg.ggg...
    ..############.... ...hhhhhhhhhhhh... ....ggggmmgggg....
    ....hhhhsssshh.... ..hhhhsssssshhhh.. ...wssssssssssw...
    ...hsskssssksshh.. ..hhsskssssksshh.. ..wwssksssskssww..
    ...hsssssssssshh.. ..hhsssssssssshh.. ..wwssssssssssww..
    .....sssmmsss..... .hhhhsssmmssshhhh. ...wwwwwmmwwwww...
    ......wwssww...... .hhhhhsssssshhhhh. .###wwwwwwwwww###.
    .###ggbbbbbbgg###. .#####ggssgg#####. ##gg##wwwwww##gg##
    ####ggbbggbbgg#### ########gg######## ##gg####ww####gg##
""")

LARGE_COURTS = _courts(
    """
    ..............gg..... .......g..g..g....... ......g...g...g....w.
    ........####ggg....w. .......gg.g.gg....... ......gg.ggg.gg....w.
    .......######g....www .......gggmggg....m.m ......ggggggggg....w.
    ......#########....ww ......hhhhhhhhh...mmm ......gmggbggmg....w.
    ......hhhhhsshh....h. ......hhhssshhh....m. ......wsssssssw....w.
    ......hsssssssh....h. .....hhssssssshh...l. ......wswssswsw....w.
    ......hsksssksh....h. .....hhskssskshh..ll. .....wwsksssksww...w.
    ......hsssssssh....h. .....hhssssssshh...ll .....wwsssssssww...w.
    ......hsssssssh....h. .....hhpsssssphh...l. .....wwswwwwwsww...w.
    .......sssmsss.....h. .....hhhssmsshhh...l. ......wwwwmwwww...ggg
    ........sssss......h. ....hhhhhssshhhhh..s. ....ggwwwwwwwwwgg..s.
    ....##wwwssswww##..s. ....hhh#sssss#hhh.... ...##ggwwwwwwwgg##.g.
    ...##gg#wwwww#gg##.h. ...#hh##ggggg##hh#... ..###gg##www##gg###..
    ..###g#########g###.. ..##g###########g##.. ..b#gg#########gg#b..
    ..bb#g#########g#bb.. ..bbg###########gbb.. ..bbg###########gbb..
    ..bb#g#########g#bb.. ..bbg###########gbb.. ..bbg###########gbb..
    ..bb#g#########g#bb.. ..bbg###########gbb.. ..bbg###########gbb..
    ..bb#g#########g#bb.. ..bbg###########gbb.. ..bbg###########gbb..
    ..bb#g#########g#bb.. ..bbg###########gbb.. ..bbg###########gbb..
    ..bb#g#########g#bb.. ..bbg###########gbb.. ..bbg###########gbb..
""",
    stretch=2,
)

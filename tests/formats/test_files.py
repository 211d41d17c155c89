import io
import itertools
import tracemalloc

import pytest

from aces_up import Deck
from aces_up.core import refusals
from aces_up.core.errors import (
    BadDealNumber,
    BadInput,
    IllegalMove,
    MissingCards,
    RepeatedCard,
    UnknownCard,
    UnknownRules,
)
from aces_up.core.record import Record
from aces_up.core.rules import FIRING_SQUAD, OPEN_GAPS
from aces_up.formats import errors
from aces_up.formats.decks import read_deck, read_decks
from aces_up.formats.records import read_record, read_records
from aces_up.messages.problems import bad_input
from tests.support.games import LOSS, WIN, cards, moves

DECK, OTHER = Deck(Deck.numbered(24).cards), Deck(Deck.numbered(1).cards)
NAMES = [str(card) for card in DECK.cards]
LINE, OTHER_LINE = " ".join(NAMES), " ".join(map(str, OTHER.cards))
ROWS = "\n".join(" ".join(NAMES[i : i + 4]) for i in range(0, 52, 4))


def file(text):
    return io.BytesIO(text if isinstance(text, bytes) else text.encode())


def with_symbols(symbols, selector=""):
    return LINE.translate(
        {ord(suit): symbol + selector for suit, symbol in zip("CDHS", symbols, strict=True)}
    )


def in_words(form, between="\n"):
    ranks = [
        "Two",
        "Three",
        "Four",
        "Five",
        "Six",
        "Seven",
        "Eight",
        "Nine",
        "Ten",
        "Jack",
        "Queen",
        "King",
        "Ace",
    ]
    return between.join(
        form.format(rank=ranks[card.rank - 2], label=card.rank_label, suit=card.suit.name.title())
        for card in DECK.cards
    )


IN_WORDS = in_words("{rank} of {suit}")
CHARACTERS = "".join(
    chr(0x1F0A0 + 16 * "SHDC".index(suit) + "-A23456789TJ-QK".index(rank)) for rank, suit in NAMES
)
SPELLINGS = {
    "names": IN_WORDS,
    "names on one line": in_words("{rank} of {suit}", " ").upper(),
    "names with digits": in_words("{label} of {suit}", ", "),
    "identifiers": in_words("{rank}_of_{suit}", " ").lower(),
    "names run together": in_words("{rank}Of{suit}", " "),
    "columns": in_words("{label},{suit}"),
    "suit's name first": in_words("{suit} {label}", " "),
    "characters": " ".join(CHARACTERS),
    "characters run together": CHARACTERS,
    "zero for ten": LINE.replace("T", "0"),
    "braces": "{\n" + ",".join(f'"{name}"' for name in NAMES) + "\n}",
    "rows": ROWS,
    "one a line": "\n".join(NAMES),
    "lower case": LINE.lower(),
    "tens": LINE.replace("T", "10"),
    "symbols": with_symbols("♣♦♥♠"),
    "outlined": with_symbols("♧♢♡♤"),
    "emoji": with_symbols("♣♦❤♠", "\ufe0f"),
    "suit first": " ".join(name[1] + name[0].replace("T", "10") for name in NAMES),
    "tabs": "\t".join(NAMES),
    "no-break spaces": "\xa0".join(NAMES),
    "csv": ",".join(f'"{name}"' for name in NAMES) + ",,,\n,,,\n",
    "semicolons": ";".join(NAMES),
    "list": str(NAMES),
    "angle brackets": " ".join(map(repr, DECK.cards)),
    "curly quotes": " ".join(f"“{name}”" for name in NAMES),
    "comments": ROWS.replace("\n", " # not AS\n\n"),
}


@pytest.mark.parametrize("text", SPELLINGS.values(), ids=SPELLINGS)
def test_cards_as_people_write_them(text):
    assert read_deck(file(text)) == DECK
    assert read_record(file(f"deck: {text}")).deck == DECK


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_files_as_editors_save_them(encoding, newline):
    space = " " if encoding == "cp1252" else "\xa0"

    def saved(text):
        return file(f"Mörkö’s pelit\n{text}\n".replace(" ", space).replace("\n", newline).encode(encoding))

    assert read_deck(saved(ROWS)) == DECK
    assert read_record(saved(str(WIN))) == WIN


@pytest.mark.parametrize(
    ("read", "text", "line"),
    [
        (read_record, "deal: 24\nmoves: x1 d x2 x2\n3–2", 3),
        (read_record, "rules: classic\ndeal:\xa024", 2),
        (read_record, "‘rules’: ‘open–gaps’\ndeal: 24", 1),
        (read_record, "deal: 24\nmoves: x1\nd\xa0x2", 3),
        (read_record, "deal: 24\n‘moves’: ‘x1’", 2),
        (read_record, '{"deal":\xa024}', 1),
        (read_deck, LINE.replace(" ", "\xa0") + f"\n{OTHER_LINE}", 1),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_a_byte_that_is_not_utf_8_is_refused_by_its_line_where_it_matters(read, text, line):
    with pytest.raises(BadInput) as raised:
        read(file(text.encode("cp1252")))
    assert bad_input(raised.value) == f"line {line}: a character cannot be read: save the file as UTF-8"


@pytest.mark.parametrize(
    "title",
    [
        "My deck",
        "As dealt",
        "sep=;",
        "Pile 1,Pile 2,Pile 3,Pile 4",
        "Game: best so far",
        "Deal of the day",
        "Ideal: no slides",
        "Aces Up: classic",
        "Game: Relaxed",
        "Deal, Monday",
        "Rules,Value",
        "Rules, deal and moves",
        "1.,2.,3.,4.",
        "Class 7B, 8A",
        "Acts",
        "Aces",
        "Ace of Spades",
        "Queen of Hearts\nby Matti",
        "🂡 🂱 🃁 🃑",
        "🂡 Aces Up 🂡",
        "Ranks are 2 3 4 5 6 7 8 9 T J Q K A, suits C D H S",
        "Played on 2026-12-25 at 22:33:44, which makes 23456789 seconds of patience",
        ",".join(map(str, range(1, 53))),
        ",".join(f"c{number}" for number in range(1, 53)),
    ],
)
def test_a_title_or_header_is_passed_over(title):
    assert read_deck(file(f"{title}\n{ROWS}")) == DECK
    assert read_record(file(f"{title}\n{WIN}")) == WIN


@pytest.mark.parametrize(
    "text",
    [
        "RULES: Open Gaps\nDEAL: 24\nMOVES: X1 D",
        "moves: x1,\n  d # dealt\ndeal: #24 # a 2nd try\nrules: open–gaps",
        "rules,open-gaps,\ndeal,24,\nmoves,x1,d\n,,",
        '"rules:";"open-gaps"\n"deal:";"24"\n"moves:";"x1 d"',
        '"rules: open-gaps",,\n"deal: 24",,\n"moves: x1, d",,',
        "- [rules: open-gaps]\n‘deal’: ‘24’\n**moves**: ´x1´ d",
        '{\n"rules": "open-gaps",\n# {\n"deal":\xa024,\n"moves": ["x1", "d"]\n}',
        "rules\topen_gaps\ndeal = 24\nmoves : [×1; d]",
        "rules\t: open-gaps\ndeal\t:\t24\nmoves\t= x1 d",
        "rules: open\n gaps\ndeal: 24\nmoves: x1 d",
        "rules:\n  open-gaps\ndeal:\n  24\nmoves:\n  x1\n  d\n\x1a",
        f"rules: open-gaps\ndeal: 24\ndeck: {LINE}\nmoves: x1 d",
    ],
)
def test_records_as_people_and_spreadsheets_write_them(text):
    assert read_record(file(text)) == Record(Deck.numbered(24), OPEN_GAPS, moves("x1 d"))


@pytest.mark.parametrize("title", ["Aces Up: classic", "Round 1-2", "Name: D", "Rule: aces are high"])
def test_a_title_is_not_taken_for_a_key_that_the_record_leaves_out(title):
    assert read_record(file(f"{title}\ndeal: 24")) == Record(Deck.numbered(24))


def test_a_move_into_a_gap_as_people_write_it():
    assert read_record(file("deal: 24\nmoves: x1 2 - 1 1->2 2→1")).moves == moves("x1 2-1 1-2 2-1")


def test_several_decks_and_several_records():
    for between in ("\n", "\n\n", " "):
        assert list(read_decks(file(between.join([LINE, OTHER_LINE, ROWS])))) == [DECK, OTHER, DECK]
    assert list(read_records(file(f"{WIN}\n{LOSS}"))) == [WIN, LOSS]
    assert read_record(file(f"{WIN}{LOSS}")) == LOSS


def test_a_line_longer_than_a_chunk_reads_the_same():
    text = " ".join([LINE] * 1500) + " # " + "AS " * 50_000 + f"\n{OTHER_LINE}"
    assert list(read_decks(file(text))) == [DECK] * 1500 + [OTHER]


@pytest.mark.parametrize(
    ("text", "error"),
    [
        (ROWS.replace("QC", "QX"), UnknownCard("QX", line=1)),
        (ROWS.replace("AH", "4C"), RepeatedCard(*cards("4C"), line=2)),
        (ROWS.replace("AH", ""), MissingCards(cards("AH"), line=1)),
        (f"{LINE}\n{LINE.replace('JD', '')}\n{OTHER_LINE}", MissingCards(cards("JD"), line=2)),
        (f"{ROWS.replace('AH', '')}\n\n{ROWS}", MissingCards(cards("AH"), line=1)),
        (f"{LINE} AS\n{LINE}", RepeatedCard(*cards("AS"), line=1)),
        (f"{LINE}\nthe end", UnknownCard("the", line=2)),
        (f"{with_symbols('??HS')}\n{LINE}", UnknownCard("4?", line=1)),
        (f"{with_symbols('????')}\n{LINE}", UnknownCard("4?", line=1)),
        (ROWS.translate(dict.fromkeys(b"CDHS", "?")), UnknownCard("4?", line=1)),
        (f"{' '.join(LINE)}\n{LINE}", UnknownCard("4", line=1)),
        (f"{' '.join(name[0] for name in NAMES)}\n{LINE}", UnknownCard("4", line=1)),
        (f"{'-'.join(NAMES)}\n{LINE}", UnknownCard("-".join(NAMES), line=1)),
        (f"{''.join(NAMES)}\n{LINE}", UnknownCard("".join(NAMES), line=1)),
        (f"{' '.join(with_symbols('♣♦♥♠'))}\n{LINE}", UnknownCard("4", line=1)),
        (f"{ROWS.replace(' ', '-')}\n{LINE}", UnknownCard("4C-5H-QC-5D", line=1)),
        ("\n".join([*map(",".join, NAMES), LINE]), UnknownCard("4", line=1)),
        (f"{' '.join('?' + name[0] for name in NAMES)}\n{LINE}", UnknownCard("?4", line=1)),
        (f"{LINE}\n{OTHER_LINE}".replace("AS", ""), MissingCards(cards("AS"), line=1)),
        ("\n".join([*NAMES[:-1], "", *NAMES]), MissingCards(DECK.cards[-1:], line=1)),
        (f"{ROWS}\n4C", RepeatedCard(*cards("4C"), line=14)),
        (ROWS.replace("AH", "4C").replace("\n", "\n\n"), RepeatedCard(*cards("4C"), line=3)),
        ("Just a title\n", errors.NoDeck("Just", line=1)),
        ("\n".join(["4X", *NAMES[1:]]), errors.MissingBelowTitle(cards("4C"), "4X", line=1)),
        (f"My decks\n{LINE}\n{LINE[3:]}", MissingCards(cards("4C"), line=3)),
        (f"{LINE}\n#\0\n{OTHER_LINE}", errors.NotText()),
        ("# nothing\n", errors.NoDeck()),
        ("\nPik Dame\nKaro Bube", errors.NoDeck("Pik", line=2)),
        (IN_WORDS.replace("Four of Clubs", "For of Clubs"), UnknownCard("For of Clubs", line=1)),
        (IN_WORDS.replace("Five of Hearts", "Five of Harts"), UnknownCard("Five of Harts", line=2)),
        (IN_WORDS.replace("Queen of Clubs", "Joker"), UnknownCard("Joker", line=3)),
        (CHARACTERS.replace("🃝", "🃜"), UnknownCard("🃜", line=1)),  # a knight is no queen
        (ROWS.replace("AH", "1H"), UnknownCard("1H", line=2)),
        (b"\x89PNG\r\n\x1a\n\0\0\0", errors.NotText()),
    ],
    ids=lambda value: type(value).__name__,
)
def test_a_bad_deck_is_refused_by_name_and_line(text, error):
    with pytest.raises(BadInput) as raised:
        list(read_decks(file(text)))
    assert raised.value == error


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("", errors.NoDeal()),
        (LINE, errors.NoDeal(line=1)),
        ("deal: 0", BadDealNumber("0", line=1)),
        ("deal: 24\n3-1", BadDealNumber("24 / 3-1", line=1)),
        ("rule: relaxed\ndeal: 24", errors.UnknownKey("rule: relaxed", line=1)),
        ("Rule set open gaps\ndeal: 24", errors.UnknownKey("Rule set open gaps", line=1)),
        ("rule: relaxd\ndeal: 24", errors.UnknownKey("rule: relaxd", line=1)),
        ("x1 d\ndeal: 24", errors.UnknownKey("x1 d", line=1)),
        ("mvoes: x1\ndeal: 24", errors.UnknownKey("mvoes: x1", line=1)),
        ("moves x1 d\ndeal: 24", errors.UnknownKey("moves x1 d", line=1)),
        (f"deal: 25x\ndeck: {LINE}", BadDealNumber("25x", line=1)),
        (f"rules: relaxd\ndeal: 24\nmoves:\n{WIN}", UnknownRules("relaxd", line=1)),
        ("moves: y1\nd x2\ndeal: 24", errors.UnknownMove(1, "y1", line=1)),
        ("moves: y1 d\ndeal: 24", errors.UnknownMove(1, "y1", line=1)),
        ("rules: easy\ndeal: 24", UnknownRules("easy", line=1)),
        ("deal: lucky\nmoves: x1", BadDealNumber("lucky", line=1)),
        ("deal: 24\nscore: 3", errors.UnknownKey("score", line=2)),
        ("deal: 24\ndeal: 25", errors.RepeatedKey("deal", line=2)),
        ("deal: 24\nrules: easy", UnknownRules("easy", line=2)),
        (f"deal: 25\ndeck: {LINE}", errors.DealAndDeckDiffer(line=1)),
        ("deal: 24\nmoves: x1\n x5", errors.UnknownMove(2, "x5", line=3)),
        ("deal: 24\nmoves: x1\n x1", IllegalMove(2, *moves("x1"), refusals.EmptyPile(0), line=3)),
    ],
    ids=lambda value: type(value).__name__,
)
def test_a_bad_record_is_refused_by_cause_and_line(text, error):
    with pytest.raises(BadInput) as raised:
        read_record(file(text))
    assert raised.value == error


def test_a_title_above_names_and_the_last_card_first():
    assert read_deck(file(f"My deck\nrank,suit\n{IN_WORDS}")) == DECK
    backwards = [" ".join(reversed(line.split())) for line in (LINE, OTHER_LINE)]
    assert list(read_decks(file("\n".join(backwards)), last_first=True)) == [DECK, OTHER]


@pytest.mark.parametrize(
    "spelt", ["2-r r-2", "2-R R-2", "2 - r, r - 2", "2->r r -> 2", "2→R r–2", "2_r r—2."]
)
@pytest.mark.parametrize("rules", ["firing-squad", "Firing Squad", "FIRING_SQUAD"])
def test_moves_to_and_from_the_reserve(rules, spelt):
    record = read_record(file(f"rules: {rules}\ndeal: 24\nmoves: {spelt}"))
    assert record == Record(Deck.numbered(24), FIRING_SQUAD, moves("2-r r-2"))


@pytest.mark.parametrize("move", ["2-r", "r-2"])
def test_the_reserve_is_refused_under_other_rules(move):
    with pytest.raises(IllegalMove) as raised:
        read_record(file(f"rules: relaxed\ndeal: 24\nmoves: {move}"))
    assert raised.value.refusal == refusals.NoReserve("relaxed")


class EndlessStream(io.RawIOBase):
    def __init__(self, pattern):
        self.chunks = itertools.repeat(pattern * 2**12)

    def readable(self):
        return True

    def readinto(self, buffer):
        data = next(self.chunks)[: len(buffer)]
        buffer[: len(data)] = data
        return len(data)


@pytest.mark.parametrize(("read", "megabytes"), [(read_record, 1), (read_deck, 100)])
@pytest.mark.parametrize("pattern", [b"#" * 16, b"#" * 4095 + b"\n"], ids=["one line", "many lines"])
def test_endless_input_is_refused_without_being_kept_in_memory(read, megabytes, pattern):
    source = io.BufferedReader(EndlessStream(pattern))
    tracemalloc.start()
    with pytest.raises(errors.TooLarge) as raised:
        read(source)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert raised.value.megabytes == megabytes
    assert peak < 4 * 2**20  # The first megabyte is held while it is searched for a code.


def test_endless_prose_is_not_read_to_the_limit():
    with pytest.raises(errors.NoDeck):
        read_deck(io.BufferedReader(EndlessStream(b"It was a dark and stormy night.\n")))


@pytest.mark.parametrize("number", [-5, 24.0, True])
def test_only_text_may_have_separators_in_a_deal_number(number):
    with pytest.raises(BadDealNumber):
        Deck.numbered(number)


@pytest.mark.parametrize("given", [tuple(NAMES), (*DECK.cards, DECK.cards[0]._replace(rank=15))])
def test_a_deck_holds_nothing_but_the_cards(given):
    with pytest.raises(UnknownCard):
        Deck(given)


def test_a_huge_deck_file_is_refused_before_its_first_deck(tmp_path):
    with (tmp_path / "decks").open("w+b") as huge:
        huge.write(f"{LINE}\n".encode() * 1000)
        huge.truncate(101 * 2**20)
        huge.seek(0)
        with pytest.raises(errors.TooLarge):
            next(read_decks(huge))

"""Records and decks as messages carry them. They are read or refused, and never read as another game."""

import pytest

from aces_up import BadInput, Deck
from aces_up.core.errors import UnknownCard
from aces_up.core.record import Record
from aces_up.core.rules import FIRING_SQUAD
from aces_up.formats import errors
from aces_up.formats.decks import read_deck
from aces_up.formats.records import read_record, read_records
from tests.formats.test_files import DECK, LINE, ROWS, file
from tests.support.games import LOSS, SQUAD_WIN, WIN, moves

GAME = str(SQUAD_WIN)
JOINED = " ".join(GAME.split())
PASTED = {
    "words before the rules": f"try this one: {GAME}",
    "a lead-in that ends in a key": f"Try this deal:\n{GAME}",
    "a greeting": f"{GAME}Good luck!",
    "greetings": f"{GAME}\nI'd say 45 is good.\nthanks\n🙂",
    "joined": JOINED,
    "joined, with words round it": f"Hi! Here you go: {JOINED} Good luck, you'd need it",
    "joined to its comment": f"# Aces Up puzzle, grade 2 {JOINED}",
    "joined, with a hash": JOINED.replace("deal: ", "deal: #"),
    "wrapped anew": JOINED.replace("rules: ", "rules:\n").replace("deal: ", "deal:\n"),
    "names and times": "\n".join(f"[12:01] Anna: {line}" for line in GAME.replace("\n  ", " ").split("\n")),
    "quoted": "\n".join(f"> {line}" for line in GAME.split("\n")),
    "in a code block": f"```\n{GAME}```",
    "keys in comments": f"# rules: relaxed deal: 2\n{GAME}# was deal: 3",
}


@pytest.mark.parametrize("text", PASTED.values(), ids=PASTED)
def test_a_pasted_record_reads_like_a_clean_one(text):
    assert read_record(file(text)) == SQUAD_WIN


def test_a_greeting_after_any_key_and_records_on_one_line():
    assert read_record(file("rules: firing-squad\ndeal: 24\nGood luck!")) == Record(
        Deck.numbered(24), FIRING_SQUAD
    )
    assert read_record(file(f"deck: {ROWS}\nGood luck!")) == Record(DECK)
    assert read_record(file("My moves: x1\ndeal: 24")).moves == moves("x1")
    assert list(read_records(file(" ".join(f"{WIN}{LOSS}".split())))) == [WIN, LOSS]


@pytest.mark.parametrize(
    "text",
    [
        "Deal: my best game\ndeal: 24",
        "we played by rules: the easy ones\ndeal: 24",
        "this is firing squad\ndeal: 24",
        "deal: 24\nplay it relaxed",
        "deal: 24\nx1 d",
        "deal: 24\nmoves: x1 dela",
        "deal: 24\nmoves: x1\ndeal",
        "deal: 24\nmoves: x1\nthen d",
        "deal: 24\nmoves: x1\ndx2",
        "deal: 24\nmoves: x1\n2 1",
        "deal: 24\nmoves: x1\nnext row\nx2",
        "deal: 24\nmoves: x1 Then d x2!",
    ],
)
def test_what_may_be_part_of_the_game_is_never_skipped(text):
    with pytest.raises(BadInput):
        read_record(file(text))


@pytest.mark.parametrize(
    "text", [f"Stock: {LINE}", f"Pakka 1: {LINE}", f"Here is my deck: {ROWS}", f"Try this deal:\n{ROWS}"]
)
def test_a_deck_after_a_label(text):
    assert read_deck(file(text)) == DECK


@pytest.mark.parametrize(
    ("text", "error"),
    [
        (f"rules: relaxed\ndeck: {LINE}", errors.RecordKeyInDeck("rules", line=1)),
        (f"Title\nit was deal: 25\n{ROWS}", errors.RecordKeyInDeck("deal", line=2)),
        (f"Deck: my birthday game\n{ROWS}", UnknownCard("my", line=1)),
        (f"Stock: {LINE[12:]}\nTableau: {LINE[:12]}", UnknownCard("Tableau:", line=2)),
    ],
    ids=lambda value: type(value).__name__,
)
def test_a_deck_file_skips_no_line_with_a_key(text, error):
    with pytest.raises(BadInput) as raised:
        read_deck(file(text))
    assert raised.value == error

import json

import pytest

from aces_up import Deck
from aces_up.core.errors import BadDealNumber, BadInput, IllegalMove, UnknownRules
from aces_up.core.record import Record
from aces_up.formats import errors
from aces_up.formats.decks import read_deck, read_decks
from aces_up.formats.records import read_entries, read_record, read_records, stored_record
from tests.formats.test_files import DECK, IN_WORDS, NAMES, file
from tests.support.games import LOSS, WIN, moves, up_to

START = up_to(WIN, 2)


def exported(game, **changes):
    keys = {
        "rules": game.rules.name,
        "deal": game.deck.number,
        "deck": [str(card) for card in game.deck.cards],
        "moves": [str(move) for move in game.moves],
        "seconds": 1.5,
        "record": str(game),
    }
    return keys | changes


def outcomes(text):
    return [
        (entry.line, entry.record if isinstance(entry.record, Record) else type(entry.record))
        for entry in read_entries(file(text))
    ]


@pytest.mark.parametrize("indent", [None, 0, 2])
def test_games_as_json_on_one_line_or_many(indent):
    games = [WIN, Record(DECK), LOSS]
    text = "\n".join(json.dumps(exported(game), indent=indent) for game in games)
    assert list(read_records(file(text))) == games
    assert [deck.cards for deck in read_decks(file(text))] == [game.deck.cards for game in games]
    assert [entry.json for entry in read_entries(file(text))] == list(map(exported, games))


@pytest.mark.parametrize(
    "found",
    [
        {"record": str(START), "solution": ["x2"]},
        {"Deal": 24, "Moves": "x1 # first\nd"},
        exported(START, record=None),
        [exported(LOSS), exported(START)],
    ],
)
def test_json_of_other_shapes(found):
    assert read_record(file(json.dumps(found, indent=1))) == START


@pytest.mark.parametrize(
    "found",
    [
        {"deal": "24", "cards": NAMES},
        {"deck": IN_WORDS.split("\n")},
        {"success": True, "cards": [{"value": rank, "suit": suit} for rank, suit in NAMES]},
    ],
)
def test_a_deck_as_json(found):
    assert read_deck(file(json.dumps(found))) == DECK


@pytest.mark.parametrize(
    ("found", "error"),
    [
        (exported(WIN, moves=["x1"]), errors.RecordAndKeyDiffer("moves", line=1)),
        (exported(WIN, rules="relaxed"), errors.RecordAndKeyDiffer("rules", line=1)),
        (exported(WIN, deal="25", deck=None), errors.RecordAndKeyDiffer("deal", line=1)),
        ({"deal": "25", "cards": NAMES}, errors.DealAndDeckDiffer(line=1)),
        ({"deal": 2.0}, BadDealNumber("2.0", line=1)),
        ({"deal": -2}, BadDealNumber("-2", line=1)),
        ({"deal": "24", "move": ["x1"]}, errors.UnknownKey("move", line=1)),
        ({"rules": "classic", "deal": "24", "status": "won"}, errors.UnknownKey("status", line=1)),
        ({"deal": "24", "moves": [None]}, errors.UnknownMove(1, "None", line=1)),
        ('{"deal": "24", "deal": "25"}', errors.RepeatedKey("deal", line=1)),
        ('{"deal": "24"', errors.BadJson("", line=1)),
        ('{"deal": twelve}', errors.BadJson("twelve}", line=1)),
    ],
    ids=lambda value: type(value).__name__,
)
def test_json_that_could_be_misread_is_refused(found, error):
    with pytest.raises(BadInput) as raised:
        read_record(file(found if isinstance(found, str) else json.dumps(found)))
    assert raised.value == error


def sliding(count):
    return Record(Deck.numbered(24), moves=moves("x1 " + "2-1 1-2 " * count)[:count])


@pytest.mark.parametrize("write", [str, lambda game: json.dumps(exported(game))], ids=["record", "json"])
def test_a_game_of_over_20_000_moves_is_refused_before_a_move_is_played(write, monkeypatch):
    assert read_record(file(write(sliding(20_000)))) == sliding(20_000)
    monkeypatch.delattr(Record, "positions")
    with pytest.raises(errors.TooManyMoves):
        read_record(file(write(sliding(20_001))))


def test_a_stored_game_of_any_length_comes_back():
    game = sliding(20_001)
    assert outcomes(json.dumps(exported(game, saved={"format": 3}))) == [(1, game)]
    assert stored_record(str(game)) == game


@pytest.mark.parametrize(
    ("bad", "error"),
    [
        ("rules: classic\ndeal: 24\nmoves: d", IllegalMove),
        ("rules: class ic\ndeal: 24\nmoves:", UnknownRules),
        ("rules: easy\ndeal: 24\nmoves:", UnknownRules),
        ("rules: classic\nscore: 3\nmoves: x1", errors.UnknownKey),
        ("rules: classic\ndeal: 24\n", errors.RepeatedKey),
        ("rulez: classic\ndeal: 24\nmoves: x1", BadInput),
        ("deal: 24\nmoves: x1\n", errors.RepeatedKey),
    ],
)
@pytest.mark.parametrize("place", [0, 1])
def test_a_bad_record_does_not_spoil_the_others(bad, error, place):
    parts = [str(START)] * 2
    parts.insert(place, bad + "\n")
    found = outcomes("\n".join(parts))
    assert [line for line, _ in found] == [1, 5, 9]
    assert issubclass(found.pop(place)[1], error)
    assert [record for _, record in found] == [START, START]


def test_a_title_above_json_is_passed_over_but_an_import_names_it():
    text = f"My game\n{json.dumps(exported(START))}"
    assert read_record(file(text)) == START
    assert outcomes(text) == [(1, errors.NoDeal), (2, START)]


def test_a_stray_line_between_records_is_named():
    assert outcomes(f"{START}\nand then x9\n\n{START}") == [(1, START), (5, errors.UnknownMove), (7, START)]


@pytest.mark.parametrize(
    ("bad", "error"),
    [
        (json.dumps(exported(WIN))[:90], errors.BadJson),
        ('{"deal": ' + "[" * 9999 + "}", errors.BadJson),
        ('{"hello": 1}', errors.UnknownKey),
        ("{not json", errors.NoDeal),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_bad_line_of_json_does_not_spoil_the_others(bad, error):
    good = json.dumps(exported(START))
    first, (line, found), last = outcomes(f"{good}\n{bad}\n{good}\n")
    assert (first, line, last) == ((1, START), 2, (3, START))
    assert issubclass(found, error)

import string
from datetime import date
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from aces_up import RULE_SETS, Deck
from aces_up.core.cards import CARDS
from aces_up.core.position import Position
from aces_up.core.record import Record
from aces_up.core.rules import ACES_ONLY, CLASSIC, OPEN_GAPS, RELAXED
from aces_up.formats import codes, errors
from aces_up.formats.code_reader import find_code
from aces_up.formats.codes import SentFive, SentGame, SentPuzzle, code_of
from aces_up.formats.packing import one_of, pack, to_digits
from aces_up.formats.records import read_record
from tests.formats.test_entries import sliding
from tests.formats.test_files import file
from tests.support.games import IN_ORDER, LOSS, PUZZLE, SQUAD_777, WIN, moves, simple_game

DAY = date(2026, 12, 30)
# Players keep codes, so these must never change.
PINNED = {
    "aces1962ta44pv3zw0kjw4003vwww6p": SentGame(WIN),
    "aces1afv6300qwxexf3rjv02d1212d6md2v": SentGame(SQUAD_777, DAY),
    "aces129e7a2acwhw054mr80237f7mnk": SentPuzzle(PUZZLE),
    "aces12d1030c7cpe8": SentFive(CLASSIC, DAY),
    "aces1byyaad34x66977ypjrr1bdnseb05af0ce5b40000000000gg1e54drf": SentGame(
        Record(IN_ORDER, RELAXED, moves("d d"))
    ),
    "aces11g6r9g10p39je": SentGame(Record(Deck.numbered("ms617"), ACES_ONLY)),
    "aces11yjpgdegdr0nsnwypzzzzw103qp13f4": SentGame(simple_game(10**20 - 1, OPEN_GAPS)),
}
CODE = code_of(SentGame(WIN))


def random_game(deck, rules, random, length):
    position, played = Position.opening(deck.cards, rules), []
    while len(played) < length and (legal := position.legal_moves):
        played.append(random.choice(legal))
        position = position.play(played[-1])
    return Record(deck, rules, tuple(played))


def forged(*choices, prefix=codes.PREFIX):
    body = prefix + to_digits(pack([one_of(*choice) for choice in choices]))
    return body + codes.check_of(body)


@pytest.mark.parametrize("code", PINNED)
def test_a_code_never_changes(code):
    assert (find_code(code), code_of(PINNED[code])) == (PINNED[code], code)


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
@settings(max_examples=12)
@given(
    deck=st.integers(1, 10**20 - 1).map(Deck.numbered)
    | st.integers(1, 2**33 - 1).map(lambda number: Deck.numbered(f"ms{number}"))
    | st.permutations(CARDS).map(tuple).map(Deck),
    seed=st.integers(0, 2**32),
    length=st.sampled_from([200, 30, 0]),
    day=st.none() | st.dates(date(2000, 1, 1), date(2300, 1, 1)),
)
def test_a_game_goes_through_a_code_and_back(rules, deck, seed, length, day):
    record = random_game(deck, rules, Random(seed), length)
    for sent in (SentGame(record, day), SentPuzzle(record)):
        assert find_code(code_of(sent)) == sent


@pytest.mark.parametrize("code", list(PINNED)[:5])
def test_every_change_of_one_character_and_every_cut_is_refused(code):
    changed = {
        code[:index] + other + code[index + 1 :]
        for index in range(len(code))
        for other in ["", *string.ascii_lowercase, *string.digits]
    }
    cut = {code[:length] for length in range(len(code))}
    for text in (changed | cut) - {code}:
        with pytest.raises((errors.DamagedCode, errors.NoCode)) as raised:
            find_code(text)
        assert len(text) < 22 or raised.type is errors.DamagedCode


@pytest.mark.parametrize(
    "text",
    [
        CODE.upper(),
        f"Aces Up deal: 24, 48 points in 93 moves: aces-up --code {CODE}.",
        f"#1 today! `{CODE}` **wow**",
        f"_{CODE}_",
        f"来{CODE}吧",
        f"{CODE[:20]}\u200b{CODE[20:]}",
        f"> {CODE[:20]}\n> {CODE[20:]} and more",
        f"> {code_of(SentGame(LOSS))}\nBeat that: {CODE}",
        f'{{"code": "{CODE}"}}',
        "Once upon a time.\n" * 2000 + CODE,
    ],
    ids=range(10),
)
def test_a_code_is_found_in_a_message_and_in_a_file(text):
    assert find_code(text) == SentGame(WIN)
    assert read_record(file(text)) == WIN


def test_a_record_comes_before_a_code_beside_it():
    assert read_record(file(f"# my answer to {CODE}\n{LOSS}")) == LOSS


@pytest.mark.parametrize(
    ("code", "error"),
    [
        (forged((10**9, 12345), prefix="aces2"), errors.NewerCode),
        (forged((16, 9), (10**9, 12345)), errors.NewerCode),  # a kind
        (forged((16, 0), (16, 9), (10**9, 12345)), errors.NewerCode),  # a rule set
        (forged((16, 0), (16, 0), (16, 0), (20, 0), (10, 1), (2**15, 30_000)), errors.TooManyMoves),
        (forged((16, 0), (16, 0), (16, 0), (20, 0), (10, 1), (2**15, 20_000)), errors.DamagedCode),
        (forged((16, 0), (16, 0), (16, 0), (20, 0), (10, 0), (2**15, 1)), errors.DamagedCode),  # deal 0
        (forged((16, 3), (16, 0), (2**17, 1), (10, 1)), errors.DamagedCode),  # something is left over
        ("aces1" + "z" * 100_000, errors.DamagedCode),
        (code_of(SentFive(CLASSIC, DAY)), errors.FiveInCode),
    ],
    ids=range(9),
)
def test_a_code_that_cannot_be_opened_says_why(code, error):
    with pytest.raises(error):
        read_record(file(code))


def test_a_game_that_is_too_long_has_no_code():
    assert code_of(SentGame(sliding(20_001))) is None

from random import Random

import pytest

from aces_up import RULE_SETS, BadInput, Deck
from aces_up.analysis.coach.player_view import PlayerView
from aces_up.formats.positions import read_position
from aces_up.messages import choices
from aces_up.messages.problems import bad_input
from tests.formats.test_codes import random_game
from tests.formats.test_files import file
from tests.support.games import SQUAD_WIN, WIN, position_as_text, up_to

TABLE = "piles: 2D | gap | QC AH | 5D 7S\n"  # deal 24, after x1 d x2 x2
WITH_RESERVE = up_to(SQUAD_WIN, 19).end()


def view_of(text):
    return PlayerView.of(read_position(file(text)))


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_the_coach_sees_the_same_in_a_position_as_in_its_record(rules):
    random = Random(1)
    games = [random_game(Deck.numbered(deal), rules, random, 70) for deal in range(1, 9)]
    for position in random.sample([one for game in games for one in game.positions()], 200):
        assert view_of(position_as_text(position, random)) == PlayerView.of(position)


@pytest.mark.parametrize(
    "text",
    [
        f"My table\n{TABLE}discards: 4C 5H 7H # so far",
        "Piles: 2♦ | | queen of clubs, A♥ | 5d 7s Discards: 7♥, 4♣, 5♥",
        "piles:\n2D\n-\nQC AH\n5D 7S\nreserve: none\ndiscards:\n4C\n5H 7H",
        '"piles","2D | gap | QC AH | 5D 7S"\n"discards","4C","5H","7H"',
        str(up_to(WIN, 4)),
    ],
)
def test_a_position_as_people_write_it(text):
    assert view_of(text) == PlayerView.of(up_to(WIN, 4).end())


def test_the_piles_as_the_review_prints_them():
    discards = " ".join(map(str, WITH_RESERVE.discards))
    text = f"rules: firing-squad\n{choices.table(WITH_RESERVE)}\ndiscards: {discards}"
    assert view_of(text) == PlayerView.of(WITH_RESERVE)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (f"{TABLE}discards: 4C 5H 5D", "line 2: 5D stands twice"),
        (f"{TABLE}discards: 4C 5H", "leaves 45 to come: 2C"),
        (f"{TABLE}discards: 4C 5H AS", "AS cannot be among the discards"),
        (f"{TABLE}discards: 4C 5H KD", "KD cannot be among the discards"),
        ("piles: AC | AD | AH | KS\nto come:", "missing from the position: AS"),
        (position_as_text(WIN.end()).replace(" 2C", "") + "\nto come:", "missing from the position: 2C"),
        (TABLE, "needs 'discards:' or 'to come:'"),
        ("piles: 2D | QC AH | 5D 7S\ndiscards:", "line 1: a position has 4 piles, not 3"),
        ("piles: 2D 3D 4D | 2C | 2H | 2S 3S 4S\ndiscards:", "pile 1 has 3 cards, but in row 2"),
        ("piles: gap | gap | gap | gap\ndiscards:", "leaves 52 to come"),
        (f"{TABLE}reserve: 7H\ndiscards: 4C 5H", "line 2: the rules classic have no reserve"),
        (f"rules: firing-squad\n{TABLE}reserve: 7H 5H\ndiscards: 4C", "holds only one card"),
        (f"{TABLE}stock: 4C 5H 7H", "line 2: unknown key 'stock'"),
        (f"rule: relaxed\n{TABLE}discards: 4C 5H 7H", "line 1: unknown key 'rule'"),
        (f"{TABLE}discards: 4C 5H 7X", "line 2: unknown card '7X'"),
    ],
    ids=range(15),
)
def test_a_position_that_no_game_can_have_is_refused_in_one_line(text, words):
    with pytest.raises(BadInput) as raised:
        read_position(file(text))
    assert words in bad_input(raised.value)

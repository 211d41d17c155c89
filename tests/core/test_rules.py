import pytest

from aces_up import Deal, Discard, Fill
from aces_up.core import refusals
from aces_up.core.position import Status
from aces_up.core.rules import ACES_ONLY, CLASSIC, OPEN_GAPS, RELAXED, RULE_SETS
from tests.support.games import cards, moves, table

ROW = "2C 3C 4C 5C"
every_rule_set = pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)


def legal(position):
    return " ".join(map(str, position.legal_moves))


def test_the_highest_top_card_of_the_suit_is_the_beater():
    position = table("7H | 9H | QH | KH AS", ROW)
    assert [position.beater(pile) for pile in range(4)] == [*cards("QH QH"), None, None]


@pytest.mark.parametrize(
    ("piles", "rules", "expected"),
    [
        ("7H | 2S 9H | | AS", CLASSIC, "x1"),
        ("7H | 2S 9H | | AS", RELAXED, "x1 1-3 2-3 4-3 d"),
        ("7D | 2S 9H | | AS", CLASSIC, "1-3 2-3 4-3"),
        ("7D | 9H | | AS", CLASSIC, "1-3 2-3 4-3 d"),
        ("7D | 2S 9H | | AS", OPEN_GAPS, "2-3 d"),
        ("7D | 2S 9H | | AS", ACES_ONLY, "4-3 d"),
        ("7D | 9H | | 2S AS", ACES_ONLY, "4-3"),
    ],
)
def test_legal_moves(piles, rules, expected):
    assert legal(table(piles, ROW, rules)) == expected


@pytest.mark.parametrize(
    ("piles", "rules", "move", "refusal"),
    [
        ("7H | QH | | 2S", CLASSIC, Deal(), refusals.DiscardFirst(*cards("7H QH"))),
        ("7H | QH | | 2S", CLASSIC, Fill(3, 2), refusals.DiscardFirst(*cards("7H QH"))),
        ("7H | QH | | 2S", CLASSIC, Discard(1), refusals.NotBeaten(*cards("QH"))),
        ("7H | QH | | 2S", CLASSIC, Discard(2), refusals.EmptyPile(2)),
        ("7H | QH | | 2S", CLASSIC, Discard(-1), refusals.NoSuchPile(-1)),
        ("7D | 3S QH | | 2S", CLASSIC, Deal(), refusals.FillFirst(2)),
        ("7D | 3S QH | | 2S", CLASSIC, Fill(1, 0), refusals.NotAGap(0)),
        ("7D | 3S QH | | 2S", ACES_ONLY, Fill(1, 2), refusals.OnlyAces(*cards("QH"))),
        ("7D | 3S QH | | 2S", OPEN_GAPS, Fill(0, 2), refusals.NoSlides(*cards("7D"))),
    ],
)
def test_a_refusal_says_why(piles, rules, move, refusal):
    with pytest.raises(refusals.Refused) as raised:
        table(piles, ROW, rules).play(move)
    assert raised.value == refusal


@every_rule_set
def test_the_game_does_not_end_early_with_a_gap_left(rules):
    position = table("AS AH | | AC | AD", rules=rules)
    assert (position.score, position.status) == (48, Status.PLAYING)
    assert position.play(Fill(0, 1)).status is Status.WON


@pytest.mark.parametrize("rules", [CLASSIC, RELAXED, OPEN_GAPS, ACES_ONLY], ids=lambda rules: rules.name)
def test_a_slide_does_not_keep_a_game_alive(rules):
    position = table("AS | | AC | KD", rules=rules)
    assert position.is_over
    assert position.legal_moves == []


def test_a_gap_that_no_ace_can_use_ends_an_aces_only_game():
    assert table("AS AD 9H | | AH 3S | AC", rules=ACES_ONLY).status is Status.LOST
    assert table("AS AD 9H | | AH 3S | AC").status is Status.PLAYING


def test_a_deal_goes_left_to_right_and_into_gaps():
    assert table("AS | | | 9D", ROW).play(Deal()) == table("AS 2C | 3C | 4C | 9D 5C")


def test_a_sweep_follows_uncovered_cards():
    assert table("3S 7H | QH | KS | 2D").sweep() == list(moves("x1 x1"))

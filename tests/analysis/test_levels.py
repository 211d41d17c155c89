import random
from dataclasses import replace
from fractions import Fraction
from itertools import count

import pytest

from aces_up.analysis.deals import levels
from aces_up.analysis.deals.levels import Level, find_deal, level_of
from aces_up.analysis.players import play_out
from aces_up.analysis.solver import Limit, Result, solve
from aces_up.core.deals import Deck
from aces_up.core.moves import Deal, Fill
from aces_up.core.position import Position, Status
from aces_up.core.rules import CLASSIC
from tests.analysis.sample_games import coached


def share_won_by_the_rule_of_thumb(position):
    """The exact win rate of the `simple` player, computed with the core's moves and not the fast copy."""
    while position.beaten:
        position = position.play(position.sweep()[0])
    if position.is_over:
        return Fraction(position.status == Status.WON)
    fills = [position.play(Fill(pile, position.gaps[0])) for pile in position.uncovering]
    if not fills:
        return share_won_by_the_rule_of_thumb(position.play(Deal()))
    merits = [(after.top(position.gaps[0]).is_ace, len(after.sweep())) for after in fills]
    best = [after for after, merit in zip(fills, merits, strict=True) if merit == max(merits)]
    return sum(map(share_won_by_the_rule_of_thumb, best)) / len(best)


def defined_level(deck):
    without_slides = Position.opening(deck.cards, replace(CLASSIC, slides=False))
    if solve(without_slides, Limit(seconds=None)).result != Result.WINNABLE:
        return None
    if share_won_by_the_rule_of_thumb(Position.opening(deck.cards, CLASSIC)) >= Fraction(4, 5):
        return Level.EASY
    return Level.MEDIUM if coached(deck).end().status == Status.WON else Level.HARD


def test_levels_follow_their_definitions():
    decks = [Deck.numbered(number) for number in range(1, 121)]
    assert [level_of(deck) for deck in decks] == [defined_level(deck) for deck in decks]


@pytest.mark.parametrize("level", Level)
def test_a_deal_is_found_for_each_level(level, monkeypatch):
    rng = random.Random(1)
    monkeypatch.setattr(levels, "random_deal", lambda: rng.randrange(1, 10**9))
    first, second = find_deal(level), find_deal(level)
    assert first != second
    assert defined_level(Deck.numbered(first)) == defined_level(Deck.numbered(second)) == level


def test_the_hints_win_an_easy_deal(monkeypatch):
    numbers = count(1)
    monkeypatch.setattr(levels, "random_deal", lambda: next(numbers))
    for _ in range(8):
        assert play_out("coach", Position.opening(Deck.numbered(find_deal(Level.EASY)).cards, CLASSIC)) == 48


@pytest.mark.parametrize("number", [11142020, 145080888])
def test_the_whole_rule_of_thumb_wins_deals_that_aces_first_alone_can_lose(number):
    assert share_won_by_the_rule_of_thumb(Position.opening(Deck.numbered(number).cards, CLASSIC)) == 1


def test_a_search_can_be_cancelled_midway(monkeypatch):
    monkeypatch.setattr(levels, "random_deal", lambda: 5)  # cannot be won
    asked = count()
    assert find_deal(Level.HARD, cancelled=lambda: next(asked) == 3) is None

"""A position in disguise looks different, and plays the same."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from aces_up.analysis.coach.coach import row_ends
from aces_up.analysis.coach.player_view import PlayerView
from aces_up.analysis.lessons.disguise import Disguise
from aces_up.analysis.review.reviewer import judge_try
from aces_up.analysis.review.ways import way_to
from tests.analysis.sample_games import games_of_any_rules, judged, unordered

disguises = st.integers(0, 10**6).map(Disguise.from_seed)


def ways_from(start):
    return [way_to(end, start) for end in row_ends(PlayerView.of(start))]


@given(games_of_any_rules, disguises)
@settings(max_examples=15)
def test_a_game_in_disguise_is_legal_and_no_card_keeps_its_suit_or_its_pile(game, disguise):
    positions = game.positions()
    assert disguise.record(game).positions() == [disguise.position(position) for position in positions]
    assert all(disguise.card(card).suit != card.suit for card in game.deck.cards)
    assert all(new != old for old, new in enumerate(disguise.piles))


@given(games_of_any_rules, disguises)
@settings(max_examples=15)
def test_a_position_in_disguise_has_the_same_best_ways_and_costs(game, disguise):
    for choice in judged(game).choices[::3]:
        divergence = choice.divergence
        start = disguise.position(divergence.position)
        worths = {
            unordered(disguise.position(way.end)): way.worth_in_points
            for way in ways_from(divergence.position)
        }
        assert {unordered(way.end): way.worth_in_points for way in ways_from(start)} == pytest.approx(worths)
        for way, cost in ((divergence.played, choice.cost), (divergence.best, 0)):
            again = judge_try(start, [disguise.move(move) for move in way.moves])
            assert again.cost == pytest.approx(cost, abs=1e-9)


def test_seeds_give_many_disguises_and_each_always_the_same():
    assert Disguise.from_seed("game 1") == Disguise.from_seed("game 1")
    assert len({Disguise.from_seed(seed) for seed in range(2000)}) == 81

import pickle
import subprocess
import sys
from dataclasses import replace
from functools import reduce
from itertools import permutations, takewhile

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from aces_up.analysis.coach import reasons
from aces_up.analysis.coach.advice import Advice
from aces_up.analysis.coach.coach import advise, estimate, is_trained, row_ends, win_chance
from aces_up.analysis.coach.player_view import PlayerView
from aces_up.analysis.players import play_out
from aces_up.core.cards import CARDS
from aces_up.core.deals import Deck
from aces_up.core.moves import Deal, Fill
from aces_up.core.position import Position
from aces_up.core.rules import CLASSIC, FIRING_SQUAD, OPEN_GAPS
from tests.analysis.sample_games import (
    coached,
    firing_squad_positions,
    hints,
    is_slide,
    positions,
    positions_of,
    positions_of_both_games,
    row_ends_by_plain_search,
    unordered,
)
from tests.support.firing_squad import squad
from tests.support.games import cards, table


@given(positions_of_both_games, st.randoms(use_true_random=True))
def test_the_order_of_the_stock_changes_nothing(position, rng):
    shuffled = replace(position, stock=tuple(rng.sample(position.stock, len(position.stock))))
    assert PlayerView.of(shuffled).as_position() == PlayerView.of(position).as_position()
    assert advise(PlayerView.of(shuffled)) == advise(PlayerView.of(position))


@given(positions_of_both_games, st.permutations(range(4)))
def test_the_order_of_the_piles_does_not_change_the_chance(position, order):
    reordered = replace(position, piles=tuple(position.piles[pile] for pile in order))
    assert win_chance(PlayerView.of(reordered)) == win_chance(PlayerView.of(position))


@given(positions_of_both_games)
def test_the_hints_follow_the_best_end_of_the_row_and_each_end_has_the_estimate_of_its_board(position):
    view = PlayerView.of(position)
    ends = row_ends(view)
    worths = [end.score + 50 * end.chance for end in ends]
    assert worths == sorted(worths, reverse=True)
    row = list(takewhile(lambda hint: hint.move != Deal(), (hint for _, hint in hints(position))))
    assert tuple(hint.move for hint in row) == ends[0].moves
    assert {hint.chance for hint in (*row, advise(view))} | {win_chance(view)} == {ends[0].chance}
    assert advise(view).trained == is_trained(position.rules) == (position.rules in (CLASSIC, FIRING_SQUAD))
    for end in ends[:5]:
        assert estimate(PlayerView.of(reduce(Position.play, end.moves, position))) == (end.chance, end.score)


@given(positions.filter(lambda position: position.rules.must_discard))
def test_every_end_of_the_row_is_listed_once_with_a_way_to_it(position):
    ends = row_ends(PlayerView.of(position))
    tables = [reduce(Position.play, end.moves, position) for end in ends]
    plain = set(map(unordered, row_ends_by_plain_search(position)))
    assert sorted(map(unordered, tables)) == sorted(plain)


def test_a_little_chance_is_given_up_for_more_points():
    games = (coached(Deck.numbered(number), CLASSIC) for number in range(1, 40))
    lists = (row_ends(PlayerView.of(at)) for game in games for at in positions_of(game))
    best, other = next((best, other) for best, *rest in lists for other in rest if other.chance > best.chance)
    assert best.score - other.score > 50 * (other.chance - best.chance)


@given(positions_of_both_games.filter(lambda position: position.beaten and position.rows_left > 1))
@example(squad("AH 2S | AS | AD | AC", stock="2C 9C 3D 4D 4S 6S 5H 3H"))  # The network alone overrates it.
def test_a_beaten_card_left_lying_is_never_counted_as_a_gain(position):
    swept = reduce(Position.play, position.sweep(), position)
    assert estimate(PlayerView.of(position)).worth_in_points <= estimate(PlayerView.of(swept)).worth_in_points


@given(firing_squad_positions)
def test_an_estimate_in_firing_squad_is_possible_and_certain_only_where_it_is_counted(position):
    chance, score = estimate(PlayerView.of(position))
    assert position.score <= score <= 48
    assert 0 < chance < 1 or position.rows_left <= 1


@given(positions_of_both_games)
@settings(max_examples=12)  # `test_coach_reasons` follows the hints through many more games.
def test_hints_lead_to_the_end_without_a_slide_and_to_the_score_of_play_out(start):
    seen = set()
    for position, advice in hints(start):
        assert position not in seen
        assert not is_slide(position, advice.move)
        seen.add(position)
    end = position.play(advice.move)
    assert end.is_over
    assert end.score == play_out("coach", start)
    assert win_chance(PlayerView.of(end)) == (end.score == 48)


def chances(position):
    """The best win chance that each possible first move leads to."""
    return {(*end.moves, Deal())[0]: end.chance for end in reversed(row_ends(PlayerView.of(position)))}


def test_a_gap_is_kept_where_the_rules_allow_and_a_move_is_no_better():
    position = table("AD AC | | AS | AH", "6S 7H 4C TH", OPEN_GAPS)
    assert chances(position) == {Fill(0, 1): 0.25, Deal(): 1}
    assert advise(PlayerView.of(position)) == Advice(Deal(), reasons.KeepsGap(1), 1, trained=False)


def test_the_last_row_is_certain():
    position = table("2H AS | 5D AC | AH AD |")
    assert set(chances(position).values()) == {0}
    position = table("2H AS | AH | AC AD |")
    assert chances(position) == {Fill(0, 3): 1, Fill(2, 3): 0}
    assert advise(PlayerView.of(position)).reason == reasons.UncoversBeaten(*cards("AS 2H AH"))


def test_a_lost_game_is_still_played_for_the_score():
    position = table("AC AH | 2D 3D AS | AD |")
    assert advise(PlayerView.of(position)).chance == 1
    position = table("KC AC AH | 2S 2D 3D AS | AD |")
    assert advise(PlayerView.of(position)) == Advice(
        Fill(1, 3), reasons.LeadsToDiscards(*cards("AS 3D"), 3), 0, True
    )


def test_the_chance_before_the_last_deal_is_exact():
    position = table("AC | AD | AH | AS", "2C 3C 2D 3D")
    wins = [play_out("coach", replace(position, stock=row)) == 48 for row in permutations(position.stock)]
    assert 0 < win_chance(PlayerView.of(position)) == sum(wins) / 24 < 1


def test_an_estimate_is_never_certain():
    buried = Position(CLASSIC, tuple(CARDS[pile + 8 :: 4] for pile in range(4)), CARDS[:8])
    assert 0 < win_chance(PlayerView.of(buried)) < 0.01


@pytest.mark.parametrize(("piles", "chance"), [("AC | AD | AH | AS", 1), ("2D AC | AD | AH | AS", 0)])
def test_a_finished_game_has_no_hint(piles, chance):
    view = PlayerView.of(table(piles))
    assert (advise(view), win_chance(view)) == (None, chance)


def test_a_hint_can_be_unpickled_without_loading_numpy():
    advice = advise(PlayerView.of(Position.opening(Deck.numbered(24).cards, CLASSIC)))
    modules = "coach.advice", "review.results", "deals.levels", "players.simulate"
    imports = ", ".join(f"aces_up.analysis.{name}" for name in modules)
    script = (
        f"import pickle, sys, {imports};print(pickle.load(sys.stdin.buffer).move, 'numpy' in sys.modules)"
    )
    run = subprocess.run([sys.executable, "-c", script], input=pickle.dumps(advice), capture_output=True)
    assert run.stdout.decode().split() == [str(advice.move), "False"]

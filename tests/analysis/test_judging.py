"""Rows judged whole: the choices, their costs and reasons, par and accuracy."""

from collections import defaultdict
from dataclasses import replace
from functools import reduce
from itertools import accumulate, islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from aces_up.analysis.coach.coach import estimate, row_ends
from aces_up.analysis.coach.player_view import PlayerView
from aces_up.analysis.review import contrast, habits
from aces_up.analysis.review.judging import RowJudge
from aces_up.analysis.review.results import Judgement, NoBetterWay
from aces_up.analysis.review.reviewer import judge, judge_try
from aces_up.core.deals import Deck
from aces_up.core.moves import Deal, Discard, Fill
from aces_up.core.position import Position, Status
from aces_up.core.record import Record
from aces_up.core.rules import CLASSIC, FIRING_SQUAD, OPEN_GAPS, RELAXED, RULE_SETS
from tests.analysis.sample_games import (
    coached,
    games,
    games_of_any_rules,
    is_slide,
    judge_row,
    judged,
    positions_of,
    random_game,
    random_moves,
    row_ends_by_plain_search,
    unordered,
)
from tests.support.games import up_to
from tests.support.plain_search import legal_moves

every_rule_set = pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)


def worth_at_the_end(position):
    return position.score + 50 * (position.status == Status.WON)


def row_starts(game):
    """For each row, the count of the moves before its first."""
    return [0, *(number for number, move in enumerate(game.moves, 1) if move == Deal())]


def with_way(game, choice, moves):
    return replace(game, moves=game.moves[: choice.start] + tuple(moves))


def ways_through(position):
    """Every sequence of moves to the end of the row, slides left out."""
    if position.is_over or not position.refusal(Deal()):
        yield ()
    for move in legal_moves(position):
        if move != Deal() and not is_slide(position, move):
            yield from ((move, *rest) for rest in ways_through(position.play(move)))


@every_rule_set
def test_the_cost_of_the_last_row_matches_plain_search(rules):
    costs = []
    for number in range(1, 13 if rules.reserve else 61):  # Plain search is slow with a reserve.
        # Classic moves are legal under the looser rules too, and leave a last row that is worth searching.
        game = random_game(Deck.numbered(number), rules if rules.must_discard else CLASSIC, number)
        start = replace(positions_of(game)[row_starts(game)[-1]], rules=rules)
        moves = random_moves(start)
        positions = list(accumulate(moves, Position.play, initial=start))
        ends = {unordered(at): worth_at_the_end(at) for at in row_ends_by_plain_search(start)}
        row = RowJudge(moves, positions)
        choice = row.last_row()
        costs.append(choice.cost)
        assert choice.cost == max(ends.values()) - worth_at_the_end(positions[-1])
        if not rules.reserve:  # With a reserve, the coach leaves out the pointless ends of a row.
            assert not rules.must_discard or bool(row.choices()) == (len(ends) > 1)
            assert choice.stake == max(ends.values()) - min(ends.values())
    assert any(costs)


@pytest.mark.parametrize("rules", [CLASSIC, OPEN_GAPS], ids=lambda rules: rules.name)
def test_ways_to_the_same_table_cost_the_same(rules):
    compared = 0
    for game in (random_game(Deck.numbered(number), rules, number) for number in range(1, 16)):
        for choice in judged(game).choices:
            start, ways_by_table = positions_of(game)[choice.start], defaultdict(list)
            for moves in islice(ways_through(start), 12):
                ways_by_table[unordered(reduce(Position.play, moves, start))].append(moves)
            for ways in (ways for ways in ways_by_table.values() if len(ways) > 1):
                tries = [judge_try(start, moves) for moves in ways]
                assert {(again.cost, again.stake) for again in tries} == {(tries[0].cost, choice.stake)}
                compared += len(ways) - 1
    assert compared >= 10


@given(games_of_any_rules, st.permutations(range(4)))
@settings(max_examples=15)
def test_the_order_of_the_piles_does_not_change_what_a_table_promises(game, order):
    for position in (positions_of(game)[start - 1] for start in row_starts(game)[1::4]):
        turned = replace(position, piles=tuple(position.piles[pile] for pile in order))
        assert estimate(PlayerView.of(turned)) == estimate(PlayerView.of(position))


def test_slides_cost_nothing():
    game = coached(Deck.numbered(2))
    positions = positions_of(game)
    choice, slide = next(
        (choice, move)
        for choice in judged(game).choices
        for move in positions[choice.start].legal_moves
        if is_slide(positions[choice.start], move)
    )
    again = judge_row(with_way(game, choice, (slide, Fill(slide.gap, slide.pile), *choice.played.moves)))
    assert (again.cost, again.stake) == (0, choice.stake)


@given(games_of_any_rules)
@settings(max_examples=40)
def test_both_ways_of_a_choice_are_legal_and_its_figures_add_up(game):
    positions = positions_of(game)
    for choice in judged(game).choices:
        before, played, best = positions[choice.start], choice.played, choice.best
        assert before.row == choice.row
        assert played.moves == game.moves[choice.start :][: len(played.moves)]
        for way in (played, best):
            assert reduce(Position.play, way.moves, before) == way.end
            assert way.end.row == choice.row
            assert way.end.is_over or not way.end.refusal(Deal())
        assert 0 <= choice.cost <= choice.stake
        assert choice.cost == pytest.approx(best.score - played.score + 50 * (best.chance - played.chance))
        assert (choice.cost == 0) == (best == played) == isinstance(choice.reason, NoBetterWay)


@given(games_of_any_rules)
@settings(max_examples=20)
def test_a_retry_of_the_same_way_gets_the_same_verdict_and_the_best_way_costs_nothing(game):
    for choice in judged(game).choices:
        assert judge_row(with_way(game, choice, choice.played.moves)) == choice
        assert judge_try(positions_of(game)[choice.start], choice.best.moves).cost == 0


@given(games.filter(lambda game: game.rules.must_discard))
@settings(max_examples=20)
def test_a_row_is_a_choice_if_it_can_end_on_more_than_one_table(game):
    def tables(start):
        return set(map(unordered, row_ends_by_plain_search(start)))

    positions, choices = positions_of(game), judged(game).choices
    ends = {positions[start].row: tables(positions[start]) for start in row_starts(game)}
    assert [choice.row for choice in choices] == [row for row in ends if len(ends[row]) > 1]
    for choice in choices:
        before = positions[choice.start]
        assert tables(before) == ends[choice.row]
        assert not before.beaten
        assert len(before.uncovering) > (1 if game.rules.must_fill and before.stock else 0)


@every_rule_set
def test_the_coach_makes_par_with_full_accuracy(rules):
    judgements = [judged(coached(Deck.numbered(number), rules)) for number in (1, 2, 3)]
    assert all(one.score == one.par and one.capped_cost == 0 for one in judgements)
    assert any(one.accuracy == 1 for one in judgements)


def test_par_is_the_coachs_score_whatever_the_player_did():
    game = random_game(Deck.numbered(1))
    assert judged(game).par == coached(game.deck).end().score != game.end().score == judged(game).score


def test_a_row_that_is_still_being_played_is_not_judged():
    game = random_game(Deck.numbered(1))
    first = judged(game).choices[0]
    stop = first.start + len(first.played.moves)
    assert judge(up_to(game, stop)).choices == ()
    assert judge(up_to(game, stop + 1)).choices == (first,)
    assert judge_row(up_to(game, first.start)) is None


@pytest.mark.parametrize("rules", [RELAXED, FIRING_SQUAD], ids=lambda rules: rules.name)
def test_dealing_onto_a_beaten_card_is_judged(rules):
    game = Record(Deck.numbered(24), rules, (Deal(),) * 6)
    choices = judged(game).choices
    assert [choice.row for choice in choices if positions_of(game)[choice.start].beaten] == [
        position.row for position in positions_of(game)[:-1] if position.beaten
    ]
    assert all(choice.played.moves == () and 0 <= choice.cost <= choice.stake for choice in choices)
    assert choices[-1].is_mistake
    assert isinstance(choices[-1].reason, contrast.MoreDiscards | habits.ChainMissed)


def test_a_plain_discard_earns_no_credit_where_it_could_have_waited():
    assert judge(Record(Deck.numbered(24), RELAXED, (Discard(0), Deal()))).choices == ()


def judgement_of(*costs_and_stakes):
    real = judged(random_game(Deck.numbered(1))).choices[0]
    choices = [replace(real, cost=cost, stake=stake) for cost, stake in costs_and_stakes]
    return Judgement(40, Status.LOST, 40, tuple(choices))


def test_accuracy_caps_each_cost_and_stake():
    found = judgement_of((0.5, 1), (55, 55), (0, 7), (0.05, 1))
    assert (found.capped_cost, found.capped_stake) == (2.55, 6)
    assert found.accuracy == pytest.approx(0.575)
    assert [mistake.cost for mistake in found.mistakes] == [55, 0.5]


def test_without_a_stake_there_is_no_accuracy():
    assert judgement_of().accuracy is judgement_of((0, 0)).accuracy is None


def test_little_is_at_stake_below_two_points():
    assert judgement_of((0.9, 1), (0, 0.99)).little_at_stake
    assert not judgement_of((0.9, 1), (0, 1)).little_at_stake


@given(games_of_any_rules)
@settings(max_examples=15)
def test_the_ways_part_at_the_last_position_from_which_the_best_table_was_in_reach(game):
    positions = positions_of(game)
    for choice in judged(game).mistakes:
        divergence = choice.divergence
        assert divergence.position == positions[divergence.index]
        assert divergence.best.worth_in_points == choice.best.worth_in_points
        for way, steps in (
            (divergence.best, divergence.best_steps),
            (divergence.played, divergence.played_steps),
        ):
            assert reduce(Position.play, way.moves, divergence.position) == way.end
            assert tuple(move for step in steps for move in step.moves) == way.moves
            gone = way.end.discards[len(divergence.position.discards) :]
            assert tuple(card for step in steps for card in step.discards) == gone
        if divergence.played.moves:
            assert (
                row_ends(PlayerView.of(positions[divergence.index + 1]))[0].worth_in_points
                < choice.best.worth_in_points
            )


@given(games_of_any_rules)
@settings(max_examples=15)
def test_a_try_from_the_parting_is_judged_as_the_game_was_whatever_the_order_of_the_stock(game):
    for choice in judged(game).mistakes[:3]:
        divergence = choice.divergence
        start = replace(divergence.position, stock=divergence.position.stock[::-1])
        again = judge_try(start, divergence.played.moves)
        assert (again.cost, again.habit) == (choice.cost, choice.habit)
        assert judge_try(start, divergence.best.moves).cost == 0


def test_a_try_is_not_judged_before_the_row_can_end():
    assert judge_try(Record(Deck.numbered(24)).end(), ()) is None

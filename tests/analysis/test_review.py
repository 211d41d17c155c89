from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from aces_up.analysis import reviewer
from aces_up.analysis.coach import advise, chances
from aces_up.analysis.levels import Level, level_of
from aces_up.analysis.player_view import PlayerView
from aces_up.analysis.review import (
    CloseCall,
    CostlyChoice,
    Decision,
    NeededForesight,
    Undecided,
    Unfinished,
    Unwinnable,
    Won,
)
from aces_up.analysis.reviewer import review
from aces_up.analysis.solver import Limit, Result, Solution, solve
from aces_up.core.deals import Deck
from aces_up.core.moves import Deal, Fill
from aces_up.core.position import Position, Status
from aces_up.core.record import Record
from aces_up.core.rules import ACES_ONLY, CLASSIC, OPEN_GAPS, RELAXED
from tests.analysis.playing import coached, games, is_slide, random_game

NO_SEARCH = Limit(seconds=0)
LOST_CAUSE = Deck.numbered(5)


@cache
def decks_of(level):
    """Found and not listed, so that the tests outlive the weights."""
    return [deck for deck in map(Deck.numbered, range(1, 301)) if level_of(deck) == level]


def can_be_won(start):
    """Plain search over the core's own moves."""
    seen, stack = {start}, [start]
    while stack:
        position = stack.pop()
        if position.status == Status.WON:
            return True
        new = {position.play(move) for move in position.legal_moves} - seen
        seen |= new
        stack += new
    return False


@cache
def winning_games(rules):
    decks = [Deck.numbered(number) for number in range(1, 100 if rules == ACES_ONLY else 20)]
    lines = [solve(Position.opening(deck.cards, rules)) for deck in decks]
    won = [(deck, line) for deck, line in zip(decks, lines, strict=True) if line.result == Result.WINNABLE]
    return [Record(deck, rules, line.moves) for deck, line in won]


@given(st.sampled_from([CLASSIC, OPEN_GAPS, ACES_ONLY]), st.integers(5, 20), st.randoms(use_true_random=True))
@settings(max_examples=30)
def test_lost_at_matches_plain_search(rules, moves_left, rng):
    """A winning line is left near its end, where plain search is quick, and may stop anywhere after."""
    game = rng.choice(winning_games(rules))
    moves = list(game.moves[:-moves_left])
    first, position = len(moves), game.positions()[len(moves)]
    verdicts = [can_be_won(position)]
    while not position.is_over and rng.random() > 0.03:
        moves.append(rng.choice(position.legal_moves))
        position = position.play(moves[-1])
        verdicts.append(can_be_won(position))
    found = review(Record(game.deck, rules, tuple(moves)))
    assert found.lost_at == (None if all(verdicts) else first + verdicts.index(False))
    assert found.best_score == 48


@given(games)
@settings(max_examples=30)
def test_decisions_and_chances_agree_with_the_hints(game):
    found, positions = review(game, NO_SEARCH), game.positions()
    assert (found.score, found.status) == (positions[-1].score, positions[-1].status)
    assert found.trained == (game.rules == CLASSIC)
    assert len(found.chances) == len(positions)
    assert found.chances[-1] == (found.status == Status.WON)
    for decision in found.decisions:
        index = decision.move_number - 1
        position, played = positions[index], game.moves[index]
        assert not is_slide(position, played)
        assert (decision.played, decision.advised) == (played, advise(PlayerView.of(position)).move)
        assert decision.row == 1 + game.moves[:index].count(Deal())
        assert decision.chance_played <= decision.chance_advised == found.chances[index]
        if decision.as_advised:
            assert decision.cost == 0
        if played == Deal():
            assert decision.card_played is None
        else:
            assert decision.card_played == positions[index + 1].top(played.gap)
            assert decision.chance_played == found.chances[index + 1]


@given(games)
@settings(max_examples=20)
def test_only_a_deal_or_a_listed_decision_changes_the_chance(game):
    found = review(game, NO_SEARCH)
    listed = {decision.move_number for decision in found.decisions}
    for number, move in enumerate(game.moves, 1):
        if move != Deal() and number not in listed:
            assert found.chances[number] == found.chances[number - 1]


def test_a_choice_of_gap_alone_is_no_decision():
    games = [random_game(Deck.numbered(number)) for number in range(1, 6)]
    for game in games:
        for decision in review(game, NO_SEARCH).decisions:
            assert len(game.positions()[decision.move_number - 1].uncovering) > 1
    assert any(len(at.uncovering) == 1 < len(at.gaps) for game in games for at in game.positions())


def test_the_coachs_own_win():
    found = review(coached(decks_of(Level.MEDIUM)[0]))
    assert (found.summary, found.lost_at, found.best_score, found.coach_score) == (Won(), None, 48, 48)
    assert found.decisions
    assert all(decision.as_advised and not decision.is_mistake for decision in found.decisions)


def test_a_deal_that_could_not_be_won():
    found = review(random_game(LOST_CAUSE))
    assert (found.summary, found.lost_at, found.best_score) == (Unwinnable(), 0, 29)
    assert found.coach_score == coached(LOST_CAUSE).end().score


def test_sound_play_that_loses_a_winnable_deal_is_not_blamed():
    found = review(coached(decks_of(Level.HARD)[0]))
    assert (found.summary, found.best_score) == (NeededForesight(), 48)
    assert found.lost_at > 0
    assert not any(decision.is_mistake for decision in found.decisions)


def test_an_easy_deal_never_needed_knowledge_of_the_stock():
    games = (coached(deck) for deck in map(Deck.numbered, range(1, 2000)) if level_of(deck) == Level.EASY)
    assert review(next(game for game in games if game.end().score < 48)).summary == CloseCall()


def test_a_mistake_is_not_blamed_where_the_coach_would_have_lost_too():
    found = [review(random_game(deck)) for deck in decks_of(Level.HARD)[:8]]
    assert any(
        one.summary == NeededForesight() and any(decision.is_mistake for decision in one.decisions)
        for one in found
    )


def lost_by_one_choice():
    """Deals that the coach wins, each lost by one other choice: the move's number, and the game."""
    for deck in decks_of(Level.MEDIUM):
        won = coached(deck)
        for index, position in enumerate(won.positions()):
            for move in chances(PlayerView.of(position)):
                if isinstance(move, Fill) and move != won.moves[index]:
                    game = coached(deck, CLASSIC, (*won.moves[:index], move))
                    if game.end().status == Status.LOST:
                        yield index + 1, game


def test_one_choice_that_loses_is_costly_if_it_was_a_mistake_and_else_a_close_call():
    kinds = set()
    for number, game in lost_by_one_choice():
        found = review(game)
        mistakes = [decision for decision in found.decisions if decision.is_mistake]
        assert [mistake.move_number for mistake in mistakes] in ([], [number])
        assert found.summary == (CostlyChoice(*mistakes) if mistakes else CloseCall())
        kinds.add(type(found.summary))
        if len(kinds) == 2:
            break
    assert kinds == {CostlyChoice, CloseCall}


@pytest.mark.parametrize(
    ("played", "advised", "is_mistake"),
    [(0.02, 0.03, True), (0, 1, True), (0.0001, 0.004, False), (0.48, 0.5, False), (0, 0, False)],
)
def test_a_mistake_costs_enough_both_in_points_and_in_share(played, advised, is_mistake):
    assert Decision(1, 1, Deal(), Fill(0, 1), played, advised, None, None, False).is_mistake == is_mistake


def test_a_game_without_moves():
    found = review(Record(LOST_CAUSE))
    assert (found.summary, found.lost_at, found.decisions, len(found.chances)) == (Unfinished(), 0, (), 1)


def test_ten_thousand_moves_of_slides_change_nothing():
    game = coached(decks_of(Level.MEDIUM)[0])
    index, position = next((i, at) for i, at in enumerate(game.positions()) if at.gaps and not at.beaten)
    slide = next(move for move in position.legal_moves if is_slide(position, move))
    slides = (slide, Fill(slide.gap, slide.pile)) * 4950
    plain, long = (review(Record(game.deck, CLASSIC, game.moves[:index] + more)) for more in ((), slides))
    assert (long.summary, long.lost_at, long.decisions) == (Unfinished(), None, plain.decisions)
    assert set(long.chances[index:]) == {plain.chances[-1]}


def test_what_the_solver_cannot_tell_is_left_open(monkeypatch):
    def late_rows_only(position, limit, best=False):
        return (
            solve(position, limit, best=best)
            if position.rows_left < 2
            else Solution(Result.UNKNOWN, None, None)
        )

    monkeypatch.setattr(reviewer, "solve", late_rows_only)
    found = review(coached(LOST_CAUSE, RELAXED))
    assert (found.summary, found.lost_at, found.best_score) == (Undecided(), None, None)

"""The review as a whole: the chances, what was luck, and the best line. `test_judging` has the rows."""

import pickle
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from aces_up.analysis.coach.coach import win_chance
from aces_up.analysis.coach.player_view import PlayerView
from aces_up.analysis.deals.levels import Level, level_of
from aces_up.analysis.players import play_out
from aces_up.analysis.review import hindsight, reviewer
from aces_up.analysis.review.results import BestLine, Luck
from aces_up.analysis.solver import Limit, Result, Solution, solve
from aces_up.core.deals import Deck
from aces_up.core.moves import Deal, Fill
from aces_up.core.position import Position, Status
from aces_up.core.record import Record
from aces_up.core.rules import ACES_ONLY, CLASSIC, FIRING_SQUAD, OPEN_GAPS, RELAXED
from tests.analysis.sample_games import coached, games_of_any_rules, is_slide, judged, random_game
from tests.analysis.test_solver_search import best_score
from tests.support.games import WIN, up_to
from tests.support.plain_search import legal_moves

NO_SEARCH, NO_LIMIT = Limit(seconds=0), Limit(seconds=None)
LOST_CAUSE = Deck.numbered(5)


def review(record, limit=NO_LIMIT):
    return reviewer.review(record, limit)


cached_level_of = cache(level_of)


def decks_of(level):
    """The games are searched for, not listed, so that retraining the coach does not break the tests."""
    return (deck for deck in map(Deck.numbered, range(1, 301)) if cached_level_of(deck) == level)


@cache
def winning_games(rules):
    decks = [Deck.numbered(number) for number in range(1, 100 if rules == ACES_ONLY else 20)]
    lines = [solve(Position.opening(deck.cards, rules), NO_LIMIT) for deck in decks]
    won = [(deck, line) for deck, line in zip(decks, lines, strict=True) if line.result == Result.WINNABLE]
    return [Record(deck, rules, line.moves) for deck, line in won]


@given(st.sampled_from([CLASSIC, OPEN_GAPS, ACES_ONLY]), st.integers(5, 20), st.randoms(use_true_random=True))
@settings(max_examples=30)
def test_lost_at_matches_plain_search(rules, moves_left, rng):
    """A winning line is left near its end, where plain search is quick, and may stop anywhere after."""
    game = rng.choice(winning_games(rules))
    moves = list(game.moves[:-moves_left])
    first, position = len(moves), game.positions()[len(moves)]
    verdicts = [best_score(position) == 48]
    while not position.is_over and rng.random() > 0.03:
        moves.append(rng.choice(legal_moves(position)))
        position = position.play(moves[-1])
        verdicts.append(verdicts[-1] and best_score(position) == 48)
    found = review(Record(game.deck, rules, tuple(moves)))
    assert found.lost_at == (None if all(verdicts) else first + verdicts.index(False))
    assert found.lost_in_row == (found.lost_at and 1 + moves[: found.lost_at - 1].count(Deal()))
    assert found.best_score == 48


@given(games_of_any_rules)
@settings(max_examples=12)
def test_the_chances_are_the_coachs_and_only_a_deal_or_a_choice_changes_them(game):
    found, positions = review(game, NO_SEARCH), game.positions()
    assert pickle.loads(pickle.dumps(found)) == found
    assert found.judgement == judged(game)
    assert found.trained == (game.rules in (CLASSIC, FIRING_SQUAD))
    assert list(found.chances) == [win_chance(PlayerView.of(position)) for position in positions]
    assert found.chances[-1] == (positions[-1].status == Status.WON)
    for index, move in enumerate(game.moves):
        if move != Deal() and found.chances[index] != found.chances[index + 1]:
            assert any(
                one.row == positions[index].row and one.start <= index for one in found.judgement.choices
            )


def test_the_coachs_own_win():
    found = review(coached(next(decks_of(Level.MEDIUM))))
    assert (found.luck, found.lost_at, found.best_score, found.judgement.par) == (Luck.WON, None, 48, 48)
    assert found.judgement.accuracy == 1


def test_a_deal_that_could_not_be_won():
    found = review(random_game(LOST_CAUSE))
    assert (found.luck, found.lost_at, found.lost_in_row, found.best_score) == (Luck.UNWINNABLE, 0, None, 29)


def test_sound_play_that_loses_a_winnable_deal_is_not_blamed():
    found = review(coached(next(decks_of(Level.HARD))))
    assert (found.luck, found.best_score, found.judgement.mistakes) == (Luck.NEEDED_FORESIGHT, 48, ())
    assert found.lost_at > 0


def test_an_easy_deal_never_needed_knowledge_of_the_stock():
    openings = ((deck, Position.opening(deck.cards, CLASSIC)) for deck in map(Deck.numbered, range(1, 2000)))
    decks = (deck for deck, start in openings if play_out("simple", start) == 48 > play_out("coach", start))
    deck = next(deck for deck in decks if level_of(deck) == Level.EASY)
    assert review(coached(deck)).luck == Luck.CLOSE_CALL


def test_a_mistake_is_not_blamed_for_the_loss_where_the_coach_would_have_lost_too():
    found = (review(random_game(deck)) for deck in decks_of(Level.HARD))
    assert any(one.luck == Luck.NEEDED_FORESIGHT and one.judgement.mistakes for one in found)


def lost_by_one_choice():
    """Deals that the coach wins, each lost by one other move: its row, and the game."""
    for deck in decks_of(Level.MEDIUM):
        won = coached(deck)
        for index, position in enumerate(won.positions()):
            for move in [Fill(pile, position.gaps[0]) for pile in position.uncovering if not position.beaten]:
                game = coached(deck, CLASSIC, (*won.moves[:index], move))
                if game.end().status == Status.LOST:
                    yield position.row, game


def test_one_choice_that_loses_throws_the_win_away_if_it_was_a_mistake_and_else_is_a_close_call():
    kinds = set()
    for row, game in lost_by_one_choice():
        found = review(game)
        mistakes = [mistake.row for mistake in found.judgement.mistakes]
        assert (mistakes, found.luck) in (([row], Luck.THROWN_AWAY), ([], Luck.CLOSE_CALL))
        kinds.add(found.luck)
        if len(kinds) == 2:
            break
    assert kinds == {Luck.THROWN_AWAY, Luck.CLOSE_CALL}


def test_a_game_without_moves():
    found = review(Record(LOST_CAUSE))
    assert (found.luck, found.lost_at, found.judgement.choices, len(found.chances)) == (
        Luck.UNFINISHED,
        0,
        (),
        1,
    )


def test_ten_thousand_moves_of_slides_change_nothing():
    game = coached(next(decks_of(Level.MEDIUM)))
    index, position = next((i, at) for i, at in enumerate(game.positions()) if at.gaps and not at.beaten)
    slide = next(move for move in legal_moves(position) if is_slide(position, move))
    slides = (slide, Fill(slide.gap, slide.pile)) * 4950
    plain, long = (review(Record(game.deck, CLASSIC, game.moves[:index] + more)) for more in ((), slides))
    assert (long.luck, long.lost_at, long.judgement) == (Luck.UNFINISHED, None, plain.judgement)
    assert set(long.chances[index:]) == {plain.chances[-1]}


@pytest.fixture
def late_rows_only(monkeypatch):
    """A solver that runs out of time on all but the last two rows."""

    def solve_late(position, limit, best=False):
        is_late = position.rows_left < 2
        return solve(position, limit, best=best) if is_late else Solution(Result.UNKNOWN, None, None)

    monkeypatch.setattr(hindsight, "solve", solve_late)


def test_what_the_solver_cannot_tell_is_left_open(late_rows_only):
    game = coached(LOST_CAUSE, RELAXED)
    found = review(game)
    assert (found.luck, found.lost_at, found.best_score) == (Luck.UNDECIDED, None, None)
    assert reviewer.best_line(game, NO_LIMIT) is None


def test_a_win_from_late_in_the_game_is_a_best_line_though_the_start_is_too_hard(late_rows_only):
    game = up_to(WIN, len(WIN.moves) - 3)
    line = reviewer.best_line(game, NO_LIMIT)
    assert (line.diverges_at, line.record.end().status) == (len(game.moves), Status.WON)


@pytest.mark.parametrize("rules", [CLASSIC, OPEN_GAPS, ACES_ONLY], ids=lambda rules: rules.name)
@pytest.mark.parametrize("number", range(1, 6))
def test_the_best_line_parts_from_the_game_at_the_first_move_that_gave_up_the_best_score(number, rules):
    def best_from(position):
        return solve(position, NO_LIMIT, best=True).best_score

    game = random_game(Deck.numbered(number), rules)
    line, positions = reviewer.best_line(game, NO_LIMIT), game.positions()
    assert line.record.end().is_over
    assert line.record.end().score == best_from(positions[0])
    assert line.record.moves[: line.diverges_at] == game.moves[: line.diverges_at]
    assert line.record == game or best_from(positions[line.diverges_at + 1]) < best_from(positions[0])


def test_firing_squad_has_a_best_line_and_a_review():
    game = coached(Deck.numbered(2), FIRING_SQUAD)
    game = random_game(game.deck, FIRING_SQUAD, moves=game.moves[:-12])
    line, found = reviewer.best_line(game, NO_LIMIT), review(game)
    assert (game.end().status, line.record.end().status) == (Status.LOST, Status.WON)
    assert line.record.moves[: line.diverges_at] == game.moves[: line.diverges_at]
    assert (found.luck, found.best_score, found.lost_at) == (Luck.THROWN_AWAY, 48, line.diverges_at + 1)


def test_a_win_is_its_own_best_line():
    assert reviewer.best_line(WIN, NO_SEARCH) == BestLine(WIN, len(WIN.moves))

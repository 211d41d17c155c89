"""The puzzles of Firing Squad."""

from dataclasses import replace
from itertools import count

import pytest

from aces_up.analysis import puzzles
from aces_up.analysis.puzzles import GRADES, catalogue, next_puzzle, puzzle_of, winning_line
from aces_up.analysis.puzzles.last_row_making import grade_of_deal, record_of
from aces_up.analysis.puzzles.last_row_search import length_of
from aces_up.core.moves import Deal
from aces_up.core.position import Status
from aces_up.core.rules import FIRING_SQUAD
from aces_up.model.game_kind import GameKind
from aces_up.tools.puzzles import PUZZLES_PER_GRADE
from tests.support.firing_squad import small_position
from tests.support.games import up_to
from tests.support.puzzles import attempt_at, check_last_row, fewest_moves_to_win


def puzzle_at(grade, index):
    return puzzle_of(next(catalogue.in_order(grade, index, GameKind.FIRING_SQUAD)))


@pytest.mark.parametrize("grade", GRADES)
def test_a_sample_of_the_catalogue_and_of_what_follows_it_agrees_with_plain_search(grade):
    for index in (0, PUZZLES_PER_GRADE - 1, PUZZLES_PER_GRADE):
        puzzle = puzzle_at(grade, index)
        check_last_row(puzzle, grade)
        assert puzzle.record.moves[-1] == Deal()


def test_every_grade_is_full_and_no_deal_gives_two_puzzles():
    deals = [{recipe.deal for recipe in catalogue.shipped(grade, GameKind.FIRING_SQUAD)} for grade in GRADES]
    assert list(map(len, deals)) == [PUZZLES_PER_GRADE] * len(GRADES)
    assert len(set().union(*deals)) == PUZZLES_PER_GRADE * len(GRADES)


def test_the_winning_line_of_any_last_row_is_as_short_as_plain_search_finds():
    lengths = set()
    for seed in range(40):
        position = small_position(seed, rows_left=0, most_others=5)
        line = winning_line(position)
        length = None if line is None else length_of(line)
        assert length == fewest_moves_to_win(position)[0]
        lengths.add(length)
    assert lengths >= {None, 1, 2, 3, 4}


@pytest.mark.parametrize("grade", GRADES)
def test_hints_that_are_asked_for_one_by_one_win_in_the_promised_number_of_moves(grade):
    puzzle = puzzle_at(grade, 7)
    position, played = puzzle.record.end(), []
    while line := winning_line(position):
        played.append(line[0])
        position = position.play(line[0])
    assert (position.status, length_of(played)) == (Status.WON, length_of(puzzle.solution))


def test_beaten_cards_are_not_discarded_at_the_start():
    records = (record_of(recipe.deal) for recipe in catalogue.shipped(5, GameKind.FIRING_SQUAD))
    record = next(record for record in records if record.end().beaten)
    assert puzzle_of(record).record == record


def test_each_kind_of_record_that_is_no_puzzle():
    puzzle = puzzle_at(3, 0)
    won = replace(puzzle.record, moves=puzzle.record.moves + puzzle.solution)
    hopeless = next(record for record in map(record_of, count(1)) if winning_line(record.end()) is None)
    only_discards = next(
        record_of(deal)
        for deal in count(1)
        if grade_of_deal(deal) is None and winning_line(record_of(deal).end())
    )
    for record, kind, facts in [
        (up_to(puzzle.record, -1), puzzles.TooMuchStock, {"rows": 1, "most": 0}),
        (won, puzzles.AlreadyOver, {"status": Status.WON}),
        (only_discards, puzzles.AlreadyOver, {"status": Status.WON}),
        (hopeless, puzzles.CannotBeWon, {}),
    ]:
        with pytest.raises(kind) as raised:
            puzzle_of(record)
        assert vars(raised.value) == {"line": None, **facts}


def test_the_grade_follows_the_player():
    attempts = []
    for _ in range(6):
        puzzle = next_puzzle(attempts, game=GameKind.FIRING_SQUAD)
        assert puzzle.record.rules == FIRING_SQUAD
        attempts.append(attempt_at(puzzle))
    assert [attempt.grade for attempt in attempts] == [1, 1, 2, 3, 4, 4]
    assert len({attempt.puzzle for attempt in attempts}) == 6

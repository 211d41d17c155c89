import random
import subprocess
import sys
from dataclasses import replace

import pytest

from aces_up.analysis import puzzles
from aces_up.analysis.puzzles import GRADES, catalogue, puzzle_from_lost_game, puzzle_of, winning_line
from aces_up.analysis.puzzles.classic_making import Recipe
from aces_up.core.deals import Deck
from aces_up.core.moves import Deal, Discard
from aces_up.core.position import Status
from aces_up.core.record import Record
from aces_up.core.rules import RELAXED
from aces_up.tools.puzzles import PUZZLES_PER_GRADE
from tests.support.games import LOSS, WIN, cards, moves, rows, simple_game, table, up_to
from tests.support.puzzles import check, is_slide, plain_odds

REFERENCE = rows("puzzles.tsv")


def record_of(row):
    return Record(Deck.numbered(row["deal"]), moves=moves(row["moves"]))


def with_moves(record, *more):
    return replace(record, moves=(*record.moves, *more))


@pytest.mark.parametrize("row", REFERENCE, ids=lambda row: f"{row['rows']} rows, grade {row['grade']}")
def test_the_odds_agree_with_the_reference(row):
    puzzle = puzzle_of(record_of(row))
    assert (puzzle.record, puzzle.rows) == (record_of(row), int(row["rows"]))
    assert f"{puzzle.odds:.6f}" == row["odds"]
    check(puzzle, int(row["grade"]))


@pytest.mark.parametrize("grade", GRADES)
def test_a_sample_of_the_catalogue_and_of_what_follows_it_meets_the_definition(grade):
    for index in (0, 100, PUZZLES_PER_GRADE - 1, PUZZLES_PER_GRADE):
        puzzle = puzzle_of(next(catalogue.in_order(grade, index)))
        check(puzzle, grade)
        assert len(puzzle.record.end().uncovering) > 1


def test_every_grade_is_full_and_no_deal_gives_two_puzzles():
    assert [len(catalogue.shipped(grade)) for grade in GRADES] == [PUZZLES_PER_GRADE] * len(GRADES)
    assert (
        len({recipe.deal for grade in GRADES for recipe in catalogue.shipped(grade)}) == 8 * PUZZLES_PER_GRADE
    )


def test_beaten_cards_are_discarded_first():
    record = record_of(REFERENCE[0])
    assert isinstance(record.moves[-1], Discard)
    assert puzzle_of(up_to(record, -1)) == puzzle_of(record)


def test_each_kind_of_record_that_is_no_puzzle():
    last_deal = max(index for index, move in enumerate(LOSS.moves) if move == Deal())
    for record, kind, facts in [
        (replace(record_of(REFERENCE[0]), rules=RELAXED), puzzles.OtherRules, {"rules": "relaxed"}),
        (up_to(WIN, 0), puzzles.TooMuchStock, {"rows": 12, "most": 3}),
        (WIN, puzzles.AlreadyOver, {"status": Status.WON}),
        (LOSS, puzzles.AlreadyOver, {"status": Status.LOST}),
        (up_to(LOSS, last_deal), puzzles.CannotBeWon, {}),
        (up_to(WIN, -1), puzzles.NothingToGetWrong, {}),
    ]:
        with pytest.raises(kind) as raised:
            puzzle_of(record)
        assert vars(raised.value) == {"line": None, **facts}


def test_odds_beyond_the_grades_take_the_nearest():
    easy = puzzle_of(Recipe(5837).record(0))
    hard = puzzle_of(Recipe(18, cards("9S TS 3C 6D 7D KC 7S 3D 3S AC KH 3H")).record(9))
    assert (easy.odds > 2**-0.5, easy.grade) == (True, 1)
    assert (hard.odds < 2**-8.5, hard.grade) == (True, 8)


def test_hints_from_any_position_of_a_puzzle_reach_the_win_if_there_is_one():
    rng, outcomes = random.Random(1), set()
    for row in REFERENCE:
        position = record_of(row).end()
        for _ in range(rng.randrange(8)):
            if not position.is_over:
                position = position.play(rng.choice(position.legal_moves))
        line = winning_line(position)
        assert (line is not None) == bool(plain_odds(position))
        outcomes.add(line is None)
        if line is not None:
            for _ in line:
                move = winning_line(position)[0]
                assert not (is_slide(position, move) and plain_odds(position, slides=False))
                position = position.play(move)
            assert (position.status, winning_line(position)) == (Status.WON, ())
    assert outcomes == {True, False}


def test_a_line_slides_only_where_it_must():
    # Sliding both aces to the left first would spare the two moves at the end.
    assert winning_line(table(" | | AS | AH", "2C 2D AC AD")) == moves("d x1 x2 3-1 4-2")
    # Dealing at once would leave no gap, and AH under AC for good.
    assert winning_line(table("AS | AH | AD | ", "2C AC 2S 2H")) == moves("1-4 d x1 2-1 x4 x3")


def test_the_puzzle_from_a_lost_game_starts_at_the_row_that_lost_it():
    found = set()
    for deal in range(1, 25):
        game = simple_game(deal)
        late = [position for position in game.positions() if position.rows_left <= 3]
        winnable = [position.rows_left for position in late if plain_odds(position)]
        puzzle = puzzle_from_lost_game(game)
        if game.end().status is Status.WON or not winnable:
            assert puzzle is None
        else:
            assert puzzle.rows == min(winnable)
            assert puzzle.record == up_to(game, len(puzzle.record.moves))
            assert with_moves(puzzle.record, *puzzle.solution).end().status is Status.WON
            found.add(puzzle.rows)
    assert found == {0, 3}


def test_a_won_game_an_unfinished_one_and_house_rules_give_no_puzzle():
    game = simple_game(2)
    assert puzzle_from_lost_game(game)
    assert [
        puzzle_from_lost_game(other) for other in (WIN, up_to(game, -1), replace(game, rules=RELAXED))
    ] == [None] * 3


def test_a_puzzle_loads_neither_numpy_nor_the_solver():
    code = (
        "import sys; from aces_up.analysis.puzzles import next_puzzle; next_puzzle([]);"
        "print({'numpy', 'aces_up.analysis.solver'} & sys.modules.keys())"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"

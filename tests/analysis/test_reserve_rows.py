"""The fast copy of the rules and the search of a row, against the core."""

from functools import reduce

import pytest

from aces_up.analysis.fast import cells as fast
from aces_up.analysis.fast.piles import codes
from aces_up.analysis.fast.reserve_rows import best_final_score, every_row_ending, row_endings
from aces_up.core.deals import Deck
from aces_up.core.moves import Deal
from aces_up.core.position import Position
from aces_up.core.rules import FIRING_SQUAD
from tests.analysis.sample_games import positions_of, random_game
from tests.support.firing_squad import cells, in_any_order, small_position, squad, within_the_row
from tests.support.games import moves
from tests.support.plain_search import legal_moves


@pytest.mark.parametrize("deal", range(1, 6))
def test_the_cells_follow_the_core_through_a_game(deal):
    for position in positions_of(random_game(Deck.numbered(deal), FIRING_SQUAD, deal)):
        assert legal_moves(position) == position.legal_moves
        now = cells(position)
        assert fast.swept(now) == cells(reduce(Position.play, position.sweep(), position))
        assert fast.final_score(now) - len(position.stock) == position.score
        assert (not position.stock and fast.is_over(now)) == position.is_over
        after = {fast.DISCARD[pile]: fast.discarded(now, pile) for pile in fast.beaten(now)}
        after |= {fast.SHIFT[shift]: fast.shifted(now, *shift) for shift in fast.shifts(now)}
        if position.stock:
            after[Deal()] = fast.dealt(now, codes(position.stock[:4]))
        if not position.is_over:
            assert after == {move: cells(position.play(move)) for move in position.legal_moves}


def test_the_last_row_has_the_best_score_among_its_endings():
    scores = set()
    for seed in range(40):
        position = small_position(seed, rows_left=0, most_others=7)
        ends = [
            reduce(Position.play, line, position) for _, line in row_endings(cells(position), last_row=True)
        ]
        best = max(end.score for end in within_the_row(position) if end.is_over)
        assert all(end.is_over for end in ends), position
        assert max(end.score for end in ends) == best_final_score(cells(position)) == best, position
        scores.add(best)
    assert {42, 45, 48} <= scores


def test_the_endings_differ_and_those_that_waste_no_discard_have_the_shortest_line():
    for seed in range(40):
        position = small_position(seed, rows_left=1, most_others=6)
        distances = within_the_row(position)
        every = {fast.unordered(board): len(line) for board, line in every_row_ending(cells(position))}
        assert every == {fast.unordered(cells(end)): distance for end, distance in distances.items()}
        found = row_endings(cells(position), last_row=False)
        assert len({fast.unordered(board) for board, _ in found}) == len(found) > 0
        for board, line in found:
            end = reduce(Position.play, line, position)
            assert cells(end) == board
            assert not end.beaten
            assert not (end.reserve and end.gaps)
            if not any(set(b"".join(other)) < set(b"".join(board)) for other, _ in found):
                assert len(line) == distances[in_any_order(end)], (position, line)
        free = [end.score for end in distances if not end.reserve]
        assert max(free, default=None) == max(
            (fast.final_score(board) - 4 for board, _ in found if not board[fast.RESERVE]), default=None
        )


def test_a_beaten_card_waits_where_it_is_needed():
    position = squad("AC 9H | 5H AH | AD | AS")
    lines = {
        line for board, line in row_endings(cells(position), last_row=True) if fast.final_score(board) == 48
    }
    assert lines == {moves("2-r x2 r-2 x1")}

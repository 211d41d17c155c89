"""The fast copy of the rules, against the core."""

from dataclasses import replace

from hypothesis import given

from aces_up.analysis.fast import piles as fast_rules
from aces_up.analysis.fast.piles import board_of, codes
from aces_up.core.moves import Deal, Fill
from tests.analysis.sample_games import games, positions_of
from tests.support.plain_search import legal_moves


def swept(position):
    for discard in position.sweep():
        position = position.play(discard)
    return position


def plain_row_ends(position):
    position = swept(position)
    ends = {position} if position.is_over or not position.refusal(Deal()) else set()
    for move in replace(position, rules=replace(position.rules, slides=False)).legal_moves:
        if isinstance(move, Fill):
            ends |= plain_row_ends(position.play(move))
    return ends


@given(games)
def test_discards_fills_and_deals_match_the_core(game):
    for position in positions_of(game)[::3]:
        assert legal_moves(position) == position.legal_moves
        board = fast_rules.swept(board_of(position.piles))
        position = swept(position)
        assert board == board_of(position.piles)
        assert fast_rules.uncovering(board, game.rules) == position.uncovering
        for pile in position.uncovering:
            after = swept(position.play(Fill(pile, position.gaps[0])))
            assert fast_rules.filled(board, pile) == board_of(after.piles)
        if position.refusal(Deal()) is None:
            after = swept(position.play(Deal()))
            assert fast_rules.dealt(board, codes(position.stock[:4])) == board_of(after.piles)


@given(games)
def test_the_ends_of_a_row_match_plain_search(game):
    for position in map(swept, positions_of(game)[::-7]):
        board, plain = board_of(position.piles), plain_row_ends(position)
        ends = fast_rules.row_ends(board, game.rules, last_row=not position.stock)
        assert sorted(ends) == sorted({fast_rules.unordered(board_of(end.piles)) for end in plain})
        if not position.stock:
            assert fast_rules.best_final_score(board, game.rules) == max(end.score for end in plain)

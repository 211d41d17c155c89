"""The fast copy of the rules, against the core."""

from dataclasses import replace

from hypothesis import given

from aces_up.analysis import tables
from aces_up.analysis.tables import codes, table_of
from aces_up.core.moves import Deal, Fill
from tests.analysis.playing import games


def swept(position):
    for discard in position.sweep():
        position = position.play(discard)
    return position


def plain_row_ends(position):
    position = swept(position)
    ends = {position} if position.is_over or Deal() in position.legal_moves else set()
    for move in replace(position, rules=replace(position.rules, slides=False)).legal_moves:
        if isinstance(move, Fill):
            ends |= plain_row_ends(position.play(move))
    return ends


@given(games)
def test_discards_fills_and_deals_match_the_core(game):
    for position in game.positions()[::3]:
        table = tables.swept(table_of(position.piles))
        position = swept(position)
        assert table == table_of(position.piles)
        assert tables.uncovering(table, game.rules) == position.uncovering
        for pile in position.uncovering:
            after = swept(position.play(Fill(pile, position.gaps[0])))
            assert tables.filled(table, pile) == table_of(after.piles)
        if position.refusal(Deal()) is None:
            after = swept(position.play(Deal()))
            assert tables.dealt(table, codes(position.stock[:4])) == table_of(after.piles)


@given(games)
def test_the_ends_of_a_row_match_plain_search(game):
    for position in map(swept, game.positions()[::-7]):
        table, plain = table_of(position.piles), plain_row_ends(position)
        ends = tables.row_ends(table, game.rules, last_row=not position.stock)
        assert sorted(ends) == sorted({tables.unordered(table_of(end.piles)) for end in plain})
        if not position.stock:
            assert tables.best_finish(table, game.rules) == max(end.score for end in plain)

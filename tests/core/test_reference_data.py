from functools import cache

import pytest

from aces_up import Deck, new_game
from tests.support.games import cards, rows


@pytest.mark.parametrize("row", rows("numbered-deals.tsv"), ids=lambda row: row["deal"])
def test_a_deal_number_gives_the_cards_of_pysolfc(row):
    assert Deck.numbered(row["deal"]).cards == cards(row["cards"])


@cache
def successors(position):
    return [position.play(move) for move in position.legal_moves]


@cache
def sequences(position, length):
    return sum(sequences(after, length - 1) for after in successors(position)) if length else 1


@pytest.mark.parametrize("row", rows("move-counts.tsv"), ids=lambda row: "-".join(row.values()))
def test_move_counts(row):
    assert sequences(new_game(row["deal"], row["rules"]).position, int(row["length"])) == int(
        row["sequences"]
    )

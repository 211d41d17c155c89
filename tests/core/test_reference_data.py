import json
from functools import cache

import pytest

from aces_up import Deck, new_game
from aces_up.core.record import Record
from aces_up.core.rules import FIRING_SQUAD
from tests.support.games import DATA, cards, moves, rows

# Games of Firing Squad, with positions as PySolFC 3.6.1 reports them.
GAMES = {
    game["deal"]: game for game in map(json.loads, (DATA / "firing-squad.jsonl").read_bytes().splitlines())
}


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


def positions(deal):
    return Record(Deck.numbered(deal), FIRING_SQUAD, moves(" ".join(GAMES[deal]["moves"]))).positions()


@pytest.mark.parametrize("deal", GAMES)
def test_firing_squad_goes_as_in_pysolfc(deal):
    played = positions(deal)
    for check in GAMES[deal]["checks"]:
        position = played[check["after"]]
        assert {
            "after": check["after"],
            "piles": [list(map(str, pile)) for pile in position.piles],
            "reserve": position.reserve and str(position.reserve),
            "stock": len(position.stock),
            "score": position.score,
            "legal": sorted(map(str, position.legal_moves)),
            "won": position.status == "won",
        } == check | ({"legal": []} if check["won"] else {})  # PySolFC still lists moves after a win


@pytest.mark.parametrize(("deal", "count"), [("1", 0), ("3", 7411), ("5", 14516), ("40001", 10753)])
def test_move_counts_four_moves_before_the_end_of_firing_squad(deal, count):
    assert sequences(positions(deal)[-5], 8) == count

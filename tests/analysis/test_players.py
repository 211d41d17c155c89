import os
import subprocess
import sys
from collections import Counter

import pytest
from hypothesis import given

from aces_up.analysis.fast.piles import board_of
from aces_up.analysis.players import PLAYERS, play_out
from aces_up.analysis.players.classic import rule_of_thumb
from aces_up.analysis.players.simulate import Tally, simulate
from aces_up.core.deals import Deck
from aces_up.core.rules import ACES_ONLY, CLASSIC, FIRING_SQUAD
from tests.analysis.sample_games import games, positions_of
from tests.support.games import table

DECKS = [Deck.numbered(number) for number in range(1, 401)]


@pytest.mark.parametrize(
    ("piles", "rules", "expected"),
    [
        ("2C AS | 3H 4H 9D | KH |", CLASSIC, [0]),
        ("2C KS | 3H 4H 9D | KH |", CLASSIC, [1]),
        ("2C KS | 3C 9D | KH |", CLASSIC, [0, 1]),
        ("2C AS | 3H AD | KH |", CLASSIC, [1]),
        ("2C KS | 3H 9D | AH |", ACES_ONLY, []),
    ],
)
def test_the_rule_of_thumb_takes_an_ace_and_then_the_most_discards(piles, rules, expected):
    assert rule_of_thumb(board_of(table(piles).piles), rules) == expected


@given(games)
def test_a_player_takes_over_anywhere_and_leaves_a_finished_game_alone(game):
    middle, end = positions_of(game)[len(game.moves) // 2], positions_of(game)[-1]
    for player in PLAYERS:
        assert middle.score <= play_out(player, middle) <= 48
        assert play_out(player, end) == end.score


def test_an_unknown_player_is_refused():
    with pytest.raises(ValueError, match="oracle"):
        play_out("oracle", table("AC | AD | AH | AS"))


def test_the_better_the_player_the_higher_the_score():
    coach, simple, random = (simulate(player, DECKS, CLASSIC).mean_score for player in PLAYERS)
    assert coach > simple > random


def test_the_better_the_player_the_higher_the_score_in_firing_squad():
    coach, simple, random = (simulate(player, DECKS[:40], FIRING_SQUAD) for player in PLAYERS)
    assert coach.mean_score > simple.mean_score > random.mean_score
    assert coach.win_rate >= 0.87


def test_only_the_coach_loads_numpy():
    program = (
        "import sys, aces_up, aces_up.messages.coaching, aces_up.analysis.solver as solver;"
        "from aces_up.analysis.players import play_out;"
        "position = aces_up.new_game(1, 'firing-squad').position;"
        "play_out('simple', position), solver.solve(position); print('numpy' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "False"


@pytest.mark.parametrize("player", PLAYERS)
def test_chunks_add_up_to_the_whole_in_any_order(player):
    chunks = [DECKS[59:6:-1], [], DECKS[:7]]
    total = sum((simulate(player, chunk, CLASSIC) for chunk in chunks), Tally())
    assert total == simulate(player, DECKS[:60], CLASSIC)
    assert total.games == 60


def test_another_process_gets_the_same_scores():
    script = (
        "from aces_up import Deck, RULE_SETS; from aces_up.analysis.players.simulate import simulate;"
        "print(simulate('random', map(Deck.numbered, range(1, 401)), RULE_SETS['classic']))"
    )
    environment = os.environ | {"PYTHONHASHSEED": "7"}
    run = subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True, text=True)
    assert run.stdout.strip() == str(simulate("random", DECKS, CLASSIC))


def test_a_tally_gives_the_rate_the_mean_and_wilsons_interval():
    tally = Tally(Counter({48: 10, 38: 90}))
    assert (tally.games, tally.wins, tally.win_rate, tally.mean_score) == (100, 10, 0.1, 39)
    assert tally.interval == pytest.approx((0.0552, 0.1744), abs=1e-4)
    assert Tally(Counter({30: 10})).interval == pytest.approx((0, 0.2775), abs=1e-4)
    assert Tally(Counter({48: 10})).interval == pytest.approx((0.7225, 1), abs=1e-4)


def test_an_empty_tally_does_not_divide_by_zero():
    assert (Tally().games, Tally().win_rate, Tally().mean_score, Tally().interval) == (0, 0, 0, (0, 1))

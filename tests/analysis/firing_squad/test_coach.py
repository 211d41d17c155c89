import random
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from functools import reduce
from itertools import takewhile
from typing import get_args

import pytest

from aces_up.analysis.coach import advice
from aces_up.analysis.coach.player_view import PlayerView
from aces_up.analysis.firing_squad import reasons
from aces_up.analysis.firing_squad.coach import advise, estimate, outlook, row_ends
from aces_up.analysis.players import PLAYERS, play_out
from aces_up.analysis.simulate import simulate
from aces_up.core.deals import Deck
from aces_up.core.moves import Deal, Discard, Fill, FromReserve, ToReserve
from aces_up.core.position import Position
from aces_up.core.rules import FIRING_SQUAD
from aces_up.messages.firing_squad import reason
from tests.analysis.playing import random_game
from tests.benchmarks import firing_squad_coach
from tests.support.firing_squad import small_position, squad, within_the_row
from tests.support.games import moves

view = PlayerView.of


def hints(position):
    """Each position with its hint, for a player who follows every one."""
    while hint := advise(view(position)):
        yield position, hint
        position = position.play(hint.move)


@pytest.fixture(scope="module")
def careless():
    """Positions from games of random moves, with beaten cards left lying."""
    games = [random_game(Deck.numbered(deal), FIRING_SQUAD, deal) for deal in range(1, 7)]
    return [position for game in games for position in game.positions()[::7]]


@pytest.fixture(scope="module")
def games():
    openings = [Position.opening(Deck.numbered(deal).cards, FIRING_SQUAD) for deal in range(1, 5)]
    endgames = [small_position(seed, rows_left=seed % 2, most_others=8) for seed in range(60)]
    stuck = squad("AC KC | AD KD | AH KH | AS KS")
    return [game for start in [*openings, *endgames, stuck] if (game := list(hints(start)))]


def test_the_hints_play_the_coachs_game(games):
    for game in games:
        (start, _), (last, hint) = game[0], game[-1]
        end = last.play(hint.move)
        assert end.is_over
        assert end.score == play_out("coach", start)
        assert outlook(view(end)) == (end.score == 48)


def test_the_hints_follow_the_best_row_end_and_keep_its_chance(careless):
    for position in careless:
        best = row_ends(view(position))[0]
        row = list(takewhile(lambda step: step[1].move != Deal(), hints(position)))
        assert tuple(hint.move for _, hint in row) == best.moves
        assert {hint.chance for _, hint in row} | {outlook(view(position))} == {best.chance}


def test_row_ends_come_best_first_and_agree_with_the_estimate(careless):
    for position in careless:
        ends = row_ends(view(position))
        assert ends == sorted(ends, key=lambda end: -end.worth)
        for end in ends:
            assert estimate(view(reduce(Position.play, end.moves, position))) == (end.chance, end.score)


def test_an_estimate_is_possible_and_certain_only_at_the_end(careless):
    for position in careless:
        chance, score = estimate(view(position))
        assert position.score <= score <= 48
        assert (0 < chance < 1) == bool(position.stock)


def test_a_beaten_card_left_lying_is_no_gain(careless):
    overrated = squad("AH 2S | AS | AD | AC", stock="2C 9C 3D 4D 4S 6S 5H 3H")  # by the network alone
    gains = [
        estimate(view(lying)).worth - estimate(view(reduce(Position.play, lying.sweep(), lying))).worth
        for lying in (overrated, *careless)
        if lying.beaten
    ]
    assert min(gains) < max(gains) == 0


def test_the_order_of_the_stock_and_of_the_piles_changes_nothing(careless):
    rng = random.Random(1)
    for position in careless:
        shuffled = replace(position, stock=tuple(rng.sample(position.stock, len(position.stock))))
        assert advise(view(shuffled)) == advise(view(position))
        assert outlook(view(replace(position, piles=position.piles[::-1]))) == outlook(view(position))


def is_true(position, move, why, row):
    """`row` has this position and those that follow it within the row, each with its move."""
    after = position.play(move)
    discards = [before.top(one.pile) for before, one in row if isinstance(one, Discard)]
    if move != Deal() and why.card != (
        position.reserve if isinstance(move, FromReserve) else position.top(move.pile)
    ):
        return False
    if hasattr(why, "uncovered") and why.uncovered != after.top(move.pile):
        return False
    match why, move:
        case advice.Beaten(card, beater), Discard():
            return beater in position.tops and beater.beats(card)
        case advice.UncoversBeaten(_, uncovered, beater), Fill():
            return beater in after.tops and beater.beats(uncovered)
        case advice.UncoversBeater(_, uncovered, beaten), Fill():
            return beaten in after.tops and uncovered.beats(beaten)
        case (advice.LeadsToDiscards(), Fill()) | (reasons.ReserveUncovers(), ToReserve()):
            return why.discards == len(discards)
        case advice.AceToGap() | advice.Uncovers(), Fill():
            return why.card.is_ace == isinstance(why, advice.AceToGap)
        case advice.OnlyDeal(), Deal():
            movable = position.gaps or not position.reserve
            return not position.beaten and not (movable and max(map(len, position.piles)) > 1)
        case advice.KeepsGap(gap), Deal():
            return gap in position.gaps
        case reasons.KeepsReserve(), Deal():
            return not position.reserve
        case reasons.MakesGap(_, entering), ToReserve(pile):
            return after.gaps == [pile] and after.play(row[1][1]).piles[pile] == (entering,)
        case reasons.KeepsBeaten(_, kept, beaten, to_reserve), Fill() | ToReserve():
            waits = kept in map(position.top, position.beaten)
            return (
                waits
                and kept.beats(beaten)
                and beaten in discards
                and to_reserve == isinstance(move, ToReserve)
            )
        case reasons.BeatenInGap(card, beater), FromReserve():
            return beater in after.tops and beater.beats(card)
        case reasons.BeatsFromGap(card, beaten), FromReserve():
            return beaten in after.tops and card.beats(beaten)
        case reasons.FreesReserve(), FromReserve():
            return not after.reserve
        case reasons.EndsGame(), ToReserve():
            return after.is_over and max(end.score for end in within_the_row(position)) == position.score
    return False


def test_every_reason_is_true_and_has_words(games):
    met = Counter()
    for game in games:
        for index, (position, hint) in enumerate(game):
            row = [(later, one.move) for later, one in game[index:] if later.row == position.row]
            assert is_true(position, hint.move, hint.reason, row), (position, hint)
            if isinstance(hint.reason, reasons.ReserveReason):
                assert (hint.reason.card.label if hint.move != Deal() else "Deal") in reason(hint.reason)
            met[type(hint.reason)] += 1
    assert set(met) == {*get_args(advice.Reason), *get_args(reasons.ReserveReason)}


@pytest.mark.parametrize(
    ("position", "move", "words"),
    [
        (squad("AC 9H | 5H AH | AD | AS"), "2-r", "Put A♥ in the reserve, and keep 9♥ to beat 5♥."),
        (squad("AC | AH | AD |", "AS"), "r-4", "Move A♠ to a gap: that frees the reserve."),
        (squad("AC | AD | AS | 5H AH"), "1-r", "Put A♣ in the reserve: it makes a gap for A♥."),
    ],
)
def test_hints_in_words(position, move, words):
    hint = advise(view(position))
    assert ((hint.move,), reason(hint.reason)) == (moves(move), words)


def test_the_better_the_player_the_higher_the_score():
    decks = [Deck.numbered(number) for number in range(1, 41)]
    coach, simple, at_random = (simulate(player, decks, FIRING_SQUAD) for player in PLAYERS)
    assert coach.mean_score > simple.mean_score > at_random.mean_score
    assert coach.win_rate >= 0.87


def test_only_the_coach_loads_numpy():
    program = (
        "import sys, aces_up, aces_up.messages.firing_squad, aces_up.analysis.solver as solver;"
        "from aces_up.analysis.players import play_out;"
        "position = aces_up.new_game(1, 'firing-squad').position;"
        "play_out('simple', position), solver.solve(position); print('numpy' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "False"


def test_the_benchmark_runs_small_and_can_fail(capsys):
    assert firing_squad_coach.main(["--deals", "3", "--bar", "1.1"]) == 1
    assert "MISSED" in capsys.readouterr().out

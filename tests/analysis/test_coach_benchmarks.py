"""The untimed benchmarks still run. Their figures need many more deals than these."""

from collections import Counter

from aces_up.analysis.fast.piles import final_score
from aces_up.analysis.players import play_out
from aces_up.analysis.simulate import Tally
from aces_up.core.deals import Deck
from aces_up.core.position import Position
from aces_up.core.rules import CLASSIC
from tests.benchmarks import coach_accuracy, coach_chances, coach_habits, coach_wins


def test_calibration_is_measured_on_the_coachs_own_games():
    for deck in map(Deck.numbered, range(1, 21)):
        _, end = coach_chances.coached_rows(deck)[-1]
        assert final_score(end) == play_out("coach", Position.opening(deck.cards, CLASSIC))


def test_too_few_games_do_not_pass_as_calibrated(capsys):
    assert coach_chances.main(["--deals", "20"]) == 1
    assert "50%  too few games" in capsys.readouterr().out


def test_chances_that_are_far_out_miss_the_bar():
    games = [([0.2, 0.2], game < 200) for game in range(1000)]
    assert coach_chances.report_calibration(0.2, games)
    assert not coach_chances.report_calibration(0.2, games[:500])


def test_planning_the_row_scores_more_than_the_rule_of_thumb():
    assert coach_habits.main(["--deals", "500"]) == 0


def test_accuracy_tells_the_players_apart_in_a_few_games():
    found = [coach_accuracy.accuracy(coach_accuracy.judgements(name, 30)) for name in coach_accuracy.PLAYERS]
    random, simple, fewest_cards, coach = found
    assert random < simple < fewest_cards < coach == 1


def test_an_accuracy_that_is_far_out_misses_the_bar():
    assert coach_accuracy.is_as_expected("simple", (0.73, 0.62))
    assert not coach_accuracy.is_as_expected("simple", (0.80, 0.62))
    assert not coach_accuracy.is_as_expected("coach", (0.999, 1))


def test_a_player_who_wins_too_seldom_misses_the_bar():
    def meets(player, wins):
        return coach_wins.meets_its_bar(player, Tally(Counter({48: wins, 38: 100_000 - wins})))

    assert (meets("coach", 2900), meets("coach", 2899)) == (True, False)
    assert (meets("simple", 1150), meets("simple", 1000), meets("random", 700)) == (True, False, False)

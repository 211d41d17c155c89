"""How bad a mistake is, and whether the reason given for it is true of its two tables."""

import io
from functools import cache
from typing import get_args

import pytest

from aces_up.analysis.review import contrast, habits
from aces_up.analysis.review.habits import Habit, habits_of
from aces_up.analysis.review.reviewer import judge, judge_try
from aces_up.analysis.review.severity import Severity, severity_of
from aces_up.analysis.review.ways import Way
from aces_up.core.deals import Deck
from aces_up.core.rules import CLASSIC, FIRING_SQUAD, RELAXED
from aces_up.formats.records import read_record
from aces_up.model.game_kind import GameKind
from tests.analysis.sample_games import costly_choices, judged, random_game
from tests.analysis.true_reasons import careless_game, check_contrast, check_reason
from tests.support.games import DATA, cards, table

both_games = pytest.mark.parametrize("rules", [CLASSIC, FIRING_SQUAD], ids=lambda rules: rules.name)


@cache
def careless_mistakes(rules):
    deals = range(1, 13 if rules.reserve else 61)
    return [mistake for number in deals for mistake in judged(careless_game(number, rules)).mistakes]


@pytest.mark.parametrize(
    ("rules", "least_costs"), [(CLASSIC, [0.25, 1, 3]), (RELAXED, [0.25, 1, 3]), (FIRING_SQUAD, [1.5, 5, 10])]
)
def test_each_severity_begins_at_its_least_cost(rules, least_costs):
    assert [severity_of(cost, rules) for cost in least_costs] == list(Severity)
    assert [severity_of(cost - 0.01, rules) for cost in least_costs] == [None, *list(Severity)[:2]]


@both_games
def test_every_reason_in_careless_games_is_true_and_four_in_five_name_a_habit(rules):
    mistakes = careless_mistakes(rules)
    for mistake in mistakes:
        check_reason(mistake)
    named = [mistake.habit for mistake in mistakes if mistake.habit]
    assert len(named) >= 0.8 * len(mistakes)
    rare = {Habit.WAIT, Habit.ACE_FREE}  # These have tests of their own, below.
    assert set(named) >= set(habits_of(GameKind.of(rules))) - rare


def test_the_reasons_for_close_choices_are_true_too():
    for choice in costly_choices():
        check_reason(choice)
    plain_facts = {type(choice.reason) for choice in costly_choices()} & set(get_args(contrast.Contrast))
    assert plain_facts >= {contrast.MoreDiscards, contrast.CoachPrefers}


def test_a_beaten_card_that_went_too_soon_is_named_with_the_card_that_it_could_beat():
    (mistake,) = [one for one in judged(careless_game(1, FIRING_SQUAD)).mistakes if one.habit == Habit.WAIT]
    assert isinstance(mistake.reason, habits.DiscardedTooSoon)
    check_reason(mistake)


@both_games
def test_a_habit_that_is_missed_at_a_table_is_mostly_credited_to_the_best_way_there(rules):
    """The statistics compare the misses of a habit with all the choices that it decided."""
    missed = [mistake for mistake in careless_mistakes(rules) if mistake.habit]
    kept = [judge_try(mistake.divergence.position, mistake.divergence.best.moves) for mistake in missed]
    assert not any(choice.is_mistake for choice in kept)
    same = sum(one.habit == other.habit for one, other in zip(missed, kept, strict=True))
    assert same > 0.6 * len(missed)


def test_the_reserve_is_blamed_only_where_the_player_left_a_card_in_it():
    """A review of this deal once said that the best way "frees the reserve" when it was empty."""
    games = [random_game(Deck.numbered(142734011), FIRING_SQUAD, seed) for seed in range(3)]
    mistakes = [mistake for game in games for mistake in judge(game).mistakes]
    blamed = [mistake for mistake in mistakes if mistake.habit == Habit.FREE_RESERVE]
    assert blamed
    for mistake in mistakes:
        check_reason(mistake)


def test_a_player_with_the_other_habits_is_told_to_keep_a_pile_free_of_aces():
    (mistake,) = judge(read_record(io.BytesIO((DATA / "four-aces.txt").read_bytes()))).mistakes
    assert (mistake.row, mistake.habit) == (11, Habit.ACE_FREE)
    check_reason(mistake)
    kept = judge_try(mistake.divergence.position, mistake.divergence.best.moves)
    assert (kept.is_mistake, kept.habit) == (False, Habit.ACE_FREE)


@pytest.mark.parametrize(
    ("rules", "best", "played", "reason"),
    [
        (CLASSIC, "2C 9S | AH | 3D | 9C", "2C AH | 9S | 3D | 9C", contrast.FreesFromAces(cards("2C"))),
        (CLASSIC, "4H 2C 9S | AH | 3D | 9C", "2C AH | 9S | 3D | 9C", contrast.CoachPrefers()),
        (FIRING_SQUAD, "2C 9S | AH | 3D | 9C", "2C AH | 9S | 3D | 9C", contrast.CoachPrefers()),
        (FIRING_SQUAD, "2C QS | 9H | 3D | 9C", "2C | 9H | 3D | 9C", contrast.CoachPrefers()),
    ],
)
def test_a_fact_is_a_reason_only_where_following_it_pays(rules, best, played, reason):
    best, played = (Way((), table(piles, "AC AD AS 2S 3S 4S 5S 6S", rules), 0, 0) for piles in (best, played))
    assert contrast.contrast(best, played) == reason
    check_contrast(reason, best, played)

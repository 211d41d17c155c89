import re
from dataclasses import replace

import pytest

from aces_up.analysis.coach.coach import advise
from aces_up.analysis.coach.player_view import PlayerView
from aces_up.analysis.review.results import Choice, Judgement, Luck, NoBetterWay, Review
from aces_up.analysis.review.reviewer import judge_try
from aces_up.analysis.review.ways import Way, steps_of
from aces_up.core.position import Status
from aces_up.core.rules import FIRING_SQUAD
from aces_up.messages import choices, coaching, habits
from aces_up.messages import review as words
from aces_up.messages.accuracy import accuracy
from tests.analysis.sample_games import costly_choices
from tests.support.games import moves, table

PANEL_WIDTH = 42
MIDWAY = table("2C | 3D | 4H | 5S", "6C 7D 8H 9S")
SQUAD = replace(MIDWAY, rules=FIRING_SQUAD)
WON, LOST = table("AC | AD | AH | AS"), table("2D AC | AD | AH | AS")
CARD = re.compile("[♣♦♥♠]")


def choice_of(played, best, row=9, ends=(MIDWAY, MIDWAY), reason=None):
    """Each way as its chance and its score."""
    played, best = Way((), ends[0], *played), Way((), ends[1], *best)
    return Choice(row, 0, played, best, 60, best.worth_in_points - played.worth_in_points, reason, None, None)


def review_of(*choices, luck=Luck.UNWINNABLE, status=Status.LOST, par=40):
    return Review(Judgement(41, status, par, choices), luck, 44, 30, 7, True, ())


@pytest.mark.parametrize(
    ("score", "status", "par", "text"),
    [
        (41, Status.LOST, 40, "41 points, one above par."),
        (39, Status.LOST, 40, "39 points, one below par."),
        (40, Status.LOST, 40, "40 points, level with par."),
        (44, Status.LOST, 40, "44 points, 4 above par."),
        (1, Status.LOST, 48, "1 point, 47 below par."),
        (48, Status.WON, 48, "You won, and made par."),
        (48, Status.WON, 41, "You won, 7 above par!"),
        (12, Status.PLAYING, 48, "12 points so far."),
    ],
)
def test_result(score, status, par, text):
    assert words.result(Judgement(score, status, par, ())) == text


@pytest.mark.parametrize(
    ("choice", "text"),
    [
        (choice_of((0.03, 37), (0.03, 37.3)), "Row 9 cost a quarter of a point."),
        (choice_of((0.03, 37), (0.03, 37.5)), "Row 9 cost half a point."),
        (choice_of((0.03, 37), (0.035, 38.4)), "Row 9 cost a point."),
        (choice_of((0, 40), (0, 45), 13), "Row 13 cost 5 points."),
        (choice_of((0, 47), (1, 48), 13, (LOST, WON)), "Row 13 missed the win."),
        (choice_of((0.01, 37.5), (0.04, 37)), "Row 9 cut your win chance: 4.0% to 1.0%."),
        (choice_of((0.04, 37), (0.03, 39)), "Row 9 cost 2 points."),
        (choice_of((0.306, 44), (0.314, 44)), "Row 9 cut your win chance: 31.4% to 30.6%."),
        (choice_of((0.7, 44), (0.9999, 48), 12, (SQUAD, SQUAD)), "Row 12 cut your win chance: 99% to 70%."),
        (choice_of((0.5, 42), (0.52, 45), 9, (SQUAD, SQUAD)), "Row 9 cut your win chance: 52% to 50%."),
        (choice_of((0.947, 47), (0.951, 47), 4, (SQUAD, SQUAD)), "Row 4 was fine."),
        (choice_of((0.03, 37), (0.03, 37.2)), "Row 9 was fine."),
    ],
)
def test_a_mistake_has_one_figure_by_which_the_best_way_is_better(choice, text):
    assert words.cost(choice) == text
    assert len(text) <= PANEL_WIDTH


def test_the_headline_is_about_the_costliest_choice():
    small, *_, large = sorted((one for one in costly_choices() if one.is_mistake), key=lambda one: one.cost)
    sound, close = choice_of((0, 40), (0, 40)), choice_of((0, 40), (0, 40.05), row=4)
    assert words.headline(review_of(small, large, sound)) == f"{words.cost(large)} {choices.reason(large)}"
    assert words.severity_counts(review_of(small, sound, large, close).judgement) == [
        "✓ 2 fine",
        "?! 1 slip",
        "?? 1 blunder",
    ]
    assert (
        words.headline(review_of(sound, close))
        == "No mistakes, but small losses lowered your accuracy, most of all in row 4."
    )
    assert words.headline(review_of(sound)) == "You made no mistake."
    assert words.headline(review_of()) == "No row offered a choice."


@pytest.mark.parametrize(
    ("choice", "par", "text"),
    [
        (choice_of((0, 40), (0, 41)), 41, "Row 9 cost a point, and luck gave it back."),
        (choice_of((0, 40), (0, 42)), 41, "Row 9 cost 2 points, and luck gave them back."),
        (choice_of((0, 40), (0, 41)), 42, "Row 9 cost a point."),
        (choice_of((0, 40), (0, 43)), 42, "Row 9 cost 3 points, and luck gave some back."),
        (choice_of((0, 40), (0, 40)), 45, "You made no mistake: it was bad luck."),
        (choice_of((0, 40), (0, 40.3)), 45, "Row 9 was only a slip. The rest was bad luck."),
        (
            choice_of((0.01, 40), (0.05, 40)),
            40,
            "Row 9 cut your chance of a win, but by luck you still made par.",
        ),
        (
            choice_of((0, 41), (0, 43), row=13),
            40,
            "Row 13 cost 2 points. Before that, you had better luck than the coach.",
        ),
    ],
)
def test_the_verdict_names_luck_where_the_score_and_the_play_point_different_ways(choice, par, text):
    assert words.verdict(review_of(choice, par=par).judgement) == text


def test_luck_is_told_only_once_the_game_is_over():
    texts = {luck: words.luck(review_of(luck=luck)) for luck in Luck}
    assert texts.pop(Luck.UNFINISHED) == ""
    assert len(set(texts.values()) - {""}) == len(texts)
    assert words.remarks(review_of(luck=Luck.UNFINISHED)) == []


def test_a_fine_row_is_not_blamed_for_losing_the_win():
    lost = "With the stock in this order, the win was lost in row 7."
    assert words.remarks(review_of(choice_of((0, 40), (0, 40), row=7))) == [
        f"{lost} You could not know that."
    ]
    assert words.remarks(review_of(choice_of((0, 40), (0, 42), row=7))) == [lost]


def test_a_chance_of_a_win_is_named_only_if_it_was_lost_and_is_then_explained():
    lost_both, gained_chance = choice_of((0.01, 40), (0.02, 40.8)), choice_of((0.02, 40), (0.01, 41.2))
    assert choices.figure(lost_both) == "on average it costs a point, and some chance of a win."
    assert choices.figure(gained_chance) == "on average it costs a point in the end."
    note = "Each chance of a win is judged without seeing the stock."
    assert note in words.remarks(review_of(lost_both))
    assert note not in words.remarks(review_of(gained_chance))


def test_only_flawless_play_is_shown_as_full_accuracy():
    assert [accuracy(share) for share in (0, 0.876, 0.9999, 1)] == ["0%", "88%", "99%", "100%"]


def test_steps_name_each_card_that_moves_and_the_cards_that_then_go():
    before = table("4C | 2H AH | AS 8C 6S AD | AC KS 3H", "2C 3C 5C 6C", FIRING_SQUAD)
    assert choices.numbered_steps(steps_of(before, moves("x4 3-r x3 x1 3-1 x4 x1 r-1"))) == [
        "1. Discard 3♥.",
        "2. A♦ to the reserve, then discard 6♠ and 4♣.",
        "3. 8♣ into the gap, then discard K♠ and 8♣.",
        "4. A♦ into the gap, which frees the reserve.",
    ]
    assert choices.numbered_steps(()) == ["Deal without moving a card."]


def test_a_try_that_falls_short_names_no_card():
    mistakes = [choice for choice in costly_choices() if choice.is_mistake]
    assert len({type(choice.reason) for choice in mistakes}) > 5
    for choice in mistakes:
        assert choices.try_verdict(choice).startswith("There is a better way. ")
        assert not CARD.search(choices.try_verdict(choice))
        assert len(words.cost(choice)) <= PANEL_WIDTH
        if choice.habit:
            assert choices.reason(choice).startswith(habits.name(choice.habit))


def test_any_try_that_is_less_than_a_slip_counts():
    best = choice_of((0, 40), (0, 40), reason=NoBetterWay(most_discards=True))
    assert choices.try_verdict(best) == "Right! That is the best way."
    assert choices.try_verdict(replace(best, cost=0.2)) == "Right! That is as good as the best way."
    winning = judge_try(table("2H AS | AH | AC | AD", rules=FIRING_SQUAD), moves("1-r x1 r-1"))
    assert choices.try_verdict(winning) == "Right! That wins the game."


def test_a_hint_about_the_reserve_is_put_into_words():
    position = table("2H AS | AH | AC | AD", rules=FIRING_SQUAD)
    hint = advise(PlayerView.of(position))
    assert re.match("Put A. in the reserve", coaching.reason(hint.reason))

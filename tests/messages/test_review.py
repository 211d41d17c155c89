import re
from dataclasses import replace

import pytest

from aces_up.analysis.coach.answers import advise
from aces_up.analysis.coach.player_view import PlayerView
from aces_up.analysis.review.results import Choice, Judgement, Luck, NoBetterWay, Review, Way
from aces_up.core.position import Status
from aces_up.core.rules import FIRING_SQUAD
from aces_up.messages import coaching
from aces_up.messages import review as words
from tests.analysis.playing import costly_choices
from tests.support.games import moves, table

PANEL_WIDTH = 42
MIDWAY = table("2C | 3D | 4H | 5S", "6C 7D 8H 9S")
WON, LOST = table("AC | AD | AH | AS"), table("2D AC | AD | AH | AS")
CARD = re.compile("[♣♦♥♠]")


def choice_of(played, best, row=9, ends=(MIDWAY, MIDWAY), reason=None):
    """Each way as its chance and its score."""
    played, best = Way((), ends[0], *played), Way((), ends[1], *best)
    return Choice(row, 0, played, best, 60, best.worth - played.worth, reason)


def review_of(*choices, luck=Luck.UNWINNABLE, status=Status.LOST, par=40):
    return Review(Judgement(41, status, par, choices), luck, 44, 30, 7, True, (), ())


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
        (choice_of((0.03, 37), (0.035, 38.4)), "Row 9 cost 1.4 cards."),
        (choice_of((0.03, 37), (0.03, 38.02)), "Row 9 cost 1 card."),
        (choice_of((0, 40), (0, 45), 13), "Row 13 cost 5 cards."),
        (choice_of((0, 47), (1, 48), 13, (LOST, WON)), "Row 13 missed the win."),
        (choice_of((0.01, 37.5), (0.04, 37)), "Row 9 cut your chance: 4.0% to 1.0%."),
        (choice_of((0.312, 44), (0.3149, 44)), "Row 9 cut your chance: 31.5% to 31.2%."),
        (choice_of((0.995, 47.9), (0.9999, 48), 12), "Row 12 cut your chance: 99.99% to 99.50%."),
        (choice_of((0.03, 37), (0.03, 37.04)), "Row 9 was a close call."),
        (choice_of((0.03, 37), (0.03, 37)), "Row 9 could not be played better."),
    ],
)
def test_cost_names_its_greater_part(choice, text):
    assert words.cost(choice) == text
    assert len(text) <= PANEL_WIDTH


def test_the_headline_is_about_the_costliest_choice():
    small, *_, large = sorted((one for one in costly_choices() if one.is_mistake), key=lambda one: one.cost)
    sound, close = choice_of((0, 40), (0, 40)), choice_of((0, 40), (0, 40.05), row=4)
    assert words.headline(review_of(small, large, sound)) == f"{words.cost(large)} {words.why(large)}"
    assert words.marks(review_of(small, sound, large, close).judgement) == "×✓×✓"
    assert words.headline(review_of(sound, close)) == "No mistake: row 4 was a close call."
    assert words.headline(review_of(sound)) == "You made no mistake."
    assert words.headline(review_of()) == "No row offered a choice."


def test_luck_is_told_only_once_the_game_is_over():
    texts = {luck: words.luck(review_of(luck=luck)) for luck in Luck}
    assert texts.pop(Luck.UNFINISHED) == ""
    assert len(set(texts.values()) - {""}) == len(texts)
    assert words.remarks(review_of(luck=Luck.UNFINISHED)) == []
    assert words.remarks(review_of()) == ["With the stock in view, a win was possible until row 7."]


def test_only_flawless_play_is_shown_as_full_accuracy():
    assert [words.accuracy(share) for share in (0, 0.876, 0.9999, 1)] == ["0%", "88%", "99%", "100%"]


def way_from(before, text):
    end = before
    for move in moves(text):
        end = end.play(move)
    return words.way(Way(moves(text), end, 0, 0), before)


def test_a_way_names_the_cards_moved_and_what_is_left():
    before = table("2H 5C AS | 9D KH | QD |", "2C 3C 4C 6C")
    assert way_from(before, "3-4 2-3 x2 1-2") == "Move K♥, A♠: 5 cards left"
    assert way_from(before, "2-4 x2") == "Move K♥: 5 cards left, 2 under aces"
    assert way_from(before, "") == "No move: 6 cards left, 2 under aces"
    assert (
        way_from(table("2H AS | AH | AC | AD", rules=FIRING_SQUAD), "1-r x1 r-1")
        == "Move A♠ aside, A♠: a win"
    )


def test_a_retry_that_falls_short_names_no_card_while_the_answer_does():
    mistakes = [choice for choice in costly_choices() if choice.is_mistake]
    assert len({type(choice.reason) for choice in mistakes}) > 7
    for choice in mistakes:
        assert words.retry(choice).startswith("There is a better way. It ")
        assert not CARD.search(words.retry(choice))
        assert len(words.cost(choice)) <= PANEL_WIDTH
    assert sum(bool(CARD.search(words.why(choice))) for choice in mistakes) > 0.9 * len(mistakes)


def test_any_equally_good_way_counts_in_a_retry():
    best = choice_of((0, 40), (0, 40), reason=NoBetterWay(most_discards=True))
    assert (
        words.retry(best)
        == "That is as good as the best. No other way discards more or leaves a better table."
    )
    assert words.retry(replace(costly_choices()[0], cost=0.05)).startswith("That is as good as the best")


def test_a_hint_about_the_reserve_is_put_into_words():
    position = table("2H AS | AH | AC | AD", rules=FIRING_SQUAD)
    hint = advise(PlayerView.of(position))
    assert re.match("Put A. in the reserve", coaching.reason(hint.reason))

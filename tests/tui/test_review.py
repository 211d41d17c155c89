"""The review on the screen."""

import re
from functools import cache

import pytest

from aces_up import Deck
from aces_up.analysis.review.reviewer import judge
from aces_up.core.rules import FIRING_SQUAD
from aces_up.play.table.requests import ReviewRequest
from tests.analysis.sample_games import random_game
from tests.support.games import LOSS, SEVEN_STEPS, SQUAD_777, THROWN_AWAY, up_to
from tests.support.player import playing


@cache
def hardest_to_show():
    """Two mistakes of careless games: one with a pile of 12 cards, and one whose best way has 12 steps."""
    found = []
    for deal, row in ((4, 12), (31, 9)):
        game = random_game(Deck.numbered(deal), FIRING_SQUAD)
        found.append((game, next(choice for choice in judge(game).mistakes if choice.row == row)))
    assert max(map(len, found[0][1].divergence.position.piles)) == 12
    assert len(found[1][1].divergence.best_steps) == 12
    return found


def sees_every_card(player):
    position = player.table.position
    cards = [*(card for pile in position.piles for card in pile), *filter(None, [position.reserve])]
    above_the_panel = "\n".join(player.lines[: player.app.table.table_widget.region.bottom])
    return all(card.label in above_the_panel for card in cards)


@pytest.mark.parametrize(
    ("size", "language", "has_colour"),
    [((80, 24), "en", False), ((44, 20), "fi", True), ((44, 20), "en", False)],
)
async def test_every_card_the_strip_and_each_step_can_be_read(size, language, has_colour, monkeypatch):
    if not has_colour:
        monkeypatch.setenv("NO_COLOR", "1")
    for game, choice in hardest_to_show():
        async with playing(game, size, language=language) as player:
            await player.answered()
            await player.send(ReviewRequest(choice.row))
            await player.answered()
            assert sees_every_card(player)
            assert re.search(
                r"1 +2 +3 +4 +5 +6 +7\W+8\W+9\W+10\W+11\W+12\W+13", player.text.replace("►", " ")
            )
            assert f"►{choice.row}" in player.text
            await player.type("h")
            for number in range(1, len(choice.divergence.best_steps) + 1):
                await player.answered()
                assert sees_every_card(player)
                assert re.search(rf"^\W*{number}  \S", player.text, re.MULTILINE), player.text
                await player.type("down")


async def test_clicks_reach_all_seven_steps_and_each_arrow_goes_its_own_way():
    def listed():
        return [
            int(number)
            for number in re.findall(r"^ +(\d)  (?:Discard|\w+[♣♦♥♠] [a-z])", player.text, re.MULTILINE)
        ]

    async with playing(SEVEN_STEPS, (50, 22)) as player:
        for key in "vh":
            await player.type(key)
            await player.answered()
        assert listed() == [1, 2, 3, 4]
        for words, steps in (("3 more steps", [4, 5, 6, 7]), ("3 earlier", [3, 4, 5])):
            await player.click(words)
            await player.answered()
            assert listed() == steps
        for arrow, row in ("←", 6), ("←", 5), ("→", 6):
            await player.click(arrow)
            await player.answered()
            assert player.table.position.row == row


async def test_the_chart_stands_above_the_strip_where_there_is_room():
    async with playing(SQUAD_777) as player:
        await player.answered()
        await player.type("v")
        await player.answered()
        x, y = player.find("►13")
        assert player.sees("Chance of")
        assert player.lines[y - 1][x - 4 : x + 3] == " ██    "  # The win was gone after row 13.
        await player.resize(44, 20)
        assert "██ ██" not in player.lines[player.find("►13")[1] - 1]


async def test_a_click_on_the_strip_goes_to_that_row_and_tab_shows_the_players_way():
    async with playing(THROWN_AWAY) as player:
        await player.type("v")
        await player.answered()
        x, y = player.find(" 9 ")
        await player.click((x + 1, y))
        assert player.table.position.row == 9
        await player.type("tab")
        await player.until("Your way:")


async def test_the_review_of_an_unfinished_game_does_not_tell_how_the_deal_can_end():
    async with playing(up_to(LOSS, 30)) as player:
        await player.type("v", *["right"] * 13)
        await player.answered()
        await player.type(*["right"] * 13)
        assert player.sees("Review")
        assert not any(map(player.sees, ["Best possible", "could not be won", "Par "]))


async def test_in_a_narrow_window_every_way_out_of_the_review_is_named_and_can_be_clicked():
    async with playing(SQUAD_777, (44, 20)) as player:
        await player.answered()
        await player.type("v", "left", "left", "h")
        for key in ("← Rows →", "Enter Next mistake", "Space Watch", "Tab Your way", "g Lesson", "Esc Close"):
            assert player.sees(key), player.text
        await player.click(player.find("Next mistake"))
        assert player.table.position.row == 8
        await player.type(*["right"] * 6)
        assert player.sees("b Best line")
        assert player.sees("p Puzzle")


async def test_the_figure_gives_way_to_steps_that_wrap():
    async with playing(SQUAD_777, (44, 20), language="fi") as player:
        await player.answered()
        await player.type("v", "left", "left", "h")
        assert re.search(r"^\W*3  A♦", player.text, re.MULTILINE), player.text

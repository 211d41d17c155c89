"""A day's five and the mistakes that come back, on the screen and with the mouse."""

import pytest

from aces_up.core.moves import Deal
from aces_up.play.modes.puzzle import way_to_win
from aces_up.play.table.requests import DailyFiveRequest, MistakesRequest
from tests.support.history import games_with_mistakes, save_games
from tests.support.player import playing
from tests.support.services import SetClock


async def play_with_the_mouse(player, move):
    if move == Deal():
        await player.click("stock")
    else:
        await player.drag(move.pile + 1, move.gap + 1)
    await player.run()


async def test_a_five_is_played_and_shared_with_the_mouse():
    async with playing(DailyFiveRequest(), clock=SetClock()) as player:
        assert player.sees("Daily five 1 · · · · 2026-12-21")
        while line := way_to_win(player.table.position):
            await play_with_the_mouse(player, line[0])
        await player.click("for the next puzzle")
        assert player.sees("Daily five ✓ 2 · · ·")
        for _ in range(8):  # one at a time, since a key does nothing while the next puzzle is being found
            await player.type("p")
            await player.run()
        await player.click("to copy your result")
        assert player.app.clipboard.startswith("Aces Up five 2026-12-21: 1/5 · ✓×××× · 1 day in a row · ")
        await player.type("q")
    assert player.app.exit_messages == (player.app.clipboard,)


@pytest.mark.parametrize("size", [(80, 24), (44, 20)])
async def test_the_game_opens_on_a_mistake_with_every_card_in_view(size):
    save_games(*games_with_mistakes(3), clock=(clock := SetClock()))
    clock.go_to(1)
    async with playing(MistakesRequest(), size, clock=clock) as player:
        await player.answered()
        assert all(player.sees(card.label) for pile in player.table.position.piles for card in pile)
        mode = player.table.mode
        while not player.table.mode.has_ended:
            await play_with_the_mouse(player, mode.best[player.state.cursor - mode.start])
        await player.until("once more, in a week")
        await player.click("go on")
        assert player.sees("Your mistakes ✓ 2 ·")

"""No click makes a move that the player did not mean. Alt with a key is in `textual_patches`."""

from aces_up.play.table.requests import DailyFiveRequest
from tests.support.games import IN_ORDER, SQUAD_WIN, up_to
from tests.support.player import playing
from tests.support.services import SetClock


async def double_click(player, place, apart=0.4):
    """By default as slow as a desktop allows, which is too slow for Textual's own count of clicks."""
    place = player.place(place)
    await player.click(place)
    await player.click(place, after=apart)


async def test_in_the_daily_five_no_click_on_the_keys_or_the_rows_to_come_and_no_double_click_loses_the_try():
    async with playing(DailyFiveRequest(), (120, 24), clock=SetClock()) as player:
        await player.until("Give up")
        before = player.table
        await player.click("1-4 Play")
        for place in (player.find("next row"), *(card.label for card in before.position.stock[:4])):
            await player.click(place)
        assert player.table == before
        for apart in (0.05, 0.4):
            await double_click(player, "Give up", apart)
            assert (player.sees("If you give up"), player.table.mode.result.marks[0]) == (True, None)
            await player.type("m", "m")  # which takes the question away
        await player.click("Give up")
        await player.run()
        await player.click("Give up")
        await player.until(lambda: player.table.mode.result.marks[0] is False)


async def test_a_click_on_a_level_only_chooses_it_and_a_double_click_that_starts_a_game_plays_no_card():
    async with playing(24) as player:
        await player.type("1", "n")
        await player.click("Hard")
        assert (player.moves, player.table.dialog, player.table.settings.level) == ("x1", "new", "random")
        assert player.sees("takes luck or a few tries. Your unfinished game waits")
        for words in ("your grade", "today", "Random"):
            await player.click(words)
        assert player.table.dialog == "new"
        await double_click(player, "New deal")  # Pile 1 lies under these words.
        assert (player.moves, player.table.feedback.notice, player.table.game.state.cursor) == ("", None, 1)


async def test_a_double_click_deals_one_row_and_plays_no_hint_but_undoes_twice():
    async with playing(IN_ORDER) as player:
        await double_click(player, "stock", apart=0.05)
        await double_click(player, "Space Deal")
        await double_click(player, "h Hint")
        assert player.moves == "d d"
        await double_click(player, "u Undo", apart=0.05)
        assert player.moves == ""


async def test_a_double_click_skips_no_warning_and_does_not_ask_to_refill_the_reserve():
    async with playing(up_to(SQUAD_WIN, 20)) as player:
        await double_click(player, "stock")
        assert (player.state.record, player.sees("If you deal now")) == (up_to(SQUAD_WIN, 20), True)
        await double_click(player, "reserve")
        assert (player.state.record, player.table.targets) == (up_to(SQUAD_WIN, 21), [])


async def test_a_click_on_the_bare_felt_plays_nothing_but_one_on_the_edge_of_a_card_does():
    async with playing(24, rules="relaxed") as player:
        before = player.table
        for place in ("stock", 1, "discards"):
            await player.click((player.place(place)[0], 15))
        assert player.table == before
        for place in (1, "stock"):
            await player.click((player.place(place)[0], 10))
        assert player.moves == "x1 d"

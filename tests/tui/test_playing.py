import pytest
from textual import events

from aces_up import Deal, Discard
from aces_up.core.cards import CARDS
from tests.support.games import IN_ORDER, LOSS, WIN, by_thumb, up_to
from tests.support.player import keys_for, playing

ONE_GAP = up_to(WIN, 4)  # 2♦ | gap | Q♣ A♥ | 5♦ 7♠


async def test_a_whole_game_is_won_by_keys():
    async with playing(24) as player:
        await player.pilot.press(*keys_for(WIN.moves))
        await player.settle()
        assert player.state.record == WIN
        assert player.sees("Score 48/48")
        assert player.sees("You won!")


async def test_a_whole_game_is_won_by_mouse():
    async with playing(24) as player:
        for number, move in enumerate(WIN.moves):
            if move == Deal():
                await player.pilot.click("#stock", offset=(3, 3))
            elif isinstance(move, Discard):
                await player.pilot.click(f"#pile-{move.pile + 1}", offset=(3, 3))
            elif number % 2:
                await player.drag(move.pile + 1, move.gap + 1)
            else:
                await player.click(move.pile + 1, button=3)
                await player.click(move.gap + 1)
            await player.settle()
        assert player.state.record == WIN
        assert player.sees("You won!")


async def test_the_end_of_a_lost_game_does_not_go_unnoticed():
    async with playing(1) as player:
        await player.play(LOSS.moves)
        assert player.sees("Game over: 37/48, 15 cards left.")
        assert all(card.label in player.text for pile in LOSS.end().piles for card in pile)
        await player.click("u Undo")
        assert player.state.record == up_to(LOSS, -1)
        assert not player.sees("Game over")


async def test_the_first_screen():
    async with playing(24) as player:
        assert player.sees("Score 0/48")
        assert player.sees("Q♣ beats 4♣: press 1 or click it to discard.")
        x, y = player.find("Stock")
        assert player.lines[y + 1][x] == "─"
        assert "◆" in player.lines[y + 2][x : x + 2]


@pytest.mark.parametrize(
    ("start", "keys", "words"),
    [
        (up_to(WIN, 0), ["space"], "Discard 4♣ first: Q♣ beats it. Press 1."),
        (up_to(WIN, 0), ["2"], "No top card beats 5♥. Q♣ beats 4♣: press 1"),
        (up_to(WIN, 0), ["m"], "There is no gap to move 4♣ into."),
        (up_to(WIN, 0), ["u"], "This is the start of the deal."),
        (ONE_GAP, ["d"], "Fill the gap at pile 2 before you deal. Press 3 or 4."),
        (ONE_GAP, ["2"], "Pile 2 is empty."),
        (ONE_GAP, ["a"], "No top card is beaten."),
        (ONE_GAP, ["m", "3"], "Pile 3 is not empty"),
    ],
)
async def test_a_refused_move_says_why_and_what_to_do(start, keys, words):
    async with playing(start) as player:
        await player.type(*keys)
        assert player.sees(words)
        assert player.state.record == start


async def test_arrows_enter_undo_redo_home_and_end():
    async with playing(24) as player:
        for keys, played in [
            (["enter", "d", "right", "enter"], "x1 d x2"),
            (["a", "left", "left", "enter"], "x1 d x2 x2 4-2"),
            (["u", "ctrl+z"], "x1 d x2"),
            (["ctrl+y"], "x1 d x2 x2"),
            (["home"], ""),
            (["r"], "x1"),
            (["end"], "x1 d x2 x2 4-2"),
        ]:
            await player.type(*keys)
            assert player.moves == played


async def test_a_held_card_goes_to_the_chosen_gap_or_back():
    games = (up_to(game, count) for game in map(by_thumb, range(1, 99)) for count in range(12))
    start = next(
        game for game in games if len((end := game.end()).gaps) > 1 and end.uncovering and not end.beaten
    )
    pile, gap = start.end().uncovering[0], start.end().gaps[1]
    async with playing(start) as player:
        await player.type(*["right"] * pile, "m")
        assert "╔" in player.text
        await player.type("escape")
        assert "╔" not in player.text
        await player.type("m", "right", "enter")
        assert player.moves.endswith(f" {pile + 1}-{gap + 1}")


async def test_a_double_click_plays_one_card_and_two_clicks_play_two():
    async with playing(up_to(WIN, 2)) as player:
        await player.click(2, times=2)
        assert player.moves == "x1 d x2"
        await player.type("u")
        await player.click(2)
        await player.click(2)
        assert player.moves == "x1 d x2 x2"


async def test_a_double_click_on_the_stock_deals_one_row():
    async with playing(IN_ORDER) as player:
        await player.click("stock", times=2)
        assert player.moves == "d"


async def test_drags():
    async with playing(up_to(WIN, 2)) as player:
        await player.drag(2, 4, 2)  # and back again
        await player.drag(2, (40, 0))  # off the table
        assert player.moves == "x1 d"
        await player.drag(2, "discards")
        assert player.moves == "x1 d x2"
        x, y = player.place(2)
        await player.drag(2, (x + 1, y))  # an unsteady click
        assert player.moves == "x1 d x2 x2"
        await player.mouse((events.MouseDown, player.place(3)), (events.MouseUp, player.place(2)))
        assert player.moves == "x1 d x2 x2 3-2"


async def test_a_click_on_the_discard_pile_discards_all():
    async with playing(up_to(WIN, 2)) as player:
        await player.click("discards")
        assert player.moves == "x1 d x2 x2"


async def test_no_one_key_throws_a_game_away():
    async with playing(up_to(WIN, 30)) as player:
        game = player.app.session.game.uid
        for key in ["n", "home", "g", "s", "o", "?", "v", "b", "c", "x", "tab", "delete", "f5"]:
            await player.type(key, "escape", "end")
            assert (player.app.session.game.uid, player.state.record) == (game, up_to(WIN, 30))


async def test_typed_ahead_keys_reach_dialogs_and_the_table_in_order():
    async with playing(1, animations=True) as player:
        await player.type("n", "2", "5", "backspace", "4", "enter", "?", "escape", *keys_for(WIN.moves))
        assert player.state.record == WIN


async def test_a_click_and_a_key_sent_together_keep_their_order():
    async with playing(24) as player:
        for kind in (events.MouseDown, events.MouseUp):
            player.app.post_message(kind(None, *player.place(1), 0, 0, 1, False, False, False))
        await player.type("space")
        assert player.moves == "x1 d"


async def test_any_key_ends_the_celebration_and_undo_also_undoes():
    async with playing(up_to(WIN, -1), animations=True) as player:
        table = player.app.screen.table
        await player.type("4")
        await player.until(lambda: "♥" in "".join(player.lines[10:21]))  # a spark
        await player.type("x")
        assert not table.is_moving
        assert player.sees("You won!")
        await player.type("u", "r", "u")
        assert player.state.record == up_to(WIN, -1)


async def test_a_dealt_card_flies_and_lands():
    async with playing(up_to(WIN, 1), animations=True) as player:
        table = player.app.screen.table
        player.app.screen.action_deal()
        assert [len(column.away) for column in table.columns] == [0, 1, 1, 1, 1, 0]
        await player.until(lambda: not table.is_moving)
        assert player.find("7♠")[0] in table.columns[4].region.column_range


@pytest.mark.parametrize("size", [(80, 24), (44, 20), (200, 60), (70, 20), (120, 30)], ids=str)
async def test_overlap_hides_no_card_in_four_piles_of_13(size):
    async with playing(IN_ORDER, (100, 40)) as player:
        await player.type(*["space"] * 6)
        await player.resize(*size)
        await player.type(*["space"] * 6)
        assert player.sees("Game over: 0/48, 52 cards left.")
        assert [card for card in CARDS if card.label not in player.text] == []


async def test_a_window_that_is_too_small_says_what_it_needs():
    async with playing(24, (43, 20)) as player:
        assert player.sees("needs 44x20")
        await player.type("1")
        await player.resize(44, 20)
        assert player.moves == ""
        assert "4♣" in player.text
        await player.type("?")
        await player.resize(80, 19)
        assert player.sees("needs 44x20. This window is 80x19.")


async def test_automatic_discards_go_with_their_move():
    async with playing(24, auto_discard=True) as player:
        assert not player.app.session.game.begun
        await player.type("space")
        assert player.moves == "x1 d x2 x2"
        await player.type("u")
        assert player.moves == "x1"

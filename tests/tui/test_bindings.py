"""The player's own keys, on their way through Textual's keymap."""

from tests.support.games import SQUAD_WIN, up_to
from tests.support.player import playing


async def test_two_commands_can_swap_keys_and_an_old_key_does_nothing():
    async with playing(24, keys={"pile_1": "u", "undo": "1", "deal": ","}) as player:
        await player.type("u", "space", "d")
        assert player.moves == "x1"
        await player.type(",", "2", "1")
        assert player.moves == "x1 d"


async def test_a_newer_command_yields_its_key_to_the_player():
    async with playing(up_to(SQUAD_WIN, 20), keys={"help": "5"}) as player:
        await player.type("5")
        assert (player.table.dialog, player.state.record) == ("help", up_to(SQUAD_WIN, 20))


async def test_a_command_may_share_its_key_with_redrawing_and_with_a_dialog():
    async with playing(24, keys={"options": "k", "pile_1": "ctrl+l"}) as player:
        await player.type("ctrl+l")
        assert player.moves == "x1"
        await player.type("k", "k")
        assert player.table.dialog == "keys"
        await player.type("escape", "escape", "k")
        assert player.table.dialog == "options"


async def test_other_keyboards_work_in_dialogs():
    async with playing(24) as player:
        await player.type("щ", "л")  # o and k on a Russian keyboard
        assert player.table.dialog == "keys"
        await player.type("й", "Q")
        assert player.table.dialog is None


VIM = {"left": "h", "down": "j", "up": "k", "right": "l", "hint": "i"}


async def test_hjkl_move_in_menus_lists_and_pages():
    async with playing(24, (44, 20), keys=VIM) as player:
        await player.type("n", "l", "l", "h")
        assert player.sees("A simple rule wins it")
        await player.type("k", "k", "l")  # up through the empty field
        assert player.sees("Lesson 2 of")
        await player.type("j", "7", "j")
        assert player.sees("7j")
        await player.type("escape", "o", "j", "j", "k", "l")
        assert (player.table.dialog, player.table.settings.theme) == ("options", "dark")
        await player.click("Tab Keys")
        await player.type("j", "j", "k", "+", "j")
        assert player.sees("j is already used")
        await player.type("x")
        assert player.table.settings.keys["pile_2"] == ["2", "x"]
        await player.type("escape", "escape", "?", "j", "j")
        await player.until(lambda: not player.sees("This is Classic"))
        await player.type("l")
        assert player.sees("Play a pile")


async def test_keys_that_a_player_gave_the_arrows_before_up_and_down_were_commands_still_work():
    async with playing(24, keys={"pile_1": "up", "deal": "down"}) as player:
        await player.type("up", "down", "o", "down", "right")
        assert (player.moves, player.table.settings.theme, player.table.notes.warnings) == (
            "x1 d",
            "dark",
            (),
        )

import sys

import pytest

from aces_up.core.rules import OPEN_GAPS
from aces_up.play.modes.guide import Guide
from aces_up.play.modes.puzzle import PuzzleMode
from aces_up.storage.paths import settings_path
from tests.support.games import LOSS, SQUAD_WIN, THROWN_AWAY, WIN, saved, simple_game, twin, up_to
from tests.support.history import save_games, with_choices
from tests.support.player import playing
from tests.support.snapshots import snapshot


@pytest.mark.parametrize("size", [(80, 24), (44, 20)], ids=str)
async def test_the_longest_deal_number_can_be_read_and_a_long_paste_is_refused_in_words(size):
    async with playing(24, size) as player:
        await player.type("1", "n")
        await player.paste("123456789012345678")
        await player.type("9", "0")
        await player.until("12345678901234567890"[size[0] < 80 :])  # The cursor takes a cell.
        for text in ("9" * 5000, "deal: 24\n" + "x1 d " * 400):
            await player.type("escape", "n")
            await player.paste(text)
            await player.type("enter")
            await player.until("is not a deal number")
            assert (player.moves, player.table.dialog) == ("x1", "new")


async def test_the_menu_and_the_help_offer_a_puzzle():
    async with playing(24) as player:
        await player.type("1")
        for key in "n?":
            await player.type(key, "p")
            assert (type(player.table.mode), player.table.dialog) == (PuzzleMode, None)
            await player.type("escape")
            assert player.moves == "x1"


async def test_no_key_of_the_table_plays_under_a_dialog():
    async with playing(24) as player:
        for key in "nsov?":
            await player.type(key, "a", "1", "escape")
            assert (player.moves, player.table.dialog) == ("", None)


async def test_a_click_beside_a_dialog_closes_it_but_not_the_double_click_that_opened_it():
    async with playing(24) as player:
        await player.click("n Menu", times=2)
        assert player.table.dialog == "new"
        await player.click((0, 0))
        assert player.table.dialog is None


async def test_an_old_game_is_looked_at_from_a_long_history():
    save_games(saved(WIN), *(with_choices(twin(LOSS, number)) for number in range(1, 60)))
    async with playing(2) as player:
        await player.type("2", "s", "right", "end", "end", "enter")
        assert player.state.record == WIN
        await player.type("escape")
        assert player.moves == "x2"


@pytest.mark.parametrize("language", ["en", "fi"])
async def test_the_history_drops_the_columns_that_do_not_fit(language):
    save_games(saved(WIN), saved(simple_game(987654321, OPEN_GAPS), level="medium"))
    async with playing(24, language=language) as player:
        await player.type("s", "right")
        for size in [(80, 24), (60, 24), (44, 20)]:
            await player.resize(*size)
            await player.answered()
            assert "48/48" in player.text
            assert "…" not in player.text


async def test_options_take_effect_at_once_and_are_stored():
    async with playing(24) as player:
        felt = player.app.screen.styles.background
        await player.type("o", "right", "down", "right", "down", "down")
        await player.type("right", "right", "down", "right", "escape")
        await player.until("Pisteet")
        assert "0:00" not in player.text
        assert player.app.screen.styles.background != felt
    assert (
        settings_path()
        .read_text()
        .endswith('pace = "discards"\ntheme = "dark"\nlanguage = "fi"\nclock = false\n')
    )


async def test_an_option_that_cannot_be_stored_says_so(home):
    home.write_text("a file, where the folder should be")
    async with playing(24) as player:
        await player.type("s", "escape", "o", "right")
        await player.until("only until you quit")


async def test_a_key_is_bound_anew_and_shown_everywhere():
    async with playing(24) as player:
        await player.type("o", "k", "enter", "u")
        await player.until("u is already used")
        await player.type("+", "escape", "escape", "1")
        await player.answered()
        assert player.moves == ""
        assert "+" in player.lines[1].split()
        assert "+ 2 3 4" in player.lines[-1]
        await player.type("+", "?", "k")
        await player.until("+ 2 3 4")
        assert player.moves == "x1"
        await player.type("escape", "o", "k", "delete", "escape", "escape", "u", "1")
        assert player.moves == "x1"


async def test_dialogs_take_the_players_keys():
    async with playing(LOSS, keys={"stats": "x", "help": "z", "guide": "y", "cancel": "backspace"}) as player:
        for keys, dialog in [("x", "stats"), ("x", None), ("z", "help"), ("y", None)]:
            await player.type(keys)
            assert player.table.dialog == dialog
        assert isinstance(player.table.mode, Guide)


async def test_the_keys_in_the_help_can_be_clicked_also_in_the_guide():
    async with playing(24) as player:
        await player.type("f1")
        await player.click("k Keys")
        await player.click("Discard all beaten")
        assert player.moves == "x1"
        await player.type("g", "?", "k")
        score = player.state.position.score
        assert player.sees("g Skip lesson")  # what the key does here
        await player.click("Discard all")
        assert player.state.position.score > score
        await player.type("?")
        await player.click("Statistics")
        await player.until("Finish 5 more games")


def forget_drawings():
    for module in [module for name, module in sys.modules.items() if name.startswith("aces_up.tui")]:
        for value in vars(module).values():
            if hasattr(value, "cache_clear"):
                value.cache_clear()


@pytest.mark.parametrize(
    ("line", "key", "setting"),
    [
        (1, "right", {"theme": "dark"}),
        (2, "right", {"four_colours": True}),
        (3, "right right", {"language": "fi"}),
    ],
    ids=["theme", "four colours", "language"],
)
async def test_a_changed_option_looks_as_it_does_after_a_fresh_start(line, key, setting):
    async def screens(*keys, **settings):
        forget_drawings()  # Otherwise both runs would show the same cached drawing.
        async with playing(up_to(SQUAD_WIN, 20), paints=bool(keys), **settings) as player:
            await player.type("o", *["down"] * line, *keys)
            await player.answered()
            dialog = snapshot(player.app)
            await player.type("escape")
            await player.answered()
            return [*dialog.splitlines(), *snapshot(player.app).splitlines()]

    fresh = await screens(**setting)
    assert await screens(*key.split()) == fresh


async def test_a_dialog_that_was_resized_looks_as_if_it_had_opened_so():
    save_games(saved(WIN))

    async def screen(keys, *sizes):
        await player.type(*keys.split())
        for size in sizes:
            assert player.lines  # A look paints it, so that a drawing could be left over
            await player.resize(*size)
        await player.answered()
        lines = snapshot(player.app).splitlines()
        await player.type(*["escape"] * len(keys.split()))
        return lines

    async with playing(THROWN_AWAY, (44, 20)) as player:
        await player.answered()
        await player.type("escape")  # The first `n` would open on an offer.
        fresh = {keys: await screen(keys) for keys in ("n", "v", "s", "o k", "?")}
        for keys, lines in fresh.items():
            await player.resize(120, 36)
            assert await screen(keys, (30, 10), (44, 20)) == lines, keys

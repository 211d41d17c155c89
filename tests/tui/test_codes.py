import pytest

from aces_up.formats.code_reader import find_code
from aces_up.formats.codes import SentGame, code_of
from aces_up.play.table.requests import CodeRequest
from tests.play.test_codes import WORSE
from tests.support.games import IN_ORDER, WIN, simple_game, up_to
from tests.support.player import playing
from tests.support.terminal import Terminal

CODE = code_of(SentGame(WIN))
MESSAGE = f"Aces Up, Classic: 48/48 · with a little help from my friends · aces-up --code {CODE}\nGood luck!"


async def test_a_paste_onto_the_table_opens_the_challenge():
    async with playing(1) as player:
        await player.paste(MESSAGE)
        await player.until("48 to match")
        assert player.state.record == up_to(WIN, 0)


async def test_the_menus_field_takes_the_code_from_a_message():
    async with playing(1) as player:
        await player.type("n")
        await player.paste(MESSAGE.replace(CODE, CODE[:-2]))
        await player.type("enter")
        assert player.sees("mistyped or cut short")
        await player.paste(MESSAGE)
        await player.type("enter")
        await player.until("48 to match")


@pytest.mark.parametrize(("size", "language"), [((80, 24), "en"), ((44, 20), "fi")])
async def test_both_games_have_a_line_of_marks_that_is_never_wrapped(size, language):
    async with playing(1, size=size, language=language) as player:
        await player.send(CodeRequest(CODE))
        await player.skip(WORSE.moves)
        await player.until(lambda: player.table.analysis.friends)
        _, top = player.find("11 12 13")
        assert ["✓" in line for line in player.lines[top : top + 4]] == [False, True, True, False]


async def test_a_long_code_can_be_read_whole_from_a_small_screen():
    game = simple_game(IN_ORDER)
    async with playing(up_to(game, 0), size=(44, 20)) as player:
        await player.skip(game.moves)
        await player.type("c")
        assert find_code(player.text) == SentGame(game)


def test_a_paste_that_the_terminal_does_not_mark_plays_no_card():
    with Terminal("--deal", "1") as terminal:
        terminal.expect("deal 1")
        terminal.send(MESSAGE)
        terminal.expect("48 to match")

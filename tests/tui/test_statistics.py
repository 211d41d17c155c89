import random
from contextlib import closing
from itertools import islice

import pytest

from aces_up import GameState
from aces_up.analysis.puzzles import puzzle_of
from aces_up.analysis.review.habits import habits_of
from aces_up.formats.codes import SentPuzzle, code_of
from aces_up.model.game import JudgedChoice
from aces_up.model.game_kind import GameKind
from aces_up.model.puzzle import PuzzleAttempt
from aces_up.play.modes.puzzle import way_to_win
from aces_up.storage.paths import database_path
from aces_up.storage.saves import Saves
from tests.support.games import LOSS, PUZZLE, SLIDE_PUZZLE, SQUAD_WIN, saved, twins
from tests.support.history import execute, save_games, some_choices, with_choices
from tests.support.player import playing


@pytest.fixture
def met():
    save_games(saved(LOSS), saved(SQUAD_WIN, level="hard"))
    with closing(Saves(database_path())) as saves:
        for puzzle in map(puzzle_of, (PUZZLE, SLIDE_PUZZLE)):
            state = GameState.replaying(puzzle.record)
            saves.puzzles.leave(PuzzleAttempt(state, state.cursor, puzzle.grade, begun=True))


async def test_each_page_lists_its_own_and_a_puzzle_is_copied_and_practised(met):
    attempts = execute("SELECT * FROM puzzles")
    async with playing(24) as player:
        await player.type("s", "right")
        assert ("37/48" in player.text, "48/48" in player.text) == (True, False)
        await player.type("tab")
        assert ("37/48" in player.text, "48/48" in player.text) == (False, True)
        await player.type("tab", "right", "down", "c")
        assert ("not solved" in player.text, "Recent games" in player.text) == (True, False)
        assert (
            player.app.clipboard == f"Aces Up puzzle, grade 2 · aces-up --code {code_of(SentPuzzle(PUZZLE))}"
        )
        await player.until(code_of(SentPuzzle(PUZZLE)))
        await player.type("enter")
        assert player.state.record == PUZZLE
        await player.skip(way_to_win(player.state.position))
        assert player.table.mode.attempt.solved
    assert execute("SELECT * FROM puzzles") == attempts


@pytest.mark.parametrize("by_mouse", [False, True])
async def test_the_weakest_habit_opens_its_lesson(by_mouse):
    save_games(with_choices(SQUAD_WIN, *(JudgedChoice(row, row, 2, "slip", "borrow") for row in range(8))))
    async with playing(24, rules="firing-squad") as player:
        await player.type("s")
        await player.until("0 of 8 right g Lesson")
        await (player.click("Lesson") if by_mouse else player.type("g"))
        assert (player.table.mode.lesson.name, player.table.dialog) == ("borrow", None)


async def test_in_the_smallest_window_clicks_and_the_players_own_keys_reach_everything():
    chance, habits = random.Random(1), habits_of(GameKind.FIRING_SQUAD)
    deals = list(islice(twins(SQUAD_WIN), 20))
    save_games(saved(LOSS), *(with_choices(deal, *some_choices(chance, habits)) for deal in deals))
    keys = {"left": "h", "down": "j", "up": "k", "right": "l", "hint": "i"}
    async with playing(24, (44, 20), keys=keys) as player:
        await player.type("s")
        await player.until("Finish 5 more games")
        await player.click("Firing Squad")
        await player.until("✓ ✓ ✓")
        for arrow, words in [("↓", "Keep two piles"), ("↑", "Won, latest 10")]:
            assert not player.sees(words)
            for _ in range(2):
                await player.click(arrow)
            await player.until(words)
        for place, words in [("←", "not tried any puzzle"), ("→", "Won, latest"), ("Games", "Wins in a row")]:
            await player.click(place)
            await player.until(words)
        await player.click("↓")
        assert player.app.focused.highlighted > 1
        await player.type("h", "l", "j", "j", "k")
        assert player.app.focused.highlighted == 1
        await player.click("48/48")
        assert (player.table.dialog, player.state.record) == (None, deals[-1])

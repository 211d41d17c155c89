import re
from contextlib import closing
from dataclasses import replace
from datetime import date

import pytest

from aces_up import GameState
from aces_up.core.rules import FIRING_SQUAD, RULE_SETS
from aces_up.messages import statistics as words
from aces_up.messages import statistics_pages
from aces_up.messages.sharing import daily_result
from aces_up.model.game_kind import GameKind
from aces_up.storage.database import Database
from aces_up.storage.history import recent
from aces_up.storage.paths import database_path
from aces_up.storage.saves import Saves
from aces_up.storage.statistics import statistics
from tests.support.games import LOSS, WIN, saved, twin, up_to
from tests.support.history import judged, puzzle, save_games
from tests.support.services import ClockAtNoon

TODAY = date(2026, 12, 25)


def games_page(width, game=GameKind.CLASSIC):
    return statistics_pages.games_page(statistics(Database(database_path()), ClockAtNoon(TODAY)), game, width)


def game_lines(width=100, **options):
    return words.game_lines(recent(Database(database_path()), 9), width, **options)


def test_each_level_and_house_rule_has_a_line_and_firing_squad_a_win_rate():
    save_games(saved(replace(up_to(LOSS, 3), rules=FIRING_SQUAD)), saved(replace(WIN, rules=FIRING_SQUAD)))
    save_games(
        saved(twin(LOSS, 1)),
        saved(twin(LOSS, 2)),
        saved(twin(WIN, 1), level="easy"),
        saved(replace(twin(WIN, 2), rules=RULE_SETS["relaxed"])),
    )
    assert games_page(40, GameKind.FIRING_SQUAD)[1:] == [
        "Random  2       1 (50%)  25.0",
        "Wins in a row: 1, best 1",
    ]
    assert [line.split() for line in games_page(40)[1:]] == [
        ["Random", "2", "0", "37.0"],
        ["Easy", "1", "1", "48.0"],
        ["Relaxed", "1", "1", "48.0"],
    ]


def test_puzzles_have_a_page_of_their_own():
    with closing(Saves(database_path())) as saves:
        saves.puzzles.save(puzzle(grade=1).with_state(GameState.replaying(WIN)))
        saves.puzzles.leave(puzzle(60, grade=2, begun=True))
        saves.puzzles.save(puzzle(61, grade=5, rated=False).with_state(GameState.replaying(WIN)))
    found = statistics(Database(database_path()), ClockAtNoon(TODAY))
    assert statistics_pages.puzzles_page(found, GameKind.CLASSIC, 40) == [
        "Your grade  1",
        "Solved      2 of 3",
        "Grade      1    2",
        "First try  1/1  0/1",
    ]


@pytest.mark.parametrize("width", [40, 56, 76])
def test_the_history_marks_practice_and_shows_par(width):
    save_games(
        judged(LOSS, 38, 1, 4, level="medium"), saved(WIN, practice=True), saved(up_to(twin(WIN, 1), 3))
    )
    left, practice, lost = lines = game_lines(width)
    assert max(map(len, lines)) <= width
    assert "2/48  abandoned" in left
    assert "48/48  practice" in practice
    assert "37/48  par 38      75%" in lost


def test_the_list_shows_only_the_figures_that_the_page_above_it_counts():
    save_games(
        judged(LOSS, 38, 1, 4),
        judged(twin(LOSS, 1), 38, 0.9, 1.1),  # 18%, of next to nothing
        judged(twin(LOSS, 2), 38, 4, 4, helped=True),
        judged(twin(LOSS, 3), 38, 4, 4, practice=True),
        replace(judged(twin(LOSS, 4), 38, 1, 4), score=44),  # raised by undoing
    )
    assert [re.split(r"  +", line)[2:-2] for line in reversed(game_lines())] == [
        ["par 38", "75%"],
        ["par 38"],
        ["par 38", "with help"],
        ["practice"],
        ["lost", "75%"],
    ]
    assert games_page(76)[1:] == [
        "Random  4       0    38.8",
        "",
        "In 3 games finished without help:",
        "Accuracy  68%  (big choices count more)",
        "Par made  0 of 3",
    ]
    assert all(" Random " in line and "Classic" not in line for line in game_lines())
    assert all("Classic · Random" in line for line in game_lines(names_rules=True))


def test_a_first_game_with_little_at_stake_has_no_percentage():
    save_games(judged(LOSS, 38, 0.9, 1.1))
    assert "Accuracy  –" in games_page(76)


def test_the_daily_line_is_of_the_first_ending():
    game = judged(LOSS, 38, 1, 4, (True, False, True), daily=TODAY)
    line = "Aces Up daily 2026-12-25: 37/48"
    assert daily_result(game) == f"{line} · par 38 · ✓×✓"
    assert daily_result(replace(game, helped=True, score=48)) == f"{line} · par 38 · ✓×✓"
    assert (
        daily_result(judged(LOSS, 38, 0, 0, (), daily=TODAY, helped=True)) == f"{line} · par 38 · with help"
    )
    assert daily_result(replace(game, ending=None, skill=None)) == line

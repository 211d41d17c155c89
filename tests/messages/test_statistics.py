import random
import re
from contextlib import closing
from dataclasses import replace
from datetime import date

import pytest

from aces_up import GameState
from aces_up.analysis.review.habits import Habit, habits_of
from aces_up.core.rules import FIRING_SQUAD
from aces_up.messages import statistics as words
from aces_up.messages import statistics_pages
from aces_up.messages.charts import trend
from aces_up.messages.locale import set_language
from aces_up.model.game import JudgedChoice
from aces_up.model.game_kind import GameKind
from aces_up.storage.database import Database
from aces_up.storage.history import recent
from aces_up.storage.paths import database_path
from aces_up.storage.saves import Saves
from aces_up.storage.statistics import statistics
from tests.support.games import LOSS, SQUAD_WIN, WIN, saved, up_to
from tests.support.history import judged, puzzle, save_games, some_choices, with_choices

TODAY = date(2026, 12, 25)


def pages(width, height=None):
    found = statistics(Database(database_path()), TODAY)
    return {page.title: page.lines for page in statistics_pages.pages(found, width, height)}


def game_lines(width=100, **options):
    return words.game_lines(recent(Database(database_path()), 9), width, **options)


def test_the_page_shows_a_player_who_gets_better():
    save_games(
        *(judged(LOSS, 40 - number // 10, 1 - number / 40, 2) for number in range(40)),
        saved(WIN, level="easy"),
    )
    assert pages(40, 9) == {
        "Classic": [
            "        Played  Won  Average score",
            "Random  40      0    37.0",
            "Easy    1       1    48.0",
            "",
            "In 40 games finished without help:",
            "          Latest 20  Before",
            "Accuracy  87%        62%",
            "Par made  10 of 20   0 of 20",
        ],
        "Classic, continued": [
            "Accuracy over time  Par made over time",
            "100%│   ▁▂▄▆▇       100%│      ██",
            " 40%│▄▅▇█████         0%│▁▁▁▁▁▁██",
        ],
    }
    assert max(map(len, pages(76)["Classic"])) <= 76


def test_the_page_shows_the_habits_and_names_the_weakest():
    def choices(number):
        yield JudgedChoice(2, 2, 1, "mistake" if number < 8 else None, "aces")
        if number % 4 == 0:
            yield JudgedChoice(3, 3, 0.3, "slip" if number else None, "chains")

    save_games(*(with_choices(LOSS, *choices(number)) for number in range(20)))
    assert pages(76)["Classic"][7:11] == [
        "Habit                         Missed   Lately",
        "Move the aces                 8 of 20  better",
        "Follow the chain of discards  4 of 5",
        "Work on: Follow the chain of discards.",
    ]


@pytest.mark.parametrize("language", ["en", "fi"])
@pytest.mark.parametrize(("width", "height"), [(40, 12), (76, 14)])
def test_the_fullest_page_fits(language, width, height):
    chance, habits = random.Random(1), habits_of(GameKind.FIRING_SQUAD)
    levels = ["random", "easy", "medium", "hard"] * 25
    save_games(*(with_choices(SQUAD_WIN, *some_choices(chance, habits), level=level) for level in levels))
    set_language(language)
    first, second = pages(width, height).values()
    assert len(first) <= height
    assert len(second) <= height + 4  # It has no list under it.
    assert max(map(len, first + second)) <= width


@pytest.mark.parametrize("language", ["en", "fi"])
def test_the_line_about_any_habit_fits(language):
    set_language(language)
    assert max(len(statistics_pages.habit_to_work_on_line(habit)) for habit in Habit) <= 40


def test_firing_squad_has_a_win_rate_and_a_streak_and_no_daily_deal():
    save_games(saved(replace(up_to(LOSS, 3), rules=FIRING_SQUAD)), saved(replace(WIN, rules=FIRING_SQUAD)))
    save_games(saved(LOSS, daily=TODAY))
    assert pages(40)["Firing Squad"][1:3] == ["Random  2       1 (50%)  25.0", "Wins in a row: 1, best 1"]
    assert [title for title, lines in pages(40).items() if "Daily deal: 1 day in a row, best 1" in lines] == [
        "Classic"
    ]


def test_a_game_in_progress_has_a_page_to_be_listed_on():
    save_games(in_progress=saved(up_to(WIN, 3)))
    assert pages(40) == {"Classic": ["No game has ended yet."]}


def test_puzzles_have_a_page_of_their_own():
    with closing(Saves(database_path())) as saves:
        saves.puzzles.save(puzzle(grade=1).with_state(GameState.replaying(WIN)))
        saves.puzzles.leave(puzzle(60, grade=2, begun=True))
        saves.puzzles.save(puzzle(61, grade=5, rated=False).with_state(GameState.replaying(WIN)))
    assert pages(40) == {
        "Puzzles": [
            "Your grade  1",
            "Solved      2 of 3",
            "Puzzles given to you at your grade:",
            "Grade      1    2",
            "First try  1/1  0/1",
        ]
    }


@pytest.mark.parametrize("width", [40, 56, 76])
def test_the_history_marks_practice_and_shows_par(width):
    save_games(judged(LOSS, 38, 1, 4, level="medium"), saved(WIN, practice=True), saved(up_to(WIN, 3)))
    left, practice, lost = lines = game_lines(width)
    assert max(map(len, lines)) <= width
    assert "2/48  abandoned" in left
    assert "48/48  practice" in practice
    assert "37/48  par 38      75%" in lost


def test_the_list_shows_only_the_figures_that_the_page_above_it_counts():
    save_games(
        judged(LOSS, 38, 1, 4),
        judged(LOSS, 38, 0.9, 1.1),  # 18%, of next to nothing
        judged(LOSS, 38, 4, 4, helped=True),
        judged(LOSS, 38, 4, 4, practice=True),
        replace(judged(LOSS, 38, 1, 4), score=44),  # raised by undoing
    )
    assert [re.split(r"  +", line)[2:-2] for line in reversed(game_lines())] == [
        ["par 38", "75%"],
        ["par 38"],
        ["par 38", "with help"],
        ["practice"],
        ["lost", "75%"],
    ]
    assert pages(76)["Classic"][1:] == [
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
    assert "Accuracy  –" in pages(76)["Classic"]


def test_the_daily_line_is_of_the_first_ending():
    game = judged(LOSS, 38, 1, 4, (True, False, True), daily=TODAY)
    line = "Aces Up daily 2026-12-25: 37/48"
    assert words.daily_result(game) == f"{line} · par 38 · ✓×✓"
    assert words.daily_result(replace(game, helped=True, score=48)) == f"{line} · par 38 · ✓×✓"
    assert (
        words.daily_result(judged(LOSS, 38, 0, 0, (), daily=TODAY, helped=True))
        == f"{line} · par 38 · with help"
    )
    assert words.daily_result(replace(game, ending=None, skill=None)) == line


def test_a_trend_shows_its_scale_and_its_gaps():
    assert trend([0.6, None, 0.75, 1], 9, 2) == ["100%│   █", " 50%│▄ ██"]
    assert trend([0, 1], 7, 2) == ["100%│ █", "  0%│▁█"]

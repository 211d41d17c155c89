from dataclasses import replace
from datetime import date

import pytest

from aces_up import GameState
from aces_up.core.rules import FIRING_SQUAD
from aces_up.messages import statistics as words
from aces_up.messages.charts import trend
from aces_up.storage.database import Database
from aces_up.storage.history import recent
from aces_up.storage.paths import database_path
from aces_up.storage.saves import Saves
from aces_up.storage.statistics import statistics
from tests.support.games import LOSS, WIN, saved, up_to
from tests.support.history import judged, keep, puzzle

TODAY = date(2026, 12, 25)


def pages(width):
    return {
        page.name: page.lines for page in words.pages(statistics(Database(database_path()), TODAY), width)
    }


def test_the_page_shows_a_player_who_gets_better():
    keep(
        *(judged(LOSS, 40 - number // 10, 1 - number / 40, 2) for number in range(40)),
        saved(WIN, level="easy"),
    )
    assert pages(40)["classic"] == [
        "          Last 20 games  Before",
        "Accuracy  87%            62%",
        "Par made  50%            0%",
        "Accuracy over time  Par made over time",
        "100%│   ▁▂▄▆▇       100%│      ██",
        " 40%│▄▅▇█████         0%│▁▁▁▁▁▁██",
        "        Played  Won  Mean score",
        "Random  40      0    37.0",
        "Easy    1       1    48.0",
    ]
    assert max(map(len, pages(76)["classic"])) <= 76


def test_firing_squad_has_a_win_rate_and_a_streak():
    keep(saved(replace(up_to(LOSS, 3), rules=FIRING_SQUAD)), saved(replace(WIN, rules=FIRING_SQUAD)))
    assert pages(40)["firing-squad"][-2:] == ["Random  2       1 (50%)  25.0", "Wins in a row: 1, best 1"]


def test_puzzles_have_a_page_of_their_own():
    saves = Saves(database_path())
    saves.save_puzzle(puzzle(grade=1).at(GameState.replaying(WIN)))
    saves.leave_puzzle(puzzle(60, grade=2, begun=True))
    saves.close()
    assert pages(40) == {
        "puzzles": [
            "Your grade        1",
            "Solved            1",
            "At the first try  50%",
            "  grade 1         1 of 1",
            "  grade 2         0 of 1",
        ]
    }


@pytest.mark.parametrize("width", [40, 56, 76])
def test_the_history_marks_practice_and_shows_par(width):
    keep(judged(LOSS, 38, 1, 4, level="medium"), saved(WIN, practice=True), saved(up_to(WIN, 3)))
    left, practice, lost = lines = words.entry_lines(recent(Database(database_path()), 9), width)
    assert max(map(len, lines)) <= width
    assert "2/48  abandoned" in left
    assert "48/48  practice" in practice
    assert "37/48  par 38      75%" in lost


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

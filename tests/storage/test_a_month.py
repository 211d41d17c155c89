"""A month of dailies and mistakes, with missed days, late nights and two folders."""

from collections import Counter, defaultdict
from contextlib import closing
from datetime import timedelta
from itertools import pairwise

from aces_up.analysis.puzzles import grade_after
from aces_up.model.game_kind import GameKind
from aces_up.model.mistakes import origin_of_mistake
from aces_up.storage.saves import Saves
from aces_up.storage.statistics import statistics
from tests.support.dailies import MONDAY, mistake, play_five, try_mistake
from tests.support.folders import Folder
from tests.support.games import LOSS, SQUAD_WIN, saved, simple_game, twin
from tests.support.history import with_choices
from tests.support.services import SetClock

MISSED_DAYS = {6, 17, 18}
LATE_NIGHTS = {3: 1, 10: 3, 24: 5}  # the hour of the next morning at which that day is played
HOUR = 3600


def test_a_month(tmp_path):
    clock = SetClock()
    folders = [Folder(tmp_path / name, clock) for name in ("home", "laptop")]
    streaks, grades, tries = {}, {}, defaultdict(list)
    for number in range(30):
        if number in MISSED_DAYS:
            continue
        clock.go_to(*((number + 1, LATE_NIGHTS[number]) if number in LATE_NIGHTS else (number, 8)))
        day = MONDAY + timedelta(number)
        here, there = folders[:: -1 if number // 4 % 2 else 1]
        if number % 4 == 0 or number - 1 in MISSED_DAYS:
            there.sync_to(here)
        with closing(Saves(here.path / "games.sqlite3", clock)) as saves:
            if number == 0:
                make_sixteen_mistakes(saves)
            if number % 2:
                saves.games.save(saved(simple_game(100 + number), daily=day), moved=True)
            else:  # The player gets better at Firing Squad, and tries Classic's five once.
                marks = "10000" if number < 15 else "11111"
                play_five(saves, day, marks, game=GameKind.FIRING_SQUAD)
                if number == 2:
                    play_five(saves, day, "00001")
            while due := saves.mistakes.today().due:
                tries[due[0].key].append((clock.today(), clock.now(), due[0].game))
                try_mistake(saves, solved=due[0].choice.row % 2 == 0)
            found = statistics(saves.database, clock)
        streaks[number] = found.daily_streak
        grades[number] = [grade_after(found.puzzles[game]) for game in GameKind]

    assert [streaks[number] for number in (5, 7, 16, 19, 23, 24, 25, 29)] == [6, 1, 10, 1, 5, 0, 1, 5]
    assert (found.best_daily_streak, found.mistakes_due, found.mistakes_waiting) == (10, 0, 0)
    assert (grades[0], grades[2][0], grades[14][1], grades[29]) == ([1, 2], 4, 2, [4, 6])

    # Each mistake is either solved twice, or missed three times.
    assert Counter(map(len, tries.values())) == {2: 8, 3: 8}
    assert all(
        later - earlier >= 8 * HOUR
        for turns in tries.values()
        for (_, earlier, _), (_, later, _) in pairwise(turns)
    )
    by_day = defaultdict(list)
    for key, turns in tries.items():
        for day, _when, game in turns:
            by_day[day].append((origin_of_mistake(key), game))
    assert all(len(set(of_day)) == len(of_day) <= 5 for of_day in by_day.values())
    assert Counter(game for _origin, game in by_day[MONDAY + timedelta(1)]) == {
        "classic": 3,
        "firing-squad": 2,
    }
    assert max(turns[0][0] for turns in tries.values()) <= MONDAY + timedelta(5)

    here.sync_to(there)
    assert statistics(there.database, clock) == statistics(here.database, clock)


def make_sixteen_mistakes(saves):
    """Two in each of eight games. Those of Classic cost far less, and still get their share."""
    for number in range(1, 9):
        record, cost = (LOSS, 1 + number / 10) if number <= 6 else (SQUAD_WIN, 30 + number)
        choices = (mistake(row, cost + row / 100) for row in (4, 5))
        saves.games.save(with_choices(twin(record, number), *choices), moved=True)

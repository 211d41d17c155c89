"""Presses the keys of every screen, with a year's history, and times each to its first paint."""

import argparse
import os
import shutil
import sqlite3
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path
from statistics import median

from aces_up import GameState
from aces_up.analysis.puzzles.catalogue import puzzle_at
from aces_up.model.days import PUZZLES_A_DAY, daily_five_attempt
from aces_up.model.game_kind import GameKind
from aces_up.model.merging import AttemptCopy, TimedVerdict
from aces_up.model.puzzle import PuzzleAttempt, TryVerdict
from aces_up.storage import rows
from aces_up.storage.paths import database_path, settings_path
from tests.benchmarks.measure import first_frame, repaint, report
from tests.support.games import SQUAD_777, THROWN_AWAY, keys_for
from tests.support.history import fill, save_games, with_mistakes
from tests.support.services import ClockAtNoon
from tests.support.terminal import Terminal

DAYS, GAMES_A_DAY, PUZZLES_OF_EACH_GAME = 365, 3, 200
MAX_SHARE_OF_START_UP = 0.5

SQUAD = "--rules firing-squad"
# For each screen: the command line, the game that is played first, and the keys to time.
VISITS = {
    "table": ("--deal 24", None, "1 space a u r right m escape h t t w w p escape g escape"),
    "menu": ("", None, "n right down down tab down escape n down enter"),
    "statistics": ("", None, "s right down right tab left escape"),
    "options": ("", None, "o right down right escape"),
    "help": ("", None, "? k escape"),
    "review": ("--deal 2", THROWN_AWAY, "c v h down tab right left enter escape b right escape"),
    "review of Firing Squad": (f"--deal 777 {SQUAD}", SQUAD_777, "v h tab left right escape p"),
    "puzzles": ("--puzzle", None, "h p p b escape p c"),
    "puzzles of Firing Squad": (f"--puzzle {SQUAD}", None, "h p p b escape p"),
    "daily five": ("--puzzle --daily --date 2026-12-05", None, "p p " * 5),
    "daily five of Firing Squad": (f"--puzzle --daily --date 2026-12-05 {SQUAD}", None, "p p " * 5),
    "mistakes": ("--mistakes", None, "h tab enter h"),
    "lessons": (f"--lesson borrow {SQUAD}", None, "h tab enter g g"),
}


def main(argv=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    runs = parser.parse_args(argv).runs
    times, start_ups = defaultdict(list), []
    with tempfile.TemporaryDirectory() as folder:
        os.environ["ACES_UP_HOME"] = year = str(Path(folder, "year"))
        _write_a_year()
        for run in range(runs):
            for screen, visit in VISITS.items():
                os.environ["ACES_UP_HOME"] = str(shutil.copytree(year, Path(folder, f"{screen} {run}")))
                for press, seconds in _timed_keys(*visit):
                    times[screen, press].append(seconds)
                start_ups.append(first_frame(ACES_UP_HOME=year))
    within = []
    for screen in VISITS:
        seconds, (_, key) = max(
            (median(found), press) for (of, press), found in times.items() if of == screen
        )
        name = f"{screen}, {key} / a start-up"
        within.append(report(name, 1000 * seconds, 1000 * median(start_ups), "ms", MAX_SHARE_OF_START_UP))
    return int(not all(within))


def _timed_keys(arguments, record, keys):
    with Terminal(*arguments.split()) as game:
        game.expect(b"Esc" if "--" in arguments and "--deal" not in arguments else b"/48")
        if record:
            game.type(*keys_for(record.moves))
            game.expect("Best possible")
        for number, key in enumerate(keys.split()):
            game.idle(0.6)  # With the wait in `repaint`, this outlasts the pause after a question.
            game.expect_no("Shuffling")
            game.expect_no("thinking")
            yield (number, key), repaint(game, key)


def _write_a_year():
    """Three games a day, both fives every day but the one that is timed, and some puzzles."""
    fill(DAYS * GAMES_A_DAY)
    save_games(with_mistakes(), clock=ClockAtNoon(date.today() - timedelta(days=2)))
    # A running clock would paint by itself.
    settings_path().write_text("clock = false\n", encoding="utf-8")
    with closing(sqlite3.connect(database_path())) as connection, connection:
        for attempt, when in _attempts():
            row = rows.attempt_row(
                AttemptCopy(attempt, when, False, TimedVerdict(when, TryVerdict.FIRST_TRY))
            )
            connection.execute(rows.insert("puzzles", row), row)


def _attempts():
    for game in GameKind:
        puzzles = [puzzle_at(game, 3, index) for index in range(PUZZLES_OF_EACH_GAME)]
        states = [GameState.replaying(puzzle.record) for puzzle in puzzles]
        for index, state in enumerate(states):
            yield PuzzleAttempt(state, state.cursor, 3, begun=True, solved=True), time.time() - 86400 * index
        for ago in range(1, DAYS + 1):
            day, when = date.today() - timedelta(days=ago), time.time() - 86400 * ago
            for index in range(PUZZLES_A_DAY if day != date(2026, 12, 5) else 0):
                attempt = daily_five_attempt(day, index, states[(ago + index) % len(states)], 3, when)
                yield replace(attempt, begun=True, solved=True), when


if __name__ == "__main__":
    sys.exit(main())

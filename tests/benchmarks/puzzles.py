"""Times and checks the classic puzzles, and reports the grades at which simulated players settle.

python -m tests.benchmarks.puzzles [--every N]

Times are CPU time, and are compared with that of `aces-up --help`, which is the least that a start takes.
"""

import argparse
import os
import statistics
import subprocess
import sys
import time

from aces_up.analysis.puzzles import GRADES, catalogue, classic_search, puzzle_of, winning_line
from tests.benchmarks.measure import report
from tests.support.puzzles import check, climb, first_meetings, plain_odds

NEW_PUZZLES = 10  # of each grade, beyond the catalogue


def timed_without_caches(work, *args):
    """Runs `work` with empty caches, and returns its result and its milliseconds."""
    for function in (classic_search.odds, classic_search.winning_route, winning_line):
        function.cache_clear()
    started = time.process_time()
    return work(*args), (time.process_time() - started) * 1000


def puzzle_at(grade, index):
    return puzzle_of(next(catalogue.in_order(grade, index)))


def start_up():
    """The CPU milliseconds of `aces-up --help`, as the mean of five runs."""
    before = os.times()
    for _ in range(5):
        subprocess.run([sys.executable, "-m", "aces_up", "--help"], capture_output=True, check=True)
    after = os.times()
    return (after.children_user + after.children_system - before.children_user - before.children_system) * 200


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--every", type=int, default=10, help="take every Nth puzzle of the catalogue")
    every = parser.parse_args().every

    waits, hints, new_waits = [], [], []
    print("grade  0, 1, 2 and 3 rows   need a slide   a new one, mean ms")
    for grade in GRADES:
        size = len(catalogue.shipped(grade))
        shipped, times = zip(
            *(timed_without_caches(puzzle_at, grade, index) for index in range(0, size, every)), strict=True
        )
        new, new_times = zip(
            *(timed_without_caches(puzzle_at, grade, size + n) for n in range(NEW_PUZZLES)), strict=True
        )
        waits += times
        new_waits += new_times
        for puzzle in shipped + new:
            hints.append(timed_without_caches(winning_line, puzzle.record.end())[1])
            check(puzzle, grade)
            plain_odds.cache_clear()
        rows = "".join(f"{sum(puzzle.rows == rows for puzzle in shipped):5}" for rows in range(4))
        slides = statistics.fmean(puzzle.needs_slide for puzzle in shipped)
        print(f"{grade:5}{rows}{slides:15.0%}{statistics.fmean(new_times):21.0f}", flush=True)

    for lines in (4, 18, 70):
        settled = first_meetings(climb(lines, 600, seed=1))[20:]
        grades = [attempt.grade for attempt in settled]
        solved = statistics.fmean(attempt.first_try for attempt in settled)
        mean, spread = statistics.fmean(grades), statistics.stdev(grades)
        print(f"a player who tries {lines} lines: grade {mean:.1f} ± {spread:.1f}, solves {solved:.0%}")

    for name, times in (("a puzzle", waits), ("a winning line", hints), ("a new puzzle", new_waits)):
        print(f"{name}: median {statistics.median(times):.1f} ms, slowest {max(times):.1f} ms")
    baseline = start_up()
    within = [
        report("the slowest puzzle / start-up", max(waits), baseline, "ms", 0.5),
        report("the slowest winning line / start-up", max(hints), baseline, "ms", 0.25),
        report("the median new puzzle / start-up", statistics.median(new_waits), baseline, "ms", 1),
    ]
    return 0 if all(within) else 1


if __name__ == "__main__":
    raise SystemExit(main())

"""Start-up, a move and the statistics with many saved games, beside the same with none."""

import argparse
import os
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from tests.benchmarks.measure import first_frame, repaint, report
from tests.support.history import fill
from tests.support.terminal import Terminal

NOISE = 1.15  # two runs of the same thing differ by up to this


def main(argv=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000, help="and ten times as many")
    parser.add_argument("--runs", type=int, default=15)
    options = parser.parse_args(argv)
    few, many, runs = options.games, 10 * options.games, range(options.runs)

    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        homes = {count: _home_with(count, Path(folder)) for count in (0, few, many)}
        start = _medians(
            {count: first_frame(ACES_UP_HOME=home) for count, home in homes.items()} for _ in runs
        )
        stats = _medians({count: _statistics(homes[count]) for count in (few, many)} for _ in runs)
        games = {
            count: stack.enter_context(Terminal("--deal", 24, ACES_UP_HOME=home))
            for count, home in homes.items()
        }
        for game in games.values():
            game.expect(b"/48")
        move = _medians(
            {count: repaint(game, key) for count, game in games.items()} for key in "1u" * len(runs)
        )

    within = [
        *(
            report(f"start-up, {count:,} games / none", start[count], start[0], "ms", 1.05)
            for count in (few, many)
        ),
        *(
            report(f"a move, {count:,} games / none", move[count], move[0], "ms", NOISE)
            for count in (few, many)
        ),
        report(f"statistics, {few:,} games / a start-up", stats[few], start[few], "ms", 3),
        report(f"statistics, {many:,} / {few:,} games", stats[many], stats[few], "ms", 10),
    ]
    return int(not all(within))


def _medians(rounds):
    rounds = list(rounds)
    return {count: 1000 * median(times[count] for times in rounds) for count in rounds[0]}


def _home_with(count, folder):
    os.environ["ACES_UP_HOME"] = home = str(folder / str(count))
    fill(count)
    return home


def _statistics(home):
    with Terminal(ACES_UP_HOME=home) as game:
        game.expect(b"/48")
        game.idle(0.2)
        start = time.perf_counter()
        game.type("s")
        game.expect(b"Days in a row")
        return time.perf_counter() - start


if __name__ == "__main__":
    sys.exit(main())

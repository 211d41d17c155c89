"""How soon after a game's last move its panel shows par and accuracy, and then the best possible score.

It also times the review, from its key to its first frame.
"""

import argparse
import os
import sys
import tempfile
import time
from statistics import median

from aces_up import new_game, reduce
from aces_up.analysis.coach.coach import advise
from aces_up.analysis.coach.player_view import PlayerView
from aces_up.core.rules import CLASSIC, FIRING_SQUAD
from tests.benchmarks.measure import first_frame
from tests.support.player import keys_for
from tests.support.terminal import Terminal

MAX_SECONDS = 0.3
SECONDS_PER_KEY = 0.06  # faster than anyone plays, so the coach has little time to load


def main(argv=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=15, help="under each of two rule sets")
    games, within = parser.parse_args(argv).games, True
    with tempfile.TemporaryDirectory() as home:
        os.environ["ACES_UP_HOME"] = home
        start_up = median(first_frame() for _ in range(5))
        for rules in (CLASSIC, FIRING_SQUAD):
            first, best, review = map(
                median,
                zip(
                    *(_measure_waits(_coached_game(deal, rules)) for deal in range(1, games + 1)), strict=True
                ),
            )
            print(
                f"{rules.name:<13} par after {1000 * first:4.0f} ms, {first / start_up:.2f} of a start-up "
                f"(bar {1000 * MAX_SECONDS:.0f} ms); best possible after {1000 * best:4.0f} ms; "
                f"review after {1000 * review:3.0f} ms, {review / start_up:.2f} of a start-up"
            )
            within &= first <= MAX_SECONDS
    return int(not within)


def _coached_game(deal, rules):
    state = new_game(deal, rules)
    while advice := advise(PlayerView.of(state.position)):
        state = reduce(state, advice.move)
    return state.record


def _measure_waits(record):
    """Plays the record, and returns the seconds until par, the best possible score and the review show."""
    *keys, last = keys_for(record.moves)
    with Terminal("--deal", record.deck.number, "--rules", record.rules.name) as game:
        game.expect("/48")
        for key in keys:
            game.type(key)
            game.idle(SECONDS_PER_KEY)
        start = time.perf_counter()
        game.type(last)
        game.expect(b"Par ")
        first = time.perf_counter() - start
        game.expect(b"Best possible")
        best = time.perf_counter() - start
        game.idle(0.2)
        start = time.perf_counter()
        game.type("v")
        game.expect(b"Close")
        return first, best, time.perf_counter() - start


if __name__ == "__main__":
    sys.exit(main())

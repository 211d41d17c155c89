"""Checks row 12 of Firing Squad against plain search over the core's moves, and times its hints.

python -m tests.benchmarks.row_12 [--deals N] [--checked N]
"""

import argparse
import statistics
import time

from aces_up.analysis.coach.coach import advise
from aces_up.analysis.coach.player_view import PlayerView
from aces_up.analysis.players.habits import keep_piles_short
from aces_up.core.rules import FIRING_SQUAD
from tests.analysis.true_reasons import careless_game, check_row_12, habit_game, plain_best_score, row_12_of

HINT_SECONDS = 0.1


def seconds_for_hint(position):
    start = time.process_time()
    advise(PlayerView.of(position))
    return time.process_time() - start


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=300, help="time the first hint in deals 1 to this")
    parser.add_argument("--checked", type=int, default=100, help="check so many of them by plain search")
    options = parser.parse_args(argv)
    deals = range(1, options.deals + 1)
    rows = {
        "short-piles": [row_12_of(habit_game(deal, keep_piles_short)) for deal in deals],
        "careless": [row_12_of(careless_game(deal, FIRING_SQUAD)) for deal in deals],
    }
    passed = []
    for player, found in rows.items():
        times = [seconds_for_hint(start) for start, _ in found]
        passed.append(statistics.median(times) <= HINT_SECONDS)
        figures = f"{statistics.median(times) * 1000:.1f} ms, and at worst {max(times) * 1000:.0f} ms"
        print(f"{player}: a hint takes {figures}{'' if passed[-1] else '  MISSED'}", flush=True)
    for player, found in rows.items():
        for start, moves in found[: options.checked]:
            check_row_12(start, moves)
            plain_best_score.cache_clear()
        print(
            f"{player}: the review agrees with plain search in {len(found[: options.checked])} rows",
            flush=True,
        )
    return 0 if all(passed) else 1


if __name__ == "__main__":
    raise SystemExit(main())

"""How many deals of Firing Squad the solver wins in time, with every line replayed through the core.

python -m tests.benchmarks.solver_firing_squad [--deals N] [--seconds S]
"""

import argparse
import statistics

from aces_up.analysis.solver import Limit, Result, solve
from aces_up.core.rules import FIRING_SQUAD
from tests.benchmarks.solver_relaxed import MAX_MEGABYTES, CpuLimit
from tests.support.solving import opening, replays

BAR = 0.9


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=100, help="solve deals 1 to this")
    parser.add_argument("--seconds", type=float, default=2, help="CPU time for each deal")
    args = parser.parse_args(argv)

    cpu_limit, times, wrong = CpuLimit(args.seconds), [], False
    for deal in range(1, args.deals + 1):
        position = opening(deal, FIRING_SQUAD)
        cpu_limit.restart()
        solution = solve(position, Limit(None, cancelled=cpu_limit))
        spent = cpu_limit.spent
        if solution.result is not Result.WINNABLE:
            print(f"deal {deal}: {solution.result}")
        elif not replays(position, solution):
            print(f"deal {deal}: the line does not win")
            wrong = True
        elif spent <= args.seconds:
            times.append(spent)

    print(f"won          {len(times)} of {args.deals} within {args.seconds:g} s each (bar {BAR:.0%})")
    if times:
        print(
            f"a win takes  {statistics.median(times) * 1000:.1f} ms, and at worst {max(times) * 1000:.0f} ms"
        )
    print(f"peak memory  {cpu_limit.megabytes:.0f} MB (bar {MAX_MEGABYTES})")
    return 1 if wrong or len(times) < BAR * args.deals or cpu_limit.megabytes > MAX_MEGABYTES else 0


if __name__ == "__main__":
    raise SystemExit(main())

"""How many relaxed deals are decided in time, what that says of the win rate, and the peak memory.

python -m tests.benchmarks.solver_relaxed [--deals N] [--seconds S]

Deal 1 is too large to decide, so `--deals 1 --seconds 600 --bar 0` runs into the limit on memory.
"""

import argparse
import math
import statistics
import time

import psutil

from aces_up.analysis.solver import Limit, Result, solve
from aces_up.core.rules import RELAXED
from tests.support.solving import opening, replays

MAX_MEGABYTES = 500


class CpuLimit:
    """A `cancelled` function that stops a search by CPU time, and records its peak memory.

    With a limit on clock time, a busy machine would decide fewer deals.
    """

    def __init__(self, seconds: float) -> None:
        self.seconds, self.megabytes = seconds, 0.0
        self._process = psutil.Process()
        self.restart()

    def restart(self) -> None:
        self._started, self._next_memory_check = time.process_time(), 0.0

    @property
    def spent(self) -> float:
        return time.process_time() - self._started

    def __call__(self) -> bool:
        if (spent := self.spent) >= self._next_memory_check:
            self.megabytes = max(self.megabytes, self._process.memory_info().rss / 1e6)
            self._next_memory_check = spent + 0.02
        return spent > self.seconds


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1000, help="solve deals 1 to this")
    parser.add_argument("--seconds", type=float, default=2, help="CPU time for each deal")
    parser.add_argument("--bar", type=float, default=0.6, help="the share that has to be decided")
    args = parser.parse_args(argv)

    cpu_limit, results, times, wrong = CpuLimit(args.seconds), [], [], []
    for deal in range(1, args.deals + 1):
        position = opening(deal, RELAXED)
        cpu_limit.restart()
        solution = solve(position, Limit(None, cancelled=cpu_limit))
        times.append(cpu_limit.spent)
        results.append(solution.result)
        if solution.result is Result.WINNABLE and not replays(position, solution):
            wrong.append(deal)

    won, lost, unknown = (results.count(result) / args.deals for result in Result)
    margin = 1.96 * math.sqrt(won * (1 - won) / args.deals)
    print(f"winnable {won:.1%}, unwinnable {lost:.1%}, unknown {unknown:.1%}")
    print(f"decided      {1 - unknown:.1%} within {args.seconds:g} s each (bar {args.bar:.0%})")
    print(f"median       {statistics.median(times) * 1000:.1f} ms")
    print(f"win rate     {won:.1%} to {1 - lost:.1%}, each ±{margin * 100:.1f} points at 95% confidence")
    print(f"peak memory  {cpu_limit.megabytes:.0f} MB (bar {MAX_MEGABYTES})")
    if wrong:
        print("The line does not win deals", *wrong)
    return 1 if wrong or 1 - unknown < args.bar or cpu_limit.megabytes > MAX_MEGABYTES else 0


if __name__ == "__main__":
    raise SystemExit(main())

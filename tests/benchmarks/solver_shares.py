"""The share of deals that can be won, against figures from other solvers.

python -m tests.benchmarks.solver_shares [--deals N]
"""

import argparse
import math

from aces_up.analysis.solver import Limit, Result, solve
from tests.support.solving import COLUMNS, opening

# The share, and how many deals it is from. That of open-gaps is published at github.com/matssson/aces-up;
# the others are from a plain exhaustive search in C.
EXPECTED = {
    "classic": (0.427, 20_000),
    "classic-no-slides": (0.119, 20_000),
    "aces-only": (0.034, 20_000),
    "open-gaps": (0.23688, 10**9),
}
MAX_STANDARD_ERRORS = 3


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=10_000, help="solve deals 1 to this")
    deals = parser.parse_args(argv).deals

    agreed = True
    print(f"{'':<18}{'winnable':>9}{'expected':>10}{'standard errors':>17}")
    for name, (expected, sample) in EXPECTED.items():
        results = [solve(opening(deal, COLUMNS[name]), Limit(None)).result for deal in range(1, deals + 1)]
        share = results.count(Result.WINNABLE) / deals
        errors = (share - expected) / math.sqrt(expected * (1 - expected) * (1 / deals + 1 / sample))
        print(f"{name:<18}{share:>9.2%}{expected:>10.2%}{errors:>+17.1f}")
        agreed &= abs(errors) <= MAX_STANDARD_ERRORS and Result.UNKNOWN not in results
    return 0 if agreed else 1


if __name__ == "__main__":
    raise SystemExit(main())

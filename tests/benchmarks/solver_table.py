"""Checks the solver against a table of best scores, and replays every line through the core.

python -m tests.benchmarks.solver_table PATH [--deals N] [--seconds S]

The table is tab-separated, with a `deal` column and one for each of `COLUMNS`. A `?` is not known.
"""

import argparse
import csv
import time
from pathlib import Path

from aces_up.analysis.solver import Limit, solve
from tests.support.solving import COLUMNS, opening, replays


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("path", type=Path)
    parser.add_argument("--deals", type=int, help="check only the first so many rows")
    parser.add_argument("--seconds", type=float, default=120, help="the limit for each score")
    args = parser.parse_args(argv)
    with args.path.open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))[: args.deals]

    faults = 0
    for column, rules in COLUMNS.items():
        known = {row["deal"]: int(row[column]) for row in rows if row[column] != "?"}
        agreed, started = 0, time.process_time()
        for deal, score in known.items():
            position = opening(deal, rules)
            solution = solve(position, Limit(args.seconds), best=True)
            if solution.best_score != score:
                print(f"deal {deal}, {column}: the table has {score}, the solver {solution.best_score}")
            elif not replays(position, solution):
                print(f"deal {deal}, {column}: the line does not reach {score}")
            else:
                agreed += 1
        print(f"{column:<18} {agreed} of {len(known)} agree, in {time.process_time() - started:.1f} s")
        faults += len(known) - agreed
    return 1 if faults else 0


if __name__ == "__main__":
    raise SystemExit(main())

"""Runs every benchmark, each in a process of its own. The exit status is 1 if any misses its target."""

import argparse
import subprocess
import sys
from pathlib import Path

NOT_BENCHMARKS = ("__init__", "__main__", "bare_app", "measure")
SAMPLE = Path(__file__).parents[1] / "data" / "best-scores.tsv"

parser = argparse.ArgumentParser(prog="python -m tests.benchmarks", description=__doc__)
parser.add_argument("--reference", metavar="PATH", help="a solver in C to time ours against")
parser.add_argument("--table", metavar="PATH", default=str(SAMPLE), help="best scores to check")
options = parser.parse_args()
arguments = {
    "solver_speed": ["--reference", options.reference] if options.reference else [],
    "solver_table": [options.table],
}

missed = []
for name in sorted(
    path.stem for path in Path(__file__).parent.glob("*.py") if path.stem not in NOT_BENCHMARKS
):
    print(f"\n== {name}", flush=True)
    if subprocess.call([sys.executable, "-m", f"tests.benchmarks.{name}", *arguments.get(name, [])]):
        missed.append(name)
sys.exit(f"\nMissed: {', '.join(missed)}" if missed else 0)

"""Decides classic deals on one core, beside a reference solver, in CPU time.

python -m tests.benchmarks.solver_speed [--reference PATH] [--deals N]

PATH is a program, or its C source. Given the argument `classic` and one deck a line on standard input, it
prints a line for each deck that starts with the best score. Without it, only our own times are shown.
"""

import argparse
import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from aces_up.analysis.solver import Limit, Result, solve
from aces_up.core.deals import Deck
from aces_up.core.position import WINNING_SCORE, Position
from aces_up.core.rules import CLASSIC

BAR, GOAL = 2.0, 0.15  # our time divided by the reference's: the most that passes, and the aim


def run_ours(decks: list[Deck]) -> tuple[list[Result], list[float]]:
    """Each result and its seconds, which include removing needless moves from the line for each win."""
    results, times = [], []
    for deck in decks:
        started = time.process_time()
        results.append(solve(Position.opening(deck.cards, CLASSIC), Limit(None)).result)
        times.append(time.process_time() - started)
    return results, times


def run_reference(path: Path, decks: list[Deck]) -> tuple[list[Result], float]:
    with tempfile.TemporaryDirectory() as folder:
        program = path.resolve()
        if path.suffix == ".c":
            program = Path(folder, "reference")
            subprocess.run(["cc", "-O2", "-o", program, path], check=True)
        text = "".join(" ".join(map(str, deck.cards)) + "\n" for deck in decks)
        before = os.times()
        run = subprocess.run([program, "classic"], input=text, text=True, capture_output=True, check=True)
        after = os.times()
    scores = [int(line.split()[0]) for line in run.stdout.splitlines()]
    seconds = after.children_user + after.children_system - before.children_user - before.children_system
    results = [Result.WINNABLE if score == WINNING_SCORE else Result.UNWINNABLE for score in scores]
    return results, max(seconds, 0.01)  # the system counts a child's time in hundredths


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--reference", type=Path)
    parser.add_argument("--deals", type=int, default=1000, help="solve deals 1 to this")
    args = parser.parse_args(argv)
    decks = [Deck.numbered(deal) for deal in range(1, args.deals + 1)]

    results, times = run_ours(decks)
    ordered = sorted(times)
    print(f"{len(decks)} deals in {sum(times):.2f} s, {results.count(Result.WINNABLE)} winnable")
    print(f"median           {statistics.median(times) * 1000:6.2f} ms")
    print(f"99th percentile  {ordered[(len(ordered) * 99 - 1) // 100] * 1000:6.2f} ms")
    print(f"worst            {ordered[-1] * 1000:6.2f} ms, deal {times.index(ordered[-1]) + 1}")
    if not args.reference:
        return 1 if Result.UNKNOWN in results else 0

    expected, seconds = run_reference(args.reference, decks)
    wrong = [
        deck.number for deck, ours, theirs in zip(decks, results, expected, strict=True) if ours != theirs
    ]
    ratio = sum(times) / seconds
    print(f"reference        {seconds:6.2f} s")
    print(f"ratio            {ratio:6.2f} (bar {BAR}, goal {GOAL})")
    if wrong:
        print("The solvers disagree on deals", *wrong)
    return 1 if wrong or ratio > BAR else 0


if __name__ == "__main__":
    raise SystemExit(main())

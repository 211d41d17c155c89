"""Checks every reason in the reviews of careless games, and counts the mistakes that name a habit.

python -m tests.benchmarks.review_habits [--deals N]
"""

import argparse
from collections import Counter

from aces_up.analysis.review.reviewer import judge
from aces_up.core.rules import CLASSIC, FIRING_SQUAD
from tests.analysis.true_reasons import careless_game, check_reason

MIN_SHARE = 0.8


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=500, help="play deals 1 to this")
    deals, passed = parser.parse_args(argv).deals, []
    for rules in (CLASSIC, FIRING_SQUAD):
        named, others = Counter[str](), Counter[str]()
        for number in range(1, deals + 1):
            for mistake in judge(careless_game(number, rules)).mistakes:
                try:
                    check_reason(mistake)
                except AssertionError:
                    print(f"{rules.name}, deal {number}, row {mistake.row}: {mistake.reason} is NOT TRUE")
                    passed.append(False)
                if mistake.habit:
                    named[mistake.habit] += 1
                else:
                    others[type(mistake.reason).__name__] += 1
        total = named.total() + others.total()
        passed.append(named.total() >= MIN_SHARE * total)
        verdict = "" if passed[-1] else "  MISSED"
        print(f"{rules.name}: {named.total() / total:.1%} of {total} mistakes name a habit{verdict}")
        for name, count in named.most_common() + others.most_common():
            print(f"  {name:<16}{count / total:>6.1%}", flush=True)
    return 0 if all(passed) else 1


if __name__ == "__main__":
    raise SystemExit(main())

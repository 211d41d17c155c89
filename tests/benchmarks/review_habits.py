"""Checks every reason in the reviews of three players' games, and counts the mistakes that name a habit.

python -m tests.benchmarks.review_habits [--deals N]
"""

import argparse
from collections import Counter

from aces_up.analysis.players.habits import keep_piles_short
from aces_up.analysis.review.reviewer import judge
from aces_up.analysis.review.severity import Severity
from aces_up.core.rules import CLASSIC, FIRING_SQUAD
from tests.analysis.true_reasons import careless_game, check_reason, habit_game


def report(name, games, least_severity, bar):
    """Whether each reason is true, and `bar` of the choices that are this bad or worse name a habit."""
    named, others, milder = Counter[str](), Counter[str](), Counter[bool]()
    all_true = True
    for game in games:
        for mistake in judge(game).mistakes:
            try:
                check_reason(mistake)
            except AssertionError:
                print(f"{name}, deal {game.deck.number}, row {mistake.row}: {mistake.reason} is NOT TRUE")
                all_true = False
            if mistake.severity < least_severity:
                milder[bool(mistake.habit)] += 1
            elif mistake.habit:
                named[mistake.habit] += 1
            else:
                others[type(mistake.reason).__name__] += 1
    total = named.total() + others.total()
    is_enough = named.total() >= bar * total
    verdict = "" if is_enough else "  MISSED"
    print(
        f"{name}: {named.total()} of {total} that are a {least_severity.key} or worse name a habit{verdict}"
    )
    for reason, count in named.most_common() + others.most_common():
        print(f"  {reason:<22}{count / total:>6.1%}", flush=True)
    if milder:
        print(f"  Of its {milder.total()} slips, {milder[True]} name a habit.")
    return all_true and is_enough


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1000, help="the careless players play half as many")
    deals = range(1, parser.parse_args(argv).deals + 1)
    passed = [report("short-piles", (habit_game(n, keep_piles_short) for n in deals), Severity.MISTAKE, 0.9)]
    for rules in (CLASSIC, FIRING_SQUAD):
        games = (careless_game(number, rules) for number in deals[: len(deals) // 2])
        passed.append(report(f"careless, {rules.name}", games, Severity.SLIP, 0.8))
    return 0 if all(passed) else 1


if __name__ == "__main__":
    raise SystemExit(main())

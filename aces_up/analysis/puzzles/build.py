"""Rebuilds the catalogue: `python -m aces_up.analysis.puzzles.build`."""

import argparse
import textwrap
from collections.abc import Iterable
from pathlib import Path

from aces_up.analysis.puzzles.catalogue import CATALOGUE_FILE
from aces_up.analysis.puzzles.making import cuts_by_grade
from aces_up.analysis.puzzles.puzzle import GRADES
from aces_up.analysis.puzzles.search import Ending, winning_route
from aces_up.core.deals import Deck

SEED = 1
DEALS = 1_500_000
MOST_A_GRADE = 500
GENTLE_GRADES = range(1, 4)
GENTLE_PUZZLES = 4  # at the head of each of those grades


def choose(deals: Iterable[int]) -> dict[int, list[int]]:
    """Each deal gives one puzzle at most: its hardest for which there is room."""
    chosen: dict[int, list[int]] = {grade: [] for grade in GRADES}
    for deal in deals:
        for grade, (start, _) in sorted(cuts_by_grade(Deck.numbered(deal)).items(), reverse=True):
            if grade not in GRADES or len(chosen[grade]) == MOST_A_GRADE:
                continue
            if grade not in GENTLE_GRADES or len(chosen[grade]) >= GENTLE_PUZZLES or _is_gentle(start):
                chosen[grade].append(deal)
                break
    return chosen


def _is_gentle(start: Ending) -> bool:
    """One row to come at most, and no slide."""
    route = winning_route(start)
    return len(start.stock) <= 4 and route is not None and not route.slides


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Rebuild the catalogue of puzzles.")
    parser.add_argument("--seed", type=int, default=SEED, help="the first deal to look at")
    parser.add_argument("--deals", type=int, default=DEALS, help="how many to look at")
    parser.add_argument("--out", type=Path, default=CATALOGUE_FILE)
    options = parser.parse_args(argv)
    if options.seed < 1:
        parser.error("--seed: deal numbers begin at 1")
    chosen = choose(range(options.seed, options.seed + options.deals))
    if empty := [grade for grade in GRADES if not chosen[grade]]:
        parser.error(f"--deals: too few to find a puzzle of grade {empty[0]}")
    lines = [f"# python -m aces_up.analysis.puzzles.build --seed {options.seed} --deals {options.deals}"]
    for grade, deals in chosen.items():
        lines += [f"grade {grade}", textwrap.fill(" ".join(map(str, deals)), 110)]
        print(f"grade {grade}: {len(deals)} puzzles")
    options.out.write_text("\n".join(lines) + "\n", encoding="ascii", newline="\n")


if __name__ == "__main__":
    main()

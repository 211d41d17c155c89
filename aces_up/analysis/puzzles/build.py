"""Rebuilds the catalogue: `python -m aces_up.analysis.puzzles.build`."""

import argparse
from itertools import count, islice
from pathlib import Path
from random import Random

from aces_up.analysis.puzzles.catalogue import CATALOGUE_FILE, spell
from aces_up.analysis.puzzles.making import Recipe, cuts_by_grade, restocked
from aces_up.analysis.puzzles.puzzle import GRADES
from aces_up.analysis.puzzles.search import Endgame, winning_route
from aces_up.core.deals import Deck

SEED = 1
SIZE = 500
DEALS_A_PUZZLE = 100  # enough to fill the lower grades with deals as they lie
GENTLE_GRADES = range(1, 4)
GENTLE_PUZZLES = 4  # at the head of each of those grades


def build(seed: int, size: int) -> dict[int, list[Recipe]]:
    """So many puzzles of each grade. No deal gives more than one."""
    deals, random = count(seed), Random(seed)
    chosen: dict[int, list[Recipe]] = {grade: [] for grade in GRADES}
    for deal in islice(deals, size * DEALS_A_PUZZLE):
        for grade, (start, _) in sorted(cuts_by_grade(Deck.numbered(deal)).items(), reverse=True):
            if grade not in GRADES or len(chosen[grade]) == size:
                continue
            if grade not in GENTLE_GRADES or len(chosen[grade]) >= GENTLE_PUZZLES or _is_gentle(start):
                chosen[grade].append(Recipe(deal))
                break
    for grade, recipes in chosen.items():
        recipes += islice(restocked(deals, grade, random), size - len(recipes))
    return chosen


def _is_gentle(start: Endgame) -> bool:
    """One row to come at most, and no slide."""
    route = winning_route(start)
    return len(start.stock) <= 4 and route is not None and not route.slides


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Rebuild the catalogue of puzzles.")
    parser.add_argument("--seed", type=int, default=SEED, help="also the first deal to look at")
    parser.add_argument("--size", type=int, default=SIZE, help="puzzles of each grade")
    parser.add_argument("--out", type=Path, default=CATALOGUE_FILE)
    options = parser.parse_args(argv)
    if min(options.seed, options.size) < 1:
        parser.error("--seed and --size must be 1 or more")
    title = f"# python -m aces_up.analysis.puzzles.build --seed {options.seed} --size {options.size}\n"
    options.out.write_text(title + spell(build(options.seed, options.size)), encoding="ascii", newline="\n")


if __name__ == "__main__":
    main()

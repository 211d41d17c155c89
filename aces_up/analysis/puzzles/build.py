"""Rebuilds a catalogue: `python -m aces_up.analysis.puzzles.build [--rules firing-squad]`."""

import argparse
from itertools import count, islice
from pathlib import Path
from random import Random

from aces_up.analysis.puzzles import last_row_making
from aces_up.analysis.puzzles.catalogue import catalogue_file, format_catalogue
from aces_up.analysis.puzzles.making import Recipe, recipes_with_reordered_stock, starts_by_grade
from aces_up.analysis.puzzles.puzzle import GRADES, winning_line
from aces_up.analysis.puzzles.search import Endgame, winning_route
from aces_up.core.deals import Deck
from aces_up.core.moves import Discard
from aces_up.core.record import Record
from aces_up.core.rules import CLASSIC, FIRING_SQUAD, RULE_SETS

SEED = 1
PUZZLES_PER_GRADE = 500
# deals searched for each puzzle; enough to fill the lower grades without reordering a stock
DEALS_PER_PUZZLE = 100
# These grades begin with a few especially simple puzzles, for a newcomer.
STARTER_GRADES = range(1, 4)
STARTER_PUZZLES = 4  # how many, in each of those grades
MAX_STARTER_CARDS = 10  # the most cards that such a puzzle of Firing Squad may have


def build_classic(seed: int, size: int) -> dict[int, list[Recipe]]:
    """Finds `size` puzzles of each grade. No deal gives more than one."""
    deals = count(seed)
    random = Random(seed)
    chosen: dict[int, list[Recipe]] = {grade: [] for grade in GRADES}
    for deal in islice(deals, size * DEALS_PER_PUZZLE):
        for grade, (start, _) in sorted(starts_by_grade(Deck.numbered(deal)).items(), reverse=True):
            if grade not in GRADES or len(chosen[grade]) == size:
                continue
            if grade not in STARTER_GRADES or len(chosen[grade]) >= STARTER_PUZZLES or _is_starter(start):
                chosen[grade].append(Recipe(deal))
                break
    for grade, recipes in chosen.items():
        recipes += islice(recipes_with_reordered_stock(deals, grade, random), size - len(recipes))
    return chosen


def _is_starter(start: Endgame) -> bool:
    """Whether a classic puzzle suits a newcomer: at most one row of stock, and a win without a slide."""
    route = winning_route(start)
    return len(start.stock) <= 4 and route is not None and not route.slides


def build_firing_squad(seed: int, size: int) -> dict[int, list[Recipe]]:
    chosen: dict[int, list[Recipe]] = {grade: [] for grade in GRADES}
    deals = count(seed)
    while any(len(recipes) < size for recipes in chosen.values()):
        deal = next(deals)
        grade = last_row_making.grade_of_deal(deal)
        if grade is None or len(chosen[grade]) == size:
            continue
        must_be_starter = grade in STARTER_GRADES and len(chosen[grade]) < STARTER_PUZZLES
        if not must_be_starter or _is_starter_last_row(last_row_making.record_of(deal)):
            chosen[grade].append(Recipe(deal))
    return chosen


def _is_starter_last_row(record: Record) -> bool:
    """Whether a puzzle of Firing Squad suits a newcomer: few cards, and no discard has to be postponed."""
    position = record.end()
    if sum(map(len, position.piles)) > MAX_STARTER_CARDS:
        return False
    for move in winning_line(position) or ():
        if position.beaten and not isinstance(move, Discard):
            return False
        position = position.play(move)
    return True


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Rebuild a catalogue of puzzles.")
    parser.add_argument("--rules", choices=[CLASSIC.name, FIRING_SQUAD.name], default=CLASSIC.name)
    parser.add_argument("--seed", type=int, default=SEED, help="also the first deal to look at")
    parser.add_argument("--size", type=int, default=PUZZLES_PER_GRADE, help="puzzles of each grade")
    parser.add_argument("--out", type=Path, help="by default the game's own file")
    options = parser.parse_args(argv)
    if min(options.seed, options.size) < 1:
        parser.error("--seed and --size must be 1 or more")
    rules = RULE_SETS[options.rules]
    build = build_firing_squad if rules.reserve else build_classic
    command = f"python -m aces_up.analysis.puzzles.build --seed {options.seed} --size {options.size}"
    if rules != CLASSIC:
        command += f" --rules {rules.name}"
    text = f"# {command}\n{format_catalogue(build(options.seed, options.size))}"
    (options.out or catalogue_file(rules)).write_text(text, encoding="ascii", newline="\n")


if __name__ == "__main__":
    main()

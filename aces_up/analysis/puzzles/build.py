"""Rebuilds a catalogue: `python -m aces_up.analysis.puzzles.build [--rules firing-squad]`."""

import argparse
from itertools import count, islice
from pathlib import Path
from random import Random

from aces_up.analysis.puzzles import last_row_making
from aces_up.analysis.puzzles.catalogue import catalogue_file, spell
from aces_up.analysis.puzzles.making import Recipe, cuts_by_grade, restocked
from aces_up.analysis.puzzles.puzzle import GRADES, winning_line
from aces_up.analysis.puzzles.search import Endgame, winning_route
from aces_up.core.deals import Deck
from aces_up.core.moves import Discard
from aces_up.core.record import Record
from aces_up.core.rules import CLASSIC, FIRING_SQUAD, RULE_SETS

SEED = 1
SIZE = 500
DEALS_A_PUZZLE = 100  # enough to fill the lower grades with deals as they lie
GENTLE_GRADES = range(1, 4)
GENTLE_PUZZLES = 4  # at the head of each of those grades
GENTLE_CARDS = 10  # at most, in a gentle puzzle of Firing Squad


def build_classic(seed: int, size: int) -> dict[int, list[Recipe]]:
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


def build_firing_squad(seed: int, size: int) -> dict[int, list[Recipe]]:
    chosen: dict[int, list[Recipe]] = {grade: [] for grade in GRADES}
    deals = count(seed)
    while any(len(recipes) < size for recipes in chosen.values()):
        deal = next(deals)
        grade = last_row_making.grade_of_deal(deal)
        if grade is None or len(chosen[grade]) == size:
            continue
        must_be_gentle = grade in GENTLE_GRADES and len(chosen[grade]) < GENTLE_PUZZLES
        if not must_be_gentle or _is_gentle_last_row(last_row_making.record_of(deal)):
            chosen[grade].append(Recipe(deal))
    return chosen


def _is_gentle_last_row(record: Record) -> bool:
    """Few cards, and a win in which no beaten card has to wait."""
    position = record.end()
    if sum(map(len, position.piles)) > GENTLE_CARDS:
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
    parser.add_argument("--size", type=int, default=SIZE, help="puzzles of each grade")
    parser.add_argument("--out", type=Path, help="by default the game's own file")
    options = parser.parse_args(argv)
    if min(options.seed, options.size) < 1:
        parser.error("--seed and --size must be 1 or more")
    rules = RULE_SETS[options.rules]
    build = build_firing_squad if rules.reserve else build_classic
    command = f"python -m aces_up.analysis.puzzles.build --seed {options.seed} --size {options.size}"
    if rules != CLASSIC:
        command += f" --rules {rules.name}"
    text = f"# {command}\n{spell(build(options.seed, options.size))}"
    (options.out or catalogue_file(rules)).write_text(text, encoding="ascii", newline="\n")


if __name__ == "__main__":
    main()

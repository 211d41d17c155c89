"""The puzzles that ship with the game, and the new ones that are generated when a grade has none left."""

import textwrap
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import chain, count
from pathlib import Path
from random import Random

from aces_up.analysis.puzzles import last_row_making
from aces_up.analysis.puzzles.making import Recipe, recipes_with_reordered_stock
from aces_up.analysis.puzzles.puzzle import Puzzle, puzzle_of
from aces_up.core.cards import CARD_NAMED
from aces_up.core.record import Record
from aces_up.core.rules import CLASSIC, Rules

# New puzzles are made from deal numbers between this and twice this. The range is so large that a player
# never gets the same deal twice.
FIRST_NEW_DEAL = 10**15


def catalogue_file(rules: Rules) -> Path:
    return Path(__file__).with_name("catalogue-firing-squad.txt" if rules.reserve else "catalogue.txt")


def in_order(grade: int, first: int, rules: Rules = CLASSIC) -> Iterator[Record]:
    """The endless sequence of a grade's puzzles in the order of play, from index `first` (0 is the start)."""
    recipes = shipped(grade, rules)
    for index in count(first):
        if index < len(recipes):
            yield record_of(recipes[index], grade, rules)
        else:
            yield record_of(next(_new_recipes(grade, Random(f"{grade} {index}"), rules)), grade, rules)


def shuffled(grade: int, random: Random, rules: Rules = CLASSIC) -> Iterator[Puzzle]:
    """A grade's shipped puzzles in random order, followed by endless new ones."""
    recipes = sorted(shipped(grade, rules), key=lambda _: random.random())
    for recipe in chain(recipes, _new_recipes(grade, random, rules)):
        yield puzzle_of(record_of(recipe, grade, rules))


def record_of(recipe: Recipe, grade: int, rules: Rules) -> Record:
    return last_row_making.record_of(recipe.deal) if rules.reserve else recipe.record(grade)


def _new_recipes(grade: int, random: Random, rules: Rules) -> Iterator[Recipe]:
    """Endless recipes of this grade, made from deals that follow a random deal number."""
    deals = count(int((1 + random.random()) * FIRST_NEW_DEAL))
    if rules.reserve:
        return (Recipe(deal) for deal in last_row_making.deals_of_grade(deals, grade))
    return recipes_with_reordered_stock(deals, grade, random)


@cache
def shipped(grade: int, rules: Rules = CLASSIC) -> list[Recipe]:
    """The recipes of this grade in the catalogue file."""
    return parse(catalogue_file(rules).read_text(encoding="ascii"), grade)


def parse(text: str, grade: int) -> list[Recipe]:
    """The recipes of one grade in the text of a catalogue file."""
    words = text.partition(f"grade {grade}\n")[2].partition("grade")[0].split()
    return [
        Recipe(int(deal), tuple(CARD_NAMED[stock[i : i + 2]] for i in range(0, len(stock), 2)))
        for deal, _, stock in (word.partition("/") for word in words)
    ]


def format_catalogue(recipes_by_grade: Mapping[int, Sequence[Recipe]]) -> str:
    """The text of a catalogue file. A recipe is written as `24`, or with its stock as `24/7D6HJS...`."""
    text = ""
    for grade, recipes in recipes_by_grade.items():
        words = [f"{deal}/{''.join(map(str, stock))}".rstrip("/") for deal, stock in recipes]
        text += f"grade {grade}\n{textwrap.fill(' '.join(words), 110)}\n"
    return text

"""The puzzles that come with the game, and the new ones that follow when a grade has none left."""

import textwrap
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import chain, count
from pathlib import Path
from random import Random

from aces_up.analysis.puzzles.making import Recipe, restocked
from aces_up.analysis.puzzles.puzzle import Puzzle, puzzle_of
from aces_up.core.cards import CARD_NAMED
from aces_up.core.record import Record

CATALOGUE_FILE = Path(__file__).with_name("catalogue.txt")

_NEW_DEALS = 10**15  # too many to meet one twice


def in_order(grade: int, first: int) -> Iterator[Record]:
    """A grade's puzzles without end, as a player meets them. They count from 0."""
    recipes = shipped(grade)
    for index in count(first):
        recipe = recipes[index] if index < len(recipes) else next(_new(grade, Random(f"{grade} {index}")))
        yield recipe.record(grade)


def shuffled(grade: int, random: Random) -> Iterator[Puzzle]:
    """A grade's puzzles without end, each once."""
    for recipe in chain(sorted(shipped(grade), key=lambda _: random.random()), _new(grade, random)):
        yield puzzle_of(recipe.record(grade))


def _new(grade: int, random: Random) -> Iterator[Recipe]:
    return restocked(count(int((1 + random.random()) * _NEW_DEALS)), grade, random)


@cache
def shipped(grade: int) -> list[Recipe]:
    return parse(CATALOGUE_FILE.read_text(encoding="ascii"), grade)


def parse(text: str, grade: int) -> list[Recipe]:
    words = text.partition(f"grade {grade}\n")[2].partition("grade")[0].split()
    return [
        Recipe(int(deal), tuple(CARD_NAMED[stock[i : i + 2]] for i in range(0, len(stock), 2)))
        for deal, _, stock in (word.partition("/") for word in words)
    ]


def spell(recipes_by_grade: Mapping[int, Sequence[Recipe]]) -> str:
    """Each recipe is a word: `24`, or with its stock `24/7D6HJS...`."""
    text = ""
    for grade, recipes in recipes_by_grade.items():
        words = [f"{deal}/{''.join(map(str, stock))}".rstrip("/") for deal, stock in recipes]
        text += f"grade {grade}\n{textwrap.fill(' '.join(words), 110)}\n"
    return text

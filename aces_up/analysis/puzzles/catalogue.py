"""The puzzles that ship with the game, and the new ones that are generated when a grade has none left."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import chain, count
from pathlib import Path
from random import Random
from typing import NamedTuple

from aces_up.analysis.puzzles import last_row_making
from aces_up.analysis.puzzles.classic_making import Recipe, recipes_with_reordered_stock
from aces_up.analysis.puzzles.puzzle import Puzzle, puzzle_of
from aces_up.core.cards import CARD_NAMED
from aces_up.core.record import Record
from aces_up.model.game_kind import GameKind

# New puzzles are made from deal numbers between this and twice this. The range is so large that a player
# never gets the same deal twice.
FIRST_NEW_DEAL = 10**15


class _PuzzleMaker(NamedTuple):
    """How a game makes its puzzles."""

    record_of: Callable[[Recipe, int], Record]  # from a recipe and its grade
    new_recipes: Callable[[Iterable[int], int, Random], Iterator[Recipe]]  # from deals, for a grade


_MAKERS = {
    GameKind.CLASSIC: _PuzzleMaker(Recipe.record, recipes_with_reordered_stock),
    GameKind.FIRING_SQUAD: _PuzzleMaker(
        lambda recipe, _grade: last_row_making.record_of(recipe.deal),
        lambda deals, grade, _random: map(Recipe, last_row_making.deals_of_grade(deals, grade)),
    ),
}


def catalogue_file(game: GameKind) -> Path:
    return Path(__file__).with_name(f"catalogue-{game}.txt")


def in_order(grade: int, first: int, game: GameKind = GameKind.CLASSIC) -> Iterator[Record]:
    """The endless sequence of a grade's puzzles in the order of play, from index `first` (0 is the start)."""
    recipes = shipped(grade, game)
    for index in count(first):
        if index < len(recipes):
            yield record_of(recipes[index], grade, game)
        else:
            yield record_of(next(_new_recipes(grade, Random(f"{grade} {index}"), game)), grade, game)


def puzzle_at(game: GameKind, grade: int, index: int) -> Puzzle:
    return puzzle_of(next(in_order(grade, index, game)))


def shuffled(grade: int, random: Random, game: GameKind = GameKind.CLASSIC) -> Iterator[Puzzle]:
    """A grade's shipped puzzles in random order, followed by endless new ones."""
    recipes = sorted(shipped(grade, game), key=lambda _: random.random())
    for recipe in chain(recipes, _new_recipes(grade, random, game)):
        yield puzzle_of(record_of(recipe, grade, game))


def record_of(recipe: Recipe, grade: int, game: GameKind) -> Record:
    return _MAKERS[game].record_of(recipe, grade)


def _new_recipes(grade: int, random: Random, game: GameKind) -> Iterator[Recipe]:
    """Endless recipes of this grade, made from deals that follow a random deal number."""
    deals = count(int((1 + random.random()) * FIRST_NEW_DEAL))
    return _MAKERS[game].new_recipes(deals, grade, random)


@cache
def shipped(grade: int, game: GameKind = GameKind.CLASSIC) -> list[Recipe]:
    """The recipes of this grade in the catalogue file."""
    return parse(catalogue_file(game).read_text(encoding="ascii"), grade)


def parse(text: str, grade: int) -> list[Recipe]:
    """The recipes of one grade in the text of a catalogue file."""
    words = text.partition(f"grade {grade}\n")[2].partition("grade")[0].split()
    return [
        Recipe(int(deal), tuple(CARD_NAMED[stock[i : i + 2]] for i in range(0, len(stock), 2)))
        for deal, _, stock in (word.partition("/") for word in words)
    ]

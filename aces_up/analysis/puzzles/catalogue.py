"""The puzzles that come with the game, and the new ones that follow when a grade has none left."""

from collections.abc import Iterator
from functools import cache
from itertools import count
from pathlib import Path
from random import Random

from aces_up.analysis.puzzles.making import cut_short, restocked
from aces_up.analysis.puzzles.puzzle import Puzzle, puzzle_of
from aces_up.core.deals import Deck
from aces_up.core.record import Record

CATALOGUE_FILE = Path(__file__).with_name("catalogue.txt")


@cache
def deals_by_grade() -> dict[int, list[str]]:
    """A deal's number is all that is kept, since its puzzle can be cut again in a moment."""
    grades = CATALOGUE_FILE.read_text(encoding="ascii").split("grade ")[1:]
    return {int(grade): deals for grade, *deals in map(str.split, grades)}


def in_order(grade: int, first: int) -> Iterator[Record]:
    """A grade's puzzles without end, as a player meets them. They count from 0."""
    deals = deals_by_grade()[grade]
    for index in count(first):
        if index < len(deals):
            yield cut_short(Deck.numbered(deals[index]), grade)
        else:
            yield restocked(deals, grade, Random(index))


def shuffled(grade: int, random: Random) -> Iterator[Puzzle]:
    """A grade's puzzles without end, each once."""
    deals = deals_by_grade()[grade]
    for deal in sorted(deals, key=lambda _: random.random()):
        yield puzzle_of(cut_short(Deck.numbered(deal), grade))
    made: set[Deck] = set()
    while True:
        record = restocked(deals, grade, random)
        if record.deck not in made:
            made.add(record.deck)
            yield puzzle_of(record)

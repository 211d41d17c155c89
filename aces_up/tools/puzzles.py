"""Chooses the puzzles of a catalogue."""

import textwrap
from itertools import count, islice
from random import Random

from aces_up.analysis.puzzles import last_row_making
from aces_up.analysis.puzzles.classic_making import Recipe, recipes_with_reordered_stock, starts_by_grade
from aces_up.analysis.puzzles.classic_search import Endgame, winning_route
from aces_up.analysis.puzzles.puzzle import GRADES, winning_line
from aces_up.core.deals import Deck
from aces_up.core.moves import Discard
from aces_up.core.record import Record
from aces_up.model.game_kind import GameKind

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


_BUILDERS = {GameKind.CLASSIC: build_classic, GameKind.FIRING_SQUAD: build_firing_squad}


def catalogue_text(game: GameKind, seed: int, size: int) -> str:
    """The text of a catalogue file. A recipe is written as `24`, or with its stock as `24/7D6HJS...`."""
    text = ""
    for grade, recipes in _BUILDERS[game](seed, size).items():
        words = [f"{deal}/{''.join(map(str, stock))}".rstrip("/") for deal, stock in recipes]
        text += f"grade {grade}\n{textwrap.fill(' '.join(words), 110)}\n"
    return text

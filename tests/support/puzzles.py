"""Checks puzzles against their definition by brute force, and simulates a player who climbs the grades."""

import math
import random
from collections import deque
from functools import cache, reduce

from aces_up.analysis.puzzles import next_puzzle
from aces_up.core.moves import Deal, Discard, Fill
from aces_up.core.position import Position, Status
from aces_up.model.puzzle import PuzzleResult
from tests.support.firing_squad import in_any_order
from tests.support.plain_search import legal_moves


def is_slide(position, move):
    return isinstance(move, Fill) and len(position.piles[move.pile]) == 1


def row_ends(position, slides=True):
    positions, seen, ends = [position], {position}, {}
    for position in positions:
        legal = legal_moves(position)
        if position.is_over or Deal() in legal:
            ends[position.piles if position.stock else tuple(sorted(position.piles))] = position
        for move in legal:
            allowed = move != Deal() and (slides or not is_slide(position, move))
            if allowed and (after := position.play(move)) not in seen:
                seen.add(after)
                positions.append(after)
    return list(ends.values())


@cache
def plain_odds(position, slides=True):
    ends = row_ends(position, slides)
    return sum(odds_after(end, slides) for end in ends) / len(ends)


def odds_after(end, slides=True):
    return plain_odds(end.play(Deal()), slides) if end.stock else end.status is Status.WON


def check(puzzle, grade):
    """Assert that a classic puzzle meets each part of the definition."""
    position = puzzle.record.end()
    assert position.rules.name == "classic"
    assert len(position.stock) == 4 * puzzle.rows <= 12
    assert not position.beaten
    assert not all(map(odds_after, row_ends(position)))
    assert math.isclose(puzzle.odds, plain_odds(position))
    assert puzzle.grade == grade == round(-math.log2(puzzle.odds))
    assert puzzle.needs_slide == (not plain_odds(position, slides=False))
    slid = False
    for move in puzzle.solution:
        slid |= is_slide(position, move)
        position = position.play(move)
    assert position.status is Status.WON
    assert slid == puzzle.needs_slide


def fewest_moves_to_win(start):
    """The fewest moves that win, not counting discards (or None), and the share of endings that are wins."""
    distances, queue = {}, deque([(0, start)])
    while queue:
        distance, position = queue.popleft()
        if (position := in_any_order(position)) not in distances:
            distances[position] = distance
            for move in legal_moves(position):
                if isinstance(move, Discard):
                    queue.appendleft((distance, position.play(move)))
                else:
                    queue.append((distance + 1, position.play(move)))
    wins = [distance for position, distance in distances.items() if position.status is Status.WON]
    return min(wins, default=None), len(wins) / sum(position.is_over for position in distances)


def check_last_row(puzzle, grade):
    """Assert that a puzzle of Firing Squad meets each part of its definition."""
    position = puzzle.record.end()
    assert (position.rules.name, position.stock) == ("firing-squad", ())
    fewest, odds = fewest_moves_to_win(position)
    assert puzzle.grade == grade == min(fewest, 8)
    assert puzzle.odds == odds < 1
    assert sum(not isinstance(move, Discard) for move in puzzle.solution) == fewest
    assert reduce(Position.play, puzzle.solution, position).status is Status.WON


def attempt_at(puzzle, first_try=True, rated=True):
    return PuzzleResult(str(puzzle.record), puzzle.grade, rated, solved=first_try, first_try=first_try)


def climb(lines, count, seed):
    """The attempts of a simulated player who tries `lines` random lines of play in each puzzle."""
    luck, attempts = random.Random(seed), []
    for _ in range(count):
        puzzle = next_puzzle(attempts)
        attempts.append(attempt_at(puzzle, luck.random() > (1 - puzzle.odds) ** lines))
    return attempts


def first_meetings(attempts):
    firsts = {}
    for attempt in attempts:
        firsts.setdefault(attempt.puzzle, attempt)
    return list(firsts.values())

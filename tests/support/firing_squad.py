"""Builds positions of Firing Squad, and searches them by brute force with the core's own moves."""

import random
from collections import deque
from dataclasses import replace

from aces_up.analysis.fast.cells import cells_of
from aces_up.core.cards import CARDS
from aces_up.core.moves import Deal
from aces_up.core.position import Position
from aces_up.core.rules import FIRING_SQUAD
from tests.support.games import cards, table
from tests.support.plain_search import legal_moves


def squad(piles, reserve="", stock=""):
    """A position of Firing Squad, with its piles written as for `games.table`."""
    return replace(table(piles, stock, FIRING_SQUAD), reserve=next(iter(cards(reserve)), None))


def small_position(seed, rows_left, most_others):
    """A random position with only the aces and a few other cards."""
    rng = random.Random(seed)
    others = rng.sample(
        [card for card in CARDS if not card.is_ace], 4 * rows_left + rng.randint(1, most_others)
    )
    live = rng.sample(others + [card for card in CARDS if card.is_ace], len(others) + 4)
    reserve = live.pop() if rng.random() < 0.4 else None
    piles = [[], [], [], []]
    for card in live[4 * rows_left :]:
        rng.choice(piles).append(card)
    return Position(FIRING_SQUAD, tuple(map(tuple, piles)), tuple(live[: 4 * rows_left]), reserve=reserve)


def cells(position):
    return cells_of(position.piles, position.reserve)


def in_any_order(position):
    return replace(position, piles=tuple(sorted(position.piles)))


def within_the_row(start):
    """The fewest moves to each position that can be reached without a deal, ignoring the order of piles."""
    distances = {in_any_order(start): 0}
    queue = deque(distances)
    while queue:
        position = queue.popleft()
        for move in legal_moves(position):
            if move != Deal() and (after := in_any_order(position.play(move))) not in distances:
                distances[after] = distances[position] + 1
                queue.append(after)
    return distances

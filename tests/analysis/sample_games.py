"""Games for the tests of the coach and the review. Each is played and judged once, and then shared."""

import random
from functools import cache

from hypothesis import strategies as st

from aces_up.analysis.coach.coach import advise, best_row_end, row_ends
from aces_up.analysis.coach.player_view import PlayerView
from aces_up.analysis.review.judging import RowJudge
from aces_up.analysis.review.reviewer import judge, judge_try
from aces_up.core.deals import Deck
from aces_up.core.moves import Deal, Fill
from aces_up.core.record import Record
from aces_up.core.rules import CLASSIC, FIRING_SQUAD, OPEN_GAPS, RULE_SETS
from tests.support.firing_squad import within_the_row
from tests.support.plain_search import legal_moves

# The rules that the classic network and `fast/piles.py` are for.
RULES_WITHOUT_RESERVE = [rules for rules in RULE_SETS.values() if not rules.reserve]


def is_slide(position, move):
    return isinstance(move, Fill) and len(position.piles[move.pile]) == 1


def row_ends_by_plain_search(start):
    """Every position in which the row can end, whatever the order of its piles, by the core's own moves."""
    return [end for end in within_the_row(start) if end.is_over or not end.refusal(Deal())]


def unordered(position):
    return tuple(sorted(position.piles)), position.reserve


def hints(position):
    """Follows the coach's hints to the end of the game, and yields each position with its hint."""
    while advice := advise(PlayerView.of(position)):
        yield position, advice
        position = position.play(advice.move)


@cache
def coached(deck, rules=CLASSIC, moves=()):
    """The record of a game in which the coach takes over after these moves."""
    position, moves = Record(deck, rules, moves).end(), list(moves)
    while not position.is_over:
        row = best_row_end(PlayerView.of(position)).moves
        for move in (*row, Deal()) if position.stock else row:
            moves.append(move)
            position = position.play(move)
    return Record(deck, rules, tuple(moves))


@cache
def random_game(deck, rules=CLASSIC, seed=0, moves=()):
    """The record of a game that goes on from `moves` with random legal moves, slides included."""
    return Record(deck, rules, (*moves, *random_moves(Record(deck, rules, moves).end(), seed)))


def random_moves(position, seed=0):
    """Random legal moves from here to the end of the game."""
    rng, moves = random.Random(seed), []
    while legal := legal_moves(position):
        moves.append(legal[int(rng.random() * len(legal))])
        position = position.play(moves[-1])
    return tuple(moves)


judged = cache(judge)
positions_of = cache(Record.positions)


@cache
def costly_choices():
    """Sample mistakes: the judged rows that result from leaving the coach's best way in some games."""
    found = []
    for rules, deals in ((CLASSIC, range(1, 25)), (OPEN_GAPS, range(1, 4)), (FIRING_SQUAD, [1])):
        for game in (coached(Deck.numbered(number), rules) for number in deals):
            for choice in judged(game).choices:
                start = positions_of(game)[choice.start]
                ends = row_ends(PlayerView.of(start))
                found += [judge_try(start, end.moves) for end in ends[1:3] + ends[3:][-1:]]
    return [choice for choice in found if choice.cost]


def random_games(rule_sets, deals):
    decks = st.integers(1, deals).map(Deck.numbered)
    return st.builds(
        lambda deck, rules: random_game(deck, rules, int(deck.number)), decks, st.sampled_from(rule_sets)
    )


def positions_in(games):
    return st.builds(lambda game, at: positions_of(game)[at % len(game.moves)], games, st.integers(0, 10**6))


games = random_games(RULES_WITHOUT_RESERVE, deals=15)
games_of_any_rules = random_games(list(RULE_SETS.values()), deals=8)
positions = positions_in(games)
firing_squad_positions = positions_in(random_games([FIRING_SQUAD], deals=8))
positions_of_both_games = positions | firing_squad_positions


def judge_row(record):
    """Judges the last row of a record that stops just before a deal, or at the end of the game."""
    return RowJudge(record.moves, record.positions()).last_row()

"""Games for the tests of the coach and the review."""

import random

from hypothesis import strategies as st

from aces_up.analysis.coach import advise
from aces_up.analysis.player_view import PlayerView
from aces_up.core.deals import Deck
from aces_up.core.moves import Fill
from aces_up.core.position import Position
from aces_up.core.record import Record
from aces_up.core.rules import CLASSIC, RULE_SETS

NETWORK_RULES = [rules for rules in RULE_SETS.values() if not rules.reserve]
rule_sets = st.sampled_from(NETWORK_RULES)
decks = st.integers(1, 10**9).map(Deck.numbered)


def is_slide(position, move):
    return isinstance(move, Fill) and len(position.piles[move.pile]) == 1


def hints(position):
    """Each position with its hint, for a player who follows every one."""
    while advice := advise(PlayerView.of(position)):
        yield position, advice
        position = position.play(advice.move)


def coached(deck, rules=CLASSIC, moves=()):
    """The game in which the coach takes over after these moves."""
    rest = [advice.move for _, advice in hints(Record(deck, rules, moves).end())]
    return Record(deck, rules, (*moves, *rest))


def random_game(deck, rules=CLASSIC, seed=0):
    """Any legal moves to the end: slides, and discards left lying where the rules allow."""
    rng, position, moves = random.Random(seed), Position.opening(deck.cards, rules), []
    while legal := position.legal_moves:
        moves.append(legal[int(rng.random() * len(legal))])
        position = position.play(moves[-1])
    return Record(deck, rules, tuple(moves))


games = st.builds(random_game, decks, rule_sets, st.integers(0, 99))
positions = st.builds(lambda game, at: game.positions()[at % len(game.moves)], games, st.integers(0, 10**6))

"""What a table of Firing Squad promises at the end of a row, by a network of the classic coach's shape.

Its second output is the score of a lost game, so that a likely win leaves little room for error.
"""

import math
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from aces_up.analysis.coach import features
from aces_up.analysis.coach.evaluation import Evaluation
from aces_up.analysis.coach.features import Array, Features
from aces_up.analysis.coach.network import LEAST_CHANCE, Pass, Weights, load
from aces_up.analysis.fast.cells import RESERVE, Cells, final_score
from aces_up.core.cards import ACE
from aces_up.core.position import WINNING_SCORE

WEIGHTS_FILE = Path(__file__).with_name("weights.npz")

# The network measures its odds from those of a classic game, and this one is far easier to win.
HEAD_START = 5


def prospects(tables: Sequence[Cells], unseen: bytes) -> list[Evaluation]:
    """Exact once the stock is empty, and never certain before that."""
    if not unseen:
        return [Evaluation(float(score == WINNING_SCORE), score) for score in map(final_score, tables)]
    flags = np.zeros((len(tables), 64), bool)
    flags[:, list(unseen)] = True
    run, found = Pass(_weights(), describe(tables, flags)), []
    for table, log_odds, losing_score in zip(tables, run.log_odds.tolist(), run.scores.tolist(), strict=True):
        chance = 0.5 + 0.5 * math.tanh((log_odds + HEAD_START) / 2)
        chance = min(max(chance, LEAST_CHANCE), 1 - LEAST_CHANCE)
        losing_score = min(max(losing_score, final_score(table) - len(unseen)), WINNING_SCORE - 1)
        found.append(Evaluation(chance, chance * WINNING_SCORE + (1 - chance) * losing_score))
    return found


def describe(tables: Sequence[Cells], unseen: Array) -> Features:
    """The classic features, with the reserve's card as one still to come, and flags that tell it apart."""
    held = np.frombuffer(b"".join([table[RESERVE] or b"\0" for table in tables]), np.uint8).astype(np.intp)
    each, full, suit, rank = np.arange(len(tables)), held > 0, held >> 4, held & 15
    coming = unseen.copy()
    coming[each, held] = full
    plain = features.describe([table[:RESERVE] for table in tables], coming)

    code = np.frombuffer(b"".join([pile for table in tables for pile in table[:RESERVE]]), np.uint8)
    table = plain.table_of
    kin = full[table] & (plain.suit_of == suit[table])
    above, below = kin & (code > held[table]), kin & (code < held[table])
    beaters_lying = np.bincount(table[above], minlength=len(tables))
    its_suit = unseen.reshape(-1, 4, 16)[each, suit] & full[:, None]
    beaters_coming = (its_suit & (np.arange(16) > rank[:, None])).sum(axis=1)
    reserve = np.column_stack(
        [
            full,
            rank == ACE,
            beaters_lying[:, None] > np.arange(2),
            beaters_coming[:, None] > np.arange(5),
        ]
    )
    in_suit = (suit[:, None] == np.arange(4)).reshape(-1, 1)
    any_suit = full.repeat(4)[:, None]
    return plain._replace(
        cards=np.column_stack([plain.cards, full[table], above, below]),
        piles=np.hstack([plain.piles, any_suit]),
        suits=np.hstack([plain.suits, any_suit, reserve.repeat(4, axis=0) & in_suit]),
        tables=np.hstack([plain.tables, reserve]),
    )


@cache
def _weights() -> Weights:
    return load(WEIGHTS_FILE)

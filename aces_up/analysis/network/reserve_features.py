"""How the network sees a table of Firing Squad."""

from collections.abc import Sequence

import numpy as np

from aces_up.analysis.fast.cells import RESERVE, Cells
from aces_up.analysis.network import features
from aces_up.analysis.network.features import Array, Features
from aces_up.core.cards import ACE


def describe(tables: Sequence[Cells], unseen: Array) -> Features:
    """The classic features, with the reserve's card as one still to come, and flags that tell it apart."""
    held = np.frombuffer(b"".join([table[RESERVE] or b"\0" for table in tables]), np.uint8).astype(np.intp)
    each, full, suit, rank = np.arange(len(tables)), held > 0, held >> 4, held & 15
    coming = unseen.copy()
    coming[each, held] = full
    plain = features.describe([table[:RESERVE] for table in tables], coming)

    code = np.frombuffer(b"".join([pile for table in tables for pile in table[:RESERVE]]), np.uint8)
    table = plain.table_of
    same_suit = full[table] & (plain.suit_of == suit[table])
    above, below = same_suit & (code > held[table]), same_suit & (code < held[table])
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

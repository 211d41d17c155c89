"""The network's inputs for a board of Firing Squad."""

from collections.abc import Sequence

import numpy as np

from aces_up.analysis.fast.cells import RESERVE, Cells
from aces_up.analysis.network import features
from aces_up.analysis.network.features import Array, Features
from aces_up.core.cards import ACE


def extract_features(boards: Sequence[Cells], unseen: Array) -> Features:
    """The classic features, with the reserve's card counted as in the stock, plus flags about that card."""
    reserve_code = np.frombuffer(b"".join([board[RESERVE] or b"\0" for board in boards]), np.uint8).astype(
        np.intp
    )
    batch = np.arange(len(boards))
    is_full = reserve_code > 0
    suit = reserve_code >> 4
    rank = reserve_code & 15
    stock_and_reserve = unseen.copy()
    stock_and_reserve[batch, reserve_code] = is_full
    classic = features.extract_features([board[:RESERVE] for board in boards], stock_and_reserve)

    code = np.frombuffer(b"".join([pile for board in boards for pile in board[:RESERVE]]), np.uint8)
    board = classic.board_of
    same_suit = is_full[board] & (classic.suit_of == suit[board])
    above = same_suit & (code > reserve_code[board])
    below = same_suit & (code < reserve_code[board])
    beaters_in_piles = np.bincount(board[above], minlength=len(boards))
    its_suit = unseen.reshape(-1, 4, 16)[batch, suit] & is_full[:, None]
    beaters_in_stock = (its_suit & (np.arange(16) > rank[:, None])).sum(axis=1)
    reserve = np.column_stack(
        [
            is_full,
            rank == ACE,
            beaters_in_piles[:, None] > np.arange(2),
            beaters_in_stock[:, None] > np.arange(5),
        ]
    )
    in_suit = (suit[:, None] == np.arange(4)).reshape(-1, 1)
    any_suit = is_full.repeat(4)[:, None]
    return classic._replace(
        cards=np.column_stack([classic.cards, is_full[board], above, below]),
        piles=np.hstack([classic.piles, any_suit]),
        suits=np.hstack([classic.suits, any_suit, reserve.repeat(4, axis=0) & in_suit]),
        boards=np.hstack([classic.boards, reserve]),
    )

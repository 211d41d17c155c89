"""What the plain searches over the core's own moves share."""

from functools import cache

from aces_up.core.moves import MOVES, RESERVE_MOVES, Deal, Discard, Fill, FromReserve, ToReserve


def legal_moves(position):
    """Equal to `position.legal_moves`, but quicker: the core is not asked about moves into full places."""
    reserve = bool(position.reserve) if position.rules.reserve else None
    moves = _moves_worth_asking_about(tuple(map(bool, position.piles)), reserve)
    return [move for move in moves if not position.refusal(move)]


@cache
def _moves_worth_asking_about(has_cards, reserve_is_full):
    def is_worth_asking_about(move):
        match move:
            case Discard(pile):
                return has_cards[pile]
            case Fill(pile, gap):
                return has_cards[pile] and not has_cards[gap]
            case ToReserve(pile):
                return has_cards[pile] and reserve_is_full is False
            case FromReserve(gap):
                return reserve_is_full and not has_cards[gap]
        return move == Deal()

    return list(filter(is_worth_asking_about, MOVES + RESERVE_MOVES))

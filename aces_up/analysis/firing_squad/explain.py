"""Why the coach makes a move: what is true of the line that the move begins."""

from collections.abc import Sequence

from aces_up.analysis.coach import advice
from aces_up.analysis.coach.advice import Reason
from aces_up.analysis.firing_squad import reasons
from aces_up.analysis.firing_squad.reasons import ReserveReason
from aces_up.core.cards import Card
from aces_up.core.moves import Discard, Fill, FromReserve, Move, Pile, ToReserve
from aces_up.core.position import Position


def explain(moves: Sequence[Move], positions: Sequence[Position]) -> Reason | ReserveReason:
    """The reason for the first of the row's moves, or for a deal if there is none.

    `positions` has the one before each move, and the one after the last.
    """
    now = positions[0]
    if not moves:
        return _why_deal(now)
    after, discards = positions[1], positions[-1].score - now.score
    match moves[0]:
        case Discard(pile) if beater := now.beater(pile):
            return advice.Beaten(now.piles[pile][-1], beater)
        case Fill(pile) | ToReserve(pile) as move if needed := _needed_later(moves, positions):
            return reasons.KeepsBeaten(now.piles[pile][-1], *needed, to_reserve=isinstance(move, ToReserve))
        case Fill(pile, gap):
            return _why_fill(after, pile, gap, discards)
        case ToReserve(pile) if after.is_over:
            return reasons.EndsGame(now.piles[pile][-1])
        case ToReserve(pile) if uncovered := after.top(pile):
            return reasons.ReserveUncovers(now.piles[pile][-1], uncovered, discards)
        case ToReserve(pile):
            entering = next(card for later in positions[2:] if (card := later.top(pile)))
            return reasons.MakesGap(now.piles[pile][-1], entering)
        case FromReserve(gap):
            return _why_leave_reserve(after, gap)
    raise ValueError(f"not a move within a row: {moves[0]}")


def _why_deal(position: Position) -> Reason | ReserveReason:
    if position.uncovering:
        return advice.KeepsGap(position.gaps[0])
    if not position.reserve and any(len(cards) > 1 for cards in position.piles):
        return reasons.KeepsReserve()
    return advice.OnlyDeal()


def _why_fill(after: Position, pile: Pile, gap: Pile, discards: int) -> Reason:
    card, uncovered = after.piles[gap][-1], after.piles[pile][-1]
    if discards == 1 and (beater := after.beater(pile)):
        return advice.UncoversBeaten(card, uncovered, beater)
    if discards == 1 and (beaten := [top for top in after.tops if uncovered.beats(top)]):
        return advice.UncoversBeater(card, uncovered, beaten[0])
    if discards:
        return advice.LeadsToDiscards(card, uncovered, discards)
    return advice.AceToGap(card, uncovered) if card.is_ace else advice.Uncovers(card, uncovered)


def _why_leave_reserve(after: Position, gap: Pile) -> ReserveReason:
    card = after.piles[gap][-1]
    if beater := after.beater(gap):
        return reasons.BeatenInGap(card, beater)
    if beaten := [top for top in after.tops if card.beats(top)]:
        return reasons.BeatsFromGap(card, beaten[0])
    return reasons.FreesReserve(card)


def _needed_later(moves: Sequence[Move], positions: Sequence[Position]) -> tuple[Card, Card] | None:
    """A card that could be discarded now, and one that it beats later, when no higher card is showing."""
    kept = [positions[0].top(pile) for pile in positions[0].beaten]
    for move, position in zip(moves, positions, strict=False):
        if isinstance(move, Discard) and (beater := position.beater(move.pile)) and beater in kept:
            return beater, position.piles[move.pile][-1]
    return None

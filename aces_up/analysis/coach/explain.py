"""Finds the reason for a hint, by checking what happens in the moves that the coach plans."""

from collections.abc import Sequence
from itertools import accumulate

from aces_up.analysis.coach import reasons
from aces_up.analysis.coach.reasons import Reason
from aces_up.core.cards import Card
from aces_up.core.moves import Discard, Fill, FromReserve, Move, Pile, ToReserve
from aces_up.core.position import Position


def explain(now: Position, moves: Sequence[Move]) -> Reason:
    """The reason for the first of `moves`, the coach's plan for the row. With no moves, why to deal."""
    if not moves:
        return _why_deal(now)
    positions = list(accumulate(moves, Position.play, initial=now))
    after = positions[1]
    discards = positions[-1].score - now.score
    match moves[0]:
        case Discard(pile) if beater := now.beater(pile):
            return reasons.Beaten(now.piles[pile][-1], beater)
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


def _why_deal(position: Position) -> Reason:
    if position.uncovering:
        return reasons.KeepsGap(position.gaps[0])
    reserve_is_free = position.rules.reserve and not position.reserve
    if reserve_is_free and any(len(cards) > 1 for cards in position.piles):
        return reasons.KeepsReserve()
    return reasons.OnlyDeal()


def _why_fill(after: Position, pile: Pile, gap: Pile, discards: int) -> Reason:
    card, uncovered = after.piles[gap][-1], after.piles[pile][-1]
    if discards == 1 and (beater := after.beater(pile)):
        return reasons.UncoversBeaten(card, uncovered, beater)
    if discards == 1 and (beaten := [top for top in after.tops if uncovered.beats(top)]):
        return reasons.UncoversBeater(card, uncovered, beaten[0])
    if discards:
        return reasons.LeadsToDiscards(card, uncovered, discards)
    if card.is_ace:
        return reasons.AceToGap(card, uncovered)
    return reasons.Uncovers(card, uncovered)


def _why_leave_reserve(after: Position, gap: Pile) -> Reason:
    card = after.piles[gap][-1]
    if beater := after.beater(gap):
        return reasons.BeatenInGap(card, beater)
    if beaten := [top for top in after.tops if card.beats(top)]:
        return reasons.BeatsFromGap(card, beaten[0])
    return reasons.EmptiesReserve(card)


def _needed_later(moves: Sequence[Move], positions: Sequence[Position]) -> tuple[Card, Card] | None:
    """Finds a beaten card that the plan keeps in order to beat a lower one. Returns both, or None."""
    kept = [positions[0].top(pile) for pile in positions[0].beaten]
    for move, position in zip(moves, positions, strict=False):
        if isinstance(move, Discard) and (beater := position.beater(move.pile)) and beater in kept:
            return beater, position.piles[move.pile][-1]
    return None

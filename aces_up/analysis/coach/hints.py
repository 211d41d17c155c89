"""The network's answers, in the core's own cards and moves, for the rules without a reserve."""

from aces_up.analysis.coach import advice
from aces_up.analysis.coach.advice import Advice, Reason
from aces_up.analysis.coach.evaluate import prospects
from aces_up.analysis.coach.evaluation import Evaluation, RowEnd
from aces_up.analysis.coach.plan import Plan, plans
from aces_up.analysis.coach.player_view import PlayerView
from aces_up.analysis.fast.piles import codes, swept, table_of
from aces_up.core.moves import Deal, Discard, Fill, Move
from aces_up.core.position import Position
from aces_up.core.rules import CLASSIC


def advise(view: PlayerView) -> Advice | None:
    """Discards come first even where the rules let them wait."""
    position = _stand_in(view)
    if position.is_over:
        return None
    best = _row_end(position, _plans(view)[0])
    move = best.moves[0] if best.moves else Deal()
    reason: Reason
    if isinstance(move, Discard) and (beater := position.beater(move.pile)):
        reason = advice.Beaten(view.piles[move.pile][-1], beater)
    elif isinstance(move, Fill):
        reason = _why_fill(position, move, discards=sum(isinstance(one, Discard) for one in best.moves))
    else:
        reason = advice.KeepsGap(position.gaps[0]) if position.uncovering else advice.OnlyDeal()
    return Advice(move, reason, best.chance, trained=view.rules == CLASSIC)


def outlook(view: PlayerView) -> float:
    return _plans(view)[0].prospect.chance


def row_ends(view: PlayerView) -> list[RowEnd]:
    """Best first. None of them has a beaten card left lying."""
    position = _stand_in(view)
    return [_row_end(position, plan) for plan in _plans(view)]


def estimate(view: PlayerView) -> Evaluation:
    """The network never met a beaten card left lying, so it is not believed if it likes one."""
    table = table_of(view.piles)
    both = prospects([table, swept(table)], frozenset(codes(view.unseen)), view.rules)
    return min(both, key=lambda prospect: prospect.worth)


def _stand_in(view: PlayerView) -> Position:
    """A position with the stock in an order of its own, to ask the core about this row."""
    return Position(view.rules, view.piles, tuple(sorted(view.unseen)))


def _plans(view: PlayerView) -> list[Plan]:
    return plans(swept(table_of(view.piles)), frozenset(codes(view.unseen)), view.rules)


def _row_end(position: Position, plan: Plan) -> RowEnd:
    """Spells out the plan's fills and the discards around them."""
    moves: list[Move] = []
    fills = list(plan.fills)
    while (beaten := position.beaten) or fills:
        moves.append(Discard(beaten[0]) if beaten else Fill(fills.pop(0), position.gaps[0]))
        position = position.play(moves[-1])
    return RowEnd(tuple(moves), *plan.prospect)


def _why_fill(position: Position, move: Fill, discards: int) -> Reason:
    """`discards` counts those from here to the end of the row."""
    uncovered, card = position.piles[move.pile][-2:]
    after = position.play(move)
    if discards > 1:
        return advice.LeadsToDiscards(card, uncovered, discards)
    if beater := after.beater(move.pile):
        return advice.UncoversBeaten(card, uncovered, beater)
    if beaten := [top for top in after.tops if uncovered.beats(top)]:
        return advice.UncoversBeater(card, uncovered, beaten[0])
    if discards:
        return advice.LeadsToDiscards(card, uncovered, discards)
    return advice.AceToGap(card, uncovered) if card.is_ace else advice.Uncovers(card, uncovered)
